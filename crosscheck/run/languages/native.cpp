// C and C++: an optimized build, which alone gives verdicts on time and memory, a sanitized one,
// and some that report on their runs.
#include <fmt/format.h>
#include <unistd.h>

#include <mutex>
#include <regex>

#include "crosscheck/run/cache.hpp"
#include "crosscheck/run/languages/addresses.hpp"
#include "crosscheck/run/languages/blocks.hpp"
#include "crosscheck/run/languages/compile.hpp"
#include "crosscheck/run/languages/headers.hpp"
#include "crosscheck/run/languages/junk.hpp"
#include "crosscheck/run/languages/variants.hpp"
#include "crosscheck/run/machine.hpp"
#include "crosscheck/system/embedded.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

std::size_t errors_in(const Compiled& run) {
  std::size_t count = 0;
  for (std::size_t at = 0; (at = run.errors.find("error: ", at + 1)) != std::string::npos;) ++count;
  return count;
}

// Warnings cannot be turned off, since -w also hides some of g++'s errors.
std::string from_first_error(const std::string& errors) {
  const std::size_t error = errors.find("error: ");
  if (error == std::string::npos || errors.find("warning: ") > error) return errors;
  return errors.substr(errors.rfind('\n', error) + 1);
}

std::string missing_header_in(const std::string& errors) {
  static const std::regex missing(
      R"(fatal error: '?([^\s:']+)(?:: No such file|' file not found))");
  const std::size_t start = std::min(errors.find("fatal error: "), errors.size());
  const std::string line = errors.substr(start, 1000);
  std::smatch match;
  return std::regex_search(line, match, missing) ? match.str(1) : "";
}

class Toolchain {
 public:
  Toolchain(SourceFile source, const Settings& settings)
      : source_(std::move(source)),
        plain_(plain_variant(settings)),
        is_traced_(settings.is_traced),
        is_slow_to_precompile_(settings.is_slow_to_precompile),
        is_c_(source_.language->extensions.front() == ".c"),
        flags_(read_flags(joined(settings.flags, source_.code.flags))),
        compiler_(require_tool(source_.language->tools, source_.language->package)),
        headers_(headers_for(source_, flags_, settings)),
        standard_(standards().front()) {
    for (const char* header : {"direct_call.h", "exchange.h", "rerun.h"})
      unpack_host(header, source_);
    add_hooks("native.c", "fopen,--wrap=fopen64,--wrap=freopen,--wrap=freopen64");
    if (settings.role == Role::generator) {
      for (const char* header : {"draws.h", "callers.h"}) unpack_host(header, source_);
      add_hooks("draws.c",
                "rand,--wrap=random,--wrap=rand_r,--wrap=lrand48,--wrap=drand48,"
                "--wrap=srand,--wrap=srandom,--wrap=srand48,"
                "--wrap=_ZNSt13random_device9_M_getvalEv");
    }
    if (is_traced_) {
      for (const char* headers : {"reading/", "callers.h"}) unpack_host(headers, source_);
      add_hooks("reading/reads.cc", "main,--wrap=exit");
    }
    access_.readable = headers_.local;
    append(access_.readable, {source_.original, source_.original.parent_path()});
    append(access_.readable, flags_.named);
  }

  // A guess, until the plain build is done.
  const std::string& standard() const { return standard_; }

  Compiled build_plain() {
    const BuildVariant& plain = plain_;
    Compiled built = through_cache(plain, {"plain", "plain.o", "plain.o.d"}, [&] {
      Compiled run = build_in_any_standard(plain);
      // What takes over a generator's draws may clash with its own names.
      if (!run.ok() && !run.was_stopped && !is_traced_ &&
          !std::exchange(headers_.steering, "").empty())
        run = build_in_any_standard(plain);
      return run;
    });
    standard_ = built.output;
    return built;
  }

  SanitizedBuild build_sanitized() const {
    Compiled built;
    for (const BuildVariant& variant : sanitized_variants()) {
      const Words objects =
          mapped(objects_of(variant), [](const Path& one) { return one.filename().string(); });
      built = through_cache(variant, joined({"sanitized"}, objects),
                            [&] { return build(variant, standard_, true); });
      if (built.ok() || built.was_stopped) break;
    }
    if (!built.ok()) return {std::nullopt, built.errors};
    return {
        sanitized_runs("sanitized", 0xbe), "",
        std::make_shared<Background<Build>>([*this] { return build_twin(); }, Begin::when_awaited)};
  }

