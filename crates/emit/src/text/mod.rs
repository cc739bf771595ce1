//! The text of a [`CodeGraph`](crate::CodeGraph). `docs/architecture.md` describes it.

mod print;
mod read;

use std::fmt::{self, Formatter};

use rgc_ir::Result;
use rgc_ir::text::{Reader, Text, text_record};
use rgc_isa::parse::{ParseError, ParsedInst, Parser};
use rgc_isa::{Form, Inst, Opcode, Operand, Reg, Target};

use crate::elf::RelocationKind;
use crate::graph::CodeHeader;
use crate::node::Purpose;
use crate::usage::ResourceUsage;

text_record!(CodeHeader = CodeHeader::default(); inputs, usage, gains_by_freeing_vgprs, instructions);
text_record!(ResourceUsage = ResourceUsage::default();
    sgprs, vgprs, agprs, uses_vcc, uses_flat_scratch, stack, outgoing, has_dynamic_stack, lds, kills_pixels,
    spilled_sgprs, spilled_vgprs
);

/// The parts of an address that an instruction can hold.
const ADDRESS_PARTS: [(&str, RelocationKind); 5] = [
    ("abs32_lo", RelocationKind::Abs32Low),
    ("rel32_lo", RelocationKind::Rel32Low),
    ("rel32_hi", RelocationKind::Rel32High),
    ("got_lo", RelocationKind::GotRel32Low),
    ("got_hi", RelocationKind::GotRel32High),
];

const FORMS: [(&str, Form); 7] = [
    ("e64", Form::E64),
    ("e32", Form::E32),
    ("dpp", Form::Dpp),
    ("e64_dpp", Form::E64Dpp),
    ("sdwa", Form::Sdwa),
    ("dual_x", Form::DualX),
    ("dual_y", Form::DualY),
];

fn name_in<T: PartialEq>(table: &[(&'static str, T)], value: T) -> &'static str {
    table.iter().find(|entry| entry.1 == value).map_or("?", |entry| entry.0)
}

fn value_in<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table.iter().find(|entry| entry.0 == name).map(|entry| entry.1)
}

/// What an instruction is for when its line does not say.
fn usual_purpose(opcode: Opcode) -> Purpose {
    match opcode {
        Opcode::S_SWAPPC_B64 => Purpose::Call(None.into()),
        Opcode::S_SETPC_B64 => Purpose::Return,
        _ => Purpose::Plain,
    }
}

/// One instruction or dual-issue pair in LLVM's syntax.
fn parse_assembly(line: &str, target: &Target) -> Result<(Inst, Option<Inst>), ParseError> {
    let mut parser = Parser::new(line, *target);
    match parser.instruction()? {
        ParsedInst { inst, dual, fixup: None } if !parser.next_statement() => Ok((inst, dual)),
        _ => Err(ParseError::new(0..0, "this must be one instruction, with no symbol in it")),
    }
}

/// An operand with nothing left out: `off`, `v4`, four registers as `v4:4`, `0x10`, or `lit 0x10`.
#[derive(Clone, Copy)]
struct ExactOperand(Operand);

impl Text for ExactOperand {
    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            Operand::Off => f.write_str("off"),
            Operand::Reg { reg, dwords: 1 } => reg.write(f),
            Operand::Reg { reg, dwords } => write!(f, "{}:{dwords}", reg.text()),
            Operand::Const(bits) => write!(f, "{bits:#x}"),
            Operand::Literal(bits) => write!(f, "lit {bits:#x}"),
        }
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        const MAX_DWORDS: u8 = 32;
        let start = reader.mark();
        Ok(ExactOperand(match () {
            _ if reader.eat("off") => Operand::Off,
            _ if reader.eat("lit") => Operand::Literal(reader.number()?),
            _ if reader.at_number() => Operand::Const(reader.number()?),
            _ => {
                let (reg, dwords) = (Reg::read(reader)?, if reader.eat(":") { reader.number()? } else { 1 });
                let fits = !reg.is_vector() || reg.index() + u16::from(dwords) <= Reg::FILE_SIZE;
                if !fits || !(1..=MAX_DWORDS).contains(&dwords) {
                    return Err(reader.error_at(start, "there is no such run of registers"));
                }
                Operand::reg(reg, dwords)
            }
        }))
    }
}
