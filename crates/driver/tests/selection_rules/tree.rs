//! Trees of operations on `a`, `b` and `c`, and their LLVM IR.

use std::fmt::{self, Write};

#[derive(Clone, Copy, PartialEq)]
pub struct Type {
    pub bits: u32,
    pub lanes: u32,
    pub is_float: bool,
}

const BOOLEAN: Type = Type { bits: 1, lanes: 1, is_float: false };

impl Type {
    /// Reads `i16`, `f32` or `2xf16`.
    pub fn parse(text: &str) -> Type {
        let (lanes, element) = text.split_once('x').unwrap_or(("1", text));
        Type { bits: element[1..].parse().unwrap(), lanes: lanes.parse().unwrap(), is_float: element.starts_with('f') }
    }

    pub fn total_bits(self) -> u32 {
        self.bits * self.lanes
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let element = match self.is_float {
            true => ["half", "float", "double"][self.bits as usize / 32].to_owned(),
            false => format!("i{}", self.bits),
        };
        if self.lanes == 1 { f.write_str(&element) } else { write!(f, "<{} x {element}>", self.lanes) }
    }
}

pub struct Tree {
    /// An input, a number, or an operation.
    pub word: &'static str,
    pub ty: Type,
    pub operands: Vec<Tree>,
}

const CASTS: [&str; 10] =
    ["zext", "sext", "trunc", "bitcast", "fpext", "fptrunc", "fptosi", "fptoui", "sitofp", "uitofp"];
pub const MEMORIES: [&str; 5] = ["global", "flat", "lds", "private", "buffer"];

fn operand_count(word: &str) -> usize {
    let unary = "ctpop ctlz cttz ctlz_nonzero cttz_nonzero abs bitreverse bswap fneg fabs floor ceil ftrunc roundeven \
                 canonicalize mantissa exponent is_normal amdgcn.rcp amdgcn.rsq amdgcn.sqrt amdgcn.exp2 amdgcn.log";
    match word {
        "select" | "fma" | "fmuladd" | "fshr" | "amdgcn.fmed3" => 3,
        _ if CASTS.contains(&word) || MEMORIES.contains(&word) || unary.split_whitespace().any(|op| op == word) => 1,
        _ => 2,
    }
}

impl Tree {
    /// Inputs and numbers have the type `ty`, unless they name another after a colon, as casts do.
    pub fn parse(text: &'static str, ty: Type) -> Tree {
        let mut words = text.split_whitespace();
        let tree = Tree::take(&mut words, ty);
        assert_eq!(words.next(), None, "{text}");
        tree
    }

    fn take(words: &mut impl Iterator<Item = &'static str>, default: Type) -> Tree {
        let word = words.next().expect("an operand");
        let (word, named) = word.split_once(':').map_or((word, None), |(word, ty)| (word, Some(Type::parse(ty))));
        let leaf = |word, ty| Tree { word, ty, operands: Vec::new() };
        if matches!(word, "a" | "b" | "c") || word.parse::<f64>().is_ok() {
            return leaf(word, named.unwrap_or(default));
        }
        if let "not" | "amount" = word {
            let first = Tree::take(words, default);
            let (ty, mask) = (first.ty, (first.ty.bits - 1).to_string().leak());
            let (word, second) = if word == "not" { ("xor", leaf("-1", ty)) } else { ("and", leaf(mask, ty)) };
            return Tree { word, ty, operands: vec![first, second] };
        }
        let operands: Vec<Tree> = (0..operand_count(word)).map(|_| Tree::take(words, default)).collect();
        let ty = match word {
            _ if word.starts_with("icmp.") || word.starts_with("fcmp.") || word == "is_normal" => BOOLEAN,
            "exponent" => Type::parse("i32"),
            _ => named.unwrap_or(operands[usize::from(word == "select")].ty),
        };
        Tree { word, ty, operands }
    }

