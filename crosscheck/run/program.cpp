#include "crosscheck/run/program.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include "crosscheck/run/languages/compiler_flags.hpp"
#include "crosscheck/run/languages/languages.hpp"
#include "crosscheck/run/languages/local_modules.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/shell.hpp"
#include "crosscheck/text/encoding.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

const Language* language_of(const Path& file) {
  const std::string extension = in_lower_case(file.extension());
  for (const Language& language : languages()) {
    if (contains(language.extensions, extension)) return &language;
  }
  return nullptr;
}

// Python and PyPy share an extension. A first line that names PyPy is only a wish.
const Language* dialect_of(const Language* language, const std::string& text,
                           const Settings& settings) {
  const Language* pypy = language_of("a.pypy");
  const bool wishes = text.starts_with("#!") && mentions(text.substr(0, text.find('\n')), {"pypy"});
  const bool wants = settings.prefers_pypy || (wishes && find_program(pypy->tools));
  return wants && language->prepare == pypy->prepare ? pypy : language;
}

const Language* language_of(const Code& code) { return language_of(code.typed_name()); }

Program build_of(const Code& code, const Path& folder, const Settings& settings) {
  if (code.is_scripted) return prepare_scripted(code, folder, settings);
  const Language* language = language_of(code);
  if (language == nullptr) return prepare_executable(code.file, folder, settings);
  const Path name = code.file.filename();
  const std::string text = decode_source(code.text());
  const bool is_steered = settings.steers() && language->steer != nullptr &&
                          contains(language->tools, Path(interpreter_of(text)).filename().string());
  // A user's script says for itself what runs it.
  if (language->prepare == prepare_plainly && text.starts_with("#!/") && code.boundary.empty() &&
      !is_steered && access(code.file.c_str(), X_OK) == 0)
    return prepare_executable(code.file, folder, settings);
  const SourceFile source{dialect_of(language, text, settings), text, folder / name,
                          fs::canonical(fs::absolute(code.file).parent_path()) / name, code};
  for (const auto& [other, bytes] : code.companions) write_file(folder / other, bytes);
  write_file(source.copy, text);
  Program program = source.language->prepare(source, settings);
  program.source_name = name;
  program.source_text = text;
  program.access.readable.push_back(folder);
  // A package's program finds its own files in its working folder.
  for (const auto& [other, bytes] : code.companions)
    program.access.linked.push_back(folder / *other.begin());
  return program;
}

// No judge will run a helper, so it may read what lies beside it. A folder's solutions may not.
std::vector<Path> link_data_files(Program& program, const Code& code, const Path& folder,
                                  Role role) {
  if (role == Role::program || code.is_scripted ||
      (role == Role::reference && !code.boundary.empty()))
    return {};
  std::string text = code.text();
  for (const Path& other : program.other_files) {
    if (other.extension() == ".py") text += read_file(other);
  }
  make_folder(folder);
  std::vector<Path> links;
  const Path own = fs::canonical(fs::absolute(code.file).parent_path()) / code.file.filename();
  for (const Path& file : data_files_beside(own, text)) {
    const Path link = folder / file.filename();
    if (!fs::exists(file) || fs::exists(link)) continue;
    fs::create_symlink(fs::canonical(file), link);
    append(program.access.readable, {folder, fs::canonical(file)});
    program.other_files.push_back(file);
    links.push_back(link);
  }
  return links;
}

}  // namespace

const Command* Program::command(RunMode mode) const {
  if (mode.sanitized && !(sanitized && sanitized->get().build)) return nullptr;
  if (mode.junk && !(mode.sanitized && sanitized->get().refilled)) return nullptr;
  const Build& build = mode.junk        ? sanitized->get().refilled->get()
                       : mode.sanitized ? *sanitized->get().build
                                        : plain;
  if (mode.start == RunMode::Start::fresh) return &build.fresh;
  return mode.start == RunMode::Start::warm && build.warm && !interactive_runner ? &*build.warm
                                                                                 : nullptr;
}

