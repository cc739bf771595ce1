//! A program as LLVM IR. Its first scalar argument is zero, and hides the numbers of rounds.

use std::fmt::{self, Write};

use super::run::{FACTOR, ROUND_BYTES};
use super::{Arrangement, Fill, Guard, Kind, Program, Route, SLOT_BYTES, Statement, TILES};
use crate::fuzz::judge::EXEMPT;

/// The bytes before each tile, so that no destination is negative without the instruction's offset.
const MARGIN: u32 = 4096;
const LDS: &str = "ptr addrspace(3)";
const GLOBAL: &str = "ptr addrspace(1)";

struct Printer<'a> {
    program: &'a Program,
    text: String,
    names: u32,
    /// The innermost loop's pointer to the thread's input of the next round.
    cursor: Option<String>,
}

macro_rules! line {
    ($printer:expr, $($format:tt)*) => { _ = writeln!($printer.text, $($format)*) };
}

/// Gives the name of the result.
macro_rules! value {
    ($printer:expr, $($format:tt)*) => {{
        let name = format!("%{}", $printer.name());
        line!($printer, "  {name} = {}", format_args!($($format)*));
        name
    }};
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Only the path that runs is free of races.
        if self.body.iter().any(|statement| matches!(statement.kind, Kind::Loop(..) | Kind::Branch(..))) {
            writeln!(f, "{EXEMPT}lds-before-wait")?;
        }
        let (threads, lanes) = (self.threads(), self.wave_size);
        let (count, bytes) = match self.arrangement {
            Arrangement::Variables => (TILES, self.tile_bytes()),
            _ => (1, TILES * self.tile_bytes()),
        };
        (0..count).try_for_each(|tile| {
            writeln!(f, "@tile{tile} = internal addrspace(3) global [{bytes} x i8] poison, align 16")
        })?;
        let mut printer = Printer { program: self, text: String::new(), names: 0, cursor: None };
        for tile in 0..TILES {
            let slot = printer.place(tile, "0", "%slot");
            line!(printer, "  store <4 x i32> %numbers, {LDS} {slot}, align 16");
        }
        printer.guard(Guard { barrier: true, ..Guard::default() });
        printer.body(&self.body, "0");
        writeln!(
            f,
            "
define internal i32 @inverse(i32 %word) noinline {{
  %inverse = xor i32 %word, -1
  ret i32 %inverse
}}

define amdgpu_kernel void @tiles({GLOBAL} %input, {GLOBAL} %work, {GLOBAL} %output, i32 %zero, i32 %b, i32 %c, i32 %d) \
\"amdgpu-flat-work-group-size\"=\"{threads},{threads}\" {{
  %sum = alloca i32, addrspace(5)
  %thread = call i32 @llvm.amdgcn.workitem.id.x()
  store i32 %thread, ptr addrspace(5) %sum
  %number = insertelement <4 x i32> poison, i32 %thread, i32 0
  %numbers = shufflevector <4 x i32> %number, <4 x i32> poison, <4 x i32> zeroinitializer
  %lane = urem i32 %thread, {lanes}
  %first = sub i32 %thread, %lane
  %part = mul i32 %first, {SLOT_BYTES}
  %slot = mul i32 %thread, {SLOT_BYTES}
{}  %last = load i32, ptr addrspace(5) %sum
  %result = getelementptr i8, {GLOBAL} %output, i32 %slot
  store i32 %last, {GLOBAL} %result
  ret void
}}

!0 = distinct !{{!0}}
!1 = !{{!\"amdgpu-synchronize-as\", !\"local\"}}",
            printer.text
        )?;
        (0..TILES).filter(|_| self.arrangement == Arrangement::Scopes).try_for_each(|tile| {
            let others: Vec<_> = (0..TILES).filter(|&other| other != tile).map(|other| format!("!1{other}")).collect();
            writeln!(
                f,
                "!1{tile} = distinct !{{!1{tile}, !0}}\n!2{tile} = !{{!1{tile}}}\n!3{tile} = !{{{}}}",
                others.join(", ")
            )
        })
    }
}

impl Program {
    fn tile_bytes(&self) -> u32 {
        MARGIN + self.threads() * SLOT_BYTES
    }
}

