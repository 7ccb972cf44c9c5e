#include "crosscheck/editor/format.hpp"

#include "crosscheck/text/encoding.hpp"

namespace crosscheck {

std::string Format::tidy(std::string bytes, std::string_view file) const {
  const std::string text = decode_input(std::move(bytes));
  Reader reader(text, file);
  std::string tidied = rewrite(reader);
  reader.finish();
  return tidied;
}

std::string Format::complaint(const std::string& bytes, std::string_view file) const try {
  tidy(bytes, file);
  return "";
} catch (const InputError& error) {
  return error.what();
}

}  // namespace crosscheck
