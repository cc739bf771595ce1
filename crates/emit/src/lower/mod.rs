//! From allocated machine instructions, pseudo ones among them, to physical ones.

mod indexing;
mod inline_asm;
mod lanes;

use rgc_ir::generic::{Convention, FunctionId, Interface, SymbolId};
use rgc_ir::machine::{self, Bank, Dword, KernelInputs, Lanes, Op, Scratch, Slot, convention, operands};
use rgc_ir::{Block, Diagnostic, Origin, Result};
use rgc_isa::Opcode::*;
use rgc_isa::{Class, Feature, Flags, Form, Inst, Message, Opcode, Operand, Reg, Target};

use crate::elf::RelocationKind;
use crate::graph::{CodeBlock, CodeGraph, CodeHeader, Exit};
use crate::node::{Node, NodeId, Purpose, for_mask};
use crate::registers::{SCC, Scalars, scalars_of};
use crate::usage::ResourceUsage;

const RETURN_ADDRESS: Operand = Operand::reg(convention::RETURN_ADDRESS, 2);
const STACK_AND_FRAME_POINTERS: Operand = Operand::reg(convention::STACK_POINTER, 2);

struct GraphMaker<'a> {
    function: &'a machine::Function,
    interface: &'a Interface,
    graph: CodeGraph,
    /// The block being filled, and its nodes so far.
    block: Block,
    nodes: Vec<NodeId>,
    /// What `exec` holds at the end of `nodes`.
    lanes: Lanes,
    origin: Origin,
}

pub fn lower(function: &machine::Function, interface: &Interface) -> Result<CodeGraph> {
    let count: usize = function.blocks.values().map(|block| block.insts.len()).sum();
    let mut graph = CodeGraph::new(function.id, interface);
    graph.header = header_of(function);
    graph.nodes.reserve(count + count / 2 + 8);
    graph.order.reserve(function.blocks.len());
    graph.blocks.reserve(function.blocks.len());
    function.blocks.keys().for_each(|_| _ = graph.blocks.push(CodeBlock::default()));
    let (nodes, lanes, origin) = (Vec::new(), Lanes::Active, Origin::UNKNOWN);
    let mut lowering = GraphMaker { function, interface, graph, block: Block::ENTRY, nodes, lanes, origin };
    for (block, data) in &function.blocks {
        lowering.lower_block(block, data).map_err(|error| error.at(lowering.origin))?;
    }
    Ok(lowering.graph)
}

/// Such a message must follow an `s_nop`.
fn frees_vgprs(message: u16, target: &Target) -> bool {
    target.has(Feature::DeallocVgprs) && Message::unpack(message, target).id == Message::DEALLOC_VGPRS
}

fn header_of(function: &machine::Function) -> CodeHeader {
    let machine::Function { target, resources, frame, inputs, .. } = function;
    let usage = ResourceUsage {
        sgprs: resources.sgprs,
        vgprs: resources.vgprs,
        agprs: resources.agprs,
        uses_vcc: false,
        uses_flat_scratch: inputs.kernel.contains(KernelInputs::FLAT_SCRATCH_INIT),
        stack: frame.size,
        outgoing: frame.outgoing_size,
        has_dynamic_stack: frame.has_dynamic_allocas,
        lds: resources.lds_size,
        kills_pixels: resources.kills_pixels,
        spilled_sgprs: resources.spilled_sgprs,
        spilled_vgprs: resources.spilled_vgprs,
    };
    let is_limited = frame.makes_calls || target.waves_for_vgprs(resources.vgprs) < target.max_waves();
    let gains_by_freeing_vgprs = target.has(Feature::DeallocVgprs) && is_limited;
    CodeHeader { inputs: inputs.clone(), usage, gains_by_freeing_vgprs, instructions: 0 }
}

