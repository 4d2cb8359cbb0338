use super::Network;

/// The multiply-adds of an evaluation up to which a job may have all that it asks for.
const USUAL_COST: u64 = 900_000_000;

/// How many evaluations a job should spend with this network, if it would spend `usual` with a small one. A large
/// network needs fewer, and so a job takes about as long with any. It is at least one.
pub fn affordable(usual: u32, network: &Network, size: usize) -> u32 {
    let cost = network.multiply_adds(size).executed().max(USUAL_COST);
    (u64::from(usual) * USUAL_COST).div_ceil(cost).max(1) as u32
}
