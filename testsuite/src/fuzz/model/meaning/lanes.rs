//! Operations between the lanes of a wave.

use super::{Element, each_lane, signed, truncate};

#[derive(Clone, Copy, PartialEq)]
pub enum LaneOp {
    Ballot,
    /// `llvm.amdgcn.icmp`, for inequality.
    BallotOfUnequal,
    InverseBallot,
    /// How many bits of a mask lie below the lane's own.
    CountBelow,
    ReadFirst,
    /// Of a value and a lane.
    Read,
    /// Of the old value, a uniform one and a lane.
    Write,
    /// Of a value and what a lane gets that reads none.
    Dpp {
        control: Dpp,
        rows: u32,
        banks: u32,
        reads_zero: bool,
    },
    /// Three bits for each lane of eight.
    Dpp8(u32),
    /// The masks that are applied to a lane's number, in this order.
    Swizzle {
        and: u32,
        or: u32,
        xor: u32,
    },
    SwizzleQuad(u32),
    /// `ds_bpermute` and `ds_permute`, of a value and a byte address. They reach so many lanes.
    Gather(usize),
    Scatter(usize),
    /// Of a value and what a lane gets that reads an inactive one. Four bits for each lane of a row.
    PermuteRow {
        selectors: u64,
        crosses: bool,
        reads_zero: bool,
    },
    SwapHalves,
    /// Of a value and any lane of the wave.
    Shuffle,
    /// Whether the operand holds in any lane of the quad.
    QuadVote,
    Reduce(&'static str),
    /// The sum of the lane and the three before it in its row, computed in whole-wave mode.
    WindowSum,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dpp {
    Quad(u32),
    RowLeft(u32),
    RowRight(u32),
    RowRotateRight(u32),
    RowMirror,
    HalfRowMirror,
    WaveLeft,
    WaveRotateLeft,
    WaveRight,
    WaveRotateRight,
    /// The last lane of the row before, and that of the first half.
    Broadcast15,
    Broadcast31,
    RowShare(u32),
    RowXor(u32),
}

impl Dpp {
    pub fn encoding(self) -> u32 {
        match self {
            Dpp::Quad(selectors) => selectors,
            Dpp::RowLeft(amount) => 0x100 + amount,
            Dpp::RowRight(amount) => 0x110 + amount,
            Dpp::RowRotateRight(amount) => 0x120 + amount,
            Dpp::WaveLeft => 0x130,
            Dpp::WaveRotateLeft => 0x134,
            Dpp::WaveRight => 0x138,
            Dpp::WaveRotateRight => 0x13c,
            Dpp::RowMirror => 0x140,
            Dpp::HalfRowMirror => 0x141,
            Dpp::Broadcast15 => 0x142,
            Dpp::Broadcast31 => 0x143,
            Dpp::RowShare(lane) => 0x150 + lane,
            Dpp::RowXor(mask) => 0x160 + mask,
        }
    }

    fn source(self, lane: u32) -> Option<u32> {
        let in_row = |column: Option<u32>| column.filter(|&column| column < 16).map(|column| lane / 16 * 16 + column);
        let column = lane % 16;
        match self {
            Dpp::Quad(selectors) => Some(select_in_group(lane, 4, selectors.into())),
            Dpp::RowLeft(amount) => in_row(Some(column + amount)),
            Dpp::RowRight(amount) => in_row(column.checked_sub(amount)),
            Dpp::RowRotateRight(amount) => in_row(Some(column.wrapping_sub(amount) % 16)),
            Dpp::RowMirror => in_row(Some(15 - column)),
            Dpp::HalfRowMirror => Some(lane / 8 * 8 + 7 - lane % 8),
            Dpp::WaveLeft => Some(lane + 1).filter(|&next| next < 64),
            Dpp::WaveRotateLeft => Some((lane + 1) % 64),
            Dpp::WaveRight => lane.checked_sub(1),
            Dpp::WaveRotateRight => Some(lane.wrapping_sub(1) % 64),
            Dpp::Broadcast15 => (lane - column).checked_sub(1),
            Dpp::Broadcast31 => (lane > 31).then_some(31),
            Dpp::RowShare(shared) => in_row(Some(shared)),
            Dpp::RowXor(mask) => in_row(Some(column ^ mask)),
        }
    }
}

fn select_in_group(lane: u32, size: u32, selectors: u64) -> u32 {
    lane / size * size + (selectors >> (lane % size * size.ilog2())) as u32 % size
}

/// One wave at one operation.
pub struct Wave<'a> {
    pub size: usize,
    pub active: u64,
    /// Those of the active lanes that may have ended: helpers in a quad that has no pixel left.
    pub doubtful: u64,
    /// For each operand, its value in each lane.
    pub operands: &'a [&'a [Element]],
    /// The width of the result.
    pub bits: u32,
}

