//! What the registers of a workgroup's first lane hold, as far as integer arithmetic on constants decides it.

use rgc_isa::Opcode::*;
use rgc_isa::{Class, Effects, Extra, Inst, Operand, Reg, Target};
use rustc_hash::FxHashMap;

use super::step::Step;

#[derive(Clone, Default)]
pub struct FirstLane(FxHashMap<Reg, u32>);

impl FirstLane {
    /// The wave is taken to be full. In a kernel, the lane's work-item ids are zero.
    pub fn on_entry(is_kernel: bool) -> Self {
        let ids = is_kernel.then_some((Reg::vgpr(0), 0));
        Self([(Reg::EXEC_LO, !0), (Reg::EXEC_HI, !0)].into_iter().chain(ids).collect())
    }

    pub fn get(&self, reg: Reg) -> Option<u32> {
        self.0.get(&reg).copied()
    }

    pub fn dword(&self, operand: Operand, index: u16) -> Option<u32> {
        match operand.first_reg() {
            Some(first) => self.get(first.offset(index)),
            None => operand.constant().map(|bits| (bits >> (32 * index)) as u32),
        }
    }

    pub fn all_lanes_run(&self, target: &Target) -> bool {
        Operand::exec(target).regs().all(|half| self.get(half) == Some(!0))
    }

    /// Keeps what `other` agrees with.
    pub fn meet(&mut self, other: &Self) {
        self.0.retain(|&reg, value| other.get(reg) == Some(*value));
    }

    pub fn advance(&mut self, step: &Step, target: &Target) {
        let inst = &step.inst;
        let is_plain = inst.mods.extra == Extra::None && !inst.mods.clamp && inst.mods.op_sel == 0;
        let is_followed = step.class == Class::Salu || step.is_valu() && is_plain && self.all_lanes_run(target);
        let results = [0, 1].map(|index| is_followed.then(|| self.result(inst, index)).flatten());
        let condition = self.comparison(inst).map(u32::from);
        let set = |values: &mut FxHashMap<Reg, u32>, reg, value| match value {
            Some(value) => values.insert(reg, value),
            None => values.remove(&reg),
        };
        let narrowed = step.has(Effects::WRITES_EXEC).then_some(Operand::exec(target));
        let written = inst.defs.iter().chain(step.dual.iter().flat_map(|second| &second.defs)).chain(&narrowed);
        written.flat_map(|def| def.regs()).for_each(|reg| _ = self.0.remove(&reg));
        for (reg, value) in inst.defs.iter().take(1).flat_map(|def| def.regs()).zip(results) {
            set(&mut self.0, reg, value);
        }
        if step.has(Effects::WRITES_SCC) {
            set(&mut self.0, Reg::SCC, condition);
        }
        if step.has(Effects::WRITES_M0) {
            self.0.remove(&Reg::M0);
        }
        if step.is_call() || step.is(&[S_SET_GPR_IDX_ON, V_MOVRELD_B32, V_MOVRELSD_B32, S_MOVRELD_B32, S_MOVRELD_B64]) {
            self.0.clear();
        }
    }

