//! Part 2: the exercises in which moves are played.

use std::collections::HashMap;

use agehama_app::lessons::{Activity, Attempt, Event, Input, Mood, course};
use agehama_core::Cancel;
use agehama_core::board::Player::{self, Black, White};
use agehama_core::board::{Board, Point, PointSet};
use agehama_core::game::{Game, Move};
use agehama_core::reading::{Fate, Fight, Kos, Position, Reader};
use agehama_core::score::Counting;

use crate::support::*;

/// Each exercise with all of its right first moves. The app knows no such list.
const CAPTURE: &[(&str, &str)] = &[
    ("atari-edge", "D3"),
    ("atari-double", "D4"),
    ("ladder-chase", "E4"),
    ("ladder-direction", "E6"),
    ("ladder-net", "D4"),
    ("cut-and-capture", "E2"),
];
const ESCAPE: &[(&str, &str)] = &[("atari-run", "D3"), ("atari-strike-back", "C3"), ("ladder-breaker", "C5")];
const CONNECT: &[(&str, &str)] = &[("connect-diagonal", "D4"), ("connect-under", "D1")];
const CUT: &[(&str, &str)] = &[("cut", "C4"), ("dead-cut-off", "D1")];
const KILL: &[(&str, &str)] = &[
    ("false-eye-centre", "D4"),
    ("false-eye-throw-in", "D1"),
    ("kill-four", "D1"),
    ("kill-five", "B1"),
    ("kill-open", "B1 E1"),
    ("dead-stay-dead", "G1"),
];
const LIVE: &[(&str, &str)] = &[
    ("eyes-straight", "B1"),
    ("eyes-bent", "G1"),
    ("eyes-five", "D1 E1 D2"),
    ("false-eye-defend", "C2"),
    ("live-widen", "C1 F1"),
    ("dead-not-yours", "D1"),
];
const SEKI: &[(&str, &str)] = &[("seki-race", "F1"), ("seki-not-capture", "F1"), ("seki-inside", "E1")];
const FINISH: &[(&str, &str)] = &[
    ("territory-count", "C4"),
    ("territory-prisoners", "G4"),
    ("territory-dead", "E1"),
    ("border-gap", "G3"),
    ("border-atari", "C4"),
    ("border-pass", "pass"),
    ("komi-1", "C1"),
    ("komi-2", "F6"),
    ("komi-3", "G4"),
    ("seki-leave", "pass"),
];
const ALL: [&[(&str, &str)]; 8] = [CAPTURE, ESCAPE, CONNECT, CUT, KILL, LIVE, SEKI, FINISH];

/// Every legal first move, with whether the key has it.
fn first_moves(id: &str, key: &str) -> Vec<(Input, bool)> {
    let shown = start(id);
    let points = game(shown.board.unwrap()).legal_points(Black).iter().map(Move::Play);
    let moves = points.chain(shown.offers.contains(&Input::Pass).then_some(Move::Pass));
    let is_right = |played: Move| key.split(' ').any(|right| right == played.to_string());
    moves.map(|played| (played.point().map_or(Input::Pass, Input::Tap), is_right(played))).collect()
}

fn is_whites(event: &Event) -> bool {
    matches!(event, Event::Played { player: White, .. } | Event::Passed(White))
}

fn is_one_chain(board: &Board, stones: PointSet) -> bool {
    (stones - board.chain(stones.iter().next().unwrap())).is_empty()
}

fn end(id: &str) -> Board {
    view(&solved(id)).board.unwrap()
}

#[test]
fn every_topic_has_an_explanation_and_three_exercises_in_which_white_answers() {
    let topics: Vec<_> =
        course().iter().filter(|lesson| lesson.part == 2 && lesson.id != "counting").collect();
    assert_eq!(topics.len(), 11);
    for lesson in topics {
        let answered =
            lesson.pages.iter().skip(1).filter(|page| {
                page.activity() == Activity::Exercise && events(&page.id).iter().any(is_whites)
            });
        let has_key = |id: &str| ALL.concat().iter().any(|&(known, _)| known == id);
        assert!(answered.clone().count() >= 3, "{}", lesson.id);
        assert!(answered.clone().all(|page| has_key(&page.id)), "{}", lesson.id);
        assert!(!has_key(&lesson.pages[0].id), "{}", lesson.id);
    }
}

