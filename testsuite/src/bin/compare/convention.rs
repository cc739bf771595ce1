//! Which registers hold a function's arguments and results.

use anyhow::{Result, bail, ensure};
use rgc_emu::CodeObject;
use rgc_isa::{Reg, Target};

use crate::module::{Function, Member, Scalar, Value};

const SPI_PS_INPUT_ENA: u32 = 0x286cc;
const SPI_PS_INPUT_ADDR: u32 = 0x286d0;
/// The key of the last of each function's entries in `.AMDGPU.config`.
const SPILLED_VGPRS: u32 = 8;
/// Mesa's pointer to the scratch descriptor comes first.
const FIRST_SHADER_SGPR: u16 = 2;
const ARGUMENT_VGPRS: usize = 32;

/// One scalar, or 32 bits of a wider one, in a register.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    /// Which argument it belongs to, and which of that argument's scalars it is.
    pub value: usize,
    pub element: usize,
    pub scalar: Scalar,
    pub dword: u32,
    pub reg: Reg,
    pub shift: u32,
}

impl Piece {
    pub fn width(self) -> u32 {
        (self.scalar.bits() - 32 * self.dword).min(32)
    }
}

/// Lays out a value. `next` holds the first free SGPR and the first free VGPR.
fn place(index: usize, value: &Value, next: &mut [Reg; 2], is_scalar: impl Fn(Member) -> bool) -> Vec<Piece> {
    let (mut pieces, mut first_element) = (Vec::new(), 0);
    for &member in &value.members {
        let (Member { scalar, count }, next) = (member, &mut next[usize::from(!is_scalar(member))]);
        let per_register = if scalar.bits() == 16 { 2 } else { 1 };
        for element in 0..count {
            for dword in 0..scalar.bits().div_ceil(32) {
                let shift = 16 * (element % per_register) as u32;
                pieces.push(Piece { value: index, element: first_element + element, scalar, dword, reg: *next, shift });
                *next = next.offset(u16::from((element + 1) % per_register == 0 || element + 1 == count));
            }
        }
        first_element += count;
    }
    pieces
}

/// A pixel shader's inputs: those that have registers, and those that the hardware fills.
fn pixel_inputs(object: &CodeObject, function: &Function) -> Result<[u32; 2]> {
    let position = object.functions.iter().position(|known| known.name == function.name);
    let entries =
        position.and_then(|position| object.config.split_inclusive(|&(key, _)| key == SPILLED_VGPRS).nth(position));
    let setting = |register| entries?.iter().find(|&&(key, _)| key == register).map(|&(_, value)| value);
    match [SPI_PS_INPUT_ADDR, SPI_PS_INPUT_ENA].map(setting) {
        [Some(addressed), Some(enabled)] => Ok([addressed, enabled]),
        _ => bail!("`.AMDGPU.config` lacks the pixel inputs"),
    }
}

/// The pieces of the arguments, and the first SGPR after them.
pub fn arguments(object: &CodeObject, function: &Function) -> Result<(Vec<Piece>, Reg)> {
    let [addressed, enabled] =
        if function.convention == "amdgpu_ps" { pixel_inputs(object, function)? } else { [u32::MAX; 2] };
    let mut next = [Reg::sgpr(FIRST_SHADER_SGPR), Reg::vgpr(0)];
    let (mut pieces, mut input) = (Vec::new(), 0);
    for (index, parameter) in function.parameters.iter().enumerate() {
        if parameter.has("inreg") {
            pieces.extend(place(index, parameter, &mut next, |_| true));
            continue;
        }
        let has = |mask: u32| input >= 16 || mask >> input & 1 != 0;
        if input == 0 && addressed & 0x7f == 1 && !parameter.is_used {
            // The hardware needs one pair of barycentrics, so the compiler asked for the first.
            next[1] = Reg::vgpr(2);
        } else if has(addressed) {
            pieces.extend(place(index, parameter, &mut next, |_| false).into_iter().filter(|_| has(enabled)));
        }
        input += 1;
    }
    Ok((pieces, next[0]))
}

pub fn results(function: &Function) -> Vec<Piece> {
    let is_scalar = |member: Member| {
        function.is_shader() && !matches!(member.scalar, Scalar::Float | Scalar::Half | Scalar::Bfloat)
    };
    place(0, &function.result, &mut [Reg::sgpr(0), Reg::vgpr(0)], is_scalar)
}

/// Says why a function cannot be run from seeded registers.
pub fn check_supported(function: &Function) -> Result<()> {
    ensure!(function.convention != "amdgpu_kernel", "a kernel needs a run case");
    let scalars = || {
        function
            .parameters
            .iter()
            .chain([&function.result])
            .flat_map(|value| &value.members)
            .map(|member| member.scalar)
    };
    ensure!(scalars().all(|scalar| scalar.bits() <= 128), "it has an integer of over 128 bits");
    ensure!(
        !scalars().any(|scalar| matches!(scalar, Scalar::Pointer(5 | 7..))),
        "it has a private or a buffer pointer"
    );
    if !function.is_shader() {
        ensure!(
            !function.parameters.iter().chain([&function.result]).any(|value| value.has("inreg")),
            "it passes values in SGPRs"
        );
        let count = |values: &[Value]| {
            let mut next = [Reg::sgpr(0), Reg::vgpr(0)];
            values.iter().for_each(|value| drop(place(0, value, &mut next, |_| false)));
            usize::from(next[1].index())
        };
        let fits = count(&function.parameters) < ARGUMENT_VGPRS
            && count(std::slice::from_ref(&function.result)) <= ARGUMENT_VGPRS;
        ensure!(fits, "it passes values on the stack");
    }
    Ok(())
}

/// The registers that a function of the C convention must leave as they were.
pub fn preserved(function: &Function, target: &Target) -> Vec<Reg> {
    if !function.convention.is_empty() {
        return Vec::new();
    }
    let last_sgpr = target.addressable_sgprs() as u16;
    let sgprs = (33..40).chain((48..last_sgpr).filter(|index| index % 16 < 8)).map(Reg::sgpr);
    sgprs.chain((40..256).filter(|index| index % 16 >= 8).map(Reg::vgpr)).collect()
}
