//! Splits blocks where lanes leave the program.

use rgc_ir::Block;
use rgc_ir::generic::lanes::is_kill;
use rgc_ir::generic::{Body, Build, Cursor, Inst, Intrinsic, Op};

/// Makes every kill the last thing before a jump to a block of its own, whose gate can skip ahead when no lane is left.
pub fn end_blocks_at_kills(body: &mut Body) {
    if !body.may_have(|inst| matches!(inst.op, Op::Intrinsic(Intrinsic::Kill | Intrinsic::Demote))) {
        return;
    }
    for block in body.blocks.keys() {
        let data = &body.blocks[block];
        let jumps_to_own_block = matches!(data.succs[..], [next] if body.blocks[next].preds.len() == 1);
        for index in (1..data.insts.len() - usize::from(jumps_to_own_block)).rev() {
            if is_kill(body, body.blocks[block].insts[index - 1]) {
                let rest = body.split_off(block, index);
                Cursor::new(body, block).jump(rest);
            }
        }
    }
}

/// Gives the return a block of its own, which the layout puts last, so that lanes bound for a trap run first.
pub fn postpone_return(body: &mut Body, block: Block) {
    let terminator = body.terminator(block);
    let last = body.split_off(block, body.blocks[block].insts.len() - 1);
    for index in 0..body[terminator].args.len() {
        let arg = body[terminator].args[index];
        body[terminator].args[index] = body.append(block, Inst::new(Op::LoopResult, body[arg].bits, &[arg]));
    }
    Cursor::new(body, block).jump(last);
}
