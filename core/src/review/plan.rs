//! Where a review's effort goes next. That follows from the review alone, so a stored one can go on.

use super::Review;
use super::explanation::Explanation;
use super::finding::{ENOUGH_VISITS, THOROUGH_VISITS};

/// Of the evaluations that are left after the graph: the share for short looks at many moves, and the share for
/// those and the long looks together. The rest is for the reasons.
const SHARES: [f32; 2] = [0.2, 0.8];
/// The visits of a short look and of a long one, with the usual budget.
const VISITS: [u32; 2] = [4, THOROUGH_VISITS];
/// With less than half of the usual budget the looks are shorter, and the reasons need more of it.
const FRUGAL_SHARES: [f32; 2] = [0.1, 0.6];
const FRUGAL_VISITS: [u32; 2] = [3, ENOUGH_VISITS];
pub(super) const USUAL_BUDGET: u32 = 2000;
/// A move that is less suspect than this many points will not join the mistakes.
const LEAST_SUSPICION: f32 = 1.5;

pub(super) enum Step {
    /// One evaluation of the next position.
    Glance(usize),
    Search {
        position: usize,
        visits: u32,
    },
    Explain {
        number: usize,
        points_lost: f32,
    },
}

impl Review {
    pub(super) fn next_step(&self) -> Option<Step> {
        if !self.has_graph() {
            return Some(Step::Glance(self.findings.len()));
        }
        let graph = self.findings.len() as u32;
        let spare = self.budget.saturating_sub(graph) as f32;
        let look = |(share, visits): (f32, u32)| {
            let visits = visits * (self.budget / USUAL_BUDGET).max(1);
            let is_affordable = self.spent.saturating_add(visits) <= graph + (share * spare) as u32;
            Some(Step::Search { position: self.most_suspect(visits).filter(|_| is_affordable)?, visits })
        };
        let is_searching = self.explanations.is_empty();
        let is_frugal = self.budget < USUAL_BUDGET / 2;
        let (shares, visits) = if is_frugal { (FRUGAL_SHARES, FRUGAL_VISITS) } else { (SHARES, VISITS) };
        let search = shares.into_iter().zip(visits).filter(|_| is_searching).find_map(look);
        search.or_else(|| self.next_explanation())
    }

    /// A position with fewer visits than these, beside the move that is most likely to be among the worst.
    fn most_suspect(&self, visits: u32) -> Option<usize> {
        let suspect = |(before, lost): (usize, f32)| {
            let position = [before, before + 1].into_iter().find(|&at| self.findings[at].visits < visits)?;
            // A network often sees a vital point, and not yet what hangs on it.
            let urgency = self.findings[before].choices.first().map_or(0.0, |best| best.prior);
            let suspicion = (lost + 2.0 * urgency) * (1.0 - self.priors[before] / 2.0);
            (suspicion >= LEAST_SUSPICION).then_some((position, suspicion))
        };
        let suspects = self.losses().into_iter().enumerate().filter_map(suspect);
        suspects.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(position, _)| position)
    }

    fn next_explanation(&self) -> Option<Step> {
        let is_open = |&(number, _): &(usize, f32)| {
            let better =
                self.line.turn(number).and_then(|turn| self.findings[number - 1].best_other_than(turn.1));
            better.is_some() && !self.explanations.contains_key(&number)
        };
        let (number, points_lost) = self.worst_first().into_iter().find(is_open)?;
        let is_affordable = self.spent.saturating_add(Explanation::MOST_EVALUATIONS) <= self.budget;
        is_affordable.then_some(Step::Explain { number, points_lost })
    }
}
