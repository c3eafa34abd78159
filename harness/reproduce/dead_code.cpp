#include "reproduce/dead_code.h"

#include <re2/re2.h>

#include <algorithm>

#include "base/text.h"

namespace gauntlet {
namespace {

using Lines = std::vector<std::string>;

// It has no effect, or none but those of its own `=`.
bool is_pure(std::string_view expression) {
  static const RE2 effect(
      R"(\b(\w*barrier|(work|sub)_group_\w+|async_\w+|wait_\w+|vstore\w*|atom\w+|\w*fence|printf|test\d+_\w+)\s*\(|\+\+|--|[^=!<>]=[^=]|<<=|>>=|[(,] ?&|\bvolatile\b)");
  return !RE2::PartialMatch(std::string(expression), effect);
}

struct Declaration {
  std::string name;
  std::string value;
  bool is_pointer;
};

std::optional<Declaration> declaration_in(const std::string& line) {
  static const RE2 form(R"(\s*((?:\w+\s*\*?\s+|\w+\s+\*)+)(\w+)(?:\[[^\]]*\])?(?: = (.*))?;)");
  std::string type;
  Declaration found{};
  if (!RE2::FullMatch(line, form, &type, &found.name, &found.value) || mentions(type, "return") ||
      mentions(type, "goto") || mentions(type, "else")) {
    return std::nullopt;
  }
  found.is_pointer = type.find('*') != std::string::npos;
  return is_pure(found.value) ? std::optional(found) : std::nullopt;
}

// Whether all that the line does is to assign to the variable, or to a part of it.
bool only_stores_to(const std::string& line, const std::string& name) {
  static const RE2 form(
      R"(\s*(?:for \(int k = 0; k < \d+; \+\+k\) |if \(([^;]*?)\) )?(\w+)((?:\[[^;=]*\])?[.\w]*) [-+^|]?= (.*);)");
  std::array<std::string, 4> parts;
  return RE2::FullMatch(line, form, parts.data(), &parts[1], &parts[2], &parts[3]) && parts[1] == name &&
         is_pure(parts[0]) && is_pure(parts[2]) && is_pure(parts[3]);
}

// The end of the block that a line stands in.
Lines::iterator scope_end(Lines::iterator line, Lines::iterator end) {
  for (ptrdiff_t depth = 0; line != end; ++line) {
    if (depth += std::ranges::count(*line, '{') - std::ranges::count(*line, '}');
        depth < 0 || (depth == 0 && trimmed(*line).starts_with("} else"))) {
      break;
    }
  }
  return line;
}

// Its declaration and its stores are blanked, if nothing else mentions it.
bool remove_if_unread(const std::string& name, bool may_lose_stores, Lines::iterator first, Lines::iterator end) {
  const auto needs_it = [&](const std::string& line) {
    return mentions(line, name) && !(may_lose_stores && only_stores_to(line, name));
  };
  if (std::any_of(first, end, needs_it)) {
    return false;
  }
  bool has_removed = false;
  std::for_each(first, end, [&](std::string& line) {
    has_removed |= mentions(line, name);
    line = mentions(line, name) ? "" : line;
  });
  return has_removed || !may_lose_stores;
}

bool remove_one(Lines& lines, const std::set<std::string>& unchecked_outputs) {
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    const std::optional<Declaration> declared = declaration_in(*line);
    if (!declared) {
      continue;
    }
    // A pointer into an output is all there is to that output, if no other line mentions it.
    const bool leads_nowhere = std::ranges::any_of(unchecked_outputs, [&](const std::string& output) {
      return mentions(declared->value, output) &&
             std::ranges::count_if(lines, [&](const std::string& any) { return mentions(any, output); }) == 1;
    });
    const auto end = scope_end(line + 1, lines.end());
    if (remove_if_unread(declared->name, false, line + 1, end) ||
        ((!declared->is_pointer || leads_nowhere) && remove_if_unread(declared->name, true, line + 1, end))) {
      line->clear();
      return true;
    }
  }
  return std::ranges::any_of(unchecked_outputs, [&](const std::string& output) {
    return remove_if_unread(output, true, lines.begin(), lines.end());
  });
}

// One name to a declaration.
void split_declarations(std::string& text) {
  static const RE2 several(R"((?m)^( *)(const size_t )(\w+ = [^,;]*), )");
  while (RE2::GlobalReplace(&text, several, "\\1\\2\\3;\n\\1\\2") != 0) {
  }
}

bool remove_empty_blocks(std::string& text) {
  static const RE2 empty(R"((?m)^ *(?:if \([\w\s%/=<>!&]*\) )?\{\n *\}\n)");
  return RE2::GlobalReplace(&text, empty, "") != 0;
}

std::string without_dead_code(std::string text, const std::set<std::string>& unchecked_outputs) {
  split_declarations(text);
  do {
    Lines lines = split(text, '\n');
    while (remove_one(lines, unchecked_outputs)) {
    }
    std::erase_if(lines, [](const std::string& line) { return trimmed(line).empty(); });
    text = lines.empty() ? "" : join(lines, "\n") + '\n';
  } while (remove_empty_blocks(text));
  return text;
}

void specialise_text(std::string& text, const Range& range) {
  for (std::string type, name; RE2::PartialMatch(text, R"(typedef (\w+) ([A-Z]);)", &type, &name);) {
    RE2::GlobalReplace(&text, formatted(R"( *typedef \w+ {};\n)", name), "");
    RE2::GlobalReplace(&text, formatted(R"(\b{}\b)", name), type);
  }
  RE2::GlobalReplace(&text, R"((?s)#if __OPENCL_VERSION__ >= 110\n(.*?)#else\n(.*?)#endif\n)",
                     range.offset == Range{}.offset ? "\\2" : "\\1");
  RE2::GlobalReplace(&text, R"(\+\n +)", "+ ");
  if (range.dimensions < 3) {
    RE2::GlobalReplace(&text, R"(\(get_\w+_id\(2\) \* get_\w+\(1\) \+ (get_\w+_id\(1\))\)| \* get_\w+_size\(2\))",
                       "\\1");
  }
  if (range.dimensions < 2) {
    RE2::GlobalReplace(&text, R"(get_\w+_id\(1\) \* get_\w+\(0\) \+ | \* get_\w+_size\(1\))", "");
  }
  RE2::GlobalReplace(&text, R"( \+ 0 \* \d+([);])| \+ 0(\]))", "\\1\\2");
  RE2::GlobalReplace(&text, R"( \* 1([\])]))", "\\1");
}

}  // namespace

