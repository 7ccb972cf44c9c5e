#include "crosscheck/suite/hunt.hpp"

#include <bit>

#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck::suite {
namespace {

constexpr std::size_t most_in_a_batch = 32;
constexpr std::size_t most_in_a_round = 24;
constexpr double most_runs_on_short_input = 400;
constexpr std::size_t longest_parent = 3000;
// What the mutants get on a stored test, however little of the effort is left.
constexpr double least_work_on_short_test = 4;
constexpr double least_work_on_long_test = 0.2;

// How often each site is reached, roughly.
std::set<std::size_t> features_of(const Candidate& candidate, std::size_t program) {
  const std::vector<std::int64_t>& hits = candidate.baselines[program].hits;
  std::set<std::size_t> features;
  for (std::size_t site = 0; site < hits.size(); ++site)
    features.insert(features.end(),
                    (program << 32) + (site << 8) +
                        std::bit_width<std::uint64_t>(std::min<std::int64_t>(hits[site], 8)));
  // In the quickest program, also how far beyond that.
  for (std::size_t site = 0; program == 0 && site < hits.size(); ++site)
    features.insert((site << 8) + 64 + depth_of(hits[site]));
  return features;
}

}  // namespace

GroupHunt::GroupHunt(BuiltProblem& problem, const Faults& faults, SuiteInputs& inputs,
                     Workers& workers, Settings settings)
    : problem_(problem),
      faults_(faults),
      inputs_(inputs),
      workers_(workers),
      settings_(std::move(settings)),
      records_(faults.all().size()),
      work_by_program_(faults.programs()) {
  for (const std::size_t fault : indices_of(settings_.earlier)) {
    const Record& earlier = settings_.earlier[fault];
    records_[fault].survivals = std::min(earlier.survivals / (1 + earlier.kills), 32);
  }
}

// An input on which the reference fails is left without an answer.
void GroupHunt::prepare(const Candidates& candidates, const Effort& effort) {
  workers_.for_each_index(candidates.size(), [&](std::size_t index) {
    Candidate& candidate = *candidates[index];
    Case& test = candidate.test;
    candidate.baselines.resize(faults_.builds().size());
    candidate.fates.resize(records_.size());
    candidate.extents = inputs_.extents_of(test.input);
    effort.spend(0.0003 + 1e-7 * static_cast<double>(test.input.size()));
    if (candidate.stored) return;
    test.group = settings_.group;
    // A short input may ask for much work, as for the first 10^5 paths. A few of those are enough.
    if (candidate.way && faults_.is_costly(test, effort)) {
      ++costly_inputs_;
      if (std::hash<std::string>{}(test.input) % 16 != 0) return;
    }
    try {
      test.answer = problem_.reference()->guess(test);
    } catch (const HelperError& error) {
      problem_.notes().add(note::reference_fails_on_new, {error.what()});
    }
  });
}

std::vector<Batch> GroupHunt::batches_for(const Candidate& candidate,
                                          std::vector<std::size_t> faults) const {
  Random(settings_.seed, "batches", std::hash<std::string>{}(candidate.test.input)).shuffle(faults);
  // By their size. Those that have survived most go first, since their runs tell the most.
  std::map<std::size_t, std::vector<Batch>, std::greater<>> by_size;
  for (const std::size_t index : faults) {
    const Fault& fault = faults_.all()[index];
    const std::size_t size =
        faults_.runs_alone(fault)
            ? 1
            : std::bit_floor(std::clamp<std::size_t>(
                  records_[index].survivals / (1 + 3 * records_[index].kills), 1, most_in_a_batch));
    const auto has_room = [&](const Batch& batch) {
      const auto& mutants = faults_.builds()[fault.program].mutants();
      return batch.size() < size &&
             std::ranges::none_of(
                 batch,
                 [&](std::size_t other) {
                   return mutants[faults_.all()[other].mutant.value()].site ==
                          mutants[fault.mutant.value()].site;
                 });
    };
    std::vector<Batch>& batches = by_size[size];
    const auto open = size == 1 ? batches.end() : std::ranges::find_if(batches, has_room);
    (open == batches.end() ? batches.emplace_back() : *open).push_back(index);
  }
  std::vector<Batch> all;
  for (const auto& [size, batches] : by_size) append(all, batches);
  return all;
}

