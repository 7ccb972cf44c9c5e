#include "crosscheck/spec/manifest.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <pugixml.hpp>

#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/encoding.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck {
namespace {

using Kind = Node::Kind;

// NOLINTBEGIN(misc-no-recursion): `begin` bounds the depth.
class ManifestReader {
 public:
  explicit ManifestReader(const Path& file) : file_(on_one_line(file.string())) {}

  Node yaml(const std::string& text) try {
    require_shallow_brackets(text);
    return from(YAML::Load(text), "", 0);
  } catch (const YAML::Exception& error) {
    // That is what the library calls its own bound on depth.
    if (error.msg == YAML::ErrorMsg::BAD_FILE) refuse_depth();
    refuse(fmt::format("is not valid YAML: line {}: {}", error.mark.line + 1, error.msg));
  }

  Node toml(const std::string& text) try {
    require_shallow_brackets(text);
    // Each dot in a key is a level, and the library recurses on them without a bound.
    if (std::ranges::count(text, '.') > 5000) refuse("has more than 5,000 dots");
    return from(toml::parse(text), "", 0);
  } catch (const toml::parse_error& error) {
    refuse(fmt::format("is not valid TOML: line {}: {}", error.source().begin.line,
                       error.description()));
  }

  Node xml(const std::string& text) {
    pugi::xml_document document;
    const pugi::xml_parse_result result =
        document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
      refuse(fmt::format("is not valid XML: line {}: {}",
                         std::ranges::count(text.substr(0, result.offset), '\n') + 1,
                         result.description()));
    }
    return from(document.document_element(), 0);
  }

 private:
  [[noreturn]] void refuse(const std::string& why) const { throw UsageError(file_ + " " + why); }
  [[noreturn]] void refuse_depth() const {
    refuse(fmt::format("is nested more than {} levels deep", most_manifest_depth));
  }

  // A parser may be slow to get to the bottom. Brackets in a quoted test count too, so this is
  // loose.
  void require_shallow_brackets(const std::string& text) const {
    int open = 0;
    for (const char letter : text) {
      if (letter == ']' || letter == '}') open = std::max(open - 1, 0);
      if ((letter == '[' || letter == '{') && ++open > 400) refuse_depth();
    }
  }

  // A few lines of YAML can repeat each other until they stand for a billion values.
  Node begin(Kind kind, const std::string& key, const std::string& value, int depth) {
    if (depth > most_manifest_depth) refuse_depth();
    bytes_ += key.size() + value.size();
    if (++values_ > 200'000 || bytes_ > 8 * most_manifest_bytes)
      refuse("is too large: it stands for more than 200,000 values or 8 MB");
    return {kind, file_, key, value};
  }

  Node from(const YAML::Node& source, const std::string& key, int depth) {
    if (source.IsScalar()) return begin(Kind::text, key, source.Scalar(), depth);
    Node node = begin(source.IsMap()        ? Kind::map
                      : source.IsSequence() ? Kind::list
                                            : Kind::missing,
                      key, "", depth);
    for (const auto& child : source) {
      node.children.push_back(node.is_map() ? from(child.second, child.first.Scalar(), depth + 1)
                                            : from(child, key, depth + 1));
    }
    return node;
  }

  Node from(const toml::node& source, const std::string& key, int depth) {
    if (const auto* whole = source.as_integer())
      return begin(Kind::integer, key, std::to_string(whole->get()), depth);
    if (const auto* real = source.as_floating_point())
      return begin(Kind::real, key, fmt::format("{:#}", real->get()), depth);
    if (const auto* truth = source.as_boolean())
      return begin(Kind::text, key, truth->get() ? "true" : "false", depth);
    if (source.is_value()) return begin(Kind::text, key, source.value_or(std::string()), depth);
    Node node = begin(source.is_table() ? Kind::map : Kind::list, key, "", depth);
    if (const toml::table* table = source.as_table()) {
      for (const auto& [name, child] : *table)
        node.children.push_back(from(child, std::string(name.str()), depth + 1));
    } else {
      for (const toml::node& child : *source.as_array())
        node.children.push_back(from(child, key, depth + 1));
    }
    return node;
  }

  Node from(const pugi::xml_node& element, int depth) {
    const std::string text(trimmed(element.child_value()));
    Node node = begin(text.empty() ? Kind::map : Kind::text, element.name(), text, depth);
    for (const pugi::xml_attribute& attribute : element.attributes())
      node.children.push_back(begin(Kind::text, attribute.name(), attribute.value(), depth + 1));
    for (const pugi::xml_node& child : element.children()) {
      if (child.type() == pugi::node_element) node.children.push_back(from(child, depth + 1));
    }
    return node;
  }

  std::string file_;
  std::size_t values_ = 0;
  std::size_t bytes_ = 0;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

void Node::reject(const std::string& why) const {
  throw UsageError("{}: {} {}", file, key.empty() ? "it" : on_one_line(key), why);
}

const Node& Node::operator[](std::string_view name) const {
  static const Node missing;
  if (exists() && !is_map()) reject("should hold keys, such as " + std::string(name));
  const auto found = std::ranges::find(children, name, &Node::key);
  return found == children.end() ? missing : *found;
}

const std::vector<Node>& Node::items() const {
  if (exists() && !is_map() && !is_list()) reject("should hold several entries");
  return children;
}

std::string Node::text(const std::string& otherwise) const {
  if (!children.empty() && value.empty()) reject("should be a single value");
  return value.empty() ? otherwise : value;
}

std::optional<double> Node::number() const {
  if (!exists()) return std::nullopt;
  const long double number = number_in(text()).value_or(0);
  if (number <= 0 || number > 1e12)
    reject("should be a number above 0, but is '" + on_one_line(excerpt(value, 1, 40)) + "'");
  return static_cast<double>(number);
}

double Node::real(double otherwise) const {
  const std::optional<long double> number = exists() ? number_in(text()) : otherwise;
  if (!number) reject("should be a number, but is '" + on_one_line(excerpt(value, 1, 40)) + "'");
  return static_cast<double>(number.value());
}

std::size_t Node::count(std::size_t otherwise) const {
  const long double number = exists() ? number_in(text()).value_or(-1) : otherwise;
  if (number < 0 || number > most_tests)
    reject("should be a number from 0 to " + with_commas(most_tests));
  return static_cast<std::size_t>(number);
}

bool Node::is_true() const { return contains(Words{"true", "True", "TRUE", "yes", "on"}, text()); }

Words Node::words() const {
  if (is_list()) return mapped(children, [](const Node& child) { return child.text(); });
  return mapped(tokens_of(text()), [](std::string_view word) { return std::string(word); });
}

Node read_manifest(const Path& file) {
  if (!fs::is_regular_file(file)) return {};
  if (fs::file_size(file) > most_manifest_bytes)
    throw UsageError(on_one_line(file.string()) + " is too large: a manifest may have 1 MB");
  const std::string text = replaced(decode_source(read_file(file)), "\r\n", "\n");
  ManifestReader reader(file);
  if (file.extension() == ".xml") return reader.xml(text);
  return file.extension() == ".toml" ? reader.toml(text) : reader.yaml(text);
}

}  // namespace crosscheck
