#include "crosscheck/engine/wire.hpp"

#include <tuple>

#include "crosscheck/system/json.hpp"

namespace crosscheck {
namespace {

// One list of fields serves both directions.
auto fields_of(Finding& f) {
  return std::tie(f.problem, f.blame, f.subject, f.verdict, f.input, f.expected, f.got, f.detail,
                  f.reason, f.origin, f.file, f.expected_is_answer, f.answer_differs,
                  f.manner.start, f.manner.sanitized, f.failures, f.runs, f.shrinking);
}

auto fields_of(Run& r) {
  Compared& c = r.compared.value();
  return std::tie(r.subject, r.limits.cpu_seconds, r.limits.memory_mb, r.limits.runtime_mb,
                  r.ending, r.status, r.output, r.errors, c.result, c.blame, c.expected,
                  c.expected_is_answer, c.answer_differs, c.outcomes);
}

template <typename Record>
Json written(Record record) {
  return std::apply([](const auto&... field) { return Json::array({Json(field)...}); },
                    fields_of(record));
}

template <typename Record>
Record read_into(Record record, const Json& json) {
  std::size_t next = 0;
  std::apply([&](auto&... field) { (json.at(next++).get_to(field), ...); }, fields_of(record));
  return record;
}

// Unlike JSON text, CBOR carries bytes that are not UTF-8.
std::string bytes_of(const Json& json) {
  std::string bytes;
  Json::to_cbor(json, bytes);
  return bytes;
}

}  // namespace

std::string packed(const Run& run) { return bytes_of(written(run)); }

std::string packed(const std::vector<Finding>& findings) {
  Json json = Json::array();
  for (const Finding& finding : findings) json.push_back(written(finding));
  return bytes_of(json);
}

Run unpack_run(const std::string& bytes) {
  Run run;
  run.compared.emplace();
  return read_into(run, Json::from_cbor(bytes));
}

std::vector<Finding> unpack_findings(const std::string& bytes) {
  std::vector<Finding> findings;
  for (const Json& json : Json::from_cbor(bytes)) findings.push_back(read_into(Finding{}, json));
  return findings;
}

}  // namespace crosscheck
