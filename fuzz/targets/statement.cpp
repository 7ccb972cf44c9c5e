// Feeds any bytes to the readers of statements and of Checktestdata scripts. Each must refuse them
// with a message, or give a format that keeps its promises.
#include "crosscheck/statement/statement.hpp"

#include <cstdio>

#include "crosscheck/checktestdata/script.hpp"
#include "crosscheck/grammar/reading.hpp"
#include "crosscheck/grammar/sampler.hpp"

namespace {

using namespace crosscheck;

void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "this promise is broken: %s\n", promise);
  std::abort();
}

std::optional<Statement> statement_in(const std::string& bytes) try {
  return read_statement(bytes);
} catch (const UsageError&) {
  return std::nullopt;
}

void try_as_statement(const std::string& bytes) {
  const std::optional<Statement> statement = statement_in(bytes);
  if (!statement || statement->form.layout.empty()) return;
  grammar::Grammar grammar = statement->form.grammar(statement->form.assumed);
  grammar.settle_types();
  for (const Statement::Sample& sample : statement->samples)
    require(grammar::allows(grammar, sample.input), "a format reads its samples");
  Random random(0);
  grammar::sample(grammar, 3, random);
  const std::optional<Statement> again = statement_in(text_of(*statement));
  require(again && text_of(*again) == text_of(*statement), "a short form reads back unchanged");
}

void try_as_script(const std::string& bytes) try {
  const checktestdata::Script script = checktestdata::parse_script(bytes);
  checktestdata::short_form_of(script);
  // Such a loop may spin for seconds before it is stopped.
  if (bytes.find("WHILE") == std::string::npos)
    checktestdata::complaint_on(script, "2 3\n1 -5\nab 0.5\n");
} catch (const checktestdata::ScriptError&) {
  return;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes(reinterpret_cast<const char*>(data), size);
  try_as_statement(bytes);
  try_as_script(bytes);
  return 0;
}
