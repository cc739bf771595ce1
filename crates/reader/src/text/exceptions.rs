//! The instructions for exceptions and computed jumps.

use super::Parser;
use super::lexer::Kind;
use crate::arena::{CallData, ForeignOp, TypeId};
use crate::fault::Result;

impl Parser<'_, '_> {
    /// Takes what follows the opcode, and gives the type of the result.
    pub(super) fn foreign_instruction(&mut self, op: ForeignOp) -> Result<TypeId> {
        match op {
            ForeignOp::Invoke | ForeignOp::CallBr => return self.branching_call(op).map(|(_, ty)| ty),
            ForeignOp::LandingPad => return self.landing_pad(),
            ForeignOp::CatchPad | ForeignOp::CleanupPad | ForeignOp::CatchSwitch => {
                self.expect_word(b"within")?;
                self.operand_of(TypeId::TOKEN)?;
                match op {
                    ForeignOp::CatchSwitch => self.blocks().and_then(|()| self.unwind_target())?,
                    _ => self.arguments(Kind::OpenBracket, Kind::CloseBracket)?,
                }
                return Ok(TypeId::TOKEN);
            }
            ForeignOp::CatchRet | ForeignOp::CleanupRet => {
                self.expect_word(b"from")?;
                self.operand_of(TypeId::TOKEN)?;
                match op {
                    ForeignOp::CatchRet => self.expect_word(b"to").and_then(|()| self.block_operand())?,
                    _ => self.unwind_target()?,
                }
            }
            ForeignOp::IndirectBr => {
                self.operand()?;
                self.expect(Kind::Comma)?;
                self.blocks()?;
            }
            ForeignOp::Resume => _ = self.operand()?,
        }
        Ok(TypeId::VOID)
    }

    fn blocks(&mut self) -> Result<()> {
        self.list(Kind::OpenBracket, Kind::CloseBracket, Self::block_operand)
    }

    fn unwind_target(&mut self) -> Result<()> {
        self.expect_word(b"unwind")?;
        if self.eat_word(b"to") { self.expect_word(b"caller") } else { self.block_operand() }
    }

    /// The callee goes last, as in a call.
    pub(super) fn branching_call(&mut self, op: ForeignOp) -> Result<(CallData, TypeId)> {
        let call = self.call_site()?;
        let callee = self.ir.operands.pop();
        self.expect_word(b"to")?;
        self.block_operand()?;
        match op {
            ForeignOp::Invoke => self.expect_word(b"unwind").and_then(|()| self.block_operand())?,
            _ => self.blocks()?,
        }
        self.ir.operands.extend(callee);
        Ok((call, self.ir.handle(call.ty).result().id))
    }

    fn landing_pad(&mut self) -> Result<TypeId> {
        let ty = self.ty()?;
        self.eat_word(b"cleanup");
        while self.eat_one_of("catch filter") {
            self.operand()?;
        }
        Ok(ty)
    }
}
