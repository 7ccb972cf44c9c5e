// How validators, checkers and interactors are called, and how they answer.
#pragma once

#include "crosscheck/helpers/helper.hpp"
#include "crosscheck/spec/problem_spec.hpp"

namespace crosscheck {

Helper build_judge(const HelperSpec& judge, Role role, const Settings& settings);

// A checker's request holds the input, the answer and the output, in this order. An interactor's
// holds the first two, and the first file that it may write is what it leaves for the checker.
CallSetup setup_of(Convention convention, Role role, const Words& arguments);

// What it had to say.
std::string message_of(const HelperRun& run);

// What a Kattis checker or interactor has left in its feedback folder.
std::optional<Points> points_of(const HelperRun& run);

// Whether a failed run is a verdict on what it was given, and not its own fault.
bool is_rejection(const HelperRun& run, Convention convention, Role role);

// For a run that went well: whether its words are a rejection all the same, as of partial points.
bool says_wrong(const HelperRun& run, Convention convention);

// For a checker or an interactor that rejects nothing.
HelperError lax_judge_error(const HelperSpec& judge, Role role);

struct CheckerReply {
  Complaint complaint = {};
  std::optional<Points> points = {};
};

// A checker that also tells its points. A rejection that blames nobody need not be sure.
using OutputJudge =
    std::function<CheckerReply(const std::string& input, const std::string& expected,
                               const std::string& output, bool must_be_sure)>;

// From checkers that are programs, one for each group. An output must pass every program. The
// results keep the programs alive.
std::vector<OutputJudge> outside_judges(const std::vector<HelperSpec>& programs,
                                        const std::vector<Group>& groups, const Settings& settings);

// To get fewer points than the answer does is a complaint too, where points are no verdict.
Checker checker_of(OutputJudge judge, bool wants_all_points = false);

}  // namespace crosscheck
