//! Rewrites a module so that what its IR leaves undefined gets a chosen value. Two such fillings show which results
//! a compiler is free to choose.

/// `value` as a constant of the type that `text` ends with.
fn constant(text: &str, value: u32) -> Option<String> {
    let scalar = text.trim_end_matches('>').rsplit([' ', '(', '<']).next()?;
    let number = match scalar {
        "half" | "bfloat" | "float" | "double" => format!("{value}.0"),
        "i8" | "i16" | "i32" | "i64" => value.to_string(),
        _ => return None,
    };
    Some(if text.ends_with('>') { format!("splat ({scalar} {number})") } else { number })
}

/// A conversion to an integer that gives `value` where it is out of range.
fn fill_conversion(line: &str, value: u32) -> Option<String> {
    let (result, rest) = line.trim().split_once(" = fpto")?;
    let ((sign, source), to) = (rest.split_once(' ')?, rest.rsplit_once(" to ")?.1.split(',').next()?);
    let source = source.rsplit_once(" to ")?.0;
    let from = source.rsplit_once(' ')?.0;
    let condition = to.rsplit_once(' ').map_or("i1".into(), |(count, _)| format!("{count} i1>"));
    let (name, filling) = (format!("%filled.{}", result.trim_matches(['%', '"'])), constant(to, value)?);
    Some(format!(
        "{name}.value = call {to} @llvm.fpto{sign}.sat({source})
         {name}.back = {sign}tofp {to} {name}.value to {from}
         {name}.whole = call {from} @llvm.trunc({source})
         {name}.fits = fcmp oeq {from} {name}.back, {name}.whole
         {result} = select {condition} {name}.fits, {to} {name}.value, {to} {filling}\n"
    ))
}

fn fill_operands(line: &str, value: u32) -> String {
    let phi_type = line.split_once(" = phi ").and_then(|(_, rest)| rest.split(" [").next());
    let (mut filled, mut done) = (String::new(), 0);
    for (at, word) in line.match_indices(" undef").chain(line.match_indices(" poison")) {
        if let Some(constant) = constant(phi_type.unwrap_or(&line[..at]), value).filter(|_| at >= done) {
            filled.extend([&line[done..=at], &constant]);
            done = at + word.len();
        }
    }
    filled + &line[done..]
}

pub fn fill(text: &str, value: u32) -> String {
    let fill_line = |line: &str| match line.contains("shufflevector") {
        true => line.into(),
        false => fill_conversion(line, value).unwrap_or_else(|| fill_operands(line, value)),
    };
    text.split_inclusive('\n').map(fill_line).collect()
}
