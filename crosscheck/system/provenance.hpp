// What a result was measured with, so that it can be told from another's.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

namespace crosscheck {

// A text is empty where it is not known.
struct Provenance {
  std::string commit = {};
  // Whether the tree differed from that commit.
  bool changed = false;
  std::string cpu = {};
  std::string compiler = {};

  bool operator==(const Provenance&) const = default;
  // "commit 1a2b3c4d5e6f with changes, Clang 19.1.7, AMD EPYC".
  std::string text() const;
};

// The commit is that of this program's checkout, or the one that it was installed from.
const Provenance& own_provenance();

void to_json(nlohmann::ordered_json& json, const Provenance& provenance);
// Missing fields are unknown, as in what earlier releases stored.
void from_json(const nlohmann::ordered_json& json, Provenance& provenance);

}  // namespace crosscheck
