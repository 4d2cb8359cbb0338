//! Who proposes the dead stones, for both subcommands.

use agehama_core::game::Game;
use agehama_core::score::Counting;

#[derive(clap::Args)]
pub(crate) struct JudgeOptions {
    /// Who proposes the dead stones
    #[arg(long, value_enum, default_value_t = Choice::Builtin)]
    judge: Choice,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Choice {
    /// Rules about eyes and shapes; instant
    Shape,
    /// The best judge in this build, which is `shape`
    Builtin,
}

impl JudgeOptions {
    /// Counts the position as it stands, finished or not.
    pub(crate) fn count(&self, game: &Game) -> Counting {
        match self.judge {
            Choice::Shape | Choice::Builtin => Counting::new(game),
        }
    }
}
