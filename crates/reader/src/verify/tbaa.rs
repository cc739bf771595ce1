//! The tags and types of `!tbaa`.

use crate::arena::Metadata;
use crate::limits::MAX_NESTING;

/// A base type, the type accessed and an offset; or, in the oldest form, a type alone.
pub fn is_access_tag(tag: Metadata) -> bool {
    let node = |index| tag.operand(index).filter(|operand| operand.is_node());
    let Some(base) = node(0) else { return name(tag).is_some() };
    let count = tag.operands().len();
    let (Some(accessed), Some(offset)) = (node(1), tag.operand(2).and_then(Metadata::as_integer)) else { return false };
    // Types that start with their parent have sizes too, and rgc draws no conclusion from them.
    let is_sized = accessed.operands().len() >= 3 && accessed.operand(0).is_some_and(Metadata::is_node);
    tag.operands().skip(3).all(|number| number.as_integer().is_some())
        && if is_sized {
            (4..=5).contains(&count)
        } else {
            count <= 4 && is_scalar(accessed) && is_path(base, offset, accessed)
        }
}

fn name(ty: Metadata<'_>) -> Option<&[u8]> {
    ty.operand(0)?.as_bytes()
}

fn is_root(ty: Metadata) -> bool {
    ty.operands().len() < 2
}

/// It and each of its ancestors have a name, a parent and no offset but zero.
fn is_scalar(mut ty: Metadata) -> bool {
    for _ in 0..MAX_NESTING {
        let is_plain = ty.operands().len() <= 3 && ty.operand(2).is_none_or(|offset| offset.as_integer() == Some(0));
        match ty.operand(1).filter(|parent| parent.is_node() && is_plain && name(ty).is_some()) {
            Some(parent) if is_root(parent) => return true,
            Some(parent) => ty = parent,
            None => break,
        }
    }
    false
}

/// Whether the member at `offset`, through any nested ones, starts there and has the type `accessed`.
fn is_path(mut ty: Metadata, mut offset: u64, accessed: Metadata) -> bool {
    for _ in 0..MAX_NESTING {
        // A text may write one type twice.
        if name(ty) == name(accessed) && is_scalar(ty) {
            return offset == 0;
        }
        let Some((member, start)) = member_at(ty, offset) else { break };
        (ty, offset) = (member, offset - start);
    }
    false
}

/// With its offset. The one member of a scalar is its parent.
fn member_at(ty: Metadata, offset: u64) -> Option<(Metadata, u64)> {
    let count = ty.operands().len() as u32;
    if count == 2 {
        return ty.operand(1).filter(|parent| parent.is_node() && name(ty).is_some()).map(|parent| (parent, 0));
    }
    let (mut found, mut least) = (None, 0);
    for index in (1..count).step_by(2) {
        let member = ty.operand(index).filter(|member| member.is_node())?;
        least = ty.operand(index + 1)?.as_integer().filter(|&start| start >= least)?;
        found = if least <= offset { Some((member, least)) } else { found };
    }
    found.filter(|_| name(ty).is_some())
}