Host::Plan Program::plan(RunMode mode) const {
  return {*command(mode),
          mode.start == RunMode::Start::warm,
          access,
          limits,
          {},
          interactive_runner != nullptr,
          local_files};
}

Limits Program::limits_in(RunMode mode, LimitFactors factors) const {
  Limits changed = limits;
  if (may_raise_limits) {
    changed.cpu_seconds *= factors.time;
    changed.memory_mb = static_cast<int>(changed.memory_mb * factors.memory);
  }
  changed.cpu_seconds *= (mode.hurried ? 0.05 : 1) * (mode.sanitized ? 3 : 1);
  if (mode.sanitized) changed.runtime_mb += limits.memory_mb + 512;
  return changed;
}

std::string Program::why_not_sanitized() const try {
  if (!sanitized || is_still_building() || sanitized->get().build) return "";
  return excerpt(sanitized->get().why_not, 1, 200);
} catch (const Interrupted&) {
  return "";
}

std::string name_of(Role role) {
  constexpr std::array names{"program",   "reference", "generator",
                             "validator", "checker",   "interactor"};
  return names.at(static_cast<int>(role));
}

void require_runnable(const Path& file) {
  if (access(file.c_str(), R_OK) != 0) throw UsageError(with_cause("cannot read " + file.string()));
  if (!fs::is_regular_file(file)) throw UsageError(file.string() + " is not a file");
  if (language_of(file) != nullptr || access(file.c_str(), X_OK) == 0) return;
  const Words known =
      mapped(languages(), [](const Language& one) { return one.extensions.front(); });
  throw UsageError(
      "{} is not executable, and ends in none of {}. For another language, give an "
      "executable, or use --cmd",
      file.string(), fmt::join(known, " "));
}

bool takes_flags(const Path& file) {
  const Language* language = language_of(file);
  return language != nullptr && language->prepare == prepare_native;
}

bool is_source(const Path& file) { return language_of(file) != nullptr; }

std::vector<Path> files_named_in(const Path& source) {
  const Language* language = language_of(source);
  if (language == nullptr || !is_file(source)) return {};
  if (takes_flags(source)) return local_headers(fs::absolute(source));
  return local_modules({language, read_file(source), {}, fs::absolute(source), {source}},
                       language->extensions);
}

void prefer_pypy(Code& code) {
  for (const auto& [python, pypy] : {std::pair{"a.py", "a.pypy"}, {"a.py2", "a.pypy2"}}) {
    if (language_of(code) != language_of(python)) continue;
    code.misses_pypy = !find_program(language_of(pypy)->tools);
    if (!code.misses_pypy) code.extension = Path(pypy).extension();
  }
}

Limits limits_of(const Code& code, const Settings& settings) {
  const Language* language = language_of(code);
  return limits_for(language != nullptr ? language->allowance : interpreted, settings);
}

Program prepare_code(const Code& code, const Path& folder, const Settings& settings) {
  const Path own = folder / (!code.place.empty()              ? code.place
                             : settings.role == Role::program ? "program"
                                                              : code.file.filename());
  Program program = build_of(code, own, settings);
  const Role role = settings.role;
  using enum LocalFiles::Part;
  const bool reads_input =
      role == Role::program || role == Role::reference || role == Role::validator;
  // A folder's format says where its generators write.
  const bool writes_input = role == Role::generator && code.boundary.empty();
  program.local_files = std::make_shared<LocalFiles>(
      link_data_files(program, code, own, role),
      reads_input    ? reads_the_input
      : writes_input ? writes_the_input
                     : other,
      writes_input ? folders_named_in(code.text(), fs::absolute(code.file).parent_path())
                   : Words{});
  return with_settings(std::move(program), settings);
}

Program with_settings(Program program, const Settings& settings) {
  program.may_raise_limits = settings.time_limit == 0 && settings.memory_limit_mb == 0;
  if (settings.role == Role::program || settings.role == Role::reference)
    program.interactive_runner = settings.interactive_runner;
  return program;
}

}  // namespace crosscheck
