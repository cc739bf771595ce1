//! Uniformity analysis, and with it the route that the wave takes. Each depends on the other: a divergent branch
//! leaves lanes waiting, and a phi is divergent where waiting lanes rejoin.

use std::ops::Range;

use cranelift_entity::{EntityRef, SecondaryMap};
use rgc_ir::Block;
use rgc_ir::cfg::Loop;
use rgc_ir::generic::{AddressSpace, Body, Flags, Function, Intrinsic, Op, Passing, Value};

use super::Layout;
use super::split::ends_in_kill;
use super::waiting::{Waiting, WaitingSets};
use crate::select::{gives_scalar_bits, has_scalar_form, may_load_by_scalar_unit};

/// After this many sweeps every loop is taken as divergent, which ends the iteration.
const MAX_SWEEPS: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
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
    pub classes: Vec<Class>,
    pub routes: SecondaryMap<Block, Route>,
    /// Lanes may leave the loop in different iterations.
    pub divergent_loops: SecondaryMap<Loop, bool>,
    /// The innermost divergent loop at or around each loop.
    nearest_divergent: SecondaryMap<Loop, Option<Loop>>,
    /// A block that returns while other lanes still wait.
    pub early_return: Option<Block>,
}

impl Divergence {
    pub fn new(body: &Body, function: &Function, layout: &Layout) -> Self {
        let classes = body.insts.values().map(|inst| leaf_class(inst.op, function)).collect();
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
            if !Sweep::run(body, function, layout, &mut result) {
                break;
            }
        }
        result
    }

    pub fn class(&self, value: Value) -> Class {
        self.classes[value.index()]
    }

    /// Whether `value` comes out of a divergent loop on its way to `user`.
    pub fn escapes(&self, layout: &Layout, value: Value, user: Block) -> bool {
        let around = layout.loops.of(layout.home(value)).and_then(|inner| self.nearest_divergent[inner]);
        around.is_some_and(|around| !layout.loops.contains(around, user))
    }

    pub fn class_at(&self, layout: &Layout, value: Value, user: Block) -> Class {
        match self.class(value) {
            Class::Divergent => Class::Divergent,
            _ if self.escapes(layout, value, user) => Class::Divergent,
            class => class,
        }
    }

    pub fn branches_divergently(&self, body: &Body, layout: &Layout, block: Block) -> bool {
        let terminator = &body[body.terminator(block)];
        terminator.op == Op::Branch && self.class_at(layout, terminator.args[0], block) == Class::Divergent
    }

    fn give_up_on_loops(&mut self, body: &Body, layout: &Layout) {
        for (this, data) in &layout.loops.all {
            self.divergent_loops[this] = true;
            body.phis(data.header).iter().for_each(|phi| self.classes[phi.index()] = Class::Divergent);
        }
    }
}

fn leaf_class(op: Op, function: &Function) -> Class {
    match op {
        Op::Param(index) if function.signature.params[index as usize].passing == Passing::Vgpr => Class::Divergent,
        _ => Class::Scalar,
    }
}

struct Sweep<'a> {
    body: &'a Body,
    function: &'a Function,
    layout: &'a Layout,
    result: &'a mut Divergence,
    sets: WaitingSets,
    waiting_on_entry: SecondaryMap<Block, Waiting>,
    /// Something that an earlier block relied on turned out to be wrong.
    stale: bool,
}

impl<'a> Sweep<'a> {
    /// Returns whether another sweep is needed.
    fn run(body: &'a Body, function: &'a Function, layout: &'a Layout, result: &'a mut Divergence) -> bool {
        for (this, data) in layout.loops.all.iter().rev() {
            let outer = data.parent.and_then(|parent| result.nearest_divergent[parent]);
            result.nearest_divergent[this] = if result.divergent_loops[this] { Some(this) } else { outer };
        }
        result.routes.clear();
        result.early_return = None;
        let (sets, waiting_on_entry) = Default::default();
        let mut sweep = Sweep { body, function, layout, result, sets, waiting_on_entry, stale: false };
        for &block in &layout.order {
            for &value in &body.blocks[block].insts {
                if sweep.result.class(value) != Class::Divergent {
                    let class = sweep.classify(value, block);
                    sweep.raise(value, class);
                }
            }
            sweep.route(block);
        }
        sweep.stale
    }

