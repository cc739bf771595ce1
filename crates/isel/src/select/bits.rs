//! Taking strings of bits apart and putting them together. Whole dwords move for free; the rest is built here.

use rgc_ir::generic::{Op, Value, low_mask};
use rgc_ir::machine::{Dword, Inst};
use rgc_isa::Opcode::{self, *};
use rgc_isa::{Effects, Extra, Feature, Form, Modifiers, Omod, Sdwa, SdwaSel, SdwaUnused, Type};
use smallvec::SmallVec;

use super::alu::{AND, ASHR, LSHR, OR, SHL};
use super::build::{Derived, gather, one};
use super::source::Src;
use super::{Dwords, Selector};

/// `len` bits of `source` from bit `from`, to stand at bit `to` of a result.
#[derive(Clone, Copy)]
struct BitPiece {
    source: Dword,
    from: u32,
    len: u32,
    to: u32,
    /// The value that is exactly this field, if nothing else uses it.
    sole: Option<Value>,
}

type BitPieces = SmallVec<[BitPiece; 4]>;

impl BitPiece {
    fn mask(&self) -> u32 {
        (low_mask(self.len) << self.to) as u32
    }

    fn is_bytes(&self) -> bool {
        (self.from | self.len | self.to).is_multiple_of(8)
    }

    fn is_half(&self) -> bool {
        self.len == 16 && (self.from | self.to).is_multiple_of(16)
    }
}

/// `v_perm_b32`'s selector for a zero byte.
const ZERO_BYTE: u32 = 0x0c;

