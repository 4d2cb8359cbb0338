use std::sync::Arc;

use super::glance::{self, Glance};
use super::skill::{Skill, Style};
use super::view::{Sight, View, is_opening};
use super::{Level, Rank, RankError, chores, filling, strongest_rank};
use crate::Cancel;
use crate::board::{Player, Point, PointSet, Symmetry, mix};
use crate::game::{Game, Move, RuleSet, Scoring};
use crate::judge::BuiltinJudge;
use crate::neural::{EvaluationError, Network, embedded_network, with_usual_komi};
use crate::score::{Counting, Ownership};
use crate::search::{Limits, Risk, Search, SearchOptions, has_given_up};

const HINT_VISITS: u32 = 200;
const ESTIMATE_VISITS: u32 = 64;
/// From this rank up it checks each pass, guards its large groups, and resigns.
const CAREFUL: Rank = Rank::known_kyu(12);
/// The most stones that a careful rank may leave for ataris to capture.
const CAREFUL_STONES: usize = 5;
/// The visits with which a pass is checked: by a rank that glances, and by one that searches.
const CHECK_VISITS: [u32; 2] = [8, 24];

/// The computer as a player. Use one for a whole game.
///
/// ```
/// use agehama_core::Cancel;
/// use agehama_core::board::Board;
/// use agehama_core::game::{Game, RuleSet, Setup};
/// use agehama_core::neural::embedded_network;
/// use agehama_core::opponent::{Decision, Level, Opponent};
///
/// let mut opponent = Opponent::new(embedded_network()?, Level::new(3)?, &Default::default());
/// let mut game = Game::new(Setup::new(Board::new(9)?, RuleSet::Japanese))?;
/// game.play("E5".parse()?)?;
/// if let Decision::Move(reply) = opponent.decide(&game, &Cancel::new())? {
///     game.play(reply)?;
/// }
/// assert_eq!(game.board().occupied().len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Opponent {
    rank: Rank,
    /// In place of the rank's own.
    skill: Option<Skill>,
    seed: u64,
    /// At its last turn.
    black_lead: f32,
    search: Search,
    judge: BuiltinJudge,
}

/// How one move is chosen.
#[derive(Clone, Copy)]
struct Approach {
    style: Style,
    is_careful: bool,
    ending: Ending,
}

/// What the computer does with its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Decision {
    /// It plays or passes.
    Move(Move),
    /// It gives up.
    Resign,
}

/// How a game stands before its end.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// By how many points Black is expected to win, komi included; negative if White is.
    pub black_lead: f32,
    /// Who is expected to own each point.
    pub ownership: Ownership,
}

impl Opponent {
    /// An opponent of a level's [rank](Level::rank). The same seed gives the same answers to the same moves, so
    /// give each game another.
    pub fn new(network: Arc<Network>, level: Level, options: &SearchOptions) -> Self {
        Self::of_rank(network, level.rank(), options)
    }

    /// An opponent of any rank. It is as strong with the [standard](crate::neural::STANDARD_NETWORK) network as with
    /// the embedded one. Any other is played as if it were the standard one.
    ///
    /// # Errors
    ///
    /// If the rank is above the network's [strongest](strongest_rank).
    pub fn ranked(network: Arc<Network>, rank: Rank, options: &SearchOptions) -> Result<Self, RankError> {
        let strongest = strongest_rank(&network);
        if rank > strongest {
            return Err(RankError::OutOfReach { wanted: rank, strongest });
        }
        Ok(Self::of_rank(network, rank, options))
    }

    /// For calibrating the ranks; no part of the lasting interface. It has the manners of the weakest rank.
    #[doc(hidden)]
    pub fn with_skill(network: Arc<Network>, skill: f32, options: &SearchOptions) -> Self {
        Self { skill: Some(Skill(skill)), ..Self::of_rank(network, Rank::WEAKEST, options) }
    }

    fn of_rank(network: Arc<Network>, rank: Rank, options: &SearchOptions) -> Self {
        let judge = BuiltinJudge::new(embedded_network().unwrap_or_else(|_| network.clone()));
        let search = Search::new(network, options);
        Self { rank, skill: None, seed: options.seed, black_lead: 0.0, search, judge }
    }

