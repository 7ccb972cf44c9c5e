#include <fmt/format.h>

#include "crosscheck/linked/solver_finding.hpp"
#include "crosscheck/report/markup.hpp"
#include "crosscheck/system/provenance.hpp"
#include "verify/verify.hpp"

namespace crosscheck {

std::string junit_text(const VerifyReport& report) {
  std::string cases;
  std::size_t failures = 0;
  std::size_t errors = 0;
  std::size_t skipped = report.left_out.size();
  double seconds = 0;
  for (const CheckResult& check : report.checks) {
    seconds += check.seconds;
    failures += check.findings.empty() && check.complaint.empty() ? 0 : 1;
    errors += check.error.empty() ? 0 : 1;
    cases += fmt::format("    <testcase classname=\"{}.{}\" name=\"{}\" time=\"{:.3f}\">\n",
                         escaped(check.problem), check.engine, escaped(check.name), check.seconds);
    for (const Finding& finding : check.findings) {
      cases += fmt::format("      <failure type=\"{}\" message=\"{}\">{}replay: {}</failure>\n",
                           name_of(finding.verdict),
                           escaped(finding.culprit() + " gets " + name_of(finding.verdict)),
                           escaped(counterexample_text(finding)), escaped(how_to_replay(finding)));
    }
    for (const auto& [tag, text] :
         {std::pair{"failure", check.complaint}, {"error", check.error}}) {
      if (text.empty()) continue;
      cases += fmt::format("      <{0} message=\"{1}\">{2}</{0}>\n", tag,
                           escaped(text.substr(0, text.find('\n'))), escaped(text));
    }
    if (check.cases == 0 && check.findings.empty() && (check.complaint + check.error).empty()) {
      ++skipped;
      cases += "      <skipped message=\"no case could be checked\"/>\n";
    }
    cases += fmt::format("      <system-out>{} cases{}</system-out>\n    </testcase>\n",
                         check.cases, check.summary.empty() ? "" : ": " + escaped(check.summary));
  }
  for (const std::string& reason : report.left_out) {
    cases += fmt::format("    <testcase classname=\"left-out\" name=\"{}\"><skipped/></testcase>\n",
                         escaped(reason));
  }
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="crosscheck verify --seed {}" tests="{}" failures="{}" errors="{}" skipped="{}" time="{:.3f}">
    <properties><property name="build" value="{}"/></properties>
{}  </testsuite>
</testsuites>
)",
                     report.seed, report.checks.size() + report.left_out.size(), failures, errors,
                     skipped, seconds, escaped(own_provenance().text()), cases);
}

}  // namespace crosscheck
