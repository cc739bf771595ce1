//! Addresses, loads, stores, atomics and the kernel's output.
//!
//! A pointer variable is at most `reach` bytes past its region's base, and an access adds a constant that keeps it inside.
//! A lane writes only its own slices, but for commutative atomics and the mailbox between barriers.

use super::{Feature, Generator, Value};
use crate::fuzz::abi::{ARRAY_LENGTH, INPUT_MIDDLE, INPUT_SECTION, SLICE_BYTES, input_section, record_section};
use crate::fuzz::program::Operand;
use crate::fuzz::types::{Float, I32, Region, Scalar, Type};

fn pointer(region: Region, align: u32) -> Type {
    Type::scalar(Scalar::Pointer { region, align })
}

fn base(region: Region) -> Value {
    Value { ty: pointer(region, 16), name: region.base().into() }
}

fn reach(region: Region) -> u32 {
    if matches!(region, Region::Input | Region::Constant) { INPUT_SECTION / 2 } else { SLICE_BYTES / 2 }
}

/// The largest alignment, up to 16, that holds for `offset` from an address aligned to `align`.
fn alignment(align: u32, offset: u32) -> u32 {
    1 << (align | offset | 16).trailing_zeros()
}

impl Generator<'_> {
    /// A value that owes nothing to earlier ones: a new address, or a load from the input.
    pub(super) fn fresh(&mut self, ty: Type) -> Value {
        if let Scalar::Pointer { region, align } = ty.element {
            return self.address(region, align);
        }
        let (stored, region) = (ty.storable(), self.pick(&[Region::Input, Region::Constant]));
        let stride = stored.bytes().next_power_of_two().min(8);
        let index = if self.uniform { "%group" } else { "%lane" };
        let start = self.instruction(
            base(region).ty,
            format!("getelementptr inbounds [{stride} x i8], {}, i32 {index}", base(region)),
        );
        let value = self.load_at(&Value { ty: pointer(region, stride), ..start }, stored);
        self.cast("trunc", &value, ty)
    }

    fn regions(&self) -> Vec<Region> {
        let optional = [
            (Region::Work, self.is_kernel),
            (Region::Local, self.is_kernel && self.style.has(Feature::Lds)),
            (Region::Stack, self.style.has(Feature::Stack)),
            (Region::Flat, self.style.has(Feature::Flat)),
            (Region::Table, self.style.has(Feature::Tables)),
        ];
        let optional = optional.into_iter().filter(|&(_, present)| present).map(|(region, _)| region);
        optional.chain([Region::Input, Region::Constant]).collect()
    }

    fn writable_region(&mut self) -> Option<Region> {
        let mut regions = self.regions();
        regions.retain(|region| region.is_writable());
        self.rng.choice(regions)
    }

    pub(super) fn any_pointer(&mut self) -> Type {
        pointer(self.pick(&self.regions()), self.pick(&[4, 16]))
    }

    fn address(&mut self, region: Region, align: u32) -> Value {
        let ty = pointer(region, align);
        if region == Region::Flat {
            let source = self.writable_region().filter(|&region| region != Region::Flat).unwrap_or(Region::Stack);
            let address = self.address(source, align);
            return self.cast("addrspacecast", &address, ty);
        }
        // Indexing by a known variable or a constant ends the recursion through `fresh`.
        let index_type = self.any_int(I32);
        let index = match self.known_variable(index_type, false).filter(|_| index_type.bits() >= 8 && self.chance(75)) {
            Some(variable) => self.read(Operand::Variable(variable)),
            None => Value::splat(I32, self.rng.u128(..64)),
        };
        let mut index = self.below(&index, (reach(region) / align).min(128));
        if self.rng.bool() {
            let extension = self.pick(&["zext", "sext"]);
            index = self.resize(extension, &index, ty.bits());
        }
        let flags = self.pick(&["", "inbounds ", "inbounds nuw "]);
        self.instruction(ty, format!("getelementptr {flags}[{align} x i8], {}, {index}", base(region)))
    }

    /// Adds a constant to `start` that leaves room for a value of type `ty`. Returns the address and its alignment.
    fn place(&mut self, start: &Value, ty: Type) -> (Value, u32) {
        let Scalar::Pointer { region, align } = start.ty.element else { unreachable!("{start} is no pointer") };
        let room = (reach(region) - ty.bytes()).min(self.pick(&[16, 1024]));
        let grain = if self.chance(10) { 1 } else { ty.bytes().next_power_of_two().min(self.pick(&[4, 16])) };
        let offset = self.rng.u32(..=room) / grain * grain;
        let section = match region {
            Region::Input => i64::from(input_section(ty.element)) - i64::from(INPUT_MIDDLE),
            Region::Constant => input_section(ty.element).into(),
            _ => 0,
        };
        let (flags, total) = (self.pick(&["", "inbounds "]), section + i64::from(offset));
        let address =
            self.instruction(start.ty, format!("getelementptr {flags}i8, {start}, i{} {total}", start.ty.bits()));
        (address, alignment(align, offset))
    }

    fn pointer_operand(&mut self, region: Region) -> Value {
        let align = self.pick(&[1, 4, 4, 4, 16, 16]);
        if self.chance(30) { base(region) } else { self.operand(pointer(region, align)) }
    }

    fn volatility(&mut self) -> &'static str {
        if self.chance(4) { "volatile " } else { "" }
    }

    fn load_at(&mut self, start: &Value, ty: Type) -> Value {
        let ((address, align), volatile) = (self.place(start, ty), self.volatility());
        self.instruction(ty, format!("load {volatile}{ty}, {address}, align {align}"))
    }

    pub(super) fn load(&mut self, ty: Type) -> Option<Value> {
        let region = self.pick(&self.regions());
        let is_divergent = region.is_writable() && self.grid.workgroup_size > 1;
        (ty.storable().bytes() <= reach(region) && !(self.uniform && is_divergent)).then_some(())?;
        let start = self.pointer_operand(region);
        let value = self.load_at(&start, ty.storable());
        Some(self.cast("trunc", &value, ty))
    }

    /// Stores through one pointer and loads through another, often a few times and to neighbouring addresses.
    pub(super) fn store_and_load(&mut self) {
        let Some(region) = self.writable_region() else { return };
        let ty = self.any_type().storable();
        let ty = if ty.bytes() > reach(region) { ty.element_type() } else { ty };
        for _ in 0..self.pick(&[1, 1, 2, 4]) {
            self.statement(|g| {
                let (value, start) = (g.operand_or_constant(ty), g.pointer_operand(region));
                let value = g.without_nans(&value);
                let ((address, align), volatile) = (g.place(&start, ty), g.volatility());
                g.effect(format!("store {volatile}{value}, {address}, align {align}"));
            });
            self.depth = 0;
            self.observe(region, ty);
        }
    }

    fn observe(&mut self, region: Region, ty: Type) {
        self.uniform = self.grid.workgroup_size == 1;
        let variable = self.define(ty, |g| {
            let start = g.pointer_operand(region);
            g.load_at(&start, ty)
        });
        self.remember(variable);
    }

    /// Loads from a private array, often after a store to it. Only whole elements are accessed, so it can live in registers.
    pub(super) fn array_element(&mut self, ty: Type) -> Option<Value> {
        self.needs(Feature::Arrays).filter(|()| ty.length.is_none() && ty.bits() == 32)?;
        let stored = self.rng.bool().then(|| self.operand(I32));
        let [to, from] = [(); 2].map(|()| {
            let index = self.count_below(ARRAY_LENGTH);
            let array = format!("[{ARRAY_LENGTH} x i32], ptr addrspace(5) %array");
            self.instruction(pointer(Region::Stack, 4), format!("getelementptr inbounds {array}, i32 0, {index}"))
        });
        stored.iter().for_each(|value| self.effect(format!("store {value}, {to}")));
        Some(self.instruction(ty, format!("load {ty}, {from}")))
    }

    /// Compares or subtracts two pointers into one region.
    pub(super) fn relate_pointers(&mut self, ty: Type) -> Option<Value> {
        let region =
            Some(self.pick(&self.regions())).filter(|&region| region != Region::Flat && ty.length.is_none())?;
        let [a, b] = [(); 2].map(|()| self.pointer_operand(region));
        if ty.bits() == 1 {
            let predicate = self.pick(&["icmp eq", "icmp ne", "icmp ult", "icmp uge"]);
            return Some(self.compare(predicate, &a, &b));
        }
        let [a, b] = [a, b].map(|address| self.cast("ptrtoint", &address, Type::int(address.ty.bits())));
        let difference = self.binary("sub", &a, &b);
        Some(self.resize("sext", &difference, ty.bits()))
    }

    pub(super) fn memory_intrinsic(&mut self) {
        let Some(region) = self.writable_region() else { return };
        self.statement(|g| {
            let (name, to) = (g.pick(&["memcpy", "memmove", "memset"]), g.pointer_operand(region));
            let from = match name {
                "memcpy" => g.pointer_operand(Region::Input),
                "memmove" => g.pointer_operand(region),
                _ => g.operand_or_constant(Type::int(8)),
            };
            let size = g.count_below(reach(region));
            g.effect(format!("call void @llvm.{name}({to}, {from}, {size}, i1 false)"));
        });
        self.observe(region, Type::int(64));
    }

    fn ordering(&mut self) -> String {
        let scope = self.pick(&["", r#"syncscope("agent") "#, r#"syncscope("workgroup") "#]);
        format!("{scope}{}", self.pick(&["monotonic", "monotonic", "acquire", "release", "acq_rel", "seq_cst"]))
    }

    /// An atomic on the lane's own memory, which returns a value that no other lane can have changed.
    pub(super) fn atomic(&mut self, ty: Type) -> Option<Value> {
        self.needs(Feature::Atomics).filter(|()| ty.length.is_none() && matches!(ty.bits(), 8 | 16 | 32 | 64))?;
        let region =
            self.writable_region().filter(|region| !self.uniform && matches!(region, Region::Work | Region::Local))?;
        let (mut address, value) = (self.operand(pointer(region, 16)), self.operand_or_constant(ty));
        let offset = self.rng.u32(..4) * ty.bytes();
        address = self.instruction(address.ty, format!("getelementptr inbounds i8, {address}, i32 {offset}"));
        if self.style.has(Feature::Flat) && self.rng.bool() {
            address = self.cast("addrspacecast", &address, pointer(Region::Flat, 1));
        }
        let ordering = self.ordering();
        let operation = self.pick(&[
            "xchg",
            "add",
            "sub",
            "and",
            "nand",
            "or",
            "xor",
            "max",
            "min",
            "umax",
            "umin",
            "uinc_wrap",
            "udec_wrap",
            "usub_cond",
            "usub_sat",
            "compare",
            "compare",
            "float",
            "float",
        ]);
        Some(match operation {
            "compare" => self.compare_exchange(&address, &value, &ordering),
            "float" if ty.bits() >= 32 => self.float_atomic(&address, &value, &ordering),
            "float" => self.instruction(ty, format!("load atomic {ty}, {address} acquire, align {}", ty.bytes())),
            _ => self.instruction(ty, format!("atomicrmw {operation} {address}, {value} {ordering}")),
        })
    }

    /// Succeeds where `value` is even.
    fn compare_exchange(&mut self, address: &Value, value: &Value, ordering: &str) -> Value {
        let ty = value.ty;
        let (held, low_bit) = (self.instruction(ty, format!("load {ty}, {address}")), self.below(value, 2));
        let expected = self.binary("xor", &held, &low_bit);
        let pair = self.instruction(ty, format!("cmpxchg {address}, {expected}, {value} {ordering} monotonic")).name;
        let old = self.instruction(ty, format!("extractvalue {{ {ty}, i1 }} {pair}, 0"));
        let succeeded = self.instruction(ty.of_int(1), format!("extractvalue {{ {ty}, i1 }} {pair}, 1"));
        let succeeded = self.cast("zext", &succeeded, ty);
        self.binary("add", &old, &succeeded)
    }

    /// Works on whole numbers, since hardware may flush denormals here.
    fn float_atomic(&mut self, address: &Value, value: &Value, ordering: &str) -> Value {
        let ty = value.ty.of(Scalar::Float(if value.ty.bits() == 32 { Float::Single } else { Float::Double }));
        let (first, operand) = (self.cast("uitofp", value, ty), self.cast("sitofp", value, ty));
        self.effect(format!("store {first}, {address}"));
        let operation = self.pick(&["fadd", "fadd", "fsub", "fmin", "fmax"]);
        self.instruction(ty, format!("atomicrmw {operation} {address}, {operand} {ordering}"));
        self.instruction(value.ty, format!("load {}, {address}", value.ty))
    }

    /// All lanes update one cell. Each operation has its own, so their order does not matter.
    pub(super) fn shared_atomic(&mut self) {
        self.statement(|g| {
            let operations = ["add", "sub", "and", "or", "xor", "max", "umin", "add"];
            let cell = g.rng.usize(..operations.len());
            let value = g.operand_or_constant(Type::int(if cell == 7 { 64 } else { 32 }));
            let address = g
                .instruction(base(Region::Work).ty, format!("getelementptr i64, ptr addrspace(1) %output, i32 {cell}"));
            g.instruction(
                value.ty,
                format!(r#"atomicrmw {} {address}, {value} syncscope("agent") monotonic"#, operations[cell]),
            );
        });
    }

    /// Hands a value to another lane of the workgroup. All lanes must come here together.
    pub(super) fn exchange(&mut self) {
        const BARRIER: &str = "fence syncscope(\"workgroup\") release\n  call void @llvm.amdgcn.s.barrier()\n  \
            fence syncscope(\"workgroup\") acquire";
        let slot = |g: &mut Self, lane: &str| {
            g.instruction(
                pointer(Region::Local, 4),
                format!("getelementptr i32, ptr addrspace(3) @fuzz.mailbox, i32 {lane}"),
            )
        };
        self.start_tree();
        let variable = self.define(I32, |g| {
            let [value, sender] = g.operand_pair(I32);
            let sender = g.below(&sender, g.grid.workgroup_size);
            let (own, other) = (slot(g, "%lane"), slot(g, &sender.name));
            g.effect(format!("store {value}, {own}\n  {BARRIER}"));
            let received = g.instruction(I32, format!("load i32, {other}"));
            g.effect(BARRIER.into());
            received
        });
        self.remember(variable);
    }

    /// Stores a value, or what a pointer leads to, in the next free place of the lane's record.
    pub(super) fn output(&mut self, operand: Operand) {
        self.statement(|g| {
            let mut value = g.read(operand);
            if matches!(value.ty.element, Scalar::Pointer { .. }) {
                value = g.load_at(&value, I32);
            }
            let extension = g.pick(&["zext", "sext"]);
            let value = g.cast(extension, &value, value.ty.storable());
            let (section, size) = (record_section(value.ty.float()), value.ty.bytes());
            let used = &mut g.output_used[(input_section(value.ty.element) / INPUT_SECTION) as usize];
            let next = used.next_multiple_of((value.ty.bits() / 8).next_power_of_two());
            let offset = section.start + if section.start + next + size <= section.end { next } else { 0 };
            *used = offset - section.start + size;
            let record = base(Region::Work);
            let address = g.instruction(record.ty, format!("getelementptr inbounds i8, {record}, i64 {offset}"));
            g.effect(format!("store {value}, {address}, align {}", alignment(16, offset)));
        });
    }
}
