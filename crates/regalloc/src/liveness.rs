//! Exact live ranges, as runs of positions in layout order.

use cranelift_entity::EntityRef;
use rgc_ir::machine::{Bank, Function, Temp};
use rgc_ir::{Block, Diagnostic, Result};

use crate::regions::Regions;
use crate::view::{Position, Site, View};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub start: Position,
    pub end: Position,
}

#[derive(Clone, Copy)]
struct Value {
    /// Its spans, as a range of `Liveness::spans`.
    first: u32,
    count: u32,
    block: Block,
    is_read: bool,
    /// The first of a chain of its needs.
    last_need: u32,
}

pub struct Liveness {
    /// Starts with each value's hull, by number.
    spans: Vec<Span>,
    values: Vec<Value>,
    /// The bank's values in the order of their definitions, without phis that nothing reads.
    pub defined: Vec<Temp>,
    /// The values that may be live at the edge of a block.
    pub crossing: Vec<Temp>,
    /// A value that is read where its definition does not reach. Nothing else here is then of use.
    unreached: Option<Temp>,
}

/// The block of a value whose definition has not been met.
const NO_BLOCK: u32 = u32::MAX - 1;

/// A use that needs its value in `block` up to `end`.
#[derive(Clone, Copy)]
struct Need {
    block: Block,
    end: Position,
    next: u32,
}

impl Value {
    fn is_defined(&self) -> bool {
        self.block.as_u32() != NO_BLOCK
    }

    #[inline]
    fn need(&mut self, block: Block, end: Position, needs: &mut Vec<Need>) {
        match needs.get_mut(self.last_need as usize).filter(|need| need.block == block) {
            Some(need) => need.end = need.end.max(end),
            None => needs.push(Need { block, end, next: std::mem::replace(&mut self.last_need, needs.len() as u32) }),
        }
    }
}

impl Liveness {
    pub fn new(func: &Function, view: &View) -> Self {
        let unset =
            |first| Value { first, count: 1, block: Block::from_u32(NO_BLOCK), is_read: false, last_need: u32::MAX };
        let mut live = Liveness {
            spans: vec![Span::default(); func.temps.len()],
            values: (0..func.temps.len() as u32).map(unset).collect(),
            defined: Vec::with_capacity(view.sites.len()),
            crossing: Vec::new(),
            unreached: None,
        };
        let (mut needs, mut awaited) = (Vec::new(), Vec::new());
        for block in view.flow(func).blocks() {
            live.scan(func, view, block, &mut needs, &mut awaited);
        }
        live.unreached = live.unreached.or(awaited.into_iter().find(|temp| !live.values[temp.index()].is_defined()));
        if !needs.is_empty() {
            live.trace(func, view, &needs);
        }
        live.defined.retain(|temp| live.spans[temp.index()].start < live.spans[temp.index()].end);
        live
    }

    /// Fails unless each use has its definition on every path to it.
    pub fn require_definitions(&self) -> Result<()> {
        let fault = |temp| Diagnostic::internal(format!("{temp} is read where its definition does not reach"));
        self.unreached.map_or(Ok(()), |temp| Err(fault(temp)))
    }

    /// Adds to `awaited` the sources of phis that are yet to be defined.
    fn scan(&mut self, func: &Function, view: &View, block: Block, needs: &mut Vec<Need>, awaited: &mut Vec<Temp>) {
        for phi in view.phis(block) {
            let temp = phi.result(func);
            self.define(temp, block, view.start(block), view.start(block));
            self.values[temp.index()].need(block, view.start(block), needs);
            for (source, &pred) in view.flow(func).preds(block).iter().enumerate() {
                if let Some(temp) = func.slots[phi.source_slot(source)].temp() {
                    self.values[temp.index()].is_read = true;
                    self.values[temp.index()].need(pred, view.edge(pred), needs);
                    awaited.extend((!self.values[temp.index()].is_defined()).then_some(temp));
                }
            }
        }
        for site in view.sites_in(block) {
            for operand in view.uses(site) {
                for slot in operand.slots(func) {
                    let Some(temp) = slot.temp() else { continue };
                    let value = &mut self.values[temp.index()];
                    value.is_read = true;
                    if value.block == block {
                        self.spans[temp.index()].end = site.write();
                    } else if value.is_defined() {
                        value.need(block, site.write(), needs);
                    } else {
                        self.unreached = Some(temp);
                    }
                }
            }
            for operand in view.defs(site) {
                let start = if operand.is_early { site.read } else { site.write() };
                operand.temps(func).for_each(|temp| self.define(temp, block, start, site.write() + 1));
            }
        }
    }

