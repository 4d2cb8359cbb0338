//! A slow twin of the reader. It shares no code with it, knows nothing of eyes, and solves the whole graph of
//! positions backwards from the captures.

use std::collections::{HashMap, HashSet};

use agehama_core::Cancel;
use agehama_core::board::{Board, Player, Point, PointSet};
use agehama_core::game::{Game, RuleSet, Setup};
use agehama_core::reading::{Fate, Fight, Kos, Position, Reader};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

/// A fight that has more positions is passed over.
const MOST_POSITIONS: usize = 40_000;

/// Bit 8 × row + column is a point. Black attacks.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Spot {
    black: u64,
    white: u64,
    /// The white stones at stake that have never been captured.
    stake: u64,
    /// Where Black and White have lost a stone in a ko that they may not take back.
    bans: [u64; 2],
    is_whites_turn: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Stone,
    Retake,
    Pass,
}

/// The points that are played on, and the black wall around them, which is never captured.
#[derive(Clone, Copy)]
struct Yard {
    inside: u64,
    wall: u64,
    bans_last: bool,
}

fn around(set: u64) -> u64 {
    (set << 1 | set >> 1 | set << 8 | set >> 8) & 0x7F7F_7F7F_7F7F_7F7F
}

fn singles(set: u64) -> impl Iterator<Item = u64> {
    (0..48).map(|bit| 1 << bit).filter(move |single| set & single != 0)
}

fn spread(seeds: u64, within: u64) -> u64 {
    let wider = (seeds | around(seeds)) & within;
    if wider == seeds { seeds } else { spread(wider, within) }
}

impl Yard {
    fn smothered(self, stones: u64, others: u64) -> u64 {
        stones
            & !spread(
                around(self.inside & !stones & !others | self.wall & stones) & stones | self.wall & stones,
                stones,
            )
    }

    fn ways(self, spot: Spot) -> Vec<(Way, Spot)> {
        let side = usize::from(spot.is_whites_turn);
        let mut passed = Spot { is_whites_turn: !spot.is_whites_turn, ..spot };
        if !self.bans_last {
            passed.bans = [0; 2];
        }
        let mut ways = vec![(Way::Pass, passed)];
        for ban in singles(passed.bans[side]) {
            ways.push((Way::Pass, Spot { bans: passed.bans.map(|bans| bans & !ban), ..passed }));
        }
        for point in singles(self.inside & !spot.black & !spot.white) {
            let (own, theirs) =
                if spot.is_whites_turn { (spot.white, spot.black) } else { (spot.black, spot.white) };
            let own = own | point;
            let taken = self.smothered(theirs, own);
            let left = theirs & !taken;
            if self.smothered(own, left) != 0 {
                continue;
            }
            let is_ko = taken.count_ones() == 1 && around(point) & (self.inside | self.wall) & !theirs == 0;
            let (black, white) = if spot.is_whites_turn { (left, own) } else { (own, left) };
            let mut bans = passed.bans.map(|bans| bans & !point);
            if is_ko {
                bans[1 - side] |= taken;
            }
            let way = if is_ko && spot.bans[side] & point != 0 { Way::Retake } else { Way::Stone };
            ways.push((way, Spot { black, white, stake: spot.stake & white, bans, ..passed }));
        }
        ways
    }
}

struct Graph {
    spots: Vec<Spot>,
    ways: Vec<Vec<(Way, usize)>>,
}

impl Graph {
    /// Its first two positions are the start, with Black and with White to move.
    fn new(yard: Yard, start: Spot) -> Option<Self> {
        let mut spots = vec![start, Spot { is_whites_turn: true, ..start }];
        let mut places: HashMap<_, _> = spots.iter().copied().zip(0..).collect();
        let mut ways = Vec::new();
        while let Some(&spot) = spots.get(ways.len()) {
            let next = if spot.stake == 0 { Vec::new() } else { yard.ways(spot) };
            let mut place = |spot| {
                *places.entry(spot).or_insert_with(|| {
                    spots.push(spot);
                    spots.len() - 1
                })
            };
            ways.push(next.into_iter().map(|(way, spot)| (way, place(spot))).collect());
            if spots.len() > MOST_POSITIONS {
                return None;
            }
        }
        Some(Self { spots, ways })
    }

    /// The least set that holds `start`, and each position that `follows` from it.
    fn closure(&self, start: &[bool], follows: impl Fn(usize, &[bool]) -> bool) -> Vec<bool> {
        let mut set = start.to_vec();
        loop {
            let before = set.clone();
            for place in (0..set.len()).rev() {
                set[place] = set[place] || !self.ways[place].is_empty() && follows(place, &set);
            }
            if set == before {
                return set;
            }
        }
    }

    /// Where one side can force play into `goal`, when White, or else Black, has so many ko threats.
    fn forces(&self, is_white: bool, goal: &[bool], (white_threatens, threats): (bool, u8)) -> Vec<bool> {
        let with_fewer = (threats > 0).then(|| self.forces(is_white, goal, (white_threatens, threats - 1)));
        self.closure(goal, |place, won| {
            let is_whites_turn = self.spots[place].is_whites_turn;
            let mut results = self.ways[place].iter().filter_map(|&(way, next)| match way {
                Way::Retake => {
                    with_fewer.as_ref().filter(|_| is_whites_turn == white_threatens).map(|won| won[next])
                }
                _ => Some(won[next]),
            });
            if is_whites_turn == is_white { results.any(|won| won) } else { results.all(|won| won) }
        })
    }

