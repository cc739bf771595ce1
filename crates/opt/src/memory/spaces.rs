//! Finds the address space that a flat pointer must point into, and makes accesses name it.

use cranelift_entity::{EntityRef, SecondaryMap};
use rgc_ir::Block;
use rgc_ir::generic::{
    Access, AddressSpace, Body, Build, Convention, Cursor, Function, Inst, Op, Replacements, Value,
    propagate_to_derived_pointers,
};

fn accesses(op: &mut Op) -> [Option<&mut Access>; 2] {
    match op {
        Op::Load(access) | Op::Store(access) | Op::Atomic(_, access) | Op::MemSet(access) => [Some(access), None],
        Op::MemCopy(to, from) | Op::MemMove(to, from) => [Some(to), Some(from)],
        _ => [None, None],
    }
}

fn uses_flat_pointer(inst: &Inst) -> bool {
    match &inst.op {
        Op::AddrSpaceCast { .. } => true,
        Op::Load(access) | Op::Store(access) | Op::Atomic(_, access) | Op::MemSet(access) => {
            access.space == AddressSpace::Flat
        }
        Op::MemCopy(to, from) | Op::MemMove(to, from) => [to.space, from.space].contains(&AddressSpace::Flat),
        _ => false,
    }
}

fn is_narrow(space: AddressSpace) -> bool {
    matches!(space, AddressSpace::Lds | AddressSpace::Private)
}

fn find_spaces(body: &Body, function: &Function) -> Vec<Option<AddressSpace>> {
    // The host can name neither LDS nor private memory.
    let is_kernel = function.signature.convention == Convention::Kernel;
    let mut spaces = vec![None; body.insts.len()];
    for leaf in body.leaves() {
        spaces[leaf.index()] = match body[leaf].op {
            Op::Undef => None,
            Op::Param(index) if is_kernel && function.kernel_args[index as usize].space.is_some() => {
                Some(AddressSpace::Global)
            }
            Op::GlobalAddress(_) if body[leaf].bits == 64 => Some(AddressSpace::Global),
            _ => Some(AddressSpace::Flat),
        };
    }
    propagate_to_derived_pointers(body, &mut spaces, AddressSpace::Flat, |inst| {
        Some(match inst.op {
            Op::AddrSpaceCast { from, to: AddressSpace::Flat } if is_narrow(from) => from,
            Op::AddrSpaceCast { from: AddressSpace::Global | AddressSpace::Constant, .. } => AddressSpace::Global,
            Op::Load(access) if access.space == AddressSpace::Constant && is_kernel && is_from_kernarg(body, inst) => {
                AddressSpace::Global
            }
            _ => AddressSpace::Flat,
        })
    });
    spaces
}

fn is_from_kernarg(body: &Body, load: &Inst) -> bool {
    let (base, _) = super::split_offset(body, load.args[0]);
    load.bits == 64 && body[base].op == Op::Intrinsic(rgc_ir::generic::Intrinsic::KernargSegmentPtr)
}

/// Needs blocks in reverse postorder.
pub fn infer_address_spaces(body: &mut Body, function: &Function) {
    if !body.listed().any(|(_, inst)| uses_flat_pointer(inst)) {
        return;
    }
    let spaces = find_spaces(body, function);
    let mut inference =
        Inference { spaces, twins: SecondaryMap::new(), phis: Vec::new(), replacements: Default::default() };
    for block in body.blocks.keys() {
        inference.rewrite_block(body, block);
    }
    for (phi, twin) in std::mem::take(&mut inference.phis) {
        body[twin].args = body[phi].args.clone().into_iter().map(|arg| inference.twin(body, arg)).collect();
    }
    inference.replacements.apply(body);
}

struct Inference {
    spaces: Vec<Option<AddressSpace>>,
    /// The 32-bit form of each flat pointer into LDS or private memory.
    twins: SecondaryMap<Value, Option<Value>>,
    phis: Vec<(Value, Value)>,
    replacements: Replacements,
}

impl Inference {
    fn space(&self, value: Value) -> AddressSpace {
        self.spaces[value.index()].unwrap_or(AddressSpace::Flat)
    }

    fn twin(&self, body: &mut Body, value: Value) -> Value {
        self.twins[value].unwrap_or_else(|| body.undef(32))
    }

    fn rewrite_block(&mut self, body: &mut Body, block: Block) {
        let insts = std::mem::take(&mut body.blocks[block].insts);
        body.blocks[block].insts.reserve(insts.len());
        for value in insts {
            if is_narrow(self.space(value)) {
                let origin = body[value].origin;
                self.twins[value] = Some(self.make_twin(&Cursor::new(body, block).with_origin(origin), value));
            }
            if let Some(replacement) = self.without_cast(body, value) {
                self.replacements.insert(value, replacement);
            } else {
                self.name_spaces(body, value);
                body.blocks[block].insts.push(value);
            }
        }
    }

    fn make_twin(&mut self, cursor: &Cursor, value: Value) -> Value {
        let inst = cursor.body()[value].clone();
        let twin_of = |index: usize| self.twin(&mut cursor.body_mut(), inst.args[index]);
        match inst.op {
            Op::PtrAdd => cursor.ptr_add(twin_of(0), cursor.extract(inst.args[1], 0, 32)),
            Op::Select => cursor.select(inst.args[0], twin_of(1), twin_of(2)),
            Op::Phi => {
                let twin = cursor.phi(32, &[]);
                self.phis.push((value, twin));
                twin
            }
            _ => inst.args[0],
        }
    }

    fn without_cast(&self, body: &Body, value: Value) -> Option<Value> {
        let Op::AddrSpaceCast { from, to } = body[value].op else { return None };
        let source = body[value].args[0];
        if from.pointer_bits() == 64 && to.pointer_bits() == 64 {
            return Some(source);
        }
        self.twins[source].filter(|_| from == AddressSpace::Flat && self.space(source) == to)
    }

    fn name_spaces(&self, body: &mut Body, value: Value) {
        let inst = &mut body[value];
        if !uses_flat_pointer(inst) {
            return;
        }
        let is_atomic = matches!(inst.op, Op::Atomic(..));
        for (access, address) in accesses(&mut inst.op).into_iter().zip(&mut inst.args) {
            let Some(access) = access.filter(|access| access.space == AddressSpace::Flat) else { continue };
            let space = self.space(*address);
            if space != AddressSpace::Private || !is_atomic {
                access.space = space;
                *address = self.twins[*address].unwrap_or(*address);
            }
        }
    }
}
