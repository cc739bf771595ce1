//! Atomic read-modify-write instructions.

use rgc_ir::Result;
use rgc_ir::generic::{Access, AddressSpace, AtomicOp, Value};
use rgc_ir::machine::Dword;
use rgc_isa::{Feature, Opcode};
use smallvec::SmallVec;

use super::Direction;
use crate::select::{Dwords, Selector};

/// The opcode table names atomics regularly: the operation in vector memory, in LDS and in images, and its type.
/// The width follows a single letter.
pub fn spelling(op: AtomicOp) -> Option<[&'static str; 4]> {
    Some(match op {
        AtomicOp::Swap => ["swap", "storexchg", "swap", "b"],
        AtomicOp::CompareSwap => ["cmpswap", "cmpstore", "cmpswap", "b"],
        AtomicOp::Add => ["add", "add", "add", "u"],
        AtomicOp::Sub => ["sub", "sub", "sub", "u"],
        AtomicOp::And => ["and", "and", "and", "b"],
        AtomicOp::Or => ["or", "or", "or", "b"],
        AtomicOp::Xor => ["xor", "xor", "xor", "b"],
        AtomicOp::SMin => ["min", "min", "smin", "i"],
        AtomicOp::SMax => ["max", "max", "smax", "i"],
        AtomicOp::UMin => ["min", "min", "umin", "u"],
        AtomicOp::UMax => ["max", "max", "umax", "u"],
        AtomicOp::IncWrap => ["inc", "inc", "inc", "u"],
        AtomicOp::DecWrap => ["dec", "dec", "dec", "u"],
        AtomicOp::USubCond => ["cond_sub", "cond_sub", "cond_sub", "u"],
        AtomicOp::USubSat => ["csub", "sub_clamp", "sub_clamp", "u"],
        AtomicOp::FAdd => ["add", "add", "add_flt", "f"],
        AtomicOp::FMin => ["min", "min", "fmin", "f"],
        AtomicOp::FMax => ["max", "max", "fmax", "f"],
        AtomicOp::PackedFAdd => ["pk_add", "pk_add", "pk_add_f16", "f16"],
        AtomicOp::PackedBfloatAdd => ["pk_add", "pk_add", "pk_add_bf16", "bf16"],
        AtomicOp::OrderedAdd => ["ordered_add", "ordered_add", "ordered_add", "b"],
        AtomicOp::Nand => return None,
    })
}

impl Selector<'_> {
    /// `family` is `global`, `flat`, `buffer` or `ds`.
    pub(super) fn atomic_opcode(&self, family: &str, op: AtomicOp, bits: u32, returns: bool) -> Result<Opcode> {
        let name = spelling(op).map(|[in_memory, in_lds, _, ty]| {
            let ty = if ty.len() == 1 { format!("{ty}{bits}") } else { ty.to_owned() };
            match family {
                "ds" => format!("ds_{in_lds}{}_{ty}", if returns { "_rtn" } else { "" }),
                _ => format!("{family}_atomic_{in_memory}_{ty}"),
            }
        });
        let may_return = family == "ds" || self.target.has(Feature::AtomicFaddReturns);
        let exists = !returns || may_return || !matches!(op, AtomicOp::FAdd | AtomicOp::PackedFAdd);
        let opcode =
            name.and_then(|name| Opcode::from_name(&name)).filter(|&opcode| exists && self.target.supports(opcode));
        opcode.ok_or_else(|| self.unsupported(format_args!("the {bits}-bit {family} atomic `{op:?}`")))
    }

    pub(in crate::select) fn atomic(&mut self, value: Value, op: AtomicOp, access: Access) -> Result<Dwords> {
        let inst = &self.body[value];
        let in_lds = access.space == AddressSpace::Lds;
        let returns = self.is_used(value) || in_lds && op == AtomicOp::Swap;
        let family = match access.space {
            AddressSpace::Lds => "ds",
            AddressSpace::Global if self.target.has(Feature::GlobalInstructions) => "global",
            AddressSpace::Global if !self.target.supports(Opcode::FLAT_LOAD_B32) => "buffer",
            AddressSpace::Global | AddressSpace::Flat => "flat",
            space => return Err(self.unsupported(format_args!("an atomic in the {space:?} address space"))),
        };
        let opcode = self.atomic_opcode(family, op, inst.bits, returns)?;
        let data: Dwords = inst.args[1..].iter().flat_map(|&arg| self.vgprs_of(arg)).collect();
        let count = self.dword_count(value);
        let mut def = self.result_if(returns, if family == "buffer" { data.len() } else { count });
        self.before_access(access, Direction::Atomic);
        let address = match family {
            "ds" => self.lds_address(inst.args[0], 0, access.flags),
            "global" => self.global_address(inst.args[0], 0),
            "buffer" => self.pointer_in_buffer(inst.args[0], 0),
            _ => self.flat_address(inst.args[0], access.space, 0),
        };
        if in_lds {
            let operands: SmallVec<[&[Dword]; 2]> = data.chunks(count).collect();
            self.emit_access(opcode, &[&def[..]][..usize::from(returns)], &address, &operands);
        } else {
            self.emit_access(opcode, &[if returns { &def } else { &[Dword::Off] }], &address, &[&data]);
        }
        def.truncate(count);
        self.describe_access(access, Direction::Atomic);
        self.after_access(access, Direction::Atomic);
        Ok(if op == AtomicOp::CompareSwap && !in_lds { self.succeed_in_helpers(def, inst.args[2]) } else { def })
    }

    pub(super) fn result_if(&mut self, returns: bool, count: usize) -> Dwords {
        if returns { self.temps(self.vector_bank(), count) } else { Dwords::from_elem(Dword::Undef, count) }
    }

    /// Helper lanes take no part in a compare-and-swap. They find what they expected, so a loop round it ends.
    pub(super) fn succeed_in_helpers(&mut self, found: Dwords, expected: Value) -> Dwords {
        if !self.quads.has_helpers() || found[0] == Dword::Undef {
            return found;
        }
        let live = self.live_lanes();
        self.merge_lanes(live, &found, expected)
    }
}
