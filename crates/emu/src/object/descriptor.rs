//! The 64-byte kernel descriptor.

/// The inputs that a kernel can ask for in its first SGPRs, in the order in which they are packed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UserSgpr {
    ScratchDescriptor,
    DispatchPointer,
    QueuePointer,
    KernargPointer,
    DispatchId,
    FlatScratchInit,
    PrivateSegmentSize,
}

impl UserSgpr {
    pub const ALL: [Self; 7] = [
        Self::ScratchDescriptor,
        Self::DispatchPointer,
        Self::QueuePointer,
        Self::KernargPointer,
        Self::DispatchId,
        Self::FlatScratchInit,
        Self::PrivateSegmentSize,
    ];

    pub fn dwords(self) -> usize {
        match self {
            Self::ScratchDescriptor => 4,
            Self::PrivateSegmentSize => 1,
            _ => 2,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LoadedDescriptor {
    pub lds_size: u32,
    /// Bytes of scratch for each lane.
    pub scratch_size: u32,
    pub kernarg_size: u32,
    /// The entry's address minus the descriptor's.
    pub entry_offset: i64,
    pub rsrc1: u32,
    pub rsrc2: u32,
    pub rsrc3: u32,
    pub properties: u16,
    pub preload: u16,
}

impl LoadedDescriptor {
    pub fn parse(bytes: &[u8; 64]) -> Self {
        let word = |offset: usize| u32::from_le_bytes(bytes.as_chunks().0[offset / 4]);
        Self {
            lds_size: word(0),
            scratch_size: word(4),
            kernarg_size: word(8),
            entry_offset: i64::from_le_bytes(bytes.as_chunks().0[2]),
            rsrc3: word(44),
            rsrc1: word(48),
            rsrc2: word(52),
            properties: word(56) as u16,
            preload: (word(56) >> 16) as u16,
        }
    }

    pub fn enables(&self, input: UserSgpr) -> bool {
        self.properties >> input as u32 & 1 != 0
    }

    pub fn wave_size(&self) -> u32 {
        if self.properties >> 10 & 1 != 0 { 32 } else { 64 }
    }

    pub fn uses_dynamic_stack(&self) -> bool {
        self.properties >> 11 & 1 != 0
    }

    pub fn enables_scratch(&self) -> bool {
        self.rsrc2 & 1 != 0
    }

    pub fn user_sgpr_count(&self) -> u32 {
        self.rsrc2 >> 1 & 31
    }

    pub fn enables_workgroup_id(&self, axis: usize) -> bool {
        self.rsrc2 >> (7 + axis) & 1 != 0
    }

    pub fn enables_workgroup_info(&self) -> bool {
        self.rsrc2 >> 10 & 1 != 0
    }

    /// How many of the work-item ids x, y and z are set up.
    pub fn workitem_axes(&self) -> usize {
        (self.rsrc2 >> 11 & 3).min(2) as usize + 1
    }

    /// The dwords of the kernel arguments that arrive in SGPRs.
    pub fn preloaded_dwords(&self) -> std::ops::Range<usize> {
        let first = usize::from(self.preload >> 7);
        first..first + usize::from(self.preload & 127)
    }
}
