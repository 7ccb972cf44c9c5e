#include "cli/front/front.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <cstdlib>

#include "crosscheck/run/launcher.hpp"
#include "crosscheck/system/files.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

// False if there is more than an input may have, or it cannot be read.
bool read_all(int file, std::string& text) {
  std::array<char, 1 << 14> chunk;
  while (text.size() <= max_input_bytes) {
    const ssize_t got = read(file, chunk.data(), chunk.size());
    if (got <= 0) return got == 0;
    text.append(chunk.data(), got);
  }
  return false;
}

void print_and_exit(std::string answer) {
  if (!answer.ends_with('\n')) answer += '\n';
  if (Descriptor(dup(STDOUT_FILENO)).write_all(answer)) std::_Exit(exit_clean);
}

}  // namespace

void try_to_answer(const char* file, const std::function<std::string(Reader&)>& answer) try {
  // A pipe with a name could not be read a second time.
  struct stat status{};
  if (file != nullptr && (file[0] == '-' || stat(file, &status) != 0 || !S_ISREG(status.st_mode)))
    return;
  std::string text;
  const int source = file != nullptr ? open(file, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
  try {
    if (read_all(source, text)) {
      Reader reader(text, "");
      print_and_exit(answer(reader));
    }
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the main program will say why.
  }
  if (file != nullptr || text.empty()) return;
  const Descriptor copy = Descriptor::in_memory();
  copy.reset(text);
  dup2(copy.number(), STDIN_FILENO);
  lseek(STDIN_FILENO, 0, SEEK_SET);
} catch (const HarnessError& error) {
  remark(std::string("crosscheck: ") + error.what());
  std::_Exit(exit_harness);
}

int hand_over(std::span<char*> words) {
  if (words.size() > 5 && words[1] == launcher_flag) return run_launcher(&words[2]);
  std::array<char, PATH_MAX> link{};
  const ssize_t length = readlink("/proc/self/exe", link.data(), link.size());
  const std::string self(link.data(), std::max<ssize_t>(length, 0));
  const std::string program = self.substr(0, self.rfind('/') + 1) + "crosscheck-main";
  execv(program.c_str(), words.data());
  remark(
      printable(with_cause("crosscheck: cannot start " + program + ", which must lie beside it")));
  return exit_harness;
}

}  // namespace crosscheck
