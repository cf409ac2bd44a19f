#!/usr/bin/env python3
"""Plays the real game under sway, which runs in a window of Xvfb. Usage: wayland.py FOLDER_OF_EXECUTABLES"""

import contextlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from desktop import X11, cells_of, desktop, game, output, running, wait_for, xdotool
from play import check, custom_level_to_hero_list, daily_board_through_the_clipboard, screenshot_through_the_clipboard

CONFIG = """
xwayland disable
swaybg_command -
focus_follows_mouse no
for_window [app_id="minesweeper"] floating enable, border pixel 0
"""


def nodes(node):
    yield node
    for child in node["nodes"] + node["floating_nodes"]:
        yield from nodes(child)


class Sway(X11):
    def __init__(self, folder):
        self.display, self.socket = next(folder.glob("wayland-?")), next(folder.glob("sway-ipc.*"))

    def ask(self, *words):
        return json.loads(output("swaymsg", "--socket", self.socket, "--raw", *words))

    def node(self, process):
        return next((node for node in nodes(self.ask("-t", "get_tree")) if node.get("pid") == process.pid), None)

    def command(self, program):
        return ["env", "-u", "DISPLAY", f"WAYLAND_DISPLAY={self.display}", program]

    def window(self, process):
        return self.node(process) and output("xdotool", "getactivewindow").strip()

    def offer_picture(self, file):
        return [*self.command("sh"), "-c", 'exec wl-copy --foreground --type image/png <"$0"', file]

    def copied_text(self):
        return output(*self.command("wl-paste"), "--type", "text")

    def corner(self, process):
        place = self.node(process)["rect"]
        return place["x"], place["y"]


@contextlib.contextmanager
def sway():
    with desktop(), tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "config").write_text(CONFIG)
        # Sway refuses to run as root.
        user = {"user": "nobody", "group": "nogroup"} if os.getuid() == 0 else {}
        if user:
            shutil.chown(folder, **user)
        settings = {"XDG_RUNTIME_DIR": scratch, "HOME": scratch, "WLR_BACKENDS": "x11", "WLR_RENDERER": "pixman"}
        quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "cwd": scratch}
        command = ["sway", "--config", folder / "config"]
        with running(command, env={**os.environ, **settings}, **quiet, **user):
            wait_for("sway's window", lambda: output("xdotool", "getactivewindow"))
            wait_for("sway's sockets", lambda: any(folder.glob("wayland-?")) and any(folder.glob("sway-ipc.*")))
            yield Sway(folder)


def coming_back_plays_nothing(programs, wayland):
    with game(programs / "minesweeper", "--level", "9x9/30", on=wayland) as play:
        play.measure()
        play.click([(5, 5)])
        mine, *_, other_mine = cells_of(play.board(), "*")
        for button, hold in [(1, 0), (3, 0), (1, 1.5)]:
            with play.expecting("off screen"):
                wayland.ask("focus parent")
            play.wait_until_still()
            with play.expecting("on screen"):
                play.click([mine], button, hold)
            # The game takes the press after a return for a double click until the pointer has moved.
            xdotool(*play.point_at(5, 5))
        play.click([other_mine], button=3)
        moves = play.moves_up_to("flag", *other_mine)
        check("a click that brings the focus back is not played", moves, [["open", 5, 5], ["flag", *other_mine]])


def own_title_bar_is_legible(programs, wayland):
    with game(programs / "minesweeper", "--lang", "zh", on=wayland) as play:
        check("sway gets the Chinese title", wayland.node(play.process)["name"], "扫雷")
        wayland.ask("border csd")
        wait_for("a Latin title", lambda: wayland.node(play.process)["name"] == "Minesweeper")
        print("ok: the game's own title bar gets a Latin one")


def main(programs):
    with sway() as wayland:
        custom_level_to_hero_list(programs, wayland)
        daily_board_through_the_clipboard(programs, wayland)
        screenshot_through_the_clipboard(programs, wayland)
        coming_back_plays_nothing(programs, wayland)
        own_title_bar_is_legible(programs, wayland)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
