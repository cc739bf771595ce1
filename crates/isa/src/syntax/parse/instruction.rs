//! One instruction, or one dual-issue pair.

use super::draft::{DraftInst, Fixup};
use super::operand::{Written, WrittenValue};
use super::{ParseError, Parser, Result};
use crate::codec::{encode_on, has_lane_address};
use crate::opcode::mnemonic_at;
use crate::syntax::names;
use crate::syntax::slots::{TextSlot, TextSlots, slots};
use crate::table::{Encoding, Format};
use crate::{
    Class, Culprit, Dim, Effects, EncodeError, Extra, Form, Inst, Opcode, Reg, Target, Type, encode, encode_dual,
};

/// A legal instruction.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ParsedInst {
    pub inst: Inst,
    /// The second half, if `inst` is the first half of a dual-issue pair.
    pub dual: Option<Inst>,
    pub fixup: Option<Fixup>,
}

impl From<Inst> for ParsedInst {
    fn from(inst: Inst) -> Self {
        Self { inst, dual: None, fixup: None }
    }
}

impl ParsedInst {
    pub fn encode(&self, target: &Target, out: &mut Vec<u8>) -> Result<(), EncodeError> {
        match &self.dual {
            Some(second) => encode_dual(&self.inst, second, target, out),
            None => encode(&self.inst, target, out),
        }
    }
}

