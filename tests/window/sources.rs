//! The files that the window is built from.

use std::fs;
use std::path::Path;

/// Every file with this extension under a folder of the project, joined.
pub fn text_of(folder: impl AsRef<Path>, extension: &str) -> String {
    let read = |entry: std::io::Result<fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => text_of(path, extension),
        path if path.extension().is_some_and(|it| it == extension) => {
            fs::read_to_string(path).unwrap() + "\n"
        }
        _ => String::new(),
    };
    fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap().map(read).collect()
}

#[test]
fn the_adapter_has_no_unit_tests_since_they_would_never_run() {
    assert!(!text_of("src/app/gui", "rs").contains("#[test]"));
}

/// Most of a build's time goes into this file. docs/internals/architecture.md says how to keep it small.
#[test]
fn the_markup_becomes_at_most_7_mb_of_rust() {
    let bytes = fs::metadata(env!("SLINT_INCLUDE_GENERATED")).unwrap().len();
    assert!(bytes <= 7_000_000, "{bytes} bytes");
}
