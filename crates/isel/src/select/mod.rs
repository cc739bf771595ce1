//! One forward sweep that turns each generic instruction into machine instructions.
//!
//! A value becomes a list of dwords, so taking vectors apart and putting them together is mostly free. Banks follow
//! the operands: an operation runs on the scalar unit when it can and none of its operands is in a VGPR. Every
//! instruction is selected on its own, even one that its user then folds; a last sweep drops what nothing reads.

mod abi;
mod alu;
mod bits;
mod boolean;
mod build;
mod control;
mod dead_code;
mod dpp;
mod float;
mod float_pairs;
mod fusion;
mod graphics;
mod history;
mod indexing;
mod inline_asm;
mod integer;
mod intrinsics;
mod lanes;
mod machine_op;
mod memory;
mod modes;
mod modifiers;
mod operands;
mod packed;
mod phis;
mod quads;
mod rules;
mod wide_integer;

pub use rules::rule_names;

use cranelift_entity::{EntityRef, PrimaryMap, SecondaryMap};
use rgc_ir::generic::{self, Body, FunctionId, Interface, KnownBits, Op, Value};
use rgc_ir::machine::{self, Dword, Lanes, Temp};
use rgc_ir::{Block, Diagnostic, Origin, Result};
use rgc_isa::Opcode::{S_NOT_B32, V_NOT_B32};
use rgc_isa::{Feature, Target};
use smallvec::SmallVec;

use self::history::Derived;
use crate::ModulePlan;
use crate::flow::{Class, Flow};

type Dwords = SmallVec<[Dword; 4]>;

/// Needs a legal body with a canonical graph. `with_scratch` sets up scratch memory even if nothing uses it yet.
pub fn select(
    body: &mut Body,
    id: FunctionId,
    interface: &Interface,
    plan: &ModulePlan,
    with_scratch: bool,
) -> Result<machine::Function> {
    let function = &interface.functions[id];
    let flow = Flow::new(body, function, |body, inst| alu::has_scalar_form(body, inst, &function.target));
    let mut selector = Selector::new(body, id, interface, plan, &flow);
    selector.run(with_scratch).map_err(|error| error.at(selector.origin).in_function(&function.symbol.name))?;
    let mut selected = selector.out;
    dead_code::remove(&mut selected);
    memory::pair_lds_accesses(&mut selected);
    if selected.target.has(Feature::PackedF32) {
        float_pairs::pair_floats(&mut selected);
    }
    Ok(selected)
}

#[derive(Clone, Copy, Default)]
struct Uses {
    count: u32,
    /// By a phi, or in another block.
    is_distant: bool,
    is_sign_extended: bool,
}

const UNSELECTED: u32 = u32::MAX;

struct Selector<'a> {
    body: &'a Body,
    function: &'a generic::Function,
    interface: &'a Interface,
    plan: &'a ModulePlan,
    flow: &'a Flow,
    target: Target,
    known: KnownBits,
    uses: Vec<Uses>,
    /// For each value, a bit per dword that is read. Computed for the first image instruction.
    demanded: Option<SecondaryMap<Value, u8>>,
    /// Where each selected value's dwords start in `parts`.
    first_part: Vec<u32>,
    parts: Vec<Dword>,

    out: machine::Function,
    /// The generic block being selected, and the machine block being filled.
    source_block: Block,
    block: Block,
    origin: Origin,
    lanes: Lanes,
    facts: SecondaryMap<Temp, build::TempFacts>,
    history: history::History,
    division_scales: Vec<machine_op::DivisionScale>,
    has_dpp_moves: bool,
    /// The fields of the mode register that the function has set for itself, and what they held.
    callers_mode: Vec<(u16, Dword)>,
    control: control::State,
    quads: quads::State,
    abi: abi::State,
}

