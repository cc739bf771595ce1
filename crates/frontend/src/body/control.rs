//! Blocks, phis and terminators.

use cranelift_entity::{EntityRef, SecondaryMap};
use rgc_ir::generic::{AddressSpace, Args, Body, Build, Flags, IntCondition, Op, Value};
use rgc_ir::{Block, Origin, Result};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Translator;
use super::lanes::{Pieces, single};
use crate::layout::address_space;
use crate::llvm::{Opcode, TypeKind, Val};

/// The offset and the descriptor get a phi each, since the descriptor is usually uniform when the offset is not.
const FAT_POINTER_PARTS: [(u32, u32); 2] = [(0, 32), (32, 128)];

fn is_fat_pointer(value: Val) -> bool {
    let ty = value.ty();
    ty.kind() == TypeKind::LLVMPointerTypeKind
        && matches!(address_space(ty.address_space()), Ok(AddressSpace::BufferFat))
}

struct SourceBlock<'c> {
    source: Val<'c>,
    first_origin: u32,
    /// The first and last block of its translation; `None` if it is unreachable.
    translation: Option<(Block, Block)>,
    may_repeat: bool,
}

/// The reachable blocks of a function, and what has become of them.
pub struct Flow<'c> {
    blocks: Vec<SourceBlock<'c>>,
    numbers: FxHashMap<Val<'c>, usize>,
    /// Reverse postorder, in which every value but a phi's argument comes before its uses.
    order: Vec<usize>,
    current: usize,
    phis: Vec<(Val<'c>, Block, Pieces)>,
}

impl<'c> Flow<'c> {
    pub fn new(function: Val<'c>, origin: Origin, body: &mut Body) -> Self {
        let (mut blocks, mut first_origin) = (Vec::new(), origin.0 + 1);
        for source in function.blocks() {
            blocks.push(SourceBlock { source, first_origin, translation: None, may_repeat: false });
            first_origin += source.instructions().count() as u32;
        }
        let numbers = blocks.iter().enumerate().map(|(number, block)| (block.source, number)).collect();
        let mut flow = Flow { blocks, numbers, order: Vec::new(), current: 0, phis: Vec::new() };
        let is_reachable = flow.search();
        for (block, _) in flow.blocks.iter_mut().zip(is_reachable).filter(|(_, is_reachable)| *is_reachable) {
            let start = body.add_block();
            block.translation = Some((start, start));
        }
        flow
    }

    /// Fills in the order and which blocks may repeat. Returns which are reachable.
    fn search(&mut self) -> Vec<bool> {
        let mut is_reached = vec![false; self.blocks.len()];
        let mut is_open = is_reached.clone();
        let mut back_edges = Vec::new();
        let mut stack = vec![(0, self.blocks[0].source.terminator(), 0)];
        is_reached[0] = true;
        while let Some((number, terminator, next)) = stack.last_mut() {
            if *next == terminator.successor_count() {
                is_open[*number] = false;
                self.order.push(*number);
                stack.pop();
                continue;
            }
            let successor = self.numbers[&terminator.successor(*next)];
            *next += 1;
            if is_open[successor] {
                back_edges.push((*number, successor));
            } else if !std::mem::replace(&mut is_reached[successor], true) {
                is_open[successor] = true;
                stack.push((successor, self.blocks[successor].source.terminator(), 0));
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

    /// The blocks to translate, each with the origin of its first instruction.
    pub fn order(&self) -> Vec<(Val<'c>, u32)> {
        self.order.iter().map(|&number| (self.blocks[number].source, self.blocks[number].first_origin)).collect()
    }

    /// False only if the current block runs at most once per call.
    pub fn may_repeat(&self) -> bool {
        self.blocks[self.current].may_repeat
    }

    fn translation(&self, source: Val<'c>) -> Option<(Block, Block)> {
        self.blocks[self.numbers[&source]].translation
    }

    fn start(&self, source: Val<'c>) -> Block {
        self.translation(source).expect("the block is reachable").0
    }
}

impl<'c> Translator<'_, '_, 'c> {
    pub(super) fn enter(&mut self, source: Val<'c>) {
        self.flow.current = self.flow.numbers[&source];
        self.b.cursor.block.set(self.flow.start(source));
    }

    pub(super) fn leave(&mut self, source: Val<'c>) {
        self.flow.blocks[self.flow.current].translation = Some((self.flow.start(source), self.b.cursor.block.get()));
        self.forget_computed_constants();
    }

    pub(super) fn phi(&mut self, inst: Val<'c>) -> Result<Pieces> {
        let b = self.b;
        let phi = |bits| b.cursor.append(Op::Phi, bits, Flags::empty(), &[]);
        let is_fat = is_fat_pointer(inst);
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
            if is_fat_pointer(phi) {
                let Body { insts, blocks, .. } = &mut **b.body_mut();
                blocks[block].insts.sort_by_key(|&value| insts[value].op != Op::Phi);
            }
            for entry in 0..phi.incoming_count() {
                if let Some((_, last)) = self.flow.translation(phi.incoming_block(entry)) {
                    entry_from[last] = entry;
                }
            }
            let preds = SmallVec::<[Block; 4]>::from_slice(&b.body().blocks[block].preds);
            let mut incoming = (None, Pieces::new());
            for pred in preds {
                // Edges from one block are neighbours in the list, and must bring the same value.
                if incoming.0 != Some(pred) {
                    incoming = (Some(pred), self.pieces_at_end(pred, phi.incoming_value(entry_from[pred]))?);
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
        if is_fat_pointer(value) {
            pieces = pieces.map(|whole| {
                FAT_POINTER_PARTS.iter().map(|&(offset, bits)| self.b.extract(whole[0], offset, bits)).collect()
            });
        }
        self.b.body_mut().blocks[block].insts.extend(terminator);
        self.forget_computed_constants();
        pieces
    }

    pub(super) fn terminator(&mut self, inst: Val<'c>, opcode: Opcode) -> Result<()> {
        let targets: SmallVec<[Block; 2]> =
            (0..inst.successor_count()).map(|index| self.flow.start(inst.successor(index))).collect();
        let (op, args) = match opcode {
            Opcode::LLVMRet => (Op::Return, self.results(inst)?),
            Opcode::LLVMUnreachable => (Op::Unreachable, Args::new()),
            _ if targets.len() == 1 => (Op::Jump, Args::new()),
            Opcode::LLVMBr => (Op::Branch, self.pieces(inst.condition())?),
            _ => (Op::Switch, self.switch_arguments(inst)?),
        };
        self.b.terminate(op, &args, &targets);
        Ok(())
    }

    /// The value and the cases, 32 or 64 bits wide.
    fn switch_arguments(&mut self, inst: Val<'c>) -> Result<Args> {
        let (b, value) = (self.b, self.scalar(inst.operand(0))?);
        let cases: Args =
            (1..inst.successor_count()).map(|index| self.scalar(inst.case_value(index))).collect::<Result<_>>()?;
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
