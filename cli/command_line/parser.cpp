#include "cli/command_line/parser.hpp"

#include <CLI/CLI.hpp>
#include <charconv>
#include <cmath>
#include <random>
#include <sstream>

#include "cli/command_line/completion.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck {
namespace {

constexpr const char* four_jobs = R"(Finds the inputs that break a solution to a judge problem.

My answer is wrong. Find the smallest input on which it differs from a brute force:
  crosscheck stress mine.cpp brute.py --statement problem.txt
My program is slow. Find the input that makes it so, and the line:
  crosscheck slow mine.cpp --statement problem.txt
I set a problem. Find what its tests let through, and build better ones:
  crosscheck suite FOLDER --build
I optimize a solver. See that it is still right, and no slower than before:
  crosscheck verify && crosscheck bench --against HEAD
)";

constexpr const char* terms =
    R"(PROBLEM is a name from `crosscheck list`, or the path of a problem folder: testcase.ac, Kattis/ICPC,
Library Checker, Polygon, or plain .in and .out files. T is a duration: 90s, 20m, 8h.
Exit codes: 0 nothing found, 1 a finding, 2 bad usage or input, 3 the harness could not do the job,
4 a failure only on an input that may be illegal.)";

// An empty value is most often a shell variable that was not set.
std::string complaint_if_empty(const std::string& given) {
  return given.empty() ? "it is empty" : "";
}

class CommandLine {
 public:
  CommandLine() {
    app_.footer(terms);
    app_.set_version_flag("--version", "crosscheck " CROSSCHECK_VERSION);
    app_.require_subcommand(0, 1);
    options_.seed = std::random_device{}();
    add_stress_command();
    add_slow_command();
    add_suite_command();
    are_long_ = false;
    add_input_commands();
    are_long_ = true;
    add_verify_commands();
    add_campaign_commands();
    add_bench_command();
    add_check_command();
    are_long_ = false;
    command("new", "Write a working folder for a further problem", "new lis");
    current_->add_option("NAME", options_.name, "The folder, and the problem's name")->required();
    current_->add_flag("--kattis", options_.is_kattis, "Write a small Kattis/ICPC package instead");
    command("completion", "Print the script that lets a shell complete these commands",
            "completion bash");
    current_->add_option("SHELL", shell_, "bash, zsh or fish")
        ->required()
        ->check(CLI::IsMember({"bash", "zsh", "fish"}).description(""));
  }

  std::variant<Invocation, int> parse(int argc, char** argv) {
    try {
      app_.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      std::ostringstream complaint;
      if (app_.exit(error, std::cout, complaint) == 0) return exit_clean;
      remark(complaint.str());
      return exit_usage;
    }
    if (!shell_.empty()) {
      emit(completion_script(shell_, described_commands()));
      return exit_clean;
    }
    if (chosen_) return *chosen_;
    remark(app_.help());
    return exit_usage;
  }

 private:
  static CommandWords words_of(const CLI::App& command) {
    CommandWords words{command.get_name(), command.get_description()};
    for (const CLI::Option* option : command.get_options()) {
      for (const std::string& name : option->get_lnames()) words.flags.push_back("--" + name);
    }
    return words;
  }

  std::vector<CommandWords> described_commands() const {
    return mapped(app_.get_subcommands(nullptr),
                  [](const CLI::App* one) { return words_of(*one); });
  }

  // The options that several commands have.
  enum Common : std::uint8_t {
    problem,
    any_problem,
    input_file,
    input_files,
    programs,
    trust,
    time_limit,
    memory_limit,
    json,
    seed,
    jobs,
    dir,
    mutant,
    statement,
    validator,
    examples,
    fixed
  };

  void command(const char* name, const char* summary, const std::string& example,
               const std::vector<Common>& shared = {}) {
    current_ = app_.add_subcommand(name, summary);
    current_->footer("Example:\n  crosscheck " + example);
    current_->callback([this, name, is_long = are_long_] { chosen_ = {name, options_, is_long}; });
    for (const Common option : shared) add(option);
  }

