//! Gives each statement the weakest guard with which the program has no race, by the rules of LLVM's intrinsics.

use super::{Arrangement, Guard, Kind, Program, Statement, TILES};

/// A statement as it runs, with the round of its innermost loop.
pub type Step<'a> = (&'a Statement, u32);

#[derive(Clone, Copy, Default)]
struct Tile {
    /// How many marks came before an asynchronous load that is not complete, and whether it reads the work buffer.
    loading: Option<(u32, bool)>,
    /// These hold from the last barrier on.
    is_filled: bool,
    is_written: bool,
    is_read_by_other_lane: bool,
    is_read_by_other_wave: bool,
}

#[derive(Default)]
struct Races {
    tiles: [Tile; TILES as usize],
    marks: u32,
}

impl Races {
    fn pass(&mut self, guard: Guard) {
        self.marks += u32::from(guard.mark);
        for tile in &mut self.tiles {
            let is_awaited = |&mut (before, _): &mut _| guard.wait.is_some_and(|open| before + open < self.marks);
            tile.loading.take_if(is_awaited);
            if guard.barrier {
                *tile = Tile { loading: tile.loading, is_filled: tile.loading.is_some(), ..Tile::default() };
            }
        }
    }

    /// A stronger guard, if a load is in the way or a barrier is needed.
    fn remedy(&self, guard: Guard, loading: Option<(u32, bool)>, needs_barrier: bool) -> Option<Guard> {
        match loading {
            Some((before, _)) if before == self.marks => Some(Guard { mark: true, ..guard }),
            Some((before, _)) => Some(Guard { wait: Some(self.marks - before - 1), ..guard }),
            None => needs_barrier.then_some(Guard { barrier: true, ..guard }),
        }
    }

    /// Gives a stronger guard if the step would race.
    fn run(&mut self, program: &Program, (statement, round): Step) -> Option<Guard> {
        let guard = statement.before.get();
        self.pass(guard);
        let (number, flipped) = match statement.kind {
            Kind::Fill(tile, _) | Kind::Write(tile) => (tile, 0),
            Kind::Read { tile, flipped, .. } => (tile, flipped),
            Kind::ReadTransposed(tile) => (tile, 1),
            Kind::StoreWork => {
                let loading = self.tiles.iter().filter_map(|tile| tile.loading).filter(|&(_, is_work)| is_work);
                return self.remedy(guard, loading.max(), false);
            }
            Kind::Mark => {
                self.marks += 1;
                return None;
            }
            _ => return None,
        };
        let (marks, is_foreign) = (self.marks, flipped >= program.wave_size);
        let tile = &mut self.tiles[program.tile_in_round(number, round) as usize];
        let before = *tile;
        let needs_barrier = match statement.kind {
            Kind::Fill(_, fill) => {
                (tile.is_filled, tile.loading) = (true, fill.is_asynchronous.then_some((marks, fill.start.is_none())));
                // A narrow load puts a lane's data in the slot of another.
                before.is_read_by_other_wave || fill.bytes <= 4 && (before.is_written || before.is_read_by_other_lane)
            }
            Kind::Write(_) => {
                tile.is_written = true;
                before.is_read_by_other_lane
            }
            _ => {
                tile.is_read_by_other_lane |= flipped != 0;
                tile.is_read_by_other_wave |= is_foreign;
                flipped != 0 && before.is_written || is_foreign && before.is_filled
            }
        };
        self.remedy(guard, before.loading, needs_barrier)
    }
}

impl Program {
    pub(super) fn tile_in_round(&self, tile: u32, round: u32) -> u32 {
        if self.arrangement == Arrangement::Rotating { (tile + round) % TILES } else { tile }
    }

    pub(super) fn steps(&self) -> Vec<Step<'_>> {
        fn follow<'a>(body: &'a [Statement], round: u32, steps: &mut Vec<Step<'a>>) {
            for statement in body {
                steps.push((statement, round));
                match &statement.kind {
                    Kind::Loop(rounds, body) => (0..*rounds).for_each(|round| follow(body, round, steps)),
                    Kind::Branch(parity, arms) => follow(&arms[usize::from(round % 2 != *parity)], round, steps),
                    _ => {}
                }
            }
        }
        let mut steps = Vec::new();
        follow(&self.body, 0, &mut steps);
        steps
    }

    pub(super) fn synchronize(&self) {
        let steps = self.steps();
        let first_race = || {
            let mut races = Races::default();
            steps.iter().find_map(|&step| Some((step.0, races.run(self, step)?)))
        };
        while let Some((statement, guard)) = first_race() {
            statement.before.set(guard);
        }
    }
}
