use std::collections::HashSet;

use agehama_core::Cancel;
use agehama_core::board::Board;
use agehama_core::game::{Game, RuleSet, Setup};
use agehama_core::neural::embedded_network;
use agehama_core::opponent::{Decision, EMBEDDED_NETWORK_RANK, Level, Opponent, Rank, strongest_rank};
use agehama_core::search::SearchOptions;

use crate::network;

fn options(seed: u64) -> SearchOptions {
    let mut options = SearchOptions::default();
    options.seed = seed;
    options.memory = 1 << 20;
    options
}

#[test]
fn ranks_are_read_as_people_write_them() {
    let read = |text: &str| text.parse::<Rank>().map(|rank| rank.to_string()).unwrap_or_default();
    assert_eq!(["25k", "1K", "1 dan", "3d", "07 kyu"].map(read), ["25k", "1k", "1d", "3d", "7k"]);
    for wrong in ["", "k", "26k", "0k", "0d", "4d", "1p", "12", "-1k", "999k", "１k"] {
        assert_eq!(read(wrong), "", "{wrong}");
    }
    assert!(Rank::all().all(|rank| rank.to_string().parse() == Ok(rank)));
    assert_eq!(
        [f64::NAN, -3.0, 24.6, 1e9].map(|steps| Rank::nearest(steps).to_string()),
        ["25k", "25k", "1d", "3d"]
    );
}

#[test]
fn the_table_has_a_rising_skill_for_every_rank_that_it_claims() {
    for line in include_str!("../../src/opponent/skills.txt").lines() {
        let skills: Vec<f32> = line.split(' ').skip(2).map(|skill| skill.parse().unwrap()).collect();
        assert!(skills.is_sorted_by(|one, other| one < other), "{line}");
    }
    assert_eq!(strongest_rank(&network()), Rank::STRONGEST);
    assert_eq!(strongest_rank(&embedded_network().unwrap()), EMBEDDED_NETWORK_RANK);
    assert!(Level::all().map(Level::rank).is_sorted_by(|one, other| one < other));
    assert!(Level::STRONGEST.rank() <= EMBEDDED_NETWORK_RANK);
}

#[test]
fn a_rank_that_the_network_cannot_hold_is_refused_by_name() {
    let refusal = Opponent::ranked(embedded_network().unwrap(), Rank::STRONGEST, &options(0)).unwrap_err();
    assert!(refusal.to_string().starts_with("3d needs the standard network"), "{refusal}");
}

#[test]
fn every_rank_varies_its_openings_and_keeps_off_the_first_line() {
    for rank in [Rank::kyu(15).unwrap(), Rank::kyu(7).unwrap(), EMBEDDED_NETWORK_RANK] {
        let opening = |seed| {
            let mut opponent = Opponent::ranked(embedded_network().unwrap(), rank, &options(seed)).unwrap();
            let mut game = Game::new(Setup::new(Board::new(19).unwrap(), RuleSet::Japanese)).unwrap();
            for _ in 0..4 {
                let Ok(Decision::Move(played)) = opponent.decide(&game, &Cancel::new()) else { panic!() };
                game.play(played).unwrap();
            }
            assert!(game.board().occupied().iter().all(|at| at.row() % 18 != 0 && at.column() % 18 != 0));
            game.board().to_string()
        };
        assert!((0..12).map(opening).collect::<HashSet<_>>().len() >= 10, "{rank}");
    }
}
