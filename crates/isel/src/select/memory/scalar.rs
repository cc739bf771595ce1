//! Loads by the scalar unit.

use rgc_ir::Result;
use rgc_ir::generic::{Access, AccessFlags, AddressSpace, Value};
use rgc_ir::machine::{Bank, Dword, Effects};
use rgc_isa::Opcode::{self, *};
use rgc_isa::{CachePolicy, Feature, OffsetRange};

use super::address::{non_negative, split_offset};
use crate::select::build::Derived;
use crate::select::{Dwords, Selector};

/// The sizes in dwords, largest first, with the opcode for a pointer and the one for a buffer.
const LOADS: [(usize, [Opcode; 2]); 6] = [
    (16, [S_LOAD_B512, S_BUFFER_LOAD_B512]),
    (8, [S_LOAD_B256, S_BUFFER_LOAD_B256]),
    (4, [S_LOAD_B128, S_BUFFER_LOAD_B128]),
    (3, [S_LOAD_B96, S_BUFFER_LOAD_B96]),
    (2, [S_LOAD_B64, S_BUFFER_LOAD_B64]),
    (1, [S_LOAD_B32, S_BUFFER_LOAD_B32]),
];

/// Where scalar loads read: a pointer or a buffer descriptor, an optional register and a constant.
type ScalarAddress<'d> = (&'d [Dword], Option<Dword>, i64);