    /// Chooses for the side to move. After `cancel` is set it soon returns a legal but hasty move.
    pub fn decide(&mut self, game: &Game, cancel: &Cancel) -> Result<Decision, EvaluationError> {
        let approach = self.approach(game);
        let played = self.choose(game, approach, cancel)?;
        let resigns = played != Move::Pass && approach.is_careful && self.is_hopeless(game);
        Ok(if resigns { Decision::Resign } else { Decision::Move(played) })
    }

    /// A move at this rank for when the players disagree about the dead stones: it captures them before it
    /// passes, and does not resign.
    pub fn clean_up(&mut self, game: &Game, cancel: &Cancel) -> Result<Move, EvaluationError> {
        let approach = Approach { ending: Ending::Capture, ..self.approach(game) };
        self.choose(game, approach, cancel)
    }

    /// For grading problems; no part of the lasting interface. What this rank sees at a glance in an area.
    #[doc(hidden)]
    pub fn glance_at(&mut self, game: &Game, area: PointSet) -> Result<Option<Point>, EvaluationError> {
        let blindness = self.approach(game).style.blindness();
        let (mut view, luck) = self.look(game, blindness)?;
        view.evaluation.confine(area);
        view.sensible = game.legal_points(game.to_move()) & area;
        Ok(Glance { view: &view, blindness, seed: self.seed, luck }.choose(|_| true))
    }

    /// A good move for the side to move, whatever the rank.
    pub fn hint(&mut self, game: &Game, cancel: &Cancel) -> Result<Move, EvaluationError> {
        let approach =
            Approach { style: Style::Search(HINT_VISITS), is_careful: true, ending: Ending::of(game) };
        let black_lead = self.black_lead;
        let hint = self.choose(game, approach, cancel);
        // What was read for the player must not change the computer's own play.
        self.search.clear();
        self.black_lead = black_lead;
        hint
    }

    /// The score and the ownership that the position promises, whatever the rank.
    pub fn estimate(&mut self, game: &Game, cancel: &Cancel) -> Result<Estimate, EvaluationError> {
        let (game, surplus) = with_usual_komi(game);
        let analysis = self.search.explore(&game, &Limits::visits(ESTIMATE_VISITS), cancel);
        self.search.clear();
        analysis.map(|found| Estimate {
            black_lead: found.player.sign() * found.lead + surplus,
            ownership: found.ownership,
        })
    }

    fn approach(&mut self, game: &Game) -> Approach {
        let network = self.search.evaluator().network();
        let skill = self.skill.unwrap_or_else(|| Skill::of(self.rank, network, game.board().size()));
        let style = match skill.style() {
            // A search would begin every game alike.
            Style::Search(_) if is_opening(game) => Style::Glance(0.0),
            style => style,
        };
        Approach { style, is_careful: self.rank >= CAREFUL, ending: Ending::of(game) }
    }

