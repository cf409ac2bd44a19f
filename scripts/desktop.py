"""A private desktop with the real game on it, driven by xdotool. Shared by the scripts here."""

import contextlib
import json
import os
import re
import subprocess
import tempfile
import time
from pathlib import Path


def wait_for(what, condition, seconds=60):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        if value := condition():
            return value
        time.sleep(0.02)
    raise SystemExit(f"gave up waiting for {what}")


def output(*command):
    return subprocess.run([str(part) for part in command], capture_output=True, encoding="utf-8").stdout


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


class X11:
    """How a desktop starts programs and finds their windows. Another desktop overrides what differs."""

    def command(self, program):
        return [program]

    def path(self, file):
        """A file of this machine, as the program names it."""
        return file

    def window(self, process):
        """The X window that shows the game and takes its clicks, or None while there is none."""
        found = output("xdotool", "search", "--onlyvisible", "--pid", process.pid).split()
        return found[-1] if found else None

    def corner(self, process):
        """Where the game begins within that window."""
        return 0, 0

    def type(self, text):
        xdotool("type", "--delay", 60, text)

    def offer_picture(self, file):
        """The command that holds a picture file on the clipboard until it is ended."""
        return ["xclip", "-quiet", "-selection", "clipboard", "-target", f"image/{Path(file).suffix[1:]}", file]

    def copied_text(self):
        return output("xclip", "-out", "-selection", "clipboard", "-target", "UTF8_STRING")

    def kill(self, process):
        process.kill()
        process.wait()


@contextlib.contextmanager
def desktop(size="1920x1200"):
    screen = ["Xvfb", "-displayfd", 1, "-screen", 0, f"{size}x24", "-noreset"]
    with running(screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        os.environ["DISPLAY"] = ":" + server.stdout.readline().strip()
        os.environ.pop("WAYLAND_DISPLAY", None)
        with running(["openbox"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
            wait_for("openbox", lambda: "#" in output("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"))
            yield X11()


class Game:
    """The running game. Rows and columns count from 1."""

    def __init__(self, on, process, folder, trace):
        self.on, self.process, self.folder, self.trace = on, process, folder, trace
        wait_for("the first frame", lambda: "on screen" in self.log() or process.poll() is not None)
        if process.poll() is not None:
            raise SystemExit(f"the game ended at its launch:\n{self.log()}")
        self.window = wait_for("the window", lambda: on.window(process))

    def log(self):
        return self.trace.read_text(encoding="utf-8", errors="replace")

    @contextlib.contextmanager
    def expecting(self, line):
        """Waits, after the block, until the trace has gained this line."""
        start = len(self.log())
        yield
        wait_for(f"{line!r} in the trace", lambda: line in self.log()[start:])

    def wait_for_dialog(self, name):
        """Waits until this dialog, or "None", is the latest and has been drawn."""

        def is_drawn():
            latest = self.log().rpartition("dialog: ")[2]
            return latest.startswith(name) and "frame at" in latest

        wait_for(f"the dialog {name}", is_drawn)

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
        (left, top, self.cell), (x, y) = map(int, latest), self.on.corner(self.process)
        self.left, self.top = x + left, y + top

    def point_at(self, row, column):
        x, y = self.left + (column - 0.5) * self.cell, self.top + (row - 0.5) * self.cell
        return ["mousemove", "--window", self.window, int(x), int(y)]

    def click(self, cells, button=1, hold=0.0, gap=0.0):
        press = ["mousedown", button, "sleep", hold, "mouseup", button, "sleep", gap]
        xdotool(*(word for cell in cells for word in self.point_at(*cell) + press))

    def saved(self):
        """The save of the game in progress."""
        save = self.folder / "current.msreplay"
        wait_for("the saved game", save.exists)
        return json.loads(save.read_bytes())

    def board(self):
        """The layout of the game in progress: a string of * and . for each row."""
        return self.saved()["board"]

    def moves_up_to(self, *last):
        """The saved moves without their times, once the latest is `last`."""

        def moves():
            made = [move[1:] for move in self.saved()["moves"]]
            return made[-1] == list(last) and made

        return wait_for(f"the move {last}", moves)

    def finished_games(self):
        return [json.loads(file.read_bytes()) for file in sorted(self.folder.glob("games/*.msreplay"))]

    def quit(self):
        """Presses Ctrl+Q, and returns the exit code."""
        xdotool("key", "ctrl+q")
        return self.process.wait(60)

    def screenshot(self, file):
        subprocess.run(["import", "-window", self.window, file], check=True)


@contextlib.contextmanager
def game(program, *flags, on=X11(), folder=None, settings=None, environment=None):
    with tempfile.TemporaryDirectory() as scratch:
        folder, trace = Path(folder or scratch), Path(scratch) / "trace.log"
        if settings:
            (folder / "settings.json").write_text(json.dumps(settings))
        environment = {**os.environ, "RUST_LOG": "minesweeper=trace", **(environment or {})}
        command = [*on.command(program), "--data-dir", on.path(folder), *flags]
        with trace.open("w") as log, running(command, env=environment, stderr=log) as process:
            yield Game(on, process, folder, trace)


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
