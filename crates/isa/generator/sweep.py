"""Finds a GPU's instructions by trying every opcode number, then flipping one field at a time."""

from dataclasses import dataclass, field

from formats import Format
from llvm import Disassembler, McInst


@dataclass
class Found:
    format: str
    code: int
    bits: int
    inst: McInst
    roles: dict[int, str] = field(default_factory=dict)
    """The field that holds each of LLVM's operands."""
    options: set[str] = field(default_factory=set)

    @property
    def mnemonic(self) -> str:
        return _mnemonic(self.inst)


def _mnemonic(inst: McInst) -> str:
    name = inst.text.split(" :: ")[-1].split()[0]
    for suffix in ("_dpp", "_sdwa", "_e32", "_e64"):
        name = name.removesuffix(suffix)
    return name


def sweep(disassemble: Disassembler, formats: list[Format]) -> list[Found]:
    attempts = [(f, code, bits | rest) for f in formats for code, bits in f.codes.items() for rest in f.templates]
    found: dict[tuple[str, int], Found] = {}
    for (format_, code, bits), inst in zip(attempts, disassemble([bits for *_, bits in attempts]), strict=True):
        if inst:
            found.setdefault((format_.name, code), Found(format_.name, code, bits, inst))
    by_name = {f.name: f for f in formats}
    _find_roles(disassemble, by_name, list(found.values()))
    _find_options(disassemble, by_name, list(found.values()))
    return list(found.values())


def _find_roles(disassemble: Disassembler, formats: dict[str, Format], found: list[Found]) -> None:
    flips = [(each, role, each.bits ^ 1 << bit) for each in found for role, bit in formats[each.format].roles.items()]
    for (each, role, _), flipped in zip(flips, disassemble([bits for *_, bits in flips]), strict=True):
        if flipped and flipped.name == each.inst.name:
            for index, (before, after) in enumerate(zip(each.inst.operands, flipped.operands, strict=True)):
                if before.value != after.value and (before.file or role == "Literal"):
                    each.roles.setdefault(index, role)


def _find_options(disassemble: Disassembler, formats: dict[str, Format], found: list[Found]) -> None:
    flips = [(each, name, each.bits ^ bits) for each in found for name, bits in formats[each.format].options.items()]
    for (each, name, _), flipped in zip(flips, disassemble([bits for *_, bits in flips]), strict=True):
        if flipped and _mnemonic(flipped) == each.mnemonic and _shows(name, each.inst, flipped):
            each.options.add(name)


def _shows(option: str, before: McInst, after: McInst) -> bool:
    if option in ("DPP", "DPP8", "SDWA"):
        return option.lower() in after.name
    same_registers = _registers(before) == _registers(after) or option == "LDS"
    return after.text != before.text and same_registers and "sext" not in after.text


def _registers(inst: McInst) -> list[str]:
    return [operand.value.removesuffix("_LO16").removesuffix("_HI16") for operand in inst.operands if operand.file]
