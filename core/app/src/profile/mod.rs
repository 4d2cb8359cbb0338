//! What must last: settings, progress and the games under way. These types are the stored format: see
//! `docs/storage.md` before changing one. Every field has a default, which stands in for a damaged value.

mod career;
mod editor;
pub(crate) mod file;
mod format_1;
mod format_2;
mod marksheet;
mod progress;
mod salvage;
mod settings;
mod solving;
mod table;
mod terms;
mod timing;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub(crate) use career::{Career, RatedGame, Standing};
pub(crate) use editor::Editor;
pub(crate) use marksheet::{Correction, Marksheet};
pub(crate) use progress::{Advantage, Progress};
pub(crate) use salvage::salvage;
pub(crate) use settings::{Confirm, JudgeChoice, NetworkFile, Settings};
pub(crate) use solving::{Exercise, Solving};
pub(crate) use table::{Computer, Phase, Slot, Table};
pub(crate) use terms::{Side, Terms};
pub(crate) use timing::{Allowance, ClockKind, Timing};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Profile {
    pub(crate) settings: Settings,
    pub(crate) progress: Progress,
    pub(crate) career: Career,
    pub(crate) solving: Solving,
    /// Those of the next game.
    pub(crate) terms: Terms,
    pub(crate) editor: Editor,
    pub(crate) tables: BTreeMap<Slot, Table>,
    /// Seeds each game differently.
    pub(crate) games_started: u64,
}
