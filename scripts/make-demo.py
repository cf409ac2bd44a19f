#!/usr/bin/env python3
"""Records the README's pictures from a real run. Usage: make-demo.py GAME. Needs ImageMagick."""

import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

from desktop import clicks_to_clear, desktop, game, xdotool

program = sys.argv[1]
pictures = Path(__file__).resolve().parent.parent / "docs" / "pictures"
FRAME_SECONDS = 0.07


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


def a_hint_on_expert(language):
    flags = ["--level", "expert", "--seed", 5, "--lang", language]
    with game(program, *flags, settings={"theme": "dark"}) as play:
        play.measure()
        play.click([(8, 15)], gap=0.3)
        xdotool(*["key", "h", "sleep", 0.05] * (3 * 40 + 2), "sleep", 0.6)
        play.screenshot(pictures / f"expert-{language}.png")


pictures.mkdir(exist_ok=True)
with desktop():
    a_hinted_win()
    a_hint_on_expert("en")
    a_hint_on_expert("zh")
