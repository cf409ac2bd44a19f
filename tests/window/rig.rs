//! A window over a temporary data folder, seen as a screen reader sees it.

use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Once;
use std::time::Duration;

use i_slint_backend_testing::{
    AccessibleRole, ElementHandle, ElementQuery, TestingBackend, TestingBackendOptions,
};
use minesweeper::app::controller::{Input, Now};
use minesweeper::app::gui::{App, Fonts, Options};
use minesweeper::app::store::Language;
use slint::platform::{Key, PointerEventButton as Button, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, SharedString};
use tempfile::TempDir;

pub struct Rig {
    pub app: Rc<App>,
    pub folder: Rc<TempDir>,
    now_ms: Rc<Cell<u64>>,
}

impl Rig {
    pub fn new() -> Self {
        Self::with(Options::default())
    }

    pub fn with(options: Options) -> Self {
        Self::with_fonts(options, Fonts { latin: None, chinese: Some("Test".to_owned()) })
    }

    pub fn with_fonts(options: Options, fonts: Fonts) -> Self {
        Self::launch(options, fonts, Rc::new(TempDir::new().unwrap()), Rc::default())
    }

    /// A game on a drawn board: `*` is a mine.
    pub fn on_board(rows: &[&str]) -> Self {
        let files = TempDir::new().unwrap();
        let file = files.path().join("board.txt");
        std::fs::write(&file, rows.join("\n")).unwrap();
        Self::with(Options { open: Some(Input::OpenFile(file)), ..Options::default() })
    }

    pub fn restart(self) -> Self {
        let Self { app, folder, now_ms } = self;
        app.quit();
        drop(app);
        let fonts = Fonts { latin: None, chinese: Some("Test".to_owned()) };
        Self::launch(Options::default(), fonts, folder, now_ms)
    }

