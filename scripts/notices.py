"""The licence notices of all that is linked into the executables."""

import json
import re
import subprocess
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NOTICE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
# Of Slint's three licences, the game uses this one.
SLINT = "LicenseRef-Slint-Royalty-free-2.0"
# The Boost licence asks for no notice with a compiled program.
NEEDS_NO_TEXT = {"BSL-1.0"}
RULE = "=" * 78


def ask(*command):
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def rust_docs():
    return Path(ask("rustc", "--print", "sysroot").strip(), "share/doc/rust")


def linked_crates(targets):
    edges = ["--edges=normal,no-proc-macro", "--prefix=none"]
    tree = ask("cargo", "tree", "--locked", *edges, *(f"--target={it}" for it in targets))
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    platforms = [f"--filter-platform={it}" for it in targets]
    metadata = json.loads(ask("cargo", "metadata", "--locked", "--format-version=1", *platforms))
    return [it for it in metadata["packages"] if it["source"] and (it["name"], "v" + it["version"]) in linked]


def texts_of(crate):
    """The crate's own licence files, or else the standard texts of the licences that it names."""
    found = [it for it in Path(crate["manifest_path"]).parent.iterdir() if NOTICE.match(it.name)]
    files = [file for it in found for file in (it.iterdir() if it.is_dir() else [it])]
    licences = re.findall(r"[\w.-]+", crate["license"] or "")
    if SLINT in licences:
        files = [file for file in files if file.stem == SLINT]
    files = files or [file for name in licences if (file := rust_docs() / f"licenses/{name}.txt").exists()]
    if not files and crate["license"] not in NEEDS_NO_TEXT:
        raise SystemExit(f"{crate['name']} {crate['version']} comes with no text of its licence")
    return {file.read_text(encoding="utf-8", errors="replace").strip() for file in files}


def notices(targets, others=()):
    """`others` holds a name and a licence file for whatever is linked in besides the crates."""
    parts = [
        "Minesweeper contains the software below, unchanged. Each crate's source code is at\n"
        "https://crates.io/crates/NAME/VERSION. Rust's standard library has its notices in\n"
        "RUST-NOTICES.html. Slint is used under its royalty-free licence.\n"
    ]
    users = defaultdict(list)
    for crate in linked_crates(targets):
        name = f"{crate['name']} {crate['version']}"
        authors = ", ".join(crate["authors"])
        parts.append(f"{name}: {crate['license']}" + (f"; by {authors}" if authors else ""))
        for text in sorted(texts_of(crate)):
            users[text].append(name)
    for name, file in others:
        users[Path(file).read_text(encoding="utf-8").strip()].append(name)
    parts += [f"\n{RULE}\n{', '.join(names)}\n{RULE}\n\n{text}" for text, names in users.items()]
    return "\n".join(parts) + "\n"


def write_notices(folder, targets, others=()):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "LICENSE.txt").write_bytes((ROOT / "LICENSE").read_bytes())
    (folder / "THIRD-PARTY-NOTICES.txt").write_text(notices(targets, others), encoding="utf-8")
    (folder / "RUST-NOTICES.html").write_bytes((rust_docs() / "COPYRIGHT-library.html").read_bytes())
