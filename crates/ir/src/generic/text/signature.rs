//! Signatures, such as `callable(32 sgpr, 32 vgpr extension=zero source_bits=8) -> (vgpr)`.

use std::fmt::{self, Formatter};

use super::leaf::MAX_BITS;
use super::ops::MAX_ALIGN_LOG2;
use crate::Result;
use crate::generic::{Convention, Extension, Param, Passing, Signature, Stage};
use crate::text::{Fields, Reader, Text, separated, text_enum, text_record};

text_enum!(Convention, "a calling convention": Kernel, Shader(stage), Callable, Graphics, WholeWave, Chain(preserves));
text_enum!(Stage, "a shader stage": Local, Hull, Export, Geometry, Vertex, Pixel, Compute);
text_enum!(Extension, "an extension": Undefined, Zero, Sign);
text_enum!(Passing, "a way of passing": Sgpr, Vgpr, Kernarg { offset, preload }, ByValue { size, align_log2 });
text_record!(Param = usual_param(0, 32, Passing::Vgpr);
    source_index, no_alias, read_only, align_log2, extension, source_bits; skip bits, passing
);

fn usual_param(source_index: u32, bits: u32, passing: Passing) -> Param {
    let (no_alias, read_only, align_log2, extension) = (false, false, 0, Extension::Undefined);
    Param { bits, passing, source_index, no_alias, read_only, align_log2, extension, source_bits: bits }
}

impl Text for Signature {
    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Signature { convention, params, results } = self;
        let params = params.iter().zip(0..).map(|(param, index)| {
            fmt::from_fn(move |f| {
                write!(f, "{} {}", param.bits, param.passing.text())?;
                param.write_fields(&usual_param(index, param.bits, param.passing), f)
            })
        });
        write!(f, "{}({})", convention.text(), separated(params, ", "))?;
        if results.is_empty() { Ok(()) } else { write!(f, " -> ({})", separated(results.iter().map(Text::text), ", ")) }
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        let (convention, mut count) = (Convention::read(reader)?, 0);
        let params = reader.list("(", ")", |reader| {
            let (start, mut param) = (reader.mark(), usual_param(count, reader.number()?, Passing::read(reader)?));
            param.read_fields(reader)?;
            count += 1;
            objection_to(&param, convention).map_or(Ok(param), |message| Err(reader.error_at(start, message)))
        })?;
        let read_result = |reader: &mut Reader| match (reader.mark(), Passing::read(reader)?) {
            (_, passing @ (Passing::Sgpr | Passing::Vgpr)) if convention != Convention::Kernel => Ok(passing),
            (start, _) => Err(reader.error_at(start, "a result is in a register, and a kernel has none")),
        };
        let results = if reader.eat("->") { reader.list("(", ")", read_result)? } else { Vec::new() };
        Ok(Signature { convention, params, results })
    }
}

fn objection_to(param: &Param, convention: Convention) -> Option<&'static str> {
    let is_kernel = convention == Convention::Kernel;
    let copy_align_log2 = if let Passing::ByValue { align_log2, .. } = param.passing { align_log2 } else { 0 };
    if is_kernel != matches!(param.passing, Passing::Kernarg { .. }) {
        Some("a kernel's parameters, and no others, are passed as `kernarg`")
    } else if param.bits > if is_kernel { MAX_BITS } else { 32 } || (param.bits == 0 && !is_kernel) {
        Some("no parameter has this width")
    } else {
        (param.align_log2.max(copy_align_log2) > MAX_ALIGN_LOG2).then_some("this alignment is too large")
    }
}
