#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "model/launch.h"

namespace gauntlet::piglit {

// A program test of piglit, as plain data. docs/piglit.md describes the format.

struct Tolerance {
  uint64_t whole = 0;  // For integers, and in ULPs.
  double absolute = 0;
  bool in_ulps = false;

  bool operator==(const Tolerance&) const = default;
};

// One arg_in or arg_out.
struct Data {
  enum class Kind : uint8_t { value, buffer, image };  // A sampler counts as an image.
  enum class Fill : uint8_t { listed, repeated, random, null };

  size_t index = 0;
  Kind kind = Kind::buffer;
  Type type;
  size_t count = 1;
  Fill fill = Fill::listed;
  std::vector<uint64_t> values;  // The bits of each, with none for the padding of a 3-vector.
  Tolerance tolerance;

  size_t bytes() const { return count * type.bytes(); }
  bool operator==(const Data&) const = default;
};

struct Test {
  std::string name;
  std::string kernel;
  Range range;
  bool must_fail = false;
  std::vector<Data> inputs;
  std::vector<Data> outputs;

  bool operator==(const Test&) const = default;
};

struct Config {
  std::string name;
  int lowest_language = 0;
  int highest_language = 0;
  std::string build_options;
  std::vector<std::string> device_extensions;  // And features.
  std::vector<std::string> platform_extensions;
  std::string device_regex;
  std::string platform_regex;
  bool needs_images = false;
  bool must_not_build = false;
  bool is_binary = false;
  std::string source_file;

  bool operator==(const Config&) const = default;
};

struct File {
  Config config;
  std::vector<Test> tests;
  std::string source;
};

class Malformed : public std::runtime_error {
 public:
  explicit Malformed(const std::string& cause, size_t at_line = 0) : std::runtime_error(cause), line(at_line) {}

  size_t line;
};

}  // namespace gauntlet::piglit
