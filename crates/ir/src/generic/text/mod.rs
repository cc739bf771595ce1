//! The text form of the generic IR. `docs/middle-end.md` describes it.

mod facts;
mod interface;
mod leaf;
mod names;
mod ops;
mod print;
mod read;
mod signature;
#[cfg(test)]
mod tests;

pub use names::SymbolNames;

use std::fmt::{self, Display};

use cranelift_entity::SecondaryMap;

use super::{Body, Interface, Module};
use crate::Result;
use crate::text::Reader;

impl Module {
    pub fn display(&self) -> impl Display {
        fmt::from_fn(|f| {
            self.interface.display().fmt(f)?;
            let mut bodies = self.bodies.iter().filter_map(|(id, body)| Some((id, body.as_ref()?)));
            bodies.try_for_each(|(id, body)| write!(f, "\n{}", body.display(&self.interface, id)))
        })
    }

    /// Reads to the end of the text. The bodies are not yet verified.
    pub fn read(reader: &mut Reader) -> Result<Self> {
        let mut module = Module { interface: Interface::read(reader)?, bodies: SecondaryMap::new() };
        let names = SymbolNames::new(&module.interface);
        while !reader.at_end() {
            let start = reader.mark();
            let id = reader.expect("function").and_then(|()| names.read_function(reader))?;
            if module.bodies[id].replace(Body::read(reader, &module.interface, &names, id)?).is_some() {
                return Err(reader.error_at(start, "this function has a body already"));
            }
        }
        Ok(module)
    }
}
