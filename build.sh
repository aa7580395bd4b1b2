#!/usr/bin/env bash
# Builds, serves and checks Tavla. Needs only bash and Python 3.11 or later; fetches the rest itself.
# It is for Linux and macOS, on x86-64 or ARM64. On Windows, run it in WSL.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

UV_VERSION=0.13.15
export TAVLA_CACHE="${TAVLA_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tavla}"
# Many images set this. The tools and tests start Python hundreds of times, and each would compile all it imports.
unset PYTHONDONTWRITEBYTECODE

usage() {
    cat <<'USAGE'
usage: ./build.sh [COMMAND]

  (none)            write the static site to dist/
  serve [ARGS]      build the site and serve it; ARGS go to `tavla serve`
  test [ARGS]       run every check; with ARGS, only those pytest tests
  lint              run the linters and type checkers
  bench [NAMES]     run the benchmarks
  smoke [BROWSERS]  play a few turns in Firefox and WebKitGTK
  train [ARGS]      train a net
  wheel             write the wheel and the sdist to build/packages/
  setup             only install the tools, into .venv and web/node_modules

It runs on Linux and macOS, on x86-64 or ARM64. On Windows, run it in WSL.
USAGE
}

die() {
    echo "build.sh: $*" >&2
    exit 2
}

find_python() {
    for python in "$@" python3 python3.14 python3.13 python3.12 python3.11 python; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            "$python" -c 'import sys; print(sys.executable)'
            return
        fi
    done
    die "Python 3.11 or later is needed, and none is on PATH"
}

# Runs the command only if the input files changed since it last succeeded.
when_changed() {
    local stamp=$1 inputs=$2 sum
    shift 2
    # shellcheck disable=SC2086  # inputs is a list of plain file names
    sum="$PWD $(cat $inputs | cksum)"
    [[ -f $stamp && $(<"$stamp") == "$sum" ]] && return
    "$@"
    echo "$sum" >"$stamp"
}

install_uv() {
    local python
    python=$(find_python)
    # Debian's Python may come with pip but no venv, or the other way round.
    "$python" -m pip install --quiet --target "$1" "uv==$UV_VERSION" 2>/dev/null && return
    "$python" -m venv --clear "$1" || die "this Python has neither pip nor venv; install python3-venv"
    "$1/bin/python" -m pip install --quiet "uv==$UV_VERSION"
}

install_python_tools() {
    echo "Installing the Python tools into .venv"
    # A distribution's own Python is built with optimisations. One from pyenv may take 1.6 times as long.
    local preferred=python3
    [[ $(uname -s) != Linux ]] || preferred=/usr/bin/python3
    "$UV" sync --quiet --frozen --all-extras --python "${UV_PYTHON:-$(find_python $preferred)}"
}

install_web_tools() {
    echo "Installing the web tools into web/node_modules"
    (cd web && npm ci --silent --prefer-offline --no-audit --no-fund)
}

setup() {
    case $(uname -s) in
        Linux | Darwin) ;;
        *) die "it runs on Linux and macOS, not on $(uname -s). On Windows, run it in WSL." ;;
    esac
    local home="$TAVLA_CACHE/uv-$UV_VERSION"
    export UV="$home/bin/uv"
    [[ -x $UV ]] || install_uv "$home"
    when_changed .venv/.installed uv.lock install_python_tools
    export PATH="$PWD/.venv/bin:$PWD/web/node_modules/.bin:$PATH"
    when_changed web/node_modules/.installed web/package-lock.json install_web_tools
    python -m tools.libraries
}

lint() {
    ruff check --quiet
    ruff format --quiet --check
    local report
    report=$(lint-imports) || { echo "$report" && return 1; }
    python -m tools.structure
    python -m tools.model --check
    (cd web && node scripts/words/lint.ts && biome check --error-on-warnings && tsc && tsc -p tsconfig.sw.json && tsc -p scripts)
    mypy
}

check_everything() {
    # Lint may outlast the next two steps, and a core would stand idle if pytest waited for it.
    lint &
    python -m tools.site
    (cd web && vitest run --reporter=dot)
    # One more than there are cores, since a browser test spends some of its time waiting.
    pytest --numprocesses=$(($(getconf _NPROCESSORS_ONLN) + 1)) --maxprocesses=4 --dist=worksteal
    wait $! || die "the tests passed, but lint did not: see above, or run ./build.sh lint"
}

command=${1:-site}
shift || true
case $command in
    site | serve | test | lint | bench | smoke | train | wheel | setup) setup ;;
    help | -h | --help) usage && exit ;;
    *) usage >&2; die "unknown command: $command" ;;
esac
case $command in
    site) python -m tools.site ;;
    serve) python -m tools.site && exec tavla serve "$@" ;;
    test) if (($#)); then pytest "$@"; else check_everything; fi ;;
    lint) lint ;;
    bench) python -m tools.bench "$@" ;;
    smoke) python -m tools.smoke "$@" ;;
    train) exec python -m tools.train "$@" ;;
    wheel) python -m hatchling build --directory build/packages ;;
esac
