//! Memory instructions and exports.

use super::presence::Present;
use super::{Checked, Encoder, require};
use crate::codec::layout::Field;
use crate::codec::register::null_code;
use crate::codec::{
    CACHE_FIELDS, FLAG_FIELDS, Problem, cache_with_return_bit, code, flags_on, has_lane_address, immediate_field,
};
use crate::table::{Accepts, Format};
use crate::{
    CachePolicy, Class, Effects, Extra, Feature, Flags, Generation, OffsetRange, Opcode, Operand, OperandInfo, Reg,
    Role,
};

impl Encoder<'_> {
    pub(super) fn memory(&mut self) -> Checked {
        let takes_extra = matches!(
            self.encoding.format,
            Format::Mtbuf | Format::LdsDirect | Format::Export | Format::Image | Format::Sample
        );
        let allowed = Present::OFFSET.when(self.layout.width(Field::Offset) != 0)
            | Present::OFFSET1.when(self.info.has(Effects::TWO_OFFSETS))
            | Present::IMMEDIATE.when(self.info.class == Class::Smem)
            | Present::EXTRA.when(takes_extra);
        self.present.only(allowed | Present::CACHE | Present::FLAGS)?;
        if self.present.contains(Present::FLAGS) {
            self.flags()?;
        }
        if self.present.contains(Present::CACHE) || self.info.has(Effects::ATOMIC) {
            self.cache_policy()?;
        }
        self.data_file()?;
        match self.info.class {
            Class::Smem => self.smem(),
            Class::Ds => self.ds(),
            Class::Buffer => self.buffer(),
            Class::Image => self.image(),
            Class::Export => self.export(),
            Class::LdsDirect => self.lds_direct(),
            _ => self.flat(),
        }
    }

    fn flags(&mut self) -> Checked {
        for flag in self.inst.mods.flags {
            let field = *FLAG_FIELDS.get(flag.bits().trailing_zeros() as usize).ok_or(Problem::Modifier("flag"))?;
            require(flags_on(self.target).contains(flag), Problem::Modifier(field.name()))?;
            self.put(field, 1)?;
        }
        Ok(())
    }

    fn cache_policy(&mut self) -> Checked {
        let cache = cache_with_return_bit(self.inst);
        if cache.is_empty() {
            return Ok(());
        }
        let is_cache_control = self.info.srcs().is_empty()
            || self.info.class == Class::Smem && !self.info.may_load() && !self.info.may_store();
        let takes_scope = matches!(self.inst.opcode, Opcode::BUFFER_INV | Opcode::BUFFER_WBL2)
            && self.target.has(Feature::ScopeBits)
            || self.info.class == Class::Global && !cache.intersects(CachePolicy::TH_MASK);
        require(!is_cache_control || takes_scope, Problem::Modifier("cache policy"))?;
        if self.target.has(Feature::ScopeField) {
            require(temporal_hint_exists(self.inst.opcode, cache), Problem::Modifier("th"))?;
            self.put(Field::Hint, (cache & CachePolicy::TH_MASK).bits().into())?;
            return self.put(Field::Scope, u32::from(cache.bits() >> 3));
        }
        let exists = cache.bits() & CachePolicy::SCOPE_SE.bits() == 0
            && (!cache.contains(CachePolicy::SCC) || self.target.has(Feature::UnifiedAgprs));
        require(exists, Problem::Modifier("cache policy"))?;
        if self.info.has(Effects::ATOMIC) {
            let adds_floats = self.info.class != Class::Flat && self.inst.opcode.name().contains("add_f");
            require(
                !adds_floats || !cache.contains(CachePolicy::GLC) || self.target.has(Feature::AtomicFaddReturns),
                Problem::Modifier("glc"),
            )?;
            let lacks_dlc = self.info.class == Class::Buffer && self.target.has(Feature::DlcBypassesL1);
            require(!lacks_dlc || !cache.contains(CachePolicy::DLC), Problem::Modifier("dlc"))?;
        }
        CACHE_FIELDS.iter().try_for_each(|&(bit, field)| self.put(field, cache.contains(bit).into()))
    }

    /// One bit moves all data operands to the AGPRs.
    fn data_file(&mut self) -> Checked {
        if !self.target.has(Feature::Agprs) {
            return Ok(());
        }
        let operands = self.info.defs().iter().zip(&self.inst.defs).chain(self.info.srcs().iter().zip(&self.inst.srcs));
        let data = operands.filter(|(described, _)| described.allows(crate::OperandFlags::AGPR));
        let mut files = data.filter_map(|(_, operand)| operand.first_reg()).map(Reg::is_agpr);
        let in_agprs = files.next().unwrap_or_default();
        require(files.all(|file| file == in_agprs), Problem::MixedFiles)?;
        require(!in_agprs || self.target.has(Feature::UnifiedAgprs), Problem::OperandKind)?;
        self.put(Field::InAgprs, in_agprs.into())
    }

    fn offset(&mut self, range: OffsetRange) -> Checked {
        let offset = self.inst.mods.offset;
        require(range.contains(offset.into()), Problem::Offset(range.min, range.max))?;
        self.put(Field::Offset, offset as u32 & ((1 << self.layout.width(Field::Offset)) - 1))
    }

    /// Addresses and scalar data must be ordinary registers.
    #[inline(always)]
    pub(super) fn put_memory_operand(&mut self, described: &OperandInfo, operand: Operand, code: u32) -> Checked {
        let is_allowed = match operand.first_reg() {
            Some(Reg::M0) => described.role == Role::ScalarOffset || self.info.class == Class::Scratch,
            Some(Reg::EXEC_LO | Reg::EXEC_HI) => described.role == Role::ScalarOffset,
            Some(Reg::NULL) => described.role == Role::ScalarOffset,
            _ => true,
        };
        require(is_allowed, Problem::OperandKind)?;
        self.put_operand(described, operand, code)
    }

    fn smem(&mut self) -> Checked {
        let (mods, limits) = (self.inst.mods, self.target.limits());
        require(
            mods.simm16 < if self.target.has(Feature::ScopeField) { 32 } else { 128 },
            Problem::Modifier("immediate"),
        )?;
        self.put(immediate_field(self.inst.opcode), mods.simm16.into())?;
        let mut sgpr_offset = None;
        self.each_operand(|this, described, operand, code| match described.role {
            Role::ScalarOffset => {
                sgpr_offset = (!operand.is_off()).then_some(code);
                require(code <= code::NO_BASE, Problem::OperandKind)
            }
            _ => this.put_memory_operand(described, operand, code),
        })?;
        let Some(base) = self.info.srcs().first() else { return self.offset(OffsetRange::NONE) };
        let is_buffer = base.dwords(self.target) == 4;
        let range = if is_buffer { limits.smem_buffer_offset } else { limits.smem_offset };
        if self.target.has(Feature::SmemDwordOffsets) {
            return self.offset_in_dwords(sgpr_offset, range);
        }
        self.offset(range)?;
        match sgpr_offset {
            _ if self.target.has(Feature::NullRegister) => {
                self.put(Field::ScalarOffset, sgpr_offset.unwrap_or(null_code(self.target)))
            }
            None => self.put(Field::OffsetIsImmediate, 1),
            Some(code) if mods.offset == 0 => self.put(Field::Offset, code),
            Some(code) => {
                self.put_all([(Field::OffsetIsImmediate, 1), (Field::HasScalarOffset, 1), (Field::ScalarOffset, code)])
            }
        }
    }

    /// One field holds a register, a small constant, or the mark of a literal.
    fn offset_in_dwords(&mut self, sgpr_offset: Option<u32>, range: OffsetRange) -> Checked {
        let (offset, range) = (self.inst.mods.offset, if sgpr_offset.is_some() { OffsetRange::NONE } else { range });
        require(range.contains(offset.into()) && offset % 4 == 0, Problem::Offset(0, range.max / 4))?;
        match (sgpr_offset, offset as u32 / 4) {
            (Some(code), _) => self.put(Field::Offset, code),
            (None, dwords @ ..256) => self.put_all([(Field::OffsetIsImmediate, 1), (Field::Offset, dwords)]),
            (None, dwords) => {
                self.literal = Some(dwords);
                self.put(Field::Offset, code::LITERAL)
            }
        }
    }

    fn ds(&mut self) -> Checked {
        let needs_gds = self.inst.opcode.needs_gds();
        let takes_gds = needs_gds || self.accepts(Accepts::GDS) && self.target.has(Feature::Gds);
        let has_gds = self.inst.mods.flags.contains(Flags::GDS);
        require(if has_gds { takes_gds } else { !needs_gds }, Problem::Modifier("gds"))?;
        let bits = if self.info.has(Effects::TWO_OFFSETS) { 8 } else { 16 };
        self.offset(OffsetRange::unsigned(if self.inst.opcode == Opcode::DS_NOP { 0 } else { bits }))?;
        self.put(Field::Offset1, self.inst.mods.offset1.into())?;
        self.each_operand(|this, described, operand, code| {
            let must_be_even = needs_gds && this.target.has(Feature::AlignedVgprTuples);
            require(!must_be_even || code & 1 == 0, Problem::Alignment(2))?;
            let role = this.encoding.field_role(described.role);
            this.put_operand(&described.in_role(role), operand, code)
        })
    }

    fn flat(&mut self) -> Checked {
        let (target, class) = (self.target, self.info.class);
        let mut has_base = false;
        if self.inst.mods.flags.contains(Flags::LDS) {
            let takes_flag = self.inst.opcode.takes_lds_flag(target);
            require(takes_flag && self.inst.defs[0].is_off(), Problem::Modifier("lds"))?;
        }
        self.each_operand(|this, described, operand, code| {
            has_base |= described.role == Role::ScalarAddress && !operand.is_off();
            this.put_memory_operand(described, operand, code)
        })?;
        let Some(&address) = self.inst.srcs.first() else {
            self.offset(OffsetRange::NONE)?;
            return self.put(Field::ScalarAddress, null_code(target));
        };
        self.check_flat_address(address, has_base)?;
        if target.has(Feature::ScratchAnyAddress) && class == Class::Scratch {
            self.put(Field::HasAddress, (!address.is_off()).into())?;
        }
        let no_base = match target.generation() {
            Generation::Gfx6 | Generation::Gfx8 | Generation::Gfx9 if class == Class::Flat => 0,
            Generation::Gfx8 | Generation::Gfx9 => code::NO_BASE,
            Generation::Gfx10 if class == Class::Scratch && address.is_off() => code::NO_BASE,
            _ => null_code(target),
        };
        self.put(Field::ScalarAddress, if has_base { 0 } else { no_base })?;
        self.offset(match class {
            Class::Flat => target.limits().flat_offset,
            Class::Global => target.limits().global_offset,
            _ => target.limits().scratch_offset,
        })
    }

    fn check_flat_address(&mut self, address: Operand, has_base: bool) -> Checked {
        self.blame_source(1);
        require(!has_base || self.info.class != Class::Flat, Problem::OperandKind)?;
        self.blame_source(0);
        let expected = match self.info.class {
            _ if has_lane_address(self.inst.opcode) => 0,
            Class::Scratch if self.target.has(Feature::ScratchAnyAddress) => address.dwords().min(1),
            Class::Scratch if self.target.has(Feature::ScratchWithoutAddress) && address.is_off() => 0,
            Class::Scratch => u8::from(!has_base),
            _ => 2 - u8::from(has_base),
        };
        require(address.dwords() == expected, Problem::Width(expected))?;
        self.position = None;
        Ok(())
    }

    fn buffer(&mut self) -> Checked {
        let (inst, flags) = (self.inst, self.inst.mods.flags);
        match inst.mods.extra {
            Extra::Format(format) => self.put(Field::DataFormat, format.into())?,
            _ if self.encoding.format == Format::Mtbuf => return Err(Problem::Modifier("format")),
            // gfx12 has the field in untyped instructions too, and wants it to be 1.
            _ => self.put(Field::DataFormat, self.layout.width(Field::DataFormat).min(1).into())?,
        }
        if inst.srcs.is_empty() {
            require(flags.is_empty(), Problem::Modifier("memory flag"))?;
            return self.offset(OffsetRange::NONE);
        }
        self.check_buffer_flags()?;
        self.offset(self.target.limits().buffer_offset)?;
        self.each_operand(|this, described, operand, code| match (described.role, operand) {
            (Role::Address, _) => {
                let expected = flags.address_dwords();
                require(operand.dwords() == expected, Problem::Width(expected))?;
                this.put_operand(described, operand, code)
            }
            (Role::ScalarOffset, Operand::Const(0)) if this.target.has(Feature::RestrictedSoffset) => {
                this.put(Field::ScalarOffset, null_code(this.target))
            }
            _ => this.put_memory_operand(described, operand, code),
        })
    }

    fn check_buffer_flags(&self) -> Checked {
        let (inst, flags) = (self.inst, self.inst.mods.flags);
        let is_load = !self.info.may_store();
        let from_lds = inst.opcode == Opcode::BUFFER_STORE_LDS_B32;
        let into_lds = is_load && inst.defs[0].is_off();
        require(flags.contains(Flags::LDS) == (into_lds || from_lds), Problem::Modifier("lds"))?;
        require(!into_lds || inst.opcode.takes_lds_flag(self.target), Problem::Modifier("lds"))?;
        require(!from_lds || flags == Flags::LDS, Problem::Modifier("offen or idxen"))?;
        let has_parts = flags.intersects(Flags::OFFEN | Flags::IDXEN);
        require(!has_parts || !flags.contains(Flags::ADDR64), Problem::Modifier("addr64"))?;
        let takes_status = is_load && !into_lds && self.encoding.format == Format::Mubuf;
        require(takes_status || !flags.contains(Flags::TFE), Problem::Modifier("tfe"))
    }

    fn export(&mut self) -> Checked {
        let Extra::Export { target } = self.inst.mods.extra else { return Err(Problem::Modifier("target")) };
        require(self.target.has_export_target(target), Problem::Modifier("target"))?;
        self.put(Field::ExportTarget, target.into())?;
        let channels = if self.inst.mods.flags.contains(Flags::COMPR) { [3, 12, 16, 16] } else { [1, 2, 4, 8] };
        let enabled = self.inst.srcs.iter().zip(channels).filter(|(src, _)| !src.is_off()).map(|(_, bits)| bits).sum();
        self.put(Field::Enable, enabled).map_err(|_| Problem::Modifier("compr"))?;
        self.each_operand(Self::put_operand)
    }

    fn lds_direct(&mut self) -> Checked {
        let Extra::Attribute { attr, chan, high: false, wait_vdst, wait_vsrc } = self.inst.mods.extra else {
            return Err(Problem::Modifier("attr"));
        };
        require(self.inst.opcode == Opcode::LDS_PARAM_LOAD || attr | chan == 0, Problem::Modifier("attr"))?;
        let fields =
            [(Field::Attr, attr), (Field::Chan, chan), (Field::WaitVdst, wait_vdst), (Field::WaitVsrc, wait_vsrc)];
        self.put_all(fields.map(|(field, value)| (field, value.into())))?;
        self.each_operand(Self::put_operand)
    }
}

fn temporal_hint_exists(opcode: Opcode, cache: CachePolicy) -> bool {
    match (cache & CachePolicy::TH_MASK).bits() {
        5 | 7 if opcode.info().has(Effects::ATOMIC) => false,
        7 => opcode.info().may_store(),
        _ => true,
    }
}
