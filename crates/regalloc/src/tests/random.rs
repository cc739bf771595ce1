//! Seeded random machine functions, with every kind of constraint and both kinds of control flow.

use fastrand::Rng;
use rgc_ir::Block;
use rgc_ir::generic::{Convention, FunctionId};
use rgc_ir::machine::convention::{FRAME_POINTER, RETURN_ADDRESS, STACK_POINTER};
use rgc_ir::machine::{Bank, BlockData, Dword, Effects, Function, InlineAsm, Lanes, Op, Scratch, Temp, Written};
use rgc_isa::{Feature, Opcode, Reg, Target};

const GPUS: [&str; 8] = ["gfx1100", "gfx1201", "gfx900", "gfx803", "gfx908", "gfx90a", "gfx942", "gfx1030"];

/// The values that are defined on every path to the current point.
#[derive(Clone, Default)]
struct Available([Vec<Temp>; Bank::COUNT]);

impl Available {
    fn of(&mut self, bank: Bank) -> &mut Vec<Temp> {
        &mut self.0[bank as usize]
    }
}

struct Generator {
    rng: Rng,
    func: Function,
    block: Block,
    scope: Available,
    /// Sources are among this many of the latest values, which sets the pressure.
    window: usize,
}

/// `depth` is how deeply branches and loops nest.
pub fn function(seed: u64, depth: u32) -> Function {
    let mut rng = Rng::with_seed(seed);
    let target = Target::parse(GPUS[rng.usize(..GPUS.len())]).unwrap();
    let mut func = empty_function(target, if rng.bool() { Convention::Kernel } else { Convention::Callable });
    func.frame.makes_calls = rng.u8(..3) == 0;
    if func.frame.makes_calls && func.frame.scratch == Scratch::Unavailable {
        func.frame.scratch = Scratch::Buffer(Reg::sgpr(0));
    }
    func.inputs.sgprs = 8;
    func.frame.saved_exec = Some(Reg::sgpr(28));
    func.frame.base = Some(if func.frame.makes_calls { FRAME_POINTER } else { STACK_POINTER })
        .filter(|_| !func.convention.is_entry());
    let window = [4, 12, 40, 150][rng.usize(..4)];
    let mut generator = Generator { rng, func, block: Block::ENTRY, scope: Available::default(), window };
    generator.body(depth);
    generator.func
}

pub fn empty_function(target: Target, convention: Convention) -> Function {
    let mut func = Function::new(FunctionId::from_u32(0), target, convention);
    func.blocks.push(BlockData::default());
    func
}

impl Generator {
    fn body(&mut self, depth: u32) {
        let (sgprs, vgprs) = (self.results(Bank::Sgpr, 4), self.results(Bank::Vgpr, 3));
        let address = self.results(Bank::Sgpr, 2);
        let start = self.push(Op::Start, &[&sgprs, &vgprs, &address], &[]);
        self.fix(start, &[(Reg::sgpr(4), 4), (Reg::vgpr(0), 3), (RETURN_ADDRESS, 2)]);
        if self.has_agprs() {
            self.emit(Op::Hardware(Opcode::V_ACCVGPR_WRITE_B32), &[(Bank::Agpr, 1)], &[(Bank::Vgpr, 1)]);
        }
        (0..4).for_each(|_| self.statements(depth));
        let results = self.sources(Bank::Vgpr, 4);
        let end = self.push(Op::Return, &[], &[&address, &results]);
        self.fix(end, &[(RETURN_ADDRESS, 2), (Reg::vgpr(0), 4)]);
    }

    fn has_agprs(&self) -> bool {
        self.func.target.has(Feature::Agprs)
    }

    fn results(&mut self, bank: Bank, width: u8) -> Vec<Dword> {
        (0..width).map(|_| Dword::Temp(self.func.temps.push(bank))).collect()
    }

