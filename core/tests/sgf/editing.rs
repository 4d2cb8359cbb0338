use agehama_core::sgf::{Editor, History, NodeId, Record, Sign};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::read;

const RICH: &str = r"(;SZ[5]KM[0.5]PB[A \] B]XY[own\:data][2]C[Root.];B[cc]BL[12.5]TR[aa:bb][zz]LB[dd:x\:y]
    (;W[bb]C[One.]AR[aa:bb](;B[dd])(;AE[bb]PL[W];W[ab]N[Deep]))(;W[dd]TE[1];B[dd])(;C[Only words.]))";

fn editor(text: &str) -> Editor {
    Editor::new(read(text).first().clone(), History::default()).unwrap()
}

fn nodes(record: &Record) -> Vec<NodeId> {
    let mut found = Vec::new();
    let mut rest = vec![NodeId::ROOT];
    while let Some(node) = rest.pop() {
        found.push(node);
        rest.extend(record.children(node));
    }
    found
}

/// The order of a node's properties means nothing.
fn contents(record: &Record) -> Vec<(usize, Vec<String>)> {
    let record = read(record.to_string()).first().clone();
    let node = |node| {
        let mut values: Vec<_> =
            record.properties(node).map(|(name, value)| format!("{name}[{value}]")).collect();
        values.sort();
        (record.children(node).count(), values)
    };
    nodes(&record).into_iter().map(node).collect()
}

#[test]
fn any_edits_are_taken_back_whole_though_the_record_is_saved_and_read_between_them() {
    for seed in 0..100 {
        let random = &mut Random::seed_from_u64(seed);
        let mut editor = editor(RICH);
        let mut earlier = Vec::new();
        for _ in 0..25 {
            editor.go_to(*nodes(editor.record()).choose(random).unwrap()).ok();
            let before = contents(editor.record());
            let point = editor.cursor().game().board().points().iter().choose(random).unwrap();
            match random.random_range(0..8) {
                0 => editor.remove(),
                1 => editor.promote(),
                2 => editor.set_comment(["", "a]\\b\nc", "碁"].choose(random).unwrap()),
                3 => editor.set_sign(
                    point,
                    [None, Some(&Sign::Cross), Some(&Sign::Label(":]".into()))][seed as usize % 3],
                ),
                _ => drop(editor.play(point.into())),
            }
            earlier.extend((editor.changes() > 0).then_some(before));
            editor = Editor::new(read(editor.record().to_string()).first().clone(), editor.history().clone())
                .unwrap();
        }
        while let Some(before) = earlier.pop() {
            assert!(editor.undo());
            assert_eq!(contents(editor.record()), before, "seed {seed}");
        }
        assert!(!editor.undo());
    }
}

#[test]
fn a_move_after_the_end_is_a_variation_until_it_is_promoted() {
    let mut editor = editor("(;SZ[9];B[ee])");
    for point in ["C3", "D3"] {
        editor.seek(1).unwrap();
        editor.play(point.parse().unwrap()).unwrap();
        assert_eq!(editor.record().replay().unwrap().move_count(), 1);
    }
    editor.promote();
    assert_eq!(editor.record().replay().unwrap().game().board().occupied().to_string(), "D3 E5");
}

#[test]
fn a_sign_replaces_only_the_one_on_its_point() {
    let mut editor = editor(RICH);
    editor.seek(1).unwrap();
    editor.set_sign("A5".parse().unwrap(), Some(&Sign::Circle));
    let signs = editor.record().signs(editor.cursor().node());
    let at = |point: &str| signs[&point.parse().unwrap()].clone();
    assert_eq!([at("A5"), at("B4"), at("D2")], [Sign::Circle, Sign::Triangle, Sign::Label("x:y".into())]);
    assert_eq!(signs.len(), 5);
    assert!(
        [r"[zz]", r"LB[dd:x\:y]", "BL[12.5]"].iter().all(|kept| editor.record().to_string().contains(kept))
    );
}

#[test]
fn the_cursor_follows_what_is_changed_under_it() {
    let mut editor = editor("(;SZ[9]C[Old.](;W[ee])(;B[cc]))");
    editor.set_comment("New.");
    assert_eq!(editor.cursor().comment().unwrap(), "New.");
    editor.seek(1).unwrap();
    editor.remove();
    assert_eq!(editor.cursor().game().to_move().letter(), 'B');
}
