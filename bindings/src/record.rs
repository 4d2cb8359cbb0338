use std::sync::Arc;

use agehama_core::sgf::{Collection, Cursor, NodeId, Record};

use crate::board::signed;
use crate::{AgehamaError, Game, Lock, Move, Player, RecordInfo, Turn};

/// One game as a tree of nodes, with every property. Nodes go by their ids, and the root has 0. Any thread may use it.
// Not `Record`, which Java has.
#[derive(Debug, uniffi::Object)]
pub struct GameRecord {
    file: Arc<Lock<Collection>>,
    index: usize,
}

/// A node of a record at one moment.
#[derive(Clone, Debug, PartialEq, Eq, uniffi::Record)]
pub struct Node {
    /// It stays the same whatever is added, removed or promoted.
    pub id: i32,
    /// None for the root.
    pub parent: Option<i32>,
    /// The ways on. The first is the main one.
    pub children: Vec<i32>,
    /// Its move, if it has one.
    pub turn: Option<Turn>,
    /// Its comment.
    pub comment: Option<String>,
    /// All its properties, known or not, the move and the comment among them.
    pub properties: Vec<Property>,
}

/// A property of SGF.
#[derive(Clone, Debug, PartialEq, Eq, uniffi::Record)]
pub struct Property {
    /// Such as `LB`.
    pub name: String,
    /// As plain text, without SGF's escapes.
    pub values: Vec<String>,
}

#[uniffi::export]
impl GameRecord {
    /// The record of a game so far.
    #[uniffi::constructor]
    pub fn new(game: &Game) -> Result<Self, AgehamaError> {
        let file = Collection::read(game.to_sgf(None, None)?.as_bytes())?;
        Ok(Self::in_file(Arc::new(Lock::new(file)), 0))
    }

    /// The names, the result and the like.
    pub fn info(&self) -> Result<RecordInfo, AgehamaError> {
        self.with(|record| Ok(RecordInfo::from(&*record)))
    }

    /// One node.
    pub fn node(&self, id: i32) -> Result<Node, AgehamaError> {
        self.with(|record| Ok(describe(record, find(record, id)?)))
    }

    /// Every node, each before its children. The main line comes first.
    pub fn nodes(&self) -> Result<Vec<Node>, AgehamaError> {
        self.with(|record| {
            let mut rest = vec![NodeId::ROOT];
            let next = || {
                let node = rest.pop()?;
                rest.extend(record.children(node).collect::<Vec<_>>().into_iter().rev());
                Some(describe(record, node))
            };
            Ok(std::iter::from_fn(next).collect())
        })
    }

    /// A game played out to a node, or by default to the end of the main line. It does not change the record.
    #[uniffi::method(default(id = None))]
    pub fn game(&self, id: Option<i32>) -> Result<Game, AgehamaError> {
        self.with(|record| match id {
            Some(id) => Ok(cursor_at(record, id)?.game().clone().into()),
            None => Ok(record.replay()?.into()),
        })
    }

    /// What is guessed or let pass in playing out the main line, in English.
    pub fn warnings(&self) -> Result<Vec<String>, AgehamaError> {
        self.with(|record| Ok(record.replay()?.warnings().iter().map(ToString::to_string).collect()))
    }

    /// Plays a legal move after a node, by default for the side to move, and returns the id of its node. If the node has
    /// that move already, nothing is added. A move after the end of a line becomes part of that line.
    #[uniffi::method(default(player = None))]
    pub fn play(&self, id: i32, played: Move, player: Option<Player>) -> Result<i32, AgehamaError> {
        self.with(|record| {
            let mut cursor = cursor_at(record, id)?;
            let played = played.on(cursor.game().board())?;
            let played = played
                .ok_or_else(|| AgehamaError::invalid("a resignation is no node: set the property RE"))?;
            cursor.play_as(player.map_or(cursor.game().to_move(), Into::into), played)?;
            let id = signed(cursor.node().number());
            *record = cursor.into_record();
            Ok(id)
        })
    }

    /// Adds an empty node as the last child of another, and returns its id.
    pub fn add_node(&self, parent: i32) -> Result<i32, AgehamaError> {
        self.with(|record| Ok(signed(record.add_child(find(record, parent)?).number())))
    }

    /// Replaces a property of a node, such as `C` for its comment. With no values, it is removed.
    pub fn set_property(&self, id: i32, name: &str, values: Vec<String>) -> Result<(), AgehamaError> {
        let values: Vec<_> = values.iter().map(String::as_str).collect();
        self.with(|record| {
            record.set_property(find(record, id)?, name, &values).map_err(AgehamaError::invalid)
        })
    }

    /// Removes a node with all that follows it. The root stays.
    pub fn remove(&self, id: i32) -> Result<(), AgehamaError> {
        self.with(|record| find(record, id).map(|node| record.remove(node)))
    }

    /// Makes the main line run through a node.
    pub fn promote(&self, id: i32) -> Result<(), AgehamaError> {
        self.with(|record| find(record, id).map(|node| record.promote(node)))
    }

    /// The record as an SGF file in UTF-8, with every property.
    pub fn to_sgf(&self) -> Result<String, AgehamaError> {
        self.with(|record| Ok(record.to_string()))
    }
}

impl GameRecord {
    pub(crate) fn in_file(file: Arc<Lock<Collection>>, index: usize) -> Self {
        Self { file, index }
    }

    /// A copy for slow work, which must not hold the lock.
    pub(crate) fn snapshot(&self) -> Record {
        self.with(|record| record.clone())
    }

    fn with<T>(&self, work: impl FnOnce(&mut Record) -> T) -> T {
        work(&mut self.file.lock().records_mut()[self.index])
    }
}

fn find(record: &Record, id: i32) -> Result<NodeId, AgehamaError> {
    let node = usize::try_from(id).ok().and_then(|number| record.numbered(number));
    node.ok_or_else(|| AgehamaError::invalid(format!("the record has no node {id}")))
}

fn cursor_at(record: &Record, id: i32) -> Result<Cursor, AgehamaError> {
    let mut cursor = Cursor::new(record.clone())?;
    cursor.go_to(find(record, id)?)?;
    Ok(cursor)
}

fn describe(record: &Record, node: NodeId) -> Node {
    let id = |node: NodeId| signed(node.number());
    let mut properties = Vec::<Property>::new();
    for (name, value) in record.properties(node) {
        match properties.iter_mut().rfind(|property| property.name == name) {
            Some(property) => property.values.push(value),
            None => properties.push(Property { name: name.into(), values: vec![value] }),
        }
    }
    Node {
        id: id(node),
        parent: record.parent(node).map(id),
        children: record.children(node).map(id).collect(),
        turn: record.move_at(node).map(Turn::from),
        comment: record.comment(node),
        properties,
    }
}
