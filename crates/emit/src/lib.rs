//! Turns allocated code into assembly and code objects.
//!
//! [`lower`] makes a function's [`CodeGraph`] of physical instructions, the passes here work on that, and [`encode`]
//! gives its bytes. A [`Program`] then puts the functions of a module together with its data, descriptors and metadata.

mod cleanup;
mod code;
mod dataflow;
pub mod descriptor;
mod dual_issue;
pub mod elf;
mod encode;
mod graph;
mod hazards;
mod hints;
mod layout;
mod lower;
mod node;
mod pairing;
mod program;
mod registers;
mod symbols;
mod text;
mod usage;
mod verify;
mod waits;
mod workarounds;

pub use cleanup::{choose_forms, clean_up};
pub use code::{Code, Listings};
pub use dual_issue::pair_for_dual_issue;
pub use encode::{Encoded, Listing, add_preload_fallback, encode};
pub use graph::CodeGraph;
pub use hazards::avoid_hazards;
pub use hints::{form_clauses, insert_delays};
pub use layout::place_branches;
pub use lower::lower;
pub use program::{Document, Limiter, Program, RegisterList, Statistics};
pub use symbols::SymbolName;
pub use verify::{Progress, verify};
pub use waits::insert_waits;
pub use workarounds::work_around_faults;
