//! Turns allocated code into assembly and code objects.