impl Parser<'_> {
    /// Reads an instruction, up to the end of its line.
    pub fn instruction(&mut self) -> Result<ParsedInst> {
        let mut parsed = ParsedInst::default();
        self.read_instruction(&mut parsed).map(|()| parsed)
    }

    /// The bytes of the last instruction read.
    pub fn encoding(&self) -> &[u8] {
        &self.encoding
    }

    /// [`Self::instruction`] in place, which saves a sixth of the time.
    pub fn read_instruction(&mut self, parsed: &mut ParsedInst) -> Result<()> {
        (parsed.dual, parsed.fixup) = (None, None);
        self.encoding.clear();
        if self.peek_word().starts_with("v_dual_") {
            return self.dual_pair(parsed);
        }
        if self.peek_word().starts_with(names::SCALED_MFMA) {
            return self.scaled_mfma().map(|inst| parsed.inst = inst);
        }
        let start = self.position;
        self.single(parsed).or_else(|error| {
            let Some(wider) = self.target.with_register_halves() else { return Err(error) };
            self.rewind(start);
            let target = std::mem::replace(&mut self.target, wider);
            let again = self.single(parsed);
            self.target = target;
            again.map_err(|later| if later.span.start > error.span.start { later } else { error })
        })
    }

    fn single(&mut self, ParsedInst { inst, fixup, .. }: &mut ParsedInst) -> Result<()> {
        let start = self.position;
        let word = self.peek_word();
        let (opcode, suffix) = self.mnemonic()?;
        let encoding = opcode.encodings(&self.target).find(|encoding| encoding.format != Format::Vopd);
        let mut draft = DraftInst::new(opcode, self.span_from(start));
        self.operands_and_modifiers(&mut draft, encoding)?;
        if matches!(opcode, Opcode::V_DOT4_I32_IU8 | Opcode::V_DOT8_I32_IU4) && !word.to_lowercase().contains("_iu") {
            // The older name means signed factors, which these bits select.
            draft.mods.neg |= 0b11;
        }
        self.expect_line_end()?;
        draft.finish(suffix, &self.target, inst)?;
        let forms: &[Form] = match (suffix, inst.mods.extra) {
            (Some(form), _) if opcode.class().is_valu() => &[form],
            (_, Extra::Dpp(_) | Extra::Dpp8 { .. }) => &[Form::Dpp, Form::E64Dpp],
            (_, Extra::Sdwa(_)) => &[Form::Sdwa],
            _ => &[Form::E32, Form::E64],
        };
        take_first_legal(inst, forms, &self.target, Some(&mut self.encoding)).map_err(|error| draft.blame(error))?;
        *fixup = draft.fixup;
        Ok(())
    }

    /// This is two instructions: `v_mfma_ld_scale_b32`, and an MFMA whose `abid` says to use what that loads.
    fn scaled_mfma(&mut self) -> Result<Inst> {
        let (start, name) = (self.position, self.peek_word().replace(names::SCALED_MFMA, names::MFMA));
        let opcode =
            Opcode::from_name(&name).filter(|&opcode| opcode.has_choice_of_formats() && self.target.supports(opcode));
        let opcode = opcode.ok_or_else(|| self.error("unknown instruction"))?;
        self.word();
        let mut product = DraftInst::new(opcode, self.span_from(start));
        self.operands(&mut product, opcode.encoding(Form::E64, &self.target))?;
        self.expect(",")?;
        let load = Opcode::V_MFMA_LD_SCALE_B32;
        let mut scales = DraftInst::new(load, self.span_from(start));
        self.operands(&mut scales, load.encoding(Form::E64, &self.target))?;
        scales.mods.op_sel_hi = 0;
        while !self.at_line_end() {
            let mask = match self.peek_word() {
                "op_sel" => &mut scales.mods.op_sel,
                "op_sel_hi" => &mut scales.mods.op_sel_hi,
                _ => break,
            };
            self.word();
            *mask = self.list(1, 1, 3)? as u8 & 3;
        }
        self.modifiers(opcode, &mut product.mods)?;
        self.expect_line_end()?;
        let (cbsz, blgp) =
            if let Extra::Matrix { cbsz, blgp, .. } = product.mods.extra { (cbsz, blgp) } else { (0, 0) };
        product.mods.extra = Extra::Matrix { cbsz, abid: 1, blgp };
        let finish = |draft: &mut DraftInst| {
            let mut inst = Inst::default();
            draft.finish(None, &self.target, &mut inst)?;
            take_first_legal(&mut inst, &[Form::E64], &self.target, None)
                .map(|()| inst)
                .map_err(|error| draft.blame(error))
        };
        let joined = Inst::join_scales(&finish(&mut scales)?, &finish(&mut product)?);
        let joined = joined.filter(|joined| encode(joined, &self.target, &mut self.encoding).is_ok());
        joined.ok_or_else(|| self.error_from(start, "a scale takes no modifier"))
    }

    fn dual_pair(&mut self, parsed: &mut ParsedInst) -> Result<()> {
        let (start, x, y) = (self.position, &mut parsed.inst, parsed.dual.insert(Inst::default()));
        let first_fixup = self.dual_half(Form::DualX, x)?;
        self.expect("::")?;
        let fixup = self.dual_half(Form::DualY, y)?.or(first_fixup);
        self.expect_line_end()?;
        encode_dual(x, y, &self.target, &mut self.encoding)
            .map_err(|fault| self.error_from(start, fault.to_string()))?;
        fixup.map_or(Ok(()), |_| Err(self.error_from(start, "the literal of a dual-issue pair must be a constant")))
    }

    fn dual_half(&mut self, form: Form, inst: &mut Inst) -> Result<Option<Fixup>> {
        let (start, word) = (self.position, self.peek_word());
        let (opcode, _) = self.mnemonic()?;
        let encoding = opcode.encoding(form, &self.target).filter(|_| word.starts_with("v_dual_"));
        let mut draft = DraftInst::new(opcode, self.span_from(start));
        self.operands_and_modifiers(&mut draft, encoding)?;
        if opcode == Opcode::V_CNDMASK_B32 {
            draft.srcs[2].value = WrittenValue::Registers(Reg::VCC, 1);
        }
        draft.finish(None, &self.target, inst)?;
        inst.form = form;
        Ok(draft.fixup)
    }

    fn operands_and_modifiers(&mut self, draft: &mut DraftInst, encoding: Option<&Encoding>) -> Result<()> {
        self.operands(draft, encoding)?;
        self.modifiers(draft.opcode, &mut draft.mods)?;
        draft.span = self.span_from(draft.span.start);
        Ok(())
    }

    fn operands(&mut self, draft: &mut DraftInst, encoding: Option<&Encoding>) -> Result<()> {
        let encoding =
            encoding.ok_or_else(|| self.error_from(draft.span.start, "this instruction cannot stand here"))?;
        draft.mods.extra = self.initial_extra(draft.opcode, encoding)?;
        let slots = self.written_slots(draft, encoding);
        for (index, &slot) in slots.iter().enumerate() {
            if index > 0 {
                self.eat(",");
            }
            if self.at_line_end() && matches!(slot, TextSlot::ScalarOffset(_)) {
                break;
            }
            if self.at_line_end() {
                return Err(self.error(format!(
                    "too few operands: `{}` takes {}",
                    mnemonic_at(encoding.name),
                    slots.len()
                )));
            }
            self.slot(slot, draft)?;
        }
        Ok(())
    }

    /// How many operands stand on the rest of the line.
    fn operand_count(&self) -> usize {
        let (line, mut depth, mut commas) = (self.rest().as_bytes(), 0, 0);
        for (index, &byte) in line.iter().enumerate() {
            match byte {
                b'\n' | b';' => break,
                b'/' | b':' if line.get(index + 1) == Some(&byte) => break,
                b'[' | b'(' => depth += 1,
                b']' | b')' => depth -= 1,
                b',' if depth == 0 => commas += 1,
                _ => {}
            }
        }
        if self.at_line_end() { 0 } else { commas + 1 }
    }

    /// The operands to read. Their number tells which of those that may be left out are there.
    fn written_slots(&self, draft: &mut DraftInst, encoding: &Encoding) -> TextSlots {
        let (opcode, info) = (draft.opcode, draft.opcode.info());
        let into_lds = match info.class {
            Class::Buffer if !info.may_store() => self.operand_count() == 3,
            Class::Global if !info.may_store() => self.operand_count() == 2,
            _ => false,
        };
        let into_lds = into_lds && !has_lane_address(opcode);
        let all = slots(opcode, encoding, into_lds, &self.target);
        let is_optional = |slot: &TextSlot| match *slot {
            TextSlot::Def(index) => info.has(Effects::COMPARE) && info.defs()[index].ty == Type::LaneMask,
            TextSlot::Src(index) => opcode == Opcode::V_CNDMASK_B32 && index == 2,
            TextSlot::Immediate => opcode == Opcode::S_ENDPGM,
            slot => slot == TextSlot::Returned,
        };
        let Some(optional) = all.iter().copied().find(is_optional).filter(|_| self.operand_count() + 1 == all.len())
        else {
            return all;
        };
        match optional {
            TextSlot::Def(index) => draft.defs[index].value = WrittenValue::Registers(Reg::VCC, 0),
            TextSlot::Src(index) => draft.srcs[index].value = WrittenValue::Registers(Reg::VCC, 0),
            _ => {}
        }
        all.into_iter().filter(|&slot| slot != optional).collect()
    }

    fn initial_extra(&mut self, opcode: Opcode, encoding: &Encoding) -> Result<Extra> {
        Ok(match encoding.format {
            Format::Export => Extra::Export { target: self.export_target()? },
            Format::Mtbuf => Extra::Format(names::DEFAULT_FORMAT),
            Format::Image | Format::Sample if !opcode.info().has(Effects::BVH) => {
                Extra::Image { dmask: 0, dim: Dim::D1 }
            }
            Format::LdsDirect => Extra::Attribute { attr: 0, chan: 0, high: false, wait_vdst: 0, wait_vsrc: 0 },
            _ => Extra::None,
        })
    }

    fn export_target(&mut self) -> Result<u8> {
        let known = names::EXPORT_TARGETS.iter().find_map(|&(name, first, count)| {
            match self.peek_word().strip_prefix(name)? {
                "" if count == 0 => Some(first),
                digits => digits.parse().ok().filter(|&index: &u8| index < count).map(|index| first + index),
            }
        });
        let target = known.ok_or_else(|| self.error("expected an export target such as `mrt0`, `pos0` or `param0`"))?;
        self.word();
        self.eat(",");
        Ok(target)
    }

    fn attribute(&mut self) -> Result<Extra> {
        let parts = self.peek_word().strip_prefix("attr").and_then(|rest| rest.split_once('.'));
        let channel = |name| names::CHANNELS.iter().position(|&known| known == name);
        let known = parts.and_then(|(attr, name)| attr.parse().ok().zip(channel(name)));
        let (attr, chan) = known.ok_or_else(|| self.error("expected an attribute such as `attr0.x`"))?;
        self.word();
        Ok(Extra::Attribute { attr, chan: chan as u8, high: false, wait_vdst: 0, wait_vsrc: 0 })
    }

    fn slot(&mut self, slot: TextSlot, draft: &mut DraftInst) -> Result<()> {
        match slot {
            TextSlot::Def(index) => self.operand(&mut draft.defs[index])?,
            TextSlot::Returned => self.operand(&mut draft.defs[0])?,
            TextSlot::Src(index) => self.operand(&mut draft.srcs[index])?,
            TextSlot::Immediate if draft.opcode.class() == Class::Branch => self.branch_target(draft)?,
            TextSlot::Immediate => draft.mods.simm16 = self.immediate(draft.opcode)?,
            TextSlot::Offset => draft.mods.offset = self.integer(i32::MIN..=i32::MAX)?,
            TextSlot::ScalarOffset(index) | TextSlot::OffsetRegister(index) => {
                let mut written = Written::default();
                self.operand(&mut written)?;
                match written.value {
                    WrittenValue::Integer(offset) if slot == TextSlot::ScalarOffset(index) => {
                        draft.mods.offset =
                            offset.saturating_mul(self.target.smem_offset_unit().into()).try_into().unwrap_or(i32::MAX)
                    }
                    WrittenValue::Registers(Reg::NULL, _) if self.target.has(crate::Feature::NullRegister) => {}
                    _ => draft.srcs[index] = written,
                }
            }
            TextSlot::Attribute => draft.mods.extra = self.attribute()?,
            TextSlot::Off => self.choice("", &["off"]).map(drop)?,
            TextSlot::ImageAddresses => self.image_addresses(draft)?,
        }
        Ok(())
    }

    fn branch_target(&mut self, draft: &mut DraftInst) -> Result<()> {
        let target = self.expression()?;
        match target.constant() {
            Some(distance @ -0x8000..=0xffff) => draft.mods.simm16 = distance as u16,
            Some(_) => return Err(ParseError::new(target.span, "the distance does not fit in 16 bits")),
            None => draft.fixup = Some(Fixup::Branch(target)),
        }
        Ok(())
    }

    fn image_addresses(&mut self, draft: &mut DraftInst) -> Result<()> {
        draft.srcs.pop();
        if !self.is_at("[") {
            return self.operand(draft.srcs.push_mut(Written::default()));
        }
        let (start, list) = (self.position, self.register_list()?);
        let values =
            list.iter().filter_map(|address| Some(WrittenValue::Registers(address.first_reg()?, address.dwords())));
        draft.srcs.extend(values.map(|value| Written { value, span: self.span_from(start), ..Written::default() }));
        Ok(())
    }
}

/// Gives `inst` the first of `forms` that is legal, or says what is wrong with the last one that the opcode has.
fn take_first_legal(
    inst: &mut Inst,
    forms: &[Form],
    target: &Target,
    mut out: Option<&mut Vec<u8>>,
) -> Result<(), EncodeError> {
    let mut error = EncodeError { opcode: inst.opcode, place: Culprit::Whole, problem: crate::Problem::Unsupported };
    for &form in forms {
        inst.form = form;
        match encode_on(inst, target, out.as_deref_mut()) {
            Ok(_) => return Ok(()),
            Err(fault) if inst.opcode.has_form(form, target) => error = fault,
            Err(_) => {}
        }
    }
    Err(error)
}
