//! Lessons, puzzles and Rush.

use minesweeper::app::controller::{
    Command, DialogCommand, Input, Panel, PuzzlePhase, PuzzleSession, Screen, SeriesKind,
    SeriesView, SlideKind, TrainingChoice, TrainingView,
};
use minesweeper::app::training::{Drill, Progress};
use minesweeper::board::Pos;
use minesweeper::deduce::Theme;
use minesweeper::game::gesture::{Button, Modifier};
use minesweeper::game::{Action, Cell, Mark};
use minesweeper::record::{Point, PointerKind};

use crate::rig::{ENTER, H, LOGIC, Rig, assert_panel};

impl Rig {
    pub fn training(&self) -> Option<TrainingView<'_>> {
        self.app.scene().training
    }

    pub fn series(&self) -> SeriesView<'_> {
        let Some(TrainingView::Series(it)) = self.training() else {
            panic!("{:?}", self.training())
        };
        it
    }

    pub fn session(&self) -> &PuzzleSession {
        self.series().session.expect("a puzzle is on screen")
    }

    pub fn progress(&self) -> &Progress {
        &self.app.scene().profile.training().unwrap().progress
    }

    pub fn solve(&mut self) {
        for click in self.session().attempt().puzzle().clicks().to_vec() {
            match click {
                Action::Mark(at, _) => {
                    let press = PointerKind::Press(Button::Right);
                    self.play(Input::Pointer(press, Point::centre_of(at), Modifier::None));
                    self.mouse("r", at.row, at.column);
                }
                _ => self.play(Input::Activate(click.cell().unwrap())),
            }
        }
        assert!(matches!(self.session().phase(), PuzzlePhase::Done), "{:?}", self.session());
    }

    /// Opens a cell that is no right answer.
    pub fn miss(&mut self) -> Pos {
        let puzzle = self.session().attempt().puzzle();
        let is_wrong =
            |&(at, cell): &(Pos, &Cell)| cell.can_open() && !puzzle.to_open().contains(&at);
        let (at, _) = puzzle.cells().iter().find(is_wrong).unwrap();
        self.play(Input::Activate(at));
        assert!(matches!(self.session().phase(), PuzzlePhase::Refuted { .. }));
        at
    }

    fn rush(&self) -> (u32, u32) {
        let SeriesKind::Rush { score, left_ms, .. } = self.series().kind else { panic!() };
        (score, left_ms)
    }
}

fn at(choice: TrainingChoice) -> Rig {
    let mut rig = Rig::new();
    rig.play(Input::Train(choice));
    rig
}

fn puzzles_of(theme: Theme) -> Rig {
    at(TrainingChoice::Puzzles(Some(theme)))
}

#[test]
fn the_waiting_game_is_found_paused_and_as_it_was() {
    let mut rig = Rig::playing(&LOGIC, 2, 2);
    rig.wait(1500);
    let picture = rig.picture();
    rig.plays([
        Input::Train(TrainingChoice::Overview),
        Input::Train(TrainingChoice::Puzzles(None)),
    ]);
    let saves = rig.saves;
    rig.solve();
    rig.play(Input::GoOn);
    rig.miss();
    rig.wait(60_000);
    rig.plays([Input::Dismiss, Input::Dismiss]);
    assert!(matches!(rig.training(), Some(TrainingView::Overview(_))));
    assert_eq!(rig.saves, saves);
    rig.play(Input::Dismiss);
    assert_panel!(rig, Panel::Paused);
    rig.play(Input::TogglePause);
    assert_eq!((rig.picture(), rig.clock_ms(), rig.unranked()), (picture, 1500, None));
    assert_eq!(rig.outcomes(), []);
}

#[test]
fn a_right_click_shows_a_tick_and_no_number() {
    let mut rig = puzzles_of(Theme::OneOne);
    let (picture, safe) = (rig.picture(), rig.session().attempt().puzzle().to_open()[0]);
    rig.click(safe.row, safe.column);
    assert_eq!((rig.picture(), rig.board().ticked), (picture, &[safe][..]));
}

