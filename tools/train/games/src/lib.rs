//! Games of every size, rule set and strength, whose positions a network is trained on.

mod hall;
mod start;
mod style;
mod table;

use agehama_core::board::Point;
use agehama_core::game::Game;
use agehama_core::neural::Features;

pub use start::rules as random_rules;
pub use table::Table;

/// The source of all that varies.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// The bit after the 22 spatial features.
const LEGAL: u32 = 1 << 22;
/// The features of a position as a whole.
pub const GLOBAL_FEATURES: usize = 19;

/// A network's view of a position, for the side to move: each point's policy, the pass's, each point's
/// ownership, and the lead.
#[derive(Clone, Copy)]
pub struct Answer<'a> {
    /// The lines of the board.
    pub size: usize,
    /// In that order, each with the top row first.
    pub values: &'a [f32],
}

impl Answer<'_> {
    fn policy(self, point: Point) -> f32 {
        self.values[index(self.size, point)]
    }

    fn pass(self) -> f32 {
        self.values[self.size.pow(2)]
    }

    fn ownership(self, point: Point) -> f32 {
        self.values[self.size.pow(2) + 1 + index(self.size, point)]
    }

    fn lead(self) -> f32 {
        self.values[2 * self.size.pow(2) + 1]
    }
}

/// Writes a word of bits for each point, and the global features.
pub fn write_features(game: &Game, planes: &mut [u32], overall: &mut [f32]) {
    let features = Features::of(game);
    let size = game.board().size();
    planes.fill(0);
    for (bit, plane) in features.planes().iter().enumerate() {
        for point in plane.iter() {
            planes[index(size, point)] |= 1 << bit;
        }
    }
    for point in game.legal_points(game.to_move()) {
        planes[index(size, point)] |= LEGAL;
    }
    overall.copy_from_slice(features.global());
}

/// Top row first, as a network reads the board.
pub fn index(size: usize, point: Point) -> usize {
    (size - 1 - usize::from(point.row())) * size + usize::from(point.column())
}
