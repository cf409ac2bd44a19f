#!/usr/bin/env bash
# Prepares Debian or Ubuntu to build the Windows game and to play it under Wine.
# Prints the settings that cargo needs: eval "$(scripts/windows-setup.sh)"
set -euo pipefail
exec 3>&1 1>&2

packages=(
    gcc-mingw-w64-x86-64-win32 nsis wine wine64 locales
    xvfb openbox xdotool xclip imagemagick x11-utils x11-xserver-utils python3 fonts-dejavu-core fonts-noto-cjk
)
if ! dpkg -s "${packages[@]}" >/dev/null 2>&1; then
    as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}"
fi

"$(dirname "$0")/add-target.sh" x86_64-pc-windows-gnu >&3
