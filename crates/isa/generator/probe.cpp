// Answers questions about AMDGPU encodings from the tables behind llvm-mc.
//
// Usage: probe GPU FEATURES
// Reads one instruction per line, in hexadecimal. Writes one JSON line for each: null if the bytes
// are no instruction, else its size, text and operand values, and LLVM's description of its opcode.

#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/MCTargetOptions.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/TargetSelect.h"
#include <iostream>

using namespace llvm;

static json::Array registerNames(ArrayRef<MCPhysReg> Regs, const MCRegisterInfo &Registers) {
  json::Array Names;
  for (MCPhysReg Reg : Regs)
    Names.push_back(Registers.getName(Reg));
  return Names;
}

static json::Array operands(const MCInst &Inst, const MCInstrInfo &Infos, const MCRegisterInfo &Registers,
                            unsigned Mode) {
  const MCInstrDesc &Desc = Infos.get(Inst.getOpcode());
  json::Array Operands;
  for (unsigned I = 0; I < Desc.getNumOperands() && I < Inst.getNumOperands(); ++I) {
    const MCOperandInfo &Info = Desc.operands()[I];
    const MCOperand &Op = Inst.getOperand(I);
    int Class = Infos.getOpRegClassID(Info, Mode);
    Operands.push_back(json::Object{
        {"value", Op.isReg() ? Registers.getName(Op.getReg()) : Op.isImm() ? itostr(Op.getImm()) : ""},
        {"file", Class < 0 ? "" : Registers.getRegClassName(&Registers.getRegClass(Class))},
        {"type", Info.OperandType},
        {"tied", Desc.getOperandConstraint(I, MCOI::TIED_TO)},
        {"early", Desc.getOperandConstraint(I, MCOI::EARLY_CLOBBER) >= 0}});
  }
  return Operands;
}

int main(int, char **Args) {
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTargetMC();
  LLVMInitializeAMDGPUDisassembler();
  Triple Amdgcn("amdgcn-amd-amdhsa");
  std::string Error;
  const Target *Amdgpu = TargetRegistry::lookupTarget(Amdgcn, Error);
  auto *Registers = Amdgpu->createMCRegInfo(Amdgcn);
  auto *Syntax = Amdgpu->createMCAsmInfo(*Registers, Amdgcn, MCTargetOptions());
  auto *Infos = Amdgpu->createMCInstrInfo();
  auto *Gpu = Amdgpu->createMCSubtargetInfo(Amdgcn, Args[1], Args[2]);
  MCContext Context(Amdgcn, Syntax, Registers, Gpu);
  auto *Decoder = Amdgpu->createMCDisassembler(*Gpu, Context);
  auto *Printer = Amdgpu->createMCInstPrinter(Amdgcn, 0, *Syntax, *Infos, *Registers);

  for (std::string Line; std::getline(std::cin, Line);) {
    std::string Bytes = fromHex(Line), Text;
    MCInst Inst;
    uint64_t Size;
    if (Decoder->getInstruction(Inst, Size, arrayRefFromStringRef(Bytes), 0, nulls()) != MCDisassembler::Success) {
      outs() << "null\n";
      continue;
    }
    raw_string_ostream Stream(Text);
    Printer->printInst(&Inst, 0, "", *Gpu, Stream);
    const MCInstrDesc &Desc = Infos->get(Inst.getOpcode());
    outs() << json::Value(json::Object{
                  {"name", Infos->getName(Inst.getOpcode())},
                  {"size", Size},
                  {"text", StringRef(Text).trim()},
                  {"defs", Desc.getNumDefs()},
                  {"operands", operands(Inst, *Infos, *Registers, Gpu->getHwMode(MCSubtargetInfo::HwMode_RegInfo))},
                  {"reads", registerNames(Desc.implicit_uses(), *Registers)},
                  {"writes", registerNames(Desc.implicit_defs(), *Registers)},
                  {"loads", Desc.mayLoad()},
                  {"stores", Desc.mayStore()}})
           << "\n";
  }
}
