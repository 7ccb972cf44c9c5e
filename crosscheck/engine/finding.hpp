// The one record of a failure, from when it is first seen until it is saved.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "crosscheck/engine/subject.hpp"
#include "crosscheck/system/files.hpp"

namespace crosscheck {

enum class Shrinking : std::uint8_t {
  not_done,
  finished,
  out_of_time,
  // More time would not be given, or would not be worth the wait.
  ended_early
};

inline constexpr double most_seconds_to_shrink = 60;

struct Finding {
  std::string problem = {};
  Blame blame = Blame::subject;
  // The solver or the program, if that is what is blamed.
  std::string subject = {};
  Verdict verdict = Verdict::WA;
  std::string input = {};
  std::string expected = {};
  std::string got = {};
  // Both whole outcomes, or what the subject wrote to stderr.
  std::string detail = {};
  // "needs more than 256 MB", or for a wrong answer, what the checker said.
  std::string reason = {};
  std::string origin = {};
  // Empty until it is saved.
  std::string file = {};
  // False where the reference gave up or is in doubt.
  bool expected_is_answer = false;
  // False if only the whole outcome is wrong, which convinces fewer people.
  bool answer_differs = true;
  RunMode mode = {};
  // On this input, in processes whose word counts. With no failure, this is only a suspicion.
  int failures = 0;
  int runs = 0;
  Shrinking shrinking = Shrinking::not_done;
  std::string why_not_shrunk = {};
  // These four are the case's.
  bool is_validated = true;
  std::string recipe = {};
  std::size_t group = 0;
  bool is_made_to_be_slow = false;
  // With an interactor.
  std::optional<std::string> dialogue = {};
  // Why the input may be illegal, if nothing vouches for it.
  std::string doubt = {};
  // For a failure of the plain build: "has undefined behaviour at a.cpp:9: …".
  std::string under_sanitizers = {};
  // Of the run that failed.
  Ending ending = Ending::exited;
  int status = 0;

  // The subject, or "reference", "reader" or "unknown".
  std::string culprit() const;
  // Findings with one key are taken for one fault.
  std::string key() const;
  bool is_steady() const { return failures == runs; }
};

// The released form, which leaves out what only the engine needs.
void to_json(nlohmann::ordered_json& json, const Finding& finding);
void from_json(const nlohmann::ordered_json& json, Finding& finding);

// Where a solver's findings go, below a run's folder.
Path findings_folder(const Path& dir, const std::string& problem);

// Writes the input as NAME.in, and the right answer beside it if that is known. NAME is the prefix
// and a hash. Sets `file`. If it cannot, it says why and returns false, since a full disk must not
// hide a counterexample.
bool save(Finding& finding, const Path& folder, const std::string& prefix = "");

}  // namespace crosscheck
