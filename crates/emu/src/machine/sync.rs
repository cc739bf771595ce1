//! The state through which waves wait for one another, beyond the workgroup's own barrier.

/// A resource of global wave sync, or a named barrier.
#[derive(Clone, Copy, Default)]
pub struct Rendezvous {
    /// Global wave sync counts down. A named barrier counts its signals up.
    pub count: u32,
    pub members: u32,
    /// How often it has let all its waves go.
    pub rounds: u32,
}

/// Both kinds are numbered with six bits.
pub type Rendezvouses = Box<[Rendezvous; 64]>;

pub fn rendezvouses(count: u32) -> Rendezvouses {
    Box::new([Rendezvous { count, ..Rendezvous::default() }; 64])
}

#[derive(Clone, Copy, Default)]
pub struct WaveSync {
    /// While it waits for global wave sync, the round in which it came.
    pub came_in_round: Option<u32>,
    /// The named barrier that it has joined, and the rounds that it has seen end there.
    pub joined: (usize, u32),
}

pub struct WorkgroupSync {
    pub named: Rendezvouses,
    /// The most signals that any wave has given to the workgroup's barrier.
    pub most_signals: u32,
}

impl Default for WorkgroupSync {
    fn default() -> Self {
        Self { named: rendezvouses(0), most_signals: 0 }
    }
}
