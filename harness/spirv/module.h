#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/caps.h"

namespace gauntlet::spirv {

// The newest version of SPIR-V that the device takes, written as those of OpenCL are: 140 is 1.4. 0 if it takes none.
int newest_version(const DeviceFacts& device);

// The extensions of SPIR-V that it has to take, by those of OpenCL that it lists.
std::vector<std::string> extensions_of(const DeviceFacts& device);

// A binary module, as far as we have to read one.
class Module {
 public:
  explicit Module(std::string_view bytes);

  const std::vector<uint32_t>& words() const { return words_; }

  // Why the device need not take it, though it may be valid.
  std::optional<std::string> misfit(const DeviceFacts& device) const;

  // A lane of what its first variable starts with, if that is a plain constant.
  std::optional<uint64_t> initial_bits(size_t lane) const;

 private:
  struct Instruction {
    uint32_t opcode;
    std::vector<uint32_t> operands;
  };

  const Instruction* constant_named(uint32_t id) const;

  std::vector<uint32_t> words_;
  std::vector<Instruction> instructions_;
};

}  // namespace gauntlet::spirv
