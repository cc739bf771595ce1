//! Uniformity analysis, and with it the route that the wave takes. Each depends on the other: a divergent branch
//! leaves lanes waiting, and a phi is divergent where waiting lanes rejoin.

use std::ops::Range;

use cranelift_entity::{EntityRef, SecondaryMap};

use super::order::{WaveOrder, ends_in_kill};
use super::waiting::{WaitingSet, WaitingSets};
use crate::Block;
use crate::cfg::Loop;
use crate::generic::constraints::gives_scalar_bits;
use crate::generic::{AddressSpace, Agreement, Body, Flags, Function, Inst, Op, Passing, Value};

/// After this many sweeps every loop is taken as divergent, which ends the iteration.
const MAX_SWEEPS: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Uniformity {
    /// Uniform, and expected in SGPRs.
    Scalar,
    /// Uniform, but made by the vector unit.
    Vector,
    Divergent,
}

/// Where the wave goes when no lane is active.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Skip {
    /// No lane waits anywhere, so none is left.
    #[default]
    End,
    To(Block),
}

#[derive(Clone, Copy, Default)]
pub struct Route {
    /// Lanes may have been waiting for this block, so it must set `exec`.
    pub gathers: bool,
    pub skip: Skip,
    /// Where the wave goes when it follows each successor. A divergent branch has only the first.
    pub next: [Option<Block>; 2],
}

pub struct Divergence {
    pub classes: Vec<Uniformity>,
    pub routes: SecondaryMap<Block, Route>,
    /// Lanes may leave the loop in different iterations.
    pub divergent_loops: SecondaryMap<Loop, bool>,
    /// The innermost divergent loop at or around each loop.
    nearest_divergent: SecondaryMap<Loop, Option<Loop>>,
    /// A block that returns while other lanes still wait.
    pub early_return: Option<Block>,
}

impl Divergence {
    /// `has_scalar_form` says whether an operation stays on the scalar unit if its arguments are there. It decides only
    /// between the two kinds of uniform value.
    pub fn new(body: &Body, function: &Function, layout: &WaveOrder, has_scalar_form: impl Fn(&Inst) -> bool) -> Self {
        let mut classes = vec![Uniformity::Scalar; body.insts.len()];
        for leaf in body.leaves() {
            if matches!(body[leaf].op, Op::Param(index) if function.signature.params[index as usize].passing == Passing::Vgpr)
            {
                classes[leaf.index()] = Uniformity::Divergent;
            }
        }
        let mut result = Divergence {
            classes,
            routes: SecondaryMap::new(),
            divergent_loops: SecondaryMap::new(),
            nearest_divergent: SecondaryMap::new(),
            early_return: None,
        };
        for count in 1.. {
            if count == MAX_SWEEPS {
                result.give_up_on_loops(body, layout);
            }
            if !LaneSweep::run(body, layout, &has_scalar_form, &mut result) {
                break;
            }
        }
        result
    }

    #[inline]
    pub fn class(&self, value: Value) -> Uniformity {
        self.classes[value.index()]
    }

    /// Whether `value` comes out of a divergent loop on its way to `user`.
    #[inline]
    pub fn escapes(&self, layout: &WaveOrder, value: Value, user: Block) -> bool {
        if layout.loops.all.is_empty() {
            return false;
        }
        let around = layout.loops.of(layout.home(value)).and_then(|inner| self.nearest_divergent[inner]);
        around.is_some_and(|around| !layout.loops.contains(around, user))
    }

    #[inline]
    pub fn class_at(&self, layout: &WaveOrder, value: Value, user: Block) -> Uniformity {
        match self.class(value) {
            Uniformity::Divergent => Uniformity::Divergent,
            _ if self.escapes(layout, value, user) => Uniformity::Divergent,
            class => class,
        }
    }

    pub fn branches_divergently(&self, body: &Body, layout: &WaveOrder, block: Block) -> bool {
        let condition = || body[body.terminator(block)].args[0];
        body.blocks[block].succs.len() == 2 && self.class_at(layout, condition(), block) == Uniformity::Divergent
    }

    fn give_up_on_loops(&mut self, body: &Body, layout: &WaveOrder) {
        for (this, data) in &layout.loops.all {
            self.divergent_loops[this] = true;
            body.phis(data.header).iter().for_each(|phi| self.classes[phi.index()] = Uniformity::Divergent);
        }
    }
}

