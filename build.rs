fn main() {
    #[cfg(feature = "gui")]
    compile_markup();
    // Slint's generated code needs more stack than MSVC gives the main thread of a debug build.
    if std::env::var("CARGO_CFG_TARGET_ENV").as_deref() == Ok("msvc") {
        println!("cargo:rustc-link-arg-bins=/STACK:8000000");
    }
    println!("cargo:rerun-if-changed=build.rs");
}

#[cfg(feature = "gui")]
fn compile_markup() {
    use slint_build::{CompilerConfiguration, DefaultTranslationContext};

    // Tests find elements through debug info, which a release build has no use for.
    let for_tests = std::env::var("PROFILE").as_deref() == Ok("debug");
    let config = CompilerConfiguration::new()
        .with_style("fluent".to_owned())
        .with_bundled_translations("ui/lang")
        .with_default_translation_context(DefaultTranslationContext::None)
        .with_debug_info(for_tests);
    println!("cargo:rerun-if-changed=ui/lang");
    slint_build::compile_with_config("ui/main-window.slint", config).expect("the markup compiles");
}
