//! Any run case is read or refused. The input is the JSON, a zero byte, and the archive `data.npz`.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut parts = input.splitn(2, |&byte| byte == 0);
    let (json, archive) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    // A case names its archive, and must not reach outside the folder made for it.
    if json.contains(&b'/') || json.contains(&b'\\') {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let case = folder.path().join("case.run.json");
    std::fs::write(&case, json).unwrap();
    std::fs::write(folder.path().join("data.npz"), archive).unwrap();
    let _ = rgc_emu::Case::read(&case);
});
