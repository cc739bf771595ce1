//! Adds a function's nodes and edges to the graph.

use cranelift_entity::EntityRef;
use rgc_ir::Block;
use rgc_ir::machine::{Bank, Effects, FillGroups, Function, Inst, Op, Pending, Place, Slot, Temp, operands};
use rgc_isa::{self as isa, Class, Feature, MachineModel, Timing};

use super::bundles::{Bundle, find_bundles, is_fence};
use super::kinds::Filters;
use super::{Dependence, DependenceGraph, NONE, Region, SchedNode, SchedNodeId, Shared, span};
use crate::liveness::{LiveCounts, LivePosition, Liveness};
use crate::recycled::{Recycled, recyclable};
use crate::schedule::FilePressure;

/// The slots from a vector instruction to an MFMA that reads its result.
const VECTOR_TO_MATRIX: u16 = 5;

/// The slots from a write of `m0` to a load into LDS that reads it.
const M0_TO_FILL: u16 = 2;

/// How many nodes back the readers of a phi are looked for.
const READER_SEARCH: usize = 256;

impl DependenceGraph {
    #[inline(never)]
    pub fn new(func: &Function, live: &Liveness) -> Self {
        let count = live.position_count() as usize / 2;
        let shares_file = func.target.has(Feature::UnifiedAgprs);
        let vector_banks = &[Bank::Vgpr, Bank::WholeWave, Bank::Agpr][..2 + usize::from(shares_file)];
        let weight =
            |bank| FilePressure { sgprs: (bank == Bank::Sgpr).into(), vgprs: vector_banks.contains(&bank).into() };
        let unseen = ValueNodes { definer: NONE, reader: NONE, shared: NONE, phi: NONE, is_fixed_to_vcc: false };
        let mut builder = Builder {
            func,
            live,
            weights: Bank::ALL.map(weight),
            counts: [live.counts(&[Bank::Sgpr]), live.counts(vector_banks)],
            model: func.target.model(),
            graph: DependenceGraph {
                nodes: Recycled::with_capacity(count),
                edges: Recycled::with_capacity(2 * count),
                shared: Recycled::with_capacity(count / 2),
                shared_inputs: Recycled::with_capacity(2 * count),
                ..DependenceGraph::default()
            },
            resources: Default::default(),
            stores: Default::default(),
            fence: NONE,
            unfenced: Vec::new(),
            first_unfenced: 0,
            least_depth: 0,
            greatest_depth: 0,
            block: Block::new(0),
            first_node: 0,
            first_shared: 0,
            region_end: 0,
        };
        let (mut bundles, mut values) = (Recycled::default(), Recycled::filled(unseen, func.temps.len()));
        for (block, data) in func.blocks.iter().filter(|(_, data)| !data.insts.is_empty()) {
            if data.wave_preds.last().is_some_and(|&latch| latch >= block) {
                note_carried_values(func, data.phis(), &mut values);
            }
            find_bundles(func, &data.insts, &mut bundles, |temp| values[temp.index()].is_fixed_to_vcc = true);
            if let Some(last) = bundles.last_mut() {
                last.ends_region |= builder.may_become_cmpx(&data.insts[last.insts.start as usize], block);
            }
            for region in bundles.split(|bundle| bundle.ends_region) {
                // A load alone has no order to choose, but later regions must know that it is under way.
                if region.len() > 1 || region.first().is_some_and(|only| only.effects.contains(isa::Effects::MAY_LOAD))
                {
                    builder.add_region(&mut values, block, region);
                }
            }
        }
        builder.graph
    }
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

const MEMORIES: [(Resource, Effects, Effects); 3] = [
    (Resource::Global, Effects::READS_GLOBAL, Effects::WRITES_GLOBAL),
    (Resource::Lds, Effects::READS_LDS, Effects::WRITES_LDS),
    (Resource::Scratch, Effects::READS_SCRATCH, Effects::WRITES_SCRATCH),
];
const MAX_PASSED_STORES: usize = 48;

const RESOURCE_EFFECTS: isa::Effects = isa::Effects::SIDE_EFFECTS
    .union(isa::Effects::READS_M0)
    .union(isa::Effects::WRITES_M0)
    .union(isa::Effects::READS_VCC);

#[derive(Default)]
struct Accesses {
    writer: Option<SchedNodeId>,
    readers: Vec<SchedNodeId>,
}

#[derive(Clone, Copy)]
struct ValueNodes {
    definer: SchedNodeId,
    /// The last node that read it.
    reader: SchedNodeId,
    /// Counts only if it is one of the current region.
    shared: u32,
    /// The number of the loop's phi that takes it into the next iteration.
    phi: u32,
    is_fixed_to_vcc: bool,
}

recyclable!(ValueNodes);

struct Builder<'a> {
    func: &'a Function,
    live: &'a Liveness,
    /// What one value of each bank adds.
    weights: [FilePressure; Bank::COUNT],
    /// Of the scalar file and of the vector file.
    counts: [LiveCounts; 2],
    model: MachineModel,
    graph: DependenceGraph,
    resources: [Accesses; 6],
    /// For global memory, LDS and scratch: the region's stores in order, which they keep.
    stores: [Vec<(SchedNodeId, Option<&'a Place>)>; 3],
    /// The latest fence, and each access since with what a wait for it would name.
    fence: SchedNodeId,
    unfenced: Vec<(SchedNodeId, Pending)>,
    /// The first node after the latest fence, and the depths from there on.
    first_unfenced: SchedNodeId,
    least_depth: u32,
    greatest_depth: u32,
    block: Block,
    first_node: SchedNodeId,
    first_shared: u32,
    /// Where the region's last instruction writes.
    region_end: LivePosition,
}

impl<'a> Builder<'a> {
    #[inline(never)]
    fn add_region(&mut self, values: &mut [ValueNodes], block: Block, bundles: &[Bundle]) {
        let (block_start, first_arrival) = (self.live.start(block), self.graph.arrivals.len() as u32);
        let end_of = |bundle: &Bundle| block_start + 2 * bundle.insts.end;
        (self.first_node, self.first_shared) = (self.current(), self.graph.shared.len() as u32);
        (self.block, self.region_end) = (block, end_of(&bundles[bundles.len() - 1]));
        for accesses in &mut self.resources {
            accesses.writer = None;
            accesses.readers.clear();
        }
        self.stores.iter_mut().for_each(Vec::clear);
        self.fence = NONE;
        self.unfenced.clear();
        let insts = &self.func.blocks[block].insts;
        let (mut products, mut has_shadows) = (0, false);
        let hints = || bundles.iter().filter(|it| it.is_hint).map(|it| insts[it.insts.start as usize].op);
        let has_hints = hints().next().is_some();
        let mut filters = (has_hints && hints().any(|op| op == Op::SchedulingBarrier)).then(Filters::default);
        for bundle in bundles {
            let (preds, inputs) = (self.graph.edges.len() as u32, self.graph.shared_inputs.len() as u32);
            let mut node = SchedNode {
                insts: bundle.insts.clone(),
                preds: preds..preds,
                shared_inputs: inputs..inputs,
                first_succ: NONE,
                growth: FilePressure::default(),
                latency: 0,
                duration: 0,
                shadow: 0,
                needs_matrix_unit: false,
                load: None,
                loaded_vgprs: 0,
                escapes: false,
                is_sink: true,
                depth: self.least_depth,
            };
            let (mut memory, mut fills_vcc, mut place) = (Effects::empty(), false, None);
            for inst in &insts[span(&bundle.insts)] {
                if !inst.effects.is_empty() {
                    place = self.func.place_of(inst).filter(|_| memory.is_empty());
                    memory |= inst.effects;
                }
                let (class, timing) = match inst.op {
                    Op::Hardware(opcode) => (opcode.class(), self.model.timing_with(opcode, &inst.mods)),
                    _ => (Class::Control, Timing::new(1, 1)),
                };
                fills_vcc |= self.add_inst(values, &mut node, inst, (class, timing), end_of(bundle));
                node.needs_matrix_unit |= timing.needs_matrix_unit;
                if class == Class::Matrix {
                    products += 1;
                    has_shadows |= timing.shadow > 0;
                    self.time_product(values, &mut node, inst, timing);
                }
                let is_shuffle = class == Class::Ds && bundle.effects.contains(isa::Effects::CROSS_LANE);
                let is_arithmetic = class == Class::Salu || class.is_valu() || is_shuffle;
                if !is_arithmetic || !inst.effects.is_empty() || bundle.effects.contains(isa::Effects::SIDE_EFFECTS) {
                    self.order_with_fences(&mut node, inst, class);
                }
            }
            if !memory.is_empty() || fills_vcc || bundle.effects.intersects(RESOURCE_EFFECTS) {
                self.add_memory_accesses(&mut node, memory, place);
                self.add_effects(&mut node, memory, bundle.effects, fills_vcc);
                if is_fill(memory) {
                    self.time_fill(&mut node, &insts[bundle.insts.start as usize]);
                }
            }
            if let Some(filters) = &mut filters {
                let preds = filters.add(self.func, self.current(), &insts[bundle.insts.start as usize]);
                preds.into_iter().for_each(|pred| self.depend(&mut node, pred, false));
            }
            node.preds.end = self.graph.edges.len() as u32;
            node.shared_inputs.end = self.graph.shared_inputs.len() as u32;
            self.greatest_depth = self.greatest_depth.max(node.depth);
            self.graph.nodes.push(node);
        }
        let (first, last) = (self.live.read(block, bundles[0].insts.start), self.region_end);
        let pressure = |count: &dyn Fn(&LiveCounts) -> u32| {
            let [sgprs, vgprs] = self.counts.each_ref().map(|counts| count(counts) as i32);
            FilePressure { sgprs, vgprs }
        };
        self.graph.regions.push(Region {
            block,
            nodes: self.first_node..self.graph.nodes.len() as SchedNodeId,
            shared: self.first_shared..self.graph.shared.len() as u32,
            arrivals: first_arrival..self.graph.arrivals.len() as u32,
            live_in: pressure(&|counts| counts.before(first)),
            live_out: pressure(&|counts| counts.before(last)),
            source_peak: pressure(&|counts| counts.highest_between(first, last)),
            products,
            has_shadows,
            has_pattern: has_hints && hints().any(|op| op != Op::SchedulingBarrier),
        });
    }

    /// The matrix unit hands an accumulator straight on, but is late to see what the vector unit writes.
    #[inline(never)]
    fn time_product(&mut self, values: &[ValueNodes], node: &mut SchedNode, inst: &Inst, timing: Timing) {
        if timing.shadow == 0 {
            return;
        }
        node.shadow = timing.shadow as u8;
        let accumulator = operands(self.func.uses(inst)).nth(self.func.tied_source(inst, 0).unwrap_or(2));
        let summed = accumulator.and_then(|slots| slots[0].temp()).map(|temp| values[temp.index()].definer);
        for edge in self.graph.edges[node.preds.start as usize..].iter_mut().filter(|edge| edge.latency > 0) {
            let pred = &self.graph.nodes[edge.pred as usize];
            if pred.shadow == 0 {
                edge.latency = edge.latency.max(VECTOR_TO_MATRIX);
            } else if summed == Some(edge.pred) {
                edge.latency = pred.duration + u16::from(pred.shadow);
            }
        }
    }

    /// A load into LDS is as urgent as one whose result a later region needs.
    #[inline(never)]
    fn time_fill(&mut self, node: &mut SchedNode, inst: &Inst) {
        let Op::Hardware(opcode) = inst.op else { return };
        (node.load, node.escapes, self.graph.has_fills) = (Some(opcode.class()), true, true);
        let setter = self.resources[Resource::M0 as usize].writer;
        for edge in self.graph.edges[node.preds.start as usize..].iter_mut().filter(|edge| Some(edge.pred) == setter) {
            edge.latency = M0_TO_FILL;
        }
    }

    /// An asynchronous load into LDS passes the reads of other objects. They stay for the next store to follow.
    #[inline(never)]
    fn add_fill(&mut self, node: &mut SchedNode, place: &Place) {
        let mut passed = std::mem::take(&mut self.resources[Resource::Lds as usize].readers);
        let (insts, mut room) = (&self.func.blocks[self.block].insts, MAX_PASSED_STORES);
        passed.retain(|&reader| {
            let other = match &insts[span(&self.graph.node(reader).insts)] {
                [only] => self.func.place_of(only),
                _ => None,
            };
            let passes = room > 0 && other.is_some_and(|other| !other.referent.may_overlap(place.referent));
            match passes {
                true => room -= 1,
                false => self.depend(node, reader, false),
            }
            passes
        });
        self.add_access(node, Resource::Lds, true);
        self.resources[Resource::Lds as usize].readers = passed;
    }

    /// A value for the next iteration takes the register of its phi if it comes after all readers of that.
    #[inline(never)]
    fn follow_readers(&mut self, node: &mut SchedNode, phi: ValueNodes) {
        let (current, first) = (self.current(), self.first_node);
        let Some(shared) = self.graph.shared.get(phi.shared as usize).filter(|_| phi.shared >= self.first_shared)
        else {
            return self.depend(node, if phi.reader < first { NONE } else { phi.reader }, false);
        };
        let mut left = shared.reader_count - u32::from(shared.latest_reader == current);
        for reader in (first..current).rev().take(READER_SEARCH) {
            if left == 0 {
                break;
            }
            if self.graph.shared_inputs(self.graph.node(reader)).contains(&phi.shared) {
                self.depend(node, reader, false);
                left -= 1;
            }
        }
    }

    /// A comparison that only the start of the next block reads can write `exec` itself, if it stays last.
    fn may_become_cmpx(&self, inst: &Inst, block: Block) -> bool {
        let is_read_next = |mask: Temp| self.live.hull(mask).end == self.live.end(block) + 2;
        matches!(inst.op, Op::Hardware(opcode) if opcode.info().effects.contains(isa::Effects::COMPARE))
            && self.func.target.has(Feature::CmpxWritesOnlyExec)
            && self.func.defs(inst).first().and_then(Slot::temp).is_some_and(is_read_next)
    }

    #[inline]
    fn current(&self) -> SchedNodeId {
        self.graph.nodes.len() as SchedNodeId
    }

    #[inline(always)]
    fn depend(&mut self, node: &mut SchedNode, on: SchedNodeId, is_data: bool) {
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
                edges.push(Dependence { pred: on, succ: current, next_succ, latency });
            }
        }
    }

