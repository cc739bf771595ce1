//! Checks that a graph is what the passes after a given point rely on.

use rgc_ir::{Diagnostic, Origin, Result};
use rgc_isa::{Opcode, Operand};

use crate::graph::{CodeGraph, Exit};
use crate::layout::opposite;
use crate::node::{Node, Purpose};

/// The passes that change what a graph must look like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    Lowered,
    /// Each exit has its branch instructions.
    BranchesPlaced,
    /// No `wait` stands for waits any more.
    WaitsInserted,
    /// Only the order of the blocks matters from here on, and not their exits.
    HazardsAvoided,
}

pub fn verify(graph: &CodeGraph, progress: Progress) -> Result<()> {
    let fault = |origin, message| Diagnostic::internal(message).at(origin);
    for (position, &block) in graph.order.iter().enumerate() {
        let mut previous: Option<&Node> = None;
        for node in graph.nodes_in(block) {
            check_node(node, previous, progress).map_err(|message| fault(node.origin, message))?;
            previous = Some(node);
        }
        let origin = previous.map_or(Origin::UNKNOWN, |last| last.origin);
        check_exit(graph, position, previous, progress).map_err(|message| fault(origin, message))?;
    }
    Ok(())
}

type Complaint = std::result::Result<(), &'static str>;

fn require(holds: bool, complaint: &'static str) -> Complaint {
    if holds { Ok(()) } else { Err(complaint) }
}

fn check_node(node: &Node, previous: Option<&Node>, progress: Progress) -> Complaint {
    let opcode = node.opcode();
    if let Some(previous) = previous {
        require(!matches!(previous.purpose, Purpose::Return | Purpose::Epilog), "a return must end its block")?;
        let may_follow_branch = opcode == Opcode::S_BRANCH && previous.opcode() != Opcode::S_BRANCH;
        let follows_branch = matches!(previous.purpose, Purpose::Branch(_)) && progress < Progress::HazardsAvoided;
        require(!follows_branch || may_follow_branch, "a branch must end its block")?;
    }
    match node.purpose {
        Purpose::Branch(_) => {
            require(progress >= Progress::BranchesPlaced, "until the branches are placed, `goto` stands for them")
        }
        Purpose::Wait(_) | Purpose::Marks(_) => {
            require(progress < Progress::WaitsInserted, "this `wait` comes after its pass")
        }
        Purpose::Call(_) => require(opcode == Opcode::S_SWAPPC_B64, "only `s_swappc_b64` can be a call"),
        Purpose::Return => require(opcode == Opcode::S_SETPC_B64, "only `s_setpc_b64` can be a return"),
        Purpose::Relocated(..) => {
            let has_literal = node.inst.srcs.iter().any(|source| matches!(source, Operand::Literal(_)));
            require(has_literal && node.partner.is_none(), "a part of an address needs a source such as `lit(0)`")
        }
        Purpose::Plain | Purpose::Verbatim | Purpose::Epilog => Ok(()),
    }
}

fn check_exit(graph: &CodeGraph, position: usize, last: Option<&Node>, progress: Progress) -> Complaint {
    const RUNS_OFF: &str = "the code runs off the end of the function";
    let exit = graph.blocks[graph.order[position]].exit;
    if progress == Progress::Lowered {
        return match exit {
            Exit::End => require(last.is_some_and(Node::is_last), RUNS_OFF),
            Exit::Jump(_) => Ok(()),
            Exit::Branch { condition, .. } => {
                require(opposite(condition).is_some(), "this is no condition of a `goto`")
            }
        };
    }
    let is_last_block = position + 1 == graph.order.len();
    let returns_early = !is_last_block && last.is_some_and(|last| last.purpose == Purpose::Epilog);
    require(!returns_early, "`epilog` must end the function")?;
    let actual = graph.exit_by_instructions(position).ok_or(RUNS_OFF)?;
    let is_covered = actual.successors().all(|next| exit.successors().any(|listed| listed == next));
    require(is_covered || progress == Progress::HazardsAvoided, "the block's branches go where its `goto` does not")
}
