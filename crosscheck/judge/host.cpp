#include "crosscheck/judge/host.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <sstream>

#include "crosscheck/judge/launcher.hpp"
#include "crosscheck/judge/sandbox.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/system/usage.hpp"

namespace crosscheck {
namespace {

constexpr double poll_seconds = 0.02;
constexpr std::size_t most_processes = 64;
// For the sandbox, the host, and pages that they share with the test.
constexpr std::int64_t host_mb = 48;

}  // namespace

Host::Host(const Program& program, const Build& build, Kind kind)
    : program_(program),
      command_(kind == Kind::warm ? build.warm.value_or(build.fresh) : build.fresh),
      kind_(kind) {
  // A program may reach its stdout by several descriptors.
  for (const Descriptor* file : {&output_, &errors_}) fcntl(file->number(), F_SETFL, O_APPEND);
}

Host::~Host() { stop(); }

bool Host::start() {
  Words words{own_program(), std::string(launcher_flag), kind_ == Kind::warm ? "warm" : "fresh",
              std::to_string(program_.limits.memory_mb)};
  words.insert(words.end(), command_.words.begin(), command_.words.end());
  Words environment = command_.environment;
  environment.push_back("TMPDIR=" + work_.path().string());
  environment.push_back("PWD=" + work_.path().string());

  auto [their_requests, requests] = Descriptor::pipe();
  auto [replies, their_replies] = Descriptor::pipe();
  requests_ = std::move(requests);
  replies_ = std::move(replies);
  process_ = std::make_unique<Process>(
      Command{sandboxed(words, work_.path(), program_.needs), environment, work_.path()},
      std::vector{input_.number(), output_.number(), errors_.number(), their_requests.number(),
                  their_replies.number()});
  // Our copy would keep the pipe open after the host has died.
  std::exchange(their_replies, {});
  constexpr double seconds_to_start = 30;
  for (const Stopwatch waited; !replies_.wait_readable(poll_seconds); throw_if_stopped()) {
    if (waited.seconds() > seconds_to_start) return false;
  }
  return read_reply() == "ready\n";
}

void Host::stop() {
  if (process_) kill_descendants(process_->id());
  process_.reset();
}

std::string Host::read_reply() const {
  std::array<char, 128> line{};
  const ssize_t length = read(replies_.number(), line.data(), line.size());
  return {line.data(), static_cast<std::size_t>(std::max<ssize_t>(length, 0))};
}

Run::End Host::watch(const Limits& limits, std::size_t most_output) const {
  using enum Run::End;
  const Stopwatch elapsed;
  std::optional<double> cpu_before;
  while (!replies_.wait_readable(poll_seconds)) {
    throw_if_stopped();
    const Usage usage = usage_of_tree(process_->id());
    if (!cpu_before) cpu_before = usage.cpu_seconds;
    const double cpu = usage.cpu_seconds - *cpu_before;
    if (output_.size() > most_output) return too_much_output;
    if (usage.processes.size() > most_processes) return too_many_processes;
    if (usage.resident_bytes >> 20 > limits.memory_mb + limits.runtime_mb + host_mb)
      return too_large;
    if (cpu > limits.cpu_seconds) return too_slow;
    // A busy machine stretches wall time, so that counts only against a program that sleeps.
    if (elapsed.seconds() > 1.5 * limits.cpu_seconds + 1 + 12 * cpu) return asleep;
  }
  return exited;
}

Run Host::run(const std::string& input, const Limits& limits, std::size_t most_output) {
  throw_if_stopped();
  Run run;
  if (!process_ && !start()) {
    stop();
    if (kind_ == Kind::fresh)
      throw HarnessError("cannot start a test: " + printable(errors_.tail(1000)));
    run.end = Run::End::host_died;
    return run;
  }
  input_.reset(input);
  output_.reset();
  errors_.reset();
  run.end = requests_.write_all("t") ? watch(limits, most_output) : Run::End::host_died;
  if (run.end == Run::End::exited) {
    std::istringstream reply(read_reply());
    if (!(reply >> run.status >> run.cpu_seconds >> run.peak_bytes)) run.end = Run::End::host_died;
    run.cpu_seconds /= 1e6;
    run.peak_bytes <<= 10;
  }
  if (run.end != Run::End::exited) stop();
  run.output = output_.contents(most_output + 1);
  if (run.status != 0 || run.end != Run::End::exited) run.errors = errors_.tail(1 << 15);
  return run;
}

bool Host::opened_local_file() const { return std::filesystem::exists(work_ / local_file_marker); }

}  // namespace crosscheck
