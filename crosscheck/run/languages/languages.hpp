// A language is a row of one table. Those with a warm host also have a function of their own.
#pragma once

#include <map>

#include "crosscheck/run/program.hpp"

namespace crosscheck {

struct Language;

struct SourceFile {
  const Language* language;
  // In UTF-8.
  std::string text;
  // The same, in a folder of ours.
  Path copy;
  Path original;
  Code code = {};

  // The names of its companions that are in its own language.
  Words further_sources() const;
  // What a build depends on besides the text.
  Words companions_key() const;
  // A place below the copy's folder, for what we add and build.
  Path ours(const Path& name) const { return copy.parent_path() / "hosts" / name; }
};

// What a judge gives a language, from the problem's limits.
struct Allowance {
  double time_factor = 1;
  double more_seconds = 0;
  int memory_factor = 1;
  int more_mb = 0;
  // For its runtime, which is not held against the program.
  int runtime_mb = 0;
};

// Python's, which languages that we do not know get too.
inline constexpr Allowance interpreted{3, 2, 2, 32};

Program prepare_plainly(const SourceFile& source, const Settings& settings);
Program prepare_native(const SourceFile& source, const Settings& settings);
Program prepare_java(const SourceFile& source, const Settings& settings);
Program prepare_python(const SourceFile& source, const Settings& settings);
Program prepare_executable(const Path& file, const Path& folder, const Settings& settings);
Program prepare_scripted(const Code& code, const Path& folder, const Settings& settings);

void steer_javascript(Program& program, const SourceFile& source);

// Adds what is the same in every language.
Program with_settings(Program program, const Settings& settings);

struct Language {
  Words extensions;
  // The first of these that is on PATH is {tool}.
  Words tools;
  // Debian's package of that.
  std::string package;
  // These may name {tool}, {source}, {built}, and {memory} and {stack} in MB. A build may begin
  // with variables.
  Words build;
  Words run;
  Allowance allowance = {};
  // Arguments that make the tool print the folder that it is installed in. What is on PATH may be a
  // version manager's stand-in, which needs the home folder.
  Words locate = {};
  Program (*prepare)(const SourceFile&, const Settings&) = prepare_plainly;
  // Its compiler is given every source. Others find them by themselves.
  bool lists_sources = false;
  // For a language that is prepared plainly: takes over a generator's draws.
  void (*steer)(Program&, const SourceFile&) = nullptr;
};

const std::vector<Language>& languages();

Limits limits_for(const Allowance& allowance, const Settings& settings);

// The words, with each {name} replaced by its value.
Words filled(Words words, const std::map<std::string, std::string>& values);

// A way to start what we have built, with the environment that a judge would give it.
Command as_on_a_judge(Words words, const Words& environment = {});

// Writes the files of crosscheck/runtime whose names begin so among `source.ours`, and gives
// the path of that name.
Path unpack_host(const std::string& name, const SourceFile& source);

// Throws a HarnessError that names the package, if none of these is on PATH.
Path require_tool(const Words& names, const std::string& package);

}  // namespace crosscheck
