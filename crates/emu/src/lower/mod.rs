//! Turns a decoded instruction into a closure that runs it on a whole wave, and lists the registers that it touches.

mod attributes;
mod control;
mod dpp;
mod graphics;
mod image;
mod lanes;
mod matrix;
mod memory;
mod operand;
mod rays;
mod scalar;
mod scaled;
mod sync;
mod vector;

use std::rc::Rc;

use rgc_isa::{Class, Decoded, Dim, Inst, Opcode, Operand, Reg, Target};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::alu::AluFunction;
use crate::alu::scalar::ScalarFunction;
use crate::fault::{Finding, WaveStop};
use crate::machine::registers::{LaneScope, RegisterAccess, RegisterAccesses, RegisterFiles};
use crate::machine::timing::CycleCost;
use crate::machine::waits::CompletionStream;
use crate::machine::{Wave, WorkgroupState};

/// Before gfx10 an image instruction says only whether its image is layered. These shapes say how many coordinates
/// the two kinds have.
#[derive(Clone, Copy, Debug)]
pub struct ImageShapes {
    pub plain: Dim,
    pub layered: Dim,
}

impl Default for ImageShapes {
    fn default() -> Self {
        Self { plain: Dim::D2, layered: Dim::D2Array }
    }
}

/// What a wave does after an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    Next,
    Jump(u64),
    /// Go on, after other waves have had a turn.
    Yield,
    /// Try the same instruction again, after other waves have had a turn.
    Stay,
    Barrier,
    End,
}

type Computation = dyn Fn(&mut RegisterFiles, &mut WorkgroupState);
type WaveEffect = dyn Fn(&mut Wave, &mut WorkgroupState) -> Result<NextStep, WaveStop>;

pub enum Action {
    Nothing,
    /// Only changes the registers that the instruction writes, so it can be repeated to follow undefined bits.
    Compute(Box<Computation>),
    /// Deals with undefined bits by itself.
    Effect(Box<WaveEffect>),
}

fn compute(run: impl Fn(&mut RegisterFiles, &mut WorkgroupState) + 'static) -> Lowered {
    Ok(Action::Compute(Box::new(run)))
}

fn effect(run: impl Fn(&mut Wave, &mut WorkgroupState) -> Result<NextStep, WaveStop> + 'static) -> Lowered {
    Ok(Action::Effect(Box::new(run)))
}

type Lowered = Result<Action, Finding>;

pub struct Operation {
    pub action: Action,
    pub reads: RegisterAccesses,
    pub writes: RegisterAccesses,
    /// The counters that must be down to these values first.
    pub waits: SmallVec<[(CompletionStream, u8); 8]>,
    /// The counters on which its completion is waited for.
    pub streams: SmallVec<[CompletionStream; 2]>,
    pub class: Class,
    pub cost: CycleCost,
    pub size: usize,
    pub writes_exec: bool,
    /// `m0` says which registers it really uses.
    pub is_relative: bool,
}

/// What is kept from one instruction to the next.
pub struct OpMaker {
    target: Target,
    shapes: ImageShapes,
    /// See [`Options::without_errata`](crate::Options::without_errata).
    has_errata: bool,
    functions: FxHashMap<Opcode, Rc<AluFunction>>,
    scalar_functions: FxHashMap<Opcode, Rc<ScalarFunction>>,
}

/// Collects one [`Operation`].
struct OpBuilder<'a> {
    lowering: &'a mut OpMaker,
    target: Target,
    /// The address of the following instruction.
    next: u64,
    op: Operation,
}

impl OpMaker {
    pub fn new(target: Target, shapes: ImageShapes, has_errata: bool) -> Self {
        Self { target, shapes, has_errata, functions: FxHashMap::default(), scalar_functions: FxHashMap::default() }
    }

