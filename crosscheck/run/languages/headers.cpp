#include "crosscheck/run/languages/headers.hpp"

#include <regex>
#include <sstream>

#include "crosscheck/system/errors.hpp"
#include "crosscheck/text/encoding.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

constexpr const char* testlib = "testlib.h";

// The lines up to the one that includes bits/stdc++.h, if it is harmless to compile them twice.
std::string opening_includes(std::string_view text) {
  const std::regex whole_library(R"(#\s*include\s*[<"]bits/stdc\+\+\.h[>"]\s*(//.*)?)");
  const std::regex harmless(
      R"(#\s*(include\s*<[a-z_]+(\.h)?>|define\s+\w+(\s+[\w ]+)?|)"
      R"(pragma\s+(GCC\s+(optimize|target)|warning|comment)\s*\([^()]*\))\s*(//.*)?)");
  std::string opening;
  while (!(text = trimmed(text)).empty()) {
    const std::string_view closer = text.starts_with("/*") ? "*/" : "\n";
    const std::size_t end = std::min(text.find(closer, 2), text.size());
    const std::string line(trimmed(text.substr(0, end)));
    text.remove_prefix(std::min(end + closer.size(), text.size()));
    if (line.starts_with("/*") || (line.starts_with("//") && !line.ends_with('\\'))) continue;
    if (line.size() > 200 || line.ends_with('\\')) break;
    if (std::regex_match(line, whole_library)) return opening + "#include <bits/stdc++.h>\n";
    if (!std::regex_match(line, harmless)) break;
    opening += line + "\n";
  }
  return "";
}

std::optional<Path> users_testlib(const SourceFile& source, const std::vector<Path>& local,
                                  const CompilerFlags& flags) {
  std::vector<Path> places = local;
  places.push_back(source.original.parent_path() / testlib);
  for (const Path& named : flags.named) append(places, {named, named / testlib});
  for (const Path folder : {"/usr/local/include", "/usr/include"})
    places.push_back(folder / testlib);
  std::erase_if(places, [](const Path& one) { return one.filename() != testlib || !is_file(one); });
  return places.empty() ? std::nullopt : std::optional(places.front());
}

// testlib has a random source of its own. In our copy, each way to draw from it asks us first.
std::string with_our_draws(const std::string& text) {
  const std::string whole = "(?:int|long long)";
  const std::vector<std::pair<std::regex, std::string>> openings{
      {std::regex(R"(long long nextBits\(int (\w+)\)\s*\{?)"),
       "return crosscheck_draw(this, sizeof *this, 0, (long long)((1ULL << $1) - 1));"},
      {std::regex(whole + R"( next\()" + whole + R"( (\w+)\)\s*\{?)"),
       "if ($1 > 0) return crosscheck_draw(this, sizeof *this, 0, $1 - 1);"},
      {std::regex(whole + R"( next\()" + whole + R"( (\w+), )" + whole + R"( (\w+)\)\s*\{?)"),
       "if ($1 <= $2) return crosscheck_draw(this, sizeof *this, $1, $2);"},
      {std::regex(R"(double next\(\)\s*\{?)"),
       "return crosscheck_draw_real(this, sizeof *this, 0, 1);"},
      {std::regex(R"(double next\(double (\w+), double (\w+)\)\s*\{?)"),
       "if ($1 < $2) return crosscheck_draw_real(this, sizeof *this, $1, $2);"}};
  std::istringstream lines(text);
  std::string changed = "#include \"../draws.h\"\n#line 1\n";
  std::string first_statement;
  for (std::string line; std::getline(lines, line); changed += line + "\n") {
    const std::string code(trimmed(line));
    for (const auto& [opening, statement] : openings) {
      std::smatch match;
      if (code.size() < 100 && std::regex_match(code, match, opening))
        first_statement = "if (crosscheck_is_steered()) " + match.format(statement);
    }
    // Older versions put the brace on a line of its own.
    if (code.ends_with('{')) line = code + std::exchange(first_statement, {});
  }
  return changed;
}

void add_testlib(Headers& headers, const SourceFile& source, const CompilerFlags& flags,
                 bool is_steered) {
  const Path copy = source.ours("include") / testlib;
  append(headers.flags, {"-iquote", "hosts/include", "-I", "hosts/include"});
  const std::optional<Path> own = users_testlib(source, headers.local, flags);
  if (!own) {
    unpack_host("include/", source);
    return;
  }
  const std::string text = decode_source(read_file(*own));
  headers.key.push_back(content_name(text));
  write_file(copy, is_steered ? with_our_draws(text) : text);
  // Its guard then keeps out the original, by whatever path the source names that.
  if (is_steered) headers.steering += "#include \"include/testlib.h\"\n";
}

// testlib's guard then keeps out the user's copy, by whatever path the source names that.
void add_own_testlib(Headers& headers, const SourceFile& source) {
  append(headers.flags, {"-iquote", "hosts/include", "-I", "hosts/include"});
  unpack_host("include/", source);
  headers.steering = "#define _TESTLIB_H_\n#include \"include/testlib.h\"\n";
  // It is built with flags of its own, and a header for those alone would not pay.
  headers.is_worth_precompiling = false;
}

// A source one or two folders down names one as "../params.h" or "../../params.h".
void add_companions(Headers& headers, const SourceFile& source) {
  make_folder(source.ours("below"));
  headers.flags = {"-iquote", ".", "-iquote", "hosts/below/..", "-iquote", "hosts/below"};
  headers.key = source.companions_key();
}

void require_within(const Path& header, const SourceFile& source) {
  if (source.code.boundary.empty() || is_within(header, source.code.boundary)) return;
  throw UsageError(source.code.file.string() + " includes " + header.string() +
                   ", which is outside its repository");
}

}  // namespace

Headers headers_for(const SourceFile& source, const CompilerFlags& flags,
                    const Settings& settings) {
  const bool is_steered = settings.steers();
  Headers headers{local_headers(source.original)};
  if (!source.code.companions.empty()) add_companions(headers, source);
  const bool is_c = source.language->extensions.front() == ".c";
  const bool has_own_library = contains(headers.local, "stdc++.h", &Path::filename);
  const std::string opening = is_c || has_own_library ? "" : opening_includes(source.text);
  headers.prelude = read_file(unpack_host("secure_crt.h", source)) + opening;
  headers.is_worth_precompiling = !opening.empty();

  std::string& all = headers.text = source.text;
  for (const std::string& other : source.further_sources()) all += source.code.companions.at(other);
  for (const Path& header : headers.local) {
    require_within(header, source);
    headers.key.push_back(header);
    if (header.filename() != testlib) all += decode_source(read_file(header));
  }
  // The same text in another folder may include other files.
  if (std::regex_search(all, std::regex(R"(#\s*include\s*[^<\s]|__has_include)")))
    headers.key.push_back(source.original.parent_path());

  if (is_steered && !is_c) {
    unpack_host("draws.h", source);
    unpack_host("engines.h", source);
    headers.replaces_engines = mentions(all, {"mt19937", "minstd_rand", "default_random_engine",
                                              "ranlux", "knuth_b", "random_device"});
    headers.steering = "#include \"draws.h\"\n";
    if (headers.replaces_engines) headers.steering += "#include \"engines.h\"\n";
  }
  if (settings.is_traced) {
    add_own_testlib(headers, source);
  } else if (!is_c && mentions(all, {testlib})) {
    add_testlib(headers, source, flags, is_steered);
  }
  return headers;
}

}  // namespace crosscheck
