//! Problems in files.

use agehama_core::Cancel;
use agehama_core::board::Player;
use agehama_core::problem::{BookProblem, Standing};
use agehama_core::sgf::Collection;

use crate::problems::{after, solver};

/// White's three points in the corner, with these lines.
fn book(lines: &str) -> BookProblem {
    let sgf = format!("(;SZ[19]AB[aq:eq][er][es]AW[ar:dr][ds]{lines})");
    BookProblem::new(Collection::read(sgf.as_bytes()).unwrap().first().clone()).unwrap().unwrap()
}

fn reply(problem: &BookProblem, at: &str) -> (Standing, String) {
    let reply =
        problem.reply(&after(problem.game(), at.parse().unwrap()), &mut solver(), &Cancel::new()).unwrap();
    (reply.standing, reply.point.map(|at| at.to_string()).unwrap_or_default())
}

#[test]
fn each_convention_marks_the_right_line() {
    for mark in [
        "C[RIGHT]",
        "C[Well done.RIGHT]",
        "C[Correct]",
        "C[Also correct.]",
        "C[正解です]",
        "N[正解図]",
        "TE[1]",
    ] {
        let problem = book(&format!("(;B[as];W[bs])(;B[bs]{mark})"));
        assert_eq!(reply(&problem, "B1"), (Standing::Solved, String::new()), "{mark}");
        assert_eq!(reply(&problem, "A1"), (Standing::Failed, "B1".into()), "{mark}");
        assert!(problem.is_plain());
    }
    for no_mark in
        ["", "C[Incorrect]", "C[This is not correct.]", "C[不正解]", "C[White is right to play here.]"]
    {
        let problem = book(&format!("(;B[bs];W[as];B[cs])(;B[as];W[bs]{no_mark})"));
        assert_eq!(
            [reply(&problem, "B1").0, reply(&problem, "A1").0],
            [Standing::Open, Standing::Failed],
            "{no_mark}"
        );
    }
}

#[test]
fn the_solver_replies_where_the_file_has_no_answer_or_lacks_the_move() {
    for lines in ["PL[B]", "(;B[bs]C[RIGHT])"] {
        assert_eq!(reply(&book(lines), "C1"), (Standing::Failed, "B1".into()), "{lines}");
        assert!(reply(&book(lines), "B1").0.is_right());
    }
}

#[test]
fn a_file_names_the_side_the_area_and_the_group() {
    let problem = book("VW[aq:es]TR[ar]C[Live.](;W[bs]C[Yes.RIGHT])");
    assert_eq!(problem.game().to_move(), Player::White);
    assert_eq!((problem.question().area.unwrap().len(), problem.question().target), (15, "A2".parse().ok()));
    assert_eq!(problem.notes(problem.game()).0.unwrap(), "Live.");
    assert_eq!(problem.notes(&after(problem.game(), "B1".parse().unwrap())).0.unwrap(), "Yes.");
    assert!(!book("RE[B+R];B[bs]").is_plain() && !book("").is_plain());
}

/// Black's move at T19 is far from any answer, so only the file can make it right.
fn far_move(marks: &str) -> Standing {
    reply(&book(&format!("(;B[sb];W[bs])(;B[sa]{marks})")), "T19").0
}

#[test]
fn a_verdict_of_its_own_marks_a_line_right() {
    let comments = "+|+Two eyes.|right|Success|Solution 2|That's correct!|Correct - White dies.|Correct Black kills|\
        Correct. A is wrong.|Black 1 is correct.|RIGHTWhite dies|White is deadRIGHT|CHOICERIGHT|RIGHT one eye|\
        This is the RIGHT answer|正解|正解図 黒の勝ち|これも正解です。|黒1が正解|別解|正确|回答正确！|正確|恭喜答对了|정답|정답입니다.";
    for marks in
        comments.split('|').map(|text| format!("C[{text}]")).chain(["GB[1]".into(), ";C[Correct]".into()])
    {
        assert_eq!(far_move(&marks), Standing::Solved, "{marks}");
    }
}

#[test]
fn a_word_that_is_no_verdict_marks_nothing() {
    let comments = "Correct is B1|The correct move is B1.|Correct: B1|See the solution.|A is correct|Almost correct|\
        Correct?|White lives on the RIGHT side|RIGHT side is open|Black dies on the RIGHT.|COPYRIGHT|Right now it lives|\
        +3 points|White is correct|White 2 is correct|正解は白2の点|aが正解|正解：a|正解是B1|정답은 B1|Not wrong";
    for comment in comments.split('|') {
        assert_eq!(far_move(&format!("C[{comment}]")), Standing::Failed, "{comment}");
        assert!(reply(&book(&format!("(;B[sa]C[{comment}])")), "T19").0.is_right(), "{comment}");
    }
    assert_eq!(far_move(";W[sb]TE[1]"), Standing::Failed);
}

#[test]
fn a_first_line_that_says_it_is_wrong_is_wrong() {
    let comments = "Wrong|Wrong. Correct is B1|Wrong! Solution: play in the middle|Not RIGHT|That is not correct|Incorrect|\
        Black fails|A mistake|正解ではありません|不正解|失敗。正解は白2の点です。|黒1は失敗|错误|不正确|失败图|오답|정답이 아닙니다|실패";
    let marks = comments.split('|').map(|text| format!(";W[bs]C[{text}]"));
    for marks in
        marks.chain(["WV[];W[bs]", "BM[1]", ";W[bs]GW[1]", "TE[1]C[Wrong];W[bs]N[失敗]"].map(Into::into))
    {
        let problem = book(&format!("(;B[sb]{marks})(;B[sa])"));
        assert_eq!(
            [reply(&problem, "T18").0, reply(&problem, "T19").0],
            [Standing::Failed, Standing::Solved],
            "{marks}"
        );
        let solution = problem.solution(problem.game(), &mut solver(), &Cancel::new()).unwrap();
        assert_eq!(solution[0].to_string(), "T19", "{marks}");
    }
}