/// Settles the commonest case, a plain operation with a divergent first argument. Gives the next value that is not known
/// to be divergent.
#[inline(always)]
fn skip_divergent(body: &Body, rest: &mut std::slice::Iter<Value>, classes: &mut [Uniformity]) -> Option<Value> {
    rest.copied().find(|&value| {
        if classes[value.index()] == Uniformity::Divergent {
            return false;
        }
        let inst = &body[value];
        let inherits = inst.args.first().is_some_and(|arg| classes[arg.index()] == Uniformity::Divergent)
            && !inst.flags.contains(Flags::UNIFORM)
            && !matches!(inst.op, Op::Intrinsic(_) | Op::DynamicAlloca { .. })
            && body.inline_asm.is_empty();
        if inherits {
            classes[value.index()] = Uniformity::Divergent;
        }
        !inherits
    })
}

struct LaneSweep<'a, F> {
    body: &'a Body,
    has_scalar_form: &'a F,
    layout: &'a WaveOrder,
    result: &'a mut Divergence,
    sets: WaitingSets,
    waiting_on_entry: SecondaryMap<Block, WaitingSet>,
    has_divergent_loops: bool,
    /// Something that an earlier block relied on turned out to be wrong.
    stale: bool,
}

impl<'a, F: Fn(&Inst) -> bool> LaneSweep<'a, F> {
    /// Returns whether another sweep is needed.
    fn run(body: &'a Body, layout: &'a WaveOrder, has_scalar_form: &'a F, result: &'a mut Divergence) -> bool {
        for (this, data) in layout.loops.all.iter().rev() {
            let outer = data.parent.and_then(|parent| result.nearest_divergent[parent]);
            result.nearest_divergent[this] = if result.divergent_loops[this] { Some(this) } else { outer };
        }
        result.routes.clear();
        result.routes.resize(body.blocks.len());
        result.early_return = None;
        let (sets, mut waiting_on_entry) = (WaitingSets::new(layout.order.len()), SecondaryMap::new());
        waiting_on_entry.resize(body.blocks.len());
        let has_divergent_loops = result.divergent_loops.values().any(|&is_divergent| is_divergent);
        let mut sweep = LaneSweep {
            body,
            has_scalar_form,
            layout,
            result,
            sets,
            waiting_on_entry,
            has_divergent_loops,
            stale: false,
        };
        for &block in &layout.order {
            let mut rest = body.blocks[block].insts.iter();
            while let Some(value) = skip_divergent(body, &mut rest, &mut sweep.result.classes) {
                sweep.result.classes[value.index()] = sweep.classify(value, block).max(sweep.result.class(value));
            }
            sweep.route(block);
        }
        sweep.stale
    }

    fn raise(&mut self, value: Value, class: Uniformity) -> bool {
        let known = &mut self.result.classes[value.index()];
        let rises = class > *known;
        *known = class.max(*known);
        rises
    }

    #[inline(always)]
    fn classify(&self, value: Value, block: Block) -> Uniformity {
        let inst = &self.body[value];
        let mut args = Uniformity::Scalar;
        for &arg in &inst.args {
            args = match self.has_divergent_loops {
                true => args.max(self.result.class_at(self.layout, arg, block)),
                false => args.max(self.result.class(arg)),
            };
            if args == Uniformity::Divergent {
                break;
            }
        }
        let class = match inst.op {
            Op::Phi if self.result.routes[block].gathers => Uniformity::Divergent,
            Op::LoopResult | Op::Atomic(..) | Op::Call(_) => Uniformity::Divergent,
            Op::InlineAsm(_) if self.is_scalar_assembly(value, 0..inst.bits, block) => Uniformity::Scalar,
            Op::InlineAsm(_) => Uniformity::Divergent,
            Op::Extract(start)
                if !self.body.inline_asm.is_empty()
                    && self.is_scalar_assembly(inst.args[0], start..start + inst.bits, block) =>
            {
                Uniformity::Scalar
            }
            Op::DynamicAlloca { .. } => Uniformity::Scalar,
            Op::Load(access) if matches!(access.space, AddressSpace::Private | AddressSpace::Flat) => {
                Uniformity::Divergent
            }
            Op::Load(access) if args != Uniformity::Divergent && access.suits_scalar_unit() => Uniformity::Scalar,
            Op::Intrinsic(intrinsic) => match intrinsic.agreement() {
                Agreement::Always => Uniformity::Scalar,
                Agreement::IfArgsAgreeScalar if args != Uniformity::Divergent => Uniformity::Scalar,
                Agreement::IfArgsAgree => args,
                Agreement::IfArgsAgreeVector => args.max(Uniformity::Vector),
                _ => Uniformity::Divergent,
            },
            _ if args != Uniformity::Scalar || (self.has_scalar_form)(inst) => args,
            _ => Uniformity::Vector,
        };
        match class {
            Uniformity::Divergent if inst.flags.contains(Flags::UNIFORM) => Uniformity::Vector,
            // A lane mask is in SGPRs whichever unit made it.
            Uniformity::Vector if inst.bits == 1 => Uniformity::Scalar,
            class => class,
        }
    }

