//! The lines that head every text form: the target, the variables and the functions.

use std::fmt::{self, Display, Formatter};

use cranelift_entity::PrimaryMap;
use rgc_isa::{Gpu, Target};

use super::names::SymbolNames;
use super::ops::MAX_ALIGN_LOG2;
use crate::Result;
use crate::generic::{
    AddressSpace, Attributes, Convention, Denormals, FloatMode, Function, Global, Inlining, Interface, KernelArg,
    Launch, Linkage, Os, PalMetadata, Param, Passing, Signature, Stage, StoredPointer, Symbol, SymbolId, UnusedInputs,
    Visibility,
};
use crate::generic::{SourcePlace, SourcePlaces};
use crate::text::{Bytes, Fields, Name, Reader, Text, TrailingOrigin, text_enum, text_flags, text_record};

const MAX_WORKGROUP_SIZE: u32 = 1024;

text_enum!(Os, "an operating system": Hsa, Mesa, Pal, None);
text_enum!(PalMetadata, "`message_pack` or `registers`": MessagePack(bytes), Registers(pairs));
text_enum!(Linkage, "a linkage": Internal, LinkOnce, WeakOdr, Weak, External, Elsewhere);
text_enum!(Visibility, "a visibility": Default, Protected, Hidden);
text_enum!(Inlining, "`never`, `allowed` or `always`": Never, Allowed, Always);
text_enum!(Denormals, "a denormal mode": Flushed, ResultsFlushed, InputsFlushed, Kept, Dynamic);
text_flags!(UnusedInputs, "an input of a kernel");

text_record!(Interface = usual_interface(Target::new(&Gpu::all()[0]));
    os, code_object_version, is_linked, printf_formats, opencl_version, pal_metadata, assembly, source;
    skip target, functions, globals
);
text_record!(SourcePlaces = SourcePlaces::default(); names, places, of_origins);
text_record!(SourcePlace = SourcePlace::default(); file, function, line, column, inlined_at);
text_record!(Symbol = usual_symbol(""); linkage, visibility, is_defined, is_kept, section; skip name, origin);
text_record!(Global = usual_global("", AddressSpace::Global);
    size, align_log2, is_constant, is_read_only, fixed_address, is_left_to_loader, is_alias;
    skip symbol, space, bytes, pointers
);
text_record!(KernelArg = KernelArg::default();
    offset, size, align_log2, space, name, type_name, base_type_name, type_qualifiers, access_qualifier, actual_access
);
text_record!(FloatMode = usual_attributes(Convention::Kernel).float_mode;
    f32_denormals, f16_f64_denormals, ieee, dx10_clamp
);
text_record!(Launch = Launch::default();
    unused, hidden_bytes, role, lds_kernel_id, max_workgroups, workgroup_size_hint, vector_type_hint; skip enqueue_handle
);
text_record!(Attributes = usual_attributes(Convention::Kernel);
    inlining, max_workgroup_size, required_workgroup_size, uniform_workgroups, min_waves_per_eu, max_waves_per_eu,
    max_sgprs, max_vgprs, agprs, lds_bytes, address_high_bits, global_table_high_bits, unaligned_access,
    has_trap_handler, pixel_input_address, color_export, depth_export, whole_quad_results, dumps_code, align_log2,
    prefix, gds_bytes; skip float_mode, launch
);

/// The words that go into the metadata as they are.
impl Text for &'static str {
    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self)
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        let known = ["init", "fini", "read_only", "write_only"];
        reader.word_as("a role or an access", |word| known.into_iter().find(|&known| known == word))
    }
}

fn usual_interface(target: Target) -> Interface {
    Interface {
        os: Os::Hsa,
        target,
        code_object_version: 6,
        functions: PrimaryMap::new(),
        globals: PrimaryMap::new(),
        printf_formats: Vec::new(),
        opencl_version: None,
        pal_metadata: None,
        assembly: String::new(),
        is_linked: true,
        source: SourcePlaces::default(),
    }
}

fn usual_symbol(name: &str) -> Symbol {
    Symbol::new(name, Linkage::External)
}

fn usual_global(name: &str, space: AddressSpace) -> Global {
    Global { space, is_constant: false, is_read_only: false, ..Global::constant(usual_symbol(name), Vec::new()) }
}

fn usual_attributes(convention: Convention) -> Attributes {
    let (kept, ieee) = (Denormals::Kept, !matches!(convention, Convention::Shader(_) | Convention::Chain(_)));
    Attributes {
        float_mode: FloatMode { f32_denormals: kept, f16_f64_denormals: kept, ieee, dx10_clamp: true },
        inlining: Inlining::Allowed,
        max_workgroup_size: MAX_WORKGROUP_SIZE,
        required_workgroup_size: None,
        uniform_workgroups: false,
        min_waves_per_eu: None,
        max_waves_per_eu: None,
        max_sgprs: None,
        max_vgprs: None,
        agprs: 0..=u32::MAX,
        lds_bytes: 0..=u32::MAX,
        gds_bytes: u16::MAX,
        address_high_bits: 0,
        global_table_high_bits: None,
        unaligned_access: true,
        has_trap_handler: true,
        pixel_input_address: 0,
        color_export: convention == Convention::Shader(Stage::Pixel),
        depth_export: false,
        whole_quad_results: false,
        dumps_code: false,
        align_log2: 0,
        prefix: Vec::new(),
        launch: Launch::default(),
    }
}

