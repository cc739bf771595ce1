//! What must come before what, within each region: a stretch of a block between instructions that nothing crosses.

use std::ops::Range;

use cranelift_entity::EntityRef;
use rgc_ir::Block;
use rgc_ir::machine::{Bank, Dword, Effects, Function, Inst, Lanes, Op, Slot, Temp};
use rgc_isa::{self as isa, Class, Feature, Flags, Latency, Opcode, Reg, Target};

use super::Pressure;
use super::lifetimes::Lifetimes;

pub type NodeId = u32;

/// Instructions that stay together: those that `scc` ties, or a run in special lanes.
#[derive(Clone)]
pub struct Node {
    pub insts: Range<u32>,
    preds: Range<u32>,
    succs: Range<u32>,
    inputs: Range<u32>,
    /// The results that outlive the node.
    pub results: Pressure,
    /// In issue slots, until its results can be used and until the next node can start.
    pub latency: u16,
    pub duration: u16,
    /// For a load, the unit that serves it.
    pub load: Option<Class>,
    /// It has a result that is used after the region.
    pub escapes: bool,
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub node: NodeId,
    pub latency: u16,
}

/// A value whose last use is in the region.
#[derive(Clone, Copy)]
pub struct Input {
    pub value: Temp,
    pub bank: Bank,
}

pub struct Region {
    pub block: Block,
    pub nodes: Range<NodeId>,
    pub live_in: Pressure,
}

#[derive(Default)]
pub struct Graph {
    pub nodes: Vec<Node>,
    pub regions: Vec<Region>,
    preds: Vec<Edge>,
    succs: Vec<Edge>,
    inputs: Vec<Input>,
}

fn slice<'a, T>(pool: &'a [T], range: &Range<u32>) -> &'a [T] {
    &pool[range.start as usize..range.end as usize]
}

impl Graph {
    pub fn new(func: &Function) -> Self {
        let lifetimes = Lifetimes::new(func);
        let pressure = lifetimes.pressure(func);
        let mut builder = Builder {
            func,
            lifetimes: &lifetimes,
            graph: Graph::default(),
            definers: vec![NONE; func.temps.len()],
            readers: vec![NONE; func.temps.len()],
            resources: Default::default(),
            first_node: 0,
            end_position: 0,
        };
        let mut bundles = Vec::new();
        for (block, data) in func.blocks.iter().filter(|(_, data)| data.insts.len() > 1) {
            let start = lifetimes.block_starts[block.index()];
            find_bundles(func, &data.insts, &mut bundles);
            for region in bundles.split(|bundle| slice(&data.insts, bundle).iter().any(|inst| is_barrier(func, inst))) {
                if let [first, .., last] = region {
                    builder.add_region(block, region, start + last.end, pressure[(start + first.start) as usize]);
                }
            }
        }
        builder.graph.add_succs();
        builder.graph
    }

    fn add_succs(&mut self) {
        self.preds.iter().for_each(|pred| self.nodes[pred.node as usize].succs.end += 1);
        let mut start = 0;
        for node in &mut self.nodes {
            start += std::mem::replace(&mut node.succs, start..start).end;
        }
        self.succs.clone_from(&self.preds);
        for node in 0..self.nodes.len() {
            for pred in slice(&self.preds, &self.nodes[node].preds) {
                let end = &mut self.nodes[pred.node as usize].succs.end;
                self.succs[*end as usize] = Edge { node: node as NodeId, latency: pred.latency };
                *end += 1;
            }
        }
    }

    pub fn node(&self, node: NodeId) -> &Node {
        &self.nodes[node as usize]
    }

    pub fn preds(&self, node: NodeId) -> &[Edge] {
        slice(&self.preds, &self.node(node).preds)
    }

    pub fn succs(&self, node: NodeId) -> &[Edge] {
        slice(&self.succs, &self.node(node).succs)
    }

    pub fn inputs(&self, node: NodeId) -> &[Input] {
        slice(&self.inputs, &self.node(node).inputs)
    }
}

fn has_effect(inst: &Inst, effects: isa::Effects) -> bool {
    matches!(inst.op, Op::Hardware(opcode) if opcode.info().has(effects))
}

