//! Loops over the distinct values of an operand that must be in SGPRs but differs between lanes.

use rgc_ir::Block;
use rgc_ir::generic::lanes::{Divergence, Uniformity, WaveOrder};
use rgc_ir::generic::{
    AccessFlags, AddressSpace, AsmConstraints, Body, Build, Cursor, Inst, IntCondition, Intrinsic, Op, Passing, Value,
};
use smallvec::SmallVec;

type ArgIndices = SmallVec<[usize; 4]>;

/// How many instructions a loop may repeat on the scalar unit.
const MAX_REPEATED: usize = 24;

/// What the rounds of a loop go by. A descriptor that is loaded goes by its address, which is shorter to compare, and is
/// loaded again by the scalar unit.
#[derive(Default)]
struct Recipe {
    /// The values that differ between lanes.
    keys: Vec<Value>,
    /// The instructions that lead from the keys to the operands, each after its arguments.
    repeated: Vec<Value>,
}

impl Recipe {
    fn new(body: &Body, operands: impl Iterator<Item = Value> + Clone, is_divergent: &dyn Fn(Value) -> bool) -> Self {
        let (mut recipe, mut budget) = (Recipe::default(), MAX_REPEATED);
        operands.clone().for_each(|operand| recipe.add(body, operand, is_divergent, &mut budget));
        let plain = Recipe { keys: operands.collect(), repeated: Vec::new() };
        let key_bits = |recipe: &Recipe| recipe.keys.iter().map(|&key| body[key].bits).sum::<u32>();
        let loads = recipe.repeated.iter().any(|&value| is_repeatable_load(body[value].op));
        if loads && (1..key_bits(&plain)).contains(&key_bits(&recipe)) { recipe } else { plain }
    }

    fn add(&mut self, body: &Body, value: Value, is_divergent: &dyn Fn(Value) -> bool, budget: &mut usize) {
        if !is_divergent(value) || self.keys.contains(&value) || self.repeated.contains(&value) {
            return;
        }
        let inst = &body[value];
        let is_whole = |&arg: &Value| body[arg].bits.is_multiple_of(32);
        let is_repeatable = match inst.op {
            Op::Extract(_) | Op::Concat | Op::And | Op::Or => true,
            Op::PtrAdd | Op::Add | Op::Shl | Op::Mul | Op::ZExt | Op::SExt => {
                inst.args.iter().filter(|&&arg| is_divergent(arg)).count() == 1
            }
            op => is_repeatable_load(op),
        };
        if *budget == 0 || !is_repeatable || !inst.args.iter().all(is_whole) {
            return self.keys.push(value);
        }
        *budget -= 1;
        inst.args.iter().for_each(|&arg| self.add(body, arg, is_divergent, budget));
        self.repeated.push(value);
    }
}

fn is_repeatable_load(op: Op) -> bool {
    let Op::Load(access) = op else { return false };
    access.suits_scalar_unit()
        && (access.space != AddressSpace::Global || access.flags.contains(AccessFlags::INVARIANT))
}

/// Returns whether anything changed.
pub fn make_operands_uniform(body: &mut Body, layout: &WaveOrder, divergence: &Divergence) -> bool {
    let mut changed = false;
    for &block in &layout.order {
        for index in (0..body.blocks[block].insts.len()).rev() {
            let value = body.blocks[block].insts[index];
            if !matches!(body[value].op, Op::Intrinsic(_) | Op::Call(_) | Op::InlineAsm(_)) {
                continue;
            }
            let mut operands = scalar_operands(body, value);
            let is_divergent = |value| divergence.class_at(layout, value, block) == Uniformity::Divergent;
            operands.retain(|&mut arg| is_divergent(body[value].args[arg]));
            if !operands.is_empty() {
                let recipe = Recipe::new(body, operands.iter().map(|&arg| body[value].args[arg]), &is_divergent);
                wrap_in_loop(body, block, index, &operands, &recipe);
                changed = true;
            }
        }
    }
    changed
}

