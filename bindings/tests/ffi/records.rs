use agehama_ffi::{Game, GameRecord, Move, Property, RecordFile};

use crate::{assert_invalid, setup, stone};

const FILE: &str =
    "(;SZ[9]PB[黒]BR[3k]RE[W+R]XY[own][a\\]b];B[ee]C[Good.](;W[cc]LB[aa:1])(;W[gg];B[]))(;SZ[21]GN[Second])";

fn file() -> RecordFile {
    RecordFile::new(FILE.into()).unwrap()
}

#[test]
fn a_file_lists_its_records_without_playing_them() {
    let list = file().list().unwrap();
    assert_eq!((list[0].black_rank.as_deref(), list[0].size), (Some("3k"), Some(9)));
    assert_eq!(list[0].outcome.as_ref().unwrap().text, "W+R");
    assert_eq!((list[1].title.as_deref(), list[1].size), (Some("Second"), None));
    assert_invalid(file().record(2), "the file has 2");
}

#[test]
fn the_tree_has_every_property_and_variation() {
    let record = file().record(0).unwrap();
    let nodes = record.nodes().unwrap();
    assert!(
        nodes[0]
            .properties
            .contains(&Property { name: "XY".into(), values: vec!["own".into(), "a]b".into()] })
    );
    assert_eq!((nodes[1].comment.as_deref(), nodes[1].children.len()), (Some("Good."), 2));
    let variation = record.game(Some(nodes[4].id)).unwrap().turns().unwrap();
    assert_eq!((variation.len(), record.game(None).unwrap().turns().unwrap().len()), (3, 2));
    let again = RecordFile::new(record.to_sgf().unwrap().into()).unwrap().record(0).unwrap();
    assert_eq!(again.nodes().unwrap()[1..], nodes[1..]);
}

#[test]
fn edits_reach_the_file_and_a_removed_node_is_gone() {
    let file = file();
    let record = file.record(0).unwrap();
    let added = record.play(1, stone("A1"), None).unwrap();
    assert_eq!(record.play(1, stone("A1"), None).unwrap(), added);
    record.set_property(added, "C", vec!["New]".into()]).unwrap();
    record.promote(added).unwrap();
    record.remove(3).unwrap();
    assert_invalid(record.promote(4), "no node 4");
    assert_invalid(record.set_property(0, "c", vec![]), "capital letters");
    assert!(record.play(1, stone("E5"), None).is_err() && record.play(1, Move::Resign, None).is_err());
    let text = file.to_sgf().unwrap().replace('\n', "");
    assert!(text.contains("C[Good.](;W[ai]C[New\\]])(;W[cc]LB[aa:1]))") && text.contains("Second"), "{text}");
}

#[test]
fn a_game_becomes_a_record() {
    let game = Game::new(setup(9)).unwrap();
    game.play(stone("E5")).unwrap();
    assert_eq!(GameRecord::new(&game).unwrap().game(None).unwrap().state(), game.state());
}