fn find_bundles(func: &Function, insts: &[Inst], bundles: &mut Vec<Range<u32>>) {
    bundles.clear();
    let mut is_scc_needed = false;
    for (index, inst) in insts.iter().enumerate().rev() {
        let continues_run =
            inst.lanes != Lanes::Active && insts.get(index + 1).is_some_and(|next| next.lanes == inst.lanes);
        match bundles.last_mut() {
            Some(bundle) if is_scc_needed || continues_run => bundle.start -= 1,
            _ => bundles.push(index as u32..index as u32 + 1),
        }
        is_scc_needed &= !has_effect(inst, isa::Effects::WRITES_SCC);
        is_scc_needed |= has_effect(inst, isa::Effects::READS_SCC)
            || func.uses(inst).iter().any(|slot| slot.value == Dword::Physical(Reg::SCC));
    }
    bundles.reverse();
}

fn is_barrier(func: &Function, inst: &Inst) -> bool {
    let writes_state = |slot: &Slot| matches!(slot.value, Dword::Physical(reg) if reg != Reg::NULL && reg != Reg::M0);
    match inst.op {
        Op::Hardware(opcode) => {
            matches!(opcode.class(), Class::Branch | Class::Control)
                || opcode.info().has(isa::Effects::WRITES_EXEC)
                || inst.effects.contains(Effects::WRITES_MODE)
                || func.defs(inst).iter().any(writes_state)
        }
        Op::SymbolAddress(_) => false,
        Op::InlineAsm(asm) => {
            !func.inline_asm[asm as usize].text.trim().is_empty() || func.defs(inst).iter().any(writes_state)
        }
        _ => true,
    }
}

const NONE: NodeId = NodeId::MAX;

/// Something besides values that instructions read and write.
#[derive(Clone, Copy)]
enum Resource {
    Global,
    Lds,
    Scratch,
    Order,
    M0,
    /// Not a true dependency: two values that must be in `vcc` at once would need copies.
    Vcc,
}

#[derive(Default)]
struct Accesses {
    writer: Option<NodeId>,
    readers: Vec<NodeId>,
}

struct Builder<'a> {
    func: &'a Function,
    lifetimes: &'a Lifetimes,
    graph: Graph,
    /// For each value, the node that defines it, and the last one that read it.
    definers: Vec<NodeId>,
    readers: Vec<NodeId>,
    resources: [Accesses; 6],
    first_node: NodeId,
    end_position: u32,
}

