//! The memory model: the cache bits, waits and invalidations that an ordering needs at a scope.

use rgc_ir::generic::{Access, AccessFlags, AddressSpace, Ordering, Os, Scope};
use rgc_ir::machine::{Effects, Op, Pending};
use rgc_isa::Opcode::{self, *};
use rgc_isa::{CachePolicy, Feature, Target};

use crate::select::history::READS;
use crate::select::{Dwords, Selector};

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Load,
    Store,
    Atomic,
}

const VECTOR_MEMORY: Pending = Pending::VECTOR_LOADS.union(Pending::VECTOR_STORES);

fn acquires(ordering: Ordering) -> bool {
    matches!(ordering, Ordering::Acquire | Ordering::AcquireRelease | Ordering::SequentiallyConsistent)
}

fn releases(ordering: Ordering) -> bool {
    matches!(ordering, Ordering::Release | Ordering::AcquireRelease | Ordering::SequentiallyConsistent)
}

/// No one beyond the workgroup sees LDS, and no one else at all sees private memory.
fn visible_scope(access: Access) -> Scope {
    match access.space {
        _ if access.ordering == Ordering::NotAtomic => Scope::Thread,
        AddressSpace::Private => Scope::Thread,
        AddressSpace::Lds if !access.flags.contains(AccessFlags::GDS) => access.scope.min(Scope::Workgroup),
        _ => access.scope,
    }
}

fn orders_global_memory(access: Access) -> bool {
    access.space != AddressSpace::Lds || !access.flags.contains(AccessFlags::ONE_ADDRESS_SPACE)
}

/// The scope as GPUs with [`Feature::ScopeField`] or [`Feature::ScopeBits`] spell it.
fn scope_policy(scope: Scope, target: &Target) -> CachePolicy {
    match (scope, target.has(Feature::ScopeField)) {
        (Scope::Workgroup, true) if !target.cumode => CachePolicy::SCOPE_SE,
        (Scope::Agent, true) => CachePolicy::SCOPE_DEV,
        (Scope::System, true) => CachePolicy::SCOPE_SYS,
        (Scope::Workgroup, false) => CachePolicy::SC0,
        (Scope::Agent, false) => CachePolicy::SC1,
        (Scope::System, false) => CachePolicy::SC0 | CachePolicy::SC1,
        _ => CachePolicy::empty(),
    }
}

/// The cache bits that give a read-modify-write its scope.
pub fn atomic_policy(scope: Scope, target: &Target) -> CachePolicy {
    match scope {
        _ if target.has(Feature::ScopeField) => scope_policy(scope, target),
        Scope::System if target.has(Feature::ScopeBits) => CachePolicy::SC1,
        _ => CachePolicy::empty(),
    }
}

