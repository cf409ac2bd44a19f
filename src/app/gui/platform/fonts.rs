//! Finds out which fonts there are. Slint draws nothing for a character that no font has.

use slint::fontique_011::fontique::{
    Collection, GenericFamily, QueryFamily, QueryStatus, SourceCache,
};

const CHINESE: [&str; 9] = [
    "Microsoft YaHei UI",
    "PingFang SC",
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "Source Han Sans CN",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
    "SimSun",
];
/// What fontconfig falls back on where no desktop has chosen a font. It is very wide.
const LAST_RESORT: &str = "DejaVu Sans";
const NARROWER: [&str; 5] = ["Inter", "Noto Sans", "Cantarell", "Ubuntu", "Liberation Sans"];
/// What Windows writes its own windows in. The font library would take Arial.
const OF_WINDOWS: [&str; 2] = ["Segoe UI", "Tahoma"];

#[derive(Clone, Debug, Default)]
pub struct Fonts {
    /// `None` keeps the system's choice.
    pub latin: Option<String>,
    pub chinese: Option<String>,
}

impl Fonts {
    /// `None` if the system has no font at all. Slint's platform must be set up first.
    pub fn find() -> Option<Self> {
        let mut fonts = slint::fontique_011::shared_collection();
        if cfg!(windows)
            && let Some(own) = OF_WINDOWS.iter().find_map(|name| fonts.family_id(name))
        {
            fonts.set_generic_families(GenericFamily::SansSerif, std::iter::once(own));
        }
        let first = fonts.generic_families(GenericFamily::SansSerif).next()?;
        let is_last_resort = fonts.family_name(first) == Some(LAST_RESORT);
        let mut installed = |names: &[&str]| {
            names.iter().find(|name| fonts.family_id(name).is_some()).map(|&name| name.to_owned())
        };
        Some(Self {
            latin: is_last_resort.then(|| installed(&NARROWER)).flatten(),
            chinese: installed(&CHINESE).or_else(|| any_chinese(&mut fonts)),
        })
    }

    /// `text` with a stand-in for each character that would be left blank.
    pub fn legible(&self, text: &str) -> slint::SharedString {
        let is_blank = |c: char| c.is_control() || (self.chinese.is_none() && is_chinese(c));
        text.replace(is_blank, "?").into()
    }
}

pub fn is_chinese(c: char) -> bool {
    matches!(c, '\u{2E80}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{FF00}'..='\u{FFEF}')
}

/// A family outside the usual ones that has simplified characters.
fn any_chinese(fonts: &mut Collection) -> Option<String> {
    let mut cache = SourceCache::default();
    let mut found = None;
    let mut query = fonts.query(&mut cache);
    query.set_families(std::iter::empty::<QueryFamily>());
    query.set_fallbacks((slint::fontique_011::fontique::Script::from_bytes(*b"Hani"), "zh-CN"));
    query.matches_with(|font| {
        let has_all =
            font.charmap().is_some_and(|map| "扫级侠".chars().all(|c| map.map(c).is_some()));
        found = has_all.then_some(font.family.0);
        if has_all { QueryStatus::Stop } else { QueryStatus::Continue }
    });
    drop(query);
    fonts.family_name(found?).map(str::to_owned)
}
