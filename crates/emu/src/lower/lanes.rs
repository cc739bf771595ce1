//! Instructions that move values between lanes.

use rgc_isa::{Feature, Inst};

use super::bit;
use super::{Action, Lowered, OpBuilder, compute, unsupported};
use crate::alu::{AluType, MAX_LANES};
use crate::fault::Finding;
use crate::machine::registers::{LaneScope, RegisterFiles, each_lane};

pub(super) fn lower(b: &mut OpBuilder, inst: &Inst) -> Lowered {
    match inst.opcode.name() {
        "v_readlane_b32" | "v_readfirstlane_b32" => read_lane(b, inst),
        "v_writelane_b32" => write_lane(b, inst),
        "v_permlane16_b32" | "v_permlane16_var_b32" => permute_rows(b, inst, 0),
        "v_permlanex16_b32" | "v_permlanex16_var_b32" => permute_rows(b, inst, 16),
        "v_permlane64_b32" if !b.target.is_wave64() => Ok(Action::Nothing),
        "v_permlane64_b32" => gather(b, inst, 0, |_, lane| lane ^ 32, Inactive::Read),
        "v_permlane16_swap_b32" => swap_rows(b, inst, 16),
        "v_permlane32_swap_b32" => swap_rows(b, inst, 32),
        "ds_swizzle_b32" => {
            let pattern = inst.mods.offset as usize;
            gather(b, inst, 0, move |_, lane| swizzle(pattern, lane), Inactive::Zero)
        }
        "ds_bpermute_b32" => gather_by_address(b, inst, Inactive::Zero),
        "ds_bpermute_fi_b32" => gather_by_address(b, inst, Inactive::Read),
        "ds_permute_b32" => scatter(b, inst),
        _ => Err(unsupported(inst)),
    }
}

fn read_lane(b: &mut OpBuilder, inst: &Inst) -> Lowered {
    let source = b.read_operand(inst.srcs[0], LaneScope::All)?;
    let lane = inst.srcs.get(1).map(|&lane| b.uniform(lane, AluType::U32)).transpose()?;
    let result = b.uniform_result(inst.defs[0])?;
    compute(move |registers, _| {
        let lane = lane.map_or(registers.exec().trailing_zeros().into(), |lane| lane.get(registers));
        result.set(registers, registers.value(source, lane as usize % registers.lanes).into());
    })
}

fn write_lane(b: &mut OpBuilder, inst: &Inst) -> Lowered {
    let (value, lane) = (b.uniform(inst.srcs[0], AluType::U32)?, b.uniform(inst.srcs[1], AluType::U32)?);
    b.read_operand(inst.defs[0], LaneScope::All)?;
    let result = b.write_operand(inst.defs[0], LaneScope::All)?;
    compute(move |registers, _| {
        let (lane, value) = (lane.get(registers) as usize % registers.lanes, value.get(registers));
        registers.row_mut(result)[lane] = value as u32;
    })
}

/// What a lane gets from an inactive one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Inactive {
    Read,
    Zero,
    Skip,
}

/// Each active lane reads source `data` in the lane that `from` names.
fn gather(
    b: &mut OpBuilder,
    inst: &Inst,
    data: usize,
    from: impl Fn(&RegisterFiles, usize) -> usize + 'static,
    inactive: Inactive,
) -> Lowered {
    let data =
        b.read_operand(inst.srcs[data], if inactive == Inactive::Read { LaneScope::All } else { LaneScope::Active })?;
    if inactive == Inactive::Skip {
        b.read_operand(inst.defs[0], LaneScope::Active)?;
    }
    let result = b.write_operand(inst.defs[0], LaneScope::Active)?;
    compute(move |registers, _| {
        let (exec, mut row) = (registers.exec(), *registers.row(result));
        for lane in each_lane(exec) {
            let from = from(registers, lane) % registers.lanes;
            match inactive {
                _ if inactive == Inactive::Read || exec >> from & 1 != 0 => row[lane] = registers.value(data, from),
                Inactive::Zero => row[lane] = 0,
                _ => {}
            }
        }
        *registers.row_mut(result) = row;
    })
}

