//! The host's side of ROCm's hostcall protocol, for `printf`.
//!
//! A wave takes a packet from the free stack, fills in eight words for each lane, pushes it on the ready stack, and
//! sleeps until the host clears the packet's ready flag. A message may take several packets.

use std::collections::VecDeque;

use crate::fault::Finding;
use crate::machine::registers::each_lane;
use crate::memory::{Datum, Memory, TrackedBytes};

/// More than a workgroup has waves.
const PACKETS: u64 = 64;
const HEADER_SIZE: u64 = 24;
const SLOT_SIZE: u64 = 64;
const PAYLOAD_SIZE: u64 = 64 * SLOT_SIZE;
const READY_STACK: u64 = 32;
const DOORBELL: u64 = 64;
const HEADERS: u64 = 128;
const PAYLOADS: u64 = HEADERS + PACKETS * HEADER_SIZE;
const PRINTF_SERVICE: u32 = 2;

/// The first word of a slot has these flags, a count of words from bit 5, and the message's number from bit 8.
const BEGINS: u64 = 1;
const ENDS: u64 = 2;

pub struct Hostcall {
    pub address: u64,
    /// The words received so far, by the message's number.
    messages: Vec<Vec<u64>>,
}

fn load(memory: &Memory, address: u64) -> Result<u64, Finding> {
    Ok(memory.read(address, 8, 1)?.bits as u64)
}

fn store(memory: &mut Memory, address: u64, words: &[u64]) -> Result<(), Finding> {
    (0..).zip(words).try_for_each(|(index, &word)| memory.write(address + 8 * index, 8, Datum::defined(word.into())))
}

impl Hostcall {
    pub fn new(memory: &mut Memory) -> Result<Self, Finding> {
        let size = PAYLOADS + PACKETS * PAYLOAD_SIZE;
        let address = memory.map("the hostcall buffer".into(), TrackedBytes::defined(vec![0; size as usize]), true);
        // Zero ends a stack, so the first packet stays unused.
        store(
            memory,
            address,
            &[address + HEADERS, address + PAYLOADS, address + DOORBELL, PACKETS - 1, 0, PACKETS - 1],
        )?;
        for packet in 1..PACKETS {
            store(memory, address + HEADERS + packet * HEADER_SIZE, &[packet - 1])?;
        }
        Ok(Self { address, messages: Vec::new() })
    }

    /// Answers every packet that is ready, and appends the text of finished messages to `printed`.
    pub fn serve(&mut self, memory: &mut Memory, printed: &mut String) -> Result<(), Finding> {
        let mut next = load(memory, self.address + READY_STACK)?;
        store(memory, self.address + READY_STACK, &[0])?;
        for _ in 0..PACKETS {
            if next == 0 {
                break;
            }
            let (header, payload) = (HEADERS + next % PACKETS * HEADER_SIZE, PAYLOADS + next % PACKETS * PAYLOAD_SIZE);
            let service = load(memory, self.address + header + 16)? as u32;
            if service != PRINTF_SERVICE {
                return Err(Finding::unsupported(format_args!("hostcall service {service}")));
            }
            for lane in each_lane(load(memory, self.address + header + 8)?) {
                self.receive(memory, self.address + payload + lane as u64 * SLOT_SIZE, printed)?;
            }
            store(memory, self.address + header + 16, &[service.into()])?;
            next = load(memory, self.address + header)?;
        }
        Ok(())
    }

    fn receive(&mut self, memory: &mut Memory, slot: u64, printed: &mut String) -> Result<(), Finding> {
        let descriptor = load(memory, slot)?;
        let number = if descriptor & BEGINS != 0 { self.messages.len() } else { (descriptor >> 8) as usize };
        self.messages.extend((descriptor & BEGINS != 0).then(Vec::new));
        let message =
            self.messages.get_mut(number).ok_or_else(|| Finding::unsupported("a printf message that was not begun"))?;
        for index in 1..=descriptor >> 5 & 7 {
            message.push(load(memory, slot + 8 * index)?);
        }
        if descriptor & ENDS == 0 {
            return store(memory, slot, &[(number as u64) << 8 | descriptor & 0xff & !BEGINS]);
        }
        let text = format(std::mem::take(message).into());
        printed.push_str(&text);
        store(memory, slot, &[text.len() as u64])
    }
}

/// A string that ends with a zero byte, and is padded to whole words.
fn take_string(words: &mut VecDeque<u64>) -> String {
    let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).take_while(|&byte| byte != 0).collect();
    words.drain(..words.len().min(bytes.len() / 8 + 1));
    String::from_utf8_lossy(&bytes).into()
}

/// A message is the number of a stream, the format, and the arguments with their strings in place.
fn format(mut words: VecDeque<u64>) -> String {
    words.pop_front();
    let (template, mut text) = (take_string(&mut words), String::new());
    let mut rest = template.as_str();
    while let Some(start) = rest.find('%')
        && let Some(length) = rest[start + 1..].find(|letter| "%cdiouxXeEfFgGaAps".contains(letter))
    {
        let conversion = &rest[start..start + length + 2];
        text.push_str(&rest[..start]);
        text.push_str(&convert(conversion, &mut words).unwrap_or_else(|| conversion.into()));
        rest = &rest[start + conversion.len()..];
    }
    text + rest
}

fn convert(conversion: &str, words: &mut VecDeque<u64>) -> Option<String> {
    let is_long = conversion.contains(['l', 'z', 'j', 't']);
    let argument: Box<dyn sprintf::Printf> = match conversion.chars().last()? {
        '%' => return Some("%".into()),
        'p' => return Some(format!("{:#x}", words.pop_front()?)),
        's' => Box::new(take_string(words)),
        'c' => Box::new(char::from(words.pop_front()? as u8)),
        'd' | 'i' if is_long => Box::new(words.pop_front()? as i64),
        'd' | 'i' => Box::new(words.pop_front()? as i32),
        'o' | 'u' | 'x' | 'X' => Box::new(words.pop_front()? & if is_long { u64::MAX } else { u32::MAX.into() }),
        _ => Box::new(f64::from_bits(words.pop_front()?)),
    };
    sprintf::vsprintf(conversion, &[&*argument]).ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_message_holds_its_strings_in_place() {
        let mut template = b"%d%% of %s is %5.2f, %lx\n".to_vec();
        template.resize(32, 0);
        let template = template.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word));
        let arguments = [0xffff_fffb, u64::from_le_bytes(*b"8 bytes!"), 0, 1.5f64.to_bits(), 1 << 32];
        let words = [0].into_iter().chain(template).chain(arguments).collect();
        assert_eq!(super::format(words), "-5% of 8 bytes! is  1.50, 100000000\n");
    }
}
