//! The standard network. The tests that need the real one take it from `AGEHAMA_NETWORK`.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::process::Command;
use std::{env, fs, thread};

use crate::{Desk, GAME, finish};

/// The address of a server that gives out the real network, once.
fn mirror() -> String {
    let network = fs::read(env::var("AGEHAMA_NETWORK").unwrap()).unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/standard.bin.gz", listener.local_addr().unwrap());
    thread::spawn(move || {
        let mut client = listener.accept().unwrap().0;
        BufReader::new(&client).lines().find(|line| line.as_ref().unwrap().is_empty());
        write!(client, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n", network.len()).unwrap();
        client.write_all(&network).unwrap();
    });
    url
}

#[test]
fn any_network_may_be_named_but_only_the_standard_one_is_pinned() {
    let desk = Desk::with(&[("game.sgf", GAME)]);
    let other = concat!(env!("CARGO_MANIFEST_DIR"), "/../core/network/agehama.bin.gz");
    let run = finish(desk.command(["score", "game.sgf", "--judge", "katago"]).env("AGEHAMA_NETWORK", other));
    assert!(run.status == 0 && run.errors.is_empty() && run.out.contains("B+5.5"), "{}", run.errors);
    assert_eq!(finish(desk.command(["network"]).env("AGEHAMA_NETWORK", other)).status, 0);
    let run = finish(desk.command(["network", "--pinned"]).env("AGEHAMA_NETWORK", other));
    assert!(run.status == 1 && run.errors.contains("the SHA-256 differs"), "{}", run.errors);
    let run = finish(desk.command(["network"]).env("AGEHAMA_NETWORK", "nothing"));
    assert!(run.status == 1 && run.errors.contains("AGEHAMA_NETWORK: nothing: "), "{}", run.errors);
}

#[test]
#[ignore = "needs the standard network"]
fn it_is_fetched_when_first_needed_and_only_then() {
    let desk = Desk::with(&[("game.sgf", GAME)]);
    let count = ["score", "game.sgf", "--json", "--judge", "katago"];
    let run = finish(desk.command(count).env("AGEHAMA_NETWORK_URL", mirror()));
    assert!(run.out.contains(r#""judge":"katago""#) && run.out.contains("B+5.5"), "{}", run.errors);

    let path = desk.run("network").out;
    assert_eq!(fs::metadata(path.trim_end()).unwrap().len(), 38_245_488);
    fs::write(path.trim_end(), "damaged").unwrap();
    assert_eq!(finish(desk.command(["network"]).env("AGEHAMA_NETWORK_URL", mirror())).out, path);
    assert_eq!(fs::metadata(path.trim_end()).unwrap().len(), 38_245_488);
}

#[test]
#[ignore = "needs the standard network, and mounts a small file system, which needs Linux and unshare"]
fn a_full_disk_is_named_and_keeps_no_part_of_it() {
    let disk = tempfile::tempdir().unwrap();
    let script = r#"mount -t tmpfs -o size=1m tmpfs "$XDG_CACHE_HOME" && ! "$0" network && find "$XDG_CACHE_HOME" -type f"#;
    let mut command = Command::new("unshare");
    command.args([
        "--map-root-user",
        "--mount",
        "sh",
        "-c",
        script,
        env!("CARGO_BIN_EXE_agehama-under-test"),
    ]);
    command
        .env_remove("AGEHAMA_NETWORK")
        .env("AGEHAMA_NETWORK_URL", mirror())
        .env("XDG_CACHE_HOME", disk.path());
    let run = finish(&mut command);
    assert!(run.status == 0 && run.out.is_empty() && run.errors.contains("No space left"), "{}", run.errors);
}
