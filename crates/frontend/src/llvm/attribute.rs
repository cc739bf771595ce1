//! Attributes of functions and calls.

use std::borrow::Cow;
use std::ffi::c_char;
use std::marker::PhantomData;
use std::ptr::null_mut;

use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::{LLVMAttributeRef, LLVMValueRef};
use inkwell::llvm_sys::{LLVMAttributeFunctionIndex, LLVMAttributeReturnIndex};
use smallvec::{SmallVec, smallvec};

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

impl AttributePlace {
    fn index(self) -> u32 {
        match self {
            AttributePlace::Function => LLVMAttributeFunctionIndex,
            AttributePlace::Result => LLVMAttributeReturnIndex,
            AttributePlace::Param(position) => position + 1,
        }
    }
}

/// A name and a value. Equal attributes of one context are the same.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Attribute<'c>(LLVMAttributeRef, PhantomData<&'c ()>);

impl<'c> Attribute<'c> {
    /// Of one that is written in quotes.
    pub fn name_and_value(self) -> Option<[Cow<'c, str>; 2]> {
        let text = |getter: unsafe extern "C" fn(LLVMAttributeRef, *mut u32) -> *const c_char| {
            let mut length = 0;
            String::from_utf8_lossy(unsafe { borrow_bytes(getter(self.0, &mut length), length as usize) })
        };
        let is_string = unsafe { LLVMIsStringAttribute(self.0) != 0 };
        is_string.then(|| [text(LLVMGetStringAttributeKind), text(LLVMGetStringAttributeValue)])
    }

    /// Of one that is a keyword.
    pub fn is(self, kind: AttributeKind) -> bool {
        unsafe { LLVMGetEnumAttributeKind(self.0) == kind.0 }
    }
}

impl<'c> Val<'c> {
    /// Of a function or call. A direct call also has the attributes of its callee.
    fn attribute(self, place: AttributePlace, kind: AttributeKind) -> Option<LLVMAttributeRef> {
        let index = place.index();
        let present = |attribute: LLVMAttributeRef| (!attribute.is_null()).then_some(attribute);
        if self.kind() == ValueKind::LLVMFunctionValueKind {
            return present(unsafe { LLVMGetEnumAttributeAtIndex(self.raw, index, kind.0) });
        }
        present(unsafe { LLVMGetCallSiteEnumAttribute(self.raw, index, kind.0) }).or_else(|| {
            let callee = self.callee();
            (callee.kind() == ValueKind::LLVMFunctionValueKind).then(|| callee.attribute(place, kind))?
        })
    }

    /// Of a function, or of a call itself.
    pub fn attributes(self, place: AttributePlace) -> impl Iterator<Item = Attribute<'c>> {
        type Count = unsafe extern "C" fn(LLVMValueRef, u32) -> u32;
        type List = unsafe extern "C" fn(LLVMValueRef, u32, *mut LLVMAttributeRef);
        let (count, list): (Count, List) = match self.kind() {
            ValueKind::LLVMFunctionValueKind => (LLVMGetAttributeCountAtIndex, LLVMGetAttributesAtIndex),
            _ => (LLVMGetCallSiteAttributeCount, LLVMGetCallSiteAttributes),
        };
        let mut all: SmallVec<[_; 8]> = smallvec![null_mut(); unsafe { count(self.raw, place.index()) } as usize];
        if !all.is_empty() {
            unsafe { list(self.raw, place.index(), all.as_mut_ptr()) };
        }
        all.into_iter().map(|raw| Attribute(raw, PhantomData))
    }

    /// The names of a call's operand bundles.
    pub fn bundle_tags(self) -> impl Iterator<Item = String> {
        (0..unsafe { LLVMGetNumOperandBundles(self.raw) }).map(move |index| unsafe {
            let (bundle, mut length) = (LLVMGetOperandBundleAtIndex(self.raw, index), 0);
            let tag = String::from_utf8_lossy(borrow_bytes(LLVMGetOperandBundleTag(bundle, &mut length), length))
                .into_owned();
            LLVMDisposeOperandBundle(bundle);
            tag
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
