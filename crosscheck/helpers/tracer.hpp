// A testlib validator, built once more so that its reads can be traced.
#pragma once

#include "crosscheck/helpers/conventions.hpp"
#include "crosscheck/traced/sampler.hpp"
#include "crosscheck/traced/trace.hpp"

namespace crosscheck {

// Thread-safe. Nothing that it says counts until the validator as it was written agrees.
class Tracer {
 public:
  // Null if the spec has no C++ validator that includes testlib.h. Throws HelperError if there is
  // one, and it does not compile with our own header.
  static std::unique_ptr<Tracer> build(const ProblemSpec& spec, const Settings& settings);

  Tracer(const Helper& helper, std::vector<std::string> literals);

  const std::string& file() const { return helper_.file(); }
  std::shared_ptr<const Parser> parser() const { return parser_; }
  ValidatorSampler& sampler() { return sampler_; }

 private:
  TraceResult run(TraceRequest request) const;

  Helper helper_;
  std::vector<std::string> literals_;
  ValidatorSampler sampler_;
  std::shared_ptr<const Parser> parser_;
};

// The validator that would be traced, or null.
const HelperSpec* traceable_validator(const ProblemSpec& spec);

}  // namespace crosscheck
