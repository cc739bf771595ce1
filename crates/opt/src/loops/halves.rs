//! Keeps two 16-bit values that a loop carries in one register.

use rgc_ir::cfg::Cfg;
use rgc_ir::generic::lanes::Variations;
use rgc_ir::generic::{Args, Body, Inst, Op, Value};
use smallvec::SmallVec;

use super::counters::insert_before_terminator;
use crate::simplify::packed_form;

/// With fewer, the registers saved do not pay for taking the halves apart after the loop.
const MIN_CARRIED_HALVES: usize = 4;

/// Pairs the phis whose next values come from like operations, which `simplify` may then pack.
pub fn pair_carried_halves(body: &mut Body, cfg: &Cfg, variations: &mut Variations) {
    for header in cfg.loops.all.values().map(|data| data.header) {
        let next = |body: &Body, phi: Value| body[phi].args[1];
        let is_candidate = |&phi: &Value| {
            body[phi].bits == 16 && variations[phi].is_divergent && packed_form(body[next(body, phi)].op).is_some()
        };
        let mut halves: SmallVec<[Value; 8]> = body.phis(header).iter().copied().filter(is_candidate).collect();
        if halves.len() < MIN_CARRIED_HALVES {
            continue;
        }
        // Neighbours in the source are the likeliest to have neighbours for operands.
        halves.sort_unstable_by_key(|&phi| (next(body, phi), phi));
        let (count, mut wholes, mut rest) = (body.phis(header).len(), Vec::new(), &halves[..]);
        while let [low, high, ..] = *rest {
            let are_alike = body[next(body, low)].op == body[next(body, high)].op;
            rest = &rest[1 + usize::from(are_alike)..];
            if !are_alike {
                continue;
            }
            let mut args = Args::new();
            for edge in 0..2 {
                let (pred, parts) = (body.blocks[header].preds[edge], [low, high].map(|phi| body[phi].args[edge]));
                let both = insert_before_terminator(body, pred, Inst::new(Op::Concat, 32, &parts));
                variations.set(both, variations.of_all(&parts));
                args.push(both);
            }
            let whole = body.insts.push(Inst::new(Op::Phi, 32, &args));
            variations.set(whole, variations[low]);
            body[low] = Inst::new(Op::Extract(0), 16, &[whole]);
            body[high] = Inst::new(Op::Extract(16), 16, &[whole]);
            wholes.push(whole);
        }
        let mut insts = std::mem::take(&mut body.blocks[header].insts);
        insts[..count].sort_by_key(|&value| body[value].op != Op::Phi);
        insts.splice(..0, wholes);
        body.blocks[header].insts = insts;
    }
}
