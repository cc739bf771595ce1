//! Loads from memory straight into LDS, and the marks that the asynchronous ones are waited for by.

use rgc_ir::Result;
use rgc_ir::generic::{Access, AccessFlags, AddressSpace, Inst, Intrinsic, LdsFill, Op, Referent, Value};
use rgc_ir::machine::{self, Dword, Effects, FillGroups, Marks, Place};
use rgc_isa::{Flags, OffsetRange, Opcode, Reg};

use super::{AddressOperands, Direction};
use crate::select::Selector;

impl Selector<'_> {
    pub(in crate::select) fn fill_lds(&mut self, value: Value, fill: LdsFill) -> Result<()> {
        let inst = &self.body[value];
        let [ref source @ .., offset, policy, destination] = inst.args[..] else { unreachable!("it has these") };
        let opcode = fill.opcode(&self.target).ok_or_else(|| self.unsupported("this load into LDS"))?;
        let (offset, policy) = (self.immediate(offset)? as i32, self.immediate(policy)?);
        // The instruction's offset counts on both sides, so it can take in no other constant.
        let address = match *source {
            [descriptor, index, vector, scalar] => {
                let (vector, scalar) = (self.dword(vector), self.dword(scalar));
                self.buffer_operands(descriptor, fill.indexed.then_some(index), vector, scalar, offset.into())
            }
            [pointer] if self.is_whole_in_vgprs(pointer) => self.address_in_vgprs(pointer, offset.into(), 0),
            _ => self.global_address_within(source[0], offset as u32, OffsetRange { min: offset, max: offset }),
        };
        self.point_m0_at(destination);
        match opcode.info().defs() {
            [] => self.emit_access(opcode, &[], &address, &[]),
            _ => {
                let address = AddressOperands { flags: address.flags | Flags::LDS, ..address };
                self.emit_access(opcode, &[&[Dword::Off]], &address, &[])
            }
        }
        let access = Access { flags: fill.access, ..Access::plain(AddressSpace::Global, 0) };
        self.last_inst().mods.cache =
            self.intrinsic_cache_policy(policy, false) | self.cache_policy(access, Direction::Load);
        let is_ordered = fill.is_asynchronous || fill.access.contains(AccessFlags::VOLATILE);
        let order = if is_ordered { Effects::ORDERED } else { Effects::empty() };
        self.set_effects(Effects::READS_GLOBAL | Effects::WRITES_LDS | order);
        let referent = self.destination_of(inst);
        let groups = if fill.is_asynchronous { FillGroups::NONE } else { self.placing.group_of(referent) };
        self.place_fill(Place { referent, groups, ..Place::default() });
        self.after_access(access, Direction::Load);
        Ok(())
    }

    fn point_m0_at(&mut self, pointer: Value) {
        let displaced = self.displace(pointer);
        let (rest, variable) = self.without_variable(displaced.base);
        let (base, offset) = (self.dword(rest), (displaced.offset + variable) as u32);
        let (opcode, sources) = match self.out_of_vgpr(base) {
            Dword::Const(base) => return self.write_m0(Dword::Const(base.wrapping_add(offset))),
            base if offset != 0 => (Opcode::S_ADD_I32, [base, Dword::Const(offset)]),
            base => match self.producer(base).filter(|_| self.is_foldable(rest)) {
                Some((opcode @ (Opcode::S_ADD_I32 | Opcode::S_OR_B32 | Opcode::S_LSHL_B32), inst)) => {
                    (opcode, [0, 1].map(|index| self.out.uses(inst)[index].value()))
                }
                _ => return self.write_m0(base),
            },
        };
        self.salu_into(opcode, Some(Dword::Physical(Reg::M0).into()), &mut sources.map(Into::into));
        self.history.m0 = None;
    }

    fn destination_of(&self, fill: &Inst) -> Referent {
        self.referent(fill, *fill.args.last().expect("the destination comes last"))
    }

    /// For the survey: accesses to LDS must know of all loads that the program does not wait for by itself.
    pub(in crate::select) fn note_fill(&mut self, inst: &Inst) {
        match inst.op {
            Op::Intrinsic(Intrinsic::FillLds(fill)) if fill.is_asynchronous => {
                self.placing.has_asynchronous_fills = true
            }
            Op::Intrinsic(Intrinsic::FillLds(_)) => self.placing.add_fill(self.destination_of(inst)),
            _ => {}
        }
    }

    pub(in crate::select) fn add_mark(&mut self) {
        self.push(machine::Op::Marks(Marks::Add), &[], &[]).effects = Effects::ORDERED;
    }

    pub(in crate::select) fn wait_for_marks(&mut self, open: u16) {
        self.push_ordered(machine::Op::Marks(Marks::Await(open.min(u8::MAX.into()) as u8)), &[]);
        self.placing.fence();
    }
}
