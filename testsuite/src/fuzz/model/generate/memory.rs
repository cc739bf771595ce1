//! Pointers, loads and stores. They aim at the thread's own slice of an object, by ways that may wrap.

use super::Generator;
use crate::fuzz::model::input::{self, SECTION_LENGTH, Sort};
use crate::fuzz::model::meaning::Formula;
use crate::fuzz::model::promise::Promises;
use crate::fuzz::model::tree::{
    INPUT, MOST_THREADS, Object, ObjectId, ObjectKind, Op, Operand, SLICE_BYTES, Stage, Symbol, WORK, pointer_to,
};
use crate::fuzz::types::{BOOL, I32, Region, Type};

const WHOLE_SLICE: Type = Type { length: Some(SLICE_BYTES / 4), ..I32 };

impl Generator {
    pub(super) fn thread(&mut self) -> Operand {
        let possible =
            (Promises::BOUNDED | Promises::NOUNDEF).when(self.program.stage == Stage::Compute && self.chance(10));
        let was_uniform = std::mem::replace(&mut self.is_uniform, false);
        let thread = self.compute(I32, Op::Thread, possible, vec![]);
        self.is_uniform = was_uniform;
        thread
    }

    pub(super) fn offset(&mut self, pointer: Operand, index: Operand, stride: u32) -> Operand {
        let possible = Promises::INBOUNDS | Promises::NUSW | Promises::NUW;
        self.compute(self.type_of(&pointer), Op::Offset(stride), possible, vec![pointer, index])
    }

    pub(super) fn plus(&mut self, pointer: Operand, bytes: i32) -> Operand {
        if bytes == 0 { pointer } else { self.offset(pointer, Operand::splat(I32, bytes as u64), 1) }
    }

    pub(super) fn load_promises(ty: Type) -> Promises {
        Promises::ALIGN
            | Promises::NOUNDEF
            | Promises::INVARIANT
            | Promises::SCOPES
            | Promises::BOUNDED.when(ty.is_int())
    }

    /// The type in memory that stands for `ty`.
    pub(super) fn stored(ty: Type) -> Type {
        if ty.is_int() { ty.of_int(ty.bits().next_power_of_two().max(8)) } else { ty }
    }

    pub(super) fn load_from(&mut self, pointer: Operand, ty: Type) -> Operand {
        let loaded = self.compute(Self::stored(ty), Op::Load, Self::load_promises(ty), vec![pointer]);
        self.resize(loaded, ty)
    }

    fn store_to(&mut self, pointer: Operand, value: Operand) {
        let value = self.resize(value.clone(), Self::stored(self.type_of(&value)));
        self.effect(Op::Store, Promises::ALIGN | Promises::SCOPES, vec![pointer, value]);
    }

    pub(super) fn input(&mut self, ty: Type) -> Operand {
        let sort = self.sort(ty);
        self.input_of(ty, sort)
    }

    /// These are plumbing, so they stay out of scope and get twins only now and then.
    pub(super) fn input_of(&mut self, ty: Type, sort: Sort) -> Operand {
        let (element, known, repeatable, budget) =
            (Self::stored(ty).element_type(), self.scope.len(), self.history.len(), self.budget);
        let start = input::section(element, sort) + element.bytes() * self.rng.u32(..SECTION_LENGTH - 2 * MOST_THREADS);
        let mut pointer = Operand::Object(INPUT);
        if !self.is_uniform {
            let thread = self.thread();
            pointer = self.offset(pointer, thread, element.bytes());
        }
        let pointer = self.plus(pointer, start as i32);
        self.scope.truncate(known);
        if self.chance(80) {
            self.history.truncate(repeatable);
        }
        self.budget = budget;
        self.load_from(pointer, ty)
    }

    pub(super) fn slice(&mut self, object: ObjectId) -> Operand {
        if self.program.objects[object].kind == ObjectKind::Stack || self.program.threads == 1 {
            return Operand::Object(object);
        }
        let thread = self.thread();
        self.offset(Operand::Object(object), thread, SLICE_BYTES)
    }

    /// An integer that is at most 2 away from a point where it wraps, and that point.
    pub(super) fn near_wrap(&mut self, ty: Type) -> (Operand, u64) {
        let (sort, centre) =
            self.pick(&[(Sort::NearZero, 0), (Sort::NearZero, 0), (Sort::NearOverflow, 1 << (ty.bits() - 1))]);
        (self.input_of(ty, sort), centre)
    }

    /// A word of the input, by an index that is near `centre`.
    pub(super) fn input_at(&mut self, near: Operand, centre: u64) -> Operand {
        let bias = self.pick(&[0, 8u64]).wrapping_sub(centre);
        let index = if bias == 0 { near } else { self.with_constant("add", near, bias) };
        let index = if bias.wrapping_add(centre) == 0 { index } else { self.resize(index, Type::int(64)) };
        let start = self.plus(Operand::Object(INPUT), input::section(I32, Sort::Any) as i32 + 64);
        let (stride, skipped) = (self.pick(&[4, 4, 8, 12]), self.pick(&[0, 4, -8]));
        let moved = self.offset(start, index, stride);
        let place = self.plus(moved, skipped);
        self.load_from(place, I32)
    }

