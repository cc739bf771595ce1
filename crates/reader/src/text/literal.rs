//! The spellings of integers and floats.

use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert, Round, Status, ppc};

use super::Parser;
use super::lexer::Kind;
use crate::arena::{Constant, FloatType, TypeId, TypeKind, ValueId};
use crate::fault::{Fault, Result};
use crate::limits::{MAX_DIGITS, MAX_INTEGER_BITS};

pub fn hexadecimal(digits: &[u8]) -> Option<u128> {
    let add = |sum: u64, &digit: &u8| Some(sum << 4 | u64::from(char::from(digit).to_digit(16)?));
    let (rest, low) = digits.split_at(digits.len().saturating_sub(16));
    let (zeros, high) = rest.split_at(rest.len().saturating_sub(16));
    let number = u128::from(high.iter().try_fold(0, add)?) << 64 | u128::from(low.iter().try_fold(0, add)?);
    (!digits.is_empty() && zeros.iter().all(|&digit| digit == b'0')).then_some(number)
}

/// Calls `$function` with the format of a type as its generic argument.
macro_rules! in_format {
    ($ty:expr, $function:ident $arguments:tt) => {
        match $ty {
            FloatType::Half => $function::<Half> $arguments,
            FloatType::Bfloat => $function::<BFloat> $arguments,
            FloatType::Float => $function::<Single> $arguments,
            FloatType::Double => $function::<Double> $arguments,
            FloatType::Quad => $function::<Quad> $arguments,
            FloatType::X87 => $function::<X87DoubleExtended> $arguments,
            FloatType::DoubleDouble => $function::<ppc::DoubleDouble> $arguments,
        }
    };
}

/// The nearest float. Only a `double` may overflow, or underflow to zero, which older LLVMs allow.
fn rounded<F: Float>(text: &str) -> Option<u128> {
    let nearest = F::from_str_r(text, Round::NearestTiesToEven).ok()?;
    let is_lost = nearest.status.contains(Status::OVERFLOW)
        || (nearest.status.contains(Status::UNDERFLOW) && nearest.value.is_zero());
    (!is_lost || F::BITS == 64).then(|| nearest.value.to_bits())
}

fn special<F: Float>(is_negative: bool, word: &[u8], payload: Option<u128>) -> Option<u128> {
    let value = match (word, payload) {
        (b"inf", None) => F::INFINITY,
        (b"qnan", None) | (b"nan", Some(_)) => F::qnan(payload),
        (b"snan", Some(_)) => F::snan(payload),
        _ => return None,
    };
    Some(if is_negative { -value } else { value }.to_bits())
}

/// The float that equals a `double`. A NaN keeps its payload, and stays signalling.
fn narrowed<F: Float>(double: u64) -> Option<u128>
where
    Double: FloatConvert<F>,
{
    let (wide, dropped) = (Double::from_bits(double.into()), Double::PRECISION - F::PRECISION);
    if wide.is_nan() {
        let (sign, fraction) = (u128::from(double >> 63), double & ((1 << (Double::PRECISION - 1)) - 1));
        let bits = sign << (F::BITS - 1) | F::INFINITY.to_bits() | u128::from(fraction >> dropped);
        return (fraction.trailing_zeros() as usize >= dropped).then_some(bits);
    }
    let mut is_inexact = false;
    let narrow: F = wide.convert(&mut is_inexact).value;
    (!is_inexact).then(|| narrow.to_bits())
}

/// The digits after `0x`, which may start with a letter for the type. Without one, they are those of a `double`.
fn old_hexadecimal(ty: FloatType, digits: &[u8]) -> Option<u128> {
    let double = || u64::try_from(hexadecimal(digits)?).ok();
    match (ty, digits) {
        (FloatType::Half, [b'H', rest @ ..])
        | (FloatType::Bfloat, [b'R', rest @ ..])
        | (FloatType::X87, [b'K', rest @ ..]) => hexadecimal(rest),
        // The low half comes first.
        (FloatType::Quad, [b'L', rest @ ..]) | (FloatType::DoubleDouble, [b'M', rest @ ..]) => {
            let (low, high) = rest.split_at(if rest.len() >= 16 { 16 } else { 0 });
            Some(hexadecimal(low).unwrap_or(0) | hexadecimal(&[b"0", high].concat())? << 64)
                .filter(|_| hexadecimal(rest).is_some())
        }
        (FloatType::Double, _) => double().map(u128::from),
        (FloatType::Float, _) => match f64::from_bits(double()?) {
            wide if f64::from(wide as f32) == wide => Some((wide as f32).to_bits().into()),
            wide => narrowed::<Single>(wide.to_bits()),
        },
        (FloatType::Half, _) => narrowed::<Half>(double()?),
        (FloatType::Bfloat, _) => narrowed::<BFloat>(double()?),
        _ => None,
    }
}

