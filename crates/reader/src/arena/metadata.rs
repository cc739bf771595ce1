//! Metadata. Of debug information, only what line tables need is kept.

use std::borrow::Cow;

use cranelift_entity::entity_impl;

use super::{Handle, Ir, Span, Text, Val, ValueId, words};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MetadataId(u32);
entity_impl!(MetadataId, "node");

impl MetadataId {
    pub const NULL: Self = MetadataId(0);
    /// Stands for any node of which nothing is kept.
    pub const OPAQUE: Self = MetadataId(1);
    pub const EMPTY: Self = MetadataId(2);
    /// Stands for any value of a function.
    pub const LOCAL: Self = MetadataId(3);
}

#[derive(Clone, Copy)]
pub enum Node {
    Null,
    Opaque,
    Local,
    /// Named at this offset, and not yet defined.
    Pending(u32),
    Tuple(Span),
    String(Text),
    Value(ValueId),
    Location {
        line: u32,
        column: u32,
        scope: MetadataId,
        inlined_at: MetadataId,
    },
    /// A function, or a block inside the `parent`.
    Scope {
        name: Text,
        file: MetadataId,
        parent: MetadataId,
    },
    File {
        name: Text,
        directory: Text,
    },
}

impl Node {
    pub const PRESET: [Node; 4] = [Node::Null, Node::Opaque, Node::Tuple(Span { start: 0, end: 0 }), Node::Local];
}

words! {
    /// The kinds of metadata on instructions and symbols that are verified or used. Others are dropped, as any pass may.
    Attachment {
        AbsoluteSymbol b"absolute_symbol" Associated b"associated" Exclude b"exclude" KcfiType b"kcfi_type"
        FunctionSanitize b"func_sanitize" PcSections b"pcsections" ArgumentNames b"kernel_arg_name"
        ArgumentTypes b"kernel_arg_type" ArgumentBaseTypes b"kernel_arg_base_type"
        ArgumentQualifiers b"kernel_arg_type_qual" ArgumentAccess b"kernel_arg_access_qual"
        RequiredWorkgroupSize b"reqd_work_group_size" VectorTypeHint b"vec_type_hint"
        WorkgroupSizeHint b"work_group_size_hint" ExcludedSpaces b"noalias.addrspace" FloatAccuracy b"fpmath"
        IgnoreDenormalMode b"amdgpu.ignore.denormal.mode" InvariantLoad b"invariant.load" NoClobber b"amdgpu.noclobber"
        NoFineGrainedMemory b"amdgpu.no.fine.grained.memory" NoRemoteMemory b"amdgpu.no.remote.memory"
        Nontemporal b"nontemporal" Uniform b"amdgpu.uniform" Range b"range" NonNull b"nonnull" Align b"align"
        Tbaa b"tbaa" AliasScope b"alias.scope" NoAlias b"noalias" Relaxations b"mmra"
        LdsKernelId b"llvm.amdgcn.lds.kernel.id"
    }
}

impl Ir {
    #[inline]
    pub(crate) fn attached(&self, list: Span) -> impl Iterator<Item = (Attachment, Metadata<'_>)> {
        // Of two of one kind, the later counts.
        self.attachments[list.range()].iter().rev().map(|&(kind, node)| (kind, self.handle(node)))
    }

    /// Adds to the list that was begun last, or begins one.
    pub(crate) fn attach(&mut self, list: &mut Span, kind: Attachment, node: MetadataId) {
        self.attachments.push((kind, node));
        *list = Span::new(self.attachments.len() - list.len() - 1, self.attachments.len());
    }
}

pub type Metadata<'c> = Handle<'c, MetadataId>;

impl<'c> Metadata<'c> {
    pub(crate) fn node(self) -> Node {
        self.ir.metadata[self.id]
    }

    /// Whether it is more than a string, a value or null.
    pub(crate) fn is_node(self) -> bool {
        !matches!(self.node(), Node::Null | Node::Local | Node::String(_) | Node::Value(_))
    }

    fn operand_ids(self) -> &'c [MetadataId] {
        if let Node::Tuple(operands) = self.node() { &self.ir.metadata_lists[operands] } else { &[] }
    }

    /// Of a tuple. Anything else has none.
    pub fn operands(self) -> impl ExactSizeIterator<Item = Self> + Clone {
        self.operand_ids().iter().map(move |&operand| self.ir.handle(operand))
    }

    pub fn operand(self, index: u32) -> Option<Self> {
        self.operand_ids().get(index as usize).map(|&operand| self.ir.handle(operand))
    }

    /// The integers in a tuple, up to the first operand that is none.
    pub fn integers(self) -> impl Iterator<Item = u64> {
        self.operands().map_while(Self::as_integer)
    }

    pub fn as_value(self) -> Option<Val<'c>> {
        if let Node::Value(value) = self.node() { Some(self.ir.handle(value)) } else { None }
    }

    pub fn as_integer(self) -> Option<u64> {
        self.as_value()?.as_integer()
    }

    pub fn as_bytes(self) -> Option<&'c [u8]> {
        if let Node::String(text) = self.node() { Some(&self.ir.text[text]) } else { None }
    }

    pub fn as_string(self) -> Option<Cow<'c, str>> {
        self.as_bytes().map(String::from_utf8_lossy)
    }
}