impl Builder<'_> {
    fn add_region(&mut self, block: Block, bundles: &[Range<u32>], end_position: u32, live_in: Pressure) {
        (self.first_node, self.end_position) = (self.graph.nodes.len() as NodeId, end_position);
        for accesses in &mut self.resources {
            accesses.writer = None;
            accesses.readers.clear();
        }
        for bundle in bundles {
            let (preds, inputs) = (self.graph.preds.len() as u32, self.graph.inputs.len() as u32);
            let mut node = Node {
                insts: bundle.clone(),
                preds: preds..preds,
                succs: 0..0,
                inputs: inputs..inputs,
                results: Pressure::default(),
                latency: 0,
                duration: 0,
                load: None,
                escapes: false,
            };
            slice(&self.func.blocks[block].insts, bundle).iter().for_each(|inst| self.add_inst(&mut node, inst));
            (node.preds.end, node.inputs.end) = (self.graph.preds.len() as u32, self.graph.inputs.len() as u32);
            self.graph.nodes.push(node);
        }
        self.graph.regions.push(Region { block, nodes: self.first_node..self.graph.nodes.len() as NodeId, live_in });
    }

    fn current(&self) -> NodeId {
        self.graph.nodes.len() as NodeId
    }

    fn depend(&mut self, node: &Node, on: NodeId, is_data: bool) {
        let Some(pred) = self.graph.nodes.get(on as usize).filter(|_| on >= self.first_node) else { return };
        let latency = if is_data { pred.latency } else { 0 };
        match self.graph.preds[node.preds.start as usize..].last_mut() {
            Some(last) if last.node == on => last.latency = last.latency.max(latency),
            _ => self.graph.preds.push(Edge { node: on, latency }),
        }
    }

    fn access(&mut self, node: &Node, resource: Resource, reads: bool, writes: bool) {
        if !reads && !writes {
            return;
        }
        let mut accesses = std::mem::take(&mut self.resources[resource as usize]);
        self.depend(node, accesses.writer.unwrap_or(NONE), false);
        if writes {
            accesses.readers.drain(..).for_each(|reader| self.depend(node, reader, false));
            accesses.writer = Some(self.current());
        } else {
            accesses.readers.push(self.current());
        }
        self.resources[resource as usize] = accesses;
    }

    fn add_inst(&mut self, node: &mut Node, inst: &Inst) {
        let (func, current) = (self.func, self.current());
        for value in func.uses(inst).iter().filter_map(Slot::temp) {
            if std::mem::replace(&mut self.readers[value.index()], current) != current {
                self.depend(node, self.definers[value.index()], true);
                if self.lifetimes.last_use(value) < self.end_position {
                    self.graph.inputs.push(Input { value, bank: func.temps[value] });
                }
            }
        }
        for value in func.defs(inst).iter().filter_map(Slot::temp).filter(|&value| self.lifetimes.last_use(value) != 0)
        {
            self.definers[value.index()] = current;
            node.results += func.temps[value].into();
            node.escapes |= self.lifetimes.last_use(value) >= self.end_position;
        }
        self.add_effects(node, inst);
        let (latency, duration) = match inst.op {
            Op::Hardware(opcode) => timing(opcode, &func.target),
            _ => (1, 1),
        };
        node.latency = node.latency.max(node.duration.saturating_add(latency));
        node.duration = node.duration.saturating_add(duration);
        if let Op::Hardware(opcode) = inst.op
            && opcode.class().is_memory()
            && node.results != Pressure::default()
        {
            node.load = Some(opcode.class());
        }
    }

    fn add_effects(&mut self, node: &Node, inst: &Inst) {
        let (defs, uses) = (self.func.defs(inst), self.func.uses(inst));
        let has = |effects| inst.effects.intersects(effects);
        if !inst.effects.is_empty() {
            self.access(node, Resource::Global, has(Effects::READS_GLOBAL), has(Effects::WRITES_GLOBAL));
            self.access(node, Resource::Lds, has(Effects::READS_LDS), has(Effects::WRITES_LDS));
            self.access(node, Resource::Scratch, has(Effects::READS_SCRATCH), has(Effects::WRITES_SCRATCH));
        }
        self.access(
            node,
            Resource::Order,
            false,
            has(Effects::ORDERED) || has_effect(inst, isa::Effects::SIDE_EFFECTS),
        );
        let names_m0 = |slots: &[Slot]| slots.iter().any(|slot| slot.value == Dword::Physical(Reg::M0));
        let is_ds = matches!(inst.op, Op::Hardware(opcode) if opcode.class() == Class::Ds);
        let reads_m0 = has_effect(inst, isa::Effects::READS_M0)
            || inst.mods.flags.intersects(Flags::GDS | Flags::LDS | Flags::ROW_EN)
            || is_ds && self.func.target.has(Feature::LdsNeedsM0)
            || names_m0(uses);
        self.access(node, Resource::M0, reads_m0, has_effect(inst, isa::Effects::WRITES_M0) || names_m0(defs));
        let fills_vcc = defs.iter().filter_map(Slot::temp).any(|value| self.lifetimes.is_fixed_to_vcc(value));
        self.access(node, Resource::Vcc, has_effect(inst, isa::Effects::READS_VCC), fills_vcc);
    }
}

/// The latency and the duration, in issue slots. Without wave32, an instruction takes four cycles to issue, which
/// hides the ALU's own latency.
fn timing(opcode: Opcode, target: &Target) -> (u16, u16) {
    let latency = opcode.info().latency;
    let cycles = latency.cycles() as u16;
    match latency {
        Latency::Matrix => (cycles, cycles / 4),
        _ if target.has(Feature::Wave32) => (cycles, 1),
        Latency::Smem | Latency::Lds => (cycles / 2, 1),
        Latency::Vmem | Latency::Sample => (cycles / 3, 1),
        _ => (1, 1),
    }
}
