#include "bench/driver/machine_code.hpp"

#include <algorithm>
#include <regex>
#include <sstream>

#include "crosscheck/problem/parts.hpp"

namespace crosscheck {
namespace {

// A new comment moves the source lines, and nothing else.
bool have_same_code(const Path& ours, const Path& theirs) {
  if (!fs::exists(ours) || !fs::exists(theirs)) return false;
  if (read_file(ours, SIZE_MAX) == read_file(theirs, SIZE_MAX)) return true;
  const ScratchFolder scratch;
  const auto strip = [&](const Path& file, const char* copy) {
    return run_command({{"objcopy", "--strip-debug", "--remove-section=.note.gnu.build-id",
                         "--remove-section=.llvm_addrsig", file, scratch / copy}})
        .ok();
  };
  return strip(ours, "ours") && strip(theirs, "theirs") &&
         read_file(scratch / "ours", SIZE_MAX) == read_file(scratch / "theirs", SIZE_MAX);
}

// Weak symbols are left out, since each file that uses one has its own copy.
void add_symbols(ObjectFile& object, const Path& file) {
  const Completed run = run_command({{"nm", "--portability", "--extern-only", file}});
  if (!run.ok()) object.solver_file.clear();
  std::istringstream lines(run.output);
  for (std::string name, kind, rest; lines >> name >> kind && std::getline(lines, rest);) {
    if (kind == "U") object.uses.insert(name);
    if (kind == "T" || kind == "D" || kind == "B" || kind == "R") object.defines.insert(name);
  }
}

std::vector<ObjectFile> compare_objects(const BuildFolder& ours, const BuildFolder& theirs) {
  // See _crosscheck_objects() in add_problem.cmake.
  static const std::regex of_a_problem(
      R"(/crosscheck_([^/]+)_(solvers|reference|sources|rest)_plain\.dir/)");
  auto all = ours.objects();
  all.merge(theirs.objects());
  std::vector<ObjectFile> objects;
  for (const std::string& name : all) {
    std::smatch parts;
    std::regex_search(name, parts, of_a_problem);
    ObjectFile& object = objects.emplace_back(
        ObjectFile{parts[1], "", !have_same_code(ours.build / name, theirs.build / name)});
    if (parts[2] != "solvers") continue;
    object.solver_file = Path(name).stem().stem();
    add_symbols(object, ours.build / name);
  }
  return objects;
}

// Empty if the solver has no file of its name.
std::set<const ObjectFile*> reached_by(const BenchName& name,
                                       const std::vector<ObjectFile>& objects) {
  std::vector<const ObjectFile*> waiting;
  for (const ObjectFile& object : objects) {
    if (object.problem == name.problem && object.solver_file == family_of(name.solver))
      waiting.push_back(&object);
  }
  std::set<const ObjectFile*> reached(waiting.begin(), waiting.end());
  while (!waiting.empty()) {
    const ObjectFile& user = *waiting.back();
    waiting.pop_back();
    for (const ObjectFile& object : objects) {
      const auto is_used = [&](const std::string& symbol) { return user.uses.contains(symbol); };
      if (std::ranges::any_of(object.defines, is_used) && reached.insert(&object).second)
        waiting.push_back(&object);
    }
  }
  return reached;
}

}  // namespace

Words with_same_code(const Words& names, const std::vector<ObjectFile>& objects) {
  std::set<const ObjectFile*> accounted_for;
  for (const std::string& name : names) accounted_for.merge(reached_by(BenchName(name), objects));
  Words same = names;
  std::erase_if(same, [&](const std::string& whole) {
    const BenchName name(whole);
    const std::set<const ObjectFile*> reached = reached_by(name, objects);
    return std::ranges::any_of(objects, [&](const ObjectFile& object) {
      if (!object.differs || (!object.problem.empty() && object.problem != name.problem))
        return false;
      if (object.solver_file.empty()) return true;
      return !name.is_reading() &&
             (reached.empty() || reached.contains(&object) || !accounted_for.contains(&object));
    });
  });
  return same;
}

Words with_same_code(const Words& names, const BuildFolder& ours, const BuildFolder& theirs) {
  if (have_same_code(ours.bench_program(), theirs.bench_program())) return names;
  const std::vector<ObjectFile> objects = compare_objects(ours, theirs);
  // Then the difference is in how they were linked, or this is no Ninja build.
  if (std::ranges::none_of(objects, &ObjectFile::differs)) return {};
  return with_same_code(names, objects);
}

}  // namespace crosscheck
