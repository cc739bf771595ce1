//! Instructions, and the addresses that they refer to.

use std::ops::Range;

use rgc_emit::SymbolName;
use rgc_emit::elf::{Binding, RelocationKind, SectionKind, SymbolKind};
use rgc_isa::{Decoded, Inst, Opcode, Operand, Reg, Target};

use rustc_hash::FxHashMap;

use super::image::{ImageSection, ImageSymbol, ObjectImage, SymbolReference};
use super::instructions::Repeats;

/// Where the comment with the address and the encoding starts.
const COMMENT_COLUMN: usize = 64;

/// How many instructions after `s_getpc_b64` the additions to its result are looked for.
const GETPC_REACH: usize = 8;

fn branch_target(inst: &Inst, offset: u64) -> Option<u64> {
    inst.opcode
        .has_branch_distance()
        .then(|| (offset + 4).checked_add_signed(4 * i64::from(inst.mods.simm16 as i16)))?
}

/// LLVM would turn a branch to any other symbol into a relocation.
fn is_local(symbol: &&ImageSymbol) -> bool {
    symbol.binding == Binding::Local
}

impl ImageSection<'_> {
    /// Decodes from each symbol that is not data. Padding after a function of known size stays data.
    fn decode(&mut self, usual: Target, wave_sizes: &FxHashMap<String, u32>) {
        let starts: Vec<u64> =
            [0].into_iter().chain(self.symbols.keys().copied().filter(|&start| start != 0)).collect();
        let (mut function_end, mut target, mut since_getpc) = (None, usual, GETPC_REACH);
        let (mut decoded, mut repeats) = (Decoded::default(), Repeats::for_size(self.bytes.len()));
        for start in starts {
            let symbols = self.symbols.get(&start).map_or(&[][..], Vec::as_slice);
            if symbols.iter().any(|symbol| symbol.kind == SymbolKind::Object) {
                continue;
            }
            if let Some(function) = symbols.iter().find(|symbol| symbol.kind == SymbolKind::Function) {
                target =
                    wave_sizes.get(&function.name).and_then(|&lanes| usual.with_wave_size(lanes).ok()).unwrap_or(usual);
            }
            let size = symbols.iter().map(|symbol| symbol.size).max().filter(|&size| size != 0);
            function_end = size.map(|size| start.saturating_add(size)).or(function_end.filter(|&end| end > start));
            let (mut offset, end) = (start, (start + self.room_at(start)).min(function_end.unwrap_or(u64::MAX)));
            let has_references = self.references.range(start..end).next().is_some();
            while offset < end {
                if !has_references
                    && since_getpc >= GETPC_REACH
                    && let Some(size) = repeats.repeat(&mut self.code, &self.bytes[..end as usize], offset, &target)
                {
                    offset += size;
                    continue;
                }
                let is_known = decoded.read(&self.bytes[offset as usize..end as usize], &target).is_ok();
                if !is_known || has_references && !self.can_show(offset, &decoded) {
                    offset += 4;
                    continue;
                }
                let next = offset + decoded.size as u64;
                self.code.push(offset, &decoded, &usual);
                since_getpc = if decoded.inst.opcode == Opcode::S_GETPC_B64 { 0 } else { since_getpc + 1 };
                let is_relocated = has_references && self.references.contains_key(&(next - 4));
                if since_getpc < GETPC_REACH || is_relocated || decoded.inst.opcode.has_branch_distance() {
                    self.code.symbolic.insert(offset, Box::new(decoded.clone()));
                } else if decoded.inst.opcode != Opcode::V_MFMA_LD_SCALE_B32 {
                    // That one depends on what follows it.
                    repeats.note(&self.code, self.bytes, &target);
                }
                offset = next;
            }
        }
    }

    /// A relocation can be shown only as the literal of a single instruction.
    fn can_show(&self, offset: u64, decoded: &Decoded) -> bool {
        let end = offset + decoded.size as u64;
        let has_literal =
            decoded.dual.is_none() && (0..decoded.inst.srcs.len()).any(|index| decoded.inst.needs_literal(index));
        self.references.range(offset..end).all(|(&at, reference)| has_literal && at + 4 == end && reference.size == 4)
    }

    /// The address that the `s_getpc_b64` at `offset` starts to build, and where its two literals lie.
    fn pc_relative(&self, offset: u64, pair: Reg) -> Option<(u64, [u64; 2])> {
        let addition = |opcode, reg: Reg| {
            self.code.symbolic.range(offset..).take(GETPC_REACH).find_map(
                |(&at, decoded)| match decoded.inst.srcs[..] {
                    [first, second] if decoded.inst.opcode == opcode && first == reg.into() && decoded.size == 8 => {
                        Some((second.constant()?, at + 4))
                    }
                    _ => None,
                },
            )
        };
        let ((low, low_at), (high, high_at)) =
            addition(Opcode::S_ADD_U32, pair).zip(addition(Opcode::S_ADDC_U32, pair.offset(1)))?;
        Some(((self.address + offset + 4).wrapping_add(high << 32 | low), [low_at, high_at]))
    }
}