impl<'a> Selector<'a> {
    fn new(body: &'a Body, id: FunctionId, interface: &'a Interface, plan: &'a ModulePlan, flow: &'a Flow) -> Self {
        let function = &interface.functions[id];
        let mut uses = vec![Uses::default(); body.insts.len()];
        let mut live_count = 0;
        for (block, data) in &body.blocks {
            live_count += data.insts.len();
            for inst in data.insts.iter().map(|&value| &body[value]) {
                for &arg in &inst.args {
                    let known = &mut uses[arg.index()];
                    known.count += 1;
                    known.is_distant |= matches!(inst.op, Op::Phi) || flow.layout.home(arg) != block;
                    known.is_sign_extended |= matches!(inst.op, Op::SExt);
                }
            }
        }
        let out = machine::Function {
            blocks: PrimaryMap::with_capacity(2 * body.blocks.len()),
            temps: PrimaryMap::with_capacity(2 * live_count),
            slots: Vec::with_capacity(5 * live_count),
            ..machine::Function::new(id, function.target, function.signature.convention)
        };
        let mut facts = SecondaryMap::new();
        facts.resize(2 * live_count);
        Selector {
            body,
            function,
            interface,
            plan,
            flow,
            target: function.target,
            known: KnownBits::compute(body, function),
            uses,
            demanded: None,
            first_part: vec![UNSELECTED; body.insts.len()],
            parts: Vec::with_capacity(2 * live_count),
            out,
            source_block: Block::ENTRY,
            block: Block::ENTRY,
            origin: function.symbol.origin,
            lanes: Lanes::Active,
            facts,
            history: Default::default(),
            division_scales: Vec::new(),
            has_dpp_moves: false,
            callers_mode: Vec::new(),
            control: control::State::new(body, flow),
            quads: Default::default(),
            abi: Default::default(),
        }
    }

    fn run(&mut self, with_scratch: bool) -> Result<()> {
        let body = self.body;
        self.plan_quads()?;
        for &block in &self.flow.layout.order {
            self.source_block = block;
            if block == Block::ENTRY {
                self.begin_entry_block();
                self.enter_function(with_scratch)?;
                self.enter_own_mode();
            } else {
                self.begin_block(block);
            }
            self.leave_whole_quad_mode_at(block);
            let insts = &body.blocks[block].insts;
            for &value in &insts[body.phis(block).len()..insts.len() - 1] {
                if self.waits_for_a_reader(value) {
                    continue;
                }
                self.origin = body[value].origin;
                self.lanes = self.lanes_for(value);
                let dwords = self.instruction(value)?;
                self.define(value, &dwords);
                self.lanes = Lanes::Active;
                self.leave_whole_quad_mode_after(value);
            }
            self.release_whole_wave_values(block);
            self.origin = body[body.terminator(block)].origin;
            self.end_block(block)?;
        }
        self.end_function();
        Ok(())
    }

    /// Most readers fold a `not`. It is selected only for the first that does not, so that its operand dies early.
    fn waits_for_a_reader(&self, value: Value) -> bool {
        let inst = &self.body[value];
        let is_not = matches!(inst.op, Op::Xor)
            && inst.bits > 1
            && self.body.as_constant(inst.args[1]) == Some(generic::low_mask(inst.bits));
        is_not
            && !self.uses[value.index()].is_distant
            && !self.quads.is_involved()
            && self.body[inst.args[0]].op != Op::Xor
    }

