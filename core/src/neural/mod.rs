//! What a KataGo-format network makes of a position: policy, win rate, lead and ownership.

mod area;
mod evaluation;
mod evaluator;
mod features;
mod ladder;

pub use agehama_nn::{Kernel, LoadError, LoadOptions, Network};
pub use evaluation::Evaluation;
pub use evaluator::{EvaluationError, Evaluator};
pub use features::Features;
