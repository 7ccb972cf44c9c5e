// Raw bytes for the reader. It must refuse them, or take every token and lose nothing.
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "crosscheck/text/encoding.hpp"
#include "crosscheck/text/tokens.hpp"
#include "fuzz/targets/state.hpp"

using namespace crosscheck;

extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
  TargetState::get(*argc, *argv);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  TargetState& state = TargetState::get();
  state.count_execution();
  const Problem& problem = state.problem;
  const std::string bytes(data, data + size);
  AnyInput input;
  try {
    input = problem.parse(bytes);
  } catch (const InputError&) {
    return 0;
  }
  ++state.counts.valid;
  const std::string text = problem.write(input);
  if (tokens_of(text).size() != tokens_of(decode_input(bytes)).size() ||
      !problem.same_input(input, problem.parse(text))) {
    std::fprintf(stderr, "SUMMARY: the reader accepted these bytes, but read them as:\n%s",
                 text.c_str());
    std::abort();
  }
  return 0;
}
