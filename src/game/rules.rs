use super::{Action, Layout, Mark};
use crate::board::{Clues, Grid, Level, Pos};

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// No cell is open yet.
    Ready,
    /// Under way.
    Playing,
    /// Every safe cell is open.
    Won,
    /// A mine was opened, or the time ran out.
    Lost,
}

impl Status {
    /// Won or lost.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// A cell as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Not opened.
    Closed(Mark),
    /// Opened, with the count of mines around it.
    Open(u8),
    /// After a loss: a mine that had no flag.
    Mine,
    /// After a loss: a mine that was opened.
    Exploded,
    /// After a loss: a flag on a safe cell.
    WrongFlag,
}

impl Cell {
    const FLAG: Self = Self::Closed(Mark::Flag);

    /// Closed and without a flag.
    pub fn can_open(self) -> bool {
        matches!(self, Self::Closed(Mark::Blank | Mark::Question))
    }
}

/// One game's board. It has no clock and no randomness: both are the caller's.
///
/// ```
/// use minesweeper::board::{Pos, Size};
/// use minesweeper::game::{Action, Game, Layout, Status};
///
/// let layout = Layout::new(Size::new(3, 3)?, [Pos::new(0, 0)])?;
/// let mut game = Game::new(layout);
/// game.apply(Action::Open(Pos::new(2, 2)));
/// assert_eq!(game.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    level: Level,
    layout: Option<Layout>,
    cells: Grid<Cell>,
    status: Status,
    flags: usize,
    /// The flags on mines, counted so that a claim to have found them all costs no search.
    right_flags: usize,
    safe_left: usize,
    just_opened: Vec<Pos>,
}

impl Game {
    /// A closed board over `layout`.
    pub fn new(layout: Layout) -> Self {
        let mut game = Self::unlaid(layout.level());
        game.lay(layout);
        game
    }

    /// A board that takes marks, and opens nothing until its mines are laid.
    pub(crate) fn unlaid(level: Level) -> Self {
        Self {
            level,
            layout: None,
            cells: Grid::filled(level.size(), Cell::Closed(Mark::Blank)),
            status: Status::Ready,
            flags: 0,
            right_flags: 0,
            safe_left: level.safe_cells(),
            just_opened: Vec::new(),
        }
    }

    /// A position whose mines are unknown. It takes marks, and opens nothing.
    pub(crate) fn showing(level: Level, numbers: &Grid<Option<u8>>) -> Self {
        let cells = numbers.map(|number| number.map_or(Cell::Closed(Mark::Blank), Cell::Open));
        Self { cells, status: Status::Playing, ..Self::unlaid(level) }
    }

    pub(crate) fn lay(&mut self, layout: Layout) {
        debug_assert!(self.layout.is_none());
        self.relay(layout);
    }

    /// Swaps in a layout of the same level that agrees with every open number.
    #[doc(hidden)]
    pub fn relay(&mut self, layout: Layout) {
        debug_assert!(layout.level() == self.level);
        debug_assert!(self.cells.iter().all(|(at, cell)| match *cell {
            Cell::Open(number) => layout.number(at) == Some(number),
            _ => true,
        }));
        self.right_flags = self.flags().take(self.flags).filter(|&at| layout.is_mine(at)).count();
        self.layout = Some(layout);
    }

    pub(crate) fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// Size and mine total.
    pub fn level(&self) -> Level {
        self.level
    }

    pub(crate) fn open_cells(&self) -> usize {
        self.level().safe_cells() - self.safe_left
    }

    /// How far the game has come.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The board as the player sees it.
    pub fn cells(&self) -> &Grid<Cell> {
        &self.cells
    }

    /// Mines minus flags, which is negative with too many flags.
    pub fn mines_left(&self) -> i32 {
        self.level.mines() as i32 - self.flags as i32
    }

    /// The safe cells that the latest action opened, in the order of spreading.
    pub fn just_opened(&self) -> &[Pos] {
        &self.just_opened
    }

    /// What a solver may see.
    pub fn clues(&self) -> Clues {
        let numbers = self.cells.map(|cell| match cell {
            Cell::Open(number) => Some(*number),
            _ => None,
        });
        Clues::new(numbers, self.level.mines())
    }