#[test]
fn right_moves_are_accepted_and_white_answers_every_move() {
    for (id, key) in ALL.concat() {
        for (input, is_right) in first_moves(id, key) {
            let mut attempt = Attempt::new(page(id));
            let events = attempt.act(input);
            assert!(is_whites(&events[1]), "{id}: {input:?}");
            assert_eq!(events.contains(&Event::Failed), !is_right, "{id}: {input:?}");
            assert_eq!(view(&attempt).feedback.unwrap().0 == Mood::Wrong, !is_right, "{id}: {input:?}");
        }
    }
}

#[test]
fn solutions_reach_their_goals_on_the_board() {
    for (id, _) in CAPTURE {
        assert!(!(start(id).marked & end(id).empty()).is_empty(), "{id}");
    }
    for (id, _) in ESCAPE {
        assert!(start(id).marked.iter().all(|stone| end(id).liberties(stone).len() >= 3), "{id}");
    }
    for (id, _) in CUT {
        assert!(!is_one_chain(&end(id), start(id).marked), "{id}");
    }
    for (id, _) in KILL {
        assert!((start(id).marked - view(&solved(id)).dead).is_empty(), "{id}");
    }
    for (id, _) in LIVE {
        let counting = Counting::new(&game(end(id)));
        assert!((start(id).marked & (counting.dead() | counting.seki())).is_empty(), "{id}");
    }
    for (id, _) in SEKI {
        assert!((start(id).marked - Counting::new(&game(end(id))).seki()).is_empty(), "{id}");
    }
    for (id, _) in CONNECT {
        assert!(connects(&mut game(end(id)), start(id).marked, 3), "{id}");
    }
}

/// Whether Black joins the stones in so many moves, with White moving first on their liberties.
fn connects(game: &mut Game, stones: PointSet, moves: u32) -> bool {
    let board = *game.board();
    if is_one_chain(&board, stones) || moves == 0 {
        return is_one_chain(&board, stones);
    }
    let near: PointSet = stones.iter().map(|stone| board.liberties(stone)).collect();
    near.iter().all(|cut| {
        let answer = |game: &mut Game| {
            game.board().empty().iter().any(|point| {
                after(game, Black, point.into(), |game| connects(game, stones, moves - 1)) == Some(true)
            })
        };
        after(game, White, cut.into(), answer) != Some(false)
    })
}

fn after(game: &mut Game, player: Player, played: Move, ask: impl FnOnce(&mut Game) -> bool) -> Option<bool> {
    game.play_as(player, played).ok()?;
    let answer = ask(game);
    game.undo();
    Some(answer)
}

#[test]
fn stepping_through_a_refutation_ends_in_the_capture() {
    for (id, key) in [ESCAPE, LIVE, SEKI].concat() {
        for (input, _) in first_moves(id, key).into_iter().filter(|&(_, is_right)| !is_right) {
            let mut attempt = replay(page(id), &[input]);
            for _ in 0..10 {
                attempt.act(Input::Step);
            }
            let shown = view(&attempt);
            assert!(!(start(id).marked - shown.board.unwrap().stones(Black)).is_empty(), "{id}: {input:?}");
            assert!(!shown.takes_taps && !attempt.is_done());
        }
    }
}

/// The slow twin of the app's search: the real rules, and every move that is not in the open.
struct Twin {
    attacker: Player,
    stones: PointSet,
    open: PointSet,
    known: HashMap<(Board, PointSet, Player, u32), bool>,
}

impl Twin {
    fn new(attacker: Player, board: Board, stones: PointSet) -> Self {
        // Filled with stones, each empty region is a chain.
        let mut regions = Board::new(board.size()).unwrap();
        regions.set(board.empty(), Some(Black));
        let is_open = |&point: &Point| regions.chain(point).len() > 6;
        Self { attacker, stones, open: board.empty().iter().filter(is_open).collect(), known: HashMap::new() }
    }

