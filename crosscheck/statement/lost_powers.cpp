#include "crosscheck/statement/lost_powers.hpp"

#include "crosscheck/text/pattern.hpp"

namespace crosscheck::statement {
namespace {

constexpr const char* flat_power = R"((?<![\w.^`])10([3-9]|1[0-8])(?![\w^`]|\.\d))";

}  // namespace

Powers powers_in(const std::string& text) {
  Words flat;
  for (const Match& match : all_matches(text, flat_power)) add_once(flat, match[0]);
  if (flat.empty() || first_match(text, R"(\d\^)")) return Powers::are_kept;
  // Nobody writes 2 * 105, or has both 105 and 109 as limits. Subscripts are lost along with
  // powers.
  const bool is_settled = flat.size() > 1 ||
                          first_match(text, std::string(R"(\* ?)") + flat_power) ||
                          first_match(text, R"(\b([A-Za-z])1,? ?\1 ?2\b|<= [A-Za-z][ij]\b)");
  return is_settled ? Powers::are_lost : Powers::may_be_lost;
}

std::string with_powers(const std::string& text) {
  return rewritten(rewritten(text, flat_power, "10^$1"), R"((?<=< |<= |-)2(3[0-2]|6[0-4])(?!\d))",
                   "2^$1");
}

}  // namespace crosscheck::statement
