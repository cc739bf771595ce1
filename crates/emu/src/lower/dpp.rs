//! Sources that come from other lanes.

use rgc_isa::{Dpp, Extra};

use crate::alu::{LaneValues, MAX_LANES};
use crate::fault::Finding;

#[derive(Clone, Debug)]
pub struct Shuffle {
    /// The lane that each lane reads, if there is one.
    from: [Option<u8>; MAX_LANES],
    /// The lanes that may be written.
    enabled: u64,
    /// A lane with nothing to read gets zero, and is not skipped.
    reads_zero: bool,
    reads_inactive: bool,
}

impl Shuffle {
    /// Every lane reads the given lane of its quad, active or not.
    pub fn from_quad(lane: u8) -> Self {
        Self::within_groups(4, true, |_| lane)
    }

    fn within_groups(size: usize, reads_inactive: bool, from: impl Fn(usize) -> u8) -> Self {
        let from = std::array::from_fn(|lane| Some((lane - lane % size) as u8 + from(lane % size)));
        Self { from, enabled: u64::MAX, reads_zero: true, reads_inactive }
    }

    pub fn of(extra: Extra) -> Result<Option<Self>, Finding> {
        Ok(match extra {
            Extra::Dpp(dpp) => Some(Self::dpp16(dpp)?),
            Extra::Dpp8 { lanes: [a, b, c], fetch_inactive } => {
                let lanes = u32::from_le_bytes([a, b, c, 0]);
                Some(Self::within_groups(8, fetch_inactive, |lane| (lanes >> (3 * lane) & 7) as u8))
            }
            _ => None,
        })
    }

    fn dpp16(dpp: Dpp) -> Result<Self, Finding> {
        let mut from = [None; MAX_LANES];
        for (lane, from) in (0..).zip(&mut from) {
            *from = source_lane(dpp.ctrl, lane)?;
        }
        let is_enabled = |lane: &u32| dpp.row_mask >> (lane / 16) & dpp.bank_mask >> (lane / 4 % 4) & 1 != 0;
        let enabled = (0..64).filter(is_enabled).map(|lane| 1 << lane).sum();
        Ok(Self { from, enabled, reads_zero: dpp.bound_ctrl, reads_inactive: dpp.fetch_inactive })
    }

    /// Moves the values, and returns the lanes that may be written. A lane without a source gets `zero`.
    pub fn apply(&self, lanes: &mut LaneValues, count: usize, exec: u64, zero: u64) -> u64 {
        let (original, mut enabled) = (*lanes, self.enabled);
        for (lane, from) in self.from[..count].iter().enumerate() {
            let from = from.filter(|&from| self.reads_inactive || exec >> from & 1 != 0);
            lanes[lane] = from.map_or(zero, |from| original[usize::from(from)]);
            enabled &= !(u64::from(from.is_none() && !self.reads_zero) << lane);
        }
        enabled
    }
}

fn source_lane(ctrl: u16, lane: u8) -> Result<Option<u8>, Finding> {
    let (row, column, amount) = (lane & !15, lane & 15, (ctrl & 15) as u8);
    Ok(match ctrl {
        0..=0xff => Some(lane & !3 | (ctrl >> (2 * (lane & 3)) & 3) as u8),
        0x101..=0x10f => (column + amount < 16).then_some(lane + amount),
        0x111..=0x11f => column.checked_sub(amount).map(|column| row + column),
        0x121..=0x12f => Some(row + (column + 16 - amount) % 16),
        0x130 => (lane < 63).then_some(lane + 1),
        0x134 => Some((lane + 1) % 64),
        0x138 => lane.checked_sub(1),
        0x13c => Some((lane + 63) % 64),
        0x140 => Some(lane ^ 15),
        0x141 => Some(lane ^ 7),
        0x142 => row.checked_sub(1),
        0x143 => (lane >= 32).then_some(31),
        0x150..=0x15f => Some(row + amount),
        0x160..=0x16f => Some(lane ^ amount),
        _ => return Err(Finding::unsupported(format_args!("the DPP control {ctrl:#x}"))),
    })
}
