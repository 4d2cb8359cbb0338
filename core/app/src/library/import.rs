//! Reads a file from elsewhere: records, or a backup.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use agehama_core::problem::BookProblem;
use agehama_core::sgf::{Collection, Warning};
use serde::{Deserialize, Serialize};

use super::backup::{self, Backup};
use crate::jobs::{Fault, Means, Task, Watch};
use crate::page::{Destination, Page, Route};
use crate::screen::{Tone, Ui};
use crate::shelf::collections::MOST_PROBLEMS;
use crate::shelf::{MOST_BYTES, MOST_GAMES, Saved, remarks};
use crate::store::{Files, read_at_most};
use crate::text::{Message, message, unreadable, verbatim};
use crate::world::World;

/// Of many games' warnings, so many are shown at once. Each game still shows its own.
const MOST_WARNINGS: usize = 5;

/// The dialog in front of any page while the file is read.
#[derive(Serialize, Deserialize)]
pub(crate) struct Import {
    pub(crate) path: String,
    pub(crate) name: String,
    /// Whether every record that sets up a position is a problem, and not only those that plainly are.
    #[serde(default)]
    pub(crate) expects_problems: bool,
}

pub(crate) enum Intent {
    Records(Records),
    Backup(Box<Backup>),
    Refused(Message),
    Cancel,
}

pub(crate) struct Records {
    /// Each whole, with its variations and comments. There is at least one of these or of the problems.
    games: Vec<String>,
    problems: Vec<String>,
    /// Why each of the others was left out.
    refusals: Vec<Message>,
    /// What was assumed in reading them, each once.
    warnings: Vec<Message>,
}

impl Page for Import {
    const NAME: &str = "import";
    type Intent = Intent;

    fn view(&self, _: &World, ui: &mut Ui<Intent>) {
        ui.opening(&self.name, || Intent::Cancel);
    }

    fn update(&mut self, intent: Intent, world: &mut World) -> Route {
        match intent {
            Intent::Records(records) => return shelve(records, &self.name, world),
            Intent::Backup(backup) => return backup.restore(world),
            Intent::Refused(cause) => {
                world.feedback.notify(message("not-opened").with("name", self.name.clone()), cause)
            }
            Intent::Cancel => {}
        }
        Route::Back
    }

    fn task(&self, world: &World) -> Option<impl Task<Intent = Intent> + use<>> {
        Some(Reading {
            path: self.path.clone(),
            expects_problems: self.expects_problems,
            files: Means(world.files.clone()),
        })
    }
}

fn shelve(Records { games, problems, refusals, warnings }: Records, name: &str, world: &mut World) -> Route {
    let first = world.files.next_game();
    let count = games.len();
    // The list shows the highest number first.
    for (game, number) in games.into_iter().rev().zip(first..) {
        world.files.write_game(number, game);
    }
    world.feedback.note = None;
    world.feedback.refused = None;
    let mut way = vec![Destination::Games];
    if count == 1 && problems.is_empty() {
        world.last_import = Some((first, warnings));
    } else if let Some(text) = warnings.into_iter().take(MOST_WARNINGS).reduce(Message::then) {
        world.feedback.notify("import-warnings", text);
    }
    if !problems.is_empty() {
        let stem = Path::new(name).file_stem().map_or(name.into(), |stem| stem.to_string_lossy());
        let number = world.add_collection(stem.into(), problems.concat());
        way = vec![Destination::Problems, Destination::Collection(number)];
        way.extend((problems.len() == 1).then_some(Destination::FirstProblem(number)));
        if count > 0 {
            world.feedback.notify("games", message("imported").with("count", count));
        }
    } else if count == 1 {
        way.push(Destination::Replay(first));
    } else {
        world.feedback.note(Tone::Good, message("imported").with("count", count));
    }
    if let Some(cause) = refusals.first() {
        let text = message("left-out-text").with("cause", cause.clone());
        world.feedback.notify(message("left-out").with("count", refusals.len()), text);
    }
    Route::Home(way)
}

#[derive(PartialEq)]
struct Reading {
    path: String,
    expects_problems: bool,
    files: Means<Files>,
}

impl Task for Reading {
    type Intent = Intent;

    fn run(&self, watch: &Watch<Intent>) -> Result<Intent, Fault> {
        Ok(self.read(watch).unwrap_or_else(Intent::Refused))
    }

    fn failed(&self, cause: String) -> Intent {
        Intent::Refused(verbatim(cause))
    }
}

impl Reading {
    fn read(&self, watch: &Watch<Intent>) -> Result<Intent, Message> {
        let start =
            File::open(&self.path).and_then(|file| io::BufReader::new(file.take(64)).bytes().collect());
        let is_backup = start.is_ok_and(|start: Vec<u8>| backup::starts(&start));
        let limit = if is_backup { backup::MOST_BYTES } else { MOST_BYTES };
        let bytes = read_at_most(self.path.as_ref(), limit).map_err(|error| match error.kind() {
            ErrorKind::FileTooLarge => message("file-too-large").with("megabytes", limit >> 20),
            _ => unreadable(&error),
        })?;
        if is_backup {
            return Ok(Intent::Backup(Backup::read(&bytes, &self.files.0)?.into()));
        }
        records(&bytes, self.expects_problems, watch).map(Intent::Records)
    }
}

fn records(bytes: &[u8], expects_problems: bool, watch: &Watch<Intent>) -> Result<Records, Message> {
    let file = Collection::read_within(bytes, MOST_BYTES).map_err(|error| remarks::refusal(&error))?;
    let too_many = |most: usize| Err(message("sgf-too-many-games").with("most", most));
    if file.records().len() > MOST_PROBLEMS {
        return too_many(if expects_problems { MOST_PROBLEMS } else { MOST_GAMES });
    }
    let (skipped, others): (Vec<_>, Vec<_>) =
        file.warnings().iter().partition(|warning| matches!(warning, Warning::SkippedFile(..)));
    let mut refusals: Vec<_> = skipped.into_iter().map(remarks::warning).collect();
    let mut warnings: Vec<_> = others.into_iter().map(remarks::warning).collect();
    let (mut games, mut problems) = (Vec::new(), Vec::new());
    for (index, record) in file.records().iter().enumerate().take_while(|_| !watch.cancel().is_cancelled()) {
        watch.report(index, file.records().len());
        if BookProblem::new(record.clone())
            .is_ok_and(|it| it.is_some_and(|it| expects_problems || it.is_plain()))
        {
            problems.push(record.to_string());
            continue;
        } else if games.len() + refusals.len() >= MOST_GAMES {
            return too_many(MOST_GAMES);
        }
        match Saved::of(record.clone()) {
            Ok(saved) => {
                games.push(record.to_string());
                warnings.extend(saved.remarks);
            }
            Err(cause) => refusals.push(cause),
        }
    }
    match refusals.first() {
        Some(cause) if games.is_empty() && problems.is_empty() => Err(cause.clone()),
        _ => Ok(Records { games, problems, refusals, warnings: remarks::distinct(warnings) }),
    }
}
