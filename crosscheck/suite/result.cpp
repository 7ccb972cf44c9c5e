#include "crosscheck/suite/result.hpp"

namespace crosscheck::suite {

CROSSCHECK_JSON_FIELDS(Survivor, program, line, change, file, group, source, filled)
CROSSCHECK_JSON_FIELDS(MutantScore, total, killed, survivors, unproven)
CROSSCHECK_JSON_FIELDS(BoundResult, name, low, high, low_reached, high_reached, group, low_file,
                       high_file, filled)
CROSSCHECK_JSON_FIELDS(PassingSolution, program, group, file, filled)
CROSSCHECK_JSON_FIELDS(CheckerFault, output, message, input)
CROSSCHECK_JSON_FIELDS(ValidatorFault, input, message, is_hole)
CROSSCHECK_JSON_FIELDS(Dispute, message, file)
CROSSCHECK_JSON_FIELDS(BuiltTest, file, reason, answer, group)
CROSSCHECK_JSON_FIELDS(SourceFile, program, text, lines_not_run)
CROSSCHECK_JSON_FIELDS(SolutionRow, program, label, verdict, score, groups, verdicts)
CROSSCHECK_JSON_FIELDS(TestRow, name, group, adds_nothing)
CROSSCHECK_JSON_FIELDS(GroupScore, name, tests, killed, inputs)
CROSSCHECK_JSON_FIELDS(FolderResult, folder, problem, kind, seed, is_build, fingerprint, mutants,
                       groups, bounds, passing, checker, validator, disputes, built, answers,
                       manifest, manifest_lines, tests, solutions, sources, faults, notes, errors,
                       error_code, seconds)

Json json_of(const FolderResult& result) { return result; }

FolderResult result_in(const Json& json) { return json.get<FolderResult>(); }

std::size_t FolderResult::holes() const {
  const auto open_ends = [](const BoundResult& one) -> std::size_t {
    return one.filled ? 0 : (one.low_file.empty() ? 0 : 1) + (one.high_file.empty() ? 0 : 1);
  };
  return std::ranges::count(mutants.survivors, false, &Survivor::filled) +
         std::ranges::count(passing, false, &PassingSolution::filled) + sum_of(bounds, open_ends) +
         checker.size() + std::ranges::count(validator, true, &ValidatorFault::is_hole) +
         faults.size();
}

}  // namespace crosscheck::suite