// On an input that runs nothing new, a mutant that has long survived gets only some turns.
bool GroupHunt::may_pass_over(std::size_t fault, const Candidate& candidate) const {
  constexpr int most_turns_to_wait = 4;
  const Record& record = records_[fault];
  const int turns = record.kills > 0 ? 1 : std::min(1 + record.survivals / 30, most_turns_to_wait);
  return !Random(settings_.seed + fault, "turns", std::hash<std::string>{}(candidate.test.input))
              .one_in(turns);
}

// Gives the work that it took.
double GroupHunt::try_mutants(Candidate& candidate, std::size_t program,
                              std::vector<std::size_t> faults, const Effort& effort,
                              double most_work) const {
  // The first program is the quickest.
  if (program > 0 && !candidate.stored && (faults.empty() || effort.is_late())) return 0;
  most_work /= program == 0 ? 1 : 3;
  // A short input may be costly too, and is then seldom worth it.
  if (candidate.way)
    most_work =
        std::min(most_work, most_runs_on_short_input * faults_.cost_of_build(program).start);
  double work = 0;
  Baseline& baseline = candidate.baselines[program];
  if (baseline.state == Baseline::State::not_run) {
    baseline = faults_.baseline(program, candidate.test, std::min(most_work / 2, 3.0));
    // For the first, the reference's own run counts too.
    work = baseline.work * (program == 0 ? 1.5 : 1);
    if (candidate.way && std::ranges::includes(features_, features_of(candidate, program)))
      std::erase_if(faults, [&](std::size_t fault) { return may_pass_over(fault, candidate); });
  }
  if (!baseline.is_right()) return work;
  std::erase_if(faults, [&](std::size_t fault) {
    const bool is_missed = !faults_.is_reached(faults_.all()[fault], candidate);
    if (is_missed) candidate.fates[fault] = Fate::survived;
    return is_missed;
  });
  return work + faults_.try_out(candidate, batches_for(candidate, faults), most_work, effort);
}

void GroupHunt::examine(const Candidates& candidates, const std::vector<std::size_t>& faults,
                        const Effort& effort, double most_work_for_each) {
  std::vector<std::vector<std::size_t>> by_program(faults_.programs());
  for (const std::size_t fault : faults) by_program[faults_.all()[fault].program].push_back(fault);
  workers_.for_each_index(candidates.size() * by_program.size(), [&](std::size_t unit) {
    Candidate& candidate = *candidates[unit % candidates.size()];
    const std::size_t program = unit / candidates.size();
    if (!candidate.test.answer || !candidate.test.answer->text) return;
    std::vector<std::size_t> own = by_program[program];
    std::erase_if(own, [&](std::size_t fault) { return candidate.fates[fault] != Fate::untried; });
    double work = 0;
    if (program < faults_.builds().size())
      work = try_mutants(candidate, program, own, effort, most_work_for_each);
    // Wrong solutions have been graded on the stored tests already.
    else if (!candidate.stored)
      work = faults_.try_out(candidate, batches_for(candidate, own), most_work_for_each, effort);
    work_by_program_[program] += std::llround(work * 1e6);
    effort.spend(work);
  });
}

// The quickest program meets every input. A slow one gets less work, since that does less there.
bool GroupHunt::has_had_its_share(std::size_t program) const {
  if (program == 0) return false;
  // A solution that is known to be wrong matters more than any mutant.
  if (program >= faults_.builds().size())
    return work_by_program_[program] > 500'000 + 2 * work_by_program_[0];
  const bool is_slow = faults_.cost_of_build(program).start > 3 * faults_.cost_of_build(0).start;
  return work_by_program_[program] > 100'000 + work_by_program_[0] / (is_slow ? 2 : 1);
}

std::vector<std::size_t> GroupHunt::hunted(bool only_cheap_programs) const {
  std::vector<std::size_t> faults = indices_of(records_);
  std::erase_if(faults, [&](std::size_t index) {
    const Fault& fault = faults_.all()[index];
    const Record& record = records_[index];
    if (only_cheap_programs && has_had_its_share(fault.program)) return true;
    if (!fault.mutant) return record.kills > 0 || record.stored_killer != nullptr;
    // Nearly any input kills it.
    const bool is_easy = record.kills >= 2 && record.survivals <= 1;
    return is_easy || record.kills >= settings_.kills_wanted;
  });
  return faults;
}

