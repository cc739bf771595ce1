//! Parses machine functions. What it accepts can be printed and verified; the verifiers check the rest.

use cranelift_entity::{EntityRef, SecondaryMap};
use rgc_isa::{Modifiers, Opcode, Reg};

use super::{LabelFields, PLAIN_CALL, PLAIN_OPS, VALUE_PREFIXES, imply};
use crate::generic::{Convention, FunctionId, Interface, SymbolNames};
use crate::machine::{Bank, BlockData, Dword, Effects, Function, InlineAsm, Inst, Op, Temp};
use crate::text::{Fields, Mark, Reader, Text};
use crate::{Block, Result};

const MAX_OPERAND_DWORDS: usize = 64;

/// Values keep their numbers, so tables have room for unused ones: this many, and one for each byte of the text.
const SPARE_VALUES: usize = 1 << 20;

struct FunctionReader<'a, 'text> {
    reader: &'a mut Reader<'text>,
    names: &'a SymbolNames,
    func: Function,
    is_named: SecondaryMap<Temp, bool>,
    value_limit: usize,
    labels: Vec<(Mark, LabelFields)>,
}

impl Function {
    /// Reads from the opening brace to the end of the closing one's line.
    pub fn read(reader: &mut Reader, interface: &Interface, names: &SymbolNames, id: FunctionId) -> Result<Self> {
        let source = &interface.functions[id];
        let func = Function::new(id, source.target, source.signature.convention);
        let (is_named, value_limit) = (SecondaryMap::new(), SPARE_VALUES + reader.remaining());
        FunctionReader { reader, names, func, is_named, value_limit, labels: Vec::new() }.read()
    }
}

impl FunctionReader<'_, '_> {
    fn read(mut self) -> Result<Function> {
        self.reader.expect("{")?;
        self.reader.end_line()?;
        while self.record()? {
            self.reader.end_line()?;
        }
        // The entry block needs no label if it has no successor.
        if !self.reader.peek("bb0") {
            self.labels.push((self.reader.mark(), LabelFields::default()));
            self.func.blocks.push(BlockData::default());
        }
        while !self.reader.eat("}") {
            if !self.label()? {
                let inst = self.inst()?;
                self.func.blocks.values_mut().next_back().expect("the entry has begun").insts.push(inst);
            }
            self.reader.end_line()?;
        }
        self.reader.end_line()?;
        self.link_blocks()?;
        Ok(self.func)
    }

    fn record(&mut self) -> Result<bool> {
        let Function { inputs, frame, resources, .. } = &mut self.func;
        type ReadRecord<'r> = &'r mut dyn FnMut(&mut Reader) -> Result<()>;
        let records: [(_, ReadRecord); 3] = [
            ("inputs", &mut |reader| inputs.read_fields(reader)),
            ("frame", &mut |reader| frame.read_fields(reader)),
            ("resources", &mut |reader| resources.read_fields(reader)),
        ];
        let next = records.into_iter().find(|(name, _)| self.reader.eat(name));
        next.map_or(Ok(false), |(_, read)| read(self.reader).map(|()| true))
    }

    fn label(&mut self) -> Result<bool> {
        let mark = self.reader.mark();
        let Some(number) = self.reader.eat_numbered("bb") else { return Ok(false) };
        let next = self.func.blocks.next_key();
        if number != next.as_u32() {
            return Err(self.reader.error_at(mark, format!("the next block must be {next}")));
        }
        self.reader.expect(":")?;
        let (mut data, mut fields) = (BlockData::default(), LabelFields::default());
        while self.reader.eat(if data.wave_succs.is_empty() { "->" } else { "," }) {
            data.wave_succs.push(Block::read(self.reader)?);
        }
        fields.read_fields(self.reader)?;
        data.lane_succs = fields.lanes.take().map_or_else(|| data.wave_succs.clone(), Into::into);
        self.func.blocks.push(data);
        self.labels.push((mark, fields));
        Ok(true)
    }

    fn link_blocks(&mut self) -> Result<()> {
        let blocks = &mut self.func.blocks;
        for (data, (mark, fields)) in blocks.values().zip(&self.labels) {
            let preds = fields.preds.iter().chain(&fields.lane_preds).flatten();
            let mut named = data.wave_succs.iter().chain(&data.lane_succs).chain(preds);
            if let Some(block) = named.find(|&&block| !blocks.is_valid(block)) {
                return Err(self.reader.error_at(*mark, format!("there is no block {block}")));
            }
        }
        imply(blocks);
        for (data, (_, fields)) in blocks.values_mut().zip(self.labels.drain(..)) {
            fields.preds.into_iter().for_each(|preds| data.wave_preds = preds.into());
            fields.lane_preds.into_iter().for_each(|preds| data.lane_preds = preds.into());
            data.loop_depth = fields.depth.unwrap_or(data.loop_depth);
        }
        Ok(())
    }

