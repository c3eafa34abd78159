#include "families/program/print.h"

#include <cctype>

#include "base/text.h"
#include "families/expr/source.h"

namespace gauntlet::program {
namespace {

// Whether it binds as tightly as a name does.
bool is_postfix(std::string_view text) {
  int depth = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    const bool is_arrow = at != 0 && (text.substr(at, 2) == "->" || text.substr(at - 1, 2) == "->");
    const bool opens = letter == '(' || letter == '[';
    if (depth == 0 && !opens && std::isalnum(letter) == 0 && letter != '_' && letter != '.' && !is_arrow) {
      return false;
    }
    depth += opens ? 1 : letter == ')' || letter == ']' ? -1 : 0;
    if (depth == 0 && text.front() == '(') {
      return at + 1 == text.size();  // If more follows, it may be a cast.
    }
  }
  return true;
}

std::string spaced(const std::string& left, const std::string& right) {
  return left.empty() || right.empty() ? left + right : left + ' ' + right;
}

std::string qualifiers_of(Access access, bool names_space) {
  const std::string space(names_space && access.space != Space::generic ? name_of(access.space) : "");
  return spaced(spaced(space, access.is_const ? "const" : ""), access.is_volatile ? "volatile" : "");
}

std::string fences_text(size_t fences) {
  constexpr std::array kTexts{"0", "CLK_LOCAL_MEM_FENCE", "CLK_GLOBAL_MEM_FENCE",
                              "CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE"};
  return kTexts.at(fences);
}

std::string label_name(Kind jump, size_t label) {
  return formatted("{}{}", jump == Kind::goto_start ? "again" : "done", label);
}

// An empty string if nothing in the block jumps there.
std::string label_line(const Node& block, Kind jump) {
  const auto goes_there = [&](const Node& node) { return node.kind == jump && node.index == block.index; };
  return block.index == 0 || count_nodes(block, goes_there) == 0 ? "" : label_name(jump, block.index) + ":;\n";
}

}  // namespace

std::string indented(std::string_view lines) {
  return lines.empty() ? "" : formatted("  {}\n", join(split(trimmed(lines), '\n'), "\n  "));
}

Printer::Printer(const Tree& tree, std::string prefix) : tree_(tree), prefix_(std::move(prefix)) {
  std::ranges::for_each(variables_of(tree), [&](size_t variable) { note_records(tree.variables[variable].type); });
  for_each_node_in(tree, [&](const Node& node) { note_records(node.type); });
}

void Printer::note_records(const DataType& type) {
  std::ranges::for_each(type.parts, [&](const DataType& part) { note_records(part); });
  if (type.is_record() && std::ranges::count(records_, type) == 0) {
    records_.push_back(type);
  }
}

std::string Printer::name(size_t variable) const {
  return (tree_.variables[variable].home == Variable::Home::program ? prefix_ : "") + variable_name(tree_, variable);
}

std::string Printer::declaration(const DataType& type, const std::string& name, const std::string& qualifiers) const {
  switch (type.kind) {
    case DataType::Kind::array:
      return declaration(type.part(), formatted("{}[{}]", name.starts_with('*') ? '(' + name + ')' : name, type.length),
                         qualifiers);
    case DataType::Kind::pointer:
      return declaration(type.part(), '*' + spaced(spaced(qualifiers, type.access.is_restrict ? "restrict" : ""), name),
                         qualifiers_of(type.access, true));
    case DataType::Kind::number:
      return spaced(spaced(qualifiers, type.number.name()), name);
    case DataType::Kind::none:
      return spaced("void", name);
    default:
      return spaced(
          spaced(qualifiers, formatted("{}s{}", prefix_, std::ranges::find(records_, type) - records_.begin())), name);
  }
}

std::string Printer::variable_declaration(size_t variable) const {
  const Access access = tree_.variables[variable].access;
  return declaration(tree_.variables[variable].type, name(variable),
                     qualifiers_of(access, access.space != Space::of_item));
}

