#include <set>

#include "crosscheck/engine/corpus.hpp"
#include "crosscheck/linked/task.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/text/strings.hpp"
#include "fuzz/campaign/campaign.hpp"
#include "fuzz/target.hpp"

namespace crosscheck {
namespace {

// Larger inputs would slow every `verify`, whose generator makes its own.
constexpr std::size_t longest_input = 4 << 10;

// libFuzzer's merge: the shortest candidates that reach something that the known inputs do not.
std::vector<std::string> worth_adding(const Target& target, const std::set<std::string>& known,
                                      const std::vector<std::string>& candidates) {
  const ScratchFolder scratch;
  for (const char* name : {"kept", "candidates"}) make_folder(scratch / name);
  const auto stage = [&](const char* folder, const auto& inputs) {
    for (const std::string& input : inputs) {
      throw_if_stopped();
      if (input.size() <= longest_input) write_file(scratch / folder / content_name(input), input);
    }
  };
  stage("kept", known);
  stage("candidates", candidates);
  Words words = target.command({});
  append(words, {"-merge=1", "-timeout=10", "kept", "candidates"});
  const Completed run = run_command({words, {"TMPDIR=" + scratch.path().string()}, scratch.path()});
  if (!run.ok())
    throw HarnessError("minimizing the corpus failed:\n" + printable(excerpt(run.errors, 20)));

  auto added = mapped(files_in(scratch / "kept"), [](const Path& file) { return read_file(file); });
  std::erase_if(added, [&](const std::string& input) { return known.contains(input); });
  return added;
}

}  // namespace

Folded fold_campaign(const Path& dir, const Problem& problem, const Path& corpus) {
  load_campaign(dir);
  const CompiledParser parser = parser_of(problem);
  Folded folded;
  std::set<std::string> known;
  for (const StoredCase& stored : load_cases(parser, corpus, &folded.left_out))
    known.insert(stored.text);

  const Path findings = findings_folder(dir, problem.name);
  for (const StoredCase& found : load_cases(parser, findings, &folded.left_out)) {
    if (!known.insert(found.text).second) continue;
    const std::string stem = corpus / "regressions" / content_name(found.text);
    if (found.answer) write_file(stem + ".out", *found.answer);
    write_file(stem + ".in", found.text);
    ++folded.findings;
  }
  for (const Path& file : files_in(findings, ".raw")) {
    const Path copy = corpus / "regressions" / file.filename();
    folded.findings += fs::exists(copy) ? 0 : 1;
    write_file(copy, read_file(file));
  }

  std::vector<std::string> candidates;
  for (const Target::Kind kind : {Target::Kind::small, Target::Kind::full_size}) {
    const Path folder = campaign_corpus(dir, Target{&problem, kind}.name());
    append(candidates, mapped(load_cases(parser, folder, &folded.left_out), &StoredCase::text));
  }
  for (const std::string& input :
       worth_adding({&problem, Target::Kind::small}, known, candidates)) {
    write_file(corpus / "coverage" / (content_name(input) + ".in"), input);
    ++folded.inputs;
  }
  return folded;
}

}  // namespace crosscheck
