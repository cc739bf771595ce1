//! The hazards on SGPRs that the VALU has read, from gfx11 on.

use rgc_isa::{Class, DepCtr, Effects, Reg, Type};

use super::{Hazard, RemedySite, join_by_union};
use crate::graph::CodeGraph;
use crate::node::Node;
use crate::registers::{SGPRS, Scalars, VCC, scalars_of};

/// Writes that may not have landed yet.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Unsettled {
    by_salu: Scalars,
    by_valu: Scalars,
}

impl std::ops::BitOrAssign for Unsettled {
    fn bitor_assign(&mut self, other: Self) {
        self.by_salu |= other.by_salu;
        self.by_valu |= other.by_valu;
    }
}

impl Unsettled {
    fn add(&mut self, writer: &Node, registers: Scalars) {
        *if writer.is_valu() { &mut self.by_valu } else { &mut self.by_salu } |= registers;
    }

    /// Inserts a wait for the writes to these registers, of each unit.
    fn settle(&mut self, by_salu: Scalars, by_valu: Scalars, at: &mut RemedySite) {
        let (by_salu, by_valu) = (self.by_salu & by_salu, self.by_valu & by_valu);
        if by_salu | by_valu != 0 {
            let field = |waits: bool, idle: u8| if waits { 0 } else { idle };
            let wait = DepCtr {
                sa_sdst: field(by_salu != 0, DepCtr::NONE.sa_sdst),
                va_sdst: field(by_valu & !VCC != 0, DepCtr::NONE.va_sdst),
                va_vcc: field(by_valu & VCC != 0, DepCtr::NONE.va_vcc),
                ..DepCtr::NONE
            };
            at.wait(wait);
            self.apply(wait);
        }
    }

    fn apply(&mut self, wait: DepCtr) {
        let kept = |field: u8, set: Scalars| if field == 0 { 0 } else { set };
        self.by_salu = kept(wait.sa_sdst, self.by_salu);
        self.by_valu = kept(wait.va_sdst, self.by_valu & !VCC) | kept(wait.va_vcc, self.by_valu & VCC);
    }
}

/// In wave64, a VALU instruction reads an SGPR as a lane mask, and it is overwritten. A wait follows the write.
#[derive(Clone, Default)]
pub struct MaskWrite {
    read_as_mask: Scalars,
    /// The masks among those that the latest VALU instruction with any SGPR source read.
    latest: Scalars,
    unsettled: Unsettled,
}
join_by_union!(MaskWrite: read_as_mask, latest, unsettled);

impl Hazard for MaskWrite {
    #[inline(always)]
    fn visit(&mut self, node: &Node, at: &mut RemedySite) {
        if self.unsettled != Unsettled::default() {
            self.unsettled.apply(node.awaited());
            self.unsettled.settle(!0, !0, at);
        }
        // Other code will not know of the mask. Another read of an SGPR ends the danger.
        if node.leaves_function() && self.latest & self.read_as_mask != 0 {
            let mask = Reg((std::mem::take(&mut self.latest) & self.read_as_mask).trailing_zeros() as u16);
            at.compare_for_nothing(mask.into());
        }
        let overwritten = node.writes.scalars & self.read_as_mask;
        if overwritten != 0 && node.class != Class::Smem {
            self.unsettled.add(node, overwritten);
        }
        self.read_as_mask &= !overwritten;
        if node.is_valu() && node.reads.scalars & SGPRS != 0 {
            let sources = node.inst.srcs.iter().zip(node.opcode().info().srcs());
            let masks = sources.filter(|(_, about)| about.ty == Type::LaneMask).map(|(&source, _)| scalars_of(source));
            self.latest =
                masks.fold(if node.has(Effects::READS_VCC) { VCC } else { 0 }, |set, mask| set | mask) & SGPRS;
            self.read_as_mask |= self.latest;
        }
    }
}

/// On gfx12, once the VALU has read a pair of SGPRs, a write to it must land before it is read again.
#[derive(Clone, Default)]
pub struct ReadSgprWrite {
    read_by_valu: Scalars,
    unsettled: Unsettled,
}
join_by_union!(ReadSgprWrite: read_by_valu, unsettled);

impl Hazard for ReadSgprWrite {
    fn on_entry(graph: &CodeGraph) -> Self {
        let is_first = graph.convention.is_entry() && !graph.may_be_later_part;
        ReadSgprWrite { read_by_valu: if is_first { 0 } else { SGPRS }, ..Self::default() }
    }

    #[inline(always)]
    fn visit(&mut self, node: &Node, at: &mut RemedySite) {
        const EVEN: Scalars = Scalars::MAX / 3;
        let reads = node.reads.scalars & SGPRS;
        if node.leaves_function() {
            self.unsettled.settle(!0, !0, at);
        } else if node.is_valu() {
            self.unsettled.settle(reads, reads, at);
            let pairs = (reads | reads >> 1) & EVEN;
            self.read_by_valu |= pairs | pairs << 1;
        } else if matches!(node.class, Class::Smem | Class::Buffer | Class::Image) {
            // These wait for all scalar results themselves.
            self.unsettled = Unsettled::default();
            return;
        } else if node.class.is_scalar() {
            self.unsettled.apply(node.awaited());
            self.unsettled.settle(reads, 0, at);
        }
        if node.is_call() {
            self.read_by_valu = SGPRS;
        }
        self.unsettled.add(node, node.writes.scalars & self.read_by_valu);
    }
}