#[test]
fn a_miss_is_shown_a_layout_that_fits_every_number_and_makes_it_wrong() {
    let mut rig = puzzles_of(Theme::OneTwo);
    for _ in 0..8 {
        let before = rig.picture();
        let cell = rig.miss();
        let (board, size) = (rig.board(), rig.board().level().size());
        let is_mine = |at: &Pos| {
            matches!(board.cell(*at), Cell::Mine | Cell::Exploded | Cell::Closed(Mark::Flag))
        };
        assert_eq!(board.cell(cell), Cell::Exploded);
        assert_eq!(size.positions().filter(is_mine).count(), board.level().mines());
        for at in size.positions() {
            if let Cell::Open(number) = rig.session().attempt().puzzle().cells()[at] {
                assert_eq!(size.neighbours(at).filter(is_mine).count(), usize::from(number));
            }
        }
        rig.play(Input::Dismiss);
        assert_eq!(rig.picture(), before);
        rig.wait(600);
        rig.solve();
        rig.play(Input::GoOn);
    }
}

#[test]
fn only_the_first_try_counts_and_it_survives_a_kill() {
    let mut rig = puzzles_of(Theme::Single);
    rig.solve();
    let risen = rig.progress().rating().points();
    assert_eq!(rig.series().change, Some(i32::from(risen) - 900));
    rig.play(Input::GoOn);
    rig.miss();
    let fallen = rig.progress().rating().points();
    rig.play(Input::Dismiss);
    rig.miss();
    rig.play(Input::Dismiss);
    rig.wait(600);
    rig.solve();
    rig.plays([Input::GoOn, H]);
    rig.solve();
    assert!(risen > 900 && fallen < risen && rig.series().change.is_none());

    let mut rig = rig.crashed();
    rig.play(Input::Train(TrainingChoice::Overview));
    let progress = rig.progress();
    assert_eq!((progress.rating().points(), progress.solved(), progress.missed()), (fallen, 1, 1));
}

#[test]
fn show_me_is_a_miss_and_space_alone_leads_to_the_next_puzzle_of_any_theme() {
    for theme in Theme::ALL {
        let mut rig = puzzles_of(theme);
        rig.plays([H, Input::Dismiss]);
        rig.solve();
        rig.plays([ENTER, Input::ShowWhy]);
        assert!(matches!(rig.session().phase(), PuzzlePhase::Walking(_)), "{theme}");
        (0..60)
            .take_while(|_| {
                rig.play(ENTER);
                rig.series().posed == 2
            })
            .count();
        assert_eq!((rig.series().posed, rig.progress().theme(theme).missed), (3, 1), "{theme}");
    }
}

#[test]
fn the_next_puzzle_is_made_before_it_is_wanted() {
    let mut rig = at(TrainingChoice::Puzzles(None));
    rig.holds_answers = true;
    rig.solve();
    rig.play(Input::GoOn);
    assert_eq!(rig.series().posed, 2);
}

#[test]
fn every_lesson_steps_forward_and_back_and_ends_in_its_puzzles() {
    for theme in Theme::ALL {
        let mut rig = at(TrainingChoice::Lesson(theme));
        let mut seen = Vec::new();
        while rig.can(H) {
            seen.push((rig.picture(), rig.board().marks));
            rig.play(Input::GoOn);
        }
        let Some(TrainingView::Lesson(_, walk, _)) = rig.training() else { panic!() };
        assert!(
            !matches!(walk.kind(), SlideKind::Bare { .. }) && rig.board().marks.focus().is_some()
        );
        for before in seen.iter().rev() {
            rig.play(Input::PageBack);
            assert_eq!(&(rig.picture(), rig.board().marks), before, "{theme}");
        }
        rig.plays(vec![Input::GoOn; seen.len() + 1]);
        assert_eq!(rig.session().attempt().puzzle().theme(), theme);
    }
}

#[test]
fn the_lesson_on_guessing_is_right_to_speak_of_one_layout_in_nine() {
    let [example] = &minesweeper::app::training::examples(Theme::BestGuess)[..] else { panic!() };
    let risk = example.odds().at(Pos::new(1, 1)).unwrap();
    assert!((risk - 1.0 / 9.0).abs() < 1e-9 && example.to_open() == [Pos::new(1, 1)]);
}