bool mentions(std::string_view text, const std::string& name) {
  const auto is_letter = [&](size_t at) {
    return at < text.size() && (std::isalnum(static_cast<unsigned char>(text[at])) != 0 || text[at] == '_');
  };
  for (size_t at = text.find(name); at != std::string_view::npos; at = text.find(name, at + 1)) {
    if (!is_letter(at - 1) && !is_letter(at + name.size())) {
      return true;
    }
  }
  return false;
}

void remove_dead_code(KernelText& kernel, const std::set<std::string>& unchecked_outputs) {
  kernel.body = without_dead_code(kernel.body, unchecked_outputs);
  // What stands before the kernel may be data that it uses, so only the insides of functions are looked at.
  static const RE2 function(R"((?s)(.*?\) \{\n)(.*?\n)(\}\n))");
  std::string before;
  re2::StringPiece rest(kernel.before);
  for (std::string head, body, tail; RE2::Consume(&rest, function, &head, &body, &tail);) {
    before.append(head).append(without_dead_code(body, {})).append(tail);
  }
  kernel.before = before + std::string(rest);
}

void specialise(KernelText& kernel, const Range& range) {
  specialise_text(kernel.before, range);
  specialise_text(kernel.body, range);
}

void remove_aliases(KernelText& kernel) {
  for (Parameter& parameter : kernel.parameters) {
    const std::string type =
        formatted(R"((?:const )?{} (?:const )?{}\*)", parameter.space, RE2::QuoteMeta(parameter.type));
    const RE2 alias(formatted(R"((?m)^ *{0} (?:const )?(\w+) = (?:{1}|\({0}\)\({1}\));\n)", type, parameter.name));
    std::string name;
    std::string rest = kernel.body;
    if (parameter.space.empty() || !RE2::PartialMatch(rest, alias, &name) || !RE2::Replace(&rest, alias, "")) {
      continue;
    }
    const bool is_assigned_again = RE2::PartialMatch(rest, formatted(R"(\b{} ([-+]?= |\+\+))", name));
    if (!mentions(rest, parameter.name) && !is_assigned_again && !mentions(kernel.parameter_list(), name)) {
      kernel.body = rest;
      parameter.name = name;
    }
  }
}

bool remove_guard_step(KernelText& kernel, const std::string& parameter, Type element) {
  const RE2 step(
      formatted(R"(\b{} \+ (?:{} / sizeof\(\w+\)|{}\b))", parameter, kGuardBytes, kGuardBytes / element.bytes()));
  std::string others = kernel.body;
  if (RE2::GlobalReplace(&others, step, "") == 0 || mentions(others, parameter)) {
    return false;
  }
  return RE2::GlobalReplace(&kernel.body, step, parameter) != 0;
}

}  // namespace gauntlet
