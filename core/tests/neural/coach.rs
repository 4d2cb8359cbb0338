//! The reasons for a move, checked by the prover, which reads ataris apart from the coach.

use std::collections::BTreeSet;

use agehama_core::board::{Board, PointSet};
use agehama_core::coach::{Purpose, Weakness};
use agehama_core::game::{Game, Move, RuleSet, Setup};
use agehama_core::reading::{Fate, Fight, Kos, Position, Reader};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

fn holds(purpose: Purpose, before: &Game, after: &Game) -> bool {
    let (player, opponent) = (before.to_move(), after.to_move());
    let liberties = |game: &Game, chain: PointSet| game.board().liberties(chain.first().unwrap()).len();
    let is_caught = |attacker, stones: PointSet, position: Position| {
        let fight = Fight::chase(&position.board, stones.first().unwrap()).unwrap().with_kos(Kos::NoThreats);
        Reader::new(fight, 100_000, &agehama_core::Cancel::new())
            .gets(position, attacker, Fate::Dies)
            .unwrap()
    };
    let points = purpose.points();
    let mut chains = points.components();
    match purpose {
        Purpose::Captures(_) => points == before.board().stones(opponent) - after.board().stones(opponent),
        Purpose::Rescues(_) => {
            chains.all(|chain| liberties(before, chain) == 1 && liberties(after, chain) > 1)
        }
        Purpose::Lives(_) => points.is_subset(after.board().pass_alive(player, false)),
        Purpose::Catches(_) => {
            liberties(after, points) == 1 && is_caught(player, points, Position::of(after))
        }
        Purpose::Guards(_) => chains.all(|chain| {
            liberties(after, chain) > 2 && is_caught(opponent, chain, Position::of(before).passed())
        }),
        Purpose::Threatens(_) => {
            chains.all(|chain| liberties(before, chain) > 1 && liberties(after, chain) == 1)
        }
        Purpose::Encloses(_) => !points.flood(after.board().empty()).touches(after.board().stones(opponent)),
        _ => chains.count() > 1 && points.is_subset(after.board().chain(points.first().unwrap())),
    }
}

#[test]
fn every_purpose_of_a_random_move_holds() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut seen = BTreeSet::new();
    for _ in 0..60 {
        let mut game = Game::new(Setup::new(Board::new(7).unwrap(), RuleSet::Japanese)).unwrap();
        for _ in 0..60 {
            let Some(point) = game.legal_points(game.to_move()).iter().choose(&mut random) else { break };
            let before = game.clone();
            game.play(point.into()).unwrap();
            if let Some(purpose) = Purpose::of(&before, point) {
                assert!(holds(purpose, &before, &game), "{point}: {purpose:?}\n{}", before.board());
                seen.insert(purpose.id());
            }
        }
    }
    assert_eq!(seen.len(), 8, "{seen:?}");
}

#[test]
fn a_lost_group_is_a_matter_of_eyes_and_lost_strays_of_atari() {
    let weakness = |diagram: &str, captures: &str| {
        let mut game = Game::new(Setup::new(diagram.parse().unwrap(), RuleSet::Japanese)).unwrap();
        let loser = game.to_move();
        for capture in captures.split_whitespace() {
            game.play_as(loser.opponent(), capture.parse::<Move>().unwrap()).unwrap();
        }
        Weakness::of(&game, None, loser)
    };
    assert_eq!(weakness(".XXXO/XXXXO/OOOOO/...../.....", "A5"), Weakness::Eyes);
    assert_eq!(weakness("XO.OX/...../...../...../XO...", "A4 E4 A2"), Weakness::Atari);
    assert_eq!(weakness("XO.OX/...../...../...../XO...", ""), Weakness::Territory);
}
