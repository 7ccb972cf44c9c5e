#include "crosscheck/helpers/validators.hpp"

#include "crosscheck/format/inferred/layout.hpp"
#include "crosscheck/grammar/reading.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/text/encoding.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {

bool can_generate(const Code& validator) {
  return !validator.is_scripted && takes_flags(validator.typed_name()) &&
         mentions(validator.text(), {"InputValidator"}) &&
         mentions(validator.text(), {"validation.h"});
}

Validators::Validators(const ProblemSpec& spec, const Settings& settings, NoteLog& notes)
    : spec_(spec), notes_(notes) {
  for (const HelperSpec& judge : spec.validators) {
    try {
      if (is_script(judge.code)) {
        scripts_.emplace_back(judge.code.name(),
                              checktestdata::parse_script(decode_input(judge.code.text())));
        continue;
      }
      const Helper helper = build_judge(judge, Role::validator, settings);
      members_.emplace_back(helper, judge.convention);
      if (can_generate(judge.code) && !generator_)
        generator_ = helper.called({{"--generate", seed_mark}});
    } catch (const checktestdata::ScriptError& error) {
      throw HelperError(Role::validator, judge.code.name(),
                        std::string("is no Checktestdata script: ") + error.what(), {}, "");
    } catch (const HarnessError& error) {
      if (!spec.policy.leaves_out_broken_helpers) throw;
      notes.add(note::helper_failed, {error.what()});
    }
  }
  if (spec.is_validated_by_statement())
    statement_.emplace(spec.statement->form.grammar()).settle_types();
}

bool Validators::exist() const {
  return statement_ || !scripts_.empty() ||
         std::ranges::any_of(members_, [](const Member& one) { return !one.is_left_out; });
}

bool Validators::are_complete() const {
  return !spec_.lacks(note::validator_not_run) &&
         members_.size() + scripts_.size() == spec_.validators.size() &&
         std::ranges::none_of(members_, [](const Member& one) { return one.is_left_out.load(); });
}

std::vector<grammar::ShortForm> Validators::short_forms() const {
  return mapped(scripts_, [](const auto& one) { return checktestdata::short_form_of(one.second); });
}

std::optional<std::string> Validators::generated(int seed) const {
  if (!generator_) return std::nullopt;
  HelperRun run = generator_->run({"", std::to_string(seed)}, {RunMode::Start::fresh}, 5);
  return run.exit_code() && !run.output.empty() ? std::optional(std::move(run.output))
                                                : std::nullopt;
}

std::optional<Objection> Validators::objection_in_process(const std::string& input) const {
  if (const auto complaint = statement_ ? grammar::complaint_on(*statement_, input) : std::nullopt)
    return Objection{spec_.statement_name, *complaint};
  for (const auto& [name, script] : scripts_) {
    try {
      if (const auto complaint = checktestdata::complaint_on(script, input))
        return Objection{name, *complaint};
    } catch (const checktestdata::ScriptError& error) {
      return Objection{name, std::string("the script cannot go on, in its ") + error.what()};
    }
  }
  return std::nullopt;
}

// With the exit code 0, one that is written for another judge would reject every test.
bool Validators::never_accepts(const Helper& validator) const {
  constexpr std::size_t most_tried = 5;
  return std::ranges::none_of(
      spec_.tests | std::views::take(most_tried), [&](const StoredTest& test) {
        return is_file(test.input) &&
               validator.run_fairly({read_file(test.input, SIZE_MAX)}, validator.most_seconds())
                   .ok();
      });
}

// One of a folder's that needs a package which is not here.
bool Validators::leaves_out(Member& member, const HelperRun& run) {
  const std::size_t at = run.errors.find("No module named");
  if (!spec_.policy.leaves_out_broken_helpers || at == std::string::npos) return false;
  member.is_left_out = true;
  notes_.add(note::validator_cannot_run,
             {on_one_line(member.helper.file()), on_one_line(trimmed(run.errors.substr(at)))});
  return true;
}

