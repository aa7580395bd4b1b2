"""Check what neither import-linter nor Biome can say briefly. `./build.sh lint` runs this."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from os.path import normpath
from pathlib import Path

import grimp  # import-linter's reader of imports

from tools.cache import ROOT

PAGE_LAYERS = (
    "app",
    "embed",
    "features",
    "table study shell",
    "setup",
    "turn narrator offline",
    "board store",
    "ui",
    "python",
    "i18n",
    "model",
    "lib",
)
"""The folders of web/src. Each imports only the rows below its own, and no feature imports another."""

MOST_PAGE_SHARE = 0.95

_ROWS = {folder: row for row, folders in enumerate(PAGE_LAYERS) for folder in folders.split()}
_RELATIVE_IMPORT = re.compile(r"""\b(?:from |import |import\()"(\.[^"]*)\"""")
_CLASSES = {
    "*.py": re.compile(r"^class ([A-Z]\w*)", re.MULTILINE),
    "*.css": re.compile(r"^(\.[\w-]+) \{$", re.MULTILINE),
}


def layer_faults(source: Path) -> Iterator[str]:
    """Each import of the page in *source* that goes upwards or sideways."""
    for file in sorted(source.glob("*/**/*.ts*")):
        importer = file.relative_to(source)
        if importer.parts[0] not in _ROWS:
            yield f"{importer} is in a folder that has no row in PAGE_LAYERS"
            continue
        for name in _RELATIVE_IMPORT.findall(file.read_text("utf-8")):
            imported = Path(normpath(importer.parent / name))
            is_above = _ROWS.get(imported.parts[0], len(PAGE_LAYERS)) <= _ROWS[importer.parts[0]]
            if is_above and _part(imported) != _part(importer):
                yield f"{importer} imports {name}, which is not in a layer below it"


def circle_faults(*packages: str) -> Iterator[str]:
    """A circle of modules, even one through a package's `__init__`, a function or a type."""
    graph = grimp.build_graph(*packages, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as circle:
        yield f"these import each other in a circle: {' -> '.join(reversed(circle.args[1]))}"


def name_faults(folder: Path) -> Iterator[str]:
    """Each class name that means two things in *folder*. A style sheet outlasts its screen."""
    homes = defaultdict[str, list[str]](list)
    for kind, pattern in _CLASSES.items():
        for file in sorted(folder.rglob(kind)):
            for name in dict.fromkeys(pattern.findall(file.read_text("utf-8"))):
                homes[name].append(str(file.relative_to(folder)))
    for name, files in homes.items():
        if len(files) > 1:
            yield f"more than one class is called {name}: see {' and '.join(files)}"


def size_faults(page: Path, package: Path) -> Iterator[str]:
    """The page is the thin part, so its code must stay clearly shorter than the package's."""
    drawing, deciding = _lines(page, "*.ts*"), _lines(package, "*.py")
    if drawing > MOST_PAGE_SHARE * deciding:
        yield f"the page has {drawing} lines, which is over {MOST_PAGE_SHARE} of the package's {deciding}"


def _lines(folder: Path, pattern: str) -> int:
    return sum(file.read_bytes().count(b"\n") for file in folder.rglob(pattern))


def _part(path: Path) -> tuple[str, ...]:
    """Within a part, any file may import any other."""
    return path.parts[: 2 if path.parts[0] == "features" else 1]


if __name__ == "__main__":
    faults = [
        *layer_faults(ROOT / "web/src"),
        *circle_faults("tavla", "tools"),
        *name_faults(ROOT / "py/tavla"),
        *name_faults(ROOT / "web/src"),
        *size_faults(ROOT / "web/src", ROOT / "py/tavla"),
    ]
    sys.exit("\n".join(faults) or None)
