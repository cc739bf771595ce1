//! Runs a body for one lane.

use std::collections::BTreeMap;

use cranelift_entity::EntityRef;
use rgc_ir::Block;
use rgc_ir::generic::{AddressSpace, Body, Denormals, GlobalId, Inst, Intrinsic, Op, Value};

use super::integers::mask;
use super::{floats, integers};

pub type Memory = BTreeMap<(u8, u128), u8>;

pub fn address_of(global: GlobalId) -> u128 {
    (global.index() as u128 + 1) << 20
}

#[derive(Clone, Copy, Default)]
pub struct Datum {
    pub pattern: u128,
    pub is_poison: bool,
}

pub struct Interpreter<'a> {
    body: &'a Body,
    pub denormals: Denormals,
    /// What `Undef` gives.
    pub undefined: u128,
    /// The bits that are flipped in the result of an instruction whose promise is broken.
    pub spoiled: u128,
    /// In a wave of 32.
    pub lane: u32,
    /// A run that enters more blocks counts as having no meaning.
    pub max_blocks: usize,
    values: Vec<Datum>,
    inputs: Vec<(usize, &'a Inst)>,
    /// The bytes stored, by address space and address. The others read as a function of these two.
    pub written: Memory,
    /// What is stored before each run.
    pub initial: Memory,
}

impl<'a> Interpreter<'a> {
    pub fn new(body: &'a Body) -> Self {
        let (mut values, mut inputs) = (vec![Datum::default(); body.insts.len()], Vec::new());
        for leaf in body.leaves() {
            match body[leaf].op {
                Op::Const(constant) => values[leaf.index()].pattern = constant.into(),
                Op::StackAddress(slot) => values[leaf.index()].pattern = (slot.index() as u128) << 16,
                Op::GlobalAddress(id) => values[leaf.index()].pattern = address_of(id),
                _ => inputs.push((leaf.index(), &body[leaf])),
            }
        }
        let (written, initial) = Default::default();
        Interpreter {
            body,
            denormals: Denormals::Kept,
            undefined: 0,
            spoiled: 0,
            lane: 0,
            max_blocks: 2000,
            values,
            inputs,
            written,
            initial,
        }
    }

