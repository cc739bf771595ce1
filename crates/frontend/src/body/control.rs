//! Blocks, phis and terminators.

use cranelift_entity::{EntityRef, SecondaryMap};
use rgc_ir::generic::{AddressSpace, Args, Body, Build, Flags, IntCondition, Op, Value};
use rgc_ir::{Block, Result};
use rgc_reader::{Block as Source, GlobalValue, Instruction, Op as Opcode, Type, Val};
use smallvec::SmallVec;

use super::Translator;
use super::lanes::{Pieces, single};
use crate::layout::address_space;

/// The offset and the descriptor get a phi each, since the descriptor is usually uniform when the offset is not.
const FAT_POINTER_PARTS: [(u32, u32); 2] = [(0, 32), (32, 128)];

fn is_fat_pointer(ty: Type) -> bool {
    ty.address_space().map(address_space) == Some(AddressSpace::BufferFat)
}

struct SourceBlock<'c> {
    source: Source<'c>,
    /// The first and last block of its translation; `None` if it is unreachable.
    translation: Option<(Block, Block)>,
    may_repeat: bool,
}

/// The reachable blocks of a function, and what has become of them.
pub struct Flow<'c> {
    blocks: Vec<SourceBlock<'c>>,
    /// Reverse postorder, in which every value but a phi's argument comes before its uses.
    order: Vec<usize>,
    current: usize,
    phis: Vec<(Instruction<'c>, Block, Pieces)>,
}

impl<'c> Flow<'c> {
    pub fn new(function: GlobalValue<'c>, body: &mut Body) -> Self {
        let blocks =
            function.blocks().map(|source| SourceBlock { source, translation: None, may_repeat: false }).collect();
        let mut flow = Flow { blocks, order: Vec::new(), current: 0, phis: Vec::new() };
        let is_reachable = flow.search();
        for (block, _) in flow.blocks.iter_mut().zip(is_reachable).filter(|(_, is_reachable)| *is_reachable) {
            let start = body.add_block();
            block.translation = Some((start, start));
        }
        flow
    }

    fn number(&self, source: Source<'c>) -> usize {
        source.number() - self.blocks[0].source.number()
    }

    /// Fills in the order and which blocks may repeat. Returns which are reachable.
    fn search(&mut self) -> Vec<bool> {
        let mut is_reached = vec![false; self.blocks.len()];
        let mut is_open = is_reached.clone();
        let mut back_edges = Vec::new();
        let mut stack = vec![(0, self.blocks[0].source.terminator().successors())];
        is_reached[0] = true;
        while let Some((number, successors)) = stack.last_mut() {
            let Some(successor) = successors.next().map(|successor| self.number(successor)) else {
                is_open[*number] = false;
                self.order.push(*number);
                stack.pop();
                continue;
            };
            if is_open[successor] {
                back_edges.push((*number, successor));
            } else if !std::mem::replace(&mut is_reached[successor], true) {
                is_open[successor] = true;
                stack.push((successor, self.blocks[successor].source.terminator().successors()));
            }
        }
        self.order.reverse();
        self.mark_repeating(&back_edges);
        is_reached
    }

    /// A block on a cycle lies, in the order, between the two ends of a back edge.
    fn mark_repeating(&mut self, back_edges: &[(usize, usize)]) {
        let mut changes = vec![(0u32, 0u32); self.blocks.len()];
        for &(latch, header) in back_edges {
            changes[header].0 += 1;
            changes[latch].1 += 1;
        }
        let mut open = 0;
        for &number in &self.order {
            let (opened, closed) = changes[number];
            self.blocks[number].may_repeat = open + opened > 0;
            open = open + opened - closed;
        }
    }

    pub fn entry(&self) -> Block {
        Block::new(0)
    }

    /// The blocks to translate.
    pub fn order(&self) -> Vec<Source<'c>> {
        self.order.iter().map(|&number| self.blocks[number].source).collect()
    }

    /// False only if the current block runs at most once per call.
    pub fn may_repeat(&self) -> bool {
        self.blocks[self.current].may_repeat
    }

    fn translation(&self, source: Source<'c>) -> Option<(Block, Block)> {
        self.blocks[self.number(source)].translation
    }

    fn start(&self, source: Source<'c>) -> Block {
        self.translation(source).expect("the block is reachable").0
    }
}

impl<'c> Translator<'_, '_, 'c> {
    pub(super) fn enter(&mut self, source: Source<'c>) {
        self.flow.current = self.flow.number(source);
        self.b.cursor.block.set(self.flow.start(source));
    }

