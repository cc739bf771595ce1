//! Turns each generic instruction into machine instructions: by the [`rules`] if it is regular, else by hand.
//!
//! A value becomes a list of dwords, so taking vectors apart and putting them together is mostly free. Banks follow
//! the operands: an operation runs on the scalar unit when it can and none of its operands is in a VGPR. What its users
//! fold is not selected. A last sweep drops the single dwords that nothing reads.

mod abi;
mod alu;
mod bits;
mod boolean;
mod build;
mod control;
mod dead_code;
mod dpp;
mod explanation;
mod float_pairs;
mod graphics;
mod history;
mod indexing;
mod inline_asm;
mod intrinsics;
mod lanes;
mod matchers;
mod matching;
mod memory;
mod modes;
mod operands;
mod phis;
mod quads;
mod results;
mod routines;
mod rules;
mod source;
mod survey;
mod tickets;

pub use explanation::Explanation;
pub use float_pairs::pair_floats;
pub use memory::{atomic_policy, pair_lds_accesses};
pub use rules::{is_legal, rule_remarks};

use std::cell::{Cell, OnceCell};

use cranelift_entity::{EntityRef, PrimaryMap, SecondaryMap};
use rgc_ir::generic::lanes::Uniformity;
use rgc_ir::generic::{self, Body, Effect, FunctionId, Interface, Intrinsic, KnownBits, Op, Pointees, Value};
use rgc_ir::machine::{self, Dword, Lanes, Temp};
use rgc_ir::{Block, Diagnostic, Origin, Result};
use rgc_isa::{Opcode, Target};
use smallvec::SmallVec;

use self::build::TempFacts;
use self::history::Derived;
use self::matching::Match;
use self::results::Outlet;
use self::survey::{Notes, Surveyed};
use crate::ModulePlan;
use crate::flow::LaneFlow;

type Dwords = SmallVec<[Dword; 4]>;
type Kept = (Vec<Surveyed>, Vec<Dword>, Vec<Match>, SecondaryMap<Temp, TempFacts>);

thread_local!(static BUFFERS: Cell<Kept> = Cell::default());

/// Needs a legal body with a canonical graph.
pub fn select(
    body: &mut Body,
    id: FunctionId,
    interface: &Interface,
    plan: &ModulePlan,
    log: Option<&mut Explanation>,
) -> Result<machine::Function> {
    let function = &interface.functions[id];
    let flow = LaneFlow::new(body, function, |body, inst| rules::has_scalar_form(body, inst, &function.target));
    let mut selector = Selector::new(body, id, interface, plan, &flow, log);
    selector.run().map_err(|error| error.at(selector.origin).in_function(&function.symbol.name))?;
    let Selector { mut out, log, values, parts, matches, facts, .. } = selector;
    BUFFERS.set((values, parts, matches, facts));
    dead_code::remove(&mut out);
    log.into_iter().for_each(|log| log.count(&out));
    Ok(out)
}

struct Selector<'a> {
    body: &'a Body,
    function: &'a generic::Function,
    interface: &'a Interface,
    plan: &'a ModulePlan,
    flow: &'a LaneFlow,
    target: Target,
    known: OnceCell<KnownBits>,
    /// What the function offers to every row.
    traits: u64,
    /// For the body's values, and then for those that selection makes.
    values: Vec<Surveyed>,
    /// The dwords of the values selected so far.
    parts: Vec<Dword>,
    /// The matches that were foreseen, the next one last.
    matches: Vec<Match>,
    log: Option<&'a mut Explanation>,

    out: machine::Function,
    /// The generic block being selected, and the machine block being filled.
    source_block: Block,
    block: Block,
    /// The first stretch of the generic block, and the current one.
    block_stretch: u32,
    stretch: u32,
    origin: Origin,
    lanes: Lanes,
    /// How many values that waited are being selected, one inside the other.
    nesting: u8,
    /// Why one of those could not be.
    failure: Option<Diagnostic>,
    facts: SecondaryMap<Temp, TempFacts>,
    history: history::History,
    placing: memory::Placing<'a>,
    flagged: Vec<routines::Flagged>,
    has_dpp_moves: bool,
    /// The fields of the mode register that the function has set for itself, and what they held.
    callers_mode: Vec<(u16, Dword)>,
    control: control::Steering,
    quads: quads::Helpers,
    abi: abi::Surroundings,
}