    fn captures(&mut self, game: &mut Game, turns: u32) -> bool {
        let is_captured = !(self.stones & game.board().empty()).is_empty();
        if is_captured || turns == 0 {
            return is_captured;
        }
        let player = game.to_move();
        let legal = game.legal_points(game.to_move()) - self.open;
        let key = (*game.board(), legal, player, turns);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let is_attacking = player == self.attacker;
        let mut moves = legal.iter().map(Move::Play).chain([Move::Pass]);
        let wins = moves.any(|played| {
            after(game, player, played, |game| self.captures(game, turns - 1)) == Some(is_attacking)
        });
        self.known.insert(key, wins == is_attacking);
        wins == is_attacking
    }
}

#[test]
fn the_real_rules_agree_on_life_and_death() {
    for (attacker, exercises) in [(Black, KILL), (White, LIVE), (White, SEKI)] {
        for &(id, key) in exercises {
            let board = start(id).board.unwrap();
            let mut twin = Twin::new(attacker, board, start(id).marked);
            let mut is_right = |&point: &Point| {
                after(&mut game(board), Black, point.into(), |game| twin.captures(game, 26))
                    == Some(attacker == Black)
            };
            let inside = board.empty() - Twin::new(attacker, board, PointSet::EMPTY).open;
            assert_eq!(inside.iter().filter(&mut is_right).collect::<PointSet>(), set(key), "{id}");
        }
    }
}

#[test]
fn the_demonstrations_go_as_their_captions_say() {
    for id in [
        "the-game",
        "handicap",
        "atari",
        "ladder",
        "connecting",
        "false-eye",
        "killing",
        "open-border",
        "seki",
    ] {
        assert!(!events(id).iter().any(|event| matches!(event, Event::Refused(..))), "{id}");
    }
    assert_eq!(captures("killing"), [2, 1, 7]);
    assert_eq!(captures("seki"), [5]);
    assert!(end("false-eye").stones(Black).is_empty());
    let atari = start("atari");
    assert_eq!(atari.board.unwrap().liberties("C3".parse().unwrap()), atari.marked);
    assert_ending_says("atari", &[end("atari").liberties("C3".parse().unwrap()).len() as f64]);
    assert_eq!(end("connecting").stones(Black).components().count(), 1);
}

#[test]
fn no_wall_is_in_atari_by_accident() {
    for (id, _) in [CAPTURE, CONNECT, CUT, KILL, LIVE, SEKI].concat() {
        let board = start(id).board.unwrap();
        let is_wall = |&stone: &Point| board.chain(stone).len() > 1;
        assert!(
            board.occupied().iter().filter(is_wall).all(|stone| board.liberties(stone).len() > 1),
            "{id}"
        );
    }
}

#[test]
fn the_lessons_agree_with_the_reader_as_the_solver_asks_it() {
    let chases = [CAPTURE, ESCAPE].concat().into_iter().map(|exercise| (exercise, true));
    let sieges = [KILL, LIVE, SEKI].concat().into_iter().map(|exercise| (exercise, false));
    for ((id, key), is_chase) in chases.chain(sieges) {
        let (board, marked) = (start(id).board.unwrap(), start(id).marked);
        let fight =
            if is_chase { Fight::chase } else { Fight::around }(&board, marked.first().unwrap()).unwrap();
        let aim = if fight.defender() == Black { Fate::Seki } else { Fate::Dies };
        let fight = if is_chase { fight.about(&board, marked) } else { fight };
        let mut reader = Reader::new(fight.with_kos(Kos::NoThreats), 1_000_000, &Cancel::new());
        for played in key.split(' ') {
            let after = Position::new(board, Black).after(played.parse().unwrap()).unwrap();
            assert_eq!(reader.gets(after, Black, aim), Ok(true), "{id}: {played}");
        }
    }
}
