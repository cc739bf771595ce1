//! Reads what any compiler may have put around and into a code object: offload bundles, and line tables.

mod bundles;
mod lines;

pub use bundles::{BundleError, DeviceCode, device_code};
pub use lines::{SourceLine, SourceLines};
