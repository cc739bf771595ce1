//! Calls and calling conventions.

use smallvec::SmallVec;

use super::Parser;
use super::heads::CallHead;
use super::lexer::Kind;
use crate::arena::{CallData, Constant, Flags, Holder, InstructionData, Op, Span, TypeId, TypeKind, ValueId};
use crate::fault::{Result, ensure};

/// LLVM's number for it.
#[inline]
fn convention(word: &[u8]) -> Option<u32> {
    Some(match word {
        b"ccc" => 0,
        b"fastcc" => 8,
        b"coldcc" => 9,
        b"spir_func" => 75,
        b"spir_kernel" => 76,
        b"amdgpu_vs" => 87,
        b"amdgpu_gs" => 88,
        b"amdgpu_ps" => 89,
        b"amdgpu_cs" => 90,
        b"amdgpu_kernel" => 91,
        b"amdgpu_hs" => 93,
        b"amdgpu_ls" => 95,
        b"amdgpu_es" => 96,
        b"amdgpu_gfx" => 100,
        b"amdgpu_cs_chain" => 104,
        b"amdgpu_cs_chain_preserve" => 105,
        b"amdgpu_gfx_whole_wave" => 124,
        [b'c', b'c', digits @ ..] => str::from_utf8(digits).ok()?.parse().ok()?,
        [.., b'c', b'c'] | [b'p', b't', b'x', b'_', ..] | [b'a', b'a', b'r', b'c', b'h', ..] => {
            OTHER_CONVENTIONS.iter().find(|(name, _)| name.as_bytes() == word)?.1
        }
        _ => return None,
    })
}

const OTHER_CONVENTIONS: [(&str, u32); 42] = [
    ("ghccc", 10),
    ("webkit_jscc", 12),
    ("anyregcc", 13),
    ("preserve_mostcc", 14),
    ("preserve_allcc", 15),
    ("swiftcc", 16),
    ("cxx_fast_tlscc", 17),
    ("tailcc", 18),
    ("cfguard_checkcc", 19),
    ("swifttailcc", 20),
    ("preserve_nonecc", 21),
    ("x86_stdcallcc", 64),
    ("x86_fastcallcc", 65),
    ("arm_apcscc", 66),
    ("arm_aapcscc", 67),
    ("arm_aapcs_vfpcc", 68),
    ("msp430_intrcc", 69),
    ("x86_thiscallcc", 70),
    ("ptx_kernel", 71),
    ("ptx_device", 72),
    ("intel_ocl_bicc", 77),
    ("x86_64_sysvcc", 78),
    ("win64cc", 79),
    ("x86_vectorcallcc", 80),
    ("hhvmcc", 81),
    ("hhvm_ccc", 82),
    ("x86_intrcc", 83),
    ("avr_intrcc", 84),
    ("avr_signalcc", 85),
    ("x86_regcallcc", 92),
    ("aarch64_vector_pcs", 97),
    ("aarch64_sve_vector_pcs", 98),
    ("aarch64_sme_preservemost_from_x0", 102),
    ("aarch64_sme_preservemost_from_x2", 103),
    ("m68k_rtdcc", 106),
    ("graalcc", 107),
    ("riscv_vector_cc", 110),
    ("aarch64_sme_preservemost_from_x1", 111),
    ("riscv_vls_cc", 114),
    ("cheriot_compartmentcallcc", 125),
    ("cheriot_compartmentcalleecc", 126),
    ("cheriot_librarycallcc", 127),
];

impl Parser<'_, '_> {
    pub(super) fn convention(&mut self) -> Result<u32> {
        if self.eat_word(b"cc") {
            return self.small_unsigned();
        }
        let number = self.eat_named(convention);
        if number.is_some() && self.at(Kind::OpenParen) {
            self.in_parens(Self::small_unsigned)?;
        }
        Ok(number.unwrap_or(0))
    }

    #[inline(never)]
    pub(super) fn call(&mut self, offset: usize) -> Result<InstructionData> {
        const LONGEST_HEAD: usize = 256;
        let rest = &self.names.source[offset..];
        let text = &rest[..memchr::memchr(b'(', &rest[..rest.len().min(LONGEST_HEAD)]).unwrap_or(0)];
        let (head, call) = if let Some(&(head, likely_type)) = self.names.call_heads.get(text) {
            self.token.skip_to(offset + text.len());
            self.token.advance_expecting(b'(');
            (head, self.call_rest(head, likely_type)?)
        } else {
            self.start_at(offset);
            let must_be_tail = self.word() == b"musttail";
            self.eat_named(|word| matches!(word, b"tail" | b"musttail" | b"notail").then_some(()));
            self.expect_word(b"call")?;
            let mut flags = self.fast_math_flags();
            flags.set(Flags::MUST_TAIL, must_be_tail);
            let head = self.call_head(flags)?;
            // A local name may mean something else in the next function.
            let is_lasting =
                offset + text.len() == self.token.start as usize && matches!(head.callee, ValueId::Symbol(_));
            let call = self.call_rest(head, TypeId::VOID)?;
            self.names.call_heads.extend(is_lasting.then_some((text, (head, call.ty))));
            (head, call)
        };
        Ok(InstructionData::new(Op::Call(self.ir.calls.push(call)), head.flags, self.ir.handle(call.ty).result().id))
    }

