//! How long instructions take. The scheduler, the hazards and the hints all ask here; the emulator and the checker
//! keep figures of their own.

mod matrix;

pub use matrix::{MatrixShape, factor_dwords};

use crate::{Feature, Latency, Modifiers, Opcode, Target};

/// In issue slots. On RDNA a slot is a cycle. Elsewhere it is four, which hides the ALU's own latency.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    /// Until the result can be used.
    pub latency: u16,
    /// Until the wave's next instruction can start.
    pub duration: u16,
    /// How much longer the matrix unit stays busy. Other units can work meanwhile.
    pub shadow: u16,
    /// It cannot start in such a shadow.
    pub needs_matrix_unit: bool,
}

impl Timing {
    pub const fn new(latency: u16, duration: u16) -> Self {
        Timing { latency, duration, shadow: 0, needs_matrix_unit: false }
    }
}

/// The rough times of one target's instructions.
#[derive(Clone, Copy)]
pub struct MachineModel {
    target: Target,
    by_latency: [Timing; Latency::ALL.len()],
    /// The least latency of a vector instruction with a scalar result.
    pub scalar_result_latency: u16,
}

impl Target {
    pub fn model(&self) -> MachineModel {
        MachineModel {
            target: *self,
            by_latency: Latency::ALL.map(|kind| timing_of(kind, self)),
            scalar_result_latency: if self.has(Feature::ForwardingHazards) { 3 } else { 0 },
        }
    }
}

impl MachineModel {
    #[inline]
    pub fn timing(&self, opcode: Opcode) -> Timing {
        self.timing_with(opcode, &Modifiers::default())
    }

    /// The modifiers choose the formats of some products.
    #[inline]
    pub fn timing_with(&self, opcode: Opcode, mods: &Modifiers) -> Timing {
        match opcode.info().latency {
            Latency::Matrix if let Some(shape) = opcode.matrix_shape() => {
                self.matrix_timing(shape.with_formats(mods.extra))
            }
            kind if matches!(opcode, Opcode::V_PK_ADD_F32 | Opcode::V_PK_MUL_F32 | Opcode::V_PK_FMA_F32) => {
                Timing { needs_matrix_unit: true, ..self.by_latency[kind as usize] }
            }
            kind => self.by_latency[kind as usize],
        }
    }

    /// An MFMA runs beside the wave's other instructions, a pass to a slot, while a WMMA takes the vector unit. A short
    /// WMMA gets the time of a usual one: scheduled more tightly, the same kernels come out longer and slower.
    fn matrix_timing(&self, shape: MatrixShape) -> Timing {
        let passes = u16::from(shape.passes(&self.target));
        match self.target.has(Feature::IssuesEveryCycle) {
            true => Timing::new((4 * passes + 4).max(36), 16),
            false => Timing { latency: passes + 5, duration: 1, shadow: passes - 1, needs_matrix_unit: true },
        }
    }
}

fn timing_of(kind: Latency, target: &Target) -> Timing {
    let either = |rdna: u16, gcn: u16| if target.has(Feature::IssuesEveryCycle) { rdna } else { gcn };
    // The GPUs with dual issue do both halves of a wave64 at once.
    let plain = if target.has(Feature::Vopd) { 1 } else { either(target.wave_size() as u16 / 32, 1) };
    let double = if target.has(Feature::FullRateF64) || target.has(Feature::HalfRateF64) { 2 } else { 16 };
    let vector = |passes: u16| (passes * plain + either(4, 0), passes * plain);
    let (latency, duration) = match kind {
        Latency::Salu | Latency::Branch => (either(2, 1), 1),
        // Of the matrix unit's instructions, only the one that loads scales has no shape.
        Latency::Valu | Latency::Matrix => vector(1),
        Latency::Conversion => (vector(1).0.max(4), plain),
        Latency::SlowValu => vector(4),
        // A reader within six vector instructions, paired or not, would have to wait for all of them.
        Latency::Transcendental if target.has(Feature::ValuTransUseHazard) => (12, plain),
        Latency::Transcendental => (either(10, 4), either(plain, 4)),
        Latency::Double => (either(38, double), vector(double).1),
        Latency::DoubleTranscendental => vector(2 * double),
        Latency::Export => (either(16, 1), 1),
        Latency::Smem => (either(40, 12), 1),
        Latency::Lds => (either(64, 16), 1),
        Latency::Vmem => (either(320, 106), 1),
        Latency::Sample => (either(400, 133), 1),
    };
    Timing::new(latency, duration)
}