    fn launch(options: Options, fonts: Fonts, folder: Rc<TempDir>, now_ms: Rc<Cell<u64>>) -> Self {
        thread_local!(static BACKEND: Once = const { Once::new() });
        BACKEND.with(|once| {
            once.call_once(|| {
                let renderer_name = crate::RENDERER.map(Into::into);
                let options =
                    TestingBackendOptions { mock_time: true, threading: false, renderer_name };
                slint::platform::set_platform(Box::new(TestingBackend::new(options))).unwrap();
            })
        });
        let options = Options {
            data_dir: Some(folder.path().to_owned()),
            language: options.language.or(Some(Language::En)),
            ..options
        };
        let clock = now_ms.clone();
        let wall =
            |ms: u64| jiff::Timestamp::from_millisecond(1_800_000_000_000 + ms as i64).unwrap();
        let now = move || Now { ms: clock.get(), wall: wall(clock.get()) };
        let rig = Self { app: App::new(options, fonts, now).unwrap(), folder, now_ms };
        rig.app.window.show().unwrap();
        rig.app.appeared();
        rig.wait(1);
        rig
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn wait(&self, ms: u64) {
        self.app.settle();
        // In one leap it would be a standby.
        (0..ms / 5000).for_each(|_| self.leap(5000));
        self.leap(ms % 5000);
        self.app.settle();
        // Dialogs come into being, and take the focus, when time next passes.
        self.leap(0);
    }

    pub fn leap(&self, ms: u64) {
        self.now_ms.set(self.now_ms.get() + ms);
        i_slint_backend_testing::mock_elapsed_time(Duration::from_millis(ms));
    }

    pub fn event(&self, event: WindowEvent) {
        self.app.window.window().dispatch_event(event);
        self.wait(1);
    }

    pub fn move_to(&self, position: LogicalPosition) {
        self.event(WindowEvent::PointerMoved { position });
    }

    pub fn press(&self, position: LogicalPosition, button: Button) {
        self.move_to(position);
        self.event(WindowEvent::PointerPressed { position, button });
    }

    pub fn release(&self, position: LogicalPosition, button: Button) {
        self.move_to(position);
        self.event(WindowEvent::PointerReleased { position, button });
    }

    pub fn click_at(&self, position: LogicalPosition, button: Button) {
        self.press(position, button);
        self.release(position, button);
    }

    /// Clicks the topmost control with this label.
    pub fn click(&self, label: &str) {
        let control = self
            .labelled(label)
            .into_iter()
            .rfind(|it| it.accessible_role() != Some(AccessibleRole::Text));
        let control =
            control.unwrap_or_else(|| panic!("no control {label:?} among {:#?}", self.texts()));
        self.click_at(middle(&control), Button::Left);
        // The next click is no double click. The game's clock need not know.
        i_slint_backend_testing::mock_elapsed_time(Duration::from_millis(600));
    }

    /// Rows and columns count from 1, as on screen.
    pub fn open(&self, row: u8, column: u8) {
        self.click_at(self.cell(row, column), Button::Left);
    }

    pub fn flag(&self, row: u8, column: u8) {
        self.click_at(self.cell(row, column), Button::Right);
    }

    pub fn cell(&self, row: u8, column: u8) -> LogicalPosition {
        middle(&self.cell_element(row, column).expect("the cell is in view"))
    }

    pub fn cell_element(&self, row: u8, column: u8) -> Option<ElementHandle> {
        let name = format!("Row {row}, column {column}:");
        self.query(move |label| label.starts_with(&name)).find_first()
    }

    pub fn state(&self, row: u8, column: u8) -> String {
        let label = self.cell_element(row, column).unwrap().accessible_label().unwrap();
        label.split_once(": ").unwrap().1.to_owned()
    }

    pub fn key(&self, key: impl Into<SharedString>) {
        let text = key.into();
        self.event(WindowEvent::KeyPressed { text: text.clone() });
        self.app.window.window().dispatch_event(WindowEvent::KeyReleased { text });
    }

    pub fn holding(&self, modifier: Key, act: impl FnOnce()) {
        self.event(WindowEvent::KeyPressed { text: modifier.into() });
        act();
        self.event(WindowEvent::KeyReleased { text: modifier.into() });
    }

    pub fn control(&self, key: &str) {
        self.holding(Key::Control, || self.key(key));
    }

    pub fn type_text(&self, text: &str) {
        text.chars().for_each(|letter| self.key(letter));
    }

    pub fn find(&self, wanted: impl Fn(&str) -> bool + 'static) -> Vec<ElementHandle> {
        self.query(wanted).find_all()
    }

    fn query(&self, wanted: impl Fn(&str) -> bool + 'static) -> ElementQuery {
        ElementQuery::from_root(&self.app.window)
            .match_predicate(move |it| it.accessible_label().is_some_and(|label| wanted(&label)))
    }

    pub fn labelled(&self, label: &str) -> Vec<ElementHandle> {
        ElementHandle::find_by_accessible_label(&self.app.window, label).collect()
    }

    pub fn field(&self, caption: &str) -> String {
        self.labelled(caption).iter().find_map(ElementHandle::accessible_value).unwrap().into()
    }

    /// Every label but those of the cells.
    pub fn texts(&self) -> Vec<String> {
        let others = self.find(|label| !label.is_empty() && !label.starts_with("Row "));
        others.iter().filter_map(|it| Some(it.accessible_label()?.into())).collect()
    }

    pub fn shows(&self, part: &str) -> bool {
        self.texts().iter().any(|text| text.contains(part))
    }

    #[track_caller]
    pub fn expect(&self, part: &str) {
        assert!(self.shows(part), "no {part:?} among {:#?}", self.texts());
    }

    /// The mines of the game in progress, from its save.
    pub fn saved_board(&self) -> Vec<String> {
        let json = std::fs::read_to_string(self.path("current.msreplay")).unwrap();
        let save: serde_json::Value = serde_json::from_str(&json).unwrap();
        serde_json::from_value(save["board"].clone()).unwrap()
    }

    /// Wins a ranked game on a board so dense that one click cannot clear it.
    pub fn win_in(&self, ms: u64) {
        self.key(Key::F2);
        self.open(1, 1);
        self.wait(ms);
        for (row, line) in (1..).zip(self.saved_board()) {
            for (column, _) in (1..).zip(line.chars()).filter(|cell| cell.1 == '.') {
                self.open(row, column);
            }
        }
    }
}

pub fn middle(element: &ElementHandle) -> LogicalPosition {
    let (corner, size) = (element.absolute_position(), element.size());
    LogicalPosition::new(corner.x + size.width / 2.0, corner.y + size.height / 2.0)
}

pub fn at_level(level: &str) -> Options {
    Options { level: Some(level.parse().unwrap()), ..Options::default() }
}