#[test]
fn a_lesson_takes_three_in_a_row_and_leads_to_the_next() {
    let mut rig = at(TrainingChoice::Overview);
    rig.plays([ENTER, Input::Skip]);
    for is_right in [true, true, false, true, true, true] {
        assert!(!rig.progress().theme(Theme::Single).learnt);
        if !is_right {
            rig.miss();
            rig.play(Input::Dismiss);
            rig.wait(600);
        }
        rig.solve();
        rig.play(Input::GoOn);
    }
    assert!(rig.series().is_over && rig.progress().theme(Theme::Single).learnt);
    rig.play(Input::GoOn);
    assert!(matches!(rig.training(), Some(TrainingView::Lesson(Theme::OneOne, _, _))));
    rig.play(Input::Dismiss);
    let Some(TrainingView::Overview(Some(overview))) = rig.training() else { panic!() };
    assert_eq!(overview.advice().drill, Drill::Lesson(Theme::OneOne));
}

#[test]
fn a_lesson_looked_up_from_a_puzzle_leads_back_to_it() {
    let mut rig = puzzles_of(Theme::Hole);
    let picture = rig.picture();
    for way_back in [Input::Dismiss, Input::Skip] {
        rig.play(Input::Lesson);
        assert!(matches!(rig.training(), Some(TrainingView::Lesson(Theme::Hole, _, _))));
        rig.play(way_back);
        assert_eq!(rig.picture(), picture);
    }
    assert!(!at(TrainingChoice::Puzzles(None)).can(Input::Lesson), "it would give the theme away");
}

#[test]
fn the_clock_of_a_rush_runs_only_while_its_board_is_seen() {
    let mut rig = at(TrainingChoice::Rush);
    rig.wait(5000);
    assert!(rig.series().session.is_none());
    rig.play(Input::GoOn);
    rig.wait(2000);
    let ways = [
        (Command::OnScreen(false), Command::OnScreen(true)),
        (Command::Input(Input::TogglePause), Command::Input(ENTER)),
        (Command::Input(Input::Show(Screen::About)), Command::Dialog(DialogCommand::Cancel)),
    ];
    for (away, back) in ways {
        rig.send(away);
        assert!(rig.board().hidden);
        rig.wait(400_000);
        rig.send(back);
        assert_eq!((rig.board().hidden, rig.rush()), (false, (0, 178_000)));
    }
}

#[test]
fn a_rush_loses_ten_seconds_to_a_miss_and_keeps_the_best_score() {
    let mut rig = at(TrainingChoice::Rush);
    rig.play(Input::GoOn);
    for _ in 0..2 {
        rig.solve();
        rig.wait(350);
    }
    rig.miss();
    rig.wait(1500);
    assert_eq!((rig.rush(), rig.series().posed), ((2, 170_000), 4));
    rig.wait(169_999);
    assert!(!rig.series().is_over);
    rig.wait(1);
    assert!(rig.series().is_over && rig.app.next_wakeup().is_none());
    rig.play(ENTER);
    assert!(rig.series().is_over, "the key was meant for the board");
    rig.plays([Input::GoOn, Input::GoOn]);
    rig.solve();

    let mut rig = rig.crashed();
    rig.play(Input::Train(TrainingChoice::Overview));
    assert_eq!((rig.progress().best_rush(), rig.progress().rating().points()), (2, 900));
}

// Windows does not let a folder go while a file in it is open.
#[cfg(unix)]
#[test]
fn a_failure_to_save_progress_is_told_once_and_training_goes_on() {
    let mut rig = puzzles_of(Theme::Single);
    let data = rig.path("data");
    let _ = std::fs::remove_dir_all(&data);
    std::fs::write(&data, "").unwrap();
    rig.solve();
    let mut told = 0;
    while let Panel::Notice(notice) = rig.panel() {
        told += usize::from(matches!(
            notice,
            minesweeper::app::controller::Notice::ProgressNotSaved(_)
        ));
        rig.play(Input::Dismiss);
    }
    rig.play(Input::GoOn);
    rig.solve();
    assert_panel!(rig, Panel::Training);
    assert_eq!((told, rig.progress().solved()), (1, 2));
}
