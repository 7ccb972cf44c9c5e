// Each format is a test for its marker, and a function that reads such a folder.
#pragma once

#include "crosscheck/spec/problem_spec.hpp"
#include "crosscheck/spec/tree.hpp"

namespace crosscheck {

bool is_polygon(const Tree& tree);
ProblemSpec read_polygon(const Tree& tree);

bool is_library_checker(const Tree& tree);
ProblemSpec read_library_checker(const Tree& tree);

bool is_kattis(const Tree& tree);
ProblemSpec read_kattis(const Tree& tree);

bool is_testcase_ac(const Tree& tree);
ProblemSpec read_testcase_ac(const Tree& tree);

bool is_plain(const Tree& tree);
ProblemSpec read_plain(const Tree& tree);

// The same, with the programs and the statement that lie beside the tests.
bool has_loose_files(const Tree& tree);
ProblemSpec read_loose_files(const Tree& tree);

inline const std::set<Verdict> any_failure{Verdict::WA, Verdict::RE, Verdict::TLE, Verdict::MLE,
                                           Verdict::OLE};

inline int whole_megabytes(double megabytes) {
  return static_cast<int>(std::clamp(megabytes, 1.0, 1e6));
}

// No file that looks like a test is passed over without a word.
// Adds to what the spec leaves out, for the files below `top`.
void name_unused_tests(ProblemSpec& spec, const Tree& tree, const Path& top);

}  // namespace crosscheck