impl Selector<'_> {
    pub(in crate::select) fn wait_for(&mut self, pending: Pending) {
        self.push_ordered(Op::Wait(pending), &[]);
        self.placing.fence();
    }

    /// Whether waves in this scope may sit behind different first-level caches.
    fn spans_caches(&self, scope: Scope) -> bool {
        scope > Scope::Workgroup || scope == Scope::Workgroup && !self.target.cumode
    }

    /// The accesses that must be complete before another wave in the scope may learn of them.
    fn to_drain(&self, access: Access) -> Pending {
        let mut pending = Pending::empty();
        // Before RDNA, one compute unit's vector accesses stay in order by themselves.
        let may_reorder = visible_scope(access) > Scope::Workgroup || self.target.has(Feature::WgpMode);
        pending.set(VECTOR_MEMORY, may_reorder && orders_global_memory(access));
        pending.set(Pending::LDS | Pending::SCALAR_LOADS, !access.flags.contains(AccessFlags::ONE_ADDRESS_SPACE));
        // GDS lies beyond the compute unit, so its accesses do not stay in order with others by themselves.
        pending |= if access.flags.contains(AccessFlags::GDS) { Pending::LDS } else { Pending::empty() };
        // A load into LDS does not keep its order with the LDS accesses after it.
        pending | if self.placing.has_fills() { Pending::LDS } else { Pending::empty() }
    }

    pub(super) fn before_access(&mut self, access: Access, kind: Direction) {
        if visible_scope(access) >= Scope::Workgroup && releases(access.ordering) {
            if kind != Direction::Load && orders_global_memory(access) {
                self.write_back(visible_scope(access));
            }
            self.wait_for(self.to_drain(access));
        }
    }

    pub(super) fn after_access(&mut self, access: Access, kind: Direction) {
        let own = match (access.space, kind) {
            (AddressSpace::Lds, _) => Pending::LDS,
            (AddressSpace::Flat, _) => Pending::LDS | VECTOR_MEMORY,
            (_, Direction::Load) => Pending::VECTOR_LOADS,
            (_, Direction::Store) => Pending::VECTOR_STORES,
            (_, Direction::Atomic) => VECTOR_MEMORY,
        };
        let is_volatile = access.flags.contains(AccessFlags::VOLATILE) && access.ordering == Ordering::NotAtomic;
        if is_volatile && access.space != AddressSpace::Lds {
            self.wait_for(own - Pending::LDS);
        }
        if kind != Direction::Store && visible_scope(access) >= Scope::Workgroup && acquires(access.ordering) {
            self.wait_for(own & self.to_drain(access));
            if orders_global_memory(access) {
                self.invalidate(visible_scope(access));
            }
        }
    }

    pub(in crate::select) fn fence(&mut self, access: Access) -> Dwords {
        let reaches_others = access.scope >= Scope::Workgroup;
        if access.space == AddressSpace::Lds {
            self.wait_for(if reaches_others { Pending::LDS } else { Pending::empty() });
            return Dwords::new();
        }
        let access = Access { space: AddressSpace::Flat, ..access };
        if reaches_others && releases(access.ordering) {
            self.write_back(access.scope);
        }
        self.wait_for(if reaches_others { self.to_drain(access) } else { Pending::empty() });
        if reaches_others && acquires(access.ordering) {
            self.invalidate(access.scope);
        }
        Dwords::new()
    }

    fn control_cache(&mut self, opcode: Opcode, cache: CachePolicy) {
        self.emit(opcode, &[], &[]).mods.cache = cache;
        self.order_with_everything();
    }

    fn write_back(&mut self, scope: Scope) {
        let (has, policy) = (|feature| self.target.has(feature), scope_policy(scope, &self.target));
        match scope {
            Scope::System if has(Feature::ScopeField) => self.control_cache(GLOBAL_WB, policy),
            Scope::Agent | Scope::System if has(Feature::ScopeBits) => self.control_cache(BUFFER_WBL2, policy),
            Scope::System if has(Feature::L2WriteBack) => self.control_cache(BUFFER_WBL2, CachePolicy::empty()),
            _ => {}
        }
    }

    fn invalidate(&mut self, scope: Scope) {
        if !self.spans_caches(scope) {
            return;
        }
        let (has, plain) = (|feature| self.target.has(feature), CachePolicy::empty());
        let (outer, inner, policy) = if has(Feature::ScopeField) {
            (None, GLOBAL_INV, scope_policy(scope, &self.target))
        } else if has(Feature::ScopeBits) {
            (None, BUFFER_INV, scope_policy(scope, &self.target))
        } else if has(Feature::Gl0Gl1Caches) {
            ((scope > Scope::Workgroup).then_some(BUFFER_GL1_INV), BUFFER_GL0_INV, plain)
        } else {
            let keeps_some = self.interface.os == Os::Hsa && self.target.supports(BUFFER_WBINVL1_VOL);
            let inner = if keeps_some { BUFFER_WBINVL1_VOL } else { BUFFER_WBINVL1 };
            ((scope == Scope::System && has(Feature::L2WriteBack)).then_some(BUFFER_INVL2), inner, plain)
        };
        outer.into_iter().chain([inner]).for_each(|opcode| self.control_cache(opcode, policy));
        if inner == GLOBAL_INV {
            self.wait_for(Pending::VECTOR_LOADS);
        }
    }

    pub(super) fn cache_policy(&self, access: Access, kind: Direction) -> CachePolicy {
        let has = |feature| self.target.has(feature);
        let is_plain = access.ordering == Ordering::NotAtomic;
        let is_volatile = is_plain && access.flags.contains(AccessFlags::VOLATILE);
        let streams = is_plain && !is_volatile && access.flags.contains(AccessFlags::NONTEMPORAL);
        let scope = if is_volatile { Scope::System } else { visible_scope(access) };
        let when = |condition: bool, policy| if condition { policy } else { CachePolicy::empty() };
        if access.space == AddressSpace::Lds || scope == Scope::Thread && !streams {
            CachePolicy::empty()
        } else if kind == Direction::Atomic {
            atomic_policy(scope, &self.target)
        } else if has(Feature::ScopeField) {
            scope_policy(scope, &self.target) | when(streams, CachePolicy::TH_NT)
        } else if has(Feature::ScopeBits) {
            scope_policy(scope, &self.target) | when(streams, CachePolicy::NT)
        } else {
            let misses_l0 = kind == Direction::Load && self.spans_caches(scope);
            let needs_dlc = match has(Feature::DlcBypassesL1) {
                true => kind == Direction::Load && scope > Scope::Workgroup,
                false => has(Feature::Gl0Gl1Caches) && (is_volatile || streams),
            };
            let streams_by_glc = streams && (kind == Direction::Store || !has(Feature::Gl0Gl1Caches));
            when(misses_l0 || streams_by_glc, CachePolicy::GLC)
                | when(streams, CachePolicy::SLC)
                | when(needs_dlc, CachePolicy::DLC)
        }
    }

    /// Sets the cache bits and effects of the access just emitted.
    pub(super) fn describe_access(&mut self, access: Access, kind: Direction) {
        let cache = self.cache_policy(access, kind);
        self.last_inst().mods.cache |= cache;
        let [reads, writes] = match access.space {
            AddressSpace::Flat => [READS, Effects::WRITES],
            AddressSpace::Lds => [Effects::READS_LDS, Effects::WRITES_LDS],
            AddressSpace::Private => [Effects::READS_SCRATCH, Effects::WRITES_SCRATCH],
            _ => [Effects::READS_GLOBAL, Effects::WRITES_GLOBAL],
        };
        let is_constant = access.flags.contains(AccessFlags::INVARIANT)
            || matches!(access.space, AddressSpace::Constant | AddressSpace::Constant32);
        let mut effects = match kind {
            Direction::Load if is_constant => Effects::empty(),
            Direction::Load => reads,
            Direction::Store => writes,
            Direction::Atomic => reads | writes,
        };
        effects.set(Effects::ORDERED, !access.is_simple());
        self.set_effects(effects);
        if access.is_simple() && kind != Direction::Atomic {
            self.place_access();
        }
    }
}
