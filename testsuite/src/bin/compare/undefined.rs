//! Rewrites a module so that what its IR leaves undefined gets a chosen value. Two such fillings show which results
//! a compiler is free to choose.

use rustc_hash::FxHashMap;

use crate::module::named_types;

/// How many more brackets `character` opens than it closes.
fn nesting(character: char) -> i32 {
    i32::from("<{[".contains(character)) - i32::from(">}]".contains(character))
}

/// The type that `text` ends with.
fn last_type(text: &str) -> &str {
    let mut depth = 0;
    let is_before_type = |character| {
        depth += nesting(character);
        depth > 0 || depth == 0 && " (".contains(character)
    };
    text.rsplit(is_before_type).next().unwrap_or(text)
}

struct Filling<'a> {
    value: u32,
    named_types: FxHashMap<&'a str, &'a str>,
}

impl Filling<'_> {
    /// A constant of the type `t` with the value in all its numbers.
    fn constant(&self, t: &str) -> Option<String> {
        let member = |t: &str| format!("{t} {}", self.constant(t.trim()).as_deref().unwrap_or("poison"));
        let within = |open, close| t.strip_prefix(open)?.strip_suffix(close);
        if let Some(definition) = self.named_types.get(t) {
            self.constant(definition)
        } else if let Some(members) = within("{ ", " }") {
            let mut depth = 0;
            let ends_member = |character| {
                depth += nesting(character);
                depth == 0 && character == ','
            };
            Some(format!("{{ {} }}", members.split(ends_member).map(member).collect::<Vec<_>>().join(",")))
        } else if let Some(array) = within("[", "]") {
            let (count, element) = array.split_once(" x ")?;
            Some(format!("[{}]", vec![member(element); count.parse().ok()?].join(", ")))
        } else if let Some(inner) = within("<", ">") {
            match inner.starts_with('{') {
                true => Some(format!("<{}>", self.constant(inner)?)),
                false => Some(format!("splat ({})", member(inner.split_once(" x ")?.1))),
            }
        } else {
            match t {
                "half" | "bfloat" | "float" | "double" => Some(format!("{}.0", self.value)),
                "i8" | "i16" | "i32" | "i64" => Some(self.value.to_string()),
                _ => None,
            }
        }
    }

    /// A conversion to an integer that gives the value where it is out of range.
    fn conversion(&self, line: &str) -> Option<String> {
        let (result, rest) = line.trim().split_once(" = fpto")?;
        let ((sign, source), to) = (rest.split_once(' ')?, rest.rsplit_once(" to ")?.1.split(',').next()?);
        let source = source.rsplit_once(" to ")?.0;
        let from = source.rsplit_once(' ')?.0;
        let condition = to.rsplit_once(' ').map_or("i1".into(), |(count, _)| format!("{count} i1>"));
        let (name, filling) = (format!("%filled.{}", result.trim_matches(['%', '"'])), self.constant(to)?);
        Some(format!(
            "{name}.value = call {to} @llvm.fpto{sign}.sat({source})
         {name}.back = {sign}tofp {to} {name}.value to {from}
         {name}.whole = call {from} @llvm.trunc({source})
         {name}.fits = fcmp oeq {from} {name}.back, {name}.whole
         {result} = select {condition} {name}.fits, {to} {name}.value, {to} {filling}\n"
        ))
    }

    fn operands(&self, line: &str) -> String {
        let phi_type = line.split_once(" = phi ").and_then(|(_, rest)| rest.split(" [ ").next());
        let (mut filled, mut done) = (String::new(), 0);
        for (at, word) in line.match_indices(" undef").chain(line.match_indices(" poison")) {
            if let Some(constant) = self.constant(last_type(phi_type.unwrap_or(&line[..at]))).filter(|_| at >= done) {
                filled.extend([&line[done..=at], &constant]);
                done = at + word.len();
            }
        }
        filled + &line[done..]
    }
}

pub fn fill(text: &str, value: u32) -> String {
    let filling = Filling { value, named_types: named_types(text) };
    // A shuffle's mask must stay in range, and a variable in LDS takes no initializer.
    let fill_line = |line: &str| match line.contains("shufflevector") || line.starts_with('@') {
        true => line.into(),
        false => filling.conversion(line).unwrap_or_else(|| filling.operands(line)),
    };
    text.split_inclusive('\n').map(fill_line).collect()
}