  CLI::Option* text(const char* name, std::string& value, const char* type, const char* help) {
    return current_->add_option(name, value, help)->type_name(type)->check(complaint_if_empty);
  }

  CLI::Option* list(const char* name, Words& values, const char* type, const std::string& help) {
    return current_->add_option(name, values, help)->type_name(type);
  }

  CLI::Option* repeatable(const char* name, Words& values, const char* type,
                          const std::string& help) {
    return list(name, values, type, help + "; may be repeated")->allow_extra_args(false);
  }

  CLI::Option* number(const char* name, int& value, int most, const char* help) {
    return current_->add_option(name, value, help)
        ->type_name("N")
        ->check(CLI::Range(1, most).description(""));
  }

  void read_seed(const std::string& given) {
    options_.has_seed = true;
    const char* end = given.data() + given.size();
    const auto [stop, error] = std::from_chars(given.data(), end, options_.seed);
    if (error != std::errc{} || stop != end)
      throw CLI::ValidationError("--seed",
                                 "'" + given + "' is not a whole number from 0 to 2^64 - 1");
  }

  CLI::Option* add(Common option) {
    switch (option) {
      case problem:
        return text("PROBLEM", options_.problem, "", "Its name, or its folder")->required();
      case any_problem:
        return text("PROBLEM", options_.problem, "",
                    "Its name, or its folder; all built-in ones by default");
      case input_file: return text("FILE", options_.file, "", "The input; stdin by default");
      case input_files:
        return current_->add_option("FILE", options_.files, "The inputs")->required();
      case programs:
        return list("--program", options_.programs, "FILE",
                    "For a folder: these, and not its right solutions");
      case trust:
        return current_->add_flag("--trust", options_.trust,
                                  "Run a folder's programs even if there is no sandbox");
      case time_limit:
        return text("--time-limit", options_.time_limit, "T",
                    "CPU time for one test, in any language");
      case memory_limit:
        return number("--memory-limit", options_.memory_limit, 1 << 20,
                      "Memory for one test, in MB");
      case json: return current_->add_flag("--json", options_.json, "Print one JSON document");
      case seed:
        return current_
            ->add_option_function<std::string>("--seed",
                                               std::bind_front(&CommandLine::read_seed, this),
                                               "Repeat a run; random by default")
            ->type_name("N");
      case jobs:
        return number("--jobs", options_.jobs, 1024,
                      "Processes at a time; by default, the cores that we may use");
      case dir:
        return text("--dir", options_.dir, "DIR", "Where results go; crosscheck-out by default")
            ->each([this](const std::string&) { options_.has_dir = true; });
      case mutant:
        return text("--mutant", options_.mutant, "NAME",
                    "Test a planted fault in the solvers' place");
      case statement:
        return text("--statement", options_.statement, "FILE",
                    "The problem's statement, as text, Markdown, LaTeX or HTML");
      case validator:
        return text("--validator", options_.validator, "FILE",
                    "A program that exits with 0 on a valid input, or a .ctd file");
      case examples:
        return list("--input", options_.inputs, "FILE", "Valid inputs, such as the samples");
      default:
        return repeatable("--fixed", options_.fixed, "KEY",
                          "Close a finding that a pass cannot show to be fixed");
    }
  }

  void add_input_commands() {
    command("list", "Show the problems, with their solvers, mutants and worst cases", "list --json",
            {any_problem, json});

    command("solve", "Print the judge's answer", "solve PROBLEM input.txt --solver reference",
            {problem, trust, input_file});
    text("--solver", options_.solver, "NAME", "A solver, or reference; tuned by default");

    command("validate", "Say what is wrong with each input", "validate PROBLEM a.in b.in --strict",
            {problem, trust, input_files});
    current_->add_flag("--strict", options_.strict, "Demand the judge's exact layout");

    command("format", "Show what crosscheck understands of a problem's input",
            "format --statement problem.txt", {statement, validator, examples, json});

    command("gen", "Generate inputs", "gen PROBLEM --seed 1 --count 100 --dir cases",
            {statement, validator, examples, trust, seed, dir});
    text("PROBLEM", options_.problem, "",
         "Its name, or its folder; with none, only .in files are written");
    text("--worst", options_.worst, "NAME", "A worst case from `list`");
    number("--count", options_.count, 100'000'000, "Write this many .in and .out pairs to DIR");

    command("explain", "Show what happens on an input",
            "explain PROBLEM input.txt --html path.html", {problem, input_file});
    text("--html", options_.html, "FILE", "Also write a page with a step slider");
  }

