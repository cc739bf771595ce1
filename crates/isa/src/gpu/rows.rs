//! The GPUs. Each family is described by how it differs from an earlier one.

use super::Feature::*;
use super::{Feature, Features, Generation, Gpu, Limits, OffsetRange};
use crate::generated::table as column;
use crate::{Reg, Waitcnt};

const GFX803: Gpu = Gpu {
    name: "",
    products: "",
    elf_machine: 0,
    generic_version: 0,
    members: &[],
    generation: Generation::Gfx8,
    column: column::GFX803,
    limits: Limits {
        addressable_sgprs: 102,
        vgprs: 256,
        agprs: 0,
        vgpr_file: 256,
        vgpr_granule: 4,
        vgpr_unit: 4,
        max_waves: 10,
        constant_bus: 1,
        lds_bytes: 64 << 10,
        global_offset: OffsetRange::NONE,
        flat_offset: OffsetRange::NONE,
        scratch_offset: OffsetRange::NONE,
        smem_offset: OffsetRange::unsigned(20),
        smem_buffer_offset: OffsetRange::unsigned(20),
        buffer_offset: OffsetRange::unsigned(12),
        max_waitcnt: Waitcnt { vm: 15, exp: 7, lgkm: 15 },
        max_nsa: 1,
        max_clause: 0,
    },
    features: Features::NONE,
}
.with(&[IeeeMode, Sdwa, DppWaveShifts, TrigReducedRange, ZeroesHighHalf, LdsNeedsM0, UnpackedD16, Gds, Images])
.with(&[GlobalWaveSync])
.with(&[FullWaveBpermute, VmemWritesInOrder, SgprsLimitOccupancy, Exports, CompressedExports, WaitStateHazards])
.with(&[DppSubrevPermutesSrc1, DppShiftsPermuteSrc1, InlineInverseTau, IntegerClamp]);

const GFX700: Gpu = Gpu {
    generation: Generation::Gfx6,
    limits: Limits {
        addressable_sgprs: 104,
        smem_offset: OffsetRange::unsigned(30),
        smem_buffer_offset: OffsetRange::unsigned(30),
        ..GFX803.limits
    },
    ..GFX803
}
.column(column::GFX700)
.without(&[Sdwa, DppWaveShifts, FullWaveBpermute, InlineInverseTau, IntegerClamp])
.with(&[Addr64, SmemDwordOffsets, ScalarLoadsSpoilVccz]);

const GFX601: Gpu = Gpu {
    limits: Limits {
        lds_bytes: 32 << 10,
        smem_offset: OffsetRange::unsigned(10),
        smem_buffer_offset: OffsetRange::unsigned(10),
        ..GFX700.limits
    },
    ..GFX700
}
.column(column::GFX600)
.with(&[SgprToSmemHazard, StoresHoldData, DsNegativeBaseBug, FrexpInfinityBug, DivScaleFlagBug]);

const GFX810: Gpu = GFX803.column(column::GFX810).without(&[UnpackedD16]).with(&[
    XnackSupport,
    SixteenLdsBanks,
    ImageStoreD16Bug,
    ImageGather4D16Bug,
]);

const GFX900: Gpu = Gpu {
    generation: Generation::Gfx9,
    limits: Limits {
        global_offset: OffsetRange::signed(13),
        flat_offset: OffsetRange::unsigned(12),
        scratch_offset: OffsetRange::signed(13),
        smem_offset: OffsetRange::signed(21),
        max_waitcnt: Waitcnt { vm: 63, exp: 7, lgkm: 15 },
        ..GFX803.limits
    },
    ..GFX803
}
.column(column::GFX900)
.without(&[TrigReducedRange, ZeroesHighHalf, LdsNeedsM0, UnpackedD16])
.with(&[XnackSupport, PackedMath, OpSel, SdwaScalar, AddNoCarry, VgprIndexMode, FastFmaF32, MinMaxDenormModes])
.with(&[LegacyZeroesHighHalf, GlobalInstructions, FlatScratchIsPointer, ApertureRegisters, UnalignedDsAccess])
.with(&[UnalignedScratchAccess, SmemSgprPlusOffset, ImageA16, MergedShaders, ReadM0Hazard])
.with(&[NegativeScratchOffsetBug, ImageGather4D16Bug, MadMixFlushesHalves]);

const GFX906: Gpu = GFX900.column(column::GFX906).with(&[SramEccSupport, HalfRateF64, EccZeroesOtherHalf]);

const GFX908: Gpu = Gpu { limits: Limits { agprs: 256, ..GFX906.limits }, ..GFX906 }
    .column(column::GFX908)
    .with(&[Agprs, MfmaInlineConstantBug]);

