//! A record as a tree of nodes with properties.

use std::{iter, mem};

use super::Record;
use super::record::mover;
use super::storage::{Entry, Node};
use super::value::{escape, player, read_move, text};
use crate::board::Player;
use crate::game::Move;

/// A node of one [`Record`]. It names the same node whatever is added, removed or promoted.
///
/// The record's methods panic on an id that another record gave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// The first node of any record.
    pub const ROOT: Self = Self(0);

    /// A number that names it in its record, for [`Record::numbered`]. The root has 0.
    pub fn number(self) -> usize {
        self.0 as usize
    }

    /// The root is nobody's child or sibling, so in those links it stands for none.
    fn unless_root(self) -> Option<Self> {
        (self != Self::ROOT).then_some(self)
    }
}

/// A name that no property can have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is no property name: it must be capital letters")]
pub struct NameError(String);

impl Record {
    /// The node with this [number](NodeId::number), unless the record never had it or it has been removed.
    pub fn numbered(&self, number: usize) -> Option<NodeId> {
        let node = (number < self.storage.node_count()).then_some(NodeId(number as u32))?;
        let is_linked =
            |node| self.parent(node).is_none_or(|parent| self.children(parent).any(|child| child == node));
        self.way_back(node).all(is_linked).then_some(node)
    }

