// The mutants of one program, built.
#pragma once

#include "crosscheck/helpers/helper.hpp"
#include "crosscheck/mutation/operators.hpp"

namespace crosscheck::mutation {

struct Mutant {
  std::size_t site;
  std::size_t change;
  // If it has one, it cannot be run along with others, and its steps are not counted.
  std::optional<Helper> own_build = {};
};

struct MutantRun : HelperRun {
  // For each site. Empty if the program left no counts.
  std::vector<std::int64_t> hits = {};
  std::int64_t steps = 0;
  bool ran_out_of_steps = false;
};

// What a run may take.
struct Allowed {
  std::int64_t steps;
  double seconds;
  bool needs_fresh_process = false;
};

// Thread-safe.
class MutantBuild {
 public:
  // At most `most_apart` mutants get a build of their own. Throws HarnessError if none can be
  // built.
  MutantBuild(const Code& code, const Settings& settings, std::size_t most_apart);

  const Code& code() const { return code_; }
  Dialect dialect() const { return dialect_; }
  const std::string& text() const { return text_; }
  const std::vector<Site>& sites() const { return sites_; }
  const std::vector<Mutant>& mutants() const { return mutants_; }

  int line_of(std::size_t mutant) const { return sites_[mutants_[mutant].site].line; }
  std::string words_of(std::size_t mutant) const;
  std::string source_of(std::size_t mutant) const;

  // With that one change, and no switches. Nothing if it does not compile.
  std::optional<Helper> built_alone(std::size_t mutant) const;

  // With all these mutants' changes at once. With none, it is the program itself.
  MutantRun run(const Case& test, std::span<const std::size_t> chosen, Allowed allowed,
                const Helper* alone = nullptr) const;

 private:
  Helper built(const std::string& text) const;
  Helper built_without_bad_sites();

  Code code_;
  Settings settings_;
  Dialect dialect_;
  std::string text_;
  std::vector<Site> sites_;
  Helper helper_;
  std::vector<Mutant> mutants_;
};

}  // namespace crosscheck::mutation
