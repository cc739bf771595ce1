//! Operations that move data between lanes.

use rgc_ir::Result;
use rgc_ir::generic::{Intrinsic, Value};
use rgc_ir::machine::{Dword, Lanes};
use rgc_isa::Opcode::{self, *};
use rgc_isa::{Extra, Feature, Modifiers};
use smallvec::SmallVec;

use super::alu::{MASK_MOVE, MASK_QUADS};
use super::build::{gather, one};
use super::source::Src;
use super::{Dwords, Selector};

impl Selector<'_> {
    pub(super) fn across_lanes(&mut self, value: Value, intrinsic: Intrinsic) -> Result<Dwords> {
        use Intrinsic::*;
        let args = &self.body[value].args;
        let first = self.dwords(args[0]);
        Ok(match intrinsic {
            Ballot => {
                let mut mask = Dwords::from(self.ballot(args[0])?);
                mask.resize(self.dword_count(value), Dword::Const(0));
                mask
            }
            InverseBallot => {
                // Fresh registers, since nothing is known about the bits of inactive lanes.
                let mut mask = self.sgprs_of(args[0]);
                mask.resize(self.mask_dwords(), Dword::Const(0));
                self.mask_op(MASK_MOVE, [Src::new(&mask)]).into()
            }
            WholeQuadVote => {
                let lanes = self.ballot(args[0])?;
                self.mask_op(MASK_QUADS, [lanes]).into()
            }
            ReadFirstLane => first.into_iter().map(|dword| self.out_of_vgpr(dword)).collect(),
            ReadLane => {
                let lane = self.lane_number(args[1]);
                let read =
                    |dword| if self.is_vector(dword) { self.valu1(V_READLANE_B32, &[dword, lane]) } else { dword };
                first.into_iter().map(read).collect()
            }
            WriteLane => self.write_lane(&first, args[1], args[2]),
            UpdateDpp => self.update_dpp(args)?,
            MoveDpp8 if !self.target.has(Feature::Dpp8) => return Err(self.unsupported("DPP8")),
            MoveDpp8 => {
                let [a, b, c, _] = self.immediate(args[1])?.to_le_bytes();
                let extra = Extra::Dpp8 { lanes: [a, b, c], fetch_inactive: false };
                first.into_iter().map(|source| self.move_by_dpp(source, Dword::Undef, extra)).collect()
            }
            Permlane16 | PermlaneX16 => {
                let opcode =
                    self.require(if intrinsic == Permlane16 { V_PERMLANE16_B32 } else { V_PERMLANEX16_B32 })?;
                let op_sel = (self.immediate(args[4])? | self.immediate(args[5])? << 1) as u8;
                let [low, high] = [2, 3].map(|index| Src::from(self.dword(args[index])));
                let mods = Modifiers { op_sel, ..Modifiers::default() };
                let pairs = self.dwords(args[1]).into_iter().zip(first);
                let permute = |(source, old): (Dword, Dword)| [source.into(), low, high, old.into()];
                pairs.map(|pair| self.valu_with(opcode, &mut permute(pair), mods, None).low()).collect()
            }
            PermlaneByLane(opcode) => {
                let op_sel = (self.immediate(args[3])? | self.immediate(args[4])? << 1) as u8;
                let mut sources = [1, 2, 0].map(|index| Src::from(self.vgprs_of(args[index])[0]));
                let mods = Modifiers { op_sel, ..Modifiers::default() };
                one(self.valu_with(self.require(opcode)?, &mut sources, mods, None).low())
            }
            Permlane64 if !self.target.is_wave64() => first,
            Permlane64 => {
                let opcode = self.require(V_PERMLANE64_B32)?;
                first.into_iter().map(|dword| self.valu1(opcode, &[dword])).collect()
            }
            DsSwizzle => {
                let pattern = self.immediate(args[1])?;
                one(self.through_lds_crossbar(DS_SWIZZLE_B32, &first, pattern as u16))
            }
            DsPermute | DsBackwardPermute | DsBackwardPermuteAll => {
                let opcode = self.require(match intrinsic {
                    DsPermute => DS_PERMUTE_B32,
                    DsBackwardPermute => DS_BPERMUTE_B32,
                    _ => DS_BPERMUTE_FI_B32,
                })?;
                let data = self.dwords(args[1]).into_iter();
                data.map(|data| self.through_lds_crossbar(opcode, &[first[0], data], 0)).collect()
            }
            SetInactive => {
                let active = self.mask_op(MASK_MOVE, [self.exec()]);
                self.merge_lanes(active, &first, args[1])
            }
            SetInactiveToArgument => {
                let (active, given) = (self.mask_op(MASK_MOVE, [self.exec()]), self.whole_argument(args[1])?);
                one(self.valu(V_CNDMASK_B32, &mut [given.into(), first[0].into(), active]).low())
            }
            WholeWave | StrictWholeQuad => {
                gather(first.len(), |at| if self.is_vector(first[at]) { self.in_tuple(first[at]) } else { first[at] })
            }
            _ => first,
        })
    }

    /// Each register is changed in place. The first source is tied to the second result.
    pub(super) fn swap_lanes(&mut self, opcode: Opcode, args: &[Value]) -> Result<Dwords> {
        let op_sel = (self.immediate(args[2])? | self.immediate(args[3])? << 1) as u8;
        let [first, mut second] = [args[0], args[1]].map(|arg| self.vgprs_of(arg)[0]);
        if first == second && first != Dword::Undef {
            second = self.copy_to_vgpr(first);
        }
        let results = self.temps(self.vector_bank(), 2);
        self.emit(self.require(opcode)?, &[&results[..1], &results[1..]], &[&[second], &[first]]).mods.op_sel = op_sel;
        Ok(results)
    }

    fn ballot(&mut self, boolean: Value) -> Result<Src> {
        match self.lanes {
            Lanes::Active | Lanes::Exact => Ok(self.lanes_where(boolean, true)),
            Lanes::WholeWave => Ok(self.mask(boolean)),
            Lanes::WholeQuad => Err(self.unsupported("a ballot in strict whole-quad mode")),
        }
    }

    fn lane_number(&mut self, value: Value) -> Dword {
        match self.dword(value) {
            Dword::Const(lane) => Dword::Const(lane % self.target.wave_size()),
            other => other,
        }
    }

    /// `v_writelane` would write an inactive lane too, where another value may live in the same register.
    fn write_lane(&mut self, data: &[Dword], lane: Value, old: Value) -> Dwords {
        let lane = self.lane_number(lane);
        let lane = self.out_of_vgpr(lane);
        let mut one_bit = self.constant_mask(false);
        one_bit.dwords[0] = Dword::Const(1);
        let mask = self.mask_op([S_LSHL_B32, S_LSHL_B64], [one_bit, lane.into()]);
        self.merge_lanes(mask, data, old)
    }

    /// `chosen` in the lanes of the mask, and `other` elsewhere.
    pub(super) fn merge_lanes(&mut self, mask: Src, chosen: &[Dword], other: Value) -> Dwords {
        let other = self.dwords(other);
        gather(other.len(), |at| self.valu(V_CNDMASK_B32, &mut [other[at].into(), chosen[at].into(), mask]).low())
    }

    fn through_lds_crossbar(&mut self, opcode: Opcode, sources: &[Dword], offset: u16) -> Dword {
        let sources: Dwords = sources.iter().map(|&dword| self.in_vgpr(dword)).collect();
        let uses: SmallVec<[&[Dword]; 2]> = sources.iter().map(std::slice::from_ref).collect();
        let def = self.temp(self.vector_bank());
        self.emit(opcode, &[&[def]], &uses).mods.offset = offset.into();
        def
    }
}
