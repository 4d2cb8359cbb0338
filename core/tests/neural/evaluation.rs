use agehama_core::board::{Player, Symmetry};
use agehama_core::game::{Game, Move, RuleSet, Setup};
use agehama_core::neural::{Evaluator, Features, Kernel, LoadOptions, load_embedded_network};

use crate::{EMPTY, FINISHED, game, network};

fn planes(game: &Game) -> Vec<String> {
    Features::of(game).planes().iter().map(ToString::to_string).collect()
}

#[test]
fn stones_liberties_ko_and_history_are_shown_for_the_side_to_move() {
    let game = game("..... .XO.. XO.O. .XO.. .....", RuleSet::Japanese, "E1 pass C3");
    let planes = planes(&game);
    assert_eq!(planes[1..3], ["C2 D3 C4", "E1 B2 A3 C3 B4"]);
    assert_eq!(planes[3..7], ["C3", "E1 C2 C4", "B2 A3 D3 B4", "B3"]);
    assert_eq!(planes[9..14], ["C3", "", "E1", "", ""]);
    assert_eq!(Features::of(&game).global()[..5], [0.0, 1.0, 0.0, 0.0, 0.0]);
}

#[test]
fn komi_under_territory_rules_grows_with_each_stone_played() {
    let komi = |rules, moves| Features::of(&game(EMPTY, rules, moves)).global()[5] * 20.0;
    assert_eq!(
        [komi(RuleSet::Japanese, ""), komi(RuleSet::Japanese, "A1"), komi(RuleSet::Chinese, "A1")],
        [-6.5, 7.5, 7.5]
    );
}

#[test]
fn area_is_shown_only_under_area_rules() {
    assert_eq!(planes(&game(FINISHED, RuleSet::Japanese, ""))[18], "");
    let area = Features::of(&game(FINISHED, RuleSet::Chinese, ""));
    assert_eq!((area.planes()[18].len(), area.planes()[19].len()), (22, 7));
}

#[test]
fn a_pass_is_hidden_where_area_rules_lift_dead_stones() {
    let shown = |rules| Features::of(&game(EMPTY, rules, "D4 pass")).global()[14];
    assert_eq!([RuleSet::Chinese, RuleSet::TrompTaylor, RuleSet::Japanese].map(shown), [0.0, 1.0, 1.0]);
}

#[test]
fn a_symmetry_is_undone_in_the_answer() {
    let mut evaluator = Evaluator::new(network());
    let game = game(FINISHED, RuleSet::Chinese, "");
    for symmetry in Symmetry::ALL {
        let turned = Game::new(Setup::new(symmetry.board(game.board()), RuleSet::Chinese)).unwrap();
        let expected = evaluator.evaluate(&turned, Symmetry::default()).unwrap();
        let found = evaluator.evaluate(&game, symmetry).unwrap();
        assert_eq!(found.lead(Player::White), expected.lead(Player::White));
        for point in game.board().points() {
            let there = symmetry.point(point, game.board());
            assert_eq!(
                found.ownership().toward(Player::Black, point),
                expected.ownership().toward(Player::Black, there)
            );
            let policies = [found.policy(point.into()), expected.policy(there.into())]
                .map(|share| share.unwrap_or(-1.0));
            assert!((policies[0] - policies[1]).abs() < 1e-6);
        }
    }
}

#[test]
fn the_policy_is_spread_over_the_legal_moves_on_every_size() {
    let mut evaluator = Evaluator::new(network());
    for size in 2..=19 {
        let game = game(&vec![".".repeat(size); size].join(" "), RuleSet::Aga, "A1");
        let evaluation = evaluator.evaluate(&game, Symmetry::ALL[size % 8]).unwrap();
        assert_eq!(
            (evaluation.moves().count(), evaluation.policy("A1".parse().unwrap())),
            (size * size, None)
        );
        assert!((evaluation.moves().map(|(_, share)| share).sum::<f32>() - 1.0).abs() < 1e-4);
        assert!(evaluation.policy(Move::Pass).unwrap() > 0.0);
    }
}

#[test]
fn every_kernel_runs_the_embedded_network_within_the_tolerances() {
    let game = game(FINISHED, RuleSet::Japanese, "F3 F2");
    let evaluate = |kernel| {
        let network = load_embedded_network(&LoadOptions::default().with_kernel(kernel)).unwrap();
        Evaluator::new(network.into()).evaluate(&game, Symmetry::default()).unwrap()
    };
    let exact = evaluate(Kernel::Scalar);
    for kernel in Kernel::available().into_iter().filter(|&kernel| kernel != Kernel::Scalar) {
        let found = evaluate(kernel);
        let owners = found.ownership().toward_black().iter().zip(exact.ownership().toward_black());
        assert!(owners.into_iter().all(|(one, other)| (one - other).abs() < 0.02), "{kernel}");
        assert!(
            found.moves().zip(exact.moves()).all(|(one, other)| (one.1 - other.1).abs() < 0.01),
            "{kernel}"
        );
        assert!((found.lead(Player::Black) - exact.lead(Player::Black)).abs() < 0.2, "{kernel}");
    }
}
