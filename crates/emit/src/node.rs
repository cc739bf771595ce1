//! A physical instruction, with the summary of its registers that every pass here works from.

use cranelift_entity::entity_impl;
use cranelift_entity::packed_option::PackedOption;
use rgc_ir::generic::SymbolId;
use rgc_ir::{Block, Origin, machine};
use rgc_isa::{Class, Effects, Extra, Inst, Opcode, Operand, Reg, Target};
use smallvec::SmallVec;

use crate::elf::RelocationKind;

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(u32);
entity_impl!(NodeId, "node");

/// A bit for each scalar register, by its number. `scc` takes the place of `null`.
pub type Scalars = u128;

pub const SCC: Scalars = 1 << Reg::NULL.0;
pub const M0: Scalars = 1 << Reg::M0.0;
pub const EXEC: Scalars = 3 << Reg::EXEC.0;
pub const VCC: Scalars = 3 << Reg::VCC.0;
/// Everything that an operand can name, but `m0` and `exec`.
pub const SGPRS: Scalars = M0 - 1;

pub fn scalars_of(operand: Operand) -> Scalars {
    match operand {
        Operand::Reg { reg: Reg::NULL, .. } => 0,
        Operand::Reg { reg, dwords } if reg <= Reg::EXEC_HI => ((1 << dwords) - 1) << reg.0,
        Operand::Reg { reg: Reg::SCC, .. } => SCC,
        Operand::Reg { reg: Reg::VCCZ, .. } => VCC,
        Operand::Reg { reg: Reg::EXECZ, .. } => EXEC,
        _ => 0,
    }
}

/// Consecutive vector registers, by their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub start: u16,
    pub end: u16,
}

impl Span {
    pub fn of(operand: Operand) -> Option<Span> {
        match operand {
            Operand::Reg { reg, dwords } if reg.is_vector() => {
                Some(Span { start: reg.0, end: reg.0 + u16::from(dwords) })
            }
            _ => None,
        }
    }

    pub fn overlaps(self, other: Span) -> bool {
        self.start < other.end && other.start < self.end
    }

    /// A bit for each register, modulo 128. Spans that overlap share a bit, and few others do.
    pub fn folded(self) -> u128 {
        ((1u128 << (self.end - self.start)) - 1).rotate_left(self.start.into())
    }

    pub fn overlaps_any(self, others: &[Span]) -> bool {
        others.iter().any(|&other| self.overlaps(other))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Registers {
    pub scalars: Scalars,
    pub vectors: SmallVec<[Span; 6]>,
}

impl Registers {
    #[inline(always)]
    pub fn add(&mut self, operand: Operand) {
        match Span::of(operand) {
            Some(span) => self.vectors.push(span),
            None => self.scalars |= scalars_of(operand),
        }
    }

    pub fn shares_vectors(&self, other: &Registers) -> bool {
        self.vectors.iter().any(|span| span.overlaps_any(&other.vectors))
    }

    pub fn has_vector(&self, operand: Operand) -> bool {
        Span::of(operand).is_some_and(|span| span.overlaps_any(&self.vectors))
    }
}

/// What an instruction means beyond its opcode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Plain,
    /// From inline assembly: never changed, moved or removed.
    Verbatim,
    /// Its literal is a part of a symbol's address.
    Relocated(SymbolId, RelocationKind),
    Branch(Block),
    Call,
    Return,
    /// The end of a shader that runs on into its epilog. It has no encoding.
    Epilog,
    /// Stands for the waits that these accesses need, if any. It has no encoding.
    Wait(machine::Pending),
}

#[derive(Clone, Debug)]
pub struct Node {
    pub inst: Inst,
    /// The second half of a dual-issue pair. `reads` and `writes` cover both.
    pub partner: PackedOption<NodeId>,
    pub role: Role,
    pub class: Class,
    /// The opcode's traits.
    pub traits: Effects,
    pub effects: machine::Effects,
    pub reads: Registers,
    pub writes: Registers,
    /// Nothing reads the `scc` that it writes.
    pub scc_is_dead: bool,
    pub origin: Origin,
}

impl Node {
    #[inline]
    pub fn new(inst: Inst, target: &Target) -> Node {
        let mut node = Node::without_registers(inst);
        node.inst.srcs.iter().for_each(|&source| node.reads.add(source));
        node.inst.defs.iter().for_each(|&def| node.writes.add(def));
        node.add_implicit_registers(target);
        node
    }

