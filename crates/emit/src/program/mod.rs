//! A module's finished functions and its data, in the container that its triple asks for.

mod assembly;
mod callees;
mod dwarf;
mod hidden;
mod metadata;
mod object;
mod pal;
mod registers;
mod sections;
mod statistics;
mod yaml;

use rgc_ir::generic::growth::MAX_DATA_BYTES;
use rgc_ir::generic::{AddressSpace, Convention, Function, Global, GlobalId, Interface, Linkage, Os, StoredPointer};
use rgc_ir::{Diagnostic, Result};
use rgc_isa::{Feature, Generation};

pub use pal::RegisterList;
pub use statistics::{Limiter, Statistics};
pub use yaml::Document;

use self::pal::PalNote;
use self::sections::Sections;
use crate::code::Code;
use crate::elf::{Binding, SectionKind};
use crate::usage::ResourceUsage;

const S_NOP: u32 = 0xbf80_0000;
const S_CODE_END: u32 = 0xbf9f_0000;
const MAX_CODE_ALIGN: u64 = 1 << 21;
const DESCRIPTOR_ALIGN: u64 = 64;

pub struct Program<'a> {
    interface: &'a Interface,
    functions: Vec<Finished<'a>>,
    sections: Sections<'a>,
    pal_note: Option<PalNote>,
}

struct Finished<'a> {
    interface: &'a Interface,
    source: &'a Function,
    code: Code,
    /// Callees included.
    usage: ResourceUsage,
}

/// What follows the last function, so that prefetching finds harmless instructions.
struct Padding {
    word: u32,
    align: u64,
    words: u64,
}

impl<'a> Program<'a> {
    pub fn new(interface: &'a Interface, functions: Vec<Code>) -> Result<Self> {
        let usages = callees::with_callees(&functions, interface);
        let finished = |(code, usage): (Code, ResourceUsage)| Finished {
            interface,
            source: &interface.functions[code.id],
            code,
            usage,
        };
        let functions: Vec<_> = functions.into_iter().zip(usages).map(finished).collect();
        let sections = Sections::new(&functions, variables(interface))?;
        let pal_note = (interface.os == Os::Pal).then(|| PalNote::new(interface, &functions)).transpose()?;
        let program = Program { interface, functions, sections, pal_note };
        for function in &program.functions {
            let symbol = &function.source.symbol;
            function.check_limits().map_err(|error| error.in_function(&symbol.name).at(symbol.origin))?;
        }
        let mut stored = 0u64;
        for (_, global) in
            variables(interface).filter(|&(id, _)| program.sections.of_variable(id).1 != SectionKind::Zeroed)
        {
            stored = stored.saturating_add(global.size).saturating_add(1 << global.align_log2);
            if stored > MAX_DATA_BYTES {
                let message = format!(
                    "@{} takes the initialised data beyond the limit of {} MiB",
                    global.symbol.name,
                    MAX_DATA_BYTES >> 20
                );
                return Err(Diagnostic::unsupported(message).at(global.symbol.origin));
            }
        }
        Ok(program)
    }

    /// For each limit on registers that an attribute sets and that the code could not keep to.
    pub fn warnings(&self) -> impl Iterator<Item = Diagnostic> {
        self.functions.iter().flat_map(|Finished { source, code, .. }| {
            let (target, symbol) = (&source.target, &source.symbol);
            let limits = [
                ("amdgpu-num-sgpr", code.usage.total_sgprs(target), source.attributes.max_sgprs),
                ("amdgpu-num-vgpr", code.usage.total_vgprs(target), source.attributes.max_vgprs),
            ];
            limits.into_iter().filter_map(|(name, used, most)| {
                let most = most.filter(|&most| used > most)?;
                let message = format!("its inputs and operands take {used} registers, and \"{name}\" allows {most}");
                Some(Diagnostic::unsupported(message).in_function(&symbol.name).at(symbol.origin))
            })
        })
    }

