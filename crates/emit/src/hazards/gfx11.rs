//! The hazards on vector registers from gfx11 on.

use rgc_isa::{Class, DepCtr, Extra, Feature, Form, Inst, Opcode};

use super::recent::{Recent, join_recent};
use super::vectors::Vectors;
use super::{Hazard, RemedySite, join_by_union};
use crate::graph::CodeGraph;
use crate::node::Node;
use crate::registers::{EXEC, RegisterUse};

const AWAIT_VALU: DepCtr = DepCtr { va_vdst: 0, ..DepCtr::NONE };

/// A transcendental result is read with at most five VALU instructions, and one transcendental, between.
/// `detail` counts the latter.
#[derive(Clone, Default)]
pub struct TranscendentalUse(Recent);
join_recent!(TranscendentalUse: 0);

impl Hazard for TranscendentalUse {
    #[inline(always)]
    fn visit(&mut self, node: &Node, at: &mut RemedySite) {
        let is_transcendental = node.class == Class::Transcendental;
        if !self.0.entries().is_empty() {
            let is_read = node.is_valu()
                && self.0.entries().iter().any(|entry| at.nodes[entry.id].writes.shares_vectors(&node.reads));
            if is_read || node.leaves_function() || self.0.is_full() {
                at.wait(AWAIT_VALU);
                self.0.clear();
            } else if node.awaits_valu_results() {
                self.0.clear();
            } else if node.is_valu() {
                self.0.update(|entry| {
                    (entry.age, entry.detail) = (entry.age + 1, entry.detail + u32::from(is_transcendental));
                    entry.age <= 5 && entry.detail <= 1
                });
            }
        }
        if is_transcendental {
            self.0.push(at.id, 0);
        }
    }
}

/// In wave64, a VALU instruction reads two recent VALU results between which `exec` changed.
/// `detail` says whether `exec` changed soon enough after the write.
#[derive(Clone, Default)]
pub struct PartialForwarding(Recent);

/// The hazard compares two ages, so the youngest is not always the worst.
impl crate::dataflow::FlowState for PartialForwarding {
    fn join(&mut self, other: &Self) -> bool {
        self.0.join_keeping_ages(&other.0)
    }
}

impl PartialForwarding {
    /// The most VALU instructions between the two writes, and between the later one and the read.
    const BETWEEN_WRITES: u8 = 2;
    const BEFORE_READ: u8 = 4;

    fn is_hazard(&self, node: &Node, at: &RemedySite) -> bool {
        let read = || self.0.entries().iter().filter(|entry| at.nodes[entry.id].writes.shares_vectors(&node.reads));
        let has_crossed = self.0.entries().iter().any(|entry| entry.detail != 0);
        has_crossed
            && read().filter(|early| early.detail != 0).any(|early| {
                read().any(|late| late.id != early.id && late.age <= Self::BEFORE_READ && late.age < early.age)
            })
    }
}

impl Hazard for PartialForwarding {
    fn looks_back(node: &Node) -> bool {
        node.writes.scalars & EXEC != 0
    }

    #[inline(always)]
    fn visit(&mut self, node: &Node, at: &mut RemedySite) {
        if self.0.entries().is_empty() && at.valus_ahead > Self::BETWEEN_WRITES.into() {
            return;
        }
        let escapes = node.leaves_function() && self.0.entries().iter().any(|entry| entry.detail != 0);
        if (node.is_valu() && self.is_hazard(node, at)) || escapes || self.0.is_full() {
            at.wait(AWAIT_VALU);
            self.0.clear();
        }
        if node.is_valu() {
            let limit = |crossed| Self::BEFORE_READ + 1 + if crossed { Self::BETWEEN_WRITES + 1 } else { 0 };
            self.0.advance(1, |entry| limit(entry.detail != 0));
            let may_matter =
                at.valus_ahead <= Self::BETWEEN_WRITES.into() || self.0.entries().iter().any(|entry| entry.detail != 0);
            if may_matter && !node.writes.vectors.is_empty() {
                self.0.push(at.id, 0);
            }
        } else if node.awaits_valu_results() {
            self.0.clear();
        } else if node.writes.scalars & EXEC != 0 {
            self.0.update(|entry| {
                entry.detail |= u32::from(entry.age <= Self::BETWEEN_WRITES);
                true
            });
        }
    }
}

/// A VALU instruction uses a VGPR, then a parameter load overwrites it. The load's `wait_vdst` says how many VALU
/// instructions may still be in flight.
#[derive(Clone, Default)]
pub struct ValuToLdsDirect {
    recent: Recent,
    /// Instructions of a prolog, a caller or a callee may be among them.
    has_unknown: bool,
}

