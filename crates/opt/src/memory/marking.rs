//! Marks the loads whose memory does not change, so that they can be shared, hoisted and made scalar.

use cranelift_entity::SecondaryMap;
use rgc_ir::Block;
use rgc_ir::cfg::Cfg;
use rgc_ir::generic::{
    AccessFlags, AddressSpace, Body, Function, Global, Inst, Interface, Linkage, Op, Pointee, Scope,
};
use rustc_hash::FxHashMap;

use super::alias::{Aliases, Footprint, Touch};

/// Further writes count as ones to anywhere in their address space.
const MAX_FOOTPRINTS: usize = 128;

/// A place in the reverse postorder. Only what stands later can run after it.
type ProgramPoint = (Block, usize);

#[derive(Default)]
struct Hazards {
    first_writes: FxHashMap<Footprint, ProgramPoint>,
    /// From here on, writes that stand anywhere in the function may have been seen.
    first_workgroup_sync: Option<ProgramPoint>,
    /// From here on, writes by other kernels and the host may have been seen.
    first_wider_sync: Option<ProgramPoint>,
}

impl Hazards {
    fn find(body: &Body, cfg: &Cfg, aliases: &Aliases) -> Self {
        let mut hazards = Hazards::default();
        let earliest =
            |first: &mut Option<ProgramPoint>, position| *first = Some(first.map_or(position, |old| position.min(old)));
        let mut outermost_headers = SecondaryMap::with_default(Block::ENTRY);
        for (this, data) in cfg.loops.all.iter().rev() {
            outermost_headers[this] = data.parent.map_or(data.header, |parent| outermost_headers[parent]);
        }
        for (block, data) in &body.blocks {
            let cycle_start = cfg.loops.of(block).map(|inner| (outermost_headers[inner], 0));
            for (index, &value) in data.insts.iter().enumerate() {
                let position = cycle_start.unwrap_or((block, index));
                let (written, scope) = match aliases.touch(body, &body[value]) {
                    Touch::Writes(footprint) => (Some(footprint), Scope::Thread),
                    Touch::Synchronizes(footprint, scope) => (footprint, scope),
                    _ => continue,
                };
                if let Some(footprint) = written {
                    let has_room = hazards.first_writes.len() < MAX_FOOTPRINTS;
                    let footprint =
                        if has_room { footprint.across_iterations() } else { Footprint::all_of(footprint.space) };
                    let first = hazards.first_writes.entry(footprint).or_insert(position);
                    *first = position.min(*first);
                }
                match scope {
                    Scope::Thread => {}
                    Scope::Wave | Scope::Workgroup => earliest(&mut hazards.first_workgroup_sync, position),
                    Scope::Agent | Scope::System => earliest(&mut hazards.first_wider_sync, position),
                }
            }
        }
        hazards
    }

    /// The first place at which the extent may no longer hold what it did when the kernel began.
    fn first_change(&self, footprint: Footprint) -> Option<ProgramPoint> {
        let writes = self.first_writes.iter().filter(|(written, _)| written.may_overlap(footprint));
        let own = writes.map(|(_, &position)| position).min();
        [own, own.and(self.first_workgroup_sync), self.first_wider_sync].into_iter().flatten().min()
    }
}

pub fn mark_unchanging_loads(body: &mut Body, cfg: &Cfg, interface: &Interface, function: &Function) {
    let aliases = &Aliases::new(interface, function);
    // The scalar cache may hold stale data for anything that a caller wrote.
    let is_entry = function.signature.convention.is_entry();
    let mut hazards = None;
    let mut first_changes = FxHashMap::default();
    let mut marked = Vec::new();
    for (block, data) in &body.blocks {
        for (index, &value) in data.insts.iter().enumerate() {
            let Op::Load(mut access) = body[value].op else { continue };
            if matches!(access.space, AddressSpace::Lds | AddressSpace::Private) {
                continue;
            }
            let Touch::Reads(footprint) = aliases.touch(body, &body[value]) else { continue };
            let is_read_only = match footprint.referent.object {
                Pointee::Distinct(root) if let Op::Param(index) = body[root].op => {
                    is_entry && function.signature.params[index as usize].read_only
                }
                Pointee::Variable(id) => interface.globals[id].is_constant,
                _ => false,
            };
            access.flags |= match access.space {
                AddressSpace::Constant | AddressSpace::Constant32 => AccessFlags::INVARIANT,
                AddressSpace::Global if is_read_only => AccessFlags::INVARIANT,
                AddressSpace::Global if is_entry => {
                    let hazards = hazards.get_or_insert_with(|| Hazards::find(body, cfg, aliases));
                    let mut first_change =
                        |footprint| *first_changes.entry(footprint).or_insert_with(|| hazards.first_change(footprint));
                    let mut comes_first = |footprint| first_change(footprint).map(|change| (block, index) < change);
                    // Memory may be written as another type later, so a type does not make it invariant.
                    match comes_first(footprint.untagged()) {
                        None => AccessFlags::INVARIANT,
                        Some(true) => AccessFlags::UNCLOBBERED,
                        _ if comes_first(footprint.across_iterations()) != Some(false) => AccessFlags::UNCLOBBERED,
                        _ => continue,
                    }
                }
                _ => continue,
            };
            if access.flags.contains(AccessFlags::INVARIANT) {
                access.flags -= AccessFlags::UNCLOBBERED;
            }
            marked.push((value, access));
        }
    }
    marked.into_iter().for_each(|(load, access)| body[load].op = Op::Load(access));
}

/// Replaces loads from constant globals by what they would read. Returns whether there were any.
pub fn fold_constant_loads(body: &mut Body, interface: &Interface) -> bool {
    let is_fixed = |global: &Global| {
        global.is_constant
            && global.symbol.is_defined
            && global.symbol.linkage != Linkage::Weak
            && global.pointers.is_empty()
    };
    if !body.leaves().any(|leaf| matches!(body[leaf].op, Op::GlobalAddress(id) if is_fixed(&interface.globals[id]))) {
        return false;
    }
    let mut changed = false;
    for block in body.blocks.keys() {
        for index in 0..body.blocks[block].insts.len() {
            let load = body.blocks[block].insts[index];
            let bits = body[load].bits;
            if !matches!(body[load].op, Op::Load(access) if access.is_simple()) || !matches!(bits, 8 | 16 | 32 | 64) {
                continue;
            }
            let (base, offset) = super::split_offset(body, body[load].args[0]);
            let Op::GlobalAddress(id) = body[base].op else { continue };
            let global = &interface.globals[id];
            let Some(start) = usize::try_from(offset).ok().filter(|_| is_fixed(global)) else { continue };
            let byte = |index: usize| u64::from(global.bytes.get(start + index).copied().unwrap_or(0));
            let contents = (0..bits as usize / 8).map(|index| byte(index) << (8 * index)).sum();
            body[load] = Inst::copy(body.constant(contents, bits), bits);
            changed = true;
        }
    }
    changed
}
