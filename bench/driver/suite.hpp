// A build of crosscheck-bench, seen from outside, and the results that it gives.
#pragma once

#include <cstdint>
#include <map>

#include "crosscheck/system/json.hpp"
#include "crosscheck/system/process.hpp"
#include "crosscheck/system/provenance.hpp"

namespace crosscheck {

// PROBLEM/SOLVER/CASE, and /SIZE on a growth curve.
struct BenchName {
  explicit BenchName(const std::string& whole);

  std::string problem;
  std::string solver;
  std::string name;
  int size = 0;

  bool is_reading() const { return solver == "read" || solver == "scanf"; }
};

struct Timings {
  // Google Benchmark's own JSON. Throws Json::exception if it is not.
  explicit Timings(Json document);

  Json json;
  // In the order in which they were registered.
  Words names;
  // CPU seconds for one iteration, in each repetition.
  std::map<std::string, std::vector<double>> seconds;
  // "name: what was wrong".
  Words errors;
  Words notes;
  // PROBLEM/SOLVER/CASE to a fit such as "N^2".
  std::map<std::string, std::string> fits;
  std::map<std::string, std::uint64_t> work;

  // Other work on the machine only ever adds time, so the least is the best estimate.
  double best(const std::string& name) const;

  Provenance provenance() const { return json.at("context"); }
  // Notes that these were measured by this build, on this machine.
  void sign() { json["context"].update(Json(own_provenance())); }
};

// Throws UsageError for a file that is no saved run, or has a newer format.
Timings load_timings(const Path& file);

struct Suite {
  Path program;
  // Which problem and which inputs.
  Words flags;

  // Throws UsageError for a bad filter.
  Words list(const std::string& filter) const;
  // Repetitions are interleaved, so that a slow spell of the machine is shared by all.
  Timings run(const std::string& filter, int repetitions, const Words& more_flags = {}) const;
};

// A filter that matches these names and no others.
std::string filter_for(const Words& names);

// Timings for people: a table of solver by case, and a page with charts.
std::string results_text(const Timings& timings);
std::string results_page(const Timings& timings, const std::vector<std::uint64_t>& seeds);

}  // namespace crosscheck