    fn raise(&mut self, value: Value, class: Class) -> bool {
        let known = &mut self.result.classes[value.index()];
        let rises = class > *known;
        *known = class.max(*known);
        rises
    }

    fn classify(&self, value: Value, block: Block) -> Class {
        let inst = &self.body[value];
        let mut args = Class::Scalar;
        for &arg in &inst.args {
            args = args.max(self.result.class_at(self.layout, arg, block));
            if args == Class::Divergent {
                break;
            }
        }
        let class = match inst.op {
            Op::Phi if self.result.routes[block].gathers => Class::Divergent,
            Op::LoopResult | Op::Atomic(..) | Op::Call(_) => Class::Divergent,
            Op::InlineAsm(_) if self.is_scalar_assembly(value, 0..inst.bits, block) => Class::Scalar,
            Op::InlineAsm(_) => Class::Divergent,
            Op::Extract(start) if self.is_scalar_assembly(inst.args[0], start..start + inst.bits, block) => {
                Class::Scalar
            }
            Op::DynamicAlloca { .. } => Class::Scalar,
            Op::Load(access) if matches!(access.space, AddressSpace::Private | AddressSpace::Flat) => Class::Divergent,
            Op::Load(access) if args != Class::Divergent && may_load_by_scalar_unit(access) => Class::Scalar,
            Op::Intrinsic(intrinsic) => intrinsic_class(intrinsic, args),
            _ if args != Class::Scalar || has_scalar_form(self.body, inst, &self.function.target) => args,
            _ => args.max(Class::Vector),
        };
        match class {
            Class::Divergent if inst.flags.contains(Flags::UNIFORM) => Class::Vector,
            // A lane mask is in SGPRs whichever unit made it.
            Class::Vector if inst.bits == 1 => Class::Scalar,
            class => class,
        }
    }

    /// Whether `value` is inline assembly that leaves these bits in SGPRs, where `user` finds them.
    fn is_scalar_assembly(&self, value: Value, bits: Range<u32>, user: Block) -> bool {
        let Op::InlineAsm(id) = self.body[value].op else { return false };
        let is_divergent = |arg| self.result.class_at(self.layout, arg, user) == Class::Divergent;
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
        let first_waiting = self.sets.split(waiting).map(|(position, _)| position);
        if let Some(position) = first_waiting {
            self.result.routes[block].skip = Skip::To(layout.order[position as usize]);
            if self.may_be_skipped(block) {
                self.go_to_first(waiting);
            }
        }
        let divergent = self.result.branches_divergently(body, layout, block);
        let succs = &body.blocks[block].succs;
        for &succ in succs {
            self.mark_divergent_loops(block, succ, divergent, first_waiting);
        }
        match succs[..] {
            [] if body[body.terminator(block)].op == Op::Return && first_waiting.is_some() => {
                self.result.early_return = Some(block);
            }
            [header] if layout.position[header] <= layout.position[block] => self.close_loop(header),
            [_, _] if divergent => {
                let [first, second] = layout.ordered_succs(body, block);
                waiting = self.sets.insert(waiting, layout.position[second]);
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
    fn follow(&mut self, succ: Block, waiting: Waiting) -> Block {
        let position = self.layout.position[succ];
        if self.sets.split(waiting).is_none_or(|(first, _)| position < first) {
            self.waiting_on_entry[succ] = self.sets.union(self.waiting_on_entry[succ], waiting);
            return succ;
        }
        let waiting = self.sets.insert(waiting, position);
        self.go_to_first(waiting)
    }

    fn go_to_first(&mut self, waiting: Waiting) -> Block {
        let (position, rest) = self.sets.split(waiting).expect("some lanes wait");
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

fn intrinsic_class(intrinsic: Intrinsic, args: Class) -> Class {
    use Intrinsic::*;
    match intrinsic {
        WorkgroupId(_) | WaveId | KernargSegmentPtr | ImplicitArgPtr | DispatchPtr | DispatchId | QueuePtr
        | ImplicitBufferPtr | StaticLdsSize | SharedAperture | PrivateAperture | StackSave | ProgramCounter
        | Ballot | ReadFirstLane | ReadLane | GetRegister | CycleCounter | RealTimeCounter => Class::Scalar,
        ScalarBufferLoad if args != Class::Divergent => Class::Scalar,
        WholeWave | WholeQuad | SoftWholeQuad | StrictWholeQuad | DivScaleCondition => args,
        _ => Class::Divergent,
    }
}
