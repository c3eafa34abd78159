#include "model/case.h"

#include <algorithm>

#include "base/text.h"

namespace gauntlet {

namespace {

std::array<std::string_view, 7> parts_of(const Variant& variant) {
  return {variant.space, variant.row, variant.form, variant.situation, variant.build, variant.shape, variant.program};
}

}  // namespace

std::string Variant::name() const {
  std::string name;
  for (const std::string_view part : parts_of(*this)) {
    name.append(name.empty() || part.empty() ? "" : ".").append(part);
  }
  return name.empty() ? std::string(kPlainVariant) : name;
}

bool Variant::is_plain() const {
  return std::ranges::all_of(parts_of(*this),
                             [](std::string_view part) { return part.empty() || part == kPlainVariant; });
}

std::string Case::name() const {
  return formatted("{}/{}/{}", test, rowless.kind.empty() ? type.name() : std::string(rowless.kind), variant.name());
}

Needs Case::all_needs() const {
  Needs all = needs;
  all.features |= features_for(type.element);
  all.language = std::max(all.language, type.language());
  return all;
}

CaseName parse_case_name(std::string_view name) {
  std::vector<std::string> parts = split(name, '/');
  parts.resize(std::max<size_t>(parts.size(), 3));
  return {parts[0], parts[1], join(std::span(parts).subspan(2), "/")};
}

std::optional<std::string> skip_reason(const Case& one, const Capabilities& caps) {
  if (one.build.language != 0 && std::ranges::count(caps.languages, one.build.language) == 0) {
    return formatted("needs OpenCL C {}", version_text(one.build.language));
  }
  const std::optional<std::string> reason = unmet(one.all_needs(), caps);
  return reason || !one.rowless.lack ? reason : one.rowless.lack(caps);
}

std::string build_options(const Build& build, const Capabilities& caps, std::string_view user_options) {
  std::vector<std::string> options;
  if (const int language = build.language != 0 ? build.language : caps.highest_language(); language > 100) {
    options.push_back("-cl-std=CL" + version_text(language));
  }
  if (!build.optimise) {
    options.emplace_back("-cl-opt-disable");
  }
  if (build.float_option != FloatOption::none) {
    options.emplace_back(text_of(build.float_option));
  }
  if (!user_options.empty()) {
    options.emplace_back(user_options);
  }
  return join(options, " ");
}

}  // namespace gauntlet
