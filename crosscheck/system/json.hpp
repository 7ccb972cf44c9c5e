#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "crosscheck/system/errors.hpp"

namespace crosscheck {

using Json = nlohmann::ordered_json;

// Like the library's macro, which in older releases knows only the unordered Json.
#define CROSSCHECK_JSON_FIELDS(Type, ...)                                      \
  inline void to_json(Json& nlohmann_json_j, const Type& nlohmann_json_t) {    \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(NLOHMANN_JSON_TO, __VA_ARGS__))   \
  }                                                                            \
  inline void from_json(const Json& nlohmann_json_j, Type& nlohmann_json_t) {  \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(NLOHMANN_JSON_FROM, __VA_ARGS__)) \
  }

// The version of every JSON document and stored folder.
inline constexpr int format_version = 1;

// Throws UsageError for what a later release wrote.
inline void require_known_format(int format, const std::string& path) {
  if (format == format_version) return;
  throw UsageError(path + " has format " + std::to_string(format) +
                   ", but this crosscheck knows only format " + std::to_string(format_version) +
                   ". Use a newer release. It was left untouched.");
}

// Unlike JSON text, CBOR carries bytes that are not UTF-8.
inline std::string cbor_of(const Json& json) {
  std::string bytes;
  Json::to_cbor(json, bytes);
  return bytes;
}

// Bytes that are not UTF-8, which programs under test may print, become U+FFFD.
inline std::string json_text(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace crosscheck
