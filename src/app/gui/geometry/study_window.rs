//! The window while the player studies, in training or in an analysis. It grows where it must and
//! never shrinks, and afterwards the game has its own size and view again.

use std::cell::Cell;
use std::rc::Rc;

use crate::app::controller::{Scene, TrainingView};
use crate::app::gui::App;
use crate::app::gui::geometry::camera::CameraPosition;
use crate::app::gui::geometry::frame::{StudyChrome, Style};
use crate::app::gui::geometry::layout;
use crate::app::gui::ui::MainWindow;
use crate::board::Size;

/// What the plain view grows to, in logical pixels.
const ROOM_TO_STUDY: [f32; 2] = [480.0, 600.0];
const HEADER: f32 = 54.0;
/// Beside the header, for a lesson's sentences in a narrow window and in a wide one.
const LESSON_TEXT: [f32; 2] = [112.0, 76.0];
const EDITOR_TOOLS: f32 = 78.0;
const DOTS: f32 = 22.0;
const LARGEST_CELL: f32 = 56.0;

#[derive(Clone, Copy, PartialEq)]
enum StudyLayout {
    Lesson {
        rows: u8,
    },
    Puzzle,
    /// A real board, which needs all the room that it had in its game.
    Mistake(Size),
    Analysis {
        size: Size,
        has_tools: bool,
    },
}

#[derive(Clone, Copy)]
struct Before {
    /// `None` if the window filled the screen.
    size: Option<[i32; 2]>,
    position: CameraPosition,
}

#[derive(Default)]
pub struct StudyWindow {
    before: Cell<Option<Before>>,
    shown: Cell<Option<StudyLayout>>,
}

impl StudyWindow {
    pub fn is_open(&self) -> bool {
        self.shown.get().is_some()
    }

    pub fn suits(&self, scene: &Scene) -> bool {
        self.shown.get() == layout_of(scene)
    }

    /// The plain view, the counters and the zoom belong to the game.
    pub fn restyle(&self, style: Style, window: &MainWindow) -> Style {
        let Some(shown) = self.shown.get() else { return style };
        let style = Style { plain: false, counters: false, zoom: None, ..style };
        let size = layout::size(window);
        let (growth, is_wide) = (style.growth(size), style.chrome(0, size[0]).wide);
        let (text, below) = match shown {
            StudyLayout::Lesson { .. } => (LESSON_TEXT[usize::from(is_wide)], 0.0),
            StudyLayout::Puzzle => (0.0, DOTS),
            StudyLayout::Mistake(_) => (0.0, 0.0),
            StudyLayout::Analysis { has_tools, .. } => (0.0, f32::from(has_tools) * EDITOR_TOOLS),
        };
        let [header, under_the_board, largest_cell] =
            [HEADER + text, below, LARGEST_CELL].map(|it| it * growth);
        // In a large window the sentence would lie far below its small picture.
        let tallest_board = match shown {
            StudyLayout::Lesson { rows } if growth > 1.0 => (f32::from(rows) + 0.5) * largest_cell,
            _ => f32::INFINITY,
        };
        Style {
            study: Some(StudyChrome { header, under_the_board, largest_cell, tallest_board }),
            ..style
        }
    }
}

impl App {
    /// Tells whether the window's size is seen to. `is_same_game` says that the board and the view
    /// are those that the window was last fitted to.
    pub(in crate::app::gui) fn fit_study_window(self: &Rc<Self>, is_same_game: bool) -> bool {
        let shown = self.read(layout_of);
        let room = &self.study_window;
        match (room.shown.replace(shown), shown) {
            (None, None) => return false,
            (None, Some(_)) => {
                let size = (!layout::fills_the_screen(&self.window)).then(|| self.game_size());
                room.before.set(Some(Before { size, position: self.camera.position() }));
                self.grow_study_window(true);
            }
            (Some(old), Some(new)) if old == new => {}
            (Some(_), Some(_)) => self.grow_study_window(false),
            (Some(_), None) => match room.before.take().filter(|_| is_same_game) {
                Some(Before { size, position }) => {
                    self.camera.return_to(position);
                    match size {
                        Some(size) => self.take_size(size),
                        None => self.fit_window(),
                    }
                }
                None => return false,
            },
        }
        true
    }

    pub(in crate::app::gui) fn grow_study_window(self: &Rc<Self>, is_entering: bool) {
        let (style, plain) = (self.style(&self.settings()), self.settings().plain);
        let (own, most) = (self.game_size(), layout::most(&self.window));
        let room = if plain { ROOM_TO_STUDY } else { style.least_window() };
        let mut wanted = room.map(|side| style.physical(side));
        if let Some(StudyLayout::Mistake(size) | StudyLayout::Analysis { size, .. }) =
            self.study_window.shown.get()
            && !style.shows_well(size, own)
        {
            let whole = style.window(size, most);
            wanted = [0, 1].map(|axis| wanted[axis].max(whole[axis]));
        }
        let sides = [0, 1].map(|axis| own[axis].max(wanted[axis].min(most[axis])));
        if is_entering || sides != own {
            self.take_size(sides);
        }
    }
}

fn layout_of(scene: &Scene) -> Option<StudyLayout> {
    if let Some(view) = scene.analysis {
        let size = scene.board.level().size();
        return Some(StudyLayout::Analysis { size, has_tools: view.selected.is_some() });
    }
    scene.training.map(|view| match view {
        TrainingView::Lesson(_, walk, _) => StudyLayout::Lesson { rows: walk.rows() },
        TrainingView::Series(it) if it.session.is_some_and(|it| it.played_move().is_some()) => {
            StudyLayout::Mistake(scene.board.level().size())
        }
        _ => StudyLayout::Puzzle,
    })
}