// Whether it is among the first to kill any of them.
bool GroupHunt::count_fates(const Candidate& candidate, const std::vector<std::size_t>& faults) {
  bool is_killer = false;
  bool is_rare_killer = false;
  for (const std::size_t fault : faults) {
    const Fate fate = candidate.fates[fault];
    Record& record = records_[fault];
    if (fate == Fate::untried) continue;
    ++record.tries;
    if (!is_kill(fate)) {
      record.survivals += faults_.is_reached(faults_.all()[fault], candidate) ? 1 : 0;
      continue;
    }
    is_rare_killer = is_rare_killer || record.tries > 10 * (record.kills + 1);
    is_killer = is_killer || record.kills < settings_.kills_wanted;
    // A second endless loop shows nothing new, and takes long.
    record.kills += fate == Fate::too_slow ? 2 : 1;
    if (candidate.stored && record.stored_killer == nullptr) record.stored_killer = &candidate;
  }
  if (is_rare_killer && candidate.way) lucky_ways_.push_back(*candidate.way);
  return is_killer;
}

// It runs some line a new number of times, or is the first to reach a bound.
bool GroupHunt::is_novel(const Candidate& candidate) {
  const std::size_t known = features_.size();
  for (std::size_t program = 0; program < candidate.baselines.size(); ++program)
    features_.merge(features_of(candidate, program));
  for (const auto& [extent, is_high] : candidate.ends_reached())
    features_.insert(std::hash<std::string>{}(extent->key) + (is_high ? 1 : 0));
  return features_.size() > known;
}

void GroupHunt::try_all(std::list<Candidate> fresh, const Effort& effort,
                        double most_work_for_each) {
  const Candidates candidates = mapped(fresh, [](Candidate& one) { return &one; });
  if (candidates.empty()) return;
  const std::vector<std::size_t> faults =
      hunted(candidates.front()->scale != Scale::large && !candidates.front()->stored);
  prepare(candidates, effort);
  examine(candidates, faults, effort, most_work_for_each);
  while (!fresh.empty()) {
    Candidate& candidate = fresh.front();
    const bool counts = candidate.stored || candidate.is_usable();
    const bool is_killer = counts && count_fates(candidate, faults);
    const bool is_useful = (counts && is_novel(candidate)) || is_killer;
    inputs_tried_ += counts && !candidate.stored ? 1 : 0;
    if (is_useful && candidate.test.input.size() < longest_parent)
      parents_.push_back(candidate.test.input);
    // Some are kept for their size alone.
    const bool is_varied =
        candidate.is_slowest || std::ranges::count(kept_, candidate.scale, &Candidate::scale) < 40;
    if (!candidate.stored && !(counts && (is_useful || is_varied))) {
      fresh.pop_front();
      continue;
    }
    (candidate.stored ? stored_ : kept_).push_back(&candidate);
    all_.splice(all_.end(), fresh, fresh.begin());
  }
}

void GroupHunt::add(Candidate candidate, const Effort& effort) {
  try_all({std::move(candidate)}, effort, effort.work() / 4);
}

bool GroupHunt::confirm_time_outs(std::size_t fault, const Effort& effort) {
  Candidates waiting;
  for (Candidate* candidate : kept_) {
    Fate& fate = candidate->fates[fault];
    if (fate == Fate::killed && candidate->is_usable()) return true;
    if (fate == Fate::too_slow) waiting.insert(waiting.begin(), candidate);
    if (fate == Fate::untried) waiting.push_back(candidate);
    if (fate == Fate::too_slow) fate = Fate::untried;
  }
  const bool is_killed = std::ranges::any_of(waiting, [&](Candidate* candidate) {
    if (candidate->is_usable() && (candidate->scale == Scale::large || !effort.is_late()))
      examine({candidate}, {fault}, effort, 1);
    return is_kill(candidate->fates[fault]);
  });
  records_[fault].kills = is_killed ? 1 : 0;
  return is_killed;
}

void GroupHunt::try_stored(const std::vector<std::size_t>& tests, const Effort& effort) {
  std::vector<Candidate> cases;
  for (const std::size_t index : tests) {
    if (std::optional<Case> test = problem_.tests().at(index))
      cases.push_back({.test = *std::move(test), .stored = index});
  }
  const auto order =
      sorted_by(indices_of(cases), [&](std::size_t i) { return cases[i].test.input.size(); });
  for (std::size_t done = 0; done < order.size(); ++done) {
    // A share of what is left, which is never too little to see which lines it runs.
    const double share =
        (effort.work() - effort.spent()) / static_cast<double>(order.size() - done);
    const bool is_short = cases[order[done]].test.input.size() < 20'000 && !effort.is_late();
    const double least = is_short ? least_work_on_short_test : least_work_on_long_test;
    try_all({std::move(cases[order[done]])}, effort,
            effort.is_late() ? least : std::max(least, share));
    Candidate& test = *stored_.back();
    inputs_.avoid(test.test.input);
    for (const std::size_t fault : indices_of(records_)) {
      const Fault& own = faults_.all()[fault];
      if (own.mutant || records_[fault].stored_killer != nullptr) continue;
      const std::map<std::size_t, Verdict>& verdicts = faults_.grade_of(own).by_test;
      const auto found = verdicts.find(test.stored.value());
      if (found != verdicts.end() && found->second != Verdict::AC) note_stored_kill(fault, test);
    }
  }
}