fn decimal(ty: FloatType, text: &str) -> Option<u128> {
    match ty {
        FloatType::Double => Some(text.parse::<f64>().ok()?.to_bits().into()),
        FloatType::Float => match text.parse::<f32>().ok()? {
            single if single.is_normal() || text == "0.000000e+00" => Some(single.to_bits().into()),
            _ => rounded::<Single>(text),
        },
        _ => in_format!(ty, rounded(text)),
    }
}

impl Parser<'_, '_> {
    fn check_length(&self) -> Result<()> {
        match self.token.text.len() {
            ..=MAX_DIGITS => Ok(()),
            _ => Err(Fault::exceeded("this number", MAX_DIGITS, "digits").at(self.token.start)),
        }
    }

    /// As in LLVM, what does not fit the type is cut off.
    #[inline(always)]
    pub(super) fn integer(&mut self, ty: TypeId) -> Result<ValueId> {
        let (TypeKind::Integer(bits) | TypeKind::Byte(bits)) = self.ir.types.kind(ty) else {
            return Err(self.not_of_type(ty));
        };
        let value = match self.token.text {
            [sign, rest @ ..] if bits <= 64 && self.at(Kind::Integer) && rest.len() < MAX_DIGITS => {
                // The lexer's sum wraps as the number does.
                let number = if *sign == b'-' { self.token.number.wrapping_neg() } else { self.token.number };
                self.ir.constant(ty, Constant::Number(number & u64::MAX >> (64 - bits)))
            }
            _ => self.long_integer(ty, bits)?,
        };
        self.token.advance();
        Ok(value)
    }

    #[inline(never)]
    fn long_integer(&mut self, ty: TypeId, bits: u32) -> Result<ValueId> {
        self.check_length()?;
        if bits > MAX_INTEGER_BITS {
            return Err(Fault::exceeded(format_args!("`{}`", self.ir.handle(ty)), MAX_INTEGER_BITS, "bits")
                .at(self.token.start));
        }
        let (sign, radix, digits) = match self.token.text {
            [sign @ (b's' | b'u'), b'0', b'x', digits @ ..] => (*sign, 16, digits),
            [b'-', digits @ ..] => (b'-', 10, digits),
            digits => (b'+', 10, digits),
        };
        let mut words = vec![0u64; (bits as usize).max(4 * digits.len()).div_ceil(64)];
        for &digit in digits {
            let mut carry = u128::from(char::from(digit).to_digit(radix).ok_or_else(|| self.expected("a value"))?);
            for word in &mut words {
                carry += u128::from(*word) * u128::from(radix);
                (*word, carry) = (carry as u64, carry >> 64);
            }
        }
        if sign == b'-' {
            let mut borrows = true;
            words.iter_mut().for_each(|word| (*word, borrows) = (!*word).overflowing_add(borrows.into()));
        }
        // The highest bit that is set is the sign.
        if let (b's', Some(highest)) = (sign, words.iter().rposition(|&word| word != 0)) {
            words[highest] |= u64::MAX << words[highest].ilog2();
            words[highest + 1..].fill(u64::MAX);
        }
        Ok(self.ir.wide_number(ty, &mut words[..bits.div_ceil(64) as usize]))
    }

    pub(super) fn float(&mut self, ty: TypeId) -> Result<ValueId> {
        let TypeKind::Float(float) = self.ir.types.kind(ty) else { return Err(self.not_of_type(ty)) };
        self.check_length()?;
        let (text, offset) = (self.token.text, self.token.start);
        let (unsigned, as_str) =
            (text.strip_prefix(b"-").or(text.strip_prefix(b"+")).unwrap_or(text), || str::from_utf8(text).ok());
        self.token.advance();
        let bits = match (text, unsigned) {
            ([b'f', b'0', b'x', digits @ ..], _) => {
                hexadecimal(digits).filter(|_| digits.len() * 4 == float.bits() as usize)
            }
            (_, [b'0', b'x', digits @ ..]) if digits.contains(&b'.') => {
                as_str().and_then(|text| in_format!(float, rounded(text)))
            }
            ([b'0', b'x', digits @ ..], _) => old_hexadecimal(float, digits),
            (_, [b'0'..=b'9', ..]) => as_str().and_then(|text| decimal(float, text)),
            _ => {
                let payload = if unsigned.ends_with(b"nan") && self.at(Kind::OpenParen) {
                    Some(self.in_parens(Self::payload)?)
                } else {
                    None
                };
                in_format!(float, special(text[0] == b'-', unsigned, payload))
            }
        };
        let wrong = || {
            Fault::invalid(format_args!("`{}` is not a value of type `{}`", text.escape_ascii(), float.name()))
                .at(offset)
        };
        let bits = bits.ok_or_else(wrong)?;
        Ok(self.ir.wide_number(ty, &mut [bits as u64, (bits >> 64) as u64][..float.bits().div_ceil(64) as usize]))
    }

    fn payload(&mut self) -> Result<u128> {
        let payload = self.at(Kind::Float).then(|| hexadecimal(self.token.text.strip_prefix(b"0x")?)).flatten();
        let payload = payload.ok_or_else(|| self.expected("a payload such as `0x1`"))?;
        self.token.advance();
        Ok(payload)
    }
}