  // Once the plain build is done. It changes this copy of the toolchain.
  GuidedBuild build_guided() try {
    for (const char* header : {"footprint.h", "report_at_exit.h"}) unpack_host(header, source_);
    add_hooks("footprint.c", "_exit,--wrap=_Exit");
    const BuildVariant guided = guided_variant(mentions(compiler_.filename().string(), {"clang"}));
    const Compiled built = through_cache(guided, {"guided", "guided.lines"},
                                         [&] { return build(guided, standard_, false); });
    if (!built.ok()) return {.why_not = from_first_error(built.errors)};
    return {runs("guided", {}, true), read_blocks(read_file(source_.ours("guided.lines"))),
            source_.text};
  } catch (const HarnessError& error) {
    return {.why_not = error.what()};
  }

  // The same.
  std::optional<InstrumentedBuild> build_instrumented(Instrument instrument) try {
    const std::string rehash = "_ZNKSt8__detail20_Prime_rehash_policy14_M_need_rehashEmmm";
    const BuildVariant variant = instrumented_variant(instrument);
    unpack_host("report_at_exit.h", source_);
    constexpr std::array files{"counters.c", "sampler.c", "cycles.c"};
    add_hooks(files.at(static_cast<int>(instrument)),
              instrument != Instrument::counters
                  ? ""
                  : "_exit,--wrap=_Exit,--wrap=" + rehash + ",--undefined=" + rehash);
    if (!through_cache(variant, {variant.name}, [&] {
           return build(variant, standard_, false);
         }).ok())
      return std::nullopt;
    return InstrumentedBuild{runs(variant.name, {}),
                             [source = source_, variant](const std::set<std::uint64_t>& addresses) {
                               return source_lines_at(addresses, source.ours(variant.name), source);
                             }};
  } catch (const HarnessError&) {
    return std::nullopt;
  }

  bool has_debug_output() const {
    static const std::regex local(R"(#\s*(el)?if(n?def)?\b.{0,100}\b(LOCAL|ONLINE_JUDGE)\b)");
    return std::regex_search(headers_.text, local) &&
           mentions(headers_.text, {"LOCAL", "cerr", "clog", "stderr"});
  }

  // As on its author's desk, or if that takes a header which is not here, as near to it as can be.
  std::optional<Command> build_debugging() const try {
    for (const char* macros : {"#define LOCAL 1\n#undef ONLINE_JUDGE\n", "#define LOCAL 1\n"}) {
      const BuildVariant variant = debugging_variant(plain_, macros);
      if (through_cache(variant, {variant.name}, [&] {
            return build(variant, standard_, true);
          }).ok())
        return runs(variant.name, {}).fresh;
    }
    return std::nullopt;
  } catch (const HarnessError&) {
    return std::nullopt;
  }

  Build runs(const std::string& name, const Words& environment, bool reruns = false) const {
    const Words words = filled(source_.language->run, {{"built", source_.ours(name)}});
    return {as_on_a_judge(words, environment),
            as_on_a_judge(words, joined(environment, {reruns ? "CROSSCHECK_SERVE=rerun"
                                                             : "CROSSCHECK_SERVE=fork"}))};
  }

  // Once the plain build is done.
  void describe(Program& program) const {
    program.access.add_tool(compiler_);
    program.needs_script = headers_.replaces_engines;
    program.other_files = headers_.local;
    if (!flags_.for_linking.empty()) {
      append(program.access.readable, flags_.named);
    }
    // The names in the object file are those that the program calls, whatever its macros say.
    const std::string object = read_file(source_.ours("plain.o"), SIZE_MAX);
    for (const std::string name : {"scanf_s", "printf_s"}) {
      if (object.find('\0' + name + '\0') == std::string::npos) continue;
      program.notes.push_back({note::visual_studio, {name}});
    }
    // An #ifdef may have left one out.
    const auto is_own = [&](const Path& used) {
      return contains(headers_.local, used.lexically_normal());
    };
    if (source_.code.boundary.empty() &&
        std::ranges::any_of(dependencies_in(read_file(source_.ours("plain.o.d"))), is_own))
      program.notes.emplace_back(note::own_header);
  }

