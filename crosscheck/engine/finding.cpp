#include "crosscheck/engine/finding.hpp"

#include "crosscheck/system/json.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

// Format 1 has one field for the solver and the blame.
Blame blame_named(const std::string& name) {
  if (name == "reference") return Blame::reference;
  if (name == "reader") return Blame::reader;
  return name == "unknown" ? Blame::unknown : Blame::subject;
}

}  // namespace

std::string Finding::culprit() const {
  switch (blame) {
    case Blame::subject: return subject;
    case Blame::reference: return "reference";
    case Blame::reader: return "reader";
    default: return "unknown";
  }
}

std::string Finding::key() const {
  return problem + "/" + family_of(culprit()) + "/" + name_of(verdict);
}

void to_json(Json& json, const Finding& finding) {
  json = {{"problem", finding.problem},
          {"solver", finding.culprit()},
          {"verdict", name_of(finding.verdict)},
          {"input", finding.input},
          {"expected", finding.expected},
          {"got", finding.got},
          {"file", finding.file},
          {"detail", finding.detail}};
  if (finding.dialogue) json["dialogue"] = *finding.dialogue;
  if (finding.runs > 0) json.update({{"failures", finding.failures}, {"runs", finding.runs}});
  if (finding.blame == Blame::subject && blame_named(finding.subject) != Blame::subject)
    json["is_solver"] = true;
}

void from_json(const Json& json, Finding& finding) {
  const std::string solver = json.at("solver");
  const std::optional<Verdict> verdict = verdict_named(json.at("verdict"));
  if (!verdict) throw InputError("a finding has the unknown verdict " + json.at("verdict").dump());
  finding = {.problem = json.at("problem"),
             .blame = json.value("is_solver", false) ? Blame::subject : blame_named(solver),
             .subject = solver,
             .verdict = *verdict,
             .input = json.at("input"),
             .expected = json.at("expected"),
             .got = json.at("got"),
             .detail = json.at("detail"),
             .file = json.at("file"),
             .failures = json.value("failures", 0),
             .runs = json.value("runs", 0)};
  if (json.contains("dialogue")) finding.dialogue = json.at("dialogue").get<std::string>();
}

Path findings_folder(const Path& dir, const std::string& problem) {
  return dir / "findings" / problem;
}

bool save(Finding& finding, const Path& folder, const std::string& prefix) try {
  const std::string hash = content_name(finding.input);
  const std::string stem = fs::absolute(folder).lexically_normal() /
                           (prefix.empty() ? hash : prefix + "-" + hash.substr(0, 8));
  if (finding.expected_is_answer && !finding.dialogue)
    write_file(stem + ".out", std::string(trimmed(finding.expected)) + "\n");
  const std::string file = stem + (finding.blame == Blame::reader ? ".raw" : ".in");
  write_file(file, finding.input, Durability::synced);
  finding.file = file;
  return true;
} catch (const std::runtime_error& error) {
  remark("crosscheck: the counterexample was not saved: " + on_one_line(error.what()));
  return false;
}

}  // namespace crosscheck