impl Wave<'_> {
    /// None if `lane` is inactive.
    fn read(&self, lane: u32) -> Option<Element> {
        let value = || if self.doubtful >> lane & 1 == 1 { Element::Unknown } else { self.operands[0][lane as usize] };
        (self.active >> lane & 1 == 1).then(value)
    }

    fn read_or_zero(&self, lane: u32) -> Element {
        self.read(lane).unwrap_or(Element::Bits(0))
    }

    fn uniform(&self, operand: usize) -> Option<u64> {
        let mut values = each_lane(self.active).map(|lane| self.operands[operand][lane].bits());
        let first = values.next()??;
        values.all(|value| value == Some(first)).then_some(first)
    }

    fn lane_number(&self, operand: usize) -> Option<u32> {
        self.uniform(operand).filter(|&lane| lane < self.size as u64).map(|lane| lane as u32)
    }

    /// Combines a number from each active lane.
    fn fold(&self, number: impl Fn(usize) -> Option<i128>, combine: fn(i128, i128) -> i128) -> Option<i128> {
        let numbers: Option<Vec<_>> = each_lane(self.active).map(number).collect();
        numbers.filter(|_| self.doubtful == 0)?.into_iter().reduce(combine)
    }

    fn ballot(&self, vote: impl Fn(usize) -> Option<bool>) -> Element {
        self.result(self.fold(|lane| Some(i128::from(vote(lane)?) << lane), |a, b| a | b))
    }

    fn reduce(&self, name: &str) -> Element {
        let combine: fn(i128, i128) -> i128 = match name {
            "min" | "umin" => i128::min,
            "max" | "umax" => i128::max,
            "and" => |a, b| a & b,
            "or" => |a, b| a | b,
            "xor" => |a, b| a ^ b,
            _ => |a, b| a + b,
        };
        let number = |bits: u64| if name.starts_with('u') { bits.into() } else { signed(bits, self.bits) };
        let total = self.fold(|lane| self.operands[0][lane].bits().map(number), combine);
        self.result(total.map(|total| if name == "sub" { -total } else { total }))
    }

    fn result(&self, number: Option<i128>) -> Element {
        Element::known(number.map(|number| truncate(number, self.bits)))
    }

    fn addressed(&self, lane: usize, reach: usize) -> Option<u32> {
        Some((lane / reach * reach + self.operands[1][lane].bits()? as usize / 4 % reach) as u32)
    }

    /// Where two lanes send to one, the result is left open.
    fn scatter(&self, reach: usize) -> Vec<Element> {
        let mut received = vec![None; self.size];
        for lane in each_lane(self.active) {
            let Some(to) = self.addressed(lane, reach) else { return vec![Element::Unknown; self.size] };
            let slot = &mut received[to as usize];
            *slot = if slot.is_some() { Some(Element::Unknown) } else { self.read(lane as u32) };
        }
        received.into_iter().map(|value| value.unwrap_or(Element::Bits(0))).collect()
    }

    fn each(&self, compute: impl Fn(u32) -> Element) -> Vec<Element> {
        let value = |lane| if self.active >> lane & 1 == 1 { compute(lane) } else { Element::Unknown };
        (0..self.size as u32).map(value).collect()
    }

    fn moved(&self, lane: u32, source: Option<u32>, reads_zero: bool) -> Element {
        let fallback = if reads_zero { Element::Bits(0) } else { self.operands[1][lane as usize] };
        source.and_then(|source| self.read(source)).unwrap_or(fallback)
    }
}