 private:
  void add_hooks(const Path& file, const std::string& wrapped) {
    const std::string name = file.stem();
    const Words language = file.extension() == ".c" ? Words{"-x", "c"} : Words{"-std=gnu++17"};
    const Words flags = joined(
        language, {"-O2", "-fPIE", "-fno-omit-frame-pointer", "-c", "-o", "hosts/" + name + ".o"});
    // Programs that are built side by side then find them in the cache.
    static std::array<std::mutex, 64> mutexes;
    const std::scoped_lock lock(mutexes.at(std::hash<std::string>{}(name) % mutexes.size()));
    const Compiled built = cached(compiler_, flags, source_, {name + ".o"}, [&] {
      return compile(joined({compiler_}, flags, {unpack_host(file, source_)}), source_, {});
    });
    if (!built.ok())
      throw HarnessError(compiler_.string() + " does not work: " + excerpt(built.errors, 5));
    hooks_.push_back("hosts/" + name + ".o");
    if (!wrapped.empty()) hooks_.push_back("-Wl,--wrap=" + wrapped);
  }

  // With all checks, and for an older compiler or an odd program, with fewer. The debug mode
  // changes the containers, so no library can be linked with it, and it makes pb_ds far too slow. A
  // program that asks for it itself may print more there.
  std::vector<BuildVariant> sanitized_variants() const {
    const bool can_debug = !is_c_ && flags_.for_linking.empty() &&
                           !mentions(headers_.text, {"pb_ds", "extc++", "_GLIBCXX_DEBUG"});
    std::vector<BuildVariant> all{sanitized_variant({junk_flag}), sanitized_variant({})};
    if (!can_debug) return all;
    // In the debug mode, -Og runs as fast as -O1, and compiles in little over half the time.
    all.insert(all.begin(), sanitized_variant({junk_flag, "-D_GLIBCXX_DEBUG", "-Og"}));
    all.front().prelude = embedded_files().at("runtime/debug_mode.h");
    return all;
  }

  Build sanitized_runs(const std::string& name, int junk) const {
    const std::string options = fmt::format(
        "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:allocator_may_return_null=1:malloc_fill_byte={"
        "}",
        junk);
    // Looking up source lines is slow, and only the confirming run needs them.
    return {runs(name, {options, "UBSAN_OPTIONS=print_stacktrace=1"}).fresh,
            runs(name, {options + ":symbolize=0:malloc_context_size=0"}).warm};
  }

  // The sanitized build with other junk: on the heap, and if it can be had, on the stack.
  Build build_twin() const {
    const BuildVariant variant = sanitized_variant({});
    const auto object =
        with_other_junk(read_file(source_.ours("sanitized.o"), SIZE_MAX), headers_.text);
    Words objects = objects_of(variant);
    objects.front() = "hosts/refilled.o";
    if (object) write_file(source_.ours("refilled.o"), *object);
    const bool is_linked = object && link(variant, objects, "hosts/refilled").ok();
    return sanitized_runs(is_linked ? "refilled" : "sanitized", other_junk);
  }

  Words command(const BuildVariant& variant) const {
    return joined(filled(source_.language->build, {{"tool", compiler_}}), variant.flags,
                  flags_.common);
  }

  Words key_of(const Words& command) const {
    return joined(command, {flags_.named.begin(), flags_.named.end()});
  }

  Compiled through_cache(const BuildVariant& variant, const Words& products,
                         const std::function<Compiled()>& make) const {
    // Nothing tells us which files the linker read, and machines of several kinds may share a
    // cache.
    if (!flags_.for_linking.empty() || mentions(shell_words(flags_.common), {"=native"}))
      return make();
    const Words source = joined({source_.copy.filename(), source_.text, headers_.prelude,
                                 headers_.steering, variant.macros, standard_},
                                standards());
    return cached(compiler_, joined(key_of(command(variant)), hooks_, headers_.key, source),
                  source_, products, make);
  }