fn usual_kernel_arg(param: &Param) -> Option<KernelArg> {
    let Passing::Kernarg { offset, .. } = param.passing else { return None };
    let size = param.bits.div_ceil(8);
    Some(KernelArg { offset, size, align_log2: size.max(1).trailing_zeros() as u8, ..KernelArg::default() })
}

impl Interface {
    pub fn display(&self) -> impl Display {
        fmt::from_fn(|f| {
            write!(f, "target {}", self.target.text())?;
            self.write_fields(&usual_interface(self.target), f)?;
            writeln!(f)?;
            self.globals.values().try_for_each(|global| self.write_global(global, f))?;
            self.functions.values().try_for_each(|function| self.write_function(function, f))
        })
    }

    fn write_global(&self, global: &Global, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "variable {} {}", Name(&global.symbol.name), global.space.text())?;
        global.write_fields(&usual_global("", global.space), f)?;
        global.symbol.write_fields(&usual_symbol(""), f)?;
        writeln!(f, "{}", TrailingOrigin(global.symbol.origin))?;
        if !global.bytes.is_empty() {
            writeln!(f, "  bytes {}", Bytes(&global.bytes))?;
        }
        global.pointers.iter().try_for_each(|&StoredPointer { offset, symbol, addend }| {
            writeln!(f, "  pointer {offset}: {}, {addend}", self.display_symbol(symbol))
        })
    }

    fn write_function(&self, function: &Function, f: &mut Formatter<'_>) -> fmt::Result {
        let Function { symbol, signature, target, attributes, kernel_args } = function;
        write!(f, "declare {} {}", Name(&symbol.name), signature.text())?;
        if *target != self.target {
            write!(f, " target={}", target.text())?;
        }
        let usual = usual_attributes(signature.convention);
        symbol.write_fields(&usual_symbol(""), f)?;
        attributes.write_fields(&usual, f)?;
        attributes.float_mode.write_fields(&usual.float_mode, f)?;
        attributes.launch.write_fields(&usual.launch, f)?;
        writeln!(f, "{}", TrailingOrigin(symbol.origin))?;
        for (index, (arg, usual)) in kernel_args.iter().zip(signature.params.iter().map(usual_kernel_arg)).enumerate() {
            let usual = usual.unwrap_or_default();
            if *arg != usual {
                writeln!(f, "  arg{index}{}", fmt::from_fn(|f| arg.write_fields(&usual, f)))?;
            }
        }
        let handle = attributes.launch.enqueue_handle.map(|id| self.display_symbol(SymbolId::Global(id)));
        handle.map_or(Ok(()), |handle| writeln!(f, "  enqueue_handle {handle}"))
    }

    /// Stops at the first line that is not its own.
    pub fn read(reader: &mut Reader) -> Result<Self> {
        let start = reader.mark();
        let mut interface = usual_interface(reader.expect("target").and_then(|()| Target::read(reader))?);
        interface.read_fields(reader)?;
        reader.end_line()?;
        if !(4..=6).contains(&interface.code_object_version) {
            return Err(reader.error_at(start, "the code object version must be 4, 5 or 6"));
        }
        // A line may name a symbol that a later one declares, so such names are read again at the end.
        let (mut names, mut references) = (SymbolNames::default(), Vec::new());
        while reader.peek("variable") || reader.peek("declare") {
            let start = reader.mark();
            let objection = match reader.word()? {
                "variable" => interface.read_global(reader, &mut names, &mut references)?,
                _ => interface.read_function(reader, &mut names, &mut references)?,
            };
            objection.map_or(Ok(()), |message| Err(reader.error_at(start, message)))?;
        }
        for Reference { owner, index, mut at_name } in references {
            match owner {
                SymbolId::Global(id) => interface.globals[id].pointers[index].symbol = names.read(&mut at_name)?,
                SymbolId::Function(id) => {
                    interface.functions[id].attributes.launch.enqueue_handle = Some(names.read_global(&mut at_name)?);
                }
            }
        }
        Ok(interface)
    }

    /// Gives what is wrong with it, if anything.
    fn read_global<'a>(
        &mut self,
        reader: &mut Reader<'a>,
        names: &mut SymbolNames,
        references: &mut Vec<Reference<'a>>,
    ) -> Result<Option<&'static str>> {
        let owner = SymbolId::Global(self.globals.next_key());
        let mut global = usual_global(&names.declare(reader, owner)?, AddressSpace::read(reader)?);
        while global.read_field(reader)? || global.symbol.read_field(reader)? {}
        global.symbol.origin = reader.origin()?;
        reader.end_line()?;
        if reader.eat("bytes") {
            global.bytes = reader.bytes()?;
            reader.end_line()?;
        }
        while reader.eat("pointer") {
            let offset = reader.number()?;
            reader.expect(":")?;
            references.push(Reference::read(reader, owner, global.pointers.len())?);
            let addend = if reader.eat(",") { reader.number()? } else { 0 };
            global.pointers.push(StoredPointer { offset, symbol: owner, addend });
            reader.end_line()?;
        }
        let objection = objection_to_global(&global);
        self.globals.push(global);
        Ok(objection)
    }

    /// Gives what is wrong with it, if anything.
    fn read_function<'a>(
        &mut self,
        reader: &mut Reader<'a>,
        names: &mut SymbolNames,
        references: &mut Vec<Reference<'a>>,
    ) -> Result<Option<&'static str>> {
        let owner = SymbolId::Function(self.functions.next_key());
        let (mut symbol, signature) = (usual_symbol(&names.declare(reader, owner)?), Signature::read(reader)?);
        let (mut target, mut attributes) = (self.target, usual_attributes(signature.convention));
        loop {
            if reader.eat("target") {
                target = reader.expect("=").and_then(|()| Target::read(reader))?;
            } else if !(symbol.read_field(reader)?
                || attributes.read_field(reader)?
                || attributes.float_mode.read_field(reader)?
                || attributes.launch.read_field(reader)?)
            {
                break;
            }
        }
        symbol.origin = reader.origin()?;
        reader.end_line()?;
        let mut kernel_args: Vec<KernelArg> = signature.params.iter().filter_map(usual_kernel_arg).collect();
        while let (start, Some(index)) = (reader.mark(), reader.eat_numbered("arg")) {
            let arg = kernel_args.get_mut(index as usize);
            arg.ok_or_else(|| reader.error_at(start, "there is no such kernel argument"))?.read_fields(reader)?;
            reader.end_line()?;
        }
        if reader.eat("enqueue_handle") {
            references.push(Reference::read(reader, owner, 0)?);
            reader.end_line()?;
        }
        let function = Function { symbol, signature, target, attributes, kernel_args };
        let objection = self.objection_to_function(&function);
        self.functions.push(function);
        Ok(objection)
    }

    fn objection_to_function(&self, function: &Function) -> Option<&'static str> {
        let Function { signature, attributes, kernel_args, .. } = function;
        let holds = |(arg, param): (&KernelArg, &Param)| {
            matches!(param.passing, Passing::Kernarg { offset, .. } if offset == arg.offset)
                && param.bits.div_ceil(8) <= arg.size
        };
        let are_in_order = || kernel_args.windows(2).all(|pair| pair[0].offset + pair[0].size <= pair[1].offset);
        let mut alignments = kernel_args.iter().map(|arg| arg.align_log2).chain([attributes.align_log2]);
        let is_beyond = |arg: &KernelArg| arg.offset.saturating_add(arg.size) > i32::MAX as u32;
        if function.target.gpu.name != self.target.gpu.name {
            Some("a function is for the module's GPU")
        } else if !(1..=MAX_WORKGROUP_SIZE).contains(&attributes.max_workgroup_size) {
            Some("a workgroup has 1 to 1024 work-items")
        } else if attributes.min_waves_per_eu == Some(0) || attributes.max_waves_per_eu == Some(0) {
            Some("a number of waves is at least 1")
        } else if kernel_args.iter().any(is_beyond) {
            Some("a kernel's arguments take less than 2 GB")
        } else if !kernel_args.iter().zip(&signature.params).all(holds) || !are_in_order() {
            Some("a kernel's arguments hold its parameters, in order and without overlap")
        } else {
            alignments.any(|log2| log2 > MAX_ALIGN_LOG2).then_some("an alignment is too large")
        }
    }
}

/// The name in a variable's pointer number `index`, or in a function's handle.
struct Reference<'a> {
    owner: SymbolId,
    index: usize,
    at_name: Reader<'a>,
}

impl<'a> Reference<'a> {
    fn read(reader: &mut Reader<'a>, owner: SymbolId, index: usize) -> Result<Self> {
        let at_name = reader.clone();
        reader.name().map(|_| Reference { owner, index, at_name })
    }
}

fn objection_to_global(global: &Global) -> Option<&'static str> {
    let ends = global.pointers.iter().map(|pointer| pointer.offset.saturating_add(8));
    if global.is_alias {
        (global.pointers.len() != 1).then_some("an alias has one pointer")
    } else if ends.chain([global.bytes.len() as u64]).any(|end| end > global.size) {
        Some("the contents of this variable exceed its size")
    } else {
        (global.align_log2 > MAX_ALIGN_LOG2).then_some("this variable's alignment is too large")
    }
}
