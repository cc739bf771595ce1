//! Image intrinsics.

use rgc_ir::Result;
use rgc_ir::generic::{AtomicOp, ImageFlags, ImageKind, ImageOp, Intrinsic, Op, Transfer, Value};
use rgc_ir::machine::{Dword, Effects};
use rgc_isa::{Extra, Feature, Flags, Modifiers, Opcode};
use smallvec::SmallVec;

use super::atomic::spelling;
use crate::select::build::gather;
use crate::select::{Dwords, Selector};

/// The opcode table spells an image instruction as the intrinsic does, part by part.
fn opcode_name(op: ImageOp, has_half_gradients: bool) -> Option<String> {
    use ImageFlags as Flag;
    let flags = [Flag::COMPARE, Flag::BIAS, Flag::DERIVATIVES, Flag::COARSE_DERIVATIVES, Flag::LEVEL, Flag::LEVEL_ZERO];
    let flags = flags.into_iter().chain([Flag::CLAMP, Flag::OFFSET]);
    let parts = flags.zip(["_c", "_b", "_d", "_cd", "_l", "_lz", "_cl", "_o"]);
    let mip = if op.flags.contains(ImageFlags::LEVEL) { "_mip" } else { "" };
    let parts = parts.filter_map(|(flag, part)| op.flags.contains(flag).then_some(part));
    let variant: String = parts.chain(has_half_gradients.then_some("_g16")).collect();
    Some(match op.kind {
        ImageKind::Transfer(Transfer::Load) => format!("image_load{mip}"),
        ImageKind::Transfer(Transfer::Store) => format!("image_store{mip}"),
        ImageKind::Transfer(Transfer::Atomic(atomic)) => format!("image_atomic_{}", spelling(atomic)?[2]),
        ImageKind::Sample => format!("image_sample{variant}"),
        ImageKind::Gather => format!("image_gather4{variant}"),
        ImageKind::Lod => "image_get_lod".into(),
        ImageKind::ResourceInfo => "image_get_resinfo".into(),
        ImageKind::MsaaLoad => "image_msaa_load".into(),
    })
}

/// An image intrinsic's arguments, by role.
struct Operands<'a> {
    data: &'a [Value],
    /// The offset, bias and comparison value, which fill a dword each.
    leading: &'a [Value],
    gradients: &'a [Value],
    /// With the level or clamp after them.
    coordinates: &'a [Value],
    descriptors: &'a [Value],
}

impl<'a> Operands<'a> {
    fn new(op: ImageOp, args: &'a [Value]) -> Self {
        let (data_count, has_mask) = match op.kind {
            ImageKind::Transfer(Transfer::Store) => (1, true),
            ImageKind::Transfer(Transfer::Atomic(atomic)) => (1 + usize::from(atomic == AtomicOp::CompareSwap), false),
            _ => (0, true),
        };
        let descriptors = op.descriptors(args.len());
        let addresses = &args[data_count + usize::from(has_mask)..descriptors.start];
        let leading_flags = op.flags & (ImageFlags::OFFSET | ImageFlags::BIAS | ImageFlags::COMPARE);
        let (leading, rest) = addresses.split_at(leading_flags.bits().count_ones() as usize);
        let has_gradients = op.flags.intersects(ImageFlags::DERIVATIVES | ImageFlags::COARSE_DERIVATIVES);
        let gradient_count = if has_gradients { 2 * op.dimension.gradients() } else { 0 };
        let (gradients, coordinates) = rest.split_at(gradient_count.into());
        Operands { data: &args[..data_count], leading, gradients, coordinates, descriptors: &args[descriptors] }
    }
}

