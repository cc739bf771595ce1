//! A float that is out of range for a narrow integer converts as in llc's code. That is poison by the rules, but
//! shipped quantisers rely on it.

use anyhow::{Result, ensure};
use rgc::OutputKind;
use rgc_emu::{Argument, CodeObject, Emulator, Launch};
use rgc_testsuite::build::{Build, Compiler};

use crate::harness::check_each;
use crate::number::Type;

const VALUES: [f64; 16] =
    [-1.0, -2.5, -127.0, -129.0, -300.0, -40000.0, -3e9, 1.0, 3.0, 128.0, 300.0, 40000.0, 7e4, 3e9, 1e30, f64::NAN];
/// The width, and the number of elements.
const SHAPES: [(u32, usize); 11] =
    [(1, 1), (4, 1), (8, 1), (12, 1), (16, 1), (24, 1), (31, 1), (8, 2), (8, 4), (16, 2), (16, 4)];
const SLOT: usize = 8;

/// Each work-item converts the elements from its own on. With one to a workgroup, all is uniform.
fn module(from: Type, operation: &str, group_size: usize) -> String {
    let id = if group_size == 1 { "workgroup" } else { "workitem" };
    let mut code = String::new();
    for (index, (bits, count)) in shapes(from).enumerate() {
        let shaped = |element: String| if count == 1 { element } else { format!("<{count} x {element}>") };
        let (source, result) = (shaped(from.to_string()), shaped(format!("i{bits}")));
        code += &format!(
            "%x{index} = load {source}, ptr addrspace(4) %at, align {}
             %r{index} = {operation} {source} %x{index} to {result}
             %to{index} = getelementptr [{} x i64], ptr addrspace(1) %out, i32 %id, i32 {index}
             store {result} %r{index}, ptr addrspace(1) %to{index}, align {SLOT}\n",
            4 * from.bits() / 8,
            SHAPES.len(),
        );
    }
    format!(
        "define amdgpu_kernel void @test(ptr addrspace(4) %in, ptr addrspace(1) %out) {{
           %id = call i32 @llvm.amdgcn.{id}.id.x()
           %at = getelementptr [4 x {from}], ptr addrspace(4) %in, i32 %id
           {code}
           ret void
         }}"
    )
}

/// llc has no code from `bfloat` to `i1`.
fn shapes(from: Type) -> impl Iterator<Item = (u32, usize)> {
    SHAPES.into_iter().filter(move |&(bits, _)| bits > 1 || from != Type::Bfloat)
}

fn results(build: Build, from: Type, operation: &str, group_size: usize) -> Result<Vec<u8>> {
    let object = CodeObject::load(&build.compile(&module(from, operation, group_size), OutputKind::CodeObject)?)?;
    let elements = (0..VALUES.len()).flat_map(|first| (first..first + 4).map(|index| VALUES[index % VALUES.len()]));
    let input = elements.flat_map(|x| from.encode(x).to_le_bytes().into_iter().take(from.bits() as usize / 8));
    let launch = Launch {
        kernel: "test".into(),
        workgroups: [(VALUES.len() / group_size) as u32, 1, 1],
        workgroup_size: [group_size as u32, 1, 1],
        dynamic_lds: 0,
        arguments: vec![Argument::Input(input.collect()), Argument::Input(vec![0; VALUES.len() * SHAPES.len() * SLOT])],
    };
    Ok(Emulator::new(&object, Default::default())?.launch(&launch)?.buffers.remove(1))
}

#[test]
fn out_of_range_conversions_give_what_llc_gives() {
    let sources = [Type::Half, Type::Bfloat, Type::Float, Type::Double].into_iter();
    let kinds = [("fptoui", 1), ("fptoui", VALUES.len()), ("fptosi", 1), ("fptosi", VALUES.len())];
    let cases: Vec<_> = sources.flat_map(|from| kinds.map(|kind| (from, kind))).collect();
    check_each(&cases, |&(from, (operation, group_size)), gpu| {
        let build: Build = gpu.parse()?;
        let ours = results(build, from, operation, group_size)?;
        let theirs = results(Build { compiler: Compiler::Llc, ..build }, from, operation, group_size)?;
        let slot = |bytes: &[u8], at: usize| u64::from_le_bytes(bytes.as_chunks().0[at]);
        for (row, value) in VALUES.into_iter().enumerate() {
            for (column, (bits, count)) in shapes(from).enumerate() {
                // llc lets a negative byte spoil the elements after it.
                let count = if (operation, bits) == ("fptoui", 8) { 1 } else { count };
                let used = u64::MAX >> (64 - bits * count as u32);
                let [ours, theirs] = [&ours, &theirs].map(|bytes| slot(bytes, row * SHAPES.len() + column) & used);
                ensure!(
                    ours == theirs,
                    "{operation} of {count} {from} from {value} on to i{bits}, in groups of {group_size}: \
                     {ours:#x}, not {theirs:#x}"
                );
            }
        }
        Ok(())
    });
}
