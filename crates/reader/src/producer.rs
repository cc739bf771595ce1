//! The version of the LLVM that wrote some bitcode, from its first block. LLVM's C interface does not tell it.

struct Bits<'b> {
    bytes: &'b [u8],
    next: usize,
}

impl Bits<'_> {
    fn fixed(&mut self, width: u32) -> Option<u32> {
        (0..width).try_fold(0, |value, place| {
            let bit = self.bytes.get(self.next / 8)? >> (self.next % 8) & 1;
            self.next += 1;
            Some(value | u32::from(bit) << place)
        })
    }

    /// In chunks whose highest bit says that another follows.
    fn variable(&mut self, width: u32) -> Option<u32> {
        let (mut value, more) = (0, 1 << (width - 1));
        for shift in (0..32).step_by(width as usize - 1) {
            let chunk = self.fixed(width)?;
            value |= (chunk & !more) << shift;
            if chunk & more == 0 {
                return Some(value);
            }
        }
        None
    }
}

pub fn producer_version(bytes: &[u8]) -> Option<u32> {
    const ENTER_BLOCK: u32 = 1;
    const IDENTIFICATION: u32 = 13;
    const UNABBREVIATED: u32 = 3;
    const SIX_BIT_CHARACTERS: &[u8; 64] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";
    /// Defining the abbreviation for an array of those characters takes this many bits after its code.
    const ABBREVIATION_BITS: usize = 22;

    let is_wrapped = !bytes.starts_with(b"BC");
    let start = if is_wrapped { u32::from_le_bytes(*bytes.get(8..)?.first_chunk()?) as usize } else { 0 };
    let mut bits = Bits { bytes: bytes.get(start..)?, next: 32 };
    if (bits.fixed(2)?, bits.variable(8)?) != (ENTER_BLOCK, IDENTIFICATION) {
        return None;
    }
    let code_width = bits.variable(4).filter(|&width| width < 32)?;
    bits.next = bits.next.next_multiple_of(32) + 32 + code_width as usize + ABBREVIATION_BITS;
    let is_plain = bits.fixed(code_width)? == UNABBREVIATED;
    if is_plain {
        bits.variable(6)?;
    }
    let length = bits.variable(6)?.min(16);
    let character = |_| {
        Some(char::from(if is_plain { bits.variable(6)? as u8 } else { SIX_BIT_CHARACTERS[bits.fixed(6)? as usize] }))
    };
    let producer: String = (0..length).map(character).collect::<Option<_>>()?;
    producer.strip_prefix("LLVM")?.split('.').next()?.parse().ok()
}
