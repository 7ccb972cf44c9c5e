// BAPCtools' generators/generators.yaml, which says how a Kattis/ICPC package's tests are made.
#include <fmt/format.h>

#include <regex>
#include <span>

#include "crosscheck/spec/formats/kattis.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/shell.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck {
namespace {

// SHA-512, modulo 2^31.
std::string hashed_seed(const std::string& text) {
  const Completed run =
      run_command({{"/bin/sh", "-c", "printf %s \"$1\" | sha512sum", "sh", text}}, 20);
  if (!run.ok() || run.output.size() < 128) throw HarnessError("sha512sum does not work");
  return std::to_string(std::stoul(run.output.substr(120, 8), nullptr, 16) & 0x7fffffff);
}

// A number, a list, or "A..=B".
std::vector<std::int64_t> counts_in(const Node& count) {
  const auto whole = [&](const std::string& text) {
    const std::optional<long double> number = number_in(text);
    if (!number || std::abs(*number) > 1e15)
      count.reject("should be a number, a list of numbers, or a range such as -4..=5");
    return static_cast<std::int64_t>(*number);
  };
  if (count.is_list()) return mapped(count.words(), whole);
  const std::string text = count.text();
  const std::size_t dots = text.find("..=");
  const bool is_range = dots != std::string::npos;
  const std::int64_t first = is_range ? whole(text.substr(0, dots)) : 1;
  const std::int64_t last =
      is_range ? whole(text.substr(dots + 3)) : static_cast<std::int64_t>(count.count(1));
  if (std::cmp_greater_equal(last - first, most_tests))
    count.reject("lists more than " + with_commas(most_tests) + " tests");
  return mapped(std::views::iota(first, std::max(first, last + 1)));
}

bool is_folder_of_tests(const Node& entry) {
  const Words keys{"copy", "generate", "count", "match", "in", "ans", "out", "interaction", "yaml"};
  return entry.is_map() &&
         std::ranges::none_of(keys, [&](const std::string& key) { return entry[key].exists(); });
}

// What an entry takes from the folders above it.
struct Inherited {
  Path name;
  GroupSettings settings;
  std::string salt;
  int tries = 1;

  void take_from(const Node& node) {
    salt = node["random_salt"].text(salt);
    tries = static_cast<int>(std::clamp<std::size_t>(node["retries"].count(tries), 1, 1000));
  }
};

class GeneratorsFile {
 public:
  GeneratorsFile(ProblemSpec& spec, const Package& package)
      : spec_(spec), package_(package), root_(package.tree.manifest("generators/generators.yaml")) {
    for (const StoredTest& test : spec.tests)
      stored_.insert(without_numbers(Path(test.name).replace_extension()));
  }

  void read() {
    if (root_.exists()) add_folder(root_, {"data", settings_below(package_, "data"), ""});
  }

 private:
  // Entries of a list get numbers before their names, of a width that depends on the whole file.
  static std::string without_numbers(const Path& name) {
    static const std::regex number(R"(/\d+-)");
    static const std::regex padding(R"(-0+(\d+)$)");
    return std::regex_replace(std::regex_replace(name.string().substr(0, 1000), number, "/"),
                              padding, "-$1");
  }

  // NOLINTNEXTLINE(misc-no-recursion): a manifest's depth is bounded.
  void add_folder(const Node& node, Inherited place) {
    place.settings = place.settings.with(node["testdata.yaml"]).with(node["test_group.yaml"]);
    place.take_from(node);
    if (node["include"].exists())
      spec_.leave_out_tests("the tests that generators.yaml includes in " + place.name.string() +
                            ", which run only in their own group");
    std::size_t number = 0;
    const Node& data = node["data"];
    for (const Node& item : data.items()) {
      for (const Node& entry : data.is_list() ? std::span(item.items()) : std::span(&item, 1)) {
        Inherited below = place;
        const bool is_numbered = data.is_list() || entry.key.empty();
        below.name /= is_numbered ? fmt::format("{:02}-{}", ++number, entry.key) : entry.key;
        if (!mentions(below.name.string(), {"data/sample", "data/secret"})) {
          if (!package_.tree.has_folder(below.name))
            spec_.leave_out(below.name.string() +
                            " of generators.yaml, which holds no tests for solutions");
          continue;
        }
        for (const char* own : {"testdata.yaml", "test_group.yaml"})
          below.settings = below.settings.with(package_.tree.manifest(below.name / own));
        if (is_folder_of_tests(entry))
          add_folder(entry, below);
        else if (entry.exists())
          add_entry(entry, below);
      }
    }
  }

