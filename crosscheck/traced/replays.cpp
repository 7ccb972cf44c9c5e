#include "crosscheck/traced/replays.hpp"

#include <algorithm>
#include <map>

#include "crosscheck/text/lines.hpp"

namespace crosscheck {
namespace {

using reading::Read;

// An input with its reads, which can be edited and replayed.
class Tape {
 public:
  Tape(std::string text, const RunTraced& trace) : text_(std::move(text)), trace_(&trace) {
    reading_ = trace({{.only_listens = true, .keeps_reads = true}, {}, {}, text_});
    if (!reading_.is_valid()) reading_.reads.clear();
  }

  const std::vector<Read>& reads() const { return reading_.reads; }
  const reading::Site& site_of(std::size_t index) const {
    return *reading_.site(reads()[index].site);
  }
  std::optional<std::int64_t> whole_at(std::size_t index) const {
    if (index >= reads().size() || site_of(index).kind != reading::Kind::whole) return std::nullopt;
    const Read& read = reads()[index];
    return whole_in(std::string_view(text_).substr(read.begin, read.end - read.begin));
  }

  // Both name reads by their index, and `dropped` is in order.
  TraceResult replay(const std::map<std::size_t, std::int64_t>& changes,
                     const std::vector<std::size_t>& dropped = {},
                     TraceRequest request = {}) const {
    std::string text = text_;
    auto next_dropped = dropped.begin();
    for (std::size_t index = 0; index < reads().size(); ++index) {
      if (next_dropped != dropped.end() && *next_dropped == index) {
        ++next_dropped;
        continue;
      }
      Read& read = request.reads.emplace_back(reads()[index]);
      const auto change = changes.find(index);
      if (change == changes.end()) continue;
      const char gap = text_[read.end];
      read.begin = text.size();
      text += std::to_string(change->second);
      read.end = text.size();
      text += gap;
    }
    request.text = text;
    request.plan.most_values = 4 * reading_.values() + 1000;
    request.plan.most_microseconds = 200'000 + 10 * reading_.values();
    return (*trace_)(request);
  }

  // How many reads of each site one unit of this number stands for.
  std::map<std::uint32_t, std::size_t> governed_by(std::size_t index) const {
    const TraceResult fewer =
        replay({{index, whole_at(index).value() - 1}}, {}, {{.forgives = true}});
    std::map<std::uint32_t, std::size_t> lost;
    for (const reading::Site& site : reading_.sites) {
      const reading::Site* after = fewer.site(site.name);
      const std::int64_t left = after != nullptr ? after->reads : 0;
      if (left < site.reads && site.name != reads()[index].site)
        lost[site.name] = site.reads - left;
    }
    return lost;
  }

  // The reads of `count` items from `first`.
  std::vector<std::size_t> items(std::size_t index,
                                 const std::map<std::uint32_t, std::size_t>& each,
                                 std::size_t first, std::size_t count) const {
    std::vector<std::size_t> found;
    std::map<std::uint32_t, std::size_t> passed;
    for (std::size_t at = index + 1; at < reads().size() && reads()[at].site != reads()[index].site;
         ++at) {
      const auto size = each.find(reads()[at].site);
      if (size == each.end()) continue;
      const std::size_t item = passed[size->first]++ / size->second;
      if (item >= first && item < first + count) found.push_back(at);
    }
    return found;
  }

 private:
  std::string text_;
  const RunTraced* trace_;
  TraceResult reading_;
};

bool offer(Smallest& least, Tape& tape, TraceResult result, const RunTraced& trace) {
  if (!result.is_valid() || !least.offer(std::move(result.text))) return false;
  tape = Tape(least.text(), trace);
  return true;
}

void cut_items(Smallest& least, Tape& tape, std::size_t index,
               const std::map<std::uint32_t, std::size_t>& each, const RunTraced& trace) {
  const auto items = [&] { return tape.whole_at(index).value_or(0); };
  // The finest cuts of a long list wait for a later round.
  for (std::int64_t count = (items() + 1) / 2; count > 0 && items() / count <= 64; count /= 2) {
    for (std::int64_t end = items(); end >= count && !least.is_over();) {
      offer(least, tape,
            tape.replay({{index, items() - count}}, tape.items(index, each, end - count, count)),
            trace);
      end = std::min(end - count, items());
    }
  }
}

}  // namespace

void cut_by_replay(Smallest& least, const RunTraced& trace) {
  Tape tape(least.text(), trace);
  // A site gets a few chances to show that it reads counts.
  std::map<std::uint32_t, int> misses;
  for (std::size_t index = 0; index < tape.reads().size() && !least.is_over(); ++index) {
    int& missed = misses[tape.reads()[index].site];
    if (missed >= 2 ||
        tape.whole_at(index).value_or(0) <= std::max<std::int64_t>(tape.site_of(index).low, 0))
      continue;
    const auto each = tape.governed_by(index);
    const std::size_t before = least.text().size();
    if (!each.empty()) cut_items(least, tape, index, each, trace);
    missed = least.text().size() < before ? 0 : missed + (each.empty() || before > 2000 ? 1 : 0);
  }
}

void lower_by_replay(Smallest& least, const RunTraced& trace) {
  constexpr std::size_t most_reads = 300;
  Resistance resistance(least);
  Tape tape(least.text(), trace);
  for (std::size_t index = 0; index < tape.reads().size() && !least.is_over(); ++index) {
    const std::optional<std::int64_t> value = tape.whole_at(index);
    if (!value || (tape.reads().size() > most_reads && tape.site_of(index).reads > 1)) continue;
    const reading::Site& site = tape.site_of(index);
    const std::int64_t goal =
        std::clamp<std::int64_t>(0, std::min(site.low, *value), std::max(site.high, *value));
    resistance.try_lowering(*value, [&] {
      approach(*value, goal, [&](std::int64_t lower) {
        return !least.is_over() && offer(least, tape, tape.replay({{index, lower}}), trace);
      });
    });
  }
}

std::optional<std::string> changed_by_replay(const std::string& text, const RunTraced& trace,
                                             Choices& choices) {
  const Tape tape(text, trace);
  if (tape.reads().empty()) return std::nullopt;
  TraceRequest request{{.seed = static_cast<std::uint64_t>(choices.pick(0, INT64_MAX))}};
  std::map<std::size_t, std::int64_t> changes;
  for (int left = choices.pick(1, 3); left > 0; --left) {
    const std::size_t index = choices.pick(0, tape.reads().size() - 1);
    const std::optional<std::int64_t> value = tape.whole_at(index);
    if (!value) continue;
    const reading::Site& site = tape.site_of(index);
    const std::int64_t other = tape.whole_at(choices.pick(0, tape.reads().size() - 1)).value_or(0);
    changes[index] =
        choices.one_of({site.low, site.high, choices.pick(site.low, site.high),
                        choices.skewed(site.low, site.high), other + choices.pick(-1, 1),
                        *value + choices.pick(-2, 2), *value + 1});
    request.styles.push_back(
        {site.name,
         false,
         {choices.one_of({reading::Distribution::any, reading::Distribution::small})}});
  }
  TraceResult result = tape.replay(changes, {}, request);
  return result.is_valid() ? std::optional(std::move(result.text)) : std::nullopt;
}

}  // namespace crosscheck
