//! The sounds and the picture of every shell. They are worked out, so no recording or photograph is packed.

mod scene;
mod sound;

pub use scene::art_points;
pub use sound::sound;
