//! Writes statements without a thought for races.

use fastrand::Rng;
use rgc_isa::Opcode;

use super::super::generate::buffer_format;
use super::{Arrangement, Fill, Kind, Program, Route, Statement, TILES};
use crate::build::Build;

struct Generator {
    rng: Rng,
    wave_size: u32,
    can_transpose: bool,
    has_flat_memory: bool,
    /// Of eight loads.
    asynchronous_share: u32,
    /// Calls and flat accesses make every wait a full one, so most programs have none.
    has_obstacles: bool,
}

pub fn generate(seed: u64, build: &Build) -> Program {
    let (mut rng, wave_size) = (Rng::with_seed(rgc_emu::mix(seed)), build.target.wave_size());
    let arrangement = [Arrangement::Variables, Arrangement::Scopes, Arrangement::Rotating][rng.usize(..3)];
    let (has_local_fences, has_obstacles) = (rng.bool(), rng.u32(..5) == 0);
    let asynchronous_share = [0, 4, 8, 8][rng.usize(..4)];
    let can_transpose = build.target.supports(Opcode::DS_LOAD_B64_TR_B16);
    let has_flat_memory = build.target.supports(Opcode::FLAT_LOAD_B32);
    let body = Generator { rng, wave_size, can_transpose, has_flat_memory, asynchronous_share, has_obstacles }.body(0);
    let program = Program { wave_size, buffer_format: buffer_format(build), arrangement, has_local_fences, body };
    program.synchronize();
    program
}

impl Generator {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn body(&mut self, depth: u32) -> Vec<Statement> {
        let count = self.rng.u32(..10) / (1 + depth / 2) + if depth == 0 { 8 } else { 1 };
        (0..count).map(|_| Statement { before: Default::default(), kind: self.statement(depth) }).collect()
    }

    fn statement(&mut self, depth: u32) -> Kind {
        let tile = self.rng.u32(..TILES);
        match self.rng.u32(..28) {
            0..8 => Kind::Fill(tile, self.fill()),
            8..12 => Kind::Mark,
            12 => Kind::Write(tile),
            13 | 14 => Kind::LoadInput(4 * self.rng.u32(..1024)),
            15 => Kind::StoreWork,
            16 | 17 if depth < 2 => Kind::Loop(self.rng.u32(1..6), self.body(depth + 1)),
            18 if depth < 3 => Kind::Branch(self.rng.u32(..2), [self.body(depth + 2), self.body(depth + 2)]),
            19 if self.has_obstacles => Kind::Call,
            20 if self.can_transpose => Kind::Swap { row: self.pick(&[16, 32]), added: self.rng.u32(..2) },
            21 | 22 if self.can_transpose => Kind::ReadTransposed(tile),
            _ => {
                let flipped = self.pick(&[0, 0, 5, self.wave_size, self.wave_size + 3]);
                Kind::Read {
                    tile,
                    flipped,
                    dword: self.rng.u32(..4),
                    is_flat: self.has_obstacles && self.has_flat_memory && self.rng.bool(),
                }
            }
        }
    }

    fn fill(&mut self) -> Fill {
        let offset = self.pick(&[0, 0, 16, 2032, 4080]);
        let start = (self.rng.u32(..6) != 0).then(|| offset + 16 * self.rng.u32(..256));
        Fill {
            route: self.pick(&[Route::Global, Route::Generic, Route::Fat, Route::Raw, Route::Indexed]),
            bytes: self.pick(&[1, 2, 4, 4, 4, 12, 16, 16]),
            is_asynchronous: self.rng.u32(..8) < self.asynchronous_share,
            start,
            offset: start.map_or(0, |_| offset),
            lanes: if self.rng.u32(..6) == 0 { self.rng.u32(..self.wave_size) } else { self.wave_size },
        }
    }
}
