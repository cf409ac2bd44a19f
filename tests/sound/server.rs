//! Finding the sound server.

use std::path::Path;

use minesweeper::app::runtime::sound::pulse_sockets;

#[test]
fn the_server_is_sought_where_pactl_seeks_it() {
    let first = |set: &[(&str, &str)]| {
        let variable = |name: &str| Some(set.iter().find(|it| it.0 == name)?.1.to_owned());
        pulse_sockets(variable).remove(0)
    };
    let (session, own) = (("XDG_RUNTIME_DIR", "/run/user/1"), ("PULSE_RUNTIME_PATH", "/own"));
    assert_eq!(first(&[session]), Path::new("/run/user/1/pulse/native"));
    assert_eq!(first(&[session, own]), Path::new("/own/native"));
    for server in ["/socket", "unix:/socket", "tcp:host {id}unix:/socket"] {
        assert_eq!(first(&[session, own, ("PULSE_SERVER", server)]), Path::new("/socket"));
    }
}
