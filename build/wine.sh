#!/bin/bash
# Builds the Windows apps on Linux. It needs wine, nsis, binutils, micromamba and Python. It takes make.py's arguments.
# A Windows Python is set up once, in $CONIFER_TABLE_WINE. Delete that folder when the dependencies change.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
home=${CONIFER_TABLE_WINE:-${XDG_CACHE_HOME:-$HOME/.cache}/conifer-table-wine}
python=$home/python
export WINEPREFIX=$home/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8

# Tcl would look on the current drive, and PyInstaller would then leave the file chooser out.
export TCL_LIBRARY=Z:$python/Library/lib/tcl8.6 TK_LIBRARY=Z:$python/Library/lib/tk8.6

out=$root/dist testing=
while [ $# -gt 0 ]; do
  case $1 in
    --test) testing=yes ;;
    --out) out=$(realpath -m "${2:?--out needs a folder}") && shift ;;
    *) echo "usage: $0 [--test] [--out DIR]" >&2 && exit 2 ;;
  esac
  shift
done
hash wine makensis ld

if [ ! -e "$home/ready" ]; then
  # Python 3.12 aborts under Wine 8.
  micromamba create -y -q -p "$python" --platform win-64 -c conda-forge python=3.11
  rm -rf "${python:?}/lib" # Wine cannot tell it from Lib
  # pip goes by this system's markers, so ours are dropped, and PyInstaller's two packages for Windows are named.
  python3 -c 'import sys, tomllib
project = tomllib.load(sys.stdin.buffer)["project"]
wanted = [*project["dependencies"], *project["optional-dependencies"]["build"], "pefile", "pywin32-ctypes"]
print(*(line.partition(";")[0] for line in wanted), sep="\n")' \
    <"$root/pyproject.toml" >"$home/requirements.txt"
  python3 -m pip install -q --upgrade --target "$python/Lib/site-packages" \
    --platform win_amd64 --python-version 3.11 --only-binary=:all: -r "$home/requirements.txt"
  wineboot -i
  wine winecfg -v win10
  # Libraries written in Rust need one function that Windows 10 has and Wine 8 lacks. An older one does the same job.
  missing=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
  if [ ! -e "$missing" ]; then
    printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$home/forward.def"
    ld -m i386pep --dll --entry 0 -o "$missing" "$home/forward.def"
  fi
  # NumPy needs the complex numbers of Windows 10's C runtime, which Wine 8's lacks. This Python brings the real one.
  cp --remove-destination "$python/ucrtbase.dll" "$WINEPREFIX/drive_c/windows/system32/"
  wine reg add 'HKCU\Software\Wine\DllOverrides' /v ucrtbase /d native,builtin /f >/dev/null
  touch "$home/ready"
fi

# Python under Wine starts only if its streams are pipes or devices.
windows() {
  WINEPATH="Z:$python;Z:$python/Library/bin" wine "$python/python.exe" "Z:$root/build/$1" "${@:2}" </dev/null 2>&1 | cat
}

windows make.py --out "Z:$out" ${testing:+--test}
# With this system's NSIS, since Windows' own is a 32-bit program.
stem=$(cd "$root/build" && python3 -c 'from product import NAME, VERSION; print(f"{NAME}-{VERSION}-windows-x86_64")')
python3 "$root/build/setup_exe.py" "$out/$stem.zip"
if [ "$testing" ]; then
  windows trial.py "Z:$out/$stem-setup.exe"
fi