std::string Printer::definitions() const {
  std::string text;
  for (const DataType& record : records_) {
    text += record.kind == DataType::Kind::overlay ? "typedef union " : "typedef struct ";
    text += record.alignment == record.natural_alignment()
                ? "{"
                : formatted("__attribute__((aligned({}))) {{", record.alignment);
    for (size_t member = 0; member < record.count(); ++member) {
      text += formatted(" {};", declaration(record.part(member), formatted("m{}", member)));
    }
    text += formatted(" }} {};\n", declaration(record, ""));
  }
  for (const size_t index : variables_of(tree_)) {
    if (const Variable& variable = tree_.variables[index]; variable.home == Variable::Home::program) {
      text += variable_declaration(index) + (variable.initialiser ? " = " + braces(*variable.initialiser) : "") + ";\n";
    }
  }
  const std::vector<size_t> functions = functions_of(tree_);
  for (const size_t index : std::span(functions).subspan(1)) {
    const Function& function = tree_.functions[index];
    std::vector<std::string> parameters(function.parameters.size());
    std::ranges::transform(function.parameters, parameters.begin(),
                           [&](size_t one) { return variable_declaration(one); });
    const std::string head =
        formatted("{}f{}({})", prefix_, index, parameters.empty() ? "void" : join(parameters, ", "));
    text += formatted("{}{} {{\n{}}}\n", function.hint->text, declaration(function.result, head),
                      function_statements(function));
  }
  return text;
}

std::string Printer::kernel_statements(bool has_ids) const {
  std::string text;
  for (const size_t index : variables_of(tree_)) {
    text +=
        tree_.variables[index].home == Variable::Home::kernel ? formatted("  {};\n", variable_declaration(index)) : "";
  }
  return text + function_statements(tree_.functions.front(), has_ids);
}

std::string Printer::function_statements(const Function& function, bool has_ids) const {
  std::string text;
  for (const WorkItemQuery* index : {&kItem, &kRank, &kGroup, &kGroupSize}) {
    if (!(has_ids && index != &kGroupSize) &&
        count_nodes(function.body, [&](const Node& node) { return node.query == index; }) != 0) {
      text += formatted("const size_t {} = {};\n", index->name, index->definition(tree_.range));
    }
  }
  return indented(text + statements(function.body));
}

std::string Printer::operand(const Node& node) const {
  const std::string text = expression(node);
  return is_postfix(text) ? text : '(' + text + ')';
}

std::string Printer::list(const Nodes& nodes) const {
  std::vector<std::string> texts(nodes.size());
  std::ranges::transform(nodes, texts.begin(), [&](const Node& node) { return expression(node); });
  return join(texts, ", ");
}

std::string Printer::operation(const Node& node, const Text& text) const {
  std::array<std::string, kMaxOperands> operands;
  std::ranges::transform(node.children, operands.begin(), [&](const Node& child) {
    return child.kind == Kind::query ? expression(child) : operand(child);
  });
  return render(text, *node.overload, operands);
}

// With the type that OpenCL C gives it.
std::string Printer::query(const Node& node) const {
  return std::string(node.query->name) + (node.query->definition != nullptr ? "" : '(' + list(node.children) + ')');
}

// As it stands after the `=` of a declaration.
std::string Printer::braces(const Node& node) const {
  if (node.kind != Kind::initialiser) {
    return expression(node);
  }
  std::vector<std::string> parts;
  for (size_t child = 0; child < node.children.size(); ++child) {
    const Wide number = node.values[child];
    const std::string designator = node.type.is_array() ? formatted("[{}] = ", number) : formatted(".m{} = ", number);
    parts.push_back((node.index != 0 ? designator : "") + braces(node[child]));
  }
  return '{' + join(parts, ", ") + '}';
}

