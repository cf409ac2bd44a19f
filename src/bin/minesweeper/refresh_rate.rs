//! Windows may give a display's refresh rate as 0 or 1, for "the hardware's default". Slint 1.18
//! divides by the first and draws one frame a second at the other, and has no setting for either.
//! So `build.rs` has the linker send the game's calls of `EnumDisplaySettingsExW` through here.

use windows_sys::Win32::Graphics::Gdi::DEVMODEW;

const USUAL_HERTZ: u32 = 60;

unsafe extern "system" {
    #[link_name = "__real_EnumDisplaySettingsExW"]
    fn ask_windows(device: *const u16, index: u32, mode: *mut DEVMODEW, flags: u32) -> i32;
}

#[unsafe(export_name = "__wrap_EnumDisplaySettingsExW")]
unsafe extern "system" fn with_a_rate(
    device: *const u16,
    index: u32,
    mode: *mut DEVMODEW,
    flags: u32,
) -> i32 {
    // SAFETY: the caller keeps the contract of the Windows function, which fills `mode` on success.
    unsafe {
        let found = ask_windows(device, index, mode, flags);
        if found != 0 && (*mode).dmDisplayFrequency <= 1 {
            (*mode).dmDisplayFrequency = USUAL_HERTZ;
        }
        found
    }
}
