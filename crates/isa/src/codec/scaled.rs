//! A scaled MFMA: one [`Inst`], whose bytes are a `v_mfma_ld_scale_b32` and an MFMA with `abid` 1.

use crate::{Extra, Inst, Modifiers, Opcode};

/// In the first dword of a `v_mfma_ld_scale_b32`: the unused third `op_sel_hi` bit, which a prefix has clear.
pub const STANDS_ALONE: u32 = 1 << 14;

const FIRST_SCALE: usize = 3;

impl Inst {
    /// The two instructions of a scaled MFMA.
    pub(crate) fn split_scales(&self) -> Option<[Inst; 2]> {
        if self.srcs.len() != FIRST_SCALE + 2 || !self.opcode.has_choice_of_formats() {
            return None;
        }
        let (sources, scales) = self.srcs.split_at(FIRST_SCALE);
        let (cbsz, blgp) = match self.mods.extra {
            Extra::None => (0, 0),
            Extra::Matrix { cbsz, abid: 0, blgp } => (cbsz, blgp),
            _ => return None,
        };
        let load = Modifiers { extra: Extra::None, ..self.mods };
        let product = Modifiers { extra: Extra::Matrix { cbsz, abid: 1, blgp }, ..Modifiers::default() };
        Some([
            Inst::new(Opcode::V_MFMA_LD_SCALE_B32, &[], scales).with_mods(load),
            Inst::new(self.opcode, &self.defs, sources).with_mods(product),
        ])
    }

    /// The reverse.
    pub(crate) fn join_scales(load: &Inst, product: &Inst) -> Option<Inst> {
        let Extra::Matrix { cbsz, abid: 1, blgp } = product.mods.extra else { return None };
        let (op_sel, op_sel_hi) = (load.mods.op_sel, load.mods.op_sel_hi);
        let selectors = Modifiers { op_sel, op_sel_hi, ..Modifiers::default() };
        let extra = if cbsz | blgp == 0 { Extra::None } else { Extra::Matrix { cbsz, abid: 0, blgp } };
        (product.opcode.has_choice_of_formats() && load.mods == selectors).then(|| {
            let sources = [&product.srcs[..], &load.srcs].concat();
            Inst::new(product.opcode, &product.defs, &sources).with_mods(Modifiers { extra, ..selectors })
        })
    }
}
