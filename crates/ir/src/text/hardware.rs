//! The text of registers, opcodes, modifiers and targets. It is the same on every GPU, unlike assembly.

use std::fmt::{self, Formatter};

use rgc_isa::{CachePolicy, Dim, Dpp, Extra, Flags, Modifiers, Omod, Opcode, Reg, Sdwa, SdwaSel, SdwaUnused, Target};

use super::{Reader, Text, text_enum, text_flags, text_record};
use crate::Result;

const NAMED_REGISTERS: [(&str, Reg); 15] = [
    ("vcc_lo", Reg::VCC_LO),
    ("vcc_hi", Reg::VCC_HI),
    ("m0", Reg::M0),
    ("null", Reg::NULL),
    ("exec_lo", Reg::EXEC_LO),
    ("exec_hi", Reg::EXEC_HI),
    ("shared_base", Reg::SHARED_BASE),
    ("shared_limit", Reg::SHARED_LIMIT),
    ("private_base", Reg::PRIVATE_BASE),
    ("private_limit", Reg::PRIVATE_LIMIT),
    ("pops_exiting_wave_id", Reg::POPS_EXITING_WAVE_ID),
    ("vccz", Reg::VCCZ),
    ("execz", Reg::EXECZ),
    ("scc", Reg::SCC),
    ("lds_direct", Reg::LDS_DIRECT),
];

/// The prefix of each file, its first register and the one after its last.
const NUMBERED_REGISTERS: [(&str, Reg, Reg); 4] = [
    ("s", Reg::sgpr(0), Reg::VCC),
    ("ttmp", Reg::ttmp(0), Reg::M0),
    ("v", Reg::vgpr(0), Reg::agpr(0)),
    ("a", Reg::agpr(0), Reg(Reg::COUNT as u16)),
];

impl Text for Reg {
    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let file = NUMBERED_REGISTERS.iter().find(|(_, first, end)| (first..end).contains(&self));
        match (file, NAMED_REGISTERS.iter().find(|(_, reg)| reg == self)) {
            (Some((prefix, first, _)), _) => write!(f, "{prefix}{}", self.0 - first.0),
            (None, Some((name, _))) => f.write_str(name),
            (None, None) => write!(f, "{self:?}"),
        }
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        reader.register().ok_or_else(|| reader.expected("a register"))
    }
}

impl Reader<'_> {
    /// Takes a register, if one comes next.
    pub fn register(&mut self) -> Option<Reg> {
        self.eat_word(|word| {
            let numbered = NUMBERED_REGISTERS.iter().find_map(|&(prefix, first, end)| {
                let index: u16 = word.strip_prefix(prefix)?.parse().ok()?;
                (index < end.0 - first.0).then(|| first.offset(index))
            });
            numbered.or_else(|| NAMED_REGISTERS.iter().find(|&&(name, _)| name == word).map(|&(_, reg)| reg))
        })
    }
}

/// Whoever reads one checks that the target has it.
impl Text for Opcode {
    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        reader.word_as("an opcode", Opcode::from_name)
    }
}

/// As bits, since the GPUs name them differently.
impl Text for CachePolicy {
    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.bits().write(f)
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        let mark = reader.mark();
        Self::from_bits(reader.number()?).ok_or_else(|| reader.error_at(mark, "no cache policy has these bits"))
    }
}

text_flags!(Flags, "a flag of a memory or export instruction");
text_enum!(Omod, "an output modifier": None, Mul2, Mul4, Div2);
text_enum!(Dim, "a shape of image": D1, D2, D3, Cube, D1Array, D2Array, D2Msaa, D2MsaaArray);
text_enum!(SdwaSel, "a part of a dword": Byte0, Byte1, Byte2, Byte3, Word0, Word1, Dword);
text_enum!(SdwaUnused, "`pad`, `sign_extend` or `preserve`": Pad, SignExtend, Preserve);
text_record!(Dpp = Dpp::new(0); ctrl, row_mask, bank_mask, bound_ctrl, fetch_inactive);
text_record!(Sdwa = Sdwa::default(); dst_sel, dst_unused, src_sel, sext);
text_enum!(Extra, "a group of modifiers":
    None, Dpp(dpp), Dpp8 { lanes, fetch_inactive }, Sdwa(sdwa), Image { dmask, dim }, Format(format), Export { target },
    Attribute { attr, chan, high, wait_vdst, wait_vsrc }, Matrix { cbsz, abid, blgp },
);
text_record!(Modifiers = Modifiers::default();
    offset, offset1, simm16, neg, abs, neg_hi, op_sel, op_sel_hi, clamp, omod, cache, flags, extra
);

/// The target id and what differs from the GPU's defaults, such as `"gfx1100,+wavefrontsize64,-vopd"`.
impl Text for Target {
    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let default = Target::new(self.gpu);
        write!(f, "\"{self}")?;
        if self.wave_size() != default.wave_size() {
            write!(f, ",+wavefrontsize{}", self.wave_size())?;
        }
        if self.cumode != default.cumode {
            f.write_str(",+cumode")?;
        }
        if self.has_asked_for_halves() {
            f.write_str(",+real-true16")?;
        }
        for name in Target::switches() {
            let mut without = *self;
            if without.set_feature(name, false).is_ok() && without == *self {
                write!(f, ",-{name}")?;
            }
        }
        f.write_str("\"")
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        let (mark, text) = (reader.mark(), reader.string()?);
        let (id, features) = text.split_once(',').unwrap_or((&text, ""));
        let target = Target::parse(id).and_then(|target| target.with_features(features));
        target.map_err(|error| reader.error_at(mark, error.to_string()))
    }
}
