#!/usr/bin/env bash
# Gets Rust's standard library for another system, from conda-forge if micromamba is installed and
# else from rustup. Prints what cargo then needs: eval "$(scripts/add-target.sh TARGET)"
set -euo pipefail
exec 3>&1 1>&2

target="$1"
if ! command -v micromamba >/dev/null; then
    exec rustup target add "$target"
fi
version="$(rustc --version | cut -d' ' -f2)"
sysroot="${XDG_CACHE_HOME:-$HOME/.cache}/minesweeper-ci/$target-$version"

fetch() { micromamba create -y -q -p "$PWD/$1" -c conda-forge --no-deps "$2=$version"; }

# conda-forge has the library for only some targets and versions, and its sources for all.
build_from_sources() {
    fetch rust rust-src
    local sources="$PWD/rust/lib/rustlib/src/rust/library" lib="sysroot/lib/rustlib/$target/lib"
    export RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT="$sources"
    cargo new -q --lib --vcs none empty
    # The Windows downloads are linked with LTO, which needs the library's bitcode.
    RUSTFLAGS=-Cembed-bitcode=yes cargo build --manifest-path empty/Cargo.toml --target-dir built --release --target "$target" \
        -Zbuild-std=std,test
    mkdir -p "$lib"
    rm -f "built/$target/release/deps"/lib{empty,panic_abort}-*
    cp "built/$target/release/deps"/*.rlib "$lib"
    # Releases abort on a panic, and that runtime alone must be compiled so.
    rustc --target "$target" --sysroot sysroot --edition 2024 --crate-type rlib --crate-name panic_abort \
        -O -Cpanic=abort -Cembed-bitcode=yes -Zforce-unstable-if-unmarked --out-dir "$lib" "$sources/panic_abort/src/lib.rs"
    if [[ $target == *-windows-gnu ]]; then
        for part in rsbegin rsend; do
            rustc --target "$target" --emit=obj -o "$lib/$part.o" "$sources/rtstartup/$part.rs"
        done
    fi
}

if [ ! -d "$sysroot/lib/rustlib/$target" ]; then
    work="$(mktemp -d)"
    trap 'rm -rf "$work"' EXIT
    cd "$work"
    fetch sysroot "rust-std-$target" 2>/dev/null || build_from_sources
    mkdir -p "$sysroot"
    mv sysroot/lib "$sysroot"
fi
for flags in RUSTFLAGS RUSTDOCFLAGS; do
    printf 'export CARGO_TARGET_%s_%s=%q\n' "$(tr 'a-z-' 'A-Z_' <<<"$target")" "$flags" "--sysroot $sysroot" >&3
done
