//! Rough times of instructions, in issue slots.

use rgc_isa::{Feature, Latency, Target};

#[derive(Clone, Copy)]
pub struct Timing {
    /// Until the result can be used.
    pub latency: u16,
    /// Until the wave's next instruction can start.
    pub duration: u16,
}

#[derive(Clone, Copy)]
pub struct Timings {
    is_rdna: bool,
    /// The slots that a plain vector instruction takes.
    pass: u16,
    double_passes: u16,
    /// The least latency of a vector instruction with a scalar result.
    pub to_sgpr: u16,
}

impl Timings {
    pub fn new(target: &Target) -> Self {
        let is_rdna = target.has(Feature::Wave32);
        let is_double_fast = target.has(Feature::FullRateF64) || target.has(Feature::HalfRateF64);
        Timings {
            is_rdna,
            pass: 1 + u16::from(is_rdna && target.is_wave64()),
            to_sgpr: if target.has(Feature::ForwardingHazards) { 3 } else { 0 },
            double_passes: if is_double_fast { 2 } else { 16 },
        }
    }

    /// On RDNA a slot is a cycle. Elsewhere it is four, which hides the ALU's own latency.
    #[inline]
    pub fn of(self, kind: Latency) -> Timing {
        let either = |rdna: u16, gcn: u16| if self.is_rdna { rdna } else { gcn };
        let vector = |passes: u16| (passes * self.pass + either(4, 0), passes * self.pass);
        let (latency, duration) = match kind {
            Latency::Salu | Latency::Branch => (either(2, 1), 1),
            Latency::Valu => vector(1),
            Latency::SlowValu => vector(4),
            Latency::Transcendental => (either(10, 4), either(self.pass, 4)),
            Latency::Double => (either(38, self.double_passes), vector(self.double_passes).1),
            Latency::DoubleTranscendental => vector(2 * self.double_passes),
            Latency::Matrix => (either(36, 16), either(16, 4)),
            Latency::Export => (either(16, 1), 1),
            Latency::Smem => (either(40, 12), 1),
            Latency::Lds => (either(64, 16), 1),
            Latency::Vmem => (either(320, 106), 1),
            Latency::Sample => (either(400, 133), 1),
        };
        Timing { latency, duration }
    }
}
