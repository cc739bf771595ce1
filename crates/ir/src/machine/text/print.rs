//! Prints machine functions.

use std::fmt::{self, Display, Formatter};

use cranelift_entity::PrimaryMap;
use rgc_isa::Modifiers;

use super::{CallFields, LabelFields, PLAIN_CALL, PLAIN_OPS, VALUE_PREFIXES, imply};
use crate::Block;
use crate::generic::{Interface, SymbolId};
use crate::machine::{BlockData, Dword, Edges, Effects, Frame, Function, InlineAsm, Inst, Lanes, Op, Slot, operands};
use crate::text::{Fields, Text, TrailingOrigin, separated};

impl Function {
    /// What [`Function::read`] reads, after the keyword and the name.
    pub fn display<'a>(&'a self, interface: &'a Interface) -> impl Display + 'a {
        fmt::from_fn(|f| self.write(interface, f))
    }

    /// For messages. Symbols appear by number.
    pub fn display_inst<'a>(&'a self, inst: &'a Inst) -> impl Display + 'a {
        fmt::from_fn(|f| self.write_inst(inst, None, f))
    }

    fn write(&self, interface: &Interface, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "machine {} {{", interface.display_symbol(SymbolId::Function(self.id)))?;
        write_record("inputs", &self.inputs, &Default::default(), f)?;
        write_record("frame", &self.frame, &Frame::new(&self.target, self.convention), f)?;
        write_record("resources", &self.resources, &Default::default(), f)?;
        let only_successors = |data: &BlockData| BlockData {
            wave_succs: data.wave_succs.clone(),
            lane_succs: data.lane_succs.clone(),
            ..BlockData::default()
        };
        let mut implied: PrimaryMap<Block, _> = self.blocks.values().map(only_successors).collect();
        imply(&mut implied);
        for (block, data) in &self.blocks {
            write_label(block, data, &implied[block], f)?;
            for inst in &data.insts {
                f.write_str("  ")?;
                self.write_inst(inst, Some(interface), f)?;
                writeln!(f, "{}", TrailingOrigin(inst.origin))?;
            }
        }
        writeln!(f, "}}")
    }

    fn write_inst(&self, inst: &Inst, interface: Option<&Interface>, f: &mut Formatter<'_>) -> fmt::Result {
        let list = |slots| separated(operands(slots).map(operand), ", ");
        if inst.def_count > 0 {
            write!(f, "{} = ", list(self.defs(inst)))?;
        }
        self.write_op(inst.op, interface, f)?;
        if inst.use_count > 0 {
            write!(f, " {}", list(self.uses(inst)))?;
        }
        match inst.op {
            Op::Hardware(opcode) => inst.mods.write_fields(&Modifiers::default_for(opcode), f)?,
            Op::InlineAsm(asm) => self.inline_asm[asm as usize].write_fields(&InlineAsm::default(), f)?,
            Op::Call { saves_graphics, written, .. } => {
                CallFields { saves_graphics, written_sgprs: written.sgprs, written_vgprs: written.vgprs }
                    .write_fields(&PLAIN_CALL, f)?;
            }
            _ => {}
        }
        if !inst.effects.is_empty() {
            match inst.effects == Effects::EVERY_ACCESS {
                true => f.write_str(" !every_access")?,
                false => write!(f, " !{}", inst.effects.text())?,
            }
        }
        if let Some(place) = self.place_of(inst) {
            write!(f, " at {}", place.text())?;
        }
        if inst.lanes == Lanes::Active { Ok(()) } else { write!(f, " in {}", inst.lanes.text()) }
    }

    fn write_op(&self, op: Op, interface: Option<&Interface>, f: &mut Formatter<'_>) -> fmt::Result {
        let name = |symbol| {
            fmt::from_fn(move |f| match (interface, symbol) {
                (Some(interface), _) => interface.display_symbol(symbol).fmt(f),
                (None, SymbolId::Function(id)) => id.fmt(f),
                (None, SymbolId::Global(id)) => id.fmt(f),
            })
        };
        match op {
            Op::Hardware(opcode) => opcode.write(f),
            Op::GlobalAddress(id) => write!(f, "address {}", name(SymbolId::Global(id))),
            Op::FunctionAddress(id) => write!(f, "address {}", name(SymbolId::Function(id))),
            Op::Call { callee, .. } => {
                f.write_str("call")?;
                callee.expand().map_or(Ok(()), |id| write!(f, " {}", name(SymbolId::Function(id))))
            }
            Op::InlineAsm(asm) => write!(f, "asm {}", self.inline_asm[asm as usize].text.text()),
            Op::Wait(pending) => write!(f, "wait {}", pending.text()),
            Op::Marks(marks) => write!(f, "marks {}", marks.text()),
            Op::Spill(slot) => write!(f, "spill({slot})"),
            Op::Reload(slot) => write!(f, "reload({slot})"),
            Op::Start
            | Op::Phi
            | Op::Return
            | Op::EndProgram
            | Op::TrapWithQueue
            | Op::Chain
            | Op::SchedulingBarrier
            | Op::SchedulingGroup
            | Op::SchedulingStrategy => {
                f.write_str(PLAIN_OPS.iter().find(|(_, plain)| *plain == op).expect("it is listed").0)
            }
        }
    }
}