    pub(super) fn leave(&mut self, source: Source<'c>) {
        self.flow.blocks[self.flow.current].translation = Some((self.flow.start(source), self.b.cursor.block.get()));
        self.forget_computed_constants();
    }

    pub(super) fn phi(&mut self, inst: Instruction<'c>) -> Result<Pieces> {
        let b = self.b;
        let phi = |bits| b.cursor.append(Op::Phi, bits, Flags::empty(), &[]);
        let is_fat = is_fat_pointer(inst.ty());
        let phis = if is_fat {
            FAT_POINTER_PARTS.iter().map(|&(_, bits)| phi(bits)).collect()
        } else {
            self.each_piece(inst.ty(), phi)?
        };
        self.flow.phis.push((inst, b.cursor.block.get(), phis.clone()));
        Ok(if is_fat { single(b.concat(&phis)) } else { phis })
    }

    pub(super) fn complete_phis(&mut self) -> Result<()> {
        let b = self.b;
        let mut entry_from = SecondaryMap::<Block, u32>::new();
        for (phi, block, pieces) in std::mem::take(&mut self.flow.phis) {
            let Some(&first) = pieces.first() else { continue };
            b.cursor.origin.set(b.body()[first].origin);
            if is_fat_pointer(phi.ty()) {
                let Body { insts, blocks, .. } = &mut **b.body_mut();
                blocks[block].insts.sort_by_key(|&value| insts[value].op != Op::Phi);
            }
            for (source, entry) in phi.blocks().zip((0..).step_by(2)) {
                if let Some((_, last)) = self.flow.translation(source) {
                    entry_from[last] = entry;
                }
            }
            let preds = SmallVec::<[Block; 4]>::from_slice(&b.body().blocks[block].preds);
            let mut incoming = (None, Pieces::new());
            for pred in preds {
                // Edges from one block are neighbours in the list, and must bring the same value.
                if incoming.0 != Some(pred) {
                    incoming = (Some(pred), self.pieces_at_end(pred, phi.operand(entry_from[pred]))?);
                }
                for (&piece, &argument) in pieces.iter().zip(&incoming.1) {
                    b.body_mut()[piece].args.push(argument);
                }
            }
        }
        Ok(())
    }

    /// Computes a constant, if need be, before the terminator of a finished block.
    fn pieces_at_end(&mut self, block: Block, value: Val<'c>) -> Result<Pieces> {
        self.b.cursor.block.set(block);
        let terminator = self.b.body_mut().blocks[block].insts.pop();
        let mut pieces = self.pieces(value);
        if is_fat_pointer(value.ty()) {
            pieces = pieces.map(|whole| {
                FAT_POINTER_PARTS.iter().map(|&(offset, bits)| self.b.extract(whole[0], offset, bits)).collect()
            });
        }
        self.b.body_mut().blocks[block].insts.extend(terminator);
        self.forget_computed_constants();
        pieces
    }

    pub(super) fn terminator(&mut self, inst: Instruction<'c>) -> Result<()> {
        let targets: SmallVec<[Block; 2]> = inst.successors().map(|target| self.flow.start(target)).collect();
        let (op, args) = match inst.op {
            Opcode::Return => (Op::Return, self.results(inst)?),
            Opcode::Unreachable => (Op::Unreachable, Args::new()),
            _ if targets.len() == 1 => (Op::Jump, Args::new()),
            Opcode::Branch => (Op::Branch, self.pieces(inst.operand(0))?),
            _ => (Op::Switch, self.switch_arguments(inst)?),
        };
        self.b.terminate(op, &args, &targets);
        Ok(())
    }

    /// The value and the cases, 32 or 64 bits wide.
    fn switch_arguments(&mut self, inst: Instruction<'c>) -> Result<Args> {
        let (b, value) = (self.b, self.scalar(inst.operand(0))?);
        let cases: Args = inst.operands().skip(2).step_by(2).map(|case| self.scalar(case)).collect::<Result<_>>()?;
        let bits = b.bits(value);
        if bits <= 64 {
            return Ok([value].into_iter().chain(cases).map(|arg| b.zext(arg, bits.next_multiple_of(32))).collect());
        }
        let numbers: Args = (0..=cases.len()).map(|number| b.constant(number as u64, 32)).collect();
        let prefer =
            |rest, (&case, &number): (&Value, &Value)| b.select(b.icmp(IntCondition::Eq, value, case), number, rest);
        let matching = cases.iter().zip(&numbers[1..]).fold(numbers[0], prefer);
        Ok([matching].into_iter().chain(numbers[1..].iter().copied()).collect())
    }
}