const GFX90A: Gpu =
    Gpu { limits: Limits { vgpr_file: 512, vgpr_granule: 8, vgpr_unit: 8, max_waves: 8, ..GFX908.limits }, ..GFX908 }
        .column(column::GFX90A)
        .without(&[HalfRateF64, MfmaInlineConstantBug, Gds, Exports, CompressedExports, ImageGather4D16Bug])
        .with(&[ThreadgroupSplit, PackedF32, DppRowNewBroadcast, UnifiedAgprs, AlignedVgprTuples, FullRateF64])
        .with(&[AtomicFaddReturns, L2WriteBack, BackOffBarrier, PackedWorkItemIds, KernargPreload, DotHazard])
        .with(&[Shift64HighRegBug]);

const GFX942: Gpu = GFX90A
    .column(column::GFX942)
    .without(&[Images, ImageA16, L2WriteBack])
    .with(&[ArchitectedFlatScratch, ScratchAnyAddress, AtomicFaddDenormals, FineGrainedRemoteAtomics, ScopeBits])
    .with(&[ScratchWithoutAddress, ForwardingHazards, DotOpSelHazard, CvtFp8Vop1Bug, NarrowMfmaUnit]);

const GFX950: Gpu = Gpu { limits: Limits { lds_bytes: 160 << 10, ..GFX942.limits }, ..GFX942 }
    .column(column::GFX950)
    .without(&[CvtFp8Vop1Bug])
    .with(&[OcpFp8, Gfx950Hazards, PackedF32OpSelBug, HalfRateDoubleMfma]);

const GFX1030: Gpu = Gpu {
    generation: Generation::Gfx10,
    limits: Limits {
        addressable_sgprs: 106,
        vgpr_file: 512,
        vgpr_granule: 8,
        max_waves: 16,
        constant_bus: 2,
        global_offset: OffsetRange::signed(12),
        flat_offset: OffsetRange::unsigned(11),
        scratch_offset: OffsetRange::signed(12),
        max_waitcnt: Waitcnt { vm: 63, exp: 7, lgkm: 63 },
        max_nsa: 13,
        max_clause: 63,
        ..GFX900.limits
    },
    ..GFX900
}
.column(column::GFX1030)
.without(&[XnackSupport, DppWaveShifts, VgprIndexMode, LegacyZeroesHighHalf, FullWaveBpermute, SgprsLimitOccupancy])
.without(&[WaitStateHazards, ReadM0Hazard, NegativeScratchOffsetBug, ImageGather4D16Bug, MadMixFlushesHalves])
.with(&[Wave32, WgpMode, Vop3Literal, DppRowShare, Dpp8, NullRegister, CmpxWritesOnlyExec, FlatScratchHwReg])
.with(&[UnifiedBufferFormat, ImageDim, ImageG16, Nsa, Gl0Gl1Caches, DlcBypassesL1, Vscnt, FlatCountersInOrder])
.with(&[ScratchWithoutAddress, BackOffBarrier, HardClauses, DepCtrHoldCount, ShaderCyclesRegister])
.with(&[FpAtomicToDenormModeHazard, LongNsaAfterExecBug, FmaMixRoundsOnce])
.with(&[IssuesEveryCycle, OrderingModes, PixelExportIsOptional]);

const GFX1010: Gpu = Gpu {
    limits: Limits { vgpr_granule: 4, max_waves: 20, flat_offset: OffsetRange::NONE, max_nsa: 5, ..GFX1030.limits },
    ..GFX1030
}
.column(column::GFX1010)
.without(&[ScratchWithoutAddress, DepCtrHoldCount, ShaderCyclesRegister, FmaMixRoundsOnce])
.with(&[XnackSupport, VmemToScalarWriteHazard, SmemToVectorWriteHazard, VcmpxExecWarHazard, LdsBranchVmemWarHazard])
.with(&[NsaToVmemBug, NsaClauseBug, VcmpxPermlaneHazard, BranchOffset3fBug, LdsMisalignedBug])
.with(&[NegativeUnalignedScratchOffsetBug]);

