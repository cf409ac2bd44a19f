#!/usr/bin/env python3
"""Plays the real game with real clicks, and checks the outcome. Usage: play.py FOLDER_OF_EXECUTABLES"""

import contextlib
import ctypes
import functools
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from desktop import cells_of, clicks_to_clear, desktop, game, output, running, wait_for, xdotool

SCREENSHOT = Path(__file__).resolve().parent.parent / "tests/picture/screenshot.png"


def check(what, actual, expected):
    if actual != expected:
        raise SystemExit(f"FAILED {what}: {actual!r} instead of {expected!r}")
    print("ok:", what)


def custom_level_to_hero_list(programs, on, name="Ada L.", language="en"):
    """A custom level, a kill, the resumed game won, and `name` on the hero list. Any desktop can run it."""
    with tempfile.TemporaryDirectory() as folder:
        launch = functools.partial(game, programs / "minesweeper", "--lang", language, on=on, folder=folder)
        with launch() as play:
            play.wait_until_still()
            xdotool("key", "ctrl+4")
            play.wait_for_dialog("Custom")
            on.type("10\t12\t30\n")
            play.wait_for_dialog("None")
            play.measure()
            play.click([(5, 5)])
            board = play.board()
            check("the custom level is dealt", (len(board), len(board[0]), "".join(board).count("*")), (10, 12, 30))
            on.kill(play.process)

        with launch() as play:
            play.measure()
            xdotool("key", "p")
            play.click(clicks_to_clear(board, (5, 5)), gap=0.02)
            play.wait_for_dialog("Heroes")
            on.type(name)
            xdotool("key", "Return")
            wait_for("the name on disk", lambda: [won["player"] for won in play.finished_games()] == [name])
            xdotool("key", "Escape")
            play.wait_for_dialog("None")
            check("Ctrl+Q ends the game", play.quit(), 0)

        heroes = output(*on.command(programs / "minesweeper-cli"), "heroes", "--data-dir", on.path(folder), "--json")
    entries = [(hero["level"], hero["rank"], hero["name"]) for hero in map(json.loads, heroes.splitlines())]
    check("a game resumed after a kill is on the hero list", entries, [("12x10/30", 1, name)])


def daily_board_through_the_clipboard(programs, on):
    """The daily board is lost, copied and pasted."""
    with game(programs / "minesweeper", "--daily", on=on) as play:
        play.measure()
        # The cursor comes up on the marked start.
        xdotool("key", "Up", "space")
        first_try = play.saved()
        cli = on.command(programs / "minesweeper-cli")
        daily = json.loads(output(*cli, "daily", "--json", "--date", first_try["daily"]["date"]))
        start = tuple(daily["start"])
        check("the daily board is the date's", (first_try["board"], play.moves_up_to("open", *start)), (daily["board"], [["open", *start]]))
        play.click(cells_of(daily["board"], "*")[:1])
        wait_for("the lost game", play.finished_games)
        xdotool("key", "ctrl+c", "F2")
        play.measure()
        with play.expecting("board at"):
            xdotool("key", "ctrl+v")
        play.measure()
        play.click([start])
        check("a copied board is pasted", (play.board(), play.saved()["unranked"]), (daily["board"], "known_board"))
        check("Ctrl+Q ends the pasted game", play.quit(), 0)


