//! What must come before what, within each region: a stretch of a block between instructions that nothing crosses.

use std::ops::Range;

use cranelift_entity::EntityRef;
use rgc_ir::Block;
use rgc_ir::machine::{Effects, Function, Inst, Lanes, Op, Pending, Slot, Temp};
use rgc_isa::{self as isa, Class, Feature, MachineModel, Timing};

use super::Pressure;
use super::lifetimes::{Lifetimes, is_fence};

pub type NodeId = u32;

pub const NONE: u32 = u32::MAX;

/// Instructions that stay together: those that `scc` ties, or a run in special lanes.
#[derive(Clone)]
pub struct Node {
    pub insts: Range<u32>,
    preds: Range<u32>,
    shared_inputs: Range<u32>,
    /// The start of a list through [`Edge::next_succ`].
    first_succ: u32,
    /// Its results, less the values that only it reads.
    pub growth: Pressure,
    /// In issue slots, until its results can be used and until the next node can start.
    pub latency: u16,
    pub duration: u16,
    /// For a load, the unit that serves it.
    pub load: Option<Class>,
    /// For a load, the VGPRs that it fills.
    pub loaded_vgprs: u8,
    /// It has a result that is used after the region.
    pub escapes: bool,
    /// Nothing needs it before the next fence.
    pub is_sink: bool,
    /// The length of the longest chain that leads to it. Every node after a fence is deeper than all before.
    pub depth: u32,
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub pred: NodeId,
    pub succ: NodeId,
    next_succ: u32,
    pub latency: u16,
}

/// A value that ends in its region and that several nodes read, or the parts of a tuple that end together.
#[derive(Clone, Copy)]
pub struct Shared {
    pub reader_count: u32,
    /// The XOR of the readers' numbers, which names the last one.
    pub readers: NodeId,
    latest_reader: NodeId,
    pub size: Pressure,
}

pub struct Region {
    pub block: Block,
    pub nodes: Range<NodeId>,
    pub shared: Range<u32>,
    /// Its part of [`Graph::arrivals`].
    pub arrivals: Range<u32>,
    pub live_in: Pressure,
    pub live_out: Pressure,
    /// The highest pressure in source order.
    pub source_peak: Pressure,
}

#[derive(Default)]
pub struct Graph {
    pub nodes: Vec<Node>,
    pub regions: Vec<Region>,
    pub shared: Vec<Shared>,
    /// Pairs of a load and a node of a later region that reads it.
    pub arrivals: Vec<(NodeId, NodeId)>,
    edges: Vec<Edge>,
    shared_inputs: Vec<u32>,
}

#[inline]
pub fn span(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}

impl Graph {
    pub fn new(func: &Function) -> Self {
        let lifetimes = Lifetimes::new(func);
        let pressure = lifetimes.pressure(func);
        let count = pressure.len();
        let mut builder = Builder {
            func,
            lifetimes,
            model: func.target.model(),
            graph: Graph {
                nodes: Vec::with_capacity(count),
                edges: Vec::with_capacity(2 * count),
                shared: Vec::with_capacity(count / 2),
                shared_inputs: Vec::with_capacity(2 * count),
                ..Graph::default()
            },
            values: vec![Value { definer: NONE, reader: NONE, shared: NONE }; func.temps.len()],
            resources: Default::default(),
            fence: NONE,
            unfenced: Vec::new(),
            first_unfenced: 0,
            least_depth: 0,
            greatest_depth: 0,
            first_node: 0,
            end_position: 0,
        };
        let mut bundles = Vec::new();
        for (block, data) in func.blocks.iter().filter(|(_, data)| !data.insts.is_empty()) {
            let start = builder.lifetimes.block_starts[block.index()];
            find_bundles(&data.insts, &builder.lifetimes.effects[start as usize..], &mut bundles);
            if let Some(last) = bundles.last_mut()
                && builder.may_become_cmpx(&data.insts[last.insts.start as usize], start + last.insts.end)
            {
                last.effects |= isa::Effects::WRITES_EXEC;
            }
            for region in bundles.split(|bundle| bundle.effects.contains(isa::Effects::WRITES_EXEC)) {
                // A load alone has no order to choose, but later regions must know that it is under way.
                if let (Some(Bundle { insts: first, .. }), Some(Bundle { insts: last, effects })) =
                    (region.first(), region.last())
                    && (region.len() > 1 || effects.contains(isa::Effects::MAY_LOAD))
                {
                    let pressure = &pressure[(start + first.start) as usize..=(start + last.end) as usize];
                    builder.add_region(block, region, start, pressure);
                }
            }
        }
        builder.graph
    }