impl<'a> Selector<'a> {
    fn new(
        body: &'a Body,
        id: FunctionId,
        interface: &'a Interface,
        plan: &'a ModulePlan,
        flow: &'a LaneFlow,
        log: Option<&'a mut Explanation>,
    ) -> Self {
        let (function, size) =
            (&interface.functions[id], body.blocks.values().map(|data| data.insts.len()).sum::<usize>());
        let (mut values, mut parts, mut matches, mut facts) = BUFFERS.take();
        values.clear();
        parts.clear();
        facts.clear();
        values.reserve(body.insts.len() + size / 8);
        values.resize(body.insts.len(), Surveyed::default());
        facts.resize(size + size / 2);
        parts.reserve(2 * size);
        matches.reserve(size);
        parts.push(Dword::Undef);
        let rounds_twice = function.attributes.float_mode.flushes(32) && function.target.supports(Opcode::V_MAD_F32);
        Selector {
            body,
            function,
            interface,
            plan,
            flow,
            target: function.target,
            known: OnceCell::new(),
            traits: if rounds_twice { rules::ROUNDS_TWICE } else { 0 },
            values,
            parts,
            matches,
            log,
            out: machine::Function {
                blocks: PrimaryMap::with_capacity(3 * body.blocks.len()),
                temps: PrimaryMap::with_capacity(2 * size),
                slots: Vec::with_capacity(5 * size),
                ..machine::Function::new(id, function.target, function.signature.convention)
            },
            source_block: Block::ENTRY,
            block: Block::ENTRY,
            block_stretch: 0,
            stretch: 0,
            origin: function.symbol.origin,
            lanes: Lanes::Active,
            nesting: 0,
            failure: None,
            facts,
            history: history::History::new(3 * body.blocks.len()),
            placing: memory::Placing::new(Pointees::new(interface, function)),
            flagged: Vec::new(),
            has_dpp_moves: false,
            callers_mode: Vec::new(),
            control: control::Steering::new(body, flow),
            quads: Default::default(),
            abi: Default::default(),
        }
    }

    fn run(&mut self) -> Result<()> {
        let body = self.body;
        self.plan_quads()?;
        self.survey();
        self.cover();
        self.new_block(0);
        self.enter_function()?;
        self.enter_own_mode();
        for &block in &self.flow.layout.order {
            let insts = &body.blocks[block].insts;
            self.source_block = block;
            self.block_stretch = self.about(insts[0]).stretch;
            if block != Block::ENTRY {
                self.begin_block(block);
            }
            self.out.blocks[self.block].insts.reserve((insts.len() - 1) * 5 / 4);
            self.leave_whole_quad_mode_at(block);
            for &value in &insts[body.phis(block).len()..insts.len() - 1] {
                if !self.is_marked(value, Notes::WAITS) {
                    (self.origin, self.stretch) = (body[value].origin, self.about(value).stretch);
                    self.lanes = self.lanes_for(value);
                    self.instruction(value)?;
                    self.lanes = Lanes::Active;
                }
                if self.quads.drops_helpers_after(value) {
                    self.drop_helpers();
                }
            }
            self.release_whole_wave_values(block);
            let terminator = body.terminator(block);
            (self.origin, self.stretch) = (body[terminator].origin, self.about(terminator).stretch);
            self.end_block(block)?;
            self.stretch = 0;
        }
        self.end_function();
        self.failure.take().map_or(Ok(()), Err)
    }

