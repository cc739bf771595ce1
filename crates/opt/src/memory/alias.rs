//! Alias analysis by address space and by the object that a pointer is derived from.

use std::cell::OnceCell;

use cranelift_entity::EntityRef;
use rgc_ir::generic::{
    AccessFlags, AddressSpace, Body, Effect, Function, GlobalId, ImageKind, Inst, Interface, Intrinsic, Op, Ordering,
    Scope, Transfer, Value,
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Object {
    /// A stack slot or a `noalias` parameter. It overlaps no other object that is known.
    Distinct(Value),
    /// A global variable, to which a parameter may point.
    Variable(GlobalId),
    /// Another parameter, dynamic LDS, or a variable at a fixed address, which others may share.
    Shared,
    Unknown,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Extent {
    /// Flat, global, LDS or private.
    pub space: AddressSpace,
    pub object: Object,
}

impl Extent {
    pub const ANY: Extent = Extent { space: AddressSpace::Flat, object: Object::Unknown };
    const ANY_GLOBAL: Extent = Extent { space: AddressSpace::Global, object: Object::Unknown };

    pub fn may_overlap(self, other: Extent) -> bool {
        let spaces_meet = self.space == other.space || [self.space, other.space].contains(&AddressSpace::Flat);
        spaces_meet
            && match (self.object, other.object) {
                (Object::Unknown, _) | (_, Object::Unknown) => true,
                (Object::Variable(_), Object::Shared) | (Object::Shared, Object::Variable(_)) => true,
                (first, second) => first == second,
            }
    }
}

/// What an instruction does to memory.
#[derive(Clone, Copy)]
pub enum Touch {
    Nothing,
    Reads(Extent),
    /// May read it too.
    Writes(Extent),
    /// May write there, and makes what other threads within the scope wrote visible.
    Synchronizes(Option<Extent>, Scope),
    /// Leaves memory alone, but accesses must not move across it.
    Orders,
}

/// How many sums an address is followed through, before the whole function is analysed.
const MAX_STEPS: usize = 8;

pub struct Aliases<'a> {
    interface: &'a Interface,
    function: &'a Function,
    /// Made when an address first leads to a phi or a select.
    objects: OnceCell<Vec<Option<Object>>>,
}

impl<'a> Aliases<'a> {
    pub fn new(interface: &'a Interface, function: &'a Function) -> Self {
        Aliases { interface, function, objects: OnceCell::new() }
    }

    fn of_leaf(&self, body: &Body, leaf: Value) -> Object {
        match body[leaf].op {
            Op::Param(index) if !self.function.signature.params[index as usize].no_alias => Object::Shared,
            Op::GlobalAddress(id) if self.interface.globals[id].size == 0 => Object::Shared,
            Op::GlobalAddress(id) if self.interface.globals[id].fixed_address.is_some() => Object::Shared,
            Op::GlobalAddress(id) => Object::Variable(id),
            Op::Param(_) | Op::StackAddress(_) => Object::Distinct(leaf),
            _ => Object::Unknown,
        }
    }

    /// Needs blocks in reverse postorder.
    fn object(&self, body: &Body, mut address: Value) -> Object {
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
            super::spaces::propagate(body, &mut objects, Object::Unknown, |_| Some(Object::Unknown));
            objects
        });
        objects.get(address.index()).copied().flatten().unwrap_or(Object::Unknown)
    }

    fn extent(&self, body: &Body, space: AddressSpace, address: Value) -> Extent {
        let space = match space {
            AddressSpace::Flat | AddressSpace::Lds | AddressSpace::Private => space,
            _ => AddressSpace::Global,
        };
        Extent { space, object: self.object(body, address) }
    }

    #[inline]
    pub fn touch(&self, body: &Body, inst: &Inst) -> Touch {
        if inst.op.effect() <= Effect::Convergent { Touch::Nothing } else { self.touch_of_effect(body, inst) }
    }

    fn touch_of_effect(&self, body: &Body, inst: &Inst) -> Touch {
        if let Some(access) = super::access_of(inst.op) {
            let extent = self.extent(body, access.space, inst.args[0]);
            let written = (!matches!(inst.op, Op::Load(_))).then_some(extent);
            return match access.ordering {
                _ if access.flags.contains(AccessFlags::VOLATILE) => Touch::Synchronizes(written, Scope::System),
                Ordering::NotAtomic => written.map_or(Touch::Reads(extent), Touch::Writes),
                Ordering::Relaxed => Touch::Synchronizes(written, Scope::Thread),
                _ => Touch::Synchronizes(written, access.scope),
            };
        }
        match (inst.op, inst.op.effect()) {
            (Op::Fence(access), _) => Touch::Synchronizes(None, access.scope),
            (Op::Intrinsic(Intrinsic::Buffer(_) | Intrinsic::Image(_)), Effect::Reads) => {
                Touch::Reads(Extent::ANY_GLOBAL)
            }
            (_, Effect::Reads) => Touch::Reads(Extent::ANY),
            (Op::Intrinsic(intrinsic), _) => touch_of_intrinsic(intrinsic),
            (op, _) if op.is_terminator() => Touch::Orders,
            _ => Touch::Synchronizes(Some(Extent::ANY), Scope::System),
        }
    }
}

fn touch_of_intrinsic(intrinsic: Intrinsic) -> Touch {
    use Intrinsic::*;
    let is_plain = |access: AccessFlags| !access.contains(AccessFlags::VOLATILE);
    match intrinsic {
        Buffer(op) if op.transfer == Transfer::Store && is_plain(op.access) => Touch::Writes(Extent::ANY_GLOBAL),
        Image(op) if op.kind == ImageKind::Transfer(Transfer::Store) && is_plain(op.access) => {
            Touch::Writes(Extent::ANY_GLOBAL)
        }
        Barrier | BarrierSignal | BarrierWait => Touch::Synchronizes(None, Scope::Workgroup),
        SchedulingBarrier | Control(_) | SendMessage | GetRegister | SetRegister | CycleCounter | RealTimeCounter
        | Trap | DebugTrap | EndProgram | InitExec | InitExecFromInput | Kill | Demote | Export | ExportCompressed => {
            Touch::Orders
        }
        _ => Touch::Synchronizes(Some(Extent::ANY), Scope::System),
    }
}
