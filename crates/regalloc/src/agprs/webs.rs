//! Webs: the values that should be in one bank, because a tuple, an accumulation or a phi connects them.

use cranelift_entity::EntityRef;
use rgc_ir::Block;
use rgc_ir::machine::{Bank, Function, Inst, Slot, Temp};

use super::places::{Need, Producer, needs, producer};

#[derive(Default)]
pub struct Web {
    pub values: Vec<Temp>,
    /// The copies that AGPRs would add less those that they would save, each weighed by its loops.
    pub copies: i64,
    /// The part of those that is in loops.
    pub loop_copies: i64,
    /// It has the result of a product.
    pub accumulates: bool,
    /// It has any operand of one.
    pub is_for_products: bool,
}

#[derive(Clone, Copy)]
struct Member {
    /// `None` for a value that cannot be made in an AGPR, and so is in no web.
    producer: Option<Producer>,
    parent: Temp,
    copies: i64,
    loop_copies: i64,
    is_factor: bool,
}

struct Weaver<'a> {
    func: &'a Function,
    members: Vec<Member>,
}

pub fn find_webs(func: &Function) -> Vec<Web> {
    let alone = |parent| Member { producer: None, parent, copies: 0, loop_copies: 0, is_factor: false };
    let mut weaver = Weaver { func, members: func.temps.keys().map(alone).collect() };
    for inst in func.insts() {
        if let producer @ Some(_) = producer(func, inst) {
            func.defs(inst).iter().filter_map(Slot::temp).for_each(|it| weaver.members[it.index()].producer = producer);
            weaver.join_all(func.defs(inst));
        }
    }
    for (block, data) in &func.blocks {
        for inst in &data.insts {
            if inst.is_phi() { weaver.add_phi(block, inst) } else { weaver.add_sources(block, inst) }
        }
    }
    weaver.finish()
}

impl Weaver<'_> {
    fn member(&self, slot: &Slot) -> Option<Temp> {
        slot.temp_in(Bank::Vgpr).filter(|temp| self.members[temp.index()].producer.is_some())
    }

    fn root(&mut self, mut temp: Temp) -> Temp {
        while self.members[temp.index()].parent != temp {
            let grandparent = self.members[self.members[temp.index()].parent.index()].parent;
            (self.members[temp.index()].parent, temp) = (grandparent, grandparent);
        }
        temp
    }

    fn join(&mut self, a: Temp, b: Temp) {
        let (a, b) = (self.root(a), self.root(b));
        self.members[a.max(b).index()].parent = a.min(b);
    }

    fn join_all(&mut self, slots: &[Slot]) {
        let mut first = None;
        for slot in slots {
            if let Some(temp) = self.member(slot) {
                let first = *first.get_or_insert(temp);
                self.join(first, temp);
            }
        }
    }

    fn charge(&mut self, temp: Temp, block: Block, copies: i64) {
        let (depth, member) = (self.func.blocks[block].loop_depth, &mut self.members[temp.index()]);
        let weighed = copies << (3 * depth.min(4));
        member.copies += weighed;
        member.loop_copies += if depth > 0 { weighed } else { 0 };
    }

    fn charge_all(&mut self, slots: &[Slot], block: Block, copies: i64) {
        for slot in slots {
            self.member(slot).into_iter().for_each(|temp| self.charge(temp, block, copies));
        }
    }

    /// A constant may start many sums, and must not tie them together.
    fn add_phi(&mut self, block: Block, phi: &Inst) {
        let func = self.func;
        let Some(result) = self.member(&func.defs(phi)[0]) else { return };
        for (slot, &pred) in func.uses(phi).iter().zip(&func.blocks[block].lane_preds) {
            match self.member(slot).filter(|it| self.members[it.index()].producer != Some(Producer::Constant)) {
                Some(source) => self.join(result, source),
                None => self.charge(result, pred, slot.temp().is_some().into()),
            }
        }
    }

    fn add_sources(&mut self, block: Block, inst: &Inst) {
        let func = self.func;
        let result = func.defs(inst).iter().find_map(|slot| self.member(slot));
        if let Some(copy) = result.filter(|it| self.members[it.index()].producer == Some(Producer::Read)) {
            return self.charge(copy, block, -1);
        }
        if result.is_none() && func.uses(inst).iter().all(|slot| self.member(slot).is_none()) {
            return;
        }
        for (range, need) in needs(func, inst) {
            let slots = &func.slots[range];
            let is_whole = slots.iter().all(|slot| self.member(slot).is_some());
            match (need, result) {
                (Need::Accumulator, Some(result)) => {
                    for slot in slots {
                        match self.member(slot) {
                            Some(source) => self.join(result, source),
                            None => self.charge(result, block, slot.temp().is_some().into()),
                        }
                    }
                }
                (Need::Factor, _) if is_whole => {
                    self.join_all(slots);
                    slots.iter().filter_map(Slot::temp).for_each(|temp| self.members[temp.index()].is_factor = true);
                }
                (Need::Stored, _) if is_whole => {}
                (Need::Written, _) => self.charge_all(slots, block, -1),
                _ => self.charge_all(slots, block, 1),
            }
        }
    }

    fn finish(mut self) -> Vec<Web> {
        let (mut webs, mut numbers) = (Vec::<Web>::new(), vec![0; self.members.len()]);
        for temp in self.func.temps.keys() {
            let member = self.members[temp.index()];
            let Some(producer) = member.producer else { continue };
            // A root is the first of its web.
            let root = self.root(temp);
            if root == temp {
                numbers[temp.index()] = webs.len();
                webs.push(Web::default());
            }
            let web = &mut webs[numbers[root.index()]];
            web.values.push(temp);
            web.copies += member.copies;
            web.loop_copies += member.loop_copies;
            web.accumulates |= producer == Producer::Product;
            web.is_for_products |= producer == Producer::Product || member.is_factor;
        }
        webs
    }
}
