//! Loads and stores by the vector unit. A row selects one piece of an access.

use super::*;

pub const RULES: &[Rule] = rules! {
    global_load_signed: GlobalLoad(a) if SignExtended => [8: GLOBAL_LOAD_I8, 16: GLOBAL_LOAD_I16](GlobalAddress(a));
    global_load: GlobalLoad(a) => [8: GLOBAL_LOAD_U8, 16: GLOBAL_LOAD_U16, 32: GLOBAL_LOAD_B32, 64: GLOBAL_LOAD_B64,
        96: GLOBAL_LOAD_B96, 128: GLOBAL_LOAD_B128](GlobalAddress(a));
    global_store_high: GlobalStore(a) if StoresHighHalf
        => [8: GLOBAL_STORE_D16_HI_B8, 16: GLOBAL_STORE_D16_HI_B16](GlobalAddress(a), HighData);
    global_store: GlobalStore(a) => [8: GLOBAL_STORE_B8, 16: GLOBAL_STORE_B16, 32: GLOBAL_STORE_B32,
        64: GLOBAL_STORE_B64, 96: GLOBAL_STORE_B96, 128: GLOBAL_STORE_B128](GlobalAddress(a), Data);

    flat_load_signed: FlatLoad | GlobalLoad(a) if SignExtended => [8: FLAT_LOAD_I8, 16: FLAT_LOAD_I16](FlatAddress(a));
    flat_load: FlatLoad | GlobalLoad(a) => [8: FLAT_LOAD_U8, 16: FLAT_LOAD_U16, 32: FLAT_LOAD_B32, 64: FLAT_LOAD_B64,
        96: FLAT_LOAD_B96, 128: FLAT_LOAD_B128](FlatAddress(a));
    flat_store_high: FlatStore(a) if StoresHighHalf
        => [8: FLAT_STORE_D16_HI_B8, 16: FLAT_STORE_D16_HI_B16](FlatAddress(a), HighData);
    flat_store: FlatStore | GlobalStore(a) => [8: FLAT_STORE_B8, 16: FLAT_STORE_B16, 32: FLAT_STORE_B32,
        64: FLAT_STORE_B64, 96: FLAT_STORE_B96, 128: FLAT_STORE_B128](FlatAddress(a), Data);

    lds_load_signed: LdsLoad(a) if SignExtended => [8: DS_LOAD_I8, 16: DS_LOAD_I16](LdsAddress(a));
    lds_load: LdsLoad(a) => [8: DS_LOAD_U8, 16: DS_LOAD_U16, 32: DS_LOAD_B32, 64: DS_LOAD_B64, 96: DS_LOAD_B96,
        128: DS_LOAD_B128](LdsAddress(a));
    lds_store_high: LdsStore(a) if StoresHighHalf
        => [8: DS_STORE_B8_D16_HI, 16: DS_STORE_B16_D16_HI](LdsAddress(a), HighData);
    lds_store: LdsStore(a) => [8: DS_STORE_B8, 16: DS_STORE_B16, 32: DS_STORE_B32, 64: DS_STORE_B64, 96: DS_STORE_B96,
        128: DS_STORE_B128](LdsAddress(a), Data);

    scratch_load_signed: PrivateLoad(a) if FlatScratch, SignExtended
        => [8: SCRATCH_LOAD_I8, 16: SCRATCH_LOAD_I16](StackAddress(a));
    scratch_load: PrivateLoad(a) if FlatScratch => [8: SCRATCH_LOAD_U8, 16: SCRATCH_LOAD_U16, 32: SCRATCH_LOAD_B32,
        64: SCRATCH_LOAD_B64, 96: SCRATCH_LOAD_B96, 128: SCRATCH_LOAD_B128](StackAddress(a));
    scratch_store_high: PrivateStore(a) if FlatScratch, StoresHighHalf
        => [8: SCRATCH_STORE_D16_HI_B8, 16: SCRATCH_STORE_D16_HI_B16](StackAddress(a), HighData);
    scratch_store: PrivateStore(a) if FlatScratch => [8: SCRATCH_STORE_B8, 16: SCRATCH_STORE_B16, 32: SCRATCH_STORE_B32,
        64: SCRATCH_STORE_B64, 96: SCRATCH_STORE_B96, 128: SCRATCH_STORE_B128](StackAddress(a), Data);

    buffer_load_signed: BufferLoad | PrivateLoad | GlobalLoad(a) if SignExtended
        => [8: BUFFER_LOAD_I8, 16: BUFFER_LOAD_I16](BufferAddress(a));
    buffer_load: BufferLoad | PrivateLoad | GlobalLoad(a)
        => [8: BUFFER_LOAD_U8, 16: BUFFER_LOAD_U16, 32: BUFFER_LOAD_B32,
        64: BUFFER_LOAD_B64, 96: BUFFER_LOAD_B96, 128: BUFFER_LOAD_B128](BufferAddress(a));
    buffer_store_high: BufferStore | PrivateStore(a) if StoresHighHalf
        => [8: BUFFER_STORE_D16_HI_B8, 16: BUFFER_STORE_D16_HI_B16](BufferAddress(a), HighData);
    buffer_store: BufferStore | PrivateStore | GlobalStore(a)
        => [8: BUFFER_STORE_B8, 16: BUFFER_STORE_B16, 32: BUFFER_STORE_B32,
        64: BUFFER_STORE_B64, 96: BUFFER_STORE_B96, 128: BUFFER_STORE_B128](BufferAddress(a), Data);
};