impl GraphMaker<'_> {
    fn lower_block(&mut self, block: Block, data: &machine::BlockData) -> Result<()> {
        self.block = block;
        if !data.insts.is_empty() {
            self.nodes = self.graph.new_list();
            self.nodes.reserve(data.insts.len() + data.insts.len() / 2 + 2);
        }
        let mut exit = data.wave_succs.first().map_or(Exit::End, |&next| Exit::Jump(next));
        for inst in &data.insts {
            self.origin = inst.origin;
            match (inst.op, data.wave_succs.as_slice()) {
                (Op::Hardware(S_BRANCH), [_]) => {}
                // The `unreachable` behind a jump to the next shader.
                (Op::Hardware(S_ENDPGM), _) if self.has_left() => {}
                (Op::Hardware(condition), &[taken, other]) if condition.class() == Class::Branch => {
                    exit = Exit::Branch { condition, taken, other };
                }
                (Op::Hardware(opcode), _) => {
                    if opcode == S_SENDMSG && frees_vgprs(inst.mods.simm16, &self.graph.target) {
                        self.push(Inst::with_simm16(S_NOP, 0)).purpose = Purpose::Verbatim;
                    }
                    let id = self.hardware(opcode, inst);
                    self.append(id, inst)?;
                    if matches!(opcode, V_MOVRELS_B32 | V_MOVRELD_B32) {
                        self.finish_indexed_move(id);
                    } else if opcode.synchronizes_waves()
                        || matches!(opcode, DS_ORDERED_COUNT | DS_ADD_GS_REG_RTN | DS_SUB_GS_REG_RTN)
                    {
                        // The hardware needs the wait right behind it, and the wave must not end right after that.
                        for opcode in [S_WAITCNT, S_NOP] {
                            self.push(Inst::with_simm16(opcode, 0)).purpose = Purpose::Verbatim;
                        }
                    }
                }
                _ => self.lower_pseudo(inst)?,
            }
        }
        self.switch_lanes(Lanes::Active)?;
        if exit == Exit::End && !data.insts.last().is_some_and(|last| last.op.is_terminator()) {
            self.push(Inst::with_simm16(S_ENDPGM, 0));
        }
        self.end_block(if self.has_left() { Exit::End } else { exit });
        Ok(())
    }

    fn end_block(&mut self, exit: Exit) {
        self.graph.blocks[self.block] = CodeBlock { nodes: std::mem::take(&mut self.nodes), exit, position: 0 };
        self.graph.order.push(self.block);
    }

    #[inline(never)]
    fn lower_pseudo(&mut self, inst: &machine::Inst) -> Result<()> {
        let (defs, uses) = (self.function.defs(inst), self.function.uses(inst));
        let node = match inst.op {
            Op::Start | Op::SchedulingBarrier | Op::SchedulingGroup | Op::SchedulingStrategy => return Ok(()),
            Op::GlobalAddress(id) => return self.symbol_address(SymbolId::Global(id), operand(defs)),
            Op::FunctionAddress(id) => return self.symbol_address(SymbolId::Function(id), operand(defs)),
            Op::EndProgram => return self.push_final(&[Inst::with_simm16(S_ENDPGM, 0)], inst),
            Op::TrapWithQueue => {
                let pass_queue = Inst::new(S_MOV_B64, &[Operand::reg(Reg::sgpr(0), 2)], &[operand(uses)]);
                return self.push_final(&[pass_queue, Inst::with_simm16(S_TRAP, 2)], inst);
            }
            Op::Chain => {
                self.set_exec(operand(&uses[2..]));
                let mut node = Node::new(Inst::new(S_SETPC_B64, &[], &[operand(uses)]), &self.graph.target);
                node.reads.scalars |= scalars_in(uses) | scalars_of(Operand::exec(&self.graph.target));
                Node { purpose: Purpose::Return, ..node }
            }
            Op::Return if self.function.convention == Convention::WholeWave => {
                self.set_exec(Operand::reg(convention::CALLER_LANES, self.graph.target.lane_mask_dwords()));
                self.ret(uses)
            }
            Op::InlineAsm(index) => return self.inline_asm(&self.function.inline_asm[index as usize], inst),
            Op::Wait(pending) => Node::marker(Purpose::Wait(pending), &self.graph.target),
            Op::Marks(marks) => Node::marker(Purpose::Marks(marks), &self.graph.target),
            Op::Call { callee, .. } => self.call(callee.expand(), defs, uses),
            Op::Return => self.ret(uses),
            other => return Err(Diagnostic::internal(format!("{other:?} is left after allocation"))),
        };
        let id = self.graph.nodes.push(node);
        self.append(id, inst)
    }

    #[inline(always)]
    fn append(&mut self, id: NodeId, inst: &machine::Inst) -> Result<()> {
        let node = &mut self.graph.nodes[id];
        (node.effects, node.origin) = (inst.effects, inst.origin);
        if let Some(place) = self.function.place_of(inst) {
            node.fill_groups = place.groups;
        }
        if inst.lanes != self.lanes && self.depends_on_lanes(&self.graph.nodes[id]) {
            self.switch_lanes(inst.lanes)?;
        }
        self.nodes.push(id);
        Ok(())
    }

    fn push(&mut self, inst: Inst) -> &mut Node {
        let id = self.graph.add(inst);
        self.nodes.push(id);
        let node = &mut self.graph.nodes[id];
        node.origin = self.origin;
        node
    }

    fn set_exec(&mut self, lanes: Operand) {
        let (opcode, exec) = (for_mask(&self.graph.target, [S_MOV_B32, S_MOV_B64]), Operand::exec(&self.graph.target));
        self.push(Inst::new(opcode, &[exec], &[lanes])).purpose = Purpose::Verbatim;
    }

    fn has_left(&self) -> bool {
        self.nodes.last().is_some_and(|&last| self.graph.nodes[last].purpose == Purpose::Return)
    }

    /// Instructions after which the wave does not go on.
    fn push_final(&mut self, insts: &[Inst], from: &machine::Inst) -> Result<()> {
        self.switch_lanes(from.lanes)?;
        for inst in insts {
            let node = self.push(inst.clone());
            (node.purpose, node.effects) = (Purpose::Verbatim, from.effects);
        }
        Ok(())
    }

    fn hardware(&mut self, opcode: Opcode, inst: &machine::Inst) -> NodeId {
        let info = opcode.info();
        let defs = operands(self.function.defs(inst)).map(operand);
        let sources = operands(self.function.uses(inst)).map(operand);
        let explicit = match info.class {
            // The addresses vary in number. A load with a status register has its zeroed result after them.
            Class::Image => {
                let has_status = inst.mods.flags.intersects(Flags::TFE | Flags::LWE) && !info.may_store();
                operands(self.function.uses(inst)).count() - usize::from(has_status)
            }
            _ if opcode.has_choice_of_formats() => usize::MAX,
            _ => info.srcs().len(),
        };
        let empty =
            || Inst { opcode, form: Form::E64, defs: Default::default(), srcs: Default::default(), mods: inst.mods };
        let id = self.graph.add_bare(empty);
        let node = &mut self.graph.nodes[id];
        for (number, def) in defs.enumerate() {
            node.writes.add(def);
            if number < info.defs().len() {
                node.inst.defs.push(def);
            }
        }
        for (number, source) in sources.enumerate() {
            node.reads.add(source);
            if number < explicit {
                node.inst.srcs.push(source);
            }
        }
        node.add_implicit_registers(&self.graph.target);
        id
    }

    /// The registers that every function expects to find as the convention says.
    fn convention_registers(&self) -> Scalars {
        let descriptor = match self.function.frame.scratch {
            Scratch::Buffer(first) => {
                scalars_of(Operand::reg(first, 4)) | scalars_of(Operand::reg(convention::SCRATCH_DESCRIPTOR, 4))
            }
            _ => 0,
        };
        descriptor | scalars_of(STACK_AND_FRAME_POINTERS) | scalars_of(Operand::exec(&self.graph.target))
    }

    fn call(&self, callee: Option<FunctionId>, defs: &[Slot], uses: &[Slot]) -> Node {
        let mut node = Node::new(Inst::new(S_SWAPPC_B64, &[RETURN_ADDRESS], &[operand(uses)]), &self.graph.target);
        node.purpose = Purpose::Call(callee.into());
        node.reads.scalars |= scalars_in(uses) | self.convention_registers();
        node.writes.scalars |= scalars_in(defs) | SCC;
        node
    }

    fn ret(&self, uses: &[Slot]) -> Node {
        let target = &self.graph.target;
        let (mut node, preserved) = match self.function.convention {
            Convention::Kernel => return Node::new(Inst::with_simm16(S_ENDPGM, 0), target),
            Convention::Shader(_) => (Node::marker(Purpose::Epilog, target), scalars_of(Operand::exec(target))),
            callable => {
                let node = Node {
                    purpose: Purpose::Return,
                    ..Node::new(Inst::new(S_SETPC_B64, &[], &[operand(uses)]), target)
                };
                let saved = convention::callee_saved(Bank::Sgpr, callable, target).low_bits();
                (node, self.convention_registers() | saved)
            }
        };
        node.reads.scalars |= scalars_in(uses) | preserved;
        node
    }

    fn symbol_address(&mut self, id: SymbolId, def: Operand) -> Result<()> {
        let Operand::Reg { reg, dwords } = def else { return Err(Diagnostic::internal("an address has no register")) };
        let unknown = Operand::Literal(0);
        if dwords == 1 {
            let opcode = if reg.is_scalar() { S_MOV_B32 } else { V_MOV_B32 };
            let form = if reg.is_scalar() { Form::E64 } else { Form::E32 };
            self.push(Inst::new(opcode, &[def], &[unknown]).with_form(form)).purpose =
                Purpose::Relocated(id, RelocationKind::Abs32Low);
            return Ok(());
        }
        let through_table = crate::symbols::needs_offset_table(self.interface, id)?;
        let kinds = match through_table {
            true => [RelocationKind::GotRel32Low, RelocationKind::GotRel32High],
            false => [RelocationKind::Rel32Low, RelocationKind::Rel32High],
        };
        let (low, high) = (reg.into(), reg.offset(1).into());
        self.push(Inst::new(S_GETPC_B64, &[def], &[])).purpose = Purpose::Verbatim;
        if self.graph.target.has(Feature::GetPcZeroExtends) {
            self.push(Inst::new(S_SEXT_I32_I16, &[high], &[high]));
        }
        self.push(Inst::new(S_ADD_U32, &[low], &[low, unknown])).purpose = Purpose::Relocated(id, kinds[0]);
        self.push(Inst::new(S_ADDC_U32, &[high], &[high, unknown])).purpose = Purpose::Relocated(id, kinds[1]);
        if through_table {
            self.push(Inst::new(S_LOAD_B64, &[def], &[def, Operand::Off]));
        }
        Ok(())
    }
}

/// The operand that starts at the first of `slots`.
#[inline(always)]
fn operand(slots: &[Slot]) -> Operand {
    let constant = |slot: &Slot| match slot.value() {
        Dword::Const(bits) => u64::from(bits),
        _ => 0,
    };
    let first = &slots[0];
    match (first.reg(), first.value()) {
        (Some(reg), _) | (None, Dword::Physical(reg)) => Operand::reg(reg, first.width()),
        (None, Dword::Const(_)) if first.width() > 1 => Operand::Const(constant(first) | constant(&slots[1]) << 32),
        (None, Dword::Const(_)) => Operand::Const(constant(first)),
        (None, _) => Operand::Off,
    }
}

fn scalars_in(slots: &[Slot]) -> Scalars {
    operands(slots).fold(0, |set, slots| set | scalars_of(operand(slots)))
}
