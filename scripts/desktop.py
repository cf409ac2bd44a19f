"""A private X desktop with the real game on it, driven by xdotool. Shared by the scripts here."""

import contextlib
import json
import os
import re
import subprocess
import tempfile
import time
from pathlib import Path


def wait_for(what, condition, seconds=30):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        if value := condition():
            return value
        time.sleep(0.02)
    raise SystemExit(f"gave up waiting for {what}")


def output(*command):
    return subprocess.run([str(part) for part in command], capture_output=True, text=True).stdout


def xdotool(*words):
    subprocess.run(["xdotool", *map(str, words)], check=True)


@contextlib.contextmanager
def running(command, **options):
    process = subprocess.Popen([str(part) for part in command], **options)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


@contextlib.contextmanager
def desktop(size="1920x1200"):
    screen = ["Xvfb", "-displayfd", 1, "-screen", 0, f"{size}x24", "-noreset"]
    with running(screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        os.environ["DISPLAY"] = ":" + server.stdout.readline().strip()
        os.environ.pop("WAYLAND_DISPLAY", None)
        with running(["openbox"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
            wait_for("openbox", lambda: "#" in output("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"))
            yield


class Game:
    """The running game. Rows and columns count from 1."""

    def __init__(self, process, folder, trace):
        self.process, self.folder, self.trace = process, folder, trace
        search = ["xdotool", "search", "--onlyvisible", "--pid", process.pid]
        self.window = wait_for("the window", lambda: output(*search).split())[-1]
        wait_for("the first frame", lambda: "on screen" in self.log())

    def log(self):
        return self.trace.read_text()

    def wait_until_still(self):
        def is_still():
            before = self.log()
            time.sleep(0.5)
            return self.log() == before

        wait_for("the window to stop drawing", is_still)

    def measure(self):
        """Learns from the trace where the cells are."""
        self.wait_until_still()
        latest = re.findall(r"board at (-?\d+),(-?\d+) with cells of (\d+)", self.log())[-1]
        self.left, self.top, self.cell = map(int, latest)

    def point_at(self, row, column):
        x, y = self.left + (column - 0.5) * self.cell, self.top + (row - 0.5) * self.cell
        return ["mousemove", "--window", self.window, int(x), int(y)]

    def click(self, cells, button=1, hold=0.0, gap=0.0):
        press = ["mousedown", button, "sleep", hold, "mouseup", button, "sleep", gap]
        xdotool(*(word for cell in cells for word in self.point_at(*cell) + press))

    def board(self):
        """The layout of the game in progress, from its save: a string of * and . for each row."""
        save = self.folder / "current.msreplay"
        wait_for("the saved game", save.exists)
        return json.loads(save.read_text())["board"]

    def finished_games(self):
        return [json.loads(file.read_text()) for file in sorted(self.folder.glob("games/*.msreplay"))]

    def screenshot(self, file):
        subprocess.run(["import", "-window", self.window, file], check=True)


@contextlib.contextmanager
def game(program, *flags, folder=None, settings=None, environment=None):
    with tempfile.TemporaryDirectory() as scratch:
        folder, trace = Path(folder or scratch), Path(scratch) / "trace.log"
        if settings:
            (folder / "settings.json").write_text(json.dumps(settings))
        environment = {**os.environ, "RUST_LOG": "minesweeper=trace", **(environment or {})}
        command = [program, "--data-dir", folder, *flags]
        with trace.open("w") as log, running(command, env=environment, stderr=log) as process:
            yield Game(process, folder, trace)


def cells_of(board, symbol):
    return [(r, c) for r, row in enumerate(board, 1) for c, cell in enumerate(row, 1) if cell == symbol]


def clicks_to_clear(board, start):
    """The cells to click after `start`, leaving out those that an opening uncovers."""
    mines, safe, opened, clicks = set(cells_of(board, "*")), set(cells_of(board, ".")), set(), []

    def around(cell):
        return {(cell[0] + down, cell[1] + right) for down in (-1, 0, 1) for right in (-1, 0, 1)}

    for click in [start, *sorted(safe)]:
        if click not in opened:
            clicks.append(click)
        queue = [click]
        while queue:
            cell = queue.pop()
            if cell not in opened:
                opened.add(cell)
                queue += [] if around(cell) & mines else around(cell) & safe
    return clicks[1:]
