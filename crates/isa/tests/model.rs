//! The matrix instructions' shapes against their operands, and their passes against `llvm-mca-22`.

use std::process::Command;

use rgc_isa::{Class, Inst, MatrixShape, Opcode, Operand, Reg, Target};

fn products(target: Target) -> impl Iterator<Item = Opcode> {
    let is_product = |opcode: Opcode| opcode.class() == Class::Matrix && opcode != Opcode::V_MFMA_LD_SCALE_B32;
    Opcode::all().iter().copied().filter(move |&opcode| is_product(opcode) && target.supports(opcode))
}

#[test]
fn shapes_fill_their_operands() {
    for target in ["gfx908", "gfx90a", "gfx942", "gfx950", "gfx1200"].map(|gpu| Target::parse(gpu).unwrap()) {
        for opcode in products(target) {
            let shape = opcode.matrix_shape().unwrap();
            let stored_bits = shape.input_bits.next_power_of_two();
            let factor: u32 = [shape.rows, shape.depth, shape.blocks, stored_bits].map(u32::from).iter().product();
            let dwords = (factor / (32 * target.wave_size())) >> u32::from(shape.is_sparse);
            let listed = opcode.info().srcs()[0].dwords(&target);
            assert!(u32::from(listed) == dwords || shape.has_choice_of_formats, "{opcode} on {target}");
        }
    }
}

#[test]
fn mfma_passes_are_llvms() {
    for target in ["gfx908", "gfx90a", "gfx942", "gfx950"].map(|gpu| Target::parse(gpu).unwrap()) {
        let line = |opcode: Opcode| {
            let info = opcode.info();
            let result = Operand::reg(Reg::agpr(0), info.defs()[0].dwords(&target));
            let source = |index: usize| match info.srcs()[index].dwords(&target) {
                _ if index == info.tied_source(0).unwrap_or(2) => result,
                0 => Operand::reg(Reg::vgpr(0), 8),
                dwords => Operand::reg(Reg::vgpr(0), dwords),
            };
            let sources: Vec<_> = (0..info.srcs().len()).map(source).collect();
            format!("{}\n", Inst::new(opcode, &[result], &sources).display(&target))
        };
        let input = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&input, products(target).map(line).collect::<String>()).unwrap();
        let output = Command::new("llvm-mca-22")
            .args(["-mtriple=amdgcn", &format!("-mcpu={target}"), "-iterations=1", "-all-views=0", "-instruction-info"])
            .arg(input.path())
            .output()
            .expect("llvm-mca-22 must be installed");
        let report = String::from_utf8(output.stdout).unwrap();
        let rows = report.lines().filter(|row| row.contains(" v_"));
        let throughput = |row: &str| row.split_whitespace().nth(2).unwrap().parse::<f32>().unwrap() as u8;
        let theirs: Vec<u8> = rows.map(throughput).collect();
        assert_eq!(theirs.len(), products(target).count(), "{}", String::from_utf8_lossy(&output.stderr));
        // With a choice of formats, it gives the figure for the narrowest.
        let least = |shape: MatrixShape| shape.passes(&target) >> u8::from(shape.has_choice_of_formats);
        let ours = products(target).map(|opcode| (opcode, least(opcode.matrix_shape().unwrap())));
        let differing: Vec<_> = ours.zip(theirs).filter(|&((_, ours), theirs)| ours != theirs).collect();
        assert_eq!(differing, [], "{target}");
    }
}
