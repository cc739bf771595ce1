//! The settings with which the hardware starts a kernel or a shader.

use rgc_ir::generic::{Convention, Os, Stage};
use rgc_ir::machine::KernelInputs;
use rgc_isa::{Feature, Generation, Target};

use super::Finished;
use crate::descriptor::{Field, KernelDescriptor};

const PREFETCH_LINE_BYTES: u32 = 128;
/// What llc assumes too.
const ASSUMED_STACK_BYTES: u32 = 16 << 10;
/// The VGPR and SGPR counts in a `PGM_RSRC1` register.
const REGISTER_COUNTS: u32 = 0x3ff;
/// The fields that every stage's `PGM_RSRC1` has in the same place: those, and the float mode.
const COMMON_RSRC1: u32 = 0xff_ffff;

pub const COMPUTE_TMPRING_SIZE: Register = Register { name: "COMPUTE_TMPRING_SIZE", address: 0xb860 };
pub const SPI_TMPRING_SIZE: Register = Register { name: "SPI_TMPRING_SIZE", address: 0x286e8 };
pub const SPI_PS_INPUT_ENA: Register = Register { name: "SPI_PS_INPUT_ENA", address: 0x286cc };
pub const SPI_PS_INPUT_ADDR: Register = Register { name: "SPI_PS_INPUT_ADDR", address: 0x286d0 };
/// Mesa's names for two figures that are no registers.
const SPILLED_SGPRS: u32 = 4;
const SPILLED_VGPRS: u32 = 8;

#[derive(Clone, Copy)]
pub struct Register {
    pub name: &'static str,
    pub address: u32,
}

pub struct StageInfo {
    /// As in `amdgpu_ps`.
    pub name: &'static str,
    pub rsrc: [Register; 2],
    /// The bits of `PGM_RSRC1` for ordered memory and for WGP mode; 0 where the stage has none.
    rsrc1_bits: [u32; 2],
    /// The address of the register that selects wave32, and its bit.
    pub wave32: Option<(u32, u32)>,
}

pub fn stage_info(stage: Stage) -> StageInfo {
    const STAGES_ENABLED: u32 = 0x28b54;
    macro_rules! graphics {
        ($name:literal, $suffix:literal, $address:literal, $bits:expr, $wave32:expr) => {
            StageInfo {
                name: $name,
                rsrc: [
                    Register { name: concat!("SPI_SHADER_PGM_RSRC1_", $suffix), address: $address },
                    Register { name: concat!("SPI_SHADER_PGM_RSRC2_", $suffix), address: $address + 4 },
                ],
                rsrc1_bits: $bits,
                wave32: $wave32,
            }
        };
    }
    match stage {
        Stage::Pixel => graphics!("ps", "PS", 0xb028, [1 << 25, 0], Some((0x286d8, 1 << 15))),
        Stage::Vertex => graphics!("vs", "VS", 0xb128, [1 << 27, 0], Some((STAGES_ENABLED, 1 << 23))),
        Stage::Geometry => graphics!("gs", "GS", 0xb228, [1 << 25, 1 << 27], Some((STAGES_ENABLED, 1 << 22))),
        Stage::Export => graphics!("es", "ES", 0xb328, [0, 0], None),
        Stage::Hull => graphics!("hs", "HS", 0xb428, [1 << 24, 1 << 26], Some((STAGES_ENABLED, 1 << 21))),
        Stage::Local => graphics!("ls", "LS", 0xb528, [0, 0], None),
        Stage::Compute => StageInfo {
            name: "cs",
            rsrc: [
                Register { name: "COMPUTE_PGM_RSRC1", address: 0xb848 },
                Register { name: "COMPUTE_PGM_RSRC2", address: 0xb84c },
            ],
            rsrc1_bits: [0, 0],
            wave32: Some((0xb800, 1 << 15)),
        },
    }
}

