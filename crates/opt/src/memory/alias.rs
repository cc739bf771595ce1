//! Alias analysis by address space and by the object that a pointer is derived from.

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
pub struct Location {
    /// Flat, global, LDS or private.
    pub space: AddressSpace,
    pub object: Object,
}

impl Location {
    pub const ANY: Location = Location { space: AddressSpace::Flat, object: Object::Unknown };
    const ANY_GLOBAL: Location = Location { space: AddressSpace::Global, object: Object::Unknown };

    pub fn may_overlap(self, other: Location) -> bool {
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
    Reads(Location),
    /// May read it too.
    Writes(Location),
    /// May write there, and makes what other threads within the scope wrote visible.
    Synchronizes(Option<Location>, Scope),
    /// Leaves memory alone, but accesses must not move across it.
    Orders,
}

pub struct Aliases {
    objects: Vec<Object>,
}

impl Aliases {
    /// Needs blocks in reverse postorder.
    pub fn compute(body: &Body, interface: &Interface, function: &Function) -> Self {
        let mut objects = vec![None; body.insts.len()];
        for leaf in body.leaves() {
            objects[leaf.index()] = Some(match body[leaf].op {
                Op::Param(index) if !function.signature.params[index as usize].no_alias => Object::Shared,
                Op::GlobalAddress(id) if interface.globals[id].size == 0 => Object::Shared,
                Op::GlobalAddress(id) if interface.globals[id].fixed_address.is_some() => Object::Shared,
                Op::GlobalAddress(id) => Object::Variable(id),
                Op::Param(_) | Op::StackAddress(_) => Object::Distinct(leaf),
                _ => Object::Unknown,
            });
        }
        super::spaces::propagate(body, &mut objects, Object::Unknown, |_| Some(Object::Unknown));
        Aliases { objects: objects.into_iter().map(|object| object.unwrap_or(Object::Unknown)).collect() }
    }

    pub fn object(&self, body: &Body, mut address: Value) -> Object {
        // Addresses that are newer than the analysis are sums on top of older ones.
        while address.index() >= self.objects.len() && body[address].op == Op::PtrAdd {
            address = body[address].args[0];
        }
        self.objects.get(address.index()).copied().unwrap_or(Object::Unknown)
    }

    fn location(&self, body: &Body, space: AddressSpace, address: Value) -> Location {
        let space = match space {
            AddressSpace::Flat | AddressSpace::Lds | AddressSpace::Private => space,
            _ => AddressSpace::Global,
        };
        Location { space, object: self.object(body, address) }
    }

    pub fn touch(&self, body: &Body, inst: &Inst) -> Touch {
        if let Some(access) = super::access_of(inst.op) {
            let location = self.location(body, access.space, inst.args[0]);
            let written = (!matches!(inst.op, Op::Load(_))).then_some(location);
            return match access.ordering {
                _ if access.flags.contains(AccessFlags::VOLATILE) => Touch::Synchronizes(written, Scope::System),
                Ordering::NotAtomic => written.map_or(Touch::Reads(location), Touch::Writes),
                Ordering::Relaxed => Touch::Synchronizes(written, Scope::Thread),
                _ => Touch::Synchronizes(written, access.scope),
            };
        }
        match (inst.op, inst.op.effect()) {
            (_, Effect::Pure | Effect::Convergent) => Touch::Nothing,
            (Op::Fence(access), _) => Touch::Synchronizes(None, access.scope),
            (Op::Intrinsic(Intrinsic::Buffer(_) | Intrinsic::Image(_)), Effect::Reads) => {
                Touch::Reads(Location::ANY_GLOBAL)
            }
            (_, Effect::Reads) => Touch::Reads(Location::ANY),
            (Op::Intrinsic(intrinsic), _) => touch_of_intrinsic(intrinsic),
            (op, _) if op.is_terminator() => Touch::Orders,
            _ => Touch::Synchronizes(Some(Location::ANY), Scope::System),
        }
    }
}

fn touch_of_intrinsic(intrinsic: Intrinsic) -> Touch {
    use Intrinsic::*;
    let is_plain = |access: AccessFlags| !access.contains(AccessFlags::VOLATILE);
    match intrinsic {
        Buffer(op) if op.transfer == Transfer::Store && is_plain(op.access) => Touch::Writes(Location::ANY_GLOBAL),
        Image(op) if op.kind == ImageKind::Transfer(Transfer::Store) && is_plain(op.access) => {
            Touch::Writes(Location::ANY_GLOBAL)
        }
        Barrier | BarrierSignal | BarrierWait => Touch::Synchronizes(None, Scope::Workgroup),
        SchedulingBarrier | Control(_) | SendMessage | GetRegister | SetRegister | CycleCounter | RealTimeCounter
        | Trap | DebugTrap | EndProgram | InitExec | InitExecFromInput | Kill | Demote | Export | ExportCompressed => {
            Touch::Orders
        }
        _ => Touch::Synchronizes(Some(Location::ANY), Scope::System),
    }
}
