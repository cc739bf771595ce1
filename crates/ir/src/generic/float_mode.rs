//! The floating-point mode that a function runs in.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FloatMode {
    pub flush_f32_denormals: bool,
    pub flush_f16_f64_denormals: bool,
    pub ieee: bool,
    pub dx10_clamp: bool,
}