fn write_record<T: Fields + PartialEq>(name: &str, record: &T, default: &T, f: &mut Formatter<'_>) -> fmt::Result {
    if record == default {
        return Ok(());
    }
    writeln!(f, "  {name}{}", fmt::from_fn(|f| record.write_fields(default, f)))
}

fn write_label(block: Block, data: &BlockData, implied: &BlockData, f: &mut Formatter<'_>) -> fmt::Result {
    write!(f, "{block}:")?;
    if !data.wave_succs.is_empty() {
        write!(f, " -> {}", separated(&data.wave_succs, ", "))?;
    }
    let unless = |edges: &Edges, default: &Edges| (edges != default).then(|| edges.to_vec());
    let fields = LabelFields {
        lanes: unless(&data.lane_succs, &data.wave_succs),
        preds: unless(&data.wave_preds, &implied.wave_preds),
        lane_preds: unless(&data.lane_preds, &implied.lane_preds),
        depth: (data.loop_depth != implied.loop_depth).then_some(data.loop_depth),
    };
    fields.write_fields(&LabelFields::default(), f)?;
    writeln!(f)
}

/// A tuple in neighbouring registers names only the first, after its bracket.
fn operand(slots: &[Slot]) -> impl Display {
    fmt::from_fn(move |f| {
        let placed = |slot| fmt::from_fn(move |f| write!(f, "{}{}", value(slot), register(slot)));
        let follows = |pair: &[Slot]| pair[0].reg().map(|reg| reg.offset(1)) == pair[1].reg();
        match slots {
            [only] => placed(only).fmt(f),
            _ if slots.windows(2).all(follows) => {
                write!(f, "[{}]{}", separated(slots.iter().map(value), " "), register(&slots[0]))
            }
            _ => write!(f, "[{}]", separated(slots.iter().map(placed), " ")),
        }
    })
}

fn register(slot: &Slot) -> impl Display {
    fmt::from_fn(|f| slot.reg().map_or(Ok(()), |reg| write!(f, ":{}", reg.text())))
}

fn value(slot: &Slot) -> impl Display {
    fmt::from_fn(|f| match slot.value() {
        Dword::Temp(temp) => {
            write!(f, "{}{}", VALUE_PREFIXES[slot.bank().expect("it is a value") as usize], temp.as_u32())
        }
        Dword::Const(bits) if (-16..=64).contains(&(bits as i32)) => write!(f, "{}", bits as i32),
        Dword::Const(bits) => write!(f, "{bits:#x}"),
        Dword::Undef => f.write_str("undef"),
        Dword::Physical(reg) => reg.write(f),
        Dword::Off => f.write_str("off"),
    })
}