impl Selector<'_> {
    pub(super) fn scalar_load(&mut self, pointer: Value, access: Access, count: usize) -> Dwords {
        let mut displaced = self.displace_wide(pointer);
        // The hardware drops the low two bits of each term.
        if displaced.offset % 4 != 0 {
            (displaced.base, displaced.offset) = (pointer, 0);
        }
        let takes_index =
            displaced.offset == 0 && count.is_power_of_two() || self.target.has(Feature::SmemSgprPlusOffset);
        let parts = self.as_base_and_offset(displaced.base).filter(|&(_, index)| {
            takes_index && self.body[pointer].bits == 64 && self.known()[index].zeros & 3 == 3 && displaced.offset >= 0
        });
        let (base, index, start) = match (parts, self.as_kernarg_offset(displaced.base)) {
            (Some((base, index)), _) => (self.pair(base), Some(self.dword(index)), 0),
            (_, Some((segment, start))) => (segment, None, start),
            _ => match self.wide_pointer(displaced.base) {
                // 32-bit pointers then share one pair, where each would need a copy beside the high dword.
                [low @ Dword::Temp(_), Dword::Const(high)] if self.target.has(Feature::SmemSgprPlusOffset) => {
                    (self.pointer_base(high), Some(low), 0)
                }
                pair => (pair, None, 0),
            },
        };
        let (offset, range) = (displaced.offset + i64::from(start), non_negative(self.target.limits().smem_offset));
        let fits = range.contains(offset) && range.contains(offset + 4 * count as i64);
        let (offset, rest) = if fits { (offset, 0) } else { split_offset(offset, OffsetRange { min: 0, max: 0xffff }) };
        let base = self.displaced_pair(base, rest).map(|dword| self.in_sgpr(dword));
        let is_constant = access.space != AddressSpace::Global || access.flags.contains(AccessFlags::INVARIANT);
        let effects = if is_constant { Effects::empty() } else { Effects::READS_GLOBAL };
        // A fourth dword is in the same aligned 16 bytes as the third.
        let padded = if count == 3 && access.align_log2 >= 4 && !self.target.supports(S_LOAD_B96) { 4 } else { count };
        self.emit_scalar_loads((&base, index, offset), [count, padded], effects, CachePolicy::empty())
    }

    pub(super) fn pointer_base(&mut self, high: u32) -> [Dword; 2] {
        self.derive(Derived::PointerBase(high), |this| {
            [0, high].map(|bits| this.salu1(S_MOV_B32, &[Dword::Const(bits)]))
        })
    }

    pub(in crate::select) fn load_constants(&mut self, base: &[Dword], offset: i64, count: usize) -> Dwords {
        self.emit_scalar_loads((base, None, offset), [count; 2], Effects::empty(), CachePolicy::empty())
    }

    /// Loads `padded` dwords, and gives the first `count`.
    fn emit_scalar_loads(
        &mut self,
        at: ScalarAddress,
        [count, padded]: [usize; 2],
        effects: Effects,
        cache: CachePolicy,
    ) -> Dwords {
        let (mut result, (base, index, start)) = (Dwords::new(), at);
        // One aligned tuple must not take most of a small budget.
        let widest = self.function.attributes.max_sgprs.map_or(usize::MAX, |sgprs| (sgprs as usize / 4).max(2));
        while result.len() < padded {
            let available = LOADS.iter().map(|&(size, opcodes)| (size, opcodes[base.len() / 4]));
            let (size, opcode) = { available }
                .find(|&(size, opcode)| size <= widest.min(padded - result.len()) && self.target.supports(opcode))
                .expect("every GPU loads one dword");
            let (mut offset, mut index) = (start + 4 * result.len() as i64, index);
            if index.is_none() && !self.target.limits().smem_offset.contains(offset) {
                index = Some(Dword::Const(0));
            }
            if let Some(register) = index.filter(|_| !self.target.has(Feature::SmemSgprPlusOffset)) {
                index = Some(self.displaced_dword(register, std::mem::take(&mut offset)));
            }
            let (index, def) = (index.map_or(Dword::Off, |index| self.in_sgpr(index)), self.temps(Bank::Sgpr, size));
            let inst = self.emit(opcode, &[&def], &[base, &[index]]);
            (inst.mods.offset, inst.mods.cache, inst.effects) = (offset as i32, cache, effects);
            self.place_access();
            result.extend_from_slice(&def);
        }
        result.truncate(count);
        result
    }

    pub(in crate::select) fn scalar_buffer_load(&mut self, value: Value) -> Result<Dwords> {
        let (args, bits) = (&self.body[value].args, self.body[value].bits);
        let mut cache = self.intrinsic_cache_policy(self.immediate(args[2])?, false);
        let lacks_cache_bits = cache.contains(CachePolicy::GLC) && self.target.has(Feature::SmemDwordOffsets);
        if !self.is_uniform(args[1]) || bits < 32 || lacks_cache_bits {
            let mut result = Dwords::new();
            for (done, piece) in self.buffer_pieces(bits) {
                result.extend(self.access_piece(value, done, piece)?);
                self.last_inst().mods.cache = cache;
            }
            return Ok(result);
        }
        if !self.target.has(Feature::ScopeField) {
            cache &= CachePolicy::GLC | CachePolicy::DLC;
        }
        let count = self.dword_count(value);
        // Reading past a buffer gives zeros, so one wider load is safe.
        let padded = if count == 3 && self.target.supports(S_BUFFER_LOAD_B96) { 3 } else { count.next_power_of_two() };
        let range = non_negative(self.target.limits().smem_buffer_offset);
        let holds =
            |offset: i64| offset % 4 == 0 && range.contains(offset) && range.contains(offset + 4 * padded as i64);
        let displaced = self.displace(args[1]);
        let cannot_wrap = displaced.is_exact || self.fits_in(displaced.base, 31, false);
        let (index, offset) = match self.body.as_constant(args[1]) {
            Some(constant) if holds(constant as i64) => (None, constant as i64),
            _ if cannot_wrap && holds(displaced.offset) => (Some(self.dword(displaced.base)), displaced.offset),
            _ => (Some(self.dword(args[1])), 0),
        };
        let base = self.sgprs_of(args[0]);
        Ok(self.emit_scalar_loads((&base, index, offset), [count, padded], Effects::empty(), cache))
    }
}