    /// A number from 0 to 3 that is computed across a point where integers wrap, or plainly.
    fn small_index(&mut self) -> Operand {
        let ty = Type::int(self.pick(&[32, 32, 32, 64, 16, 8]));
        let index = if self.rng.bool() {
            let (near, centre) = self.near_wrap(ty);
            let (name, bits) = self.pick(&[("add", 2u64.wrapping_sub(centre)), ("sub", centre.wrapping_sub(2))]);
            self.with_constant(name, near, bits)
        } else {
            let (any, (name, bits)) = (self.leaf(ty), self.pick(&[("and", 3), ("lshr", u64::from(ty.bits()) - 2)]));
            self.with_constant(name, any, bits)
        };
        let wide = Type::int(self.pick(&[ty.bits(), 32, 64]));
        self.resize(index, wide)
    }

    /// Somewhere in the first half of a slice.
    fn within(&mut self, slice: Operand, size: u32) -> Operand {
        let step = if self.chance(10) { 1 } else { size.min(4) };
        let constant = (step * self.rng.u32(..4)) as i32;
        match self.rng.u32(..5) {
            0 => {
                let index = self.small_index();
                let moved = self.offset(slice, index, step);
                self.plus(moved, constant / 3 / step as i32 * step as i32)
            }
            // The part before the constant may lie outside the object.
            1 => {
                let index = self.near_zero(I32);
                if self.rng.bool() {
                    let middle = self.plus(slice, 2 * step as i32);
                    return self.offset(middle, index, step);
                }
                let moved = self.offset(slice, index, step);
                self.plus(moved, 2 * step as i32)
            }
            _ => self.plus(slice, constant),
        }
    }

    /// A pointer to a slice, or in the constant address space one that is only a number.
    pub(super) fn pointer(&mut self, ty: Type) -> Operand {
        if ty == pointer_to(Region::Constant) {
            return self.number_as_pointer();
        }
        let start = self.slice_start(ty);
        if self.chance(80) {
            return start;
        }
        let operands = vec![self.leaf(BOOL), start, self.slice_start(ty)];
        self.compute(ty, Op::Select, Promises::NONE, operands)
    }

    /// The function's pointer parameters, and the slices of its objects.
    fn bases(&self) -> Vec<Operand> {
        self.pointers.iter().cloned().chain(self.objects.iter().copied().map(Operand::Object)).collect()
    }

    fn start_of(&mut self, base: Operand) -> Operand {
        if let Operand::Object(object) = base { self.slice(object) } else { base }
    }

    /// Flat memory, where the GPU can reach it.
    pub(super) fn widest_region(&self) -> Region {
        if self.build.target.supports(rgc_isa::Opcode::FLAT_LOAD_B32) { Region::Flat } else { Region::Work }
    }

    fn slice_start(&mut self, ty: Type) -> Operand {
        let is_flat = ty == pointer_to(Region::Flat);
        let mut bases = self.bases();
        bases.retain(|base| is_flat || self.type_of(base) == ty);
        if self.function().is_entry && bases.is_empty() {
            bases.extend(
                (WORK..self.program.objects.len()).map(Operand::Object).filter(|base| self.type_of(base) == ty).take(1),
            );
        }
        let Some(base) = self.rng.choice(bases) else { return Operand::Poison(ty) };
        let start = self.start_of(base);
        if self.type_of(&start) == ty { start } else { self.compute(ty, Op::Copy, Promises::NONE, vec![start]) }
    }

    fn place(&mut self, ty: Type) -> Option<Operand> {
        let bases = self.bases();
        let base = self.rng.choice(bases).filter(|_| Self::stored(ty).bytes() <= 16)?;
        let start = match self.rng.u32(..10) {
            0 if self.program.stage == Stage::Compute => self.pointer(pointer_to(self.widest_region())),
            1 => self.pointer(self.type_of(&base)),
            _ => self.start_of(base),
        };
        Some(self.within(start, Self::stored(ty).bits() / 8))
    }

    pub(super) fn load(&mut self, ty: Type) -> Option<Operand> {
        let place = self.place(ty)?;
        let was_uniform = std::mem::replace(&mut self.is_uniform, self.program.threads == 1);
        let value = self.load_from(place, ty);
        self.is_uniform = was_uniform;
        Some(value)
    }

    pub(super) fn store(&mut self) {
        let ty = self.any_type();
        let value = self.root(ty);
        if let Some(place) = self.place(ty) {
            self.store_to(place, value);
        }
    }