#[test]
fn where_the_marks_leave_a_choice_the_solver_makes_it() {
    for lines in ["(;B[as];W[bs])(;B[bs])", "(;B[cs]BM[1])(;B[as]C[Correct is the middle];W[bs])(;B[bs])"] {
        let problem = book(lines);
        assert_eq!([reply(&problem, "A1").0, reply(&problem, "B1").0], [Standing::Failed, Standing::Solved]);
        assert_eq!(problem.stored_reply(&after(problem.game(), "B1".parse().unwrap())), None);
        let solution = problem.solution(problem.game(), &mut solver(), &Cancel::new()).unwrap();
        assert_eq!(solution[0].to_string(), "B1");
    }
    let by_uligo = book("(;B[sa])(;B[sb])(;B[sc]WV[])");
    assert!(reply(&by_uligo, "T19").0.is_right() && reply(&by_uligo, "T18").0.is_right());
}

#[test]
fn branches_may_begin_with_a_name_and_keywords_are_hidden() {
    let problem = book(
        "(;N[失敗];B[sb];W[bs])(;N[正解];B[sa]C[FORCE A FORCED move. NOTTHIS](;W[as])(;W[cs]C[CHOICE]))",
    );
    assert_eq!(reply(&problem, "T18"), (Standing::Failed, "B1".into()));
    assert_eq!(reply(&problem, "T19").0, Standing::Solved);
    assert_eq!(problem.notes(&after(problem.game(), "T19".parse().unwrap())).0.unwrap(), "A FORCED move.");
    let choice = book(";B[bs](;W[as];B[cs]C[RIGHT])(;W[cs];B[as]C[RIGHT CHOICE])");
    assert_eq!(reply(&choice, "B1"), (Standing::Open, "C1".into()));
}

#[test]
fn the_side_to_move_and_the_aim_may_be_in_words() {
    for white in [
        "C[White to play and live.]",
        "C[Black has just played. White to live]",
        "GN[白番]",
        "RE[白先活]",
        "C[백선]",
    ] {
        assert_eq!(book(white).game().to_move(), Player::White, "{white}");
    }
    for black in
        ["C[Do not allow White to live]", "C[黑先白死]", "PL[B]C[White to play]", "C[White to play];B[bs]"]
    {
        assert_eq!(book(black).game().to_move(), Player::Black, "{black}");
    }
    let problem = book("RE[黒先白死];B[bs]");
    assert_eq!((problem.is_plain(), problem.notes(problem.game()).0.unwrap()), (true, "黒先白死".into()));
}

#[test]
fn each_branch_that_sets_up_stones_is_a_problem() {
    let file =
        "(;SZ[7]C[Homework](;N[One]AB[aa]AW[cc];B[ba])(;N[Hard](;AB[gg]AW[ee];W[fg])(;AB[ga]AW[ec]B[fa])))";
    let record = Collection::read(file.as_bytes()).unwrap().first().clone();
    let problem = |start| BookProblem::at(record.clone(), start).unwrap().unwrap();
    let problems: Vec<_> = BookProblem::starts(&record).map(problem).collect();
    let outline = |it: &BookProblem| {
        format!("{} {} {}", it.title().unwrap(), it.game().to_move(), it.game().board().occupied())
    };
    assert_eq!(
        problems.iter().map(outline).collect::<Vec<_>>(),
        ["One Black C5 A7", "Hard White G1 E3", "Hard Black E5 G7"]
    );
    assert_eq!(BookProblem::starts(book("(;B[bs])(;AB[bs]C[The shape])").record()).count(), 1);
}

#[test]
fn a_game_from_set_up_stones_is_no_problem() {
    for moves in [";W[nq];B[oq];W[cf];B[fc];W[qj]", ";W[nq];B[];W[]"] {
        let file = Collection::read(format!("(;AB[dd][pp]AW[pd][dp]{moves})").as_bytes()).unwrap();
        assert!(BookProblem::new(file.first().clone()).unwrap().unwrap().is_game(), "{moves}");
    }
}

fn bare(sgf: &str) -> BookProblem {
    BookProblem::new(Collection::read(sgf.as_bytes()).unwrap().first().clone()).unwrap().unwrap()
}

#[test]
fn a_move_that_cannot_be_read_out_is_neither_right_nor_wrong() {
    let open = bare("(;SZ[19]PL[B]AB[dp][fq][cn]AW[cq][hq][dl])");
    for at in ["C4", "D3", "K10"] {
        assert_eq!(reply(&open, at).0, Standing::Unsettled, "{at}");
    }
    assert!(open.way_on(open.game(), &mut solver(), &Cancel::new()).unwrap().1);
    let closed = book("");
    assert!(!closed.way_on(closed.game(), &mut solver(), &Cancel::new()).unwrap().1);
}

#[test]
fn a_mark_on_a_safe_stone_does_not_hide_the_problem() {
    let problem = book("CR[es]");
    assert_eq!(problem.question().target, None);
    assert!(reply(&problem, "B1").0.is_right());
    assert_eq!(reply(&problem, "A1").0, Standing::Failed);
}
