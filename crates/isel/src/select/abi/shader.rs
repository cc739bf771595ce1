//! A graphics shader's initial registers.

use rgc_ir::generic::{Intrinsic, Op, Os, Param, Passing, Stage, Value};
use rgc_ir::machine::convention::{FIRST_ALWAYS_SAVED_SGPR, shader_scratch_inputs};
use rgc_ir::machine::{Dword, Scratch};
use rgc_ir::{Block, Result};
use rgc_isa::Opcode::*;
use rgc_isa::Reg;

use super::AbiUses;
use crate::select::Selector;
use crate::select::alu::MASK_MOVE;
use crate::select::build::{constant_pair, one};
use crate::select::source::Src;

/// The number of a pixel shader's leading VGPR arguments that the hardware can switch off.
const PIXEL_INPUTS: u32 = 16;
const PERSPECTIVE_INPUTS: u32 = 0xf;
const INTERPOLATION_INPUTS: u32 = 0x7f;
const POSITION_W_INPUT: u32 = 1 << 11;

/// The hardware hangs without an interpolation input, and needs a perspective one for W.
fn lacks_interpolation(inputs: u32) -> bool {
    inputs & INTERPOLATION_INPUTS == 0 || inputs & PERSPECTIVE_INPUTS == 0 && inputs & POSITION_W_INPUT != 0
}

impl Selector<'_> {
    pub(super) fn enter_shader(&mut self, stage: Stage, usage: &AbiUses) -> Result<()> {
        let params = &self.function.signature.params;
        let (mut next_sgpr, mut next_vgpr) = (0, 0);
        if self.interface.os == Os::Mesa {
            self.abi.inputs.implicit_buffer_ptr = self.receive(Reg::sgpr(0), 2);
            next_sgpr = 2;
        }
        let first_argument = next_sgpr;
        let mut is_present = vec![true; params.len()];
        if stage == Stage::Pixel {
            next_vgpr = self.enable_pixel_inputs(params, usage, &mut is_present);
        }
        let mut received = Vec::new();
        for ((param, value), _) in params.iter().zip(&usage.params).zip(is_present).filter(|(_, present)| *present) {
            let (next, register): (_, fn(u16) -> Reg) = match param.passing {
                Passing::Sgpr if u32::from(next_sgpr) < self.target.limits().addressable_sgprs - 16 => {
                    (&mut next_sgpr, Reg::sgpr)
                }
                Passing::Vgpr if next_vgpr < 256 => (&mut next_vgpr, Reg::vgpr),
                _ => return Err(self.unsupported("a shader argument that finds no register")),
            };
            let reg = register(std::mem::replace(next, *next + 1));
            received.extend(value.map(|value| (value, reg, self.receive(reg, 1)[0])));
        }
        let results =
            self.function.signature.results.iter().filter(|&&passing| passing == Passing::Sgpr).count() as u16;
        let inputs = &mut self.out.inputs;
        (inputs.sgprs, inputs.vgprs) = (next_sgpr.into(), next_vgpr.into());
        // Mesa's and PAL's drivers know which arguments are user data, and count those themselves.
        inputs.user_sgprs = if self.interface.os == Os::Hsa { next_sgpr } else { first_argument }.into();
        let above_calls = if self.out.frame.makes_calls || usage.jumps_on { FIRST_ALWAYS_SAVED_SGPR } else { 0 };
        self.abi.first_free_sgpr = (next_sgpr + 1).max(results).max(above_calls);
        if self.out.frame.scratch == Scratch::Unavailable {
            let given = shader_scratch_inputs(stage, next_sgpr, &self.target);
            self.abi.first_free_sgpr = self.abi.first_free_sgpr.max(given.end);
            if usage.uses_scratch {
                self.out.frame.scratch = Scratch::Buffer(self.reserve_sgprs(4));
            }
        }
        self.initialize_exec(&received)?;
        if usage.turns_all_lanes_on && stage != Stage::Pixel {
            let saved = self.abi.first_free_sgpr.next_multiple_of(2);
            self.abi.first_free_sgpr = saved + 2;
            self.turn_all_lanes_on(Reg::sgpr(saved));
        }
        self.start();
        received.into_iter().for_each(|(value, _, dword)| self.define_from_register(value, one(dword)));
        Ok(())
    }

    /// Decides which inputs get registers. Returns how many VGPRs come before the first argument's.
    fn enable_pixel_inputs(&mut self, params: &[Param], usage: &AbiUses, is_present: &mut [bool]) -> u16 {
        let (mut allocated, mut enabled) = (self.function.attributes.pixel_input_address, 0);
        let in_vgprs: Vec<usize> = (0..params.len()).filter(|&index| params[index].passing == Passing::Vgpr).collect();
        let arguments = in_vgprs.chunk_by(|&a, &b| params[a].source_index == params[b].source_index);
        for (parts, input) in arguments.zip(0..PIXEL_INPUTS) {
            enabled |= u32::from(parts.iter().any(|&index| usage.params[index].is_some())) << input;
            allocated |= enabled;
            parts.iter().for_each(|&index| is_present[index] = allocated >> input & 1 != 0);
        }
        let forces_first = lacks_interpolation(allocated);
        (allocated, enabled) = (allocated | u32::from(forces_first), enabled | u32::from(forces_first));
        // Mesa's drivers see to this themselves.
        if !self.interface.os.has_mesa_loader() && lacks_interpolation(enabled) {
            enabled |= 1 << allocated.trailing_zeros();
        }
        (self.out.inputs.pixel_input_address, self.out.inputs.pixel_inputs_enabled) = (allocated, enabled);
        if forces_first { 2 } else { 0 }
    }

    /// `init.exec` and its relative take effect before anything else, wherever they stand in the entry block.
    fn initialize_exec(&mut self, received: &[(Value, Reg, Dword)]) -> Result<()> {
        let (body, exec) = (self.body, self.exec());
        for inst in body.blocks[Block::ENTRY].insts.iter().map(|&value| &body[value]) {
            match inst.op {
                Op::Intrinsic(Intrinsic::InitExec) => {
                    let mask = body.as_constant(inst.args[0]).unwrap_or(0);
                    match self.mask_dwords() {
                        2 if mask != !0 => exec.iter().zip(constant_pair(mask)).for_each(|(half, bits)| {
                            self.emit(S_MOV_B32, &[&[*half]], &[&[bits]]);
                        }),
                        count => self.mask_op_into(MASK_MOVE, exec, [Src::new(&constant_pair(mask)[..count])]),
                    }
                }
                Op::Intrinsic(Intrinsic::InitExecFromInput) => {
                    let input = received.iter().find(|(value, reg, _)| *value == inst.args[0] && reg.is_sgpr());
                    let &(_, input, _) = input
                        .ok_or_else(|| self.unsupported("`init.exec.from.input` of anything but an SGPR argument"))?;
                    let field = Dword::Const(7 << 16 | self.immediate(inst.args[1])? & 31);
                    let count = [Dword::Physical(self.reserve_sgprs(1))];
                    self.emit(S_BFE_U32, &[&count], &[&[Dword::Physical(input)], &[field]]);
                    self.mask_op_into([S_BFM_B32, S_BFM_B64], exec, [count[0].into(), Src::constant(0)]);
                    // A whole wave is one more than `s_bfm` can count.
                    self.emit(S_CMP_EQ_U32, &[], &[&count, &[Dword::Const(self.target.wave_size())]]);
                    self.mask_op_into([S_CSELECT_B32, S_CSELECT_B64], exec, [self.constant_mask(true), exec]);
                }
                _ => {}
            }
        }
        Ok(())
    }
}
