//! Alias analysis by address space and by the object that a pointer is derived from.

use std::cell::OnceCell;

use cranelift_entity::EntityRef;
use rgc_ir::generic::{
    AccessFlags, AddressSpace, Body, Effect, Function, GlobalId, ImageKind, Inst, Interface, Intrinsic, Op, Ordering,
    Scope, Transfer, Value,
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Pointee {
    /// A stack slot or a `noalias` parameter. It overlaps no other object that is known.
    Distinct(Value),
    /// A global variable, to which a parameter may point.
    Variable(GlobalId),
    /// Another parameter, dynamic LDS, or a variable at a fixed address, which others may share.
    Shared,
    Unknown,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Footprint {
    /// Flat, global, LDS or private.
    pub space: AddressSpace,
    pub object: Pointee,
}

impl Footprint {
    pub const ANY: Footprint = Footprint { space: AddressSpace::Flat, object: Pointee::Unknown };
    const ANY_GLOBAL: Footprint = Footprint { space: AddressSpace::Global, object: Pointee::Unknown };

    pub fn may_overlap(self, other: Footprint) -> bool {
        let spaces_meet = self.space == other.space || [self.space, other.space].contains(&AddressSpace::Flat);
        spaces_meet
            && match (self.object, other.object) {
                (Pointee::Unknown, _) | (_, Pointee::Unknown) => true,
                (Pointee::Variable(_), Pointee::Shared) | (Pointee::Shared, Pointee::Variable(_)) => true,
                (first, second) => first == second,
            }
    }
}

/// What an instruction does to memory.
#[derive(Clone, Copy)]
pub enum Touch {
    Nothing,
    Reads(Footprint),
    /// May read it too.
    Writes(Footprint),
    /// May write there, and makes what other threads within the scope wrote visible.
    Synchronizes(Option<Footprint>, Scope),
    /// Leaves memory alone, but accesses must not move across it.
    Orders,
}

/// How many sums an address is followed through, before the whole function is analysed.
const MAX_STEPS: usize = 8;

pub struct Aliases<'a> {
    interface: &'a Interface,
    function: &'a Function,
    /// Made when an address first leads to a phi or a select.
    objects: OnceCell<Vec<Option<Pointee>>>,
}

impl<'a> Aliases<'a> {
    pub fn new(interface: &'a Interface, function: &'a Function) -> Self {
        Aliases { interface, function, objects: OnceCell::new() }
    }

    fn of_leaf(&self, body: &Body, leaf: Value) -> Pointee {
        match body[leaf].op {
            Op::Param(index) if !self.function.signature.params[index as usize].no_alias => Pointee::Shared,
            Op::GlobalAddress(id) if self.interface.globals[id].size == 0 => Pointee::Shared,
            Op::GlobalAddress(id) if self.interface.globals[id].fixed_address.is_some() => Pointee::Shared,
            Op::GlobalAddress(id) => Pointee::Variable(id),
            Op::Param(_) | Op::StackAddress(_) => Pointee::Distinct(leaf),
            _ => Pointee::Unknown,
        }
    }

    /// Needs blocks in reverse postorder.
    fn object(&self, body: &Body, mut address: Value) -> Pointee {
        for _ in 0..MAX_STEPS {
            match body[address].op {
                Op::PtrAdd => address = body[address].args[0],
                Op::Phi | Op::Select => break,
                _ => return self.of_leaf(body, address),
            }
        }
        let objects = self.objects.get_or_init(|| {
            let mut objects = vec![None; body.insts.len()];
            body.leaves().for_each(|leaf| objects[leaf.index()] = Some(self.of_leaf(body, leaf)));
            super::spaces::propagate(body, &mut objects, Pointee::Unknown, |_| Some(Pointee::Unknown));
            objects
        });
        objects.get(address.index()).copied().flatten().unwrap_or(Pointee::Unknown)
    }

    fn footprint(&self, body: &Body, space: AddressSpace, address: Value) -> Footprint {
        let space = match space {
            AddressSpace::Flat | AddressSpace::Lds | AddressSpace::Private => space,
            _ => AddressSpace::Global,
        };
        Footprint { space, object: self.object(body, address) }
    }

    #[inline]
    pub fn touch(&self, body: &Body, inst: &Inst) -> Touch {
        if inst.op.effect() <= Effect::Convergent { Touch::Nothing } else { self.touch_of_effect(body, inst) }
    }

    fn touch_of_effect(&self, body: &Body, inst: &Inst) -> Touch {
        if let Some(access) = super::access_of(inst.op) {
            let footprint = self.footprint(body, access.space, inst.args[0]);
            let written = (!matches!(inst.op, Op::Load(_))).then_some(footprint);
            return match access.ordering {
                _ if access.flags.contains(AccessFlags::VOLATILE) => Touch::Synchronizes(written, Scope::System),
                Ordering::NotAtomic => written.map_or(Touch::Reads(footprint), Touch::Writes),
                Ordering::Relaxed => Touch::Synchronizes(written, Scope::Thread),
                _ => Touch::Synchronizes(written, access.scope),
            };
        }
        match (inst.op, inst.op.effect()) {
            (Op::Fence(access), _) => Touch::Synchronizes(None, access.scope),
            (Op::Intrinsic(Intrinsic::Buffer(_) | Intrinsic::Image(_)), Effect::Reads) => {
                Touch::Reads(Footprint::ANY_GLOBAL)
            }
            (_, Effect::Reads) => Touch::Reads(Footprint::ANY),
            (Op::Intrinsic(intrinsic), _) => touch_of_intrinsic(intrinsic),
            (op, _) if op.is_terminator() => Touch::Orders,
            _ => Touch::Synchronizes(Some(Footprint::ANY), Scope::System),
        }
    }
}

fn touch_of_intrinsic(intrinsic: Intrinsic) -> Touch {
    use Intrinsic::*;
    let is_plain = |access: AccessFlags| !access.contains(AccessFlags::VOLATILE);
    match intrinsic {
        Buffer(op) if op.transfer == Transfer::Store && is_plain(op.access) => Touch::Writes(Footprint::ANY_GLOBAL),
        Image(op) if op.kind == ImageKind::Transfer(Transfer::Store) && is_plain(op.access) => {
            Touch::Writes(Footprint::ANY_GLOBAL)
        }
        Barrier | BarrierSignal | BarrierWait => Touch::Synchronizes(None, Scope::Workgroup),
        SchedulingBarrier | Control(_) | SendMessage | GetRegister | SetRegister | CycleCounter | RealTimeCounter
        | Trap | DebugTrap | EndProgram | InitExec | InitExecFromInput | Kill | Demote | Export | ExportCompressed => {
            Touch::Orders
        }
        _ => Touch::Synchronizes(Some(Footprint::ANY), Scope::System),
    }
}
