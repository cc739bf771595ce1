//! No modifier is ignored: each one that an opcode can encode changes some result, or ends the run as unsupported.

use std::collections::BTreeSet;

use rgc_emu::object::Function;
use rgc_emu::{CodeObject, Emulator, Invocation, Mode, Options, WaveState, Words, mix};
use rgc_isa::{
    Class, Effects, Feature, Inst, Modifiers, Omod, Opcode, Operand, OperandFlags, OperandInfo, Reg, Role, Target,
};

/// Each operand has this many VGPRs to itself.
const SPACING: u16 = 32;
/// Flushes denormal results and has no IEEE mode, as output modifiers need.
const MODE: Mode = Mode(0x150);

fn operand(about: &OperandInfo, position: u16, target: &Target) -> Operand {
    match about.dwords(target) {
        _ if about.allows(OperandFlags::OPTIONAL) && target.has(Feature::CmpxWritesOnlyExec) => Operand::Off,
        dwords if about.allows(OperandFlags::VGPR) => Operand::reg(Reg::vgpr(SPACING * position), dwords),
        dwords => Operand::reg(Reg::sgpr(2 * position), dwords),
    }
}

fn plain(opcode: Opcode, target: &Target) -> Inst {
    let info = opcode.info();
    let defs: Vec<_> = info.defs().iter().zip([0, 5]).map(|(def, position)| operand(def, position, target)).collect();
    let source = |(about, position): (&OperandInfo, u16)| match about.role {
        Role::Tied => defs[0],
        _ => operand(about, position, target),
    };
    let mut inst = Inst::new(opcode, &defs, &info.srcs().iter().zip(1..).map(source).collect::<Vec<_>>());
    // An exclusive or, and sources that are halves, leave every source a part to play.
    inst.mods.simm16 = if opcode.name().starts_with("v_bitop3") { 0x96 } else { 0 };
    inst.mods.op_sel_hi |= if info.has(Effects::MIX) { 7 } else { 0 };
    inst
}

/// Modest numbers in every format, extreme integers and noise.
fn value(seed: u64) -> u32 {
    let [kind, high, low] = [0, 1, 2].map(|part| mix(3 * seed + part) as u32);
    let half = |bits: u32| bits & 0x87ff | (0x3800 + (bits & 0x800));
    match kind % 8 {
        0..3 => half(high) << 16 | half(low),
        3 | 4 => high & 0x81ff_ffff | (0x3e00_0000 + (low & 1) * 0x200_0000),
        5 => [0, 1, u32::MAX, 0x7fff_ffff, 0x8000_0000, 0x7fff_7fff, 0x8000_8000, 0x3f80_0000][low as usize % 8],
        6 => low & 0x0007_0007,
        _ => low,
    }
}

type Registers = Vec<(Reg, Words)>;

/// The registers afterwards, or nothing if the instruction is illegal or not emulated.
fn results(inst: &Inst, target: &Target, waves: &[WaveState]) -> Option<Vec<(u64, Registers)>> {
    let mut image = Vec::new();
    rgc_isa::encode(inst, target, &mut image).ok()?;
    rgc_isa::decode(&image, target).ok().filter(|decoded| decoded.inst.mods == inst.mods)?;
    let (code, (writable, kernels, undefined, config)) = (0..image.len(), Default::default());
    let (functions, executable) = (vec![Function { name: "f".into(), range: code.clone() }], vec![code]);
    let (flags, metadata) = (target.elf_flags(), rmpv::Value::Nil);
    let object = CodeObject {
        flags,
        os_abi: 0,
        image,
        executable,
        writable,
        functions,
        kernels,
        undefined,
        metadata,
        config,
        lines: Default::default(),
    };
    let invocation = Invocation {
        function: "f",
        wave_size: target.wave_size(),
        is_callable: false,
        mode: MODE,
        waves: waves.to_vec(),
        results: inst.defs.iter().flat_map(|def| def.regs()).collect(),
        lds_size: 0,
        image_shapes: Default::default(),
        memory: &|_| 0,
    };
    let record = Emulator::new(&object, Options::default()).unwrap().invoke(&invocation).ok()?;
    Some(record.waves.into_iter().map(|wave| (wave.exec, wave.registers)).collect())
}

