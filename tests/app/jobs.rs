use agehama_app::{Action, Item, Screen};

use crate::phone::{Phone, TODAY};

fn thinking() -> Phone {
    let mut phone = Phone::new();
    phone.press("new-game start").tap("E5");
    phone
}

#[test]
fn a_result_that_comes_after_an_undo_is_ignored() {
    let mut phone = thinking();
    let stale = phone.jobs.pop().unwrap();
    stale.run();
    assert_eq!(phone.press("undo yes-rated-undo").tap("C3").hand_back(&stale).stones(), 1);
    assert_eq!(phone.work().hand_back(&stale).stones(), 2);
}

#[test]
fn a_job_that_the_shell_cancelled_is_given_out_again() {
    let mut phone = thinking();
    let job = phone.jobs.pop().unwrap();
    job.cancel();
    job.run();
    assert_eq!(phone.hand_back(&job).stones(), 1);
    assert_eq!(phone.work().stones(), 2);
}

#[test]
fn work_stops_in_the_background_and_comes_to_the_same_move() {
    let mut phone = thinking();
    let mut undisturbed = thinking();
    assert_eq!(phone.send(Action::Background).work().stones(), 1);
    phone.send(Action::Foreground { locale: "en".into(), today: TODAY.into() }).restart();
    assert_eq!(phone.work().screen, undisturbed.work().screen);
}

#[test]
fn a_review_shows_its_graph_before_it_is_handed_back() {
    let leads = |screen: &Screen| match &screen.items[0] {
        Item::Timeline { leads, .. } => leads.len(),
        other => panic!("{other:?}"),
    };
    let mut phone = Phone::new();
    let job = phone.import("(;SZ[7];B[dd];W[aa];B[cc])").press("review").jobs.pop().unwrap();
    assert!(!job.has_news() && leads(&phone.screen) == 0);
    job.run();
    assert!(job.has_news());
    let so_far = phone.app().peek(&job).screen;
    assert!(!job.has_news() && leads(&so_far) == 4 && so_far.status.unwrap().is_busy);
    assert!(!phone.hand_back(&job).screen.status.as_ref().unwrap().is_busy);
}
