//! The floating-point modes that the functions of a module run in.

use cranelift_entity::EntitySet;
use rgc_ir::generic::{Denormals, FloatMode, FunctionId, Interface};

/// The denormal fields for `float` and for the other widths, then the DX10-clamp and IEEE bits: each as its offset in
/// the mode register, its size, and the value that a function needs there.
fn mode_fields(mode: FloatMode) -> [(u8, u8, Option<u32>); 4] {
    let needed = |denormals: Denormals| (denormals != Denormals::Dynamic).then(|| denormals.field());
    [
        (Denormals::offset(32), 2, needed(mode.f32_denormals)),
        (Denormals::offset(64), 2, needed(mode.f16_f64_denormals)),
        (8, 1, Some(mode.dx10_clamp.into())),
        // Code for IEEE mode is right outside it too.
        (9, 1, (!mode.ieee).then_some(0)),
    ]
}

#[derive(Clone, Default)]
pub struct ModesInUse {
    pub(super) callers: EntitySet<FunctionId>,
    /// For each field, a bit for every value that it may have when one of them makes a call.
    values: [u8; 4],
}

impl ModesInUse {
    pub fn add_caller(&mut self, id: FunctionId, interface: &Interface) {
        let function = &interface.functions[id];
        let mode = function.attributes.float_mode;
        let at_start =
            [mode.f32_denormals.field(), mode.f16_f64_denormals.field(), mode.dx10_clamp.into(), mode.ieee.into()];
        for ((values, (.., needed)), at_start) in self.values.iter_mut().zip(mode_fields(mode)).zip(at_start) {
            let value = if function.signature.convention.is_entry() { Some(at_start) } else { needed };
            *values |= value.map_or(0, |value| 1 << value);
        }
        self.callers.insert(id);
    }

    /// The fields that a callable function must set for itself, since a caller may have another value there.
    pub fn to_set(&self, mode: FloatMode) -> impl Iterator<Item = (u8, u8, u32)> + use<> {
        let fields = mode_fields(mode).into_iter().zip(self.values);
        fields.filter_map(|((offset, size, needed), values)| {
            needed.filter(|needed| values & !(1 << needed) != 0).map(|needed| (offset, size, needed))
        })
    }
}
