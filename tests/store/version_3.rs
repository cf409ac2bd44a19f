//! A folder with packed pointer paths, an imported game and `seen.json`. Never edit it.

use std::path::Path;

use jiff::civil::date;
use minesweeper::app::history::GameId;
use minesweeper::formats::{self, Format};
use minesweeper::game::gesture::Button::Left;
use minesweeper::record::PointerKind::{Move, Press, Release};
use minesweeper::record::stored;
use serde_json::{Value, json};

use crate::folder::{Folder, minute};
use crate::support::layout_from;

fn fixture() -> Folder {
    Folder::copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/store/version-3"))
}

#[test]
fn it_opens_whole() {
    let folder = fixture();
    let (history, (mut store, saved)) = (folder.history(), folder.launch());
    let path = saved.unwrap().pointer.into_iter().map(|it| (it.time_ms, it.kind, it.at.x, it.at.y));
    assert!(path.eq([(0, Press(Left), 8, 8), (0, Release(Left), 8, 8), (1128, Move, -3, 8)]));
    let origins = history.games().map(|game| (game.imported_at, game.program.as_deref()));
    assert!(origins.eq([(Some(minute(2)), Some("Arbiter 0.52")), (None, None)]));
    for game in history.games() {
        let record = store.load_game(&game.id).unwrap();
        assert_eq!(GameId::of(&record), game.id);
        let file = folder.read(&format!("games/{}.msreplay", game.id));
        assert_eq!(stored::to_packed_json(&record), file);
    }
    assert!(history.first_try_id(date(2027, 1, 14)).is_some());
    assert!(history.knows_board(&layout_from(&["*..."])));
}

#[test]
fn a_stored_game_is_saved_with_its_path_written_out() {
    let opened = formats::open(&fixture().path("current.msreplay")).unwrap();
    let saved = formats::write(Format::Msreplay, &opened.content).unwrap();
    let saved: Value = serde_json::from_slice(&saved).unwrap();
    assert_eq!(saved["pointer"], json!([[0, "lc", 8, 8], [0, "lr", 8, 8], [1128, "mv", -3, 8]]));
    assert_eq!((&saved["version"], saved.get("packed_pointer")), (&json!(2), None));
}