    #[inline]
    fn instruction(&mut self, value: Value) -> Result<()> {
        if self.is_marked(value, Notes::MATCHED) && self.apply_foreseen(value) {
            return Ok(());
        }
        let inst = &self.body[value];
        match inst.op {
            // Each block that uses a parameter loads it for itself.
            Op::Intrinsic(Intrinsic::LdsParamLoad) => _ = self.require(Opcode::LDS_PARAM_LOAD)?,
            Op::Extract(offset)
                if offset % 32 == 0
                    && let whole @ 1.. = self.about(inst.args[0]).first_part =>
            {
                self.locate_parts(value, whole as usize + offset as usize / 32, inst.bits.div_ceil(32) as usize);
            }
            _ => self.dwords_for(value).map(|dwords| self.define(value, &dwords))?,
        }
        Ok(())
    }

    fn dwords_for(&mut self, value: Value) -> Result<Dwords> {
        let inst = &self.body[value];
        if let Some(dwords) = self.select_by_rules(value, Outlet::Plain) {
            return Ok(dwords);
        }
        if inst.op.effect() >= Effect::Reads {
            self.placing.current = value;
        }
        Ok(match inst.op {
            Op::Freeze => self.freeze(inst.args[0]),
            Op::LoopResult => self.vgprs_of(inst.args[0]),
            Op::Extract(_) | Op::Concat | Op::ZExt | Op::SExt => self.rearrange(value),
            Op::Intrinsic(intrinsic) if !self.kind(value).has_alu_rows() => self.intrinsic(value, intrinsic)?,
            Op::Intrinsic(Intrinsic::MaskedBitCountHigh) => self.dwords(inst.args[1]),
            Op::Load(access) => self.load(value, access)?,
            Op::Store(access) => self.store(value, access).map(|()| Dwords::new())?,
            Op::Atomic(op, access) => self.atomic(value, op, access)?,
            Op::Fence(access) => self.fence(access),
            Op::DynamicAlloca { align_log2 } => self.allocate_on_stack(inst.args[0], align_log2),
            Op::Call(signature) => self.call(value, signature)?,
            Op::InlineAsm(asm) => self.inline_asm(value, asm)?,
            Op::Machine(opcode, _) | Op::Intrinsic(Intrinsic::Matrix(opcode, _)) => {
                return Err(self.unsupported(format_args!("`{opcode}`")));
            }
            op => return Err(self.unsupported(format_args!("`{op:?}` on {} bits", inst.bits))),
        })
    }

    fn known(&self) -> &KnownBits {
        self.known.get_or_init(|| KnownBits::compute(self.body, self.function))
    }

    fn unsupported(&self, what: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::unsupported(format!("{what} is not supported on {}", self.target.gpu.name))
    }

    #[inline(always)]
    fn define(&mut self, value: Value, dwords: &[Dword]) {
        debug_assert_eq!(dwords.len(), self.dword_count(value), "{:?}", self.body[value]);
        let first = self.parts.len();
        dwords.iter().for_each(|&dword| self.parts.push(dword));
        match self.body[value].bits {
            1 => self.values[value.index()].first_part = first as u32,
            _ => self.locate_parts(value, first, dwords.len()),
        }
    }

    #[inline(always)]
    fn locate_parts(&mut self, value: Value, first: usize, count: usize) {
        let is_vector = !self.all_scalar(&self.parts[first..first + count]);
        let about = &mut self.values[value.index()];
        about.first_part = first as u32;
        about.notes.set(Notes::VECTOR, is_vector);
    }

    /// A value that stands for these dwords, so that a row can take them.
    fn value_of(&mut self, dwords: [Dword; 2]) -> Value {
        let value = Value::new(self.values.len());
        self.values.push(Surveyed::default());
        self.parts.extend(dwords);
        self.locate_parts(value, self.parts.len() - 2, 2);
        value
    }

