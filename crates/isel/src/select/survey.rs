//! What selection learns before it emits anything: who uses each value, and which values their users fold.

use bitflags::bitflags;
use cranelift_entity::EntityRef;
use rgc_ir::generic::lanes::Uniformity;
use rgc_ir::generic::{Inst, Intrinsic, Op, Value, is_identity_asm, low_mask};
use rgc_isa::Opcode::{S_DENORM_MODE, S_ROUND_MODE, V_FMA_MIX_F32, V_MAD_MIX_F32};

use super::Selector;
use super::abi::Usage;
use super::rules::{Head, Kind, WIDENS_HALVES, has_scalar_form};

/// How many values in a row may wait for a reader, which then selects them by recursion.
const MAX_WAITING: u8 = 4;

bitflags! {
    #[derive(Clone, Copy, Default)]
    pub struct Marks: u8 {
        /// It is in VGPRs, or until it is selected, expected there. A boolean: it differs between lanes.
        const VECTOR = 1;
        const SIGN_EXTENDED = 1 << 1;
        /// A user takes it as an operand. One that folds it does not.
        const READ = 1 << 2;
        /// It is read from another stretch, so it must be selected where it stands.
        const STAYS = 1 << 3;
        /// Its user hopes to select it with an output modifier.
        const MODIFIED = 1 << 4;
        /// It is selected for the first user that does not fold it, if there is one.
        const WAITS = 1 << 5;
        /// A match for it is on the stack.
        const MATCHED = 1 << 6;
    }
}

#[derive(Clone, Copy, Default)]
pub struct Surveyed {
    /// Where its dwords start among the selector's parts; 0 until it is selected.
    pub first_part: u32,
    /// A stretch is a run of one block's instructions with the same `exec` and float mode. They count from 1 in layout
    /// order.
    pub stretch: u32,
    pub kind: Kind,
    pub marks: Marks,
    /// Up to 255.
    pub uses: u8,
    /// A bit for each of its first four dwords that is read.
    pub demanded: u8,
    /// How many of its readers in a row wait.
    waiting_readers: u8,
}

