//! The text form of the generic IR, for `-print-after-all` and tests.

use std::fmt::{self, Display, Formatter};

use super::{Access, Body, Function, Interface, Op, Ordering, Value, sign_extend};

pub struct Printed<'a> {
    body: &'a Body,
    interface: &'a Interface,
    function: &'a Function,
}

impl Body {
    pub fn display<'a>(&'a self, interface: &'a Interface, function: &'a Function) -> Printed<'a> {
        Printed { body: self, interface, function }
    }
}

impl Display for Printed<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "function @{} {{", self.function.symbol.name.escape_debug())?;
        for (slot, data) in self.body.stack_slots.iter().filter(|(_, data)| data.size != 0) {
            writeln!(f, "  {slot}: size {}, align {}", data.size, 1u64 << data.align_log2)?;
        }
        for (block, data) in &self.body.blocks {
            writeln!(f, "{block}:")?;
            for &value in &data.insts {
                let inst = &self.body[value];
                f.write_str("  ")?;
                if inst.bits != 0 {
                    write!(f, "{value}:{} = ", inst.bits)?;
                }
                write_op(f, inst.op)?;
                for (name, _) in inst.flags.iter_names() {
                    write!(f, " {}", name.to_lowercase())?;
                }
                for (index, &arg) in inst.args.iter().enumerate() {
                    f.write_str(if index == 0 { " " } else { ", " })?;
                    self.write_value(f, arg)?;
                    if let (Op::Phi, Some(pred)) = (inst.op, data.preds.get(index)) {
                        write!(f, " from {pred}")?;
                    }
                }
                if inst.op.is_terminator() {
                    for (index, succ) in data.succs.iter().enumerate() {
                        write!(f, "{}{succ}", if index == 0 { " to " } else { ", " })?;
                    }
                }
                writeln!(f)?;
            }
        }
        writeln!(f, "}}")
    }
}

impl Printed<'_> {
    fn write_value(&self, f: &mut Formatter<'_>, value: Value) -> fmt::Result {
        let bits = self.body[value].bits;
        match self.body[value].op {
            Op::Const(constant) if bits == 1 => write!(f, "{}", constant != 0),
            Op::Const(constant) => match sign_extend(constant, bits) {
                small @ -0xffff..=0xffff => write!(f, "{small}"),
                _ => write!(f, "{constant:#x}"),
            },
            Op::Undef => f.write_str("undef"),
            Op::Param(index) => write!(f, "arg{index}"),
            Op::GlobalAddress(id) => write!(f, "@{}", self.interface.globals[id].symbol.name.escape_debug()),
            Op::FunctionAddress(id) => write!(f, "@{}", self.interface.functions[id].symbol.name.escape_debug()),
            Op::StackAddress(slot) => write!(f, "{slot}"),
            _ => write!(f, "{value}"),
        }
    }
}

fn write_op(f: &mut Formatter<'_>, op: Op) -> fmt::Result {
    let text = match op {
        Op::Load(access) => format!("load({})", describe(access)),
        Op::Store(access) => format!("store({})", describe(access)),
        Op::Fence(access) => format!("fence({})", describe(access)),
        Op::MemSet(access) => format!("memset({})", describe(access)),
        Op::Atomic(kind, access) => format!("atomic({kind:?}, {})", describe(access)),
        Op::MemCopy(to, from) => format!("memcopy({}; {})", describe(to), describe(from)),
        Op::MemMove(to, from) => format!("memmove({}; {})", describe(to), describe(from)),
        Op::FCmp(condition) => {
            format!("fcmp({})", condition.iter_names().map(|(name, _)| name).collect::<Vec<_>>().join("|"))
        }
        Op::Machine(opcode, modifiers) if modifiers == Default::default() => format!("{opcode:?}"),
        Op::Intrinsic(intrinsic) => format!("{intrinsic:?}"),
        _ => format!("{op:?}"),
    };
    f.write_str(&text.to_lowercase())
}

fn describe(access: Access) -> String {
    let mut text = format!("{:?}, align {}", access.space, 1u64 << access.align_log2);
    if access.ordering != Ordering::NotAtomic {
        text += &format!(", {:?} {:?}", access.ordering, access.scope);
    }
    access.flags.iter_names().fold(text, |text, (name, _)| text + ", " + name)
}
