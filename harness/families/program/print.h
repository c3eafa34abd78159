#pragma once

#include <string>

#include "families/program/tree.h"

namespace gauntlet::program {

// Writes the OpenCL C of one program, but for the kernel's head.
class Printer {
 public:
  // Names at file scope start with the prefix.
  Printer(const Tree& tree, std::string prefix);

  // Its types, its variables at program scope, and its functions.
  std::string definitions() const;
  // Each line is indented, and ends in a newline. A routine has its ids already.
  std::string kernel_statements(bool has_ids = false) const;

  std::string name(size_t variable) const;
  // The name may be empty, as in a cast.
  std::string declaration(const DataType& type, const std::string& name, const std::string& qualifiers = "") const;

 private:
  void note_records(const DataType& type);
  std::string variable_declaration(size_t variable) const;
  std::string function_statements(const Function& function, bool has_ids = false) const;

  std::string expression(const Node& node) const;
  std::string operand(const Node& node) const;
  std::string operation(const Node& node, const Text& text) const;
  std::string query(const Node& node) const;
  std::string braces(const Node& node) const;
  std::string list(const Nodes& nodes) const;

  std::string statement(const Node& node) const;
  std::string assignment(const Node& node) const;
  std::string statements(const Node& block) const;
  std::string body(const Node& block) const;

  const Tree& tree_;
  std::string prefix_;
  std::vector<DataType> records_;  // Each after those that it holds.
};

std::string indented(std::string_view lines);

}  // namespace gauntlet::program