    /// Whether `value` is inline assembly that leaves these bits in SGPRs, where `user` finds them.
    fn is_scalar_assembly(&self, value: Value, bits: Range<u32>, user: Block) -> bool {
        let Op::InlineAsm(id) = self.body[value].op else { return false };
        let is_divergent = |arg| self.result.class_at(self.layout, arg, user) == Uniformity::Divergent;
        !self.result.escapes(self.layout, value, user) && gives_scalar_bits(self.body, value, id, bits, is_divergent)
    }

    fn route(&mut self, block: Block) {
        let (body, layout) = (self.body, self.layout);
        let mut waiting = self.waiting_on_entry[block];
        if let Some(headed) = layout.loops.headed_by(block).filter(|&this| self.result.divergent_loops[this]) {
            for &exit in layout.exits[headed].iter().rev() {
                waiting = self.sets.insert(waiting, layout.position[exit]);
            }
        }
        let first_waiting = self.sets.first(waiting);
        if let Some(position) = first_waiting {
            self.result.routes[block].skip = Skip::To(layout.order[position as usize]);
            if self.may_be_skipped(block) {
                self.go_to_first(waiting);
            }
        }
        let divergent = self.result.branches_divergently(body, layout, block);
        let succs = &body.blocks[block].succs;
        for &succ in if layout.loops.of(block).is_some() { &succs[..] } else { &[] } {
            self.mark_divergent_loops(block, succ, divergent, first_waiting);
        }
        match succs[..] {
            [] if body[body.terminator(block)].op == Op::Return && first_waiting.is_some() => {
                self.result.early_return = Some(block);
            }
            [header] if layout.position[header] <= layout.position[block] => self.close_loop(header),
            [_, _] if divergent => {
                let [first, second] = layout.ordered_succs(body, block);
                // The exits of a divergent loop wait from its header on.
                if layout.loops_left(block, second).next().is_none() {
                    waiting = self.sets.insert(waiting, layout.position[second]);
                }
                self.result.routes[block].next[0] = Some(self.follow(first, waiting));
            }
            _ => {
                for (index, &succ) in succs.iter().enumerate() {
                    self.result.routes[block].next[index] = Some(self.follow(succ, waiting));
                }
            }
        }
    }

    /// Whether the wave may go from this block straight to the first one at which lanes wait.
    fn may_be_skipped(&self, block: Block) -> bool {
        let data = &self.body.blocks[block];
        let loses_lanes =
            |pred| self.result.branches_divergently(self.body, self.layout, pred) || ends_in_kill(self.body, pred);
        self.result.routes[block].gathers
            || data.succs.is_empty()
            || matches!(data.preds[..], [pred] if loses_lanes(pred))
    }

    /// Where the wave goes when its active lanes go to `succ`.
    fn follow(&mut self, succ: Block, waiting: WaitingSet) -> Block {
        let position = self.layout.position[succ];
        if self.sets.first(waiting).is_none_or(|first| position < first) {
            self.waiting_on_entry[succ] = self.sets.union(self.waiting_on_entry[succ], waiting);
            return succ;
        }
        let waiting = self.sets.insert(waiting, position);
        self.go_to_first(waiting)
    }

    fn go_to_first(&mut self, waiting: WaitingSet) -> Block {
        let position = self.sets.first(waiting).expect("some lanes wait");
        let rest = self.sets.remove(waiting, position);
        let target = self.layout.order[position as usize];
        self.result.routes[target].gathers = true;
        self.waiting_on_entry[target] = self.sets.union(self.waiting_on_entry[target], rest);
        target
    }

    /// An edge makes a loop divergent when it leaves the loop and other lanes may stay behind.
    fn mark_divergent_loops(&mut self, from: Block, to: Block, mut divergent: bool, first_waiting: Option<u32>) {
        let layout = self.layout;
        for left in layout.loops_left(from, to) {
            let known = &mut self.result.divergent_loops[left];
            divergent |=
                *known || first_waiting.is_some_and(|at| layout.loops.contains(left, layout.order[at as usize]));
            self.stale |= divergent && !*known;
            *known = divergent;
        }
    }

    fn close_loop(&mut self, header: Block) {
        for &phi in self.body.phis(header) {
            let class = self.classify(phi, header);
            self.stale |= self.raise(phi, class);
        }
    }
}
