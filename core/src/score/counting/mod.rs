#[cfg(feature = "serde")]
mod saved;

use super::regions::Regions;
use super::survey::{Marks, Survey};
use super::{Judge, Proposal, Tally, Warning, warning};
use crate::board::{Board, ByPlayer, Player, Point, PointSet};
use crate::game::{Game, Outcome, Score, Scoring, Setup};

/// The count of a position, with a judge's marks and the player's corrections.
///
/// ```
/// use agehama_core::game::{Game, RuleSet, Setup};
/// use agehama_core::score::Counting;
///
/// let board = "..XO... / ..XO.X. / ..XO... / ..XO... / ..XO... / ..XO... / ..XO...".parse()?;
/// let mut counting = Counting::new(&Game::new(Setup::new(board, RuleSet::Japanese))?);
/// assert_eq!(counting.dead().to_string(), "F6");
/// assert_eq!(counting.outcome().to_string(), "W+14.5");
///
/// counting.tap("F6".parse()?)?; // The player disagrees.
/// assert!(counting.dead().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counting {
    game: Game,
    position: Setup,
    proposal: Proposal,
    /// An answer that came after a tap, and waits for [`Self::reset`].
    late: Option<Proposal>,
    corrected: bool,
    /// What the last tap reached, and the marks before it.
    last_tap: Option<(Target, Marks)>,
    marks: Marks,
    count: Survey,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Target {
    Stones(PointSet),
    Points(PointSet),
}

impl Target {
    /// Marking a group can change which chains belong to it, so any of its stones will do.
    fn is_hit_by(self, other: Self) -> bool {
        matches!((self, other), (Self::Stones(one), Self::Stones(other)) if one.intersects(other))
            || self == other
    }
}

/// Why a tap changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The board is too small to have this point.
    #[error("{0} is off the board")]
    OffBoard(Point),
    /// The region touches both colours, or the board is empty.
    #[error("{0} stays neutral: its region is not surrounded by one colour")]
    NotSurrounded(Point),
    /// A long press on a stone with no ×.
    #[error("{0} holds a living stone")]
    LivingStone(Point),
    /// Tromp-Taylor rules and stone counting take the board as it is.
    #[error("these rules count the board as it stands: dead stones must be captured")]
    NothingToCorrect,
    /// An empty point was given as a dead stone.
    #[error("{0} holds no stone, so it cannot be dead")]
    NoStone(Point),
}

impl Counting {
    /// Counts the game's present position with the shape judge's marks.
    pub fn new(game: &Game) -> Self {
        Self::with_proposal(game, Proposal::by_shape(game))
    }

    /// `proposal` must be about the game's present position.
    pub(crate) fn with_proposal(game: &Game, proposal: Proposal) -> Self {
        let position = game.position();
        let (marks, count) = filter(&position, &proposal);
        Self {
            game: game.clone(),
            position,
            proposal,
            late: None,
            corrected: false,
            last_tap: None,
            marks,
            count,
        }
    }

    /// Shows another judge's marks, and says whether it did. An answer about another position is
    /// dropped, and one that comes after a tap waits for [`Self::reset`].
    pub fn propose(&mut self, proposal: Proposal) -> bool {
        if proposal.board != self.position.board {
            return false;
        }
        self.late = Some(proposal);
        let shown = !self.corrected;
        if shown {
            self.reset();
        }
        shown
    }

    /// Drops the player's corrections and goes back to the latest proposal.
    pub fn reset(&mut self) {
        if let Some(late) = self.late.take() {
            self.proposal = late;
        }
        (self.marks, self.count) = filter(&self.position, &self.proposal);
        self.corrected = false;
        self.last_tap = None;
    }

    /// Takes each side's territory from a record (TB and TW). Stones in the other side's territory are
    /// dead, and every other empty point is neutral.
    pub fn use_marks(&mut self, territory: ByPlayer<PointSet>) {
        if !self.position.rules.lifts_dead_stones() {
            return;
        }
        let board = self.position.board;
        let dead_of = |player: Player| {
            (territory[player.opponent()] & board.stones(player)).flood(board.stones(player))
        };
        let dead = dead_of(Player::Black) | dead_of(Player::White);
        self.late = Some(Proposal::of(board, Judge::Record, dead));
        self.reset();
        let territory = territory.black | territory.white | dead;
        self.correct(Marks { dead, territory, neutral: board.empty() - territory, ..Marks::default() });
    }

