//! Why the game cannot start or go on. Linux is told on standard error. Windows and macOS start a
//! game without a terminal, so there it is a message box in the player's language.

use std::io::IsTerminal;
use std::path::PathBuf;

use super::language;
use crate::app::gui::Options;
use crate::app::store::{Access, Language, Store};

const ON_LINUX: bool = cfg!(not(any(windows, target_os = "macos")));
pub const NEEDS_A_DISPLAY: &str =
    "Start the game from a desktop session, or install xvfb and start it with xvfb-run.";

/// Each text is the English of whatever failed.
#[derive(Debug, PartialEq)]
pub enum FatalError {
    Missing(String),
    Arguments(String),
    NoWindow(String),
    NoFont,
    WindowLost(String),
    NoRefreshRate,
    Crash(String),
}

impl FatalError {
    pub fn in_english(&self) -> String {
        match self {
            Self::Missing(sentence) => sentence.clone(),
            Self::Arguments(cause) => format!("the command line is not understood.\n\n{cause}"),
            Self::NoWindow(_) if ON_LINUX => {
                format!("cannot open a window on the display. {NEEDS_A_DISPLAY}")
            }
            Self::NoWindow(cause) => format!("cannot open a window: {cause}"),
            Self::NoFont if ON_LINUX => "no font is installed. On Debian or Ubuntu: \
                sudo apt install fonts-dejavu-core fonts-noto-cjk"
                .into(),
            Self::NoFont => "the system's fonts are missing. Restore the default fonts in its \
                settings, then start the game again."
                .into(),
            Self::WindowLost(cause) => format!("the window was lost: {cause}"),
            Self::NoRefreshRate => "the display reports a refresh rate of 0 Hz, at which the game \
                cannot draw. Choose a rate in the display's settings, or update its driver."
                .into(),
            Self::Crash(cause) => {
                format!("a fault in the game has stopped it. Your saved games are kept.\n\n{cause}")
            }
        }
    }

    fn in_chinese(&self) -> String {
        match self {
            Self::Missing(cause) => format!("缺少运行所需的组件。\n\n{cause}"),
            Self::Arguments(cause) => format!("命令行参数有误。\n\n{cause}"),
            Self::NoWindow(cause) => format!("无法打开窗口。\n\n{cause}"),
            Self::NoFont => "找不到系统字体。请在系统设置中还原默认字体，再重新启动游戏。".into(),
            Self::WindowLost(cause) => format!("窗口意外关闭。\n\n{cause}"),
            Self::NoRefreshRate => {
                "显示器报告的刷新率为 0 Hz，游戏无法绘制画面。请在显示设置中选择刷新率，或更新显卡驱动。"
                    .into()
            }
            Self::Crash(cause) => format!("游戏出错，已停止运行。已保存的对局不受影响。\n\n{cause}"),
        }
    }

    /// What a panic at this source file means.
    pub fn of_panic(file: &str, report: String) -> Self {
        // Slint divides by the display's refresh rate there.
        if file.ends_with("frame_throttle.rs") { Self::NoRefreshRate } else { Self::Crash(report) }
    }
}

/// Knows where to find the player's language, which is read only if something fails.
#[derive(Clone, Default)]
pub struct Alert {
    language: Option<Language>,
    data_dir: Option<PathBuf>,
}

impl Alert {
    pub fn new(options: &Options) -> Self {
        Self { language: options.language, data_dir: options.data_dir.clone() }
    }

    /// Waits until the player has read it.
    pub fn show(&self, failure: &FatalError) {
        if cfg!(windows) || (cfg!(target_os = "macos") && !std::io::stderr().is_terminal()) {
            let (title, text) = self.words(failure);
            show_box(title, &text, rfd::MessageLevel::Error);
        }
    }

    /// On Windows a panic would make the window vanish without a word.
    pub fn explain_panics(&self) {
        let (alert, usual) = (self.clone(), std::panic::take_hook());
        std::panic::set_hook(Box::new(move |panic| {
            usual(panic);
            let file = panic.location().map_or("", |place| place.file());
            alert.show(&FatalError::of_panic(file, panic.to_string()));
        }));
    }

    pub fn words(&self, failure: &FatalError) -> (&'static str, String) {
        let stored =
            || Store::new(self.data_dir.clone(), Access::ReadOnly).load_settings().language;
        if language::means_chinese(self.language.unwrap_or_else(stored)) {
            return ("扫雷", failure.in_chinese());
        }
        let mut text = failure.in_english();
        text.get_mut(..1).map(str::make_ascii_uppercase);
        ("Minesweeper", text)
    }
}

pub fn show_box(title: &str, text: &str, level: rfd::MessageLevel) {
    let dialog = rfd::MessageDialog::new().set_title(title).set_description(text).set_level(level);
    if cfg!(windows) {
        // On this thread the box would pass messages on to a window that may be mid-panic.
        let _ = std::thread::spawn(|| dialog.show()).join();
    } else {
        dialog.show();
    }
}
