//! However deep text nests, compiling it takes no more of the thread's stack.

use rgc::{DiagnosticKind, Options};

/// Far less than 2,000 levels of any recursion would take, and enough for an unoptimised build.
const STACK_BYTES: usize = 400 << 10;

fn modules(depth: usize) -> Vec<String> {
    let nested = |open: &str, core: &str, close: &str| open.repeat(depth) + core + &close.repeat(depth);
    let chain = |link: &dyn Fn(usize) -> String| (1..=depth).map(link).collect::<String>();
    let kernel = |body: String| format!("define amdgpu_kernel void @k(ptr %p) {{ {body} ret void }}");
    let address = nested("getelementptr (i8, ptr ", "@g", ", i32 1)");
    let named = format!("%t0 = type {{ i32 }} {}", chain(&|level| format!("%t{level} = type {{ %t{} }}", level - 1)));
    let aggregate =
        (0..=depth).rev().map(|level| format!("%t{level} {{ ")).collect::<String>() + "i32 7" + &"}".repeat(depth + 1);
    vec![
        kernel(format!("%v = load {0}, ptr %p store volatile {0} %v, ptr %p", nested("[1 x ", "i32", "]"))),
        format!("declare void @f({})", nested("void (", "i32", ")*")),
        format!("@g = global i8 0 @a = global ptr {address} {}", kernel(format!("store ptr {address}, ptr %p"))),
        format!("{named} @a = global {aggregate} {}", kernel(format!("store {aggregate}, ptr %p"))),
        format!("!0 = {}", nested("!{", "", "}")),
        format!("!0 = {}", nested("!DINamespace(scope: ", "null", ")")),
        format!(
            "@a0 = global i8 0 {} {}",
            chain(&|level| format!("@a{level} = internal alias i8, ptr @a{} ", level - 1)),
            kernel(format!("store ptr @a{depth}, ptr %p"))
        ),
    ]
}

fn outcomes(depth: usize) -> Vec<Result<(), rgc::Error>> {
    let compile = move || {
        modules(depth).iter().map(|text| rgc::compile(text.as_bytes(), &Options::default()).map(drop)).collect()
    };
    std::thread::Builder::new().stack_size(STACK_BYTES).spawn(compile).unwrap().join().unwrap()
}

#[test]
fn what_nests_within_the_limit_compiles() {
    outcomes(1990).into_iter().for_each(|outcome| outcome.unwrap_or_else(|error| panic!("{error}")));
}

#[test]
fn what_nests_deeper_is_refused() {
    for error in outcomes(5000).into_iter().map(Result::unwrap_err) {
        assert!(error.kind == DiagnosticKind::Unsupported && error.message.contains("2000 levels"), "{error}");
    }
}
