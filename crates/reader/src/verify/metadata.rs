//! The shapes of metadata that has a meaning.

use hashbrown::HashSet;

use crate::arena::{Attachment, FloatType, Instruction, Metadata, Node, Op, Type, TypeId, Unit};
use crate::fault::{Fault, Result, ensure};

/// The nodes that have been checked as a kind of attachment. Many instructions share one.
#[derive(Default)]
pub struct Passed<'c>(HashSet<(Attachment, Metadata<'c>)>);

impl<'c> Passed<'c> {
    pub fn attachment(&mut self, inst: Instruction<'c>, kind: Attachment, node: Metadata<'c>) -> Result<()> {
        use Attachment::*;
        let (ty, is_load) = (inst.ty(), matches!(inst.op, Op::Load(_)));
        let is_call = matches!(inst.op, Op::Call(_) | Op::Foreign(_));
        let is_access = is_load || is_call || matches!(inst.op, Op::Store(_) | Op::Update(..) | Op::CompareSwap(..));
        let is_in_place = match kind {
            FloatAccuracy => ty.holds_floats(),
            Range => (is_load || is_call) && bound_type(node) == Some(ty.scalar()),
            NonNull | Align => is_load && ty.is_pointer(),
            ExcludedSpaces => is_access && bound_type(node).is_some_and(|ty| ty.id == TypeId::I32),
            Tbaa => is_access || inst.op == Op::VaArg,
            Relaxations => is_access || matches!(inst.op, Op::Fence(_)),
            AliasScope | NoAlias => true,
            _ => return Ok(()),
        };
        if !is_in_place {
            return Err(Fault::invalid(format_args!("this instruction cannot have this `!{}`", kind.name())));
        }
        let is_formed = !self.0.insert((kind, node))
            || match kind {
                FloatAccuracy => is_accuracy(node),
                Range | ExcludedSpaces => is_ranges(node),
                NonNull => node.operands().len() == 0,
                Align => node.operands().len() == 1 && node.integers().any(u64::is_power_of_two),
                Tbaa => super::tbaa::is_access_tag(node),
                Relaxations => is_relaxation(node) || node.operands().all(is_relaxation),
                _ => node.operands().all(is_scope),
            };
        if is_formed {
            Ok(())
        } else {
            Err(Fault::invalid(format_args!("this instruction's `!{}` is malformed", kind.name())))
        }
    }
}

fn bound_type(ranges: Metadata) -> Option<Type> {
    Some(ranges.operand(0)?.as_value()?.ty()).filter(|ty| ty.is_integer())
}

fn is_accuracy(node: Metadata) -> bool {
    let value = node
        .operand(0)
        .and_then(Metadata::as_value)
        .filter(|value| value.is_number() && value.ty().id == TypeId::float(FloatType::Float));
    let ulps = value.and_then(|value| value.words().next()).map(|bits| f32::from_bits(bits as u32));
    node.operands().len() == 1 && ulps.is_some_and(|ulps| ulps.is_finite() && ulps > 0.0)
}

/// Pairs of different bounds, all of one type.
fn is_ranges(node: Metadata) -> bool {
    let bound = |index| {
        node.operand(index)?.as_value().filter(|bound| bound.is_number() && Some(bound.ty()) == bound_type(node))
    };
    (0..node.operands().len() as u32)
        .step_by(2)
        .all(|index| bound(index).zip(bound(index + 1)).is_some_and(|(start, end)| start != end))
}

fn is_relaxation(node: Metadata) -> bool {
    node.operands().len() == 2 && node.operands().all(|word| word.as_bytes().is_some())
}

/// It and its domain each start with themselves or with a name.
fn is_scope(scope: Metadata) -> bool {
    let is_identified =
        |node: Metadata| node.operand(0).is_some_and(|first| first == node || first.as_bytes().is_some());
    let is_domain = |domain: Metadata| domain.operands().len() <= 3 && is_identified(domain);
    let is_described = scope.operand(2).is_none_or(|name| name.as_bytes().is_some());
    scope.operands().len() <= 3 && is_identified(scope) && scope.operand(1).is_some_and(is_domain) && is_described
}

pub fn unit(unit: Unit) -> Result<()> {
    const REQUIRE: u64 = 3;
    let mut names = HashSet::new();
    for (offset, flag) in unit.placed_metadata("llvm.module.flags") {
        let (behaviour, name) =
            (flag.operand(0).and_then(Metadata::as_integer), flag.operand(1).and_then(Metadata::as_bytes));
        let fits = flag.operand(2).is_some_and(|value| match behaviour {
            Some(1 | 2 | 4) => name != Some(b"wchar_size") || value.as_integer().is_some(),
            Some(REQUIRE | 5 | 6) => matches!(value.node(), Node::Tuple(_)),
            Some(7 | 8) => value.as_integer().is_some(),
            _ => false,
        });
        ensure(
            fits && name.is_some() && flag.operands().len() == 3,
            "a module flag must have a behaviour from 1 to 8, a name and a value to suit",
        )
        .and_then(|()| ensure(behaviour == Some(REQUIRE) || names.insert(name), "two module flags have one name"))
        .map_err(|fault| fault.at(offset))?;
    }
    for (offset, entry) in unit.placed_metadata("llvm.ident").chain(unit.placed_metadata("llvm.commandline")) {
        let is_string = entry.operands().len() == 1 && entry.operands().all(|text| text.as_bytes().is_some());
        ensure(is_string, "each entry of this list must hold one string").map_err(|fault| fault.at(offset))?;
    }
    Ok(())
}
