//! The named modifiers after the operands, in any order.

use super::{Parser, Result};
use crate::syntax::names::{self, NO_ARGUMENT};
use crate::syntax::slots::{OpSelSpelling, negates_with_blgp, op_sel_entries, op_sel_spelling};
use crate::{CachePolicy, Class, Dim, Dpp, Extra, Feature, Modifiers, Omod, Opcode, Sdwa, SdwaSel, SdwaUnused};

/// What LLVM assumes for the selections that the text leaves out.
pub const DEFAULT_SDWA: Sdwa =
    Sdwa { dst_sel: SdwaSel::Dword, dst_unused: SdwaUnused::Preserve, src_sel: [SdwaSel::Dword; 2], sext: 0 };

/// A pattern that no GPU has, for DPP controls that come without one.
const NO_PATTERN: u16 = 0x100;

/// Reads the modifier `name` if it is one of its kind, and says whether it was.
type ModifierReader<'a> = fn(&mut Parser<'a>, &str, Opcode, &mut Modifiers) -> Result<bool>;

impl<'a> Parser<'a> {
    pub(super) fn modifiers(&mut self, opcode: Opcode, mods: &mut Modifiers) -> Result<()> {
        let readers: &[ModifierReader<'a>] = match opcode.class().is_valu() {
            true => &[Self::half_modifier, Self::vector_modifier, Self::dpp_modifier, Self::sdwa_modifier],
            false => &[Self::memory_modifier, Self::cache_modifier, Self::image_modifier],
        };
        'modifiers: while !self.at_line_end() && !self.is_at("::") {
            let has_comma = self.eat(",");
            let (start, name) = (self.position, self.word());
            for reader in readers {
                if reader(self, name, opcode, mods)? {
                    continue 'modifiers;
                }
            }
            self.position = start;
            return Err(self.error(if has_comma {
                "too many operands"
            } else {
                "this instruction has no such modifier"
            }));
        }
        Ok(())
    }

    fn setting<T: TryFrom<i64> + Into<i64> + Copy>(&mut self, range: std::ops::RangeInclusive<T>) -> Result<T> {
        self.expect(":")?;
        self.integer(range)
    }

    fn named_setting(&mut self, prefix: &str, names: &[&str]) -> Result<usize> {
        self.expect(":")?;
        self.choice(prefix, names)
    }

    /// `:[a, b, ...]` with `least` to `most` entries of `width` bits each, packed from the lowest bit up.
    pub(super) fn list(&mut self, width: u32, least: u32, most: u32) -> Result<u32> {
        self.expect(":")?;
        self.expect("[")?;
        let (mut bits, mut count) = (0, 0);
        while count < most && (count == 0 || count < least && self.expect(",").map(|()| true)? || self.eat(",")) {
            bits |= self.integer(0..=(1u32 << width) - 1)? << (count * width);
            count += 1;
        }
        self.expect("]").map(|()| bits)
    }

    fn half_modifier(&mut self, name: &str, opcode: Opcode, mods: &mut Modifiers) -> Result<bool> {
        let bit_if = |is_set: bool, bit: u8| if is_set { bit } else { 0 };
        mods.op_sel |= match (name, op_sel_spelling(opcode, &self.target)) {
            ("op_sel", OpSelSpelling::List) => {
                let entries = op_sel_entries(opcode, &self.target);
                let listed = self.list(1, 1, entries.len() as u32)?;
                let repeats_def = bit_if(opcode == Opcode::V_FMAC_F16, 4);
                entries.iter().enumerate().map(|(index, &bit)| bit_if(listed >> index & 1 != 0, bit)).sum::<u8>()
                    & !repeats_def
            }
            ("byte_sel", OpSelSpelling::ByteSel { high, low }) => {
                self.setting(0..=3u8).map(|byte| bit_if(byte & 2 != 0, high) | bit_if(byte & 1 != 0, low))?
            }
            ("index_key", OpSelSpelling::IndexKey) => self.setting(0..=3)?,
            ("fi", OpSelSpelling::LaneSwitches) => self.setting(0..=1)?,
            ("bound_ctrl", OpSelSpelling::LaneSwitches) => self.setting(0..=1u8).map(|_| 2)?,
            _ => return Ok(false),
        };
        Ok(true)
    }

    fn vector_modifier(&mut self, name: &str, opcode: Opcode, mods: &mut Modifiers) -> Result<bool> {
        let (mut cbsz, mut abid, mut blgp) = match mods.extra {
            Extra::Matrix { cbsz, abid, blgp } => (cbsz, abid, blgp),
            _ => (0, 0, 0),
        };
        let is_packed = opcode.info().has(crate::Effects::PACKED);
        match (name, &mut mods.extra) {
            ("clamp", _) => mods.clamp = true,
            ("mul", _) => mods.omod = [Omod::None, Omod::Mul2, Omod::Mul4][self.named_setting("", &["1", "2", "4"])?],
            ("div", _) => mods.omod = [Omod::None, Omod::Div2][self.named_setting("", &["1", "2"])?],
            ("op_sel_hi", _) if is_packed => mods.op_sel_hi = self.list(1, 1, 3)? as u8 & opcode.info().source_mask(),
            ("neg_lo", _) if is_packed => mods.neg = self.list(1, 1, 3)? as u8,
            ("neg_hi", _) if is_packed => mods.neg_hi = self.list(1, 1, 3)? as u8,
            ("high", Extra::Attribute { high, .. }) => *high = true,
            ("wait_exp", _) if opcode.class() == Class::Interp => mods.simm16 = self.setting(0..=7)?,
            ("bitop3", _) if crate::codec::is_bitop3(opcode) => mods.simm16 = self.setting(0..=255)?,
            ("cbsz", _) => cbsz = self.setting(0..=7)?,
            ("abid", _) => abid = self.setting(0..=15)?,
            ("blgp", _) if !negates_with_blgp(opcode, &self.target) => blgp = self.setting(0..=7)?,
            ("neg", _) if negates_with_blgp(opcode, &self.target) => blgp = self.list(1, 1, 3)? as u8,
            _ => return Ok(false),
        }
        if cbsz | abid | blgp != 0 {
            mods.extra = Extra::Matrix { cbsz, abid, blgp };
        }
        Ok(true)
    }

    fn dpp_modifier(&mut self, name: &str, _: Opcode, mods: &mut Modifiers) -> Result<bool> {
        let mut dpp = match &mut mods.extra {
            Extra::Dpp8 { fetch_inactive, .. } if name == "fi" => {
                *fetch_inactive = self.setting(0..=1u8)? != 0;
                return Ok(true);
            }
            Extra::None if name == "dpp8" => {
                let [lanes @ .., _] = self.list(3, 8, 8)?.to_le_bytes();
                mods.extra = Extra::Dpp8 { lanes, fetch_inactive: false };
                return Ok(true);
            }
            Extra::None => Dpp::new(NO_PATTERN),
            Extra::Dpp(dpp) => *dpp,
            _ => return Ok(false),
        };
        match name {
            "quad_perm" => dpp.ctrl = self.list(2, 4, 4)? as u16,
            "row_mask" => dpp.row_mask = self.setting(0..=15)?,
            "bank_mask" => dpp.bank_mask = self.setting(0..=15)?,
            // For historical reasons, 0 sets the bit too.
            "bound_ctrl" => dpp.bound_ctrl = self.setting(0..=1u8).map(|_| true)?,
            "fi" => dpp.fetch_inactive = self.setting(0..=1u8)? != 0,
            _ => match self.dpp_pattern(name)? {
                Some(ctrl) => dpp.ctrl = ctrl,
                None => return Ok(false),
            },
        }
        mods.extra = Extra::Dpp(dpp);
        Ok(true)
    }

    fn dpp_pattern(&mut self, name: &str) -> Result<Option<u16>> {
        let mut patterns =
            names::dpp_controls(&self.target).into_iter().filter(|(known, ..)| *known == name).peekable();
        let Some((_, _, arguments)) = patterns.peek() else { return Ok(None) };
        let start = self.position;
        let argument = if *arguments == NO_ARGUMENT { 0 } else { self.setting(0..=31)? };
        let pattern = patterns.find(|(.., arguments)| arguments.contains(&argument));
        let (_, first, arguments) =
            pattern.ok_or_else(|| self.error_from(start, format!("`{name}` does not take this value")))?;
        Ok(Some(first + argument - arguments.start()))
    }

    fn sdwa_modifier(&mut self, name: &str, _: Opcode, mods: &mut Modifiers) -> Result<bool> {
        let mut sdwa = match mods.extra {
            Extra::None => DEFAULT_SDWA,
            Extra::Sdwa(sdwa) => sdwa,
            _ => return Ok(false),
        };
        let mut select = || self.named_setting("", &names::SDWA_SELECTS).map(|index| SdwaSel::ALL[index]);
        match name {
            "dst_sel" => sdwa.dst_sel = select()?,
            "src0_sel" => sdwa.src_sel[0] = select()?,
            "src1_sel" => sdwa.src_sel[1] = select()?,
            "dst_unused" => sdwa.dst_unused = SdwaUnused::ALL[self.named_setting("", &names::SDWA_UNUSED)?],
            _ => return Ok(false),
        }
        mods.extra = Extra::Sdwa(sdwa);
        Ok(true)
    }

    fn memory_modifier(&mut self, name: &str, opcode: Opcode, mods: &mut Modifiers) -> Result<bool> {
        let has_two_offsets = opcode.info().has(crate::Effects::TWO_OFFSETS);
        match (name, &mut mods.extra) {
            ("offset", _) if !has_two_offsets => {
                self.expect(":")?;
                let is_swizzle = opcode == Opcode::DS_SWIZZLE_B32 && self.eat_call("swizzle");
                mods.offset = if is_swizzle { self.swizzle()?.into() } else { self.integer(i32::MIN..=i32::MAX)? };
            }
            ("offset0", _) if has_two_offsets => mods.offset = self.setting(0..=255)?,
            ("offset1", _) if has_two_offsets => mods.offset1 = self.setting(0..=255)?,
            ("format", Extra::Format(format)) => *format = self.expect(":").and_then(|()| self.buffer_format())?,
            ("wait_vdst" | "wait_va_vdst", Extra::Attribute { wait_vdst, .. }) => *wait_vdst = self.setting(0..=15)?,
            ("wait_vm_vsrc", Extra::Attribute { wait_vsrc, .. }) => *wait_vsrc = self.setting(0..=1)?,
            _ => match names::FLAGS.iter().find(|(known, _)| *known == name) {
                Some(&(_, flag)) => mods.flags |= flag,
                None => return Ok(false),
            },
        }
        Ok(true)
    }

    fn cache_modifier(&mut self, name: &str, opcode: Opcode, mods: &mut Modifiers) -> Result<bool> {
        let has_fields = self.target.has(Feature::ScopeField);
        mods.cache |= match name {
            "scope" if has_fields => {
                CachePolicy::from_bits_retain((self.named_setting("", &names::SCOPES)? as u8) << 3)
            }
            "th" if has_fields => {
                let (prefix, hints) = names::temporal_hints(
                    opcode,
                    self.rest().split_whitespace().next().is_some_and(|hint| hint.ends_with("BYPASS")),
                );
                CachePolicy::from_bits_retain(self.named_setting(prefix, &hints)? as u8)
            }
            _ => match names::cache_bits(opcode, &self.target).iter().find(|(known, _)| *known == name) {
                Some(&(_, bit)) => bit,
                None => return Ok(false),
            },
        };
        Ok(true)
    }

    fn image_modifier(&mut self, name: &str, _: Opcode, mods: &mut Modifiers) -> Result<bool> {
        let Extra::Image { dmask, dim } = &mut mods.extra else { return Ok(false) };
        match (name, self.target.has(Feature::ImageDim)) {
            ("dmask", _) => *dmask = self.setting(0..=15)?,
            ("da", false) => *dim = Dim::D1Array,
            ("dim", true) => {
                self.expect(":")?;
                *dim = Dim::ALL[self.choice(if self.is_at("SQ_") { names::DIM_PREFIX } else { "" }, &names::DIMS)?];
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}