impl Selector<'_> {
    pub(super) fn rearrange(&mut self, value: Value) -> Dwords {
        let inst = &self.body[value];
        let (arg, arg_bits) = (inst.args[0], self.body[inst.args[0]].bits);
        let mut fields = BitPieces::new();
        match inst.op {
            Op::ZExt | Op::SExt if arg_bits == 1 => {
                let low = self.boolean_as_dword(arg, inst.op == Op::SExt);
                let above = if inst.op == Op::SExt { low } else { Dword::Const(0) };
                return gather(self.dword_count(value), |index| if index == 0 { low } else { above });
            }
            Op::Concat if inst.args.iter().all(|&part| self.body[part].bits.is_multiple_of(32)) => {
                let mut dwords = Dwords::with_capacity(inst.bits as usize / 32);
                for &part in &inst.args {
                    (0..self.dword_count(part)).for_each(|index| dwords.push(self.part(part, index)));
                }
                return dwords;
            }
            Op::SExt => return self.sign_extend_value(arg, inst.bits),
            Op::Extract(offset) if offset.is_multiple_of(32) => {
                return gather(self.dword_count(value), |index| self.part(arg, offset as usize / 32 + index));
            }
            Op::Extract(offset) => self.slice(arg, offset, inst.bits, 0, &mut fields),
            _ => {
                let mut to = self.slice_all(&inst.args, &mut fields);
                while to < inst.bits {
                    let len = (32 - to % 32).min(inst.bits - to);
                    fields.push(BitPiece { source: Dword::Const(0), from: 0, len, to, sole: None });
                    to += len;
                }
            }
        }
        self.assemble_all(&mut fields)
    }

    /// One dword from values that fit in it together, low bits first.
    pub(super) fn concatenate(&mut self, values: &[Value]) -> Dword {
        let mut fields = BitPieces::new();
        self.slice_all(values, &mut fields);
        self.assemble(&mut fields)
    }

    /// The low halves of two dwords in one.
    pub(super) fn join_low_halves(&mut self, pair: &[Dword]) -> Dword {
        let mut fields = BitPieces::new();
        for (&source, at) in pair.iter().zip([0, 16]).filter(|(source, _)| **source != Dword::Undef) {
            for_each_field(0, 16, at, |_, field| fields.push(BitPiece { source, ..field }));
        }
        self.assemble(&mut fields)
    }

    /// `len` bits of a string of dwords, from bit `offset`.
    pub(super) fn bits_at(&mut self, dwords: &[Dword], offset: u32, len: u32) -> Dwords {
        let mut fields = BitPieces::new();
        for_each_field(offset, len, 0, |index, field| fields.push(BitPiece { source: dwords[index], ..field }));
        self.assemble_all(&mut fields)
    }

    /// `bits` bits of loaded data, and then the load's status word.
    pub(super) fn append_status(&mut self, data: &[Dword], bits: u32, status: Dword) -> Dwords {
        let mut fields = BitPieces::new();
        for_each_field(0, bits, 0, |index, field| fields.push(BitPiece { source: data[index], ..field }));
        for_each_field(0, 32, bits, |_, field| fields.push(BitPiece { source: status, ..field }));
        self.assemble_all(&mut fields)
    }

    fn assemble_all(&mut self, fields: &mut [BitPiece]) -> Dwords {
        fields.chunk_by_mut(|a, b| a.to / 32 == b.to / 32).map(|fields| self.assemble(fields)).collect()
    }

    /// Returns the number of bits.
    fn slice_all(&mut self, values: &[Value], fields: &mut BitPieces) -> u32 {
        values.iter().fold(0, |to, &value| {
            self.slice(value, 0, self.body[value].bits, to, fields);
            to + self.body[value].bits
        })
    }

    /// Lists `len` bits of `value` from `offset` as fields.
    fn slice(&mut self, value: Value, offset: u32, len: u32, to: u32, fields: &mut BitPieces) {
        let sole =
            (offset == 0 && len == 16 && self.body[value].bits == 16 && self.is_foldable(value)).then_some(value);
        let (whole, start) = match self.body[value].op {
            Op::Extract(inner) if !inner.is_multiple_of(32) => (self.body[value].args[0], inner + offset),
            _ => (value, offset),
        };
        for_each_field(start, len, to, |index, field| {
            fields.push(BitPiece { source: self.part(whole, index), sole, ..field })
        });
    }

    /// One dword from its fields. Bits that none of them covers are arbitrary.
    fn assemble(&mut self, fields: &mut [BitPiece]) -> Dword {
        let (mut constant, mut constant_mask) = (0, 0);
        let mut variable = BitPieces::new();
        for field in fields {
            field.to %= 32;
            match field.source {
                Dword::Undef => {}
                Dword::Const(bits) => {
                    constant |= (bits >> field.from << field.to) & field.mask();
                    constant_mask |= field.mask();
                }
                _ => match variable.last_mut() {
                    Some(last) if last.source == field.source && continues(last, field) => last.len += field.len,
                    _ => variable.push(*field),
                },
            }
        }
        let in_vgprs = variable.iter().any(|field| self.is_vector(field.source));
        match variable[..] {
            [] if constant_mask == 0 => Dword::Undef,
            [] => Dword::Const(constant),
            [field] if constant_mask == 0 => self.shift_into_place(field),
            [field] if constant == 0 && (field.to == 0 || field.to + field.len == 32 && field.from == 0) => {
                self.isolate(field)
            }
            [low, high] if constant_mask == 0 && low.is_half() && high.is_half() => self.pack_halves(low, high),
            [low, high] if constant_mask == 0 && in_vgprs && is_funnel(low, high) => {
                self.valu1(V_ALIGNBIT_B32, &[high.source, low.source, Dword::Const(low.from)])
            }
            _ if in_vgprs && variable.iter().all(BitPiece::is_bytes) => self.permute(&variable, constant),
            _ => self.combine(&variable, constant),
        }
    }

    fn shift_into_place(&mut self, field: BitPiece) -> Dword {
        match (field.from, field.to) {
            (16, 0) => self.high_half(field.source),
            (from, to) if from >= to => self.shift_down(field.source, from - to),
            (from, to) => self.alu_const(SHL, field.source, to - from),
        }
    }

    fn shift_down(&mut self, dword: Dword, amount: u32) -> Dword {
        let shifted = self.alu_const(LSHR, dword, amount);
        if amount > 0 {
            self.note_leading_zeros(shifted, amount);
        }
        shifted
    }

    pub(super) fn high_half(&mut self, dword: Dword) -> Dword {
        self.derive_one(Derived::HighHalf(dword), |this| this.shift_down(dword, 16))
    }

    /// The field in its place, with zeros all round it.
    fn isolate(&mut self, field: BitPiece) -> Dword {
        match (field.from, field.to) {
            (0, to) if to + field.len == 32 => self.alu_const(SHL, field.source, to),
            (from, to) if from == to && to > 0 => self.alu_const(AND, field.source, field.mask()),
            (from, to) => {
                let bits = self.bit_field(field.source, from, field.len, false);
                self.alu_const(SHL, bits, to)
            }
        }
    }

    fn combine(&mut self, fields: &[BitPiece], constant: u32) -> Dword {
        fields.iter().fold(Dword::Const(constant), |so_far, &field| {
            let isolated = self.isolate(field);
            self.alu(OR, isolated, so_far)
        })
    }

    /// Byte fields by `v_perm_b32`, which merges one more register each time.
    fn permute(&mut self, fields: &[BitPiece], constant: u32) -> Dword {
        if !self.target.supports(V_PERM_B32) {
            return self.combine(fields, constant);
        }
        let mut fields = BitPieces::from_slice(fields);
        for to in (0..32).step_by(8).filter(|to| constant >> to & 0xff != 0) {
            fields.push(BitPiece { source: Dword::Const(constant), from: to, len: 8, to, sole: None });
        }
        let mut result = fields[0].source;
        let mut selectors = [ZERO_BYTE; 4];
        take_bytes(&mut fields, result, 0, &mut selectors);
        loop {
            let other = fields.first().map_or(result, |field| field.source);
            take_bytes(&mut fields, other, 4, &mut selectors);
            let selector = u32::from_le_bytes(selectors.map(|byte| byte as u8));
            result = self.valu1(V_PERM_B32, &[other, result, Dword::Const(selector)]);
            if fields.is_empty() {
                return result;
            }
            selectors = std::array::from_fn(|byte| if selectors[byte] == ZERO_BYTE { ZERO_BYTE } else { byte as u32 });
        }
    }

    fn pack_halves(&mut self, low: BitPiece, high: BitPiece) -> Dword {
        if self.all_scalar(&[low.source, high.source]) {
            let opcode = [[S_PACK_LL_B32_B16, S_PACK_LH_B32_B16], [S_PACK_HL_B32_B16, S_PACK_HH_B32_B16]]
                [low.from as usize / 16][high.from as usize / 16];
            return match self.target.supports(opcode) {
                true => self.salu1(opcode, &[low.source, high.source]),
                false => self.combine(&[low, high], 0),
            };
        }
        if low.from == 0 && high.from == 0 {
            if let Some(packed) = low.sole.and(high.sole).and_then(|_| self.convert_pair(low.source, high.source)) {
                return packed;
            }
            let rewritten = high.sole.and_then(|value| self.write_to_high_half(value, high.source, low.source));
            if let Some(packed) = rewritten {
                return packed;
            }
            if self.facts(low.source).leading_zeros >= 16 && self.target.supports(V_LSHL_OR_B32) {
                return self.valu1(V_LSHL_OR_B32, &[high.source, Dword::Const(16), low.source]);
            }
        }
        if is_funnel(low, high) {
            return self.valu1(V_ALIGNBIT_B32, &[high.source, low.source, Dword::Const(16)]);
        }
        self.permute(&[low, high], 0)
    }

    /// Does the work of two conversions from `float`, which then die.
    fn convert_pair(&mut self, low: Dword, high: Dword) -> Option<Dword> {
        let [low, high] = [low, high].map(|half| {
            let (opcode, inst) = self.producer(half)?;
            let paired = if opcode == V_CVT_F16_F32 { V_CVT_PK_F16_F32 } else { V_CVT_PK_BF16_F32 };
            let has_only_signs = Modifiers { neg: 0, abs: 0, ..inst.mods } == Modifiers::default_for(opcode);
            let is_paired = matches!(opcode, V_CVT_F16_F32 | V_CVT_PK_BF16_F32) && self.target.supports(paired);
            let (neg, abs) = (inst.mods.neg & 1 != 0, inst.mods.abs & 1 != 0);
            (is_paired && has_only_signs).then(|| (paired, Src { neg, abs, ..self.out.uses(inst)[0].value().into() }))
        });
        let ((opcode, low), (_, high)) = low.zip(high).filter(|(low, high)| low.0 == high.0)?;
        Some(self.valu(opcode, &mut [low, high]).low())
    }

    /// Repeats the instruction that made `high`, writing beside `low`.
    fn write_to_high_half(&mut self, value: Value, high: Dword, low: Dword) -> Option<Dword> {
        let is_alias = matches!(self.body[value].op, Op::Extract(_) | Op::Freeze | Op::Concat);
        let (opcode, earlier) = self.repeatable_producer(high).filter(|_| self.is_vector(low) && !is_alias)?;
        let info = opcode.info();
        let makes_half = info.class.is_valu()
            && matches!(info.defs()[0].ty, Type::F16 | Type::I16)
            && info.tied_source(0).is_none()
            && !info.has(Effects::PACKED);
        if makes_half && let Some(sdwa) = self.sdwa_for(opcode, &earlier) {
            let extra = Extra::Sdwa(Sdwa { dst_sel: SdwaSel::Word1, dst_unused: SdwaUnused::Preserve, ..sdwa });
            return Some(self.repeat(&earlier, opcode, Modifiers { extra, ..earlier.mods }, low));
        }
        let selects_result = || {
            makes_half
                && earlier.mods.extra == Extra::None
                && opcode.legal_modifiers(&self.target).op_sel & !earlier.mods.op_sel & 8 != 0
        };
        let (opcode, mods) = match high_half_variant(opcode).filter(|&variant| self.target.supports(variant)) {
            Some(variant) => (variant, earlier.mods),
            None if selects_result() => (opcode, Modifiers { op_sel: earlier.mods.op_sel | 8, ..earlier.mods }),
            None => return None,
        };
        (!opcode.zeroes_other_half(&self.target)).then(|| self.repeat(&earlier, opcode, mods, low))
    }

    /// The selections of an instruction that writes a whole register, if it has or can take the SDWA form.
    fn sdwa_for(&self, opcode: Opcode, inst: &Inst) -> Option<Sdwa> {
        match inst.mods.extra {
            Extra::Sdwa(sdwa) => (sdwa.dst_sel == SdwaSel::Dword).then_some(sdwa),
            Extra::None if self.target.has(Feature::Sdwa) && opcode.has_form(Form::Sdwa, &self.target) => {
                let reads_vgprs = self.out.uses(inst).iter().all(|slot| self.is_vector(slot.value()));
                (reads_vgprs && inst.mods.op_sel == 0 && inst.mods.omod == Omod::None).then(Sdwa::default)
            }
            _ => None,
        }
    }

    /// `len` bits from bit `from`, extended to 32.
    pub(super) fn bit_field(&mut self, dword: Dword, from: u32, len: u32, signed: bool) -> Dword {
        let leading_zeros = u32::from(self.facts(dword).leading_zeros);
        let field = match (dword, signed) {
            (Dword::Undef, _) => return Dword::Const(0),
            (Dword::Const(bits), true) => {
                return Dword::Const(((bits << (32 - from - len)) as i32 >> (32 - len)) as u32);
            }
            (Dword::Const(bits), false) => return Dword::Const(bits >> from & low_mask(len) as u32),
            (_, true) if from == 0 && (1..=len).contains(&self.facts(dword).signed_bits.into()) => return dword,
            (_, true) if from + len == 32 => return self.alu_const(ASHR, dword, from),
            (_, false) if from == 16 && len == 16 => return self.high_half(dword),
            (_, false) if from + len + leading_zeros >= 32 => return self.shift_down(dword, from),
            (_, false) if from == 0 => self.alu_const(AND, dword, low_mask(len) as u32),
            _ if self.is_vector(dword) => {
                let opcode = if signed { V_BFE_I32 } else { V_BFE_U32 };
                self.valu1(opcode, &[dword, Dword::Const(from), Dword::Const(len)])
            }
            (_, true) if from == 0 && len == 8 => self.salu1(S_SEXT_I32_I8, &[dword]),
            (_, true) if from == 0 && len == 16 => self.salu1(S_SEXT_I32_I16, &[dword]),
            _ => self.salu1(if signed { S_BFE_I32 } else { S_BFE_U32 }, &[dword, Dword::Const(len << 16 | from)]),
        };
        if !signed {
            self.note_leading_zeros(field, 32 - len);
        }
        field
    }

    pub(super) fn read_field(&mut self, source: Src) -> Dword {
        match [(0, 8), (8, 8), (16, 8), (24, 8), (0, 16), (16, 16)].get(source.field as usize) {
            Some(&(from, len)) => self.bit_field(source.low(), from, len, source.sext),
            None => source.low(),
        }
    }

    /// The dword that holds a value of at most 32 bits, and the value's place in it.
    pub(super) fn locate(&mut self, value: Value) -> (Dword, u32) {
        let inst = &self.body[value];
        match inst.op {
            Op::Extract(offset) if offset % 32 + inst.bits <= 32 => {
                (self.part(inst.args[0], offset as usize / 32), offset % 32)
            }
            _ => (self.dword(value), 0),
        }
    }

    /// A value of at most 32 bits, extended to 32.
    pub(super) fn extended(&mut self, value: Value, signed: bool) -> Dword {
        let bits = self.body[value].bits;
        let (dword, from) = self.locate(value);
        if bits == 32 { dword } else { self.bit_field(dword, from, bits, signed) }
    }

    fn sign_extend_value(&mut self, value: Value, bits: u32) -> Dwords {
        let own_bits = self.body[value].bits;
        let mut dwords = if own_bits <= 32 { one(self.extended(value, true)) } else { self.dwords(value) };
        let top = dwords.len() - 1;
        if top > 0 && !own_bits.is_multiple_of(32) {
            dwords[top] = self.bit_field(dwords[top], 0, own_bits % 32, true);
        }
        if bits.div_ceil(32) as usize > dwords.len() {
            let sign = self.alu_const(ASHR, dwords[top], 31);
            dwords.resize(bits.div_ceil(32) as usize, sign);
        }
        dwords
    }

    /// Whether the low `bits` bits say all there is to the value, read as signed or as unsigned.
    pub(super) fn fits_in(&self, value: Value, bits: u32, signed: bool) -> bool {
        let (width, known) = (self.body[value].bits, &self.known()[value]);
        match signed {
            _ if width <= bits => true,
            true => width - u32::from(known.sign_bits) < bits,
            false => !known.zeros & low_mask(width) & !low_mask(bits) == 0,
        }
    }
}

