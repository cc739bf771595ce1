//! Barriers and global wave sync.

use rgc_isa::{Inst, Operand, Reg};

use super::{Lowered, NextStep, OpBuilder, effect, unsupported};
use crate::alu::AluType;
use crate::machine::registers::{LaneScope, each_lane};
use crate::machine::sync::Rendezvous;
use crate::machine::waits::CompletionStream;

pub(super) fn lower(b: &mut OpBuilder, inst: &Inst) -> Lowered {
    let is_named = inst.mods.simm16 as i16 >= 0;
    match inst.opcode.name() {
        name if name.starts_with("ds_gws_") => global(b, inst, &name["ds_gws_".len()..]),
        "s_barrier" => effect(|wave, _| {
            wave.barriers_signalled += 1;
            Ok(NextStep::Barrier)
        }),
        "s_barrier_wait" if is_named => effect(|wave, shared| {
            let (number, seen) = &mut wave.sync.joined;
            let has_ended = shared.sync.named[*number].rounds > *seen;
            *seen += u32::from(has_ended);
            Ok(if has_ended { NextStep::Next } else { NextStep::Stay })
        }),
        "s_barrier_wait" => effect(|_, _| Ok(NextStep::Barrier)),
        "s_barrier_leave" => {
            b.write(Reg::SCC, 1, LaneScope::All);
            effect(|wave, shared| {
                let barrier = &mut shared.sync.named[std::mem::take(&mut wave.sync.joined).0];
                barrier.members = barrier.members.saturating_sub(1);
                end_round_if_complete(barrier);
                wave.initialize_scalars(Reg::SCC, &[(barrier.members == 0).into()]);
                Ok(NextStep::Next)
            })
        }
        name if !inst.srcs.is_empty() => on_barrier(b, inst, name),
        _ => Err(unsupported(inst)),
    }
}

fn end_round_if_complete(barrier: &mut Rendezvous) {
    if barrier.count > 0 && barrier.count >= barrier.members {
        (barrier.count, barrier.rounds) = (0, barrier.rounds + 1);
    }
}

/// The source has the barrier's number, which is negative for the workgroup's, and in `m0` a count of members too.
fn on_barrier(b: &mut OpBuilder, inst: &Inst, name: &'static str) -> Lowered {
    let (source, reads) = (b.uniform(inst.srcs[0], AluType::U32)?, b.op.reads.clone());
    let result = if name.ends_with("isfirst") { Some(Operand::from(Reg::SCC)) } else { inst.defs.first().copied() };
    let result = result.map(|operand| b.write_operand(operand, LaneScope::All)).transpose()?;
    b.op.streams.extend(result.map(|_| CompletionStream::UnorderedScalar));
    effect(move |wave, shared| {
        wave.registers.require_defined(&reads, "a barrier")?;
        let (given, sync) = (source.get(&wave.registers) as u32, &mut shared.sync);
        let (number, members, is_named) = (given as usize & 63, given >> 16 & 63, given as i32 >= 0);
        let barrier = &mut sync.named[number];
        let answer = match name {
            "s_barrier_init" => std::mem::replace(barrier, Rendezvous { count: 0, members, ..*barrier }).count,
            "s_barrier_join" => std::mem::replace(&mut wave.sync.joined, (number, barrier.rounds)).1,
            "s_get_barrier_state" => 1 | barrier.members << 4 | barrier.count << 16,
            _ if is_named => {
                let is_first = barrier.count == 0;
                (barrier.count, barrier.members) =
                    (barrier.count + 1, if members > 0 { members } else { barrier.members });
                end_round_if_complete(barrier);
                is_first.into()
            }
            _ => {
                wave.barriers_signalled += 1;
                let is_first = wave.barriers_signalled > sync.most_signals;
                sync.most_signals = sync.most_signals.max(wave.barriers_signalled);
                is_first.into()
            }
        };
        result.into_iter().for_each(|result| _ = wave.initialize_scalars(result, &[answer]));
        Ok(NextStep::Next)
    })
}

/// It runs even without active lanes. The first of them gives the value.
fn global(b: &mut OpBuilder, inst: &Inst, name: &'static str) -> Lowered {
    let data = inst.srcs.first().map(|&data| b.read_operand(data, LaneScope::Active)).transpose()?;
    let (m0, reads, offset) = (b.read(Reg::M0, 1, LaneScope::All), b.op.reads.clone(), inst.mods.offset as usize);
    effect(move |wave, shared| {
        wave.registers.require_defined(&reads, "global wave sync")?;
        let lane = each_lane(wave.registers.exec()).next().unwrap_or(0);
        let value = data.map_or(1, |data| wave.registers.value(data, lane));
        let resource = &mut shared.resources[((wave.registers.scalar(m0) >> 16) as usize + offset) % 64];
        let came_in_round = wave.sync.came_in_round.take();
        let waits = match name {
            _ if came_in_round.is_some_and(|round| round != resource.rounds) => false,
            "barrier" if came_in_round.is_some() => true,
            "barrier" | "sema_p" if resource.count > 0 => {
                resource.count -= 1;
                name == "barrier"
            }
            "sema_p" => true,
            _ => {
                resource.count = match name {
                    "init" | "barrier" => value,
                    "sema_release_all" => resource.count,
                    _ => resource.count.wrapping_add(value),
                };
                resource.rounds += u32::from(matches!(name, "barrier" | "sema_release_all"));
                false
            }
        };
        wave.sync.came_in_round = waits.then_some(resource.rounds);
        Ok(if waits { NextStep::Stay } else { NextStep::Next })
    })
}
