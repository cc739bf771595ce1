//! How LLVM's calling conventions split arguments and results into registers.

use rgc_ir::generic::{Convention, Extension, KernelArg, Param, Passing, Signature, Stage};
use rgc_ir::{Diagnostic, Result};
use rgc_reader::{Attachment, Attributes, GlobalValue, Holder, Keyword, Type};

use crate::layout::{Kind, Layouts, Leaf, Shape, log2};
use crate::limits::{self, MAX_VALUE_BYTES};

/// A private address where a large result goes, or half of the flat address of the variadic arguments.
const HIDDEN_PARAM: Param = Param {
    bits: 32,
    passing: Passing::Vgpr,
    source_index: u32::MAX,
    no_alias: false,
    read_only: false,
    align_log2: 0,
    extension: Extension::Undefined,
    source_bits: 32,
};

/// Variadic arguments lie in a buffer, each aligned to this many bytes whatever its type.
pub const VARIADIC_SLOT: u64 = 4;

pub fn convention(number: u32) -> Result<Convention> {
    Ok(match number {
        0 | 8 | 9 | 75 => Convention::Callable,
        76 | 91 => Convention::Kernel,
        87 => Convention::Shader(Stage::Vertex),
        88 => Convention::Shader(Stage::Geometry),
        89 => Convention::Shader(Stage::Pixel),
        90 => Convention::Shader(Stage::Compute),
        93 => Convention::Shader(Stage::Hull),
        95 => Convention::Shader(Stage::Local),
        96 => Convention::Shader(Stage::Export),
        100 => Convention::Graphics,
        104 | 105 => Convention::Chain(number == 105),
        124 => Convention::WholeWave,
        _ => return Err(Diagnostic::unsupported(format!("calling convention {number} is not supported"))),
    })
}

/// The first parameter that travels. A whole-wave function finds the one before it, its caller's lanes, for itself.
pub fn first_passed(convention: Convention) -> u32 {
    (convention == Convention::WholeWave).into()
}

/// What one register holds of a scalar or vector.
#[derive(Clone, Copy)]
pub struct Part {
    pub offset: u32,
    pub bits: u32,
}

/// Lanes of 16 bits travel in pairs; any other lane starts a register of its own.
pub fn parts(shape: Shape) -> impl Iterator<Item = Part> {
    let (total, group) = (shape.total_bits(), if shape.bits == 16 { 32 } else { shape.bits });
    (0..total).step_by(group as usize).flat_map(move |start| {
        let end = total.min(start + group);
        (start..end).step_by(32).map(move |offset| Part { offset, bits: (end - offset).min(32) })
    })
}

impl Part {
    /// Whether it holds the low bits of an address. Those of a buffer's pointer are only a part of one.
    fn begins_address(self, shape: Shape) -> bool {
        shape.bits <= 64 && self.offset.is_multiple_of(shape.bits)
    }

    /// The width of the parameter or result that carries it. A boolean is never passed as one.
    pub fn register_bits(self, extension: Extension) -> u32 {
        if extension == Extension::Undefined && self.bits > 1 { self.bits } else { 32 }
    }
}

/// Works out signatures. `attributes` are those of a function or a call.
#[derive(Clone, Copy)]
pub struct Abi<'m, 'c> {
    layouts: &'m Layouts<'c>,
}

impl<'c> Layouts<'c> {
    pub fn abi(&self) -> Abi<'_, 'c> {
        Abi { layouts: self }
    }
}

