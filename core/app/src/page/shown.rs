//! A page of any type, as the app drives it.

use std::time::Duration;

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::{Page, Route};
use crate::jobs::{Job, Ticket};
use crate::screen::{Action, Controls, Screen, Ui};
use crate::world::World;

pub(crate) trait AnyPage: Send {
    fn name(&self) -> &'static str;

    fn leave(&mut self, world: &mut World);

    fn arrive(&mut self, world: &mut World) -> Route;

    fn pass_time(&mut self, time: Duration, world: &mut World) -> Route;

    /// Draws over `screen`, and remembers what it offers.
    fn show(&mut self, world: &World, screen: Screen) -> Screen;

    /// `None` if the page does not offer the action.
    fn act(&mut self, action: &Action, world: &mut World) -> Option<Route>;

    /// A job to start, unless the one under way is still the right one.
    fn next_job(&mut self, world: &World) -> Option<Job>;

    /// Takes what a job has handed in so far. After `is_finished` it is given out anew, if it is still wanted.
    fn take_results(&mut self, job: &Job, is_finished: bool, world: &mut World) -> Route;

    fn stop_job(&mut self);

    fn stored(&self) -> serde_json::Result<Box<RawValue>>;
}

struct Shown<P: Page> {
    page: P,
    controls: Controls<P::Intent>,
    ticket: Option<Ticket<P::Intent>>,
}

pub(crate) fn boxed(page: impl Page) -> Box<dyn AnyPage> {
    Box::new(Shown { page, controls: Controls::default(), ticket: None })
}

impl<P: Page> AnyPage for Shown<P> {
    fn name(&self) -> &'static str {
        P::NAME
    }

    fn leave(&mut self, world: &mut World) {
        self.page.leave(world);
    }

    fn arrive(&mut self, world: &mut World) -> Route {
        self.page.arrive(world)
    }

    fn pass_time(&mut self, time: Duration, world: &mut World) -> Route {
        self.page.pass_time(time, world)
    }

    fn show(&mut self, world: &World, screen: Screen) -> Screen {
        let view = |screen, voice| {
            let refused = world.feedback.refused;
            let mut ui = Ui { voice, refused, size: None, screen, controls: Controls::default() };
            self.page.view(world, &mut ui);
            ui
        };
        // Japanese names of points depend on the board's size, which only the page can tell.
        let size = world
            .profile
            .settings
            .has_japanese_coordinates
            .then(|| view(screen.clone(), world.voice(None)).size);
        let ui = view(screen, world.voice(size.flatten()));
        self.controls = ui.controls;
        ui.screen
    }

    fn act(&mut self, action: &Action, world: &mut World) -> Option<Route> {
        let intent = self.controls.take(action);
        if intent.is_none() && *action != Action::Back {
            return None;
        }
        world.feedback.note = None;
        world.feedback.refused = None;
        Some(intent.map_or(Route::Back, |intent| self.page.update(intent, world)))
    }

    fn next_job(&mut self, world: &World) -> Option<Job> {
        let task = self.page.task(world);
        self.ticket.take_if(|ticket| task.as_ref().is_none_or(|task| !ticket.is_for(task)));
        let (ticket, job) = Ticket::issue(task.filter(|_| self.ticket.is_none())?);
        self.ticket = Some(ticket);
        Some(job)
    }

    fn take_results(&mut self, job: &Job, is_finished: bool, world: &mut World) -> Route {
        let Some(results) = self.ticket.as_ref().and_then(|ticket| ticket.results_of(job, is_finished))
        else {
            return Route::Stay;
        };
        if is_finished {
            self.stop_job();
        }
        results.into_iter().fold(Route::Stay, |_, result| self.page.update(result, world))
    }

    fn stop_job(&mut self) {
        self.ticket = None;
    }

    fn stored(&self) -> serde_json::Result<Box<RawValue>> {
        #[derive(Serialize)]
        struct Stored<'a, P> {
            page: &'a str,
            state: &'a P,
        }
        to_raw_value(&Stored { page: P::NAME, state: &self.page })
    }
}
