//! Block copies, unaligned accesses and atomics, in each address space.

use anyhow::{Context, ensure};
use rgc_emu::Argument;

use crate::harness::{check_each, run};
use crate::number::Type::{self, Float, Half, Int};
use crate::number::signed;

const BYTES: usize = 768;

/// How to get `%p`, a pointer to [`BYTES`] bytes, in each address space.
const SPACES: [(u32, &str); 5] = [
    (1, "getelementptr i8, ptr addrspace(1) %spare, i32 0"),
    (3, "getelementptr i8, ptr addrspace(3) @shared, i32 0"),
    (5, "alloca [768 x i8], align 16, addrspace(5)"),
    (0, "select i1 %never, ptr null, ptr addrspacecast (ptr addrspace(3) @shared to ptr)"),
    (7, "call ptr addrspace(7) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %spare, i16 0, i64 768, i32 822243244)"),
];

type HostChange = Box<dyn Fn(&mut [u8]) + Sync>;

/// Code that changes the bytes at `%p`, a pointer of type `P`, and the same change on the host. `%n` is `number`.
struct Change {
    code: String,
    number: u32,
    apply: HostChange,
}

fn check_changes(changes: &[Change], features: &str) {
    let cases: Vec<_> = changes.iter().flat_map(|change| SPACES.map(|space| (change, space))).collect();
    check_each(&cases, |&(change, (space, pointer)), gpu| {
        let module = format!(
            r#"@shared = addrspace(3) global [{BYTES} x i8] poison, align 16
               define amdgpu_kernel void @test(i32 %n, ptr addrspace(1) %spare, ptr addrspace(1) %data) "target-features"="{features}" {{
                 %never = icmp eq i32 %n, -1
                 %p = {pointer}
                 call void @llvm.memcpy(P align 16 %p, ptr addrspace(1) align 16 %data, i32 {BYTES}, i1 0)
                 {}
                 call void @llvm.memcpy(ptr addrspace(1) align 16 %data, P align 16 %p, i32 {BYTES}, i1 0)
                 ret void
               }}"#,
            change.code
        );
        let mut random = fastrand::Rng::with_seed(change.number.into());
        let mut expected: Vec<u8> = (0..BYTES).map(|_| random.u8(..)).collect();
        let number = Argument::Value(change.number.to_le_bytes().into());
        let arguments = vec![number, Argument::Output(vec![0; BYTES]), Argument::Output(expected.clone())];
        let describe =
            || format!("`{}` with n = {} in address space {space}", change.code.replace('\n', "; "), change.number);
        let actual = run(&module.replace('P', &format!("ptr addrspace({space})")), gpu, 1, 1, arguments)
            .with_context(describe)?;
        (change.apply)(&mut expected);
        let difference = actual.iter().zip(&expected).position(|(actual, expected)| actual != expected);
        ensure!(difference.is_none(), "{}: byte {difference:?} differs", describe());
        Ok(())
    });
}

fn offsets(to: usize, from: usize) -> String {
    format!("%to = getelementptr i8, P %p, i32 {to}\n%from = getelementptr i8, P %p, i32 {from}\n")
}

#[test]
fn block_operations() {
    let mut changes = Vec::new();
    for (length, operand) in [(0, "%n"), (37, "%n"), (23, "23"), (333, "333")] {
        for (name, to, from) in [("memcpy", 401, 2), ("memmove", 3, 8), ("memmove", 8, 3)] {
            let code = format!("{}call void @llvm.{name}(P %to, P %from, i32 {operand}, i1 0)", offsets(to, from));
            changes.push(Change {
                code,
                number: length as u32,
                apply: Box::new(move |bytes| bytes.copy_within(from..from + length, to)),
            });
        }
        let code = format!(
            "{}%byte = load i8, P %from\ncall void @llvm.memset(P %to, i8 %byte, i32 {operand}, i1 0)",
            offsets(5, 0)
        );
        let apply = Box::new(move |bytes: &mut [u8]| {
            let byte = bytes[0];
            bytes[5..5 + length].fill(byte);
        });
        changes.push(Change { code, number: length as u32, apply });
    }
    check_changes(&changes, "");
}

