#include "families/piglit/data.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "families/piglit/words.h"

namespace gauntlet::piglit {

namespace {

using Words = std::span<const std::string_view>;

constexpr size_t kLineWidth = 100;

std::string_view take(Words& words, std::string_view what) {
  if (words.empty()) {
    throw Malformed(formatted("{} is missing", what));
  }
  return std::exchange(words, words.subspan(1)).front();
}

Type known_type(std::string_view word) {
  if (const std::optional<Type> type = type_named(word)) {
    return *type;
  }
  throw Malformed(formatted("{} is not a type such as int or float4", in_quotes(word)));
}

void read_array_type(std::string_view word, Data& data) {
  const size_t open = word.find('[');
  if (open == std::string_view::npos || !word.ends_with(']')) {
    throw Malformed(formatted("{} is not of the form TYPE[N]", in_quotes(word)));
  }
  data.type = known_type(word.substr(0, open));
  data.count = whole_number(word.substr(open + 1, word.size() - open - 2));
  if (data.count == 0 || data.count > kLargestBuffer / data.type.bytes()) {
    throw Malformed(
        formatted("{} is empty, or larger than the limit of {} MiB", in_quotes(word), kLargestBuffer >> 20));
  }
}

Tolerance read_tolerance(Words words, Scalar scalar) {
  const std::string_view amount = take(words, "the tolerance");
  Tolerance tolerance{.in_ulps = !words.empty()};
  if (words.size() > 1 || (tolerance.in_ulps && (words.front() != "ulp" || !is_floating(scalar)))) {
    throw Malformed("only `ulp` may follow a tolerance, and only for a floating type");
  }
  if (tolerance.in_ulps || !is_floating(scalar)) {
    tolerance.whole = whole_number(amount);
  } else if (tolerance.absolute = real_number(amount); !(tolerance.absolute >= 0)) {
    throw Malformed(formatted("the tolerance {} is not 0 or more", in_quotes(amount)));
  }
  return tolerance;
}

void read_values(Words words, bool is_output, Data& data) {
  const bool is_buffer = data.kind == Data::Kind::buffer;
  if (words.size() == 1 && (lower_case(words[0]) == "null" || (is_buffer && lower_case(words[0]) == "random"))) {
    if (is_output) {
      throw Malformed(formatted("an output cannot be {}", words[0]));
    }
    data.fill = lower_case(words[0]) == "null" ? Data::Fill::null : Data::Fill::random;
    return;
  }
  if (is_buffer && !words.empty() && lower_case(words[0]) == "repeat") {
    data.fill = Data::Fill::repeated;
    words = words.subspan(1);
  }
  for (const std::string_view word : words) {
    data.values.push_back(scalar_bits(word, data.type.element));
  }
  const size_t wanted = data.count * data.type.width;
  if (data.fill == Data::Fill::repeated ? words.empty() : words.size() != wanted) {
    throw Malformed(formatted("the list has {} for {}", counted(words.size(), "value"), counted(wanted, "lane")));
  }
}

}  // namespace

Data parse_data(std::string_view text, bool is_output) {
  const std::vector<std::string_view> all = words_of(text);
  Words words = all;
  Data data{.index = whole_number(take(words, "the argument's index"))};
  if (data.index >= kMostArguments) {
    throw Malformed(formatted("a kernel may have up to {} arguments", kMostArguments));
  }
  const std::string_view kind = take(words, "the argument's type");
  if (kind == "image" || kind == "sampler") {
    data.kind = Data::Kind::image;
    return data;
  }
  if (kind == "buffer") {
    read_array_type(take(words, "TYPE[N]"), data);
  } else if (is_output) {
    throw Malformed("an output has to be a buffer");
  } else {
    data.kind = Data::Kind::value;
    data.type = known_type(kind);
  }
  const size_t values = std::ranges::find(words, "tolerance") - words.begin();
  if (values != words.size()) {
    if (!is_output) {
      throw Malformed("an input has no tolerance");
    }
    data.tolerance = read_tolerance(words.subspan(values + 1), data.type.element);
  }
  read_values(words.first(values), is_output, data);
  return data;
}

std::string data_text(const Data& data) {
  constexpr std::array kFillWords{"", " repeat", " random", " NULL"};
  std::string text = data.kind == Data::Kind::value
                         ? formatted("{} {}", data.index, data.type.name())
                         : formatted("{} buffer {}[{}]", data.index, data.type.name(), data.count);
  text += kFillWords[static_cast<size_t>(data.fill)];
  size_t line_start = 0;
  for (const uint64_t bits : data.values) {
    if (text.size() - line_start > kLineWidth - 20) {
      line_start = text.append(" \\\n").size();
      text += "   ";
    }
    text.append(" ").append(scalar_word(bits, data.type.element));
  }
  const Tolerance& tolerance = data.tolerance;
  if (tolerance.absolute != 0) {
    text += formatted(" tolerance {}", tolerance.absolute);
  } else if (tolerance != Tolerance{}) {
    text += formatted(" tolerance {}{}", tolerance.whole, tolerance.in_ulps ? " ulp" : "");
  }
  return text;
}

Bytes bytes_of_data(const Data& data) {
  Bytes bytes(data.bytes());
  const size_t width = data.type.width;
  for (size_t lane = 0; lane < data.count * width; ++lane) {
    store_lane(bytes, data.type.element, lane / width * data.type.stored_lanes() + lane % width,
               data.values[lane % data.values.size()]);
  }
  return bytes;
}

}  // namespace gauntlet::piglit
