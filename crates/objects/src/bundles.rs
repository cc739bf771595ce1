//! clang's offload bundles, alone or inside a host's object or program.

use std::io::Read;

use object::read::elf::{ElfFile64, FileHeader};
use object::{Bytes, LittleEndian, Object, ObjectSection, U16Bytes, U32Bytes, U64Bytes};

const MAGIC: &[u8] = b"__CLANG_OFFLOAD_BUNDLE__";
const COMPRESSED_MAGIC: &[u8] = b"CCOB";
/// Of all the device code in one file.
const MAX_BYTES: u64 = 1 << 30;

pub struct DeviceCode {
    /// Such as `gfx90a:xnack-`.
    pub gpu: String,
    /// A code object, or under `-fgpu-rdc` bitcode.
    pub bytes: Vec<u8>,
}

#[derive(Debug, thiserror::Error)]
pub enum BundleError {
    #[error("its offload bundle is cut short")]
    Truncated,
    #[error("its offload bundle cannot be decompressed: {0}")]
    Corrupt(String),
    #[error("its offload bundle has version {0} and compression {1}, which is not supported")]
    Unknown(u16, u16),
    #[error("its device code is larger than the limit of 1 GiB")]
    TooLarge,
}

impl From<()> for BundleError {
    fn from((): ()) -> Self {
        BundleError::Truncated
    }
}

/// The AMDGPU code in a bundle or a host's ELF file. `None` for any other file.
pub fn device_code(bytes: &[u8]) -> Result<Option<Vec<DeviceCode>>, BundleError> {
    let mut found = Found { code: Vec::new(), room: MAX_BYTES };
    if bytes.starts_with(MAGIC) || bytes.starts_with(COMPRESSED_MAGIC) {
        return found.add_bundles(bytes).map(|()| Some(found.code));
    }
    let Ok(host) = ElfFile64::<LittleEndian>::parse(bytes) else { return Ok(None) };
    if host.elf_header().e_machine(LittleEndian) == object::elf::EM_AMDGPU {
        return Ok(None);
    }
    for section in host.sections() {
        let (Ok(name), Ok(data)) = (section.name_bytes(), section.data()) else { return Err(BundleError::Truncated) };
        match name.strip_prefix(MAGIC) {
            Some(id) => found.add(id, data)?,
            None if name == b".hip_fatbin" => found.add_bundles(data)?,
            None => {}
        }
    }
    Ok(Some(found.code))
}

struct Found {
    code: Vec<DeviceCode>,
    room: u64,
}

impl Found {
    /// An `id` is `KIND-amdgcn-amd-amdhsa-ENVIRONMENT-GPU`.
    fn add(&mut self, id: &[u8], bytes: &[u8]) -> Result<(), BundleError> {
        let id = String::from_utf8_lossy(id);
        let Some(start) = id.find("-gfx").filter(|_| id.contains("-amdgcn-") && !bytes.is_empty()) else {
            return Ok(());
        };
        self.room = self.room.checked_sub(bytes.len() as u64).ok_or(BundleError::TooLarge)?;
        self.code.push(DeviceCode { gpu: id[start + 1..].to_owned(), bytes: bytes.to_vec() });
        Ok(())
    }

    /// A program has one for each of its objects, with padding between.
    fn add_bundles(&mut self, mut rest: &[u8]) -> Result<(), BundleError> {
        let is_start = |bytes: &[u8]| bytes.starts_with(MAGIC) || bytes.starts_with(COMPRESSED_MAGIC);
        while let Some(start) = (0..rest.len()).find(|&start| is_start(&rest[start..])) {
            let bundle = &rest[start..];
            let size = if bundle.starts_with(MAGIC) { self.add_bundle(bundle)? } else { self.add_compressed(bundle)? };
            rest = &bundle[size..];
        }
        Ok(())
    }

    /// Returns its size.
    fn add_bundle(&mut self, bundle: &[u8]) -> Result<usize, BundleError> {
        let (mut header, mut end) = (Bytes(bundle.strip_prefix(MAGIC).ok_or(())?), MAGIC.len());
        for _ in 0..wide(&mut header)? {
            let (offset, size, id_size) = (wide(&mut header)?, wide(&mut header)?, wide(&mut header)?);
            self.add(header.read_bytes(id_size)?.0, Bytes(bundle).read_bytes_at(offset, size)?.0)?;
            end = end.max(offset + size);
        }
        Ok(end)
    }

    /// Returns its size.
    fn add_compressed(&mut self, bundle: &[u8]) -> Result<usize, BundleError> {
        let mut header = Bytes(&bundle[COMPRESSED_MAGIC.len()..]);
        let mut half = || header.read::<U16Bytes<LittleEndian>>().map(|half| half.get(LittleEndian));
        let (version, method) = (half()?, half()?);
        let (size, plain_size) = match (version, method) {
            (1, 0 | 1) => (bundle.len(), narrow(&mut header)?),
            (2, 0 | 1) => (narrow(&mut header)?, narrow(&mut header)?),
            (3, 0 | 1) => (wide(&mut header)?, wide(&mut header)?),
            _ => return Err(BundleError::Unknown(version, method)),
        };
        let _hash = wide(&mut header)?;
        if plain_size as u64 > self.room {
            return Err(BundleError::TooLarge);
        }
        let (stream, mut plain) = (bundle.get(bundle.len() - header.len()..size).ok_or(())?, Vec::new());
        let corrupt = |error: &dyn ToString| BundleError::Corrupt(error.to_string());
        let decoder: Box<dyn Read> = match method {
            0 => Box::new(flate2::read::ZlibDecoder::new(stream)),
            _ => Box::new(ruzstd::decoding::StreamingDecoder::new(stream).map_err(|error| corrupt(&error))?),
        };
        decoder.take(plain_size as u64).read_to_end(&mut plain).map_err(|error| corrupt(&error))?;
        self.add_bundle(&plain).map(|_| size)
    }
}

fn narrow(bytes: &mut Bytes) -> Result<usize, BundleError> {
    Ok(bytes.read::<U32Bytes<LittleEndian>>()?.get(LittleEndian) as usize)
}

fn wide(bytes: &mut Bytes) -> Result<usize, BundleError> {
    Ok(bytes.read::<U64Bytes<LittleEndian>>()?.get(LittleEndian) as usize)
}
