use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const CATALOGUE: &str = include_str!("../../ui/lang/zh_CN/LC_MESSAGES/minesweeper.po");

fn markup(folder: &Path) -> String {
    let read = |entry: std::io::Result<fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => markup(&path),
        path if path.extension().is_some_and(|it| it == "slint") => {
            fs::read_to_string(path).unwrap()
        }
        _ => String::new(),
    };
    fs::read_dir(folder).unwrap().map(read).collect()
}

fn all_markup() -> String {
    markup(&Path::new(env!("CARGO_MANIFEST_DIR")).join("ui"))
}

/// The string that follows each `opening`, which ends in a quote.
fn strings_after<'a>(text: &'a str, opening: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(opening).skip(1).map(|rest| rest.split('"').next().unwrap())
}

fn chinese() -> BTreeMap<&'static str, &'static str> {
    let entries = CATALOGUE.split("\n\n").skip(1).map(|entry| {
        let translated =
            strings_after(entry, "msgstr \"").chain(strings_after(entry, "msgstr[0] \""));
        (strings_after(entry, "msgid \"").next().unwrap(), translated.last().unwrap())
    });
    entries.collect()
}

#[test]
fn the_catalogue_has_exactly_the_strings_of_the_markup() {
    let markup = all_markup();
    let used: BTreeSet<_> = strings_after(&markup, "@tr(\"").collect();
    let translated: BTreeSet<_> = chinese().into_keys().collect();
    assert!(used.len() > 100);
    assert_eq!(used.symmetric_difference(&translated).collect::<Vec<_>>(), [] as [&&str; 0]);
}

#[test]
fn each_translation_is_chinese_and_keeps_its_values() {
    let values = |text: &str| {
        let names: Vec<_> =
            text.split('{').skip(1).map(|it| it.split('}').next().unwrap()).collect();
        let named: BTreeSet<_> = names.iter().filter(|name| !name.is_empty()).collect();
        named.len() + names.iter().filter(|name| name.is_empty()).count()
    };
    for (english, chinese) in chinese() {
        assert!(chinese.chars().any(|letter| letter >= '\u{3000}'), "{english}");
        assert_eq!(values(english), values(chinese), "{english}");
    }
}

#[test]
fn no_words_bypass_the_catalogue() {
    let markup = all_markup();
    let shown = [
        "text: \"",
        "title: \"",
        "caption: \"",
        "name: \"",
        "label: \"",
        "head: \"",
        "meaning: \"",
    ];
    for text in shown.into_iter().flat_map(|property| strings_after(&markup, property)) {
        let literal: String =
            text.split("\\{").map(|part| part.rsplit('}').next().unwrap()).collect();
        assert!(!literal.replace("3BV/s", "").contains(char::is_lowercase), "{text:?} needs @tr");
    }
}
