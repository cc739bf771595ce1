//! The buffer and image families, whose operations follow from their names.

use rgc_ir::Result;
use rgc_ir::generic::{
    AccessFlags, Args, AtomicOp, BufferLayout, BufferOp, Build, ImageFlags, ImageKind, ImageOp, Intrinsic, Op,
    Transfer, Value,
};
use rgc_isa::{Dim, Feature};

use super::{Call, Lowering, Row, row};
use crate::body::lanes::Pieces;
use crate::layout::{Kind, Shape};

/// The bit of the cache policy that is for the compiler, not the hardware.
const VOLATILE_POLICY: u64 = 1 << 31;

fn atomic_op(name: &str) -> Option<AtomicOp> {
    Some(match name {
        "swap" => AtomicOp::Swap,
        "cmpswap" => AtomicOp::CompareSwap,
        "add" => AtomicOp::Add,
        "sub" => AtomicOp::Sub,
        "and" => AtomicOp::And,
        "or" => AtomicOp::Or,
        "xor" => AtomicOp::Xor,
        "smin" => AtomicOp::SMin,
        "smax" => AtomicOp::SMax,
        "umin" => AtomicOp::UMin,
        "umax" => AtomicOp::UMax,
        "inc" => AtomicOp::IncWrap,
        "dec" => AtomicOp::DecWrap,
        "cond.sub.u32" => AtomicOp::USubCond,
        "sub.clamp.u32" => AtomicOp::USubSat,
        "fadd" | "add.flt" => AtomicOp::FAdd,
        "fmin" | "min.flt" => AtomicOp::FMin,
        "fmax" | "max.flt" => AtomicOp::FMax,
        "pk.add.f16" => AtomicOp::PackedFAdd,
        "pk.add.bf16" => AtomicOp::PackedBfloatAdd,
        _ => return None,
    })
}

pub fn buffer_row(name: &str) -> Option<Row> {
    let (addressing, rest) = name.split_once('.')?;
    let (indexed, rest) = (addressing == "struct", rest.trim_start_matches("ptr."));
    let (transfer, layout) = match rest {
        "buffer.load.lds" | "buffer.load.async.lds" => {
            return Some(row("", Lowering::BufferToLds { indexed, is_asynchronous: rest.contains("async") }));
        }
        "buffer.load" | "atomic.buffer.load" => (Transfer::Load, BufferLayout::Bytes),
        "buffer.load.format" => (Transfer::Load, BufferLayout::Formatted),
        "tbuffer.load" => (Transfer::Load, BufferLayout::Typed),
        "buffer.store" => (Transfer::Store, BufferLayout::Bytes),
        "buffer.store.format" => (Transfer::Store, BufferLayout::Formatted),
        "tbuffer.store" => (Transfer::Store, BufferLayout::Typed),
        _ => (Transfer::Atomic(atomic_op(rest.strip_prefix("buffer.atomic.")?)?), BufferLayout::Bytes),
    };
    let access = if rest.starts_with("atomic") { AccessFlags::VOLATILE } else { AccessFlags::empty() };
    let op = BufferOp { transfer, layout, indexed, d16: false, status: false, access };
    Some(row("", Lowering::Buffer(op)))
}

/// The shape of what is loaded or stored.
fn data_shape(call: &Call) -> Shape {
    call.results.first().map_or(call.args[0].shape, |field| field.shape)
}

/// Whether the shape is that of one to four converted components.
fn has_components(shape: Shape) -> bool {
    matches!(shape.bits, 16 | 32) && shape.lanes <= 4
}

/// Takes the compiler's bit out of a cache policy.
pub fn take_volatility(call: &Call, policy: &mut Value) -> AccessFlags {
    let bits = call.b.as_constant(*policy).unwrap_or(0);
    *policy = call.b.constant(bits & !VOLATILE_POLICY, 32);
    if bits & VOLATILE_POLICY != 0 { AccessFlags::VOLATILE } else { AccessFlags::empty() }
}

