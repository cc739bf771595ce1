//! Lowers switches to balanced trees of branches.

use cranelift_entity::SecondaryMap;
use rgc_ir::Block;
use rgc_ir::generic::{Body, Build, Cursor, IntCondition, Op, Value, low_mask};

/// With more ranges than this, a comparison halves them first.
const LONGEST_CHAIN: usize = 3;

/// Case constants in a row that lead to the same block.
#[derive(Clone, Copy)]
struct Range {
    first: u64,
    last: u64,
    target: Block,
}

pub fn lower_switches(body: &mut Body) {
    let mut new_preds = SecondaryMap::new();
    for block in body.blocks.keys() {
        let switch = body.terminator(block);
        if body[switch].op == Op::Switch {
            lower(body, block, switch, &mut new_preds);
        }
    }
}

fn lower(body: &mut Body, block: Block, switch: Value, new_preds: &mut SecondaryMap<Block, Vec<Block>>) {
    body.blocks[block].insts.pop();
    let args = std::mem::take(&mut body[switch].args);
    let mut targets = std::mem::take(&mut body.blocks[block].succs);
    let (origin, bits) = (body[switch].origin, body[args[0]].bits);
    let mut tree =
        Tree { cursor: Cursor::new(body, block).with_origin(origin), value: args[0], default: targets[0], new_preds };
    let cases = args[1..].iter().copied().zip(targets[1..].iter().copied()).filter(|case| case.1 != targets[0]);
    let ranges = ranges(&tree.cursor.body(), cases);
    tree.search(&ranges, 0, low_mask(bits));
    targets.sort_unstable();
    targets.dedup();
    for target in targets {
        replace_pred(body, target, block, &std::mem::take(&mut new_preds[target]));
    }
}

fn ranges(body: &Body, cases: impl Iterator<Item = (Value, Block)>) -> Vec<Range> {
    let single = |(value, target)| body.as_constant(value).map(|first| Range { first, last: first, target });
    let mut ranges: Vec<Range> = cases.filter_map(single).collect();
    ranges.sort_unstable_by_key(|range| range.first);
    ranges.dedup_by(|next, range| {
        let continues = next.target == range.target && next.first - range.last == 1;
        if continues {
            range.last = next.last;
        }
        continues
    });
    ranges
}

fn replace_pred(body: &mut Body, block: Block, old: Block, new: &[Block]) {
    let preds = &mut body.blocks[block].preds;
    let keep: Vec<bool> = preds.iter().map(|&pred| pred != old).chain(new.iter().map(|_| true)).collect();
    let index = keep.iter().position(|keep| !keep).expect("the switch was a predecessor");
    preds.extend_from_slice(new);
    body.edit_phis(block, |args| args.resize(keep.len(), args[index]));
    super::edit::retain_preds(body, block, &keep);
}

struct Tree<'a> {
    cursor: Cursor<'a>,
    value: Value,
    default: Block,
    new_preds: &'a mut SecondaryMap<Block, Vec<Block>>,
}

impl Tree<'_> {
    /// The value is known to lie in `lowest..=highest`.
    fn search(&mut self, ranges: &[Range], mut lowest: u64, highest: u64) {
        if ranges.len() > LONGEST_CHAIN {
            let (below, above) = ranges.split_at(ranges.len() / 2);
            let is_below = self.cursor.icmp(IntCondition::Ult, self.value, above[0].first);
            let halves = [(); 2].map(|()| self.cursor.body_mut().add_block());
            self.cursor.branch(is_below, halves[0], halves[1]);
            self.cursor.block.set(halves[0]);
            self.search(below, lowest, above[0].first - 1);
            self.cursor.block.set(halves[1]);
            return self.search(above, above[0].first, highest);
        }
        let default_is_unreachable = {
            let body = self.cursor.body();
            body.blocks[self.default].insts.first().is_some_and(|&first| body[first].op == Op::Unreachable)
        };
        for (index, range) in ranges.iter().enumerate() {
            let is_last = index + 1 == ranges.len();
            if (range.first, range.last) == (lowest, highest) || (is_last && default_is_unreachable) {
                return self.leave(range.target);
            }
            let is_inside = if range.first == range.last {
                self.cursor.icmp(IntCondition::Eq, self.value, range.first)
            } else {
                let offset = self.cursor.add(self.value, range.first.wrapping_neg());
                self.cursor.icmp(IntCondition::Ule, offset, range.last - range.first)
            };
            self.leave_if(is_inside, range.target);
            if range.first == lowest {
                lowest = range.last + 1;
            }
        }
        self.leave(self.default);
    }

    /// The target's predecessors and phis are put right at the end.
    fn add_exit(&mut self, target: Block) {
        self.cursor.body_mut().blocks[self.cursor.block.get()].succs.push(target);
        self.new_preds[target].push(self.cursor.block.get());
    }

    fn leave(&mut self, target: Block) {
        self.cursor.terminate(Op::Jump, &[], &[]);
        self.add_exit(target);
    }

    fn leave_if(&mut self, condition: Value, target: Block) {
        self.add_exit(target);
        let next = self.cursor.body_mut().add_block();
        self.cursor.terminate(Op::Branch, &[condition], &[next]);
        self.cursor.block.set(next);
    }
}
