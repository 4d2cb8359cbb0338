use std::time::Duration;

use agehama_core::game::{Clock, Overtime, TimeControl};

const BYO_YOMI: Overtime = Overtime::ByoYomi { period: Duration::from_secs(30), periods: 3 };

/// The clock after each of these moves, as seconds and periods.
fn faces(main: u64, overtime: Overtime, moves: &[u64]) -> String {
    let mut clock = Clock::new(TimeControl { main: Duration::from_secs(main), overtime });
    let face = |&seconds: &u64| {
        clock.run(Duration::from_secs(seconds));
        clock.press();
        let periods = clock.periods().map(|periods| format!("×{periods}")).unwrap_or_default();
        if clock.is_out() { "out".into() } else { format!("{}{periods}", clock.left().as_secs()) }
    };
    moves.iter().map(face).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_kind_of_clock_runs_out_as_its_rules_say() {
    assert_eq!(faces(60, Overtime::Absolute, &[20, 39, 1, 0]), "40 1 out out");
    assert_eq!(faces(60, Overtime::Fischer(Duration::from_secs(10)), &[2, 67, 11, 0]), "68 11 out out");
    assert_eq!(faces(60, BYO_YOMI, &[50, 39, 29, 30, 59, 30, 0]), "10 30×3 30×3 30×2 30×1 out out");
    assert_eq!(faces(0, BYO_YOMI, &[0, 89]), "30×3 30×1");
    assert_eq!(faces(60, BYO_YOMI, &[u64::MAX]), "out");
}

#[test]
fn time_passes_the_same_in_one_piece_or_in_many() {
    let start = Clock::new(TimeControl { main: Duration::from_secs(10), overtime: BYO_YOMI });
    let mut ticking = start;
    for seconds in 1..120 {
        let mut at_once = start;
        at_once.run(Duration::from_secs(seconds));
        ticking.run(Duration::from_secs(1));
        assert_eq!(ticking, at_once, "{seconds}");
    }
}
