// Plain structures as the bytes of a file, for programs that we build on this same machine.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace crosscheck {

template <typename Value>
void append_values(std::string& bytes, const std::vector<Value>& values) {
  if (!values.empty())
    bytes.append(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value));
}

// From the front. It gives fewer if the bytes run out.
template <typename Value>
std::vector<Value> take_values(std::string_view& bytes, std::size_t count = SIZE_MAX) {
  std::vector<Value> values(std::min(count, bytes.size() / sizeof(Value)));
  bytes.remove_prefix(
      bytes.copy(reinterpret_cast<char*>(values.data()), values.size() * sizeof(Value)));
  return values;
}

}  // namespace crosscheck