const GFX1103: Gpu = Gpu {
    generation: Generation::Gfx11,
    limits: Limits {
        global_offset: OffsetRange::signed(13),
        flat_offset: OffsetRange::unsigned(12),
        scratch_offset: OffsetRange::signed(13),
        max_nsa: 5,
        max_clause: 32,
        ..GFX1030.limits
    },
    ..GFX1030
}
.column(column::GFX1100)
.without(&[Sdwa, SdwaScalar, FlatScratchHwReg, DlcBypassesL1, CompressedExports, FpAtomicToDenormModeHazard])
.without(&[DppShiftsPermuteSrc1, LongNsaAfterExecBug])
.with(&[True16, Vopd, Wmma, ArchitectedFlatScratch, ScratchAnyAddress, PartialNsa])
.with(&[AtomicFaddReturns, AtomicFaddDenormals, DelayAlu, DeallocVgprs, PackedWorkItemIds, Trap2NopBug, LdsParamLoad])
.with(&[VcmpxPermlaneHazard, ValuTransUseHazard, ValuPartialForwardingHazard, ValuMaskWriteHazard])
.with(&[D16Writes32BitVgpr, MadIntraForwardBug, ScratchSvsSwizzleBug, DotOpSelHazard, VopdParityHazard]);

const GFX1102: Gpu = GFX1103.with(&[UserSgprInit16Bug]);

const GFX1150: Gpu = GFX1103
    .column(column::GFX1150)
    .without(&[Trap2NopBug, ValuTransUseHazard, MadIntraForwardBug])
    .with(&[DppScalarSrc1, ScalarFloat, RequiredExportPriority]);

const GFX1200: Gpu = Gpu {
    generation: Generation::Gfx12,
    limits: Limits {
        global_offset: OffsetRange::signed(24),
        flat_offset: OffsetRange::signed(24),
        scratch_offset: OffsetRange::signed(24),
        smem_offset: OffsetRange::signed(24),
        smem_buffer_offset: OffsetRange::unsigned(23),
        buffer_offset: OffsetRange::unsigned(23),
        ..GFX1150.limits
    },
    ..GFX1150
}
.column(column::GFX1200)
.more_vgprs()
.without(&[GlobalWaveSync])
.without(&[IeeeMode, True16, Gds, Gl0Gl1Caches, VmemWritesInOrder, ValuPartialForwardingHazard, VopdParityHazard])
.without(&[ShaderCyclesRegister, ValuMaskWriteHazard, RequiredExportPriority, ScratchSvsSwizzleBug, DotOpSelHazard])
.with(&[VopdMovesShareBank, OcpFp8, RestrictedSoffset, FullWaveBpermute, FineGrainedRemoteAtomics, ScopeField])
.with(&[WaitsBeforeSystemScopeStores, SplitWaitCounters, SplitBarriers, ArchitectedSgprs, GetPcZeroExtends])
.with(&[VopdWritesInOrder, LdsParamWaitVmVsrc, ValuReadSgprHazard, WideShaderCycles, VopdSameVgpr, DoubleRateWmma]);

/// See [`super::Target::with_register_halves`].
pub static WITH_REGISTER_HALVES: [Gpu; 3] = {
    let ([.., gfx1200, gfx1201], [.., generic]) = (CHIPS, GENERIC_TARGETS);
    [gfx1200.with_halves(), gfx1201.with_halves(), generic.with_halves()]
};

/// The other names under which LLVM knows a chip.
pub const CODE_NAMES: &[(&str, &[&str])] = &[
    ("gfx600", &["tahiti"]),
    ("gfx601", &["pitcairn", "verde"]),
    ("gfx602", &["hainan", "oland"]),
    ("gfx700", &["kaveri"]),
    ("gfx701", &["hawaii"]),
    ("gfx703", &["kabini", "mullins"]),
    ("gfx704", &["bonaire"]),
    ("gfx801", &["carrizo"]),
    ("gfx802", &["iceland", "tonga"]),
    ("gfx803", &["fiji", "polaris10", "polaris11"]),
    ("gfx805", &["tongapro"]),
    ("gfx810", &["stoney"]),
];