    /// Often neighbours in the order of definition, as real tuples are.
    fn sources(&mut self, bank: Bank, width: u8) -> Vec<Dword> {
        let values = self.scope.of(bank);
        let recent = &values[values.len().saturating_sub(self.window)..];
        let (first, is_run) = (self.rng.usize(..recent.len()), self.rng.bool());
        let pick = |offset: usize| match self.rng.u8(..20) {
            0 if offset > 0 => Dword::Undef,
            1 if offset > 0 => Dword::Const([0, 1, 1000][self.rng.usize(..3)]),
            _ if is_run => Dword::Temp(recent[(first + offset) % recent.len()]),
            _ => Dword::Temp(recent[self.rng.usize(..recent.len())]),
        };
        (0..width.into()).map(pick).collect()
    }

    /// Returns the instruction's first slot.
    fn push(&mut self, op: Op, defs: &[&[Dword]], uses: &[&[Dword]]) -> usize {
        let mut inst = self.func.make(op, defs, uses);
        if defs.is_empty() || !matches!(op, Op::Hardware(_) | Op::Phi) {
            inst.effects = Effects::ORDERED;
        }
        for temp in self.func.defs(&inst).iter().filter_map(|slot| slot.temp()) {
            match self.func.temps[temp] {
                Bank::WholeWave => inst.lanes = Lanes::WholeWave,
                bank => self.scope.of(bank).push(temp),
            }
        }
        let first_slot = inst.first_slot as usize;
        self.func.blocks[self.block].insts.push(inst);
        first_slot
    }

    fn fix(&mut self, first_slot: usize, runs: &[(Reg, u16)]) {
        let regs = runs.iter().flat_map(|&(first, width)| (0..width).map(move |offset| first.offset(offset)));
        self.func.slots[first_slot..].iter_mut().zip(regs).for_each(|(slot, reg)| slot.set_reg(Some(reg)));
    }

    /// An instruction on fresh results and recent sources of these banks and widths.
    fn emit(&mut self, op: Op, defs: &[(Bank, u8)], uses: &[(Bank, u8)]) -> usize {
        let uses: Vec<_> = uses.iter().map(|&(bank, width)| self.sources(bank, width)).collect();
        let defs: Vec<_> = defs.iter().map(|&(bank, width)| self.results(bank, width)).collect();
        let [defs, uses] = [&defs, &uses].map(|operands| operands.iter().map(Vec::as_slice).collect::<Vec<_>>());
        self.push(op, &defs, &uses)
    }

    fn statements(&mut self, depth: u32) {
        for _ in 0..self.rng.usize(..12) {
            match self.rng.u8(..24) {
                0 if depth > 0 => self.uniform_if(depth - 1),
                1 if depth > 0 => self.divergent_if(depth - 1),
                2 if depth > 0 => self.repeat(depth - 1),
                _ => self.instruction(),
            }
        }
    }

    fn instruction(&mut self) {
        use Opcode::*;
        let [s, v, a] = [Bank::Sgpr, Bank::Vgpr, Bank::Agpr].map(|bank| move |width| (bank, width));
        let (target, mask) = (self.func.target, s(self.func.target.lane_mask_dwords()));
        let (opcode, defs, uses) = match self.rng.u8(..if self.has_agprs() { 26 } else { 18 }) {
            0 => (V_FMA_F32, vec![v(1)], vec![v(1), s(1), v(1)]),
            1 => (S_AND_B64, vec![s(2)], vec![s(2), s(2)]),
            2 => (S_LOAD_B256, vec![s(8)], vec![s(2), s(1)]),
            3 => (BUFFER_LOAD_B128, vec![v(4)], vec![v(1), s(4), s(1)]),
            4 => (BUFFER_STORE_B96, vec![], vec![v(2), s(4), s(1), v(3)]),
            5 => (V_MAD_U64_U32, vec![v(2), mask], vec![v(1), v(1), v(2)]),
            6 => (V_CMP_EQ_U32, vec![mask], vec![v(1), v(1)]),
            7 => (V_CNDMASK_B32, vec![v(1)], vec![v(1), v(1), mask]),
            8 => (BUFFER_ATOMIC_SWAP_B64, vec![v(2)], vec![v(1), s(4), s(1), v(2)]),
            9 if target.supports(V_WMMA_F32_16X16X16_F16) => (V_WMMA_F32_16X16X16_F16, vec![v(8)], vec![v(8); 3]),
            10 => return self.constant(),
            11 => return self.fixed_operand(),
            12 => return self.inline_asm(),
            13 => return self.whole_wave(),
            14 if self.func.frame.makes_calls => return self.call(),
            15 => (S_MUL_I32, vec![s(1)], vec![s(1), s(1)]),
            18 | 19 => (V_ACCVGPR_WRITE_B32, vec![a(1)], vec![v(1)]),
            20 | 21 => (V_ACCVGPR_READ_B32, vec![v(1)], vec![a(1)]),
            22 | 23 => (V_MFMA_F32_4X4X1_F32, vec![a(4)], vec![a(1), v(1), a(4)]),
            24 => (V_MFMA_F32_16X16X1_F32, vec![a(16)], vec![v(1), a(1), a(16)]),
            25 if self.rng.bool() => return self.undefined_accumulator(),
            25 => (V_MFMA_F32_4X4X1_F32, vec![v(4)], vec![v(1), v(1), v(4)]),
            _ => (V_ADD_F32, vec![v(1)], vec![v(1), v(1)]),
        };
        self.emit(Op::Hardware(opcode), &defs, &uses);
    }

