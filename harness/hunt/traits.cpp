#include "hunt/traits.h"

#include <algorithm>

#include "base/text.h"
#include "model/case.h"

namespace gauntlet::hunt {

namespace {

std::string_view structure_name(Node::Kind kind) {
  constexpr std::array<std::string_view, 11> kNames{"", "",     "",      "",       "",        "branch",
                                                    "", "loop", "array", "struct", "exchange"};
  return kNames[static_cast<size_t>(kind)];
}

std::string base_trait(const Overload& overload) {
  return formatted("{}/{}", overload.operation->name, name_of(overload.type.element));
}

}  // namespace

Traits traits_of(const Tree& tree) {
  Traits traits;
  for (const Node& node : tree.nodes) {
    traits.emplace(structure_name(node.kind));
    if (node.overload) {
      const auto is_literal = [&](size_t operand) { return tree.nodes[operand].kind == Node::Kind::literal; };
      for (const std::string& base : {base_trait(*node.overload), node.overload->operation->name + "/any"}) {
        traits.insert({base, base + (node.overload->type.is_vector() ? "/vector" : ""),
                       base + (node.overload->form->scalars != 0 ? "/beside_scalar" : ""),
                       base + (std::ranges::any_of(node.operands, is_literal) ? "/literal" : "")});
      }
    }
  }
  traits.erase("");
  return traits;
}

Traits for_any_type(Traits traits) {
  std::erase_if(traits, [](const std::string& trait) {
    return trait.find('/') != std::string::npos && trait.find("/any") == std::string::npos;
  });
  return traits;
}

Traits traits_of(std::string_view case_name) {
  const CaseName name = parse_case_name(case_name);
  const size_t digits = name.type.find_first_of("123468");
  const std::string base = formatted("{}/{}", name.test, name.type.substr(0, digits));
  const auto if_variant_has = [&](const char* word, const char* trait) {
    return name.variant.find(word) != std::string::npos ? base + trait : base;
  };
  return {base, base + (digits != std::string::npos ? "/vector" : ""), if_variant_has("scalar", "/beside_scalar"),
          if_variant_has("literal", "/literal")};
}

std::string leading_trait(const Tree& tree) {
  const auto first = std::ranges::find(tree.nodes, Node::Kind::operation, &Node::kind);
  return first == tree.nodes.end() ? "" : base_trait(*first->overload);
}

std::string summary_of(const Tree& tree) {
  std::vector<std::string> words;
  for (const Node& node : tree.nodes) {
    if (node.overload) {
      words.push_back(formatted("{}({})", node.overload->operation->name, name_of(node.overload->type.element)));
    } else if (!structure_name(node.kind).empty()) {
      words.emplace_back(structure_name(node.kind));
    }
  }
  return words.empty() ? "a plain store" : join(words, ", ");
}

}  // namespace gauntlet::hunt
