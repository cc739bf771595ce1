//! Image instructions.

use super::{Checked, Encoder, require};
use crate::codec::layout::Field;
use crate::codec::{Problem, register};
use crate::image::{FIRST_ADDRESS, MAX_ADDRESSES, addresses, gathers, separate_widths, shape};
use crate::{Dim, Effects, Extra, Feature, Flags, Opcode, Operand, Role, image_address_dwords};

impl Encoder<'_> {
    pub(super) fn image(&mut self) -> Checked {
        if self.info.has(Effects::BVH) {
            self.ray_fields()?
        } else {
            self.image_fields()?
        }
        self.each_operand(|this, described, operand, code| match described.role {
            Role::Address => Ok(()),
            _ => this.put_memory_operand(described, operand, code),
        })?;
        self.image_addresses()
    }

    /// A ray has no shape, and the fields for one have fixed values.
    fn ray_fields(&mut self) -> Checked {
        let mods = self.inst.mods;
        let takes_a16 = matches!(self.inst.opcode, Opcode::IMAGE_BVH_INTERSECT_RAY | Opcode::IMAGE_BVH64_INTERSECT_RAY);
        let is_plain = mods.flags.is_empty() || takes_a16 && mods.flags == Flags::A16;
        require(is_plain && mods.cache.is_empty() && mods.extra == Extra::None, Problem::Modifier("image modifier"))?;
        let unorm = self.layout.width(Field::Unorm).into();
        self.put_all([(Field::Dmask, 15), (Field::Unorm, unorm), (Field::R128, 1)])
    }

    fn image_fields(&mut self) -> Checked {
        let (opcode, flags) = (self.inst.opcode, self.inst.mods.flags);
        let Extra::Image { dmask, dim } = self.inst.mods.extra else { return Err(Problem::Modifier("dmask")) };
        let is_valid_mask = match opcode {
            Opcode::IMAGE_ATOMIC_CMPSWAP | Opcode::IMAGE_ATOMIC_FCMPSWAP => matches!(dmask, 3 | 15),
            _ if self.info.has(Effects::ATOMIC) => matches!(dmask, 1 | 3),
            _ => !gathers(opcode, self.target) || dmask.is_power_of_two(),
        };
        require(is_valid_mask, Problem::Modifier("dmask"))?;
        require(!flags.contains(Flags::D16) || opcode.takes_d16(), Problem::Modifier("d16"))?;
        require(
            !flags.contains(Flags::TFE) || !self.info.may_store() && !self.inst.defs.is_empty(),
            Problem::Modifier("tfe"),
        )?;
        let is_multisampled = matches!(dim, Dim::D2Msaa | Dim::D2MsaaArray);
        let has_levels = self.info.has(Effects::SAMPLES | Effects::IMAGE_LOD) && opcode != Opcode::IMAGE_GET_RESINFO;
        require(
            if opcode == Opcode::IMAGE_MSAA_LOAD { is_multisampled } else { !is_multisampled || !has_levels },
            Problem::Modifier("dim"),
        )?;
        self.put(Field::Dmask, dmask.into())?;
        if self.target.has(Feature::ImageDim) {
            self.put(Field::Dim, dim as u32)
        } else {
            self.put(Field::Da, dim.is_layered().into())
        }
    }

    fn image_addresses(&mut self) -> Checked {
        let (inst, target) = (self.inst, self.target);
        let addresses = addresses(inst, target);
        let mut numbers = [0; MAX_ADDRESSES];
        for (index, (address, number)) in addresses.iter().zip(&mut numbers).enumerate() {
            self.blame_source((FIRST_ADDRESS + index).min(inst.srcs.len() - 1));
            let &Operand::Reg { reg, dwords } = address else { return Err(Problem::OperandKind) };
            require(reg.is_vgpr(), Problem::OperandKind)?;
            *number = register::to_code(reg, dwords, target)? as u8;
        }
        self.blame_source(FIRST_ADDRESS);
        self.check_address_widths(&addresses)?;
        self.put(Field::Address, numbers[0].into())?;
        let dword = |at: usize| u32::from_le_bytes(std::array::from_fn(|byte| numbers[at + byte]));
        if self.layout.width(Field::MoreAddresses) != 0 {
            self.put(Field::MoreAddresses, dword(0) >> 8)?;
            return self.put(Field::LastAddress, numbers[4].into());
        }
        self.tail.extend((1..addresses.len()).step_by(4).map(dword));
        self.put(Field::Nsa, self.tail.len() as u32)
    }

    fn check_address_widths(&self, addresses: &[Operand]) -> Checked {
        let (inst, target) = (self.inst, self.target);
        let needed = image_address_dwords(inst.opcode, &inst.mods, target);
        let is_right = match addresses {
            // Without `dim` in the encoding, the image's own shape decides how many are read.
            [only] if !target.has(Feature::ImageDim) => {
                let is_unknown = matches!(shape(&inst.mods).1, Dim::D1 | Dim::D1Array);
                (if is_unknown { 1 } else { needed }..=16).contains(&only.dwords())
            }
            [only] => only.dwords() == needed,
            _ => {
                inst.srcs.len() <= FIRST_ADDRESS + MAX_ADDRESSES
                    && addresses.iter().map(|address| address.dwords()).eq(separate_widths(
                        inst.opcode,
                        &inst.mods,
                        target,
                    ))
            }
        };
        require(is_right, Problem::Width(needed))
    }
}