    fn constant(&mut self) {
        let bank = Bank::ALL[self.rng.usize(..2 + usize::from(self.has_agprs()))];
        let (result, bits) =
            (self.results(bank, 1), if bank == Bank::Agpr { self.rng.u32(..64) } else { self.rng.u32(..) });
        self.push(Op::Hardware(bank.mover()), &[&result], &[&[Dword::Const(bits)]]);
    }

    fn undefined_accumulator(&mut self) {
        let ([a, b], result) = ([(); 2].map(|()| self.sources(Bank::Agpr, 1)), self.results(Bank::Agpr, 16));
        self.push(Op::Hardware(Opcode::V_MFMA_F32_16X16X1_F32), &[&result], &[&a, &b, &[Dword::Undef; 16]]);
    }

    fn fixed_operand(&mut self) {
        let (one, mask) = ((Bank::Vgpr, 1), self.func.target.lane_mask_dwords());
        let first = self.emit(Op::Hardware(Opcode::V_DIV_FMAS_F32), &[one], &[one, one, one, (Bank::Sgpr, mask)]);
        self.fix(first + 4, &[(Reg::VCC, mask.into())]);
    }

    fn inline_asm(&mut self) {
        let clobbers = vec![Reg::vgpr(self.rng.u16(..12)), Reg::sgpr(self.rng.u16(4..12)), Reg::VCC_LO];
        let asm = InlineAsm { text: String::new(), ties: vec![(0, 1)], early_clobbers: self.rng.u32(..4), clobbers };
        self.func.inline_asm.push(asm);
        let op = Op::InlineAsm(self.func.inline_asm.len() as u32 - 1);
        self.emit(op, &[(Bank::Vgpr, 2), (Bank::Sgpr, 1)], &[(Bank::Vgpr, 1), (Bank::Vgpr, 2), (Bank::Sgpr, 2)]);
    }

    fn whole_wave(&mut self) {
        let (input, wide, output) =
            (self.sources(Bank::Vgpr, 1), self.results(Bank::WholeWave, 1), self.results(Bank::Vgpr, 1));
        self.push(Op::Hardware(Opcode::V_MOV_B32), &[&wide], &[&input]);
        self.push(Op::Hardware(Opcode::V_MOV_B32), &[&output], &[&wide]);
    }

    fn call(&mut self) {
        let written =
            if self.rng.bool() { Written::ANY } else { Written::below(self.rng.u32(34..64), self.rng.u32(..48)) };
        let op = Op::Call { callee: None.into(), saves_graphics: self.rng.bool(), written };
        let first = self.emit(op, &[(Bank::Vgpr, 2)], &[(Bank::Sgpr, 2), (Bank::Vgpr, 5), (Bank::Sgpr, 2)]);
        self.fix(first, &[(Reg::vgpr(0), 2)]);
        self.fix(first + 4, &[(Reg::vgpr(0), 5), (Reg::sgpr(4), 2)]);
    }

    fn link(&mut self, wave: &[Block], lane: &[Block], to: Block) {
        for &from in wave {
            self.func.blocks[from].wave_succs.push(to);
            self.func.blocks[to].wave_preds.push(from);
        }
        for &from in lane {
            self.func.blocks[from].lane_succs.push(to);
            self.func.blocks[to].lane_preds.push(from);
        }
    }

