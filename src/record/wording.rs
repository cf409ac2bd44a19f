//! Causes of errors in both languages. They go to the command line and to the window alike, so
//! they cannot live in the markup.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Locale {
    English,
    Chinese,
}

/// Formats one of two texts. It takes both, so that neither can be forgotten.
macro_rules! say {
    ($locale:expr, $english:literal, $chinese:literal) => {
        match $locale {
            $crate::record::wording::Locale::English => format!($english),
            $crate::record::wording::Locale::Chinese => format!($chinese),
        }
    };
}
pub(crate) use say;

/// As much of a file's text as a message may quote.
pub(crate) fn excerpt(text: &str, max_chars: usize) -> String {
    match text.char_indices().nth(max_chars) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
