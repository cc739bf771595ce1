//! Attributes of functions and calls.

use std::borrow::Cow;

use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::LLVMAttributeRef;
use inkwell::llvm_sys::{LLVMAttributeFunctionIndex, LLVMAttributeReturnIndex};

use super::{Type, Val, ValueKind, borrow_bytes};

#[derive(Clone, Copy)]
pub struct AttributeKind(u32);

impl AttributeKind {
    pub fn named(name: &str) -> Self {
        AttributeKind(unsafe { LLVMGetEnumAttributeKindForName(name.as_ptr().cast(), name.len()) })
    }
}

#[derive(Clone, Copy)]
pub enum AttributePlace {
    Function,
    Result,
    Param(u32),
}

impl<'c> Val<'c> {
    /// Of a function or call. A direct call also has the attributes of its callee.
    fn attribute(self, place: AttributePlace, kind: AttributeKind) -> Option<LLVMAttributeRef> {
        let index = match place {
            AttributePlace::Function => LLVMAttributeFunctionIndex,
            AttributePlace::Result => LLVMAttributeReturnIndex,
            AttributePlace::Param(position) => position + 1,
        };
        let present = |attribute: LLVMAttributeRef| (!attribute.is_null()).then_some(attribute);
        if self.kind() == ValueKind::LLVMFunctionValueKind {
            return present(unsafe { LLVMGetEnumAttributeAtIndex(self.raw, index, kind.0) });
        }
        present(unsafe { LLVMGetCallSiteEnumAttribute(self.raw, index, kind.0) }).or_else(|| {
            let callee = self.callee();
            (callee.kind() == ValueKind::LLVMFunctionValueKind).then(|| callee.attribute(place, kind))?
        })
    }

    pub fn has_attribute(self, place: AttributePlace, kind: AttributeKind) -> bool {
        self.attribute(place, kind).is_some()
    }

    /// The number in an attribute such as `align`.
    pub fn number_attribute(self, place: AttributePlace, kind: AttributeKind) -> Option<u64> {
        self.attribute(place, kind).map(|attribute| unsafe { LLVMGetEnumAttributeValue(attribute) })
    }

    /// The type in an attribute such as `byval`.
    pub fn type_attribute(self, place: AttributePlace, kind: AttributeKind) -> Option<Type<'c>> {
        self.attribute(place, kind).map(|attribute| Type::new(unsafe { LLVMGetTypeAttributeValue(attribute) }))
    }

    /// Of a function.
    pub fn string_attribute(self, name: &str) -> Option<Cow<'c, str>> {
        let (key, key_length) = (name.as_ptr().cast(), name.len() as u32);
        let mut length = 0;
        unsafe {
            let attribute = LLVMGetStringAttributeAtIndex(self.raw, LLVMAttributeFunctionIndex, key, key_length);
            if attribute.is_null() {
                return None;
            }
            let start = LLVMGetStringAttributeValue(attribute, &mut length);
            Some(String::from_utf8_lossy(borrow_bytes(start, length as usize)))
        }
    }
}
