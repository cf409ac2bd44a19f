use minesweeper::app::gui::Options;
use minesweeper::app::gui::parts::{Alert, FatalError};
use minesweeper::app::store::Language;

#[test]
fn the_flag_outranks_the_stored_language() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("settings.json"), r#"{"language": "zh"}"#).unwrap();
    let words = |language| {
        Alert::new(&Options {
            language,
            data_dir: Some(folder.path().into()),
            ..Options::default()
        })
        .words(&FatalError::NoRefreshRate)
    };
    assert!(matches!(words(None), ("扫雷", text) if text.starts_with("显示器")));
    assert!(words(Some(Language::En)).1.starts_with("The display reports"));
}

#[test]
fn only_the_frame_throttle_blames_the_display() {
    let of = |file| FatalError::of_panic(file, "divide by zero".into());
    assert_eq!(of(r"i-slint-backend-winit-1.18.1\frame_throttle.rs"), FatalError::NoRefreshRate);
    assert_eq!(of("src/gui/frame.rs"), FatalError::Crash("divide by zero".into()));
}
