//! Calls.

use super::symbol::{is_kernel, is_shader};
use super::{Verifier, assembly, intrinsic, signature};
use crate::arena::{CastOp, Constant, Flags, GlobalValue, Holder, Instruction, Keyword, Op, Properties, TypeKind, Val};
use crate::fault::{Fault, Result, ensure};
use crate::intrinsics::Intrinsic;

impl<'c> Verifier<'c> {
    /// `number` is the call's local number.
    #[inline(never)]
    pub(super) fn call(&mut self, caller: GlobalValue<'c>, number: u32, call: Instruction<'c>) -> Result<()> {
        let callee = call.callee();
        let reserved = callee.as_symbol().filter(|callee| callee.has(Properties::RESERVED));
        ensure(!is_kernel(call.convention()) && !is_shader(call.convention()), "a kernel or shader cannot be called")?;
        let (attributes, assembly) = (call.own_attributes(), callee.constant());
        self.attributes.check(attributes, call.ty(), call.arguments().map(Val::ty), reserved.is_some())?;
        let is_speculated = attributes.has(Holder::Function, Keyword::Speculatable);
        let may_be_speculated = || {
            callee.as_symbol().is_some_and(|callee| match callee.intrinsic {
                Some(known) => known.is_speculatable(),
                None => callee.legacy.is_some() || callee.attributes().has(Holder::Function, Keyword::Speculatable),
            })
        };
        ensure(!is_speculated || may_be_speculated(), "a call is `speculatable` only if its callee is")?;
        if call.flags.contains(Flags::MUST_TAIL) {
            tail_call(caller, number, call)?;
        }
        if let Some(Constant::Assembly { constraints, .. }) = assembly {
            assembly::constraints(&call.ir.text[constraints], call.called_type())?;
        }
        let Some(callee) = reserved else {
            let is_special =
                |value: Val| matches!(value.ty().kind(), TypeKind::Metadata | TypeKind::Token | TypeKind::Label);
            return ensure(
                !call.arguments().any(is_special) && call.ty().kind() != TypeKind::Token,
                "only an intrinsic can take or give metadata or a token",
            );
        };
        let is_own_type = callee.has(Properties::IMPLICIT) || call.flags.contains(Flags::UPGRADED);
        ensure(
            is_own_type || callee.value_type() == call.called_type(),
            "this call's type is not the one that the intrinsic is declared with",
        )?;
        callee.intrinsic.map_or(Ok(()), |known| self.intrinsic(caller, call, callee, known))
    }

    fn intrinsic(
        &mut self,
        caller: GlobalValue<'c>,
        call: Instruction<'c>,
        callee: GlobalValue<'c>,
        known: Intrinsic,
    ) -> Result<()> {
        let (name, ty) = (known.name(), call.called_type());
        let immediates = match self.immediates.entry((callee, ty)) {
            hashbrown::hash_map::Entry::Occupied(entry) => entry.into_mut(),
            hashbrown::hash_map::Entry::Vacant(entry) => {
                let misfit =
                    || Fault::unfamiliar(format_args!("the intrinsic `llvm.{name}` cannot have the type `{ty}`"));
                entry.insert(
                    known.signatures().find_map(|patterns| signature::matching(patterns, ty)).ok_or_else(misfit)?,
                )
            }
        };
        for immediate in immediates {
            let (argument, position) = (call.operand(immediate.index), immediate.index + 1);
            if !argument.is_number() {
                return Err(Fault::invalid(format_args!("argument {position} of `llvm.{name}` must be a constant")));
            }
            if let Some(range) = &immediate.range
                && argument.as_signed_integer().is_some_and(|number| {
                    number.wrapping_sub(range.start) as u64 >= range.end.wrapping_sub(range.start) as u64
                })
            {
                return Err(Fault::unfamiliar(format_args!(
                    "argument {position} of `llvm.{name}` must be from {} to {}",
                    range.start,
                    range.end - 1
                )));
            }
        }
        match intrinsic::broken_rule(name, caller, call) {
            Some(rule) => Err(Fault::invalid(format_args!("in `llvm.{name}`, {rule}"))),
            None => Ok(()),
        }
    }
}

fn tail_call(caller: GlobalValue, number: u32, call: Instruction) -> Result<()> {
    let mut after = (number + 1..caller.local_numbers().end).map(|number| call.ir.instruction(number).op);
    let returns = after.find(|&op| op != Op::Cast(CastOp::Bitcast)) == Some(Op::Return);
    ensure(returns, "a `musttail` call must come just before `ret`")?;
    let is_alike = call.convention() == caller.convention && call.called_type() == caller.value_type();
    ensure(
        is_alike || matches!(call.convention(), 18 | 20),
        "a `musttail` call must have its caller's type and convention",
    )
}