    #[inline]
    pub fn node(&self, node: NodeId) -> &Node {
        &self.nodes[node as usize]
    }

    #[inline]
    pub fn preds(&self, node: &Node) -> &[Edge] {
        &self.edges[span(&node.preds)]
    }

    #[inline]
    pub fn succs(&self, node: &Node) -> impl Iterator<Item = &Edge> {
        let mut next = node.first_succ;
        std::iter::from_fn(move || self.edges.get(next as usize).inspect(|edge| next = edge.next_succ))
    }

    /// Indices into [`Graph::shared`].
    #[inline]
    pub fn shared_inputs(&self, node: &Node) -> &[u32] {
        &self.shared_inputs[span(&node.shared_inputs)]
    }
}

impl Node {
    pub fn pred_count(&self) -> u32 {
        self.preds.end - self.preds.start
    }
}

#[derive(Clone)]
struct Bundle {
    insts: Range<u32>,
    effects: isa::Effects,
}

fn find_bundles(insts: &[Inst], effects: &[isa::Effects], bundles: &mut Vec<Bundle>) {
    bundles.clear();
    bundles.reserve(insts.len());
    let (mut is_scc_needed, mut next_lanes) = (false, Lanes::Active);
    for (index, (inst, &effects)) in insts.iter().zip(effects).enumerate().rev() {
        let index = index as u32;
        if (is_scc_needed || inst.lanes != Lanes::Active && inst.lanes == next_lanes)
            && let Some(bundle) = bundles.last_mut()
        {
            bundle.insts.start = index;
            bundle.effects |= effects;
        } else {
            bundles.push(Bundle { insts: index..index + 1, effects });
        }
        is_scc_needed &= !effects.contains(isa::Effects::WRITES_SCC);
        is_scc_needed |= effects.contains(isa::Effects::READS_SCC);
        next_lanes = inst.lanes;
    }
    bundles.reverse();
}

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

const RESOURCE_EFFECTS: isa::Effects = isa::Effects::SIDE_EFFECTS
    .union(isa::Effects::READS_M0)
    .union(isa::Effects::WRITES_M0)
    .union(isa::Effects::READS_VCC);

#[derive(Default)]
struct Accesses {
    writer: Option<NodeId>,
    readers: Vec<NodeId>,
}

#[derive(Clone, Copy)]
struct Value {
    definer: NodeId,
    /// The last node that read it.
    reader: NodeId,
    shared: u32,
}

struct Builder<'a> {
    func: &'a Function,
    lifetimes: Lifetimes,
    model: MachineModel,
    graph: Graph,
    values: Vec<Value>,
    resources: [Accesses; 6],
    /// The latest fence, and each access since with what a wait for it would name.
    fence: NodeId,
    unfenced: Vec<(NodeId, Pending)>,
    /// The first node after the latest fence, and the depths from there on.
    first_unfenced: NodeId,
    least_depth: u32,
    greatest_depth: u32,
    first_node: NodeId,
    end_position: u32,
}

