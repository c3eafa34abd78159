#include "run/protocol.h"

#include "model/json.h"

namespace gauntlet::spirv {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Tools, is_used, command, cache, seconds, stamp)

}  // namespace gauntlet::spirv

namespace gauntlet {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DeviceFacts, platform_index, device_index, platform, name, type, driver_version,
                                   version, language_version, profile, all_language_versions, extensions,
                                   platform_extensions, failed_query, is_available, has_compiler, little_endian,
                                   collectives, generic_address_space, non_uniform_groups, max_sub_groups,
                                   half_fp_config, single_fp_config, double_fp_config, max_group_size, max_group_extent,
                                   local_bytes, constant_bytes, parameter_bytes, max_allocation_bytes, global_bytes,
                                   base_alignment_bytes, sub_group_sizes, address_bits, intermediate_languages,
                                   atomic_memory_capabilities, atomic_fence_capabilities)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Inventory, platforms, devices)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Settings, device, seed, build_options, spirv, threads, checks, persistence)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CatalogueSpec, kind, texts, sizes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Build, language, optimise, from_binary, float_option)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ProgramSource, text, options, from_binary)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Range, dimensions, global, local, offset)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Expectation, buffer)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(KernelLimits, max_group_size, local_bytes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Usage, own_seconds, driver_seconds)

void to_json(Json& json, const Buffer& buffer) { json = {Json::binary(buffer.contents), buffer.fence}; }

void from_json(const Json& json, Buffer& buffer) {
  buffer = {.contents = json.at(0).get_binary(), .fence = json.at(1)};
}

void to_json(Json& json, const Argument& argument) {
  if (const auto* buffer = std::get_if<BufferArgument>(&argument)) {
    json = {{"buffer", buffer->buffer}};
    if (buffer->sub_buffer) {
      json["region"] = {buffer->sub_buffer->origin, buffer->sub_buffer->bytes};
    }
  } else if (const auto* local = std::get_if<LocalArgument>(&argument)) {
    json = {{"local", local->bytes}, {"may_be_null", local->may_be_null_pointer}};
  } else {
    json = {{"value", std::get<ValueArgument>(argument).value}};
  }
}

void from_json(const Json& json, Argument& argument) {
  if (json.contains("region")) {
    argument = BufferArgument{json.at("buffer"), Region{json.at("region").at(0), json.at("region").at(1)}};
  } else if (json.contains("buffer")) {
    argument = BufferArgument{json.at("buffer")};
  } else if (json.contains("local")) {
    argument = LocalArgument{json.at("local"), json.at("may_be_null")};
  } else {
    argument = ValueArgument{json.at("value").get<Bytes>()};
  }
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Launch, buffers, arguments, range, expectations)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Trouble, status, message, log, lacks_resources)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Request, kind, spec, settings, batch, build, source, kernel, launch)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Reply, kind, inventory, results, trouble, peak_memory_bytes, usage, log, limits)

namespace {

std::string packed(const Json& json) {
  std::string message;
  Json::to_msgpack(json, message);
  return message;
}

}  // namespace

std::string encode(const Request& request) { return packed(request); }
std::string encode(const Reply& reply) {
  // The most frequent reply by far is its usage alone.
  Json json = reply.kind == Reply::Kind::launched ? Json(reply.usage) : Json(reply);
  for (const Bytes& output : reply.outputs) {
    json["outputs"].push_back(Json::binary(output));
  }
  return packed(json);
}
Request decode_request(std::string_view message) { return Json::from_msgpack(message).get<Request>(); }

std::optional<Reply> decode_reply(std::string_view message) {
  try {
    Json json = Json::from_msgpack(message);
    if (!json.contains("kind")) {
      return Reply{.kind = Reply::Kind::launched, .usage = json};
    }
    Reply reply = json;
    for (Json& output : json["outputs"]) {
      reply.outputs.push_back(std::move(output.get_binary()));
    }
    return reply;
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

}  // namespace gauntlet
