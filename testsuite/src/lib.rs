//! FileCheck, execution and differential tests of rgc.
