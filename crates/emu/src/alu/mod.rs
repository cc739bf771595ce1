//! What each arithmetic opcode computes, apart from where its operands come from.
//!
//! Opcodes come in families (`v_{operation}_{type}`), so their meaning is looked up by name, once for each opcode.

mod approximate;
mod compare;
mod convert;
mod divide;
mod integer;
mod real;
pub mod scalar;

pub use integer::differences;

use crate::float::{Float, Rounding};

pub const MAX_LANES: usize = 64;
pub type LaneValues = [u64; MAX_LANES];

/// How an operand's bits are read. Narrow integers arrive extended to 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AluType {
    I16,
    U16,
    I24,
    U24,
    I32,
    U32,
    I64,
    U64,
    F16,
    Bf16,
    F32,
    F64,
    /// Two 16-bit values in one register.
    PairF16,
    PairBf16,
    PairInteger,
    /// One bit of a lane mask.
    Mask,
}

impl AluType {
    /// Reads the type suffix of an opcode's name.
    pub fn parse(suffix: &str) -> Option<Self> {
        Some(match suffix {
            "i16" => Self::I16,
            "u16" | "b16" => Self::U16,
            "i24" => Self::I24,
            "u24" => Self::U24,
            "i32" => Self::I32,
            "u32" | "b32" => Self::U32,
            "i64" => Self::I64,
            "u64" | "b64" => Self::U64,
            "f16" => Self::F16,
            "bf16" => Self::Bf16,
            "f32" => Self::F32,
            "f64" => Self::F64,
            _ => return None,
        })
    }

    pub fn bits(self) -> u32 {
        match self {
            Self::Mask => 1,
            Self::I16 | Self::U16 | Self::F16 | Self::Bf16 => 16,
            Self::I64 | Self::U64 | Self::F64 => 64,
            _ => 32,
        }
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::F16 | Self::F32 | Self::F64)
    }

    pub fn is_signed(self) -> bool {
        matches!(self, Self::I16 | Self::I24 | Self::I32 | Self::I64)
    }

    /// The least and the greatest value of an integer type of up to 32 bits.
    pub fn range(self) -> (i64, i64) {
        let count = 1 << self.bits().min(32);
        if self.is_signed() { (-count / 2, count / 2 - 1) } else { (0, count - 1) }
    }

    fn of<F: Float>() -> Self {
        match F::BITS {
            16 => Self::F16,
            32 => Self::F32,
            _ => Self::F64,
        }
    }
}

/// The hardware's MODE register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mode(pub u32);

impl Mode {
    /// Round to nearest, keep denormals, and clamp NaNs to zero.
    pub const GRAPHICS: Self = Self(0x1f0);
    pub const COMPUTE: Self = Self(0x3f0);

    /// From a program's first resource register.
    pub fn from_rsrc1(rsrc1: u32) -> Self {
        Self(rsrc1 >> 12 & 0xff | (rsrc1 >> 21 & 1) << 8 | (rsrc1 >> 23 & 1) << 9 | (rsrc1 >> 26 & 1) << 23)
    }

    pub fn rounding_toward_zero(self) -> Self {
        Self(self.0 | 15)
    }

    /// What a GPU without the IEEE and DX10-clamp bits always does.
    pub fn without_ieee_bits(self) -> Self {
        Self(self.0 & !0x200 | 0x100)
    }

    fn field(self, first: u32, format: AluType) -> u32 {
        self.0 >> (first + if format == AluType::F32 { 0 } else { 2 }) & 3
    }

    pub fn rounding(self, format: AluType) -> Rounding {
        [Rounding::NearestEven, Rounding::Up, Rounding::Down, Rounding::TowardZero][self.field(0, format) as usize]
    }

    pub fn flushes_inputs(self, format: AluType) -> bool {
        self.field(4, format) & 1 == 0
    }

    pub fn flushes_results(self, format: AluType) -> bool {
        self.field(4, format) & 2 == 0
    }

    pub fn clamps_nan_to_zero(self) -> bool {
        self.0 >> 8 & 1 != 0
    }

    /// `FP16_OVFL`: narrow results that overflow become the largest finite number.
    pub fn saturates(self) -> bool {
        self.0 >> 23 & 1 != 0
    }

    pub fn is_ieee(self) -> bool {
        self.0 >> 9 & 1 != 0
    }
}

