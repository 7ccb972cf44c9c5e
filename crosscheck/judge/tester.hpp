// Runs tests on one program, from one thread. Warm hosts only ever raise a suspicion: every fault
// that is reported has shown in an ordinary process, in a new sandbox.
#pragma once

#include <map>
#include <set>

#include "crosscheck/judge/verdict.hpp"

namespace crosscheck {

class Tester {
 public:
  explicit Tester(const Program& program) : program_(program) {}

  struct Trial {
    const std::string& input;
    const std::string& expected;
    bool under_sanitizers = false;
    bool needs_fresh_process = false;
  };

  // The quickest way that the program allows. `time_scale` shortens the limit on time.
  std::optional<Fault> suspect(const Trial& trial, double time_scale = 1);
  std::optional<Fault> confirm(const Trial& trial);
  // A suspicion that did not hold ends the use of the warm host that raised it.
  void withdraw(const Trial& trial, const Fault& suspicion);

  std::set<std::string> notes() const;

 private:
  std::optional<Fault> run_on(Host& host, const Trial& trial, double time_scale);
  const Build& build_for(const Trial& trial) const;
  bool is_warm(const Trial& trial) const;

  const Program& program_;
  // By whether it is sanitized, and whether it is warm.
  std::map<std::pair<bool, bool>, Host> hosts_;
  std::set<bool> distrusted_;
  std::set<std::string> notes_;
  bool opened_local_file_ = false;
};

}  // namespace crosscheck
