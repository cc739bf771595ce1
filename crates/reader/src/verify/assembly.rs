//! The constraints of inline assembly must fit the type of its call.

use crate::arena::{Type, TypeKind};
use crate::fault::{Fault, Result, ensure};

/// In the order in which they must come.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Output,
    /// One that is given as the address of an argument.
    IndirectOutput,
    Input,
    Label,
    Clobber,
}

pub fn constraints(text: &[u8], ty: Type) -> Result<()> {
    ensure(!ty.is_variadic(), "inline assembly cannot be variadic")?;
    let (mut roles, mut tied) = (Vec::new(), Vec::new());
    for constraint in text.split(|&byte| byte == b',').filter(|_| !text.is_empty()) {
        let wrong = || Fault::invalid(format_args!("`{}` is not a valid constraint here", constraint.escape_ascii()));
        tied.push(None);
        let role = role(constraint, &roles, &mut tied).ok_or_else(wrong)?;
        let order = |role: Role| if role == Role::IndirectOutput { Role::Output } else { role };
        let is_ordered =
            roles.last().is_none_or(|&last| order(last) <= order(role) || (last, role) == (Role::Label, Role::Input));
        ensure(is_ordered, "constraints must come in the order of outputs, inputs and clobbers")?;
        roles.push(role);
    }
    let count = |wanted| roles.iter().filter(|&&role| role == wanted).count();
    let fits = match (count(Role::Output), ty.result().kind()) {
        (outputs, TypeKind::Struct { .. }) => outputs > 1 && outputs == ty.result().members().len(),
        (outputs, result) => outputs == 1 || (outputs == 0 && result == TypeKind::Void),
    };
    ensure(fits, "the outputs among the constraints do not fit the result")?;
    ensure(
        count(Role::Input) + count(Role::IndirectOutput) == ty.members().len(),
        "the inputs among the constraints do not fit the arguments",
    )?;
    ensure(count(Role::Label) == 0, "only `callbr` can have labels among its constraints")
}

/// `tied` says, for each constraint so far, which input shares its register.
fn role(constraint: &[u8], earlier: &[Role], tied: &mut [Option<usize>]) -> Option<Role> {
    let (role, rest) = match constraint {
        [b'=', b'*', rest @ ..] => (Role::IndirectOutput, rest),
        [b'=', rest @ ..] => (Role::Output, rest),
        [b'~', rest @ ..] => (Role::Clobber, rest.starts_with(b"{").then_some(rest)?),
        [b'!', rest @ ..] => (Role::Label, rest),
        _ => (Role::Input, constraint.strip_prefix(b"*").unwrap_or(constraint)),
    };
    let rest = if role <= Role::IndirectOutput { rest.strip_prefix(b"&").unwrap_or(rest) } else { rest };
    let mut rest = rest.strip_prefix(b"%").unwrap_or(rest);
    if matches!(rest, [] | [b'&' | b'%' | b'#' | b'*', ..]) {
        return None;
    }
    while let [first, tail @ ..] = rest {
        rest = match first {
            b'{' => &tail[tail.iter().position(|&byte| byte == b'}')? + 1..],
            b'0'..=b'9' => {
                let (digits, tail) = rest.split_at(rest.iter().take_while(|byte| byte.is_ascii_digit()).count());
                let output: usize = str::from_utf8(digits).ok()?.parse().ok()?;
                let is_tie = role == Role::Input && *earlier.get(output)? <= Role::IndirectOutput;
                (is_tie && *tied[output].get_or_insert(earlier.len()) == earlier.len()).then_some(tail)?
            }
            _ => tail,
        };
    }
    Some(role)
}
