// YAML, TOML and XML as one kind of tree. A manifest is a stranger's text, so its size is bounded.
#pragma once

#include <cstdint>
#include <optional>

#include "crosscheck/system/process.hpp"

namespace crosscheck {

inline constexpr std::size_t most_manifest_bytes = 1 << 20;
inline constexpr int most_manifest_depth = 64;
inline constexpr std::size_t most_tests = 100'000;

// Each accessor throws a UsageError that names the file and the key, if the value is of another
// kind.
struct Node {
  enum class Kind : std::uint8_t { missing, text, integer, real, list, map };

  Kind kind = Kind::missing;
  std::string file = {};
  std::string key = {};
  std::string value = {};
  // In XML, the attributes and the elements.
  std::vector<Node> children = {};

  bool exists() const { return kind != Kind::missing; }
  bool is_list() const { return kind == Kind::list; }
  bool is_map() const { return kind == Kind::map; }
  // The first child of this name, or a missing one.
  const Node& operator[](std::string_view name) const;
  // Itself, or the other if it is missing.
  Node operator|(const Node& other) const { return exists() ? *this : other; }
  const std::vector<Node>& items() const;

  std::string text(const std::string& otherwise = "") const;
  // Above zero.
  std::optional<double> number() const;
  // Of any sign.
  double real(double otherwise) const;
  // Up to `most_tests`.
  std::size_t count(std::size_t otherwise) const;
  bool is_true() const;
  // A list, or a text that is split at its blanks.
  Words words() const;
  [[noreturn]] void reject(const std::string& why) const;
};

// The extension says which language it is in. A file that is not there gives a missing node.
Node read_manifest(const Path& file);

}  // namespace crosscheck
