//! Damaged input gives an error, and never a panic.

use rgc_emu::{CodeObject, Emulator, Finding, ImageShapes, Invocation, Mode, Options, WaveState, mix};
use rgc_isa::{Reg, Target, decode};

use crate::{assemble, kernel, launch};

/// Parts of the names of the opcodes that the emulator may refuse.
const NOT_EMULATED: &str = "src2 xchg32 gws ordered gs_reg bvh _block buffer_load_format_x \
    store_lds s_store s_buffer_store s_atomic s_buffer_atomic s_scratch _fork _join rfe halt setkill vskip idx_mode \
    subvector s_barrier_ barrier_state alloc_vgpr waveid swaprel screen ld_scale pkaccum";

#[test]
fn a_damaged_code_object_is_refused_or_runs() {
    let intact = kernel("gfx1100", "global_load_b32 v1, v15, s[20:21]; s_waitcnt 0; ds_store_b32 v15, v1");
    let damaged = (0..1000).map(|seed| {
        let mut bytes = intact.clone();
        bytes[mix(seed) as usize % intact.len()] ^= (mix(seed) >> 56) as u8;
        bytes
    });
    let cut = (0..intact.len()).map(|length| intact[..length].to_vec());
    let refused = damaged.chain(cut).filter(|bytes| launch(bytes).is_err()).count();
    assert!((intact.len()..intact.len() + 750).contains(&refused), "{refused}");
}

/// Random words that decode, with most of their bits clear, since so many bits are reserved.
fn random_instructions(target: Target) -> impl Iterator<Item = Vec<u8>> {
    (0..12_000u64).filter_map(move |seed| {
        let word = |index: u64| mix(4 * seed + index) & mix(!(4 * seed + index)) & mix(seed << 32 | index);
        let first =
            mix(seed << 40) & 0xffff_0000 | word(0) & 0xffff_ffff_0000_ffff | mix(seed << 41) & (0xff00 * (seed & 1));
        let bytes = [first, word(1), word(2)].map(u64::to_le_bytes).concat();
        Some(bytes[..decode(&bytes, &target).ok()?.size].to_vec())
    })
}

#[test]
fn any_instruction_runs_or_is_refused_by_name() {
    for gpu in ["gfx803", "gfx900", "gfx950", "gfx1030", "gfx1100", "gfx1200"] {
        let target = Target::parse(gpu).unwrap();
        let mut object = CodeObject::load(&assemble(gpu, ".type f,@function\nf: .zero 32\n")).unwrap();
        let registers = (0..108)
            .chain([124])
            .chain(256..288)
            .map(|number| (Reg(number), vec![(mix(number.into()) as u32 >> (number % 32)).into(); 64]));
        let invocation = Invocation {
            function: "f",
            wave_size: target.wave_size(),
            is_callable: false,
            mode: Mode::GRAPHICS,
            waves: vec![WaveState { exec: 0xff0f, registers: registers.collect() }],
            results: Vec::new(),
            lds_size: 1 << 16,
            image_shapes: ImageShapes::default(),
            memory: &|address| mix(address) as u32,
        };
        let (mut seen, mut refused) = (vec![0; rgc_isa::Opcode::COUNT], std::collections::BTreeSet::new());
        for bytes in random_instructions(target) {
            let opcode = decode(&bytes, &target).unwrap().inst.opcode;
            seen[opcode as usize] += 1;
            if seen[opcode as usize] > 2 {
                continue;
            }
            object.image[..bytes.len()].copy_from_slice(&bytes);
            object.functions[0].range = 0..bytes.len();
            let outcome =
                Emulator::new(&object, Options { step_limit: 4, ..Options::default() }).unwrap().invoke(&invocation);
            if let Some(Finding::Unsupported(what)) = outcome.as_ref().err().and_then(|error| error.finding()) {
                // `modifiers.rs` is about those that are refused for a modifier.
                refused.extend((what.contains('`') && !what.contains("` on `")).then(|| opcode.name()));
            }
        }
        let tried = seen.iter().filter(|&&count| count > 0).count();
        refused.retain(|name| !NOT_EMULATED.split(' ').any(|part| name.contains(part)));
        assert!(tried > 150 && refused.is_empty(), "{gpu}: {tried} opcodes tried, and these refused: {refused:?}");
    }
}
