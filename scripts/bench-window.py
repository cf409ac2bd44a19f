#!/usr/bin/env python3
"""Measures the real window beside Tatham's Mines. Usage: bench-window.py GAME [PART...]

The parts are launch, input, hint, large, animation, idle and rapid. Frame times come from the game's trace.
"""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from desktop import cells_of, clicks_to_clear, desktop, game, running, wait_for, xdotool

program = sys.argv[1]
FRAME = re.compile(r"frame at (\d+) us took (\d+) us(?:, (\d+) us after (\w+))?")
START = (8, 15)


def cpu_ms(pid):
    return sum(int(file.read_text().split()[0]) for file in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e6


def resident_mb(pid):
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def wake_ups(pid, threads="*"):
    statuses = (file.read_text() for file in Path(f"/proc/{pid}/task").glob(f"{threads}/status"))
    return sum(int(re.search(r"^voluntary_ctxt_switches:\s+(\d+)", text, re.M)[1]) for text in statuses)


def frames(play, since=0):
    return FRAME.findall(play.log()[since:])


def latencies(play, since, *causes):
    return [int(after) / 1000 for _, _, after, cause in frames(play, since) if cause in causes]


def spread(times):
    times = sorted(times)
    median, p99 = statistics.median(times), times[int(0.99 * (len(times) - 1))]
    return f"median {median:.2f} ms, p99 {p99:.2f}, max {times[-1]:.2f} ({len(times)} frames)"


def start_once(command):
    """CPU time when the window is mapped and once all is quiet, and the memory then."""
    spy = ["stdbuf", "-oL", "xprop", "-root", "-spy", "_NET_CLIENT_LIST"]
    with running(spy, stdout=subprocess.PIPE, text=True) as windows:
        windows.stdout.readline()
        with running(command, stderr=subprocess.DEVNULL) as process:
            while "0x" not in windows.stdout.readline():
                pass
            mapped = cpu_ms(process.pid)
            time.sleep(1.5)
            return mapped, cpu_ms(process.pid), resident_mb(process.pid)


def evict(file):
    """A file that was just written lies in the page cache in large pieces, which count as resident whole."""
    with open(file) as opened:
        os.fsync(opened)
        os.posix_fadvise(opened.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def launch():
    peer = shutil.which("sgt-mines") or "/usr/games/sgt-mines"
    evict(program)
    evict(peer)
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as plain:
        Path(plain, "settings.json").write_text('{"animations": false}')
        commands = {
            "ours": [program, "--level", "expert", "--data-dir", folder],
            "ours, no flourish": [program, "--level", "expert", "--data-dir", plain],
            "Tatham": [peer, "30x16n99"],
        }
        runs = [[start_once(command) for command in commands.values()] for _ in range(7)]
    for name, results in zip(commands, zip(*runs)):
        mapped, quiet, memory = map(statistics.median, zip(*results))
        print(f"launch, {name}: {mapped:.0f} ms CPU to the window, {quiet:.0f} ms until quiet, {memory:.1f} MB")


def begin(play):
    play.measure()
    play.click([START], hold=0.1, gap=0.7)
    return play.board()


def input_():
    with game(program, "--level", "expert", "--seed", 1) as play:
        clicks, since = clicks_to_clear(begin(play), START), len(play.log())
        play.click(clicks[:-1], hold=0.06, gap=0.12)
        print("Expert, press or release to frame:", spread(latencies(play, since, "press", "release")))
    with game(program, "--level", "30x16/4") as play:
        play.measure()
        for _ in range(10):
            play.click([START], hold=0.1, gap=0.3)
            xdotool("key", "F2", "sleep", 0.2)
        print("30x16/4, opening nearly all cells:", spread(latencies(play, 0, "release")))


def hint():
    """From the key to the end of the frame that dims the board, which is the longest after it."""
    with game(program, "--level", "expert", "--seed", 8) as play:
        clicks, times = clicks_to_clear(begin(play), START), []
        xdotool("key", "h", "sleep", 0.2, "key", "h", "sleep", 0.2, "key", "Escape")
        for start in range(0, len(clicks) - 5, 4):
            play.click(clicks[start : start + 4], gap=0.01)
            time.sleep(0.5)
            since = len(play.log())
            xdotool("key", "h", "sleep", 0.25)
            pressed = int(re.search(r"key at (\d+) us", play.log()[since:])[1])
            took, at = max((int(took), int(at)) for at, took, _, _ in frames(play, since))
            times.append((at + took - pressed) / 1000)
            xdotool("key", "Escape")
        print("Expert, H to the dimmed board:", spread(times))


def large():
    with game(program, settings={"level": "255x255/10000", "window": [1200, 800]}) as play:
        safe = [(r, c) for r, c in clicks_to_clear(begin(play), START) if r <= 20 and c <= 50]
        since = len(play.log())
        play.click(safe[:60], hold=0.08, gap=0.15)
        print("255x255, press or release to frame:", spread(latencies(play, since, "press", "release")))
        xdotool(*["click", 5, "sleep", 0.1, "click", 4, "sleep", 0.1] * 20)
        print("255x255, a step of scrolling:", spread(latencies(play, since, "wheel")))
        print(f"255x255, memory: {resident_mb(play.process.pid):.1f} MB")


def animation():
    for outcome in ("win", "loss"):
        with game(program, "--level", "expert", "--seed", 1) as play:
            board = begin(play)
            *clicks, last = clicks_to_clear(board, START)
            play.click(clicks, gap=0.005)
            time.sleep(1)
            play.click([last if outcome == "win" else cells_of(board, "*")[40]], hold=0.1)
            since = len(play.log())
            time.sleep(3.2)
            starts, costs = zip(*((int(at), int(took) / 1000) for at, took, _, _ in frames(play, since)))
            rate = (len(starts) - 1) * 1e6 / (starts[-1] - starts[0])
            print(f"Expert {outcome}: {rate:.1f} frames a second; a frame: {spread(costs)}")


def idle():
    with game(program, "--level", "expert") as play:
        for state in ("before the first click", "with the clock running"):
            time.sleep(2)
            pid = play.process.pid
            since, on_ui, on_all = len(play.log()), wake_ups(pid, pid), wake_ups(pid)
            time.sleep(10)
            print(
                f"10 s {state}: {len(frames(play, since))} frames, {wake_ups(pid, pid) - on_ui} waits "
                f"on the UI thread, {wake_ups(pid) - on_all} on all threads"
            )
            begin(play)


def rapid():
    with game(program, "--level", "expert", "--seed", 2) as play:
        clicks = clicks_to_clear(begin(play), START)
        xdotool("key", "o", "sleep", 0.3)
        since = len(play.log())
        play.click(clicks, hold=0.02, gap=0.028)
        moves = wait_for("the finished game", play.finished_games)[0]["moves"][1:]
        in_order = [tuple(move[2:]) for move in moves] == clicks
        rate = (len(moves) - 1) * 1000 / (moves[-1][0] - moves[0][0])
        print(f"{len(clicks)} clicks at {rate:.1f} a second with odds on: {len(moves)} stored, in order: {in_order}")
        print("  press or release to frame:", spread(latencies(play, since, "press", "release")))


parts = {"launch": launch, "input": input_, "hint": hint, "large": large, "animation": animation, "idle": idle, "rapid": rapid}
with desktop():
    for part in sys.argv[2:] or parts:
        parts[part]()
