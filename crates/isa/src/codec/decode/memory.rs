//! Memory instructions and exports.

use super::{Decoder, Decoding, dword_at};
use crate::codec::layout::Field;
use crate::codec::register::null_code;
use crate::codec::{CACHE_FIELDS, FLAG_FIELDS, code, flags_on, has_lane_address, has_return_bit, immediate_field};
use crate::image::{FIRST_ADDRESS, separate_widths};
use crate::table::Format;
use crate::{
    CachePolicy, Class, Dim, Effects, Extra, Feature, Flags, Operand, OperandInfo, Reg, Role, image_address_dwords,
};

impl Decoder<'_> {
    pub(super) fn memory(&mut self) -> Decoding {
        let flags = FLAG_FIELDS.iter().enumerate().map(|(bit, &field)| (self.get(field) as u16) << bit).sum();
        let bits = CACHE_FIELDS
            .iter()
            .filter(|&&(_, field)| self.get(field) != 0)
            .map(|&(bit, _)| bit)
            .collect::<CachePolicy>();
        let cache = bits | CachePolicy::from_bits_retain((self.get(Field::Hint) | self.get(Field::Scope) << 3) as u8);
        self.inst.mods.flags = Flags::from_bits_retain(flags) & flags_on(self.target);
        self.inst.mods.cache = cache;
        self.inst.mods.offset = self.offset();
        match self.info.class {
            Class::Smem => self.smem(),
            Class::Ds => self.ds(),
            Class::Buffer => self.buffer(),
            Class::Image => self.image(),
            Class::Export => self.export(),
            Class::LdsDirect => self.lds_direct(),
            _ => self.flat(),
        }?;
        if has_return_bit(self.inst.opcode) {
            self.inst.mods.cache.remove(CachePolicy::GLC);
            if !cache.contains(CachePolicy::GLC) {
                self.inst.defs[0] = Operand::Off;
            }
        }
        Ok(())
    }

    fn offset(&self) -> i32 {
        let is_signed = match self.info.class {
            Class::Smem => self.target.limits().smem_offset.min < 0,
            class => matches!(class, Class::Flat | Class::Global | Class::Scratch),
        };
        let unused = if is_signed { 32 - u32::from(self.layout.width(Field::Offset)) } else { 0 };
        (self.get(Field::Offset) as i32).wrapping_shl(unused).wrapping_shr(unused)
    }

    /// Reads the operands from their own fields, but for those that `is_off` names.
    fn operands_unless(&mut self, is_off: impl Fn(&OperandInfo) -> bool) -> Decoding {
        self.operands(|this, described| this.own_field(described).filter(|_| !is_off(described)))
    }

    fn smem(&mut self) -> Decoding {
        self.inst.mods.simm16 = self.get(immediate_field(self.inst.opcode)) as u16;
        let sgpr_offset = if self.target.has(Feature::NullRegister) {
            Some(self.get(Field::ScalarOffset)).filter(|&code| code != null_code(self.target))
        } else if self.target.has(Feature::SmemDwordOffsets) {
            let (dwords, register) = match (self.get(Field::OffsetIsImmediate), self.get(Field::Offset)) {
                (0, code::LITERAL) => (self.following_dword()?, None),
                (0, register) => (0, Some(register)),
                (_, dwords) => (dwords, None),
            };
            self.inst.mods.offset = (dwords as i32).saturating_mul(4);
            register
        } else if self.get(Field::OffsetIsImmediate) == 0 {
            self.inst.mods.offset = 0;
            Some(
                self.get(if self.get(Field::HasScalarOffset) != 0 { Field::ScalarOffset } else { Field::Offset })
                    & code::NO_BASE,
            )
        } else {
            (self.get(Field::HasScalarOffset) != 0).then(|| self.get(Field::ScalarOffset))
        };
        self.operands(
            |this, described| {
                if described.role == Role::ScalarOffset { sgpr_offset } else { this.own_field(described) }
            },
        )
    }

    fn ds(&mut self) -> Decoding {
        if self.info.has(Effects::TWO_OFFSETS) {
            self.inst.mods.offset &= 0xff;
            self.inst.mods.offset1 = self.get(Field::Offset1) as u8;
        }
        self.operands(Self::own_field)
    }

    fn flat(&mut self) -> Decoding {
        let (class, base) = (self.info.class, self.get(Field::ScalarAddress));
        let is_null = self.target.has(Feature::NullRegister) && base == null_code(self.target);
        let has_base = class != Class::Flat && base != code::NO_BASE && !is_null;
        let address_dwords = match class {
            _ if has_lane_address(self.inst.opcode) => 0,
            Class::Scratch if self.target.has(Feature::ScratchAnyAddress) => self.get(Field::HasAddress) as u8,
            Class::Scratch if self.target.has(Feature::NullRegister) => is_null.into(),
            Class::Scratch => (!has_base).into(),
            _ => 2 - u8::from(has_base),
        };
        let into_lds = self.inst.mods.flags.contains(Flags::LDS);
        self.operands_unless(|described| match described.role {
            Role::Address => address_dwords == 0,
            Role::Dst => into_lds,
            role => role == Role::ScalarAddress && !has_base,
        })?;
        if let Some(Operand::Reg { dwords, .. }) = self.inst.srcs.first_mut() {
            *dwords = address_dwords;
        }
        Ok(())
    }

    fn buffer(&mut self) -> Decoding {
        if self.encoding.format == Format::Mtbuf {
            self.inst.mods.extra = Extra::Format(self.get(Field::DataFormat) as u8);
        }
        let flags = self.inst.mods.flags;
        self.operands_unless(|described| match described.role {
            Role::Address => flags.address_dwords() == 0,
            role => role == Role::Data0 && flags.contains(Flags::LDS),
        })
    }

    fn image(&mut self) -> Decoding {
        if self.info.has(Effects::BVH) {
            self.inst.mods.flags -= Flags::UNORM | Flags::R128;
        } else {
            let dim = if self.get(Field::Da) != 0 { Dim::D1Array } else { Dim::ALL[self.get(Field::Dim) as usize] };
            self.inst.mods.extra = Extra::Image { dmask: self.get(Field::Dmask) as u8, dim };
        }
        self.operands(Self::own_field)?;
        self.inst.srcs.truncate(FIRST_ADDRESS);
        let (opcode, mut mods) = (self.inst.opcode, self.inst.mods);
        let mut numbers = vec![self.get(Field::Address) as u8];
        if self.layout.width(Field::MoreAddresses) != 0 {
            numbers.extend((self.get(Field::MoreAddresses) | self.get(Field::LastAddress) << 24).to_le_bytes());
        }
        for _ in 0..self.get(Field::Nsa) {
            numbers.extend(dword_at(self.bytes, self.size)?.to_le_bytes());
            self.size += 4;
        }
        if !self.target.has(Feature::ImageDim) {
            mods.extra = Extra::None;
        }
        let widths = match numbers.len() {
            1 => [image_address_dwords(opcode, &mods, self.target)].into_iter().collect(),
            _ => separate_widths(opcode, &mods, self.target),
        };
        self.inst.srcs.extend(
            numbers.into_iter().zip(widths).map(|(number, width)| Operand::reg(Reg::vgpr(number.into()), width)),
        );
        Ok(())
    }

    fn export(&mut self) -> Decoding {
        self.inst.mods.extra = Extra::Export { target: self.get(Field::ExportTarget) as u8 };
        let channels = if self.inst.mods.flags.contains(Flags::COMPR) { [3, 12, 0, 0] } else { [1, 2, 4, 8] };
        let enabled = self.get(Field::Enable);
        self.operands_unless(|described| enabled & channels[described.role as usize - Role::Src0 as usize] == 0)
    }

    fn lds_direct(&mut self) -> Decoding {
        let [attr, chan, wait_vdst, wait_vsrc] =
            [Field::Attr, Field::Chan, Field::WaitVdst, Field::WaitVsrc].map(|field| self.get(field) as u8);
        self.inst.mods.extra = Extra::Attribute { attr, chan, high: false, wait_vdst, wait_vsrc };
        self.operands(Self::own_field)
    }
}
