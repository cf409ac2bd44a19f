//! Players' names, and the one hero who has none.

use super::Summary;
pub use crate::record::MAX_NAME_CHARS;
use crate::record::clean_name;

/// Release 1 stored a game without a name under one of these, by the language on screen.
const ANONYMOUS: [&str; 2] = ["Anonymous", "无名侠"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NameTooLongError;

/// The name as it is stored. One that is too long is refused, so that the player can shorten it.
pub fn hero_name(typed: &str) -> Result<String, NameTooLongError> {
    let too_long = typed.trim().chars().count() > MAX_NAME_CHARS;
    if too_long { Err(NameTooLongError) } else { Ok(clean_name(typed)) }
}

impl Summary {
    pub fn name(&self) -> Option<String> {
        shown_name(&self.player)
    }
}

/// `None` for the anonymous hero.
pub fn shown_name(stored: &str) -> Option<String> {
    Some(clean_name(stored)).filter(|name| !name.is_empty() && !ANONYMOUS.contains(&&**name))
}
