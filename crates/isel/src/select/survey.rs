//! What selection learns before it emits anything: who uses each value, and which values their users fold.

use bitflags::bitflags;
use cranelift_entity::EntityRef;
use rgc_ir::generic::lanes::Uniformity;
use rgc_ir::generic::{Inst, Intrinsic, Op, Value, is_identity_asm, low_mask};
use rgc_isa::Opcode::{S_DENORM_MODE, S_ROUND_MODE, V_FMA_MIX_F32, V_MAD_MIX_F32};

use super::Selector;
use super::rules::{Head, OpKind, WIDENS_HALVES, has_scalar_form};

bitflags! {
    #[derive(Clone, Copy, Default)]
    pub struct Notes: u8 {
        /// It is in VGPRs, or until it is selected, expected there. A boolean: it differs between lanes.
        const VECTOR = 1;
        const SIGN_EXTENDED = 1 << 1;
        /// Its user hopes to select it with an output modifier.
        const MODIFIED = 1 << 2;
        /// It is selected for the first user that does not fold it, if there is one.
        const WAITS = 1 << 3;
        /// A match for it is on the stack.
        const MATCHED = 1 << 4;
        /// A bit for each of its readers in a row that waits. The last of them selects the others by recursion.
        const WAITING_READERS = 7 << 5;
    }
}

#[derive(Clone, Copy, Default)]
pub struct Surveyed {
    /// Where its dwords start among the selector's parts; 0 until it is selected.
    pub first_part: u32,
    /// A stretch is a run of one block's instructions with the same `exec` and float mode. They count from 1 in layout
    /// order.
    pub stretch: u32,
    /// The last stretch in which a user takes it as an operand, or 0. A user that folds it does not count.
    pub last_read: u32,
    pub kind: OpKind,
    pub notes: Notes,
    /// Up to 255.
    pub uses: u8,
    /// A bit for each of its first seven dwords that is read.
    pub demanded: u8,
}

