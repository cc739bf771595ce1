//! NumPy archives.

use std::io::{self, Read, Seek, Write};

use npyz::{DType, Endianness, NpyHeader, Order, TypeChar, TypeStr};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::alu::sign_extend;
use crate::float::Format;

/// An array of little-endian numbers in C order.
#[derive(Clone, Debug)]
pub struct Array {
    element: TypeStr,
    shape: Vec<u64>,
    pub bytes: Vec<u8>,
}

impl Array {
    pub fn read(archive: &mut ZipArchive<impl Read + Seek>, name: &str) -> io::Result<Self> {
        let mut file = archive.by_name(&format!("{name}.npy"))?;
        let header = NpyHeader::from_reader(&mut file)?;
        let element = match header.dtype() {
            DType::Plain(element) if is_number(&element) && header.order() == Order::C => element,
            _ => return Err(io::Error::other("not an array of little-endian numbers in C order")),
        };
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let size = header.shape().iter().try_fold(element.size_field(), |size, &extent| size.checked_mul(extent));
        if size != Some(bytes.len() as u64) {
            return Err(io::Error::other("its shape does not match its size"));
        }
        Ok(Self { element, shape: header.shape().to_vec(), bytes })
    }

    /// Adds `bytes` to an archive, with this array's type and shape.
    pub fn write_like(&self, archive: &mut ZipWriter<impl Write + Seek>, name: &str, bytes: &[u8]) -> io::Result<()> {
        archive.start_file(format!("{name}.npy"), SimpleFileOptions::default())?;
        // npyz writes typed elements only, so the version 1 header goes out as text.
        let shape: String = self.shape.iter().map(|extent| format!("{extent},")).collect();
        let header = format!("{{'descr': '{}', 'fortran_order': False, 'shape': ({shape})}}\n", self.element);
        archive.write_all(b"\x93NUMPY\x01\x00")?;
        archive.write_all(&(header.len() as u16).to_le_bytes())?;
        archive.write_all(header.as_bytes())?;
        archive.write_all(bytes)
    }

    pub fn element_size(&self) -> usize {
        self.element.size_field() as usize
    }

    /// One element's value. With `bfloat`, an unsigned 16-bit element holds a bfloat16.
    pub fn number(&self, element: &[u8], bfloat: bool) -> f64 {
        let bits = Self::bits(element);
        match (self.element.type_char(), element.len()) {
            (TypeChar::Float, 2) => Format::F16.decode(bits as u32),
            (TypeChar::Float, 4) => f32::from_bits(bits as u32).into(),
            (TypeChar::Float, _) => f64::from_bits(bits),
            (TypeChar::Uint, 2) if bfloat => Format::BF16.decode(bits as u32),
            (TypeChar::Int, size) => sign_extend(bits, 8 * size as u32) as f64,
            _ => bits as f64,
        }
    }

    pub fn bits(element: &[u8]) -> u64 {
        element.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte))
    }
}

fn is_number(element: &TypeStr) -> bool {
    element.endianness() != Endianness::Big
        && element.size_field() <= 8
        && matches!(element.type_char(), TypeChar::Bool | TypeChar::Int | TypeChar::Uint | TypeChar::Float)
}
