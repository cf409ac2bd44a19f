//! Settings, as people edit them.

use minesweeper::app::store::{Appearance, Settings, StoreError, SyntaxError, SyntaxErrorKind};
use minesweeper::board::Level;

use crate::folder::Folder;

fn read(file: impl AsRef<[u8]>) -> (Settings, Vec<StoreError>) {
    let folder = Folder::new();
    folder.write("settings.json", file);
    let mut store = folder.store();
    (store.load_settings(), store.take_errors())
}

#[test]
fn settings_edited_by_hand_are_read_as_meant() {
    let text = "\u{FEFF}{\r\n\t\"Theme\": \" Dark\",\r\n\"level\": \"Expert\", \"zoom\": \"40\",\r\n\
                \"animations\": \"FALSE\", \"name\": \"True 李\", \"music\": [1]}\r\n";
    let meant = Settings {
        theme: Appearance::Dark,
        level: Level::EXPERT,
        zoom: Some(40),
        animations: false,
        name: "True 李".to_owned(),
        ..Settings::default()
    };
    assert_eq!(read(text), (meant.clone(), vec![]));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(utf16), (meant, vec![]));
}

#[test]
fn comments_stray_commas_and_numbers_of_any_spelling_are_read_as_meant() {
    let text = r#"// mine
        {"zoom": 40.0, /* wide */ "window": ["640", 720.0,], "time_limit_s": " 9e1"
         theme: 'dark', "name": "A\u202Eda", "plain": true, "version": 1.0,
        }"#;
    let meant = Settings {
        zoom: Some(40),
        window: Some([640, 720]),
        time_limit_s: Some(90),
        theme: Appearance::Dark,
        name: "Ada".to_owned(),
        plain: true,
        ..Settings::default()
    };
    assert_eq!(read(text), (meant, vec![]));
}

#[test]
fn a_save_keeps_the_comments() {
    let folder = Folder::new();
    let text =
        "// mine\n{\"Zoom\": 40, /* for the night */ theme: 'dark' // see notes\n\"music\": 1}";
    folder.write("settings.json", text);
    let mut store = folder.store();
    let name = "\"李\\ // 雷".to_owned();
    let changed = Settings { zoom: Some(24), name, ..store.load_settings() };
    store.save_settings(&changed);
    let saved = folder.read("settings.json");
    for kept in ["// mine", "/* for the night */", "// see notes", "\"music\": 1"] {
        assert!(saved.contains(kept), "{saved}");
    }
    assert_eq!(read(saved), (changed, vec![]));
}

#[test]
fn a_syntax_error_is_told_with_its_line_and_cause() {
    let deep = format!("{{\n\"zoom\": {}", "[".repeat(100_000));
    let cases = [
        ("{\n\"zoom\": 40,\n\"theme\": dark\n}", 3, SyntaxErrorKind::Quotes),
        ("{\r\n\"name\": \"C:\\Ada\"\r\n}", 2, SyntaxErrorKind::Quotes),
        ("{\n\"zoom\" 40\n}", 2, SyntaxErrorKind::NoColon),
        ("{\n\n\"zoom\": ,\n}", 3, SyntaxErrorKind::NoValue),
        ("{\n/* note\n}", 2, SyntaxErrorKind::Unclosed),
        ("{\"zoom\": 40}\n{}", 2, SyntaxErrorKind::NoObject),
        ("{\n\"zoom\"：40\n}", 2, SyntaxErrorKind::Unexpected),
        ("{\0\n\0}\0", 1, SyntaxErrorKind::NotUtf8),
        ("\0{\0\n\0}", 1, SyntaxErrorKind::NotUtf8),
        (&deep, 2, SyntaxErrorKind::Unexpected),
    ];
    for (text, line, kind) in cases {
        let [StoreError::Damaged { syntax, .. }] = read(text).1[..] else { panic!("{text:.40}") };
        assert_eq!(syntax, Some(SyntaxError { line, kind }), "{text:.40}");
    }
}

#[test]
fn a_bad_value_is_named_and_falls_back_alone() {
    let bad = [
        ("level", r#""9x9/81""#),
        ("level", r#""1x9/2""#),
        ("level", r#""9x9/0""#),
        ("time_limit_s", "0"),
        ("time_limit_s", "10000"),
        ("zoom", "-1"),
        ("zoom", "500"),
        ("language", r#""tlh""#),
        ("animations", "null"),
        ("sound", r#""loud""#),
        ("name", r#""more than thirty-two letters are too many""#),
        ("window", "[1]"),
        ("zoom", "40.5"),
    ];
    for (key, value) in bad {
        let told = StoreError::BadSetting { key: key.to_owned(), value: value.to_owned() };
        let rest = Settings { theme: Appearance::Dark, ..Settings::default() };
        assert_eq!(read(format!(r#"{{"{key}": {value}, "theme": "dark"}}"#)), (rest, vec![told]));
    }
}

#[test]
fn a_newer_version_in_quotes_is_newer() {
    assert!(matches!(read(r#"{"version": "2"}"#).1[..], [StoreError::Newer { .. }]));
}

#[test]
fn saving_keeps_unknown_keys_and_another_windows_changes() {
    let folder = Folder::new();
    folder.write("settings.json", r#"{"music": "loud"}"#);
    let (mut first, mut second) = (folder.store(), folder.store());
    let (ours, theirs) = (first.load_settings(), second.load_settings());
    second.save_settings(&Settings { level: Level::EXPERT, ..theirs });
    first.save_settings(&Settings { theme: Appearance::Dark, ..ours });
    let merged = folder.store().load_settings();
    assert_eq!((merged.level, merged.theme), (Level::EXPERT, Appearance::Dark));
    assert!(folder.read("settings.json").contains(r#""music": "loud""#));
}

#[cfg(unix)]
#[test]
fn a_linked_settings_file_stays_a_link() {
    let folder = Folder::new();
    folder.write("dotfiles/mines.json", "{}");
    std::os::unix::fs::symlink("dotfiles/mines.json", folder.path("settings.json")).unwrap();
    folder.store().save_settings(&Settings { theme: Appearance::Dark, ..Settings::default() });
    assert!(folder.read("dotfiles/mines.json").contains("dark"));
}
