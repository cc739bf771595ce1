//! The chain conventions, whose functions jump to one another and never return.

use rgc_ir::Result;
use rgc_ir::generic::{Convention, Stage, Value};
use rgc_ir::machine::convention::{
    CHAIN_SCRATCH_DESCRIPTOR, FIRST_ALWAYS_SAVED_SGPR, FIRST_CHAIN_VGPR, ParamHome, STACK_POINTER,
};
use rgc_ir::machine::{Bank, Dword, Op, Scratch};
use rgc_isa::Opcode::{S_MOV_B32, S_MOV_B64};
use rgc_isa::Reg;

use crate::select::Selector;
use crate::select::build::physical;

impl Selector<'_> {
    /// Nothing is left on the stack. The descriptor moves to where a call spares it.
    pub(super) fn begin_chain_frame(&mut self) {
        self.emit(S_MOV_B32, &[&[Dword::Physical(STACK_POINTER)]], &[&[Dword::Const(0)]]);
        if let Scratch::Buffer(_) = self.out.frame.scratch {
            let own = Reg::sgpr(FIRST_ALWAYS_SAVED_SGPR);
            for half in [0, 2] {
                let [to, from] = [own, CHAIN_SCRATCH_DESCRIPTOR].map(|first| physical(first.offset(half), 2));
                self.emit(S_MOV_B64, &[&to], &[&from]);
            }
            self.out.frame.scratch = Scratch::Buffer(own);
        }
    }

    /// Part of the prologue, since later the register may be moved in its active lanes alone.
    pub(super) fn keep_whole_argument(&mut self, param: Value, home: ParamHome) {
        if let ParamHome::Register(reg) = home
            && reg.is_vgpr()
            && self.function.signature.convention.is_chain()
        {
            let copy = self.copy_all_lanes(Dword::Physical(reg));
            self.abi.whole_arguments.push((param, copy));
        }
    }

    pub(in crate::select) fn whole_argument(&self, param: Value) -> Result<Dword> {
        let kept = self.abi.whole_arguments.iter().find(|&&(own, _)| own == param).map(|&(_, copy)| copy);
        kept.ok_or_else(|| self.unsupported("`llvm.amdgcn.set.inactive.chain.arg` of anything but a chain's VGPR"))
    }

    pub(in crate::select) fn chain(&mut self, args: &[Value], sgprs: usize) -> Result<()> {
        let (scalars, vectors) = args[2..].split_at(sgprs);
        if !matches!(self.function.signature.convention, Convention::Chain(_) | Convention::Shader(Stage::Compute)) {
            return Err(self.unsupported("`llvm.amdgcn.cs.chain` in this calling convention"));
        }
        let vgprs = FIRST_CHAIN_VGPR..Bank::Vgpr.size(&self.target);
        if scalars.len() > STACK_POINTER.index().into() || vectors.len() > vgprs.len() {
            return Err(self.unsupported("an argument of a chain that finds no register"));
        }
        let mut uses = vec![(None, self.sgprs_of(args[0])), (None, self.sgprs_of(args[1]))];
        for (&arg, reg) in scalars.iter().zip((0..).map(Reg::sgpr)).chain(vectors.iter().zip(vgprs.map(Reg::vgpr))) {
            uses.extend(self.outgoing(arg, reg));
        }
        uses.extend(self.outgoing_descriptor(CHAIN_SCRATCH_DESCRIPTOR));
        self.push_fixed(Op::Chain, &[], &uses);
        self.order_with_everything();
        Ok(())
    }
}
