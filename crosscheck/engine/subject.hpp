// What is under test: a solver that is linked in, or an outside program.
#pragma once

#include "crosscheck/engine/task.hpp"
#include "crosscheck/engine/verdict.hpp"
#include "crosscheck/system/process.hpp"

namespace crosscheck {

struct RunMode {
  enum class Start : std::uint8_t {
    // An ordinary process for this input alone.
    fresh,
    // A long-lived host. It saves start-up time, but can change what a program does.
    warm,
    // One process that solves other inputs first, which shows state kept between calls.
    after_others
  };

  Start start = Start::fresh;
  bool sanitized = false;
  // With a far shorter limit on time, which is enough to tell an endless loop.
  bool hurried = false;
  // The byte that fills the memory which it has not written yet. For an outside program, that can
  // only be `other_junk`, under the sanitizers.
  std::optional<std::uint8_t> junk = {};

  auto operator<=>(const RunMode&) const = default;
};

// Numbers made of it are far above zero, and the sanitizers' usual ones far below.
inline constexpr std::uint8_t other_junk = 0x7e;

// A linked solver is held to the reference in its own process, since a whole outcome has no text.
struct Compared {
  enum class Result : std::uint8_t { right, wrong, unfinished };

  Result result = Result::unfinished;
  Blame blame = Blame::subject;
  // The reference's answer, or else what a law or a sweep expected.
  std::string expected;
  bool expected_is_answer = false;
  // A wrong outcome can still give the right answer for the judge.
  bool answer_differs = false;
  // Both whole outcomes, in words.
  std::string outcomes = {};
};

// What a checker or an interactor gives for an output that it accepts.
struct Points {
  double amount;
  // It is a part of the test's own points, from 0 to 1.
  bool is_share = false;
};

// A run with an interactor. The run's output is then what the interactor left for the checker.
struct Dialogue {
  // The program's lines begin with "> ", and the interactor's with "< ".
  std::string text;
  // As for a checker.
  std::optional<std::string> complaint;
  std::optional<Points> points = {};
};

// What happened on one input, before anyone has judged it.
struct Run {
  std::string subject;
  RunMode mode;
  Limits limits;
  Ending ending = Ending::exited;
  int status = 0;
  double cpu_seconds = 0;
  std::int64_t peak_bytes = 0;
  // In bytes, with what it read ahead.
  std::size_t input_read = 0;
  // Or has tried to, where it is empty.
  bool has_read_stdin = false;
  std::string output;
  std::string errors;
  // Of all that it wrote to stderr, of which `errors` may be only the ends.
  std::size_t error_bytes = 0;
  // The name under which a sanitizer's report shows the subject's own file.
  std::string source_name;
  std::optional<Compared> compared;
  std::optional<Dialogue> dialogue;

  // Nothing if it was ended in another way.
  std::optional<int> exit_code() const {
    return ending == Ending::exited && WIFEXITED(status) ? std::optional(WEXITSTATUS(status))
                                                         : std::nullopt;
  }
  // That says nothing about the subject. One that kills itself will do so again.
  bool was_ended_from_outside() const {
    return ending == Ending::died || (ending == Ending::exited && was_killed(status));
  }
};

// For use from one thread.
class Subject {
 public:
  virtual ~Subject() = default;

  // A linked subject asks the reference itself, where a crash or a hang of either can be caught.
  virtual bool is_linked() const = 0;
  // If it is asked for a sanitized mode, it may have to wait for that build.
  virtual bool offers(RunMode mode) const = 0;
  virtual bool is_still_building() const { return false; }
  // Throws Interrupted on a stop signal, and HarnessError if the machine is at fault.
  virtual Run run(const Case& test, RunMode mode) = 0;
};

}  // namespace crosscheck
