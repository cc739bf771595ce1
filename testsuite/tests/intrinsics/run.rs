//! Runs a case's code from both compilers, and compares what it leaves.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};
use rgc_emu::{
    Argument, CodeObject, Emulator, Finding, ImageShapes, Invocation, Launch, Mode, Options, RunError,
    SCRATCH_DESCRIPTOR_BASE, WaveState, Word, mix,
};
use rgc_isa::{Dim, Feature, Reg, Target};

use crate::case::{Case, ROW, SLOT};
use crate::types::Element;

const INPUT: u64 = 1 << 32;
const OUTPUT: u64 = 2 << 32;
/// Exports, messages and traps count as stores to these places.
const EXPORTS: u64 = 1 << 62;
const MESSAGES: u64 = 1 << 63;
const TRAP: u64 = u64::MAX - 3;
const SEEDS: u64 = 4;

/// By address.
type Stores = BTreeMap<u64, Word>;

/// The inner error is why llc's code does not run.
pub fn compare(case: &Case, target: &Target, ours: &CodeObject, theirs: &CodeObject) -> Result<Result<(), String>> {
    for seed in 0..SEEDS {
        let input = case.input(seed);
        let run = |object, options| match case.is_kernel() {
            true => launch(case, object, options, &input),
            false => invoke(case, target, object, options, &input, seed),
        };
        let expected = match run(theirs, Options { without_errata: true, ..Options::default() }) {
            Ok(stores) => stores,
            Err(error) => return Ok(Err(format!("{error:#}"))),
        };
        agree(case, &run(ours, Options::default())?, &expected)
            .map_err(|error| error.context(format!("seed {seed}")))?;
    }
    Ok(Ok(()))
}

fn launch(case: &Case, object: &CodeObject, options: Options, input: &[u8]) -> Result<Stores> {
    let launch = Launch {
        kernel: case.function.clone(),
        workgroups: [2, 3, 4],
        workgroup_size: [4, 3, 2],
        dynamic_lds: 0,
        arguments: vec![Argument::Input(input.into()), Argument::Output(vec![0; ROW])],
    };
    let outcome = Emulator::new(object, options)?.launch(&launch);
    if let Some(&Finding::Trap(number)) = outcome.as_ref().err().and_then(RunError::finding) {
        return Ok(Stores::from([(TRAP, u32::from(number).into())]));
    }
    let output = outcome?.buffers.remove(1);
    Ok((OUTPUT..).step_by(4).zip(output.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes).into())).collect())
}

fn invoke(
    case: &Case,
    target: &Target,
    object: &CodeObject,
    options: Options,
    input: &[u8],
    seed: u64,
) -> Result<Stores> {
    // After the arguments comes the wave's offset in scratch memory, or a written case's third argument.
    let has_third = case.text.lines().any(|line| line.contains("@written(") && line.contains("%out,"));
    let pointers = [SCRATCH_DESCRIPTOR_BASE, INPUT, OUTPUT, if has_third { 0x1020 } else { 0 }].into_iter();
    let words = pointers.flat_map(|pointer| [pointer as u32, (pointer >> 32) as u32]);
    let registers = (0..).map(Reg::sgpr).zip(words.map(|word| vec![word.into()])).collect();
    // A GPU without graphics has no levels of detail, so llc starts no helper lanes for a sample there.
    let lacks_helpers = case.intrinsic.contains(".image.sample") && !target.has(Feature::Exports);
    let has_holes = seed % 2 == 1 && !case.hints.has("all-lanes") && !lacks_helpers;
    let exec = if has_holes { mix(seed) | mix(!seed) | 2 } else { u64::MAX };
    let memory = |address: u64| match input.as_chunks().0.get((address.wrapping_sub(INPUT) / 4) as usize) {
        Some(&bytes) => u32::from_le_bytes(bytes),
        None if address & !7 == SCRATCH_DESCRIPTOR_BASE => (SCRATCH_DESCRIPTOR_BASE >> (8 * (address & 4))) as u32,
        // Moderate as a float and as two halves.
        None => mix(address ^ seed) as u32 & 0x807f_83ff | 0x3f00_3c00,
    };
    let record = Emulator::new(object, options)?.invoke(&Invocation {
        function: &case.function,
        wave_size: target.wave_size(),
        is_callable: false,
        mode: Mode::GRAPHICS,
        waves: vec![WaveState { exec, registers }],
        results: Vec::new(),
        lds_size: target.limits().lds_bytes,
        image_shapes: image_shapes(&case.intrinsic),
        memory: &memory,
    })?;
    let mut stores = record.stores;
    if options.without_errata && case.hints.get("stage") == Some("ps") {
        // llc lets helper lanes take part in a global store.
        stores.retain(|&address, _| address >> 32 != OUTPUT >> 32 || exec >> (address as usize % ROW / SLOT) & 1 != 0);
    }
    for export in record.graphics.exports.iter().filter(|export| export.exec != 0) {
        let flags = [export.done, export.valid_mask, export.compressed].map(u64::from);
        let row = export.row.map_or(0, |row| u64::from(row.bits % 15) + 1);
        let place =
            EXPORTS | row << 28 | u64::from(export.target) << 32 | flags[0] << 24 | flags[1] << 20 | flags[2] << 16;
        for (words, channel) in export.channels.iter().zip(0..) {
            let active = words.iter().flatten().zip(0..).filter(|(_, lane)| export.exec >> lane & 1 != 0);
            stores.extend(active.map(|(&word, lane)| (place | channel << 8 | lane, word)));
        }
    }
    stores.extend(record.graphics.messages.iter().map(|message| (MESSAGES | u64::from(message.simm16), message.m0)));
    Ok(stores)
}

