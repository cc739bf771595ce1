// Prints, for each encoded AMDGPU opcode, the pseudo opcode that LLVM's passes know it by:
// ENCODED PSEUDO DEFS, then for each operand the def that it is tied to or -1, then [, implicit $register]...

#include <cstdint>
#include <iostream>
#include <vector>

#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCRegisterInfo.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/TargetParser/Triple.h>

extern "C" void LLVMInitializeAMDGPUTargetInfo();
extern "C" void LLVMInitializeAMDGPUTargetMC();

// LLVM installs the library that defines this, but not its header.
namespace llvm::AMDGPU {
int getMCOpcode(uint16_t pseudo, unsigned encoding_family);
}
constexpr unsigned ENCODING_FAMILIES = 12;

int main() {
    LLVMInitializeAMDGPUTargetInfo();
    LLVMInitializeAMDGPUTargetMC();
    const llvm::Triple triple("amdgcn");
    std::string error;
    const llvm::Target *target = llvm::TargetRegistry::lookupTarget(triple, error);
    const llvm::MCInstrInfo *opcodes = target->createMCInstrInfo();
    const llvm::MCRegisterInfo *registers = target->createMCRegInfo(triple);
    const auto name = [&](unsigned reg) { return llvm::StringRef(registers->getName(reg)).lower(); };
    const auto print = [&](unsigned encoded, unsigned pseudo) {
        const llvm::MCInstrDesc &description = opcodes->get(pseudo);
        std::cout << opcodes->getName(encoded).str() << ' ' << opcodes->getName(pseudo).str() << ' '
                  << description.getNumDefs();
        for (unsigned operand = 0; operand < description.getNumOperands(); ++operand)
            std::cout << ' ' << description.getOperandConstraint(operand, llvm::MCOI::TIED_TO);
        for (unsigned reg : description.implicit_defs())
            std::cout << ", implicit-def $" << name(reg);
        for (unsigned reg : description.implicit_uses())
            std::cout << ", implicit $" << name(reg);
        // LLVM's verifier wants to know what an image instruction accesses.
        if (opcodes->getName(pseudo).starts_with("IMAGE_") && (description.mayLoad() || description.mayStore()))
            std::cout << " :: (" << (description.mayLoad() ? "load" : "store") << " (s32))";
        std::cout << '\n';
    };

    const unsigned count = opcodes->getNumOpcodes();
    std::vector<bool> printed(count);
    // Where pseudo opcodes share an encoding, the one with as many operands comes first.
    for (const bool any_operands : {false, true}) {
        for (unsigned pseudo = 0; pseudo < count; ++pseudo) {
            for (unsigned family = 0; family < ENCODING_FAMILIES; ++family) {
                const unsigned encoded = llvm::AMDGPU::getMCOpcode(pseudo, family);
                if (encoded >= count || printed[encoded])
                    continue;
                if (any_operands || opcodes->get(encoded).getNumOperands() == opcodes->get(pseudo).getNumOperands()) {
                    print(encoded, pseudo);
                    printed[encoded] = true;
                }
            }
        }
    }
    // Image and dual-issue opcodes have no pseudo opcode.
    for (unsigned encoded = 0; encoded < count; ++encoded)
        if (!printed[encoded] && !opcodes->get(encoded).isPseudo())
            print(encoded, encoded);
}
