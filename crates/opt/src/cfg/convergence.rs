//! Keeps operations that involve other lanes in the loops that they were written in.
//!
//! Lanes meet in a block when they are in the same iteration of every loop around it. A block that loses its last path
//! back to a header leaves that loop, and would then run once, for the lanes of all iterations together.

use cranelift_entity::SecondaryMap;
use rgc_ir::Block;
use rgc_ir::cfg::{Dominators, Loop, Loops};
use rgc_ir::generic::{Body, Build, Cursor, Effect, IntCondition, Intrinsic, Op};
use rgc_isa::Opcode;

use crate::mobility::reads_other_lanes;

/// Whether a program can tell which lanes run the operation together, or before which others.
fn meets_other_lanes(op: Op) -> bool {
    match op {
        Op::Load(access) | Op::Store(access) => !access.is_simple(),
        Op::Atomic(..) | Op::Fence(_) => true,
        Op::Intrinsic(Intrinsic::Trap | Intrinsic::DebugTrap) | Op::Refuse(_) => false,
        Op::Intrinsic(Intrinsic::LiveMask) => true,
        Op::Intrinsic(_) if op.effect() == Effect::Writes => true,
        _ => reads_other_lanes(&op),
    }
}

/// The loops of a graph that is about to lose edges.
pub struct WrittenLoops {
    loops: Loops,
    /// The blocks in them where lanes meet.
    meeting_places: Vec<Block>,
}

impl WrittenLoops {
    /// Gives nothing if no edge can matter.
    pub fn record(body: &Body) -> Option<Self> {
        let is_meeting_place =
            |block: &Block| body.blocks[*block].insts.iter().any(|&value| meets_other_lanes(body[value].op));
        let mut meeting_places: Vec<Block> = body.blocks.keys().filter(is_meeting_place).collect();
        if meeting_places.is_empty() {
            return None;
        }
        let loops = Loops::new(body, &Dominators::new(body));
        meeting_places.retain(|&block| loops.of(block).is_some());
        (!meeting_places.is_empty()).then_some(WrittenLoops { loops, meeting_places })
    }

    /// Leads each meeting place back into those of its loops that still repeat. Blocks must have kept their numbers.
    pub fn restore(self, body: &mut Body) {
        let (written, dominators) = (&self.loops, Dominators::new(body));
        let present = Loops::new(body, &dominators);
        // For each written loop, the nearest at or around it that still repeats, as it was and as it is.
        let mut survivors: SecondaryMap<Loop, Option<(Loop, Loop)>> = SecondaryMap::new();
        for (this, data) in written.all.iter().rev() {
            let itself = present.headed_by(data.header).map(|now| (this, now));
            survivors[this] = itself.or_else(|| survivors[data.parent?]);
        }
        let mut is_held: SecondaryMap<Loop, bool> = SecondaryMap::new();
        for block in self.meeting_places.into_iter().filter(|&block| dominators.is_reachable(block)) {
            let (mut member, mut around) = (block, written.of(block));
            while let Some((was, now)) = around.and_then(|around| survivors[around]) {
                let header = written.all[was].header;
                if !present.contains(now, member) {
                    add_untaken_edge(body, member, header);
                }
                if std::mem::replace(&mut is_held[was], true) {
                    break;
                }
                (member, around) = (header, written.all[was].parent);
            }
        }
    }
}

/// Ends `block` with a branch to `header` that no lane takes and no pass can fold.
fn add_untaken_edge(body: &mut Body, block: Block, header: Block) {
    let rest = body.split_off(block, body.blocks[block].insts.len() - 1);
    let mut phis = body.phis(header).to_vec().into_iter();
    body.edit_phis(header, |args| args.extend(phis.next()));
    let cursor = Cursor::new(body, block);
    let opaque = cursor.machine(Opcode::V_MOV_B32, 32, &[cursor.constant(0, 32)]);
    cursor.branch(cursor.icmp(IntCondition::Eq, opaque, 0), rest, header);
}
