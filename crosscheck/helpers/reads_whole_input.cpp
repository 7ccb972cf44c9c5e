#include "crosscheck/helpers/reads_whole_input.hpp"

#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

constexpr const char* more_words = "1 2 1 2\n1 2 1 2\n";

}  // namespace

ReadsWholeInput::ReadsWholeInput(const Helper& reference, const std::string& original)
    : reference_(reference) {
  const HelperRun plain = run(original);
  prints_ = !trimmed(plain.output).empty();
  usual_reach_ = reach_on(original, plain.output);
  ignores_more_ = run(original + more_words).output == plain.output;
}

HelperRun ReadsWholeInput::run(const std::string& input, bool sanitized) const {
  return reference_.run({input}, reference_.quickest(sanitized), reference_.most_seconds());
}

// Every language reads ahead into a buffer. So more blanks than that holds are put before the last
// word and after it, and where the reference leaves off then shows what it asked for.
ReadsWholeInput::Reach ReadsWholeInput::reach_on(const std::string& input,
                                                 const std::string& output) const {
  constexpr std::size_t padding = 70'000;
  const std::size_t last = input.find_last_of(" \n", input.find_last_not_of(" \n")) + 1;
  const std::string padded =
      std::string(input).insert(last, padding, ' ') + std::string(padding, '\n');
  const HelperRun probe = run(padded);
  if (!probe.ok() || probe.output != output) return Reach::unknown;
  if (probe.input_read <= last + padding) return Reach::stops_short;
  return probe.input_read < padded.size() ? Reach::last_word : Reach::beyond;
}

bool ReadsWholeInput::is_met_by(const std::string& input) const {
  const HelperRun plain = run(input);
  if (!plain.ok() || (prints_ && trimmed(plain.output).empty())) return false;
  // A reference that may stop as soon as it knows the answer need not do so on every input.
  if (usual_reach_ == Reach::last_word || usual_reach_ == Reach::stops_short) {
    const Reach reach = reach_on(input, plain.output);
    if (reach != usual_reach_ && reach != Reach::last_word) return false;
  }
  // One that reads everything at once gives away only that it wanted more.
  if (usual_reach_ == Reach::beyond || usual_reach_ == Reach::unknown) {
    if (ignores_more_ && run(input + more_words).output != plain.output) return false;
  }
  return reference_.program().command({RunMode::Start::fresh, true}) == nullptr ||
         run(input, true).trouble().empty();
}

}  // namespace crosscheck