    fn dword_count(&self, value: Value) -> usize {
        self.dwords_in(self.body[value].bits)
    }

    fn dwords_in(&self, bits: u32) -> usize {
        if bits == 1 { self.mask_dwords() } else { bits.div_ceil(32) as usize }
    }

    /// One dword of a value. A boolean is a lane mask, whose bits for inactive lanes are arbitrary.
    #[inline]
    fn part(&mut self, value: Value, index: usize) -> Dword {
        match self.about(value).first_part {
            0 => self.make_part(value, index),
            first => self.parts[first as usize + index],
        }
    }

    /// For the values that are made where they are read.
    #[inline(never)]
    fn make_part(&mut self, value: Value, index: usize) -> Dword {
        let inst = &self.body[value];
        match inst.op {
            Op::Const(constant) if inst.bits == 1 => Dword::Const((constant as u32).wrapping_neg()),
            // Small negative numbers are inline constants, and the bits above a narrow value are free.
            Op::Const(constant) => Dword::Const((generic::sign_extend(constant, inst.bits) >> (32 * index)) as u32),
            Op::Undef => Dword::Undef,
            _ => self.make_by_code(value)[index],
        }
    }

    #[inline(never)]
    fn make_by_code(&mut self, value: Value) -> [Dword; 2] {
        let is_at_home =
            self.about(value).stretch == self.stretch && self.block == self.control.lane_blocks[self.source_block];
        match self.body[value].op {
            Op::GlobalAddress(_) | Op::FunctionAddress(_) | Op::StackAddress(_) => self.address_leaf(value),
            Op::Intrinsic(Intrinsic::LdsParamLoad) => [self.load_parameter(value); 2],
            _ if is_at_home => {
                let dwords = self.select_late(value);
                self.define(value, &dwords[..self.dword_count(value)]);
                dwords
            }
            // A matcher elsewhere has looked further than was foreseen. What it makes there reaches no further.
            _ => self.derive(Derived::Leaf(value), |this| this.select_late(value)),
        }
    }

    /// For a value that has waited. It has at most two dwords.
    fn select_late(&mut self, value: Value) -> [Dword; 2] {
        let reader = (self.origin, self.lanes);
        (self.origin, self.lanes, self.nesting) = (self.body[value].origin, Lanes::Active, self.nesting + 1);
        let dwords = self.dwords_for(value).unwrap_or_else(|error| {
            self.failure.get_or_insert(error.at(self.origin));
            build::one(Dword::Undef)
        });
        ((self.origin, self.lanes), self.nesting) = (reader, self.nesting - 1);
        [dwords[0], dwords[dwords.len() - 1]]
    }

    fn dword(&mut self, value: Value) -> Dword {
        self.part(value, 0)
    }

    fn pair(&mut self, value: Value) -> [Dword; 2] {
        [self.part(value, 0), self.part(value, 1)]
    }

    fn dwords(&mut self, value: Value) -> Dwords {
        build::gather(self.dword_count(value), |index| self.part(value, index))
    }

    /// No dword of the value is in a VGPR.
    fn in_scalar_unit(&mut self, value: Value) -> bool {
        (0..self.dword_count(value)).all(|index| {
            let part = self.part(value, index);
            !self.is_vector(part)
        })
    }

    fn is_uniform(&self, value: Value) -> bool {
        self.flow.divergence.class(value) != Uniformity::Divergent
    }

    /// The value of an argument that the intrinsic demands to be constant.
    fn immediate(&self, value: Value) -> Result<u32> {
        let constant = self.body.as_constant(value).map(|constant| constant as u32);
        constant.ok_or_else(|| Diagnostic::invalid("an immediate argument is not a constant"))
    }

    fn freeze(&mut self, value: Value) -> Dwords {
        self.dwords(value).into_iter().map(|part| if part == Dword::Undef { Dword::Const(0) } else { part }).collect()
    }
}
