//! Immediates that are written by name: counters, hardware registers, messages, swizzles and formats.

use super::{Parser, Result};
use crate::syntax::names::{self, NamedId, symbols_on};
use crate::{BufferFormat, Feature, HwReg, Message, Opcode, Waitcnt};

fn with_field(bits: u16, mask: u16, value: u16) -> u16 {
    bits & !mask | value << mask.trailing_zeros()
}

impl Parser<'_> {
    pub(super) fn immediate(&mut self, opcode: Opcode) -> Result<u16> {
        use Opcode::*;
        let word = self.peek_word();
        match opcode {
            S_WAITCNT if word.contains("cnt") => self.waitcnt(),
            S_WAITCNT_DEPCTR if word.starts_with("depctr_") => self.depctr(),
            S_DELAY_ALU if word.starts_with("inst") => self.delay(),
            S_GETREG_B32 | S_SETREG_B32 | S_SETREG_IMM32_B32 if self.eat_call("hwreg") => self.hardware_register(),
            S_SENDMSG | S_SENDMSGHALT | S_SENDMSG_RTN_B32 | S_SENDMSG_RTN_B64 if self.eat_call("sendmsg") => {
                self.message()
            }
            S_SET_GPR_IDX_ON | S_SET_GPR_IDX_MODE if self.eat_call("gpr_idx") => self.indexed_operands(),
            V_INTERP_MOV_F32 => self.choice("", &names::INTERP_PARAMETERS).map(|index| index as u16),
            _ => self.integer(i32::from(i16::MIN)..=u16::MAX.into()).map(|value| value as u16),
        }
    }

    /// Reads `name(value)` until the line ends. `field` gets the position of each name among `names`.
    fn fields(&mut self, names: &[&str], mut field: impl FnMut(&mut Self, usize) -> Result<()>) -> Result<()> {
        loop {
            let index = self.choice("", names)?;
            self.expect("(")?;
            field(self, index)?;
            self.expect(")")?;
            if !["&", ",", "|"].iter().any(|separator| self.eat(separator)) && self.at_line_end() {
                return Ok(());
            }
        }
    }

    fn waitcnt(&mut self) -> Result<u16> {
        let max = self.target.limits().max_waitcnt;
        let mut counts = [max.vm, max.exp, max.lgkm];
        let limits = counts;
        self.fields(&["vmcnt", "expcnt", "lgkmcnt", "vmcnt_sat", "expcnt_sat", "lgkmcnt_sat"], |parser, index| {
            parser.integer(0..=*limits.get(index).unwrap_or(&u8::MAX)).map(|count| counts[index % 3] = count)
        })?;
        let [vm, exp, lgkm] = counts;
        Ok(Waitcnt { vm, exp, lgkm }.pack(&self.target))
    }

    fn depctr(&mut self) -> Result<u16> {
        let (names, masks): (Vec<_>, Vec<u16>) = names::depctr_fields(&self.target).iter().copied().unzip();
        let mut bits = masks.iter().sum();
        self.fields(&names, |parser, index| {
            let mask = masks[index];
            parser.integer(0..=mask >> mask.trailing_zeros()).map(|count| bits = with_field(bits, mask, count))
        })?;
        Ok(bits)
    }

    fn delay(&mut self) -> Result<u16> {
        let mut bits = 0;
        self.fields(&names::DELAY_FIELDS.map(|(name, ..)| name), |parser, index| {
            let (_, mask, values) = names::DELAY_FIELDS[index];
            parser.choice("", values).map(|value| bits = with_field(bits, mask, value as u16))
        })?;
        Ok(bits)
    }

    fn named_number(&mut self, prefix: &str, symbols: &'static [NamedId], max: u8) -> Result<u8> {
        if !self.peek_word().starts_with(prefix) {
            return self.integer(0..=max);
        }
        let (names, ids): (Vec<_>, Vec<_>) =
            symbols_on(symbols, &self.target).map(|symbol| (symbol.name, symbol.id)).unzip();
        self.choice(prefix, &names).map(|index| ids[index])
    }

    fn hardware_register(&mut self) -> Result<u16> {
        let mut register = HwReg::whole(self.named_number("HW_REG_", &names::HARDWARE_REGISTERS, 63)?);
        if self.eat(",") {
            register.offset = self.integer(0..=31)?;
            register.size = self.next_argument(1..=32)? as u8;
        }
        self.expect(")").map(|()| register.pack())
    }

    fn message(&mut self) -> Result<u16> {
        let mut message = Message { id: self.named_number("MSG_", &names::MESSAGES, u8::MAX)?, ..Message::default() };
        if self.eat(",") {
            let is_named = self.is_at("GS_");
            message.operation =
                if is_named { self.choice("", &names::GS_OPERATIONS)? as u8 } else { self.integer(0..=7)? };
        }
        if self.eat(",") {
            message.stream = self.integer(0..=3)?;
        }
        self.expect(")").map(|()| message.pack())
    }

    fn indexed_operands(&mut self) -> Result<u16> {
        let mut bits = 0;
        while !self.eat(")") {
            bits |= 1 << self.choice("", &names::INDEXED_OPERANDS)?;
            self.eat(",");
        }
        Ok(bits)
    }

    fn next_argument(&mut self, range: std::ops::RangeInclusive<u16>) -> Result<u16> {
        self.expect(",")?;
        self.integer(range)
    }

    fn group_size(&mut self, range: std::ops::RangeInclusive<u16>) -> Result<u16> {
        let start = self.position;
        Some(self.next_argument(range)?)
            .filter(|size| size.is_power_of_two())
            .ok_or_else(|| self.error_from(start, "expected a power of two"))
    }

    /// What follows `swizzle(`.
    pub(super) fn swizzle(&mut self) -> Result<u16> {
        let masks = |and: u16, or: u16, xor: u16| and | or << 5 | xor << 10;
        let bits = match self
            .choice("", &["QUAD_PERM", "BROADCAST", "SWAP", "REVERSE", "FFT", "ROTATE", "BITMASK_PERM"])?
        {
            0 => (0..4)
                .try_fold(0x8000, |bits, lane| self.next_argument(0..=3).map(|source| bits | source << (2 * lane)))?,
            1 => {
                let size = self.group_size(2..=32)?;
                masks(32 - size, self.next_argument(0..=size - 1)?, 0)
            }
            2 => masks(31, 0, self.group_size(1..=16)?),
            3 => masks(31, 0, self.group_size(2..=32)? - 1),
            4 => 0xe000 | self.next_argument(0..=31)?,
            5 => 0xc000 | self.next_argument(0..=1)? << 10 | self.next_argument(0..=31)? << 5,
            _ => {
                self.expect(",")?;
                let (start, pattern) = (self.position, self.string()?);
                if pattern.len() != 5 || !pattern.iter().all(|letter| b"01pi".contains(letter)) {
                    return Err(self.error_from(start, "expected five of the characters 0, 1, p and i"));
                }
                let mask = |letters: &[u8]| {
                    pattern.iter().fold(0, |mask, letter| mask << 1 | u16::from(letters.contains(letter)))
                };
                masks(mask(b"pi"), mask(b"1"), mask(b"i"))
            }
        };
        self.expect(")").map(|()| bits)
    }

    /// What follows `format:`.
    pub(super) fn buffer_format(&mut self) -> Result<u8> {
        let start = self.position;
        if !self.eat("[") {
            return self.integer(0..=127);
        }
        let mut format = BufferFormat { data: names::DEFAULT_FORMAT, number: 0 };
        loop {
            if self.is_at("BUF_FMT_") && self.target.has(Feature::UnifiedBufferFormat) {
                format = self.unified_format()?;
            } else if self.is_at("BUF_NUM_") {
                format.number = self.choice("BUF_NUM_FORMAT_", &names::NUMBER_FORMATS)? as u8;
            } else {
                format.data = self.choice("BUF_DATA_FORMAT_", &names::DATA_FORMATS)? as u8;
            }
            if !self.eat(",") {
                break;
            }
        }
        self.expect("]")?;
        let invalid = (format == BufferFormat { data: 0, number: 0 }).then_some(0);
        format.pack(&self.target).or(invalid).ok_or_else(|| self.error_from(start, "this GPU has no such format"))
    }

    fn unified_format(&mut self) -> Result<BufferFormat> {
        let name = self.peek_word().trim_start_matches("BUF_FMT_");
        let (data, number) = name.rsplit_once('_').unwrap_or((name, names::NUMBER_FORMATS[0]));
        let find = |names: &[&str], name| names.iter().position(|&known| known == name).map(|index| index as u8);
        let parts = find(&names::DATA_FORMATS, data).zip(find(&names::NUMBER_FORMATS, number));
        let (data, number) = parts.ok_or_else(|| self.error("unknown format"))?;
        self.word();
        Ok(BufferFormat { data, number })
    }
}