/// The unit of a wave's scratch size in bytes, and the width of that field.
fn scratch_field(target: &Target) -> (u32, u32) {
    match target.generation() {
        Generation::Gfx12 => (256, 18),
        Generation::Gfx11 => (256, 15),
        _ => (1024, 13),
    }
}

pub fn max_scratch_per_lane(target: &Target) -> u32 {
    let (unit, bits) = scratch_field(target);
    unit * ((1 << bits) - 1) / target.wave_size()
}

impl Finished<'_> {
    /// Kernels and callable functions count as compute shaders.
    pub(super) fn stage(&self) -> Stage {
        match self.convention() {
            Convention::Shader(stage) => stage,
            _ => Stage::Compute,
        }
    }

    /// More than it uses, where that keeps the waves on a SIMD as few as its attribute asks.
    pub(super) fn allocated_vgprs(&self) -> u32 {
        let (target, most_waves) = (&self.source.target, self.source.attributes.max_waves_per_eu);
        let padded =
            most_waves.filter(|_| self.convention().is_entry()).map_or(0, |waves| target.vgprs_to_limit_waves(waves));
        self.usage.total_vgprs(target).max(padded).max(1)
    }

    /// Per lane. Where no flag tells the runtime that the stack may grow, it has room for that.
    pub(super) fn scratch_size(&self) -> u32 {
        let has_flag = self.is_from_version_5() && matches!(self.interface.os, Os::Hsa | Os::Pal);
        let assumed = if self.usage.has_dynamic_stack && !has_flag { ASSUMED_STACK_BYTES } else { 0 };
        self.usage.stack.saturating_add(assumed).min(max_scratch_per_lane(&self.source.target))
    }

    pub(super) fn descriptor(&self) -> KernelDescriptor {
        let (target, usage, inputs) = (self.source.target, &self.usage, &self.code.inputs);
        let mode = self.source.attributes.float_mode;
        let prefetch = (self.code.bytes.len() as u32).div_ceil(PREFETCH_LINE_BYTES);
        let mut descriptor = KernelDescriptor::new(target);
        for (field, value) in [
            (Field::LdsSize, usage.lds),
            (Field::ScratchSize, self.scratch_size()),
            (Field::KernargSize, self.kernarg_size()),
            (Field::UserSgprs, inputs.user_sgprs),
            (Field::PreloadLength, inputs.preloaded_kernarg_dwords),
            (Field::WorkitemIdAxis, inputs.workitem_id_axis.into()),
            (Field::Vgprs, self.allocated_vgprs()),
            (Field::Sgprs, usage.sgprs),
            (Field::AgprOffset, usage.agpr_offset()),
            (Field::DenormalsF32, mode.f32_denormals.field()),
            (Field::DenormalsF16F64, mode.f16_f64_denormals.field()),
            (Field::Prefetch, prefetch),
            (Field::LongPrefetch, prefetch),
        ] {
            descriptor.set(field, value);
        }
        let has = |input| inputs.kernel.contains(input);
        // Workgroup ids in the trap registers cost nothing, and a shader has no other way to ask for them.
        let has_id =
            |input| has(input) || (self.convention() != Convention::Kernel && target.has(Feature::ArchitectedSgprs));
        for (field, is_set) in [
            (Field::ScratchDescriptor, has(KernelInputs::SCRATCH_DESCRIPTOR)),
            (Field::DispatchPtr, has(KernelInputs::DISPATCH_PTR)),
            (Field::QueuePtr, has(KernelInputs::QUEUE_PTR)),
            (Field::KernargPtr, has(KernelInputs::KERNARG_PTR)),
            (Field::DispatchId, has(KernelInputs::DISPATCH_ID)),
            (Field::FlatScratchInit, has(KernelInputs::FLAT_SCRATCH_INIT)),
            (Field::WorkgroupIdX, has(KernelInputs::WORKGROUP_ID_X) || target.has(Feature::ArchitectedSgprs)),
            (Field::WorkgroupIdY, has_id(KernelInputs::WORKGROUP_ID_Y)),
            (Field::WorkgroupIdZ, has_id(KernelInputs::WORKGROUP_ID_Z)),
            (Field::ScratchWaveOffset, has(KernelInputs::SCRATCH_WAVE_OFFSET) || usage.uses_scratch()),
            (Field::EnableScratch, usage.uses_scratch()),
            (Field::DynamicStack, usage.has_dynamic_stack && self.is_from_version_5()),
            (Field::ReserveVcc, usage.uses_vcc),
            (Field::ReserveFlatScratch, usage.uses_flat_scratch),
            (Field::Dx10Clamp, mode.dx10_clamp),
            (Field::Ieee, mode.ieee),
        ] {
            descriptor.set(field, is_set);
        }
        descriptor
    }

    /// The bytes in which LDS is allocated.
    pub(super) fn lds_granule(&self) -> u32 {
        self.source.target.limits().lds_bytes / 128
    }

    /// The same for a pixel shader's own LDS.
    pub(super) fn extra_lds_granule(&self) -> u32 {
        self.lds_granule() << u32::from(self.source.target.generation() >= Generation::Gfx11)
    }

    /// A pixel shader's own LDS, as its `PGM_RSRC2` holds it.
    fn extra_lds(&self) -> u32 {
        self.usage.lds.div_ceil(self.extra_lds_granule()) << 8
    }

    /// The stage's `PGM_RSRC1` and `PGM_RSRC2`.
    pub(super) fn resource_words(&self) -> [u32; 2] {
        let [rsrc1, rsrc2] = self.descriptor().resource_words();
        let (stage, target) = (self.stage(), &self.source.target);
        if stage == Stage::Compute {
            return [rsrc1, rsrc2 | self.usage.lds.div_ceil(self.lds_granule()) << 15];
        }
        let [ordered, wgp] = stage_info(stage).rsrc1_bits;
        let modes = ordered * u32::from(target.has(Feature::WgpMode)) + wgp * u32::from(!target.cumode);
        let extra_lds = if stage == Stage::Pixel { self.extra_lds() } else { 0 };
        [rsrc1 & COMMON_RSRC1 | modes, u32::from(self.usage.uses_scratch()) | extra_lds]
    }

    pub(super) fn scratch_ring(&self) -> (Register, u32) {
        let target = &self.source.target;
        let blocks = self.scratch_size().saturating_mul(target.wave_size()).div_ceil(scratch_field(target).0);
        (if self.is_compute() { COMPUTE_TMPRING_SIZE } else { SPI_TMPRING_SIZE }, blocks << 12)
    }

    pub(super) fn pixel_inputs(&self) -> impl Iterator<Item = (Register, u32)> + use<> {
        let (inputs, is_pixel) = (&self.code.inputs, self.stage() == Stage::Pixel);
        let both = [(SPI_PS_INPUT_ENA, inputs.pixel_inputs_enabled), (SPI_PS_INPUT_ADDR, inputs.pixel_input_address)];
        both.into_iter().filter(move |_| is_pixel)
    }

    fn is_compute(&self) -> bool {
        self.stage() == Stage::Compute && !self.convention().is_graphics()
    }

    /// Its entries of `.AMDGPU.config`: addresses and values, in turn.
    pub(super) fn mesa_config(&self) -> Vec<u32> {
        let (registers, [rsrc1, rsrc2]) = (stage_info(self.stage()).rsrc, self.resource_words());
        let mut settings = match self.is_compute() {
            true => vec![(registers[0], rsrc1), (registers[1], rsrc2)],
            false => vec![(registers[0], rsrc1 & REGISTER_COUNTS)],
        };
        settings.push(self.scratch_ring());
        settings.extend((self.stage() == Stage::Pixel).then(|| (registers[1], self.extra_lds())));
        settings.extend(self.pixel_inputs());
        let spills = [SPILLED_SGPRS, self.usage.spilled_sgprs, SPILLED_VGPRS, self.usage.spilled_vgprs];
        settings.into_iter().flat_map(|(register, value)| [register.address, value]).chain(spills).collect()
    }
}
