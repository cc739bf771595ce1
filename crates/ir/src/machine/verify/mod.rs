//! Checks the rules of the machine IR before allocation.

use cranelift_entity::SecondaryMap;
use rgc_isa::{Class, Effects, Opcode, OperandFlags, OperandInfo, Reg};

use super::{Bank, Dword, Flow, Function, Inst, Lanes, Op, Slot, Temp, operands};
use crate::cfg::Dominators;
use crate::{Block, Diagnostic, Result};

type Finding = std::result::Result<(), String>;

pub fn verify(func: &Function) -> Result<()> {
    verify_edges(func.flow(Bank::Sgpr), "wave")
        .and_then(|()| verify_edges(func.flow(Bank::Vgpr), "lane"))
        .and_then(|()| Verifier::new(func)?.run())
        .map_err(|fault| Diagnostic::internal(format!("bad machine IR: {fault}")))
}

fn require(holds: bool, fault: &str) -> Finding {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}

fn verify_edges(flow: Flow, graph: &str) -> Finding {
    let (mut leaving, mut entering) = (Vec::new(), Vec::new());
    let mut open_latches = Vec::new();
    for block in flow.blocks() {
        let (preds, succs) = (flow.preds(block), flow.succs(block));
        leaving.extend(succs.iter().map(|&succ| (block, succ)));
        entering.extend(preds.iter().map(|&pred| (pred, block)));
        while open_latches.pop_if(|latch| *latch < block).is_some() {}
        let is_critical = succs.len() > 1 && succs.iter().any(|&succ| flow.preds(succ).len() > 1);
        let is_ordered = match flow.latch(block) {
            Some(latch) => {
                preds.len() == 2 && preds[0] < block && open_latches.last().is_none_or(|&outer| latch < outer)
            }
            None => preds.iter().all(|&pred| pred < block),
        };
        open_latches.extend(flow.latch(block));
        require(!is_critical, "has a critical edge")
            .and(require(is_ordered, "has a back edge, but is not the header of a nested loop with one latch"))
            .map_err(|fault| format!("in the {graph} graph, {block} {fault}"))?;
    }
    leaving.sort_unstable();
    entering.sort_unstable();
    require(leaving == entering, &format!("the {graph} graph's predecessors and successors disagree"))
}

/// Each operand's first slot gives the number of its slots.
fn are_whole_operands(slots: &[Slot]) -> bool {
    let step = |left: u8, slot: &Slot| ((left == 0) != (slot.width() == 0)).then(|| left + slot.width() - 1);
    slots.iter().try_fold(0, step) == Some(0)
}

struct Verifier<'a> {
    func: &'a Function,
    wave_dominators: Dominators,
    lane_dominators: Dominators,
    definitions: SecondaryMap<Temp, Option<(Block, usize)>>,
}

impl<'a> Verifier<'a> {
    fn new(func: &'a Function) -> std::result::Result<Self, String> {
        let mut definitions = SecondaryMap::new();
        for (block, data) in &func.blocks {
            for (index, inst) in data.insts.iter().enumerate() {
                for temp in func.defs(inst).iter().filter_map(Slot::temp) {
                    if Option::replace(&mut definitions[temp], (block, index)).is_some() {
                        return Err(format!("{temp} is defined twice"));
                    }
                }
            }
        }
        let [wave_dominators, lane_dominators] = [Bank::Sgpr, Bank::Vgpr].map(|bank| Dominators::new(&func.flow(bank)));
        Ok(Verifier { func, wave_dominators, lane_dominators, definitions })
    }

    fn run(&self) -> Finding {
        for (block, data) in &self.func.blocks {
            require(self.wave_dominators.is_reachable(block), "is unreachable")
                .and_then(|()| self.verify_shape(block))
                .map_err(|fault| format!("{block} {fault}"))?;
            let mut scc_is_set = false;
            for (index, inst) in data.insts.iter().enumerate() {
                self.verify_inst(block, index, inst)
                    .and_then(|()| self.track_scc(inst, &mut scc_is_set))
                    .map_err(|fault| format!("in {block}, `{}` {fault}", self.func.display_inst(inst)))?;
            }
        }
        Ok(())
    }

    fn verify_shape(&self, block: Block) -> Finding {
        let data = &self.func.blocks[block];
        let mut body = data.insts.iter().skip_while(|inst| inst.op == Op::Phi);
        require(body.all(|inst| inst.op != Op::Phi), "has a phi after another instruction")?;
        let mut lists = data.insts.iter().flat_map(|inst| [self.func.defs(inst), self.func.uses(inst)]);
        require(lists.all(are_whole_operands), "has an operand of the wrong width")?;
        require(data.insts.iter().rev().skip(1).all(|inst| !inst.op.is_terminator()), "goes on after a terminator")?;
        let branch = data.insts.last().filter(|inst| inst.op.is_terminator());
        require(data.wave_succs.len() < 2 || branch.is_some(), "has two successors and no branch")?;
        let is_free = |slot: &Slot| slot.temp().is_some() && slot.reg().is_none();
        let has_operands = branch.is_some_and(|branch| self.func.uses(branch).iter().any(is_free));
        require(data.wave_succs.is_empty() || !has_operands, "has a branch with operands that are not fixed")
    }

