//! Exact reading overrules a network that is sure and wrong.

use agehama_core::game::RuleSet;
use agehama_core::score::Counting;

use crate::corrections::proposal;
use crate::{assert_shows, game};

fn counted(marked: &str, rules: RuleSet, dead: &str) -> Counting {
    let game = game(marked, rules);
    let mut counting = Counting::new(&game);
    counting.propose(proposal(&game, dead));
    counting
}

const BENT_FOUR: &str = "
    wwwwwww
    wwwwwww
    OOOOOOO
    XXXXXXX
    oooooXb
    booooXb
    XXXboXb";

#[test]
fn bent_four_is_dead_whatever_a_network_thinks() {
    for dead in ["", "A1 B1 C1"] {
        let counting = counted(BENT_FOUR, RuleSet::Japanese, dead);
        assert_shows(&counting, BENT_FOUR);
        assert_eq!(counting.bent_fours(), counting.dead());
    }
}

#[test]
fn under_area_rules_bent_four_is_left_to_the_network() {
    let counting = counted(BENT_FOUR, RuleSet::Chinese, "");
    assert!((counting.dead() | counting.bent_fours()).is_empty());
}

#[test]
fn a_seki_in_a_large_eye_is_no_territory() {
    let seki = "
        wwwwwwwww
        wwwwwwwww
        OOOOOOOOO
        XXXXXXXXX
        bbbbbbbbb
        XXXXXXXXb
        XOOOOOOXb
        XOXXXXOXb
        XO.XX.OXb";
    assert_shows(&counted(seki, RuleSet::Japanese, "C2 D2 E2 F2 D1 E1"), seki);
}

#[test]
fn a_group_in_seki_with_a_living_one_is_not_dead() {
    let seki = "
        .X.O.OXbb
        XXXOOOXbb
        OOOXXXXbb
        wwOXbbbbb
        wwOXbbbbb
        wwOXbbbbb
        wxOXbbbbb
        wwOXbbbbb
        wwOXbbbbb";
    assert_shows(&counted(seki, RuleSet::Japanese, "B3 D9 D8 E8 F8 F9"), seki);
}
