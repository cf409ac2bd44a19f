//! Finding a PulseAudio or PipeWire server.

use std::path::{Path, PathBuf};

/// Where `pactl` would look. The pulseaudio crate's search misreads `PULSE_RUNTIME_PATH`.
pub fn pulse_sockets(variable: impl Fn(&str) -> Option<String>) -> Vec<PathBuf> {
    let variable = |name| variable(name).filter(|value| !value.is_empty());
    if let Some(servers) = variable("PULSE_SERVER") {
        let local = servers.split_whitespace().filter_map(|server| {
            // A machine's id may lead, in braces.
            let address = server.rsplit('}').next()?;
            address.strip_prefix("unix:").or(address.starts_with('/').then_some(address))
        });
        return local.map(PathBuf::from).collect();
    }
    let user = (variable("PULSE_RUNTIME_PATH").map(PathBuf::from))
        .or_else(|| Some(Path::new(&variable("XDG_RUNTIME_DIR")?).join("pulse")));
    user.into_iter().chain(["/run/pulse".into()]).map(|folder| folder.join("native")).collect()
}
