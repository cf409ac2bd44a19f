#!/usr/bin/env bash
# Packs stand-in programs for Linux, and unpacks the tarball as the manual says: into a prefix with a
# linked folder and a private one, which must both stay as they are.
set -euo pipefail
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT

mkdir -p "$scratch"/{programs,local,elsewhere}
cp /bin/true "$scratch/programs/minesweeper"
cp /bin/true "$scratch/programs/minesweeper-cli"
"$(dirname "$0")/package.py" linux --programs "$scratch/programs" --out "$scratch"

ln -s "$scratch/elsewhere" "$scratch/local/bin"
mkdir -m 700 "$scratch/local/share"
tar xf "$scratch"/minesweeper-*-linux-*.tar.gz --strip-components=1 -C "$scratch/local"
test -L "$scratch/local/bin"
test -x "$scratch/elsewhere/minesweeper"
test "$(stat -c %a "$scratch/local/share")" = 700