    /// The node before this one; none for the root.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        node.unless_root().map(|node| self.node(node).parent)
    }

    /// A node, its parent, and so on to the root.
    pub(crate) fn way_back(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(node), |&node| self.parent(node))
    }

    /// The ways on from a node. The first is the main one.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let first = self.node(node).first_child.unless_root();
        iter::successors(first, |&child| self.node(child).next_sibling.unless_root())
    }

    /// A node, its first child, that one's first child, and so on. From the root, this is the main line.
    pub fn line_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(node), |&node| self.children(node).next())
    }

    /// Each value of a node, with the name of its property, as plain text.
    pub fn properties(&self, node: NodeId) -> impl Iterator<Item = (&str, String)> {
        self.entries_of(node).iter().map(|entry| (self.name_of(entry), text(self.value_of(entry))))
    }

    /// Replaces a property of a node. With no values, it is removed.
    ///
    /// # Errors
    /// If `name` is not made of capital letters.
    ///
    /// ```
    /// use agehama_core::sgf::{Collection, NodeId};
    ///
    /// let mut record = Collection::read(b"(;SZ[9]C[Old.])")?.first().clone();
    /// record.set_property(NodeId::ROOT, "C", &["New [really]."])?;
    /// assert_eq!(record.properties(NodeId::ROOT).last(), Some(("C", "New [really].".into())));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_property(&mut self, node: NodeId, name: &str, values: &[&str]) -> Result<(), NameError> {
        if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_uppercase()) {
            return Err(NameError(name.chars().take(40).collect()));
        }
        self.set(node, name, values.iter().map(|value| escape(value)));
        Ok(())
    }

    /// A node's move, if it has one that is on the board.
    pub fn move_at(&self, node: NodeId) -> Option<(Player, Move)> {
        let (player, entry) = self.move_entry(node)?;
        Some((player, read_move(self.value_of(entry), &self.board().ok()?)?))
    }

    /// Whether a node has a move, even one that cannot be read.
    pub fn has_move(&self, node: NodeId) -> bool {
        self.move_entry(node).is_some()
    }

    /// Whose turn a node says it is, by `PL`.
    pub(crate) fn turn_at(&self, node: NodeId) -> Option<Player> {
        self.values(node, "PL").find_map(player)
    }

    /// Whether it is an empty node with no children. As a first child it ends a line that has variations after its end.
    pub fn is_stop(&self, node: NodeId) -> bool {
        node != NodeId::ROOT && self.entries_of(node).is_empty() && self.children(node).next().is_none()
    }

    /// Adds an empty node as the last child of `parent`.
    pub fn add_child(&mut self, parent: NodeId) -> NodeId {
        let child = NodeId(self.storage.node_count() as u32);
        self.storage.add_node();
        if child != NodeId::ROOT {
            self.link(parent, child);
        }
        child
    }

    /// Removes a node with all that follows it. The root stays.
    pub fn remove(&mut self, node: NodeId) {
        let Some(parent) =
            self.parent(node).filter(|&parent| self.children(parent).any(|child| child == node))
        else {
            return;
        };
        let elder = self.children(parent).take_while(|&child| child != node).last();
        let younger = self.node(node).next_sibling;
        *self.link_after(parent, elder) = younger;
        if younger == NodeId::ROOT {
            self.node_mut(parent).last_child = elder.unwrap_or(NodeId::ROOT);
        }
    }

    /// Makes the main line run through a node.
    pub fn promote(&mut self, mut node: NodeId) {
        while let Some(parent) = self.parent(node) {
            if self.children(parent).next() != Some(node) {
                self.reorder(node, 0);
            }
            node = parent;
        }
    }

    /// Gives a node this index among its siblings, or the last. One that was removed comes back.
    pub(super) fn reorder(&mut self, node: NodeId, index: usize) {
        let Some(parent) = self.parent(node) else { return };
        self.remove(node);
        let elder = self.children(parent).take(index).last();
        let younger = mem::replace(self.link_after(parent, elder), node);
        self.node_mut(node).next_sibling = younger;
        if younger == NodeId::ROOT {
            self.node_mut(parent).last_child = node;
        }
    }

    /// Copies a node of another record, with all that follows it, to be the last child of `parent`.
    pub(super) fn graft(&mut self, parent: NodeId, source: &Self, top: NodeId) -> NodeId {
        let copy = self.add_child(parent);
        let mut rest = vec![(top, copy)];
        while let Some((from, to)) = rest.pop() {
            for values in source.entries_of(from).chunk_by(|one, other| one.name == other.name) {
                self.add(to, source.name_of(&values[0]), values.iter().map(|entry| source.value_of(entry)));
            }
            rest.extend(source.children(from).map(|child| (child, self.add_child(to))));
        }
        self.storage.share();
        copy
    }

    /// Gives a node's move a node of its own after it, so that there is a position before the move.
    pub(crate) fn move_out_of(&mut self, holder: NodeId) {
        let Some((player, entry)) = self.move_entry(holder) else { return };
        let value = self.value_of(entry).to_owned();
        let name = player.letter().to_string();
        let children = self.children(holder).collect();
        let node = self.add_child(holder);
        self.set_children(holder, vec![node]);
        self.set_children(node, children);
        self.remove_property(holder, &name);
        self.add(node, &name, [value]);
    }

    pub(super) fn entries_of(&self, node: NodeId) -> &[Entry] {
        self.storage.entries(node)
    }

    pub(super) fn move_entry(&self, node: NodeId) -> Option<(Player, &Entry)> {
        self.entries_of(node).iter().find_map(|entry| Some((mover(self.name_of(entry))?, entry)))
    }

    pub(crate) fn has_any(&self, node: NodeId, names: &[&str]) -> bool {
        self.entries_of(node).iter().any(|entry| names.contains(&self.name_of(entry)))
    }

    /// Replaces a property with values that are escaped already.
    pub(super) fn set(&mut self, node: NodeId, name: &str, values: impl IntoIterator<Item: AsRef<str>>) {
        self.remove_property(node, name);
        self.add(node, name, values);
    }

    /// Adds values that are escaped already.
    pub(super) fn add(&mut self, node: NodeId, name: &str, values: impl IntoIterator<Item: AsRef<str>>) {
        self.size.take();
        let name = self.storage.add_name(name);
        for value in values {
            let value = self.storage.add_text(value.as_ref());
            self.storage.add_entry(node, Entry { name: name.clone(), value });
        }
    }

    pub(super) fn remove_property(&mut self, node: NodeId, name: &str) {
        if self.has_any(node, &[name]) {
            self.size.take();
            let kept = self.entries_of(node).iter().filter(|entry| self.name_of(entry) != name);
            self.storage.set_entries(node, kept.cloned().collect());
        }
    }

    fn set_children(&mut self, parent: NodeId, children: Vec<NodeId>) {
        self.node_mut(parent).first_child = NodeId::ROOT;
        self.node_mut(parent).last_child = NodeId::ROOT;
        for child in children {
            self.link(parent, child);
        }
    }

    fn link(&mut self, parent: NodeId, child: NodeId) {
        *self.link_after(parent, self.node(parent).last_child.unless_root()) = child;
        self.node_mut(parent).last_child = child;
        self.node_mut(child).parent = parent;
        self.node_mut(child).next_sibling = NodeId::ROOT;
    }

    /// The link to the child that follows `elder`, or with none to the first.
    fn link_after(&mut self, parent: NodeId, elder: Option<NodeId>) -> &mut NodeId {
        match elder {
            Some(elder) => &mut self.node_mut(elder).next_sibling,
            None => &mut self.node_mut(parent).first_child,
        }
    }

    fn node(&self, node: NodeId) -> &Node {
        self.storage.node(node)
    }

    fn node_mut(&mut self, node: NodeId) -> &mut Node {
        self.size.take();
        self.storage.node_mut(node)
    }
}