/// Every register that `inst` names, in waves enough to show a difference. Two lanes in five have equal sources.
fn inputs(inst: &Inst) -> Vec<WaveState> {
    let wave = |wave: u64| {
        let words = |reg: Reg| {
            let key = |lane: u64| if lane % 5 < 2 { reg.0 % SPACING } else { reg.0 };
            (0..64).map(|lane| value(wave << 32 | u64::from(key(lane)) << 8 | lane).into()).collect()
        };
        let regs = inst.defs.iter().chain(&inst.srcs).flat_map(|operand| operand.regs()).chain([Reg::VCC, Reg::VCC_HI]);
        WaveState {
            exec: if wave == 0 { mix(1) } else { u64::MAX },
            registers: regs.map(|reg| (reg, words(reg))).collect(),
        }
    };
    (0..8).map(wave).collect()
}

/// Each single change of `mods`, by name and with the source that it belongs to.
fn changes(mods: Modifiers) -> Vec<(&'static str, usize, Modifiers)> {
    let mut all =
        vec![("clamp", 3, Modifiers { clamp: true, ..mods }), ("omod", 3, Modifiers { omod: Omod::Mul2, ..mods })];
    for (index, bit) in [1, 2, 4, 8].into_iter().enumerate() {
        all.extend([
            ("neg", index, Modifiers { neg: bit, ..mods }),
            ("abs", index, Modifiers { abs: bit, ..mods }),
            ("neg_hi", index, Modifiers { neg_hi: bit, ..mods }),
            ("op_sel", index, Modifiers { op_sel: bit, ..mods }),
            ("op_sel_hi", index, Modifiers { op_sel_hi: mods.op_sel_hi ^ bit, ..mods }),
        ]);
    }
    all
}

/// Whether the definition of an opcode leaves a modifier nothing to change.
fn is_idle(opcode: Opcode, modifier: &str, index: usize) -> bool {
    let (name, info) = (opcode.name(), opcode.info());
    let is = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    let is_constant = info.has(Effects::COMPARE) && is(&["_f_", "_t_"]);
    let tests_nan = info.has(Effects::COMPARE) && is(&["_o_", "_u_"]);
    let is_scale =
        is(&["scalef32"]) && info.srcs()[index.min(info.srcs().len() - 1) + 1..].iter().all(|later| later.is_tied());
    is_constant
        || match (modifier, index) {
            // Integer results take no factor. On a compare, `clamp` asks for exceptions.
            ("omod", _) => is(&["cvt_i", "cvt_u", "cvt_norm", "frexp_exp"]),
            ("clamp", _) if info.has(Effects::COMPARE) => true,
            // The result is in range anyway.
            ("clamp", _) => {
                !info.defs()[0].ty.is_float() && is(&["cvt_", "frexp_exp", "min", "max", "med3", "shrrev"])
                    || is(&["pk_mov", "trig_preop"])
            }
            ("op_sel", _) => tests_nan,
            // Each half of a packed move has one source, and an addend has one value.
            ("op_sel_hi", _) | ("neg", 1) | ("neg_hi", 0) if is(&["pk_mov"]) => true,
            ("op_sel_hi", _) => is(&["dot4", "dot8"]) || is(&["dot2"]) && index == 2,
            ("neg_hi", 2) => is(&["dot2"]),
            // The sign of this source does not enter the result.
            _ if tests_nan || is_scale => true,
            (_, 0) => is(&["cubetc", "div_fixup", "frexp_exp", "trig_preop", "pk_lsh", "pk_ashr"]),
            (_, 1) => is(&["cubesc", "class_f16", "div_scale"]),
            _ => is(&["div_scale"]),
        }
}

#[test]
fn every_modifier_has_an_effect() {
    let (mut ignored, mut effective) = (BTreeSet::new(), 0);
    for target in ["gfx900", "gfx950", "gfx1030", "gfx1100", "gfx1201"].map(|gpu| Target::parse(gpu).unwrap()) {
        let is_arithmetic =
            |opcode: &&Opcode| matches!(opcode.class(), Class::Valu | Class::Transcendental | Class::Dot);
        for &opcode in Opcode::all().iter().filter(is_arithmetic) {
            let inst = plain(opcode, &target);
            let waves = inputs(&inst);
            let Some(expected) = results(&inst, &target, &waves) else { continue };
            for (name, index, mods) in changes(inst.mods) {
                match results(&inst.clone().with_mods(mods), &target, &waves) {
                    Some(found) if found != expected => effective += 1,
                    Some(_) if !is_idle(opcode, name, index) => {
                        ignored.insert(format!("{name} {index} of {opcode}"));
                    }
                    _ => {}
                }
            }
        }
    }
    assert!(ignored.is_empty() && effective > 5000, "{effective} have an effect, and these none: {ignored:#?}");
}
