use std::collections::{BTreeMap, BTreeSet};

use crate::sources::text_of;

fn all(extension: &str) -> String {
    text_of("ui", extension)
}

/// The string that follows each `opening`, which ends in a quote.
fn strings_after<'a>(text: &'a str, opening: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(opening).skip(1).map(|rest| rest.split('"').next().unwrap())
}

fn chinese(catalogue: &str) -> BTreeMap<&str, &str> {
    let mut entries = BTreeMap::new();
    for entry in catalogue.split("\n\n").filter(|entry| !entry.trim().is_empty()) {
        let english = strings_after(entry, "msgid \"").next().unwrap();
        let translated =
            strings_after(entry, "msgstr \"").chain(strings_after(entry, "msgstr[0] \""));
        assert_eq!(entries.insert(english, translated.last().unwrap()), None, "twice: {english}");
    }
    entries
}

#[test]
fn the_catalogue_has_exactly_the_strings_of_the_markup() {
    let (markup, catalogue) = (all("slint"), all("po"));
    let used: BTreeSet<_> = strings_after(&markup, "@tr(\"").collect();
    let translated: BTreeSet<_> = chinese(&catalogue).into_keys().collect();
    assert!(used.len() > 100);
    assert_eq!(used.symmetric_difference(&translated).collect::<Vec<_>>(), [] as [&&str; 0]);
}

#[test]
fn each_translation_is_chinese_and_keeps_its_values() {
    let values = |text: &str| {
        let names: Vec<_> =
            text.split('{').skip(1).map(|it| it.split('}').next().unwrap()).collect();
        let named: BTreeSet<_> = names.iter().filter(|name| !name.is_empty()).collect();
        // English may leave out the count of a singular, and Chinese has no singular.
        named.iter().filter(|name| ***name != "n").count()
            + names.iter().filter(|name| name.is_empty()).count()
    };
    for (english, chinese) in chinese(&all("po")) {
        assert!(chinese.chars().any(|letter| letter >= '\u{3000}'), "{english}");
        assert_eq!(values(english), values(chinese), "{english}");
    }
}

#[test]
fn no_words_bypass_the_catalogue() {
    let markup = all("slint");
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
        assert!(
            !literal.replace("3BV/s", "").replace("ZiNi", "").contains(char::is_lowercase),
            "{text:?} needs @tr"
        );
    }
}
