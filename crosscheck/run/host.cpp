#include "crosscheck/run/host.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>
#include <sstream>

#include "crosscheck/run/launcher.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

// A compiler's first error is at the start, and a crash is at the end.
std::string both_ends(const Descriptor& file) {
  constexpr std::size_t each = 1 << 15;
  return file.size() <= 2 * each ? file.contents()
                                 : file.contents(each) + "\n…\n" + file.tail(each);
}

}  // namespace

Host::Host(Plan plan) : plan_(std::move(plan)) {
  // A program may reach its stdout by several descriptors.
  for (const Descriptor* file : {&output_, &errors_}) fcntl(file->number(), F_SETFL, O_APPEND);
}

bool Host::start() {
  if (plan_.local_files) setting_ = plan_.local_files->setting();
  std::vector<Path> linked = plan_.access.linked;
  append(linked, setting_.data);
  std::erase_if(linked, [&](const Path& target) {
    return std::ranges::any_of(plan_.files,
                               [&](const Path& own) { return *own.begin() == target.filename(); });
  });
  workspace_ = std::make_unique<Workspace>(linked);
  for (const std::string& name : setting_.folders) make_folder(in_working_folder(name));
  files_.clear();
  for (const std::string& name : plan_.files) files_.push_back(workspace_->add_file(name));
  for (const char* name : {stdin_pipe, stdout_pipe}) {
    if (plan_.talks && mkfifo(in_working_folder(name).c_str(), 0600) != 0)
      throw HarnessError(with_cause("cannot make a pipe in " + workspace_->temp().string()));
  }
  const char* mode = plan_.talks ? "talk" : plan_.is_warm ? "warm" : "fresh";
  Command command = plan_.command;
  command.environment.push_back("CROSSCHECK_STAND_INS=" + setting_.stand_ins);
  command.words =
      joined({front_program(), std::string(launcher_flag), mode,
              std::to_string(plan_.limits.memory_mb), std::to_string(plan_.limits.files_mb)},
             command.words);

  Descriptor their_replies;
  std::tie(their_requests_, requests_) = Descriptor::pipe();
  std::tie(replies_, their_replies) = Descriptor::pipe();
  process_ = std::make_unique<Process>(
      sandboxed(command, plan_.access, workspace_->temp(), workspace_->work()),
      std::vector{input_.number(), output_.number(), errors_.number(), their_requests_.number(),
                  their_replies.number()});
  // Our copy would keep the pipe open after the host has died.
  std::exchange(their_replies, {});
  constexpr Limits to_start{20, 2048};
  if (await_reply(to_start, SIZE_MAX) != Ending::exited || read_reply() != "ready\n") return false;
  workspace_->remember();
  return true;
}

void Host::stop() {
  if (process_ && !process_->wait()) kill_descendants(process_->id());
  process_.reset();
}

std::string Host::read_reply() const {
  std::array<char, 128> line{};
  const ssize_t length = read(replies_.number(), line.data(), line.size());
  return {line.data(), static_cast<std::size_t>(std::max<ssize_t>(length, 0))};
}

Path Host::in_working_folder(const Path& name) const {
  return workspace_->temp() / workspace_->work() / name;
}

std::optional<Ending> Host::breach(Watch& watch, Limits limits, std::size_t most_output) {
  // For the sandbox, the host, and pages that they share with the test.
  constexpr int host_mb = 48;
  limits.runtime_mb += host_mb;
  if (output_.size() > most_output) return Ending::too_much_output;
  if (has_too_many_files(workspace_->has_changed())) return Ending::too_many_files;
  return watch.breach(usage(), limits);
}

Ending Host::await_reply(const Limits& limits, std::size_t most_output) {
  for (Watch watch; !replies_.wait_readable(0.02);) {
    throw_if_stopped();
    if (const auto ending = breach(watch, limits, most_output)) return *ending;
  }
  return Ending::exited;
}

