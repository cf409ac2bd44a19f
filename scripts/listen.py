#!/usr/bin/env python3
"""Plays the real game and listens at the null sink of a private PulseAudio server.

Usage: listen.py FOLDER_OF_EXECUTABLES [FOLDER_FOR_RECORDINGS]
Needs what play.py needs, and Debian's pulseaudio and pulseaudio-utils.
Give it a quiet machine: on an overloaded one the stream runs dry, and a tune with gaps fails.
"""

import array
import cmath
import contextlib
import itertools
import math
import os
import re
import signal
import statistics
import subprocess
import sys
import tempfile
import threading
import time
import wave
from pathlib import Path

from desktop import cells_of, clicks_to_clear, desktop, game, output, running, wait_for, xdotool
from play import check

PROGRAM = Path(sys.argv[1], "minesweeper")
RECORDINGS = Path(sys.argv[2]) if len(sys.argv) > 2 else None
RATE, MS = 48000, 48
AUDIBLE = 60  # of 32767
HERTZ = {"C4": 262, "Eb4": 311, "E4": 330, "G4": 392, "C5": 523, "E5": 659, "G5": 784, "A5": 880, "C6": 1047}
# The strongest note at some milliseconds into each sound.
TUNES = {
    "open": {0: "C5"},
    "area": {0: "C5", 45: "G5", 90: "C6"},
    "flag": {0: "E5", 30: "A5"},
    "unflag": {0: "A5", 30: "E5"},
    "chord": {0: "C5"},
    "right": {0: "G5", 100: "C6"},
    "wrong": {0: "E4", 140: "C4"},
    "loss": {40: "G4", 180: "Eb4", 330: "C4"},
    "win": {0: "C5", 100: "E5", 190: "G5", 300: "C6"},
}
BOARD = ["*..*....*", ".........", "...*....."] + ["*.*.*.*.*", "........."] * 3


