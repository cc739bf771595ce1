//! The named modifiers after an instruction's operands, in the order that `llvm-mc` insists on.

use std::fmt::{self, Write};

use super::{InstDisplay, is_sgpr_offset, separated, signed_hex};
use crate::codec::{cache_with_return_bit, is_bitop3, is_prefetch};
use crate::syntax::names::{self, DEFAULT_FORMAT, NO_ARGUMENT, SDWA_SELECTS};
use crate::syntax::slots::{OpSelSpelling, negates_with_blgp, op_sel_entries, op_sel_spelling};
use crate::table::{Encoding, Format};
use crate::{BufferFormat, CachePolicy, Class, Dpp, Effects, Extra, Feature, Flags, Modifiers, Opcode, Sdwa};

fn switch(f: &mut String, name: &str, is_set: bool) -> fmt::Result {
    if is_set { write!(f, " {name}") } else { Ok(()) }
}

pub(super) fn number(f: &mut String, name: &str, value: impl Into<i64>) -> fmt::Result {
    match value.into() {
        0 => Ok(()),
        value => write!(f, " {name}:{value}"),
    }
}

/// Shows the bits `entries` of `mask`, unless the mask is `default`.
fn bit_list(f: &mut String, name: &str, mask: u8, default: u8, entries: &[u8]) -> fmt::Result {
    if mask == default {
        return Ok(());
    }
    write!(f, " {name}:[{}]", separated(entries.iter().map(|bit| u8::from(mask & bit != 0)), ","))
}

/// Shows `count` fields of `width` bits each.
fn lane_list(f: &mut String, name: &str, bits: u32, width: u32, count: u32) -> fmt::Result {
    write!(f, " {name}:[{}]", separated((0..count).map(|lane| bits >> (lane * width) & ((1 << width) - 1)), ","))
}

