//! What only Windows needs: the title bar's icon, the state of a touch, and somewhere
//! to answer the command line.

use std::os::windows::io::AsRawHandle;

use slint::winit_030::winit::dpi::LogicalSize;
use slint::winit_030::winit::platform::windows::{IconExtWindows, WindowExtWindows};
use slint::winit_030::winit::window::{Icon, Window};
use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
use windows_sys::Win32::UI::Input::Pointer::{
    GetPointerInfo, POINTER_FLAG_CANCELED, POINTER_FLAG_INCONTACT, POINTER_FLAG_SECONDBUTTON,
    POINTER_INFO,
};

use super::fatal_error::{self, Alert, FatalError};
use crate::app::gui::ContactState;

/// The resource that `build.rs` puts in the executable.
const ICON: u16 = 1;

/// The executable's icon has a picture for each size, so these are sharp at any scale.
pub(crate) fn set_icons(window: &Window) {
    let icon = |side: u32| {
        let size = LogicalSize::new(side, side).to_physical(window.scale_factor());
        Icon::from_resource(ICON, Some(size)).ok()
    };
    window.set_window_icon(icon(16));
    window.set_taskbar_icon(icon(32));
}

/// The id of winit's touch is that of Windows' pointer. One that Windows has forgotten is not down.
pub(crate) fn contact_state(id: u64) -> ContactState {
    let mut info = POINTER_INFO::default();
    // SAFETY: `info` is the struct that the call fills in.
    let is_known = unsafe { GetPointerInfo(id as u32, &mut info) } != 0;
    let has = |flag| is_known && info.pointerFlags & flag != 0;
    ContactState {
        is_down: has(POINTER_FLAG_INCONTACT),
        is_cancelled: has(POINTER_FLAG_CANCELED),
        is_secondary: has(POINTER_FLAG_SECONDBUTTON),
    }
}

/// Prints help or a usage error to the console that started the game, or else shows it in a box.
pub fn answer_command_line(answer: &clap::Error) {
    let is_redirected = if answer.use_stderr() {
        !std::io::stderr().as_raw_handle().is_null()
    } else {
        !std::io::stdout().as_raw_handle().is_null()
    };
    // SAFETY: it takes no pointer. A running game never attaches, or it would end with the console.
    if is_redirected || unsafe { AttachConsole(ATTACH_PARENT_PROCESS) } != 0 {
        let _ = answer.print();
    } else if answer.use_stderr() {
        Alert::default().show(&FatalError::Arguments(answer.to_string()));
    } else {
        fatal_error::show_box("Minesweeper", &answer.to_string(), rfd::MessageLevel::Info);
    }
}
