//! Instructions nested in each other, such as `(add.nsw (zext x:8) 3)`, so that a row fits on a line, suits several widths,
//! and can be varied word by word. Operations and flags are spelled as in the IR's text, and read by its parser.
//!
//! A width follows a colon; without one, a value is as wide as its place suggests. On a comparison it is that of the
//! arguments. `p`, `u` and `v` are uniform variables, and other letters divergent ones. `min` and `max` are the signed
//! extremes, `top` is the number of the sign bit, and a number with a point is a float. Equal text is one value.

use std::sync::LazyLock;

use rgc_ir::Block;
use rgc_ir::generic::{Args, Body, Flags, Function, Inst, Interface, Intrinsic, Op, Passing, Value};
use rgc_ir::text::{Reader, Text};

use super::floats::{encode, sign};
use super::integers::{mask, signed};

const BUFFER_OFFSET: usize = 2;

/// The width that an argument has if it names none. `own` is that of the instruction, and `usual` that of the row.
fn suggested_width(op: Op, index: usize, own: u32, usual: u32) -> u32 {
    use Op::*;
    match (op, index) {
        (Select, 0) => 1,
        (Shl | LShr | AShr | Ldexp, 1) | (FunnelShl | FunnelShr, 2) | (Intrinsic(_), _) => 32,
        (Load(access), _) => access.space.pointer_bits(),
        (Concat, _) => own / 2,
        (Extract(_) | ZExt | SExt | FConvert | FToSigned | FToUnsigned | SignedToF | UnsignedToF, _) => usual,
        _ => own,
    }
}

/// Parentheses right after a letter belong to its word, as in `icmp(ult)`.
pub fn tokens(text: &str) -> Vec<String> {
    let (mut tokens, mut is_in_fields) = (vec![String::new()], false);
    for letter in text.chars() {
        let word = tokens.last_mut().expect("a word");
        match letter {
            '(' | ')' if is_in_fields || (letter == '(' && !word.is_empty()) => {
                word.push(letter);
                is_in_fields = letter == '(';
            }
            '(' | ')' => tokens.extend([letter.into(), String::new()]),
            ' ' if !is_in_fields => tokens.push(String::new()),
            _ => word.push(letter),
        }
    }
    tokens.retain(|token| !token.is_empty());
    tokens
}

/// A function that returns some expressions.
#[derive(Clone)]
pub struct Expressions {
    pub body: Body,
    pub function: Function,
    names: Vec<(String, u32)>,
    usual: u32,
}

pub static INTERFACE: LazyLock<Interface> = LazyLock::new(|| {
    Interface::read(&mut Reader::new("target \"gfx1100\"\ndeclare @f callable(32 sgpr, 32 vgpr)")).unwrap()
});

fn template() -> &'static Function {
    INTERFACE.functions.values().next().expect("a function")
}

impl Expressions {
    pub fn parse(text: &str, usual: u32) -> Self {
        let mut program = Expressions { body: Body::default(), function: template().clone(), names: Vec::new(), usual };
        program.function.signature.params.clear();
        program.body.add_block();
        let (tokens, mut results) = (tokens(text), Args::new());
        let mut rest = &tokens[..];
        while !rest.is_empty() {
            results.push(program.expression(&mut rest, usual));
            program.function.signature.results.push(Passing::Vgpr);
        }
        program.body.append(Block::ENTRY, Inst::new(Op::Return, 0, &results));
        program
    }

    pub fn widths(&self) -> Vec<u32> {
        self.names.iter().map(|&(_, bits)| bits).collect()
    }

    pub fn results(&self) -> &[Value] {
        &self.body[self.body.terminator(Block::ENTRY)].args
    }

