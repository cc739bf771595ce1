//! A physical instruction, with the summary of its registers that every pass here works from.

use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{PrimaryMap, entity_impl};
use rgc_ir::generic::{FunctionId, SymbolId};
use rgc_ir::{Block, Origin, machine};
use rgc_isa::{Class, DepCtr, Effects, Extra, Inst, Opcode, Reg, Target};

use crate::elf::RelocationKind;
use crate::registers::{EXEC, M0, RegisterUse, SCC, Scalars, VCC, VectorSpan};

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(u32);
entity_impl!(NodeId, "node");

pub type Nodes = PrimaryMap<NodeId, Node>;

/// What an instruction means beyond its opcode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Plain,
    /// From inline assembly: never changed, moved or removed.
    Verbatim,
    /// Its literal is a part of a symbol's address.
    Relocated(SymbolId, RelocationKind),
    Branch(Block),
    /// With the callee, if that is known.
    Call(PackedOption<FunctionId>),
    Return,
    /// The end of a shader that runs on into its epilog. It has no encoding.
    Epilog,
    /// Stands for the waits that these accesses need, if any. It has no encoding.
    Wait(machine::Pending),
    /// It has no encoding either.
    Marks(machine::Marks),
}

#[derive(Clone, Debug)]
pub struct Node {
    pub inst: Inst,
    /// The second half of a dual-issue pair. `reads` and `writes` cover both.
    pub partner: PackedOption<NodeId>,
    pub purpose: Purpose,
    pub class: Class,
    /// The opcode's traits.
    pub traits: Effects,
    pub effects: machine::Effects,
    pub fill_groups: machine::FillGroups,
    pub reads: RegisterUse,
    pub writes: RegisterUse,
    /// Nothing reads the `scc` that it writes. Known only during clean-up.
    pub scc_is_dead: bool,
    pub origin: Origin,
}

impl Node {
    #[inline]
    pub fn new(inst: Inst, target: &Target) -> Node {
        let mut node = Node::without_registers(inst);
        node.add_registers(target);
        node
    }

    /// A node that has no encoding.
    pub fn marker(purpose: Purpose, target: &Target) -> Node {
        Node { purpose, ..Node::new(Inst::with_simm16(Opcode::S_NOP, 0), target) }
    }

    pub fn add_registers(&mut self, target: &Target) {
        self.inst.srcs.iter().for_each(|&source| self.reads.add(source));
        self.inst.defs.iter().for_each(|&def| self.writes.add(def));
        self.add_implicit_registers(target);
    }

    /// Takes on the registers of `other` too.
    pub fn cover(&mut self, other: &Node) {
        for (own, more) in [(&mut self.reads, &other.reads), (&mut self.writes, &other.writes)] {
            own.scalars |= more.scalars;
            more.vectors.iter().for_each(|&span| own.vectors.push(span));
        }
    }

    #[inline(always)]
    pub fn without_registers(inst: Inst) -> Node {
        let info = inst.opcode.info();
        Node {
            inst,
            partner: None.into(),
            purpose: Purpose::Plain,
            class: info.class,
            traits: info.effects,
            effects: machine::Effects::empty(),
            fill_groups: machine::FillGroups::ALL,
            reads: RegisterUse::default(),
            writes: RegisterUse::default(),
            scc_is_dead: false,
            origin: Origin::UNKNOWN,
        }
    }

    #[inline(always)]
    pub fn add_implicit_registers(&mut self, target: &Target) {
        let (exec, vcc) = if target.is_wave64() { (EXEC, VCC) } else { (1 << Reg::EXEC.0, 1 << Reg::VCC.0) };
        let rare = Effects::READS_VCC | Effects::WRITES_EXEC | Effects::READS_M0 | Effects::WRITES_M0;
        let bit = |bit: Scalars, applies: bool| if applies { bit } else { 0 };
        self.reads.scalars |= bit(SCC, self.has(Effects::READS_SCC))
            | bit(exec, self.has(Effects::READS_EXEC) || !self.class.is_scalar());
        self.writes.scalars |= bit(SCC, self.has(Effects::WRITES_SCC));
        if self.has(rare) || !matches!(self.class, Class::Valu | Class::Salu) {
            if self.opcode().transforms_ray() && self.writes.vectors.len() == 1 {
                self.inst.srcs.iter().skip(5).take(2).for_each(|&changed| self.writes.add(changed));
            }
            let sends = matches!(self.opcode(), Opcode::S_SENDMSG | Opcode::S_SENDMSGHALT | Opcode::S_TRAP);
            self.reads.scalars |=
                bit(exec, sends) | bit(vcc, self.has(Effects::READS_VCC)) | bit(M0, self.inst.reads_m0(target));
            self.writes.scalars |= bit(exec, self.has(Effects::WRITES_EXEC)) | bit(M0, self.has(Effects::WRITES_M0));
        }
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
        !matches!(self.purpose, Purpose::Epilog | Purpose::Wait(_) | Purpose::Marks(_))
    }

