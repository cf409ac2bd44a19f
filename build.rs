fn main() {
    #[cfg(feature = "gui")]
    compile_markup();
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        link_for_windows();
    }
    if std::env::var("CARGO_CFG_TARGET_OS").as_deref() == Ok("macos") {
        // cpal names functions of macOS 14.2, for recording, which we never call.
        println!("cargo:rustc-link-arg-bin=minesweeper=-Wl,-weak_framework,CoreAudio");
    }
    if std::env::var("CARGO_CFG_TARGET_OS").as_deref() == Ok("linux") {
        pack_relocations();
    }
    println!("cargo:rerun-if-changed=build.rs");
}

/// Unpacked, they take 1.5 MB of the game's memory. Only glibc 2.36 and later can read packed ones,
/// so they are used if a program that has them runs here.
fn pack_relocations() {
    use std::process::Command;

    const FLAG: &str = "-Wl,-z,pack-relative-relocs";
    let var = |name| std::env::var(name).unwrap_or_default();
    if var("PROFILE") != "release" || var("HOST") != var("TARGET") {
        return;
    }
    let probe = std::path::Path::new(&var("OUT_DIR")).join("probe");
    let source = probe.with_extension("rs");
    let mut rustc = Command::new(var("RUSTC"));
    rustc.arg(&source).arg("-o").arg(&probe).arg(format!("-Clink-arg={FLAG}"));
    rustc.args(var("CARGO_ENCODED_RUSTFLAGS").split('\x1f').filter(|flag| !flag.is_empty()));
    rustc.args(std::env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    let succeeds = |command: &mut Command| command.output().is_ok_and(|it| it.status.success());
    if std::fs::write(&source, "fn main() {}").is_ok()
        && succeeds(&mut rustc)
        && succeeds(&mut Command::new(&probe))
    {
        println!("cargo:rustc-link-arg-bin=minesweeper={FLAG}");
    }
}

fn link_for_windows() {
    // Slint's generated code needs more stack than Windows gives the main thread of a debug build.
    if std::env::var("CARGO_CFG_TARGET_ENV").as_deref() == Ok("msvc") {
        println!("cargo:rustc-link-arg-bins=/STACK:8000000");
    } else {
        println!("cargo:rustc-link-arg-bins=-Wl,--stack,8000000");
        // See src/bin/minesweeper/refresh_rate.rs.
        println!("cargo:rustc-link-arg-bin=minesweeper=-Wl,--wrap=EnumDisplaySettingsExW");
    }
    let (icon, manifest) =
        ("packaging/windows/minesweeper.ico", "packaging/windows/minesweeper.manifest");
    println!("cargo:rerun-if-changed={icon}\ncargo:rerun-if-changed={manifest}");
    let mut resources = winresource::WindowsResource::new();
    resources.set_icon(icon).set_manifest_file(manifest).set("ProductName", "Minesweeper");
    resources.set("LegalCopyright", "The Minesweeper maintainers, under the MIT licence");
    for (program, name) in [("minesweeper", "Minesweeper"), ("minesweeper-cli", "Minesweeper CLI")]
    {
        resources.set("FileDescription", name).set("OriginalFilename", &format!("{program}.exe"));
        // The game works without them, and a type check has no resource compiler.
        if let Err(error) = resources.compile_for(program) {
            println!("cargo:warning={program}.exe gets no icon or manifest: {error}");
        }
    }
}

#[cfg(feature = "gui")]
fn compile_markup() {
    use slint_build::{CompilerConfiguration, DefaultTranslationContext};

    // Tests find elements through debug info, which a release build has no use for.
    let for_tests = std::env::var("PROFILE").as_deref() == Ok("debug");
    let config = CompilerConfiguration::new()
        .with_style("fluent".to_owned())
        .with_bundled_translations(join_catalogues().expect("the catalogues can be joined"))
        .with_default_translation_context(DefaultTranslationContext::None)
        .with_debug_info(for_tests);
    println!("cargo:rerun-if-changed=ui/lang");
    slint_build::compile_with_config("ui/main-window.slint", config).expect("the markup compiles");
}

/// Slint reads one catalogue for a language, and ours is kept as a file for each part of the window.
#[cfg(feature = "gui")]
fn join_catalogues() -> std::io::Result<std::path::PathBuf> {
    use std::fs;

    let mut parts: Vec<_> = fs::read_dir("ui/lang/zh_CN")?.flatten().map(|it| it.path()).collect();
    parts.sort();
    let mut joined =
        String::from("msgid \"\"\nmsgstr \"Plural-Forms: nplurals=1; plural=0;\\n\"\n");
    for part in parts {
        joined += &format!("\n{}", fs::read_to_string(part)?);
    }
    let languages =
        std::path::Path::new(&std::env::var_os("OUT_DIR").unwrap_or_default()).join("lang");
    let catalogue = languages.join("zh_CN/LC_MESSAGES/minesweeper.po");
    fs::create_dir_all(languages.join("zh_CN/LC_MESSAGES"))?;
    fs::write(&catalogue, joined)?;
    // Slint has cargo watch this file, and a fresh date would make every build stale.
    fs::File::options().write(true).open(&catalogue)?.set_modified(std::time::UNIX_EPOCH)?;
    Ok(languages)
}
