//! `.rir` files: a module between two passes. After a first line come the interface, the plan and the functions.

use clap::ValueEnum;
use cranelift_entity::{EntitySet, SecondaryMap};
use rgc_ir::generic::{FunctionId, Interface, Module, Os, SymbolNames};
use rgc_ir::text::{Name, Reader};
use rgc_ir::{Diagnostic, Origin, Position, Result};
use rgc_isa::{Target, TargetError};
use rgc_isel::ModulePlan;

use crate::context::ModuleContext;
use crate::forms::{FunctionIr, keyword_after};
use crate::passes::PassStep;
use crate::{Options, OutputKind, Pass};

const MARK: &str = "rir";
const VERSION: u32 = 1;

/// A module, and where in the pipeline it stands.
pub struct Snapshot<'a> {
    pub after: Pass,
    pub context: ModuleContext<'a>,
    /// Those that are no longer among the module's bodies.
    pub functions: Vec<(FunctionId, FunctionIr)>,
}

pub fn is_rir(bytes: &[u8]) -> bool {
    let lines = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).split(|&byte| byte == b'\n');
    let first = lines.map(<[u8]>::trim_ascii).find(|line| !matches!(line, [] | [b';', ..]));
    first.and_then(|line| line.split(u8::is_ascii_whitespace).next()) == Some(MARK.as_bytes())
}

/// Everything before the functions.
pub fn head(after: Pass, context: &ModuleContext) -> String {
    let interface = &context.module.interface;
    let plan = context.plan.as_ref().filter(|_| after < Pass::Select).map(|plan| plan.display(interface).to_string());
    format!("{MARK} {VERSION} after={}\n{}{}", after.name(), interface.display(), plan.unwrap_or_default())
}

/// With `points_at_itself`, origins are offsets into `bytes`, which [`locate`] turns into positions.
pub fn read<'a>(bytes: &[u8], options: &'a Options, points_at_itself: bool) -> Result<Snapshot<'a>> {
    let text = str::from_utf8(bytes).map_err(|error| {
        locate(Diagnostic::invalid("the text is not UTF-8").at(Origin(error.valid_up_to() as u32)), bytes)
    })?;
    let reader = &mut if points_at_itself { Reader::new(text).pointing_at_itself() } else { Reader::new(text) };
    let after = read_first_line(reader, options)?;
    let (start, mut interface) = (reader.mark(), Interface::read(reader)?);
    agree_with(&interface, options).map_err(|message| reader.error_at(start, message))?;
    interface.is_linked = options.output == OutputKind::CodeObject;
    let names = SymbolNames::new(&interface);
    let plan = if reader.eat("plan") { Some(ModulePlan::read(reader, &interface, &names)?) } else { None };
    let mut functions = read_functions(reader, after, &mut interface, &names)?;
    functions.sort_by_key(|&(id, _)| id);

    let mut module = Module { interface, bodies: SecondaryMap::new() };
    if after < Pass::Select {
        for (id, ir) in functions.drain(..) {
            module.bodies[id] = ir.into_generic();
        }
    }
    Ok(Snapshot { after, context: ModuleContext { options, module, plan, warnings: Vec::new() }, functions })
}

fn read_first_line(reader: &mut Reader, options: &Options) -> Result<Pass> {
    let start = reader.mark();
    reader.expect(MARK)?;
    if reader.number::<u32>()? != VERSION {
        return Err(reader.error_at(start, format!("this rgc reads only `{MARK} {VERSION}`")));
    }
    let mut written = None;
    if reader.eat("after") {
        reader.expect("=")?;
        let (mark, name) = (reader.mark(), reader.take_until(&[]).trim_end());
        written = Some(Pass::from_str(name, false).map_err(|_| reader.error_at(mark, "no pass has this name"))?);
    }
    let after = starting_point(written, options).map_err(|message| reader.error_at(start, message))?;
    reader.end_line().map(|()| after)
}

