#!/usr/bin/env python3
"""Records the README's pictures from a real run. Usage: make-demo.py GAME. Needs ImageMagick."""

import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

from desktop import cells_of, clicks_to_clear, desktop, game, xdotool

program = sys.argv[1]
pictures = Path(__file__).resolve().parent.parent / "docs" / "pictures"
FRAME_SECONDS = 0.07
# Counting leads far into this board, and then to a pattern.
HINTED_SEED = 22


def film(play, folder, act):
    """Takes frames while `act` runs, and returns them as arguments for `convert`."""
    actor, frames = threading.Thread(target=act), []
    actor.start()
    while actor.is_alive():
        start, file = time.monotonic(), Path(folder) / f"{len(frames)}.ppm"
        subprocess.run(["import", "-silent", "-depth", "8", "-window", play.window, file], check=True)
        time.sleep(max(0, start + FRAME_SECONDS - time.monotonic()))
        frames.append(["-delay", str(round(100 * (time.monotonic() - start))), file])
    return [word for frame in frames for word in frame]


def a_hinted_win():
    with game(program, "--level", "beginner", "--seed", 11, "--lang", "en") as play:

        def act():
            time.sleep(0.5)
            play.click([(5, 5)], hold=0.2, gap=0.9)
            board = play.board()
            xdotool("key", "h", "sleep", 1.2, "key", "h", "sleep", 2.4, "key", "h", "sleep", 0.5)
            play.click(clicks_to_clear(board, (5, 5)), hold=0.08, gap=0.12)
            time.sleep(3.6)

        play.measure()
        with tempfile.TemporaryDirectory() as folder:
            frames = film(play, folder, act)
            subprocess.run(["convert", *frames, "+dither", "-layers", "Optimize", pictures / "demo.gif"], check=True)


def count_on(board, start):
    """The cells that single numbers prove safe, in order, and the mines that they prove."""
    mines, cells = set(cells_of(board, "*")), set(cells_of(board, "*") + cells_of(board, "."))
    opened, found, size = [start], set(), 0
    while size < (size := len(opened) + len(found)):
        for row, column in opened:
            around = cells & {(row + down, column + right) for down in (-1, 0, 1) for right in (-1, 0, 1)}
            closed = around - set(opened)
            if closed <= mines:
                found |= closed
            elif around & mines <= found:
                opened += sorted(closed - mines)
    return opened, sorted(found)


def a_hint_on_expert(language, theme):
    flags = ["--level", "expert", "--seed", HINTED_SEED, "--lang", language]
    with game(program, *flags, settings={"theme": theme}) as play:
        play.measure()
        play.click([(8, 8)], gap=0.3)
        safe, mines = count_on(play.board(), (8, 8))
        play.click(safe, gap=0.02)
        play.click(mines, button=3, gap=0.02)
        xdotool("key", "h", "sleep", 0.3, "key", "h", "sleep", 0.6)
        play.screenshot(pictures / f"expert-{language}.png")


pictures.mkdir(exist_ok=True)
with desktop():
    a_hinted_win()
    a_hint_on_expert("en", "light")
    a_hint_on_expert("zh", "dark")
