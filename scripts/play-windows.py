#!/usr/bin/env python3
"""Installs the Windows game under Wine, plays it and removes it. Usage: play-windows.py INSTALLER"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

from desktop import clicks_to_clear, desktop, game, output, running, wait_for, xdotool
from play import check, custom_level_to_hero_list
from wine import prefix

CLASSES = r"HKCU\Software\Classes"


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
        resources = output("x86_64-w64-mingw32-windres", "-O", "rc", it.programs / program)
        kinds = set(re.findall(r"^// Type: (\w+(?: \w+)?)", resources, re.MULTILINE))
        check(f"{program} has an icon and a version", {"group icon", "version"} - kinds, set())
        check(f"{program} has its manifest", b"PerMonitorV2" in (it.programs / program).read_bytes(), True)


def wins_with_the_usual_folders(it):
    """Leaves a game where a player's would be."""
    data = it.stored / "data"
    data.mkdir(parents=True)
    with game(it.game, "--level", "9x9/30", on=it.wine, folder=data) as play:
        play.measure()
        check("the title bar has an icon", "Icon (" in output("xprop", "-id", play.window, "_NET_WM_ICON"), True)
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
    (replay,) = it.stored.glob("data/games/*.msreplay")
    folder = it.wine.drive / "我的 录像"
    folder.mkdir()
    (folder / "一局.msreplay").write_bytes(replay.read_bytes())
    start = ["wine", "start", "/wait", it.wine.path(folder / "一局.msreplay")]
    with running(start, stderr=subprocess.DEVNULL) as opened:
        wait_for("the window", lambda: it.wine.window(opened))
        arguments = Path(f"/proc/{it.wine.game_process()}/cmdline").read_text().split("\0")
        check("a replay starts the game", arguments[1].endswith(r"我的 录像\一局.msreplay"), True)
        it.wine.kill(opened)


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
        wins_with_the_usual_folders(it)
        opens_a_file_by_its_type(it)
        fails_in_a_box(it, {}, "Minesweeper")
        fails_in_a_box(it, wine.chinese, "扫雷")
        uninstalls_and_keeps_the_games(it)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