#[test]
fn unaligned_accesses() {
    let accesses =
        [("i16", 2, 1), ("i24", 3, 1), ("i64", 8, 2), ("<3 x i16>", 6, 2), ("<21 x i32>", 84, 4), ("<7 x i8>", 7, 4)];
    let changes = accesses.map(|(ty, size, align)| {
        let (to, from) = (256 + align, align);
        let copy =
            format!("%v = load volatile {ty}, P %from, align {align}\nstore volatile {ty} %v, P %to, align {align}");
        Change {
            code: offsets(to, from) + &copy,
            number: 0,
            apply: Box::new(move |bytes| bytes.copy_within(from..from + size, to)),
        }
    });
    check_changes(&changes, "+unaligned-access-mode");
    check_changes(&changes, "-unaligned-access-mode");
}

type Update = fn(Type, u128, u128) -> u128;

/// Updates one number with its neighbour, and stores the old value in the neighbour's place.
fn atomic_change(ty: Type, operation: String, update: Update) -> Change {
    let size = ty.bits() as usize / 8;
    let (to, from) = (3 * size, 4 * size);
    let code = format!("{}%x = load T, P %from\n{operation}\nstore T %old, P %from", offsets(to, from))
        .replace('T', &ty.to_string());
    let apply = Box::new(move |bytes: &mut [u8]| {
        let read =
            |at: usize| bytes[at..at + size].iter().rev().fold(0, |number, &byte| number << 8 | u128::from(byte));
        let (old, x) = (read(to), read(from));
        bytes[to..from].copy_from_slice(&update(ty, old, x).to_le_bytes()[..size]);
        bytes[from..from + size].copy_from_slice(&old.to_le_bytes()[..size]);
    });
    Change { code, number: 2, apply }
}

#[test]
fn atomics() {
    let integers: [(&str, Update); 10] = [
        ("xchg", |_, _, x| x),
        ("sub", |_, old, x| old.wrapping_sub(x)),
        ("nand", |_, old, x| !(old & x)),
        ("xor", |_, old, x| old ^ x),
        ("min", |ty, old, x| signed(old, ty.bits()).min(signed(x, ty.bits())) as u128),
        ("umax", |_, old, x| old.max(x)),
        ("uinc_wrap", |_, old, x| if old >= x { 0 } else { old + 1 }),
        ("udec_wrap", |_, old, x| if old == 0 || old > x { x } else { old - 1 }),
        ("usub_cond", |_, old, x| old.checked_sub(x).unwrap_or(old)),
        ("usub_sat", |_, old, x| old.saturating_sub(x)),
    ];
    let floats: [(&str, Update); 3] = [
        ("fadd", |ty, old, x| ty.encode(ty.decode(old) + ty.decode(x))),
        ("fsub", |ty, old, x| ty.encode(ty.decode(old) - ty.decode(x))),
        ("fmax", |ty, old, x| ty.encode(ty.decode(old).max(ty.decode(x)))),
    ];
    let change = |ty, (name, update): (&str, Update)| {
        atomic_change(ty, format!("%old = atomicrmw {name} P %to, T %x seq_cst"), update)
    };
    let mut changes: Vec<Change> = [Half, Float].into_iter().flat_map(|ty| floats.map(|row| change(ty, row))).collect();
    for ty in [Int(8), Int(32), Int(64)] {
        changes.extend(integers.map(|row| change(ty, row)));
        let swap = |expected| {
            format!(
                "%seen = load T, P %to\n%other = xor T %seen, -1\n%pair = cmpxchg P %to, T {expected}, T %x seq_cst monotonic\n%old = extractvalue {{T, i1}} %pair, 0"
            )
        };
        changes.push(atomic_change(ty, swap("%seen"), |_, _, x| x));
        changes.push(atomic_change(ty, swap("%other"), |_, old, _| old));
    }
    check_changes(&changes, "");
}
