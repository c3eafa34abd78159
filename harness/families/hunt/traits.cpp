#include "families/hunt/traits.h"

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

constexpr std::string_view kKindPrefix = "rule: ";

std::string kind_trait(const Overload& overload) {
  return std::string(kKindPrefix).append(overload.operation->rule.text);
}

std::string base_trait(const Overload& overload) {
  return formatted("{}/{}", overload.operation->name, name_of(overload.type.element));
}

}  // namespace

Traits traits_of(const Tree& tree) {
  Traits traits;
  for (const Node& node : tree.nodes) {
    traits.emplace(structure_name(node.kind));
    traits.emplace(node.kind == Node::Kind::uniform ? "uniform" : node.kind == Node::Kind::id ? "id" : "");
    if (node.overload) {
      const auto is_literal = [&](size_t operand) { return tree.nodes[operand].kind == Node::Kind::literal; };
      for (const std::string& base :
           {base_trait(*node.overload), node.overload->operation->name, kind_trait(*node.overload)}) {
        traits.insert({base, base + (node.overload->type.is_vector() ? "/vector" : ""),
                       base + (node.overload->form->scalars != 0 ? "/beside_scalar" : ""),
                       base + (std::ranges::any_of(node.operands, is_literal) ? "/literal" : "")});
      }
    }
  }
  traits.erase("");
  return traits;
}

Traits traits_of(const Case& one) {
  const std::string base = formatted("{}/{}", one.test, name_of(one.type.element));
  return {base, base + (one.type.is_vector() ? "/vector" : ""),
          base + (one.variant.has_scalar_operand ? "/beside_scalar" : ""),
          base + (one.variant.literals != Variant::Literals::none ? "/literal" : "")};
}

Traits generalised(const Traits& latest, std::span<const Traits> earlier) {
  for (const std::string& trait : latest) {
    Traits common = latest;
    size_t sharing = 1;
    for (const Traits& other : earlier) {
      if (trait.starts_with(kKindPrefix) && other.contains(trait)) {
        std::erase_if(common, [&](const std::string& one) { return !other.contains(one); });
        ++sharing;
      }
    }
    if (sharing >= 3) {
      return common;
    }
  }
  return latest;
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