impl LaneOp {
    /// The result in each lane. None if an operand that must be uniform is not.
    pub fn apply(self, wave: &Wave) -> Option<Vec<Element>> {
        let all = |element| vec![element; wave.size];
        let own = |operand: usize, lane: u32| wave.operands[operand][lane as usize];
        let or_unknown = |element: Option<Element>| element.unwrap_or(Element::Unknown);
        Some(match self {
            LaneOp::Ballot => all(wave.ballot(|lane| Some(wave.operands[0][lane].bits()? == 1))),
            LaneOp::BallotOfUnequal => {
                all(wave.ballot(|lane| Some(wave.operands[0][lane].bits()? != wave.operands[1][lane].bits()?)))
            }
            LaneOp::InverseBallot => {
                let mask = wave.uniform(0)?;
                wave.each(|lane| Element::Bits(mask >> lane & 1))
            }
            LaneOp::CountBelow => wave.each(|lane| {
                Element::known(own(0, lane).bits().map(|mask| (mask & ((1 << lane) - 1)).count_ones().into()))
            }),
            LaneOp::ReadFirst => all(or_unknown(wave.read(wave.active.trailing_zeros()))),
            LaneOp::Read => all(or_unknown(wave.read(wave.lane_number(1)?))),
            LaneOp::Write => {
                let (value, written) = (wave.uniform(1)?, wave.lane_number(2)?);
                wave.each(|lane| if lane == written { Element::Bits(value) } else { own(0, lane) })
            }
            LaneOp::Dpp { control, rows, banks, reads_zero } => wave.each(|lane| {
                let is_enabled = rows >> (lane / 16) & 1 == 1 && banks >> (lane % 16 / 4) & 1 == 1;
                if is_enabled { wave.moved(lane, control.source(lane), reads_zero) } else { own(1, lane) }
            }),
            LaneOp::Dpp8(selectors) => {
                wave.each(|lane| or_unknown(wave.read(select_in_group(lane, 8, selectors.into()))))
            }
            LaneOp::Swizzle { and, or, xor } => {
                wave.each(|lane| wave.read_or_zero(lane & 32 | (lane & and | or) ^ xor))
            }
            LaneOp::SwizzleQuad(selectors) => {
                wave.each(|lane| wave.read_or_zero(select_in_group(lane, 4, selectors.into())))
            }
            LaneOp::Gather(reach) => {
                wave.each(|lane| or_unknown(wave.addressed(lane as usize, reach).map(|from| wave.read_or_zero(from))))
            }
            LaneOp::Scatter(reach) => wave.scatter(reach),
            LaneOp::PermuteRow { selectors, crosses, reads_zero } => wave.each(|lane| {
                wave.moved(lane, Some(select_in_group(lane, 16, selectors) ^ (16 * u32::from(crosses))), reads_zero)
            }),
            LaneOp::SwapHalves => wave.each(|lane| or_unknown(wave.read(lane ^ 32))),
            LaneOp::Shuffle => wave.each(|lane| {
                or_unknown(
                    own(1, lane).bits().filter(|&from| from < wave.size as u64).and_then(|from| wave.read(from as u32)),
                )
            }),
            LaneOp::QuadVote => wave.each(|lane| {
                let votes: Option<u64> = (lane & !3..=lane | 3).map(|from| wave.read_or_zero(from).bits()).sum();
                Element::known(votes.map(|votes| votes.min(1)))
            }),
            LaneOp::Reduce(name) => all(wave.reduce(name)),
            LaneOp::WindowSum => wave.each(|lane| {
                let window = lane - (lane % 16).min(3)..=lane;
                wave.result(window.map(|from| wave.read_or_zero(from).bits().map(i128::from)).sum())
            }),
        })
    }
}
