//! The fields packed into the 16-bit immediates of scalar instructions.

use crate::{Generation, Target};

fn field(bits: u16, shift: u32, width: u32) -> u8 {
    (bits >> shift & ((1 << width) - 1)) as u8
}

/// The operand of `s_waitcnt`: how many operations may still be pending on each counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waitcnt {
    pub vm: u8,
    pub exp: u8,
    pub lgkm: u8,
}

impl Waitcnt {
    /// Waits for nothing, on any GPU.
    pub const NONE: Self = Self { vm: u8::MAX, exp: u8::MAX, lgkm: u8::MAX };
    /// Waits for everything.
    pub const ALL: Self = Self { vm: 0, exp: 0, lgkm: 0 };

    /// A count above the counter's maximum becomes the maximum, which waits for nothing.
    pub fn pack(self, target: &Target) -> u16 {
        let max = target.limits().max_waitcnt;
        let [vm, exp, lgkm] = [self.vm.min(max.vm), self.exp.min(max.exp), self.lgkm.min(max.lgkm)].map(u16::from);
        if target.generation() >= Generation::Gfx11 {
            vm << 10 | lgkm << 4 | exp
        } else {
            vm >> 4 << 14 | lgkm << 8 | exp << 4 | vm & 15
        }
    }

    pub fn unpack(bits: u16, target: &Target) -> Self {
        let max = target.limits().max_waitcnt;
        if target.generation() >= Generation::Gfx11 {
            Self { vm: field(bits, 10, 6), exp: field(bits, 0, 3), lgkm: field(bits, 4, 6) }
        } else {
            let vm = field(bits, 14, 2) << 4 | field(bits, 0, 4);
            Self { vm: vm & max.vm, exp: field(bits, 4, 3), lgkm: field(bits, 8, 6) & max.lgkm }
        }
    }

    /// The operand of `s_wait_loadcnt_dscnt` and `s_wait_storecnt_dscnt`.
    pub fn pack_with_ds(loads_or_stores: u8, ds: u8) -> u16 {
        u16::from(loads_or_stores.min(63)) << 8 | u16::from(ds.min(63))
    }

    pub fn unpack_with_ds(bits: u16) -> (u8, u8) {
        (field(bits, 8, 6), field(bits, 0, 6))
    }
}

/// The operand of `s_waitcnt_depctr`. A field at 0 waits; at its value in [`DepCtr::NONE`] it does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DepCtr {
    pub va_vdst: u8,
    pub va_sdst: u8,
    pub va_ssrc: u8,
    pub hold_cnt: u8,
    pub vm_vsrc: u8,
    pub va_vcc: u8,
    pub sa_sdst: u8,
}

impl DepCtr {
    pub const NONE: Self = Self { va_vdst: 15, va_sdst: 7, va_ssrc: 1, hold_cnt: 1, vm_vsrc: 7, va_vcc: 1, sa_sdst: 1 };

    pub fn pack(self) -> u16 {
        let fields = [(self.va_vdst, 12), (self.va_sdst, 9), (self.va_ssrc, 8), (self.hold_cnt, 7), (self.vm_vsrc, 2)];
        fields.iter().chain(&[(self.va_vcc, 1), (self.sa_sdst, 0)]).map(|&(value, at)| u16::from(value) << at).sum()
    }

    pub fn unpack(bits: u16) -> Self {
        Self {
            va_vdst: field(bits, 12, 4),
            va_sdst: field(bits, 9, 3),
            va_ssrc: field(bits, 8, 1),
            hold_cnt: field(bits, 7, 1),
            vm_vsrc: field(bits, 2, 3),
            va_vcc: field(bits, 1, 1),
            sa_sdst: field(bits, 0, 1),
        }
    }
}

/// One dependency of `s_delay_alu`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Delay {
    #[default]
    None,
    /// On the VALU instruction 1 to 4 back.
    Valu(u8),
    /// On the transcendental instruction 1 to 3 back.
    Trans(u8),
    /// 1 to 3 cycles, for a SALU result.
    Salu(u8),
}

