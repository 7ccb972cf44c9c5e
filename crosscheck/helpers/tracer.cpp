#include "crosscheck/helpers/tracer.hpp"

#include "crosscheck/text/encoding.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {

const HelperSpec* traceable_validator(const ProblemSpec& spec) {
  for (const HelperSpec& judge : spec.validators) {
    const Code& code = judge.code;
    if (!code.is_scripted &&
        takes_flags(code.extension.empty() ? code.file : Path("a" + code.extension)) &&
        mentions(decode_source(code.text()), {"registerValidation"}))
      return &judge;
  }
  return nullptr;
}

std::unique_ptr<Tracer> Tracer::build(const ProblemSpec& spec, const Settings& settings) {
  const HelperSpec* judge = traceable_validator(spec);
  if (judge == nullptr) return nullptr;
  Settings traced = settings;
  traced.is_traced = true;
  const Words arguments = spec.groups[spec.loosest_group()].arguments_for(judge->code.file);
  return std::make_unique<Tracer>(
      build_judge(*judge, Role::validator, traced).called({arguments, {".plan"}, {".reads"}}),
      literals_in(decode_source(judge->code.text())));
}

Tracer::Tracer(const Helper& helper, std::vector<std::string> literals)
    : helper_(helper),
      literals_(std::move(literals)),
      sampler_(std::bind_front(&Tracer::run, this), literals_),
      parser_(traced_parser(std::bind_front(&Tracer::run, this))) {}

TraceResult Tracer::run(TraceRequest request) const {
  const std::string_view text = request.text;
  const std::string plan = plan_file(std::move(request), literals_);
  HelperRun run = helper_.run({text, "", {plan}}, helper_.quickest(), helper_.most_seconds());
  return reading_from(run.ok() ? run.written.front() : "", std::move(run.output));
}

}  // namespace crosscheck