impl Builder<'_> {
    fn add_region(&mut self, block: Block, bundles: &[Bundle], block_start: u32, pressure: &[Pressure]) {
        let (first_shared, first_arrival) = (self.graph.shared.len() as u32, self.graph.arrivals.len() as u32);
        (self.first_node, self.end_position) = (self.current(), block_start + bundles[bundles.len() - 1].insts.end);
        for accesses in &mut self.resources {
            accesses.writer = None;
            accesses.readers.clear();
        }
        self.fence = NONE;
        self.unfenced.clear();
        let insts = &self.func.blocks[block].insts;
        for bundle in bundles {
            let (preds, inputs) = (self.graph.edges.len() as u32, self.graph.shared_inputs.len() as u32);
            let mut node = Node {
                insts: bundle.insts.clone(),
                preds: preds..preds,
                shared_inputs: inputs..inputs,
                first_succ: NONE,
                growth: Pressure::default(),
                latency: 0,
                duration: 0,
                load: None,
                loaded_vgprs: 0,
                escapes: false,
                is_sink: true,
                depth: self.least_depth,
            };
            let (mut memory, mut fills_vcc) = (Effects::empty(), false);
            for inst in &insts[span(&bundle.insts)] {
                memory |= inst.effects;
                fills_vcc |= self.add_inst(&mut node, inst, block_start + bundle.insts.end);
                self.order_with_fences(&mut node, inst, bundle.effects);
            }
            if !memory.is_empty() || fills_vcc || bundle.effects.intersects(RESOURCE_EFFECTS) {
                self.add_effects(&mut node, memory, bundle.effects, fills_vcc);
            }
            node.preds.end = self.graph.edges.len() as u32;
            node.shared_inputs.end = self.graph.shared_inputs.len() as u32;
            self.greatest_depth = self.greatest_depth.max(node.depth);
            self.graph.nodes.push(node);
        }
        self.graph.regions.push(Region {
            block,
            nodes: self.first_node..self.current(),
            shared: first_shared..self.graph.shared.len() as u32,
            arrivals: first_arrival..self.graph.arrivals.len() as u32,
            live_in: pressure[0],
            live_out: pressure[pressure.len() - 1],
            source_peak: pressure.iter().copied().fold(pressure[0], Pressure::max),
        });
    }

    /// A comparison that only the start of the next block reads can write `exec` itself, if it stays last.
    fn may_become_cmpx(&self, inst: &Inst, block_end: u32) -> bool {
        let is_read_next = |mask: Temp| self.lifetimes.values[mask.index()].end == block_end + 1;
        matches!(inst.op, Op::Hardware(opcode) if opcode.info().effects.contains(isa::Effects::COMPARE))
            && self.func.target.has(Feature::CmpxWritesOnlyExec)
            && self.func.defs(inst).first().and_then(Slot::temp).is_some_and(is_read_next)
    }

    #[inline]
    fn current(&self) -> NodeId {
        self.graph.nodes.len() as NodeId
    }

    #[inline(always)]
    fn depend(&mut self, node: &mut Node, on: NodeId, is_data: bool) {
        let (current, edges) = (self.current(), &mut self.graph.edges);
        let Some(pred) = self.graph.nodes.get_mut(on as usize) else { return };
        if on < self.first_node {
            if pred.load.is_some() && self.graph.arrivals.last() != Some(&(on, current)) {
                self.graph.arrivals.push((on, current));
            }
            return;
        }
        let latency = if is_data { pred.latency } else { 0 };
        match edges.get_mut(pred.first_succ as usize) {
            Some(edge) if edge.succ == current => edge.latency = edge.latency.max(latency),
            _ => {
                node.depth = node.depth.max(pred.depth + 1);
                pred.is_sink &= on < self.first_unfenced;
                let next_succ = std::mem::replace(&mut pred.first_succ, edges.len() as u32);
                edges.push(Edge { pred: on, succ: current, next_succ, latency });
            }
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

    /// Notes the end of each source, and what the node must wait for. The first `awaited` ones must have arrived.
    #[inline(always)]
    fn read(&mut self, node: &mut Node, sources: &[Slot], awaited: usize, node_end: u32) {
        let current = self.current();
        // The latest definer, and the end of the value that this operand has just begun to share.
        let (mut last_definer, mut open_end) = (NONE, 0);
        for (number, slot) in sources.iter().enumerate() {
            let Some(temp) = slot.temp() else { continue };
            let value = &mut self.values[temp.index()];
            if std::mem::replace(&mut value.reader, current) == current {
                continue;
            }
            let (definer, end) = (value.definer, self.lifetimes.values[temp.index()].end);
            if let Some(shared) = self.graph.shared.get_mut(value.shared as usize) {
                if std::mem::replace(&mut shared.latest_reader, current) != current {
                    (shared.reader_count, shared.readers) = (shared.reader_count + 1, shared.readers ^ current);
                    self.graph.shared_inputs.push(value.shared);
                }
            } else if end < node_end {
                node.growth -= self.func.temps[temp].into();
            } else if end < self.end_position {
                if slot.width() != 0 || end != open_end {
                    self.graph.shared_inputs.push(self.graph.shared.len() as u32);
                    let size = Pressure::default();
                    self.graph.shared.push(Shared { reader_count: 1, readers: current, latest_reader: current, size });
                }
                (value.shared, open_end) = (self.graph.shared.len() as u32 - 1, end);
                self.graph.shared[value.shared as usize].size += self.func.temps[temp].into();
            }
            if std::mem::replace(&mut last_definer, definer) != definer {
                self.depend(node, definer, number < awaited);
            }
        }
    }

    /// Returns whether a result must go in `vcc`.
    #[inline(always)]
    fn add_inst(&mut self, node: &mut Node, inst: &Inst, node_end: u32) -> bool {
        let (func, current, mut fills_vcc) = (self.func, self.current(), false);
        let (class, Timing { latency, duration }) = match inst.op {
            Op::Hardware(opcode) => (opcode.class(), self.model.timing(opcode)),
            _ => (Class::Salu, Timing { latency: 1, duration: 1 }),
        };
        let is_load = class.is_memory() && inst.def_count > 0;
        let sources = func.uses(inst);
        let awaited = sources.len() - usize::from(is_load && follows_other_half(func, inst));
        self.read(node, sources, awaited, node_end);
        let mut results = Pressure::default();
        for temp in func.defs(inst).iter().filter_map(Slot::temp) {
            let lifetime = self.lifetimes.values[temp.index()];
            if lifetime.end != 0 {
                self.values[temp.index()].definer = current;
                fills_vcc |= lifetime.is_fixed_to_vcc;
                results += func.temps[temp].into();
                node.escapes |= lifetime.end >= self.end_position;
            }
        }
        node.growth += results;
        let latency =
            if results.sgprs > 0 && class.is_valu() { latency.max(self.model.scalar_result_latency) } else { latency };
        node.latency = node.latency.max(node.duration.saturating_add(latency));
        node.duration = node.duration.saturating_add(duration);
        if is_load && results != Pressure::default() {
            node.load = Some(class);
            node.loaded_vgprs = if awaited < sources.len() { 0 } else { results.vgprs as u8 };
        }
        fills_vcc
    }

    #[inline(always)]
    fn order_with_fences(&mut self, node: &mut Node, inst: &Inst, registers: isa::Effects) {
        let class = if let Op::Hardware(opcode) = inst.op { opcode.class() } else { Class::Control };
        if (class == Class::Salu || class.is_valu())
            && inst.effects.is_empty()
            && !registers.contains(isa::Effects::SIDE_EFFECTS)
        {
            return;
        }
        self.depend(node, self.fence, false);
        if is_fence(inst) {
            let awaited = if let Op::Wait(pending) = inst.op { pending } else { Pending::empty() };
            (self.first_unfenced, self.least_depth) = (self.current(), self.greatest_depth + 1);
            node.depth = node.depth.max(self.least_depth);
            let mut unfenced = std::mem::take(&mut self.unfenced);
            unfenced.drain(..).for_each(|(access, kind)| self.depend(node, access, awaited.intersects(kind)));
            (self.fence, self.unfenced) = (self.current(), unfenced);
        } else {
            let kind = match class {
                Class::Ds => Pending::LDS,
                Class::Smem => Pending::SCALAR_LOADS,
                _ if !class.is_vmem() => Pending::empty(),
                _ if inst.def_count > 0 => Pending::VECTOR_LOADS,
                _ => Pending::VECTOR_STORES,
            };
            self.unfenced.push((self.current(), kind));
        }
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

/// Whether a load fills half a register without waiting for the load of the other half, which is its last source.
fn follows_other_half(func: &Function, inst: &Inst) -> bool {
    let Op::Hardware(opcode) = inst.op else { return false };
    matches!(opcode.class(), Class::Global | Class::Buffer | Class::Scratch)
        && func.target.has(Feature::True16)
        && func.target.has(Feature::VmemWritesInOrder)
        && !opcode.info().effects.contains(isa::Effects::MAY_STORE)
        && opcode.info().tied_source(0).is_some()
}
