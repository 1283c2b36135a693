# Shared by ./run and ./check: finds a Python that is new enough.
root=$(cd "$(dirname "$0")" && pwd)
bin="$root/.venv/bin"
case "$(uname)" in MINGW* | MSYS*) bin="$root/.venv/Scripts" ;; esac

for python in python3 python3.14 python3.13 python3.12 python3.11 python ""; do
    if [ -z "$python" ]; then
        echo "Hayya needs Python 3.11 or newer: https://www.python.org/downloads/" >&2
        exit 1
    fi
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
done