impl crate::dataflow::FlowState for ValuToLdsDirect {
    fn join(&mut self, other: &Self) -> bool {
        let learns = other.has_unknown && !std::mem::replace(&mut self.has_unknown, true);
        self.recent.join(&other.recent) || learns
    }
}

impl Hazard for ValuToLdsDirect {
    fn on_entry(_: &CodeGraph) -> Self {
        Self { recent: Recent::default(), has_unknown: true }
    }

    fn may_strike(node: &Node) -> bool {
        node.class == Class::LdsDirect
    }

    fn looks_back(node: &Node) -> bool {
        node.class == Class::LdsDirect
    }

    #[inline(always)]
    fn visit(&mut self, node: &Node, at: &mut RemedySite) {
        const NO_WAIT: u8 = 15;
        if self.recent.is_full() {
            at.wait(AWAIT_VALU);
            *self = Self::default();
        }
        if node.is_valu() && at.valus_ahead >= NO_WAIT.into() {
            *self = Self::default();
        } else if node.is_valu() {
            self.recent.advance(1, |_| NO_WAIT);
            self.recent.push(at.id, 0);
        } else if node.awaits_valu_results() {
            *self = Self::default();
        } else if let (Class::LdsDirect, Extra::Attribute { attr, chan, high, wait_vsrc, .. }) =
            (node.class, node.inst.mods.extra)
        {
            // Transcendentals run beside the others, so their number says nothing about which have finished.
            let allowed = self.recent.entries().iter().map(|entry| match &at.nodes[entry.id] {
                valu if valu.class == Class::Transcendental => 0,
                valu if valu.touches_vector(node.writes.vectors[0]) => entry.age,
                _ => NO_WAIT,
            });
            let wait_vdst = if std::mem::take(&mut self.has_unknown) { 0 } else { allowed.min().unwrap_or(NO_WAIT) };
            let extra = Extra::Attribute { attr, chan, high, wait_vdst, wait_vsrc };
            at.extra = Some(extra);
        }
        self.has_unknown |= node.is_call();
    }
}

/// A vector memory or LDS instruction uses a VGPR, then a parameter load overwrites it.
#[derive(Clone, Default)]
pub struct MemoryToLdsDirect(Vectors);
join_by_union!(MemoryToLdsDirect: 0);

impl Hazard for MemoryToLdsDirect {
    fn may_strike(node: &Node) -> bool {
        node.class == Class::LdsDirect
    }

    #[inline(always)]
    fn visit(&mut self, node: &Node, at: &mut RemedySite) {
        if node.class.is_vmem() || node.class == Class::Ds {
            self.0.add(&node.reads);
            self.0.add(&node.writes);
        } else if node.awaits_memory_sources() || node.class == Class::Export {
            self.0 = Vectors::default();
        } else if let (Class::LdsDirect, Extra::Attribute { attr, chan, high, wait_vdst, .. }) =
            (node.class, node.inst.mods.extra)
        {
            let must_wait = self.0.holds_any(&node.writes);
            if at.target.has(Feature::LdsParamWaitVmVsrc) {
                let extra = Extra::Attribute { attr, chan, high, wait_vdst, wait_vsrc: u8::from(!must_wait) };
                at.extra = Some(extra);
            } else if must_wait {
                at.wait(DepCtr { vm_vsrc: 0, ..DepCtr::NONE });
            }
            if must_wait {
                self.0 = Vectors::default();
            }
        }
    }
}

/// A WMMA's result is a factor or the sparse index of the next, with no other VALU instruction between.
#[derive(Clone, Default)]
pub struct WmmaToWmma(Vectors);
join_by_union!(WmmaToWmma: 0);

impl Hazard for WmmaToWmma {
    #[inline(always)]
    fn visit(&mut self, node: &Node, at: &mut RemedySite) {
        if node.class == Class::Matrix {
            let addend = node.opcode().info().tied_source(0).unwrap_or(2);
            let mut factors = RegisterUse::default();
            node.inst
                .srcs
                .iter()
                .enumerate()
                .filter(|&(index, _)| index != addend)
                .for_each(|(_, &source)| factors.add(source));
            if self.0.holds_any(&factors) {
                at.insert(Inst::new(Opcode::V_NOP, &[], &[]).with_form(Form::E32));
            }
        }
        if node.leaves_function() && !self.0.is_empty() {
            at.insert(Inst::new(Opcode::V_NOP, &[], &[]).with_form(Form::E32));
        }
        if node.is_valu() || node.leaves_function() {
            self.0 = Vectors::default();
        }
        if node.class == Class::Matrix {
            self.0.add(&node.writes);
        }
    }
}