  void add_entry(const Node& entry, Inherited place) {
    const Node& keys = entry.is_map() ? entry : Node{};
    place.take_from(keys);
    const std::size_t group = spec_.group_of(place.settings.with(keys["yaml"]).as_group(package_));
    const std::string command =
        package_.with_constants((entry.is_map() ? entry["generate"] : entry).text());
    const std::vector<std::int64_t> counts = counts_in(keys["count"]);
    const bool is_stored = stored_.contains(without_numbers(place.name));
    for (const std::int64_t count : counts) {
      if (++entries_ > most_tests)
        root_.reject("lists more than " + with_commas(most_tests) + " tests");
      const std::string ending = keys["count"].exists() ? fmt::format("-{}", count) : "";
      StoredTest test{.name = place.name.string() + ending, .group = group};
      const std::string salt = place.salt + (count == 1 ? "" : fmt::format(":{}", count - 1));
      if (!command.empty())
        take_command(test,
                     ending.empty() ? command : replaced(command, "{count}", std::to_string(count)),
                     salt, place.tries);
      const bool is_usable = take_written(test, keys) || test.call;
      if (is_stored || stored_.contains(without_numbers(test.name))) continue;
      if (is_usable)
        spec_.tests.push_back(test);
      else
        spec_.leave_out_tests("the test " + test.name + ", which we cannot make");
    }
  }

  // As in `gen 10 {seed}`.
  void take_command(StoredTest& test, const std::string& command, const std::string& salt,
                    int tries) {
    if (command.size() > 2000) root_.reject("has a command of more than 2,000 bytes");
    const std::string marked = std::regex_replace(replaced(command, "{name}", "testcase"),
                                                  std::regex(R"(\{seed(:\d+)?\})"), seed_mark);
    const Words words = split_arguments(marked);
    const auto generator = words.empty() ? std::nullopt : generator_named(words.front());
    if (!generator) return;
    test.call = {*generator,    {words.begin() + 1, words.end()}, "testcase.in", {}, tries,
                 "testcase.ans"};
    if (mentions(marked, {seed_mark}))
      test.call->seed = [=] { return hashed_seed(salt + std::string(trimmed(command))); };
    GeneratorPlan& plan = spec_.generators[*generator];
    if (plan.commands.empty() || plan.commands.back() != test.call->arguments)
      plan.commands.push_back(test.call->arguments);
    plan.group = test.group;
    plan.tries = std::max(plan.tries, tries);
  }

  // What is written in the file beats a copy, and that beats a generator.
  bool take_written(StoredTest& test, const Node& keys) const {
    const Tree& tree = package_.tree;

    if (keys["copy"].exists()) {
      const std::string stem = in_generators(keys["copy"].text());
      if (tree.has_file(stem + ".in")) test.input = tree.at(stem + ".in");
      if (tree.has_file(stem + ".ans")) test.answer = tree.at(stem + ".ans");
    }
    if (keys["ans"].kind == Node::Kind::text) test.answer_text = with_line_end(keys["ans"].text());
    if (keys["in"].exists() || !test.input.empty()) test.call.reset();
    if (keys["in"].kind != Node::Kind::text) return !test.input.empty();
    test.input.clear();
    test.input_text = with_line_end(keys["in"].text());
    return true;
  }

  // A slash at the start stands for the package.
  static Path in_generators(const std::string& name) {
    return name.starts_with('/') ? name.substr(1) : "generators/" + name;
  }

  std::optional<std::size_t> generator_named(const std::string& name) {
    if (known_.contains(name)) return known_[name];
    const Words files = root_["generators"][name].words();
    std::map<Path, std::string> given;
    for (const std::string& file : files)
      given[Path(file).filename()] =
          package_.with_constants(read_file(package_.tree.at(in_generators(file))));
    const Path start = in_generators(files.empty() ? name : files.front());
    const std::optional<Code> code = package_program(package_, start, given, start.filename());
    if (!code) {
      spec_.leave_out("the generator " + name +
                      ", which is missing, or in a language that we do not run");
      return known_[name] = std::nullopt;
    }
    spec_.generators.push_back({*code, {}, true, 0, "testcase.in"});
    return known_[name] = spec_.generators.size() - 1;
  }

  ProblemSpec& spec_;
  const Package& package_;
  Node root_;
  std::set<std::string> stored_;
  std::map<std::string, std::optional<std::size_t>> known_;
  std::size_t entries_ = 0;
};

}  // namespace

void add_generators(ProblemSpec& spec, const Package& package) {
  GeneratorsFile(spec, package).read();
}

}  // namespace crosscheck
