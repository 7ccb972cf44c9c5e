#include <fmt/format.h>

#include <pugixml.hpp>
#include <sstream>

#include "crosscheck/engine/finding_text.hpp"
#include "crosscheck/linked/solver_finding.hpp"
#include "crosscheck/report/verify_report.hpp"
#include "crosscheck/system/provenance.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

// XML cannot hold control characters or broken UTF-8 in any form.
pugi::xml_node add_element(pugi::xml_node parent, const char* name,
                           const std::vector<std::pair<const char*, std::string>>& attributes,
                           const std::string& text = "") {
  pugi::xml_node node = parent.append_child(name);
  for (const auto& [key, value] : attributes) node.append_attribute(key) = printable(value).c_str();
  if (!text.empty()) node.text() = printable(text).c_str();
  return node;
}

void add_check(pugi::xml_node suite, const CheckResult& check) {
  const pugi::xml_node test = add_element(suite, "testcase",
                                          {{"classname", check.problem + "." + check.engine},
                                           {"name", check.name},
                                           {"time", fmt::format("{:.3f}", check.seconds)}});
  for (const Finding& finding : check.findings) {
    const std::string verdict = name_of(finding.verdict);
    add_element(test, "failure",
                {{"type", verdict}, {"message", finding.culprit() + " gets " + verdict}},
                counterexample_text(finding) + "replay: " + how_to_replay(finding));
  }
  for (const auto& [tag, text] : {std::pair{"failure", check.complaint}, {"error", check.error}}) {
    if (!text.empty()) add_element(test, tag, {{"message", text.substr(0, text.find('\n'))}}, text);
  }
  if (check.cases == 0 && test.first_child().empty())
    add_element(test, "skipped", {{"message", "no case could be checked"}});
  add_element(
      test, "system-out", {},
      fmt::format("{} cases{}{}", check.cases, check.summary.empty() ? "" : ": ", check.summary));
}

}  // namespace

std::string junit_text(const VerifyReport& report) {
  pugi::xml_document document;
  pugi::xml_node suite =
      add_element(document.append_child("testsuites"), "testsuite",
                  {{"name", fmt::format("crosscheck verify --seed {}", report.seed)}});
  add_element(suite.append_child("properties"), "property",
              {{"name", "build"}, {"value", own_provenance().text()}});
  for (const CheckResult& check : report.checks) add_check(suite, check);
  for (const std::string& reason : report.left_out)
    add_element(suite, "testcase", {{"classname", "left-out"}, {"name", reason}})
        .append_child("skipped");
  for (const auto& [name, cases] : {std::pair{"tests", "testcase"},
                                    {"failures", "testcase[failure]"},
                                    {"errors", "testcase[error]"},
                                    {"skipped", "testcase[skipped]"}})
    suite.append_attribute(name) = suite.select_nodes(cases).size();
  suite.append_attribute("time") =
      fmt::format("{:.3f}", pugi::xpath_query("sum(testcase/@time)").evaluate_number(suite))
          .c_str();
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace crosscheck
