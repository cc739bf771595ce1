//! The text form of the machine IR, before and after allocation. `docs/register-allocation.md` describes it.

mod print;
mod read;
#[cfg(test)]
mod tests;

use cranelift_entity::PrimaryMap;

use super::{
    Bank, BlockData, ByteSpan, Effects, FillGroups, Frame, InlineAsm, Inputs, KernelInputs, Lanes, Marks, Op, Pending,
    Place, Resources, Scratch,
};
use crate::Block;
use crate::generic::{Pointee, Referent, Value};
use crate::text::{Reader, Text, text_entity, text_enum, text_flags, text_record};

/// What stands before a value's number, by bank.
const VALUE_PREFIXES: [&str; Bank::COUNT] = ["s%", "v%", "a%", "w%"];

/// The operations that are just a word.
const PLAIN_OPS: [(&str, Op); 9] = [
    ("start", Op::Start),
    ("phi", Op::Phi),
    ("return", Op::Return),
    ("end_program", Op::EndProgram),
    ("trap_with_queue", Op::TrapWithQueue),
    ("chain", Op::Chain),
    ("scheduling_barrier", Op::SchedulingBarrier),
    ("scheduling_group", Op::SchedulingGroup),
    ("scheduling_strategy", Op::SchedulingStrategy),
];

text_flags!(Effects, "an effect");
text_flags!(Pending, "a kind of access");
text_flags!(KernelInputs, "an input of a kernel");
text_enum!(Lanes, "a set of lanes": Active, Exact, WholeQuad, WholeWave);
text_enum!(Scratch, "`unavailable`, `flat` or `buffer`": Unavailable, Flat, Buffer(descriptor));
text_record!(Inputs = Inputs::default();
    kernel, workitem_id_axis, user_sgprs, preloaded_kernarg_dwords, sgprs, vgprs, scratch_wave_offset, uses_hidden_arguments,
    pixel_inputs_enabled, pixel_input_address
);
text_record!(Frame = Frame::default();
    scratch, base, size, align_log2, outgoing_size, makes_calls, has_frameless_callees, has_dynamic_allocas,
    reserved_sgprs, saved_exec, live_mask
);
text_record!(Resources = Resources::default();
    lds_size, kills_pixels, sgprs, vgprs, agprs, spilled_sgprs, spilled_vgprs
);
text_entity!(Value, "pointer");
text_enum!(Pointee, "an object": Distinct(root), Variable(id), Shared(root), Behind(root), Unknown);
text_record!(Referent = Referent::default(); object, tag);
text_record!(ByteSpan = ByteSpan::default(); base, start, end);
text_record!(Place = Place::default(); referent, bytes, bounds, groups);
text_enum!(Marks, "`add` or `await`": Add, Await(open));
text_record!(InlineAsm = InlineAsm::default(); ties, early_clobbers, clobbers; skip text);

impl Text for FillGroups {
    fn write(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.write(f)
    }

    fn read(reader: &mut Reader) -> crate::Result<Self> {
        reader.number().map(FillGroups)
    }
}

struct CallFields {
    saves_graphics: bool,
    written_sgprs: u8,
    written_vgprs: u8,
}

const PLAIN_CALL: CallFields = CallFields { saves_graphics: false, written_sgprs: u8::MAX, written_vgprs: u8::MAX };
text_record!(CallFields = PLAIN_CALL; saves_graphics, written_sgprs, written_vgprs);

/// What a label says beyond the wave's successors. Each is given only where [`imply`] would be wrong.
#[derive(Default)]
struct LabelFields {
    /// The successors in the lane graph. Without it, they are the wave's.
    lanes: Option<Vec<Block>>,
    preds: Option<Vec<Block>>,
    lane_preds: Option<Vec<Block>>,
    depth: Option<u32>,
}

text_record!(LabelFields = LabelFields::default(); lanes, preds, lane_preds, depth);

/// Fills in what the successors imply: predecessors in layout order, and the depths of the wave's loops.
fn imply(blocks: &mut PrimaryMap<Block, BlockData>) {
    for block in blocks.keys() {
        blocks[block].wave_succs.clone().into_iter().for_each(|succ| blocks[succ].wave_preds.push(block));
        blocks[block].lane_succs.clone().into_iter().for_each(|succ| blocks[succ].lane_preds.push(block));
    }
    let mut open_latches = Vec::new();
    for (block, data) in blocks {
        while open_latches.pop_if(|latch| *latch < block).is_some() {}
        open_latches.extend(data.wave_preds.last().copied().filter(|&last| last >= block));
        data.loop_depth = open_latches.len() as u32;
    }
}
