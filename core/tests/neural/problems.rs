//! The solver, our own set, the rating, and problems from files.

use std::collections::HashSet;

use agehama_core::Cancel;
use agehama_core::board::{Player, Point, Symmetry};
use agehama_core::game::Game;
use agehama_core::neural::embedded_network;
use agehama_core::problem::{
    BookProblem, Effort, Fate, Problem, ProblemRating, Question, Reader, Solution, Solver, Standing, Theme,
    problems,
};
use agehama_core::reading::Position;
use agehama_core::sgf::Collection;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use crate::reader::{black_to_move, corner};

fn solver() -> Solver {
    Solver::new(embedded_network().unwrap())
}

fn solve(rows: &str, question: Question, effort: Effort) -> Solution {
    solver().solve(&black_to_move(corner(rows)), question, effort, &Cancel::new()).unwrap()
}

const BULKY_FIVE: &str = "XXXXX OOOXX ..OOX ...OX";

#[test]
fn the_solver_finds_the_group_and_proves_its_answer() {
    let solution = solve(BULKY_FIVE, Question::default(), Effort::BRIEF);
    assert_eq!(
        (solution.best().to_string(), solution.fate, solution.is_proved),
        ("B1".into(), Some(Fate::Dies), true)
    );
    assert_eq!(solution.stones, corner(BULKY_FIVE).stones(Player::White));
}

#[test]
fn what_is_not_read_out_is_not_called_proved() {
    assert!(!solve(BULKY_FIVE, Question::default(), Effort::new(60, 5)).is_proved);
    let in_the_open =
        solve("..X.O ..... ..O.X ..... .....", Question::about("C3".parse().unwrap()), Effort::BRIEF);
    assert!(!in_the_open.is_proved && in_the_open.fate.is_some());
}

#[test]
fn a_settled_group_has_a_fate_and_no_answer() {
    let solution =
        solve("XXXXXXXXX XOOOOOOOX XO.XXX.OX", Question::about("B2".parse().unwrap()), Effort::BRIEF);
    assert_eq!((solution.fate, solution.answers, solution.is_proved), (Some(Fate::Seki), vec![], true));
}

#[test]
fn the_set_is_large_varied_and_whole() {
    let text = include_str!("../../src/problem/set.txt");
    assert!(problems().len() >= 1000 && problems().len() == text.lines().count() && text.len() < 500_000);
    for &theme in Theme::ALL {
        assert!(problems().iter().filter(|problem| problem.theme == theme).count() >= 40, "{theme:?}");
    }
    let (mut ids, mut boards) = (HashSet::new(), HashSet::new());
    for (problem, line) in problems().iter().zip(text.lines()) {
        assert!(problem.to_string() == line && ids.insert(problem.id));
        assert!(!boards.contains(&problem.board), "{line}");
        for player in Player::BOTH {
            boards.extend(Symmetry::ALL.map(|symmetry| problem.turned(symmetry, player).board));
        }
    }
}

fn after(game: &Game, at: Point) -> Game {
    let mut game = game.clone();
    game.play(at.into()).unwrap();
    game
}

/// One first move alone is right, also with every doubt against the player, and the solution leads to the end.
fn prove(problem: &Problem) {
    let (mut game, cancel) = (problem.game(), Cancel::new());
    let reader = &mut problem.reader(&cancel);
    let points = game.legal_points(problem.player) & problem.focus().spread(problem.board.points(), 1);
    let is_right = |at: &Point| {
        problem.reply(&after(&game, *at), &mut problem.reader(&cancel)).unwrap().standing.is_right()
    };
    let answers: Vec<_> = points.iter().filter(is_right).collect();
    assert_eq!(answers, problem.solution(&game, reader).unwrap()[..1], "{problem}");
    let mut strict = Reader::new(problem.fight.favouring(problem.player.opponent()), 1_000_000, &cancel);
    assert_eq!(
        strict.gets(Position::of(&after(&game, answers[0])), problem.player, problem.aim),
        Ok(true),
        "{problem}"
    );
    loop {
        game = after(&game, problem.solution(&game, reader).unwrap()[0]);
        let reply = problem.reply(&game, reader).unwrap();
        match reply.standing {
            Standing::Open => game = after(&game, reply.point.unwrap()),
            standing => return assert_eq!(standing, Standing::Solved, "{problem}"),
        }
    }
}

