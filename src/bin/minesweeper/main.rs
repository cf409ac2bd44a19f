//! The game.

#![windows_subsystem = "windows"]

#[cfg(all(windows, target_env = "gnu"))]
mod refresh_rate;

use std::error::Error;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{CommandFactory, Parser, ValueEnum};
use minesweeper::app::controller::{Input, TrainingChoice};
use minesweeper::app::gui::{self, Options};
use minesweeper::app::store::Language;
use minesweeper::board::Level;
use minesweeper::deduce::Theme;
use minesweeper::generate::graded::Grade;
use minesweeper::record::Rules;

/// The classic Minesweeper, with a coach. RUST_LOG=minesweeper=debug prints a trace.
#[derive(Parser)]
#[command(name = "minesweeper", version)]
struct Cli {
    /// A board to play, a position to analyse, or a replay to watch; - is standard input
    #[arg(group = "open", value_hint = clap::ValueHint::FilePath)]
    file: Option<PathBuf>,
    /// beginner, intermediate, expert or COLUMNSxROWS/MINES; starts a new game
    #[arg(long, value_parser = playable_level)]
    level: Option<Level>,
    /// Deal boards that logic alone can finish
    #[arg(long)]
    no_guess: bool,
    /// Deal no-guess boards of this grade
    #[arg(long, ignore_case = true)]
    grade: Option<Grade>,
    /// What becomes of a guess
    #[arg(long, ignore_case = true)]
    rules: Option<Rules>,
    /// Play the board, or analyse the position, that this code or link holds
    #[arg(long, group = "open")]
    code: Option<String>,
    /// Play today's board
    #[arg(long, group = "open")]
    daily: bool,
    /// Race this replay on its own board
    #[arg(long, group = "open", value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    race: Option<PathBuf>,
    /// Show the game alone, as small as it can be
    #[arg(long)]
    plain: bool,
    /// Open the Train screen, or the puzzles of a theme
    #[arg(long, value_name = "THEME", value_parser = themes(), ignore_case = true)]
    train: Option<Option<Theme>>,
    /// Deal the first board as `minesweeper-cli deal` does with this seed; that game is unranked
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The language for this run
    #[arg(long)]
    lang: Option<LanguageArg>,
    /// Keep settings and games in this folder
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    data_dir: Option<PathBuf>,
    /// Print the completion script for a shell, and exit
    #[arg(long, value_name = "SHELL", exclusive = true)]
    completions: Option<clap_complete::Shell>,
}

#[derive(Clone, Copy, ValueEnum)]
enum LanguageArg {
    En,
    Zh,
}

fn playable_level(text: &str) -> Result<Level, Box<dyn Error + Send + Sync>> {
    Ok(text.parse::<Level>()?.playable()?)
}

fn themes() -> impl TypedValueParser<Value = Theme> {
    PossibleValuesParser::new(Theme::ALL.map(Theme::slug)).try_map(|slug| slug.parse::<Theme>())
}

fn main() -> ExitCode {
    env_logger::init_from_env(env_logger::Env::new().default_filter_or("minesweeper=error"));
    #[cfg(windows)]
    let cli = Cli::try_parse().unwrap_or_else(|answer| {
        gui::answer_command_line(&answer);
        std::process::exit(answer.exit_code())
    });
    #[cfg(not(windows))]
    let cli = Cli::parse();
    if let Some(shell) = cli.completions {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Cli::command(), "minesweeper", &mut script);
        return ExitCode::from(u8::from(std::io::stdout().write_all(&script).is_err()));
    }
    let played = gui::run(Options {
        open: (cli.file.map(Input::OpenFile))
            .or(cli.code.map(Input::Paste))
            .or(cli.race.map(Input::RaceFile))
            .or(cli.daily.then_some(Input::Daily)),
        level: cli.level,
        grade: cli.grade.or(cli.no_guess.then_some(Grade::Normal)),
        rules: cli.rules,
        plain: cli.plain,
        train: cli.train.map(|theme| {
            theme.map_or(TrainingChoice::Overview, |it| TrainingChoice::Puzzles(Some(it)))
        }),
        seed: cli.seed,
        language: cli.lang.map(|lang| match lang {
            LanguageArg::En => Language::En,
            LanguageArg::Zh => Language::Zh,
        }),
        data_dir: cli.data_dir,
    });
    if let Err(sentence) = &played {
        // With standard error closed there is nobody left to tell.
        let _ = writeln!(std::io::stderr(), "error: {sentence}");
    }
    ExitCode::from(u8::from(played.is_err()))
}
