use minesweeper::generate::FirstClick;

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
