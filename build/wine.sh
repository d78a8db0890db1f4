#!/bin/bash
# Builds the Windows apps on Linux. It needs wine, binutils, micromamba and Python. Its arguments go to make.py.
# A Windows Python is set up once, in $CONIFER_TABLE_WINE. Delete that folder when the dependencies change.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
home=${CONIFER_TABLE_WINE:-${XDG_CACHE_HOME:-$HOME/.cache}/conifer-table-wine}
python=$home/python
export WINEPREFIX=$home/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8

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
  touch "$home/ready"
fi

# Python under Wine starts only if its streams are pipes or devices.
WINEPATH="Z:$python;Z:$python/Library/bin" wine "$python/python.exe" "Z:$root/build/make.py" "$@" </dev/null 2>&1 | cat
