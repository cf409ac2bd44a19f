//! Turns a notice into data for the markup's sentences.

use std::io::ErrorKind;

use slint::ComponentHandle;

use super::convert::file_name;
use crate::app::controller::{FileRequestError, Notice, Sentences};
use crate::app::gui::platform::fonts::Fonts;
use crate::app::gui::ui::{self, FileErrorKind, MainWindow, NoticeInfo, NoticeKind};
use crate::app::store::{Saved, StoreError, SyntaxError, SyntaxErrorKind};
use crate::formats::{FormatErrorKind, system_cause_in_chinese};

pub fn notice_info(notice: &Notice, window: &MainWindow, fonts: &Fonts) -> NoticeInfo {
    let info = |kind, subject: &str, cause, detail: &str| NoticeInfo {
        kind,
        subject: fonts.legible(subject),
        cause,
        detail: fonts.legible(detail),
        ..Default::default()
    };
    let refused = |kind, file: &std::path::Path, cause: ErrorKind| {
        let (cause, detail) = match cause {
            ErrorKind::NotFound => (FileErrorKind::NotFound, String::new()),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                (FileErrorKind::Denied, "".into())
            }
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
                (FileErrorKind::DiskFull, "".into())
            }
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
                (FileErrorKind::NotAFolder, "".into())
            }
            other if in_chinese(window) => {
                (FileErrorKind::Other, system_cause_in_chinese(other).into())
            }
            other => (FileErrorKind::Other, other.to_string()),
        };
        info(kind, &file.to_string_lossy(), cause, &detail)
    };
    let bare = |kind| info(kind, "", FileErrorKind::Other, "");
    let problem = match notice {
        Notice::ProgressNotSaved(cause) => {
            return refused(NoticeKind::ProgressNotSaved, "training.json".as_ref(), *cause);
        }
        Notice::Storage(problem) => problem,
        Notice::FileFailed(failure) => return failure_info(failure, window, fonts),
        Notice::FileSaved(path)
            if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("evf")) =>
        {
            return info(NoticeKind::EvfSaved, &file_name(path), FileErrorKind::Other, "");
        }
        Notice::FileSaved(path) => {
            return info(NoticeKind::FileSaved, &path.to_string_lossy(), FileErrorKind::Other, "");
        }
        Notice::NothingToSave => return bare(NoticeKind::NothingToSave),
        Notice::NoChineseFont => return bare(NoticeKind::NoChineseFont),
        Notice::Copied { is_position: true } => return bare(NoticeKind::PositionCopied),
        Notice::Copied { is_position: false } => return bare(NoticeKind::BoardCopied),
        Notice::NoClipboard => return bare(NoticeKind::NoClipboard),
        Notice::NothingToPaste => return bare(NoticeKind::NothingToPaste),
        Notice::PasteFailed(cause) => {
            let mut sentence = worded(cause, window).to_owned();
            if let Some(first) = sentence.get_mut(..1) {
                first.make_ascii_uppercase();
            }
            return info(NoticeKind::PasteFailed, "", FileErrorKind::Other, &sentence);
        }
        Notice::FirstOfSeveral(count) => {
            return info(NoticeKind::FirstOfSeveral, &count.to_string(), FileErrorKind::Other, "");
        }
        Notice::NoBestToRace => return bare(NoticeKind::NoBestToRace),
        Notice::NotRaceable => return bare(NoticeKind::NotRaceable),
        Notice::DailyNotYet => return bare(NoticeKind::DailyNotYet),
        Notice::NoDaily => return bare(NoticeKind::NoDaily),
    };
    match problem {
        StoreError::Damaged { file, moved_to: Some(aside), syntax, .. } => with_syntax(
            info(NoticeKind::Damaged, &file_name(file), FileErrorKind::Damaged, &file_name(aside)),
            *syntax,
        ),
        StoreError::Damaged { file, syntax, .. } => with_syntax(
            info(NoticeKind::DamagedAndKept, &file_name(file), FileErrorKind::Damaged, ""),
            *syntax,
        ),
        StoreError::Newer { file } => {
            info(NoticeKind::Newer, &file_name(file), FileErrorKind::Newer, "")
        }
        StoreError::Unreadable { file, cause } => refused(NoticeKind::Unreadable, file, *cause),
        StoreError::NotSaved { what, file, cause } => {
            let kind = match what {
                Saved::Settings => NoticeKind::SettingsNotSaved,
                Saved::GameInProgress => NoticeKind::GameNotSaved,
                Saved::FinishedGame => NoticeKind::ResultNotSaved,
                Saved::HeroList => NoticeKind::HeroesNotSaved,
            };
            refused(kind, file.parent().unwrap_or(file), *cause)
        }
        StoreError::BadSetting { key, value } => {
            info(NoticeKind::BadSetting, key, FileErrorKind::Other, value)
        }
    }
}

pub fn failure_info(failure: &FileRequestError, window: &MainWindow, fonts: &Fonts) -> NoticeInfo {
    let (cause, has_more_to_say) = match failure.kind {
        FormatErrorKind::NotFound => (FileErrorKind::NotFound, false),
        FormatErrorKind::Denied => (FileErrorKind::Denied, false),
        FormatErrorKind::Io => (FileErrorKind::Other, true),
        FormatErrorKind::TooLarge => (FileErrorKind::TooLarge, true),
        FormatErrorKind::Empty => (FileErrorKind::Empty, false),
        FormatErrorKind::Foreign => (FileErrorKind::Foreign, true),
        FormatErrorKind::Cut => (FileErrorKind::Cut, true),
        FormatErrorKind::Damaged => (FileErrorKind::Damaged, true),
        FormatErrorKind::Newer => (FileErrorKind::Newer, false),
        FormatErrorKind::UnknownExtension => (FileErrorKind::UnknownExtension, false),
        FormatErrorKind::Unwritable => (FileErrorKind::Unwritable, true),
    };
    let detail = worded(&failure.cause, window);
    NoticeInfo {
        kind: NoticeKind::FileFailed,
        subject: fonts.legible(&file_name(&failure.path)),
        cause,
        detail: fonts.legible(if has_more_to_say { detail } else { "" }),
        ..Default::default()
    }
}

fn worded<'a>(cause: &'a Sentences, window: &MainWindow) -> &'a str {
    if in_chinese(window) { &cause.chinese } else { &cause.english }
}

fn in_chinese(window: &MainWindow) -> bool {
    window.global::<ui::App>().get_in_chinese()
}

fn with_syntax(info: NoticeInfo, syntax: Option<SyntaxError>) -> NoticeInfo {
    let Some(SyntaxError { line, kind: mistake }) = syntax else { return info };
    let mistake = match mistake {
        SyntaxErrorKind::Unclosed => ui::SyntaxMistake::Unclosed,
        SyntaxErrorKind::Quotes => ui::SyntaxMistake::Quotes,
        SyntaxErrorKind::NoColon => ui::SyntaxMistake::NoColon,
        SyntaxErrorKind::NoValue => ui::SyntaxMistake::NoValue,
        SyntaxErrorKind::NoObject => ui::SyntaxMistake::NoObject,
        SyntaxErrorKind::NotUtf8 => ui::SyntaxMistake::NotUtf8,
        SyntaxErrorKind::Unexpected => ui::SyntaxMistake::Unexpected,
    };
    NoticeInfo { line: line as i32, mistake, ..info }
}
