#!/usr/bin/env python3
"""Draws the icons of Windows and macOS from ui/art/icon.svg. Needs rsvg-convert (librsvg2-bin)."""

import struct
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WINDOWS_SIDES = (16, 20, 24, 32, 40, 48, 64, 256)
MACOS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic13": 256, b"ic09": 512}
# An icon in the Dock leaves a tenth of its side free all round, and the picture has half of that.
MACOS_MARGIN = 0.055


def png(side, margin=0.0):
    edge = round(side * margin)
    inner = side - 2 * edge
    place = [f"--page-width={side}", f"--page-height={side}", f"--left={edge}", f"--top={edge}"]
    command = ["rsvg-convert", f"--width={inner}", f"--height={inner}", *place, ROOT / "ui/art/icon.svg"]
    return subprocess.run(command, check=True, capture_output=True).stdout


def ico():
    header, pictures = struct.pack("<3H", 0, 1, len(WINDOWS_SIDES)), b""
    for side in WINDOWS_SIDES:
        picture, offset = png(side), 6 + 16 * len(WINDOWS_SIDES) + len(pictures)
        header += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        pictures += picture
    return header + pictures


def icns():
    def chunk(kind, body):
        return kind + struct.pack(">I", 8 + len(body)) + body

    return chunk(b"icns", b"".join(chunk(kind, png(side, MACOS_MARGIN)) for kind, side in MACOS_SIDES.items()))


(ROOT / "packaging/windows/minesweeper.ico").write_bytes(ico())
(ROOT / "packaging/macos/minesweeper.icns").write_bytes(icns())
