"""Pyodide's standard library, compiled and cut down to what a game could use."""

import gzip
import re
import zipfile
from pathlib import Path

from tools.cache import cached, fingerprint
from tools.site.toolchain import PYODIDE, bytecode_python, compile_archive

NAME = "python_stdlib.zip"

# A list of what to drop, not of what to keep: modules import each other inside functions, where no
# scan would notice. A test imports the whole package from what is left.
_UNUSED = frozenset(
    """
    __hello__ __phello__ _markupbase _pydatetime _pydecimal _pyio _pyrepl antigravity argparse bdb cProfile
    cmd compileall configparser difflib doctest email filecmp fileinput ftplib getopt getpass http imaplib
    ipaddress mailbox mimetypes modulefinder multiprocessing netrc nturl2path optparse pdb pickletools
    plistlib poplib profile pstats pty py_compile pyclbr pydoc pydoc_data quopri rlcompleter sched shelve
    smtplib socketserver sqlite3 symtable tabnanny tarfile this timeit trace tracemalloc tty unittest
    urllib wave wsgiref xml xmlrpc zipapp zoneinfo
    """.split()  # noqa: SIM905 (one name a line would fill a page)
)
# Match files come in Unicode and in the Windows and ISO code pages.
_USED_ENCODINGS = re.compile(r"__init__|aliases|ascii|latin_1|cp437|cp125\d|iso8859_\d+|utf_.*|.*_escape")


def _is_used(name: str) -> bool:
    package, *rest = name.partition(".")[0].split("/")
    if package == "encodings":
        return bool(_USED_ENCODINGS.fullmatch(rest[0]))
    return package not in _UNUSED


def whole_stdlib() -> Path:
    """The whole library as bytecode, which the build and the tests start Pyodide with."""
    source = PYODIDE / NAME
    key = fingerprint(source, "bytecode" if bytecode_python() else "source")
    return cached("stdlib", key, lambda folder: compile_archive(source, folder, docstrings=False)) / NAME


def trimmed_stdlib() -> Path:
    """The library that the site ships: a zip file gzipped whole, which is smaller than file by file."""
    source = whole_stdlib()

    def trim(folder: Path) -> None:
        with zipfile.ZipFile(source) as whole, zipfile.ZipFile(folder / NAME, "w") as trimmed:
            for name in sorted(filter(_is_used, whole.namelist())):
                trimmed.writestr(zipfile.ZipInfo(name), whole.read(name))
        (folder / "stdlib.bin").write_bytes(gzip.compress((folder / NAME).read_bytes(), mtime=0))

    return cached("trimmed-stdlib", fingerprint(source.parent.name, Path(__file__)), trim) / "stdlib.bin"