    /// A node is large, so the common way is to make it where it will stay, and then to add its registers.
    #[inline(always)]
    pub fn without_registers(inst: Inst) -> Node {
        let info = inst.opcode.info();
        Node {
            inst,
            partner: None.into(),
            role: Role::Plain,
            class: info.class,
            traits: info.effects,
            effects: machine::Effects::empty(),
            reads: Registers::default(),
            writes: Registers::default(),
            scc_is_dead: false,
            origin: Origin::UNKNOWN,
        }
    }

    #[inline]
    pub fn add_implicit_registers(&mut self, target: &Target) {
        let Node { inst, reads, writes, .. } = self;
        let info = inst.opcode.info();
        let implicit = Effects::READS_SCC
            | Effects::WRITES_SCC
            | Effects::READS_VCC
            | Effects::WRITES_EXEC
            | Effects::READS_M0
            | Effects::WRITES_M0;
        if info.class == Class::Valu && !info.has(implicit) {
            reads.scalars |= scalars_of(Operand::exec(target));
            return;
        }
        let mask = |operand: Operand, applies: bool| if applies { scalars_of(operand) } else { 0 };
        let bit = |bit: Scalars, applies: bool| if applies { bit } else { 0 };
        let sends = matches!(inst.opcode, Opcode::S_SENDMSG | Opcode::S_SENDMSGHALT | Opcode::S_TRAP);
        reads.scalars |= mask(Operand::exec(target), info.has(Effects::READS_EXEC) || !info.class.is_scalar() || sends)
            | mask(Operand::vcc(target), info.has(Effects::READS_VCC))
            | bit(SCC, info.has(Effects::READS_SCC))
            | bit(M0, inst.reads_m0(target));
        writes.scalars |= mask(Operand::exec(target), info.has(Effects::WRITES_EXEC))
            | bit(SCC, info.has(Effects::WRITES_SCC))
            | bit(M0, info.has(Effects::WRITES_M0));
    }

    /// Another instruction in this one's place.
    pub fn replaced(&self, inst: Inst, target: &Target) -> Node {
        Node { origin: self.origin, scc_is_dead: self.scc_is_dead, ..Node::new(inst, target) }
    }

    pub fn opcode(&self) -> Opcode {
        self.inst.opcode
    }

    pub fn has(&self, traits: Effects) -> bool {
        self.traits.intersects(traits)
    }

    pub fn is_valu(&self) -> bool {
        self.class.is_valu()
    }

    pub fn is_dpp(&self) -> bool {
        matches!(self.inst.mods.extra, Extra::Dpp(_) | Extra::Dpp8 { .. })
    }

    pub fn has_encoding(&self) -> bool {
        !matches!(self.role, Role::Epilog | Role::Wait(_))
    }

    /// Code that this function cannot see runs next.
    pub fn leaves_function(&self) -> bool {
        matches!(self.role, Role::Call | Role::Return | Role::Epilog)
    }

    /// It does nothing but compute its registers.
    pub fn is_pure(&self) -> bool {
        self.role == Role::Plain
            && !self.has(Effects::SIDE_EFFECTS | Effects::MAY_STORE)
            && !self.effects.intersects(machine::Effects::ORDERED | machine::Effects::WRITES_MODE)
            && (self.class == Class::Salu || self.class == Class::Smem || self.is_valu())
    }

    pub fn touches_vector(&self, span: Span) -> bool {
        span.overlaps_any(&self.reads.vectors) || span.overlaps_any(&self.writes.vectors)
    }
}

/// The 32-bit or the 64-bit opcode, whichever suits a lane mask.
pub fn for_mask(target: &Target, opcodes: [Opcode; 2]) -> Opcode {
    opcodes[usize::from(target.is_wave64())]
}
