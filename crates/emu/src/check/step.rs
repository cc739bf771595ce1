//! One instruction as the checks see it: what it reads and writes, and what kind it is.

use rgc_isa::Opcode::*;
use rgc_isa::{
    Class, Decoded, DepCtr, Effects, Feature, Flags, Form, Inst, Message, Opcode, Operand, OperandInfo, Role, Target,
    Type,
};

use super::regs::Regs;

/// An instruction, or a dual-issue pair.
pub struct Step {
    /// Bytes from the start of the function.
    pub offset: usize,
    pub size: usize,
    pub inst: Inst,
    pub dual: Option<Inst>,
    pub class: Class,
    /// The source operands, with `vcc` where it is implicit.
    pub sources: Regs,
    /// The sources, and `exec` and `m0` where they are implicit.
    pub reads: Regs,
    pub writes: Regs,
}

impl Step {
    pub fn new(offset: usize, Decoded { inst, dual, size }: Decoded, target: &Target) -> Step {
        let info = inst.opcode.info();
        let (exec, vcc) = (Regs::of(Operand::exec(target)), Regs::of(Operand::vcc(target)));
        let both = || [&inst].into_iter().chain(&dual);
        let sources = both().flat_map(|inst| source_sets(inst, target)).collect::<Regs>()
            | vcc.when(info.has(Effects::READS_VCC));
        let defs = both().flat_map(|inst| {
            inst.defs.iter().zip(inst.opcode.info().defs()).map(|(&def, info)| touched(inst, def, info, 3, target))
        });
        Step {
            offset,
            size,
            class: info.class,
            sources,
            reads: sources | exec.when(info.has(Effects::READS_EXEC)) | Regs::M0.when(inst.reads_m0(target)),
            writes: defs.collect::<Regs>()
                | inst
                    .srcs
                    .iter()
                    .skip(5)
                    .take(2)
                    .map(|&ray| Regs::of(ray))
                    .collect::<Regs>()
                    .when(inst.opcode.transforms_ray())
                | exec.when(info.has(Effects::WRITES_EXEC))
                | Regs::M0.when(info.has(Effects::WRITES_M0)),
            inst,
            dual,
        }
    }

    /// The registers of each source operand.
    pub fn source_sets<'a>(&'a self, target: &'a Target) -> impl Iterator<Item = Regs> + 'a {
        self.insts().flat_map(|inst| source_sets(inst, target))
    }

    fn insts(&self) -> impl Iterator<Item = &Inst> {
        [&self.inst].into_iter().chain(&self.dual)
    }

    pub fn source(&self, index: usize) -> Regs {
        self.inst.srcs.get(index).map_or(Regs::NONE, |&source| Regs::of(source))
    }

    fn sources_where(&self, wanted: impl Fn(&OperandInfo) -> bool) -> Regs {
        let all = self.insts().flat_map(|inst| inst.srcs.iter().zip(inst.opcode.info().srcs()));
        all.filter(|(_, info)| wanted(info)).map(|(&source, _)| Regs::of(source)).collect()
    }

    pub fn sources_in(&self, role: Role) -> Regs {
        self.sources_where(|info| info.role == role)
    }

    /// The SGPRs that a vector instruction reads with one bit per lane.
    pub fn lane_masks(&self) -> Regs {
        let implicit = Regs::VCC.when(self.has(Effects::READS_VCC));
        (self.sources_where(|info| info.ty == Type::LaneMask) | implicit).when(self.is_valu())
    }

    pub fn is(&self, opcodes: &[Opcode]) -> bool {
        opcodes.contains(&self.inst.opcode)
    }

    pub fn is_named(&self, prefix: &str) -> bool {
        self.inst.opcode.name().starts_with(prefix)
    }

    pub fn has(&self, effects: Effects) -> bool {
        self.inst.opcode.info().has(effects)
    }

    pub fn is_valu(&self) -> bool {
        self.class.is_valu()
    }

    /// Any scalar instruction but a memory access.
    pub fn is_salu(&self) -> bool {
        self.class.is_scalar() && self.class != Class::Smem
    }