impl Selector<'_> {
    #[inline]
    pub(super) fn about(&self, value: Value) -> &Surveyed {
        &self.values[value.index()]
    }

    #[inline]
    pub(super) fn kind(&self, value: Value) -> Kind {
        self.about(value).kind
    }

    #[inline]
    pub(super) fn is_marked(&self, value: Value, marks: Marks) -> bool {
        self.about(value).marks.intersects(marks)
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
    pub(super) fn survey(&mut self) -> Usage {
        let (body, mut usage, mut stretch) = (self.body, Usage::default(), 0);
        body.leaves().for_each(|leaf| _ = self.classify(leaf, &body[leaf], 0));
        for &block in &self.flow.layout.order {
            stretch += 1;
            for &value in &body.blocks[block].insts {
                let inst = &body[value];
                let (mut marks, mut demanded) = (Marks::empty(), !0);
                match (self.classify(value, inst, stretch), inst.op) {
                    (Kind::SExt, _) => marks = Marks::SIGN_EXTENDED,
                    (Kind::FConvert, _) if body[inst.args[0]].bits == 16 => self.traits |= WIDENS_HALVES,
                    (Kind::Extract, Op::Extract(offset)) if offset + inst.bits <= 128 => {
                        demanded = (1 << (offset + inst.bits).div_ceil(32)) - (1 << (offset / 32));
                    }
                    (Kind::Other, Op::Phi) => marks = Marks::READ | Marks::STAYS,
                    (kind, _) if !kind.is_alu() => self.note_usage(inst, &mut usage),
                    _ => {}
                }
                for &arg in &inst.args {
                    let arg = &mut self.values[arg.index()];
                    (arg.uses, arg.marks, arg.demanded) =
                        (arg.uses.saturating_add(1), arg.marks | marks, arg.demanded | demanded);
                }
                let changes_state = self.kind(value) == Kind::Other && self.may_change_state(value, inst);
                stretch += u32::from(changes_state || self.quads.drops_helpers_after(value));
            }
        }
        usage
    }

    #[inline]
    fn classify(&mut self, value: Value, inst: &Inst, stretch: u32) -> Kind {
        let least = if inst.bits == 1 { Uniformity::Divergent } else { Uniformity::Vector };
        let about = &mut self.values[value.index()];
        about.marks.set(Marks::VECTOR, self.flow.divergence.class(value) >= least);
        (about.kind, about.stretch) = (Kind::of_op(inst.op), stretch);
        about.kind
    }

    fn may_change_state(&self, value: Value, inst: &Inst) -> bool {
        match inst.op {
            Op::Intrinsic(Intrinsic::SetRegister | Intrinsic::Control(S_DENORM_MODE | S_ROUND_MODE)) | Op::Call(_) => {
                true
            }
            Op::InlineAsm(_) => !is_identity_asm(self.body, value),
            _ => false,
        }
    }

    /// Matches the rules from the last instruction to the first, so that each value's users are decided before it is.
    pub(super) fn cover(&mut self) {
        let (body, may_move) = (self.body, self.flow.strict.is_none());
        for &block in self.flow.layout.order.iter().rev() {
            let (&terminator, insts) = body.blocks[block].insts.split_last().expect("a block ends in a terminator");
            self.block_stretch = self.about(body.blocks[block].insts[0]).stretch;
            self.stretch = self.about(terminator).stretch;
            for &arg in &body[terminator].args {
                let is_branch = matches!(body[terminator].op, Op::Branch);
                let arg = if is_branch { self.strip_not(arg, true).0 } else { arg };
                self.mark_read(arg, 0);
                // A gate reads the condition of a divergent branch.
                if is_branch && !self.is_uniform(arg) {
                    self.values[arg.index()].marks |= Marks::STAYS;
                }
            }
            for &value in insts.iter().rev() {
                let (inst, about) = (&body[value], *self.about(value));
                let is_movable = may_move && about.kind.is_movable() && inst.bits <= 64;
                let is_read = about.marks.contains(Marks::READ);
                let waits = is_movable
                    && (!is_read
                        || !about.marks.contains(Marks::STAYS)
                            && about.waiting_readers < MAX_WAITING
                            && (about.marks.contains(Marks::MODIFIED)
                                || self.is_operand_view(about.kind, value, inst)));
                self.values[value.index()].marks.set(Marks::WAITS, waits);
                if is_read || !waits {
                    self.stretch = about.stretch;
                    self.cover_operands(value, inst, about.kind, if waits { about.waiting_readers + 1 } else { 0 });
                }
            }
        }
    }

    #[inline]
    fn cover_operands(&mut self, value: Value, inst: &Inst, kind: Kind, waiting: u8) {
        let mut rest = &inst.args[..];
        if !kind.is_alu() {
            if let Some((index, parts)) = self.address_parts(inst) {
                parts.iter().chain(&rest[..index]).for_each(|&part| self.mark_read(part, 0));
                rest = &rest[index + 1..];
            }
        } else if let Some(found) = self.foresee_match(value, inst, kind) {
            found.inputs().iter().for_each(|&input| self.mark_read(input, waiting));
            if matches!(found.choice.head, Head::Clamp | Head::Scale(_)) && self.is_foldable(found.inputs()[0]) {
                self.values[found.inputs()[0].index()].marks |= Marks::MODIFIED;
            }
            let rule = found.choice.rule;
            rest = if rule.view.is_some() { &[] } else { &rest[rule.pattern.len()..] };
            if waiting == 0 {
                self.values[value.index()].marks |= Marks::MATCHED;
                self.matches.push(found);
            }
        }
        rest.iter().for_each(|&arg| self.mark_read(arg, waiting));
    }

    #[inline]
    fn mark_read(&mut self, value: Value, waiting_readers: u8) {
        let about = &mut self.values[value.index()];
        about.marks |= if about.stretch == self.stretch { Marks::READ } else { Marks::READ | Marks::STAYS };
        about.waiting_readers = about.waiting_readers.max(waiting_readers);
    }

    /// Whether operand matchers can look through the value, so that it is likely to need no instruction.
    #[inline]
    fn is_operand_view(&self, kind: Kind, value: Value, inst: &Inst) -> bool {
        let body = self.body;
        let whole = |half: Value| if self.kind(half) == Kind::Extract { body[half].args[0] } else { half };
        match kind {
            Kind::FNeg | Kind::FAbs | Kind::PkFNeg => true,
            Kind::Extract => matches!(inst.op, Op::Extract(offset) if offset % 32 != 0),
            Kind::Concat => inst.bits == 32 && inst.args.len() == 2 && whole(inst.args[0]) == whole(inst.args[1]),
            Kind::Xor => body.as_constant(inst.args[1]) == Some(low_mask(inst.bits)),
            Kind::FConvert => {
                body[inst.args[0]].bits == 16
                    && [V_FMA_MIX_F32, V_MAD_MIX_F32].iter().any(|&mix| self.target.supports(mix))
            }
            Kind::And | Kind::LShr | Kind::AShr | Kind::ZExt | Kind::SExt => self.as_sdwa_field(value).is_some(),
            // Its reader wants it in `scc`.
            _ if kind.is_test() => {
                !inst.args.iter().any(|&arg| self.is_marked(arg, Marks::VECTOR))
                    && has_scalar_form(body, inst, &self.target)
            }
            _ => false,
        }
    }
}