std::optional<Objection> Validators::objection_in(const Group& group, const std::string& input,
                                                  bool must_be_sure) {
  if (std::optional<Objection> own = objection_in_process(input)) return own;
  for (Member& member : members_) {
    if (member.is_left_out) continue;

    const Helper helper = member.helper.called(
        setup_of(member.convention, Role::validator, group.arguments_for(member.helper.file())));
    // An input that it is slow on is as good as rejected, if it is only to be dropped.
    const double enough =
        std::min(helper.most_seconds(), 2 + 1.5e-6 * static_cast<double>(input.size()));
    const HelperRun run = must_be_sure ? helper.run_fairly({input}, helper.most_seconds())
                                       : helper.run({input}, helper.quickest(), enough);
    // A user's own validator may be written for Kattis.
    const bool is_for_kattis =
        spec_.folder.empty() &&
        run.exit_code() == setup_of(Convention::kattis, Role::validator, {}).success;
    if (is_for_kattis) member.convention = Convention::kattis;
    if (run.ok()) member.has_accepted = true;
    if (run.ok() || is_for_kattis) continue;
    if (must_be_sure && run.exit_code() == 0 && !member.has_accepted && never_accepts(helper))
      helper.blame(run.trouble(), std::nullopt, run.errors);
    if (leaves_out(member, run)) continue;
    if (must_be_sure && !is_rejection(run, member.convention, Role::validator))
      helper.blame(run.trouble(), input, run.errors);
    return Objection{helper.file(),
                     message_of(run).empty() && spec_.policy.leaves_out_broken_helpers
                         ? "it " + run.trouble()
                         : message_of(run)};
  }
  return std::nullopt;
}

std::optional<Objection> Validators::objection(const Case& test, bool must_be_sure) {
  return objection_in(spec_.groups.at(test.group), test.input, must_be_sure);
}

std::optional<Objection> Validators::admit(Case& test, bool must_be_sure) {
  std::optional<Objection> own = objection(test, must_be_sure);
  std::vector<const Group*> tried{&spec_.groups.at(test.group)};
  bool is_valid = !own;
  // The last group is usually the one with the loosest bounds.
  for (std::size_t index = spec_.groups.size(); !is_valid && index-- > 0;) {
    const Group& group = spec_.groups[index];
    const auto is_alike = [&](const Group* other) {
      return other->validator_arguments == group.validator_arguments &&
             other->named_arguments == group.named_arguments;
    };
    if (std::ranges::any_of(tried, is_alike)) continue;
    tried.push_back(&group);
    is_valid = !objection_in(group, test.input, must_be_sure);
    if (is_valid) test.group = index;
  }
  if (!is_valid) return own;
  test.is_validated = are_complete() && (test.is_validated || exist());
  return std::nullopt;
}

ValidatorStrictness strictness_of(Validators& validators, const Case& valid) {
  const std::string& text = valid.input;
  const std::size_t last = text.find_last_of(" \n", text.find_last_not_of(" \n")) + 1;
  const std::string head = text.substr(0, last);
  const auto accepts = [&](std::string spoilt) {
    return !validators.objection({.input = std::move(spoilt), .group = valid.group}, false);
  };
  const std::string shorter = std::string(trimmed(head)) + "\n";
  if (accepts(shorter)) {
    const std::vector<Layout> layouts = layouts_of(text, {});
    if (!layouts.empty() && !layouts.front().read(shorter)) return ValidatorStrictness::lax;
  }
  if (!decimal_in(trimmed(std::string_view(text).substr(last)))) return ValidatorStrictness::strict;
  const std::string huge = std::string(25, '9') + "\n";
  if (accepts(head + "-" + huge)) return ValidatorStrictness::lax;
  return accepts(head + huge) ? ValidatorStrictness::open_ended : ValidatorStrictness::strict;
}

}  // namespace crosscheck
