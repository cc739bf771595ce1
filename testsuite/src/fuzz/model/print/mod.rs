//! Prints a program as LLVM IR: here its modules and their symbols.

mod function;
mod instruction;
mod lanes;

use std::collections::BTreeSet;
use std::fmt;

use super::tree::{Function, FunctionId, LIBRARY, Linkage, ObjectId, ObjectKind, Program, SLICED_BYTES, Stage, Symbol};
use crate::build::{INPUT_MARK, LIBRARY_MARK};
use crate::fuzz::print::with_definitions;

const SCOPES: &str =
    "\n!0 = distinct !{!0}\n!1 = distinct !{!1, !0}\n!2 = distinct !{!2, !0}\n!3 = !{!1}\n!4 = !{!2}\n";
/// The tags of a type that overlaps all, and of two types below it.
const TYPES: &str = r#"
!5 = !{!"root"}
!6 = !{!"any", !5, i64 0}
!7 = !{!"first", !6, i64 0}
!8 = !{!"second", !6, i64 0}
!9 = !{!6, !6, i64 0}
!10 = !{!7, !7, i64 0}
!11 = !{!8, !8, i64 0}
"#;

/// What a module has under a symbol's name.
#[derive(Clone, Copy)]
enum Presence {
    Absent,
    Declared,
    Defined(&'static str),
    /// A definition that must lose, or stay apart.
    Rival(&'static str),
}

impl Symbol {
    /// `users` has a bit for each module that needs the symbol.
    fn presence(self, module: usize, users: u32) -> Presence {
        let is_private = users & !(1 << self.module) == 0;
        let (home, others) = match self.linkage {
            Linkage::Internal if is_private => ("internal ", Presence::Rival("internal ")),
            Linkage::Private if is_private => ("private ", Presence::Rival("private ")),
            Linkage::External | Linkage::Internal | Linkage::Private | Linkage::Aliased => ("", Presence::Declared),
            Linkage::Weak => ("weak ", Presence::Defined("linkonce ")),
            Linkage::LinkOnce => ("linkonce_odr ", Presence::Defined("linkonce_odr ")),
            Linkage::WeakOdr => ("weak_odr ", Presence::Defined("linkonce_odr ")),
            Linkage::OverWeak => ("", Presence::Rival("weak ")),
            Linkage::Copied => ("", Presence::Defined("available_externally ")),
            Linkage::Common => ("common ", Presence::Rival("common ")),
            Linkage::Appending => ("appending ", Presence::Declared),
        };
        let is_next = module == (self.module + 1) % LIBRARY;
        match others {
            _ if users == 0 => Presence::Absent,
            _ if module == self.module => Presence::Defined(home),
            _ if is_next && self.linkage == Linkage::Appending => Presence::Defined(home),
            _ if users >> module & 1 == 1 => others,
            Presence::Rival(_) | Presence::Defined(_) if is_next && self.module != 0 => others,
            _ => Presence::Absent,
        }
    }
}

impl Program {
    pub fn function_name(&self, function: FunctionId) -> String {
        format!("{}{function}", if self.functions[function].is_entry { "main" } else { "f" })
    }

    fn table_name(&self, [first, second]: [FunctionId; 2]) -> String {
        format!("@table{first}_{second}")
    }

    /// The tables that calls may choose their callees from.
    fn tables(&self) -> Vec<String> {
        let pairs: BTreeSet<_> = self.functions.iter().flat_map(Function::calls).collect();
        let table = |callees: [FunctionId; 2]| {
            let [first, second] = callees.map(|callee| self.function_name(callee));
            format!(
                "{} = internal addrspace(4) constant [2 x ptr] [ptr @{second}, ptr @{first}]",
                self.table_name(callees)
            )
        };
        pairs.into_iter().map(table).collect()
    }

    /// For each function, the modules that need it.
    fn users(&self) -> Vec<u32> {
        let mut users = vec![0; self.functions.len()];
        for (id, function) in self.functions.iter().enumerate().rev() {
            users[id] |= u32::from(function.is_entry) << function.symbol.module;
            let holders = holders(function.symbol, users[id]);
            function.calls().flatten().for_each(|callee| users[callee] |= holders);
        }
        users
    }

    /// The functions that a program outside may call.
    pub fn exported(&self) -> Vec<String> {
        let users = self.users();
        let is_exported = |&id: &FunctionId| {
            let symbol = self.functions[id].symbol;
            symbol.module != LIBRARY
                && matches!(symbol.presence(symbol.module, users[id]), Presence::Defined("" | "weak " | "weak_odr "))
        };
        (0..users.len()).filter(is_exported).map(|id| self.function_name(id)).collect()
    }

    fn variable(&self, id: ObjectId, module: usize, users: u32) -> String {
        let object = &self.objects[id];
        let half = format!("<{} x i32>", SLICED_BYTES / 8);
        let data = |words: &[u32]| {
            let halves: Vec<_> = words.iter().map(|word| format!("{half} splat (i32 {word})")).collect();
            format!("addrspace(1) global [{} x {half}] [{}]", words.len(), halves.join(", "))
        };
        let lds = |bytes| format!("addrspace(3) global [{bytes} x i8]");
        let text = match (object.kind, object.symbol.presence(module, users)) {
            (ObjectKind::DynamicLds, _) if users >> module & 1 == 1 => format!("external {}", lds(0)),
            (ObjectKind::Lds { spare }, Presence::Declared) => format!("external {}", lds(SLICED_BYTES + spare)),
            (ObjectKind::Lds { spare }, Presence::Defined(linkage) | Presence::Rival(linkage)) => {
                format!("{linkage}{} poison", lds(SLICED_BYTES + spare))
            }
            (ObjectKind::Data(_), Presence::Declared) => "external addrspace(1) global [0 x i8]".into(),
            (ObjectKind::Data(words), Presence::Defined("appending ")) => {
                format!("appending {}", data(&[words[usize::from(module != object.symbol.module)]]))
            }
            (ObjectKind::Data(words), Presence::Defined(linkage)) => format!("{linkage}{}", data(&words)),
            (ObjectKind::Data(_), Presence::Rival("common ")) => "common addrspace(1) global i32 0".into(),
            (ObjectKind::Data(words), Presence::Rival(linkage)) => {
                format!("{linkage}{}", data(&words.map(|word| !word)))
            }
            _ => return String::new(),
        };
        format!("@g{id} = {text}, align {}\n", object.align)
    }

    fn module(&self, module: usize, users: &[u32]) -> String {
        let mut text = String::new();
        for object in 0..self.objects.len() {
            let naming = self.functions.iter().zip(users).filter(|(function, _)| function.names(object));
            let users = naming.fold(0, |all, (function, &users)| all | holders(function.symbol, users));
            text += &self.variable(object, module, users);
        }
        for (id, function) in self.functions.iter().enumerate() {
            let name = self.function_name(id);
            text += &match function.symbol.presence(module, users[id]) {
                Presence::Absent => continue,
                Presence::Declared => format!("\ndeclare {}\n", self.header(id, &name, false)),
                Presence::Defined(_) if function.symbol.linkage == Linkage::Aliased => {
                    let header = self.header(id, &format!("{name}.true"), true);
                    format!(
                        "\n@{name} = alias void (), ptr @{name}.true\ndefine internal {header} {{\n{}}}\n",
                        self.body(function)
                    )
                }
                Presence::Defined(linkage) => {
                    format!("\ndefine {linkage}{} {{\n{}}}\n", self.header(id, &name, true), self.body(function))
                }
                Presence::Rival(linkage) => {
                    let (header, result) = (self.header(id, &name, false), function.result_type());
                    format!("\ndefine {linkage}{header} {{\n  ret {result} zeroinitializer\n}}\n")
                }
            };
        }
        if text.contains("!alias.scope") {
            text += SCOPES;
        }
        if text.contains("!tbaa") {
            text += TYPES;
        }
        with_definitions(text, &self.tables())
    }
}

/// The modules that have the true definition.
fn holders(symbol: Symbol, users: u32) -> u32 {
    (0..=LIBRARY)
        .filter(|&module| matches!(symbol.presence(module, users), Presence::Defined(_)))
        .map(|module| 1 << module)
        .sum()
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let system = if self.stage == Stage::Compute { "amd-amdhsa" } else { "mesa-mesa3d" };
        let users = self.users();
        let modules = (0..=LIBRARY).map(|module| (module, self.module(module, &users)));
        for (position, (module, text)) in modules.filter(|(_, text)| !text.is_empty()).enumerate() {
            if position > 0 {
                f.write_str(if module == LIBRARY { LIBRARY_MARK } else { INPUT_MARK })?;
            }
            write!(f, "target triple = \"amdgcn-{system}\"\n{text}")?;
        }
        Ok(())
    }
}