def screenshot_through_the_clipboard(programs, on, picture=SCREENSHOT):
    """A picture of this game is pasted, and its position is copied."""
    read = output(*on.command(programs / "minesweeper-cli"), "read", "--json", on.path(SCREENSHOT))
    rows = json.loads(read)["position"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with game(programs / "minesweeper", on=on) as play, running(on.offer_picture(picture), **quiet):
        play.wait_until_still()
        with play.expecting("board at"):
            xdotool("key", "ctrl+v")
        play.wait_until_still()
        xdotool("key", "ctrl+c")
        copied = wait_for("the position", on.copied_text).replace("H", ".").split()
        check(f"a screenshot pasted as {picture.suffix} is analysed", copied[-len(rows) :], [row.replace("*", "F") for row in rows])


def clock_stands_while_minimised(programs, in_background):
    with game(programs / "minesweeper", "--level", "9x9/30") as play, contextlib.ExitStack() as others:
        play.measure()
        play.click([(5, 5)])
        play.board()
        if in_background:
            others.enter_context(running(["xev", "-geometry", "80x80+0+0"], stdout=subprocess.DEVNULL))
            wait_for("another window", lambda: output("xdotool", "getactivewindow").strip() != play.window)
            time.sleep(1)
        xdotool("windowminimize", "--sync", play.window)
        wait_for("the game to notice", lambda: "off screen" in play.log())
        time.sleep(0.5)
        before = (play.folder / "current.msreplay").read_text()
        time.sleep(1.5)
        where = "in the background" if in_background else "with the focus"
        check(f"the clock stands when minimised {where}", (play.folder / "current.msreplay").read_text(), before)


def corners_are_hit(programs, scale):
    scaled = {"WINIT_X11_SCALE_FACTOR": str(scale)}
    with game(programs / "minesweeper", "--level", "9x9/30", environment=scaled) as play:
        play.measure()
        side = 9 * play.cell
        # Each corner pixel, and then its neighbours outside the board, which must do nothing.
        outside = [(-1, 0), (0, -1), (side, side - 1), (side - 1, side)]
        for x, y in [(0, 0), (side - 1, 0), (0, side - 1), (side - 1, side - 1), *outside]:
            xdotool("mousemove", "--window", play.window, play.left + x, play.top + y, "click", 3)
        play.click([(5, 5)])
        expected = [["flag", 1, 1], ["flag", 1, 9], ["flag", 9, 1], ["flag", 9, 9], ["open", 5, 5]]
        check(f"corner pixels at scale {scale}", play.moves_up_to("open", 5, 5), expected)


# X keycodes, which name a key by its place. Then what the keys in the places of F, Q and 2 type.
LAYOUTS = {
    "ru": ({"f": 41, "h": 43, "o": 32, "q": 24, ",": 59}, "ай2"),
    "fr": ({"f": 41, "h": 43, "o": 32, "q": 38, ",": 58}, "faé"),
    "us(dvorak)": ({"f": 29, "h": 44, "o": 39, "q": 53, ",": 25}, "u'2"),
}
PLACE_OF_F, PLACE_OF_Q, PLACE_OF_2 = 41, 24, 11


@contextlib.contextmanager
def keyboard(layout):
    subprocess.run(["setxkbmap", layout], check=True)
    yield
    subprocess.run(["setxkbmap", "us"], check=True)


def shortcuts_work_on(programs, layout):
    keys, typed = LAYOUTS[layout]
    # Without a portal or zenity the game asks for a file in its own dialog.
    no_picker = {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "PATH": os.devnull}
    with keyboard(layout), game(programs / "minesweeper", "--level", "2x2/1", environment=no_picker) as play:
        play.measure()
        play.click([(1, 1)])
        play.click(cells_of(play.board(), "."), gap=0.02)
        play.wait_for_dialog("Heroes")
        xdotool("key", PLACE_OF_F, PLACE_OF_Q, PLACE_OF_2, "Return")
        name = wait_for("the name on disk", lambda: "".join(won["player"] for won in play.finished_games()))
        check(f"a field gets what {layout} types", name, typed)
        for opening, dialog in [
            ([f"ctrl+{keys[',']}"], "Settings"),
            ([f"ctrl+{keys['o']}"], "File"),
            ([f"alt+{keys['h']}", "Return"], "HowToPlay"),
            ([f"ctrl+{PLACE_OF_2}"], "None"),
        ]:
            xdotool("key", "Escape")
            play.wait_for_dialog("None")
            xdotool("key", *opening)
            play.wait_for_dialog(dialog)
        # Where these two places have other letters, they must do nothing.
        strays = [key for key, letter in [(PLACE_OF_F, "f"), (PLACE_OF_Q, "q")] if keys[letter] != key]
        xdotool("key", "Up", *[f"ctrl+{key}" if key == PLACE_OF_Q else key for key in strays], keys["f"])
        xdotool("key", "Up", "space")
        check(f"F flags once on {layout}", play.moves_up_to("open", 8, 9), [["flag", 9, 9], ["open", 8, 9]])
        xdotool("key", f"ctrl+{keys['q']}")
        check(f"Ctrl+Q ends the game on {layout}", play.process.wait(60), 0)


@contextlib.contextmanager
def sticky_keys():
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    core_keyboard, sticky = 0x100, 1 << 3

    def switch(to):
        display = ctypes.c_void_p(xlib.XOpenDisplay(os.environ["DISPLAY"].encode()))
        xlib.XkbChangeEnabledControls(display, core_keyboard, sticky, to)
        xlib.XCloseDisplay(display)

    switch(sticky)
    yield
    switch(0)


def a_latched_control_counts_once(programs):
    with keyboard("ru"), sticky_keys(), game(programs / "minesweeper", "--level", "9x9/30") as play:
        play.wait_until_still()
        xdotool("key", "Control_L", PLACE_OF_2, "Up", PLACE_OF_F, "Up", "space")
        check("Sticky Keys latches Ctrl", play.moves_up_to("open", 8, 9), [["flag", 9, 9], ["open", 8, 9]])


def missing_fonts_are_named(programs, folder):
    config = Path(folder, "fonts.conf")
    config.write_text(f"<fontconfig><cachedir>{folder}</cachedir></fontconfig>")
    command = [programs / "minesweeper", "--data-dir", folder]
    ended = subprocess.run(command, env={**os.environ, "FONTCONFIG_FILE": config}, capture_output=True, timeout=30)
    check("no font is an error", (ended.returncode, ended.stderr[:27]), (1, b"error: no font is installed"))


def main(programs):
    with desktop() as x11, tempfile.TemporaryDirectory() as data:
        custom_level_to_hero_list(programs, x11)
        daily_board_through_the_clipboard(programs, x11)
        screenshot_through_the_clipboard(programs, x11)
        missing_fonts_are_named(programs, data)
        clock_stands_while_minimised(programs, in_background=False)
        clock_stands_while_minimised(programs, in_background=True)
        for factor in (1, 1.25, 1.5, 2):
            corners_are_hit(programs, factor)
        for layout in LAYOUTS:
            shortcuts_work_on(programs, layout)
        a_latched_control_counts_once(programs)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
