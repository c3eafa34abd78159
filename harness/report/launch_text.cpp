#include "report/launch_text.h"

#include <algorithm>

#include "base/text.h"
#include "model/compare.h"

namespace gauntlet {
namespace {

constexpr size_t kElementsInRow = 64;
constexpr size_t kValuesShown = 16;

std::string extents_text(const std::array<size_t, 3>& extents, int dimensions) {
  return Range{.dimensions = dimensions, .local = extents}.group_text();
}

std::string argument_text(const Argument& argument, const Launch& launch) {
  if (const auto* buffer = std::get_if<BufferArgument>(&argument)) {
    const bool is_output = std::ranges::count(launch.expectations, buffer->buffer, &Expectation::buffer) != 0;
    const std::optional<Region>& part = buffer->sub_buffer;
    return formatted("{} of {}{}", is_output ? "an output" : "an input",
                     counted(part ? part->bytes : launch.buffers[buffer->buffer].contents.size(), "byte"),
                     part ? formatted(", a sub-buffer from byte {}", part->origin) : "");
  }
  if (const auto* local = std::get_if<LocalArgument>(&argument)) {
    return counted(local->bytes, "byte") + " of local memory";
  }
  const auto& [value, type] = std::get<ValueArgument>(argument);
  std::vector<std::string> lanes;
  for (size_t lane = 0; lane < value.size() / bytes_of(type.element); ++lane) {
    lanes.push_back(decimal_text(load_lane(value, type.element, lane), type.element));
  }
  return join(lanes, " ");
}

}  // namespace

std::string launch_text(const KernelText& kernel, const Launch& launch) {
  const Range& range = launch.range;
  std::string text = formatted("{}, {} work-items in groups of {}{}\n", kernel.name,
                               extents_text(range.global, range.dimensions), range.group_text(),
                               range.offset == Range{}.offset
                                   ? ""
                                   : formatted(", from {},{},{}", range.offset[0], range.offset[1], range.offset[2]));
  for (size_t index = 0; index < launch.arguments.size(); ++index) {
    text +=
        formatted("  {}: {}\n",
                  index < kernel.parameters.size() ? kernel.parameters[index].text() : formatted("argument {}", index),
                  argument_text(launch.arguments[index], launch));
  }
  return text;
}

std::string wrong_lanes_text(const Expectation& expectation, std::span<const uint8_t> buffer) {
  const Type type = expectation.type;
  const std::span<const uint8_t> output = buffer.subspan(expectation.offset, expectation.expected.size());
  const size_t elements = output.size() / type.bytes();
  std::string map;
  std::vector<std::string> values;
  for (size_t first = 0; first < elements; first += kElementsInRow) {
    for (int lane = 0; lane < type.width; ++lane) {
      const std::string suffix = type.is_vector() ? formatted(".s{:x}", lane) : "";
      std::string marks;
      for (size_t element = first; element < std::min(elements, first + kElementsInRow); ++element) {
        const size_t index = element * type.stored_lanes() + lane;
        marks += is_lane_right(expectation, output, index) ? '.' : 'X';
        if (marks.back() == 'X' && values.size() < kValuesShown) {
          values.push_back(formatted("  [{}]{} is {}, and should be {}\n", element, suffix,
                                     hex_text(load_lane(output, type.element, index), type.element),
                                     hex_text(load_lane(expectation.expected, type.element, index), type.element)));
        }
      }
      map += marks.find('X') == std::string::npos
                 ? ""
                 : formatted("  {:>12} {}\n", formatted("[{}]{}", first, suffix), marks);
    }
  }
  return map.empty() ? ""
                     : formatted(
                           "\nWrong lanes of {}: {} of {}, from byte {} of their buffer. X is wrong; rows that are all "
                           "right are left out.\n{}{}",
                           expectation.expression, elements, type.name(), expectation.offset, map, join(values, ""));
}

}  // namespace gauntlet
