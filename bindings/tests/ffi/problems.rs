use std::sync::Arc;

use agehama_ffi::{
    Cancel, Fate, Game, Move, Network, Problem, RecordFile, Setup, Solver, Standing, problems,
};

use crate::{assert_invalid, named, setup};

fn solver() -> Arc<Solver> {
    Solver::new(&Network::embedded().unwrap()).unwrap().into()
}

/// Follows the solution to its end.
fn solve(problem: &Problem) -> Standing {
    let (game, cancel) = (problem.game().unwrap(), Cancel::new());
    loop {
        game.play(Move::Play { vertex: problem.solution(&game, &cancel).unwrap()[0] }).unwrap();
        let reply = problem.reply(&game, &cancel).unwrap();
        match reply.vertex.filter(|_| reply.standing == Standing::Open) {
            Some(vertex) => game.play(Move::Play { vertex }).unwrap(),
            None => return reply.standing,
        }
    }
}

#[test]
fn our_own_problems_are_solved_by_their_solutions_and_not_by_a_pass() {
    for info in problems().unwrap().iter().take(400).step_by(40) {
        let problem = Problem::new(info.id).unwrap();
        assert_eq!(solve(&problem), Standing::Solved);
        let game = problem.game().unwrap();
        assert_invalid(problem.reply(&game, &Cancel::new()), "turn");
        game.play(Move::Pass).unwrap();
        assert!(matches!(
            problem.reply(&game, &Cancel::new()).unwrap().standing,
            Standing::Failed | Standing::OnlyKo
        ));
        assert_invalid(
            problem.reply(&Game::new(setup(9)).unwrap(), &Cancel::new()),
            "does not start from this problem",
        );
    }
    assert_invalid(Problem::new(-1), "no problem -1");
}

#[test]
fn a_file_is_a_problem_too() {
    let record =
        RecordFile::new(include_bytes!("../../../examples/problem.sgf").into()).unwrap().record(0).unwrap();
    assert_eq!(solve(&Problem::from_record(&record, solver()).unwrap()), Standing::Solved);
}

#[test]
fn the_solver_finds_the_vital_point() {
    let (black, white) = (named("A3 B3 C3 D3 E3 E2 E1"), named("A2 B2 C2 D2 D1"));
    let game = Game::new(Setup { black, white, ..setup(9) }).unwrap();
    let solve = |target: &str| solver().solve(&game, &Cancel::new(), named(target).pop(), None);
    let solution = solve("A2").unwrap();
    assert_eq!((solution.fate, solution.answers, solution.is_proved), (Some(Fate::Dies), named("B1"), true));
    assert_invalid(solve("J9"), "J9 holds no stone");
}