impl Selector<'_> {
    pub(in crate::select) fn image(&mut self, value: Value, mut op: ImageOp) -> Result<Dwords> {
        let args = &self.body[value].args[..];
        let mut operands = Operands::new(op, args);
        self.drop_zero_level(&mut op, &mut operands);
        let opcode = self.image_opcode(op, &operands)?;
        let mut mods = self.image_modifiers(op, &operands, args)?;
        let has_status = mods.flags.intersects(Flags::TFE | Flags::LWE);
        if has_status != op.flags.contains(ImageFlags::STATUS) {
            return Err(self.unsupported("this combination of image result and failure control"));
        }
        let mut data: Dwords = operands.data.iter().flat_map(|&arg| self.vgprs_of(arg)).collect();
        let (dmask, def, mut result) = self.image_result(value, op, &mut data)?;
        mods.extra = Extra::Image { dmask, dim: op.dimension };
        let addresses =
            self.addresses_for_quads(op, opcode, &operands).unwrap_or_else(|| self.image_addresses(&operands));
        let resource = self.sgprs_of(operands.descriptors[0]);
        let sampler = operands.descriptors.get(1).map(|&sampler| self.sgprs_of(sampler));
        let off = [Dword::Off];
        let or_off = |dwords: &[Dword]| Dwords::from_slice(if dwords.is_empty() { &off } else { dwords });
        let is_load = !matches!(op.kind, ImageKind::Transfer(Transfer::Store | Transfer::Atomic(_)));
        let (sampler, stored) = (or_off(sampler.as_deref().unwrap_or(&[])), or_off(if is_load { &[] } else { &data }));
        let mut uses: SmallVec<[&[Dword]; 12]> = [&resource[..], &sampler, &stored].into_iter().collect();
        uses.extend(self.address_operands(opcode, &addresses));
        if is_load && !data.is_empty() {
            uses.push(&data);
        }
        let def = or_off(&def);
        self.emit(opcode, &[&def[..]][..opcode.info().defs().len()], &uses).mods = mods;
        match op.kind {
            ImageKind::Transfer(transfer) => self.describe_transfer(transfer, op.access),
            ImageKind::Lod | ImageKind::ResourceInfo => {}
            _ => self.describe_transfer(Transfer::Load, op.access),
        }
        if op.flags.contains(ImageFlags::PREFETCH) {
            self.last_inst().effects |= Effects::ORDERED;
        }
        if let [_, expected] = *operands.data {
            result = self.succeed_in_helpers(result, expected);
        }
        if is_load && op.flags.contains(ImageFlags::D16) && self.target.has(Feature::UnpackedD16) {
            result = result.chunks(2).map(|pair| self.join_low_halves(pair)).collect();
        }
        if has_status {
            result = self.append_status(&result, self.body[value].bits - 32, def[def.len() - 1]);
        }
        Ok(result)
    }

    fn are_halves(&self, values: &[Value]) -> bool {
        values.first().is_some_and(|&first| self.body[first].bits == 16)
    }

    fn image_opcode(&self, op: ImageOp, operands: &Operands) -> Result<Opcode> {
        let has = |feature| self.target.has(feature);
        let (a16, g16) = (self.are_halves(operands.coordinates), self.are_halves(operands.gradients));
        let has_odd_gradients = !operands.gradients.is_empty() && a16 != g16;
        let missing = [
            (a16 && !has(Feature::ImageA16), "a 16-bit image address"),
            (has_odd_gradients && !has(Feature::ImageG16), "a gradient of another width than the address"),
            // Before gfx11, the instruction of this name loads channels and not samples.
            (op.kind == ImageKind::MsaaLoad && !has(Feature::PartialNsa), "a load of four samples"),
        ];
        if let Some((_, what)) = missing.into_iter().find(|(is_missing, _)| *is_missing) {
            return Err(self.unsupported(what));
        }
        let name =
            opcode_name(op, g16 && has(Feature::ImageG16)).ok_or_else(|| self.unsupported("this image atomic"))?;
        self.require(Opcode::from_name(&name).ok_or_else(|| self.unsupported(format_args!("`{name}`")))?)
    }

    fn image_modifiers(&self, op: ImageOp, operands: &Operands, args: &[Value]) -> Result<Modifiers> {
        let from_end = |count: usize| self.immediate(args[args.len() - count]);
        let (failure, policy) = (from_end(2)?, from_end(1)?);
        let mut flags = Flags::empty();
        // Where the bit is only in the encoding for sampling, a load of all samples has that encoding too.
        let has_unorm_bit = !self.target.has(Feature::ScopeField) || op.kind == ImageKind::MsaaLoad;
        flags.set(Flags::UNORM, if op.has_sampler() { from_end(3)? != 0 } else { has_unorm_bit });
        flags.set(Flags::A16, self.are_halves(operands.coordinates));
        flags.set(Flags::D16, op.flags.contains(ImageFlags::D16));
        flags.set(Flags::TFE, failure & 1 != 0);
        flags.set(Flags::LWE, failure & 2 != 0);
        flags.set(Flags::R128, self.body[operands.descriptors[0]].bits == 128);
        let cache = self.intrinsic_cache_policy(policy, matches!(op.kind, ImageKind::Transfer(Transfer::Atomic(_))));
        Ok(Modifiers { flags, cache, ..Modifiers::default() })
    }

    fn drop_zero_level(&self, op: &mut ImageOp, operands: &mut Operands) {
        if let Some((&level, rest)) = operands.coordinates.split_last()
            && op.flags.contains(ImageFlags::LEVEL)
            && self.body.as_constant(level) == Some(0)
        {
            operands.coordinates = rest;
            op.flags.remove(ImageFlags::LEVEL);
            op.flags.set(ImageFlags::LEVEL_ZERO, op.has_sampler());
        }
    }

    /// The channel mask, the registers written, and the intrinsic's data made of them.
    /// With a status word, `data` becomes the zeros that a failed access leaves in place.
    fn image_result(&mut self, value: Value, op: ImageOp, data: &mut Dwords) -> Result<(u8, Dwords, Dwords)> {
        let (inst, count, has_status) =
            (&self.body[value], self.dword_count(value), op.flags.contains(ImageFlags::STATUS));
        let per_dword = 1 + u32::from(op.flags.contains(ImageFlags::D16));
        let per_register = if self.target.has(Feature::UnpackedD16) { 1 } else { per_dword };
        match op.kind {
            ImageKind::Transfer(Transfer::Store) => {
                let dmask = self.immediate(inst.args[1])? as u8 & 15;
                if per_register != per_dword {
                    let halves = gather(self.body[inst.args[0]].bits as usize / 16, |half| {
                        self.bits_at(data, 16 * half as u32, 16)[0]
                    });
                    *data = self.in_vgprs(&halves);
                }
                data.resize(dmask.count_ones().div_ceil(per_register).max(1) as usize, Dword::Undef);
                return Ok((dmask, Dwords::new(), Dwords::new()));
            }
            ImageKind::Transfer(Transfer::Atomic(_)) => {
                let def = self.temps(self.vector_bank(), if self.is_used(value) { data.len() } else { 0 });
                let result = (0..count).map(|index| def.get(index).copied().unwrap_or(Dword::Undef)).collect();
                return Ok(((1 << data.len()) - 1, def, result));
            }
            _ => {}
        }
        let asked = self.immediate(inst.args[0])? as u8 & 15;
        let data_count = count - usize::from(has_status);
        let gives_four = matches!(op.kind, ImageKind::Gather | ImageKind::MsaaLoad);
        let wanted = if gives_four || per_dword == 2 { !0 } else { u32::from(self.about(value).demanded) };
        let channels = (0..4).filter(|channel| asked >> channel & 1 != 0).take(data_count * per_dword as usize);
        let dmask: u8 =
            channels.zip(0..).filter(|(_, index)| wanted >> index & 1 != 0).map(|(channel, _)| 1 << channel).sum();
        let dmask = if gives_four { asked } else { dmask.max(1) };
        let written = if gives_four { 4 } else { dmask.count_ones() }.div_ceil(per_register) as usize;
        let def = self.temps(self.vector_bank(), written + usize::from(has_status));
        let mut loaded = def[..written].iter().copied();
        let result: Dwords = (0..data_count * (per_dword / per_register) as usize)
            .map(|index| if wanted >> index & 1 != 0 { loaded.next() } else { None }.unwrap_or(Dword::Undef))
            .collect();
        if has_status {
            *data = self.zeroed_vgprs(def.len());
        }
        Ok((dmask, def, result))
    }

    /// Each round of a loop over descriptors runs some lanes of a quad, but takes derivatives from all. So the
    /// addresses go into their registers before that loop.
    fn addresses_for_quads(&mut self, op: ImageOp, opcode: Opcode, operands: &Operands) -> Option<Dwords> {
        let is_one_lanes = |&descriptor: &Value| self.body[descriptor].op == Op::Intrinsic(Intrinsic::ReadFirstLane);
        let is_in_rounds = op.has_implicit_derivatives() && operands.descriptors.iter().any(is_one_lanes);
        let (preheader, layout) = (self.preheader().filter(|_| is_in_rounds)?, &self.flow.layout);
        let exists_there = |&value: &Value| layout.position[layout.home(value)] <= layout.position[preheader];
        operands.leading.iter().chain(operands.coordinates).all(exists_there).then(|| {
            self.at_end_of(self.control.lane_blocks[preheader], |this| {
                let mut addresses = this.image_addresses(operands);
                // Values of its own, so that the allocator need not gather the tuple inside the loop.
                let in_tuple = this.address_operands(opcode, &addresses).last().map_or(0, |tuple| tuple.len());
                for dword in addresses.iter_mut().rev().take(if in_tuple > 1 { in_tuple } else { 0 }) {
                    *dword = if *dword == Dword::Undef { *dword } else { this.copy_to_vgpr(*dword) };
                }
                addresses
            })
        })
    }

    fn image_addresses(&mut self, operands: &Operands) -> Dwords {
        let mut dwords: Dwords = operands.leading.iter().map(|&arg| self.dword(arg)).collect();
        let (horizontal, vertical) = operands.gradients.split_at(operands.gradients.len() / 2);
        for group in [horizontal, vertical, operands.coordinates] {
            let per_dword = group.first().map_or(1, |&first| 32 / self.body[first].bits as usize);
            dwords.extend(group.chunks(per_dword).map(|parts| self.concatenate(parts)));
        }
        let mut dwords = self.in_vgprs(&dwords);
        // Register tuples come in all sizes up to 12, and then 16.
        if dwords.len() > 12 {
            dwords.resize(16, Dword::Undef);
        }
        // Even a single address must be aligned like a tuple.
        if dwords.len() == 1 && self.target.has(Feature::AlignedVgprTuples) {
            dwords.push(Dword::Undef);
        }
        dwords
    }

    /// Separate registers where the encoding has them, so that nothing need be copied into a tuple.
    pub(super) fn address_operands<'d>(&self, opcode: Opcode, addresses: &'d [Dword]) -> SmallVec<[&'d [Dword]; 8]> {
        let most = self.target.max_image_addresses(opcode) as usize;
        let separate = match addresses.len() {
            count if count <= most => count - 1,
            _ if self.target.has(Feature::PartialNsa) => most - 1,
            _ => 0,
        };
        let (singles, tuple) = addresses.split_at(separate);
        singles.chunks(1).chain([tuple]).collect()
    }
}