    /// Loads that may pass the stores before them, or just may not.
    pub(super) fn interleaved_accesses(&mut self) {
        let bases = self.bases();
        let Some(base) = self.rng.choice(bases.clone()) else { return };
        let other = self.rng.choice(bases).filter(|_| self.chance(70)).unwrap_or(base.clone());
        let starts = [base, other].map(|base| {
            let start = if self.chance(40) { self.pointer(self.type_of(&base)) } else { self.start_of(base) };
            if self.rng.bool() { self.within(start, 4) } else { start }
        });
        let (usual, budget) = (self.pick(&[32, 32, 32, 16, 8]), self.budget);
        self.is_uniform = false;
        for _ in 0..self.rng.u32(2..6) {
            let ty = Type::int(if self.chance(80) { usual } else { self.pick(&[8, 16, 32, 64]) });
            let [from, to] = [0, 1].map(|side| {
                let (start, step) = (starts[side ^ usize::from(self.chance(15))].clone(), ty.bytes().min(4));
                let offset = step * self.rng.u32(..4);
                self.plus(start, offset as i32)
            });
            let value = self.load_from(from, ty);
            let changed = self.with_constant("add", value.clone(), 0x0101_0101);
            self.store_to(to, changed);
            self.observe(value);
        }
        self.budget = budget.saturating_sub(6);
    }

    /// A stack object that lives for a few statements. A pointer that is chosen at run time keeps it in memory.
    pub(super) fn temporary(&mut self) {
        let (id, align) = (self.program.objects.len(), self.pick(&[4, 16, 64]));
        self.program.objects.push(Object { kind: ObjectKind::Stack, align, symbol: Symbol::default() });
        self.effect(Op::Lifetime { starts: true }, Promises::NONE, vec![Operand::Object(id)]);
        self.is_uniform = false;
        let contents = self.input_of(WHOLE_SLICE, Sort::Any);
        self.store_to(Operand::Object(id), contents);
        self.objects.push(id);
        (0..self.rng.u32(..3)).for_each(|_| self.statement());
        self.objects.retain(|&object| object != id);
        self.is_uniform = false;
        let operands = vec![self.leaf(BOOL), Operand::Object(id), self.plus(Operand::Object(id), 16)];
        let half = self.compute(pointer_to(Region::Stack), Op::Select, Promises::NONE, operands);
        let value = self.load_from(half, I32);
        self.observe(value);
        if self.chance(90) {
            self.effect(Op::Lifetime { starts: false }, Promises::NONE, vec![Operand::Object(id)]);
        }
    }

    pub(super) fn update(&mut self) {
        let names = [("add", "add"), ("sub", "sub"), ("and", "and"), ("xor", "xor"), ("min", "smin"), ("umax", "umax")];
        let ((name, formula), ty) = (self.pick(&names), Type::int(self.pick(&[32, 32, 32, 64, 16])));
        let edge = Operand::splat(ty, self.pick(&[0, 0, u64::MAX, u64::MAX >> (65 - ty.bits())]));
        let (amount, mut bases) = (if self.chance(20) { edge } else { self.root(ty) }, self.bases());
        bases.retain(|base| self.type_of(base) != pointer_to(Region::Stack));
        let Some(base) = self.rng.choice(bases).filter(|_| !self.helpers_write()) else { return };
        let (start, skipped) = (self.start_of(base), self.rng.u32(..3) * ty.bytes());
        let place = self.plus(start, skipped as i32);
        self.is_uniform = false;
        let old = self.compute(ty, Op::Update(name, Formula::named(formula)), Promises::NONE, vec![place, amount]);
        if self.rng.bool() {
            self.keep(old);
        }
    }

    pub(super) fn through_memory(&mut self, value: Operand) -> Operand {
        let ty = self.type_of(&value);
        let Some(place) = self.place(ty) else { return value };
        self.store_to(place.clone(), value);
        self.load_from(place, ty)
    }

    /// Fills the slices that start undefined.
    pub(super) fn initialize_objects(&mut self, percent: u32) {
        self.is_uniform = false;
        for object in self.objects.clone() {
            if self.program.objects[object].kind.region() != Region::Work && self.chance(percent) {
                let (slice, contents) = (self.slice(object), self.input_of(WHOLE_SLICE, Sort::Any));
                self.store_to(slice, contents);
            }
        }
    }

    pub(super) fn inspect_objects(&mut self) {
        for object in self.objects.clone().into_iter().filter(|&object| object != WORK) {
            let slice = self.slice(object);
            let contents = self.load_from(slice, I32.with_length(4));
            self.observe(contents);
        }
    }

    fn number_as_pointer(&mut self) -> Operand {
        let (ty, number, zeros) = (pointer_to(Region::Constant), Type::int(64), self.rng.u32(..10));
        if let Some(known) = self.known(ty).filter(|_| self.rng.bool()) {
            if self.rng.bool() {
                return self.apply("ptrmask", ty, vec![known, Operand::splat(number, u64::MAX << zeros)]);
            }
            let (width, stride) = (self.pick(&[32, 64]), self.pick(&[1, 4, 12, 256]));
            let index = self.leaf(Type::int(width));
            return self.offset(known, index, stride);
        }
        let any = self.leaf(number);
        let aligned = self.with_constant("shl", any, zeros.into());
        self.apply("inttoptr", ty, vec![aligned])
    }

    pub(super) fn address_number(&mut self, ty: Type) -> Option<Operand> {
        if !ty.is_int() || ty.length.is_some() {
            return None;
        }
        let pointer = self.number_as_pointer();
        Some(self.apply("ptrtoint", ty, vec![pointer]))
    }
}
