#!/usr/bin/env bash
# On Debian or Ubuntu: builds the Windows downloads, then installs, plays and tests under Wine.
set -euo pipefail
cd "$(dirname "$0")/.."

settings="$(scripts/windows-setup.sh)"
eval "$settings"
out="$(mktemp -d)"
trap 'rm -rf "$out"' EXIT
scripts/package.py windows --out "$out"
scripts/play-windows.py "$out"/*-setup.exe
python3 scripts/wine.py cargo test --locked --no-default-features --target x86_64-pc-windows-gnu
