//! Capabilities, ABI differences and hazards.

/// What a GPU can do, or must be protected from. For a single instruction, ask [`crate::Target::supports`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Feature {
    // Modes
    /// Waves may have 32 lanes, and do by default.
    Wave32,
    /// A workgroup may span two compute units, and does unless `+cumode` is given.
    WgpMode,
    XnackSupport,
    SramEccSupport,
    /// The `tgsplit` setting exists.
    ThreadgroupSplit,
    /// The mode register has the IEEE and DX10-clamp bits.
    IeeeMode,
    /// The descriptor can ask for memory results in order, and for forward progress.
    OrderingModes,

    // Operands and encodings
    Vop3Literal,
    /// 1/(2π) is an inline constant.
    InlineInverseTau,
    /// `clamp` saturates an integer sum.
    IntegerClamp,
    /// VOP3P, with its packed 16-bit arithmetic.
    PackedMath,
    PackedF32,
    /// Three-operand 16-bit instructions have `op_sel`. For one opcode, ask [`crate::Opcode::legal_modifiers`].
    OpSel,
    /// Every 16-bit vector operand can be either half of a register. For gfx12, see
    /// [`crate::Target::with_register_halves`].
    True16,
    Sdwa,
    /// SDWA takes SGPRs and inline constants, an output modifier, and any SGPR as the result of a compare.
    SdwaScalar,
    /// DPP has `wave_shl`, `wave_shr`, `wave_rol`, `wave_ror` and `row_bcast`.
    DppWaveShifts,
    /// DPP has `row_share`, `row_xmask` and `fi`.
    DppRowShare,
    /// DPP has `row_newbcast`, also for 64-bit operands.
    DppRowNewBroadcast,
    Dpp8,
    DppScalarSrc1,
    Vopd,
    /// Two moves of a dual-issue pair may read the same register bank.
    VopdMovesShareBank,
    /// Both halves of a dual-issue pair may read the same VGPR. LLVM 22's assembler refuses that, so rgc makes none.
    VopdSameVgpr,
    NullRegister,
    /// `v_cmpx_*` writes `exec` alone.
    CmpxWritesOnlyExec,
    /// Integer addition and subtraction exist without a carry.
    AddNoCarry,
    ScalarFloat,
    /// VGPRs are indexed with `s_set_gpr_idx_on`, and there is no `v_movrel*`.
    VgprIndexMode,
    Agprs,
    /// VGPRs and AGPRs share one file. Memory instructions take AGPRs, and MFMA accumulates in either kind.
    UnifiedAgprs,
    /// VGPR and AGPR tuples start at an even register.
    AlignedVgprTuples,
    Wmma,

    // Speed
    /// A wave can start an instruction in each cycle, on 32 lanes, and not only in every fourth.
    IssuesEveryCycle,
    /// MFMA on inputs of under 32 bits has a unit of its own, which takes half the passes for a single block.
    NarrowMfmaUnit,
    /// WMMA takes half the passes of gfx11, and a quarter for 8-bit inputs.
    DoubleRateWmma,

    // Arithmetic
    FastFmaF32,
    FullRateF64,
    HalfRateF64,
    /// `v_sin` and `v_cos` need their input reduced with `v_fract`.
    TrigReducedRange,
    /// `v_min` and `v_max` honour the denormal mode.
    MinMaxDenormModes,
    /// Every 16-bit vector result zeroes the other half. See [`crate::Opcode::zeroes_other_half`].
    ZeroesHighHalf,
    /// 16-bit results of the instructions that gfx8 has zero the other half.
    LegacyZeroesHighHalf,
    /// The 8-bit float formats are the OCP ones, not the FNUZ ones.
    OcpFp8,

    // Memory
    GlobalInstructions,
    /// A buffer instruction can take a 64-bit address in VGPRs.
    Addr64,
    /// The constant offset of a scalar load counts dwords, and the load has no cache bits.
    SmemDwordOffsets,
    /// Scratch is reached through `scratch_*` with no set-up, not through a buffer descriptor.
    ArchitectedFlatScratch,
    /// `scratch_*` works with neither of its address registers.
    ScratchWithoutAddress,
    /// `scratch_*` takes neither or both of its address registers.
    ScratchAnyAddress,
    /// `flat_scratch` is a hardware register, written with `s_setreg_b32`.
    FlatScratchHwReg,
    /// `flat_scratch` is a 64-bit address, not a size and an offset in units of 256 bytes.
    FlatScratchIsPointer,
    /// `src_shared_base` and `src_private_base` exist.
    ApertureRegisters,
    /// `m0` bounds LDS addresses, and must be -1.
    LdsNeedsM0,
    UnalignedDsAccess,
    UnalignedScratchAccess,
    /// Formatted 16-bit data takes one register per component.
    UnpackedD16,
    /// A scalar load takes an SGPR offset and an immediate one together.
    SmemSgprPlusOffset,
    /// The scalar offset of a buffer instruction cannot be a constant.
    RestrictedSoffset,
    /// Typed buffer instructions have one format number, not a data format and a number format.
    UnifiedBufferFormat,
    Gds,
    /// The `ds_gws` instructions.
    GlobalWaveSync,
    Images,
    /// Image instructions have `dim`, not `da`.
    ImageDim,
    ImageA16,
    ImageG16,
    /// The addresses of an image instruction may be separate registers.
    Nsa,
    /// The last of those addresses may be a tuple that holds the rest.
    PartialNsa,
    /// `ds_bpermute_b32` reaches all 64 lanes, not only those of its own half.
    FullWaveBpermute,
    /// `global_atomic_add_f32` and `buffer_atomic_add_f32` can return the old value.
    AtomicFaddReturns,
    /// Float atomics on memory keep denormals.
    AtomicFaddDenormals,
    /// Agent-scope atomics work on fine-grained remote memory.
    FineGrainedRemoteAtomics,

    // Caches and synchronisation
    /// There are L0 and L1 caches, invalidated by `buffer_gl0_inv` and `buffer_gl1_inv`, and the `dlc` bit.
    Gl0Gl1Caches,
    /// An agent-scope load needs `dlc` as well as `glc`.
    DlcBypassesL1,
    /// System scope needs `buffer_wbl2` and `buffer_invl2`.
    L2WriteBack,
    /// The cache bits are `sc0`, `sc1` and `nt`, and invalidation is `buffer_inv`.
    ScopeBits,
    /// The cache policy is a scope and a temporal hint, and invalidation is `global_inv`.
    ScopeField,
    /// Stores have a counter of their own: `vscnt` or `storecnt`.
    Vscnt,
    /// There is one wait instruction per counter: `s_wait_loadcnt` and its relatives.
    SplitWaitCounters,
    /// Vector loads write their registers in order, so a load over a pending load needs no wait.
    VmemWritesInOrder,
    /// `flat_*` decrements its two counters in order.
    FlatCountersInOrder,
    /// Pending memory operations need not be drained before `s_barrier`.
    BackOffBarrier,
    /// `s_barrier_signal` and `s_barrier_wait` replace `s_barrier`.
    SplitBarriers,
    DelayAlu,
    HardClauses,
    /// `s_waitcnt_depctr` has the field `hold_cnt`.
    DepCtrHoldCount,
    /// `s_getreg_b32` reads a 20-bit cycle counter.
    ShaderCyclesRegister,
    /// `s_getreg_b32` reads a 64-bit cycle counter, one half at a time.
    WideShaderCycles,
    /// A message frees a wave's VGPRs while its stores are in flight.
    DeallocVgprs,

    // ABI
    /// The three work-item ids arrive in v0, ten bits each.
    PackedWorkItemIds,
    /// Workgroup ids arrive in `ttmp9` and `ttmp7`.
    ArchitectedSgprs,
    KernargPreload,
    /// SGPRs come from a shared file, so their number limits occupancy and stands in the descriptor.
    SgprsLimitOccupancy,

    // Graphics
    Exports,
    /// A pixel shader with neither colour nor depth may end without an export.
    PixelExportIsOptional,
    /// Exports have `compr`, `vm`, the `null` target and parameter targets.
    CompressedExports,
    /// Attributes are loaded with `lds_param_load` and interpolated from registers.
    LdsParamLoad,
    /// That load has a field that waits for `vm_vsrc`.
    LdsParamWaitVmVsrc,
    /// LS runs merged with HS, and ES with GS.
    MergedShaders,

    // Faults. A generic target has every feature from here on that one of its GPUs has.
    /// Dependencies need the wait states of GCN: SGPR to VMEM, lane select, `v_div_fmas`, DPP, `s_setreg`, store data.
    WaitStateHazards,
    /// One wait state between a write of `m0` and `s_movrel*`, interpolation, `ds_*_addtid` or a load into LDS.
    ReadM0Hazard,
    /// The result of a dot product or an MFMA needs wait states, as on gfx90a.
    DotHazard,
    /// The forwarding hazards of gfx942: transcendentals, partial writes, SGPR results, lane reads, store data.
    ForwardingHazards,
    /// Packed dot products must not use `op_sel` or `op_sel_hi`.
    DotOpSelHazard,
    /// The MFMA and conversion wait states of gfx950.
    Gfx950Hazards,
    /// `v_mfma_f64_16x16x4_f64` takes 16 passes.
    HalfRateDoubleMfma,
    /// A 64-bit shift must not take its amount from v(8n+7) while the next VGPR is unused.
    Shift64HighRegBug,
    VmemToScalarWriteHazard,
    SmemToVectorWriteHazard,
    VcmpxExecWarHazard,
    LdsBranchVmemWarHazard,
    NsaToVmemBug,
    NsaClauseBug,
    FpAtomicToDenormModeHazard,
    VcmpxPermlaneHazard,
    ValuTransUseHazard,
    ValuPartialForwardingHazard,
    ValuMaskWriteHazard,
    ValuReadSgprHazard,
    RequiredExportPriority,
    /// A pending load into one half of a register must finish before a VALU touches the other half.
    D16Writes32BitVgpr,
    /// The result of `v_mad_u64_u32` and `v_mad_i64_i32` must not overlap their sources.
    MadIntraForwardBug,
    /// An MFMA's accumulator must not be an inline constant.
    MfmaInlineConstantBug,
    /// `v_cvt_f32_fp8` and `v_cvt_f32_bf8` work only as SDWA, which [`crate::shortest_form`] sees to.
    CvtFp8Vop1Bug,
    /// A branch must not have the offset 0x3f.
    BranchOffset3fBug,
    /// In WGP mode, multi-dword LDS and flat accesses must be aligned.
    LdsMisalignedBug,
    /// `scratch_*` with an SGPR base must not have a negative offset.
    NegativeScratchOffsetBug,
    /// `scratch_*` with a VGPR base must not have a negative offset that is not a multiple of 4.
    NegativeUnalignedScratchOffsetBug,
    /// `scratch_*` with both bases fails when their sum carries out of the low two bits.
    ScratchSvsSwizzleBug,
    /// A 16-bit `image_gather4` needs the registers of unpacked data.
    ImageGather4D16Bug,
    /// DPP permutes the second source of the integer `v_subrev*`. Every GPU so far has this.
    DppSubrevPermutesSrc1,
    /// DPP permutes the second source of the reversed shifts. See [`crate::Opcode::dpp_source`].
    DppShiftsPermuteSrc1,
    /// Packed f32 arithmetic can lose a product if `op_sel` begins `[0,1`. See [`crate::Opcode::has_faulty_op_sel`].
    PackedF32OpSelBug,
    /// `v_mad_mix*` flushes half denormals, whatever the mode.
    MadMixFlushesHalves,
    /// `v_fma_mixlo_f16` and `v_fma_mixhi_f16` were measured to round once, straight to half.
    FmaMixRoundsOnce,
    /// A dual-issue pair can read a stale value if the VGPRs of its two src0, or two src1, are of one parity.
    VopdParityHazard,
    /// An image instruction with over five separate addresses can hang straight after a scalar write of `exec`.
    LongNsaAfterExecBug,
    /// While SRAM ECC is on, a load into one half of a register zeroes the other.
    EccZeroesOtherHalf,
    WaitsBeforeSystemScopeStores,
    /// The first half of a dual-issue pair must not overwrite a source of the second.
    VopdWritesInOrder,
    /// `s_getpc_b64` leaves the top 16 bits zero.
    GetPcZeroExtends,
    /// `s_trap 2` may be ignored.
    Trap2NopBug,
    /// In wave32, user and system SGPRs must add up to 16 or more.
    UserSgprInit16Bug,
    /// Every wave must be given exactly 96 SGPRs.
    SgprInitBug,
    /// `v_interp_p1_f32` runs in two passes, so its result must not overwrite its source.
    SixteenLdsBanks,
    /// A 16-bit image store needs the registers of unpacked data.
    ImageStoreD16Bug,
    /// A scalar load in flight can spoil the flag that `s_cbranch_vccz` tests.
    ScalarLoadsSpoilVccz,
    /// Four wait states between a write of an SGPR and a scalar load that reads it.
    SgprToSmemHazard,
    /// A store or an atomic reads its data late, until it leaves the export counter.
    StoresHoldData,
    /// An LDS access with an offset is out of range if its register alone is negative.
    DsNegativeBaseBug,
    /// `v_frexp_*` gives a NaN and -1 for what is not finite.
    FrexpInfinityBug,
    /// The flag of `v_div_scale_f64` is useless.
    DivScaleFlagBug,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Features([u64; 3]);

impl Features {
    pub const NONE: Self = Self([0; 3]);

    pub const fn set(mut self, features: &[Feature], on: bool) -> Self {
        let [first, rest @ ..] = features else { return self };
        let (word, bit) = (&mut self.0[*first as usize / 64], *first as u32 % 64);
        *word = *word & !(1 << bit) | (on as u64) << bit;
        self.set(rest, on)
    }

    /// These features, and the faults among `other`.
    pub const fn with_faults_of(mut self, other: Self) -> Self {
        let mut bit = Feature::WaitStateHazards as usize;
        while bit < 64 * self.0.len() {
            self.0[bit / 64] |= other.0[bit / 64] & 1 << (bit % 64);
            bit += 1;
        }
        self
    }

    #[inline]
    pub fn contains(&self, feature: Feature) -> bool {
        self.0[feature as usize / 64] >> (feature as u32 % 64) & 1 != 0
    }
}