  // The judge's usual standard comes first, since a newer one takes some names for itself.
  Words standards() const {
    if (is_c_) return {"-std=gnu11", "-std=gnu2x"};
    Words all = source_.code.standards;
    for (const char* usual : {"-std=gnu++17", "-std=gnu++20", "-std=gnu++2b"}) add_once(all, usual);
    return all;
  }

  // The failure with the fewest errors is likely in the standard that the author meant.
  Compiled build_in_any_standard(const BuildVariant& variant) const {
    std::optional<Compiled> best;
    for (const std::string& standard : standards()) {
      Compiled run = build(variant, standard, !best);
      if (run.output == standard) return run;
      if (!best || errors_in(run) < errors_in(*best)) best = run;
      if (run.was_stopped || flags_.sets_standard) break;
    }
    return best.value();
  }

  // If the source compiles, the output is the standard, whatever the linker then says.
  Compiled build(const BuildVariant& variant, const std::string& standard,
                 bool may_precompile) const {
    const std::string name = "hosts/" + variant.name;
    Words start = command(variant);
    start.insert(start.begin() + 1, standard);
    const std::string prelude =
        (variant.has_plain_prelude ? "plain" : variant.name) + standard + ".h";
    write_file(source_.ours(prelude), variant.prelude + headers_.prelude);
    write_file(source_.ours(variant.name + ".h"), headers_.steering + variant.macros);
    if (may_precompile) precompile(start, prelude);

    start.insert(start.begin() + 1, {"-iquote", source_.original.parent_path(), "-include",
                                     "hosts/" + prelude, "-include", name + ".h"});
    start.insert(start.begin() + 1, headers_.flags.begin(), headers_.flags.end());
    const Words files = joined({source_.copy.filename()}, source_.further_sources());
    const Words objects = objects_of(variant);
    std::vector<Path> dependencies;
    for (std::size_t i = 0; i < files.size(); ++i) {
      const Words words =
          joined(start, variant.calls, {"-x", is_c_ ? "c" : "c++", "./" + files[i]});
      const Compiled run = i == 0 && !variant.probes.empty()
                               ? translate_with_probes(joined(words, variant.probes), name)
                               : translate(joined(words, {"-c"}), objects[i]);
      if (!run.ok()) return {run.status, "", run.errors, run.was_stopped};
      append(dependencies, run.dependencies);
    }
    const Compiled run = link(variant, objects, name);
    return {run.status, standard, run.errors, run.was_stopped,
            with_shadows(dependencies, headers_.text, {source_.original.parent_path()})};
  }

  Words objects_of(const BuildVariant& variant) const {
    Words objects;
    for (std::size_t i = 0; i <= source_.further_sources().size(); ++i)
      objects.push_back("hosts/" + variant.name + std::string(i, '_') + ".o");
    return objects;
  }

  Compiled link(const BuildVariant& variant, const Words& objects,
                const std::string& product) const {
    const Words words = joined(command(variant), objects, hooks_,
                               joined(flags_.for_linking, {"-lm", "-o", product}));
    Compiled run;
    for (const Words& way : variant.ways) {
      run = compile(joined(words, way), source_, access_);
      if (run.ok() || run.was_stopped) break;
    }
    return run;
  }

  // A header that appears earlier on the search path changes a build as much as one that is edited.
  std::vector<Path> with_shadows(std::vector<Path> headers, const std::string& text,
                                 std::set<Path> folders) const {
    folders.insert(flags_.named.begin(), flags_.named.end());
    folders.insert("/usr/local/include");
    append(headers, shadows_of(headers, text, folders));
    return headers;
  }

  // By an earlier run too, or by several programs of this one.
  bool is_wanted_often(const Words& key) const {
    static std::mutex mutex;
    static std::map<Words, int> requests;
    const std::string own = std::to_string(getpid());
    const std::scoped_lock lock(mutex);
    return ++requests[key] > 4 ||
           cached(compiler_, key, source_, {}, [&] { return Compiled{0, own}; }).output != own;
  }

