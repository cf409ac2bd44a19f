"""A private Wine prefix in which the Windows game can run. Wine is not Windows.

`wine.py cargo test --target x86_64-pc-windows-gnu` runs tests in one.
"""

import contextlib
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from desktop import X11, output

# Rust's standard library needs this one function, which Wine 8 lacks. Never shipped.
RANDOM_BYTES = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE to, SIZE_T n) { return SystemFunction036(to, n); }
"""
FONTS = {"Segoe UI": "DejaVu Sans", "Microsoft YaHei UI": "Noto Sans CJK SC", "SimSun": "Noto Sans CJK SC"}


class Wine(X11):
    def __init__(self, folder):
        self.folder, self.drive = folder, folder / "drive_c"
        # The environment of a program on a Chinese system.
        self.chinese = {"LC_ALL": "zh_CN.UTF-8", "LOCPATH": str(folder)}

    def command(self, program):
        return ["wine", self.path(f"{program}.exe")]

    def path(self, file):
        return "Z:" + str(file).replace("/", "\\")

    def window(self, process):
        return self.titled("^(Minesweeper|扫雷)$")

    def type(self, text):
        # xdotool lends a key to each missing character for a moment, which a busy Wine misses.
        for character in {it for it in text if not it.isascii()}:
            subprocess.run(["xmodmap", "-e", f"keycode any = U{ord(character):04X}"], check=True)
        super().type(text)

    def game_process(self):
        """Its number on this machine, which Wine gives to the X server."""
        return int(output("xdotool", "getwindowpid", self.window(None)))

    def kill(self, process):
        os.kill(self.game_process(), signal.SIGKILL)
        process.wait()

    def run(self, *words, **options):
        return subprocess.run(["wine", *map(str, words)], capture_output=True, encoding="utf-8", errors="replace", **options)

    def users_folder(self, *parts):
        return self.drive.joinpath("users", self.run("cmd", "/c", "echo %USERNAME%").stdout.strip(), *parts)

    def set(self, key, name, value):
        self.run("reg", "add", key, *(["/v", name] if name else ["/ve"]), "/d", value, "/f", check=True)

    def get(self, key):
        """The default value of a registry key, or None."""
        value = self.run("reg", "query", key, "/ve").stdout.partition("REG_SZ")[2].strip()
        return value if value and value != "(value not set)" else None

    def wait_until_idle(self):
        subprocess.run(["wineserver", "--wait"], check=True)

    def titled(self, pattern):
        found = output("xdotool", "search", "--onlyvisible", "--name", pattern).split()
        return found[-1] if found else None


@contextlib.contextmanager
def prefix():
    """Under Xvfb its display reports 0 Hz, as Windows may."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(WINEPREFIX=folder, WINEDEBUG="-all", LC_ALL="C.UTF-8")
        # No offer to download Mono or Gecko, and no entry in this machine's own menus.
        os.environ["WINEDLLOVERRIDES"] = "mscoree,mshtml,winemenubuilder.exe="
        wine = Wine(Path(folder))
        try:
            subprocess.run(["wine", "wineboot", "--init"], check=True, stderr=subprocess.DEVNULL)
            subprocess.run(["localedef", "-i", "zh_CN", "-f", "UTF-8", f"{folder}/zh_CN.UTF-8"], check=True)
            library = wine.drive / "windows/system32/bcryptprimitives.dll"
            if not library.exists():
                compiler = ["x86_64-w64-mingw32-gcc", "-shared", "-xc", "-", "-o", library, "-ladvapi32"]
                subprocess.run(compiler, input=RANDOM_BYTES, text=True, check=True)
            for wanted, installed in FONTS.items():
                wine.set(r"HKCU\Software\Wine\Fonts\Replacements", wanted, installed)
            wine.wait_until_idle()
            yield wine
        finally:
            # Ends the programs of this prefix alone.
            subprocess.run(["wineserver", "--kill"])
            wine.wait_until_idle()


if __name__ == "__main__":
    with prefix():
        os.environ["CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER"] = "wine"
        sys.exit(subprocess.run(sys.argv[1:]).returncode)