  void add_verify_commands() {
    command("verify", "Cross-validate every solver, or a folder's tests and solutions",
            "verify PROBLEM --seed 7 --time 2m",
            {trust, statement, time_limit, memory_limit, seed, mutant, dir, jobs, json});
    text("--time", options_.time, "T", "Go as deep as two cores get in about this time");
    list("PROBLEM", options_.problem_list, "", "Names or folders; all built-in ones by default")
        ->check(complaint_if_empty);
    text("--html", options_.html, "FILE", "Also write a page");
    text("--junit", options_.junit, "FILE", "Also write a JUnit report");
    repeatable("--solver", options_.solvers, "NAME", "Only this solver")->excludes("--mutant");
    current_->add_flag("--fail-fast", options_.fail_fast, "Stop at the first finding");

    command("replay", "Run every solver on saved inputs, plainly and under sanitizers",
            "replay PROBLEM input.txt", {problem, programs, trust, mutant, input_files});

    command("mutants", "Show which engine finds which planted fault, and how soon",
            "mutants --seed 1", {any_problem, seed, jobs, json});
    current_->add_flag("--fail-fast", options_.fail_fast,
                       "Try no further engine on a killed mutant");
  }

  void add_campaign_commands() {
    command("fuzz", "Run a fuzzing campaign; the same DIR resumes it", "fuzz --time 8h --dir night",
            {any_problem, programs, trust, statement, time_limit, memory_limit, jobs, seed, mutant,
             dir, json, fixed});
    text("--time", options_.time, "T", "How long; 10m by default");

    command("report", "Merge campaigns, or runs of suite, and write their report",
            "report night/shard-* --dir merged", {dir, json});
    current_->add_option("DIR", options_.files, "The campaigns")->required();

    command("fold", "Add a campaign's findings and minimized inputs to the corpus", "fold night");
    text("DIR", options_.dir, "", "The campaign; crosscheck-out by default");
    text("--into", options_.into, "FOLDER", "A corpus other than this build's");
  }

  void add_bench_command() {
    command("bench", "Benchmark, compare, or hunt for slow inputs",
            "bench PROBLEM --filter tuned/ --against HEAD",
            {any_problem, programs, trust, statement, time_limit, memory_limit, seed, dir, json});
    text("--filter", options_.filter, "REGEX", "Only the names PROBLEM/SOLVER/CASE that match");
    list("--input", options_.files, "FILE", "Time these inputs instead");
    text("--against", options_.against, "REF|FILE",
         "Compare with a git revision, or a saved --json run");
    current_->add_option("--threshold", options_.threshold, "The slowdown that fails; 5 by default")
        ->type_name("PERCENT")
        ->check(CLI::Range(0.1, 1000.0).description(""))
        ->check([](const std::string& given) {
          // No comparison holds for NaN, so a range lets it through.
          return std::isnan(std::strtod(given.c_str(), nullptr)) ? "it is not a number" : "";
        });
    text("--search", options_.search, "T", "Hunt this long for each solver's slowest input")
        ->excludes("--against", "--input", "--filter");
    text("--html", options_.html, "FILE", "Where the page goes; DIR/bench.html by default");
  }

  void add_check_command() {
    command("check", "Test outside programs, and show the smallest input that breaks each",
            "check PROBLEM mine.cpp Main.java", {problem, trust, statement, jobs, seed, dir, json});
    text("--time", options_.time, "T", "For each program's generated inputs; 10s by default");
    current_->add_option("PROGRAM", options_.files, "Source files or executables");
    add_judging_flags();
  }

