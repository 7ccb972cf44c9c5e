#include "crosscheck/run/dialogue.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <deque>
#include <string>
#include <vector>

#include "crosscheck/run/launcher.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

// A dialogue for people to read. Of a long one, it keeps the start and the end.
class Transcript {
 public:
  // Each line gets the speaker's mark.
  void add(char speaker, std::string_view words) {
    constexpr std::size_t lines_at_each_end = 40;
    constexpr std::size_t longest_line = 200;
    while (!words.empty()) {
      if (open_ != speaker) last_.push_back({speaker, ' '});
      const std::size_t end = std::min(words.find('\n'), words.size());
      std::string& line = last_.back();
      if (line.size() <= longest_line) {
        line += words.substr(0, end);
        if (line.size() > longest_line) line = line.substr(0, longest_line) + "…";
      }
      open_ = end < words.size() ? '\0' : speaker;
      words.remove_prefix(std::min(end + 1, words.size()));
      if (last_.size() <= lines_at_each_end) continue;
      if (first_.size() < lines_at_each_end)
        first_.push_back(last_.front());
      else
        ++left_out_;
      last_.pop_front();
    }
  }

  std::string text() const {
    std::string text;
    for (const std::string& line : first_) text += line + "\n";
    if (left_out_ > 0) text += "… " + counted(left_out_, "more line") + " …\n";
    for (const std::string& line : last_) text += line + "\n";
    return text;
  }

 private:
  std::vector<std::string> first_;
  std::deque<std::string> last_;
  std::size_t left_out_ = 0;
  // Whose line has not ended yet.
  char open_ = 0;
};

// A party that writes more than its partner reads has to wait, as it would at a judge.
constexpr std::size_t most_unread = 1 << 20;
constexpr std::size_t most_remembered = 1 << 20;

Descriptor open_pipe(const Host& host, const char* name, int access) {
  Descriptor end(host.in_working_folder(name), access | O_NONBLOCK | O_NOFOLLOW);
  if (!end.is_open()) throw HarnessError(with_cause("cannot open a pipe to a program"));
  return end;
}

// We hold the reading ends of both its pipes, so it never dies of a broken one, and nothing that we
// write before it starts is lost.
struct Speaker {
  Speaker(const Party& party, char mark)
      : party(party),
        mark(mark),
        kept_in(open_pipe(party.host, stdin_pipe, O_RDONLY)),
        in(open_pipe(party.host, stdin_pipe, O_WRONLY)),
        out(open_pipe(party.host, stdout_pipe, O_RDONLY)) {}

  const Party& party;
  char mark;
  Descriptor kept_in;
  Descriptor in;
  Descriptor out;
  // What it has written, and its partner has not been given.
  std::string unread = {};
  bool has_closed_stdout = false;
  // It has ended, or else has closed its stdout and waits for a reply.
  bool is_done_talking = false;
  Watch watch = {};
  std::optional<Run> run = {};
};

class Conversation {
 public:
  Conversation(const Party& program, const Party& interactor, int success)
      : program_(program, '>'), interactor_(interactor, '<'), success_(success) {}

  Exchange run() {
    for (Speaker* speaker : {&interactor_, &program_}) {
      if (!speaker->party.host.begin(speaker->party.request)) end(*speaker, Ending::died);
    }
    for (Stopwatch since_watched; !program_.run || !interactor_.run;) {
      await_news();
      if (since_watched.seconds() < 0.02) continue;
      throw_if_stopped();
      watch();
      since_watched = {};
    }
    return {*program_.run, *interactor_.run, was_cut_short_, transcript_.text(),
            said_.size() < most_remembered ? std::optional(said_) : std::nullopt};
  }

 private:
  Speaker& partner_of(const Speaker& speaker) {
    return &speaker == &program_ ? interactor_ : program_;
  }

