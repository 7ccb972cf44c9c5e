// The files that `suite` writes for one folder.
#pragma once

#include "crosscheck/suite/result.hpp"
#include "crosscheck/suite/selection.hpp"

namespace crosscheck::suite {

class Output {
 public:
  Output(const ProblemSpec& spec, Path place, FolderResult& result)
      : spec_(spec), place_(std::move(place)), result_(result) {}

  // In the folder's own naming, with the lines for its manifest.
  void add_tests(const std::vector<Pick>& picks, const NewTestNames& names,
                 const std::string& group);
  // For a stored test that has none.
  void add_answer(const StoredTest& test, const std::string& answer);

  // The built test that has this input, or else a file among the holes.
  std::string file_of(const Case& test);
  std::string save_mutant(const Code& code, const std::string& text) const;

 private:
  Path add_file(const Path& name, const std::string& text);

  const ProblemSpec& spec_;
  Path place_;
  FolderResult& result_;
  // By their inputs' content names.
  std::map<std::string, std::string> files_;
  std::set<Path> taken_;
  bool has_built_ = false;
};

}  // namespace crosscheck::suite
