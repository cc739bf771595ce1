//! From a mnemonic to an opcode.

use std::borrow::Cow;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::{ParseError, Parser, Result};
use crate::opcode::mnemonic_at;
use crate::table::{Accepts, Encoding};
use crate::{Form, Opcode, Target};

const SUFFIXES: [(&str, Form); 5] =
    [("_e64_dpp", Form::E64Dpp), ("_e32", Form::E32), ("_e64", Form::E64), ("_dpp", Form::Dpp), ("_sdwa", Form::Sdwa)];

/// Every use of each mnemonic, on any GPU.
fn uses() -> &'static FxHashMap<&'static str, Vec<(Opcode, &'static Encoding)>> {
    static USES: OnceLock<FxHashMap<&str, Vec<(Opcode, &Encoding)>>> = OnceLock::new();
    USES.get_or_init(|| {
        let mut uses = FxHashMap::<_, Vec<_>>::default();
        for &opcode in Opcode::all() {
            for encoding in opcode.encodings_anywhere() {
                uses.entry(mnemonic_at(encoding.name)).or_default().push((opcode, encoding));
            }
        }
        uses
    })
}

/// A mnemonic of an earlier GPU also names the same instruction on a later one.
fn look_up(name: &str, target: &Target) -> Option<Opcode> {
    let column = target.gpu.column;
    let serves = |&&(opcode, encoding): &&(Opcode, &Encoding)| {
        let is_inherited = encoding.columns < column && !encoding.accepts.contains(Accepts::SWAPS_DATA);
        encoding.columns & column != 0 || is_inherited && target.supports(opcode)
    };
    let best = uses()
        .get(name)?
        .iter()
        .filter(serves)
        .max_by_key(|(_, encoding)| (encoding.columns & column, encoding.columns));
    let successor = || match name {
        "v_dot4_i32_i8" => Some(Opcode::V_DOT4_I32_IU8),
        "v_dot8_i32_i4" => Some(Opcode::V_DOT8_I32_IU4),
        _ => None,
    };
    best.map(|&(opcode, _)| opcode).or_else(|| successor().filter(|&opcode| target.supports(opcode)))
}

impl Parser<'_> {
    /// The opcode, and the form if a suffix names one.
    pub(super) fn mnemonic(&mut self) -> Result<(Opcode, Option<Form>)> {
        let mut word = Cow::from(self.peek_word());
        if word.bytes().fold(false, |found, byte| found | byte.is_ascii_uppercase()) {
            word.to_mut().make_ascii_lowercase();
        }
        let suffixed = SUFFIXES.iter().find_map(|&(suffix, form)| Some((word.strip_suffix(suffix)?, Some(form))));
        let (name, form) = suffixed.unwrap_or((&word, None));
        let opcode = look_up(name, &self.target).ok_or_else(|| self.unknown_mnemonic(name))?;
        self.word();
        Ok((opcode, form))
    }

    fn unknown_mnemonic(&self, name: &str) -> ParseError {
        const LONGEST_MNEMONIC: usize = 48;
        if name.is_empty() {
            return self.error("expected an instruction, a label or a directive");
        }
        if uses().contains_key(name) {
            return self.error(format!("{} does not have `{name}`", self.target.gpu.name));
        }
        let known =
            Opcode::all().iter().filter(|&&opcode| name.len() <= LONGEST_MNEMONIC && self.target.supports(opcode));
        let distances =
            known.map(|opcode| opcode.mnemonic(&self.target)).map(|known| (strsim::levenshtein(name, known), known));
        match distances.min().filter(|&(distance, _)| distance <= 2) {
            Some((_, similar)) => self.error(format!("unknown instruction; did you mean `{similar}`?")),
            None => self.error("unknown instruction"),
        }
    }
}
