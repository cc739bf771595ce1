//! Data-parallel primitives: moves between the lanes of a row, which most short instructions can do on the way in.

use rgc_ir::Result;
use rgc_ir::generic::Value;
use rgc_ir::machine::{Dword, Lanes};
use rgc_isa::Opcode::{self, *};
use rgc_isa::{Dpp, Extra, Feature, Form, Modifiers, Type};
use smallvec::SmallVec;

use super::source::Src;
use super::{Dwords, Selector};

/// The operand that leaves the other one as it is.
fn identity(opcode: Opcode) -> Option<u32> {
    match opcode {
        V_ADD_NC_U32 | V_OR_B32 | V_XOR_B32 | V_MAX_U32 => Some(0),
        V_AND_B32 | V_MIN_U32 => Some(!0),
        V_MIN_I32 => Some(i32::MAX as u32),
        V_MAX_I32 => Some(i32::MIN as u32),
        _ => None,
    }
}

fn swap_low_bits(mask: u8) -> u8 {
    mask >> 1 & 1 | mask << 1 & 2
}

impl Selector<'_> {
    pub(super) fn update_dpp(&mut self, args: &[Value]) -> Result<Dwords> {
        let [ctrl, row_mask, bank_mask, bound] = [2, 3, 4, 5].map(|index| self.immediate(args[index]));
        let (ctrl, row_mask, bank_mask) = (ctrl? as u16, row_mask? as u8 & 15, bank_mask? as u8 & 15);
        self.check_dpp(ctrl)?;
        let (always_finds_source, writes_all) = (self.always_finds_source(ctrl), row_mask & bank_mask == 15);
        let bound = bound? != 0 || always_finds_source;
        let pairs = self.dwords(args[1]).into_iter().zip(self.dwords(args[0]));
        let moves = pairs.map(|(source, old)| {
            let bound_ctrl = bound || writes_all && matches!(old, Dword::Const(0) | Dword::Undef);
            let dpp = Dpp { ctrl, row_mask, bank_mask, bound_ctrl, fetch_inactive: false };
            self.move_by_dpp(source, if bound_ctrl && writes_all { Dword::Undef } else { old }, Extra::Dpp(dpp))
        });
        Ok(moves.collect())
    }

    /// Whether the pattern only permutes lanes that are all known to be active.
    fn always_finds_source(&self, ctrl: u16) -> bool {
        match ctrl {
            0..=0xff => self.lanes != Lanes::Active || self.has_whole_quads(),
            0x121..=0x12f | 0x140 | 0x141 | 0x150..=0x16f => self.lanes == Lanes::WholeWave,
            _ => false,
        }
    }

    fn check_dpp(&self, ctrl: u16) -> Result<()> {
        let exists = match ctrl {
            _ if !self.target.has_dpp() => false,
            0..=0xff | 0x101..=0x10f | 0x111..=0x11f | 0x121..=0x12f | 0x140 | 0x141 => true,
            0x130 | 0x134 | 0x138 | 0x13c | 0x142 | 0x143 => self.target.has(Feature::DppWaveShifts),
            0x150..=0x15f if self.target.has(Feature::DppRowNewBroadcast) => true,
            0x150..=0x16f => self.target.has(Feature::DppRowShare),
            _ => false,
        };
        if exists { Ok(()) } else { Err(self.unsupported(format_args!("the DPP control {ctrl:#x}"))) }
    }

    pub(super) fn move_by_dpp(&mut self, source: Dword, old: Dword, extra: Extra) -> Dword {
        let source = self.in_vgpr(source);
        // A constant gets a register of its own, which the instruction can then overwrite.
        let old = if matches!(old, Dword::Const(_)) { self.copy_to_vgpr(old) } else { self.in_tuple(old) };
        let def = self.temp(self.vector_bank());
        self.emit(V_MOV_B32, &[&[def]], &[&[source], &[old]]).mods.extra = extra;
        self.has_dpp_moves = true;
        def
    }

    /// The source, old value and pattern of the move that made `dword`.
    fn as_dpp_move(&self, dword: Dword) -> Option<(Dword, Dword, Extra)> {
        let moved = |dword| self.producer(dword).filter(|&(opcode, _)| opcode == V_MOV_B32).map(|(_, inst)| inst);
        let inst = moved(dword).filter(|inst| matches!(inst.mods.extra, Extra::Dpp(_) | Extra::Dpp8 { .. }))?;
        let [source, old] = [0, 1].map(|index| self.out.uses(inst)[index].value());
        let plain_copy = moved(old).filter(|copy| copy.mods.extra == Extra::None);
        Some((source, plain_copy.map_or(old, |copy| self.out.uses(copy)[0].value()), inst.mods.extra))
    }

    /// Emits the instruction with the DPP move that made one of its sources folded in.
    pub(super) fn fold_dpp(&mut self, opcode: Opcode, sources: &[Src], mods: Modifiers) -> Option<Dword> {
        let info = opcode.info();
        let is_simple =
            info.defs().iter().chain(info.srcs()).all(|operand| matches!(operand.ty, Type::I32 | Type::F32))
                && info.tied_source(0).is_none()
                && mods == Modifiers { neg: mods.neg, abs: mods.abs, ..Modifiers::default() };
        let mut dwords: Dwords = sources.iter().map(|source| source.low()).collect();
        if !is_simple || dwords.is_empty() || !dwords.iter().all(|&dword| self.is_vector(dword)) {
            return None;
        }
        let (mut opcode, mut mods) = (opcode, mods);
        if dwords.len() == 2 && self.as_dpp_move(dwords[0]).is_none() {
            dwords.swap(0, 1);
            (opcode, mods.neg, mods.abs) = (opcode.commuted()?, swap_low_bits(mods.neg), swap_low_bits(mods.abs));
        }
        let permutes_first = opcode.has_form(Form::Dpp, &self.target) && opcode.dpp_source(&self.target) == 0;
        // No GPU has confirmed that the zero of a lane without a source is negated too.
        let is_negated = mods.neg & 1 != 0;
        let (source, old, extra) = self.as_dpp_move(dwords[0]).filter(|_| permutes_first && !is_negated)?;
        let old = match (old, extra) {
            (Dword::Undef, Extra::Dpp(_)) => Dword::Undef,
            // A lane that the move skips keeps the identity, so its result is the other operand.
            (Dword::Const(old), _) if identity(opcode) == Some(old) => self.in_tuple(dwords[1]),
            _ => return None,
        };
        dwords[0] = source;
        dwords.push(old);
        let def = self.temp(self.vector_bank());
        let uses: SmallVec<[&[Dword]; 3]> = dwords.iter().map(std::slice::from_ref).collect();
        self.emit(opcode, &[&[def]], &uses).mods = Modifiers { extra, ..mods };
        Some(def)
    }
}
