//! The profile, every saved game and every collection, as one file.

use super::preferences::Intent;
use crate::jobs::{Fault, Means, Task, Watch};
use crate::profile::{Profile, file};
use crate::shelf;
use crate::store::Files;
use crate::text::{Message, verbatim};

#[derive(PartialEq)]
pub(super) struct Export(pub(super) Means<(Profile, Files)>);

impl Task for Export {
    type Intent = Intent;

    fn run(&self, _: &Watch<Intent>) -> Result<Intent, Fault> {
        let Self(Means((profile, files))) = self;
        let write = || {
            let games = files.games().into_iter().rev().map(|number| shelf::text(files, number));
            let collections = files
                .collections()
                .into_iter()
                .map(|number| Ok((number, shelf::collections::text(files, number)?)));
            let records = file::Records {
                games: games.collect::<Result<_, _>>()?,
                collections: collections.collect::<Result<_, Message>>()?,
            };
            Ok(file::write(profile, None::<()>, &records))
        };
        Ok(Intent::Exported(write()))
    }

    fn failed(&self, cause: String) -> Intent {
        Intent::Exported(Err(verbatim(cause)))
    }
}
