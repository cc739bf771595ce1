//! Keeps live ranges true when instructions are reordered or copies inserted, for less than finding them anew.

use std::ops::Range;

use cranelift_entity::EntityRef;
use rgc_ir::Block;
use rgc_ir::machine::{Bank, Function, Temp};

use super::{Lifetime, LivePosition, LiveSpan, Liveness, NONE};
use crate::recycled::Recycled;

/// How far positions move when instructions are inserted.
pub struct Displacement(Recycled<u32>);

impl Displacement {
    /// For new instructions right before these reads or edges, which are sorted.
    pub(crate) fn new(live: &Liveness, insertions: impl Iterator<Item = LivePosition>) -> Self {
        let (steps, mut distance) = (live.position_count() as usize / 2 + 2, 0);
        let mut distances = Recycled::with_capacity(steps);
        for before in insertions {
            distances.resize(before as usize / 2 + 1, distance);
            distance += 2;
        }
        distances.resize(steps, distance);
        Displacement(distances)
    }

    #[inline]
    pub(crate) fn of(&self, position: LivePosition) -> LivePosition {
        position + self.0[position.div_ceil(2) as usize]
    }

    #[inline]
    fn apply(&self, span: &mut LiveSpan) {
        *span = LiveSpan { start: self.of(span.start), end: self.of(span.end) };
    }
}

/// How long the result of an inserted copy lives.
#[derive(Clone, Copy)]
pub enum CopyExtent {
    /// Up to this position in its block.
    Until(LivePosition),
    /// Wherever this earlier value of its block does.
    Like(Temp),
}

impl Liveness {
    /// These instructions of the block have changed places among themselves.
    pub(crate) fn reorder(&mut self, func: &Function, block: Block, indices: Range<usize>) {
        let (low, high) = (self.read(block, indices.start as u32), self.read(block, indices.end as u32));
        let Liveness { values, defined, broken, spans, .. } = self;
        let values = &mut values[..];
        let mut defined = defined.each_mut().map(|temps| {
            let first = temps.partition_point(|temp| values[temp.index()].hull.start < low);
            temps[first..].iter_mut()
        });
        let mut write = low - 1;
        for inst in &func.blocks[block].insts[indices] {
            write += 2;
            let (defs, uses) = func.slots_of(inst).split_at(inst.def_count.into());
            for slot in uses {
                let Some(temp) = slot.temp() else { continue };
                let value = &mut values[temp.index()];
                if (low..high).contains(&value.hull.end) {
                    value.hull.end = write;
                }
                if value.link != NONE {
                    move_end(spans, &broken[value.link as usize].1, low..high, write);
                }
            }
            for slot in defs {
                let Some((temp, bank)) = slot.temp_and_bank() else { continue };
                let value = &mut values[temp.index()];
                value.hull.start = write;
                if !value.is_read {
                    value.hull.end = write + 1;
                } else if value.link != NONE {
                    spans[broken[value.link as usize].1.start as usize].start = write;
                }
                defined[bank as usize].next().into_iter().for_each(|next| *next = temp);
            }
        }
    }

    pub(crate) fn displace(&mut self, by: &Displacement) {
        self.values.iter_mut().for_each(|value| by.apply(&mut value.hull));
        self.spans.iter_mut().for_each(|span| by.apply(span));
        self.blocks.iter_mut().for_each(|block| block.start = by.of(block.start));
    }

    /// Takes in the results of copies, each with the position at which it is written. They are the newest values.
    pub(crate) fn add_copies(&mut self, bank: Bank, copies: impl Iterator<Item = (Temp, LivePosition, CopyExtent)>) {
        for (temp, start, extent) in copies {
            assert_eq!(temp.index(), self.values.len());
            let (end, link) = match extent {
                CopyExtent::Until(end) => (end, NONE),
                CopyExtent::Like(model) => (self.hull(model).end, self.values[model.index()].link),
            };
            let link = self.broken.get(link as usize).cloned().map_or(NONE, |(_, spans)| {
                let first = self.spans.len();
                self.spans.extend_from_within(spans.start as usize..spans.end as usize);
                self.spans[first].start = start;
                self.broken.push((temp, first as u32..self.spans.len() as u32));
                self.broken.len() as u32 - 1
            });
            self.values.push(Lifetime { hull: LiveSpan { start, end }, link, is_read: true });
            self.defined[bank as usize].push(temp);
        }
        self.defined[bank as usize].sort_by_key(|temp| self.values[temp.index()].hull.start);
    }

    /// If the value ends within the span of the block, where it may have lost readers, ends it at the last one left.
    pub(crate) fn shorten(&mut self, func: &Function, temp: Temp, block: Block, within: LiveSpan) {
        let (start, value) = (self.start(block), &mut self.values[temp.index()]);
        let is_read_at = |write: LivePosition| {
            let inst = &func.blocks[block].insts[((write - start) / 2 - 1) as usize];
            func.uses(inst).iter().any(|slot| slot.temp() == Some(temp))
        };
        while value.link == NONE
            && (within.start + 1..=within.end).contains(&value.hull.end)
            && !is_read_at(value.hull.end)
        {
            value.hull.end -= 2;
        }
    }
}

#[inline(never)]
fn move_end(spans: &mut [LiveSpan], own: &Range<u32>, within: Range<LivePosition>, to: LivePosition) {
    let own = &mut spans[own.start as usize..own.end as usize];
    let first = own.partition_point(|span| span.end < within.start);
    own.get_mut(first).into_iter().filter(|span| span.end < within.end).for_each(|span| span.end = to);
}