/// The operands of one instruction, for every lane of a wave.
pub struct Batch {
    pub sources: [LaneValues; 4],
    pub result: LaneValues,
    /// The second result of a carry or `v_div_scale`, one bit for each lane.
    pub flags: u64,
    pub lanes: usize,
    pub mode: Mode,
    pub clamp: bool,
    /// See [`Options::rounding_noise`](crate::Options::rounding_noise).
    pub noise: Option<u64>,
}

impl Batch {
    pub fn new(lanes: usize, noise: Option<u64>) -> Self {
        let zero = [0; MAX_LANES];
        Self { sources: [zero; 4], result: zero, flags: 0, lanes, mode: Mode::COMPUTE, clamp: false, noise }
    }

    #[inline]
    fn map(&mut self, operation: impl Fn(u64, u64, u64) -> u64) {
        let [a, b, c, _] = &self.sources;
        for lane in 0..self.lanes.min(MAX_LANES) {
            self.result[lane] = operation(a[lane], b[lane], c[lane]);
        }
    }

    #[inline]
    fn map_with_flag(&mut self, operation: impl Fn(u64, u64, u64) -> (u64, bool)) {
        let [a, b, c, _] = &self.sources;
        self.flags = 0;
        for lane in 0..self.lanes.min(MAX_LANES) {
            let (result, flag) = operation(a[lane], b[lane], c[lane]);
            self.result[lane] = result;
            self.flags |= u64::from(flag) << lane;
        }
    }
}

/// What an opcode does with denormal numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DenormalMode {
    ByMode,
    Flush,
    Keep,
    /// Inputs are kept, and the result follows the mode.
    KeepInputs,
}

/// One opcode's computation over all lanes.
pub struct AluFunction {
    pub sources: Vec<AluType>,
    pub result: AluType,
    pub denormals: DenormalMode,
    /// The result is right under every rounding mode, and not only when rounding to nearest.
    pub any_rounding: bool,
    pub run: Box<dyn Fn(&mut Batch)>,
}

impl AluFunction {
    /// `name` is a vector opcode's, without `v_`.
    pub fn named(name: &str) -> Option<Self> {
        [compare::named, convert::named, real::named, integer::named].into_iter().find_map(|family| family(name))
    }

    fn new(result: AluType, sources: &[AluType], run: impl Fn(&mut Batch) + 'static) -> Self {
        let any_rounding = !result.is_float();
        Self { sources: sources.to_vec(), result, denormals: DenormalMode::ByMode, any_rounding, run: Box::new(run) }
    }

    fn lanewise(result: AluType, sources: &[AluType], lane: impl Fn(u64, u64, u64) -> u64 + 'static) -> Self {
        Self::new(result, sources, move |batch| batch.map(&lane))
    }

    fn with_denormals(self, denormals: DenormalMode) -> Self {
        Self { denormals, ..self }
    }

    fn under_any_rounding(self) -> Self {
        Self { any_rounding: true, ..self }
    }
}

/// Splits `operation_type` at its last underscore.
fn split_type(name: &str) -> Option<(&str, AluType)> {
    let (operation, suffix) = name.rsplit_once('_')?;
    Some((operation, AluType::parse(suffix)?))
}

/// Calls a function that is generic over [`Float`] with the format that a [`AluType`] names.
macro_rules! for_float {
    ($format:expr, $function:ident($($argument:expr),*), $otherwise:expr) => {
        match $format {
            $crate::alu::AluType::F16 => $function::<$crate::float::Half>($($argument),*),
            $crate::alu::AluType::F32 => $function::<f32>($($argument),*),
            $crate::alu::AluType::F64 => $function::<f64>($($argument),*),
            _ => $otherwise,
        }
    };
}
pub(crate) use for_float;

/// The low `width` bits of a value as a signed number; `width` is 1 to 64.
#[inline]
pub fn sign_extend(value: u64, width: u32) -> i64 {
    (value << (64 - width)) as i64 >> (64 - width)
}

/// A mask of the low `count` bits; all bits from 64 up.
#[inline]
pub fn low_bits(count: u32) -> u64 {
    1u64.checked_shl(count).map_or(u64::MAX, |bit| bit - 1)
}

/// Up or down, and always the same for one seed and one value.
fn random_rounding(seed: u64, value: f64) -> Rounding {
    if mix(seed ^ value.to_bits()) & 1 == 0 { Rounding::Up } else { Rounding::Down }
}

/// The step of `v_prng_b32`.
pub fn next_random(state: u32) -> u32 {
    state << 1 ^ if state >> 31 != 0 { 197 } else { 0 }
}

/// Scrambles a number; the finalizer of SplitMix64.
#[inline]
pub fn mix(value: u64) -> u64 {
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}
