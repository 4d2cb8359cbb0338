//! How to take back the changes to a record.

use std::collections::VecDeque;
use std::sync::Arc;

use super::write::Branch;
use super::{Collection, NodeId, Place, Record};

const MOST_CHANGES: usize = 10_000;

/// The changes that an [`Editor`](super::Editor) can take back: the last 10,000, or fewer if they removed more than
/// [`Collection::MAX_BYTES`]. It stays true of a record that has been written and read again. A copy is cheap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct History(VecDeque<Arc<Change>>);

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub(super) enum Change {
    /// With `has_stop`, an empty node was added before it.
    Added { place: Place, has_stop: bool },
    /// The branch is the only child of the root in `sgf`.
    Removed { parent: Place, index: usize, sgf: String },
    /// From this place.
    Promoted(Place),
    /// Properties with their earlier values, escaped.
    Set { place: Place, earlier: Vec<(String, Vec<String>)> },
}

impl History {
    /// Whether there is nothing to take back.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether it holds more than [`Collection::MAX_BYTES`], which only the last change alone can.
    pub fn is_large(&self) -> bool {
        self.0.iter().map(|change| change.bytes()).sum::<usize>() > Collection::MAX_BYTES
    }

    pub(super) fn push(&mut self, change: Change) {
        self.0.push_back(change.into());
        while self.0.len() > MOST_CHANGES || self.0.len() > 1 && self.is_large() {
            self.0.pop_front();
        }
    }

    pub(super) fn pop(&mut self) -> Option<Change> {
        self.0.pop_back().map(Arc::unwrap_or_clone)
    }
}

impl Change {
    pub(super) fn removing(record: &Record, node: NodeId) -> Option<Self> {
        let parent = record.place_of(record.parent(node)?);
        Some(Self::Removed { parent, index: record.index_of(node), sgf: Branch(record, node).to_string() })
    }

    pub(super) fn setting(record: &Record, node: NodeId, names: &[&str]) -> Self {
        let property = |&name: &&str| (name.into(), record.values(node, name).map(Into::into).collect());
        Self::Set { place: record.place_of(node), earlier: names.iter().map(property).collect() }
    }

    /// Returns the node where the change was made, or `None` if it does not fit the record. `removed` are the
    /// branches that the record still holds unlinked, the latest last.
    pub(super) fn take_back(self, record: &mut Record, removed: &mut Vec<NodeId>) -> Option<NodeId> {
        match self {
            Self::Added { place, has_stop } => {
                let node = record.node_at(&place)?;
                let parent = record.parent(node)?;
                record.remove(node);
                let stop = record.children(parent).next().filter(|&stop| has_stop && record.is_stop(stop));
                record.remove(stop.unwrap_or(NodeId::ROOT));
                Some(parent)
            }
            Self::Removed { parent, index, sgf } => {
                let parent = record.node_at(&parent)?;
                let node = match removed.pop() {
                    Some(node) => node,
                    None => {
                        let file = Collection::read(sgf.as_bytes()).ok()?;
                        record.graft(parent, file.first(), file.first().children(NodeId::ROOT).next()?)
                    }
                };
                record.reorder(node, index);
                Some(node)
            }
            Self::Promoted(place) => {
                let main: Vec<_> = record.line_from(NodeId::ROOT).skip(1).collect();
                for &(step, index) in &place.turns {
                    record.reorder(*main.get(step)?, index);
                }
                record.node_at(&place)
            }
            Self::Set { place, earlier } => {
                let node = record.node_at(&place)?;
                for (name, values) in earlier {
                    record.set(node, &name, values);
                }
                Some(node)
            }
        }
    }

    fn bytes(&self) -> usize {
        match self {
            Self::Removed { sgf, .. } => sgf.len(),
            Self::Set { earlier, .. } => earlier.iter().flat_map(|(_, values)| values).map(String::len).sum(),
            _ => 0,
        }
    }
}
