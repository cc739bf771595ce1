//! Turns `!tbaa`, `!alias.scope` and `!noalias` into tags.

use cranelift_entity::EntityRef;
use rgc_ir::generic::{AliasTag, AliasTagId, Body, Effect, Value};
use rgc_reader::{Attachment, Instruction, Metadata};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// Longer chains of types, which may be circles, and longer lists of scopes say nothing.
const MAX_DEPTH: usize = 16;
const MAX_SCOPES: usize = 32;

/// The types of a module. As in LLVM, two with one name and one parent are the same, whichever input they are from.
#[derive(Clone, Default)]
pub struct AccessTypes<'c>(FxHashMap<(&'c [u8], u64), u64>);

impl<'c> AccessTypes<'c> {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Only the type accessed counts, and not the path through a structure that leads to it.
    fn of_tag(&mut self, tag: Metadata<'c>) -> Option<u64> {
        let accessed = if tag.operand(0)?.as_bytes().is_some() { tag } else { tag.operand(1)? };
        let mut names = SmallVec::<[_; 4]>::new();
        for node in std::iter::successors(Some(accessed), |node| node.operand(1)) {
            // A structure has more operands, and a type of the sized format begins with its parent.
            let is_scalar = node.operands().len() <= 3 && names.len() < MAX_DEPTH;
            names.push(node.operand(0)?.as_bytes().filter(|_| is_scalar)?);
        }
        // When the bits have run out, a type counts as its parent.
        Some(names.iter().rev().fold(0, |parent, &name| match 1u64.checked_shl(self.0.len() as u32) {
            Some(bit) => *self.0.entry((name, parent)).or_insert(parent | bit),
            None => self.0.get(&(name, parent)).copied().unwrap_or(parent),
        }))
    }
}

type Nodes<'c> = [Option<Metadata<'c>>; 3];

/// The tags of one function.
#[derive(Default)]
pub struct Tagger<'c> {
    made: FxHashMap<Nodes<'c>, Option<AliasTagId>>,
    family: u32,
    /// The scope that each bit stands for in this family.
    scopes: Vec<Metadata<'c>>,
}

impl<'c> Tagger<'c> {
    /// Tags the accesses that `inst` has become, which are those from the value numbered `first` on.
    pub fn tag(&mut self, inst: Instruction<'c>, first: usize, types: &mut AccessTypes<'c>, body: &mut Body) {
        let nodes = [Attachment::Tbaa, Attachment::AliasScope, Attachment::NoAlias].map(|kind| inst.metadata(kind));
        if nodes == [None; 3] {
            return;
        }
        let id = self.made.get(&nodes).copied().unwrap_or_else(|| {
            let tag = self.read(nodes, types);
            *self.made.entry(nodes).or_insert((tag != AliasTag::default()).then(|| body.alias_tags.push(tag)))
        });
        for value in (first..body.insts.len()).map(Value::new) {
            if body[value].op.effect() >= Effect::Reads {
                body[value].tag = id.into();
            }
        }
    }

    fn read(&mut self, [tbaa, own, excluded]: Nodes<'c>, types: &mut AccessTypes<'c>) -> AliasTag {
        let list = |node: Option<Metadata<'c>>| node.into_iter().flat_map(Metadata::operands);
        // Another access must exclude all of this one's scopes in a domain, so a bit can stand only for a lone one.
        let is_alone = |scope: &Metadata| {
            list(own).all(|other| other == *scope || !is_same_domain(other.operand(1), scope.operand(1)))
        };
        let own = list(own.filter(|own| own.operands().len() <= MAX_SCOPES)).filter(is_alone);
        let (own, excluded): (Vec<_>, Vec<_>) = (own.collect(), list(excluded).take(MAX_SCOPES).collect());
        let new_count = own.iter().chain(&excluded).filter(|scope| !self.scopes.contains(scope)).count();
        if self.scopes.len() + new_count > MAX_SCOPES {
            self.family += 1;
            self.scopes.clear();
            self.made.clear();
        }
        let [scopes, excluded] =
            [own, excluded].map(|list| list.into_iter().fold(0, |mask, scope| mask | self.bit(scope)));
        let family = if scopes | excluded == 0 { 0 } else { self.family };
        AliasTag { types: tbaa.and_then(|tag| types.of_tag(tag)).unwrap_or(0), family, scopes, excluded }
    }

    fn bit(&mut self, scope: Metadata<'c>) -> u32 {
        let position = self.scopes.iter().position(|&known| known == scope).unwrap_or(self.scopes.len());
        if position == self.scopes.len() && position < MAX_SCOPES {
            self.scopes.push(scope);
        }
        1u32.checked_shl(position as u32).unwrap_or(0)
    }
}

/// A domain that has a name may be written twice.
fn is_same_domain(first: Option<Metadata>, second: Option<Metadata>) -> bool {
    let [a, b] = [first, second].map(|domain| domain?.operand(0)?.as_bytes());
    first == second || a.is_some() && a == b
}