    fn expression(&mut self, rest: &mut &[String], suggested: u32) -> Value {
        let is_list = rest[0] == "(";
        let head = &rest[usize::from(is_list)];
        *rest = &rest[1 + usize::from(is_list)..];
        let (name, width) = head.split_once(':').map_or((&head[..], None), |(name, bits)| (name, bits.parse().ok()));
        if !is_list {
            return self.leaf(name, width.unwrap_or(suggested));
        }
        let mut words = name.split('.');
        let op = Op::read_mnemonic(&mut Reader::new(words.next().expect("a word")));
        let op = op.unwrap_or_else(|error| panic!("{name}: {error}"));
        let flags = words.map(|word| Flags::read(&mut Reader::new(word)).expect("a flag")).collect();
        let compares = matches!(op, Op::ICmp(_) | Op::FCmp(_));
        let (own, mut args) = (width.unwrap_or(if compares { self.usual } else { suggested }), Args::new());
        while rest[0] != ")" {
            args.push(self.expression(rest, suggested_width(op, args.len(), own, self.usual)));
        }
        *rest = &rest[1..];
        if matches!(op, Op::Intrinsic(Intrinsic::Buffer(_))) {
            let zero = self.body.constant(0, 32);
            let descriptor = self.body.append(Block::ENTRY, Inst::new(Op::ZExt, 128, &[zero]));
            args = Args::from_slice(&[descriptor, zero, args[0], zero, zero, zero]);
        }
        let inst = Inst { flags, ..Inst::new(op, if compares { 1 } else { own }, &args) };
        let is_same = |old: &Inst| (old.op, old.bits, old.flags, &old.args) == (op, inst.bits, flags, &args);
        let same = self.body.insts.iter().find_map(|(value, old)| is_same(old).then_some(value));
        same.unwrap_or_else(|| self.body.append(Block::ENTRY, inst))
    }

    fn leaf(&mut self, name: &str, bits: u32) -> Value {
        let pattern = match name {
            "undef" => return self.body.undef(bits),
            "min" => sign(bits),
            "max" => mask(bits) >> 1,
            "top" => (self.usual - 1).into(),
            _ if name.starts_with(char::is_alphabetic) => return self.variable(name, bits),
            _ if name.contains('.') => encode(name.parse().expect("a float"), bits),
            _ if let Some(digits) = name.strip_prefix("0x") => u128::from_str_radix(digits, 16).expect("a number"),
            _ => name.parse::<i128>().expect("a number") as u128,
        };
        self.body.constant(pattern as u64, bits)
    }

    fn variable(&mut self, name: &str, bits: u32) -> Value {
        let key = (name.to_owned(), bits);
        if !self.names.contains(&key) {
            self.names.push(key.clone());
            let mut param = template().signature.params[usize::from(!"puv".contains(name))];
            param.bits = bits;
            self.function.signature.params.push(param);
        }
        self.body.leaf(Op::Param(self.names.iter().position(|other| *other == key).expect("it is there") as u32), bits)
    }

    pub fn text(&self) -> String {
        self.results().iter().map(|&result| self.text_of(result, self.usual)).collect::<Vec<_>>().join(" ")
    }

    fn text_of(&self, value: Value, suggested: u32) -> String {
        let inst = &self.body[value];
        let (own, suggested) = match inst.op {
            Op::ICmp(_) | Op::FCmp(_) => (self.body[inst.args[0]].bits, self.usual),
            _ => (inst.bits, suggested),
        };
        let width = if own == suggested { String::new() } else { format!(":{own}") };
        let args = match inst.op {
            Op::Param(index) => return format!("{}{width}", self.names[index as usize].0),
            Op::Undef => return format!("undef{width}"),
            Op::Const(constant) => {
                return match signed(constant.into(), own) {
                    small @ -9999..=9999 => format!("{small}{width}"),
                    _ => format!("{constant:#x}{width}"),
                };
            }
            Op::Intrinsic(Intrinsic::Buffer(_)) => &inst.args[BUFFER_OFFSET..=BUFFER_OFFSET],
            _ => &inst.args[..],
        };
        let head =
            inst.flags.iter().fold(inst.op.mnemonic().to_string(), |head, flag| format!("{head}.{}", flag.text()))
                + &width;
        let add_arg = |text: String, (index, &arg): (usize, &Value)| {
            text + " " + &self.text_of(arg, suggested_width(inst.op, index, own, self.usual))
        };
        format!("({})", args.iter().enumerate().fold(head, add_arg))
    }
}