impl Printer<'_> {
    fn name(&mut self) -> String {
        self.names += 1;
        format!("n{}", self.names)
    }

    fn place(&mut self, tile: u32, round: &str, offset: &str) -> String {
        let (variable, index) = match self.program.arrangement {
            Arrangement::Variables => (tile, "0".into()),
            Arrangement::Scopes => (0, tile.to_string()),
            Arrangement::Rotating => {
                let moved = value!(self, "add i32 {round}, {tile}");
                (0, value!(self, "urem i32 {moved}, {TILES}"))
            }
        };
        let bytes = self.program.tile_bytes();
        let start = value!(self, "getelementptr [{bytes} x i8], {LDS} @tile{variable}, i32 {index}, i32 {MARGIN}");
        value!(self, "getelementptr i8, {LDS} {start}, i32 {offset}")
    }

    fn scopes(&self, tile: u32) -> String {
        match self.program.arrangement {
            Arrangement::Scopes => format!(", !alias.scope !2{tile}, !noalias !3{tile}"),
            _ => String::new(),
        }
    }

    fn sum(&mut self) -> String {
        value!(self, "load i32, ptr addrspace(5) %sum")
    }

    fn take_in(&mut self, word: &str) {
        let sum = self.sum();
        let product = value!(self, "mul i32 {sum}, {FACTOR}");
        let sum = value!(self, "add i32 {product}, {word}");
        line!(self, "  store i32 {sum}, ptr addrspace(5) %sum");
    }

    fn guard(&mut self, guard: Guard) {
        if guard.mark {
            line!(self, "  call void @llvm.amdgcn.asyncmark()");
        }
        if let Some(open) = guard.wait {
            line!(self, "  call void @llvm.amdgcn.wait.asyncmark(i16 {open})");
        }
        if guard.barrier {
            let note = if self.program.has_local_fences { ", !mmra !1" } else { "" };
            line!(self, "  fence syncscope(\"workgroup\") release{note}\n  call void @llvm.amdgcn.s.barrier()");
            line!(self, "  fence syncscope(\"workgroup\") acquire{note}");
        }
    }

    fn body(&mut self, body: &[Statement], round: &str) {
        for statement in body {
            self.guard(statement.before.get());
            self.statement(&statement.kind, round);
        }
    }

    fn branch(&mut self, condition: &str, mut arm: impl FnMut(&mut Self, usize)) {
        let [first, second, join] = [(); 3].map(|()| self.name());
        line!(self, "  br i1 {condition}, label %{first}, label %{second}");
        for (index, label) in [first, second].into_iter().enumerate() {
            line!(self, "{label}:");
            arm(self, index);
            line!(self, "  br label %{join}");
        }
        line!(self, "{join}:");
    }

    fn statement(&mut self, kind: &Kind, round: &str) {
        match *kind {
            Kind::Fill(tile, fill) if fill.lanes == self.program.wave_size => self.fill(tile, fill, round),
            Kind::Fill(tile, fill) => {
                let takes_part = value!(self, "icmp ult i32 %lane, {}", fill.lanes);
                self.branch(&takes_part, |this, arm| _ = (arm == 0).then(|| this.fill(tile, fill, round)));
            }
            Kind::Read { tile, flipped, dword, is_flat } => {
                let offset = value!(self, "xor i32 %slot, {}", flipped * SLOT_BYTES + 4 * dword);
                let (mut place, scopes) = (format!("{LDS} {}", self.place(tile, round, &offset)), self.scopes(tile));
                if is_flat {
                    let flat = value!(self, "addrspacecast {place} to ptr");
                    let number = value!(self, "ptrtoint ptr {flat} to i64");
                    let wide_zero = value!(self, "zext i32 %zero to i64");
                    let hidden = value!(self, "xor i64 {number}, {wide_zero}");
                    place = format!("ptr {}", value!(self, "inttoptr i64 {hidden} to ptr"));
                }
                let word = value!(self, "load i32, {place}{scopes}");
                self.take_in(&word);
            }
            Kind::ReadTransposed(tile) => {
                let (place, scopes) = (self.place(tile, round, "%slot"), self.scopes(tile));
                let halves = value!(self, "call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64({LDS} {place}){scopes}");
                let words = value!(self, "bitcast <4 x i16> {halves} to <2 x i32>");
                for index in 0..2 {
                    let word = value!(self, "extractelement <2 x i32> {words}, i32 {index}");
                    self.take_in(&word);
                }
            }
            Kind::Write(tile) => {
                let (place, sum, scopes) = (self.place(tile, round, "%slot"), self.sum(), self.scopes(tile));
                line!(self, "  store i32 {sum}, {LDS} {place}{scopes}");
            }
            Kind::Mark => self.guard(Guard { mark: true, ..Guard::default() }),
            Kind::LoadInput(start) => {
                let offset = value!(self, "add i32 %slot, {start}");
                let place = value!(self, "getelementptr i8, {GLOBAL} %input, i32 {offset}");
                let word = value!(self, "load i32, {GLOBAL} {place}");
                self.take_in(&word);
            }
            Kind::StoreWork => {
                let (place, sum) = (value!(self, "getelementptr i8, {GLOBAL} %work, i32 %slot"), self.sum());
                line!(self, "  store i32 {sum}, {GLOBAL} {place}");
            }
            Kind::Swap { row, added } => {
                let first = self.sum();
                let second = value!(self, "add i32 {first}, {added}");
                let both = value!(
                    self,
                    "call {{ i32, i32 }} @llvm.amdgcn.permlane{row}.swap(i32 {first}, i32 {second}, i1 0, i1 0)"
                );
                for index in 0..2 {
                    let word = value!(self, "extractvalue {{ i32, i32 }} {both}, {index}");
                    self.take_in(&word);
                }
            }
            Kind::Call => {
                let sum = self.sum();
                let word = value!(self, "call i32 @inverse(i32 {sum})");
                self.take_in(&word);
            }
            Kind::Loop(rounds, ref body) => {
                let [before, head, latch, exit, round, next, moved] = [(); 7].map(|()| self.name());
                let (steps, first) = (rounds % 3, value!(self, "getelementptr i8, {GLOBAL} %input, i32 %slot"));
                let rounds = value!(self, "add i32 %zero, {rounds}");
                line!(self, "  br label %{before}\n{before}:\n  br label %{head}\n{head}:");
                line!(self, "  %{round} = phi i32 [0, %{before}], [%{next}, %{latch}]");
                let mut cursor = value!(self, "phi {GLOBAL} [{first}, %{before}], [%{moved}, %{latch}]");
                for _ in 0..steps {
                    let step = value!(self, "add i32 %zero, {SLOT_BYTES}");
                    cursor = value!(self, "getelementptr i8, {GLOBAL} {cursor}, i32 {step}");
                }
                line!(
                    self,
                    "  %{moved} = getelementptr i8, {GLOBAL} {cursor}, i32 {}",
                    ROUND_BYTES - steps * SLOT_BYTES
                );
                let outer = self.cursor.replace(format!("%{moved}"));
                self.body(body, &format!("%{round}"));
                self.cursor = outer;
                line!(self, "  br label %{latch}\n{latch}:\n  %{next} = add i32 %{round}, 1");
                let goes_on = value!(self, "icmp ult i32 %{next}, {rounds}");
                line!(self, "  br i1 {goes_on}, label %{head}, label %{exit}\n{exit}:");
            }
            Kind::Branch(parity, ref arms) => {
                let hidden = value!(self, "add i32 {round}, %zero");
                let own = value!(self, "and i32 {hidden}, 1");
                let is_first = value!(self, "icmp eq i32 {own}, {parity}");
                self.branch(&is_first, |this, arm| this.body(&arms[arm], round));
            }
        }
    }

    fn fill(&mut self, tile: u32, fill: Fill, round: &str) {
        let Fill { bytes, offset, .. } = fill;
        let part = value!(self, "sub i32 %part, {offset}");
        let destination = format!("{LDS} {}, i32 {bytes}", self.place(tile, round, &part));
        let (buffer, start) = match fill.start {
            Some(start) => {
                let moved = value!(self, "mul i32 {round}, {ROUND_BYTES}");
                ("%input", value!(self, "add i32 {moved}, {}", start - offset))
            }
            None => ("%work", "0".into()),
        };
        let (at, format) = (value!(self, "add i32 %slot, {start}"), self.program.buffer_format);
        let descriptor = |this: &mut Self, stride: u32| {
            let rest = format!("{GLOBAL} {buffer}, i16 {stride}, i64 65536, i32 {format}");
            format!("ptr addrspace(8) {}", value!(this, "call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc({rest})"))
        };
        let manner = if fill.is_asynchronous { "load.async" } else { "load" };
        let call = match fill.route {
            Route::Global | Route::Generic => {
                let (base, at) = match (fill.route, self.cursor.clone(), fill.start) {
                    (Route::Global, Some(cursor), Some(start)) => {
                        (cursor, (i64::from(start - offset) - i64::from(ROUND_BYTES)).to_string())
                    }
                    _ => (buffer.to_owned(), at),
                };
                let place = value!(self, "getelementptr i8, {GLOBAL} {base}, i32 {at}");
                let name = if matches!(fill.route, Route::Global) { ["global.", ""] } else { ["", ".to"] };
                format!("{}{manner}{}.lds({GLOBAL} {place}, {destination}", name[0], name[1])
            }
            Route::Fat => {
                let descriptor = descriptor(self, 0);
                let fat = value!(self, "addrspacecast {descriptor} to ptr addrspace(7)");
                let place = value!(self, "getelementptr i8, ptr addrspace(7) {fat}, i32 {at}");
                format!("{manner}.to.lds(ptr addrspace(7) {place}, {destination}")
            }
            Route::Raw => {
                format!("raw.ptr.buffer.{manner}.lds({}, {destination}, i32 %slot, i32 {start}", descriptor(self, 0))
            }
            Route::Indexed => {
                let descriptor = descriptor(self, SLOT_BYTES);
                format!("struct.ptr.buffer.{manner}.lds({descriptor}, {destination}, i32 %thread, i32 0, i32 {start}")
            }
        };
        let scopes = self.scopes(tile);
        line!(self, "  call void @llvm.amdgcn.{call}, i32 {offset}, i32 0){scopes}");
    }
}
