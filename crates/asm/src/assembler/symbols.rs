//! Labels, assigned symbols and the values of expressions.

use std::ops::Range;

use rgc_emit::elf::{Binding, ElfObject, ElfSymbol, SymbolPlace, SymbolRef};
use rgc_isa::parse::{BinaryOp, Expr, Term};
use rustc_hash::FxHashMap;

use super::sections::{OpenSections, SectionOffset};
use super::{Result, SourceFault};

/// How many symbols may each be defined by the next.
const MAX_CHAIN: u32 = 200;

#[derive(Clone, Default)]
enum SymbolDefinition {
    #[default]
    None,
    Label(SectionOffset),
    Assigned(Expr),
    /// An assigned symbol, once its value is known.
    Known(SymbolValue),
}

pub struct SymbolEntry {
    pub symbol: ElfSymbol,
    /// Unless a directive says otherwise, a symbol is local if the file defines it.
    pub binding: Option<Binding>,
    pub size: Option<Expr>,
    definition: SymbolDefinition,
    in_object: Option<SymbolRef>,
}

/// A number, or a symbol's address plus a number.
#[derive(Clone)]
pub struct SymbolValue {
    pub number: i64,
    /// The symbol's index, and what follows its `@`.
    pub anchor: Option<(usize, String)>,
}

#[derive(Default)]
pub struct Symbols {
    entries: Vec<SymbolEntry>,
    by_name: FxHashMap<String, usize>,
}

impl Symbols {
    fn index(&mut self, name: &str) -> usize {
        self.by_name.get(name).copied().unwrap_or_else(|| {
            let symbol = ElfSymbol::undefined(name);
            self.by_name.insert(name.to_owned(), self.entries.len());
            self.entries.push(SymbolEntry {
                symbol,
                binding: None,
                size: None,
                definition: SymbolDefinition::None,
                in_object: None,
            });
            self.entries.len() - 1
        })
    }

    pub fn entry(&mut self, name: &str) -> &mut SymbolEntry {
        let index = self.index(name);
        &mut self.entries[index]
    }

    /// The entry of a symbol that is about to be defined.
    pub fn fresh(&mut self, name: &str, span: &Range<usize>) -> Result<&mut SymbolEntry> {
        let entry = self.entry(name);
        match (&entry.definition, entry.symbol.place) {
            (SymbolDefinition::None, SymbolPlace::Undefined) => Ok(entry),
            _ => Err(SourceFault::invalid(span, format!("`{name}` is defined twice"))),
        }
    }

    pub fn define_label(&mut self, name: &str, at: SectionOffset, span: &Range<usize>) -> Result {
        self.fresh(name, span).map(|entry| entry.definition = SymbolDefinition::Label(at))
    }

    /// Only a constant can be assigned again: its uses so far have their value already.
    pub fn assign(&mut self, name: &str, expr: Expr) -> Result {
        let definition = &mut self.entry(name).definition;
        if matches!(definition, SymbolDefinition::Known(SymbolValue { anchor: None, .. })) {
            *definition = SymbolDefinition::None;
        }
        let entry = self.fresh(name, &expr.span)?;
        entry.definition = expr.constant().map_or(SymbolDefinition::Assigned(expr), |number| {
            SymbolDefinition::Known(SymbolValue { number, anchor: None })
        });
        Ok(())
    }

    /// The label that a value is plainly relative to.
    pub fn location(&self, value: &SymbolValue) -> Option<SectionOffset> {
        match value.anchor.as_ref().map(|(index, variant)| (&self.entries[*index].definition, variant.as_str())) {
            Some((&SymbolDefinition::Label(at), "")) => Some(at),
            _ => None,
        }
    }

    pub fn constant(&mut self, expr: &Expr) -> Result<i64> {
        let value = self.evaluate(expr)?;
        if value.anchor.is_none() { Ok(value.number) } else { Err(self.not_constant(&[&value], &expr.span)) }
    }

    pub fn not_constant(&self, values: &[&SymbolValue], span: &Range<usize>) -> SourceFault {
        let mut anchors =
            values.iter().filter_map(|value| value.anchor.as_ref()).map(|(index, _)| &self.entries[*index]);
        match anchors.find(|entry| matches!(entry.definition, SymbolDefinition::None)) {
            Some(entry) => SourceFault::invalid(span, format!("`{}` is not defined", entry.symbol.name)),
            None => SourceFault::invalid(span, "this depends on an address that only the linker knows"),
        }
    }

    pub fn evaluate(&mut self, expr: &Expr) -> Result<SymbolValue> {
        self.evaluate_at(expr, 0)
    }

