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
    /// The length of the longest chain that leads to it.
    pub depth: u32,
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
    /// The highest pressure in source order.
    pub source_peak: Pressure,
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
            graph: Graph::with_capacity(pressure.len()),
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
            for region in bundles.split(|bundle| bundle.is_barrier) {
                if let [Bundle { insts: first, .. }, .., Bundle { insts: last, .. }] = region {
                    builder.add_region(
                        block,
                        region,
                        start + last.end,
                        &pressure[(start + first.start) as usize..=(start + last.end) as usize],
                    );
                }
            }
        }
        builder.graph.add_succs();
        builder.graph
    }

    fn with_capacity(nodes: usize) -> Self {
        let (preds, inputs) = (Vec::with_capacity(2 * nodes), Vec::with_capacity(2 * nodes));
        Graph { nodes: Vec::with_capacity(nodes), preds, inputs, ..Graph::default() }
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

/// What an instruction does to registers outside allocation, whether implicitly or through operands.
fn register_effects(func: &Function, inst: &Inst) -> isa::Effects {
    let mut effects = match inst.op {
        Op::Hardware(opcode) if opcode.class() == Class::Ds && func.target.has(Feature::LdsNeedsM0) => {
            opcode.info().effects | isa::Effects::READS_M0
        }
        Op::Hardware(opcode) => opcode.info().effects,
        _ => isa::Effects::empty(),
    };
    if inst.mods.flags.intersects(Flags::GDS | Flags::LDS | Flags::ROW_EN) {
        effects |= isa::Effects::READS_M0;
    }
    for (index, slot) in func.slots_of(inst).iter().enumerate() {
        let Dword::Physical(reg) = slot.value else { continue };
        effects |= match (reg, index < inst.def_count.into()) {
            (Reg::M0, true) => isa::Effects::WRITES_M0,
            (Reg::M0, false) => isa::Effects::READS_M0,
            (Reg::SCC, false) => isa::Effects::READS_SCC,
            (Reg::NULL, _) | (_, false) => isa::Effects::empty(),
            // Any other register counts as `exec`, whose writes nothing crosses.
            (_, true) => isa::Effects::WRITES_EXEC,
        };
    }
    effects
}

#[derive(Clone)]
struct Bundle {
    insts: Range<u32>,
    effects: isa::Effects,
    is_barrier: bool,
}

fn find_bundles(func: &Function, insts: &[Inst], bundles: &mut Vec<Bundle>) {
    bundles.clear();
    let (mut is_scc_needed, mut next_lanes) = (false, Lanes::Active);
    for (inst, index) in insts.iter().zip(0..insts.len() as u32).rev() {
        let effects = register_effects(func, inst);
        let is_barrier = effects.contains(isa::Effects::WRITES_EXEC) || is_barrier(func, inst);
        match bundles.last_mut() {
            Some(bundle) if is_scc_needed || inst.lanes != Lanes::Active && inst.lanes == next_lanes => {
                bundle.insts.start = index;
                bundle.effects |= effects;
                bundle.is_barrier |= is_barrier;
            }
            _ => bundles.push(Bundle { insts: index..index + 1, effects, is_barrier }),
        }
        is_scc_needed &= !effects.contains(isa::Effects::WRITES_SCC);
        is_scc_needed |= effects.contains(isa::Effects::READS_SCC);
        next_lanes = inst.lanes;
    }
    bundles.reverse();
}

fn is_barrier(func: &Function, inst: &Inst) -> bool {
    match inst.op {
        Op::Hardware(opcode) => {
            matches!(opcode.class(), Class::Branch | Class::Control) || inst.effects.contains(Effects::WRITES_MODE)
        }
        Op::SymbolAddress(_) => false,
        Op::InlineAsm(asm) => !func.inline_asm[asm as usize].text.trim().is_empty(),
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
    fn add_region(&mut self, block: Block, bundles: &[Bundle], end_position: u32, pressure: &[Pressure]) {
        let (live_in, source_peak) = (pressure[0], pressure.iter().copied().fold(pressure[0], Pressure::max));
        (self.first_node, self.end_position) = (self.graph.nodes.len() as NodeId, end_position);
        for accesses in &mut self.resources {
            accesses.writer = None;
            accesses.readers.clear();
        }
        for bundle in bundles {
            let (preds, inputs) = (self.graph.preds.len() as u32, self.graph.inputs.len() as u32);
            let mut node = Node {
                insts: bundle.insts.clone(),
                preds: preds..preds,
                succs: 0..0,
                inputs: inputs..inputs,
                results: Pressure::default(),
                latency: 0,
                duration: 0,
                load: None,
                escapes: false,
                depth: 0,
            };
            let (mut memory, mut fills_vcc) = (Effects::empty(), false);
            for inst in slice(&self.func.blocks[block].insts, &bundle.insts) {
                memory |= inst.effects;
                fills_vcc |= self.add_inst(&mut node, inst);
            }
            self.add_effects(&mut node, memory, bundle.effects, fills_vcc);
            (node.preds.end, node.inputs.end) = (self.graph.preds.len() as u32, self.graph.inputs.len() as u32);
            self.graph.nodes.push(node);
        }
        self.graph.regions.push(Region {
            block,
            nodes: self.first_node..self.graph.nodes.len() as NodeId,
            live_in,
            source_peak,
        });
    }

    fn current(&self) -> NodeId {
        self.graph.nodes.len() as NodeId
    }

    fn depend(&mut self, node: &mut Node, on: NodeId, is_data: bool) {
        let Some(pred) = self.graph.nodes.get(on as usize).filter(|_| on >= self.first_node) else { return };
        node.depth = node.depth.max(pred.depth + 1);
        let latency = if is_data { pred.latency } else { 0 };
        match self.graph.preds[node.preds.start as usize..].last_mut() {
            Some(last) if last.node == on => last.latency = last.latency.max(latency),
            _ => self.graph.preds.push(Edge { node: on, latency }),
        }
    }

    #[inline(always)]
    fn access(&mut self, node: &mut Node, resource: Resource, reads: bool, writes: bool) {
        if reads || writes {
            self.add_access(node, resource, writes);
        }
    }

    fn add_access(&mut self, node: &mut Node, resource: Resource, writes: bool) {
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

    /// Returns whether a result must go in `vcc`.
    fn add_inst(&mut self, node: &mut Node, inst: &Inst) -> bool {
        let (func, current, mut fills_vcc) = (self.func, self.current(), false);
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
            fills_vcc |= self.lifetimes.is_fixed_to_vcc(value);
            node.results += func.temps[value].into();
            node.escapes |= self.lifetimes.last_use(value) >= self.end_position;
        }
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
        fills_vcc
    }

    fn add_effects(&mut self, node: &mut Node, memory: Effects, registers: isa::Effects, fills_vcc: bool) {
        let (has, does) = (|effects| memory.contains(effects), |effects| registers.contains(effects));
        self.access(node, Resource::Global, has(Effects::READS_GLOBAL), has(Effects::WRITES_GLOBAL));
        self.access(node, Resource::Lds, has(Effects::READS_LDS), has(Effects::WRITES_LDS));
        self.access(node, Resource::Scratch, has(Effects::READS_SCRATCH), has(Effects::WRITES_SCRATCH));
        self.access(node, Resource::Order, false, has(Effects::ORDERED) || does(isa::Effects::SIDE_EFFECTS));
        self.access(node, Resource::M0, does(isa::Effects::READS_M0), does(isa::Effects::WRITES_M0));
        self.access(node, Resource::Vcc, does(isa::Effects::READS_VCC), fills_vcc);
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
