//! Copies metadata.

use std::ptr::null_mut;

use hashbrown::HashMap;
use inkwell::context::Context;
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::debuginfo::*;
use inkwell::llvm_sys::prelude::*;

use super::{Copier, counted, linked, operands};
use crate::arena::{Attachment, Ir, MetadataId, Node, Span};
use crate::fault::Result;

pub struct Copied {
    /// LLVM's number for each of [`Attachment::ALL`].
    kinds: Vec<u32>,
    nodes: HashMap<LLVMMetadataRef, MetadataId>,
    /// Those that have an index and are still to be copied. Chains of nodes can be long, and circular.
    pending: Vec<(LLVMMetadataRef, MetadataId)>,
}

impl Copied {
    pub fn new(context: &Context) -> Self {
        let kinds = Attachment::ALL.iter().map(|kind| context.get_kind_id(kind.name())).collect();
        Copied { kinds, nodes: HashMap::new(), pending: Vec::new() }
    }

    fn index(&mut self, ir: &mut Ir, raw: LLVMMetadataRef) -> MetadataId {
        if raw.is_null() {
            return MetadataId::NULL;
        }
        *self.nodes.entry(raw).or_insert_with(|| {
            self.pending.push((raw, ir.metadata.next_key()));
            ir.metadata.push(Node::Opaque)
        })
    }
}

impl Copier<'_> {
    pub(super) fn named_metadata(&mut self, ir: &mut Ir) -> Result<()> {
        unsafe {
            for list in linked(LLVMGetFirstNamedMetadata(self.module), LLVMGetNextNamedMetadata) {
                let name = counted(|length| LLVMGetNamedMetadataName(list, length));
                let terminated = [name, b"\0"].concat();
                let mut raw =
                    vec![null_mut(); LLVMGetNamedMetadataNumOperands(self.module, terminated.as_ptr().cast()) as usize];
                LLVMGetNamedMetadataOperands(self.module, terminated.as_ptr().cast(), raw.as_mut_ptr());
                let nodes =
                    raw.into_iter().map(|node| self.node(ir, LLVMValueAsMetadata(node))).collect::<Result<Vec<_>>>()?;
                let entry = (ir.text.push(name), 0, ir.metadata_lists.push(&nodes));
                ir.units[self.unit].named_metadata.push(entry);
            }
        }
        Ok(())
    }

    /// `getter` lists those of an instruction or of a symbol.
    pub(super) fn attachments(
        &mut self,
        ir: &mut Ir,
        holder: LLVMValueRef,
        getter: unsafe extern "C" fn(LLVMValueRef, *mut usize) -> *mut LLVMValueMetadataEntry,
    ) -> Result<Span> {
        let (mut count, mut list) = (0, Span::default());
        let known: smallvec::SmallVec<[_; 4]> = unsafe {
            let entries = getter(holder, &mut count);
            let known = (0..count as u32).filter_map(|index| {
                let kind = self
                    .metadata
                    .kinds
                    .iter()
                    .position(|&own| own == LLVMValueMetadataEntriesGetKind(entries, index))?;
                Some((Attachment::ALL[kind], LLVMValueMetadataEntriesGetMetadata(entries, index)))
            });
            let known = known.collect();
            LLVMDisposeValueMetadataEntries(entries);
            known
        };
        // Copying a node attaches nothing, so the list stays the last.
        for (kind, raw) in known {
            let node = self.node(ir, raw)?;
            ir.attach(&mut list, kind, node);
        }
        Ok(list)
    }

    pub(super) fn node(&mut self, ir: &mut Ir, raw: LLVMMetadataRef) -> Result<MetadataId> {
        let root = self.metadata.index(ir, raw);
        while let Some((raw, id)) = self.metadata.pending.pop() {
            ir.metadata[id] = unsafe { self.shallow_node(ir, raw)? };
        }
        Ok(root)
    }

    unsafe fn shallow_node(&mut self, ir: &mut Ir, raw: LLVMMetadataRef) -> Result<Node> {
        use LLVMMetadataKind::*;
        unsafe {
            let context = self.context.raw();
            let as_value = || LLVMMetadataAsValue(context, raw);
            let operand = |index| Some(LLVMGetOperand(as_value(), index)).filter(|operand| !operand.is_null());
            let string = |value| counted(|length| LLVMGetMDString(value, length));
            let mut text = |index| ir.text.push(operand(index).map_or(&[], string));
            Ok(match LLVMGetMetadataKind(raw) {
                LLVMMDStringMetadataKind => Node::String(ir.text.push(string(as_value()))),
                LLVMLocalAsMetadataMetadataKind => Node::Local,
                // The C interface gives the second for a tuple of one constant.
                LLVMMDTupleMetadataKind | LLVMConstantAsMetadataMetadataKind => {
                    let list = operands(as_value())
                        .map(|operand| self.tuple_operand(ir, operand))
                        .collect::<Result<Vec<_>>>()?;
                    Node::Tuple(ir.metadata_lists.push(&list))
                }
                LLVMDILocationMetadataKind => Node::Location {
                    line: LLVMDILocationGetLine(raw),
                    column: LLVMDILocationGetColumn(raw),
                    scope: self.metadata.index(ir, LLVMDILocationGetScope(raw)),
                    inlined_at: self.metadata.index(ir, LLVMDILocationGetInlinedAt(raw)),
                },
                // Their operands start with the file, the parent and a function's name.
                kind @ (LLVMDISubprogramMetadataKind
                | LLVMDILexicalBlockMetadataKind
                | LLVMDILexicalBlockFileMetadataKind) => {
                    let name = if matches!(kind, LLVMDISubprogramMetadataKind) { text(2) } else { Span::default() };
                    let [file, parent] = [0, 1].map(|index| {
                        self.metadata.index(ir, operand(index).map_or(null_mut(), |node| LLVMValueAsMetadata(node)))
                    });
                    Node::Scope { name, file, parent }
                }
                LLVMDIFileMetadataKind => Node::File { name: text(0), directory: text(1) },
                _ => Node::Opaque,
            })
        }
    }

    unsafe fn tuple_operand(&mut self, ir: &mut Ir, operand: LLVMValueRef) -> Result<MetadataId> {
        if operand.is_null() {
            return Ok(MetadataId::NULL);
        }
        if unsafe { LLVMIsConstant(operand) } == 0 {
            return Ok(self.metadata.index(ir, unsafe { LLVMValueAsMetadata(operand) }));
        }
        let value = self.constant(ir, operand)?;
        Ok(ir.metadata.push(Node::Value(value)))
    }
}
