"""Writes the table as Rust. No static holds a pointer, so the loader has nothing to relocate."""

import itertools
from collections.abc import Hashable, Iterable
from typing import Generic, TypeVar

import meaning
from operands import Operand
from table import Column, Row

HEADER = "// Written by crates/isa/generator/generate.py. Do not edit.\n\n"


T = TypeVar("T", bound=Hashable)


class Pool(Generic[T]):
    """Numbers distinct values in order of appearance."""

    def __init__(self, values: Iterable[T] = ()) -> None:
        self.indices = {value: index for index, value in enumerate(values)}

    def __call__(self, value: T) -> int:
        return self.indices.setdefault(value, len(self.indices))


def _flags(type_: str, names: Iterable[str]) -> str:
    return f"flags!({type_}: {' '.join(sorted(names))})"


def _array(declaration: str, type_: str, lines: list[str], count: int | None = None) -> str:
    body = "".join(f"    {line}\n" for line in lines)
    return f"{declaration}: [{type_}; {len(lines) if count is None else count}] = [\n{body}];\n\n"


def _batches(items: list[str], size: int) -> list[list[str]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _wrapped(items: list[str], per_line: int) -> list[str]:
    return [" ".join(f"{item}," for item in line) for line in _batches(items, per_line)]


def opcodes(rows: dict[str, Row]) -> str:
    variants = [name.upper() for name in rows]
    listing = "".join(f"    {variant},\n" for variant in variants)
    return (
        f"{HEADER}/// One variant per meaning, spelled as on gfx11 where gfx11 has the instruction.\n"
        "#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]\n#[repr(u16)]\n"
        '#[expect(non_camel_case_types, reason = "these are the mnemonics of the hardware")]\n'
        f"pub enum Opcode {{\n{listing}}}\n\nuse Opcode::*;\n\n"
        + _array("pub static OPCODES", "Opcode", _wrapped(variants, 6), len(variants)).rstrip()
        + "\n"
    )


def _operand(operand: Operand) -> str:
    flags = _flags("OperandFlags", operand.flags)
    return (
        f"OperandInfo::new(Role::{operand.role}, Type::{operand.type}, [{operand.dwords}, {operand.dwords64}], {flags})"
    )


def _info(name: str, row: Row, operands: Pool[Operand]) -> str:
    defs, sources = (", ".join(f"O{operands(operand)}" for operand in part) for part in row.signature)
    unit, latency = meaning.unit(name, row.example), meaning.latency(name, row.example, row.signature)
    flags = _flags("Effects", meaning.flags(name, row.example))
    return f"OpcodeInfo::new(Class::{unit}, Latency::{latency}, {flags}, &[{defs}], &[{sources}]),"


def _names(names: list[str]) -> str:
    starts = [str(start) for start in itertools.accumulate(map(len, names), initial=0)]
    text = "".join(f"{''.join(line)}\\\n" for line in _batches(names, 6))
    return f'pub static NAMES: &str = "\\\n{text}";\n\n' + _array(
        "pub static NAME_STARTS", "u32", _wrapped(starts, 16), len(starts)
    )


def table(rows: dict[str, Row], columns: list[Column]) -> str:
    names, infos, operands, accepts = Pool(rows), Pool[str](), Pool[Operand](), Pool[frozenset[str]]()
    row_lines, encoding_lines, count = [], [], 0
    for name, row in rows.items():
        commuted = meaning.commuted(name)
        mirror = f"Some(Opcode::{commuted.upper()})" if commuted and commuted in rows else "None"
        supported = 0
        encodings = []
        for encoding, mask in row.encodings.items():
            supported |= mask if encoding.format != "Vopd" else 0
            mnemonic = names(encoding.mnemonic)
            encodings.append(
                f"e({mask:#x}, {encoding.format}, {encoding.code}, {mnemonic}, A{accepts(encoding.accepts)}),"
            )
        info = infos(_info(name, row, operands))
        row_lines.append(f"r({supported:#x}, {info}, {count}, {len(encodings)}, {mirror}), // {name}")
        encoding_lines.append(f"{' '.join(encodings)} // {name}")
        count += len(encodings)
    text = HEADER + (
        "use crate::info::{Class, Effects, Latency, OpcodeInfo, OperandFlags, OperandInfo, Role, Type};\n"
        "use crate::table::{Accepts, Encoding, Format::*, OpcodeRow, encoding as e, flags, row as r};\nuse crate::Opcode;\n\n"
    )
    for index, column in enumerate(columns):
        text += f"pub const {column.gpu.upper().replace('-', '_')}: u32 = 1 << {index};\n"
    text += "\n" + "".join(f"const O{i}: OperandInfo = {_operand(o)};\n" for o, i in operands.indices.items())
    text += "\n" + "".join(f"const A{i}: Accepts = {_flags('Accepts', a)};\n" for a, i in accepts.indices.items())
    text += "\n" + _array("pub static INFOS", "OpcodeInfo", list(infos.indices))
    text += _array("pub static ROWS", "OpcodeRow", row_lines)
    text += _array("pub static ENCODINGS", "Encoding", encoding_lines, count)
    return (text + _names(list(names.indices))).rstrip() + "\n"