impl ObjectImage<'_> {
    pub(super) fn decode(&mut self) {
        let mut branches = Vec::new();
        for (&index, section) in self.sections.iter_mut().filter(|(_, section)| section.kind == SectionKind::Code) {
            section.decode(self.target, &self.wave_sizes);
            let targets =
                section.code.symbolic.iter().filter_map(|(&offset, decoded)| branch_target(&decoded.inst, offset));
            branches
                .extend(targets.filter(|&target| !section.code.is_inside_one(target)).map(|target| (index, target)));
        }
        branches.sort_unstable();
        for (section, target) in branches {
            self.label_where(section, target, is_local);
        }
        if self.is_linked {
            self.name_pc_relative_addresses();
        }
    }

    /// Linking has turned these references into numbers, which would be wrong after any edit.
    fn name_pc_relative_addresses(&mut self) {
        let mut found = Vec::new();
        for (&index, section) in &self.sections {
            for (&offset, decoded) in
                section.code.symbolic.iter().filter(|(_, decoded)| decoded.inst.opcode == Opcode::S_GETPC_B64)
            {
                let built = decoded.inst.defs[0].first_reg().and_then(|pair| section.pc_relative(offset, pair));
                found.extend(built.map(|(address, literals)| (index, offset + 4, address, literals)));
            }
        }
        for (index, pc, address, literals) in found {
            let Some((home, offset)) = self.locate(address) else { continue };
            let base = self.sections[&home].symbols.range(..=offset).next_back().map_or(0, |(&base, _)| base);
            let (Some(name), Some(section)) = (self.label(home, base), self.sections.get_mut(&index)) else { continue };
            for (at, kind) in literals.into_iter().zip([RelocationKind::Rel32Low, RelocationKind::Rel32High]) {
                let addend = (offset - base + at - pc) as i64;
                section
                    .references
                    .extend(SymbolReference::new(name.clone(), kind as u32, addend).map(|reference| (at, reference)));
            }
        }
    }

    /// The text of the instruction at `offset`, if it names a symbol.
    pub(super) fn symbolic_text(&self, section: &ImageSection, offset: u64, decoded: &Decoded) -> Option<String> {
        let label =
            branch_target(&decoded.inst, offset).and_then(|target| section.symbols.get(&target)?.iter().find(is_local));
        Some(match (&decoded.dual, label, section.references.get(&(offset + decoded.size as u64 - 4))) {
            (None, Some(label), _) => {
                decoded.inst.display(&self.target).with_label(&SymbolName(&label.name)).to_string()
            }
            (None, _, Some(reference)) => {
                with_forced_literal(&decoded.inst).display(&self.target).with_literal(reference).to_string()
            }
            _ => return None,
        })
    }
}

/// Appends an instruction's text with its address and encoding.
pub(super) fn push_line(out: &mut Vec<u8>, text: &str, section: &ImageSection, bytes: Range<u64>) {
    let address = section.address + bytes.start;
    let width = if text.is_ascii() { text.len() } else { text.chars().count() };
    out.push(b'\t');
    out.extend_from_slice(text.as_bytes());
    out.resize(out.len() + COMMENT_COLUMN.saturating_sub(width), b' ');
    out.extend_from_slice(b" ; ");
    let digits = [hex_digits((address >> 32) as u32), hex_digits(address as u32)];
    out.extend_from_slice(&digits.as_flattened()[(address.leading_zeros() as usize / 4).min(10)..]);
    out.push(b':');
    for &word in section.bytes[bytes.start as usize..bytes.end as usize].as_chunks().0 {
        out.push(b' ');
        out.extend_from_slice(&hex_digits(u32::from_le_bytes(word)));
    }
    out.push(b'\n');
}

/// A formatter takes several times as long.
fn hex_digits(value: u32) -> [u8; 8] {
    std::array::from_fn(|place| b"0123456789abcdef"[(value >> (28 - 4 * place)) as usize & 15])
}

fn with_forced_literal(inst: &Inst) -> Inst {
    let forced = |(index, &src): (usize, &Operand)| if inst.needs_literal(index) { Operand::Literal(0) } else { src };
    Inst { srcs: inst.srcs.iter().enumerate().map(forced).collect(), ..inst.clone() }
}