    /// Takes a server's marks to the letter. Exactly `dead` are lifted, and each is a prisoner. Every point that one
    /// colour then surrounds is territory unless it is `neutral`, also in seki and where it would have to be filled.
    /// Like a tap, this holds until [`Self::reset`].
    ///
    /// # Errors
    /// If a point is off the board, if one of `dead` holds no stone, or if the rules lift none.
    ///
    /// ```
    /// use agehama_core::board::{Point, PointSet};
    /// use agehama_core::game::{Game, RuleSet, Setup};
    /// use agehama_core::score::Counting;
    ///
    /// let mut counting = Counting::new(&Game::new(Setup::new(".XO../.XO../OXO../.XO../.XO..".parse()?, RuleSet::Japanese))?);
    /// counting.set_marks("A3".parse::<Point>()?.into(), "E5".parse::<Point>()?.into())?;
    /// assert_eq!(counting.outcome().to_string(), "W+9.5");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_marks(&mut self, dead: PointSet, neutral: PointSet) -> Result<(), Refusal> {
        (dead | neutral).iter().try_for_each(|point| self.check_correctable(point))?;
        if let Some(point) = (dead - self.board().occupied()).first() {
            return Err(Refusal::NoStone(point));
        }
        let territory = self.board().points() - neutral;
        self.last_tap = None;
        self.correct(Marks { dead, neutral, territory, as_it_stands: true, is_exact: true });
        Ok(())
    }

    /// Counts as most servers do: a point that [must be filled](Self::must_fill) is territory like any
    /// other. Like a tap, this holds until [`Self::reset`].
    pub fn count_as_it_stands(&mut self) {
        self.correct(Marks { as_it_stands: true, ..self.marks });
    }

    /// On a stone, turns the × on or off for its chain and those that share its fate. On an empty point,
    /// switches its region between territory and neutral; a point that must be filled switches alone.
    /// The same tap again restores what was before.
    pub fn tap(&mut self, point: Point) -> Result<(), Refusal> {
        self.check_correctable(point)?;
        let Some(player) = self.board().get(point) else {
            let empty = self.board().empty() | self.marks.dead;
            let is_alone = self.must_fill().contains(point)
                || self.marks.territory.contains(point) && self.would_fill(point);
            let region = PointSet::from(point).flood(empty);
            return self.switch_points(point, if is_alone { point.into() } else { region });
        };
        let (group, eye_space) = self.group_at(point, player);
        let mut marks = self.marks;
        marks.dead =
            if marks.dead.contains(point) { marks.dead - group } else { (marks.dead | group) - eye_space };
        self.apply(Target::Stones(group), marks);
        Ok(())
    }

    /// Switches one point, empty or under a marked stone, between territory and neutral.
    pub fn long_press(&mut self, point: Point) -> Result<(), Refusal> {
        self.check_correctable(point)?;
        if (self.board().occupied() - self.marks.dead).contains(point) {
            return Err(Refusal::LivingStone(point));
        }
        self.switch_points(point, point.into())
    }

    /// A copy of the game on which to settle a doubt, with `first` to move. The count stays as it is.
    pub fn try_out(&self, first: Player) -> Game {
        let mut game = self.game.reopened();
        game.set_to_move(first);
        game
    }

    /// Whether playing on here would cost `player` a point of their own territory.
    pub fn costs_a_point(&self, player: Player, point: Point) -> bool {
        self.position.rules.scoring() == Scoring::Territory && self.territory(player).contains(point)
    }

    /// The game that is counted.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The board, with the dead stones still on it.
    pub fn board(&self) -> &Board {
        &self.position.board
    }

    /// Whose marks are shown, under the player's corrections.
    pub fn judge(&self) -> Judge {
        self.proposal.judge
    }

    /// The stones with a ×.
    pub fn dead(&self) -> PointSet {
        self.marks.dead
    }

    /// The stones that the judge is unsure of, or whose fate depends on who plays first.
    pub fn unsettled(&self) -> PointSet {
        self.proposal.unsettled
    }

    /// The stones with no × that are in seki.
    pub fn seki(&self) -> PointSet {
        (self.count.seki.black | self.count.seki.white) & (self.board().occupied() - self.marks.dead)
    }

    /// The dead stones that are so as bent four in the corner, although they could only be captured by a ko.
    pub fn bent_fours(&self) -> PointSet {
        super::confirm::bent_fours(&self.position.board, self.dead(), self.position.rules)
    }

    /// Each stand-off between the two colours: its stones, and the empty points beside them that count for nobody.
    /// A group that merely lacks eyes beside living stones is in [`seki`](Self::seki), but in none of these.
    pub fn sekis(&self) -> Vec<PointSet> {
        let stones = self.seki();
        let is_mutual =
            |area: &PointSet| Player::BOTH.iter().all(|&side| area.intersects(self.board().stones(side)));
        (stones | stones.adjacent(self.neutral())).components().filter(is_mutual).collect()
    }

    /// A side's territory, the points under dead stones included.
    pub fn territory(&self, player: Player) -> PointSet {
        self.count.territory[player]
    }

    /// The empty points that count for nobody.
    pub fn neutral(&self) -> PointSet {
        self.board().empty() - self.count.territory.black - self.count.territory.white
    }

    /// The points that count for nobody only because their owner must fill them once the dame are filled:
    /// false eyes, protective moves and captures at the border. A tap makes one territory. There are none under area rules.
    pub fn must_fill(&self) -> PointSet {
        self.count.must_fill
    }

    /// A side's sum.
    pub fn tally(&self, player: Player) -> Tally {
        Tally::new(&self.position, &self.count, player)
    }

    /// The result of the count. [`Game::status`] tells whether the game was decided without one.
    pub fn outcome(&self) -> Outcome {
        Outcome::from_black_lead(self.black_lead())
    }

    /// Black's total less White's.
    pub fn black_lead(&self) -> Score {
        self.tally(Player::Black).total - self.tally(Player::White).total
    }

    /// Whether every border is closed, so that the count is a result and no mere snapshot.
    pub fn is_finished(&self) -> bool {
        !self.warnings().iter().any(Warning::is_about_open_space)
    }

    /// What the player and the latest judge disagree about, if that changes the winner: the stones, or else
    /// the points. The player's word stands wherever the judge was unsure.
    pub fn disputed(&self) -> PointSet {
        let proposal = self.late.as_ref().unwrap_or(&self.proposal);
        if !self.corrected || proposal.judge == Judge::Record {
            return PointSet::EMPTY;
        }
        let mut judged = self.clone();
        judged.reset();
        let dead = (judged.dead() - proposal.unsettled) | (self.dead() & proposal.unsettled);
        judged.correct(Marks { dead, as_it_stands: self.marks.as_it_stands, ..Marks::default() });
        let differ = |one: PointSet, other: PointSet| (one - other) | (other - one);
        match differ(dead, self.dead()) {
            _ if judged.black_lead().cmp(&Score::ZERO) == self.black_lead().cmp(&Score::ZERO) => {
                PointSet::EMPTY
            }
            stones if !stones.is_empty() => stones,
            _ => Player::BOTH
                .into_iter()
                .map(|side| differ(judged.territory(side), self.territory(side)))
                .collect(),
        }
    }

    /// What the player should look at before confirming.
    pub fn warnings(&self) -> Vec<Warning> {
        // The judge's doubts are about its own marks.
        let proposal = (!self.corrected).then_some(&self.proposal);
        warning::all(&self.position, &self.count, self.marks.dead, proposal)
    }

    fn check_correctable(&self, point: Point) -> Result<(), Refusal> {
        if !self.board().points().contains(point) {
            Err(Refusal::OffBoard(point))
        } else if !self.position.rules.lifts_dead_stones() {
            Err(Refusal::NothingToCorrect)
        } else {
            Ok(())
        }
    }

    /// The chains that share eye space, or two liberties, with the one at `point`; and that eye space.
    fn group_at(&self, point: Point, player: Player) -> (PointSet, PointSet) {
        let own = self.board().stones(player);
        let board = self.board().without(self.marks.dead - own);
        let body = own | Regions::of(&board).own[player];
        let mut group = PointSet::from(point).flood(body);
        loop {
            let liberties = (group & own).adjacent(board.empty());
            let mut others = (own - group).components_at(liberties.adjacent(own));
            match others.find(|chain| chain.adjacent(liberties).len() >= 2) {
                Some(chain) => group = (group | chain).flood(body),
                None => return (group & own, group - own),
            }
        }
    }

    /// Whether `point` would have to be filled, had the player not made it territory.
    fn would_fill(&self, point: Point) -> bool {
        let marks = Marks { territory: self.marks.territory - point.into(), ..self.marks };
        Survey::new(self.board(), self.position.rules, &marks).must_fill.contains(point)
    }

    fn switch_points(&mut self, tapped: Point, points: PointSet) -> Result<(), Refusal> {
        let is_territory = Player::BOTH.into_iter().any(|player| self.territory(player).contains(tapped));
        let is_surrounded = Regions::of(&self.board().without(self.marks.dead)).owner(points).is_some();
        if !is_surrounded && !self.count.is_closed_by_capture(tapped) {
            return Err(Refusal::NotSurrounded(tapped));
        }
        let Marks { neutral, territory, .. } = self.marks;
        let (neutral, territory) = if is_territory {
            (neutral | points, territory - points)
        } else {
            (neutral - points, territory | (points - self.must_fill()) | tapped.into())
        };
        self.apply(Target::Points(points), Marks { neutral, territory, ..self.marks });
        Ok(())
    }

    fn apply(&mut self, target: Target, marks: Marks) {
        let (target, marks) =
            self.last_tap.filter(|(last, _)| last.is_hit_by(target)).unwrap_or((target, marks));
        self.last_tap = Some((target, self.marks));
        self.correct(marks);
    }

    fn correct(&mut self, marks: Marks) {
        self.count = Survey::new(self.board(), self.position.rules, &marks);
        self.marks = marks;
        self.corrected = true;
    }
}

/// Keeps those of a proposal's marks that the count lifts.
fn filter(position: &Setup, proposal: &Proposal) -> (Marks, Survey) {
    let dead = if position.rules.lifts_dead_stones() { proposal.dead } else { PointSet::EMPTY };
    let count = Survey::new(&position.board, position.rules, &Marks { dead, ..Marks::default() });
    (Marks { dead: dead & count.lifted.empty(), ..Marks::default() }, count)
}