    /// Dword `index` of the first result.
    fn result(&self, inst: &Inst, index: u16) -> Option<u32> {
        let source = |number: usize| self.dword(*inst.srcs.get(number)?, index);
        let (a, b, c, immediate) = (source(0), source(1), source(2), inst.mods.simm16 as i16 as u32);
        let field = |value: u32, offset: u32, width: u32| value.wrapping_shr(offset) & !u32::MAX.unbounded_shl(width);
        let product = || Some(field(a?, 0, 24).wrapping_mul(field(b?, 0, 24)));
        Some(match inst.opcode {
            S_MOV_B32 | S_MOV_B64 | V_MOV_B32 => a?,
            S_OR_B32 | S_OR_B64 if [a, b].contains(&Some(!0)) => !0,
            S_AND_SAVEEXEC_B32 | S_AND_SAVEEXEC_B64 => self.get(Reg::EXEC_LO.offset(index))?,
            _ if index > 0 => return None,
            V_READFIRSTLANE_B32 | V_ACCVGPR_READ_B32 | V_ACCVGPR_WRITE_B32 => a?,
            V_MBCNT_LO_U32_B32 | V_MBCNT_HI_U32_B32 => b?,
            S_MOVK_I32 => immediate,
            S_ADDK_I32 => a?.wrapping_add(immediate),
            S_MULK_I32 => a?.wrapping_mul(immediate),
            S_CSELECT_B32 => [b, a][self.get(Reg::SCC)? as usize]?,
            S_ADD_I32 | S_ADD_U32 | V_ADD_NC_U32 | V_ADD_CO_U32 => a?.wrapping_add(b?),
            S_SUB_I32 | S_SUB_U32 | V_SUB_NC_U32 | V_SUB_CO_U32 => a?.wrapping_sub(b?),
            S_MUL_I32 | V_MUL_LO_U32 => a?.wrapping_mul(b?),
            V_MUL_U32_U24 => product()?,
            V_MAD_U32_U24 => product()?.wrapping_add(c?),
            S_AND_B32 | V_AND_B32 => a? & b?,
            S_OR_B32 | V_OR_B32 => a? | b?,
            S_XOR_B32 | V_XOR_B32 => a? ^ b?,
            S_LSHL_B32 => a?.wrapping_shl(b?),
            S_LSHR_B32 => a?.wrapping_shr(b?),
            V_LSHLREV_B32 => b?.wrapping_shl(a?),
            V_LSHRREV_B32 => b?.wrapping_shr(a?),
            S_BFE_U32 => field(a?, b?, b? >> 16 & 127),
            V_BFE_U32 => field(a?, b?, c? & 31),
            V_BFE_I32 if a? == 0 => 0,
            V_ADD3_U32 => a?.wrapping_add(b?).wrapping_add(c?),
            V_OR3_B32 => a? | b? | c?,
            V_AND_OR_B32 => a? & b? | c?,
            V_XAD_U32 => (a? ^ b?).wrapping_add(c?),
            V_LSHL_ADD_U32 => a?.wrapping_shl(b?).wrapping_add(c?),
            V_LSHL_OR_B32 => a?.wrapping_shl(b?) | c?,
            V_ADD_LSHL_U32 => a?.wrapping_add(b?).wrapping_shl(c?),
            V_BITOP3_B32 => {
                let (inputs, table) = ([a?, b?, c?], u32::from(inst.mods.simm16));
                let row = |bit: u32| inputs.iter().fold(0, |row, input| 2 * row + (input >> bit & 1));
                (0..32).map(|bit| (table >> row(bit) & 1) << bit).sum()
            }
            _ => return None,
        })
    }

    fn comparison(&self, inst: &Inst) -> Option<bool> {
        let name = inst.opcode.name();
        let (relation, ty) = name.strip_prefix("s_cmp_").or_else(|| name.strip_prefix("s_cmpk_"))?.split_once('_')?;
        let number = |bits: u32| match ty {
            "u32" => Some(i64::from(bits)),
            "i32" => Some(i64::from(bits as i32)),
            _ => None,
        };
        let immediate = if ty == "i32" { inst.mods.simm16 as i16 as u32 } else { inst.mods.simm16.into() };
        let second = inst.srcs.get(1).map_or(Some(immediate), |&source| self.dword(source, 0));
        let order = number(self.dword(inst.srcs[0], 0)?)?.cmp(&number(second?)?);
        Some(match relation {
            "eq" => order.is_eq(),
            "lg" => order.is_ne(),
            "lt" => order.is_lt(),
            "le" => order.is_le(),
            "gt" => order.is_gt(),
            "ge" => order.is_ge(),
            _ => return None,
        })
    }
}
