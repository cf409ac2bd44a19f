use minesweeper::board::Pos;
use minesweeper::generate::FirstClick;

/// The value of `--start`.
pub fn cell(text: &str) -> Result<Pos, &'static str> {
    let from_zero = |digits: &str| digits.trim().parse::<u8>().ok()?.checked_sub(1);
    let parsed =
        text.split_once(',').and_then(|(row, column)| from_zero(row).zip(from_zero(column)));
    let (row, column) = parsed.ok_or("write a row and a column from 1 to 255, as in 4,4")?;
    Ok(Pos::new(row, column))
}

/// The values of `--first-click`.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum FirstClickArg {
    /// It opens an area
    Opening,
    /// It is no mine
    Safe,
}

impl From<FirstClickArg> for FirstClick {
    fn from(arg: FirstClickArg) -> Self {
        match arg {
            FirstClickArg::Opening => Self::Opening,
            FirstClickArg::Safe => Self::Safe,
        }
    }
}
