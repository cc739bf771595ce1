//! Copies attributes.

use std::ptr::null_mut;

use hashbrown::HashMap;
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::*;
use inkwell::llvm_sys::{LLVMAttributeFunctionIndex, LLVMAttributeReturnIndex};
use smallvec::{SmallVec, smallvec};

use super::{Copier, counted};
use crate::arena::{AttributeList, Entry, Ir, Keyword, SetId};
use crate::fault::Result;

type Raw = SmallVec<[LLVMAttributeRef; 4]>;

pub struct Copied {
    /// LLVM's number for each of [`Keyword::ALL`].
    kinds: Vec<u32>,
    sets: HashMap<Raw, SetId>,
}

impl Copied {
    pub fn new() -> Self {
        let kind = |keyword: &Keyword| unsafe {
            LLVMGetEnumAttributeKindForName(keyword.name().as_ptr().cast(), keyword.name().len())
        };
        Copied { kinds: Keyword::ALL.iter().map(kind).collect(), sets: HashMap::new() }
    }
}

impl Copier<'_> {
    /// Of a function or a call, with this many parameters.
    pub(super) fn attribute_list(&mut self, ir: &mut Ir, holder: LLVMValueRef, params: u32) -> Result<AttributeList> {
        let function = self.attribute_set(ir, holder, LLVMAttributeFunctionIndex)?;
        let result = self.attribute_set(ir, holder, LLVMAttributeReturnIndex)?;
        let params =
            (1..=params).map(|index| self.attribute_set(ir, holder, index)).collect::<Result<SmallVec<[_; 8]>>>()?;
        Ok(ir.attributes.list(function, result, &params))
    }

    fn attribute_set(&mut self, ir: &mut Ir, holder: LLVMValueRef, index: u32) -> Result<SetId> {
        type Count = unsafe extern "C" fn(LLVMValueRef, u32) -> u32;
        type List = unsafe extern "C" fn(LLVMValueRef, u32, *mut LLVMAttributeRef);
        let (count, list): (Count, List) = match unsafe { LLVMIsAFunction(holder) }.is_null() {
            true => (LLVMGetCallSiteAttributeCount, LLVMGetCallSiteAttributes),
            false => (LLVMGetAttributeCountAtIndex, LLVMGetAttributesAtIndex),
        };
        let mut raw: Raw = match unsafe { count(holder, index) } {
            0 => return Ok(SetId::default()),
            count => smallvec![null_mut(); count as usize],
        };
        unsafe { list(holder, index, raw.as_mut_ptr()) };
        if let Some(&set) = self.attributes.sets.get(&raw) {
            return Ok(set);
        }
        let (mut keywords, mut entries) = (0, Vec::new());
        for &attribute in &raw {
            unsafe {
                if LLVMIsStringAttribute(attribute) != 0 {
                    let name = ir.text.push(counted(|length| LLVMGetStringAttributeKind(attribute, length)));
                    entries.push(Entry::Quoted(
                        name,
                        ir.text.push(counted(|length| LLVMGetStringAttributeValue(attribute, length))),
                    ));
                    continue;
                }
                let kind = LLVMGetEnumAttributeKind(attribute);
                let Some(index) = self.attributes.kinds.iter().position(|&own| own == kind) else { continue };
                let keyword = Keyword::ALL[index];
                keywords |= keyword.bit();
                if LLVMIsTypeAttribute(attribute) != 0 {
                    entries.push(Entry::Type(keyword, self.ty(ir, LLVMGetTypeAttributeValue(attribute))?));
                } else if matches!(keyword, Keyword::Align | Keyword::Memory) {
                    entries.push(Entry::Number(keyword, LLVMGetEnumAttributeValue(attribute)));
                }
            }
        }
        Ok(*self.attributes.sets.entry(raw).or_insert(ir.attributes.add(keywords, &entries, &[])))
    }
}
