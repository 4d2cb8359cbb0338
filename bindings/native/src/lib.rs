//! The native library that Kotlin and Swift load. It holds the embedders' interface, and adds locked
//! wrappers of `agehama-app` for our own shells. Those change with the shells, and are never published.

mod app;
mod job;
mod packed;

pub use app::{AppError, GoApp, Update};
pub use job::Job;
pub use packed::{PackError, PackedFile, PackedNetwork};

agehama_ffi::uniffi_reexport_scaffolding!();
agehama_app::uniffi_reexport_scaffolding!();
uniffi::setup_scaffolding!();