/// The pass to start after, given the one that the input says it has been through.
pub fn starting_point(written: Option<Pass>, options: &Options) -> Result<Pass, String> {
    let start = options.start_after.or(written).ok_or("say which pass this is after: `after=PASS`, or -start-after")?;
    let written = written.unwrap_or(start);
    let refuse =
        |pass: Pass, what| Err(format!("the input is after `{}`, and `{}` cannot {what}", written.name(), pass.name()));
    let can_repeat = |pass: Pass| {
        matches!(pass.step(), PassStep::Generic(_) | PassStep::Machine(_) | PassStep::GroupFrom(_))
            && pass != Pass::Allocate
    };
    match options.stop_after {
        _ if start == Pass::Write => Err("nothing comes after `write`".to_owned()),
        Some(stop) if stop < start => {
            Err(format!("`{}` comes before `{}`, where this starts", stop.name(), start.name()))
        }
        _ if let Some(pass) = Pass::between(written, start).find(|pass| pass.is_required()) => {
            refuse(pass, "be left out")
        }
        _ if let Some(pass) = Pass::between(start, written).find(|&pass| !can_repeat(pass)) => {
            refuse(pass, "run again")
        }
        _ => Ok(start),
    }
}

/// The file has been compiled for its own target, so an option can only repeat that.
fn agree_with(interface: &Interface, options: &Options) -> Result<(), String> {
    let (target, os) = (interface.target, interface.os);
    let mut asked = target;
    if let Some(named) = options.gpu.as_deref().map(Target::parse).transpose().map_err(|error| error.to_string())? {
        asked = if named.gpu == target.gpu && target.runs_on(&named) { target } else { named };
    }
    for feature in options.features.split(',') {
        match asked.with_features(feature) {
            Ok(changed) => asked = changed,
            Err(TargetError::UnknownFeature(_)) => {}
            Err(error) => return Err(error.to_string()),
        }
    }
    let names_other_os = |named| named != os && (named, os) != (Os::None, Os::Hsa);
    Err(match () {
        _ if asked != target => format!("the file is for {target:?}, and -mcpu or -mattr says otherwise"),
        _ if options.triple.as_deref().map(Os::of_triple).is_some_and(names_other_os) => {
            format!("the file is for {}, and -mtriple says otherwise", os.triple())
        }
        _ if options.code_object_version.is_some_and(|version| version != interface.code_object_version) => {
            format!("the file is for code object version {}", interface.code_object_version)
        }
        _ if interface.is_linked && options.output == OutputKind::Relocatable => {
            "the file's symbols are resolved for a linked code object: for an object, stop with -filetype=obj"
                .to_owned()
        }
        _ => return Ok(()),
    })
}

fn read_functions(
    reader: &mut Reader,
    after: Pass,
    interface: &mut Interface,
    names: &SymbolNames,
) -> Result<Vec<(FunctionId, FunctionIr)>> {
    let (mut functions, mut seen, keyword) = (Vec::new(), EntitySet::new(), keyword_after(after));
    while !reader.at_end() {
        let (start, line) = (reader.mark(), reader.clone().origin()?);
        if !reader.eat(keyword) {
            return Err(reader.expected(format_args!("`{keyword}`, as the IR is after `{}`", after.name())));
        }
        let id = names.read_function(reader)?;
        if !seen.insert(id) {
            return Err(reader.error_at(start, "this function has a body already"));
        }
        if line != Origin::UNKNOWN {
            interface.functions[id].symbol.origin = line;
        }
        functions.push((id, FunctionIr::read(reader, after, interface, names, id)?));
    }
    for (id, function) in &interface.functions {
        if function.symbol.is_defined != seen.contains(id) && (seen.contains(id) || !function.symbol.is_droppable()) {
            let state = if seen.contains(id) { "has a body, but is declared as undefined" } else { "has no body" };
            return Err(reader.error(format!("{} {state}", Name(&function.symbol.name))));
        }
    }
    Ok(functions)
}

/// Gives a position to a diagnostic about a file that was read to point at itself.
pub fn locate(diagnostic: Diagnostic, bytes: &[u8]) -> Diagnostic {
    let before = bytes.get(..diagnostic.origin.0 as usize).unwrap_or_default();
    let line = before.iter().filter(|&&byte| byte == b'\n').count() as u32 + 1;
    let column = before.iter().rev().take_while(|&&byte| byte != b'\n').count() as u32 + 1;
    let position = diagnostic.position.unwrap_or(Position { line, column });
    diagnostic.with_position(position)
}
