//! One table of shapes, on which the solver, "Try it out" and the judges agree.

use std::sync::Arc;

use agehama_core::Cancel;
use agehama_core::board::{Board, Player, Point, Symmetry};
use agehama_core::game::{Game, RuleSet, Setup};
use agehama_core::judge::{BuiltinJudge, KataGoJudge, NetworkProvider};
use agehama_core::neural::{LoadOptions, Network, embedded_network};
use agehama_core::problem::{Effort, Question, Solver};
use agehama_core::reading::Position;
use agehama_core::score::{Counting, Proposal};
use agehama_core::sgf::Record;

use crate::phone::Phone;

struct Shape {
    name: &'static str,
    /// If the attacker moves first, and if the defender does.
    fates: [&'static str; 2],
    game: Game,
    stone: Point,
}

/// The shape of a line in one of its 16 forms, in the attacker's half of a finished board.
fn shape(line: &'static str, form: usize) -> Shape {
    let [name, fates, rows] = line.split(": ").collect::<Vec<_>>().try_into().unwrap();
    let mut rows: Vec<_> = rows.split(' ').collect();
    rows.splice(..0, ["", "", "OOOOOOOOOOOOO", "XXXXXXXXXXXXX"].into_iter().chain(vec![""; 9 - rows.len()]));
    let diagram: String = rows.iter().map(|row| format!("{row:.<13}/")).collect();
    let colours = |sign| match (sign, form / 8) {
        ('X', 0) | ('O' | '@', 1) => 'X',
        ('X' | 'O' | '@', _) => 'O',
        _ => sign,
    };
    let board: Board = diagram.chars().map(colours).collect::<String>().parse().unwrap();
    let stone = board.rows().flatten().nth(diagram.replace('/', "").find('@').unwrap()).unwrap();
    let symmetry = Symmetry::ALL[form % 8];
    let game = Game::new(Setup::new(symmetry.board(&board), RuleSet::Japanese)).unwrap();
    Shape { name, fates: fates.split_once(' ').unwrap().into(), game, stone: symmetry.point(stone, &board) }
}

/// What is said of a shape and is not so.
fn faults(Shape { name, fates, game, stone }: &Shape, katago: &Arc<Network>) -> Vec<String> {
    let mut faults = Vec::new();
    let (board, cancel) = (game.board(), Cancel::new());
    let defender = board.get(*stone).unwrap();
    let mut phone = Phone::new();
    phone.import(Record::from_game(game).to_string()).press("count-here").work().press("try-out");
    for (first, fate) in [defender.opponent(), defender].into_iter().zip(fates) {
        let mut question = Question::about(*stone);
        question.rules = Some(game.rules());
        let mut solver = Solver::new(embedded_network().unwrap());
        let found = solver.solve(&Position::new(*board, first), question, Effort::USUAL, &cancel).unwrap();
        if !found.is_proved || found.fate.unwrap().id() != *fate {
            faults.push(format!("{name}: with {first} first, the solver has {found:?}"));
        }
        let words = match *fate {
            "dies" => "stones die.",
            "ko" => "hangs on a ko.",
            "seki" => "live in seki.",
            _ => "stones live.",
        };
        phone.press(if first == Player::Black { "first-black" } else { "first-white" });
        let text = phone.tap(&stone.to_string()).work().status();
        if !text.contains(words) || text.contains("not proved") {
            faults.push(format!("{name}: with {first} first, Try it out says {text}"));
        }
    }
    // A count can only be right about a shape that no move changes.
    if fates[0] == fates[1] {
        let katago =
            KataGoJudge::new(Arc::new(NetworkProvider::new(katago.clone()))).ask(game, &cancel).proposal;
        let builtin = BuiltinJudge::new(embedded_network().unwrap()).ask(game, &cancel);
        let shape = (!name.ends_with('*')).then(|| Proposal::by_shape(game));
        for proposal in [builtin, katago].into_iter().chain(shape) {
            let mut counting = Counting::new(game);
            counting.propose(proposal);
            let counted = match (counting.dead().contains(*stone), counting.seki().contains(*stone)) {
                (true, _) => "dies",
                (_, true) => "seki",
                _ => "lives",
            };
            // The Japanese rules let both sides of a ten-thousand-year ko live.
            if counted != if fates[0] == "ko" { "seki" } else { fates[0] } {
                faults.push(format!("{name}: the {} judge has it as {counted}", counting.judge()));
            }
        }
    }
    faults
}

fn check(forms: impl Fn(usize) -> Vec<usize>, katago: &Arc<Network>) {
    let lines: Vec<_> = include_str!("textbook.txt")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .collect();
    assert!(lines.len() >= 60);
    let shapes = lines
        .iter()
        .enumerate()
        .flat_map(|(index, line)| forms(index).into_iter().map(|form| shape(line, form)));
    let faults: Vec<_> = shapes.flat_map(|shape| faults(&shape, katago)).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn everything_agrees_on_the_textbook_shapes() {
    check(|index| vec![index % 16], &embedded_network().unwrap());
}

#[test]
#[ignore = "takes minutes, and needs AGEHAMA_NETWORK"]
fn everything_agrees_on_the_textbook_shapes_in_every_form() {
    let file = std::fs::read(std::env::var("AGEHAMA_NETWORK").unwrap()).unwrap();
    check(|_| (0..16).collect(), &Arc::new(Network::from_bytes(&file, &LoadOptions::default()).unwrap()));
}
