// An outside program as a subject of the engine.
#pragma once

#include <map>

#include "crosscheck/run/host.hpp"
#include "crosscheck/run/program.hpp"

namespace crosscheck {

class ProgramSubject final : public Subject {
 public:
  ProgramSubject(std::string name, const Program& program)
      : name_(std::move(name)), program_(program) {}

  bool is_linked() const override { return false; }
  bool offers(RunMode mode) const override { return program_.command(mode) != nullptr; }
  bool is_still_building() const override { return program_.is_still_building(); }
  Run run(const Case& test, RunMode mode) override;

 private:
  Run run_once(const Case& test, RunMode mode);
  bool was_filling_a_cache(const Run& run);

  std::string name_;
  const Program& program_;
  std::map<RunMode, Host> hosts_;
  std::int64_t cache_bytes_ = 0;
  int excuses_left_ = 12;
};

}  // namespace crosscheck