impl InstDisplay<'_> {
    pub(super) fn vector_modifiers(&self, f: &mut String, encoding: &Encoding) -> fmt::Result {
        let (opcode, mods) = (self.inst.opcode, &self.inst.mods);
        switch(f, "high", matches!(mods.extra, Extra::Attribute { high: true, .. }))?;
        if is_bitop3(opcode) {
            write!(f, " bitop3:{:#x}", mods.simm16)?;
        }
        if encoding.format == Format::Vinterp {
            switch(f, "clamp", mods.clamp)?;
            self.op_sel(f, encoding)?;
            return write!(f, " wait_exp:{}", mods.simm16);
        }
        if !encoding.format.is_short() {
            self.op_sel(f, encoding)?;
        }
        if encoding.format == Format::Vop3p {
            self.packed_lists(f)?;
        }
        switch(f, "clamp", mods.clamp)?;
        f.write_str(["", " mul:2", " mul:4", " div:2"][mods.omod as usize])?;
        match mods.extra {
            Extra::Dpp(dpp) => self.dpp(f, dpp),
            Extra::Dpp8 { lanes: [low, middle, high], fetch_inactive } => {
                lane_list(f, "dpp8", u32::from_le_bytes([low, middle, high, 0]), 3, 8)?;
                number(f, "fi", fetch_inactive)
            }
            Extra::Sdwa(sdwa) => sdwa_selects(f, sdwa, opcode, encoding.format),
            Extra::Matrix { cbsz, abid, blgp } => {
                number(f, "cbsz", cbsz)?;
                number(f, "abid", abid)?;
                if negates_with_blgp(opcode, self.target) {
                    bit_list(f, "neg", blgp, 0, &[1, 2, 4])
                } else {
                    number(f, "blgp", blgp)
                }
            }
            _ => Ok(()),
        }
    }

    fn op_sel(&self, f: &mut String, encoding: &Encoding) -> fmt::Result {
        let (opcode, mask) = (self.inst.opcode, self.inst.mods.op_sel);
        let mask = if opcode == Opcode::V_FMAC_F16 { mask | (mask & 8) >> 1 } else { mask };
        match op_sel_spelling(opcode, self.target) {
            _ if mask == 0 || mask & !self.inst.named_halves(encoding, self.target) == 0 => Ok(()),
            OpSelSpelling::List => bit_list(f, "op_sel", mask, 0, &op_sel_entries(opcode, self.target)),
            OpSelSpelling::ByteSel { high, low } => {
                number(f, "byte_sel", 2 * u8::from(mask & high != 0) + u8::from(mask & low != 0))
            }
            OpSelSpelling::IndexKey => number(f, "index_key", mask),
            OpSelSpelling::LaneSwitches => number(f, "bound_ctrl", mask >> 1).and_then(|()| number(f, "fi", mask & 1)),
        }
    }

    fn packed_lists(&self, f: &mut String) -> fmt::Result {
        let (opcode, mods) = (self.inst.opcode, &self.inst.mods);
        let count = if opcode.class() == Class::Matrix { 3 } else { opcode.info().source_mask().count_ones() };
        let entries = &[1, 2, 4][..count as usize];
        if opcode.encodable_modifiers(self.target).op_sel_hi != 0 {
            bit_list(f, "op_sel_hi", mods.op_sel_hi, Modifiers::default_for(opcode).op_sel_hi, entries)?;
        }
        if !opcode.info().has(Effects::MIX) {
            bit_list(f, "neg_lo", mods.neg, 0, entries)?;
            bit_list(f, "neg_hi", mods.neg_hi, 0, entries)?;
        }
        Ok(())
    }

    fn dpp(&self, f: &mut String, dpp: Dpp) -> fmt::Result {
        let pattern = names::dpp_controls(self.target).into_iter().find_map(|(name, first, arguments)| {
            let argument = dpp.ctrl.checked_sub(first)? + arguments.start();
            arguments.contains(&argument).then_some((name, (arguments != NO_ARGUMENT).then_some(argument)))
        });
        match pattern {
            Some((name, Some(argument))) => write!(f, " {name}:{argument}"),
            Some((name, None)) => write!(f, " {name}"),
            None => lane_list(f, "quad_perm", dpp.ctrl.into(), 2, 4),
        }?;
        write!(f, " row_mask:{:#x} bank_mask:{:#x}", dpp.row_mask, dpp.bank_mask)?;
        number(f, "bound_ctrl", dpp.bound_ctrl)?;
        number(f, "fi", dpp.fetch_inactive)
    }

    /// `sgpr_offset` is the index of the source that is a scalar offset.
    pub(super) fn memory_modifiers(&self, f: &mut String, sgpr_offset: Option<usize>) -> fmt::Result {
        let (opcode, mods, info) = (self.inst.opcode, &self.inst.mods, self.inst.opcode.info());
        self.leading_fields(f)?;
        let before_cache = Flags::IDXEN | Flags::OFFEN | Flags::ADDR64 | Flags::UNORM;
        self.flags(f, before_cache)?;
        if info.class == Class::Smem {
            let has_both = sgpr_offset.is_some_and(|index| is_sgpr_offset(self.inst.srcs[index])) && mods.offset != 0;
            if has_both && !is_prefetch(opcode) {
                write!(f, " offset:{}", signed_hex(mods.offset))?;
            }
        } else {
            number(f, if info.has(Effects::TWO_OFFSETS) { "offset0" } else { "offset" }, mods.offset)?;
            number(f, "offset1", mods.offset1)?;
        }
        let before_offset = if opcode == Opcode::BUFFER_STORE_LDS_B32 { Flags::LDS } else { Flags::empty() };
        self.flags(f, before_offset)?;
        self.cache_policy(f)?;
        self.flags(f, !(before_cache | before_offset | Flags::D16))?;
        let is_layered = matches!(mods.extra, Extra::Image { dim, .. } if dim.is_layered());
        switch(f, "da", is_layered && !self.target.has(Feature::ImageDim))?;
        self.flags(f, Flags::D16)
    }

    fn leading_fields(&self, f: &mut String) -> fmt::Result {
        match self.inst.mods.extra {
            Extra::Format(format) => self.buffer_format(f, format),
            Extra::Image { dmask, dim } => {
                write!(f, " dmask:{dmask:#x}")?;
                match self.target.has(Feature::ImageDim) {
                    true => write!(f, " dim:{}{}", names::DIM_PREFIX, names::DIMS[dim as usize]),
                    false => Ok(()),
                }
            }
            Extra::Attribute { wait_vdst, wait_vsrc, .. } => match self.target.has(Feature::LdsParamWaitVmVsrc) {
                true => write!(f, " wait_va_vdst:{wait_vdst} wait_vm_vsrc:{wait_vsrc}"),
                false => write!(f, " wait_vdst:{wait_vdst}"),
            },
            _ => Ok(()),
        }
    }

    fn buffer_format(&self, f: &mut String, format: u8) -> fmt::Result {
        let Some(parts) = BufferFormat::unpack(format, self.target) else { return write!(f, " format:{format}") };
        let (data, number) =
            (names::DATA_FORMATS[usize::from(parts.data)], names::NUMBER_FORMATS[usize::from(parts.number)]);
        match (parts.data == DEFAULT_FORMAT, parts.number == 0) {
            (true, true) => Ok(()),
            _ if self.target.has(Feature::UnifiedBufferFormat) => write!(f, " format:[BUF_FMT_{data}_{number}]"),
            (true, false) => write!(f, " format:[BUF_NUM_FORMAT_{number}]"),
            (false, true) => write!(f, " format:[BUF_DATA_FORMAT_{data}]"),
            (false, false) => write!(f, " format:[BUF_DATA_FORMAT_{data},BUF_NUM_FORMAT_{number}]"),
        }
    }

    fn flags(&self, f: &mut String, which: Flags) -> fmt::Result {
        let shown = self.inst.mods.flags & which;
        if shown.is_empty() {
            return Ok(());
        }
        names::FLAGS.iter().try_for_each(|&(name, flag)| switch(f, name, shown.contains(flag)))
    }

    fn cache_policy(&self, f: &mut String) -> fmt::Result {
        let (opcode, cache) = (self.inst.opcode, cache_with_return_bit(self.inst));
        if !self.target.has(Feature::ScopeField) {
            return names::cache_bits(opcode, self.target)
                .iter()
                .try_for_each(|&(name, bit)| switch(f, name, cache.contains(bit)));
        }
        let (hint, scope) = (usize::from((cache & CachePolicy::TH_MASK).bits()), usize::from(cache.bits() >> 3 & 3));
        let (prefix, hints) = names::temporal_hints(opcode, cache.contains(CachePolicy::SCOPE_SYS));
        if hint != 0 {
            write!(f, " th:{prefix}{}", hints[hint])?;
        }
        if scope != 0 {
            write!(f, " scope:{}", names::SCOPES[scope])?;
        }
        Ok(())
    }
}

fn sdwa_selects(f: &mut String, sdwa: Sdwa, opcode: Opcode, format: Format) -> fmt::Result {
    if opcode.has_sdwa_result_select() {
        write!(
            f,
            " dst_sel:{} dst_unused:{}",
            SDWA_SELECTS[sdwa.dst_sel as usize],
            names::SDWA_UNUSED[sdwa.dst_unused as usize]
        )?;
    }
    let count = if format == Format::Vop1 { 1 } else { 2 };
    (0..count).try_for_each(|index| write!(f, " src{index}_sel:{}", SDWA_SELECTS[sdwa.src_sel[index] as usize]))
}
