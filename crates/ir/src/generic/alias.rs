//! Which accesses cannot overlap: by the object that a pointer is derived from, and by what the producer promises.

use std::cell::OnceCell;

use cranelift_entity::{EntityRef, entity_impl};

use super::{Body, Function, GlobalId, Inst, Interface, Op, Value};

/// What `!tbaa`, `!alias.scope` and `!noalias` say of an access. The default says nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct AliasTag {
    /// A bit for the type accessed and for each of its ancestors. They mean the same throughout the module.
    pub types: u64,
    /// The next two masks compare only within one family, so that copies of a scope stay apart.
    pub family: u32,
    /// The access overlaps none that excludes one of these.
    pub scopes: u32,
    pub excluded: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AliasTagId(u32);
entity_impl!(AliasTagId, "tag");

impl AliasTag {
    /// What is true of an access that does the work of both.
    pub fn join(self, other: AliasTag) -> AliasTag {
        let types = AliasTag { types: self.types & other.types, ..AliasTag::default() };
        if self.family != other.family {
            return types;
        }
        AliasTag {
            types: types.types,
            scopes: self.scopes & other.scopes,
            excluded: self.excluded & other.excluded,
            ..self
        }
    }

    /// A scope may begin anew in each iteration of a loop, but a type holds in all.
    pub fn across_iterations(self) -> AliasTag {
        AliasTag { types: self.types, ..AliasTag::default() }
    }

    /// They have one root, and neither is the other's ancestor.
    fn differs_in_type(self, other: AliasTag) -> bool {
        ![0, self.types, other.types].contains(&(self.types & other.types))
    }

    fn differs_in_scope(self, other: AliasTag) -> bool {
        self.family == other.family && (self.scopes & other.excluded | other.scopes & self.excluded) != 0
    }
}

impl Body {
    #[inline]
    pub fn alias_tag(&self, inst: &Inst) -> AliasTag {
        inst.tag.expand().map_or_else(AliasTag::default, |id| self.alias_tags[id])
    }

    pub fn set_alias_tag(&mut self, value: Value, tag: AliasTag) {
        if tag != self.alias_tag(&self[value]) {
            self[value].tag = (tag != AliasTag::default()).then(|| self.alias_tags.push(tag)).into();
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Pointee {
    /// A stack slot or a `noalias` parameter. It overlaps no other object that is known.
    Distinct(Value),
    /// A global variable, to which a parameter may point.
    Variable(GlobalId),
    /// Another parameter, dynamic LDS, or a variable at a fixed address, which others may share.
    Shared(Value),
    /// Whatever this pointer points to, such as one that was loaded.
    Behind(Value),
    #[default]
    Unknown,
}

/// The memory that an access may touch within its address space.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Referent {
    pub object: Pointee,
    pub tag: AliasTag,
}

impl Referent {
    pub const UNKNOWN: Referent =
        Referent { object: Pointee::Unknown, tag: AliasTag { types: 0, family: 0, scopes: 0, excluded: 0 } };

    pub fn untagged(self) -> Referent {
        Referent { tag: AliasTag::default(), ..self }
    }

    pub fn join(self, other: Referent) -> Referent {
        let object = if self.object == other.object { self.object } else { Pointee::Unknown };
        Referent { object, tag: self.tag.join(other.tag) }
    }

    pub fn may_overlap(self, other: Referent) -> bool {
        use Pointee::*;
        let types_differ = || self.tag.differs_in_type(other.tag);
        !self.tag.differs_in_scope(other.tag)
            && match (self.object, other.object) {
                (Unknown, _) | (_, Unknown) => true,
                // Programs often read one object as two types, which is against the rules and mostly works with llc.
                (first, second) if first == second => true,
                (Behind(_), _) | (_, Behind(_)) => !types_differ(),
                (Distinct(_), _) | (_, Distinct(_)) | (Variable(_), Variable(_)) => false,
                _ => !types_differ(),
            }
    }
}

/// How many sums an address is followed through, before the whole function is analysed.
const MAX_STEPS: usize = 8;
/// After this many sweeps, phis that are still changing lose what is known about them.
const OPTIMISTIC_SWEEPS: u32 = 4;

/// Finds the objects that pointers are derived from.
pub struct Pointees<'a> {
    interface: &'a Interface,
    function: &'a Function,
    /// Made when an address first leads to a phi or a select.
    objects: OnceCell<Vec<Option<Pointee>>>,
}

impl<'a> Pointees<'a> {
    pub fn new(interface: &'a Interface, function: &'a Function) -> Self {
        Pointees { interface, function, objects: OnceCell::new() }
    }

    fn of_root(&self, body: &Body, root: Value) -> Pointee {
        match body[root].op {
            Op::Param(index) if !self.function.signature.params[index as usize].no_alias => Pointee::Shared(root),
            Op::GlobalAddress(id) if self.interface.globals[id].is_alias => Pointee::Unknown,
            Op::GlobalAddress(id) if self.interface.globals[id].size == 0 => Pointee::Shared(root),
            Op::GlobalAddress(id) if self.interface.globals[id].fixed_address.is_some() => Pointee::Shared(root),
            Op::GlobalAddress(id) => Pointee::Variable(id),
            Op::Param(_) | Op::StackAddress(_) => Pointee::Distinct(root),
            Op::Load(_) => Pointee::Behind(root),
            Op::Extract(_) | Op::Concat if matches!(body[body[root].args[0]].op, Op::Load(_) | Op::Param(_)) => {
                Pointee::Behind(root)
            }
            _ => Pointee::Unknown,
        }
    }

    /// Needs blocks in reverse postorder.
    pub fn of(&self, body: &Body, mut address: Value) -> Pointee {
        for _ in 0..MAX_STEPS {
            match body[address].op {
                Op::PtrAdd => address = body[address].args[0],
                Op::Phi | Op::Select => break,
                _ => return self.of_root(body, address),
            }
        }
        let objects = self.objects.get_or_init(|| {
            let mut objects = vec![None; body.insts.len()];
            body.leaves().for_each(|leaf| objects[leaf.index()] = Some(self.of_root(body, leaf)));
            propagate_to_derived_pointers(body, &mut objects, Pointee::Unknown, |_| Some(Pointee::Unknown));
            objects
        });
        objects.get(address.index()).copied().flatten().unwrap_or(Pointee::Unknown)
    }
}

/// Carries a fact from pointers to those derived from them. `facts` comes with the leaves filled in, and `source` speaks
/// for instructions that derive nothing. `None` agrees with every fact. Needs blocks in reverse postorder.
pub fn propagate_to_derived_pointers<T: Copy + PartialEq>(
    body: &Body,
    facts: &mut [Option<T>],
    unknown: T,
    source: impl Fn(&Inst) -> Option<T>,
) {
    let meet = |facts: &[Option<T>], values: &[Value]| {
        values.iter().filter_map(|value| facts[value.index()]).reduce(|a, b| if a == b { a } else { unknown })
    };
    for sweep in 1.. {
        body.listed().for_each(|(value, inst)| {
            facts[value.index()] = match inst.op {
                Op::Phi if sweep > OPTIMISTIC_SWEEPS => Some(unknown),
                Op::Phi => meet(facts, &inst.args),
                Op::Select => meet(facts, &inst.args[1..]),
                Op::PtrAdd => facts[inst.args[0].index()],
                _ => source(inst),
            };
        });
        let is_settled = |phi: &Value| facts[phi.index()] == meet(facts, &body[*phi].args);
        if sweep > OPTIMISTIC_SWEEPS || body.blocks.keys().all(|block| body.phis(block).iter().all(is_settled)) {
            break;
        }
    }
}
