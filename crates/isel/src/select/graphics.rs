//! Interpolation, exports, and the end of a wave without lanes.

use rgc_ir::Result;
use rgc_ir::generic::{Convention, Intrinsic, Stage, Value};
use rgc_ir::machine::{Dword, Effects, Lanes};
use rgc_isa::Opcode::*;
use rgc_isa::{Extra, Feature, Flags};

use super::Selector;
use super::alu::MASK_MOVE;
use super::build::Derived;

const FIRST_COLOR_TARGET: u8 = 0;
const DEPTH_TARGET: u8 = 8;
const NULL_TARGET: u8 = 9;

fn attribute(attr: u32, chan: u32, high: bool) -> Extra {
    Extra::Attribute { attr: attr as u8, chan: chan as u8, high, wait_vdst: 0, wait_vsrc: 0 }
}

impl Selector<'_> {
    pub(super) fn load_direct(&mut self, address: Value) -> Result<Dword> {
        let (address, def) = (self.dword(address), self.temp(self.vector_bank()));
        self.write_m0(address);
        self.emit(self.require(LDS_DIRECT_LOAD)?, &[&[def]], &[]).mods.extra = attribute(0, 0, false);
        self.set_effects(Effects::READS_LDS);
        Ok(def)
    }

    /// Sets `m0` for an interpolation. `selector` is the channel, the attribute, for halves which one, and `m0`.
    pub(super) fn select_attribute(&mut self, selector: &[Value]) -> Option<Extra> {
        let (&primitive, fields) = selector.split_last()?;
        let (primitive, body) = (self.dword(primitive), self.body);
        let field = |index: usize| fields.get(index).map_or(Some(0), |&field| Some(body.as_constant(field)? as u32));
        self.write_m0(primitive);
        Some(attribute(field(1)?, field(0)?, field(2)? != 0))
    }

    pub(super) fn interpolate_from_vertex(&mut self, value: Value) -> Option<Dword> {
        const P0: u16 = 2;
        let args = &self.body[value].args;
        let (weight, [vertex, result]) = (self.vgprs_of(args[0]), [(); 2].map(|()| self.temp(self.vector_bank())));
        let extra @ Extra::Attribute { attr, chan, .. } = self.select_attribute(&args[1..])? else { return None };
        let mods = &mut self.emit(V_INTERP_MOV_F32, &[&[vertex]], &[]).mods;
        (mods.simm16, mods.extra) = (P0, attribute(attr.into(), chan.into(), false));
        self.emit(V_INTERP_P1LV_F16, &[&[result]], &[&weight, &[vertex]]).mods.extra = extra;
        Some(result)
    }

    /// The three values of a parameter arrive in three lanes of each quad, whether those are active or not.
    pub(super) fn load_parameter(&mut self, value: Value) -> Dword {
        let lanes = self.lanes;
        if lanes == Lanes::Active && !self.has_whole_quads() {
            self.lanes = Lanes::WholeQuad;
        }
        let loaded = self.derive_one(Derived::Leaf(value), |this| {
            let args = &this.body[value].args;
            let [chan, attr] = [0, 1].map(|index| this.body.as_constant(args[index]).unwrap_or(0) as u32);
            let (primitive, def) = (this.dword(args[2]), this.temp(this.vector_bank()));
            this.write_m0(primitive);
            this.emit(LDS_PARAM_LOAD, &[&[def]], &[]).mods.extra = attribute(attr, chan, false);
            def
        });
        self.lanes = lanes;
        loaded
    }

    pub(super) fn export(&mut self, args: &[Value], kind: Intrinsic) -> Result<()> {
        let compressed = kind == Intrinsic::ExportCompressed;
        self.require(EXP)?;
        let has_old_fields = self.target.has(Feature::CompressedExports);
        if compressed && !has_old_fields {
            return Err(self.unsupported("`llvm.amdgcn.exp.compr`"));
        }
        let (target, enabled) = (self.immediate(args[0])? as u8, self.immediate(args[1])?);
        if !self.target.has_export_target(target) {
            return Err(self.unsupported(format_args!("an export to target {target}")));
        }
        let (values, switches) = args[2..].split_at(args.len() - 4);
        let mut sources = [Dword::Off; 4];
        for (index, &value) in values.iter().enumerate() {
            let bits = if compressed { 3 << (2 * index) } else { 1 << index };
            if enabled & bits != 0 {
                let dword = self.dword(value);
                sources[index] = self.in_vgpr(dword);
            }
        }
        let mut flags = Flags::empty();
        flags.set(Flags::DONE, self.immediate(switches[0])? != 0);
        if kind == Intrinsic::ExportRow {
            let row = self.dword(switches[1]);
            self.write_m0(row);
            flags |= Flags::ROW_EN;
        } else {
            flags.set(Flags::VM, self.immediate(switches[1])? != 0 && has_old_fields);
        }
        flags.set(Flags::COMPR, compressed);
        self.emit_export(target, sources, flags);
        if self.quads.has_helpers() {
            self.last_inst().lanes = Lanes::Exact;
        }
        Ok(())
    }

    fn emit_export(&mut self, target: u8, sources: [Dword; 4], flags: Flags) {
        let inst = self.emit(EXP, &[], &sources.each_ref().map(std::slice::from_ref));
        (inst.mods.extra, inst.mods.flags) = (Extra::Export { target }, flags);
        self.set_effects(Effects::ORDERED);
    }

    /// Ends a wave that has no lane left. The hardware still waits for a pixel shader's last export.
    pub(super) fn end_without_lanes(&mut self) {
        let attributes = &self.function.attributes;
        let has_null_target = self.target.has(Feature::CompressedExports);
        let must_export =
            attributes.color_export || attributes.depth_export || !self.target.has(Feature::PixelExportIsOptional);
        let is_pixel_shader = self.function.signature.convention == Convention::Shader(Stage::Pixel);
        if is_pixel_shader && must_export && self.target.supports(EXP) {
            let (target, flags) = match has_null_target {
                true => (NULL_TARGET, Flags::DONE | Flags::VM),
                false => (if attributes.color_export { FIRST_COLOR_TARGET } else { DEPTH_TARGET }, Flags::DONE),
            };
            self.mask_op_into(MASK_MOVE, self.exec(), [self.constant_mask(false)]);
            self.emit_export(target, [Dword::Off; 4], flags);
        }
        self.emit_control(S_ENDPGM, 0);
    }
}