fn image_shapes(intrinsic: &str) -> ImageShapes {
    let dim = match intrinsic.rsplit('.').next() {
        Some("1d") => Dim::D1,
        Some("3d") => Dim::D3,
        Some("cube") => Dim::Cube,
        Some("1darray") => Dim::D1Array,
        Some("2dmsaa") => Dim::D2Msaa,
        Some("2darraymsaa") => Dim::D2MsaaArray,
        _ => return ImageShapes::default(),
    };
    ImageShapes { plain: dim, layered: dim }
}

/// The element of a result that holds this address, and where it starts. Anything else is a word.
fn element_at(case: &Case, address: u64) -> (Element, u64) {
    let offset = address.wrapping_sub(OUTPUT) as usize;
    match case.results.get(offset / ROW).map(|ty| (ty.in_memory().element, ty.count())) {
        Some((element, count)) if offset % SLOT < count * element.bytes() => {
            (element, address - (offset % element.bytes()) as u64)
        }
        _ => (Element::Int(32), address),
    }
}

/// The bits, and which of them are undefined.
fn read(stores: &Stores, address: u64, element: Element) -> (u128, u128) {
    let byte = |at: u64| {
        let word = stores.get(&(at & !3)).copied().unwrap_or_default();
        [word.bits, word.undefined].map(|bits| u128::from(bits >> (8 * (at & 3)) & 0xff))
    };
    let bytes = (0..element.bytes() as u64).rev().map(|index| byte(address + index));
    bytes.fold((0, 0), |(bits, undefined), [own, unknown]| (bits << 8 | own, undefined << 8 | unknown))
}

fn agree(case: &Case, ours: &Stores, theirs: &Stores) -> Result<()> {
    let only_in = |some: &Stores, other: &Stores| {
        some.iter()
            .find(|(address, word)| word.undefined != u32::MAX && !other.contains_key(address))
            .map(|(&at, _)| at)
    };
    if let Some(address) = only_in(theirs, ours) {
        bail!("only llc's code writes {address:#x}");
    }
    if let Some(address) = only_in(ours, theirs) {
        bail!("only rgc's code writes {address:#x}");
    }
    let [tolerance, ticks]: [u128; 2] =
        ["ulps", "ticks"].map(|hint| case.hints.get(hint).map_or(0, |most| most.parse().expect("a number")));
    for (&word, (ours_word, theirs_word)) in theirs.iter().filter_map(|(at, word)| Some((at, (ours.get(at)?, word)))) {
        if ours_word == theirs_word {
            continue;
        }
        if word >= EXPORTS {
            let differing = (ours_word.bits ^ theirs_word.bits | ours_word.undefined) & !theirs_word.undefined;
            ensure!(differing == 0, "{word:#x} gets {ours_word:x?}, and {theirs_word:x?} from llc's code");
            continue;
        }
        for address in (word..word + 4).step_by(element_at(case, word).0.bytes()) {
            let (element, start) = element_at(case, address);
            let ((actual, unknown), (expected, undefined)) = (read(ours, start, element), read(theirs, start, element));
            let is_same =
                (actual ^ expected | unknown) & !undefined == 0 || (unknown == 0 && actual.abs_diff(expected) < ticks);
            let is_close = matches!(element, Element::Float(..))
                && unknown == 0
                && match [actual, expected].map(|bits| element.is_nan(bits)) {
                    [false, false] => actual.abs_diff(expected) <= tolerance,
                    [ours, theirs] => ours == theirs,
                };
            ensure!(
                is_same || is_close,
                "{start:#x} (lane {}) gets {actual:#x} with undefined bits {unknown:#x}, and {expected:#x} from llc's code",
                start as usize % ROW / SLOT
            );
        }
    }
    Ok(())
}