    /// Also returns a random number for this position.
    fn look<'a>(&mut self, game: &'a Game, blindness: f32) -> Result<(View<'a>, u64), EvaluationError> {
        let luck = mix(mix(self.seed, game.board().fingerprint()), game.move_count() as u64);
        let sight = Sight {
            symmetry: Symmetry::ALL[luck as usize % Symmetry::ALL.len()],
            horizon: glance::horizon(blindness),
            complacency: glance::complacency(blindness, game.board().size()),
            black_lead: self.black_lead,
        };
        let view = View::new(game, self.search.evaluator(), sight)?;
        // No lead can be larger, and a network's wild answer must not build up from move to move.
        let most = game.board().points().len() as f32;
        self.black_lead = view.black_lead.clamp(-most, most);
        Ok((view, luck))
    }

    fn choose(&mut self, game: &Game, approach: Approach, cancel: &Cancel) -> Result<Move, EvaluationError> {
        let game = &game.reopened();
        let blindness = approach.style.blindness();
        let (view, luck) = self.look(game, blindness)?;
        // The shape judge is quick, and says when to ask the other.
        if approach.ending == Ending::Lift
            && has_given_up(game, || Counting::new(game))
            && has_given_up(game, || self.count(game, approach, cancel))
        {
            return Ok(Move::Pass);
        }
        let point = match approach.style {
            _ if view.is_inclined_to_pass() && view.evaluation.policy(Move::Pass) > Some(0.5) => None,
            Style::Glance(_)
                if view.is_inclined_to_pass() || (view.is_closed && game.passes_in_a_row() > 0) =>
            {
                None
            }
            Style::Glance(_) => {
                let most = if approach.is_careful { CAREFUL_STONES } else { usize::MAX };
                let risk = Risk::of(game, &view.counting);
                let least = view.best_of(view.sensible).map_or(0, |best| risk.after(best.into()));
                let allowed = least + glance::carelessness(blindness).min(most);
                let glance = Glance { view: &view, blindness, seed: self.seed, luck };
                glance.choose(|point| risk.after(point.into()) <= allowed)
            }
            Style::Search(visits) => {
                let rude =
                    ((game.board().empty() - view.sensible) | view.lost_ladders()).iter().map(Move::Play);
                let avoid = rude.chain(view.has_vacant_space().then_some(Move::Pass)).collect();
                let limits = Limits { avoid, stop_when_decided: true, ..Limits::visits(visits) };
                self.search.explore(game, &limits, cancel)?.best.point()
            }
        };
        point.map_or_else(|| self.finish(&view, approach, cancel), |point| Ok(point.into()))
    }

    /// What the counting screen would show now, if the rules lifted dead stones.
    fn count(&self, game: &Game, approach: Approach, cancel: &Cancel) -> Counting {
        let judge = match approach.style {
            Style::Glance(_) => self.judge.clone().hasty(),
            Style::Search(_) => self.judge.clone(),
        };
        let mut lifting = game.without_history();
        if !game.rules().lifts_dead_stones() {
            lifting.set_rules(RuleSet::Chinese);
        }
        Counting::with_proposal(&lifting, judge.ask(&lifting, cancel))
    }

    /// The chores, and then a pass. Reading must show that each loses nothing, and so must a search, at a
    /// careful rank.
    fn finish(&mut self, view: &View, approach: Approach, cancel: &Cancel) -> Result<Move, EvaluationError> {
        let game = view.game;
        let counting = self.count(game, approach, cancel);
        let risk = Risk::of(game, &counting);
        let legal: Vec<_> = view.likeliest_first(game.board().empty()).into_iter().map(Move::Play).collect();
        let after_pass = risk.after(Move::Pass);
        let is_sound = |point: Point| risk.after(point.into()) <= after_pass;
        let mut chore =
            risk.urgent(&legal).and_then(Move::point).or_else(|| chores::next(view, &counting, is_sound));
        if chore.is_none() && approach.ending == Ending::Capture {
            chore = filling::next(view, &counting, self.search.evaluator(), is_sound)?;
        }
        let proposed = chore.map_or(Move::Pass, Move::Play);
        if !approach.is_careful {
            return Ok(proposed);
        }
        let visits = CHECK_VISITS[usize::from(matches!(approach.style, Style::Search(_)))];
        self.search.verified(game, &counting, proposed, (&Limits::visits(visits), cancel))
    }

    /// Between weaker players a game swings more. Whoever gave a handicap starts far behind, and plays on for longer.
    fn is_hopeless(&self, game: &Game) -> bool {
        let area = game.board().points().len();
        let gave_handicap = game.setup().handicap >= 2 && game.to_move() == Player::White;
        let weakness = f32::from(Rank::STRONGEST.steps() - self.rank.steps());
        let too_much = (8.0 + area as f32 / 20.0) * (1.25 + weakness / 10.0);
        game.rules().scoring() != Scoring::Stones
            && game.move_count() >= if gave_handicap { area * 2 / 3 } else { area / 2 }
            && game.to_move().sign() * self.black_lead < -too_much
    }
}

/// What becomes of dead stones.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Lift,
    Capture,
}

impl Ending {
    fn of(game: &Game) -> Self {
        if game.rules().lifts_dead_stones() { Self::Lift } else { Self::Capture }
    }
}
