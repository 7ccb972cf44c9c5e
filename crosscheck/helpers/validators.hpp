// The programs, scripts and statements that say whether an input is valid.
#pragma once

#include <atomic>
#include <list>

#include "crosscheck/checktestdata/script.hpp"
#include "crosscheck/engine/notes.hpp"
#include "crosscheck/helpers/conventions.hpp"

namespace crosscheck {

struct Objection {
  std::string validator;
  std::string message;
};

// It is written with BAPCtools' validation.h.
bool can_generate(const Code& validator);

// Thread-safe.
class Validators {
 public:
  // Those of a folder's that cannot run here are left out, with a remark.
  Validators(const ProblemSpec& spec, const Settings& settings, NoteLog& notes);

  bool exist() const;
  // Whether all that the problem has could be run.
  bool are_complete() const;

  // By the flags of the case's own group. A rejection that is only to be dropped need not be sure.
  std::optional<Objection> objection(const Case& test, bool must_be_sure = true);
  std::optional<Objection> objection_in(const Group& group, const std::string& input,
                                        bool must_be_sure = true);
  // By those of any group, to which the case then belongs. It also notes who vouches for the case.
  std::optional<Objection> admit(Case& test, bool must_be_sure = true);

  // Of those that are scripts.
  std::vector<grammar::ShortForm> short_forms() const;
  // Whether one of them can print an input. What it prints need not be valid.
  bool generate() const { return generator_.has_value(); }
  std::optional<std::string> generated(int seed) const;
  // The same, by running the first script.
  bool has_script() const { return !scripts_.empty(); }
  std::optional<std::string> scripted(std::int64_t size, Choices& choices) const {
    return has_script() ? checktestdata::generate(scripts_.front().second, size, choices)
                        : std::nullopt;
  }

 private:
  struct Member {
    Helper helper;
    std::atomic<Convention> convention;
    std::atomic<bool> is_left_out = false;
    std::atomic<bool> has_accepted = false;
  };

  bool leaves_out(Member& member, const HelperRun& run);
  bool never_accepts(const Helper& validator) const;
  std::optional<Objection> objection_in_process(const std::string& input) const;

  const ProblemSpec& spec_;
  NoteLog& notes_;
  std::list<Member> members_;
  // With their names.
  std::vector<std::pair<std::string, checktestdata::Script>> scripts_;
  std::optional<grammar::Grammar> statement_;
  std::optional<Helper> generator_;
};

// How much a validator checks. One that was written for a generator may check just one rule, and
// then its approval of an edit means little.
enum class ValidatorStrictness : std::uint8_t {
  // It accepts a list that is shorter than its count, or a number far below any limit.
  lax,
  // It accepts a number far above any limit.
  open_ended,
  strict
};

// From what the validators say to a few spoilt copies of a valid input.
ValidatorStrictness strictness_of(Validators& validators, const Case& valid);

}  // namespace crosscheck
