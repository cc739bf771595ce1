//! The two control-flow graphs, and where phis and terminators stand.

use rgc_isa::Opcode;

use super::{Verdict, finding, require};
use crate::machine::{Bank, BlockData, Flow, Function, Op, Slot};
use crate::{Block, Origin, Result};

pub fn verify(func: &Function) -> Result<()> {
    let graphs = [(Bank::Sgpr, "wave"), (Bank::Vgpr, "lane")];
    graphs.into_iter().try_for_each(|(bank, graph)| verify_edges(func.flow(bank), graph)).map_err(finding)?;
    for (block, data) in &func.blocks {
        let origin = data.insts.last().map_or(Origin::UNKNOWN, |last| last.origin);
        verify_shape(func, block, data).map_err(|fault| finding(format!("{block} {fault}")).at(origin))?;
    }
    Ok(())
}

fn verify_edges(flow: Flow, graph: &str) -> Verdict {
    let (mut leaving, mut entering) = (Vec::new(), Vec::new());
    let mut open_latches = Vec::new();
    for block in flow.blocks() {
        let (preds, succs) = (flow.preds(block), flow.succs(block));
        leaving.extend(succs.iter().map(|&succ| (block, succ)));
        entering.extend(preds.iter().map(|&pred| (pred, block)));
        while open_latches.pop_if(|latch| *latch < block).is_some() {}
        let is_critical = succs.len() > 1 && succs.iter().any(|&succ| flow.preds(succ).len() > 1);
        let is_ordered = match flow.latch(block) {
            Some(latch) => {
                preds.len() == 2 && preds[0] < block && open_latches.last().is_none_or(|&outer| latch < outer)
            }
            None => preds.iter().all(|&pred| pred < block),
        };
        open_latches.extend(flow.latch(block));
        require(!is_critical, "has a critical edge")
            .and(require(is_ordered, "has a back edge, but is not the header of a nested loop with one latch"))
            .map_err(|fault| format!("in the {graph} graph, {block} {fault}"))?;
    }
    leaving.sort_unstable();
    entering.sort_unstable();
    require(leaving == entering, &format!("the {graph} graph's predecessors and successors disagree"))
}

/// Each operand's first slot gives the number of its slots.
fn are_whole_operands(slots: &[Slot]) -> bool {
    let step = |left: u8, slot: &Slot| ((left == 0) != (slot.width() == 0)).then(|| left + slot.width() - 1);
    slots.iter().try_fold(0, step) == Some(0)
}

fn verify_shape(func: &Function, block: Block, data: &BlockData) -> Verdict {
    require(func.flow(Bank::Sgpr).contains(block), "is unreachable")?;
    let body = &data.insts[data.phis().len()..];
    require(body.iter().all(|inst| !inst.is_phi()), "has a phi after another instruction")?;
    let starts = body.iter().filter(|inst| inst.op == Op::Start).count();
    require(starts <= usize::from(block == Block::ENTRY), "has a `start` too many")?;
    let mut lists = data.insts.iter().flat_map(|inst| [func.defs(inst), func.uses(inst)]);
    require(lists.all(are_whole_operands), "has an operand of the wrong width")?;
    let mut banks = data.insts.iter().flat_map(|inst| func.slots_of(inst)).filter_map(Slot::bank);
    let has_lanes = func.flow(Bank::Vgpr).contains(block);
    require(has_lanes || banks.all(|bank| !bank.follows_lanes()), "touches a VGPR in a block without lanes")?;
    require(body.iter().rev().skip(1).all(|inst| !inst.op.is_terminator()), "goes on after a terminator")?;
    let Some(last) = body.last().filter(|inst| inst.op.is_terminator()) else {
        return require(data.wave_succs.len() < 2, "has two successors and no branch");
    };
    let successors = match last.op {
        Op::Hardware(Opcode::S_BRANCH) => 1,
        Op::Hardware(opcode) if opcode.has_branch_distance() => 2,
        _ => 0,
    };
    require(data.wave_succs.len() == successors, "does not have the successors that its terminator needs")?;
    let is_free = |slot: &Slot| slot.temp().is_some() && slot.reg().is_none();
    require(successors == 0 || !func.uses(last).iter().any(is_free), "has a branch with operands that are not fixed")?;
    require(last.def_count == 0, "has a terminator with a result")
}