    pub fn is_transcendental(&self) -> bool {
        self.class == Class::Transcendental
    }

    pub fn is_matrix(&self) -> bool {
        self.class == Class::Matrix
    }

    pub fn is_dpp(&self) -> bool {
        matches!(self.inst.form, Form::Dpp | Form::E64Dpp)
    }

    pub fn is_vmem_or_ds(&self) -> bool {
        self.class.is_vmem() || self.class == Class::Ds
    }

    /// Memory instructions and exports, which take their VGPRs only once earlier vector results are written.
    pub fn drains_valu(&self) -> bool {
        self.is_vmem_or_ds() || self.class == Class::Export
    }

    pub fn loads_into_lds(&self) -> bool {
        let has_flag = self.inst.mods.flags.contains(Flags::LDS) && !self.is(&[BUFFER_STORE_LDS_B32]);
        self.class.is_vmem() && (has_flag || self.inst.opcode.name().contains("_load_lds"))
    }

    pub fn is_call(&self) -> bool {
        self.is(&[S_SWAPPC_B64, S_CALL_B64])
    }

    pub fn frees_vgprs(&self, target: &Target) -> bool {
        self.is(&[S_SENDMSG]) && Message::unpack(self.simm16(), target).id == Message::DEALLOC_VGPRS
    }

    pub fn valu_writes(&self) -> Regs {
        self.writes.when(self.is_valu())
    }

    pub fn valu_sources(&self) -> Regs {
        self.sources.when(self.is_valu())
    }

    pub fn simm16(&self) -> u16 {
        self.inst.mods.simm16
    }

    /// What an `s_waitcnt_depctr` waits for. Any other instruction waits for nothing.
    pub fn depctr(&self) -> DepCtr {
        if self.is(&[S_WAITCNT_DEPCTR]) { DepCtr::unpack(self.simm16()) } else { DepCtr::NONE }
    }

    pub fn wait_states(&self) -> u32 {
        if self.is(&[S_NOP]) { u32::from(self.simm16() & 15) + 1 } else { 1 }
    }

    pub fn text(&self, target: &Target) -> String {
        match &self.dual {
            Some(second) => rgc_isa::display_dual(&self.inst, second, target).to_string(),
            None => self.inst.display(target).to_string(),
        }
    }
}

/// A load that keeps half of its register has that register as a source, but does not read it when it starts.
fn source_sets<'a>(inst: &'a Inst, target: &'a Target) -> impl Iterator<Item = Regs> + 'a {
    let info = inst.opcode.info();
    inst.srcs.iter().enumerate().map(move |(index, &source)| {
        let is_tied = info.src(index).is_tied();
        let is_kept = is_tied && info.class.is_memory() && !info.has(Effects::ATOMIC);
        touched(inst, source, info.src(index), if is_tied { 3 } else { index }, target).when(!is_kept)
    })
}

/// The part of `operand` that is accessed. Halves count as registers of their own only from gfx11 on.
fn touched(inst: &Inst, operand: Operand, info: &OperandInfo, op_sel_bit: usize, target: &Target) -> Regs {
    let regs = Regs::of(operand);
    if !target.has(Feature::D16Writes32BitVgpr) || !operand.is_vgpr() || operand.dwords() != 1 {
        return regs;
    }
    if inst.opcode.class().is_valu() {
        let is_half = info.ty.is_16_bit() && !inst.opcode.info().has(Effects::PACKED);
        return if is_half { regs.half(inst.mods.op_sel >> op_sel_bit & 1 != 0) } else { regs };
    }
    let name = inst.opcode.name();
    let is_data = matches!(info.role, Role::Dst | Role::Data0);
    let is_narrow_store = name.contains("_store") && (name.ends_with("_b16") || name.ends_with("_b8"));
    let is_half = is_narrow_store || name.contains("_d16") && (!name.contains("format") || name.ends_with("_x"));
    if is_data && is_half { regs.half(name.contains("_hi")) } else { regs }
}
