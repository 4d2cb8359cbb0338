//! The standard network, for which a small one stands in here.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{io, thread};

use agehama_app::{Action, FileKind, Mark, PackedNetwork};
use agehama_nn::testing::RandomNetwork;

use crate::phone::{ENDING, Phone};

const REAL: &[u8] = include_bytes!("../../core/network/agehama.bin.gz");

struct Pack {
    bytes: Vec<u8>,
    reads: AtomicUsize,
    main_thread: thread::ThreadId,
}

impl PackedNetwork for Pack {
    fn read(&self) -> io::Result<Vec<u8>> {
        assert_ne!(thread::current().id(), self.main_thread);
        self.reads.fetch_add(1, Ordering::Relaxed);
        Ok(self.bytes.clone())
    }
}

fn packing(bytes: &[u8]) -> (Phone, Arc<Pack>) {
    let pack = Arc::new(Pack { bytes: bytes.into(), reads: 0.into(), main_thread: thread::current().id() });
    let mut phone = Phone::off(None);
    phone.standard = Some(pack.clone());
    (phone.started(), pack)
}

#[test]
fn analysis_is_one_switch_and_another_file_may_take_its_place() {
    let (mut phone, pack) = packing(REAL);
    phone.enter(ENDING).press("count").work().press("settings analysis").says("The standard one").back();
    phone.work().says("Marked by KataGo.").says("Black leads by 9.5.");

    let own = phone.file("own.bin.gz", REAL);
    phone
        .press("settings network")
        .says("Use another model")
        .press("choose-file")
        .pick(FileKind::Network, &own)
        .work();
    phone.back().work().says("Marked by KataGo.");
    assert_eq!(pack.reads.load(Ordering::Relaxed), 1);
    phone.press("settings remove-network").says("The standard one").back().work();
    phone.says("Marked by KataGo.");
    assert_eq!(pack.reads.load(Ordering::Relaxed), 2);
}

#[test]
fn it_is_loaded_when_first_needed_shared_and_dropped_when_memory_is_short() {
    let (mut phone, pack) = packing(REAL);
    let reads = || pack.reads.load(Ordering::Relaxed);
    phone.press("settings analysis").back().press("new-game size-5 start").tap("C3");
    assert_eq!(reads(), 0);
    phone.work();
    phone.press("hint").work().press("estimate").work().press("resign yes-resign review").work();
    phone.press("explore count-here").work().says("Marked by KataGo.");
    assert_eq!(reads(), 1);
    phone.send(Action::LowMemory).press("judge-again").work();
    assert_eq!(reads(), 2);
}

#[test]
fn it_plays_every_rank_and_gives_the_advice() {
    let mut phones = [packing(&RandomNetwork::default().to_bytes()).0, Phone::new()];
    let [one, other] = phones.each_mut().map(|phone| phone.press("new-game level-10"));
    assert!(one.can("opponent-more") && !other.can("opponent-more"));
    assert_ne!(
        one.press("start estimate yes-rated-estimate").work().screen.board,
        other.press("start estimate yes-rated-estimate").work().screen.board
    );
    assert_ne!(one.tap("E5").work().screen.board, other.tap("E5").work().screen.board);
}

#[test]
fn if_it_fails_a_rank_beyond_the_embedded_one_does_not_play_weaker() {
    let mut phone = packing(&REAL[..1000]).0;
    phone.press("new-game level-10 opponent-more start").tap("E5").work().says("needs the standard network");
    assert_eq!(phone.stones(), 1);
}

#[test]
fn if_it_fails_the_embedded_one_stands_in_and_the_screen_says_so() {
    let excuse = "the weaker built-in one stands in: the network file is truncated";
    let mut phone = packing(&REAL[..1000]).0;
    phone.press("settings analysis").back().press("new-game size-5 start hint").work().says(excuse);
    assert!(phone.find(Mark::Hint).is_some());
    assert!(!phone.tap("C3").work().text().contains(excuse));
    phone.press("estimate").work().says(excuse).says("by about");
    phone.press("resign yes-resign review").work().says(excuse).says("The moves that lost most");
    phone.press("explore count-here").work().says("Marked by the built-in judge.").says("truncated");
}
