//! A fight inside an area. A stone that joins those outside it, or stands on one of its exits, cannot be captured.

mod graph;
mod moves;
mod order;
mod outlook;
mod patterns;
mod zone;

use super::area::Area;
use super::search::{Ground, Outcome, Outlook, Step, Terms, Zone};
use super::{Fight, Goal, Position, eyes};
use crate::board::{Board, Point, PointSet, Symmetry, mix};
use graph::{Bits, Graph};
use order::History;
use patterns::Patterns;

/// The two sides, as indices.
const DEFENDER: usize = 0;
const ATTACKER: usize = 1;

#[derive(Debug)]
pub(super) struct Enclosure {
    graph: Graph,
    /// The board without the area and its exits, which no move changes.
    outside: Board,
    fight: Fight,
    /// Every vertex, and the exits.
    all: Bits,
    exits: Bits,
    /// For each side, where it may not play, and where its stones cannot be captured.
    barred: [Bits; 2],
    anchors: [Bits; 2],
    /// For each vertex its diagonal neighbours, and how many more of those the attacker needs to make it a false eye.
    diagonals: Vec<(Bits, usize)>,
    /// Where no eye can be, whatever is played.
    barren: Bits,
    patterns: Patterns,
    history: History,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct State {
    stones: [Bits; 2],
    /// The stones at stake that have not been captured.
    stake: Bits,
    /// Where a stone was taken in a ko that may not be taken back yet.
    kos: Bits,
    mover: usize,
}

impl Enclosure {
    /// None if the area has too many points.
    pub(super) fn new(fight: &Fight, area: &Area, board: &Board) -> Option<Self> {
        let sides = [fight.defender, fight.defender.opponent()];
        let outside = board.without(area.points | area.exits);
        // Where one capture ends the fight, nobody plays on the points of the stones at stake.
        let is_one_blow = fight.goal == Goal::Join || fight.stones.components().count() == 1;
        let whole = if is_one_blow { fight.stones & area.points } else { PointSet::EMPTY };
        let points = (area.points | area.exits) - whole;
        let chains =
            outside.chains().filter(|chain| chain.touches(points | whole) || chain.intersects(fight.stones));
        let mut vertices: Vec<_> =
            points.iter().map(PointSet::from).chain(whole.components()).chain(chains).collect();
        // The order of the vertices breaks ties, so this makes the reading the same however the board is turned.
        let symmetry = Symmetry::canonical(
            board,
            &[fight.stones, area.points, board.stones(sides[0]), board.stones(sides[1])],
        );
        vertices.sort_by_cached_key(|&vertex| symmetry.points(vertex, board).first());
        let graph = Graph::new(board, vertices)?;
        let exits = graph.bits(area.exits);
        let barred =
            sides.map(
                |side| if side == fight.favoured { 0 } else { graph.bits(area.exits - area.own_exits[side]) },
            );
        let anchors = [DEFENDER, ATTACKER].map(|side| {
            graph.bits(outside.stones(sides[side]))
                | exits
                | graph.adjacent(barred[1 - side]) & graph.bits(area.points)
        });
        let diagonals: Vec<_> = graph
            .vertices()
            .iter()
            .map(|&vertex| {
                (
                    graph.bits(vertex.diagonal(points)),
                    eyes::margin(board, vertex, outside.stones(sides[ATTACKER])),
                )
            })
            .collect();
        let all = graph.bits(board.points());
        let barren = exits
            | graph.adjacent(exits)
            | graph::each(all).filter(|&at| diagonals[graph::index(at)].1 == 0).sum::<Bits>();
        Some(Self {
            graph,
            outside,
            fight: *fight,
            all,
            exits,
            barred,
            anchors,
            diagonals,
            barren,
            patterns: Patterns::new(),
            history: History::new(),
        })
    }

    /// None if the board has changed outside the area.
    pub(super) fn state(&self, area: &Area, position: &Position) -> Option<State> {
        let Position { board, to_move, ko } = position;
        let defender = self.fight.defender;
        (board.without(area.points | area.exits) == self.outside).then(|| State {
            stones: [defender, defender.opponent()].map(|side| self.graph.bits(board.stones(side))),
            stake: self.graph.bits(self.fight.stones & board.stones(defender)),
            kos: self.graph.bits(ko.iter().copied().collect()),
            mover: usize::from(*to_move != defender),
        })
    }

    /// The points on which the side to move may play.
    pub(super) fn points(&self, state: &State) -> Vec<Point> {
        let mut played = 0;
        self.each_step(state, 0, |step| played |= step.played);
        graph::each(played).filter_map(|vertex| self.graph.vertices()[graph::index(vertex)].first()).collect()
    }

    fn empty(&self, state: &State) -> Bits {
        self.all & !(state.stones[DEFENDER] | state.stones[ATTACKER])
    }

    /// The stones of a side that cannot be captured, since they are joined to the outside.
    fn anchored(&self, state: &State, side: usize) -> Bits {
        self.graph.flood(self.anchors[side] & state.stones[side], state.stones[side])
    }

    /// All that the stones at stake could ever grow into, between the attacker's `walls`.
    fn reach(&self, seeds: Bits, walls: Bits) -> Bits {
        self.graph.flood(seeds, !(walls | self.exits))
    }
}

impl Ground for Enclosure {
    type State = State;

    fn key(state: &State) -> u64 {
        [state.stones[DEFENDER], state.stones[ATTACKER], state.stake, state.kos, state.mover as u64]
            .into_iter()
            .fold(0, mix)
    }

    fn is_defenders_turn(state: &State) -> bool {
        state.mover == DEFENDER
    }

    fn steps(&self, last: &Step<State>, each: impl FnMut(Step<State>)) {
        self.each_step(&last.state, last.played, each);
    }

    fn outlook(&self, state: &State) -> Outlook {
        match self.fight.goal {
            Goal::Join => self.outlook_of_join(state),
            Goal::Capture => self.outlook_of_life(state),
        }
    }

    fn zone_of_win(&self, state: &State, step: &Step<State>, zone: Zone) -> Zone {
        self.before_win(state, step, zone)
    }

    fn zone_of_loss(&self, state: &State, read: Zone, untried: Zone) -> Zone {
        self.before_loss(state, read, untried)
    }

    fn recall(&self, step: &Step<State>, terms: Terms) -> Option<Outcome> {
        self.patterns.recall(step, terms)
    }

    fn learn(&mut self, step: &Step<State>, terms: Terms, outcome: Outcome, winner: Option<Zone>) {
        self.patterns.keep(step, terms, outcome);
        if let Some(winner) = winner {
            self.credit(step, winner);
        }
    }
}
