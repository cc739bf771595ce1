/* Takes LLVM's static constructors out of the start-up. src/cli/constructors.rs runs them before bitcode is read. */
SECTIONS {
  .llvm_constructors : ALIGN(8) {
    PROVIDE_HIDDEN(llvm_constructors_start = .);
    KEEP(*libstdc++.a:*(.init_array.* .init_array))
    KEEP(*libLLVM*.a:*(.init_array.* .init_array))
    PROVIDE_HIDDEN(llvm_constructors_end = .);
  }
} INSERT AFTER .init_array;

/* Fills the code's last huge page, which could otherwise not be mapped as one. See src/cli/pages.rs. */
SECTIONS {
  .code_end : { *(.iplt) . = ALIGN(0x200000); }
} INSERT AFTER .fini;