  // g++ does without the result if it does not fit. clang would refuse one made in another folder.
  void precompile(const Words& start, const std::string& header) const {
    if (!headers_.is_worth_precompiling || compiler_.filename() != "g++" || !has_large_cache())
      return;
    // A folder's own include paths do not bear on the standard library.
    Words key = joined(key_of(start), {headers_.prelude});
    for (const std::string& flag : source_.code.flags) std::erase(key, flag);
    cached(compiler_, key, source_, {header + ".gch"}, [&] {
      if (is_slow_to_precompile_ && !is_wanted_often(key)) return Compiled{1};
      if (header.starts_with("plain"))
        remark("Precompiling bits/stdc++.h, which makes later runs start sooner.");
      Compiled run = translate(joined(start, {"-x", "c++-header", "hosts/" + header}),
                               "hosts/" + header + ".gch");
      run.dependencies = with_shadows(run.dependencies, headers_.prelude, {});
      return run;
    });
  }

  Compiled translate(const Words& words, const std::string& product) const {
    Compiled run =
        compile(joined(words, {"-MD", "-MF", product + ".d", "-o", product}), source_, access_);
    if (run.ok())
      run.dependencies = dependencies_in(read_file(source_.copy.parent_path() / (product + ".d")));
    return run;
  }

  Compiled translate_with_probes(const Words& words, const std::string& name) const {
    Compiled run = translate(joined(words, {"-S"}), name + ".s");
    if (!run.ok()) return run;
    const Path folder = source_.copy.parent_path();
    const Blocks blocks =
        blocks_in(read_file(folder / (name + ".s"), SIZE_MAX), source_.copy.filename());
    write_file(folder / (name + ".s"), blocks.assembly);
    write_file(folder / (name + ".lines"), blocks.lines);
    Compiled assembled = compile({compiler_, "-c", name + ".s", "-o", name + ".o"}, source_, {});
    assembled.dependencies = run.dependencies;
    return assembled;
  }

  SourceFile source_;
  BuildVariant plain_;
  bool is_traced_;
  bool is_slow_to_precompile_;
  bool is_c_;
  CompilerFlags flags_;
  Path compiler_;
  Headers headers_;
  // Our own object files, and the flags that put them in the C library's place.
  Words hooks_;
  Access access_;
  std::string standard_;
};

std::unique_ptr<Background<SanitizedBuild>> sanitized_build(const Toolchain& toolchain,
                                                            Begin begin) {
  return std::make_unique<Background<SanitizedBuild>>(
      [toolchain] { return toolchain.build_sanitized(); }, begin);
}

}  // namespace

Program prepare_native(const SourceFile& source, const Settings& settings) {
  require_executable_temp();
  Toolchain toolchain(source, settings);
  Program program{limits_for(source.language->allowance, settings)};
  const bool is_sanitized =
      settings.is_sanitized && (settings.role == Role::program || settings.role == Role::reference);
  const SanitizedStart start = settings.sanitized_start;
  const std::string guessed_standard = toolchain.standard();
  if (is_sanitized && start == SanitizedStart::with_plain)
    program.sanitized = sanitized_build(toolchain, Begin::at_once);
  const Compiled plain = toolchain.build_plain();
  if (!plain.ok() || toolchain.standard() != guessed_standard) program.sanitized.reset();
  if (!plain.ok()) {
    program.compile_error = from_first_error(plain.errors);
    program.missing_header = missing_header_in(plain.errors);
    return program;
  }
  program.plain =
      toolchain.runs("plain", {}, !settings.is_traced && settings.role != Role::generator);
  toolchain.describe(program);
  if (!settings.flags.empty()) program.notes.emplace_back(note::own_flags);
  if (is_sanitized && !program.sanitized) {
    program.sanitized = sanitized_build(
        toolchain, start == SanitizedStart::when_needed ? Begin::when_awaited : Begin::at_once);
  }
  if (settings.role == Role::program) {
    program.guided = std::make_unique<Background<GuidedBuild>>(
        [toolchain]() mutable { return toolchain.build_guided(); }, Begin::when_awaited);
    program.instrumented = [toolchain](Instrument instrument) {
      return Toolchain(toolchain).build_instrumented(instrument);
    };
    if (toolchain.has_debug_output())
      program.debugging = std::make_unique<Background<std::optional<Command>>>(
          [toolchain] { return toolchain.build_debugging(); }, Begin::when_awaited);
  }
  return program;
}

}  // namespace crosscheck