  void add_stress_command() {
    command("stress", "Show the smallest input on which a program and a brute force differ",
            "stress mine.cpp brute.py --statement problem.txt",
            {statement, validator, jobs, seed, dir, json, fixed});
    text("--time", options_.time, "T", "How long to look; 10s by default");
    list("FILES", options_.files, "TEXT",
         "PROGRAM REFERENCE [GENERATOR...], as source files or executables. REFERENCE may be - for "
         "none, and a GENERATOR may have arguments, as in 'gen.py {seed} 8'")
        ->required();
    current_->add_flag("--watch", options_.watches, "Run again whenever one of the files is saved");
    add_judging_flags();
  }

  void add_slow_command() {
    command("slow", "Find the input that makes a program slow, and say why",
            "slow mine.cpp --statement problem.txt",
            {statement, validator, trust, jobs, seed, dir, json, fixed});
    text("--time", options_.time, "T", "How long to look; 30s by default");
    list("FILES", options_.files, "TEXT", "PROGRAM [GENERATOR...], as source files or executables");
    text("--problem", options_.problem, "PROBLEM", "Take the inputs from this problem or folder");
    text("--reference", options_.reference, "FILE", "A right program, to find wrong answers too");
    text("--html", options_.html, "FILE", "Also write a page");
    current_->add_flag("--no-recipes", options_.has_no_recipes,
                       "Use no known pattern or trap, only the general search");
    add_judging_flags();
  }

  void add_suite_command() {
    command("suite", "Say what a problem's tests miss, and build better ones",
            "suite FOLDER --build",
            {statement, validator, trust, time_limit, memory_limit, jobs, seed, dir, json});
    list("FOLDER", options_.problem_list, "", "Problem folders")
        ->required()
        ->check(complaint_if_empty);
    current_->add_flag("--build", options_.builds,
                       "Write new tests that fill the holes, below DIR");
    text("--time", options_.time, "T",
         "For each folder's hunt; 30s by default, or 80s with --build");
    number("--count", options_.count, 10'000, "The most new tests for each group; 30 by default")
        ->needs("--build");
    repeatable("--program", options_.programs, "FILE", "A right solution that the folder lacks");
    text("--checker", options_.checker, "FILE",
         "A program that judges an output, for several right answers");
    text("--shard", options_.shard, "K/N", "Take every Nth folder, beginning with number K from 0");
    text("--html", options_.html, "FILE", "Also write a page");
  }

  void add_judging_flags() {
    text("--cmd", options_.command, "COMMAND",
         "A shell command in PROGRAM's place, for any other language");
    repeatable("--flags", options_.flags, "FLAGS",
               "For the C and C++ compilers, such as '-I lib -DLOCAL'");
    current_->add_flag("--pypy", options_.pypy, "Run .py files with PyPy");
    add(time_limit);
    add(memory_limit);
    list("--input", options_.inputs, "FILE", "Try these inputs too, and shrink one that fails");
    text("--interactor", options_.interactor, "FILE",
         "A program that plays the judge in an interactive problem");
    const auto read_tolerance = [this](const std::string& given) {
      options_.tolerance = number_in(given);
      if (options_.tolerance.value_or(-1) < 0)
        throw CLI::ValidationError("--tolerance",
                                   "'" + given + "' is not a number of at least 0, such as 1e-6");
      if (*options_.tolerance >= 1)
        throw CLI::ValidationError(
            "--tolerance",
            "'" + given + "' would accept 0 for any number. It must be below 1, such as 1e-6");
    };
    current_
        ->add_option_function<std::string>("--tolerance", read_tolerance,
                                           "Accept a number within this, absolutely or relatively")
        ->type_name("E");
    current_->add_flag("--ignore-case", options_.ignore_case, "Accept Yes for YES");
    text("--checker", options_.checker, "FILE",
         "A program that judges an output, for several right answers")
        ->excludes("--tolerance", "--ignore-case");
  }

  CLI::App app_{four_jobs, "crosscheck"};
  CLI::App* current_ = nullptr;
  // Of the commands that are being added.
  bool are_long_ = true;
  std::optional<Invocation> chosen_;
  Options options_;
  std::string shell_;
};

}  // namespace

std::variant<Invocation, int> parse_command_line(int argc, char** argv) {
  return CommandLine().parse(argc, argv);
}

}  // namespace crosscheck
