//! The system's file picker, and paths as people type them.

use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

use slint::ComponentHandle;
use slint::winit_030::WinitWindowAccessor;

use crate::app::controller::{Command, FilePurpose, Reply, Ticket};
use crate::app::gui::App;
use crate::app::gui::ui;
use crate::board::Level;
use crate::formats;
use crate::record::stored;

/// A picker that closes sooner than this never opened; rfd reports that like a cancel.
const QUICKER_THAN_A_PERSON: Duration = Duration::from_millis(400);
const CSV: &str = "csv";

fn home() -> Option<PathBuf> {
    directories::BaseDirs::new().map(|dirs| dirs.home_dir().to_owned())
}

pub fn suggested_path(purpose: FilePurpose, level: Level) -> PathBuf {
    let (subject, extension) = match purpose {
        FilePurpose::Open | FilePurpose::Import => return PathBuf::new(),
        FilePurpose::Save => (level.to_string().replace('/', "-"), stored::EXTENSION),
        FilePurpose::Export => ("minesweeper".to_owned(), CSV),
    };
    let time =
        jiff::tz::TimeZone::system().to_datetime(jiff::Timestamp::now()).strftime("%Y%m%d-%H%M%S");
    home().unwrap_or_default().join(format!("{subject}-{time}.{extension}"))
}

/// Reads a typed or pasted path: quotes around it go, and `~` is the home folder.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    match (text.strip_prefix("~/"), home()) {
        (Some(rest), Some(home)) => home.join(rest),
        // A bare dash would be read as standard input.
        _ if text == "-" => PathBuf::from("./-"),
        _ => PathBuf::from(text),
    }
}

/// Opens the system's picker over the path dialog, which remains where there is none.
pub fn offer(app: &Rc<App>, ticket: Ticket, purpose: FilePurpose) {
    let give_up = {
        let (app, ticket) = (app.clone(), ticket.clone());
        move || app.send(Command::Reply(ticket, Reply::NoPicker))
    };
    if !is_available(app) {
        return give_up();
    }
    let (window, app) = (app.window.clone_strong(), app.clone());
    let files = window.global::<ui::Files>();
    let modal = window.window().with_winit_window(|it| rfd::AsyncFileDialog::new().set_parent(it));
    let picker = modal.unwrap_or_default().set_title(files.get_title());
    let path = typed_path(&files.get_path());
    let picker = match purpose {
        // macOS merges the filters and takes `*` for an extension, so only none lets any file be chosen.
        FilePurpose::Open if cfg!(target_os = "macos") => picker,
        FilePurpose::Open => picker
            .add_filter(
                files.get_all_kinds(),
                &[formats::EXTENSIONS, crate::picture::EXTENSIONS].concat(),
            )
            .add_filter(files.get_any_file(), &["*"]),
        FilePurpose::Import => picker,
        // One filter only: macOS merges several, and Linux does not tell which was chosen.
        FilePurpose::Save | FilePurpose::Export => {
            let ending = path.extension().unwrap_or(stored::EXTENSION.as_ref()).to_string_lossy();
            let picker = picker.add_filter(ending.to_uppercase(), &[&ending]);
            let folder = path.parent().unwrap_or(&path);
            picker
                .set_directory(folder)
                .set_file_name(crate::app::gui::present::convert::file_name(&path))
        }
    };
    let picking = slint::spawn_local(async move {
        let opened = Instant::now();
        let picked = match purpose {
            FilePurpose::Open => picker.pick_file().await,
            FilePurpose::Import => picker.pick_folder().await,
            FilePurpose::Save | FilePurpose::Export => picker.save_file().await,
        };
        let reply = match picked {
            Some(file) => Reply::Picked(file.path().to_owned()),
            None if opened.elapsed() > QUICKER_THAN_A_PERSON => Reply::PickCancelled,
            None => Reply::NoPicker,
        };
        if let (Reply::Picked(path), false) = (&reply, ticket.is_cancelled()) {
            app.window.global::<ui::Files>().set_path(path.to_string_lossy().as_ref().into());
        }
        app.send(Command::Reply(ticket, reply));
    });
    if let Err(error) = picking {
        log::warn!("cannot open the file picker: {error}");
        give_up();
    }
}

pub fn is_available(app: &App) -> bool {
    app.uses_system_picker.get() && may_have_picker()
}

/// On Linux the picker is a desktop portal on the session bus, or else zenity.
fn may_have_picker() -> bool {
    let is_under = |variable: &str, default: &str, file: &str| {
        let folders = std::env::var_os(variable).unwrap_or(default.into());
        std::env::split_paths(&folders).any(|folder| folder.join(file).exists())
    };
    let portal = "dbus-1/services/org.freedesktop.portal.Desktop.service";
    cfg!(any(windows, target_os = "macos"))
        || is_under("PATH", "", "zenity")
        || (std::env::var_os("DBUS_SESSION_BUS_ADDRESS").is_some()
            && is_under("XDG_DATA_DIRS", "/usr/local/share:/usr/share", portal))
}