    fn instruction(&mut self, value: Value) -> Result<Dwords> {
        let inst = &self.body[value];
        // Half of a typical shader, and the root of no rule.
        if matches!(inst.op, Op::FAdd | Op::FSub | Op::FMul | Op::Fma | Op::FMulAdd)
            && let Some(dwords) = self.float(value)
        {
            return Ok(dwords);
        }
        if let Some(fused) = self.add_with_carry_in(value).map(build::one).or_else(|| self.fuse(value)) {
            return Ok(fused);
        }
        Ok(match inst.op {
            Op::Freeze => self.freeze(inst.args[0]),
            Op::LoopResult => self.vgprs_of(inst.args[0]),
            Op::Extract(_) | Op::Concat | Op::ZExt | Op::SExt => self.rearrange(value),
            Op::And | Op::Or | Op::Xor | Op::Select if inst.bits == 1 => self.boolean_logic(value),
            Op::ICmp(_) | Op::FCmp(_) | Op::IsClass(_) => self.compare(value)?,
            Op::Select => self.choose(value),
            Op::Packed(op) => self.packed(value, op)?,
            Op::Machine(opcode, modifiers) => self.machine_op(value, opcode, modifiers)?,
            Op::Intrinsic(intrinsic) => self.intrinsic(value, intrinsic)?,
            Op::Load(access) => self.load(value, access)?,
            Op::Store(access) => self.store(value, access).map(|()| Dwords::new())?,
            Op::Atomic(op, access) => self.atomic(value, op, access)?,
            Op::Fence(access) => self.fence(access),
            Op::DynamicAlloca { align_log2 } => self.allocate_on_stack(inst.args[0], align_log2),
            Op::Call(signature) => self.call(value, signature)?,
            Op::InlineAsm(asm) => self.inline_asm(value, asm)?,
            _ => match self.integer(value).or_else(|| self.float(value)) {
                Some(dwords) => dwords,
                None => return Err(self.unsupported(format_args!("`{:?}` on {} bits", inst.op, inst.bits))),
            },
        })
    }

    fn unsupported(&self, what: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::unsupported(format!("{what} is not supported on {}", self.target.gpu.name))
    }

    fn define(&mut self, value: Value, dwords: &[Dword]) {
        debug_assert_eq!(dwords.len(), self.dword_count(value), "{:?}", self.body[value]);
        self.first_part[value.index()] = self.parts.len() as u32;
        match *dwords {
            [only] => self.parts.push(only),
            _ => self.parts.extend_from_slice(dwords),
        }
    }

    fn dword_count(&self, value: Value) -> usize {
        match self.body[value].bits {
            1 => self.target.lane_mask_dwords().into(),
            bits => bits.div_ceil(32) as usize,
        }
    }

    /// One dword of a value. A boolean is a lane mask, whose bits for inactive lanes are arbitrary.
    #[inline]
    fn part(&mut self, value: Value, index: usize) -> Dword {
        match self.first_part[value.index()] {
            first
                if first != UNSELECTED
                    && !matches!(self.body[value].op, Op::Intrinsic(generic::Intrinsic::LdsParamLoad)) =>
            {
                self.parts[first as usize + index]
            }
            _ => self.make_part(value, index),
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
            Op::GlobalAddress(_) | Op::FunctionAddress(_) | Op::StackAddress(_) => self.address_leaf(value)[index],
            Op::Intrinsic(generic::Intrinsic::LdsParamLoad) => self.load_parameter(value),
            // A pattern in another block has looked through to a `not`. What it makes there reaches no further.
            _ if self.block != self.control.lane_blocks[self.flow.layout.home(value)] => {
                let upright = self.part(inst.args[0], index);
                self.derive_one(Derived::Inverse(upright), |this| this.unary(S_NOT_B32, V_NOT_B32, upright))
            }
            _ => {
                let reader = std::mem::replace(&mut self.origin, inst.origin);
                let inverted =
                    self.fuse(value).or_else(|| self.integer(value)).expect("only a `not` waits for its reader");
                self.origin = reader;
                self.define(value, &inverted);
                inverted[index]
            }
        }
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
        self.flow.divergence.class(value) != Class::Divergent
    }

    fn is_used(&self, value: Value) -> bool {
        self.uses[value.index()].count > 0
    }

    /// Whether its one user extends its sign.
    fn is_only_sign_extended(&self, value: Value) -> bool {
        matches!(self.uses[value.index()], Uses { count: 1, is_sign_extended: true, .. })
    }

    fn is_local(&self, value: Value) -> bool {
        self.flow.layout.home(value) == self.source_block
    }

    /// Folding the value into its user removes it, and keeps nothing alive across blocks.
    fn is_foldable(&self, value: Value) -> bool {
        self.uses[value.index()].count == 1 && self.is_local(value)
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