    /// Gives the arguments of the `Return`, unless the behaviour is undefined.
    pub fn run(&mut self, params: &[u128]) -> Option<&'a [Value]> {
        self.watch(params, |_, _| {})
    }

    pub fn value(&self, value: Value) -> Datum {
        self.values[value.index()]
    }

    /// Also shows `observe` each result.
    pub fn watch(&mut self, params: &[u128], mut observe: impl FnMut(Value, u128)) -> Option<&'a [Value]> {
        for &(index, inst) in &self.inputs {
            let pattern = if let Op::Param(number) = inst.op { params[number as usize] } else { self.undefined };
            self.values[index].pattern = pattern & mask(inst.bits);
        }
        self.written.clone_from(&self.initial);
        let (body, mut block) = (self.body, Block::ENTRY);
        for _ in 0..self.max_blocks {
            let (last, insts) = body.blocks[block].insts.split_last().expect("a terminator");
            for &value in insts {
                let inst = &body[value];
                if !matches!(inst.op, Op::Phi) {
                    self.values[value.index()] = self.execute(inst)?;
                }
                observe(value, self.values[value.index()].pattern);
            }
            let args = &body[*last].args[..];
            let side = match body[*last].op {
                Op::Return => return Some(args),
                Op::Jump => 0,
                Op::Branch => 1 - self.defined(args[0])? as usize,
                Op::Switch => {
                    let tested = self.defined(args[0])?;
                    (1..args.len()).find(|&case| self.value(args[case]).pattern == tested).unwrap_or(0)
                }
                _ => return None,
            };
            block = self.enter(block, body.blocks[block].succs[side]);
        }
        None
    }

    fn enter(&mut self, from: Block, to: Block) -> Block {
        let (body, phis) = (self.body, self.body.phis(to));
        let edge = body.blocks[to].preds.iter().position(|&pred| pred == from).expect("an edge");
        let incoming: Vec<Datum> = phis.iter().map(|&phi| self.value(body[phi].args[edge])).collect();
        phis.iter().zip(incoming).for_each(|(phi, datum)| self.values[phi.index()] = datum);
        to
    }

    fn defined(&self, value: Value) -> Option<u128> {
        Some(self.value(value)).filter(|datum| !datum.is_poison).map(|datum| datum.pattern)
    }

    fn execute(&mut self, inst: &Inst) -> Option<Datum> {
        let (op, bits, args) = (inst.op, inst.bits, &inst.args[..]);
        let (mut patterns, mut is_poison) = ([0; 3], false);
        for (pattern, arg) in patterns.iter_mut().zip(args) {
            *pattern = self.values[arg.index()].pattern;
            is_poison |= self.values[arg.index()].is_poison;
        }
        let (pattern, is_broken) = match op {
            Op::Select => {
                let chosen = self.value(args[2 - patterns[0] as usize]);
                return Some(Datum { is_poison: chosen.is_poison || self.value(args[0]).is_poison, ..chosen });
            }
            // Flattened branches and selects count on a deciding boolean to hide the other.
            Op::And | Op::Or
                if bits == 1 && args.iter().any(|&arg| self.defined(arg) == Some((op == Op::Or).into())) =>
            {
                return Some(Datum { pattern: (op == Op::Or).into(), is_poison: false });
            }
            Op::Concat => {
                is_poison = args.iter().any(|&part| self.value(part).is_poison);
                let append = |high: u128, &part| high.unbounded_shl(self.body[part].bits) | self.value(part).pattern;
                (args.iter().rev().fold(0, append), false)
            }
            Op::Load(access) => {
                let (start, all) = (self.defined(args[0])?, mask(access.space.pointer_bits()));
                (gather(bits, |byte| self.byte_at(access.space, (start + byte) & all)), false)
            }
            Op::Store(access) => {
                let start = self.defined(args[0])?;
                for byte in 0..u128::from(self.body[args[1]].bits / 8) {
                    let address = (start + byte) & mask(access.space.pointer_bits());
                    self.written.insert((access.space as u8, address), (patterns[1] >> (8 * byte)) as u8);
                }
                return Some(Datum::default());
            }
            Op::Intrinsic(intrinsic) => (self.intrinsic(intrinsic, bits, patterns, is_poison)?, false),
            _ => {
                let from = self.body[args[0]].bits;
                match floats::covers(op) {
                    true => floats::evaluate(op, inst.flags, bits, from, patterns, self.denormals),
                    false => integers::evaluate(op, inst.flags, bits, from, patterns)?,
                }
            }
        };
        if is_poison && matches!(op, Op::UDiv | Op::SDiv | Op::URem | Op::SRem) {
            return None;
        }
        let pattern = if is_broken { pattern ^ self.spoiled } else { pattern };
        Some(Datum { pattern: pattern & mask(bits), is_poison: is_poison || is_broken })
    }

    fn intrinsic(&self, intrinsic: Intrinsic, bits: u32, [a, b, c]: [u128; 3], is_poison: bool) -> Option<u128> {
        Some(match intrinsic {
            Intrinsic::WorkitemId(_) => self.lane.into(),
            Intrinsic::MaskedBitCountLow => b + u128::from((a % (1 << (self.lane % 32))).count_ones()),
            Intrinsic::MaskedBitCountHigh => b,
            Intrinsic::ReadFirstLane => a,
            Intrinsic::ImplicitArgPtr => 0x1004,
            Intrinsic::Buffer(_) if is_poison => return None,
            // A buffer as large as can be. The bytes of one access do not wrap round.
            Intrinsic::Buffer(_) => gather(bits, |byte| match c + byte {
                offset @ ..=0xffff_ffff => self.byte_at(AddressSpace::BufferResource, offset),
                _ => 0,
            }),
            _ => panic!("{intrinsic:?} has no meaning here"),
        })
    }

    fn byte_at(&self, space: AddressSpace, address: u128) -> u8 {
        let initial = || ((address as u64 ^ (address >> 29) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as u8;
        self.written.get(&(space as u8, address)).copied().unwrap_or_else(initial)
    }
}

fn gather(bits: u32, byte: impl Fn(u128) -> u8) -> u128 {
    (0..bits / 8).rev().fold(0, |high, index| high << 8 | u128::from(byte(index.into())))
}