    fn verify_inst(&self, block: Block, index: usize, inst: &Inst) -> Finding {
        let func = self.func;
        let slots = func.slots_of(inst);
        for operand in operands(slots) {
            self.verify_operand(operand)?;
        }
        let touches_vgprs = slots.iter().filter_map(Slot::temp).any(|temp| func.temps[temp] != Bank::Sgpr);
        require(!touches_vgprs || func.flow(Bank::Vgpr).contains(block), "touches a VGPR in a block without lanes")?;
        match inst.op {
            Op::Phi => return self.verify_phi(block, inst),
            Op::Hardware(opcode) => self.verify_against_table(opcode, inst)?,
            _ => {}
        }
        func.uses(inst).iter().filter_map(Slot::temp).try_for_each(|temp| self.verify_available(temp, block, index))
    }

    fn verify_operand(&self, operand: &[Slot]) -> Finding {
        let mut banks = operand.iter().filter_map(Slot::temp).map(|temp| self.func.temps[temp]);
        let bank = banks.next();
        require(banks.all(|other| Some(other) == bank), "mixes banks in one operand")?;
        let Some(first) = operand[0].reg() else {
            return require(operand.iter().all(|slot| slot.reg().is_none()), "fixes a part of an operand");
        };
        let is_run = operand.iter().zip(0..).all(|(slot, offset)| slot.reg() == Some(first.offset(offset)));
        require(is_run, "fixes an operand to registers that are not neighbours")?;
        let suits_bank = match bank {
            Some(Bank::Sgpr) => first <= Reg::VCC_HI,
            Some(Bank::Vgpr) => first.is_vgpr(),
            Some(Bank::Agpr) => first.is_agpr(),
            Some(Bank::WholeWave) => false,
            None => true,
        };
        require(suits_bank, "fixes a value to a register outside its bank")
    }

    fn verify_against_table(&self, opcode: Opcode, inst: &Inst) -> Finding {
        let (func, info) = (self.func, opcode.info());
        let is_indexed = matches!(opcode, Opcode::V_MOVRELS_B32 | Opcode::V_MOVRELD_B32);
        require(func.target.supports(opcode) || is_indexed, "does not exist on this GPU")?;
        let (defs, uses) = (func.defs(inst), func.uses(inst));
        let has_all = operands(defs).count() >= info.defs().len() && operands(uses).count() >= info.srcs().len();
        require(has_all, "lacks an operand")?;
        require(
            operands(defs).all(|def| def.iter().any(|slot| slot.value() != Dword::Undef)),
            "writes no particular register",
        )?;
        let further_addresses = info.srcs().last().filter(|_| info.class == Class::Image).into_iter().cycle();
        let sources = operands(uses).zip(info.srcs().iter().chain(further_addresses));
        operands(defs).zip(info.defs()).chain(sources).try_for_each(|(operand, info)| self.verify_kind(operand, info))
    }

    fn verify_kind(&self, operand: &[Slot], info: &OperandInfo) -> Finding {
        let needed = match (operand.iter().find_map(Slot::temp), operand[0].value()) {
            (Some(temp), _) if self.func.temps[temp] == Bank::Sgpr => OperandFlags::SGPR,
            (Some(_), _) => OperandFlags::VGPR,
            (None, Dword::Const(_)) => OperandFlags::INLINE | OperandFlags::LITERAL | OperandFlags::TIED,
            _ => return Ok(()),
        };
        require(info.allows(needed), &format!("has the wrong kind of operand as {:?}", info.role))?;
        let dwords = usize::from(info.dwords(&self.func.target));
        // A status dword may follow a load's data, and one constant may fill a matrix.
        let is_constant = operand.iter().all(|slot| slot.temp().is_none());
        require(operand.len() >= dwords || is_constant, &format!("has too few dwords as {:?}", info.role))
    }

    fn verify_phi(&self, block: Block, phi: &Inst) -> Finding {
        let (Some(result), 1) = (self.func.defs(phi).first().and_then(Slot::temp), phi.def_count) else {
            return Err("does not define one value".to_owned());
        };
        let bank = self.func.temps[result];
        let (flow, sources) = (self.func.flow(bank), self.func.uses(phi));
        require(sources.len() == flow.preds(block).len(), "does not have one source per predecessor")?;
        for (source, &pred) in sources.iter().zip(flow.preds(block)) {
            require(flow.succs(pred).len() == 1, "has a predecessor that branches")?;
            if let Some(temp) = source.temp() {
                require(self.func.temps[temp] == bank, "has a source in another bank")?;
                self.verify_available(temp, pred, usize::MAX)?;
            }
        }
        Ok(())
    }

    fn verify_available(&self, temp: Temp, block: Block, index: usize) -> Finding {
        let is_available = self.definitions[temp].is_some_and(|(home, position)| match self.func.temps[temp] {
            _ if home == block => position < index,
            Bank::Sgpr => self.wave_dominators.dominates(home, block),
            Bank::Vgpr | Bank::Agpr => self.lane_dominators.dominates(home, block),
            Bank::WholeWave => false,
        });
        if is_available { Ok(()) } else { Err(format!("reads {temp}, whose definition does not reach it")) }
    }

    fn track_scc(&self, inst: &Inst, is_set: &mut bool) -> Finding {
        *is_set &= inst.lanes == Lanes::Active;
        match inst.op {
            Op::Hardware(opcode) => {
                require(*is_set || !opcode.info().has(Effects::READS_SCC), "reads scc, which is not set here")?;
                *is_set |= opcode.info().has(Effects::WRITES_SCC);
            }
            Op::GlobalAddress(_) | Op::FunctionAddress(_) | Op::Call { .. } => *is_set = false,
            _ => {}
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
