//! Naming a node by the way to it.

use super::{NodeId, Record};

/// The way from the root to a node. Unlike a [`NodeId`], it still holds when the record has been written and read again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Place {
    /// How many steps lead to it.
    depth: usize,
    /// The steps, from 0, that go to another child than the first, with that child's index.
    pub(super) turns: Vec<(usize, usize)>,
}

impl Place {
    /// Whether it lies on the main line.
    pub fn is_on_main_line(&self) -> bool {
        self.turns.is_empty()
    }
}

impl Record {
    /// The nodes from the root to this one, both included.
    pub fn path_to(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = self.way_back(node).collect();
        path.reverse();
        path
    }

    /// The way to a node.
    pub fn place_of(&self, node: NodeId) -> Place {
        let path = self.path_to(node);
        let indices = path[1..].iter().map(|&step| self.index_of(step));
        Place { depth: path.len() - 1, turns: indices.enumerate().filter(|&(_, index)| index > 0).collect() }
    }

    /// The node at the end of a way, if there is one.
    pub fn node_at(&self, place: &Place) -> Option<NodeId> {
        let mut turns = place.turns.iter().peekable();
        (0..place.depth).try_fold(NodeId::ROOT, |node, step| {
            self.children(node).nth(turns.next_if(|turn| turn.0 == step).map_or(0, |turn| turn.1))
        })
    }

    /// How many elder siblings it has.
    pub(super) fn index_of(&self, node: NodeId) -> usize {
        self.parent(node).map_or(0, |parent| self.children(parent).take_while(|&child| child != node).count())
    }
}
