#include "crosscheck/mutation/syntax.hpp"

#include <sstream>

#include "crosscheck/helpers/conventions.hpp"
#include "crosscheck/run/languages/compile.hpp"
#include "crosscheck/system/embedded.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck::mutation {
namespace {

std::string parsed_by_libclang(const Code& code, const std::string& text) {
  const std::optional<Path> parser = helper_program("syntax");
  if (!parser) throw HarnessError("crosscheck-syntax was not built, for want of libclang");
  const ScratchFolder folder;
  const Path original = fs::canonical(fs::absolute(code.file).parent_path());
  // Its companions may be included from one folder further down, as "../params.h".
  const SourceFile source{nullptr, text, folder / "own" / code.file.filename(), original};
  for (const auto& [name, bytes] : code.companions) {
    write_file(folder / "own" / name, bytes);
    write_file(folder / "own/below" / name, bytes);
  }
  write_file(source.copy, text);
  const bool is_c = dialect_of(code) == Dialect::c;
  const Words words =
      joined({*parser, source.copy, "-x", is_c ? "c" : "c++", is_c ? "-std=gnu11" : "-std=gnu++20",
              "-w", "-ferror-limit=0", "-DONLINE_JUDGE", "-iquote", "below", "-iquote", original},
             code.flags);
  Access access{.readable = {original, code.boundary.empty() ? original : code.boundary}};
  make_folder(source.ours(""));
  const Compiled parsed = cached(*parser, joined({text, original}, code.flags), source, {},
                                 [&] { return compile(words, source, access); });
  if (!parsed.ok()) throw HarnessError("libclang cannot parse it: " + gist(parsed.errors));
  return parsed.output;
}

std::string parsed_by(const std::string& name, const std::string& text, const Settings& settings) {
  const Code code{.file = "/" + name,
                  .companions = {{name, std::string(embedded_files().at("runtime/" + name))}},
                  .boundary = "/nowhere"};
  const Helper parser = build_judge({code}, Role::checker, settings);
  const HelperRun run = parser.run({text}, {RunMode::Start::fresh}, parser.most_seconds());
  if (!run.ok())
    throw HarnessError("it cannot be parsed: " + gist(split(run.errors + " ").back(), 1));
  return run.output;
}

}  // namespace

std::optional<Dialect> dialect_of(const Code& code) {
  const std::string extension = code.typed_name().extension();
  if (code.is_scripted) return std::nullopt;
  if (takes_flags(code.typed_name())) return extension == ".c" ? Dialect::c : Dialect::cpp;
  if (extension == ".java") return Dialect::java;
  if (contains(Words{".py", ".py3", ".pypy", ".pypy3"}, extension)) return Dialect::python;
  return std::nullopt;
}

std::vector<SyntaxNode> syntax_of(const Code& code, const std::string& text,
                                  const Settings& settings) {
  static const Words kinds{"binary", "constant", "condition", "statement", "call",
                           "bound",  "value",    "read",      "size",      "alias"};
  static const Words types{"number", "wide", "real", "other"};
  const Dialect dialect = dialect_of(code).value();
  const std::string lines =
      dialect <= Dialect::cpp
          ? parsed_by_libclang(code, text)
          : parsed_by(dialect == Dialect::java ? "Syntax.java" : "syntax.py", text, settings);
  std::vector<SyntaxNode> nodes;
  for (const std::string& line : split(lines)) {
    std::istringstream words(line);
    std::string kind;
    std::string type;
    std::vector<Span> spans;
    words >> kind >> type;
    for (Span span; words >> span.begin >> span.end;) spans.push_back(span);
    // A macro may put the parts of an expression anywhere.
    const auto is_sound = [&](Span span) {
      return span.begin < span.end && span.end <= text.size();
    };
    if (spans.empty() || !std::ranges::all_of(spans, is_sound)) continue;
    nodes.push_back({static_cast<SyntaxNode::Kind>(std::ranges::find(kinds, kind) - kinds.begin()),
                     static_cast<SyntaxNode::Type>(std::ranges::find(types, type) - types.begin()),
                     spans.front(),
                     {spans.begin() + 1, spans.end()}});
  }
  return nodes;
}

}  // namespace crosscheck::mutation