const CHIPS: [Gpu; 45] = [
    GFX601.with(&[FastFmaF32, HalfRateF64]).named("gfx600", 0x20, "Radeon HD 7900, R9 280 (Tahiti)"),
    GFX601.named("gfx601", 0x21, "Radeon HD 7700 and HD 7800 (Cape Verde, Pitcairn)"),
    GFX601.named("gfx602", 0x3a, "Radeon R7 240 and R5 M330 (Oland, Hainan)"),
    GFX700.named("gfx700", 0x22, "A6, A8 and A10 7000 (Kaveri)"),
    GFX700.with(&[FastFmaF32, HalfRateF64]).named("gfx701", 0x23, "FirePro W8100, W9100 and S9150 (Hawaii)"),
    GFX700.with(&[FastFmaF32, SixteenLdsBanks]).named("gfx702", 0x24, "Radeon R9 290 and R9 390"),
    GFX700.with(&[SixteenLdsBanks]).named("gfx703", 0x25, "E1, E2, A4 and A6 (Kabini, Mullins)"),
    GFX700.named("gfx704", 0x26, "Radeon HD 7790, R7 260 (Bonaire)"),
    GFX700.with(&[SixteenLdsBanks]).named("gfx705", 0x3b, "A later APU like Kabini"),
    GFX803.with(&[FastFmaF32, HalfRateF64, XnackSupport]).named("gfx801", 0x28, "A10 8700P, FX 9800P (Carrizo)"),
    GFX803.with(&[SgprInitBug]).named("gfx802", 0x29, "Radeon R9 285 and R9 380 (Tonga, Iceland)"),
    GFX803.named("gfx803", 0x2a, "Radeon R9 Fury, RX 460 to RX 590"),
    GFX803.with(&[SgprInitBug]).named("gfx805", 0x3c, "FirePro S7150 and W7100"),
    GFX810.named("gfx810", 0x2b, "A6 and A9 9000 (Stoney Ridge)"),
    GFX900.named("gfx900", 0x2c, "Radeon RX Vega 56 and 64, Instinct MI25"),
    GFX900.named("gfx902", 0x2d, "Ryzen 2200G and 2400G (Raven Ridge)"),
    GFX900.column(column::GFX904).named("gfx904", 0x2e, "Radeon Pro Vega 16 and 20"),
    GFX906.named("gfx906", 0x2f, "Radeon VII, Instinct MI50 and MI60"),
    GFX908.named("gfx908", 0x30, "Instinct MI100"),
    GFX900.named("gfx909", 0x31, "Athlon 3000G (Raven 2)"),
    GFX90A.named("gfx90a", 0x3f, "Instinct MI210, MI250 and MI250X"),
    GFX900.named("gfx90c", 0x32, "Ryzen 4000G and 5000G (Renoir, Cezanne)"),
    GFX942.named("gfx942", 0x4c, "Instinct MI300A, MI300X and MI325X"),
    GFX950.named("gfx950", 0x4f, "Instinct MI350X and MI355X"),
    GFX1010.named("gfx1010", 0x33, "Radeon RX 5600 and RX 5700"),
    GFX1010.column(column::GFX1011).named("gfx1011", 0x34, "Radeon Pro V520 and 5600M"),
    GFX1010.column(column::GFX1011).named("gfx1012", 0x35, "Radeon RX 5500"),
    GFX1010.column(column::GFX1013).named("gfx1013", 0x42, "BC-250 (Cyan Skillfish)"),
    GFX1030.named("gfx1030", 0x36, "Radeon RX 6800 and RX 6900"),
    GFX1030.named("gfx1031", 0x37, "Radeon RX 6700"),
    GFX1030.named("gfx1032", 0x38, "Radeon RX 6600"),
    GFX1030.named("gfx1033", 0x39, "Steam Deck (Van Gogh)"),
    GFX1030.named("gfx1034", 0x3e, "Radeon RX 6400 and RX 6500"),
    GFX1030.named("gfx1035", 0x3d, "Radeon 660M and 680M (Rembrandt)"),
    GFX1030.named("gfx1036", 0x45, "Ryzen 7000 graphics (Raphael)"),
    GFX1102.more_vgprs().named("gfx1100", 0x41, "Radeon RX 7900, Pro W7800 and W7900"),
    GFX1103.more_vgprs().named("gfx1101", 0x46, "Radeon RX 7700 and RX 7800"),
    GFX1102.named("gfx1102", 0x47, "Radeon RX 7600"),
    GFX1103.named("gfx1103", 0x44, "Radeon 740M to 780M (Phoenix)"),
    GFX1150.named("gfx1150", 0x43, "Radeon 880M and 890M (Strix Point)"),
    GFX1150.more_vgprs().named("gfx1151", 0x4a, "Radeon 8050S and 8060S (Strix Halo)"),
    GFX1150.named("gfx1152", 0x55, "Radeon 840M and 860M (Krackan Point)"),
    GFX1150.named("gfx1153", 0x58, "Radeon 820M"),
    GFX1200.named("gfx1200", 0x48, "Radeon RX 9060"),
    GFX1200.named("gfx1201", 0x4e, "Radeon RX 9070, AI Pro R9700"),
];

