#!/usr/bin/env python3
"""Builds the game and makes what a player downloads.

windows  an installer and a portable zip; on Debian or Ubuntu, after scripts/windows-setup.sh
macos    a zipped Minesweeper.app for both kinds of processor; on a Mac
linux    a .deb and a tarball; on Debian or Ubuntu
"""

import argparse
import functools
import json
import os
import platform
import plistlib
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections import namedtuple
from pathlib import Path
from xml.etree import ElementTree

from notices import ROOT, ask, write_notices

PACKAGING = ROOT / "packaging"
PROGRAMS = ("minesweeper", "minesweeper-cli")
APP_ID = "rs.minesweeper.minesweeper"
LARGEST_INSTALLER = 10_000_000
MACS = ("aarch64-apple-darwin", "x86_64-apple-darwin")
# Where each file of the repository goes under a Linux prefix.
LINUX_FILES = {
    "ui/art/icon.svg": "share/icons/hicolor/scalable/apps/minesweeper.svg",
    "packaging/minesweeper.desktop": "share/applications/",
    "packaging/minesweeper-mime.xml": "share/mime/packages/minesweeper.xml",
    "packaging/*.metainfo.xml": "share/metainfo/",
    "packaging/completions/*.bash": "share/bash-completion/completions/",
    "packaging/completions/*.fish": "share/fish/vendor_completions.d/",
    "packaging/completions/_*": "share/zsh/vendor-completions/",
    "README*.md": "share/doc/minesweeper/",
    "docs/manual/*.md": "share/doc/minesweeper/docs/manual/",
    "docs/reference/*.md": "share/doc/minesweeper/docs/reference/",
    "docs/internals/*.md": "share/doc/minesweeper/docs/internals/",
}

FileType = namedtuple("FileType", "kind mime english chinese extensions")


@functools.cache
def metadata():
    return json.loads(ask("cargo", "metadata", "--locked", "--no-deps", "--format-version=1"))


def version():
    return metadata()["packages"][0]["version"]


def run(*command, **options):
    subprocess.run([str(part) for part in command], check=True, **options)


def copy(source, destination, mode=0o644):
    destination.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, destination)
    destination.chmod(mode)


def build(target):
    """Returns the folder of the executables. The console program is built without the window's code."""
    cargo = ["cargo", "build", "--release", "--locked", "--target", target]
    if target.endswith("windows-gnu"):
        # Without LTO, MinGW's linker drops no unused code.
        cargo.append("--config=profile.release.lto=true")
    run(*cargo, "--bin", "minesweeper", cwd=ROOT)
    run(*cargo, "--bin", "minesweeper-cli", "--no-default-features", cwd=ROOT)
    return Path(metadata()["target_directory"], target, "release")


def file_types():
    """Every system claims the types that Linux's list has."""
    for entry in ElementTree.parse(PACKAGING / "minesweeper-mime.xml").getroot():
        mime, (english, chinese) = entry.get("type"), (it.text for it in entry.findall("{*}comment"))
        extensions = [it.get("pattern").removeprefix("*.") for it in entry.findall("{*}glob")]
        yield FileType(mime.rpartition("-")[2], mime, english, chinese, extensions)


def zipped(folder, archive):
    return Path(shutil.make_archive(str(archive), "zip", folder.parent, folder.name))


def windows(programs, stage, out):
    target, name = "x86_64-pc-windows-gnu", f"minesweeper-{version()}-windows-x86_64"
    programs, folder = programs or build(target), stage / "Minesweeper"
    for program in PROGRAMS:
        copy(programs / f"{program}.exe", folder / f"{program}.exe", 0o755)
    write_notices(folder, [target], [("The MinGW-w64 runtime", "/usr/share/doc/mingw-w64-common/copyright")])

    lines = ["!macro EachFile ACTION", *(f'!insertmacro ${{ACTION}} "{it.name}"' for it in sorted(folder.iterdir()))]
    lines += ["!macroend", "!macro EachKind ACTION"]
    lines += [f'!insertmacro ${{ACTION}} {it.kind} "{it.english}" "{it.chinese}"' for it in file_types()]
    lines += ["!macroend", "!macro EachExtension ACTION"]
    lines += [f"!insertmacro ${{ACTION}} {it.kind} {ending}" for it in file_types() for ending in it.extensions]
    (stage / "lists.nsh").write_text("\n".join([*lines, "!macroend\n"]), encoding="utf-8")
    installer = out / f"{name}-setup.exe"
    values = {"VERSION": version(), "NUMBER": version().partition("-")[0], "STAGE": stage, "INSTALLER": installer}
    defines = [f"-D{key}={value}" for key, value in values.items()]
    script = PACKAGING / "windows/installer.nsi"
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, script, env={**os.environ, "LC_ALL": "C.UTF-8"})
    if (size := installer.stat().st_size) >= LARGEST_INSTALLER:
        raise SystemExit(f"the installer has {size:,} bytes, and must stay under {LARGEST_INSTALLER:,}")
    return installer, zipped(folder, out / name)


