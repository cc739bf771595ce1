//! What a program without races computes.

use super::super::input;
use super::{Fill, Kind, Program, SLOT_BYTES, TILES};
use crate::fuzz::abi::UNWRITTEN;

/// A sum is multiplied by this before it takes in a word.
pub const FACTOR: u32 = 0x0100_0193;
/// How far a load's source moves on in each round.
pub const ROUND_BYTES: u32 = 64;

fn word(bytes: &[u8], at: u32) -> u32 {
    u32::from_le_bytes(*bytes[at as usize..].first_chunk().expect("it lies within"))
}

fn store_each(bytes: &mut [u8], sums: &[u32]) {
    bytes
        .chunks_mut(SLOT_BYTES as usize)
        .zip(sums)
        .for_each(|(slot, sum)| slot[..4].copy_from_slice(&sum.to_le_bytes()));
}

impl Program {
    /// Each thread's last sum. The first is its number, which also fills its slots.
    pub(super) fn sums(&self) -> Vec<u32> {
        let mut sums: Vec<u32> = (0..self.threads()).collect();
        let first: Vec<u8> = sums.iter().flat_map(|number| number.to_le_bytes().repeat(4)).collect();
        let (mut work, mut tiles) = (vec![UNWRITTEN; first.len()], vec![first; TILES as usize]);
        for (statement, round) in self.steps() {
            let index = |tile| self.tile_in_round(tile, round) as usize;
            let before = sums.clone();
            let mut take_in = |words: &dyn Fn(u32) -> u32| {
                (0..)
                    .zip(&mut sums)
                    .for_each(|(thread, sum)| *sum = sum.wrapping_mul(FACTOR).wrapping_add(words(thread)))
            };
            match statement.kind {
                Kind::Fill(tile, fill) => {
                    let source = fill.start.map(|start| &input::BYTES[(start + ROUND_BYTES * round) as usize..]);
                    self.fill(&mut tiles[index(tile)], source.unwrap_or(&work), fill);
                }
                Kind::Read { tile, flipped, dword, .. } => {
                    take_in(&|thread| word(&tiles[index(tile)], (thread ^ flipped) * SLOT_BYTES + 4 * dword))
                }
                Kind::ReadTransposed(tile) => {
                    // Each 16 lanes read four rows of 16 halves, and lane `n` of them gets column `n`.
                    let half = |thread: u32, row: u32| {
                        let reader = (thread & !15) + 4 * row + thread % 16 / 4;
                        word(&tiles[index(tile)], reader * SLOT_BYTES + 2 * (thread % 4)) & 0xffff
                    };
                    [0, 2]
                        .into_iter()
                        .for_each(|row| take_in(&|thread| half(thread, row) | half(thread, row + 1) << 16))
                }
                Kind::Write(tile) => store_each(&mut tiles[index(tile)], &before),
                Kind::StoreWork => store_each(&mut work, &before),
                Kind::LoadInput(start) => take_in(&|thread| word(&input::BYTES, start + thread * SLOT_BYTES)),
                Kind::Swap { row, added } => {
                    // The odd rows of the first change places with the even rows of the second.
                    let (first, second) =
                        (|at: u32| before[at as usize], |at: u32| before[at as usize].wrapping_add(added));
                    take_in(&|thread| if thread & row != 0 { second(thread - row) } else { first(thread) });
                    take_in(&|thread| if thread & row == 0 { first(thread + row) } else { second(thread) });
                }
                Kind::Call => take_in(&|thread| !before[thread as usize]),
                Kind::Mark | Kind::Loop(..) | Kind::Branch(..) => {}
            }
        }
        sums
    }

    fn fill(&self, tile: &mut [u8], source: &[u8], fill: Fill) {
        let (bytes, stride) = (fill.bytes as usize, if fill.bytes > 4 { 16 } else { 4 });
        for thread in (0..self.threads()).filter(|thread| thread % self.wave_size < fill.lanes) {
            let lane = thread % self.wave_size;
            let place = &mut tile[((thread - lane) * SLOT_BYTES + lane * stride) as usize..];
            place[..4].fill(0);
            place[..bytes].copy_from_slice(&source[(thread * SLOT_BYTES) as usize..][..bytes]);
        }
    }
}
