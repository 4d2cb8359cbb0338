//! GIB, NGF, UGF and zip.

use std::io::Write;

use agehama_core::board::Player::{Black, White};
use agehama_core::sgf::{Collection, ErrorKind, Warning};
use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS};
use flate2::write::DeflateEncoder;
use rawzip::path::EntryPath;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use crate::{read, replay, stones};

pub(crate) const GIB: &str = r"\HS
\[GIBOKIND=Korea\]
\[GAMEWHITENAME=백돌 (3D)\]
\[GAMEBLACKNAME=one] (1K)\]
\[GAMEINFOMAIN=GBKIND:0,GTYPE:0,GRLT:1,ZIPSU:35,DUM:0,GONGJE:5,TCNT:3\]
\[GAMETAG=S0,R3,D0,G5,W1,Z35,C2026:02:03:10:00,I:x\]
\HE
\GS
2 1 0
4 0 &4
INI 0 1 3 &4
STO 0 2 2 15 15
SKI 0 3
STO 0 4 2 2 13
\GE
";

pub(crate) const NGF: &str = "Rated game
19
백돌        3D*
one]        1K*
example
3
0
0.5
20260203 [10:00]
5
Black loses by 3.5!
3
PMABWQQQQ
PMACBAAAA
PMADWDOOD
";

pub(crate) const UGF: &str = "[Header]
Lang=SJIS
Date=2026/02/03,10:00:00,,
Rule=JPN
Size=19
Hdcp=3,0.50
Winner=W,3.50
CoordinateType=IGS
PlayerB=one],1k,,
PlayerW=白石,3d,,
[Data]
DD,B1,0,0
DP,B1,0,0
PP,B1,0,0
PD,W1,1,4
YA,B1,2,0
CF,W1,3,9
[Figure]
.Text,3
Calm,
[perhaps]
.EndText
";

pub(crate) fn zip(files: &[(impl AsRef<[u8]>, &[u8])]) -> Vec<u8> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in files {
        let file = zip.new_file(EntryPath::verbatim(name.as_ref()));
        let (mut entry, config) = file.compression_method(CompressionMethod::DEFLATE).start().unwrap();
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Default::default()));
        writer.write_all(bytes).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    zip.finish().unwrap()
}

#[test]
fn one_game_in_three_formats() {
    let sgf = replay("(;RU[Japanese]KM[0.5]HA[3]AB[dd][pd][dp];W[pp];B[];W[cn])");
    for (text, white) in [(GIB, "백돌"), (NGF, "백돌"), (UGF, "白石")] {
        for text in [text.into(), text.replace('\n', "\r\n"), format!("\u{FEFF}{}", text.trim_end())] {
            let file = read(&text);
            for record in [read(file.to_string()).first(), file.first()] {
                let found = record.replay().unwrap();
                assert_eq!((found.game(), found.warnings()), (sgf.game(), &[][..]), "{text}");
                assert_eq!([Black, White].map(|player| record.name(player).unwrap()), ["one]", white]);
                assert_eq!(record.outcome().unwrap().to_string(), "W+3.5");
                assert_eq!(record.date().unwrap(), "2026-02-03");
            }
        }
    }
}

#[test]
fn their_headers_hint_at_the_encoding() {
    for (encoding, text, name) in [(EUC_KR, GIB, "백돌"), (SHIFT_JIS, UGF, "白石")] {
        let file = read(encoding.encode(text).0);
        assert_eq!((file.first().name(White).unwrap(), file.warnings()), (name.into(), &[][..]));
    }
}

#[test]
fn ngf_leaves_out_the_half_point_of_an_even_game() {
    assert_eq!(replay(&NGF.replace("3\n0\n0.5", "0\n0\n6")).game().komi().to_string(), "6.5");
}

#[test]
fn ugf_has_comments_and_two_ways_to_count_rows() {
    assert_eq!(replay(UGF).comment(), Some("Calm,\n[perhaps]"));
    assert_eq!(stones(&replay(&UGF.replace("=IGS", "=JPN")), White), "C14 Q16");
    let with_diagram = replay(&format!("{UGF}.Fig,1,1,1,19,19,x,1,0\nAA,B1,1,0\n.EndFig\n"));
    assert_eq!((with_diagram.move_count(), with_diagram.warnings()), (3, &[Warning::VariationsLeftOut][..]));
}

