#pragma once

#include <string>
#include <unordered_map>
#include <vector>

// What a case's name says of where a fault may lie.
namespace gauntlet {

struct Suspect {
  std::string family;  // The same for operations that a driver is likely to implement together.
  std::string word;    // As the name has it.
};

struct Circumstances {
  std::string test;
  std::string element;             // The type, without a width.
  std::vector<std::string> words;  // Of the variant.
  std::vector<Suspect> suspects;   // A whole program has several.

  bool is_floating() const;
  bool is_program() const;
  bool has_literals() const;
  // The word of a way to build that has code of its own in a driver, or nothing.
  std::string build() const;
};

class NameReader {
 public:
  Circumstances read(const std::string& name);

 private:
  const std::string& family_of(const std::string& operation);

  std::unordered_map<std::string, std::string> families_;
};

}  // namespace gauntlet
