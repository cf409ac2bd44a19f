#!/usr/bin/env python3
"""Installs the Windows game under Wine, plays it and removes it. Usage: play-windows.py INSTALLER"""

import json
import os
import re
import sys
from pathlib import Path

from desktop import Game, clicks_to_clear, desktop, game, output, running, wait_for, xdotool
from play import SCREENSHOT, check, custom_level_to_hero_list, daily_board_through_the_clipboard, screenshot_through_the_clipboard
from wine import prefix

CLASSES = r"HKCU\Software\Classes"
BLUE_OF_THE_ICON = 0xFF8AA6D8
RESOURCES = {"icon": 14, "version": 16, "manifest": 24}


class Installation:
    def __init__(self, wine, installer):
        self.wine, self.installer = wine, installer
        self.programs = wine.users_folder("AppData/Local/Programs/Minesweeper")
        self.stored = wine.users_folder("AppData/Roaming/minesweeper")
        self.menu = wine.users_folder("AppData/Roaming/Microsoft/Windows/Start Menu/Programs")
        self.game = self.programs / "minesweeper"

    def install(self, language=None):
        return self.wine.run(self.installer, "/S", env={**os.environ, **(language or {})}).returncode

    def menu_entries(self):
        return [entry.stem for entry in self.menu.glob("*.lnk")]


def installs_for_the_user(it):
    it.wine.set(CLASSES + r"\.rmv", None, "Another.Program")
    check("it installs", it.install(it.wine.chinese), 0)
    check("the Start menu entry is in Chinese", it.menu_entries(), ["扫雷"])
    it.install()
    check("installing in English replaces it", it.menu_entries(), ["Minesweeper"])
    check("it takes a free file type", it.wine.get(CLASSES + r"\.avf"), "rs.minesweeper.replay")
    check("it leaves another program's type", it.wine.get(CLASSES + r"\.rmv"), "Another.Program")


def has_its_resources(it):
    for program in ("minesweeper.exe", "minesweeper-cli.exe"):
        headers = output("x86_64-w64-mingw32-objdump", "-p", it.programs / program)
        kinds = {int(kind, 16) for kind in re.findall(r"^\w{3}   Entry: ID: (\w+)", headers, re.MULTILINE)}
        missing = [name for name, kind in RESOURCES.items() if kind not in kinds]
        check(f"{program} has its icon, version and manifest", missing, [])


def wins_with_the_usual_folders(it):
    """Leaves a game where a player's would be."""
    data = it.stored / "data"
    data.mkdir(parents=True)
    with game(it.game, "--level", "9x9/30", on=it.wine, folder=data) as play:
        play.measure()
        pixels = output("xprop", "-id", play.window, "-notype", "32c", "_NET_WM_ICON").split(", ")
        check("the title bar has the game's icon", str(BLUE_OF_THE_ICON) in pixels, True)
        check("it does not install over the running game", it.install(), 2)
        play.click([(5, 5)])
        play.click(clicks_to_clear(play.board(), (5, 5)), gap=0.02)
        wait_for("the won game on disk", play.finished_games)
        it.wine.kill(play.process)
    cli = it.wine.command(it.programs / "minesweeper-cli")
    check("the usual folder is read", len(output(*cli, "history", "--json").splitlines()), 1)
    found = output(*cli, "inspect", "--json", it.wine.path(data / "games/*.msreplay"))
    check("inspect expands a wildcard", [Path(json.loads(line)["file"]).suffix for line in found.splitlines()], [".msreplay"])


def opens_a_file_by_its_type(it):
    """Wine's shell ignores a user's own file types, so this runs what the registry says."""
    (stored,) = it.stored.glob("data/games/*.msreplay")
    replay = it.wine.drive / "我的 录像.msreplay"
    replay.write_bytes(stored.read_bytes())
    kind = it.wine.get(CLASSES + r"\.msreplay")
    words = re.findall(r'"(.*?)"', it.wine.get(rf"{CLASSES}\{kind}\shell\open\command"))
    command = ["wine", *(word.replace("%1", it.wine.path(replay)) for word in words)]
    # With no game stored, only an opened replay has details.
    command += ["--data-dir", it.wine.path(it.wine.drive / "empty")]
    tracing = {**os.environ, "RUST_LOG": "minesweeper=trace"}
    trace = it.wine.drive / "trace.log"
    with trace.open("w") as log, running(command, env=tracing, stderr=log) as process:
        play = Game(it.wine, process, it.wine.drive / "empty", trace)
        xdotool("key", "d")
        play.wait_for_dialog("Details")
        print("ok: a replay with a Chinese name opens by its type")
        it.wine.kill(process)


def pastes_screenshots(it):
    """A browser copies a PNG, and the Print Screen key a bare bitmap."""
    bitmap = it.wine.drive / "screenshot.bmp"
    output("convert", SCREENSHOT, "-type", "TrueColor", f"BMP3:{bitmap}")
    for picture in (SCREENSHOT, bitmap):
        screenshot_through_the_clipboard(it.programs, it.wine, picture)


def fails_in_a_box(it, language, title):
    # `start` gives it no console, as a shortcut would.
    start = ["wine", "start", "/wait", *it.wine.command(it.game)[1:], "--level", "impossible"]
    with running(start, env={**os.environ, **language}) as refused:
        box = wait_for(f"a box titled {title}", lambda: it.wine.titled(f"^{title}$"))
        xdotool("windowactivate", "--sync", box, "key", "Return")
        check(f"a box titled {title} tells of a failure", refused.wait(60), 2)


def uninstalls_and_keeps_the_games(it):
    def stored():
        return {file: file.read_bytes() for file in it.stored.rglob("*") if file.is_file()}

    before = stored()
    it.wine.run(it.programs / "uninstall.exe", "/S")
    it.wine.wait_until_idle()
    check("the program and its entry are gone", (it.programs.exists(), it.menu_entries()), (False, []))
    types = [it.wine.get(CLASSES + ending) for ending in (r"\.avf", r"\.rmv")]
    check("only its own file types are gone", types, [None, "Another.Program"])
    check("the player's games stay", bool(before) and stored() == before, True)


def main(installer):
    with desktop(), prefix() as wine:
        it = Installation(wine, installer)
        installs_for_the_user(it)
        has_its_resources(it)
        custom_level_to_hero_list(it.programs, wine, name="扫雷高手", language="zh")
        daily_board_through_the_clipboard(it.programs, wine)
        pastes_screenshots(it)
        wins_with_the_usual_folders(it)
        opens_a_file_by_its_type(it)
        fails_in_a_box(it, {}, "Minesweeper")
        fails_in_a_box(it, wine.chinese, "扫雷")
        uninstalls_and_keeps_the_games(it)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
