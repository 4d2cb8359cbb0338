//! The game tree, and the cursor on it.

use agehama_core::board::Player;
use agehama_core::game::{Game, Move};
use agehama_core::sgf::{Collection, Cursor, NodeId, Record};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

/// With a ko, a set-up in the middle, passes, a move out of turn, and properties that we do not know.
const BRANCHES: &str = "(;SZ[5]KM[0.5]ZZ[kept]AB[ba][ab][bc]AW[ca][db][cc]\
    (;B[cb]C[Ko.];W[bb]LB[bb:A](;B[];W[];B[ee])(;AE[ba]AW[ee]PL[W];W[ba];W[dd]))\
    (;W[bb]TR[aa](;B[cb];W[ed])(;B[aa]XY[1][2])))";

fn record(text: &str) -> Record {
    Collection::read(text.as_bytes()).unwrap().first().clone()
}

fn nodes(record: &Record, from: NodeId) -> Vec<NodeId> {
    [from].into_iter().chain(record.children(from).flat_map(|child| nodes(record, child))).collect()
}

/// The game at a node, by replaying from the start a copy that ends there.
fn replayed(record: &Record, node: NodeId) -> Game {
    let mut copy = record.clone();
    copy.promote(node);
    for child in record.children(node) {
        copy.remove(child);
    }
    self::record(&copy.to_string()).replay().unwrap().game().clone()
}

#[test]
fn a_cursor_has_the_replayed_game_however_it_came_to_a_node() {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let mut cursor = Cursor::new(record(BRANCHES)).unwrap();
    for _ in 0..600 {
        match random.random_range(0..20) {
            0..4 => _ = cursor.back(),
            4..8 => _ = cursor.forward().unwrap(),
            8..10 => cursor.seek(random.random_range(0..6)).unwrap(),
            10..14 => cursor.go_to(*nodes(cursor.record(), NodeId::ROOT).choose(random).unwrap()).unwrap(),
            14 => cursor.promote(),
            15 if cursor.move_count() > 4 => cursor.remove(),
            _ => _ = cursor.play(cursor.game().board().points().iter().choose(random).unwrap().into()),
        }
        let game = replayed(cursor.record(), cursor.node());
        assert_eq!((cursor.game().board(), cursor.game().prisoners()), (game.board(), game.prisoners()));
        assert!(cursor.game().moves().eq(game.moves()), "{}", cursor.record());
    }
}

#[test]
fn walking_and_promoting_keep_all_that_the_file_held() {
    let original = record(BRANCHES);
    let mut cursor = Cursor::new(original.clone()).unwrap();
    for node in nodes(&original, NodeId::ROOT).into_iter().rev() {
        cursor.go_to(node).unwrap();
        cursor.promote();
        assert!(cursor.record().line_from(NodeId::ROOT).any(|main| main == node));
    }
    assert_eq!(cursor.into_record().to_string(), original.to_string());
}

#[test]
fn a_known_move_is_followed_and_an_illegal_one_adds_nothing() {
    let mut cursor = Cursor::new(record(BRANCHES)).unwrap();
    let before = cursor.record().to_string();
    cursor.play_as(Player::Black, "C4".parse().unwrap()).unwrap();
    assert_eq!(cursor.comment().unwrap(), "Ko.");
    assert_eq!(cursor.play("B4".parse().unwrap()).unwrap().to_string(), "C4");
    assert!(cursor.play("C4".parse().unwrap()).is_err());
    assert_eq!(cursor.record().to_string(), before);
}

#[test]
fn a_cursor_stops_before_a_move_that_cannot_be_played() {
    let mut cursor = Cursor::new(record("(;SZ[5];B[aa];W[bb];B[bb];W[cc])")).unwrap();
    assert_eq!(cursor.seek(9).unwrap_err().move_number(), Some(3));
    assert_eq!((cursor.move_count(), cursor.game().to_move()), (2, Player::Black));
    assert!(cursor.back() && cursor.back() && !cursor.back());
}

#[test]
fn nodes_and_properties_are_added_and_removed() {
    let mut record = record("(;SZ[5];B[aa];W[bb])");
    let first = record.children(NodeId::ROOT).next().unwrap();
    let added = record.add_child(NodeId::ROOT);
    record.set_property(added, "B", &[""]).unwrap();
    record.set_property(added, "C", &["a]b\\"]).unwrap();
    assert!(record.set_property(added, "C[", &["x"]).is_err());
    assert_eq!(
        (record.move_at(added), record.parent(added)),
        (Some((Player::Black, Move::Pass)), Some(NodeId::ROOT))
    );
    record.remove(first);
    record.remove(NodeId::ROOT);
    assert!(record.to_string().ends_with(";B[]C[a\\]b\\\\])\n"), "{record}");
    record.set_property(added, "B", &[]).unwrap();
    assert_eq!(record.properties(added).collect::<Vec<_>>(), [("C", "a]b\\".into())]);
}

#[test]
fn a_cursor_goes_back_over_thousands_of_set_up_nodes() {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(2);
    let steps = [";AB[aa]", ";AE[aa]", ";AW[ee]", ";B[]", ";W[]", ";C[x]", ";B[cc];AE[cc]", ";PL[W]"];
    let line: String = (0..3000).map(|_| *steps.choose(random).unwrap()).collect();
    let mut cursor = Cursor::new(record(&format!("(;SZ[5]{line})"))).unwrap();
    let mut seen = vec![(cursor.node(), cursor.move_count(), cursor.game().clone())];
    while cursor.forward().unwrap() {
        seen.push((cursor.node(), cursor.move_count(), cursor.game().clone()));
    }
    for _ in 0..200 {
        let (node, moves, _) = seen.choose(random).unwrap();
        if random.random() {
            cursor.go_to(*node).unwrap();
        } else {
            cursor.seek(*moves).unwrap();
            assert_eq!(cursor.node(), seen.iter().rfind(|it| it.1 == *moves).unwrap().0);
        }
        cursor.back();
        assert!(seen.contains(&(cursor.node(), cursor.move_count(), cursor.game().clone())));
    }
}

#[test]
fn a_copy_does_not_change_with_its_original() {
    let mut original = record(BRANCHES);
    original.set_name(Player::Black, "Aiko");
    let (copy, before) = (original.clone(), original.to_string());
    original.set_name(Player::Black, "Ben");
    original.set_property(NodeId::ROOT, "SZ", &["7"]).unwrap();
    original.remove(original.children(NodeId::ROOT).collect::<Vec<_>>()[0]);
    assert_eq!((copy.to_string(), copy.board().unwrap().size()), (before, 5));
    assert_eq!((original.name(Player::Black).unwrap(), original.board().unwrap().size()), ("Ben".into(), 7));
}