    /// What a call shares with `invoke` and `callbr`.
    pub(super) fn call_site(&mut self) -> Result<CallData> {
        let head = self.call_head(Flags::empty())?;
        self.call_rest(head, TypeId::VOID)
    }

    fn call_head(&mut self, flags: Flags) -> Result<CallHead> {
        let (convention, result_attributes) = (self.convention()?, self.attributes(Holder::Result)?);
        let space = self.address_space()?.unwrap_or(self.layout().program_space);
        let (written_type, pointer) = (self.result_type()?, self.ir.types.pointer(space));
        let callee = if self.eat_word(b"asm") { self.inline_assembly(pointer)? } else { self.value(pointer)? };
        Ok(CallHead { flags, convention, result_attributes, written_type, callee })
    }

    /// `likely_type` is `void`, or that of another call with this head.
    fn call_rest(&mut self, head: CallHead, likely_type: TypeId) -> Result<CallData> {
        let CallHead { convention, result_attributes, written_type, callee, .. } = head;
        let may_forward = head.flags.contains(Flags::MUST_TAIL);
        let (mut types, mut sets) = (SmallVec::<[TypeId; 16]>::new(), SmallVec::<[_; 16]>::new());
        self.list(Kind::OpenParen, Kind::CloseParen, |parser| {
            if !(may_forward && parser.eat(Kind::Dots)) {
                let ty = parser.ty()?;
                types.push(ty);
                sets.push(if ty == TypeId::METADATA || parser.at(Kind::Local) || parser.at(Kind::Integer) {
                    Default::default()
                } else {
                    parser.attributes(Holder::Param(0))?
                });
                let value = parser.argument(ty)?;
                parser.ir.operands.push(value);
            }
            Ok(())
        })?;
        let ty = match self.ir.types.kind(written_type) {
            TypeKind::Function { is_variadic, .. } => {
                let params = self.ir.types.members(written_type);
                let fits = types.starts_with(params) && (is_variadic || params.len() == types.len());
                ensure(fits, "the arguments do not fit the type of the call").map(|()| written_type)?
            }
            _ if likely_type != TypeId::VOID && self.ir.types.members(likely_type).iter().eq(&types) => likely_type,
            _ => self.ir.types.function(written_type, &types, false)?,
        };
        let attributes = self.attributes(Holder::Function)?;
        let bundle_tags = if self.at(Kind::OpenBracket) { self.bundles()? } else { Span::default() };
        self.ir.operands.push(callee);
        let attributes = self.ir.attributes.list(attributes, result_attributes, &sets);
        Ok(CallData { ty, convention, attributes, argument_count: types.len() as u32, bundle_tags })
    }

    fn inline_assembly(&mut self, pointer: TypeId) -> Result<ValueId> {
        let has_side_effects = self.eat_word(b"sideeffect");
        self.eat_word(b"alignstack");
        self.eat_word(b"inteldialect");
        self.eat_word(b"unwind");
        let text = self.string()?;
        self.expect(Kind::Comma)?;
        let [text, constraints] = [text, self.string()?].map(|text| self.ir.text.push(&text));
        Ok(self.ir.constant(pointer, Constant::Assembly { text, constraints, has_side_effects }))
    }

    fn bundles(&mut self) -> Result<Span> {
        let mut tags = Vec::new();
        self.list(Kind::OpenBracket, Kind::CloseBracket, |parser| {
            let tag = parser.string()?;
            tags.push(parser.ir.text.push(&tag));
            parser.arguments(Kind::OpenParen, Kind::CloseParen)
        })?;
        Ok(self.ir.bundle_tags.push(&tags))
    }

    /// A list of types and values, which may be metadata.
    pub(super) fn arguments(&mut self, open: Kind, close: Kind) -> Result<()> {
        self.list(open, close, |parser| {
            let value = parser.ty().and_then(|ty| parser.argument(ty))?;
            parser.ir.operands.push(value);
            Ok(())
        })
    }
}