  void await_news() {
    std::array<pollfd, 6> waits{};
    auto wait = waits.begin();
    for (Speaker* speaker : {&program_, &interactor_}) {
      const bool is_heard =
          !speaker->run && !speaker->has_closed_stdout && speaker->unread.size() < most_unread;
      *wait++ = {speaker->run ? -1 : speaker->party.host.replies().number(), POLLIN, 0};
      *wait++ = {is_heard ? speaker->out.number() : -1, POLLIN, 0};
      *wait++ = {speaker->unread.empty() ? -1 : partner_of(*speaker).in.number(), POLLOUT, 0};
    }
    poll(waits.data(), waits.size(), 20);
    if (waits[1].revents != 0) listen(program_);
    if (waits[4].revents != 0) listen(interactor_);
    // An interactor that ends at the same moment has not seen the program's end, so it comes first.
    if (waits[3].revents != 0) end(interactor_, Ending::exited);
    if (waits[0].revents != 0) end(program_, Ending::exited);
    pass_on(program_);
    pass_on(interactor_);
  }

  bool listen(Speaker& speaker) {
    const ssize_t length = read(speaker.out.number(), buffer_.data(), buffer_.size());
    speaker.has_closed_stdout = length == 0;
    if (length <= 0) return false;
    const std::string_view words(buffer_.data(), length);
    speaker.unread += words;
    transcript_.add(speaker.mark, words);
    if (&speaker == &program_ && said_.size() < most_remembered) said_ += words;
    if (&speaker == &interactor_) program_.watch.forgive_sleep();
    return true;
  }

  void pass_on(Speaker& speaker) {
    Speaker& partner = partner_of(speaker);
    if (partner.run) speaker.unread.clear();
    if (!speaker.unread.empty()) {
      const ssize_t written =
          write(partner.in.number(), speaker.unread.data(), speaker.unread.size());
      speaker.unread.erase(0, std::max<ssize_t>(written, 0));
    }
    if (speaker.is_done_talking && speaker.unread.empty()) std::exchange(partner.in, {});
  }

  void end(Speaker& speaker, Ending ending) {
    for (int reads = 0; reads < 32 && listen(speaker);) ++reads;
    speaker.run = speaker.party.host.finish(ending, speaker.party.limits, 0);
    speaker.is_done_talking = true;
    if (&speaker == &interactor_ && !program_.run)
      was_cut_short_ = speaker.run->exit_code() != success_;
  }

  void watch() {
    // The program's own limits end a dialogue in which both are waiting.
    if (!program_.run) interactor_.watch.forgive_sleep();
    if (!interactor_.run && interactor_.party.host.usage().activity == Activity::running)
      program_.watch.forgive_sleep();
    for (Speaker* speaker : {&program_, &interactor_}) {
      if (speaker->run) continue;
      // To end closes it too, and that must reach us before the partner sees it.
      const Host& host = speaker->party.host;
      if (speaker->has_closed_stdout && host.usage().activity == Activity::asleep &&
          !host.replies().wait_readable(0))
        speaker->is_done_talking = true;
      const auto ending =
          speaker->party.host.breach(speaker->watch, speaker->party.limits, SIZE_MAX);
      if (ending) end(*speaker, *ending);
    }
    // The verdict is known by then.
    if (was_cut_short_ && !program_.run) end(program_, Ending::asleep);
    if (program_.run && !interactor_.run && program_.run->exit_code() != 0)
      end(interactor_, Ending::asleep);
  }

  Speaker program_;
  Speaker interactor_;
  int success_;
  bool was_cut_short_ = false;
  Transcript transcript_;
  std::string said_;
  std::array<char, 1 << 16> buffer_{};
};

}  // namespace

Exchange converse(const Party& program, const Party& interactor, int success) try {
  program.host.be_ready();
  interactor.host.be_ready();
  return Conversation(program, interactor, success).run();
} catch (...) {
  program.host.stop();
  interactor.host.stop();
  throw;
}

}  // namespace crosscheck
