//! Static checks of finished code: missing waits and hazards.
