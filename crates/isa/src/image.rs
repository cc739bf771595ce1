//! How many registers the operands of an image instruction take.

use arrayvec::ArrayVec;

use crate::{Dim, Effects, Extra, Feature, Flags, Generation, Inst, Modifiers, Opcode, Operand, Role, Target};

/// The index of the first address among the sources.
pub(crate) const FIRST_ADDRESS: usize = 3;
pub(crate) const MAX_ADDRESSES: usize = 13;

pub(crate) fn shape(mods: &Modifiers) -> (u8, Dim) {
    match mods.extra {
        Extra::Image { dmask, dim } => (dmask, dim),
        _ => (0, Dim::D1),
    }
}

/// On gfx10, `image_msaa_load` still returns what `dmask` selects.
pub(crate) fn gathers(opcode: Opcode, target: &Target) -> bool {
    opcode.info().has(Effects::GATHERS)
        && (opcode != Opcode::IMAGE_MSAA_LOAD || target.generation() > Generation::Gfx10)
}

/// The registers that an image instruction loads or stores, with the status of `tfe` or `lwe`.
pub fn image_data_dwords(opcode: Opcode, mods: &Modifiers, target: &Target) -> u8 {
    let components = match opcode {
        Opcode::IMAGE_BVH8_INTERSECT_RAY | Opcode::IMAGE_BVH_DUAL_INTERSECT_RAY => 10,
        _ if gathers(opcode, target) || opcode.info().has(Effects::BVH) => 4,
        _ => shape(mods).0.count_ones().max(1) as u8,
    };
    let is_packed = mods.flags.contains(Flags::D16) && !target.has(Feature::UnpackedD16);
    components.div_ceil(1 + u8::from(is_packed))
        + u8::from(mods.flags.intersects(Flags::TFE | Flags::LWE) && !opcode.info().may_store())
}

/// How many more registers LLVM's assembler wants for an operand than the instruction uses. It forgets the status of
/// `lwe`, and takes eight registers for every resource.
pub(crate) fn surplus_in_text(opcode: Opcode, mods: &Modifiers, role: Role) -> i8 {
    match role {
        Role::Data0 if mods.flags & (Flags::TFE | Flags::LWE) == Flags::LWE && !opcode.info().may_store() => -1,
        Role::Resource if mods.flags.contains(Flags::R128) => 4,
        _ => 0,
    }
}

/// The address registers that an image instruction reads, over all of its address operands.
pub fn image_address_dwords(opcode: Opcode, mods: &Modifiers, target: &Target) -> u8 {
    let (info, dim, a16) = (opcode.info(), shape(mods).1, mods.flags.contains(Flags::A16));
    if info.has(Effects::BVH) {
        return ray_groups(opcode, a16).iter().sum();
    }
    let extras = info.effects & (Effects::IMAGE_OFFSET | Effects::IMAGE_BIAS | Effects::IMAGE_COMPARE);
    let packs_gradients = info.has(Effects::IMAGE_G16) || a16 && !target.has(Feature::ImageG16);
    let gradients = match info.has(Effects::IMAGE_GRADIENTS) {
        true => 2 * dim.gradients().div_ceil(1 + u8::from(packs_gradients)),
        false => 0,
    };
    let coordinates = if opcode == Opcode::IMAGE_GET_RESINFO { 0 } else { dim.coordinates() };
    let body = coordinates + u8::from(info.has(Effects::IMAGE_LOD));
    extras.bits().count_ones() as u8 + gradients + body.div_ceil(1 + u8::from(a16))
}

/// The node, the extent, the origin, the direction and its inverse, or what the opcode has in their place.
fn ray_groups(opcode: Opcode, a16: bool) -> &'static [u8] {
    match (opcode, a16) {
        (Opcode::IMAGE_BVH_INTERSECT_RAY, false) => &[1, 1, 3, 3, 3],
        (Opcode::IMAGE_BVH_INTERSECT_RAY, true) => &[1, 1, 3, 3],
        (Opcode::IMAGE_BVH64_INTERSECT_RAY, false) => &[2, 1, 3, 3, 3],
        (Opcode::IMAGE_BVH64_INTERSECT_RAY, true) => &[2, 1, 3, 3],
        (Opcode::IMAGE_BVH8_INTERSECT_RAY, _) => &[2, 2, 3, 3, 1],
        _ => &[2, 2, 3, 3, 2],
    }
}

/// The width of each address operand when they are separate. Empty if there are too many for that.
pub(crate) fn separate_widths(opcode: Opcode, mods: &Modifiers, target: &Target) -> ArrayVec<u8, MAX_ADDRESSES> {
    let is_partial = target.has(Feature::PartialNsa);
    if is_partial && opcode.info().has(Effects::BVH) {
        return ray_groups(opcode, mods.flags.contains(Flags::A16)).iter().copied().collect();
    }
    let (total, most) = (image_address_dwords(opcode, mods, target), target.max_image_addresses(opcode) as u8);
    if total > most && !is_partial {
        return ArrayVec::new();
    }
    let singles = total.min(most) - 1;
    (0..singles).map(|_| 1).chain([total - singles]).collect()
}

/// The addresses as encoded and printed. gfx12 has only separate ones, so there a single tuple is split.
pub(crate) fn addresses(inst: &Inst, target: &Target) -> ArrayVec<Operand, MAX_ADDRESSES> {
    let given = inst.srcs.get(FIRST_ADDRESS..).unwrap_or_default();
    match *given {
        [Operand::Reg { reg, dwords }]
            if target.generation() == Generation::Gfx12
                && dwords == image_address_dwords(inst.opcode, &inst.mods, target) =>
        {
            let widths = separate_widths(inst.opcode, &inst.mods, target).into_iter();
            widths
                .scan(reg, |next, width| Some(Operand::reg(std::mem::replace(next, next.offset(width.into())), width)))
                .collect()
        }
        _ => given.iter().copied().take(MAX_ADDRESSES).collect(),
    }
}
