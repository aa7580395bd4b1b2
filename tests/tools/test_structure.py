import pytest

from tools.structure import circle_faults, layer_faults, name_faults, size_faults


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


@pytest.mark.parametrize(
    ("file", "line", "allowed"),
    [
        ("table/clock/Clock.tsx", 'import { a } from "../../setup/start";', True),
        ("table/clock/Clock.tsx", 'import { a } from "../Player";', True),
        ("features/dice/deep/a.ts", 'import { a } from "../sums";', True),
        ("embed/daily.ts", 'import list from "../../../py/list.txt";', True),
        ("setup/start.ts", 'import type { A } from "../table/Table";', False),
        ("table/Table.tsx", 'export { a } from "../study/address";', False),
        ("features/dice/index.tsx", 'const a = await import("../stats");', False),
        ("lib/keys.ts", 'import "../ui/styles/index.css";', False),
        ("embed/modes/match.tsx", 'import { a } from "../../app/App";', False),
        ("unheard-of/a.ts", "", False),
    ],
)
def test_the_page_imports_only_downwards(tmp_path, file, line, allowed):
    assert len(list(layer_faults(write(tmp_path, {file: line})))) == (0 if allowed else 1)


def test_a_circle_through_a_package_and_a_function_is_found(tmp_path, monkeypatch):
    files = {
        "ring/__init__.py": "def a():\n    from ring.inner import b",
        "ring/inner.py": "from ring import a",
    }
    monkeypatch.syspath_prepend(write(tmp_path, files))
    (fault,) = circle_faults("ring")
    assert "ring.inner -> ring" in fault


def test_a_class_name_means_one_thing(tmp_path):
    files = {"a.py": "class Card: ...\nclass _Own: ...", "b/c.py": "class Card: ...\nclass _Own: ..."}
    assert list(name_faults(write(tmp_path, files))) == [
        "more than one class is called Card: see a.py and b/c.py"
    ]


def test_so_does_the_name_of_a_style(tmp_path):
    files = {"a.css": ".moves {\n}\n.card {\n}\n.card {\n}", "b.css": ".moves {\n}\n.card .moves {\n}"}
    assert list(name_faults(write(tmp_path, files))) == [
        "more than one class is called .moves: see a.css and b.css"
    ]


@pytest.mark.parametrize(("lines", "faults"), [(8, 0), (10, 1)])
def test_the_page_stays_shorter_than_the_package(tmp_path, lines, faults):
    write(tmp_path, {"page/a.tsx": "\n" * lines, "page/a.css": "\n" * 50, "package/a.py": "\n" * 10})
    assert len(list(size_faults(tmp_path / "page", tmp_path / "package"))) == faults
