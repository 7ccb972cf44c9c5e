// The parts of the Kattis/ICPC format. Packages may mix the names of its two versions, so all of
// them take both.
#pragma once

#include "crosscheck/spec/formats/formats.hpp"

namespace crosscheck {

struct Package {
  const Tree& tree;
  Node problem;
  bool is_legacy;

  // With each {{name}} replaced.
  std::string with_constants(std::string text) const;
};

// What a folder of tests says, with what it takes from those above it.
struct GroupSettings {
  Node validator_arguments = {};
  Node checker_arguments = {};
  Node program_arguments = {};

  GroupSettings with(const Node& manifest) const;
  Group as_group(const Package& package) const;
};

GroupSettings settings_below(const Package& package, const Path& folder);

// A program is one file, or one folder. Nothing if it is in no language that we run. `given` are
// put over its own files.
std::optional<Code> package_program(const Package& package, const Path& name,
                                    const std::map<Path, std::string>& given = {},
                                    const Path& entry = {});
// The files of include/ that a submission with this entry point gets.
std::map<Path, std::string> included_files(const Package& package, const Path& entry);
// A build's leavings and notes, which are not worth a remark.
bool is_no_program(const Path& name);

NewTestNames new_tests_in(ProblemSpec& spec, const Package& package, const Path& folder);
// These two come after the tests.
Scoring scoring_of(ProblemSpec& spec, const Package& package);
void add_submissions(ProblemSpec& spec, const Package& package);
// From BAPCtools' generators/generators.yaml, with the tests that data/ does not hold.
void add_generators(ProblemSpec& spec, const Package& package);

}  // namespace crosscheck