def info_plist():
    def declaration(it):
        return {
            "UTTypeIdentifier": f"{APP_ID}.{it.kind}",
            "UTTypeDescription": it.english,
            "UTTypeConformsTo": ["public.data"],
            "UTTypeTagSpecification": {"public.filename-extension": it.extensions, "public.mime-type": it.mime},
        }

    def document(it):
        return {
            "CFBundleTypeName": it.english,
            "CFBundleTypeRole": "Viewer",
            "LSHandlerRank": "Default",
            "LSItemContentTypes": [f"{APP_ID}.{it.kind}"],
        }

    return {
        **plistlib.loads((PACKAGING / "macos/Info.plist").read_bytes()),
        "CFBundleIdentifier": APP_ID,
        "CFBundleShortVersionString": version(),
        "CFBundleVersion": version(),
        "CFBundleDocumentTypes": [document(it) for it in file_types()],
        "UTExportedTypeDeclarations": [declaration(it) for it in file_types()],
    }


def macos(programs, stage, out):
    if not programs:
        programs, built = stage, [build(target) for target in MACS]
        for program in PROGRAMS:
            run("lipo", "-create", "-output", stage / program, *(folder / program for folder in built))
    app = stage / "Minesweeper.app"
    resources = app / "Contents/Resources"
    for program in PROGRAMS:
        copy(programs / program, app / "Contents/MacOS" / program, 0o755)
    copy(PACKAGING / "macos/minesweeper.icns", resources / "minesweeper.icns")
    write_notices(resources, MACS)
    (app / "Contents/Info.plist").write_bytes(plistlib.dumps(info_plist()))
    chinese = {"CFBundleName": "扫雷", "CFBundleDisplayName": "扫雷", **{it.english: it.chinese for it in file_types()}}
    for language, words in {"en": {"CFBundleName": "Minesweeper"}, "zh-Hans": chinese}.items():
        strings = resources / f"{language}.lproj/InfoPlist.strings"
        strings.parent.mkdir()
        strings.write_text("".join(f'"{key}" = "{text}";\n' for key, text in words.items()), encoding="utf-16")
    if sys.platform == "darwin":
        links = ask("otool", "-L", str(app / "Contents/MacOS/minesweeper")).splitlines()
        if any("/CoreAudio.framework/" in line and "weak" not in line for line in links):
            raise SystemExit("CoreAudio is not linked weakly, so the game would not start before macOS 14.2")
        # Apple's processors run nothing unsigned. This signature names nobody.
        run("codesign", "--force", "--sign", "-", app / "Contents/MacOS/minesweeper-cli")
        run("codesign", "--force", "--sign", "-", app)
    return [zipped(app, out / f"minesweeper-{version()}-macos")]


def linux(programs, stage, out):
    target = f"{platform.machine()}-unknown-linux-gnu"
    programs, prefix = programs or build(target), stage / "debian/minesweeper/usr"
    for program in PROGRAMS:
        copy(programs / program, prefix / "bin" / program, 0o755)
    for pattern, place in LINUX_FILES.items():
        for file in sorted(ROOT.glob(pattern)) or sys.exit(f"nothing matches {pattern}"):
            copy(file, prefix / (place + file.name if place.endswith("/") else place))
    docs = prefix / "share/doc/minesweeper"
    write_notices(docs, [target])
    (docs / "LICENSE.txt").rename(docs / "copyright")

    def owned_by_root(member):
        member.uid, member.gid, member.uname, member.gname = 0, 0, "root", "root"
        return member

    name = f"minesweeper-{version()}-linux-{platform.machine()}"
    with tarfile.open(tarball := out / f"{name}.tar.gz", "w:gz") as archive:
        # Unpacking a folder's own entry would replace a link of that name, and reset a folder's mode.
        for file in sorted(it for it in prefix.rglob("*") if it.is_file()):
            archive.add(file, f"{name}/{file.relative_to(prefix)}", filter=owned_by_root)
    return debian_package(stage, prefix, out), tarball


def debian_package(stage, prefix, out):
    control = prefix.parent / "DEBIAN/control"
    control.parent.mkdir()
    # dpkg-shlibdeps runs only beside a debian/control.
    (stage / "debian/control").touch()
    command = ["dpkg-shlibdeps", "-O", *(prefix / "bin" / program for program in PROGRAMS)]
    linked = subprocess.run(command, cwd=stage, check=True, stdout=subprocess.PIPE, text=True).stdout
    fields = {
        "version": version().replace("-", "~"),
        "architecture": ask("dpkg", "--print-architecture").strip(),
        "kilobytes": sum(file.stat().st_size for file in prefix.rglob("*")) // 1024,
        "linked": linked.strip().removeprefix("shlibs:Depends="),
    }
    control.write_text((PACKAGING / "debian-control").read_text().format(**fields))
    package = out / "minesweeper_{version}_{architecture}.deb".format(**fields)
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", prefix.parent, package, stdout=subprocess.DEVNULL)
    return package


def main():
    systems = {system.__name__: system for system in (windows, macos, linux)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("system", choices=systems)
    parser.add_argument("--programs", type=Path, metavar="DIR", help="take the two executables from here, and build nothing")
    parser.add_argument("--out", type=Path, metavar="DIR", default=ROOT / "dist", help="default: dist")
    wishes = parser.parse_args()
    os.umask(0o022)
    wishes.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as stage:
        try:
            made = systems[wishes.system](wishes.programs, Path(stage), wishes.out.resolve())
        except (OSError, subprocess.CalledProcessError) as error:
            raise SystemExit(f"error: {error}") from None
    for file in made:
        print(f"{file.stat().st_size / 1e6:5.1f} MB  {file}")


if __name__ == "__main__":
    main()
