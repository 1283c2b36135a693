# Shared by ./run and ./check: finds a Python that Hayya can run on.
root=$(cd "$(dirname "$0")" && pwd)
bin="$root/.venv/bin"
case "$(uname)" in MINGW* | MSYS*) bin="$root/.venv/Scripts" ;; esac

# Numba has no wheels for an Intel Mac with a Python after 3.13.
usable='import platform, sys
intel_mac = (sys.platform, platform.machine()) == ("darwin", "x86_64")
sys.exit(sys.version_info < (3, 11) or intel_mac and sys.version_info >= (3, 14))'

for python in python3 python3.15 python3.14 python3.13 python3.12 python3.11 python ""; do
    if [ -z "$python" ]; then
        echo "Hayya needs Python 3.11 or newer, and on an Intel Mac 3.11 to 3.13:" >&2
        echo "https://www.python.org/downloads/" >&2
        exit 1
    fi
    "$python" -c "$usable" 2>/dev/null && break
done
