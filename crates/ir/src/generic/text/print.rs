//! Prints a body.

use std::fmt::{self, Display, Formatter};

use cranelift_entity::SecondaryMap;
use smallvec::SmallVec;

use super::facts::write_facts;
use super::leaf::{LeafContext, suggested_bits};
use super::ops::write_flag_names;
use crate::Block;
use crate::generic::{Body, FunctionId, InlineAsm, Interface, Op, Value};
use crate::text::{Name, Text, TrailingOrigin, separated, text_record};

const LEAVES_PER_LINE: usize = 8;

text_record!(InlineAsm = InlineAsm::default(); text, constraints, output_bits, has_side_effects);

/// The predecessors that each block has unless its label lists others: in the order in which the edges are written.
pub fn usual_preds(body: &Body) -> SecondaryMap<Block, SmallVec<[Block; 4]>> {
    let mut preds: SecondaryMap<Block, SmallVec<[Block; 4]>> = SecondaryMap::new();
    for (block, data) in &body.blocks {
        data.succs.iter().for_each(|&succ| preds[succ].push(block));
    }
    preds
}

impl Body {
    /// Leaves out only the instructions that no block lists, and the numbers of those without a result.
    pub fn display<'a>(&'a self, interface: &'a Interface, id: FunctionId) -> impl Display {
        fmt::from_fn(move |f| {
            let context = LeafContext { interface, function: &interface.functions[id] };
            writeln!(f, "function {} {{", Name(&context.function.symbol.name))?;
            self.write_tables(f)?;
            let usual_preds = usual_preds(self);
            for (block, data) in &self.blocks {
                match data.preds == usual_preds[block] {
                    true => writeln!(f, "{block}:")?,
                    false => writeln!(f, "{block}: from {}", separated(&data.preds, ", "))?,
                }
                data.insts.iter().try_for_each(|&value| self.write_inst(value, block, &context, f))?;
            }
            let context = &context;
            let numbered = |&leaf: &Value| {
                fmt::from_fn(move |f| {
                    write!(f, "{leaf} = {}", context.display(&self[leaf], 32))?;
                    write_facts(self, context.function, leaf, f)
                })
            };
            for line in self.leaves().collect::<Vec<_>>().chunks(LEAVES_PER_LINE) {
                writeln!(f, "leaves {}", separated(line.iter().map(numbered), ", "))?;
            }
            writeln!(f, "}}")
        })
    }

    fn write_tables(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let kept = [
            ("known_bits", self.facts.known.is_some()),
            ("variations", self.facts.variations.is_some()),
            ("canonical_results", self.counts_on_canonical_results),
        ];
        kept.iter().filter(|(_, is_kept)| *is_kept).try_for_each(|(name, _)| writeln!(f, "  keeps {name}"))?;
        for (slot, data) in &self.stack_slots {
            write!(f, "  {slot}: size {}, align {}", data.size, 1u64 << data.align_log2)?;
            data.overlays.into_iter().try_for_each(|other| write!(f, ", overlays {other}"))?;
            writeln!(f)?;
        }
        self.call_signatures.iter().try_for_each(|(id, signature)| writeln!(f, "  {id}: {}", signature.text()))?;
        self.inline_asm.iter().try_for_each(|(id, asm)| writeln!(f, "  {id}: {}", Text::text(asm)))?;
        self.refusals.iter().try_for_each(|(id, message)| writeln!(f, "  {id}: {}", message.text()))
    }

    fn write_inst(&self, value: Value, block: Block, context: &LeafContext, f: &mut Formatter<'_>) -> fmt::Result {
        let (inst, data) = (&self[value], &self.blocks[block]);
        f.write_str("  ")?;
        if inst.bits != 0 {
            write!(f, "{value}:{} = ", inst.bits)?;
        }
        inst.op.mnemonic().fmt(f)?;
        write_flag_names(inst.flags, " ", f)?;
        for (index, &arg) in inst.args.iter().enumerate() {
            f.write_str(if index == 0 { " " } else { ", " })?;
            match self[arg].op.is_leaf() {
                true => context.display(&self[arg], suggested_bits(inst, index, self[inst.args[0]].bits)).fmt(f)?,
                false => write!(f, "{arg}")?,
            }
            if let (Op::Phi, Some(pred)) = (inst.op, data.preds.get(index)) {
                write!(f, " from {pred}")?;
            }
        }
        if inst.op.is_terminator() && !data.succs.is_empty() {
            write!(f, " to {}", separated(&data.succs, ", "))?;
        }
        if inst.tag.is_some() {
            write!(f, " !{}", self.alias_tag(inst).text())?;
        }
        if inst.bits != 0 {
            write_facts(self, context.function, value, f)?;
        }
        writeln!(f, "{}", TrailingOrigin(inst.origin))
    }
}
