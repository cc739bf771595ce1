// Prints src/intrinsics/llvm.txt: the signature of each intrinsic that LLVM has for all targets or for AMDGPU.
// src/intrinsics/mod.rs describes the format.

#include <llvm/IR/Attributes.h>
#include <llvm/IR/ConstantRange.h>
#include <llvm/IR/DerivedTypes.h>
#include <llvm/IR/Intrinsics.h>
#include <llvm/IR/LLVMContext.h>
#include <llvm/Support/ModRef.h>
#include <llvm/Support/raw_ostream.h>

#include <map>
#include <string>

using namespace llvm;
using Descriptor = Intrinsic::IITDescriptor;

// Takes one type from the front of `rest`.
static std::string pattern(ArrayRef<Descriptor> &rest) {
  Descriptor first = rest.consume_front();
  auto slot = [&](const char *word) { return word + std::to_string(first.getArgumentNumber()); };
  switch (first.Kind) {
  case Descriptor::Void: return "void";
  case Descriptor::VarArg: return "...";
  case Descriptor::Token: return "token";
  case Descriptor::Metadata: return "metadata";
  case Descriptor::Half: return "half";
  case Descriptor::BFloat: return "bfloat";
  case Descriptor::Float: return "float";
  case Descriptor::Double: return "double";
  case Descriptor::Integer: return "i" + std::to_string(first.Integer_Width);
  case Descriptor::Pointer: return "p" + std::to_string(first.Pointer_AddressSpace);
  case Descriptor::Vector: return "v" + std::to_string(first.Vector_Width.getKnownMinValue()) + "/" + pattern(rest);
  case Descriptor::Struct: {
    std::string text = "struct" + std::to_string(first.Struct_NumElements);
    for (unsigned field = 0; field < first.Struct_NumElements; field++) text += "/" + pattern(rest);
    return text;
  }
  case Descriptor::Argument:
    switch (first.getArgumentKind()) {
    case Descriptor::AK_Any: return slot("any");
    case Descriptor::AK_AnyInteger: return slot("ints");
    case Descriptor::AK_AnyFloat: return slot("floats");
    case Descriptor::AK_AnyVector: return slot("vector");
    case Descriptor::AK_AnyPointer: return slot("pointer");
    default: return slot("same");
    }
  case Descriptor::SameVecWidthArgument: return slot("lanes") + "/" + pattern(rest);
  case Descriptor::VecElementArgument: return slot("element");
  case Descriptor::VecOfAnyPtrsToElt: return "pointers" + std::to_string(first.getRefArgNumber());
  // Only intrinsics that rgc refuses have the other kinds.
  default: return "unchecked";
  }
}

int main() {
  LLVMContext context;
  std::map<std::string, std::string> lines;
  for (Intrinsic::ID id = 1; id < Intrinsic::num_intrinsics; id++) {
    StringRef name = Intrinsic::getBaseName(id).drop_front(5);
    if (Intrinsic::isTargetIntrinsic(id) && !name.starts_with("amdgcn.")) continue;
    SmallVector<Descriptor> descriptors;
    Intrinsic::getIntrinsicInfoTableEntries(id, descriptors);
    ArrayRef<Descriptor> rest = descriptors;
    std::string line = Intrinsic::isOverloaded(id) ? "*" : "=";
    auto whole = Intrinsic::getFnAttributes(context, id);
    bool is_speculatable = whole.hasAttribute(Attribute::Speculatable);
    line += whole.getMemoryEffects().doesNotAccessMemory() ? (is_speculatable ? "N " : "n ") : (is_speculatable ? "M " : "m ");
    line += pattern(rest);

    // A range has the width of its parameter, so the attributes need a type.
    SmallVector<std::string> params;
    SmallVector<Type *> types;
    while (!rest.empty()) {
      unsigned bits = rest.front().Kind == Descriptor::Integer ? rest.front().Integer_Width : 32;
      types.push_back(Type::getIntNTy(context, bits));
      params.push_back(pattern(rest));
    }
    auto attributes = Intrinsic::getAttributes(context, id, FunctionType::get(Type::getInt32Ty(context), types, false));
    for (unsigned index = 0; index < params.size(); index++) {
      line += " " + params[index];
      if (!attributes.hasParamAttr(index, Attribute::ImmArg)) continue;
      line += "!";
      if (auto range = attributes.getParamAttr(index, Attribute::Range); range.isValid())
        line += std::to_string(range.getRange().getLower().getSExtValue()) + ":" +
                std::to_string(range.getRange().getUpper().getSExtValue());
    }
    lines[name.str()] = line;
  }
  for (auto &[name, line] : lines) outs() << name << " " << line << "\n";
}
