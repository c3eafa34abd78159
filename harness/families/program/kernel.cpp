#include "families/program/kernel.h"

#include "base/text.h"
#include "families/collective/expectations.h"
#include "families/program/print.h"

namespace gauntlet::program {
namespace {

constexpr size_t kShownInputs = 12;
constexpr uint8_t kUntouchedByte = 0x5a;
constexpr size_t kLeastParameterBytes = 256;  // That any device has.

bool has_sub_groups(const Tree& tree) { return needs_of(tree).features.has(Feature::sub_groups); }

// The variables that the host passes.
std::vector<size_t> passed_variables(const Tree& tree) {
  std::vector<size_t> passed = variables_of(tree);
  std::erase_if(passed,
                [&](size_t index) { return !tree.variables[index].is_input() && !tree.variables[index].is_output(); });
  return passed;
}

bool is_plain_buffer(const Variable& variable) {
  return variable.home == Variable::Home::buffer && variable.access.space == Space::global &&
         !variable.access.is_restrict;
}

// How a kernel gets its buffers.
struct Passing {
  Fence fence = Fence::both_ends;
  bool packs = false;      // The plain ones lie in two arenas.
  bool is_shared = false;  // By several programs, or with other routines.

  bool is_packed(const Variable& variable) const { return packs && is_plain_buffer(variable); }
};

// Where the packed arrays of a kernel lie.
struct Arenas {
  Arena inputs;
  Arena outputs;

