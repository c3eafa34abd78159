#include "base/text.h"
#include "families/memory/memory.h"
#include "families/memory/values.h"
#include "test_store/rows.h"

namespace gauntlet::store {
namespace {

constexpr std::string_view kAnchor = "vector-data-load-and-store-functions";
constexpr size_t kGuardLanes = 4;
constexpr size_t kMisalignments = 16;
constexpr size_t kOffsets = 3;

// A built-in that moves a vector between registers and an array of scalars.
struct Function {
  std::string name;
  bool stores;
  int width;
  bool converts = false;  // The array holds halves.
  bool aligned = false;
  std::optional<Rounding> rounding;

  // The lanes that one step of the offset moves over.
  size_t stride() const { return aligned && width == 3 ? 4 : width; }

  // The lanes that an address is a multiple of.
  size_t alignment() const { return aligned ? stride() : 1; }

  // `value` is an index into `in` or `out`.
  std::string call(std::string_view value, std::string_view offset, std::string_view pointer) const {
    return stores ? formatted("{}(in[{}], {}, {});\n", name, value, offset, pointer)
                  : formatted("out[{}] = {}({}, {});\n", value, name, offset, pointer);
  }

  void apply(WorkItem& item, size_t value, size_t offset, const Pointer& pointer) const {
    const Pointer address = pointer + offset * stride();
    if (stores) {
      item.copy(address, item["in"] + value, width);
      item.spoil(address + width, stride() - width);
    } else {
      item.assign(item["out"] + value, address);
    }
  }
};

// How one row uses a function.
struct Use {
  size_t lanes;  // Of the array `m`, for each work-item.
  size_t calls = 1;
  Scope scope = Scope::item;
  int unit_width = 1;
  Values values = Values::near_halves;  // If the function converts.
};

// The source of the data comes first.
Arrays arrays_of(const Function& function, const Subject& subject, const Use& use) {
  const Type vector{subject.type.element, function.width};
  Array values = function.stores ? input(vector) : output(vector);
  values.count = use.calls;
  Array memory = cell(subject, use.lanes, function.stores ? Role::output : Role::input);
  memory.scope = use.scope;
  // Without cl_khr_fp16 there are pointers to half, but no variables of it.
  memory.type = {function.converts ? Scalar::f16 : vector.element};
  memory.unit = {function.converts ? Scalar::u16 : vector.element, use.unit_width};
  Arrays arrays = function.stores ? Arrays{values, memory} : Arrays{memory, values};
  arrays.front().values = function.converts ? use.values : Values::numbers;
  return arrays;
}

Rule rule_of(const Function& function) {
  if (!function.converts) {
    return {kAnchor, "vloadN and vstoreN access exactly N elements at p + offset * N, aligned only for one element."};
  }
  return {kAnchor, function.stores ? "Each lane is rounded once to half, in the named mode or else to nearest even."
                                   : "Each half becomes the float of the same value, denormals included."};
}

Row row_for(const Function& function, std::string variant, const Use& use) {
  std::vector<Type> types = types_of_widths({1});
  if (function.converts) {
    types = function.stores ? std::vector<Type>{{Scalar::f32}, {Scalar::f64}} : std::vector<Type>{{Scalar::f32}};
  }
  return {.test = function.name,
          .variant = std::move(variant),
          .rule = rule_of(function),
          .types = types,
          .spaces = function.stores ? kWritableSpaces : kReadableSpaces,
          .needs = {.language = Type{.width = function.width}.language()},
          .rounding = function.rounding,
          .arrays = [=](const Subject& subject) { return arrays_of(function, subject, use); },
          .statements = [=](const Subject&) { return use.calls * (function.converts && function.stores ? 2 : 1); }};
}

// The rounding modes share their addressing, so they are sampled thinly.
size_t thinning(const Function& function) { return function.converts && function.stores ? 4 : 1; }

// The compiler knows neither the pointer's misalignment nor the offset.
Row computed(const Function& function) {
  const size_t step = function.alignment();
  const size_t shifts = std::max<size_t>(kMisalignments / step, 2);
  const size_t guard = round_up(kGuardLanes, step);
  const Use use{.lanes = guard + (shifts - 1) * step + kOffsets * function.stride() + kGuardLanes,
                .unit_width = std::max(4, Type{.width = function.width}.stored_lanes())};
  Row row = row_for(function, "computed", use);
  row.sampling = {.quick = 13 * thinning(function), .standard = function.converts ? thinning(function) : 2};
  if (!function.aligned) {  // With `dense` for global memory, the default level misaligns every overload.
    row.sampling.whole_spaces = {Space::constant, Space::local, Space::per_item, Space::generic};
  }
  row.choices = {{"shift", [=](const WorkItem& item) { return guard + item.serial % shifts * step; }},
                 cycling("offset", kOffsets, kMisalignments)};
  row.source = text(function.call("i", "offset", "m + shift"));
  row.reference = [=](const Subject&, WorkItem& item) {
    function.apply(item, item.i, item.choice("offset"), item["m"] + item.choice("shift"));
  };
  return row;
}

// One call for each misalignment, all of which the compiler can work out. A gap follows each vector.
Row literal_offsets(const Function& function) {
  const int unit_width = std::max(4, Type{.width = function.width}.stored_lanes());
  const size_t calls = function.aligned ? 2 : unit_width;
  const size_t gap = function.aligned ? function.stride() : 1 + function.width % 2;
  const size_t guard = round_up(kGuardLanes, function.alignment());
  const size_t lanes = guard + calls * (function.stride() + gap) + kGuardLanes;
  Row row = row_for(function, "literal", {.lanes = lanes, .calls = calls, .unit_width = unit_width});
  row.sampling = {.standard = 7 * thinning(function)};
  row.source = [=](const Subject&) {
    std::string source;
    for (size_t call = 0; call < calls; ++call) {
      source += function.call(formatted("i * {} + {}", calls, call), std::to_string(call),
                              formatted("m + {}", guard + call * gap));
    }
    return source;
  };
  row.reference = [=](const Subject&, WorkItem& item) {
    for (size_t call = 0; call < calls; ++call) {
      function.apply(item, item.i * calls + call, call, item["m"] + guard + call * gap);
    }
  };
  return row;
}

// The usual way: each work-item's id is its offset, and the vectors have nothing between them.
Row dense(const Function& function, std::string variant, const Sampling& sampling,
          Values values = Values::near_halves) {
  const Use use{.lanes = function.stride(),
                .scope = Scope::launch,
                .unit_width = static_cast<int>(function.alignment()),
                .values = values};
  Row row = row_for(function, std::move(variant), use);
  row.spaces = {Space::global};
  row.sampling = sampling;
  row.workload.items = function.converts ? 1024 : row.workload.items;
  row.source = text(function.call("i", "i", "m"));
  row.reference = [=](const Subject&, WorkItem& item) { function.apply(item, item.i, item.i, item["m"]); };
  return row;
}

// Each group is misaligned by one element more than the one before it, if the function allows that.
Row dense_in_groups(const Function& function) {
  Row row = dense(function, "dense", {.quick = function.converts && function.stores ? 2U : 1U});
  if (!function.aligned) {
    const Use use{.lanes = function.stride() + 1, .scope = Scope::launch};
    row.arrays = [=](const Subject& subject) { return arrays_of(function, subject, use); };
    row.source = text(function.call("i", "i", "m + get_group_id(0)"));
    row.reference = [=](const Subject&, WorkItem& item) {
      function.apply(item, item.i, item.i, item["m"] + item.i / item.size);
    };
  }
  return row;
}

Row at_page_end(const Function& function) {
  Row row =
      dense(function, "page_end", {.quick = function.width == 3 ? 2U : 0U, .standard = function.rounding ? 5U : 1U});
  row.arrays = [arrays = row.arrays](const Subject& subject) { return placed(arrays(subject), Placement::page_end); };
  return row;
}

Row all_values(const Function& function) {
  const bool is_sampled = function.stores && function.width > 1;
  const Sampling sampling{.quick = function.name == "vload_half" ? 1U : 0U, .standard = is_sampled ? 5U : 1U};
  Row row = dense(function, "all_values", sampling, Values::all_halves);
  const size_t values = count_of_all_halves(function.stores ? Scalar::f32 : Scalar::f16);
  row.workload.items = (values + function.width - 1) / function.width;
  row.statements = [](const Subject&) { return 8; };  // For the time it takes to run.
  return row;
}

Row signalling_nans(const Function& function) {
  Row row = dense(function, "signalling_nan", {.standard = 7}, Values::signalling_nans);
  row.rule = {"the-half-data-type", "A NaN should stay a NaN, though a device need not support signalling ones."};
  row.advisory = true;
  return row;
}

// The compiler knows the values, and may round them itself.
Row literal_values(const Function& function) {
  const size_t calls = 64 / function.stride();
  Row row = row_for(
      function, "literal_values",
      {.lanes = calls * function.stride(), .calls = calls, .unit_width = static_cast<int>(function.alignment())});
  row.spaces = {Space::global};
  row.sampling = {.standard = 7};
  row.workload = {.group = {1, 1, 1}, .items = 1, .most_in_launch = 1};
  row.arrays = [arrays = row.arrays](const Subject& subject) {
    Arrays changed = arrays(subject);
    changed.front().space = Space::literal;
    return changed;
  };
  row.source = [=](const Subject&) {
    std::string source;
    for (size_t call = 0; call < calls; ++call) {
      source += function.call(std::to_string(call), std::to_string(call), "m");
    }
    return source;
  };
  row.reference = [=](const Subject&, WorkItem& item) {
    for (size_t call = 0; call < calls; ++call) {
      function.apply(item, call, call, item["m"]);
    }
  };
  row.statements = [](const Subject&) { return 8; };
  return row;
}

// A vector is loaded, and stored again at, just before or just after the same address.
Row overlapping(const Function& store) {
  Row row = row_for(store, "overlap", {});
  row.sampling = {.standard = 5};
  row.arrays = [=](const Subject& subject) {
    return Arrays{cell(subject, store.width + 2 * kGuardLanes, Role::output)};
  };
  row.choices = {cycling("shift", 3, 2)};
  row.source = text(
      formatted("vstore{0}(vload{0}(0, m + {1}), 0, m + {2} + shift);", store.width, kGuardLanes, kGuardLanes - 1));
  row.reference = [=](const Subject&, WorkItem& item) {
    item.copy(item["m"] + (kGuardLanes - 1 + item.choice("shift")), item["m"] + kGuardLanes, store.width);
  };
  return row;
}

void add_half_functions(std::vector<Function>& functions, int width, bool aligned) {
  const std::string ending = formatted("{}_half{}", aligned ? "a" : "", Type{.width = width}.width_suffix());
  functions.push_back(
      {.name = "vload" + ending, .stores = false, .width = width, .converts = true, .aligned = aligned});
  for (const RoundingMode& mode : kRoundingModes) {
    functions.push_back({.name = formatted("vstore{}{}", ending, mode.suffix()),
                         .stores = true,
                         .width = width,
                         .converts = true,
                         .aligned = aligned,
                         .rounding = mode.rounding});
  }
}

std::vector<Function> all_functions() {
  std::vector<Function> functions;
  for (const int width : {2, 3, 4, 8, 16}) {
    functions.push_back({.name = formatted("vload{}", width), .stores = false, .width = width});
    functions.push_back({.name = formatted("vstore{}", width), .stores = true, .width = width});
  }
  for (const int width : kWidths) {
    add_half_functions(functions, width, false);
    if (width > 1) {
      add_half_functions(functions, width, true);
    }
  }
  return functions;
}

}  // namespace

Rows vector_rows() {
  Rows rows;
  for (const Function& function : all_functions()) {
    rows.insert(rows.end(),
                {dense_in_groups(function), at_page_end(function), computed(function), literal_offsets(function)});
    if (function.converts) {
      rows.push_back(all_values(function));
    }
    if (function.converts && function.stores) {
      rows.insert(rows.end(), {signalling_nans(function), literal_values(function)});
    } else if (function.stores) {
      rows.push_back(overlapping(function));
    }
  }
  return rows;
}

}  // namespace gauntlet::store
