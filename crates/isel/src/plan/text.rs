//! The text of a plan, which stands between the interface and the bodies.

use std::fmt::{self, Display};

use cranelift_entity::SecondaryMap;
use rgc_ir::Result;
use rgc_ir::generic::{AddressSpace, FunctionId, GlobalId, Interface, SymbolId, SymbolNames};
use rgc_ir::text::{Reader, Text, separated, text_enum, text_flags};

use super::lds::{LdsAddress, LdsItem, LdsPlan};
use super::{ModesInUse, ModulePlan, Needs};

text_flags!(Needs, "an input that a function needs");
text_enum!(LdsAddress, "`constant` or `in_table`": Constant(address), InTable(offset));

fn display_item(item: LdsItem, interface: &Interface) -> impl Display {
    fmt::from_fn(move |f| match item {
        Some(variable) => interface.display_symbol(SymbolId::Global(variable)).fmt(f),
        None => f.write_str("end"),
    })
}

fn read_item(reader: &mut Reader, interface: &Interface, names: &SymbolNames) -> Result<LdsItem> {
    if reader.eat("end") { Ok(None) } else { read_variable(reader, interface, names).map(Some) }
}

fn read_variable(reader: &mut Reader, interface: &Interface, names: &SymbolNames) -> Result<GlobalId> {
    match (reader.mark(), names.read_global(reader)?) {
        (_, variable) if interface.globals[variable].space == AddressSpace::Lds => Ok(variable),
        (start, _) => Err(reader.error_at(start, "this variable is not in LDS")),
    }
}

/// `[@a: 0, @b: 64]`
fn display_places<T: Text>(places: impl Iterator<Item = (LdsItem, T)>, interface: &Interface) -> String {
    let places: Vec<_> =
        places.map(|(item, place)| format!("{}: {}", display_item(item, interface), place.text())).collect();
    format!("[{}]", separated(&places, ", "))
}

fn read_places<K, T: Text>(reader: &mut Reader, mut key: impl FnMut(&mut Reader) -> Result<K>) -> Result<Vec<(K, T)>> {
    reader.list("[", "]", |reader| Ok((key(reader)?, reader.expect(":").and_then(|()| T::read(reader))?)))
}

impl ModulePlan {
    pub fn display<'a>(&'a self, interface: &'a Interface) -> impl Display {
        fmt::from_fn(move |f| {
            let name = |variable| display_item(Some(variable), interface);
            writeln!(f, "plan {{")?;
            if let Some(table) = self.lds.table {
                writeln!(f, "  lds_table {}", name(table))?;
            }
            let mut shared: Vec<_> = self.lds.shared.iter().map(|(&item, &address)| (item, address)).collect();
            shared.sort_unstable_by_key(|&(item, _)| item);
            if !shared.is_empty() {
                writeln!(f, "  lds_of_callees {}", display_places(shared.into_iter(), interface))?;
            }
            interface.functions.keys().try_for_each(|id| self.write_function(id, interface, f))?;
            writeln!(f, "}}")
        })
    }

    fn write_function(&self, id: FunctionId, interface: &Interface, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (layout, lookups) = (&self.lds.layouts[id], &self.lds.lookups[id]);
        write!(f, "  {} needs={}", interface.display_symbol(SymbolId::Function(id)), self.needs[id].text())?;
        if layout.size != 0 {
            write!(f, " lds_size={}", layout.size)?;
        }
        if !layout.addresses.is_empty() {
            let addresses = layout.addresses.iter().map(|&(variable, address)| (Some(variable), address));
            write!(f, " lds={}", display_places(addresses, interface))?;
        }
        if let Some(row) = layout.row {
            write!(f, " lds_row={row}")?;
        }
        if !lookups.is_empty() {
            write!(f, " looks_up={}", display_places(lookups.iter().copied(), interface))?;
        }
        if self.modes.callers.contains(id) {
            write!(f, " calls")?;
        }
        writeln!(f, "{}", if self.lds.reached.contains(id) { " reached" } else { "" })
    }

    /// Reads from the brace after `plan` to the line of the other brace.
    pub fn read(reader: &mut Reader, interface: &Interface, names: &SymbolNames) -> Result<Self> {
        let (needs, lds, modes) = (SecondaryMap::new(), LdsPlan::default(), ModesInUse::default());
        let mut plan = ModulePlan { needs, lds, modes };
        reader.expect("{")?;
        reader.end_line()?;
        while !reader.eat("}") {
            if reader.eat("lds_table") {
                plan.lds.table = Some(names.read_global(reader)?);
            } else if reader.eat("lds_of_callees") {
                plan.lds.shared.extend(read_places(reader, |reader| read_item(reader, interface, names))?);
            } else {
                plan.read_function(reader, interface, names)?;
            }
            reader.end_line()?;
        }
        reader.end_line().map(|()| plan)
    }

    fn read_function(&mut self, reader: &mut Reader, interface: &Interface, names: &SymbolNames) -> Result<()> {
        let (start, id) = (reader.mark(), names.read_function(reader)?);
        let layout = &mut self.lds.layouts[id];
        while !reader.at_line_end() {
            let (start, field) = (reader.mark(), reader.word()?);
            if !matches!(field, "calls" | "reached") {
                reader.expect("=")?;
            }
            match field {
                "needs" => self.needs[id] = Needs::read(reader)?,
                "lds_size" => layout.size = reader.number()?,
                "lds" => layout.addresses = read_places(reader, |reader| read_variable(reader, interface, names))?,
                "lds_row" => layout.row = Some(reader.number()?),
                "looks_up" => self.lds.lookups[id] = read_places(reader, |reader| read_item(reader, interface, names))?,
                "calls" => self.modes.add_caller(id, interface),
                "reached" => _ = self.lds.reached.insert(id),
                _ => return Err(reader.error_at(start, "a function's plan has no such field")),
            }
        }
        layout.addresses.sort_unstable();
        let function = &interface.functions[id];
        if layout.size > function.target.limits().lds_bytes.into() {
            return Err(reader.error_at(start, "the GPU has less LDS than this"));
        }
        if self.lds.reads_table(id) && (self.lds.table.is_none() || function.signature.convention.is_entry()) {
            return Err(reader.error_at(start, "only a callable function looks LDS up, and only after `lds_table`"));
        }
        Ok(())
    }
}
