//! The rules of SSA, and the flow of `scc`.

use cranelift_entity::SecondaryMap;
use rgc_isa::Effects;

use super::{Verdict, for_each_inst, require};
use crate::cfg::Dominators;
use crate::machine::{Bank, Dword, Function, Inst, Lanes, Op, Slot, Temp};
use crate::{Block, Result};

struct DefinitionSites<'a> {
    func: &'a Function,
    wave_dominators: Dominators,
    lane_dominators: Dominators,
    sites: SecondaryMap<Temp, Option<(Block, usize)>>,
}

pub fn verify(func: &Function) -> Result<()> {
    let mut sites = SecondaryMap::new();
    for_each_inst(func, |block, index, inst| {
        let mut results = func.defs(inst).iter().filter_map(Slot::temp);
        let repeated = results.find(|&temp| Option::replace(&mut sites[temp], (block, index)).is_some());
        repeated.map_or(Ok(()), |temp| Err(format!("defines {temp}, which is defined twice")))
    })?;
    let [wave_dominators, lane_dominators] = [Bank::Sgpr, Bank::Vgpr].map(|bank| Dominators::new(&func.flow(bank)));
    let definitions = DefinitionSites { func, wave_dominators, lane_dominators, sites };
    let mut scc_is_set = false;
    for_each_inst(func, |block, index, inst| {
        scc_is_set &= index > 0;
        if inst.is_phi() {
            return definitions.verify_phi(block, inst);
        }
        let mut sources = func.uses(inst).iter().filter_map(Slot::temp);
        sources.try_for_each(|temp| definitions.verify_available(temp, block, index))?;
        track_scc(inst, &mut scc_is_set)
    })
}

impl DefinitionSites<'_> {
    fn verify_phi(&self, block: Block, phi: &Inst) -> Verdict {
        let (Some(bank), 1) = (self.func.defs(phi).first().and_then(Slot::bank), phi.def_count) else {
            return Err("does not define one value".to_owned());
        };
        let (flow, sources) = (self.func.flow(bank), self.func.uses(phi));
        require(block != Block::ENTRY, "is in the entry block")?;
        require(sources.len() == flow.preds(block).len(), "does not have one source per predecessor")?;
        for (source, &pred) in sources.iter().zip(flow.preds(block)) {
            require(flow.succs(pred).len() == 1, "has a predecessor that branches")?;
            if let Dword::Temp(temp) = source.value() {
                require(source.bank() == Some(bank), "has a source in another bank")?;
                self.verify_available(temp, pred, usize::MAX)?;
            }
        }
        Ok(())
    }

    fn verify_available(&self, temp: Temp, block: Block, index: usize) -> Verdict {
        let is_available = self.sites[temp].is_some_and(|(home, position)| match self.func.temps[temp] {
            _ if home == block => position < index,
            bank if bank.follows_lanes() => self.lane_dominators.dominates(home, block),
            _ => self.wave_dominators.dominates(home, block),
        });
        if is_available { Ok(()) } else { Err(format!("reads {temp}, whose definition does not reach it")) }
    }
}

fn track_scc(inst: &Inst, is_set: &mut bool) -> Verdict {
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