const GENERIC_TARGETS: [Gpu; 6] = [
    GFX900
        .column(column::GFX9_GENERIC)
        .generic("gfx9-generic", 0x51, "gfx900 to gfx906, gfx909 and gfx90c")
        .covering(&["gfx900", "gfx902", "gfx904", "gfx906", "gfx909", "gfx90c"]),
    GFX942
        .column(column::GFX9_4_GENERIC)
        .generic("gfx9-4-generic", 0x5f, "gfx942 and gfx950")
        .covering(&["gfx942", "gfx950"]),
    GFX1010.generic("gfx10-1-generic", 0x52, "gfx1010 to gfx1013").covering(&["gfx101"]),
    GFX1030.generic("gfx10-3-generic", 0x53, "gfx1030 to gfx1036").covering(&["gfx103"]),
    GFX1103.generic("gfx11-generic", 0x54, "gfx1100 to gfx1153").covering(&["gfx110", "gfx115"]),
    GFX1200.generic("gfx12-generic", 0x59, "gfx1200 and gfx1201").covering(&["gfx120"]),
];

pub static GPUS: [Gpu; CHIPS.len() + GENERIC_TARGETS.len()] = {
    let mut all = [GFX803; _];
    let (chips, generic_targets) = all.split_at_mut(CHIPS.len());
    chips.copy_from_slice(&CHIPS);
    generic_targets.copy_from_slice(&GENERIC_TARGETS);
    all
};

impl Gpu {
    const fn named(self, name: &'static str, elf_machine: u8, products: &'static str) -> Self {
        assert!(self.limits.vgprs <= Reg::FILE_SIZE as u32 && self.limits.agprs <= Reg::FILE_SIZE as u32);
        Self { name, products, elf_machine, ..self }
    }

    const fn generic(self, name: &'static str, elf_machine: u8, members: &'static str) -> Self {
        Self { generic_version: 1, ..self.named(name, elf_machine, members) }
    }

    const fn covering(self, members: &'static [&'static str]) -> Self {
        Self { members, ..self.with_faults_of(members) }
    }

    /// Takes on the faults of every chip whose name begins with one of `prefixes`.
    const fn with_faults_of(mut self, prefixes: &[&str]) -> Self {
        let [prefix, other_prefixes @ ..] = prefixes else { return self };
        let mut chips = CHIPS.as_slice();
        while let [chip, rest @ ..] = chips {
            if matches!(chip.name.split_at_checked(prefix.len()), Some((start, _)) if start.eq_ignore_ascii_case(prefix))
            {
                self.features = self.features.with_faults_of(chip.features);
            }
            chips = rest;
        }
        self.with_faults_of(other_prefixes)
    }

    const fn with_halves(self) -> Self {
        assert!(self.column == column::GFX1200);
        self.column(column::GFX1200_TRUE16).with(&[True16])
    }

    const fn column(self, column: u32) -> Self {
        Self { column, ..self }
    }

    const fn with(self, features: &[Feature]) -> Self {
        Self { features: self.features.set(features, true), ..self }
    }

    const fn without(self, features: &[Feature]) -> Self {
        Self { features: self.features.set(features, false), ..self }
    }

    /// The larger RDNA chips have half as many VGPRs again.
    const fn more_vgprs(self) -> Self {
        Self { limits: Limits { vgpr_file: 768, vgpr_granule: 12, ..self.limits }, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The generic target that LLVM's documentation lists a chip under.
    fn generic_name(chip: &str) -> Option<&'static str> {
        Some(match chip {
            "gfx908" | "gfx90a" => return None,
            _ if chip.len() == 6 && chip < "gfx9" => return None,
            "gfx942" | "gfx950" => "gfx9-4-generic",
            _ => match &chip[3..chip.len() - 1] {
                "90" => "gfx9-generic",
                "101" => "gfx10-1-generic",
                "103" => "gfx10-3-generic",
                "110" | "115" => "gfx11-generic",
                "120" => "gfx12-generic",
                _ => panic!("say which generic target covers {chip}"),
            },
        })
    }

    #[test]
    fn a_generic_target_has_the_faults_of_its_chips_and_no_others() {
        let faults = |gpus: &mut dyn Iterator<Item = &Gpu>| {
            gpus.fold(Features::NONE, |faults, gpu| faults.with_faults_of(gpu.features))
        };
        for generic in &GENERIC_TARGETS {
            let is_member = |gpu: &Gpu| gpu.generic_version == 0 && generic_name(gpu.name) == Some(generic.name);
            assert!(GPUS.iter().all(|gpu| generic.covers(gpu) == (gpu == generic || is_member(gpu))));
            let mut chips = CHIPS.iter().filter(|chip| is_member(chip));
            assert_eq!(faults(&mut [generic].into_iter()), faults(&mut chips), "{}", generic.name);
        }
        let generic = Gpu::from_name("gfx9-4-generic").unwrap();
        assert!(generic.has(Gfx950Hazards) && generic.has(CvtFp8Vop1Bug) && !generic.has(OcpFp8));
    }
}
