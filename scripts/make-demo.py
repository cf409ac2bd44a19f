#!/usr/bin/env python3
"""Records the README's pictures from a real run. Usage: make-demo.py GAME. Needs ImageMagick."""

import contextlib
import datetime
import json
import math
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

from desktop import cells_of, clicks_to_clear, desktop, game, output, xdotool

program = sys.argv[1]
pictures = Path(__file__).resolve().parent.parent / "docs" / "pictures"
FRAME_SECONDS = 0.07
# Counting leads far into this board, and then to a pattern.
HINTED_SEED = 22
# Counting leads to a forced guess on this Beginner board, where this cell is a mine.
GUESSING_SEED, GUESSED_MINE = 359, (2, 7)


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
            # The window grows for the hint, and a film has one size.
            canvas = ["-background", "#F3F5F9", "-extent", "400x604", "+repage"]
            subprocess.run(["convert", *frames, *canvas, "+dither", "-layers", "Optimize", pictures / "demo.gif"], check=True)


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


@contextlib.contextmanager
def side_by_side(name):
    """Yields a function that takes the next screenshot of the picture."""
    with tempfile.TemporaryDirectory() as folder:
        shots = []

        def take(play):
            time.sleep(0.6)
            shots.append(Path(folder) / f"{len(shots)}.png")
            play.screenshot(shots[-1])

        yield take
        layout = ["-tile", "x1", "-geometry", "+6+6", "-background", "#DDD", "-depth", "8"]
        subprocess.run(["montage", *shots, *layout, pictures / name], check=True)


def classic(name, language):
    with side_by_side(name) as take:
        for level, look in [("beginner", {}), ("intermediate", {"theme": "classic", "plain": True, "zoom": 27})]:
            settings = {**look, "has_flagged": True, "has_chorded": True, "has_hinted": True}
            with game(program, "--level", level, "--lang", language, settings=settings) as play:
                play.measure()
                play.click([(5, 5)], gap=0.3)
                safe, mines = count_on(play.board(), (5, 5))
                safe = safe[: 2 * len(safe) // 3]
                play.click(safe, gap=0.05)
                beside = [mine for mine in mines if sum(math.dist(mine, cell) < 2 for cell in safe) > 1]
                play.click(beside, button=3, gap=0.05)
                take(play)


def training():
    with side_by_side("training.png") as take:
        with game(program, "--train", "--lang", "en") as play:
            take(play)
            xdotool("key", "--delay", 300, "Right", "Right", "Right", "Right", "Return", "Return")
            take(play)
        with game(program, "--train", "1-2", "--lang", "en") as play:
            take(play)
            xdotool("key", "w")
            take(play)


def store_a_streak(folder):
    """Made-up wins at the daily boards of the days before today."""
    (folder / "games").mkdir()
    for days_ago in [*range(1, 7), *range(8, 12)]:
        date = datetime.date.today() - datetime.timedelta(days_ago)
        daily = json.loads(output(Path(program).with_name("minesweeper-cli"), "daily", "--json", "--date", date))
        start = tuple(daily["start"])
        moves = [[900 * index, "open", *cell] for index, cell in enumerate([start, *clicks_to_clear(daily["board"], start)])]
        record = {"format": "minesweeper-replay", "version": 2, "started_at": f"{date}T12:00:00Z", "no_guess": True}
        record |= {"daily": {"date": str(date), "late": False}, "board": daily["board"], "moves": moves, "time_ms": moves[-1][0]}
        (folder / "games" / f"{date:%Y%m%d}-120000-000000.msreplay").write_text(json.dumps(record))


def modes(name, language, theme):
    flags = ["--rules", "fair", "--seed", GUESSING_SEED, "--lang", language]
    settings = {"theme": theme, "name": "Ada", "animations": False}
    with side_by_side(name) as take, tempfile.TemporaryDirectory() as folder:
        store_a_streak(Path(folder))
        with game(program, *flags, folder=folder, settings=settings) as play:
            play.measure()
            xdotool("key", "F3")
            take(play)
            xdotool("key", "Escape", "sleep", 0.6)
            play.click([(5, 5)], gap=0.3)
            play.click(count_on(play.board(), (5, 5))[0][1:], gap=0.05)
            play.click([GUESSED_MINE])
            take(play)
            xdotool("key", "F5")
            take(play)
        with game(program, "--seed", 11, "--lang", language, settings=settings) as play:
            play.measure()
            play.click([(5, 5)], gap=0.5)
            clicks = clicks_to_clear(play.board(), (5, 5))
            play.click(clicks, gap=0.7)
            xdotool("key", "r", "key", "ctrl+b", "sleep", 0.6)
            play.click([(5, 5), *clicks[: len(clicks) * 2 // 3]], gap=0.35)
            take(play)


pictures.mkdir(exist_ok=True)
with desktop():
    classic("classic.png", "en")
    classic("classic-zh.png", "zh")
    a_hinted_win()
    a_hint_on_expert("en", "light")
    a_hint_on_expert("zh", "dark")
    training()
    modes("modes.png", "en", "light")
    modes("modes-zh.png", "zh", "dark")
