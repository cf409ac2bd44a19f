//! Turns a notice into data for the markup's sentences.

use std::io::ErrorKind;

use slint::SharedString;

use super::convert::file_name;
use super::fonts::Fonts;
use super::ui::{Cause, NoticeInfo, NoticeKind};
use crate::controller::{FileFailure, Notice};
use crate::formats::FormatErrorKind;
use crate::store::{Problem, Saved};

pub fn notice_info(notice: &Notice, fonts: &Fonts) -> NoticeInfo {
    let info = |kind, subject: &str, cause, detail: &str| NoticeInfo {
        kind,
        subject: fonts.legible(subject),
        cause,
        detail: fonts.legible(detail),
    };
    let problem = match notice {
        Notice::Storage(problem) => problem,
        Notice::FileFailed(failure) => return failure_info(failure, fonts),
        Notice::FileSaved(path)
            if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("evf")) =>
        {
            return info(NoticeKind::EvfSaved, &file_name(path), Cause::Other, "");
        }
        Notice::FileSaved(path) => {
            return info(NoticeKind::FileSaved, &path.to_string_lossy(), Cause::Other, "");
        }
        Notice::NothingToSave => return info(NoticeKind::NothingToSave, "", Cause::Other, ""),
        Notice::NoChineseFont => return info(NoticeKind::NoChineseFont, "", Cause::Other, ""),
    };
    let refused = |kind, file: &std::path::Path, cause: ErrorKind| {
        let (cause, detail) = match cause {
            ErrorKind::NotFound => (Cause::NotFound, SharedString::new()),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                (Cause::Denied, "".into())
            }
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => (Cause::DiskFull, "".into()),
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => (Cause::NotAFolder, "".into()),
            other => (Cause::Other, slint::format!("{other}")),
        };
        info(kind, &file.to_string_lossy(), cause, &detail)
    };
    match problem {
        Problem::Damaged { file, moved_to: Some(aside), .. } => {
            info(NoticeKind::Damaged, &file_name(file), Cause::Damaged, &file_name(aside))
        }
        Problem::Damaged { file, .. } => {
            info(NoticeKind::DamagedAndKept, &file_name(file), Cause::Damaged, "")
        }
        Problem::Newer { file } => info(NoticeKind::Newer, &file_name(file), Cause::Newer, ""),
        Problem::Unreadable { file, cause } => refused(NoticeKind::Unreadable, file, *cause),
        Problem::NotSaved { what, file, cause } => {
            let kind = match what {
                Saved::Settings => NoticeKind::SettingsNotSaved,
                Saved::GameInProgress => NoticeKind::GameNotSaved,
                Saved::FinishedGame => NoticeKind::ResultNotSaved,
                Saved::HeroList => NoticeKind::HeroesNotSaved,
            };
            refused(kind, file.parent().unwrap_or(file), *cause)
        }
        Problem::BadSetting { key, value } => {
            info(NoticeKind::BadSetting, key, Cause::Other, value)
        }
    }
}

pub fn failure_info(failure: &FileFailure, fonts: &Fonts) -> NoticeInfo {
    let (cause, has_more_to_say) = match failure.kind {
        FormatErrorKind::NotFound => (Cause::NotFound, false),
        FormatErrorKind::Denied => (Cause::Denied, false),
        FormatErrorKind::Io => (Cause::Other, true),
        FormatErrorKind::TooLarge => (Cause::TooLarge, true),
        FormatErrorKind::Empty => (Cause::Empty, false),
        FormatErrorKind::Foreign => (Cause::Foreign, false),
        FormatErrorKind::Cut => (Cause::Cut, true),
        FormatErrorKind::Damaged => (Cause::Damaged, true),
        FormatErrorKind::Newer => (Cause::Newer, false),
        FormatErrorKind::UnknownExtension => (Cause::UnknownExtension, false),
        FormatErrorKind::Unwritable => (Cause::Unwritable, true),
    };
    NoticeInfo {
        kind: NoticeKind::FileFailed,
        subject: fonts.legible(&file_name(&failure.path)),
        cause,
        detail: fonts.legible(if has_more_to_say { &failure.detail } else { "" }),
    }
}
