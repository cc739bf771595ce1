//! Small input that would take gigabytes is refused, with the limit that it exceeds.

use rgc::{DiagnosticKind, Options};

fn kernel(body: &str) -> String {
    format!("define amdgpu_kernel void @k(ptr addrspace(1) %p, i32 %x0) {{\n{body}\nret void\n}}\n")
}

fn chain(count: usize, link: impl Fn(usize, usize) -> String) -> String {
    (0..count).map(|earlier| link(earlier, earlier + 1) + "\n").collect()
}

#[test]
fn what_would_grow_beyond_a_limit_is_refused() {
    let by_value = "ptr addrspace(5) byval([65536 x i8]) %a";
    let products = chain(2000, |earlier, this| format!("%v{this} = mul <4096 x i32> %v0, %v{earlier}"));
    let cases = [
        (
            format!("define hidden void @f({by_value}) noinline {{ ret void }}\n")
                + &kernel(&format!(
                    "%a = alloca [65536 x i8], addrspace(5)\n{}",
                    format!("call void @f({by_value})\n").repeat(50)
                )),
            "limit of 400000 operations",
        ),
        (
            kernel(&format!(
                "%v0 = load <4096 x i32>, ptr addrspace(1) %p\n{products}store <4096 x i32> %v2000, ptr addrspace(1) %p"
            )),
            "limit of 400000 operations",
        ),
        (
            "@g = addrspace(1) global { i8, [1000000000 x i8], i8 } { i8 1, [1000000000 x i8] zeroinitializer, i8 1 }"
                .into(),
            "limit of 256 MiB",
        ),
    ];
    for (text, limit) in cases {
        let error = rgc::compile(text.as_bytes(), &Options::default()).map(drop).unwrap_err();
        assert!(error.kind == DiagnosticKind::Unsupported && error.message.contains(limit), "{error}");
    }
}

#[test]
fn calls_that_double_at_each_level_stop_being_inlined() {
    let levels = chain(40, |inner, this| {
        format!(
            "define internal i32 @f{this}(i32 %x) alwaysinline {{
               %y = call i32 @f{inner}(i32 %x)\n%z = call i32 @f{inner}(i32 %y)\nret i32 %z }}"
        )
    });
    let text = format!("define internal i32 @f0(i32 %x) alwaysinline {{ %y = mul i32 %x, %x ret i32 %y }}\n{levels}")
        + &kernel("%r = call i32 @f40(i32 %x0)\nstore i32 %r, ptr addrspace(1) %p");
    let size = rgc::compile(text.as_bytes(), &Options::default()).unwrap().bytes.len();
    assert!(size < 4 << 20, "{size} bytes");
}
