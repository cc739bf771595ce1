//! Intrinsics that the front end builds from simpler operations across lanes.

use anyhow::ensure;
use rgc_emu::Argument;

use crate::harness::{check_each, run};

const LANES: u32 = 64;

fn value(lane: u32) -> u32 {
    lane.wrapping_mul(2_654_435_761) + 1
}

/// Every third lane sits out.
fn active() -> impl Iterator<Item = u32> {
    (0..LANES).filter(|lane| lane % 3 != 0)
}

/// Code that computes `%r` from `%value` and `%lane`, and the result for a lane.
type Row = (&'static str, fn(u32) -> u32);

#[test]
fn across_lanes() {
    let table: [Row; 5] = [
        ("%r = call i32 @llvm.amdgcn.wave.reduce.add(i32 %value, i32 0)", |_| {
            active().map(value).fold(0, u32::wrapping_add)
        }),
        ("%r = call i32 @llvm.amdgcn.wave.reduce.sub(i32 %value, i32 0)", |_| {
            active().map(value).fold(0, u32::wrapping_sub)
        }),
        ("%r = call i32 @llvm.amdgcn.wave.reduce.umin(i32 %value, i32 0)", |_| active().map(value).min().unwrap()),
        ("%from = sub i32 63, %lane\n%r = call i32 @llvm.amdgcn.wave.shuffle(i32 %value, i32 %from)", |lane| {
            value(63 - lane)
        }),
        (
            "store i32 %value, ptr addrspace(1) %mine
             call void @llvm.amdgcn.load.to.lds(ptr addrspace(1) %mine, ptr addrspace(3) @shared, i32 2, i32 0, i32 0)
             %slot = getelementptr i32, ptr addrspace(3) @shared, i32 %lane\n%r = load i32, ptr addrspace(3) %slot",
            |lane| value(lane) & 0xffff,
        ),
    ];
    check_each(&table, |(code, expected), gpu| {
        let module = format!(
            r#"@shared = addrspace(3) global [{LANES} x i32] poison, align 4
               define amdgpu_kernel void @test(ptr addrspace(1) %out) "target-features"="+wavefrontsize64" {{
                 %lane = call i32 @llvm.amdgcn.workitem.id.x()
                 %product = mul i32 %lane, 2654435761
                 %value = add i32 %product, 1
                 %mine = getelementptr i32, ptr addrspace(1) %out, i32 %lane
                 %phase = urem i32 %lane, 3
                 %rests = icmp eq i32 %phase, 0
                 br i1 %rests, label %done, label %work
               work:
                 {code}
                 store i32 %r, ptr addrspace(1) %mine
                 br label %done
               done:
                 ret void
               }}"#
        );
        let output = run(&module, gpu, 1, LANES as usize, vec![Argument::Output(vec![0; 4 * LANES as usize])])?;
        let wrong = active().find(|&lane| output.as_chunks::<4>().0[lane as usize] != expected(lane).to_le_bytes());
        ensure!(wrong.is_none(), "`{code}` is wrong in lane {wrong:?}");
        Ok(())
    });
}
