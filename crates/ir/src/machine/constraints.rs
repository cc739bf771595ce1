//! What an instruction demands of its registers, beyond fixed ones. Operands are counted within their own kind.

use rgc_isa::{Class, Effects, Flags, OpcodeInfo};

use super::{Bank, Dword, Function, Inst, Op, operands};

impl Function {
    /// A quick test. If it fails, no definition is tied or an early clobber.
    #[inline(always)]
    pub fn may_constrain_defs(&self, inst: &Inst, info: &OpcodeInfo) -> bool {
        let has_further_source = || operands(self.uses(inst)).nth(info.srcs().len()).is_some();
        match info.class {
            _ if info.constrains_defs() => true,
            Class::Smem => self.target.xnack.may_be_on(),
            class if class.is_valu() => {
                info.defs().iter().any(|def| def.is_early_clobber(&self.target)) || has_further_source()
            }
            _ => inst.mods.flags.intersects(Flags::TFE | Flags::LWE),
        }
    }

    /// Assembly with side effects is taken to.
    #[inline]
    pub fn writes_exec(&self, inst: &Inst) -> bool {
        match inst.op {
            Op::Hardware(opcode) if opcode.info().has(rgc_isa::Effects::WRITES_EXEC) => true,
            Op::InlineAsm(_) => !inst.effects.is_empty(),
            _ => self.defs(inst).first().is_some_and(|def| def.physical() == Some(rgc_isa::Reg::EXEC)),
        }
    }

    /// The source that must be in the same registers as definition `def`.
    #[inline]
    pub fn tied_source(&self, inst: &Inst, def: usize) -> Option<usize> {
        match inst.op {
            Op::Hardware(opcode) => {
                let info = opcode.info();
                let keeps_old_value = || {
                    def == 0
                        && info.class.is_valu()
                        && info.class != Class::Matrix
                        && !info.has(Effects::READS_VCC)
                        && usize::from(inst.use_count) > info.srcs().len()
                        && operands(self.uses(inst)).nth(info.srcs().len()).is_some_and(|old| match old[0].value() {
                            Dword::Temp(_) => old[0].bank() != Some(Bank::Sgpr),
                            value => !matches!(value, Dword::Physical(reg) if reg.is_scalar()),
                        })
                };
                let has_status = inst.mods.flags.intersects(Flags::TFE | Flags::LWE) && info.may_load();
                info.tied_source(def).or_else(|| match has_status {
                    true => Some(operands(self.uses(inst)).count() - 1),
                    false => keeps_old_value().then_some(info.srcs().len()),
                })
            }
            Op::InlineAsm(asm) => {
                let ties = &self.inline_asm[asm as usize].ties;
                ties.iter().find(|&&(output, _)| usize::from(output) == def).map(|&(_, input)| input.into())
            }
            _ => None,
        }
    }

    /// Whether definition `def` must not overlap a source that is not tied to it. A matrix result may still be
    /// exactly its accumulator.
    #[inline]
    pub fn is_early_clobber(&self, inst: &Inst, def: usize) -> bool {
        match inst.op {
            Op::Hardware(opcode) => {
                let info = opcode.info();
                // After a page fault the load runs again, and a part of its result may have arrived already.
                let may_be_replayed = info.class == Class::Smem && inst.def_count > 1 && self.target.xnack.may_be_on();
                may_be_replayed || info.defs().get(def).is_some_and(|def| def.is_early_clobber(&self.target))
            }
            Op::InlineAsm(asm) => self.inline_asm[asm as usize].early_clobbers.unbounded_shr(def as u32) & 1 != 0,
            _ => false,
        }
    }
}
