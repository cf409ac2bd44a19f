//! The stored settings, and the command line's flags over them.

use crate::app::store::{Language, Settings};
use crate::generate::graded::Grade;
use crate::record::Rules;

/// Each holds for this run, or until the player changes that very setting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flags {
    pub no_guess: bool,
    pub grade: Option<Grade>,
    pub rules: Option<Rules>,
    pub plain: bool,
    pub language: Option<Language>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Preferences {
    stored: Settings,
    flags: Flags,
    in_force: Settings,
}

impl Preferences {
    pub(crate) fn new(stored: Settings, flags: Flags) -> Self {
        let in_force = Settings {
            no_guess: stored.no_guess || flags.no_guess,
            grade: flags.grade.unwrap_or(stored.grade),
            rules: flags.rules.unwrap_or(stored.rules),
            plain: stored.plain || flags.plain,
            language: flags.language.unwrap_or(stored.language),
            ..stored.clone()
        };
        Self { stored, flags, in_force }
    }

    pub(crate) fn in_force(&self) -> &Settings {
        &self.in_force
    }

    pub(crate) fn stored(&self) -> &Settings {
        &self.stored
    }

    pub(crate) fn changed(&self, change: impl FnOnce(&mut Settings)) -> Self {
        let mut wanted = self.in_force.clone();
        change(&mut wanted);
        let flags = Flags {
            no_guess: self.flags.no_guess && wanted.no_guess,
            grade: self.flags.grade.filter(|&flagged| flagged == wanted.grade),
            rules: self.flags.rules.filter(|&flagged| flagged == wanted.rules),
            plain: self.flags.plain && wanted.plain,
            language: self.flags.language.filter(|&flagged| flagged == wanted.language),
        };
        let stored = Settings {
            no_guess: if flags.no_guess { self.stored.no_guess } else { wanted.no_guess },
            grade: flags.grade.map_or(wanted.grade, |_| self.stored.grade),
            rules: flags.rules.map_or(wanted.rules, |_| self.stored.rules),
            plain: if flags.plain { self.stored.plain } else { wanted.plain },
            language: flags.language.map_or(wanted.language, |_| self.stored.language),
            ..wanted
        };
        Self::new(stored, flags)
    }

    pub(crate) fn with_language(&self, language: Language) -> Self {
        let flags = Flags { language: None, ..self.flags };
        Self::new(Settings { language, ..self.stored.clone() }, flags)
    }
}