#[test]
fn a_bad_line_stops_the_replay_and_is_quoted() {
    for (text, good, bad) in
        [(GIB, "STO 0 4 2 2 13", "STO 0 4 2 2 31"), (NGF, "PMADWDOOD", "PMADW"), (UGF, "CF,W1,3,9", "C,W1")]
    {
        let (replay, fault) = read(text.replace(good, bad)).first().replay_until_fault(usize::MAX).unwrap();
        assert_eq!(replay.move_count(), 2);
        assert_eq!(fault.unwrap().to_string(), format!("move 3: \"<{bad}>\" is not a point of this board"));
    }
}

#[test]
fn a_file_that_is_cut_short_says_so() {
    for (text, end) in [(GIB, "SKI"), (NGF, "PMAC"), (UGF, "[Data]")] {
        assert!(replay(text.split_once(end).unwrap().0).warnings().contains(&Warning::CutShort), "{text}");
    }
}

#[test]
fn a_zip_gives_its_records_and_names_what_it_skips() {
    let inner = zip(&[("a.sgf", b"(;)")]);
    let file = read(zip(&[
        ("games/", b""),
        ("games/two.sgf", b"(;B[aa])(;B[aa];W[aa])"),
        ("__MACOSX/games/._two.sgf", b"\0\x05"),
        ("b.GIB", GIB.as_bytes()),
        ("notes.txt", b"Hello"),
        ("inner.zip", &inner),
    ]));
    assert_eq!(file.records().len(), 3);
    let error = file.records()[1].replay().unwrap_err();
    assert_eq!(error.to_string(), "\"two.sgf\": line 1, column 19: move 2: A19 is occupied");
    let skipped = file.warnings().iter().map(|warning| warning.to_string());
    assert!(skipped.zip(["notes.txt", "ZIP data"]).filter(|(text, part)| text.contains(part)).count() == 2);
}

#[test]
fn a_zip_has_limits() {
    let kind = |bytes: &[u8]| Collection::read_within(bytes, 1000).unwrap_err().kind().clone();
    let record = format!("(;C[{}])", "x".repeat(594));
    let one = zip(&[("a.sgf", record.as_bytes())]);
    assert!(Collection::read_within(&one, 600).is_ok());
    assert_eq!(
        kind(&zip(&[("a.sgf", record.as_bytes()), ("b.sgf", record.as_bytes())])),
        ErrorKind::UnpacksTooLarge(1000)
    );
    assert!(matches!(kind(&one[..one.len() - 9]), ErrorKind::Archive(_)));
    assert_eq!(kind(&zip(&[("a.txt", b"Hello")])), ErrorKind::NotSgf);
}

#[test]
fn a_zip_loses_no_game_for_its_name() {
    // The last byte of each name is that of a backslash.
    for (encoding, name) in [(SHIFT_JIS, "対局の一覧表"), (BIG5, "第一局成功"), (GBK, "第一局昞")]
    {
        assert!(encoding.encode(name).0.ends_with(b"\\"), "{name}");
        let names =
            [format!("{name}.sgf"), name.into(), format!("games\\{name}.sgf"), "games\\.hidden".into()];
        let file = read(zip(&names.each_ref().map(|name| (encoding.encode(name).0, &b"(;B[aa];W[aa])"[..]))));
        assert_eq!(file.records().len(), 3, "{name}");
        if encoding == SHIFT_JIS {
            assert_eq!(file.records()[2].replay().unwrap_err().file(), Some("対局の一覧表.sgf"));
        }
    }
    let twins = read(zip(&[("a.sgf", b"(;PB[One])"), ("a.sgf", b"(;PB[Two])")]));
    assert_eq!(twins.records().iter().flat_map(|it| it.name(Black)).collect::<Vec<_>>(), ["One", "Two"]);
}

#[test]
fn a_comment_that_looks_like_another_format_is_a_comment() {
    for other in [NGF, GIB, UGF, &"\n9".repeat(20), &"\nGI9".repeat(20)] {
        for before in ["", "From a friend\n19\n"] {
            let comment = other.replace('\\', "\\\\").replace(']', "\\]");
            assert_eq!(
                replay(&format!("{before}(;SZ[5]C[{comment}];B[cc])")).game().board().size(),
                5,
                "{other}"
            );
        }
    }
    assert_eq!(replay(NGF.split_once("PMAB").unwrap().0).game().setup().handicap, 3);
}

#[test]
fn a_ugf_file_of_set_up_lines_stays_linear() {
    assert_eq!(replay(&format!("[Header]\n[Data]\n{}", "YA,,0\n".repeat(200_000))).move_count(), 0);
}
