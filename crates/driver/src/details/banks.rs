//! Why each value that selection put in a VGPR is there.

use rgc_ir::Origin;
use rgc_ir::generic::lanes::{Cause, Divergence, WaveOrder};
use rgc_ir::generic::{self, Body};
use rgc_ir::machine::{Bank, Function, Inst, Op, Slot};
use rgc_isa::Opcode;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Note;

/// For each instruction of the source, why its lanes differ, or `None` if they agree.
#[derive(Default)]
pub struct LaneCauses(FxHashMap<Origin, Option<Cause>>);

impl LaneCauses {
    /// Of a body as selection leaves it.
    pub fn new(body: &mut Body, function: &generic::Function) -> Self {
        let order = WaveOrder::new(body);
        let causes = Divergence::new(body, function, &order, |_| true).causes(body, &order);
        let mut by_origin = FxHashMap::default();
        for (value, inst) in body.listed().filter(|(_, inst)| inst.origin != Origin::UNKNOWN) {
            let known: &mut Option<Cause> = by_origin.entry(inst.origin).or_default();
            *known = causes[value].or(*known);
        }
        LaneCauses(by_origin)
    }

    pub(super) fn explain(&self, code: &Function) -> Vec<Note> {
        // The last instruction of a source line gives its value.
        let mut explained = FxHashSet::default();
        let note = |inst: &Inst| {
            code.defs(inst).iter().filter_map(Slot::temp).find(|&temp| code.temps[temp] != Bank::Sgpr)?;
            let cause = *self.0.get(&inst.origin)?;
            explained.insert(inst.origin).then(|| describe(code, inst, cause))
        };
        code.blocks.values().flat_map(|block| &block.insts).rev().filter_map(note).collect()
    }
}

fn describe(code: &Function, inst: &Inst, cause: Option<Cause>) -> Note {
    let on_vector_unit;
    let (reason, cause) = match (cause, inst.op) {
        (Some(Cause::WorkitemId), _) => ("it depends on the work-item id", None),
        (Some(Cause::Parameter), _) => ("it depends on an argument that is not `inreg`", None),
        (Some(Cause::Operation(origin)), _) if origin == inst.origin => {
            ("this operation gives each lane its own result", None)
        }
        (Some(Cause::Operation(origin)), _) => ("it depends on a result that differs between lanes", Some(origin)),
        (Some(Cause::Join(origin)), _) => ("it depends on a phi that lanes reach by different paths", Some(origin)),
        (Some(Cause::Exit(origin)), _) => ("it depends on a loop that lanes leave at different times", Some(origin)),
        (None, Op::Hardware(opcode)) if opcode.class().is_memory() => {
            ("its address is uniform, but the scalar cache cannot serve this access", None)
        }
        (None, Op::Hardware(opcode)) if opcode != Opcode::V_MOV_B32 => {
            on_vector_unit = format!("it is uniform, but `{}` runs on the vector unit", opcode.mnemonic(&code.target));
            (&on_vector_unit[..], None)
        }
        (None, _) => ("it is uniform, but its users or sources are vector instructions", None),
    };
    Note { cause: cause.map(Into::into), ..Note::new(inst.origin, format!("in a VGPR: {reason}")) }
}