fn permute_rows(b: &mut OpBuilder, inst: &Inst, row_flip: usize) -> Lowered {
    let inactive = match (bit(inst.mods.op_sel, 0), bit(inst.mods.op_sel, 1)) {
        (true, _) => Inactive::Read,
        (false, true) => Inactive::Zero,
        (false, false) => Inactive::Skip,
    };
    let in_row = move |lane: usize, selector: u64| (lane ^ row_flip) & !15 | selector as usize & 15;
    if inst.srcs[1].is_vgpr() {
        let selectors = b.read_operand(inst.srcs[1], LaneScope::Active)?;
        return gather(
            b,
            inst,
            0,
            move |registers, lane| in_row(lane, registers.value(selectors, lane).into()),
            inactive,
        );
    }
    let selectors = [b.uniform(inst.srcs[1], AluType::U32)?, b.uniform(inst.srcs[2], AluType::U32)?];
    let from =
        move |registers: &RegisterFiles, lane| in_row(lane, selectors[lane / 8 % 2].get(registers) >> (lane % 8 * 4));
    gather(b, inst, 0, from, inactive)
}

/// Exchanges the odd rows of one register with the even rows of another.
fn swap_rows(b: &mut OpBuilder, inst: &Inst, row: usize) -> Lowered {
    for &def in &inst.defs {
        b.read_operand(def, LaneScope::All)?;
    }
    let (odd, even) = (b.write_operand(inst.defs[0], LaneScope::All)?, b.write_operand(inst.defs[1], LaneScope::All)?);
    compute(move |registers, _| {
        let (odd_values, even_values) = (*registers.row(odd), *registers.row(even));
        for lane in each_lane(registers.exec()) {
            let (result, values) = if lane & row != 0 { (odd, &even_values) } else { (even, &odd_values) };
            registers.row_mut(result)[lane] = values[lane ^ row];
        }
    })
}

fn swizzle(pattern: usize, lane: usize) -> usize {
    let (half, own, mask) = (lane & 32, lane & 31, pattern & 31);
    half | match pattern {
        0xe000.. => ((own as u8).reverse_bits() as usize >> 3 >> mask.count_ones()) | own & mask,
        0xc000.. => {
            let distance = if pattern >> 10 & 1 != 0 { 32 - (pattern >> 5 & 31) } else { pattern >> 5 & 31 };
            own & mask | (own + distance) & !mask & 31
        }
        0x8000.. => own & !3 | pattern >> (2 * (own & 3)) & 3,
        _ => (own & mask | pattern >> 5 & 31) ^ pattern >> 10 & 31,
    }
}

/// The lane that a lane's address operand names.
fn addressed_lane(b: &mut OpBuilder, inst: &Inst) -> Result<impl Fn(&RegisterFiles, usize) -> usize + use<>, Finding> {
    let (address, offset) = (b.read_operand(inst.srcs[0], LaneScope::Active)?, inst.mods.offset as usize);
    let reach = if b.target.has(Feature::FullWaveBpermute) { b.target.wave_size() as usize } else { 32 };
    Ok(move |registers: &RegisterFiles, lane| {
        lane / reach * reach + (registers.value(address, lane) as usize + offset) / 4 % reach
    })
}

fn gather_by_address(b: &mut OpBuilder, inst: &Inst, inactive: Inactive) -> Lowered {
    let from = addressed_lane(b, inst)?;
    gather(b, inst, 1, from, inactive)
}

fn scatter(b: &mut OpBuilder, inst: &Inst) -> Lowered {
    let (to, data) = (addressed_lane(b, inst)?, b.read_operand(inst.srcs[1], LaneScope::Active)?);
    let result = b.write_operand(inst.defs[0], LaneScope::Active)?;
    compute(move |registers, _| {
        let (exec, mut received) = (registers.exec(), [0; MAX_LANES]);
        each_lane(exec).for_each(|lane| received[to(registers, lane)] = registers.value(data, lane));
        each_lane(exec).for_each(|lane| registers.row_mut(result)[lane] = received[lane]);
    })
}
