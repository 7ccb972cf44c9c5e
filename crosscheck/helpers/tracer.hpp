// A testlib validator, built once more so that its reads can be traced.
#pragma once

#include "crosscheck/helpers/conventions.hpp"
#include "crosscheck/text/encoding.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/traced/sampler.hpp"
#include "crosscheck/traced/templates.hpp"
#include "crosscheck/traced/trace.hpp"

namespace crosscheck {

// It is written with Kodsport's validator.h, and reads only whole numbers and single letters.
inline bool is_plain_kodsport(const Code& code) {
  const auto header = code.companions.find("validator.h");
  return header != code.companions.end() && mentions(header->second, {"SpacedInts"}) &&
         !mentions(code.text(), {"Line(", "Float", "_token", "_peek", "cin", "scanf"});
}

// The validator that would be traced, or null.
inline const HelperSpec* traceable_validator(const ProblemSpec& spec) {
  for (const HelperSpec& judge : spec.validators) {
    const Code& code = judge.code;
    if (!code.is_scripted && takes_flags(code.typed_name()) &&
        (mentions(decode_source(code.text()), {"registerValidation"}) || is_plain_kodsport(code)))
      return &judge;
  }
  return nullptr;
}

// Thread-safe. Nothing that it says counts until the validator as it was written agrees.
class Tracer {
 public:
  // Null if the spec has no C++ validator that includes testlib.h. Throws HelperError if there is
  // one, and it does not compile with our own header.
  static std::unique_ptr<Tracer> build(const ProblemSpec& spec, const Settings& settings) {
    const HelperSpec* judge = traceable_validator(spec);
    if (judge == nullptr) return nullptr;
    Settings traced = settings;
    traced.is_traced = true;
    const Words arguments = spec.groups[spec.loosest_group()].arguments_for(judge->code.file);
    HelperSpec own = *judge;
    if (is_plain_kodsport(own.code)) own.code.companions["validator.h"] = "#include <kodsport.h>\n";
    return std::make_unique<Tracer>(
        build_judge(own, Role::validator, traced).called({arguments, {".plan"}, {".reads"}}),
        decode_source(judge->code.text()));
  }

  Tracer(const Helper& helper, std::string source)
      : helper_(helper),
        source_(std::move(source)),
        literals_(literals_in(source_)),
        sampler_(std::bind_front(&Tracer::run, this), literals_),
        parser_(traced_parser(std::bind_front(&Tracer::run, this))) {}

  const std::string& file() const { return helper_.file(); }
  const std::string& source() const { return source_; }
  TraceResult listen_to(std::string_view text) const {
    return run({{.only_listens = true}, {}, {}, text});
  }
  std::shared_ptr<const Parser> parser() const { return parser_; }
  ValidatorSampler& sampler() { return sampler_; }
  std::vector<patterns::InputTemplate> templates() const {
    return traced_templates(std::bind_front(&Tracer::run, this), source_);
  }

 private:
  TraceResult run(TraceRequest request) const {
    const std::string_view text = request.text;
    const std::string plan = plan_file(std::move(request), literals_);
    HelperRun run = helper_.run({text, "", {plan}}, helper_.quickest(), helper_.most_seconds());
    return reading_from(run.ok() ? run.written.front() : "", std::move(run.output));
  }

  Helper helper_;
  std::string source_;
  std::vector<std::string> literals_;
  ValidatorSampler sampler_;
  std::shared_ptr<const Parser> parser_;
};

}  // namespace crosscheck
