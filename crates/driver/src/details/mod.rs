//! What the compiler did with a function, tied to the lines of the input.

mod banks;

pub(crate) use banks::LaneCauses;

use rgc_frontend::SourceMap;
use rgc_ir::generic::Function;
use rgc_ir::{Origin, machine};
use rgc_isel::Explanation;
use rgc_regalloc::Budget;
use serde::Serialize;

/// A line of the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Line {
    /// The index of the input, counting libraries after the inputs.
    pub input: usize,
    /// From 1; 0 where it is unknown, as in bitcode.
    pub number: u32,
    #[serde(skip)]
    origin: Origin,
}

#[derive(Clone, Debug, Serialize)]
pub struct Note {
    pub line: Line,
    pub text: String,
    /// Another line that the text ends by referring to.
    pub cause: Option<Line>,
}

/// The registers that are live at one instruction, before spilling.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Pressure {
    pub line: Line,
    pub sgprs: u32,
    pub vgprs: u32,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Details {
    pub name: String,
    /// One note for each label and instruction.
    pub assembly: Vec<Note>,
    pub pressure: Vec<Pressure>,
    /// The rules that fired, why values are in VGPRs, and why the function spills, in the order of their lines.
    pub remarks: Vec<Note>,
    /// As selected, with copies and operations on `exec`.
    pub alu_instructions: u32,
    /// Those that the result of a rule names.
    pub alu_instructions_from_rules: u32,
}

impl From<Origin> for Line {
    fn from(origin: Origin) -> Self {
        Line { input: 0, number: 0, origin }
    }
}

impl Note {
    fn new(origin: Origin, text: String) -> Self {
        Note { line: origin.into(), text, cause: None }
    }
}

impl Details {
    /// From scheduled code that is not yet allocated.
    pub(crate) fn new(
        code: &machine::Function,
        function: &Function,
        selection: &Explanation,
        causes: &LaneCauses,
    ) -> Self {
        let pressure = rgc_regalloc::pressure(code).into_iter();
        let rules = selection.fired.iter().map(|(origin, remark)| Note::new(*origin, remark.clone()));
        Details {
            name: function.symbol.name.clone(),
            assembly: Vec::new(),
            pressure: pressure.map(|(origin, sgprs, vgprs)| Pressure { line: origin.into(), sgprs, vgprs }).collect(),
            remarks: rules.chain(causes.explain(code)).collect(),
            alu_instructions: selection.alu_instructions,
            alu_instructions_from_rules: selection.from_rules,
        }
    }

    /// Adds what is known once the code is allocated and finished.
    pub(crate) fn completed(
        mut self,
        code: &machine::Function,
        function: &Function,
        budget: &Budget,
        listing: &rgc_emit::Listing,
    ) -> Self {
        let lines = listing.text.lines().zip(&listing.origins);
        self.assembly = lines.map(|(text, &origin)| Note::new(origin, text.to_owned())).collect();
        self.add_spills(code, function, budget);
        self
    }

    fn add_spills(&mut self, code: &machine::Function, function: &Function, budget: &Budget) {
        type Live = fn(&Pressure) -> u32;
        let unlowered = Budget::new(function, code);
        let banks: [(_, _, _, _, Live); 2] = [
            ("SGPRs", code.resources.spilled_sgprs, budget.sgprs, unlowered.sgprs, |point| point.sgprs),
            ("VGPRs", code.resources.spilled_vgprs, budget.vgprs, unlowered.vgprs, |point| point.vgprs),
        ];
        for (bank, spilled, limit, most, live) in banks.into_iter().filter(|&(_, spilled, ..)| spilled > 0) {
            let Some(peak) = self.pressure.iter().max_by_key(|&point| live(point)) else { continue };
            let cause =
                if limit < most { format!("(an option lowers it from {most})") } else { budget_reason(function) };
            let pressure = format!("{} are live here, and the budget is {limit} {cause}", live(peak));
            let reason = match (live(peak) > limit, code.frame.makes_calls) {
                (true, _) => pressure,
                (false, true) => "a call overwrites registers whose values are still needed".to_owned(),
                (false, false) => format!("{pressure}, of which some are reserved or needed for copies"),
            };
            self.remarks.push(Note { line: peak.line, text: format!("{spilled} {bank} spill: {reason}"), cause: None });
        }
    }

    /// Says in a comment where the program's own line changes.
    fn name_source_lines(&mut self, map: &SourceMap) {
        let mut last = None;
        for note in &mut self.assembly {
            let Some(place) = map.debug_locations(note.line.origin).find(|place| place.line > 0) else { continue };
            let line = format!("{}:{}", place.file.escape_debug(), place.line);
            if last.as_ref() != Some(&line) {
                note.text += &format!("  ; {}", last.insert(line));
            }
        }
    }

    /// Turns origins into lines.
    pub(crate) fn locate_all(all: &mut [Details], map: &SourceMap) {
        for details in all {
            details.name_source_lines(map);
            let notes = details.assembly.iter_mut().chain(&mut details.remarks);
            let lines = notes.flat_map(|note| [Some(&mut note.line), note.cause.as_mut()]).flatten();
            for line in lines.chain(details.pressure.iter_mut().map(|point| &mut point.line)) {
                let found = map.position(line.origin).map(|(input, position)| (input, position.line));
                (line.input, line.number) = found.unwrap_or_default();
            }
            details.remarks.sort_by_key(|note| (note.line.input, note.line.number));
            details.remarks.dedup_by(|one, other| one.line == other.line && one.text == other.text);
        }
    }
}

fn budget_reason(function: &Function) -> String {
    let attributes = &function.attributes;
    let waves = attributes.min_waves_per_eu.map(|waves| format!(" and {waves} waves per SIMD")).unwrap_or_default();
    format!("(for workgroups of up to {} work-items{waves})", attributes.max_workgroup_size)
}
