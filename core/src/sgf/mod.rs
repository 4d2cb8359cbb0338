//! Game records in the Smart Game Format: FF\[1\] to FF\[4\] in, FF\[4\] in UTF-8 out. Tygem's GIB,
//! WBaduk's NGF, Pandanet's UGF and zips of records are read too.
//!
//! A file is a [`Collection`] of [`Record`]s. A record is a tree of nodes, whose *main line* takes the
//! first variation at each branch. [`Record::replay`] plays that line into a game, and a [`Cursor`] walks
//! and grows the whole tree. An [`Editor`] changes it, with undo.
//!
//! ```
//! use agehama_core::sgf::Collection;
//!
//! let file = Collection::read(b"(;SZ[9]KM[6,5]RU[JP];B[ee](;W[cc])(;W[gg]C[Or here.]))")?;
//! let replay = file.first().replay()?;
//! assert_eq!(replay.game().komi().to_string(), "6.5");
//! assert_eq!(replay.game().board().occupied().to_string(), "E5 C7");
//! assert!(file.to_string().contains("C[Or here.]"));
//! # Ok::<(), agehama_core::sgf::Error>(())
//! ```

mod charset;
mod collection;
mod cursor;
mod double_byte;
mod edit;
mod editor;
mod error;
mod formats;
mod fox;
mod handicap;
mod history;
mod komi;
mod markup;
mod parse;
mod place;
mod record;
mod replay;
mod result;
mod rules;
mod storage;
mod time;
mod tree;
mod value;
mod walk;
mod warning;
mod write;

pub use collection::Collection;
pub use cursor::Cursor;
pub use editor::Editor;
pub use error::{Error, ErrorKind};
pub use history::History;
pub use markup::Sign;
pub use place::Place;
pub use record::Record;
pub use replay::Replay;
#[cfg(feature = "neural")]
pub(crate) use result::COLOURS;
pub use tree::{NameError, NodeId};
pub use warning::Warning;
