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
        link_for_linux();
    }
    println!("cargo:rerun-if-changed=build.rs");
}

/// Each flag saves about 1.5 MB of the game's memory. Packed relocations need glibc 2.36, and not
/// every linker takes the script, so a flag is used if a program that is linked with it runs here.
fn link_for_linux() {
    use std::process::Command;

    let var = |name| std::env::var(name).unwrap_or_default();
    let probe = std::path::Path::new(&var("OUT_DIR")).join("probe");
    let source = probe.with_extension("rs");
    if var("PROFILE") != "release" || std::fs::write(&source, "fn main() {}").is_err() {
        return;
    }
    println!("cargo:rerun-if-changed=packaging/code-order.ld");
    let order = format!("-T{}/packaging/code-order.ld", var("CARGO_MANIFEST_DIR"));
    for flag in ["-Wl,-z,pack-relative-relocs", &order] {
        let mut rustc = Command::new(var("RUSTC"));
        rustc.arg(&source).arg("-o").arg(&probe).args(["--target", &var("TARGET")]);
        rustc.args(var("CARGO_ENCODED_RUSTFLAGS").split('\x1f').filter(|it| !it.is_empty()));
        rustc.args(std::env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
        let succeeds = |command: &mut Command| command.output().is_ok_and(|it| it.status.success());
        if succeeds(rustc.arg(format!("-Clink-arg={flag}"))) && succeeds(&mut Command::new(&probe))
        {
            println!("cargo:rustc-link-arg-bin=minesweeper={flag}");
        }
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
    let out = std::path::PathBuf::from(std::env::var_os("OUT_DIR").unwrap_or_default());
    let config = CompilerConfiguration::new()
        .with_style("fluent".to_owned())
        .with_bundled_translations(join_catalogues(&out).expect("the catalogues can be joined"))
        .with_default_translation_context(DefaultTranslationContext::None)
        .with_debug_info(for_tests);
    let markup = std::path::absolute("ui/main-window.slint").expect("the folder has a path");
    let rust = out.join("main-window.rs");
    // Slint's usual entry has cargo watch the joined catalogue, which would make the next build stale.
    slint_build::compile_with_output_path(markup, &rust, config).expect("the markup compiles");
    println!("cargo:rerun-if-changed=ui");
    println!("cargo:rustc-env=SLINT_INCLUDE_GENERATED={}", rust.display());
}

/// Slint reads one catalogue for a language, and ours is kept as a file for each part of the window.
#[cfg(feature = "gui")]
fn join_catalogues(out: &std::path::Path) -> std::io::Result<std::path::PathBuf> {
    use std::fs;

    let mut parts: Vec<_> = fs::read_dir("ui/lang/zh_CN")?.flatten().map(|it| it.path()).collect();
    parts.sort();
    let mut joined =
        String::from("msgid \"\"\nmsgstr \"Plural-Forms: nplurals=1; plural=0;\\n\"\n");
    for part in parts {
        joined += &format!("\n{}", fs::read_to_string(part)?);
    }
    let languages = out.join("lang");
    fs::create_dir_all(languages.join("zh_CN/LC_MESSAGES"))?;
    fs::write(languages.join("zh_CN/LC_MESSAGES/minesweeper.po"), joined)?;
    Ok(languages)
}
