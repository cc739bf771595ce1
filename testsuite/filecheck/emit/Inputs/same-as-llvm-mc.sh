#!/usr/bin/env bash
# Usage: [OTHER_SECTIONS=NAMES] same-as-llvm-mc.sh TRIPLE GPU FILE
set -euo pipefail

describe() {
    llvm-readelf --file-header "$1" | grep -E 'ABI|Flags'
    for section in .text .rodata .data .note .AMDGPU.config ${OTHER_SECTIONS:-}; do
        llvm-readelf --hex-dump=$section "$1" 2>/dev/null
    done
    llvm-nm --extern-only --print-size "$1"
    # LLVM names a local symbol by its section, so compare only where the relocations are.
    llvm-readelf --relocs "$1" | awk '/R_AMDGPU/ { print $1, $3 }' | sort
}

rgc -mtriple="$1" -mcpu="$2" "$3" -o direct.o
rgc -mtriple="$1" -mcpu="$2" "$3" -o - | llvm-mc -triple="$1" -mcpu="$2" -filetype=obj -o assembled.o
diff <(describe direct.o) <(describe assembled.o)
