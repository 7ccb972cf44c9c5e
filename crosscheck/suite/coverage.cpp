#include "crosscheck/suite/coverage.hpp"

namespace crosscheck::suite {

void Coverage::add(const GroupHunt& hunt, const Faults& faults, std::set<std::size_t>& useful) {
  std::set<std::pair<std::size_t, int>> lines;
  std::set<BoundEnd> ends;
  for (const Candidate* test : hunt.stored()) {
    const std::size_t before = lines.size() + ends.size();
    for (const std::size_t program : indices_of(faults.builds())) {
      const Baseline& baseline = test->baselines[program];
      if (!baseline.is_right()) incomplete_programs_.insert(program);
      for (const std::size_t site : indices_of(baseline.hits)) {
        if (baseline.hits[site] > 0)
          lines.emplace(program, faults.builds()[program].sites()[site].line);
      }
    }
    for (const auto& [extent, is_high] : test->ends_reached()) ends.emplace(extent->key, is_high);
    if (lines.size() + ends.size() > before) useful.insert(test->stored.value());
    const auto is_open = [&](std::size_t fault) {
      return faults.all()[fault].mutant && test->fates[fault] == Fate::untried &&
             hunt.records()[fault].stored_killer == nullptr;
    };
    if (!faults.builds().empty() && std::ranges::none_of(indices_of(test->fates), is_open))
      known_.insert(test->stored.value());
  }
  lines_run_.merge(lines);
  for (const std::size_t program :
       hunt.stored().empty() ? std::vector<std::size_t>{} : indices_of(faults.builds())) {
    const auto work = [&](const Candidate* test) { return test->baselines[program].work; };
    useful.insert(std::ranges::max(hunt.stored(), {}, work)->stored.value());
  }
}

std::vector<int> Coverage::lines_not_run(std::size_t program,
                                         const mutation::MutantBuild& build) const {
  std::set<int> lines;
  for (const mutation::Site& site : build.sites()) {
    if (site.kind != mutation::Site::Kind::fixed && !lines_run_.contains({program, site.line}))
      lines.insert(site.line);
  }
  return incomplete_programs_.contains(program) || lines_run_.empty() ? std::vector<int>{}
                                                                      : mapped(lines);
}

}  // namespace crosscheck::suite
