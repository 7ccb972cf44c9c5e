#include "crosscheck/suite/holes.hpp"

#include "crosscheck/spec/folder.hpp"

namespace crosscheck::suite {
namespace {

// However late it is, so that a slow folder still shows some.
constexpr std::size_t least_confirmed = 4;

Json json_of(std::optional<long double> limit) {
  if (!limit) return {};
  return *limit == std::floor(*limit) ? Json(static_cast<std::int64_t>(*limit))
                                      : Json(static_cast<double>(*limit));
}

// In the order of the input, with the widest limits that any input had.
std::vector<Extent> fields_of(const Candidates& candidates) {
  std::vector<Extent> fields;
  for (const Candidate* candidate : candidates) {
    for (const Extent& extent : candidate->extents) {
      const auto known = std::ranges::find(fields, extent.key, &Extent::key);
      if (known == fields.end()) {
        fields.push_back(extent);
        continue;
      }
      known->low = std::min(known->low, extent.low);
      known->high = std::max(known->high, extent.high);
    }
  }
  return fields;
}

}  // namespace

const Candidate* Holes::witness(const std::function<bool(const Candidate&)>& shows) {
  for (const Candidate* pick : picked_) {
    if (shows(*pick)) return pick;
  }
  Candidates others = hunt_.kept();
  std::erase_if(others, [&](const Candidate* one) { return !one->is_usable() || !shows(*one); });
  // One that is known to be sound saves the right solutions their runs, if it is not much longer.
  const auto cost = [](const Candidate* one) {
    return one->test.input.size() / (one->is_agreed ? 3 : 1);
  };
  for (Candidate* other : sorted_by(others, cost)) {
    if (right_.agree_on(*other)) return other;
  }
  return nullptr;
}

bool Holes::is_confirmed(std::size_t index, const Candidate& killer) {
  const Fault& fault = faults_.all()[index];
  const auto has_survived = [&](const Candidate* test) {
    return test->fates[index] == Fate::survived;
  };
  if (is_picked(&killer)) return std::ranges::all_of(hunt_.stored(), has_survived);
  const auto fate_on = faults_.judge_alone(fault, killer.fates[index] == Fate::too_slow);
  if (!is_kill(fate_on(killer.test))) return false;
  for (const Candidate* test : hunt_.stored()) {
    const bool is_answered = test->test.answer && test->test.answer->text;
    if (!is_answered || !faults_.is_reached(fault, *test)) continue;
    const Fate fate = fate_on(test->test);
    if (is_kill(fate)) hunt_.note_stored_kill(index, *test);
    if (fate != Fate::survived) return false;
  }
  return true;
}

std::vector<std::pair<std::size_t, const Candidate*>> Holes::suspected_survivors(
    const std::function<bool()>& is_late) {
  // To show that a mutant is too slow takes as long as the limit.
  constexpr int most_timed = 2;
  int timed = 0;
  std::vector<std::size_t> open = hunt_.killable();
  std::erase_if(open, [&](std::size_t fault) {
    return hunt_.records()[fault].stored_killer != nullptr || !faults_.all()[fault].mutant;
  });
  // Each line's first comes before any line's second.
  std::map<std::pair<std::size_t, int>, int> on_line;
  const auto turn_of = [&](std::size_t index) {
    const auto [program, mutant] = faults_.all()[index];
    return on_line[{program, faults_.builds()[program].line_of(mutant.value())}]++;
  };
  std::vector<std::pair<std::size_t, const Candidate*>> suspects;
  for (const std::size_t fault : sorted_by(open, turn_of)) {
    if (suspects.size() >= 4 * least_confirmed && picked_.empty() && is_late()) {
      has_left_some_ = true;
      break;
    }
    const auto killer_with = [&](Fate fate) {
      return witness([&](const Candidate& one) { return one.fates[fault] == fate; });
    };
    const Candidate* killer = killer_with(Fate::killed);
    if (killer == nullptr && timed < most_timed) {
      killer = killer_with(Fate::too_slow);
      timed += killer != nullptr && !is_picked(killer) ? 1 : 0;
    }
    if (killer != nullptr) suspects.emplace_back(fault, killer);
  }
  return suspects;
}

std::vector<std::size_t> Holes::add_survivors(const ProblemSpec& spec, FolderResult& result,
                                              double seconds, int jobs) {
  const auto is_late = [seconds, elapsed = Stopwatch()] { return elapsed.seconds() > seconds; };
  const auto suspects = suspected_survivors(is_late);
  std::vector<char> confirmed(suspects.size());
  std::atomic<std::size_t> count = 0;
  for_each_index(suspects.size(), jobs, [&](std::size_t i) {
    if (!is_picked(suspects[i].second) && count >= least_confirmed && is_late())
      return void(has_left_some_ = true);
    confirmed[i] = is_confirmed(suspects[i].first, *suspects[i].second) ? 1 : 0;
    count += is_picked(suspects[i].second) ? 0 : confirmed[i];
  });
  std::vector<std::size_t> added;
  for (std::size_t i = 0; i < suspects.size(); ++i) {
    if (confirmed[i] == 0) continue;
    const auto [fault, killer] = suspects[i];
    const mutation::MutantBuild& build = faults_.builds()[faults_.all()[fault].program];
    const std::size_t mutant = faults_.all()[fault].mutant.value();
    result.mutants.survivors.push_back(
        {name_within(spec, build.code().name()), build.line_of(mutant), build.words_of(mutant),
         output_.file_of(killer->test), group_,
         is_picked(killer) ? "" : output_.save_mutant(build.code(), build.source_of(mutant)),
         is_picked(killer)});
    added.push_back(fault);
  }
  return added;
}

void Holes::add_bounds(FolderResult& result) {
  Candidates all = hunt_.stored();
  append(all, hunt_.kept());
  for (const Extent& field : fields_of(all)) {
    if (!field.low && !field.high) continue;
    BoundResult bound{field.name, json_of(field.low), json_of(field.high), {}, {}, group_, "", ""};
    bound.filled = !picked_.empty();
    for (const bool is_high : {false, true}) {
      if (!(is_high ? field.high : field.low)) continue;
      const auto reaches = [&](const Candidate& one) { return one.reaches({field.key, is_high}); };
      const bool is_reached =
          std::ranges::any_of(hunt_.stored(), [&](const Candidate* one) { return reaches(*one); });
      (is_high ? bound.high_reached : bound.low_reached) = is_reached;
      const Candidate* shown = is_reached ? nullptr : witness(reaches);
      if (shown == nullptr) continue;
      (is_high ? bound.high_file : bound.low_file) = output_.file_of(shown->test);
      bound.filled = bound.filled && is_picked(shown);
    }
    result.bounds.push_back(bound);
  }
}

void Holes::add_wrong_solutions(FolderResult& result, bool must_fail) {
  for (const std::size_t index : indices_of(faults_.all())) {
    const Fault& fault = faults_.all()[index];
    if (fault.mutant || hunt_.records()[index].stored_killer != nullptr) continue;
    // A judge may never have come to this group.
    const auto has_passed = [&](const Candidate* test) {
      return faults_.grade_of(fault).by_test.contains(test->stored.value());
    };
    if (!std::ranges::all_of(hunt_.stored(), has_passed)) continue;
    const Candidate* killer =
        witness([&](const Candidate& one) { return is_kill(one.fates[index]); });
    if (killer != nullptr || must_fail)
      result.passing.push_back({faults_.words_of(fault), group_,
                                killer != nullptr ? output_.file_of(killer->test) : "",
                                is_picked(killer)});
  }
}

}  // namespace crosscheck::suite