    fn evaluate_at(&mut self, expr: &Expr, depth: u32) -> Result<SymbolValue> {
        if depth > MAX_CHAIN {
            return Err(SourceFault::invalid(
                &expr.span,
                "this symbol is defined by itself, or through too many others",
            ));
        }
        let mut stack: Vec<SymbolValue> = Vec::new();
        for term in &expr.terms {
            let value = match term {
                &Term::Number(number) => SymbolValue { number, anchor: None },
                Term::Symbol { name, variant } => {
                    let index = self.index(name);
                    let mut value = self.value_of(index, depth)?;
                    match &mut value.anchor {
                        _ if variant.is_empty() => {}
                        Some((_, plain)) if plain.is_empty() => plain.clone_from(variant),
                        _ => value = SymbolValue { number: 0, anchor: Some((index, variant.clone())) },
                    }
                    value
                }
                &Term::Apply(op) => {
                    let (right, left) = stack.pop().zip(stack.pop()).expect("an operator follows its operands");
                    self.combine(op, left, right, &expr.span)?
                }
            };
            stack.push(value);
        }
        Ok(stack.pop().expect("an expression has a value"))
    }

    fn value_of(&mut self, index: usize, depth: u32) -> Result<SymbolValue> {
        match self.entries[index].definition.clone() {
            SymbolDefinition::None | SymbolDefinition::Label(_) => {
                Ok(SymbolValue { number: 0, anchor: Some((index, String::new())) })
            }
            SymbolDefinition::Known(value) => Ok(value),
            SymbolDefinition::Assigned(expr) => {
                let value = self.evaluate_at(&expr, depth + 1)?;
                self.entries[index].definition = SymbolDefinition::Known(value.clone());
                Ok(value)
            }
        }
    }

    fn combine(&self, op: BinaryOp, left: SymbolValue, right: SymbolValue, span: &Range<usize>) -> Result<SymbolValue> {
        let number = op
            .apply(left.number, right.number)
            .ok_or_else(|| SourceFault::invalid(span, "the expression has no result"))?;
        match (op, &left.anchor, &right.anchor, self.location(&left).zip(self.location(&right))) {
            (_, None, None, _) | (BinaryOp::Add | BinaryOp::Subtract, _, None, _) => Ok(SymbolValue { number, ..left }),
            (BinaryOp::Add, None, _, _) => Ok(SymbolValue { number, ..right }),
            (BinaryOp::Subtract, _, _, Some((to, from))) if to.section == from.section => {
                Ok(SymbolValue { number: number.wrapping_add(to.offset as i64 - from.offset as i64), anchor: None })
            }
            _ => Err(self.not_constant(&[&left, &right], span)),
        }
    }

    /// Puts a symbol into the object, once. [`Self::move_into`] fills it in.
    pub fn reference(&mut self, index: usize, object: &mut ElfObject, span: &Range<usize>) -> Result<SymbolRef> {
        let entry = &mut self.entries[index];
        if entry.is_temporary()
            && matches!((&entry.definition, entry.symbol.place), (SymbolDefinition::None, SymbolPlace::Undefined))
        {
            return Err(SourceFault::invalid(span, format!("`{}` is not defined", entry.symbol.name)));
        }
        Ok(*entry.in_object.get_or_insert_with(|| object.symbols.push(entry.symbol.clone())))
    }

    pub fn move_into(&mut self, object: &mut ElfObject, sections: &OpenSections) -> Result {
        for index in 0..self.entries.len() {
            let entry = &self.entries[index];
            if entry.is_temporary() && entry.in_object.is_none() {
                continue;
            }
            let (size, binding, in_object) = (entry.size.clone(), entry.binding, entry.in_object);
            let mut symbol = entry.symbol.clone();
            let value = self.value_of(index, 0)?;
            symbol.place = match self.location(&value) {
                Some(at) => SymbolPlace::Section {
                    section: sections.in_object(at),
                    offset: at.offset.wrapping_add(value.number as u64),
                },
                None if value.anchor.is_none() => SymbolPlace::Absolute(value.number as u64),
                None => symbol.place,
            };
            symbol.size = size.map_or(Ok(symbol.size), |size| self.constant(&size).map(|size| size as u64))?;
            let is_defined_here = matches!(symbol.place, SymbolPlace::Section { .. } | SymbolPlace::Absolute(_));
            symbol.binding = binding.unwrap_or(if is_defined_here { Binding::Local } else { Binding::Global });
            if let Some(id) = in_object {
                object.symbols[id] = symbol;
            } else if binding.is_some() || symbol.place != SymbolPlace::Undefined {
                object.symbols.push(symbol);
            }
        }
        Ok(())
    }
}

impl SymbolEntry {
    /// Such a symbol stays out of the object unless a relocation needs it.
    fn is_temporary(&self) -> bool {
        self.symbol.name.starts_with(".L") && self.binding.is_none()
    }
}