    /// The functions that get a kernel descriptor.
    fn kernels(&self) -> impl Iterator<Item = &Finished<'a>> {
        self.functions
            .iter()
            .filter(|function| self.interface.os == Os::Hsa && function.convention() == Convention::Kernel)
    }

    fn lds_symbols(&self) -> impl Iterator<Item = (GlobalId, &'a Global)> + use<'a> {
        self.interface.globals.iter().filter(|(_, global)| global.is_left_to_loader)
    }

    fn triple_and_target(&self) -> String {
        format!("{}--{}", self.interface.os.triple(), self.interface.target)
    }

    fn padding(&self) -> Option<Padding> {
        let target = &self.interface.target;
        match target.generation() {
            _ if self.interface.os.has_mesa_loader() => None,
            _ if target.has(Feature::UnifiedAgprs) => Some(Padding { word: S_NOP, align: 64, words: 256 }),
            Generation::Gfx6 | Generation::Gfx8 | Generation::Gfx9 => None,
            Generation::Gfx10 => Some(Padding { word: S_CODE_END, align: 64, words: 48 }),
            Generation::Gfx11 | Generation::Gfx12 => Some(Padding { word: S_CODE_END, align: 128, words: 96 }),
        }
    }
}

impl Finished<'_> {
    fn convention(&self) -> Convention {
        self.source.signature.convention
    }

    fn name(&self) -> &str {
        &self.source.symbol.name
    }

    /// That the hardware needs.
    fn code_align(&self) -> u64 {
        match self.convention() {
            Convention::Kernel | Convention::Shader(_) => 256,
            // Drivers keep flags in the low bits of such an address.
            Convention::Chain(_) => 128,
            _ => 4,
        }
    }

    /// Of the prefix, if there is one.
    fn align(&self) -> u64 {
        self.code_align().max(1 << self.source.attributes.align_log2)
    }

    fn check_limits(&self) -> Result<()> {
        let (target, stack, prefix) =
            (&self.source.target, self.usage.stack, self.source.attributes.prefix.len() as u64);
        let most = registers::max_scratch_per_lane(target);
        Err(Diagnostic::unsupported(match () {
            _ if self.convention().is_entry() && stack > most => {
                format!("it needs {stack} bytes of scratch memory per lane, and {} has {most}", target.gpu.name)
            }
            _ if !prefix.is_multiple_of(self.code_align()) => {
                format!("after {prefix} bytes of prefix data, the code would not be aligned to {}", self.code_align())
            }
            _ if self.usage.sgprs > target.usable_sgprs() && target.has(Feature::SgprInitBug) => {
                format!("it names {} SGPRs, and {} has {}", self.usage.sgprs, target.gpu.name, target.usable_sgprs())
            }
            _ if self.align() > MAX_CODE_ALIGN => format!("code cannot be aligned to more than {MAX_CODE_ALIGN} bytes"),
            _ => return Ok(()),
        }))
    }
}

/// The variables that take room in the code object.
fn variables(interface: &Interface) -> impl Iterator<Item = (GlobalId, &Global)> {
    interface
        .globals
        .iter()
        .filter(|(_, global)| global.symbol.is_defined && global.space != AddressSpace::Lds && !global.is_alias)
}

/// Each with where it stands.
fn aliases(interface: &Interface) -> impl Iterator<Item = (GlobalId, &Global, StoredPointer)> {
    let all = interface.globals.iter().filter(|(_, global)| global.is_alias);
    all.filter_map(|(id, global)| Some((id, global, *global.pointers.first()?)))
}

fn binding_of(linkage: Linkage) -> Binding {
    match linkage {
        Linkage::Internal => Binding::Local,
        Linkage::LinkOnce | Linkage::WeakOdr | Linkage::Weak => Binding::Weak,
        Linkage::External | Linkage::Elsewhere => Binding::Global,
    }
}
