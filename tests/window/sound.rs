//! From the menu and the board to the speaker.

use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use minesweeper::app::runtime::sound::{Feed, Outlet, OutletError};

use crate::rig::Rig;

/// Tells for how many hundredths of a second each sound lasted.
struct Ear(Feed, Sender<usize>);

impl Outlet for Ear {
    fn play(&mut self) -> Result<(), OutletError> {
        let (mut block, mut hundredths) = ([0.0; 80], 0);
        while self.0.fill(&mut block, 8000) {
            hundredths += usize::from(block != [0.0; 80]);
        }
        Ok(self.1.send(hundredths)?)
    }
}

#[test]
fn settings_turn_sound_on_and_a_move_is_heard() {
    let rig = Rig::on_board(&[".*.*.", ".....", "....."]);
    let (told, lengths) = mpsc::channel();
    rig.app.sound_through(move |feed| Ok(Box::new(Ear(feed, told.clone()))));
    let heard = || lengths.recv_timeout(Duration::from_secs(10)).unwrap();
    rig.open(2, 2);
    rig.control(",");
    rig.click("Sound");
    assert_eq!(heard(), 43, "the first thing heard says that sound is on");
    rig.click("OK");
    rig.flag(1, 2);
    assert_eq!(heard(), 8);
}
