//! Measures the frugal order: the pressure at each step, and when each node must start so that nothing waits for it.

use rgc_isa::Class;

use super::FilePressure;
use super::graph::{DependenceGraph, NONE, Region, SchedNode, SchedNodeId, span};
use super::profile::Profile;
use crate::recycled::{Recycled, recyclable};

/// How much earlier than needed an address is made, so that its load can follow other loads directly.
const CLAUSE_LEAD: i32 = 8;

/// Beside products, the slots from one load of memory to the next, which leave room for its address.
const LOAD_SPACING: i32 = 3;

/// The least slots before the end of a region with products at which it asks for the next tiles: three trips to memory.
const TILE_LEAD: i32 = 320;

/// A few other waves fill a wait for LDS, so it counts for less than one for memory.
const LDS_WAIT_WEIGHT: f32 = 0.3;

#[derive(Clone, Copy)]
pub struct Urgency {
    /// Its place in the frugal order of the whole function.
    pub step: u32,
    /// In slots, counted from the end of the region.
    pub deadline: i32,
    pub role: NodeRole,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
pub enum NodeRole {
    Load,
    /// A load needs its result.
    Feeder,
    Other,
    /// It has a shadow.
    Product,
    /// It can start in a shadow only as two instructions.
    Packed,
}

/// What a region asks of the machine, in issue slots.
#[derive(Clone, Copy, Default)]
pub struct Workload {
    pub work: i32,
    /// Its time if registers were free.
    pub length: i32,
    /// Whether anything waits in the frugal order.
    pub stalls: bool,
    pub peak_vgprs: i32,
    /// Sums over the loads into VGPRs: of the latency, of that times the width, and of both times the pressure.
    pub load_time: f32,
    pub load_area: f32,
    pub load_crowding: f32,
    /// Sums over the arithmetic that the very next node waits for: of that wait, and of it times the pressure there.
    pub chain_time: f32,
    pub chain_crowding: f32,
}

recyclable!(Urgency, Workload);

pub struct Survey {
    pub nodes: Recycled<Urgency>,
    /// For each shared value, the last step that reads it.
    pub last_reads: Recycled<u32>,
    /// By step.
    pub vgprs: Profile,
    pub sgprs: Profile,
    /// By step, the VGPRs that a load there fills.
    pub loaded: Profile,
    pub regions: Recycled<Workload>,
}

impl Survey {
    #[inline(never)]
    pub fn new(graph: &DependenceGraph, order: &[SchedNodeId]) -> Self {
        let mut survey = Survey {
            nodes: Recycled::filled(Urgency { step: 0, deadline: 0, role: NodeRole::Other }, order.len()),
            last_reads: Recycled::filled(NONE, graph.shared.len()),
            vgprs: Profile::new(order.len()),
            sgprs: Profile::new(order.len()),
            loaded: Profile::new(order.len()),
            regions: Recycled::default(),
        };
        survey.regions = graph.regions.iter().map(|region| survey.measure(graph, region, order)).collect();
        survey
    }