    /// Starts a block with these predecessors.
    fn open(&mut self, wave: &[Block], lane: &[Block]) -> Block {
        self.block = self.func.blocks.push(BlockData::default());
        self.link(wave, lane, self.block);
        self.block
    }

    fn branch(&mut self) -> Block {
        if self.rng.bool() {
            self.push(Op::Hardware(Opcode::S_CBRANCH_EXECZ), &[], &[]);
        } else {
            let mask = self.func.target.lane_mask_dwords();
            let first = self.emit(Op::Hardware(Opcode::S_CBRANCH_VCCNZ), &[], &[(Bank::Sgpr, mask)]);
            self.fix(first, &[(Reg::VCC, mask.into())]);
        }
        self.block
    }

    fn phi_source(&mut self, bank: Bank, scope: &Available) -> Dword {
        let outer = std::mem::replace(&mut self.scope, scope.clone());
        let source = self.sources(bank, 2)[1];
        self.scope = outer;
        source
    }

    /// Returns the phis' first slots.
    fn phis(&mut self, bank: Bank, scopes: [&Available; 2]) -> Vec<usize> {
        if bank == Bank::Agpr && !self.has_agprs() {
            return Vec::new();
        }
        let phi = |this: &mut Self| {
            let ([a, b], result) = (scopes.map(|scope| this.phi_source(bank, scope)), this.results(bank, 1));
            this.push(Op::Phi, &[&result], &[&[a], &[b]])
        };
        (0..self.rng.usize(..self.window.min(30))).map(|_| phi(self)).collect()
    }

    /// Generates one side of a branch, and returns its last block and its scope.
    fn arm(&mut self, wave: Block, lane: Block, depth: u32) -> (Block, Available) {
        let outer = self.scope.clone();
        self.open(&[wave], &[lane]);
        self.statements(depth);
        (self.block, std::mem::replace(&mut self.scope, outer))
    }

    fn uniform_if(&mut self, depth: u32) {
        let top = self.branch();
        let ((left, left_scope), (right, right_scope)) = (self.arm(top, top, depth), self.arm(top, top, depth));
        self.open(&[left, right], &[left, right]);
        self.phis(Bank::Sgpr, [&left_scope, &right_scope]);
        self.phis(Bank::Vgpr, [&left_scope, &right_scope]);
        self.phis(Bank::Agpr, [&left_scope, &right_scope]);
    }

    /// The wave runs or skips each side in turn, while a lane takes only one.
    fn divergent_if(&mut self, depth: u32) {
        let top = self.block;
        let [(left, left_scope), (right, right_scope)] = [(); 2].map(|()| {
            self.open(&[self.block], &[]);
            let gate = self.branch();
            let (last, scope) = self.arm(gate, top, depth);
            let skip = self.open(&[gate], &[]);
            self.open(&[last, skip], &[]);
            self.phis(Bank::Sgpr, [&scope, &self.scope.clone()]);
            (last, scope)
        });
        self.open(&[self.block], &[left, right]);
        self.phis(Bank::Vgpr, [&left_scope, &right_scope]);
        self.phis(Bank::Agpr, [&left_scope, &right_scope]);
    }

    /// A loop whose exit is in its middle.
    fn repeat(&mut self, depth: u32) {
        let (preheader, before) = (self.block, self.scope.clone());
        let header = self.open(&[preheader], &[preheader]);
        let phis = [Bank::Sgpr, Bank::Vgpr, Bank::Agpr].map(|bank| (bank, self.phis(bank, [&before; 2])));
        self.statements(depth);
        let test = self.branch();
        let (latch, scope) = self.arm(test, test, depth);
        self.link(&[latch], &[latch], header);
        for (bank, first_slot) in phis.iter().flat_map(|(bank, slots)| slots.iter().map(move |&slot| (*bank, slot))) {
            let source = self.phi_source(bank, &scope);
            self.func.set_value(first_slot + 2, source);
        }
        (header.as_u32()..=latch.as_u32()).for_each(|block| self.func.blocks[Block::from_u32(block)].loop_depth += 1);
        self.open(&[test], &[test]);
    }
}