    fn fates(&self, threats: u8) -> Vec<Fate> {
        let captured: Vec<_> = self.spots.iter().map(|spot| spot.stake == 0).collect();
        // Stones have two eyes if they stay however often White passes.
        let mortal = self.closure(&captured, |place, mortal| {
            let is_open = |way| way == Way::Pass || !self.spots[place].is_whites_turn;
            self.ways[place].iter().any(|&(way, next)| is_open(way) && mortal[next])
        });
        let immortal: Vec<_> = mortal.iter().map(|is_mortal| !is_mortal).collect();
        let dies = self.forces(false, &captured, (true, threats));
        let may_die = self.forces(false, &captured, (false, threats));
        let lives = self.forces(true, &immortal, (false, threats));
        let fate = |place: usize| match (dies[place], may_die[place], lives[place]) {
            (true, ..) => Fate::Dies,
            (_, true, _) => Fate::Ko,
            (.., true) => Fate::Lives,
            _ => Fate::Seki,
        };
        (0..self.spots.len()).map(fate).collect()
    }
}

fn points(set: u64) -> PointSet {
    singles(set)
        .map(|single| single.trailing_zeros() as u8)
        .filter_map(|bit| Point::new(bit % 8, bit / 8))
        .collect()
}

/// A corner or a piece of a side, mostly White's along its wall and mixed inside.
fn random_fight(random: &mut SmallRng, bans_last: bool) -> (Yard, Spot) {
    let (width, height) = [(4, 3), (5, 2), (6, 2), (5, 3), (4, 4), (6, 3)][random.random_range(0..6)];
    let first = u64::from(width < 6 && random.random_bool(0.3));
    let inside = (0..height).map(|row| ((1 << width) - 1) << first << (8 * row)).sum::<u64>();
    let wall =
        around(inside | around(inside) & 0xFF << (8 * height)) & !inside & ((1 << (8 * height + 8)) - 1);
    let mut spot = Spot { black: wall, white: 0, stake: 0, bans: [0; 2], is_whites_turn: false };
    for point in singles(inside) {
        let (white, black) = if around(point) & wall != 0 { (0.8, 0.3) } else { (0.15, 0.3) };
        if random.random_bool(white) {
            spot.white |= point;
        } else if random.random_bool(black) {
            spot.black |= point;
        }
    }
    let largest =
        singles(spot.white).map(|stone| spread(stone, spot.white)).max_by_key(|chain| chain.count_ones());
    spot.stake = if random.random_bool(0.4) { spot.white } else { largest.unwrap_or(0) };
    (Yard { inside, wall, bans_last }, spot)
}

/// Compares the fate with either side to move, and after each first move.
pub(crate) fn compare(fights: usize, seed: u64) {
    let mut random = SmallRng::seed_from_u64(seed);
    let mut tally = HashMap::new();
    let mut seen = HashSet::new();
    let mut done = 0;
    while done < fights {
        let kos = [Kos::Threats, Kos::Threats, Kos::NoThreats, Kos::Confirmation][done % 4];
        let (yard, start) = random_fight(&mut random, kos == Kos::Confirmation);
        let mut board = Board::new(9).unwrap();
        board.set(points(start.black), Some(Player::Black));
        board.set(points(start.white), Some(Player::White));
        let is_small = (3..=8).contains(&(yard.inside & !start.black & !start.white).count_ones());
        let Some(target) = points(start.stake).first().filter(|_| is_small && seen.insert(board)) else {
            continue;
        };
        let Ok(game) = Game::new(Setup::new(board, RuleSet::Japanese)) else { continue };
        let Some(graph) = Graph::new(yard, start) else { continue };
        let fates = graph.fates(if kos == Kos::Threats { 3 } else { 0 });
        let fight = Fight::within(&board, target, points(yard.inside)).unwrap();
        let mut reader =
            Reader::new(fight.about(&board, points(start.stake)).with_kos(kos), 10_000_000, &Cancel::new());
        for (place, position) in [Position::of(&game), Position::of(&game).passed()].into_iter().enumerate() {
            let mut cases = vec![(place, position)];
            for &(_, next) in graph.ways[place].iter().filter(|(way, _)| *way == Way::Stone) {
                let Spot { black, white, .. } = graph.spots[next];
                let point = points(black & !start.black | white & !start.white).first().unwrap();
                cases.push((next, position.after(point.into()).unwrap()));
            }
            for (place, position) in cases {
                assert_eq!(
                    reader.fate(position),
                    Ok(fates[place]),
                    "{kos:?} {} {position:?}",
                    points(start.stake)
                );
            }
            *tally.entry(fates[place]).or_insert(0) += 1;
        }
        done += 1;
    }
    println!("{tally:?}");
    assert_eq!(tally.len(), 4, "every fate occurs");
}

#[test]
fn random_fights_agree_with_the_slow_twin() {
    compare(200, 1);
}

#[test]
#[ignore = "takes minutes"]
fn ten_thousand_random_fights_agree_with_the_slow_twin() {
    compare(10_000, 2);
}
