//! Follows recorded server games through the exported interface, sets the server's marks, and compares the results.
//!
//!     cargo run -p agehama-ffi --example mirror RECORDS.jsonl GAMES.jsonl
//!
//! The first file has each game's `id`, `rules`, `komi`, `moves` and `result`. The second has its last `board` and its
//! `dead` stones.

use std::error::Error;
use std::{env, fs};

use agehama_ffi::{Counting, Game, Setup, parse_move, parse_vertex};
use serde_json::Value;

fn lines(path: &str) -> Result<Vec<Value>, Box<dyn Error>> {
    Ok(fs::read_to_string(path)?.lines().map(serde_json::from_str).collect::<Result<_, _>>()?)
}

fn mirror(record: &Value, ending: &Value) -> Result<String, Box<dyn Error>> {
    let game = Game::new(Setup {
        size: 19,
        rules: record["rules"].as_str().ok_or("no rules")?.into(),
        komi: record["komi"].as_f64(),
        handicap: 0,
        black: Vec::new(),
        white: Vec::new(),
        to_move: None,
        black_prisoners: 0,
        white_prisoners: 0,
        ko: None,
        suicide: None,
        compensation: None,
    })?;
    for played in record["moves"].as_str().ok_or("no moves")?.split_whitespace() {
        game.play_as(game.state()?.to_move, parse_move(played, 19)?, true)?;
    }
    let dead = ending["dead"].as_array().into_iter().flatten().filter_map(Value::as_str);
    let counting = Counting::new(&game)?;
    counting.set_marks(dead.map(|stone| parse_vertex(stone, 19)).collect::<Result<_, _>>()?, Vec::new())?;
    Ok(counting.count()?.outcome.text)
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, records, endings] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("expected two files".into());
    };
    let (records, endings) = (lines(records)?, lines(endings)?);
    let mut same = 0;
    for record in &records {
        let ending =
            endings.iter().find(|ending| ending["id"] == record["id"]).ok_or("a game has no ending")?;
        match mirror(record, ending)? {
            result if record["result"] == result => same += 1,
            result => println!("{}: {result}, and on the server {}", record["id"], record["result"]),
        }
    }
    println!("{same} of {} have the server's result", records.len());
    if same == records.len() { Ok(()) } else { Err("some results differ".into()) }
}
