//! Applies lists of target features such as `+cumode,-packed-fp32-ops`.

use rgc_ir::generic::Os;
use rgc_ir::{Diagnostic, Result};
use rgc_isa::{Feature, Target, TargetError};

use crate::annotations::{self, Place, Treatment, llvm_features};

/// What features decide for one function.
#[derive(Clone, Copy)]
pub struct Settings {
    pub target: Target,
    pub unaligned_access: bool,
    pub has_trap_handler: bool,
    pub dumps_code: bool,
}

impl Settings {
    pub fn new(target: Target, os: Os) -> Self {
        Settings { target, unaligned_access: os == Os::Hsa, has_trap_handler: os == Os::Hsa, dumps_code: false }
    }

    /// `written_for` is the GPU that the list was made for, if that is not the one to compile for.
    /// Returns the features that are switched on and that LLVM 22 does not know.
    pub fn apply<'a>(&mut self, list: &'a str, written_for: Option<&str>) -> Result<Vec<&'a str>> {
        let position = |gpu: &str| llvm_features::GPUS.iter().position(|&known| known == gpu);
        let described = [Some(self.target.gpu.name), written_for].map(|gpu| position(gpu?));
        let mut unknown = Vec::new();
        for (name, on) in settings_in(list) {
            let index = llvm_features::FEATURES.binary_search_by_key(&name, |&(known, _)| known);
            let owners = index.ok().map(|index| llvm_features::FEATURES[index].1);
            let describes =
                |gpu: Option<usize>| gpu.zip(owners).is_some_and(|(gpu, owners)| (owners >> gpu & 1 != 0) == on);
            // That a GPU lacks some instructions is no request to do without them.
            if !on && described.into_iter().any(describes) && Target::switches().any(|switch| switch == name) {
                continue;
            }
            match self.set(name, on) {
                Err(TargetError::MissingFeature { .. }) if written_for.is_some() => {}
                Err(TargetError::UnknownFeature(_)) if described.into_iter().any(describes) => {}
                Err(TargetError::UnknownFeature(_)) => {
                    let place = if on { Place::FeatureOn } else { Place::FeatureOff };
                    match annotations::treatment(place, name) {
                        Some(Treatment::Dropped(_)) => {}
                        None if on && owners.is_none() => unknown.push(name),
                        _ => return Err(refusal(name, on)),
                    }
                }
                result => result?,
            }
        }
        Ok(unknown)
    }

    fn set(&mut self, name: &str, on: bool) -> std::result::Result<(), TargetError> {
        match name {
            "unaligned-access-mode" => self.unaligned_access = on,
            "trap-handler" => self.has_trap_handler = on,
            "DumpCode" | "dumpcode" => self.dumps_code |= on,
            "enable-flat-scratch" if self.target.has(Feature::ArchitectedFlatScratch) => {}
            _ => return self.target.set_feature(name, on),
        }
        Ok(())
    }
}

pub fn refusal(name: &str, on: bool) -> Diagnostic {
    let action = if on { "" } else { "switching off " };
    Diagnostic::unsupported(format!("{action}the target feature `{name}` is not supported"))
}

/// Wave sizes that are off come first, so that `+wavefrontsize64,-wavefrontsize32` means the same in either order.
fn settings_in(list: &str) -> impl Iterator<Item = (&str, bool)> {
    let items = || list.split(',').map(str::trim).filter(|item| !item.is_empty());
    let is_wave_size_off = |item: &&str| item.starts_with("-wavefrontsize");
    let ordered = items().filter(is_wave_size_off).chain(items().filter(move |item| !is_wave_size_off(item)));
    ordered.map(|item| (item.trim_start_matches(['+', '-']), !item.starts_with('-')))
}