    #[inline(always)]
    fn access(&mut self, node: &mut SchedNode, resource: Resource, reads: bool, writes: bool) {
        if reads || writes {
            self.add_access(node, resource, writes);
        }
    }

    fn add_access(&mut self, node: &mut SchedNode, resource: Resource, writes: bool) {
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
    fn read(
        &mut self,
        values: &mut [ValueNodes],
        node: &mut SchedNode,
        sources: &[Slot],
        awaited: usize,
        node_end: LivePosition,
    ) {
        let (current, read) = (self.current(), node_end - 1);
        // The latest definer, and the end of the value that this operand has just begun to share.
        let (mut last_definer, mut open_end) = (NONE, 0);
        for (number, slot) in sources.iter().enumerate() {
            let Some((temp, bank)) = slot.temp_and_bank() else { continue };
            let value = &mut values[temp.index()];
            if std::mem::replace(&mut value.reader, current) == current {
                continue;
            }
            let definer = value.definer;
            if let Some(shared) =
                self.graph.shared.get_mut(value.shared as usize).filter(|_| value.shared >= self.first_shared)
            {
                if std::mem::replace(&mut shared.latest_reader, current) != current {
                    (shared.reader_count, shared.readers) = (shared.reader_count + 1, shared.readers ^ current);
                    self.graph.shared_inputs.push(value.shared);
                }
            } else if let end = self.live.end_after(temp, read)
                && end <= self.region_end
            {
                let size = self.weights[bank as usize];
                if end <= node_end {
                    node.growth -= size;
                } else if slot.width() == 0 && end == open_end {
                    value.shared = self.graph.shared.len() as u32 - 1;
                    self.graph.shared[value.shared as usize].size += size;
                } else {
                    (value.shared, open_end) = (self.graph.shared.len() as u32, end);
                    self.graph.shared_inputs.push(value.shared);
                    self.graph.shared.push(Shared { reader_count: 1, readers: current, latest_reader: current, size });
                }
            }
            if std::mem::replace(&mut last_definer, definer) != definer {
                self.depend(node, definer, number < awaited);
            }
        }
    }

    /// Returns whether a result must go in `vcc`.
    #[inline(always)]
    fn add_inst(
        &mut self,
        values: &mut [ValueNodes],
        node: &mut SchedNode,
        inst: &Inst,
        (class, Timing { latency, duration, .. }): (Class, Timing),
        node_end: LivePosition,
    ) -> bool {
        let (func, current, mut fills_vcc) = (self.func, self.current(), false);
        let is_load = class.is_memory() && inst.def_count > 0;
        let (defs, sources) = func.slots_of(inst).split_at(inst.def_count.into());
        let awaited = sources.len() - usize::from(is_load && follows_other_half(func, inst));
        self.read(values, node, sources, awaited, node_end);
        let mut results = FilePressure::default();
        for slot in defs {
            if let Some((temp, bank)) = slot.temp_and_bank()
                && self.live.is_read(temp)
            {
                let value = &mut values[temp.index()];
                value.definer = current;
                fills_vcc |= value.is_fixed_to_vcc;
                results += self.weights[bank as usize];
                node.escapes |= self.live.hull(temp).end > self.region_end;
                let phi = value.phi;
                if phi != NONE
                    && values[phi as usize].reader != NONE
                    && !self.live.is_live(Temp::from_u32(phi), node_end)
                {
                    self.follow_readers(node, values[phi as usize]);
                }
            }
        }
        node.growth += results;
        let latency =
            if results.sgprs > 0 && class.is_valu() { latency.max(self.model.scalar_result_latency) } else { latency };
        node.latency = node.latency.max(node.duration.saturating_add(latency));
        node.duration = node.duration.saturating_add(duration);
        if is_load && results != FilePressure::default() {
            node.load = Some(class);
            node.loaded_vgprs = if awaited < sources.len() { 0 } else { results.vgprs as u8 };
        }
        fills_vcc
    }

    #[inline(always)]
    fn order_with_fences(&mut self, node: &mut SchedNode, inst: &Inst, class: Class) {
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

    /// A load follows only the last store that it may overlap.
    fn add_memory_accesses(&mut self, node: &mut SchedNode, effects: Effects, place: Option<&'a Place>) {
        for (memory, reads, writes) in MEMORIES {
            if effects.contains(writes) {
                match place.filter(|place| is_fill(effects) && place.groups == FillGroups::NONE) {
                    Some(place) => self.add_fill(node, place),
                    None => self.add_access(node, memory, true),
                }
                let store = (self.current(), place);
                self.stores[memory as usize].push(store);
            } else if effects.contains(reads) {
                // The place of a load into LDS is where it writes.
                let place = place.filter(|_| !effects.intersects(Effects::WRITES));
                let is_passed = |&(count, &(_, other)): &(usize, &(_, Option<&Place>))| {
                    count < MAX_PASSED_STORES && place.zip(other).is_some_and(|(own, other)| !own.may_read_from(other))
                };
                let last = self.stores[memory as usize].iter().rev().enumerate().find(|store| !is_passed(store));
                self.depend(node, last.map_or(NONE, |(_, &(store, _))| store), false);
                let load = self.current();
                self.resources[memory as usize].readers.push(load);
            }
        }
    }

    fn add_effects(&mut self, node: &mut SchedNode, memory: Effects, registers: isa::Effects, fills_vcc: bool) {
        let (has, does) = (|effects| memory.contains(effects), |effects| registers.contains(effects));
        self.access(node, Resource::Order, false, has(Effects::ORDERED) || does(isa::Effects::SIDE_EFFECTS));
        self.access(node, Resource::M0, does(isa::Effects::READS_M0), does(isa::Effects::WRITES_M0));
        self.access(node, Resource::Vcc, does(isa::Effects::READS_VCC), fills_vcc);
    }
}

fn is_fill(effects: Effects) -> bool {
    effects - Effects::ORDERED == Effects::READS_GLOBAL | Effects::WRITES_LDS
}

fn note_carried_values(func: &Function, phis: &[Inst], values: &mut [ValueNodes]) {
    for phi in phis {
        if let [result, .., carried] = func.slots_of(phi)
            && let Some((result, carried)) = result.temp().zip(carried.temp())
        {
            values[carried.index()].phi = result.as_u32();
        }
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