fn scalar_operands(body: &Body, value: Value) -> ArgIndices {
    let args = &body[value].args;
    match body[value].op {
        Op::Intrinsic(intrinsic) => intrinsic.describe().scalar_operands(args.len()).collect(),
        Op::Call(signature) => {
            let params = body.call_signatures[signature].params.iter().zip(1..);
            let in_sgprs = params.filter(|(param, _)| param.passing == Passing::Sgpr).map(|(_, index)| index);
            std::iter::once(0).chain(in_sgprs).collect()
        }
        Op::InlineAsm(id) => AsmConstraints::of(body, id)
            .map(|constraints| constraints.scalar_inputs().filter(|&index| index < args.len()).collect())
            .unwrap_or_default(),
        _ => ArgIndices::new(),
    }
}

/// Each round takes the first lane's operands, runs the instruction for all lanes that share them, and retires those.
fn wrap_in_loop(body: &mut Body, block: Block, index: usize, operands: &[usize], recipe: &Recipe) {
    let value = body.blocks[block].insts[index];
    let rest = body.split_off(block, index + 1);
    body.blocks[block].insts.pop();
    let [header, chosen, others, join, latch] = std::array::from_fn(|_| body.add_block());
    Cursor::new(body, block).jump(header);

    let mut inst = body[value].clone();
    let (mut same, mut scalars) = (None, Vec::new());
    let first_lane = |body: &mut Body, block, own: Value| {
        body.append(block, Inst::new(Op::Intrinsic(Intrinsic::ReadFirstLane), body[own].bits, &[own]))
    };
    for &own in &recipe.keys {
        let first = first_lane(body, header, own);
        scalars.push((own, first));
        same = Some(all_equal(body, header, [own, first], same));
    }
    let scalar_of =
        |scalars: &[(Value, Value)], value| scalars.iter().find(|pair| pair.0 == value).map_or(value, |pair| pair.1);
    for &own in &recipe.repeated {
        let mut copy = body[own].clone();
        copy.args.iter_mut().for_each(|arg| *arg = scalar_of(&scalars, *arg));
        scalars.push((own, body.append(header, copy)));
    }
    for &operand in operands {
        let scalar = scalar_of(&scalars, inst.args[operand]);
        // Selection knows the operands of such a loop by this.
        inst.args[operand] = if recipe.repeated.is_empty() { scalar } else { first_lane(body, header, scalar) };
    }
    let same = same.expect("an operand is divergent");
    Cursor::new(body, header).branch(same, chosen, others);

    let bits = inst.bits;
    let result = body.append(chosen, inst);
    Cursor::new(body, chosen).jump(join);
    Cursor::new(body, others).jump(join);
    if bits > 0 {
        let undef = body.undef(bits);
        body[value] = Inst::new(Op::Phi, bits, &[result, undef]);
        body.blocks[join].insts.push(value);
    }
    Cursor::new(body, join).branch(same, rest, latch);
    Cursor::new(body, latch).jump(header);
}

fn all_equal(body: &mut Body, block: Block, pair: [Value; 2], mut so_far: Option<Value>) -> Value {
    let total = body[pair[0]].bits;
    for offset in (0..total).step_by(64) {
        let bits = (total - offset).min(64);
        let pieces = pair.map(|whole| {
            let piece = body.append(block, Inst::new(Op::Extract(offset), bits, &[whole]));
            if bits < 32 { body.append(block, Inst::new(Op::ZExt, 32, &[piece])) } else { piece }
        });
        let equal = body.append(block, Inst::new(Op::ICmp(IntCondition::Eq), 1, &pieces));
        so_far = Some(so_far.map_or(equal, |earlier| body.append(block, Inst::new(Op::And, 1, &[earlier, equal]))));
    }
    so_far.expect("an operand has bits")
}