  size_t reserve(const Variable& variable) {
    return (variable.is_input() ? inputs : outputs).reserve(variable.type.bytes);
  }
};

// The buffer of a variable, from a pointer to bytes.
std::string pointer_line(const Printer& printer, const Tree& tree, size_t index, std::string_view bytes,
                         size_t offset) {
  const Variable& variable = tree.variables[index];
  const DataType type =
      pointer_to(variable.type.part(), {variable.access.space, variable.access.is_const, variable.access.is_volatile});
  return formatted("  {} = ({})({} + {});\n", printer.declaration(type, printer.name(index), "const"),
                   printer.declaration(type, ""), bytes, offset);
}

std::vector<Parameter> arena_parameters() {
  return {output_parameter("uchar", "outputs"), input_parameter("uchar", "inputs")};
}

std::string packed_pointer_line(const Printer& printer, const Tree& tree, size_t index, Arenas& arenas) {
  const Variable& variable = tree.variables[index];
  return pointer_line(printer, tree, index, variable.is_input() ? "inputs" : "outputs", arenas.reserve(variable));
}

KernelText shared_source(std::span<const Answered> programs, const std::string& name, bool has_ids) {
  KernelText kernel{.name = name, .parameters = arena_parameters()};
  Arenas arenas;
  for (size_t member = 0; member < programs.size(); ++member) {
    const Tree& tree = programs[member].tree;
    const Printer printer(tree, formatted("{}_{}_", name, member));
    std::string pointers;
    for (const size_t index : passed_variables(tree)) {
      pointers += packed_pointer_line(printer, tree, index, arenas);
    }
    kernel.before += printer.definitions();
    kernel.body += indented(formatted("{{\n{}{}}}", pointers, printer.kernel_statements(has_ids)));
  }
  return kernel;
}

KernelText own_source(const Tree& tree, const std::string& name, Passing passing) {
  const Printer printer(tree, name + '_');
  const Fence fence = passing.fence;
  KernelText kernel{.before = printer.definitions(), .name = name};
  kernel.parameters = passing.packs ? arena_parameters() : std::vector<Parameter>();
  Arenas arenas;
  if (has_sub_groups(tree)) {
    kernel.parameters.push_back(output_parameter("uint", "mapping"));
    const std::array queries{"get_sub_group_id", "get_sub_group_local_id", "get_max_sub_group_size"};
    for (size_t array = 0; array < queries.size(); ++array) {
      kernel.body +=
          formatted("  mapping[{} + {}] = {}();\n", guard_elements(kUint, fence) + array * tree.range.items(),
                    kItem.definition(tree.range), queries[array]);
    }
  }
  for (const size_t index : passed_variables(tree)) {
    const Variable& variable = tree.variables[index];
    const Access access = variable.access;
    if (passing.is_packed(variable)) {
      kernel.body += packed_pointer_line(printer, tree, index, arenas);
    } else if (variable.home == Variable::Home::argument) {
      kernel.parameters.push_back(value_parameter(printer.declaration(variable.type, ""), printer.name(index)));
    } else if (variable.is_input() || fence == Fence::none) {
      kernel.parameters.push_back({name_of(access.space), access.is_const,
                                   printer.declaration(variable.type.part(), ""), printer.name(index),
                                   access.is_restrict});
    } else {
      kernel.parameters.push_back({"global", false, "uchar", "fenced_" + printer.name(index), access.is_restrict});
      kernel.body += pointer_line(printer, tree, index, kernel.parameters.back().name, guard_before(fence));
    }
  }
  kernel.body += printer.kernel_statements();
  if (const Extents& local = tree.range.local; tree.requires_group_size) {
    kernel.before += formatted("__attribute__((reqd_work_group_size({}, {}, {})))\n", local[0], local[1], local[2]);
  }
  if (tree.required_sub_group_size != 0) {
    kernel.before += formatted("__attribute__((intel_reqd_sub_group_size({})))\n", tree.required_sub_group_size);
  }
  return kernel;
}

// A record is shown as bytes.
Type shown_type(const Variable& variable) {
  const DataType& element = variable.home == Variable::Home::buffer ? variable.type.part() : variable.type;
  return element.is_number() ? element.number : Type{Scalar::u8};
}

Provenance provenance_of(const Tree& tree, size_t item, int lane) {
  Provenance provenance{std::to_string(item)};
  for (const size_t index : passed_variables(tree)) {
    const Variable& variable = tree.variables[index];
    const Type type = shown_type(variable);
    const bool is_own =
        variable.owner == Variable::Owner::item && variable.contents.size() == tree.range.items() * type.bytes();
    if ((is_own || variable.contents.size() == type.bytes()) && provenance.inputs.size() < kShownInputs) {
      const int shown = lane % type.width;
      provenance.inputs.push_back(
          {variable_name(tree, index) + (type.is_vector() ? formatted(".s{:x}", shown) : ""), type.element,
           load_lane(variable.contents, type.element, (is_own ? item : 0) * type.stored_lanes() + shown)});
    }
  }
  return provenance;
}

// What the program does not write has to stay as it was. Padding, and what is left of a union, may hold anything.
Expectation expectation_of(const Tree& tree, size_t index, const Cells& cells) {
  const Variable& variable = tree.variables[index];
  const Type type = shown_type(variable);
  const size_t items_for_owner = tree.range.items() / tree.owners(variable.owner);
  const size_t elements_for_owner = cells.size() / type.bytes() / tree.owners(variable.owner);
  Expectation output{.type = type,
                     .expected = Bytes(cells.size()),
                     .expression = variable_name(tree, index),
                     .provenance = [=, &tree](size_t element, int lane) {
                       return provenance_of(tree, element / elements_for_owner * items_for_owner, lane);
                     }};
  std::vector<bool> is_padding(variable.type.part().bytes, true);
  for (const Leaf& leaf : leaves_of(variable.type.part())) {
    std::fill_n(is_padding.begin() + leaf.offset, leaf.type.width * bytes_of(leaf.type.element), false);
  }
  std::ranges::transform(cells, output.expected.begin(),
                         [](Cell cell) { return cell < kIndeterminate ? cell : kUntouchedByte; });
  const size_t size = bytes_of(type.element);
  for (size_t lane = 0; lane < cells.size() / size; ++lane) {
    const std::span<const Cell> own = std::span(cells).subspan(lane * size, size);
    if (std::cmp_greater_equal(lane % type.stored_lanes(), type.width)) {
      continue;
    }
    if (is_padding[lane * size % is_padding.size()] || std::ranges::count(own, kIndeterminate) != 0) {
      output.allowances.push_back({lane, Accepted::any()});
    } else if (std::ranges::count(own, kUntouched) != 0) {
      output.presets.push_back({lane, load_lane(output.expected, type.element, lane)});
    }
  }
  return output;
}

// The arenas are its first two buffers.
Launch launch_with_arenas(const Range& range) {
  Launch launch{.range = range};
  add_buffer(launch, {Bytes(1)});
  add_buffer(launch, {Bytes(1)});
  return launch;
}

void pack(const Tree& tree, const Results& results, size_t index, size_t member, Arenas& arenas, Launch& launch) {
  const Variable& variable = tree.variables[index];
  const size_t offset = arenas.reserve(variable);
  if (variable.is_input()) {
    Bytes& inputs = launch.buffers[1].contents;
    inputs.resize(arenas.inputs.size());
    std::ranges::copy(variable.contents, &inputs[offset]);
  } else {
    Expectation output = expectation_of(tree, index, results.at(index));
    std::tie(output.member, output.buffer, output.offset) = std::tuple{member, 0, offset};
    expect(launch, std::move(output));
  }
}

Launch shared_launch(std::span<const Answered> programs, const Range& range) {
  Launch launch = launch_with_arenas(range);
  Arenas arenas;
  for (size_t member = 0; member < programs.size(); ++member) {
    const auto& [tree, results] = programs[member];
    for (const size_t index : passed_variables(tree)) {
      pack(tree, results, index, member, arenas, launch);
    }
  }
  return launch;
}

Launch own_launch(const Tree& tree, const Results& results, const Range& range, Passing passing,
                  const Bytes& mapping = {}) {
  const Fence fence = passing.fence;
  Launch launch = passing.packs ? launch_with_arenas(range) : Launch{.range = range};
  Arenas arenas;
  if (!mapping.empty()) {
    add_output(launch, collective::expected_mapping(mapping), fence);
  }
  for (const size_t index : passed_variables(tree)) {
    const Variable& variable = tree.variables[index];
    if (passing.is_packed(variable)) {
      pack(tree, results, index, 0, arenas, launch);
    } else if (variable.home == Variable::Home::argument) {
      launch.arguments.emplace_back(ValueArgument{variable.contents, shown_type(variable)});
    } else if (variable.is_input()) {
      add_buffer(launch, {variable.contents, shown_type(variable)});
    } else {
      add_output(launch, expectation_of(tree, index, results.at(index)), fence);
    }
  }
  return launch;
}

// The driver chooses the sub-groups, so a first launch finds them out.
void run_with_sub_groups(const Answered& program, Passing passing, Launcher& launcher) {
  const Tree& tree = program.tree;
  const Bytes blank(collective::kMappingArrays * tree.range.items() * kUint.bytes());
  const Bytes mapping = launcher.observe(own_launch(tree, program.results, tree.range, passing, blank), 0);
  try {
    const std::vector<collective::CallGroup> sub_groups =
        collective::sub_groups_of(collective::work_groups_of(tree.range), collective::memberships_in(mapping));
    const size_t size = sub_groups.front().standing.max_size;
    if (tree.required_sub_group_size != 0 && size != tree.required_sub_group_size) {
      throw collective::BadMapping(
          formatted("the maximum size is {}, and {} is required", size, tree.required_sub_group_size));
    }
    launcher.run(own_launch(tree, interpret(tree, sub_groups), tree.range, passing, mapping));
  } catch (const collective::BadMapping& bad) {
    launcher.fail(0, formatted("wrong sub-group mapping, in groups of {}: {}", tree.range.group_text(), bad.what()));
  } catch (const Undefined& flaw) {
    throw std::logic_error(formatted("with this driver's sub-groups, {}", flaw.reason));
  }
}

void drive(std::span<const Answered> programs, Passing passing, const Extents& most, Launcher& launcher) {
  const Tree& tree = programs.front().tree;
  Range range = tree.range;
  range.local = shrunk(range.local, most, launcher.limits().max_group_size);
  if (range != tree.range && (depends_on_group(tree) || range.items() % range.local[0] != 0)) {
    launcher.skip(0, "needs larger work-groups");
  } else if (passing.is_shared) {
    launcher.run(shared_launch(programs, range));
  } else if (has_sub_groups(tree)) {
    run_with_sub_groups(programs.front(), passing, launcher);
  } else {
    launcher.run(own_launch(tree, programs.front().results, range, passing));
  }
}

}  // namespace

Range shared_range() { return {.global = {2 * kUsualGroup, 1, 1}, .local = {kUsualGroup, 1, 1}}; }

bool can_share_kernel(const Tree& tree) {
  const auto is_global_buffer = [&](size_t index) {
    const Variable& variable = tree.variables[index];
    return variable.home == Variable::Home::function || is_plain_buffer(variable);
  };
  const auto concerns_others = [](const Node& node) { return node.kind >= Kind::return_now; };
  return tree.range == shared_range() && !depends_on_group(tree) && count_nodes(tree.body(), concerns_others) == 0 &&
         std::ranges::all_of(variables_of(tree), is_global_buffer) &&
         needs_of(tree).parameter_bytes <= kLeastParameterBytes;
}

KernelText plain_source(const Tree& tree) { return own_source(tree, "k", {Fence::none}); }

Kernel kernel_of(std::vector<Answered> programs, const KernelRequest& request) {
  const auto kept = std::make_shared<const std::vector<Answered>>(std::move(programs));
  const Tree& first = kept->front().tree;
  const size_t pointers = passed_variables(first).size() + (has_sub_groups(first) ? 1 : 0);
  const Passing passing{fence_for(request.options),
                        !request.options.is_plain && pointers > most_pointer_arguments(request.caps.facts),
                        kept->size() > 1 || request.options.is_routine};
  return {passing.is_shared ? shared_source(*kept, request.name, request.options.is_routine)
                            : own_source(first, request.name, passing),
          [kept, passing, most = request.caps.facts.max_group_extent](Launcher& launcher) {
            drive(*kept, passing, most, launcher);
          }};
}

}  // namespace gauntlet::program
