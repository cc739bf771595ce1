//! Why each value that selection put in a VGPR is there.

use cranelift_entity::SecondaryMap;
use rgc_ir::Origin;
use rgc_ir::generic::Convention;
use rgc_ir::machine::{Bank, BlockData, Function, Inst, Op, Slot, Temp, operands};
use rgc_isa::{Class, Effects, Opcode, Type};

use super::Note;

/// Each sweep carries a cause across one more back edge. Deeper than this, a value may wrongly pass for uniform.
const MAX_SWEEPS: usize = 8;

/// Where lanes first came to differ.
#[derive(Clone, Copy)]
enum Cause {
    Input,
    Instruction(Origin),
    Join(Origin),
}

type Causes = SecondaryMap<Temp, Option<Cause>>;

pub fn explain(code: &Function) -> Vec<Note> {
    let mut causes = Causes::new();
    for _ in 0..MAX_SWEEPS {
        if !sweep(code, &mut causes) {
            break;
        }
    }
    // The last instruction of a source line gives its value.
    let mut explained = rustc_hash::FxHashSet::default();
    let insts = code.blocks.values().flat_map(|block| &block.insts).filter(|inst| inst.origin != Origin::UNKNOWN);
    let note = |inst: &Inst| {
        let result = code.defs(inst).iter().filter_map(Slot::temp).find(|&temp| code.temps[temp] != Bank::Sgpr)?;
        explained.insert(inst.origin).then(|| describe(code, inst, causes[result]))
    };
    insts.rev().filter_map(note).collect()
}

/// Says whether it found anything new.
fn sweep(code: &Function, causes: &mut Causes) -> bool {
    let mut found = false;
    for block in code.blocks.values() {
        for inst in &block.insts {
            let Some(cause) = cause_of(code, block, inst, causes) else { continue };
            let varies = |&temp: &Temp| inst.op != Op::Start || code.temps[temp] != Bank::Sgpr;
            for temp in code.defs(inst).iter().filter_map(Slot::temp).filter(varies) {
                found |= causes[temp].is_none();
                causes[temp].get_or_insert(cause);
            }
        }
    }
    found
}

fn cause_of(code: &Function, block: &BlockData, inst: &Inst, causes: &Causes) -> Option<Cause> {
    // An SGPR differs between lanes only where it is read as a lane mask.
    let is_per_lane = |index: usize, temp: Temp| match inst.op {
        Op::Hardware(opcode) if !opcode.class().is_scalar() && code.temps[temp] == Bank::Sgpr => {
            opcode.info().srcs().get(index).is_some_and(|source| source.ty == Type::LaneMask)
        }
        _ => true,
    };
    let sources =
        operands(code.uses(inst)).enumerate().flat_map(|(index, slots)| slots.iter().map(move |slot| (index, slot)));
    let inherited = sources
        .filter_map(|(index, slot)| slot.temp().filter(|&temp| is_per_lane(index, temp)))
        .find_map(|temp| causes[temp]);
    match inst.op {
        Op::Start => Some(Cause::Input),
        Op::Hardware(Opcode::V_READLANE_B32 | Opcode::V_READFIRSTLANE_B32) => None,
        _ if inherited.is_some() => inherited,
        Op::Phi => (block.lane_preds != block.wave_preds).then_some(Cause::Join(inst.origin)),
        Op::Hardware(opcode) if !differs_by_lane(opcode) => None,
        Op::GlobalAddress(_) | Op::FunctionAddress(_) => None,
        _ => Some(Cause::Instruction(inst.origin)),
    }
}

/// Whatever its sources.
fn differs_by_lane(opcode: Opcode) -> bool {
    opcode.info().has(Effects::ATOMIC | Effects::CROSS_LANE)
        || matches!(opcode, Opcode::V_MBCNT_LO_U32_B32 | Opcode::V_MBCNT_HI_U32_B32)
        || matches!(opcode.class(), Class::Scratch | Class::Flat | Class::Interp | Class::LdsDirect | Class::Matrix)
}

fn describe(code: &Function, inst: &Inst, cause: Option<Cause>) -> Note {
    let (reason, cause) = match (cause, inst.op) {
        (Some(Cause::Input), _) if code.convention == Convention::Kernel => {
            ("it depends on the work-item id".into(), None)
        }
        (Some(Cause::Input), _) => ("it depends on an argument that is not `inreg`".into(), None),
        (Some(Cause::Instruction(origin)), _) if origin == inst.origin => {
            ("this operation gives each lane its own result".into(), None)
        }
        (Some(Cause::Instruction(origin)), _) => {
            ("it depends on a result that differs between lanes".into(), Some(origin))
        }
        (Some(Cause::Join(origin)), _) => {
            ("it depends on a phi that lanes reach by different paths".into(), Some(origin))
        }
        (None, Op::Hardware(opcode)) if opcode.class().is_memory() => {
            ("its address is uniform, but the scalar cache cannot serve this access".into(), None)
        }
        (None, Op::Hardware(opcode)) if opcode != Opcode::V_MOV_B32 => {
            (format!("it is uniform, but `{}` runs on the vector unit", opcode.mnemonic(&code.target)), None)
        }
        (None, _) => ("it is uniform, but its users or sources are vector instructions".into(), None),
    };
    let reason: String = reason;
    Note { cause: cause.map(Into::into), ..Note::new(inst.origin, format!("in a VGPR: {reason}")) }
}
