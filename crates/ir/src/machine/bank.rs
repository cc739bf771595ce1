//! The classes of registers that values live in.

use rgc_isa::{Feature, Opcode, Reg, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bank {
    /// `vcc` is allocated as part of this bank.
    Sgpr,
    Vgpr,
    /// The accumulation registers of CDNA, which few instructions but the matrix ones can name.
    Agpr,
    /// Written in inactive lanes too, so it never shares a register with a `Vgpr` value.
    WholeWave,
}

struct BankRow {
    /// The file that its registers come from, as messages name it.
    file: &'static str,
    first_register: Reg,
    /// Its values live on the lane graph.
    follows_lanes: bool,
    /// Sets one of its registers to a constant, or to a VGPR if it is a vector one.
    mover: Opcode,
}

const ROWS: [BankRow; Bank::COUNT] = [
    BankRow { file: "SGPRs", first_register: Reg::sgpr(0), follows_lanes: false, mover: Opcode::S_MOV_B32 },
    BankRow { file: "VGPRs", first_register: Reg::vgpr(0), follows_lanes: true, mover: Opcode::V_MOV_B32 },
    BankRow { file: "AGPRs", first_register: Reg::agpr(0), follows_lanes: true, mover: Opcode::V_ACCVGPR_WRITE_B32 },
    BankRow { file: "VGPRs", first_register: Reg::vgpr(0), follows_lanes: false, mover: Opcode::V_MOV_B32 },
];

impl Bank {
    pub const COUNT: usize = 4;
    pub const ALL: [Bank; Bank::COUNT] = [Bank::Sgpr, Bank::Vgpr, Bank::Agpr, Bank::WholeWave];

    /// The bank whose allocation covers `reg`, if any.
    #[inline]
    pub fn of(reg: Reg) -> Option<Bank> {
        match reg {
            _ if reg.is_vgpr() => Some(Bank::Vgpr),
            _ if reg.is_agpr() => Some(Bank::Agpr),
            _ => (reg <= Reg::VCC_HI).then_some(Bank::Sgpr),
        }
    }

    pub fn file_name(self) -> &'static str {
        ROWS[self as usize].file
    }

    /// The register with this number in its file.
    #[inline]
    pub fn register(self, index: u16) -> Reg {
        ROWS[self as usize].first_register.offset(index)
    }

    /// Whether its values can be in `reg`.
    pub fn holds(self, reg: Reg) -> bool {
        Bank::of(reg) == Bank::of(self.register(0))
    }

    /// Whether its values live on the lane graph, and not on the wave graph.
    #[inline]
    pub fn follows_lanes(self) -> bool {
        ROWS[self as usize].follows_lanes
    }

    /// The opcode that sets one of its registers to a constant.
    pub fn mover(self) -> Opcode {
        ROWS[self as usize].mover
    }

    /// How many numbered registers one wave can name.
    pub fn size(self, target: &Target) -> u16 {
        match self {
            Bank::Sgpr => target.addressable_sgprs() as u16,
            Bank::Vgpr | Bank::WholeWave => target.limits().vgprs as u16,
            Bank::Agpr => target.limits().agprs as u16,
        }
    }

    /// What the number of an operand's first register must be a multiple of.
    #[inline]
    pub fn alignment(self, width: u8, target: &Target) -> u8 {
        match (self, width) {
            (_, 1) => 1,
            (Bank::Sgpr, 2) => 2,
            (Bank::Sgpr, _) => 4,
            _ => 1 + u8::from(target.has(Feature::AlignedVgprTuples)),
        }
    }
}
