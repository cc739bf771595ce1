// Prints src/annotations/llvm_features.rs: which target features LLVM gives to each GPU. `make update-tables` runs it.

#include <cstdio>
#include <memory>
#include <vector>

#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"

int main() {
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTargetMC();
  std::string error;
  llvm::Triple triple("amdgcn--");
  const llvm::Target *target = llvm::TargetRegistry::lookupTarget(triple, error);
  std::unique_ptr<llvm::MCSubtargetInfo> any(target->createMCSubtargetInfo(triple, "", ""));

  std::vector<const llvm::SubtargetSubTypeKV *> gpus;
  for (const auto &gpu : any->getAllProcessorDescriptions())
    if (llvm::StringRef(gpu.Key).starts_with("gfx"))
      gpus.push_back(&gpu);
  if (gpus.size() > 64)
    return 1;

  std::printf("//! Written by `make update-tables`.\n\n#[rustfmt::skip]\npub static GPUS: [&str; %zu] = [\n", gpus.size());
  std::vector<std::unique_ptr<llvm::MCSubtargetInfo>> described;
  for (const auto *gpu : gpus) {
    std::printf("    \"%s\",\n", gpu->Key);
    described.emplace_back(target->createMCSubtargetInfo(triple, gpu->Key, ""));
  }
  auto features = any->getAllProcessorFeatures();
  std::printf("];\n\n/// Sorted by name. Each has a bit for each of [`GPUS`] that has it.\n#[rustfmt::skip]\n");
  std::printf("pub static FEATURES: [(&str, u64); %zu] = [\n", features.size());
  for (const auto &feature : features) {
    unsigned long long owners = 0;
    for (size_t index = 0; index < gpus.size(); ++index)
      owners |= static_cast<unsigned long long>(described[index]->hasFeature(feature.Value)) << index;
    std::printf("    (\"%s\", %#llx),\n", feature.Key, owners);
  }
  std::printf("];\n");
}