impl<'c> Abi<'_, 'c> {
    pub fn extension(self, attributes: Attributes<'c>, place: Holder) -> Extension {
        if attributes.has(place, Keyword::ZeroExtend) {
            Extension::Zero
        } else if attributes.has(place, Keyword::SignExtend) {
            Extension::Sign
        } else {
            Extension::Undefined
        }
    }

    /// Whether the result is too large for registers, so that a hidden first parameter says where to store it.
    pub fn returns_in_memory(
        self,
        convention: Convention,
        attributes: Attributes<'c>,
        result: Type<'c>,
    ) -> Result<bool> {
        let registers = self.layouts.leaves(result)?.iter().flat_map(|leaf| parts(leaf.shape)).count();
        Ok(match convention {
            Convention::Callable => registers > 32,
            Convention::Graphics | Convention::WholeWave => {
                registers > 136 || attributes.has(Holder::Result, Keyword::InRegister)
            }
            Convention::Kernel | Convention::Shader(_) | Convention::Chain(_) => false,
        })
    }

    pub fn signature(self, convention: Convention, attributes: Attributes<'c>, ty: Type<'c>) -> Result<Signature> {
        let mut signature = Signature { convention, params: Vec::new(), results: Vec::new() };
        if self.returns_in_memory(convention, attributes, ty.result())? {
            signature.params.push(HIDDEN_PARAM);
        } else {
            for &Leaf { shape, .. } in self.layouts.leaves(ty.result())?.iter() {
                signature.results.extend(parts(shape).map(|_| result_passing(convention, shape)));
            }
        }
        for (param, index) in ty.members().zip(0..).skip(first_passed(convention) as usize) {
            let place = Holder::Param(index);
            let extension = self.extension(attributes, place);
            let template = self.param(attributes, index, 0, self.passing(attributes, place)?);
            // Without `noundef`, a caller may pass a pointer that is not aligned, and the callee may freeze it.
            let is_aligned = convention.is_entry()
                || matches!(template.passing, Passing::ByValue { .. })
                || attributes.has(place, Keyword::NoUndef);
            for leaf in self.layouts.leaves(param)?.iter() {
                let carrying = |part: Part| Param {
                    bits: part.register_bits(extension),
                    extension,
                    source_bits: part.bits,
                    align_log2: if is_aligned && part.begins_address(leaf.shape) { template.align_log2 } else { 0 },
                    ..template
                };
                signature.params.extend(parts(leaf.shape).map(carrying));
            }
        }
        if ty.is_variadic() {
            signature.params.extend([HIDDEN_PARAM; 2]);
        }
        Ok(signature)
    }

    fn passing(self, attributes: Attributes<'c>, place: Holder) -> Result<Passing> {
        if let Some(pointee) = attributes.ty(place, Keyword::ByValue) {
            let (size, align_log2) = self.pointee(attributes, place, pointee)?;
            return Ok(Passing::ByValue { size, align_log2 });
        }
        Ok(if attributes.has(place, Keyword::InRegister) { Passing::Sgpr } else { Passing::Vgpr })
    }

    /// The size and alignment of what a `byval` or `byref` argument points to.
    fn pointee(self, attributes: Attributes<'c>, place: Holder, ty: Type<'c>) -> Result<(u32, u8)> {
        let (size, natural) = self.argument_layout(ty)?;
        Ok((size, attributes.number(place, Keyword::Align).map_or(natural, log2)))
    }

    fn argument_layout(self, ty: Type<'c>) -> Result<(u32, u8)> {
        let layout = self.layouts.of(ty)?;
        if layout.size > MAX_VALUE_BYTES {
            return Err(limits::exceeded("an argument", MAX_VALUE_BYTES, "bytes"));
        }
        Ok((layout.size as u32, layout.align_log2))
    }

    fn param(self, attributes: Attributes<'c>, source_index: u32, bits: u32, passing: Passing) -> Param {
        let place = Holder::Param(source_index);
        let has = |kind| attributes.has(place, kind);
        Param {
            bits,
            passing,
            source_index,
            no_alias: has(Keyword::NoAlias),
            read_only: has(Keyword::ReadOnly) || has(Keyword::ReadNone),
            align_log2: attributes.number(place, Keyword::Align).map_or(0, log2),
            extension: Extension::Undefined,
            source_bits: bits,
        }
    }

    fn actual_access(self, kernel: Attributes<'c>, param: &Param) -> Option<&'static str> {
        match (param.no_alias, param.read_only) {
            (false, _) => None,
            (true, true) => Some("read_only"),
            (true, false) => kernel.has(Holder::Param(param.source_index), Keyword::WriteOnly).then_some("write_only"),
        }
    }

    pub fn kernel_signature(self, function: GlobalValue<'c>) -> Result<(Signature, Vec<KernelArg>)> {
        use Attachment::*;
        let lists = [ArgumentNames, ArgumentTypes, ArgumentBaseTypes, ArgumentQualifiers, ArgumentAccess];
        let (kernel, lists) = (function.attributes(), lists.map(|kind| function.metadata(kind)));
        let (mut params, mut args, mut end, mut preload) = (Vec::new(), Vec::new(), 0u32, true);
        for (ty, index) in function.value_type().members().zip(0..) {
            let place = Holder::Param(index);
            let by_reference = kernel.ty(place, Keyword::ByReference);
            let (size, align_log2) = match by_reference {
                Some(pointee) => self.pointee(kernel, place, pointee)?,
                None => self.argument_layout(ty)?,
            };
            let offset = u64::from(end).next_multiple_of(1 << align_log2);
            end = u32::try_from(offset + u64::from(size))
                .map_err(|_| limits::exceeded("the arguments' size", 4, "GiB"))?;
            let offset = offset as u32;
            let shape = Shape::of(ty).ok().filter(|_| by_reference.is_none());
            preload &= shape.is_some() && kernel.has(place, Keyword::InRegister);
            let bits = shape.map_or(size * 8, Shape::memory_bits);
            params.push(self.param(kernel, index, bits, Passing::Kernarg { offset, preload }));
            let [name, type_name, base_type_name, type_qualifiers, access_qualifier] =
                lists.map(|list| Some(list?.operand(index)?.as_string()?.into_owned()));
            args.push(KernelArg {
                offset,
                size,
                align_log2,
                space: shape.filter(|shape| shape.lanes == 1).and_then(Shape::space),
                name: name.or_else(|| Some(function.param_name(index).into_owned()).filter(|name| !name.is_empty())),
                type_name,
                base_type_name,
                type_qualifiers,
                access_qualifier,
                actual_access: self.actual_access(kernel, &params[index as usize]),
            });
        }
        Ok((Signature { convention: Convention::Kernel, params, results: Vec::new() }, args))
    }
}

/// A shader returns `half` and `float` in VGPRs; all else counts as integers, which go in SGPRs.
fn result_passing(convention: Convention, shape: Shape) -> Passing {
    let is_float = match shape.kind {
        Kind::Float => shape.bits <= 32,
        Kind::Bfloat => shape.lanes == 1,
        Kind::Int | Kind::Pointer(_) => false,
    };
    if convention.is_entry() && !is_float { Passing::Sgpr } else { Passing::Vgpr }
}