bool Host::has_too_many_files(bool has_written) {
  const std::int64_t most = std::int64_t{plan_.limits.files_mb} << 20;
  if (has_written && bytes_below(workspace_->temp()) > most) return true;
  // Tools keep their caches in the home folder, so that one is never emptied, and has more room.
  if (!plan_.access.home || since_home_measured_.seconds() < 0.25) return false;
  const bool is_full = bytes_below(*plan_.access.home) > 2 * most;
  if (!is_full) since_home_measured_ = {};
  return is_full;
}

bool Host::has_stale_setting() const {
  return plan_.local_files && plan_.local_files->setting() != setting_;
}

// The position does not move for one that opens /dev/stdin, or maps it.
bool Host::has_read_stdin() const {
  struct stat status{};
  return input_.position() > 0 || (fstat(input_.number(), &status) == 0 && status.st_atime != 0);
}

void Host::look_at_local_files(Run& run, bool has_written, std::size_t most_output) {
  run.has_read_stdin = has_read_stdin();
  const LocalFiles::Use use{has_input_,
                            run.has_read_stdin,
                            plan_.talks || !run.output.empty(),
                            run.output,
                            has_written ? workspace_->new_entries() : std::vector<Path>{},
                            run.errors};
  plan_.local_files->learn_from(use, setting_);
  if (has_stale_setting()) return;
  const Path path = plan_.local_files->output_among(use, may_be_silent_, turn_);
  if (path.empty() || !fs::is_regular_file(fs::symlink_status(path))) return;
  run.output = Descriptor(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK).contents(most_output + 1);
}

bool Host::be_ready() {
  throw_if_stopped();
  // A host ends with the thread that started it.
  if (process_ && (replies_.wait_readable(0) || has_stale_setting())) stop();
  if (process_ || start()) return true;
  stop();
  throw_if_stopped();
  if (!plan_.is_warm) throw HarnessError("cannot start a test: " + errors_.tail(1000));
  return false;
}

bool Host::begin(const Request& request) {
  input_.reset(request.input);
  constexpr std::array<timespec, 2> never_read{{{0, 0}, {0, UTIME_OMIT}}};
  futimens(input_.number(), never_read.data());
  has_input_ = !trimmed(request.input).empty();
  may_be_silent_ = request.may_be_silent;
  turn_ = request.turn;
  for (std::size_t i = 0; i < files_.size(); ++i)
    files_[i].reset(i < request.files.size() ? request.files[i] : "");
  output_.reset();
  errors_.reset();
  std::string line = request.last_argument;
  for (const std::string& word : request.more_arguments) line += '\0' + word;
  // A longer line might arrive in parts.
  if (line.size() >= PIPE_BUF) throw HarnessError("a program's arguments are longer than 4 KB");
  return requests_.write_all(line + "\n");
}

Run Host::finish(Ending ending, const Limits& limits, std::size_t most_output) {
  Run run;
  run.limits = limits;
  run.ending = ending;
  if (run.ending == Ending::exited) {
    std::istringstream reply(read_reply());
    if (!(reply >> run.status >> run.cpu_seconds >> run.peak_bytes)) run.ending = Ending::died;
    run.cpu_seconds /= 1e6;
    run.peak_bytes <<= 10;
  }
  if (run.ending != Ending::exited) stop();
  const bool has_written = workspace_->has_changed();
  if (run.ending == Ending::exited && has_too_many_files(has_written))
    run.ending = Ending::too_many_files;
  run.input_read = input_.position();
  run.output = output_.contents(most_output + 1);
  run.error_bytes = errors_.size();
  if (run.error_bytes > 0) run.errors = both_ends(errors_);
  if (plan_.local_files) look_at_local_files(run, has_written, most_output);
  if (has_written && !workspace_->restore()) stop();
  return run;
}

Run Host::run(const Request& request, const Limits& limits, std::size_t most_output) try {
  for (;;) {
    const bool has_begun = be_ready() && begin(request);
    Run run =
        finish(has_begun ? await_reply(limits, most_output) : Ending::died, limits, most_output);
    if (!has_stale_setting()) return run;
  }
} catch (const Interrupted&) {
  stop();
  throw;
}

}  // namespace crosscheck
