//! The hazards that came with the first RDNA GPUs.

use rgc_ir::generic::Convention;
use rgc_isa::Opcode::*;
use rgc_isa::{Class, DepCtr, Effects, Feature, Form, Inst, Operand, Reg, Waitcnt};

use super::row::WaitStateRow;
use super::{Hazard, RemedySite, join_by_union};
use crate::graph::CodeGraph;
use crate::node::{Node, Purpose};
use crate::registers::{EXEC, SCC, SGPRS, Scalars};
use crate::waits::wait_on_one;

pub const FLOAT_ATOMIC_TO_DENORM_MODE: WaitStateRow = WaitStateRow {
    feature: Feature::FpAtomicToDenormModeHazard,
    first: |node| node.has(Effects::ATOMIC) && node.class.is_vmem() && is_float_atomic(node.opcode().name()),
    then: |node| node.opcode() == S_DENORM_MODE,
    window: 3,
    states: |_, _, _| 3,
};

pub const WRITELANE_TO_NSA: WaitStateRow = WaitStateRow {
    feature: Feature::NsaToVmemBug,
    first: |node| node.opcode() == V_WRITELANE_B32,
    then: Node::is_nsa,
    window: 1,
    states: |_, _, _| 1,
};

fn is_float_atomic(name: &str) -> bool {
    ["_f32", "_f64", "_fmin", "_fmax", "_fcmpswap"].iter().any(|mark| name.contains(mark))
}

/// `v_cmpx`, then `v_permlane` with no other VALU instruction between. Across a call, the caller sees to it.
#[derive(Clone, Default)]
pub struct CmpxToPermlane(bool);
join_by_union!(CmpxToPermlane: 0);

impl Hazard for CmpxToPermlane {
    fn visit(&mut self, node: &Node, at: &mut RemedySite) {
        if self.0 && node.is_permlane() {
            let source = node.inst.srcs[0];
            at.insert(Inst::new(V_MOV_B32, &[source], &[source]).with_form(Form::E32));
        } else if self.0 && matches!(node.purpose, Purpose::Call(_) | Purpose::Epilog) {
            at.compare_for_nothing(Operand::Const(0));
        }
        if node.is_valu() && node.opcode() != V_NOP {
            self.0 = node.has(Effects::COMPARE) && node.writes.scalars & EXEC != 0;
        }
        self.0 |= node.is_call();
    }
}

/// A scalar write of `exec`, then at once an image instruction with over five separate addresses.
#[derive(Clone, Default)]
pub struct ExecToLongNsa(bool);
join_by_union!(ExecToLongNsa: 0);

impl Hazard for ExecToLongNsa {
    /// A shader may be the second part of a program.
    fn on_entry(_: &CodeGraph) -> Self {
        Self(true)
    }

    fn may_strike(node: &Node) -> bool {
        node.class == Class::Image && node.inst.srcs.len() > node.opcode().info().srcs().len() + 4
    }

    fn visit(&mut self, node: &Node, at: &mut RemedySite) {
        if self.0 && Self::may_strike(node) {
            at.insert(Inst::with_simm16(S_NOP, 0));
        }
        self.0 = node.class == Class::Salu && node.writes.scalars & EXEC != 0;
    }
}

/// A vector memory or LDS instruction reads a scalar register, then a scalar instruction overwrites it.
#[derive(Clone, Default)]
pub struct VmemToScalarWrite(Scalars);
join_by_union!(VmemToScalarWrite: 0);

impl Hazard for VmemToScalarWrite {
    fn visit(&mut self, node: &Node, at: &mut RemedySite) {
        let overwritten = if node.leaves_function() { !0 } else { node.writes.scalars };
        if node.class.is_scalar() && overwritten & self.0 != 0 {
            at.wait(DepCtr { vm_vsrc: 0, ..DepCtr::NONE });
            self.0 = 0;
        } else if node.awaits_memory_sources() {
            self.0 = 0;
        } else if node.class.is_vmem() || node.class == Class::Ds {
            self.0 |= node.reads.scalars;
        }
    }
}

/// A scalar load reads an SGPR, then a VALU instruction overwrites it.
#[derive(Clone, Default)]
pub struct SmemToVectorWrite(Scalars);
join_by_union!(SmemToVectorWrite: 0);

impl Hazard for SmemToVectorWrite {
    fn visit(&mut self, node: &Node, at: &mut RemedySite) {
        let is_drained = node.opcode() == S_WAITCNT && Waitcnt::unpack(node.inst.mods.simm16, at.target).lgkm == 0;
        if node.is_valu() && node.writes.scalars & self.0 != 0 {
            at.insert(Inst::new(S_MOV_B32, &[Reg::NULL.into()], &[Operand::Const(0)]));
            self.0 = 0;
        } else if is_drained || (node.class == Class::Salu && node.writes.scalars != 0) {
            self.0 = 0;
        } else if node.class == Class::Smem {
            self.0 |= node.reads.scalars;
        }
    }
}

/// An instruction outside the VALU reads `exec`, then a VALU instruction writes it.
#[derive(Clone, Default)]
pub struct ExecReadToVectorWrite(bool);
join_by_union!(ExecReadToVectorWrite: 0);

impl Hazard for ExecReadToVectorWrite {
    fn on_entry(graph: &CodeGraph) -> Self {
        Self(graph.convention != Convention::Kernel)
    }

    fn visit(&mut self, node: &Node, at: &mut RemedySite) {
        if !node.is_valu() {
            self.0 = (self.0 && node.awaited().sa_sdst != 0) || node.reads.scalars & EXEC != 0;
        } else if self.0 && node.writes.scalars & EXEC != 0 {
            at.wait(DepCtr { sa_sdst: 0, ..DepCtr::NONE });
            self.0 = false;
        } else if node.writes.scalars & SGPRS & !SCC != 0 {
            self.0 = false;
        }
    }
}

/// An LDS access, a branch and a vector memory access, or the reverse. The fields have a bit for each of the two.
/// Across calls and shader parts, the code with the LDS access sees to it.
#[derive(Clone, Default)]
pub struct LdsBranchVmem {
    since_branch: u8,
    before_branch: u8,
}
join_by_union!(LdsBranchVmem: since_branch, before_branch);

impl LdsBranchVmem {
    const LDS: u8 = 1;
    const VMEM: u8 = 2;
}

impl Hazard for LdsBranchVmem {
    fn on_entry(graph: &CodeGraph) -> Self {
        Self { since_branch: 0, before_branch: if graph.convention == Convention::Kernel { 0 } else { Self::VMEM } }
    }

    fn visit(&mut self, node: &Node, at: &mut RemedySite) {
        let (unit, other_unit) = match node.class {
            Class::Ds => (Self::LDS, Self::VMEM),
            _ if node.loads_into_lds() => (Self::LDS | Self::VMEM, Self::LDS | Self::VMEM),
            class if class.is_vmem() => (Self::VMEM, Self::LDS),
            _ => (0, 0),
        };
        let is_remedy = node.opcode() == S_WAITCNT_VSCNT && node.inst.mods.simm16 == 0;
        let is_hazard = self.before_branch & other_unit != 0
            || node.leaves_function() && (self.before_branch | self.since_branch) & Self::LDS != 0;
        if is_hazard {
            at.insert(wait_on_one(S_WAITCNT_VSCNT, 0));
        }
        if is_hazard || is_remedy {
            *self = LdsBranchVmem::default();
        }
        self.since_branch |= if node.is_call() { Self::VMEM } else { unit };
        if node.class == Class::Branch {
            self.before_branch |= std::mem::take(&mut self.since_branch);
        }
    }
}
