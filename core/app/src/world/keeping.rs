//! The profile's way from its two files and back.

use std::mem;
use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;

use super::World;
use crate::profile::Profile;
use crate::profile::file::{self, Contents, Trouble};
use crate::store::{Content, Error, Files, Kept};
use crate::text::{Message, message};

/// Also returns the session, and what to say of a file that had to be set aside.
pub(crate) fn read_profile(files: &Files) -> Result<(Profile, Value, Vec<Message>), Error> {
    let mut troubles = Vec::new();
    let mut read = |kept| -> Result<Contents, Error> {
        let contents = files.read_kept(kept, file::read)?.unwrap_or_default();
        if let Some(trouble) = contents.trouble {
            let (why, text) = match (trouble, kept) {
                (Trouble::Flawed, _) => ("damaged", "set-aside-flawed"),
                (Trouble::Damaged, Kept::State) => ("damaged", "set-aside-damaged"),
                (Trouble::Damaged, Kept::Facts) => ("damaged", "set-aside-facts"),
                (Trouble::Newer, _) => ("newer", "set-aside-newer"),
            };
            troubles.push(message(text).with("name", files.set_aside(kept, why)?));
        }
        Ok(contents)
    };
    let Contents { mut profile, session, .. } = read(Kept::State)?;
    let apart = read(Kept::Facts)?;
    // A state of an earlier format has facts of its own.
    let earlier = mem::replace(&mut profile.facts, apart.profile.facts);
    if profile.has_unsaved_facts {
        let facts = profile.facts_mut();
        facts.solving.collections.extend(earlier.solving.collections.clone());
        facts.add(Arc::unwrap_or_clone(earlier));
    }
    profile.has_unsaved_facts |= apart.trouble.is_some();
    Ok((profile, session, troubles))
}

impl World {
    pub(crate) fn save(&mut self, session: impl Serialize) {
        if mem::take(&mut self.profile.has_unsaved_facts) {
            self.files.write_facts(Content::json(file::facts(self.profile.facts.clone())));
        }
        self.files.save_state(file::state(&self.profile, session));
    }
}
