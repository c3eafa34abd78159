#include "report/way.h"

#include "base/random.h"
#include "base/text.h"

namespace gauntlet {

std::string Way::text() const { return values.empty() ? kind : formatted("{}; {}; {}", kind, values, conditions); }

bool Way::differs_from(const Way& other) const {
  const bool can_compare_values = !values.empty() && !other.values.empty() && conditions == other.conditions;
  return (!kind.empty() && !other.kind.empty() && kind != other.kind) || (can_compare_values && values != other.values);
}

Way parse_way(std::string_view text) {
  std::vector<std::string> parts = split(text, ';');
  parts.resize(3);
  return {std::string(trimmed(parts[0])), std::string(trimmed(parts[1])), std::string(trimmed(parts[2]))};
}

std::string conditions_of(const RunHeader& header) {
  return formatted(
      "seed {}{}{}{}", header.seed, header.delivery == kSpirvDelivery ? " spirv" : "",
      header.isolate ? " isolated" : "",
      header.build_options.empty() ? "" : formatted(" options {:x}", fixed_hash(header.build_options) >> 32));
}

Way way_of(const Result& result, const std::string& conditions) {
  if (result.status != Status::fail) {
    return {};
  }
  const std::string kind = result.message.substr(0, result.message.find_first_of(":;,\n"));
  const Mismatch mismatch = result.mismatch.value_or(Mismatch{});
  const std::string values = formatted("gave {} for {}, {} wrong in all, checksum {:08x}", mismatch.actual.decimal,
                                       mismatch.expected.decimal, mismatch.wrong_lanes, mismatch.checksum);
  return {printable(kind), mismatch.checksum == 0 || result.values_vary ? "" : printable(values), conditions};
}

}  // namespace gauntlet