std::string Printer::expression(const Node& node) const {
  switch (node.kind) {
    case Kind::variable:
      return name(node.index);
    case Kind::member:
      return node[0].kind == Kind::pointee ? formatted("{}->m{}", operand(node[0][0]), node.index)
                                           : formatted("{}.m{}", operand(node[0]), node.index);
    case Kind::element:
      return formatted("{}[{}]", operand(node[0]), node[1].kind == Kind::query ? query(node[1]) : expression(node[1]));
    case Kind::lane:
      return formatted("{}.s{:x}", operand(node[0]), node.index);
    case Kind::pointee:
      return '*' + operand(node[0]);
    case Kind::literal: {
      const std::string text = node.type.is_pointer() ? "(0)" : literal_text(node.type.number, node.values);
      return text.substr(1, text.size() - 2);
    }
    case Kind::operation:
      return operation(node, node.overload->operation->source);
    case Kind::query:
      return (node.query->gives_size_t ? "(uint)" : "") + query(node);
    case Kind::address:
      return '&' + operand(node[0]);
    case Kind::cast:
      return formatted("({}){}", declaration(node.type, ""), operand(node[0]));
    case Kind::size_of:
      return formatted("(uint)sizeof({})", expression(node[0]));
    case Kind::misalignment:
      return formatted("(uint)((size_t){} % {})", operand(node[0]), node[0].type.part().alignment);
    case Kind::same_place:
      return formatted("{} == {}", operand(node[0]), operand(node[1]));
    case Kind::earlier_place:
      return formatted("{} < {}", operand(node[0]), operand(node[1]));
    case Kind::distance:
      return formatted("(int)({} - {})", operand(node[0]), operand(node[1]));
    case Kind::initialiser:
      return formatted("(({}){})", declaration(node.type, ""), braces(node));
    case Kind::call:
      return formatted("{}f{}({})", prefix_, node.index, list(node.children));
    default: {
      const int ids = node.function->scope == collective::Scope::sub_group ? 1 : tree_.range.dimensions;
      return formatted("{}({}{})", node.function->name, expression(node[0]),
                       std::string_view(", 0, 0, 0").substr(0, node.function->takes_first_id ? 3 * ids : 0));
    }
  }
}

// A declaration or an assignment, without its semicolon unless it has a setup.
std::string Printer::assignment(const Node& node) const {
  const bool declares = node.kind == Kind::declare;
  std::string target = declares ? variable_declaration(node.index) : expression(node[0]);
  if (node.children.empty()) {
    return target;
  }
  const Node& value = node.children.back();
  if (!value.has_setup()) {
    return formatted("{} = {}", target, declares ? braces(value) : expression(value));
  }
  return formatted("{}{{ {} {} = {}; }}", declares ? target + ";\n" : "",
                   operation(value, value.overload->operation->setup), declares ? name(node.index) : target,
                   expression(value));
}

std::string Printer::statements(const Node& block) const {
  std::string text = label_line(block, Kind::goto_start);
  std::ranges::for_each(block.children, [&](const Node& child) { text += statement(child) + '\n'; });
  return text + label_line(block, Kind::goto_end);
}

std::string Printer::body(const Node& block) const {
  const std::string text = statements(block);
  return text.empty() ? "{}" : formatted("{{\n{}}}", indented(text));
}

std::string Printer::statement(const Node& node) const {
  switch (node.kind) {
    case Kind::block:
      return body(node);
    case Kind::declare:
    case Kind::assign:
      return assignment(node) + (!node.children.empty() && node.children.back().has_setup() ? "" : ";");
    case Kind::branch:
      return formatted("if ({}) {}{}", expression(node[0]), body(node[1]),
                       node[2].children.empty() ? "" : " else " + body(node[2]));
    case Kind::choice:
      return formatted("switch ({}) {}", expression(node[0]),
                       body({.children = {node.children.begin() + 1, node.children.end()}}));
    case Kind::arm:
      return (node.values.empty() ? "default: " : formatted("case {}: ", node.values.front())) + body(node[0]);
    case Kind::for_loop:
      return formatted("{}for ({}; {}; {}) {}", node.hint->text, assignment(node[2]), expression(node[0]),
                       assignment(node[3]), body(node[1]));
    case Kind::while_loop:
      return formatted("{}while ({}) {}", node.hint->text, expression(node[0]), body(node[1]));
    case Kind::do_loop:
      return formatted("{}do {} while ({});", node.hint->text, body(node[1]), expression(node[0]));
    case Kind::break_out:
      return "break;";
    case Kind::go_on:
      return "continue;";
    case Kind::return_now:
      return spaced("return", list(node.children)) + ';';
    case Kind::goto_start:
    case Kind::goto_end:
      return formatted("goto {};", label_name(node.kind, node.index));
    case Kind::barrier:
      return formatted("barrier({});", fences_text(node.index));
    case Kind::sub_group_barrier:
      return formatted("sub_group_barrier({});", fences_text(node.index));
    case Kind::async_copy:
      return formatted("{{ event_t copied = async_work_group_copy({}, 0); wait_group_events(1, &copied); }}",
                       list(node.children));
    case Kind::print:
      return formatted(R"(printf("%u\n", {});)", list(node.children));
    default:
      return expression(node) + ';';
  }
}

}  // namespace gauntlet::program