    /// The cells that carry a flag, in reading order.
    pub fn flags(&self) -> impl Iterator<Item = Pos> {
        self.cells.iter().filter(|(_, cell)| **cell == Cell::FLAG).map(|(at, _)| at)
    }

    /// The cells that `action` would open directly, before any spreading.
    pub fn targets(&self, action: Action) -> Vec<Pos> {
        let size = self.level.size();
        let mut cells = match action {
            Action::Open(at) if size.contains(at) => vec![at],
            Action::Chord(at) if size.contains(at) && self.is_satisfied(at) => {
                size.neighbours(at).collect()
            }
            _ => Vec::new(),
        };
        cells.retain(|&at| self.cells[at].can_open());
        cells
    }

    /// Plays `action` and tells whether it changed anything.
    /// One that the rules do not allow, off the board or after the end, changes nothing.
    pub fn apply(&mut self, action: Action) -> bool {
        self.just_opened.clear();
        if self.status.is_over() || action.cell().is_some_and(|at| !self.level.size().contains(at))
        {
            return false;
        }
        match action {
            Action::Open(_) | Action::Chord(_) => return self.open_all(self.targets(action)),
            Action::Mark(at, mark) => return self.mark(at, mark),
            Action::WinByFlags if self.can_win_by_flags() => self.end(Status::Won),
            Action::TimeOut if self.status == Status::Playing => self.end(Status::Lost),
            Action::WinByFlags | Action::TimeOut => return false,
        }
        true
    }

    /// The flags are trusted, so a misplaced one loses the game.
    fn is_satisfied(&self, at: Pos) -> bool {
        let flags = self.level.size().neighbours(at).filter(|&near| self.cells[near] == Cell::FLAG);
        self.cells[at] == Cell::Open(flags.count() as u8)
    }

    /// Exactly the mines are flagged.
    pub(crate) fn can_win_by_flags(&self) -> bool {
        self.status == Status::Playing && self.mines_left() == 0 && self.right_flags == self.flags
    }

    fn mark(&mut self, at: Pos, mark: Mark) -> bool {
        let Cell::Closed(old) = self.cells[at] else { return false };
        self.cells[at] = Cell::Closed(mark);
        let recount =
            |flags| flags + usize::from(mark == Mark::Flag) - usize::from(old == Mark::Flag);
        self.flags = recount(self.flags);
        if self.layout.as_ref().is_some_and(|layout| layout.is_mine(at)) {
            self.right_flags = recount(self.right_flags);
        }
        old != mark
    }

    fn open_all(&mut self, targets: Vec<Pos>) -> bool {
        let Some(layout) = self.layout.as_ref().filter(|_| !targets.is_empty()) else {
            return false;
        };
        let mut exploded = false;
        for at in targets {
            match layout.number(at) {
                Some(number) => {
                    self.cells[at] = Cell::Open(number);
                    self.just_opened.push(at);
                }
                None => {
                    self.cells[at] = Cell::Exploded;
                    exploded = true;
                }
            }
        }
        // The list of opened cells doubles as the queue of the spread.
        let mut next = 0;
        while let Some(&at) = self.just_opened.get(next) {
            next += 1;
            if self.cells[at] != Cell::Open(0) {
                continue;
            }
            for near in layout.size().neighbours(at) {
                if let (true, Some(number)) = (self.cells[near].can_open(), layout.number(near)) {
                    self.cells[near] = Cell::Open(number);
                    self.just_opened.push(near);
                }
            }
        }
        self.safe_left -= self.just_opened.len();
        match (exploded, self.safe_left) {
            (true, _) => self.end(Status::Lost),
            (false, 0) => self.end(Status::Won),
            (false, _) => self.status = Status::Playing,
        }
        true
    }

    fn end(&mut self, status: Status) {
        let Some(layout) = &self.layout else { return };
        self.status = status;
        self.cells =
            Grid::from_fn(layout.size(), |at| match (status, self.cells[at], layout.number(at)) {
                (Status::Won, _, None) => Cell::FLAG,
                (Status::Won, _, Some(number)) => Cell::Open(number),
                (_, Cell::FLAG, Some(_)) => Cell::WrongFlag,
                (_, cell, None) if cell.can_open() => Cell::Mine,
                (_, cell, _) => cell,
            });
        if status == Status::Won {
            (self.flags, self.right_flags) = (self.level.mines(), self.level.mines());
        }
    }
}
