#include "run/protocol.h"

#include "model/json.h"

namespace gauntlet {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DeviceFacts, platform_index, device_index, platform, name, type, driver_version,
                                   version, language_version, profile, all_language_versions, extensions, has_compiler,
                                   little_endian, collectives, generic_address_space, non_uniform_groups,
                                   max_sub_groups, single_fp_config, double_fp_config, max_group_size, max_group_extent,
                                   local_bytes, constant_bytes, parameter_bytes, max_allocation_bytes, global_bytes,
                                   base_alignment_bytes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Inventory, platforms, devices)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Settings, device, seed, build_options)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Trouble, status, message, log)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Request, kind, settings, batch)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Reply, kind, inventory, results, trouble, peak_memory_bytes)

std::string encode(const Request& request) { return json_line(request); }
std::string encode(const Reply& reply) { return json_line(reply); }
Request decode_request(std::string_view line) { return Json::parse(line).get<Request>(); }

std::optional<Reply> decode_reply(std::string_view line) {
  try {
    return Json::parse(line).get<Reply>();
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

}  // namespace gauntlet