/// Cuts a run of bits where its source or its result enters a new dword. Gives each piece its source dword's index.
fn for_each_field(start: u32, len: u32, to: u32, mut take: impl FnMut(usize, BitPiece)) {
    let mut done = 0;
    while done < len {
        let (from, to) = (start + done, to + done);
        let piece = (len - done).min(32 - from % 32).min(32 - to % 32);
        take(from as usize / 32, BitPiece { source: Dword::Undef, from: from % 32, len: piece, to, sole: None });
        done += piece;
    }
}

fn continues(first: &BitPiece, second: &BitPiece) -> bool {
    first.from + first.len == second.from && first.to + first.len == second.to
}

/// The top of one register, then the bottom of another.
fn is_funnel(low: BitPiece, high: BitPiece) -> bool {
    low.to == 0 && low.from + low.len == 32 && high.from == 0 && high.to == low.len
}

/// Removes the fields that come from `source`, and selects their bytes counting from `first_byte`.
fn take_bytes(fields: &mut BitPieces, source: Dword, first_byte: u32, selectors: &mut [u32; 4]) {
    for field in fields.iter().filter(|field| field.source == source) {
        for byte in 0..field.len / 8 {
            selectors[(field.to / 8 + byte) as usize] = first_byte + field.from / 8 + byte;
        }
    }
    fields.retain(|field| field.source != source);
}

fn high_half_variant(opcode: Opcode) -> Option<Opcode> {
    Some(match opcode {
        GLOBAL_LOAD_U16 => GLOBAL_LOAD_D16_HI_B16,
        FLAT_LOAD_U16 => FLAT_LOAD_D16_HI_B16,
        DS_LOAD_U16 => DS_LOAD_U16_D16_HI,
        V_FMA_MIXLO_F16 => V_FMA_MIXHI_F16,
        V_MAD_MIXLO_F16 => V_MAD_MIXHI_F16,
        _ => return None,
    })
}
