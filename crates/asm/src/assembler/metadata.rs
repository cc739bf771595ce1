//! Metadata blocks: YAML in the text, MessagePack in the note.

use rgc_emit::RegisterList;
use rmpv::Value;
use yaml_rust2::parser::{Event, Parser, Tag};
use yaml_rust2::scanner::{Marker, TScalarStyle};

use super::{Assembler, Result, SourceFault};
use crate::{MAX_METADATA_DEPTH, METADATA_NOTE, PAL_REGISTERS_NOTE};

impl Assembler<'_> {
    pub(super) fn metadata(&mut self, end: &str) -> Result {
        self.parser.expect_line_end()?;
        let (start, text) = self.parser.lines_until(end)?;
        let mut reader = YamlReader { events: Parser::new_from_str(text), text, start };
        let mut bytes = Vec::new();
        rmpv::encode::write_value(&mut bytes, &reader.document()?).expect("a vector takes any bytes");
        self.notes.push((METADATA_NOTE, bytes));
        Ok(())
    }

    /// PAL's older form: the numbers of registers and their values, in turn.
    pub(super) fn pal_registers(&mut self) -> Result {
        let mut settings = Vec::new();
        while settings.is_empty() || self.parser.eat(",") {
            let number = self.parser.integer(0..=u32::MAX)?;
            self.parser.expect(",")?;
            settings.push([number, self.parser.integer(0..=u32::MAX)?]);
        }
        self.notes.push((PAL_REGISTERS_NOTE, RegisterList::from_iter(settings).to_bytes()));
        Ok(())
    }
}

struct YamlReader<'a> {
    events: Parser<std::str::Chars<'a>>,
    text: &'a str,
    /// Where `text` lies in the file.
    start: usize,
}

impl YamlReader<'_> {
    fn fault(&self, marker: &Marker, message: &str) -> SourceFault {
        let line: usize = self.text.split_inclusive('\n').take(marker.line().saturating_sub(1)).map(str::len).sum();
        let offset = self.start + line + marker.col();
        SourceFault::invalid(&(offset..offset), format!("in the metadata: {message}"))
    }

    fn next(&mut self) -> Result<(Event, Marker)> {
        loop {
            match self.events.next_token().map_err(|error| self.fault(error.marker(), error.info()))? {
                (Event::StreamStart | Event::DocumentStart | Event::DocumentEnd, _) => {}
                event => return Ok(event),
            }
        }
    }

    fn document(&mut self) -> Result<Value> {
        let (first, start) = self.next()?;
        match (self.value(first, &start, 0)?, self.next()?) {
            (map @ Value::Map(_), (Event::StreamEnd, _)) => Ok(map),
            _ => Err(self.fault(&start, "expected one map")),
        }
    }

    fn value(&mut self, event: Event, marker: &Marker, depth: usize) -> Result<Value> {
        match event {
            _ if depth > MAX_METADATA_DEPTH => Err(self.fault(marker, "nested too deeply")),
            Event::Scalar(text, style, _, tag) => Ok(scalar(text, style, tag)),
            Event::SequenceStart(..) => self.items(depth + 1).map(Value::Array),
            Event::MappingStart(..) => {
                let items = self.items(depth + 1)?;
                let mut entries: Vec<_> =
                    items.as_chunks().0.iter().cloned().map(|[key, value]| (key, value)).collect();
                // LLVM's order: numbers, then strings.
                entries.sort_by(|(a, _), (b, _)| (a.as_str(), a.as_u64()).cmp(&(b.as_str(), b.as_u64())));
                match entries.windows(2).find(|pair| pair[0].0 == pair[1].0) {
                    Some(pair) => Err(self.fault(marker, &format!("the key {} is given twice", pair[0].0))),
                    None => Ok(Value::Map(entries)),
                }
            }
            _ => Err(self.fault(marker, "expected a value")),
        }
    }

    /// The values up to the end of a list, or the keys and values up to the end of a map.
    fn items(&mut self, depth: usize) -> Result<Vec<Value>> {
        let mut items = Vec::new();
        loop {
            match self.next()? {
                (Event::SequenceEnd | Event::MappingEnd, _) => return Ok(items),
                (event, marker) => items.push(self.value(event, &marker, depth)?),
            }
        }
    }
}

fn scalar(text: String, style: TScalarStyle, tag: Option<Tag>) -> Value {
    if style != TScalarStyle::Plain || tag.is_some_and(|tag| tag.suffix.ends_with("str")) {
        return text.into();
    }
    // PAL's registers are written as their number, then their name in parentheses.
    let number = text.split_once(" (").filter(|_| text.starts_with("0x")).map_or(text.as_str(), |(number, _)| number);
    let unsigned = number.strip_prefix("0x").map_or_else(|| number.parse(), |digits| u64::from_str_radix(digits, 16));
    let typed = unsigned.map(Value::from).ok().or(text.parse::<i64>().map(Value::from).ok());
    typed.or(text.parse::<bool>().map(Value::from).ok()).unwrap_or_else(|| text.into())
}
