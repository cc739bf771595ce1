//! Control flow of the shapes and sizes at which rgc changes its method, so as to stay linear.

use crate::harness::{Case, case, check};
use crate::number::Type::Int;

fn lines(count: u32, line: impl Fn(u32) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

/// `code` starts in the block `%b0` and ends in `%done`. `STEP n` mixes `n` into the result, and cannot be speculated.
fn on_paths(code: String, reference: impl Fn(u32, u32) -> Vec<u32> + Send + Sync + 'static) -> Case {
    let step = |(index, line): (usize, &str)| match line.trim().strip_prefix("STEP ") {
        Some(number) => format!(
            "%old{index} = load volatile i32, ptr addrspace(5) %sum
             %times{index} = mul i32 %old{index}, 31
             %new{index} = add i32 %times{index}, {number}
             store volatile i32 %new{index}, ptr addrspace(5) %sum\n"
        ),
        None => format!("{line}\n"),
    };
    let code = format!(
        "%sum = alloca i32, addrspace(5)\nstore i32 1, ptr addrspace(5) %sum\nbr label %b0
         {}done:\n%r = load volatile i32, ptr addrspace(5) %sum",
        code.lines().enumerate().map(step).collect::<String>()
    );
    let mix = |sum: u32, step: u32| sum.wrapping_mul(31).wrapping_add(step);
    case(&[Int(32), Int(32)], Int(32), code, move |x| {
        Some(reference(x[0] as u32, x[1] as u32).into_iter().fold(1, mix).into())
    })
}

/// More lanes wait at once than there are SGPRs for their masks.
fn nested_branches(depth: u32) -> Case {
    let inwards = lines(depth, |level| {
        format!(
            "b{level}:\n%c{level} = icmp ugt i32 %low, {level}\nbr i1 %c{level}, label %b{}, label %j{level}",
            level + 1
        )
    });
    let outwards = lines(depth, |level| {
        let next = level.checked_sub(1).map_or("done".into(), |outer| format!("j{outer}"));
        format!("j{level}:\nSTEP {level}\nbr label %{next}")
    });
    let code = format!("{inwards}b{depth}:\nSTEP 1000\nbr label %j{}\n{outwards}", depth - 1);
    on_paths(code.replacen("b0:", "b0:\n%low = and i32 %a, 63", 1), move |a, _| {
        (a & 63 >= depth).then_some(1000).into_iter().chain((0..=(a & 63).min(depth - 1)).rev()).collect()
    })
}

/// Each block tests a bit, and goes to one of the two that `targets` gives, until 40 have run.
fn graph(size: u32, targets: fn(u32) -> [u32; 2]) -> Case {
    let blocks = lines(size, |block| {
        let [set, clear] = targets(block).map(|to| if to < size { format!("n{to}") } else { "done".into() });
        format!(
            "n{block}:\nSTEP {block}
             %left{block} = load i32, ptr addrspace(5) %fuel
             %less{block} = sub i32 %left{block}, 1
             store i32 %less{block}, ptr addrspace(5) %fuel
             %empty{block} = icmp eq i32 %less{block}, 0
             br i1 %empty{block}, label %done, label %test{block}
             test{block}:
             %bits{block} = call i32 @llvm.fshr.i32(i32 %a, i32 %a, i32 %less{block})
             %set{block} = trunc i32 %bits{block} to i1
             br i1 %set{block}, label %{set}, label %{clear}"
        )
    });
    let start = "b0:\n%fuel = alloca i32, addrspace(5)\nstore i32 40, ptr addrspace(5) %fuel\nbr label %n0";
    on_paths(format!("{start}\n{blocks}"), move |a, _| {
        let next = |&(block, left): &(u32, u32)| {
            let to = targets(block)[usize::from(a.rotate_right(left) & 1 == 0)];
            (left > 0 && to < size).then(|| (to, left - 1))
        };
        std::iter::successors(Some((0, 39)), next).map(|(block, _)| block).collect()
    })
}

/// Each branch is on a phi that the branch before it decides.
fn decided_branches(count: u32) -> Case {
    let links = lines(count, |link| {
        let condition = link.checked_sub(1).map_or("true".into(), |earlier| format!("%p{earlier}"));
        format!(
            "br i1 {condition}, label %yes{link}, label %no{link}
             yes{link}:\nSTEP {link}\nbr label %j{link}
             no{link}:\nSTEP %b\nbr label %j{link}
             j{link}:\n%p{link} = phi i1 [ false, %yes{link} ], [ true, %no{link} ]"
        )
    });
    on_paths(format!("b0:\n{links}br label %done"), move |_, b| {
        (0..count).map(|link| if link % 2 == 0 { link } else { b }).collect()
    })
}

/// The index into a ring of buffers, which is constant if there is only one.
fn ring_index(buffers: u32) -> Case {
    let code = format!(
        "b0:\n%trips = and i32 %a, 7\nbr label %loop
         loop:
         %count = phi i32 [ 0, %b0 ], [ %more, %loop ]
         %slot = phi i32 [ 0, %b0 ], [ %wrapped, %loop ]
         STEP %slot
         %next = add i32 %slot, 1
         %fits = icmp slt i32 %next, {buffers}
         %wrapped = select i1 %fits, i32 %next, i32 0
         %more = add i32 %count, 1
         %again = icmp ult i32 %count, %trips
         br i1 %again, label %loop, label %done"
    );
    on_paths(code, move |a, _| (0..=a & 7).map(|count| count % buffers).collect())
}

#[test]
fn many_waiting_lanes() {
    check(&[nested_branches(50), graph(70, |block| [block + 1, block + 35])]);
}

#[test]
fn deeply_irreducible_graphs() {
    check(&[
        graph(24, |block| [(block * 7 + 3) % 25, (block * 11 + 1) % 24]),
        graph(16, |block| [block + 2, block.saturating_sub(1)]),
    ]);
}

#[test]
fn phis_that_are_constant() {
    check(&[decided_branches(20), ring_index(1), ring_index(2), ring_index(3)]);
}
