// A folder's tests as cases. Each is read or made, validated and answered once, when it is first
// asked for. Thread-safe.
#pragma once

#include "crosscheck/helpers/generator_builds.hpp"
#include "crosscheck/helpers/reference.hpp"
#include "crosscheck/helpers/validators.hpp"

namespace crosscheck {

inline constexpr std::size_t most_test_bytes = std::size_t{512} << 20;

// Without what Windows adds to a text.
std::string read_test_file(const Path& file);

struct InvalidTest {
  std::string name;
  std::string message;
};

class StoredTests {
 public:
  struct Helpers {
    GeneratorBuilds& builds;
    Validators& validators;
    // Null if there is none.
    Reference* reference;
    const std::vector<Checker>& checkers;
  };

  // Unless `holds_reference`, the folder itself is on trial: the reference only answers tests that
  // have no answer, and an input is taken byte for byte if its judge would.
  StoredTests(const ProblemSpec& spec, Helpers helpers, NoteLog& notes, bool holds_reference)
      : spec_(spec),
        helpers_(helpers),
        notes_(notes),
        holds_reference_(holds_reference),
        entries_(spec.tests.size()) {}

  std::size_t size() const { return entries_.size(); }
  // Nothing, with a remark, if it is invalid or cannot be made. Throws HelperError if the reference
  // does not give its answer.
  std::optional<Case> at(std::size_t index);
  // The test that a case is, if it is one.
  std::optional<std::size_t> index_of(const Case& test) const;

  // Smallest first. A test that has to be made counts as large.
  std::vector<std::size_t> small_ones() const { return by_size(false); }
  std::vector<std::size_t> large_ones() const { return by_size(true); }
  // The first of the small ones that can be used.
  std::vector<Case> smallest(std::size_t most,
                             const std::function<bool(const Case&)>& will_do = {});
  Source source(std::string name, std::vector<std::size_t> indices);

  // To every stored answer that it has not met yet.
  void hold_reference();
  // The rest tell of the tests that have been asked for so far.
  std::vector<InvalidTest> invalid() const;
  bool has_broken_maker() const { return has_broken_maker_; }
  // Whether any of the problem's tests is missing, invalid, or could not be made.
  bool are_incomplete() const { return spec_.lacks(note::tests_not_run) || has_unusable_test_; }

 private:
  // The texts may be huge, so they stay in files.
  struct Prepared {
    bool is_usable = false;
    bool has_made_answer = false;
    LimitFactors factors = {};
  };

  Prepared prepare(std::size_t index);
  Case read(std::size_t index) const;
  bool make(std::size_t index);
  bool is_verbatim() const { return !holds_reference_ && spec_.has_exact_tests; }
  Path spooled(std::size_t index, const char* extension) const;
  std::vector<std::size_t> by_size(bool are_large) const;

  const ProblemSpec& spec_;
  Helpers helpers_;
  NoteLog& notes_;
  bool holds_reference_;
  ScratchFolder spool_;
  std::vector<Lazy<Prepared>> entries_;
  std::atomic<bool> has_broken_maker_ = false;
  std::atomic<bool> has_unusable_test_ = false;
  Shared<std::map<std::size_t, InvalidTest>> invalid_;
};

}  // namespace crosscheck