    fn measure(&mut self, graph: &DependenceGraph, region: &Region, order: &[SchedNodeId]) -> Workload {
        let (mut load, mut live) =
            (Workload { stalls: !region.arrivals.is_empty(), ..Workload::default() }, region.live_out);
        let mut pace = region.has_shadows.then(|| MatrixPace::new(graph, region));
        for (&id, step) in order[span(&region.nodes)].iter().zip(region.nodes.clone()).rev() {
            let (node, after) = (graph.node(id), live);
            live -= node.growth;
            for &input in graph.shared_inputs(node) {
                if self.last_reads[input as usize] == NONE {
                    self.last_reads[input as usize] = step;
                    live += graph.shared[input as usize].size;
                }
            }
            let FilePressure { sgprs, vgprs } = live.max(after);
            self.sgprs.set(step as usize, sgprs);
            self.vgprs.set(step as usize, vgprs);
            load.peak_vgprs = load.peak_vgprs.max(vgprs);
            load.work += i32::from(node.duration);

            let own = &mut self.nodes[id as usize];
            let needed = own.deadline.min(if node.escapes { -i32::from(node.latency) } else { 0 });
            let deadline = pace.as_mut().map_or(needed.min(-load.work), |pace| pace.deadline(node, needed));
            let role = if node.load.is_some() { NodeRole::Load } else { own.role };
            let queue = match node.needs_matrix_unit && pace.is_some() {
                true if node.shadow > 0 => NodeRole::Product,
                true => NodeRole::Packed,
                false => role,
            };
            *own = Urgency { step, deadline, role: queue };
            load.stalls |= deadline < -load.work;
            load.length = load.length.max(-deadline);
            if node.loaded_vgprs > 0 {
                self.loaded.set(step as usize, node.loaded_vgprs.into());
                let latency =
                    f32::from(node.latency) * if node.load == Some(Class::Ds) { LDS_WAIT_WEIGHT } else { 1.0 };
                let area = latency * f32::from(node.loaded_vgprs);
                load.load_time += latency;
                load.load_area += area;
                load.load_crowding += area * vgprs as f32;
            }
            let previous = order.get((step as usize).wrapping_sub(1)).copied();
            for edge in graph.preds(node) {
                let pred = graph.node(edge.pred);
                if previous == Some(edge.pred) && pred.load.is_none() {
                    let wait = f32::from(edge.latency.saturating_sub(pred.duration));
                    load.chain_time += wait;
                    load.chain_crowding += wait * vgprs as f32;
                }
                let lead = if node.load.is_some() && pred.load.is_none() && pace.is_none() { CLAUSE_LEAD } else { 0 };
                let earlier = &mut self.nodes[edge.pred as usize];
                earlier.deadline = earlier.deadline.min(deadline - i32::from(edge.latency) - lead);
                if role < NodeRole::Other && edge.latency > 0 {
                    earlier.role = NodeRole::Feeder;
                }
            }
        }
        if let Some(pace) = pace {
            (load.work, load.stalls) = (load.work.max(pace.busy), true);
            load.length = load.length.max(load.work);
        }
        load
    }
}

/// Where products have shadows, they are spread evenly over the region and set the pace. Everything else is due only
/// when something needs it, wherever the frugal order has it.
struct MatrixPace {
    /// The region's work for each product.
    spacing: i32,
    /// The deadline of the next product, and the time of the matrix unit from there on.
    next: i32,
    busy: i32,
    next_load: i32,
}

impl MatrixPace {
    fn new(graph: &DependenceGraph, region: &Region) -> Self {
        let nodes = &graph.nodes[span(&region.nodes)];
        let spacing = nodes.iter().map(|node| i32::from(node.duration)).sum::<i32>() / region.products as i32;
        let products = nodes.iter().filter(|node| node.shadow > 0);
        let length: i32 = products.map(|node| spacing.max(i32::from(node.duration) + i32::from(node.shadow))).sum();
        let loads = nodes.iter().filter(|node| node.load.is_some_and(Class::is_vmem)).count() as i32;
        MatrixPace { spacing, next: 0, busy: 0, next_load: (LOAD_SPACING * loads - length).min(-TILE_LEAD) }
    }

    /// Nodes must come last first.
    fn deadline(&mut self, node: &SchedNode, needed: i32) -> i32 {
        if node.shadow > 0 {
            let time = i32::from(node.duration) + i32::from(node.shadow);
            (self.next, self.busy) = (needed.min(self.next - time.max(self.spacing)), self.busy + time);
            return self.next;
        }
        if !node.load.is_some_and(Class::is_vmem) {
            return needed;
        }
        // Tiles come from far away, so they are asked for in the first shadows, or sooner if the region needs them.
        self.next_load -= LOAD_SPACING;
        if node.escapes && needed == -i32::from(node.latency) { self.next_load } else { needed.min(self.next_load) }
    }
}