    /// Appends the instructions, and gives the name of the result. Those of the operations begin with `%t`.
    pub fn write(&self, flags: &str, code: &mut String) -> String {
        let (word, ty) = (self.word, self.ty);
        let names: Vec<String> = self.operands.iter().map(|operand| operand.write(flags, code)).collect();
        let typed: Vec<String> =
            self.operands.iter().zip(&names).map(|(tree, name)| format!("{} {name}", tree.ty)).collect();
        let (r, all, flags) = (format!("%t{}", code.len()), typed.join(", "), if ty.is_float { flags } else { "" });
        let call = |name: &str, extra: &str| format!("{r} = call {flags} {ty} @llvm.{name}({all}{extra})");
        let line = match word {
            "a" | "b" | "c" => {
                let (bits, name) = (ty.total_bits(), format!("%in{}", code.len()));
                let narrow = if bits == 64 { "bitcast" } else { "trunc" };
                writeln!(
                    code,
                    "{name}.bits = {narrow} i64 %{word} to i{bits}\n{name} = bitcast i{bits} {name}.bits to {ty}"
                )
                .unwrap();
                return name;
            }
            _ if names.is_empty() && ty.lanes > 1 => return format!("splat ({} {word})", Type { lanes: 1, ..ty }),
            _ if names.is_empty() => return word.to_owned(),
            "add" | "sub" | "mul" | "and" | "or" | "xor" | "shl" | "lshr" | "ashr" | "udiv" | "sdiv" | "fadd"
            | "fsub" | "fmul" | "fdiv" => format!("{r} = {word} {flags} {}, {}", typed[0], names[1]),
            "disjoint" => format!("{r} = or disjoint {}, {}", typed[0], names[1]),
            "fneg" | "select" => format!("{r} = {word} {all}"),
            "fptrunc" => format!("{r} = fptrunc {flags} {all} to {ty}"),
            _ if CASTS.contains(&word) => format!("{r} = {word} {all} to {ty}"),
            _ if ty == BOOLEAN && word.contains('.') => {
                format!("{r} = {} {}, {}", word.replace('.', " "), typed[0], names[1])
            }
            _ if MEMORIES.contains(&word) => through_memory(word, &r, &all, ty),
            "gep" => format!(
                "{r}.base = inttoptr {} to ptr addrspace(3)
                 {r}.sum = getelementptr i8, ptr addrspace(3) {r}.base, {}
                 {r} = ptrtoint ptr addrspace(3) {r}.sum to {ty}",
                typed[0], typed[1]
            ),
            "mantissa" | "exponent" => {
                let pair = format!("{{{}, i32}}", self.operands[0].ty);
                format!(
                    "{r}.both = call {pair} @llvm.frexp({all})\n{r} = extractvalue {pair} {r}.both, {}",
                    u8::from(word == "exponent")
                )
            }
            "abs" | "ctlz" | "cttz" => call(word, ", i1 false"),
            "ctlz_nonzero" | "cttz_nonzero" => call(&word[..4], ", i1 true"),
            "is_normal" => call("is.fpclass", ", i32 264"),
            "ftrunc" => call("trunc", ""),
            _ => call(word, ""),
        };
        writeln!(code, "{line}").unwrap();
        r
    }
}

/// Stores a value in the lane's own 16 bytes of this memory, and loads it again.
fn through_memory(memory: &str, r: &str, value: &str, ty: Type) -> String {
    let barrier = r#"call void asm sideeffect "", "~{memory}"()"#;
    let (pointer, base) = match memory {
        "buffer" => {
            let place = format!("ptr addrspace(8) {r}.at, i32 %place, i32 0, i32 0");
            return format!(
                "{r}.at = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(
                     ptr addrspace(1) %spare, i16 0, i64 1024, i32 822243244)
                 call void @llvm.amdgcn.raw.ptr.buffer.store({value}, {place}) ; %t
                 {barrier}
                 {r} = call {ty} @llvm.amdgcn.raw.ptr.buffer.load({place})"
            );
        }
        "global" => ("ptr addrspace(1)", "%spare"),
        "flat" => ("ptr", "%flat"),
        "lds" => ("ptr addrspace(3)", "@lds"),
        _ => ("ptr addrspace(5)", "%stack"),
    };
    format!(
        r#"{r}.sum = getelementptr i8, {pointer} {base}, i32 %place
           {r}.at = call {pointer} asm "", "=v,0"({pointer} {r}.sum)
           store {value}, {pointer} {r}.at, align 16 ; %t
           {barrier}
           {r} = load {ty}, {pointer} {r}.at, align 16"#
    )
}