    fn define(&mut self, temp: Temp, block: Block, start: Position, end: Position) {
        self.spans[temp.index()] = Span { start, end };
        self.values[temp.index()].block = block;
        self.defined.push(temp);
    }

    /// Follows each use back to its definition.
    fn trace(&mut self, func: &Function, view: &View, needs: &[Need]) {
        let flow = view.flow(func);
        let regions = Regions::new(flow);
        let mut live_in: Vec<Option<Temp>> = vec![None; func.blocks.len()];
        let (mut work, mut spans) = (Vec::new(), Vec::<Span>::new());
        for number in 0..self.defined.len() {
            let temp = self.defined[number];
            let Value { block: home, is_read, mut last_need, .. } = self.values[temp.index()];
            while let Some(need) = needs.get(last_need as usize).filter(|_| is_read) {
                work.push((need.block, need.end));
                last_need = need.next;
            }
            if work.is_empty() {
                continue;
            }
            let mut own = self.spans[temp.index()];
            while let Some((block, end)) = work.pop() {
                if block == home {
                    own.end = own.end.max(end);
                    continue;
                }
                // The walk has got round the definition. A whole-wave value must stay in its block.
                if block < home || view.bank == Bank::WholeWave {
                    self.unreached = Some(temp);
                    continue;
                }
                let top = regions.start(block, home.as_u32() + 1);
                match spans.iter_mut().rev().take(2).find(|span| span.start == view.start(top)) {
                    Some(span) => span.end = span.end.max(end),
                    None => spans.push(Span { start: view.start(top), end }),
                }
                if live_in[top.index()].replace(temp) != Some(temp) {
                    work.extend(flow.preds(top).iter().map(|&pred| (pred, view.end(pred))));
                }
            }
            spans.push(own);
            self.record(temp, &mut spans);
        }
    }

    fn record(&mut self, temp: Temp, spans: &mut Vec<Span>) {
        spans.sort_unstable_by_key(|span| span.start);
        spans.dedup_by(|next, kept| {
            let touches = next.start <= kept.end;
            if touches {
                kept.end = kept.end.max(next.end);
            }
            touches
        });
        self.spans[temp.index()] = Span { start: spans[0].start, end: spans[spans.len() - 1].end };
        if spans.len() > 1 {
            let value = &mut self.values[temp.index()];
            (value.first, value.count) = (self.spans.len() as u32, spans.len() as u32);
            self.spans.extend_from_slice(spans);
        }
        spans.clear();
        self.crossing.push(temp);
    }

    /// Undoes an early clobber: the value no longer overlaps the sources of its instruction.
    pub fn start_late(&mut self, temp: Temp) {
        let first = self.values[temp.index()].first as usize;
        self.spans[first].start += 1;
        self.spans[temp.index()].start = self.spans[first].start;
    }

    pub fn spans(&self, temp: Temp) -> &[Span] {
        let value = self.values[temp.index()];
        &self.spans[value.first as usize..][..value.count as usize]
    }

    /// From its definition to its last use.
    pub fn hull(&self, temp: Temp) -> Span {
        self.spans[temp.index()]
    }

    pub fn defining_block(&self, temp: Temp) -> Block {
        self.values[temp.index()].block
    }

    pub fn is_read(&self, temp: Temp) -> bool {
        self.values[temp.index()].is_read
    }

    pub fn is_live(&self, temp: Temp, at: Position) -> bool {
        let hull = self.hull(temp);
        (hull.start..hull.end).contains(&at)
            && (self.values[temp.index()].count == 1 || {
                let spans = self.spans(temp);
                spans[spans.partition_point(|span| span.end <= at)].start <= at
            })
    }

    /// Whether a source of the instruction is still needed after it.
    pub fn survives(&self, temp: Temp, site: &Site) -> bool {
        self.is_live(temp, site.write())
    }

    /// How many values are live at each position.
    pub fn pressure(&self, view: &View) -> Vec<u32> {
        let mut counts = vec![0_u32; view.position_count() as usize + 1];
        for span in self.defined.iter().flat_map(|&temp| self.spans(temp)) {
            counts[span.start as usize] = counts[span.start as usize].wrapping_add(1);
            counts[span.end as usize] = counts[span.end as usize].wrapping_sub(1);
        }
        let mut live = 0_u32;
        for count in &mut counts {
            live = live.wrapping_add(*count);
            *count = live;
        }
        counts
    }
}