impl Selector<'_> {
    #[inline]
    pub(super) fn about(&self, value: Value) -> &Surveyed {
        &self.values[value.index()]
    }

    #[inline]
    pub(super) fn kind(&self, value: Value) -> OpKind {
        self.about(value).kind
    }

    #[inline]
    pub(super) fn is_marked(&self, value: Value, notes: Notes) -> bool {
        self.about(value).notes.intersects(notes)
    }

    pub(super) fn is_used(&self, value: Value) -> bool {
        self.about(value).uses > 0
    }

    pub(super) fn is_local(&self, value: Value) -> bool {
        self.about(value).stretch >= self.block_stretch
    }

    /// Folding the value into its user removes it, and keeps nothing alive across blocks.
    pub(super) fn is_foldable(&self, value: Value) -> bool {
        self.about(value).uses == 1 && self.is_local(value)
    }

    /// The one forward sweep over the generic IR before selection.
    #[inline(never)]
    pub(super) fn survey(&mut self) {
        let (body, flow, mut stretch) = (self.body, self.flow, 0);
        let mut table = std::mem::take(&mut self.values);
        let values = &mut table[..];
        for leaf in body.leaves() {
            values[leaf.index()].kind = if let Op::Const(_) = body[leaf].op { OpKind::Const } else { OpKind::Other };
            values[leaf.index()].notes.set(Notes::VECTOR, !self.is_uniform(leaf));
        }
        for &block in &flow.layout.order {
            stretch += 1;
            for &value in &body.blocks[block].insts {
                let (inst, about) = (&body[value], &mut values[value.index()]);
                let (kind, least) =
                    (OpKind::of_op(inst.op), if inst.bits == 1 { Uniformity::Divergent } else { Uniformity::Vector });
                (about.kind, about.stretch) = (kind, stretch);
                about.notes.set(Notes::VECTOR, flow.divergence.class(value) >= least);
                let mut demanded = !0;
                match inst.op {
                    Op::SExt => values[inst.args[0].index()].notes |= Notes::SIGN_EXTENDED,
                    Op::FConvert if body[inst.args[0]].bits == 16 => self.traits |= WIDENS_HALVES,
                    Op::Extract(offset) if offset + inst.bits <= 7 * 32 => {
                        demanded = (1 << (offset + inst.bits).div_ceil(32)) - (1 << (offset / 32));
                    }
                    Op::Phi => inst.args.iter().for_each(|arg| values[arg.index()].last_read = u32::MAX),
                    _ if kind.is_movable() || inst.op.is_terminator() => {}
                    _ => {
                        self.note_usage(inst);
                        self.note_fill(inst);
                        stretch += u32::from(self.may_change_state(value, inst));
                    }
                }
                for arg in inst.args.iter() {
                    let arg = &mut values[arg.index()];
                    (arg.uses, arg.demanded) = (arg.uses.saturating_add(1), arg.demanded | demanded);
                }
                stretch += u32::from(self.quads.drops_helpers_after(value));
            }
        }
        self.values = table;
    }

    fn may_change_state(&self, value: Value, inst: &Inst) -> bool {
        matches!(inst.op, Op::Intrinsic(Intrinsic::SetRegister | Intrinsic::Control(S_DENORM_MODE | S_ROUND_MODE)))
            || matches!(inst.op, Op::Call(_) | Op::InlineAsm(_)) && !is_identity_asm(self.body, value)
    }

    /// Matches the rules from the last instruction to the first, so that each value's users are decided before it is.
    #[inline(never)]
    pub(super) fn cover(&mut self) {
        let (body, may_move) = (self.body, self.flow.strict.is_none());
        for &block in self.flow.layout.order.iter().rev() {
            let (insts, phis) = (&body.blocks[block].insts, body.phis(block).len());
            self.block_stretch = self.about(insts[0]).stretch;
            for &value in insts[phis..].iter().rev() {
                let (inst, about) = (&body[value], *self.about(value));
                let (mut inherited, mut added) = (Notes::empty(), Notes::empty());
                if about.last_read <= about.stretch && about.kind.is_movable() && inst.bits <= 64 && may_move {
                    let is_wanted_later =
                        || about.notes.contains(Notes::MODIFIED) || self.is_operand_view(about.kind, value, inst);
                    if about.last_read == 0 {
                        self.values[value.index()].notes |= Notes::WAITS;
                        continue;
                    } else if !about.notes.contains(Notes::WAITING_READERS) && is_wanted_later() {
                        let readers = (about.notes & Notes::WAITING_READERS).bits();
                        (inherited, added) = (Notes::from_bits_retain(readers << 1 | 1 << 5), Notes::WAITS);
                    }
                }
                added |= self.cover_operands(value, inst, about, inherited);
                self.values[value.index()].notes |= added;
            }
        }
    }

    /// Marks what the instruction reads, and gives its own new marks. `inherited` is empty unless it waits.
    #[inline(always)]
    fn cover_operands(&mut self, value: Value, inst: &Inst, about: Surveyed, inherited: Notes) -> Notes {
        let read = |values: &mut [Surveyed], arg: Value, stretch: u32| {
            let arg = &mut values[arg.index()];
            (arg.last_read, arg.notes) = (arg.last_read.max(stretch), arg.notes | inherited);
        };
        let (mut rest, mut added) = (&inst.args[..], Notes::empty());
        if about.kind.has_alu_rows() {
            let mut found = self.subject(value, inst, about.kind);
            if self.foresee(&mut found, rest) {
                found.inputs().iter().for_each(|&input| read(&mut self.values, input, about.stretch));
                if matches!(found.form.head, Head::Clamp | Head::Scale(_)) && self.is_foldable(found.input(0)) {
                    self.values[found.input(0).index()].notes |= Notes::MODIFIED;
                }
                let rule = found.form.rule;
                rest = rest.get(rule.pattern.len()..).filter(|_| rule.view.is_none()).unwrap_or(&[]);
                if inherited.is_empty() {
                    self.matches.push(found);
                    added = Notes::MATCHED;
                }
            }
        } else if let Op::Branch = inst.op {
            // A gate reads the condition of a divergent branch.
            let condition = self.strip_not(rest[0], true).0;
            let stretch = if self.is_uniform(condition) { about.stretch } else { u32::MAX };
            read(&mut self.values, condition, stretch);
            rest = &[];
        } else if let Some((index, parts)) = self.address_parts(inst) {
            parts.iter().chain(&rest[..index]).for_each(|&part| read(&mut self.values, part, about.stretch));
            rest = &rest[index + 1..];
        }
        rest.iter().for_each(|&arg| read(&mut self.values, arg, about.stretch));
        added
    }

    /// Whether operand matchers can look through the value, so that it is likely to need no instruction.
    #[inline]
    fn is_operand_view(&self, kind: OpKind, value: Value, inst: &Inst) -> bool {
        let (body, supports) = (self.body, |opcode| self.target.supports(opcode));
        let whole = |half: Value| if self.kind(half) == OpKind::Extract { body[half].args[0] } else { half };
        match kind {
            OpKind::FNeg | OpKind::FAbs | OpKind::PkFNeg => true,
            OpKind::Extract => matches!(inst.op, Op::Extract(offset) if offset % 32 != 0),
            OpKind::Concat => inst.bits == 32 && inst.args.len() == 2 && whole(inst.args[0]) == whole(inst.args[1]),
            OpKind::Xor => body.as_constant(inst.args[1]) == Some(low_mask(inst.bits)),
            OpKind::FConvert => body[inst.args[0]].bits == 16 && (supports(V_FMA_MIX_F32) || supports(V_MAD_MIX_F32)),
            OpKind::And | OpKind::LShr | OpKind::AShr | OpKind::ZExt | OpKind::SExt => {
                self.as_sdwa_field(value).is_some()
            }
            // Its reader wants it in `scc`.
            _ => kind.is_test() && !self.offer(&inst.args, kind).1 && has_scalar_form(body, inst, &self.target),
        }
    }
}
