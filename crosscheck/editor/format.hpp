// All that the editor knows of a problem's inputs. Text goes in and text comes out, so none of it
// has to be compiled in.
#pragma once

#include <functional>
#include <string>

#include "crosscheck/input/reader.hpp"
#include "crosscheck/problem/choices.hpp"

namespace crosscheck {

struct Format {
  using Offer = std::function<bool(const std::string&)>;

  // Reads one input, and gives it in the judge's layout. Throws InputError.
  std::function<std::string(Reader&)> rewrite;
  // The rest is optional. A valid input of at most `size` records, up to `max_size`.
  std::function<std::string(Choices&, int size)> generate = {};
  int max_size = 0;
  // Offers simpler inputs that editing single records and numbers would not reach.
  std::function<void(const std::string&, const Offer&)> reshape = {};

  // A whole file's bytes, however they were saved, in the judge's layout. Throws InputError.
  std::string tidy(std::string bytes, std::string_view file = "input") const;
  // What is wrong with them, or nothing.
  std::string complaint(const std::string& bytes, std::string_view file = "input") const;
};

}  // namespace crosscheck
