//! Sends each intrinsic to its family, and selects those that control the wave.

use rgc_ir::Result;
use rgc_ir::generic::{Convention, Intrinsic, Os, Stage, Value};
use rgc_ir::machine::{Bank, Dword, Effects, InstKinds, Op, Pending};
use rgc_isa::Opcode::{self, *};
use rgc_isa::{Feature, HwReg, Message, Reg};

use super::alu::{AND, OR};
use super::build::one;
use super::{Dwords, Selector};

/// The barrier that all waves of a workgroup take part in.
const WORKGROUP_BARRIER: u16 = 0xffff;

impl Selector<'_> {
    pub(super) fn intrinsic(&mut self, value: Value, intrinsic: Intrinsic) -> Result<Dwords> {
        use Intrinsic::*;
        let args = &self.body[value].args;
        Ok(match intrinsic {
            WorkitemId(_) | WorkgroupId(_) | WaveId | KernargSegmentPtr | ImplicitArgPtr | DispatchPtr | DispatchId
            | QueuePtr | ImplicitBufferPtr | SharedAperture | PrivateAperture | LdsKernelId => self.input(intrinsic)?,
            ReturnAddress => self.return_address(),
            CallerLanes => self.caller_lanes()?,
            LowAddress => one(self.low_address(args[0])?),
            Pinned => self.vgprs_of(args[0]),
            Chain(sgprs) => self.chain(args, sgprs.into()).map(|()| Dwords::new())?,
            WaveAction(opcode) => self.wave_action(value, opcode)?,
            DataShare(opcode, is_global) => self.data_share(value, opcode, is_global)?,
            Ray(opcode, has_halves) => self.ray(value, opcode, has_halves)?,
            StaticLdsSize => one(self.static_lds_size()),
            StackSave => one(self.stack_top()),
            StackRestore => self.restore_stack(args[0]),
            ProgramCounter => self.program_counter(),
            DwordAt | WithDword => self.indexed(value),
            Ballot
            | InverseBallot
            | ReadFirstLane
            | ReadLane
            | WriteLane
            | UpdateDpp
            | MoveDpp8
            | Permlane16
            | PermlaneX16
            | PermlaneByLane(_)
            | DsBackwardPermuteAll
            | Permlane64
            | DsSwizzle
            | DsPermute
            | DsBackwardPermute
            | SetInactive
            | SetInactiveToArgument
            | WholeWave
            | WholeQuad
            | SoftWholeQuad
            | StrictWholeQuad
            | WholeQuadVote => self.across_lanes(value, intrinsic)?,
            SwapRows => self.swap_lanes(V_PERMLANE16_SWAP_B32, args)?,
            SwapHalves => self.swap_lanes(V_PERMLANE32_SWAP_B32, args)?,
            TransposingLoad(opcode) => self.transposing_load(value, opcode)?,
            FillLds(fill) => self.fill_lds(value, fill).map(|()| Dwords::new())?,
            LiveMask | PixelLive => self.live_lanes().into(),
            LdsDirectLoad => one(self.load_direct(args[0])?),
            ScalarBufferLoad => self.scalar_buffer_load(value)?,
            Buffer(op) => self.buffer(value, op)?,
            Image(op) => self.image(value, op)?,
            GetRegister => self.read_state(S_GETREG_B32, self.immediate(args[0])? as u16),
            CycleCounter if self.target.supports(S_MEMTIME) => self.read_state(S_MEMTIME, 0),
            CycleCounter if self.target.has(Feature::WideShaderCycles) => self.wide_cycle_counter(),
            CycleCounter => {
                let cycles = HwReg { id: HwReg::SHADER_CYCLES, offset: 0, size: 20 };
                Dwords::from_slice(&[self.read_state(S_GETREG_B32, cycles.pack())[0], Dword::Const(0)])
            }
            RealTimeCounter if self.target.supports(S_MEMREALTIME) => self.read_state(S_MEMREALTIME, 0),
            // As LLVM's manual has it for a target without the counter.
            RealTimeCounter if !self.target.supports(S_SENDMSG_RTN_B64) => Dwords::from_elem(Dword::Const(0), 2),
            RealTimeCounter => self.read_state(S_SENDMSG_RTN_B64, Message::RTN_GET_REALTIME.into()),
            _ => self.control_wave(args, intrinsic).map(|()| Dwords::new())?,
        })
    }

    pub(super) fn require(&self, opcode: Opcode) -> Result<Opcode> {
        if self.target.supports(opcode) { Ok(opcode) } else { Err(self.unsupported(format_args!("`{opcode}`"))) }
    }

    pub(super) fn read_state(&mut self, opcode: Opcode, simm16: u16) -> Dwords {
        let def = self.temps(Bank::Sgpr, opcode.info().defs()[0].dwords(&self.target).into());
        self.emit(opcode, &[&def], &[]).mods.simm16 = simm16;
        match opcode == S_GETREG_B32 && HwReg::unpack(simm16).id == HwReg::MODE {
            true => self.set_effects(Effects::ORDERED),
            false => self.order_with_everything(),
        }
        def
    }

    fn wave_action(&mut self, value: Value, opcode: Opcode) -> Result<Dwords> {
        let [ref given @ .., immediate, m0] = self.body[value].args[..] else { unreachable!("its signature has both") };
        let (info, simm16) = (self.require(opcode)?.info(), self.immediate(immediate)? as u16);
        let mut sources = Dwords::new();
        for &source in given {
            sources.push(match self.dword(source) {
                Dword::Undef => Dword::Physical(Reg::M0),
                other => self.out_of_vgpr(other),
            });
        }
        if let payload = self.dword(m0)
            && (payload != Dword::Undef || info.has(rgc_isa::Effects::READS_M0))
        {
            self.write_m0(if payload == Dword::Undef { Dword::Const(0) } else { payload });
        }
        // A barrier that has nothing to do leaves `scc` alone, and then the wave is the first.
        if info.has(rgc_isa::Effects::READS_SCC) {
            self.emit(S_CMP_EQ_U32, &[], &[&[Dword::Const(0)], &[Dword::Const(0)]]);
        }
        let def = self.temps(Bank::Sgpr, info.defs().first().map_or(0, |def| def.dwords(&self.target).into()));
        self.emit(opcode, &[&def[..]][..info.defs().len()], &sources.chunks(1).collect::<Vec<_>>()).mods.simm16 =
            simm16;
        self.order_with_everything();
        self.placing.fence();
        let gives_scc = def.is_empty() && self.body[value].bits > 0;
        Ok(if gives_scc { one(self.salu1(S_CSELECT_B32, &[Dword::Const(1), Dword::Const(0)])) } else { def })
    }

    fn program_counter(&mut self) -> Dwords {
        let mut address = Dwords::from(self.salu(S_GETPC_B64, &mut []));
        if self.target.has(Feature::GetPcZeroExtends) {
            address[1] = self.bit_field(address[1], 0, 16, true);
        }
        address
    }

    /// If the high half changes between its two reads, the low half was zero at some time between them.
    fn wide_cycle_counter(&mut self) -> Dwords {
        let [before, low, high] = [HwReg::SHADER_CYCLES_HI, HwReg::SHADER_CYCLES, HwReg::SHADER_CYCLES_HI]
            .map(|id| self.read_state(S_GETREG_B32, HwReg::whole(id).pack())[0]);
        self.salu1(S_CMP_EQ_U32, &[before, high]);
        Dwords::from_slice(&[self.salu1(S_CSELECT_B32, &[low, Dword::Const(0)]), high])
    }

    fn hint(&mut self, op: Op, args: &[Value], effects: Effects) {
        let constants: Dwords = args.iter().map(|&arg| self.dword(arg)).collect();
        self.push(op, &[], &constants.chunks(1).collect::<Vec<_>>()).effects = effects;
    }

    fn control_wave(&mut self, args: &[Value], intrinsic: Intrinsic) -> Result<()> {
        use Intrinsic::*;
        let immediate = args.first().and_then(|&arg| self.body.as_constant(arg)).unwrap_or(0) as u16;
        let is_for_workgroup = intrinsic == Barrier || immediate == WORKGROUP_BARRIER;
        match intrinsic {
            Barrier | BarrierSignal | BarrierWait if is_for_workgroup && self.is_single_wave() => {
                self.push_ordered(Op::SchedulingBarrier, &[]);
            }
            Barrier if self.target.has(Feature::SplitBarriers) => {
                self.signal_barrier(WORKGROUP_BARRIER)?;
                self.emit_control(S_BARRIER_WAIT, WORKGROUP_BARRIER);
            }
            Barrier => self.emit_control(S_BARRIER, 0),
            BarrierSignal => self.signal_barrier(immediate)?,
            BarrierWait => self.emit_control(self.require(S_BARRIER_WAIT)?, immediate),
            SchedulingBarrier if immediate == 0 => self.push_ordered(Op::SchedulingBarrier, &[]),
            SchedulingBarrier => {
                let is_open = InstKinds::from_bits_truncate(immediate.into()).intersects(InstKinds::MEMORY);
                self.hint(Op::SchedulingBarrier, args, if is_open { Effects::ORDERED } else { Effects::EVERY_ACCESS });
            }
            SchedulingGroup => self.hint(Op::SchedulingGroup, args, Effects::ORDERED),
            SchedulingStrategy => self.hint(Op::SchedulingStrategy, args, Effects::ORDERED),
            AddMark => self.add_mark(),
            WaitForMarks => self.wait_for_marks(immediate),
            Control(S_WAITCNT) if !self.target.supports(S_WAITCNT) => self.wait_for(Pending::all()),
            Control(opcode) => {
                self.emit_control(self.require(opcode)?, immediate);
                if matches!(opcode, S_DENORM_MODE | S_ROUND_MODE) {
                    self.set_effects(Effects::WRITES_MODE | Effects::ORDERED);
                }
            }
            SendMessage => {
                let payload = self.dword(args[1]);
                self.write_m0(payload);
                self.emit_control(S_SENDMSG, immediate);
            }
            SetRegister => {
                let value = self.dword(args[1]);
                self.set_register(immediate, value);
            }
            Trap => self.trap(),
            DebugTrap if self.has_trap_handler() => self.emit_control(S_TRAP, 3),
            DebugTrap => {}
            EndProgram => self.push_ordered(Op::EndProgram, &[]),
            // The prologue has done these.
            InitExec | InitExecFromInput => {}
            Kill | Demote if self.function.signature.convention.is_entry() => self.kill(args[0], intrinsic == Demote),
            Kill | Demote => return Err(self.unsupported("a kill in a callable function")),
            Export | ExportCompressed | ExportRow => self.export(args, intrinsic)?,
            other => return Err(self.unsupported(format_args!("the intrinsic `{other:?}`"))),
        }
        Ok(())
    }

    fn is_single_wave(&self) -> bool {
        self.function.attributes.max_workgroup_size <= self.target.wave_size()
            && matches!(self.function.signature.convention, Convention::Kernel | Convention::Shader(Stage::Compute))
    }

    fn signal_barrier(&mut self, barrier: u16) -> Result<()> {
        let operand = [Dword::Const(barrier as i16 as u32)];
        self.require(S_BARRIER_SIGNAL).map(|opcode| self.push_ordered(Op::Hardware(opcode), &[&operand]))
    }

    pub(super) fn set_register(&mut self, register: u16, value: Dword) {
        let (opcode, source) = match value {
            constant @ Dword::Const(_) => (S_SETREG_IMM32_B32, constant),
            other => (S_SETREG_B32, self.in_sgpr(other)),
        };
        self.emit(opcode, &[], &[&[source]]).mods.simm16 = register;
        let is_mode = HwReg::unpack(register).id == HwReg::MODE;
        self.set_effects(if is_mode { Effects::WRITES_MODE | Effects::ORDERED } else { Effects::all() });
    }

    fn has_trap_handler(&self) -> bool {
        self.interface.os == Os::Hsa && self.function.attributes.has_trap_handler
    }

    /// Where the hardware may ignore `s_trap`, the wave asks for the abort itself.
    fn trap(&mut self) {
        const QUEUE_WAVE_ABORT: u32 = 0x400;
        const DOORBELL_ID: u32 = 0x3ff;
        const HALT_FOR_GOOD: u16 = 5;
        if !self.has_trap_handler() {
            return self.push_ordered(Op::EndProgram, &[]);
        }
        // This handler cannot ask for the doorbell. Whatever lives in the two registers is not needed again.
        if !self.target.has(Feature::ApertureRegisters)
            && let Ok(queue) = self.input(Intrinsic::QueuePtr)
        {
            return self.push_ordered(Op::TrapWithQueue, &[&queue]);
        }
        self.emit_control(S_TRAP, 2);
        if self.target.has(Feature::Trap2NopBug) {
            let doorbell = self.read_state(S_SENDMSG_RTN_B32, Message::RTN_GET_DOORBELL.into())[0];
            let id = self.alu_const(AND, doorbell, DOORBELL_ID);
            let request = self.alu_const(OR, id, QUEUE_WAVE_ABORT);
            self.write_m0(request);
            self.emit_control(S_SENDMSG, Message::INTERRUPT.into());
            self.emit_control(S_SETHALT, HALT_FOR_GOOD);
        }
    }
}
