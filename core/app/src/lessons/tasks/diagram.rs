use agehama_core::board::PointSet;
use agehama_core::game::Game;

/// A position with its marks.
#[derive(Debug)]
pub(crate) struct Diagram {
    pub(crate) game: Game,
    pub(crate) marked: PointSet,
    pub(crate) dead: PointSet,
    /// Whether to shade the territory.
    pub(crate) is_counted: bool,
}
