#include "base/template.h"
#include "base/text.h"
#include "families/memory/memory.h"
#include "test_store/rows.h"

namespace gauntlet::store {
namespace {

constexpr Rule kAssignment{"operators-assignment",
                           "An assignment stores its value in the object that it names, and changes no other."};
constexpr Rule kIndirection{"operators-indirection", "Reading through a pointer gives the value last stored there."};
constexpr Rule kLocalMemory{"local-or-local", "After a barrier, a work-group sees what each of its work-items stored."};
constexpr Rule kNanBits{"operators-assignment", "A copy commonly keeps the bits of a NaN, but need not."};

constexpr size_t kRunLength = 8;

Arrays in_and_out(const Subject& subject) { return {input(subject.type), output(subject.type)}; }
void copy_own(const Subject&, WorkItem& item) { item.assign(item["out"] + item.i, item["in"] + item.i); }

Array several(Array array, size_t count) {
  array.count = count;
  return array;
}

Row store_global(std::string variant, Space source, size_t launches, const Sampling& sampling) {
  return {.test = "store_global",
          .variant = std::move(variant),
          .rule = kAssignment,
          .types = types_of_widths(),
          .sampling = sampling,
          .workload = {.group = {1, 1, 1}, .items = launches, .most_in_launch = 1},
          .arrays = [=](const Subject& subject) -> Arrays {
            return {{.name = "in", .type = subject.type, .count = kRunLength, .space = source},
                    several(output(subject.type), kRunLength)};
          },
          .source = text(formatted("for (int k = 0; k < {}; ++k) out[k] = in[k];", kRunLength)),
          .reference =
              [](const Subject&, WorkItem& item) {
                for (size_t index = 0; index < kRunLength; ++index) {
                  item.assign(item["out"] + index, item["in"] + index);
                }
              }};
}

Row store_own(std::string variant, Placement placement, const Sampling& sampling) {
  return {.test = "store_global_wi",
          .variant = std::move(variant),
          .rule = kAssignment,
          .types = types_of_widths(),
          .sampling = sampling,
          .arrays = [=](const Subject& subject) { return placed(in_and_out(subject), placement); },
          .source = text("out[i] = in[i];"),
          .reference = copy_own};
}

Row store_nans(std::string variant, Values values, bool keeps_nan_bits) {
  Row row = store_own(std::move(variant), Placement::own_buffer, {});
  std::erase_if(row.types, [](Type type) { return !is_floating(type.element); });
  row.rule = keeps_nan_bits ? kNanBits : kAssignment;
  row.keeps_nan_bits = row.advisory = keeps_nan_bits;
  row.arrays = [=](const Subject& subject) {
    return Arrays{{.name = "in", .type = subject.type, .values = values}, output(subject.type)};
  };
  return row;
}

// Work-item i stores to `target`, if it has one. These are the patterns that a compiler turns into masks and shuffles.
Row store_pattern(std::string variant, std::string_view source, size_t spread,
                  std::optional<size_t> (*target)(const WorkItem&), std::vector<Choice> choices = {}) {
  return {.test = "store_global_wi",
          .variant = std::move(variant),
          .rule = kAssignment,
          .types = types_of_widths(),
          .sampling = {.quick = 13},
          .arrays =
              [=](const Subject& subject) {
                return Arrays{input(subject.type), several(output(subject.type), spread)};
              },
          .choices = std::move(choices),
          .source = text(source),
          .reference =
              [=](const Subject&, WorkItem& item) {
                if (const std::optional<size_t> index = target(item)) {
                  item.assign(item["out"] + *index, item["in"] + item.i);
                }
              }};
}

Array scratch(std::string_view name, Type type, Space space, size_t count = 1) {
  return {.name = name, .type = type, .count = count, .role = Role::scratch, .space = space, .scope = Scope::group};
}

size_t mirror(const WorkItem& item) { return item.i - item.lid + item.size - 1 - item.lid; }

Row store_local(std::string variant, Space space, const Sampling& sampling) {
  return {
      .test = "store_local",
      .variant = std::move(variant),
      .rule = kLocalMemory,
      .types = types_of_widths(),
      .sampling = sampling,
      .arrays =
          [=](const Subject& subject) {
            return Arrays{input(subject.type), output(subject.type), scratch("m", subject.type, space)};
          },
      .source = text("m[lid] = in[i];"),
      .after_barrier = "out[i] = m[size - 1 - lid];",
      .reference = [](const Subject&, WorkItem& item) { item.assign(item["out"] + item.i, item["in"] + mirror(item)); },
      // So few share a kernel that its group stays whole in 32 KiB of local memory.
      .statements = [](const Subject& subject) { return std::max<size_t>(8, subject.type.bytes() * 3 / 8); }};
}

// Next to each element lie those of distant work-items, and some that nobody stores. Sizes are powers of two.
Rows neighbour_rows() {
  Row global{.test = "store_neighbours",
             .rule = kAssignment,
             .types = types_of_widths({1, 2, 3}),
             .spaces = {Space::global},
             .sampling = {.quick = 1},
             .workload = {.items = 4096},
             .arrays = in_and_out,
             .source = text("if (i % 5 != 2) out[i * 1237 % get_global_size(0)] = in[i];"),
             .reference = [](const Subject&, WorkItem& item) {
               if (item.i % 5 != 2) {
                 item.assign(item["out"] + item.i * 1237 % item.items, item["in"] + item.i);
               }
             }};
  std::erase_if(global.types, [](Type type) { return bits_of(type.element) > 16; });
  Row local = global;
  local.spaces = {Space::local, Space::local_declared};
  local.sampling = {.quick = 7, .standard = 2};
  local.synchronises = true;
  local.arrays = [](const Subject& subject) {
    Array shared = cell(subject, 1, Role::output);
    shared.scope = Scope::group;
    return Arrays{input(subject.type), shared};
  };
  local.source = text(kernel_template("store/local_neighbours.cl"));
  local.reference = [](const Subject&, WorkItem& item) {
    if (item.lid % 5 != 2) {
      item.assign(item["m"] + item.lid * 37 % item.size, item["in"] + item.i);
    }
  };
  return {global, local};
}

// The cells have a guard element at each end.
Row store_in_cell(std::string variant, std::string_view source, Choice offset, const Sampling& sampling) {
  return {.test = "store",
          .variant = std::move(variant),
          .rule = kAssignment,
          .types = types_of_widths(),
          .spaces = kWritableSpaces,
          .sampling = sampling,
          .arrays =
              [](const Subject& subject) {
                return Arrays{input(subject.type), cell(subject, 5, Role::output)};
              },
          .choices = {std::move(offset)},
          .source = text(source),
          .reference = [](const Subject&,
                          WorkItem& item) { item.assign(item["m"] + 1 + item.choice("offset"), item["in"] + item.i); }};
}

Row load_from_cell(std::string variant, std::string_view source, Choice offset, const Sampling& sampling) {
  return {.test = "load",
          .variant = std::move(variant),
          .rule = kIndirection,
          .types = types_of_widths(),
          .spaces = kReadableSpaces,
          .sampling = sampling,
          .arrays =
              [](const Subject& subject) {
                return Arrays{cell(subject, 3, Role::input), output(subject.type)};
              },
          .choices = {std::move(offset)},
          .source = text(source),
          .reference = [](const Subject&,
                          WorkItem& item) { item.assign(item["out"] + item.i, item["m"] + item.choice("offset")); }};
}

// Accesses whose order matters for the work-items where `a` and `b` are equal.
Row in_order(std::string test, std::string_view source, void (*reference)(const Subject&, WorkItem&)) {
  return {.test = std::move(test),
          .rule = kIndirection,
          .types = types_of_widths(),
          .spaces = kWritableSpaces,
          .sampling = {.quick = 61, .standard = 7},
          .arrays =
              [](const Subject& subject) {
                return Arrays{several(input(subject.type), 2), output(subject.type), cell(subject, 4, Role::output)};
              },
          .choices = {cycling("a", 2), cycling("b", 2, 3)},
          .source = text(source),
          .reference = reference};
}

void load_then_store(const Subject&, WorkItem& item) {
  item.assign(item["out"] + item.i, item["m"] + 1 + item.choice("a"));
  item.assign(item["m"] + 1 + item.choice("b"), item["in"] + item.i);
}

void store_then_load(const Subject&, WorkItem& item) {
  item.assign(item["m"] + 1 + item.choice("a"), item["in"] + 2 * item.i);
  item.assign(item["m"] + 1 + item.choice("b"), item["in"] + 2 * item.i + 1);
  item.assign(item["out"] + item.i, item["m"] + 1 + item.choice("a"));
}

Row aliased_arguments() {
  return {.test = "aliased_arguments",
          .variant = "global",
          .rule = {"aliasing-rules", "Pointers that are not restrict may name one object."},
          .types = types_of_widths(),
          .sampling = {.quick = 13},
          .arrays = [](const Subject& subject) -> Arrays {
            return {several(input(subject.type), 2),
                    output(subject.type),
                    {.name = "m", .type = subject.type, .role = Role::output},
                    {.name = "same", .type = subject.type, .role = Role::alias}};
          },
          .source = text("m[i] = in[2 * i];\nsame[i] = in[2 * i + 1];\nout[i] = m[i];"),
          .reference =
              [](const Subject&, WorkItem& item) {
                item.assign(item["m"] + item.i, item["in"] + 2 * item.i + 1);
                item.assign(item["out"] + item.i, item["in"] + 2 * item.i + 1);
              }};
}

Row local_arguments() {
  constexpr Type kOneByte{Scalar::u8};
  return {.test = "local_arguments",
          .variant = "mixed",
          .rule = {"local-or-local", "Local arguments and variables are aligned for their types, and do not overlap."},
          .types = types_of_widths(),
          .sampling = {.quick = 31, .standard = 5},
          .workload = {.group = {13, 1, 1}},  // So that no size is a multiple of an alignment.
          .synchronises = true,
          .arrays = [=](const Subject& subject) -> Arrays {
            return {several(input(subject.type), 3),
                    several(output(subject.type), 3),
                    {.name = "tags", .type = kOneByte, .count = 3},
                    {.name = "tags_out", .type = kOneByte, .count = 3, .role = Role::output},
                    scratch("a", subject.type, Space::local),
                    scratch("bytes", kOneByte, Space::local, 3),
                    scratch("b", subject.type, Space::local),
                    scratch("declared", subject.type, Space::local_declared)};
          },
          .source = text(kernel_template("store/local_arguments.cl")),
          .reference =
              [](const Subject&, WorkItem& item) {
                for (size_t index = 0; index < 3; ++index) {
                  item.assign(item["out"] + 3 * item.i + index, item["in"] + 3 * mirror(item) + index);
                  item.assign(item["tags_out"] + 3 * item.i + index, item["tags"] + 3 * mirror(item) + index);
                }
              }};
}

using Target = std::optional<size_t>;

}  // namespace

Rows plain_rows() {
  Rows rows{
      store_global("buffer", Space::global, 8, {.quick = 1}),
      store_global("literal", Space::literal, 1, {.quick = 13}),
      store_own("buffer", Placement::own_buffer, {.quick = 1}),
      store_own("page_end", Placement::page_end, {.quick = 5}),
      store_own("sub_buffer", Placement::sub_buffer, {.quick = 13, .standard = 5}),
      store_nans("nan", Values::quiet_nans, false),
      store_nans("nan_bits", Values::signalling_nans, true),
      store_pattern("masked", "if (pick != 0) out[i] = in[i];", 1,
                    [](const WorkItem& item) { return item.choice("pick") != 0 ? Target(item.i) : Target(); },
                    {cycling("pick", 3)}),
      store_pattern("reversed", "out[get_global_size(0) - 1 - i] = in[i];", 1,
                    [](const WorkItem& item) { return Target(item.items - 1 - item.i); }),
      store_pattern("strided", "out[3 * i + 1] = in[i];", 3,
                    [](const WorkItem& item) { return Target(3 * item.i + 1); }),
      store_local("buffer", Space::local, {.quick = 1}),
      store_local("declared", Space::local_declared, {.standard = 5}),
      store_in_cell("computed", "m[1 + offset] = in[i];", cycling("offset", 3, 2), {.quick = 31, .standard = 5}),
      store_in_cell("literal", "m[1 + offset] = in[i];", literal("offset", 1), {.standard = 13}),
      store_in_cell("volatile", "((volatile ${SPACE} ${T}*)m)[1 + offset] = in[i];", cycling("offset", 3, 2),
                    {.standard = 13}),
      load_from_cell("computed", "out[i] = m[offset];", cycling("offset", 3, 2), {.quick = 31, .standard = 5}),
      load_from_cell("literal", "out[i] = m[offset];", literal("offset", 1), {.standard = 13}),
      load_from_cell("volatile", "out[i] = ((volatile const ${SPACE} ${T}*)m)[offset];", cycling("offset", 3, 2),
                     {.standard = 13}),
      in_order("load_then_store", "const ${T} old = m[1 + a];\nm[1 + b] = in[i];\nout[i] = old;", load_then_store),
      in_order("store_then_load", "m[1 + a] = in[2 * i];\nm[1 + b] = in[2 * i + 1];\nout[i] = m[1 + a];",
               store_then_load),
      aliased_arguments(),
      local_arguments(),
  };
  std::ranges::move(neighbour_rows(), std::back_inserter(rows));
  return rows;
}

}  // namespace gauntlet::store
