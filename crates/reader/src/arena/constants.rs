//! Makes constants, each in one canonical form.

use super::{Constant, Ir, TypeId, TypeKind, ValueId};

impl Ir {
    #[inline(always)]
    pub(crate) fn constant(&mut self, ty: TypeId, constant: Constant) -> ValueId {
        match (constant, ty.shortened()) {
            (Constant::Number(bits), Some(ty)) if let Ok(bits) = bits.try_into() => ValueId::Number(ty, bits),
            (Constant::Undefined, _) => ValueId::Undefined(ty),
            _ => self.interned(ty, constant),
        }
    }

    #[inline(never)]
    fn interned(&mut self, ty: TypeId, constant: Constant) -> ValueId {
        ValueId::Constant(self.constants.intern((ty, constant)))
    }

    pub(crate) fn zero(&mut self, ty: TypeId) -> ValueId {
        self.constant(ty, if self.handle(ty).bits().is_some() { Constant::Number(0) } else { Constant::Zero })
    }

    /// An integer or float, whose bits beyond its width are dropped.
    #[inline]
    pub(crate) fn number(&mut self, ty: TypeId, bits: u64) -> ValueId {
        let unused = 64u32.saturating_sub(self.handle(ty).bits().unwrap_or(64));
        self.constant(ty, Constant::Number(bits << unused >> unused))
    }

    /// The same from as many words as the width takes.
    pub(crate) fn wide_number(&mut self, ty: TypeId, words: &mut [u64]) -> ValueId {
        let unused = self.handle(ty).bits().unwrap_or(0).wrapping_neg() % 64;
        if let Some(highest) = words.last_mut() {
            *highest &= u64::MAX >> unused;
        }
        if words[1..].iter().all(|&word| word == 0) {
            return self.constant(ty, Constant::Number(words[0]));
        }
        let words = self.words.intern(words);
        self.constant(ty, Constant::Wide(words))
    }

    /// An array of numbers.
    pub(crate) fn data(&mut self, ty: TypeId, bytes: &[u8]) -> ValueId {
        let constant =
            if bytes.iter().all(|&byte| byte == 0) { Constant::Zero } else { Constant::Data(self.text.intern(bytes)) };
        self.constant(ty, constant)
    }

    /// A vector, array or struct, from members of the right types. One member serves all lanes of a vector.
    pub(crate) fn aggregate(&mut self, ty: TypeId, members: &[ValueId]) -> ValueId {
        let values = || members.iter().map(|&member| self.handle(member));
        if values().all(|member| member.is_zero()) {
            return self.constant(ty, Constant::Zero);
        }
        if values().all(|member| member.is_undefined()) {
            return self.constant(ty, Constant::Undefined);
        }
        if let TypeKind::Array { element, .. } = self.types.kind(ty)
            && let Some(bits @ (8 | 16 | 32 | 64)) = self.handle(element).bits()
            && values().all(|member| member.is_number())
        {
            let mut bytes = Vec::with_capacity(8 * members.len());
            for (index, member) in values().enumerate() {
                bytes.extend(member.words().next().unwrap_or(0).to_le_bytes());
                bytes.truncate((index + 1) * bits as usize / 8);
            }
            return self.data(ty, &bytes);
        }
        members.iter().for_each(|&member| self.note_use(member));
        let constant = match self.handle(ty).is_vector() && members.iter().all(|&member| member == members[0]) {
            true => Constant::Splat(members[0]),
            false => Constant::Aggregate(self.members.intern(members)),
        };
        self.constant(ty, constant)
    }
}