    fn inst(&mut self) -> Result<Inst> {
        let first_def = self.func.slots.len();
        if self.operands()? {
            self.reader.expect("=")?;
        }
        let (op, first_use) = (self.op()?, self.func.slots.len());
        self.operands()?;
        let mut inst = self.func.finish_inst(op, Modifiers::default(), first_def, first_use);
        match &mut inst.op {
            Op::Hardware(opcode) => {
                inst.mods = Modifiers::default_for(*opcode);
                inst.mods.read_fields(self.reader)?;
            }
            Op::InlineAsm(asm) => self.func.inline_asm[*asm as usize].read_fields(self.reader)?,
            Op::Call { saves_graphics, written, .. } => {
                let mut fields = PLAIN_CALL;
                fields.read_fields(self.reader)?;
                (*saves_graphics, written.sgprs, written.vgprs) =
                    (fields.saves_graphics, fields.written_sgprs, fields.written_vgprs);
            }
            _ => {}
        }
        if self.reader.eat("!") {
            let is_everything = self.reader.eat("every_access");
            inst.effects = if is_everything { Effects::EVERY_ACCESS } else { Text::read(self.reader)? };
        }
        if self.reader.eat("at") {
            inst.place = self.func.add_place(Text::read(self.reader)?);
        }
        if self.reader.eat("in") {
            inst.lanes = Text::read(self.reader)?;
        }
        inst.origin = self.reader.origin()?;
        Ok(inst)
    }

    fn op(&mut self) -> Result<Op> {
        let reader = &mut *self.reader;
        if let Some(&(_, op)) = PLAIN_OPS.iter().find(|(name, _)| reader.eat(name)) {
            Ok(op)
        } else if reader.eat("address") {
            self.names.read(reader).map(Op::address_of)
        } else if reader.eat("call") {
            let callee = reader.peek("@").then(|| self.names.read_function(reader)).transpose()?;
            Ok(Op::call(callee, Convention::Callable))
        } else if reader.eat("asm") {
            self.func.inline_asm.push(InlineAsm { text: reader.string()?, ..InlineAsm::default() });
            Ok(Op::InlineAsm(self.func.inline_asm.len() as u32 - 1))
        } else if reader.eat("marks") {
            Text::read(reader).map(Op::Marks)
        } else if reader.eat("wait") {
            Text::read(reader).map(Op::Wait)
        } else {
            reader.word_as("an instruction", Opcode::from_name).map(Op::Hardware)
        }
    }

    /// Adds a list of operands to the pool. Returns whether there was one.
    fn operands(&mut self) -> Result<bool> {
        let first = self.func.slots.len();
        while self.operand()? {
            if self.func.slots.len() - first > u16::MAX.into() {
                return Err(self.reader.error("this instruction has too many operands"));
            }
            if !self.reader.eat(",") {
                return Ok(true);
            }
        }
        if self.func.slots.len() == first { Ok(false) } else { Err(self.reader.expected("an operand")) }
    }

    fn operand(&mut self) -> Result<bool> {
        let (mark, mut parts) = (self.reader.mark(), Vec::new());
        if self.reader.eat("[") {
            while parts.is_empty() || !self.reader.eat("]") {
                parts.push(self.part()?.ok_or_else(|| self.reader.expected("a value, a constant or a register"))?);
            }
            if parts.len() > MAX_OPERAND_DWORDS {
                return Err(self.reader.error_at(mark, format!("an operand has at most {MAX_OPERAND_DWORDS} dwords")));
            }
            if let Some(first) = self.register()? {
                parts.iter_mut().zip(0..).for_each(|((_, reg), offset)| *reg = Some(first.offset(offset)));
            }
        } else {
            parts.extend(self.part()?);
        }
        let first = self.func.slots.len();
        self.func.push_operand(&parts.iter().map(|&(value, _)| value).collect::<Vec<_>>());
        self.func.slots[first..].iter_mut().zip(&parts).for_each(|(slot, &(_, reg))| slot.set_reg(reg));
        Ok(!parts.is_empty())
    }

    fn register(&mut self) -> Result<Option<Reg>> {
        self.reader.eat(":").then(|| Reg::read(self.reader)).transpose()
    }

    fn part(&mut self) -> Result<Option<(Dword, Option<Reg>)>> {
        self.dword()?.map(|value| Ok((value, self.register()?))).transpose()
    }

    fn dword(&mut self) -> Result<Option<Dword>> {
        let (mark, reader) = (self.reader.mark(), &mut *self.reader);
        if reader.at_number() {
            let bits = if reader.peek("-") { reader.number::<i32>()? as u32 } else { reader.number()? };
            return Ok(Some(Dword::Const(bits)));
        }
        let mut banks = Bank::ALL.into_iter().zip(VALUE_PREFIXES);
        if let Some((bank, number)) = banks.find_map(|(bank, prefix)| Some((bank, reader.eat_numbered(prefix)?))) {
            return self.name_value(Temp::from_u32(number), bank, mark).map(Some);
        }
        let keyword = [("undef", Dword::Undef), ("off", Dword::Off)].into_iter().find(|(word, _)| reader.eat(word));
        Ok(keyword.map(|(_, value)| value).or_else(|| reader.register().map(Dword::Physical)))
    }

    fn name_value(&mut self, temp: Temp, bank: Bank, mark: Mark) -> Result<Dword> {
        if temp.index() >= self.value_limit {
            return Err(self.reader.error_at(mark, "this value's number is too high"));
        }
        while !self.func.temps.is_valid(temp) {
            self.func.temps.push(Bank::Sgpr);
        }
        if std::mem::replace(&mut self.is_named[temp], true) && self.func.temps[temp] != bank {
            return Err(self.reader.error_at(mark, format!("{temp} is in another bank above")));
        }
        self.func.temps[temp] = bank;
        Ok(Dword::Temp(temp))
    }
}
