//! What each instruction does to memory, and where.

use rgc_ir::generic::{
    AccessFlags, AddressSpace, Body, Effect, Function, ImageKind, Inst, Interface, Intrinsic, Op, Ordering, Pointees,
    Referent, Scope, Transfer,
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Footprint {
    /// Flat, global, LDS or private.
    pub space: AddressSpace,
    pub referent: Referent,
}

impl Footprint {
    pub const ANY: Footprint = Footprint::all_of(AddressSpace::Flat);
    const ANY_GLOBAL: Footprint = Footprint::all_of(AddressSpace::Global);

    pub const fn all_of(space: AddressSpace) -> Footprint {
        Footprint { space, referent: Referent::UNKNOWN }
    }

    pub fn untagged(self) -> Footprint {
        Footprint { referent: self.referent.untagged(), ..self }
    }

    pub fn across_iterations(mut self) -> Footprint {
        self.referent.tag = self.referent.tag.across_iterations();
        self
    }

    pub fn may_overlap(self, other: Footprint) -> bool {
        let spaces_meet = self.space == other.space || [self.space, other.space].contains(&AddressSpace::Flat);
        spaces_meet && self.referent.may_overlap(other.referent)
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

pub struct Aliases<'a>(Pointees<'a>);

impl<'a> Aliases<'a> {
    pub fn new(interface: &'a Interface, function: &'a Function) -> Self {
        Aliases(Pointees::new(interface, function))
    }

    fn footprint(&self, body: &Body, space: AddressSpace, access: &Inst) -> Footprint {
        let space = match space {
            AddressSpace::Flat | AddressSpace::Lds | AddressSpace::Private => space,
            _ => AddressSpace::Global,
        };
        Footprint { space, referent: Referent { object: self.0.of(body, access.args[0]), tag: body.alias_tag(access) } }
    }

    #[inline]
    pub fn touch(&self, body: &Body, inst: &Inst) -> Touch {
        if inst.op.effect() <= Effect::Convergent { Touch::Nothing } else { self.touch_of_effect(body, inst) }
    }

    fn touch_of_effect(&self, body: &Body, inst: &Inst) -> Touch {
        if let Some(access) = super::access_of(inst.op) {
            let footprint = self.footprint(body, access.space, inst);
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
            (Op::Intrinsic(Intrinsic::Buffer(_) | Intrinsic::Image(_) | Intrinsic::Ray(..)), Effect::Reads) => {
                Touch::Reads(Footprint::ANY_GLOBAL)
            }
            (Op::Intrinsic(Intrinsic::TransposingLoad(opcode)), _) => {
                Touch::Reads(self.footprint(body, Intrinsic::transposing_access(opcode).space, inst))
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
        FillLds(_) | WaitForMarks => Touch::Synchronizes(Some(Footprint::all_of(AddressSpace::Lds)), Scope::Thread),
        AddMark => Touch::Orders,
        Barrier | BarrierSignal | BarrierWait => Touch::Synchronizes(None, Scope::Workgroup),
        SchedulingBarrier | SchedulingGroup | SchedulingStrategy | Control(_) | SendMessage | GetRegister
        | SetRegister | CycleCounter | RealTimeCounter | Trap | DebugTrap | EndProgram | InitExec
        | InitExecFromInput | Kill | Demote | Export | ExportCompressed | ExportRow | Pinned | CallerLanes => {
            Touch::Orders
        }
        _ => Touch::Synchronizes(Some(Footprint::ANY), Scope::System),
    }
}