pub fn buffer(call: &Call, mut op: BufferOp) -> Result<Pieces> {
    let (b, shape, values) = (call.b, data_shape(call), call.values());
    let (data, rest) = values.split_at(match op.transfer {
        Transfer::Load => 0,
        Transfer::Atomic(AtomicOp::CompareSwap) => 2,
        Transfer::Store | Transfer::Atomic(_) => 1,
    });
    let mut args = Args::from_slice(rest);
    if !op.indexed {
        args.insert(1, b.undef(32));
    }
    if op.layout != BufferLayout::Typed {
        args.insert(4, b.constant(0, 32));
    }
    op.access |= take_volatility(call, &mut args[5]);
    args.extend_from_slice(data);
    op.status = call.results.len() == 2;
    op.d16 = op.layout != BufferLayout::Bytes && shape.bits == 16;
    match &mut op.transfer {
        Transfer::Load => op.access |= call.invariance(),
        Transfer::Atomic(atomic @ AtomicOp::FAdd) if shape.bits == 16 => {
            *atomic = if shape.kind == Kind::Bfloat { AtomicOp::PackedBfloatAdd } else { AtomicOp::PackedFAdd };
        }
        _ => {}
    }
    let is_whole = match (op.transfer, op.layout) {
        (Transfer::Atomic(_), _) => matches!(shape.total_bits(), 32 | 64),
        (_, BufferLayout::Bytes) => shape.total_bits() % 8 == 0,
        _ => has_components(shape),
    };
    if !is_whole || !has_plain_status(call) {
        return Err(call.refusal());
    }
    Ok(call.emit(Op::Intrinsic(Intrinsic::Buffer(op)), &args))
}

fn has_plain_status(call: &Call) -> bool {
    call.results.len() <= 1 || (call.results.len() == 2 && call.results[1].shape.total_bits() == 32)
}

pub fn image_row(name: &str) -> Option<Row> {
    if let Some(sample) = name.strip_suffix(".nortn") {
        let Lowering::Image(op) = image_row(sample)?.lowering else { return None };
        return Some(
            row("", Lowering::Image(ImageOp { flags: op.flags | ImageFlags::PREFETCH, ..op })).on(Feature::ImageDim),
        );
    }
    let (operation, dimension) = name.strip_prefix("image.")?.rsplit_once('.')?;
    let dimension = match dimension {
        "1d" => Dim::D1,
        "2d" => Dim::D2,
        "3d" => Dim::D3,
        "cube" => Dim::Cube,
        "1darray" => Dim::D1Array,
        "2darray" => Dim::D2Array,
        "2dmsaa" => Dim::D2Msaa,
        "2darraymsaa" => Dim::D2MsaaArray,
        _ => return None,
    };
    let (verb, variants) = operation.split_once('.').unwrap_or((operation, ""));
    let (kind, variants) = match (verb, variants) {
        ("atomic", _) => (ImageKind::Transfer(Transfer::Atomic(atomic_op(variants)?)), ""),
        ("msaa", "load") => (ImageKind::MsaaLoad, ""),
        ("load", _) => (ImageKind::Transfer(Transfer::Load), variants),
        ("store", _) => (ImageKind::Transfer(Transfer::Store), variants),
        ("sample", _) => (ImageKind::Sample, variants),
        ("gather4", _) => (ImageKind::Gather, variants),
        ("getlod", _) => (ImageKind::Lod, variants),
        ("getresinfo", _) => (ImageKind::ResourceInfo, variants),
        _ => return None,
    };
    let flags = variants.split_terminator('.').map(image_flag).collect::<Option<_>>()?;
    Some(row("", Lowering::Image(ImageOp { kind, dimension, flags, access: AccessFlags::empty() })).on(Feature::Images))
}

fn image_flag(variant: &str) -> Option<ImageFlags> {
    Some(match variant {
        "o" => ImageFlags::OFFSET,
        "b" => ImageFlags::BIAS,
        "c" => ImageFlags::COMPARE,
        "d" => ImageFlags::DERIVATIVES,
        "cd" => ImageFlags::COARSE_DERIVATIVES,
        "l" | "mip" => ImageFlags::LEVEL,
        "lz" => ImageFlags::LEVEL_ZERO,
        "cl" => ImageFlags::CLAMP,
        _ => return None,
    })
}

pub fn image(call: &Call, mut op: ImageOp) -> Result<Pieces> {
    let (shape, mut args) = (data_shape(call), call.values());
    let is_atomic = matches!(op.kind, ImageKind::Transfer(Transfer::Atomic(_)));
    let is_whole = if is_atomic { matches!(shape.total_bits(), 32 | 64) } else { has_components(shape) };
    if !is_whole || !has_plain_status(call) {
        return Err(call.refusal());
    }
    op.flags.set(ImageFlags::D16, shape.bits == 16 && !is_atomic);
    op.flags.set(ImageFlags::STATUS, call.results.len() == 2);
    op.access = take_volatility(call, args.last_mut().expect("the cache policy comes last"));
    if op.flags.contains(ImageFlags::PREFETCH) {
        call.b.intrinsic(Intrinsic::Image(op), 32, &args);
        return Ok(Pieces::new());
    }
    if !is_atomic && !call.results.is_empty() {
        op.access |= call.invariance();
    }
    Ok(call.emit(Op::Intrinsic(Intrinsic::Image(op)), &args))
}