    pub fn lower(&mut self, decoded: &Decoded, next: u64) -> Result<Operation, Finding> {
        let (inst, target) = (&decoded.inst, self.target);
        let (class, name) = (inst.opcode.class(), inst.opcode.name());
        let op = Operation {
            action: Action::Nothing,
            reads: RegisterAccesses::new(),
            writes: RegisterAccesses::new(),
            waits: SmallVec::new(),
            streams: SmallVec::new(),
            class,
            cost: CycleCost::of(inst, &target),
            size: decoded.size,
            writes_exec: false,
            is_relative: name[1..].starts_with("_movrel") || name == "v_swaprel_b32",
        };
        let mut builder = OpBuilder { lowering: self, target, next, op };
        let b = &mut builder;
        b.op.action = match class {
            _ if name.contains("barrier") || name.starts_with("ds_gws") => sync::lower(b, inst),
            _ if name.contains("_bvh") && class != Class::Control => rays::lower(b, inst),
            Class::Salu => scalar::lower(b, inst),
            Class::Branch | Class::Control => control::lower(b, inst),
            Class::Matrix => matrix::lower(b, inst),
            Class::Interp | Class::LdsDirect | Class::Export => graphics::lower(b, inst),
            Class::Image => image::lower(b, inst),
            Class::Valu | Class::Transcendental | Class::Dot => vector::lower(b, inst, decoded.dual.as_ref()),
            Class::Smem | Class::Ds | Class::Flat | Class::Global | Class::Scratch | Class::Buffer => {
                memory::lower(b, inst)
            }
        }?;
        let holds_exec = |access: &RegisterAccess| access.regs().any(|reg| reg == Reg::EXEC_LO || reg == Reg::EXEC_HI);
        b.op.writes_exec = b.op.writes.iter().any(holds_exec);
        Ok(builder.op)
    }
}

fn unsupported(inst: &Inst) -> Finding {
    Finding::unsupported(format_args!("`{}`", inst.opcode))
}

/// The register of an operand that must be one.
fn register(operand: Operand) -> Result<Reg, Finding> {
    operand.first_reg().ok_or_else(|| Finding::unsupported("a constant in place of a register"))
}

fn access(first: Reg, count: u8, scope: LaneScope) -> RegisterAccess {
    RegisterAccess { first, count, scope, bits: u32::MAX }
}

impl OpBuilder<'_> {
    fn read(&mut self, first: Reg, count: u8, scope: LaneScope) -> Reg {
        self.op.reads.push(access(first, count, scope));
        first
    }

    fn write(&mut self, first: Reg, count: u8, scope: LaneScope) -> Reg {
        self.op.writes.push(access(first, count, scope));
        first
    }

    fn read_operand(&mut self, operand: Operand, scope: LaneScope) -> Result<Reg, Finding> {
        Ok(self.read(register(operand)?, operand.dwords(), scope))
    }

    fn write_operand(&mut self, operand: Operand, scope: LaneScope) -> Result<Reg, Finding> {
        Ok(self.write(register(operand)?, operand.dwords(), scope))
    }

    /// The vector function of that name, which is the same each time for one opcode.
    fn function(&mut self, inst: &Inst, name: &str) -> Result<Rc<AluFunction>, Finding> {
        let make = || Some(crate::errata::with_faults(name, AluFunction::named(name)?, &self.target));
        cached(&mut self.lowering.functions, inst.opcode, make).ok_or_else(|| unsupported(inst))
    }
}

fn cached<T>(cache: &mut FxHashMap<Opcode, Rc<T>>, opcode: Opcode, make: impl FnOnce() -> Option<T>) -> Option<Rc<T>> {
    if let Some(known) = cache.get(&opcode) {
        return Some(known.clone());
    }
    Some(cache.entry(opcode).or_insert(Rc::new(make()?)).clone())
}

/// By how many registers the three sources and the result of a relative instruction move.
pub fn relative_offsets(inst: &Inst, wave: &Wave) -> Result<[u32; 4], WaveStop> {
    wave.registers.require_defined(&[access(Reg::M0, 1, LaneScope::All)], "which register is used")?;
    let m0 = wave.registers.scalar(Reg::M0);
    Ok(match &inst.opcode.name()[2..] {
        "movrels_b32" | "movrels_b64" => [m0, 0, 0, 0],
        "movreld_b32" | "movreld_b64" => [0, 0, 0, m0],
        "movrelsd_b32" => [m0, 0, 0, m0],
        "movrelsd_2_b32" => [m0 & 0x3ff, 0, 0, m0 >> 16 & 0x3ff],
        "swaprel_b32" => return Err(unsupported(inst).into()),
        _ => [12, 13, 14, 15].map(|enable| (m0 >> enable & 1) * (m0 & 0xff)),
    })
}

fn bit(mask: u8, index: usize) -> bool {
    mask >> index & 1 != 0
}

fn unknown_modifier(inst: &Inst, name: &str) -> Finding {
    Finding::unsupported(format_args!("this `{name}` on `{}`", inst.opcode))
}