class Ear:
    """Records the sink, and notes when each block arrives."""

    def __init__(self, server, recorder):
        self.server, self.blocks = server, []
        threading.Thread(target=self.record, args=[recorder.stdout], daemon=True).start()
        wait_for("the recording", lambda: self.blocks)

    def record(self, stream):
        while block := stream.read(2 * MS):
            self.blocks.append((time.monotonic(), array.array("h", block)))

    def hear(self, act, seconds=0.6):
        """The samples from the first audible one to the last, and when the first arrived."""
        first = len(self.blocks)
        act()
        time.sleep(seconds)
        blocks = self.blocks[first:]
        samples = [sample for _, block in blocks for sample in block]
        audible = [index for index, sample in enumerate(samples) if abs(sample) > AUDIBLE]
        return (samples[audible[0] : audible[-1]], blocks[audible[0] // MS][0]) if audible else ([], None)

    def expect(self, name, act, what=None):
        samples, _ = self.hear(act, 1.5 if name in ("win", "loss") else 0.9)
        recognise(name, samples, what)


def recognise(name, samples, what=None):
    if not what:
        keep(name, samples)
    tune = {ms: strongest(samples[ms * MS :][: 25 * MS]) for ms in TUNES[name]}
    check(what or f"{name} is heard", tune, TUNES[name])


def strongest(samples):
    def strength(note):
        return abs(sum(sample * cmath.exp(2j * math.pi * HERTZ[note] * i / RATE) for i, sample in enumerate(samples)))

    return max(HERTZ, key=strength) if samples else None


def keep(name, samples):
    if RECORDINGS:
        RECORDINGS.mkdir(parents=True, exist_ok=True)
        with wave.open(str(RECORDINGS / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array.array("h", samples).tobytes())


@contextlib.contextmanager
def sound_server(folder):
    """A server that only this script's programs know of, and that knows of no device and no bus."""
    private = {"HOME": folder, "XDG_RUNTIME_DIR": folder, "XDG_CONFIG_HOME": folder}
    private |= {f"DBUS_{bus}_BUS_ADDRESS": f"unix:path={folder}/no-bus" for bus in ("SESSION", "SYSTEM")}
    command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no", "--high-priority=no"]
    command += ["-L", f"module-native-protocol-unix socket={folder}/socket auth-cookie={folder}/cookie"]
    command += ["-L", f"module-null-sink sink_name=out rate={RATE}"]
    record = ["parec", "-d", "out.monitor", "--format=s16le", "--channels=1", f"--rate={RATE}", "--latency-msec=5"]
    with running(command, env=os.environ | private, stderr=subprocess.DEVNULL) as server:
        wait_for("the sound server", lambda: "out" in output("pactl", "list", "short", "sinks"))
        with running(record, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as recorder:
            yield Ear(server, recorder)


@contextlib.contextmanager
def on_the_board(folder, **settings):
    file = Path(folder, "board.txt")
    file.write_text("\n".join(BOARD))
    with game(PROGRAM, "--lang", "en", file, settings={"animations": False, **settings}) as play:
        play.measure()
        yield play


def threads(play):
    return sorted(Path(f"/proc/{play.process.pid}/task").iterdir())


def sound_threads(play):
    return [thread for thread in threads(play) if (thread / "comm").read_text() == "sound\n"]


def is_connected():
    return "Minesweeper" in output("pactl", "list", "clients")


def toggle_sound():
    xdotool("key", "--delay", 200, "alt+v", "Down", "Down", "Return")


def off_costs_nothing(folder, ear):
    with on_the_board(folder) as play:
        check("silence while off", ear.hear(lambda: play.click([(2, 2), (1, 2)]))[0], [])
        check("no thread and no connection while off", (sound_threads(play), is_connected()), ([], False))
        before = threads(play)
        # Turning it on plays the sound of a right answer.
        ear.expect("right", toggle_sound)
        check("one thread more while on", (len(threads(play)) - len(before), is_connected()), (1, True))
        toggle_sound()
        wait_for("the thread to end", lambda: not sound_threads(play))
        check("off again leaves nothing", (threads(play), is_connected()), (before, False))
        check("silence once more", ear.hear(lambda: play.click([(1, 1)], button=3))[0], [])


def each_cue_is_heard(folder, ear):
    with on_the_board(folder, sound=True, question_marks=False) as play:
        ear.expect("open", lambda: play.click([(2, 2)]))
        ear.expect("area", lambda: play.click([(1, 6)]))
        ear.expect("flag", lambda: play.click([(1, 1)], button=3))
        ear.expect("chord", lambda: play.click([(2, 2)], button=2))
        ear.expect("unflag", lambda: play.click([(1, 1)], button=3))
        ear.expect("loss", lambda: play.click([(1, 1)]))
    with on_the_board(folder, sound=True, click_chords=False) as play:
        *clicks, last = [(2, 2), *clicks_to_clear(BOARD, (2, 2))]
        ear.hear(lambda: play.click(clicks, gap=0.05))
        play.wait_until_still()
        ear.expect("win", lambda: play.click([last]))

        time.sleep(0.5)
        check("the stream is corked at rest", re.findall(r"Corked: (\w+)", output("pactl", "list", "sink-inputs")), ["yes"])
        (thread,) = sound_threads(play)
        switches = re.findall(r"ctxt_switches:\s+(\d+)", (thread / "status").read_text())
        time.sleep(2)
        check("no wake-up at rest", re.findall(r"ctxt_switches:\s+(\d+)", (thread / "status").read_text()), switches)


def a_wrong_answer_is_heard(ear):
    with game(PROGRAM, "--lang", "en", "--seed", 1, settings={"animations": False, "sound": True}) as play:
        with play.expecting("board at"):
            xdotool("key", "--delay", 200, "alt+t", "Down", "Return")
        play.measure()
        for cell in itertools.product(range(1, 6), repeat=2):
            samples, _ = ear.hear(lambda: play.click([cell], button=3), 0.8)
            if "sound: Wrong" in play.log():
                break
        recognise("wrong", samples)


def right_clicks(play, count):
    """Clicks twenty times a second, and tells when the game's log showed each cue."""
    with play.trace.open() as log:
        log.read()
        times, deadline = [], time.monotonic() + 30
        with running(["xdotool", "click", "--repeat", count, "--delay", 50, 3]):
            while len(times) < count and time.monotonic() < deadline:
                times += [time.monotonic()] * log.read().count("] sound: ")
                time.sleep(0.0005)
            time.sleep(0.1)
    return times


def report(what, delays_ms):
    print(f"    {what}: median {statistics.median(delays_ms):.1f} ms, worst {max(delays_ms):.1f} ms of {len(delays_ms)}")
    check(f"{what} takes under 50 ms", statistics.median(delays_ms) < 50, True)


def sound_is_prompt(folder, ear):
    with on_the_board(folder, sound=True, question_marks=False, plain=True) as play:
        xdotool(*play.point_at(1, 1))
        delays_ms = []
        for _ in range(20):
            cues = []
            _, heard_at = ear.hear(lambda: cues.extend(right_clicks(play, 1)), 0.3)
            delays_ms.append(1000 * (heard_at - cues[0]))
        report("from a cue after a rest to the sink", delays_ms)

        cues = []
        samples, heard_at = ear.hear(lambda: cues.extend(right_clicks(play, 40)))
        keep("run", samples)
        # The last sound itself lasts 78 ms.
        late_ms = 1000 * (heard_at + len(samples) / RATE - cues[-1]) - 78
        print(f"    the last of {len(cues)} clicks in {cues[-1] - cues[0]:.2f} s reached the sink after {late_ms:.0f} ms")
        # A debug build may take the clicks more slowly than they come.
        check(f"{len(cues) / (cues[-1] - cues[0]):.0f} cues a second do not queue up", (len(cues), late_ms < 75), (40, True))
        check("nor do they add up", max(map(abs, samples)) < 32767 * 0.15, True)
        report("from a cue to the server", [float(ms) for ms in re.findall(r"begins ([\d.]+) ms", play.log())])
        print(f"    the stream ran dry {play.log().count('ran dry')} times")


def the_server_comes_and_goes(folder):
    with on_the_board(folder, sound=True) as play:
        mines = iter(cells_of(BOARD, "*"))

        def flag():
            before = play.log().count("sound: Flag")
            play.click([next(mines)], button=3)
            wait_for("the flag", lambda: play.log().count("sound: Flag") > before, seconds=1)

        flag()
        wait_for("the game to do without a server", lambda: "no sound" in play.log())
        with sound_server(folder) as ear:
            ear.expect("flag", flag, "a server that starts late is found")
            ear.server.kill()
        with sound_server(folder) as ear:
            ear.expect("flag", flag, "the first cue after a restart is heard")
            ear.server.send_signal(signal.SIGSTOP)
            try:
                for _ in range(3):
                    flag()
                time.sleep(0.5)
            finally:
                late = ear.hear(lambda: ear.server.send_signal(signal.SIGCONT))[0]
            check("a server that hangs holds up no click, and plays nothing late", late, [])
            ear.expect("flag", flag, "and is heard when it goes on")
            flag()
            ear.server.kill()
        flag()
        check("the game outlives a server that dies in a sound", play.process.poll(), None)


if __name__ == "__main__":
    with desktop(), tempfile.TemporaryDirectory() as scratch:
        os.environ |= {"PULSE_SERVER": f"unix:{scratch}/socket", "PULSE_COOKIE": f"{scratch}/cookie"}
        with sound_server(scratch) as listener:
            off_costs_nothing(scratch, listener)
            each_cue_is_heard(scratch, listener)
            a_wrong_answer_is_heard(listener)
            sound_is_prompt(scratch, listener)
        the_server_comes_and_goes(scratch)