    /// It only tells the pass that inserts waits what to do.
    pub fn is_wait_marker(&self) -> bool {
        matches!(self.purpose, Purpose::Wait(_) | Purpose::Marks(_))
    }

    pub fn is_plain(&self) -> bool {
        matches!(self.purpose, Purpose::Plain)
    }

    pub fn is_verbatim(&self) -> bool {
        matches!(self.purpose, Purpose::Verbatim)
    }

    pub fn is_call(&self) -> bool {
        matches!(self.purpose, Purpose::Call(_))
    }

    /// Nothing of this function runs after it.
    pub fn is_last(&self) -> bool {
        self.purpose == Purpose::Epilog || matches!(self.opcode(), Opcode::S_ENDPGM | Opcode::S_SETPC_B64)
    }

    /// An image instruction with separate address registers.
    pub fn is_nsa(&self) -> bool {
        self.class == Class::Image && self.inst.srcs.len() > self.opcode().info().srcs().len()
    }

    pub fn is_permlane(&self) -> bool {
        self.has(Effects::CROSS_LANE) && self.opcode().name().starts_with("v_permlane")
    }

    #[inline]
    pub fn loads_into_lds(&self) -> bool {
        self.class.is_vmem()
            && self.reads.scalars & M0 != 0
            && self.writes.vectors.is_empty()
            && self.has(Effects::MAY_LOAD)
            && !self.has(Effects::ATOMIC)
    }

    /// What it waits for, if it is `s_waitcnt_depctr`.
    #[inline]
    pub fn awaited(&self) -> DepCtr {
        if self.opcode() == Opcode::S_WAITCNT_DEPCTR { DepCtr::unpack(self.inst.mods.simm16) } else { DepCtr::NONE }
    }

    /// Whether it issues only when every earlier VALU instruction has written its vector result.
    #[inline]
    pub fn awaits_valu_results(&self) -> bool {
        self.class.is_vmem() || matches!(self.class, Class::Ds | Class::Export) || self.awaited().va_vdst == 0
    }

    /// After it, no earlier memory instruction is yet to read its registers.
    pub fn awaits_memory_sources(&self) -> bool {
        let drains_counters = self.opcode() == Opcode::S_WAITCNT && self.inst.mods.simm16 == 0;
        self.is_valu() || self.awaited().vm_vsrc == 0 || drains_counters
    }

    /// Code that this function cannot see runs next.
    pub fn leaves_function(&self) -> bool {
        matches!(self.purpose, Purpose::Call(_) | Purpose::Return | Purpose::Epilog)
    }

    /// It does nothing but compute its registers.
    pub fn is_pure(&self) -> bool {
        self.is_plain()
            && !self.has(Effects::SIDE_EFFECTS | Effects::MAY_STORE)
            && !self.effects.intersects(machine::Effects::ORDERED | machine::Effects::WRITES_MODE)
            && (self.class == Class::Salu || self.class == Class::Smem || self.is_valu())
    }

    pub fn touches_vector(&self, span: VectorSpan) -> bool {
        span.overlaps_any(&self.reads.vectors) || span.overlaps_any(&self.writes.vectors)
    }
}

/// Makes `first` stand for the dual-issue pair.
pub fn unite(first: NodeId, second: NodeId, nodes: &mut Nodes) {
    let [pair, half] = nodes.get_disjoint_mut([first, second]).expect("a pair has two nodes");
    pair.partner = second.into();
    pair.cover(half);
}

/// The 32-bit or the 64-bit opcode, whichever suits a lane mask.
pub fn for_mask(target: &Target, opcodes: [Opcode; 2]) -> Opcode {
    opcodes[usize::from(target.is_wave64())]
}
