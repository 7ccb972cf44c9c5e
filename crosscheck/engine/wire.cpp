#include "crosscheck/engine/wire.hpp"

#include <tuple>

#include "crosscheck/engine/note_kinds.hpp"
#include "crosscheck/system/json.hpp"

namespace crosscheck {
namespace {

// One list of fields serves both directions. It does not compile unless it names them all.
#define CROSSCHECK_FIELDS(Type, ...) \
  auto fields_of(Type& value) {      \
    auto& [__VA_ARGS__] = value;     \
    return std::tie(__VA_ARGS__);    \
  }

CROSSCHECK_FIELDS(Finding, problem, blame, subject, verdict, input, expected, got, detail, reason,
                  origin, file, expected_is_answer, answer_differs, mode, failures, runs, shrinking,
                  why_not_shrunk, is_validated, recipe, group, is_made_to_be_slow, dialogue, doubt,
                  under_sanitizers, ending, status)
CROSSCHECK_FIELDS(Run, subject, mode, limits, ending, status, cpu_seconds, peak_bytes, input_read,
                  has_read_stdin, output, errors, error_bytes, source_name, compared, dialogue)
CROSSCHECK_FIELDS(RunMode, start, sanitized, hurried, junk)
CROSSCHECK_FIELDS(Limits, cpu_seconds, memory_mb, runtime_mb, files_mb, output_mb, counts_stderr)
CROSSCHECK_FIELDS(Compared, result, blame, expected, expected_is_answer, answer_differs, outcomes)
CROSSCHECK_FIELDS(Points, amount, is_share)
CROSSCHECK_FIELDS(Dialogue, text, complaint, points)

template <typename Value>
Json written(Value value) {
  if constexpr (requires { fields_of(value); }) {
    return std::apply([](const auto&... field) { return Json::array({written(field)...}); },
                      fields_of(value));
  } else if constexpr (requires { value.has_value(); }) {
    return value ? written(*value) : Json();
  } else {
    return value;
  }
}

template <typename Value>
void read_into(Value& value, const Json& json) {
  if constexpr (requires { fields_of(value); }) {
    std::size_t next = 0;
    std::apply([&](auto&... field) { (read_into(field, json.at(next++)), ...); }, fields_of(value));
  } else if constexpr (requires { value.has_value(); }) {
    if (!json.is_null()) read_into(value.emplace(), json);
  } else {
    json.get_to(value);
  }
}

}  // namespace

std::string packed(const Run& run) { return cbor_of(written(run)); }

std::string packed(const std::vector<Finding>& findings) {
  return cbor_of(mapped(findings, written<Finding>));
}

Run unpack_run(const std::string& bytes) {
  Run run;
  read_into(run, Json::from_cbor(bytes));
  return run;
}

std::vector<Finding> unpack_findings(const std::string& bytes) {
  std::vector<Finding> findings;
  for (const Json& json : Json::from_cbor(bytes)) read_into(findings.emplace_back(), json);
  return findings;
}

}  // namespace crosscheck