void GroupHunt::try_large(const Effort& effort) {
  constexpr int least_tries = 4;
  constexpr int most_tries = 40;
  for (int tries = 0;
       tries < most_tries && (tries < (effort.is_late() ? 2 : least_tries) || effort.has_left());
       tries += 2) {
    std::list<Candidate> fresh;
    for (int i = 0; i < 2; ++i) {
      if (std::optional<Candidate> one = inputs_.next_large(effort))
        fresh.push_back(*std::move(one));
    }
    try_all(std::move(fresh), effort, effort.work() / 12);
  }
}

void GroupHunt::try_small(const Words& earlier, const Effort& effort) {
  constexpr std::size_t least_tries = 120;
  // With nothing new for so many tries in a row, and for most of the hunt, it ends early.
  constexpr std::size_t most_barren_tries = 4000;
  std::size_t tries = 0;
  std::size_t tries_at_last_find = 0;
  const auto make_round = [&, this](std::size_t size, const Words& parents) {
    std::list<Candidate> round;
    for (const std::size_t end = tries + size; tries < end; ++tries) {
      if (tries < earlier.size())
        round.push_back({{earlier[tries], "an input for another group"}});
      else if (std::optional<Candidate> one = inputs_.next_small(parents, effort))
        round.push_back(*std::move(one));
    }
    return round;
  };
  StatusLine status;
  std::list<Candidate> round = make_round(2, parents_);
  for (std::size_t size = 2; tries < (effort.is_late() ? 10 : least_tries) || effort.has_left();
       size += size / 2) {
    if (tries - tries_at_last_find > std::max(most_barren_tries, 2 * tries_at_last_find)) break;
    size = std::min(size, most_in_a_round);
    // The next round is made meanwhile, from what was known before this one.
    const std::size_t kept_before = kept_.size();
    std::list<Candidate> last = std::exchange(round, {});
    const double most_work = tries_at_last_find == 0 ? 3 : 0.5;
    workers_.beside([&, parents = parents_] { round = make_round(size, parents); },
                    [&] { try_all(std::move(last), effort, most_work); });
    inputs_.set_costly_share(static_cast<double>(costly_inputs_) / static_cast<double>(tries));
    for (const Way way : std::exchange(lucky_ways_, {})) inputs_.reward(way);
    if (kept_.size() > kept_before) tries_at_last_find = tries;
    status.show("tried " + counted(inputs_tried_, "new input"));
  }
}

std::vector<std::size_t> GroupHunt::killable() const {
  std::vector<std::size_t> faults = indices_of(records_);
  std::erase_if(faults, [&](std::size_t fault) { return records_[fault].kills == 0; });
  return faults;
}

void GroupHunt::cross_check(const Effort& effort) {
  constexpr double least_rarity = 12;
  std::vector<std::size_t> rare = indices_of(records_);
  std::erase_if(rare, [&](std::size_t fault) {
    return records_[fault].rarity() < least_rarity || !faults_.all()[fault].mutant;
  });
  const auto promise = [&](const Candidate* candidate) {
    return -sum_of(rare, [&](std::size_t fault) {
      return is_kill(candidate->fates[fault]) ? std::sqrt(records_[fault].rarity()) : 0;
    });
  };
  Candidates waiting = sorted_by(kept_, promise);
  std::erase_if(waiting, [](const Candidate* one) { return one->scale == Scale::large; });
  for (std::size_t done = 0; done < waiting.size() && effort.has_left(); done += 8) {
    const Candidates some = mapped(waiting | std::views::drop(done) | std::views::take(8));
    const auto before = mapped(some, &Candidate::fates);
    examine(some, rare, effort, 0.3);
    for (std::size_t i = 0; i < some.size(); ++i) {
      std::vector<std::size_t> met = rare;
      // It was kept for its kills, so only a first one says anything of how rare they are.
      std::erase_if(met, [&](std::size_t fault) {
        return before[i][fault] != Fate::untried || records_[fault].kills > 0;
      });
      if (some[i]->is_usable()) count_fates(*some[i], met);
    }
  }
}

}  // namespace crosscheck::suite
