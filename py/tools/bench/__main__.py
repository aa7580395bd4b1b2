"""`./build.sh bench [NAME ...] [OPTIONS]`: run the named benchmarks, or all of them."""

import importlib
import itertools
import pkgutil
import sys

from tools import bench


def main(argv: list[str]) -> int:
    known = [
        module.name for module in pkgutil.iter_modules(bench.__path__) if not module.name.startswith("_")
    ]
    names = list(itertools.takewhile(known.__contains__, argv))
    options = argv[len(names) :]
    if options and not names:
        print(f"No benchmark is called {options[0]}. Choose from: {', '.join(known)}", file=sys.stderr)
        return 2
    missed = []
    for name in names or known:
        module = importlib.import_module(f"tools.bench.{name}")
        if hasattr(module, "main"):
            print(f"\n== {name} ==", flush=True)
            if module.main(options):
                missed.append(name)
    if missed:
        print(f"\nMissed a target: {', '.join(missed)}")
    return bool(missed)


sys.exit(main(sys.argv[1:]))
