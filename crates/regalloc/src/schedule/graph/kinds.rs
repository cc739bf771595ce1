//! The kinds of instruction that scheduling hints speak of, and the barriers that let some kinds pass.

use rgc_ir::machine::{Dword, Function, Inst, InstKinds, Op};
use rgc_isa::{Class, Effects};

use super::SchedNodeId;

/// Every kind that includes the instruction.
pub fn kinds_of(inst: &Inst) -> InstKinds {
    let Op::Hardware(opcode) = inst.op else { return InstKinds::empty() };
    let by_direction = |reading: InstKinds, writing: InstKinds| {
        let only_if = |kind, effect| if opcode.info().effects.contains(effect) { kind } else { InstKinds::empty() };
        only_if(reading, Effects::MAY_LOAD) | only_if(writing, Effects::MAY_STORE)
    };
    match opcode.class() {
        Class::Salu => InstKinds::ARITHMETIC | InstKinds::SALU,
        Class::Matrix => InstKinds::ARITHMETIC | InstKinds::MATRIX,
        Class::Transcendental => InstKinds::ARITHMETIC | InstKinds::TRANSCENDENTAL,
        class if class.is_valu() => InstKinds::ARITHMETIC | InstKinds::VALU,
        class if class.is_vmem() => InstKinds::VMEM | by_direction(InstKinds::VMEM_READ, InstKinds::VMEM_WRITE),
        Class::Ds => InstKinds::LDS | by_direction(InstKinds::LDS_READ, InstKinds::LDS_WRITE),
        _ => InstKinds::empty(),
    }
}

/// A hint's source with this number.
pub fn hint_operand(func: &Function, hint: &Inst, number: usize) -> u32 {
    match func.uses(hint).get(number).map(|slot| slot.value()) {
        Some(Dword::Const(bits)) => bits,
        _ => 0,
    }
}

/// The nodes of a region that have the same kinds.
struct Stream {
    kinds: InstKinds,
    /// The latest barrier that stops them, and those of them that came after it.
    barrier: Option<SchedNodeId>,
    since: Vec<SchedNodeId>,
}

/// Follows a region that has barriers with masks.
#[derive(Default)]
pub struct Filters {
    streams: Vec<Stream>,
    barriers: Vec<(SchedNodeId, InstKinds)>,
}

impl Filters {
    /// Returns the nodes that this one must follow.
    pub fn add(&mut self, func: &Function, id: SchedNodeId, first: &Inst) -> Vec<SchedNodeId> {
        if first.op == Op::SchedulingBarrier {
            let passing = InstKinds::from_bits_truncate(hint_operand(func, first, 0));
            let mut preds: Vec<_> = self.barriers.last().map(|&(latest, _)| latest).into_iter().collect();
            for stream in self.streams.iter_mut().filter(|stream| !stream.kinds.intersects(passing)) {
                stream.barrier = Some(id);
                preds.append(&mut stream.since);
            }
            self.barriers.push((id, passing));
            return preds;
        }
        let kinds = kinds_of(first);
        let number = self.streams.iter().position(|stream| stream.kinds == kinds).unwrap_or_else(|| {
            let barrier = self.barriers.iter().rfind(|(_, passing)| !passing.intersects(kinds)).map(|&(id, _)| id);
            self.streams.push(Stream { kinds, barrier, since: Vec::new() });
            self.streams.len() - 1
        });
        self.streams[number].since.push(id);
        self.streams[number].barrier.into_iter().collect()
    }
}