impl Delay {
    fn pack(self) -> u16 {
        u16::from(match self {
            Self::None => 0,
            Self::Valu(distance) => distance,
            Self::Trans(distance) => 4 + distance,
            Self::Salu(cycles) => 8 + cycles,
        })
    }

    fn unpack(bits: u8) -> Self {
        match bits {
            1..=4 => Self::Valu(bits),
            5..=7 => Self::Trans(bits - 4),
            9..=11 => Self::Salu(bits - 8),
            _ => Self::None,
        }
    }
}

/// The operand of `s_delay_alu`: `first` applies to the next instruction, `second` to the one `skip` (0 to 5) after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DelayAlu {
    pub first: Delay,
    pub skip: u8,
    pub second: Delay,
}

impl DelayAlu {
    pub fn pack(self) -> u16 {
        self.first.pack() | u16::from(self.skip) << 4 | self.second.pack() << 7
    }

    pub fn unpack(bits: u16) -> Self {
        Self {
            first: Delay::unpack(field(bits, 0, 4)),
            skip: field(bits, 4, 3),
            second: Delay::unpack(field(bits, 7, 4)),
        }
    }
}

/// The operand of `s_getreg_b32` and `s_setreg_*`: `size` bits of register `id`, from bit `offset`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HwReg {
    pub id: u8,
    pub offset: u8,
    pub size: u8,
}

impl HwReg {
    pub const MODE: u8 = 1;
    pub const STATUS: u8 = 2;
    pub const TRAP_STATUS: u8 = 3;
    pub const SH_MEM_BASES: u8 = 15;
    pub const FLAT_SCR_LO: u8 = 20;
    pub const FLAT_SCR_HI: u8 = 21;
    pub const SHADER_CYCLES: u8 = 29;
    /// With [`crate::Feature::WideShaderCycles`]; [`Self::SHADER_CYCLES`] is then the low half.
    pub const SHADER_CYCLES_HI: u8 = 30;

    /// Whether it covers the mode bit that makes a wave skip its vector instructions.
    pub const fn holds_vskip(self) -> bool {
        self.id == Self::MODE && self.offset <= 28 && self.offset + self.size > 28
    }

    pub const fn whole(id: u8) -> Self {
        Self { id, offset: 0, size: 32 }
    }

    pub fn pack(self) -> u16 {
        u16::from(self.id) | u16::from(self.offset) << 6 | u16::from(self.size - 1) << 11
    }

    pub fn unpack(bits: u16) -> Self {
        Self { id: field(bits, 0, 6), offset: field(bits, 6, 5), size: field(bits, 11, 5) + 1 }
    }
}

/// The operand of `s_sendmsg`. From gfx11 on there is only the id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Message {
    pub id: u8,
    pub operation: u8,
    pub stream: u8,
}

impl Message {
    pub const INTERRUPT: u8 = 1;
    /// Before gfx11.
    pub const GS: u8 = 2;
    /// Before gfx11.
    pub const GS_DONE: u8 = 3;
    /// With [`crate::Feature::DeallocVgprs`].
    pub const DEALLOC_VGPRS: u8 = 3;
    pub const GS_ALLOC_REQ: u8 = 9;
    /// For `s_sendmsg_rtn_*`.
    pub const RTN_GET_DOORBELL: u8 = 128;
    /// For `s_sendmsg_rtn_*`.
    pub const RTN_GET_REALTIME: u8 = 131;

    pub fn pack(self) -> u16 {
        u16::from(self.id) | u16::from(self.operation) << 4 | u16::from(self.stream) << 8
    }

    pub fn unpack(bits: u16, target: &Target) -> Self {
        if target.generation() >= Generation::Gfx11 {
            Self { id: field(bits, 0, 8), ..Self::default() }
        } else {
            Self { id: field(bits, 0, 4), operation: field(bits, 4, 3), stream: field(bits, 8, 2) }
        }
    }
}
