//! Format 3 gave a table no id, and kept no list of the games that had ended. Its career is read in `career.rs`.

use super::Profile;

pub(super) fn name_tables(profile: &mut Profile) {
    let mut ended = Vec::new();
    for (_, table) in profile.tables.iter_mut().filter(|(slot, table)| slot.is_lasting() && table.id == 0) {
        // The same backup must give the same id each time.
        let opening = table.game.moves().next().map(|(_, played)| played.to_string()).unwrap_or_default();
        let story = format!("{} {} {opening}", profile.games_started, table.date);
        let stand_in = story.bytes().fold(1, |id: u64, byte| id.wrapping_mul(257).wrapping_add(byte.into()));
        table.id = table.computer.map_or(stand_in % (1 << 53), |computer| computer.seed);
        if table.is_over() {
            ended.push(table.id);
        }
    }
    for id in ended {
        profile.facts_mut().ended.insert(id);
    }
}