fn prove_every(step: usize) {
    for (index, problem) in problems().iter().enumerate().step_by(step) {
        prove(&problem.turned(Symmetry::ALL[index % 8], Player::BOTH[index / 8 % 2]));
    }
}

#[test]
fn a_sample_of_the_set_is_proved_again() {
    prove_every(37);
}

#[test]
#[ignore = "takes minutes"]
fn the_whole_set_is_proved_again() {
    prove_every(1);
}

#[test]
fn the_rating_carries_a_strong_player_past_the_easy_problems_and_settles() {
    let mut random = SmallRng::seed_from_u64(3);
    let (player, mut rating) = (ProblemRating::new(15.0), ProblemRating::default());
    let mut results = Vec::new();
    for seed in 0..600 {
        let grade = rating.choose(problems(), seed).unwrap().grade;
        results.push(random.random_bool(player.chance(grade).into()));
        rating.record(grade, results[seed as usize]);
        assert!(seed != 20 || rating.steps() > 8.0, "{rating:?}");
    }
    assert!((325..425).contains(&results[100..].iter().filter(|&&is_solved| is_solved).count()));
}

/// White's three points in the corner, with these lines.
fn book(lines: &str) -> BookProblem {
    let sgf = format!("(;SZ[19]AB[aq:eq][er][es]AW[ar:dr][ds]{lines})");
    BookProblem::new(Collection::read(sgf.as_bytes()).unwrap().first().clone()).unwrap().unwrap()
}

fn reply(problem: &BookProblem, at: &str) -> (Standing, String) {
    let reply =
        problem.reply(&after(problem.game(), at.parse().unwrap()), &mut solver(), &Cancel::new()).unwrap();
    (reply.standing, reply.point.map(|at| at.to_string()).unwrap_or_default())
}

#[test]
fn each_convention_marks_the_right_line() {
    for mark in [
        "C[RIGHT]",
        "C[Well done.RIGHT]",
        "C[Correct]",
        "C[Also correct.]",
        "C[正解です]",
        "N[正解図]",
        "TE[1]",
    ] {
        let problem = book(&format!("(;B[as];W[bs])(;B[bs]{mark})"));
        assert_eq!(reply(&problem, "B1"), (Standing::Solved, String::new()), "{mark}");
        assert_eq!(reply(&problem, "A1"), (Standing::Failed, "B1".into()), "{mark}");
        assert!(problem.is_plain());
    }
    for no_mark in
        ["", "C[Incorrect]", "C[This is not correct.]", "C[不正解]", "C[White is right to play here.]"]
    {
        let problem = book(&format!("(;B[bs];W[as];B[cs])(;B[as];W[bs]{no_mark})"));
        assert_eq!(
            [reply(&problem, "B1").0, reply(&problem, "A1").0],
            [Standing::Open, Standing::Failed],
            "{no_mark}"
        );
    }
}

#[test]
fn the_solver_replies_where_the_file_has_no_answer_or_lacks_the_move() {
    for lines in ["PL[B]", "(;B[bs]C[RIGHT])"] {
        assert_eq!(reply(&book(lines), "C1"), (Standing::Failed, "B1".into()), "{lines}");
        assert!(reply(&book(lines), "B1").0.is_right());
    }
}

#[test]
fn a_file_names_the_side_the_area_and_the_group() {
    let problem = book("VW[aq:es]TR[ar]C[Live.](;W[bs]C[Yes.RIGHT])");
    assert_eq!(problem.game().to_move(), Player::White);
    assert_eq!((problem.question().area.unwrap().len(), problem.question().target), (15, "A2".parse().ok()));
    assert_eq!(problem.notes(problem.game()).0.unwrap(), "Live.");
    assert_eq!(problem.notes(&after(problem.game(), "B1".parse().unwrap())).0.unwrap(), "Yes.");
    assert!(!book("RE[B+R];B[bs]").is_plain() && !book("").is_plain());
}
