//! The floating-point mode that a function runs in.

/// What arithmetic does with denormal numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denormals {
    Flushed,
    ResultsFlushed,
    InputsFlushed,
    Kept,
    /// Whatever the caller has chosen. Code must be right under each of the others, and leave the mode as it was.
    Dynamic,
}

impl Denormals {
    /// Where the mode register has the field for floats of this width.
    pub fn offset(bits: u32) -> u8 {
        if bits == 32 { 4 } else { 6 }
    }

    /// The two bits of the mode register. A kernel or shader that leaves them open starts with denormals kept.
    pub fn field(self) -> u32 {
        match self {
            Denormals::Flushed => 0,
            Denormals::ResultsFlushed => 1,
            Denormals::InputsFlushed => 2,
            Denormals::Kept | Denormals::Dynamic => 3,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FloatMode {
    pub f32_denormals: Denormals,
    pub f16_f64_denormals: Denormals,
    pub ieee: bool,
    pub dx10_clamp: bool,
}

impl FloatMode {
    /// For floats of this width.
    pub fn denormals(self, bits: u32) -> Denormals {
        if bits == 32 { self.f32_denormals } else { self.f16_f64_denormals }
    }

    /// Whether both inputs and results are sure to be flushed, so that code need not care for denormals.
    pub fn flushes(self, bits: u32) -> bool {
        self.denormals(bits) == Denormals::Flushed
    }

    /// Whether an operation might read or give zero in place of a denormal.
    pub fn may_flush(self, bits: u32) -> bool {
        self.denormals(bits) != Denormals::Kept
    }

    /// Whether code for this mode means the same in the mode of `caller`, so that it can be inlined there.
    pub fn suits(self, caller: FloatMode) -> bool {
        let agrees = |bits| [Denormals::Dynamic, caller.denormals(bits)].contains(&self.denormals(bits));
        agrees(32) && agrees(64) && (self.ieee, self.dx10_clamp) == (caller.ieee, caller.dx10_clamp)
    }
}
