//! The instructions that intersect a ray with a node of a bounding volume hierarchy.

use rgc_ir::Result;
use rgc_ir::generic::{AccessFlags, Transfer, Value};
use rgc_ir::machine::{Dword, Op};
use rgc_isa::{Feature, Flags, Opcode, Reg};

use crate::select::build::{Pinned, one};
use crate::select::{Dwords, Selector};

/// The places of the origin and the direction among the groups of addresses.
const ORIGIN_AND_DIRECTION: [usize; 2] = [2, 3];

impl Selector<'_> {
    pub(in crate::select) fn ray(&mut self, value: Value, opcode: Opcode, has_halves: bool) -> Result<Dwords> {
        let (&descriptor, groups) = self.body[value].args.split_last().expect("its signature has one");
        let mut groups: Vec<Pinned> = groups.iter().map(|&group| (None, self.vgprs_of(group))).collect();
        if !self.target.has(Feature::PartialNsa) {
            let all: Dwords = groups.into_iter().flat_map(|(_, dwords)| dwords).collect();
            groups = self.address_operands(opcode, &all).into_iter().map(|it| (None, it.into())).collect();
        }
        let mut defs = vec![(None, self.temps(self.vector_bank(), if opcode.transforms_ray() { 10 } else { 4 }))];
        // They are changed in place, which fixed registers say without a tie.
        for (group, first) in ORIGIN_AND_DIRECTION.into_iter().zip([0, 3]).filter(|_| opcode.transforms_ray()) {
            groups[group].0 = Some(Reg::vgpr(first));
            defs.push((groups[group].0, self.temps(self.vector_bank(), 3)));
        }
        let mut uses = vec![(None, self.sgprs_of(descriptor)), (None, one(Dword::Off)), (None, one(Dword::Off))];
        uses.extend(groups);
        self.push_fixed(Op::Hardware(self.require(opcode)?), &defs, &uses);
        self.last_inst().mods.flags.set(Flags::A16, has_halves);
        self.describe_transfer(Transfer::Load, AccessFlags::empty());
        Ok(defs.into_iter().flat_map(|(_, dwords)| dwords).collect())
    }
}
