//! Adding a backup from another device. Nothing that is here already is lost by it.

use std::collections::{HashMap, btree_map::Entry};

use crate::page::Route;
use crate::profile::file::{self, Records, Trouble};
use crate::profile::{Profile, Settings};
use crate::screen::Tone;
use crate::shelf::{self, record_of};
use crate::store::Files;
use crate::text::{Message, message};
use crate::world::World;

pub(super) const MOST_BYTES: usize = 100 << 20;

pub(crate) struct Backup {
    profile: Profile,
    records: Records,
    /// The games that are here already, and how often: two may be alike, so each stands for only one there.
    here: HashMap<String, usize>,
    is_flawed: bool,
}

/// Whether a file with this start is a backup. Its games would otherwise pass for records amid other text.
pub(super) fn starts(start: &[u8]) -> bool {
    let start = String::from_utf8_lossy(start);
    start.trim_start_matches('\u{FEFF}').trim_start().starts_with('{') && start.contains("\"format\"")
}

impl Backup {
    pub(super) fn read(bytes: &[u8], files: &Files) -> Result<Self, Message> {
        let contents = file::read(bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes));
        match contents.trouble {
            Some(Trouble::Damaged) => return Err(message("backup-damaged")),
            Some(Trouble::Newer) => return Err(message("backup-newer")),
            _ => {}
        }
        let mut here = HashMap::<String, usize>::new();
        for text in files.games().into_iter().filter_map(|number| shelf::text(files, number).ok()) {
            *here.entry(text).or_default() += 1;
        }
        Ok(Self {
            profile: contents.profile,
            records: contents.records,
            here,
            is_flawed: contents.trouble.is_some(),
        })
    }

    pub(super) fn restore(self, world: &mut World) -> Route {
        let Self { profile: mut theirs, records: Records { mut games, collections }, mut here, is_flawed } =
            self;
        for (number, sgf) in collections {
            world.add_collection(
                theirs.solving.collections.remove(&number).unwrap_or(number.to_string()),
                sgf,
            );
        }
        let ours = &mut world.profile;
        ours.progress.add(theirs.progress);
        ours.career.add(theirs.career);
        ours.solving.add(theirs.solving);
        ours.terms = theirs.terms;
        // The network is a file of this device.
        let Settings { analysis, networks_removed, .. } = ours.settings;
        ours.settings =
            Settings { analysis, networks_removed, network: ours.settings.network.take(), ..theirs.settings };
        if ours.editor.board.occupied().is_empty() {
            ours.editor = theirs.editor;
        }
        ours.tables.retain(|slot, table| {
            !theirs.tables.contains_key(slot) || !table.is_over() && table.last_human_move().is_some()
        });
        for (slot, mut table) in
            theirs.tables.into_iter().filter(|(slot, table)| slot.is_lasting() && !table.is_over())
        {
            table.forget_games(|_| true);
            match ours.tables.entry(slot) {
                Entry::Vacant(place) => _ = place.insert(table),
                Entry::Occupied(own) if table.adds_nothing_to(&own.get().game) => {}
                Entry::Occupied(_) => games.push(record_of(&table).to_string()),
            }
        }
        games.retain(|text| match here.get_mut(text) {
            Some(copies @ 1..) => {
                *copies -= 1;
                false
            }
            _ => true,
        });
        world.feedback.note(Tone::Good, message("backup-restored").with("count", games.len()));
        if is_flawed {
            world.feedback.notify("import-warnings", "backup-flawed");
        }
        for (game, number) in games.into_iter().zip(world.files.next_game()..) {
            world.files.write_game(number, game);
        }
        Route::Home(Vec::new())
    }
}
