#include <gtest/gtest.h>

#include "crosscheck/checktestdata/script.hpp"

namespace crosscheck::checktestdata {
namespace {

TEST(Checktestdata, ApprovesExactlyWhatItsScriptSays) {
  struct Trial {
    const char* script;
    const char* valid;
    Words invalid;
  };
  for (const auto& [script, valid, invalid] : std::vector<Trial>{
           {"INT(-5, 10^30) NEWLINE",
            "1000000000000000000000000000000\n",
            {"1000000000000000000000000000001\n", "01\n", "-0\n", "1 \n", "1", "1\n\n"}},
           {"INT(1,9,n) NEWLINE REP(n, SPACE) INT(0, n / 2) END NEWLINE",
            "3\n0 1 1\n",
            {"3\n0 1 2\n", "3\n0 1\n", "2\n0  1\n"}},
           {"REPI(i, 2) INT(0,9,a[i]) SPACE INT(0,9,b[i]) NEWLINE END ASSERT(UNIQUE(a, b) && "
            "!INARRAY(7, a))",
            "1 2\n1 7\n",
            {"1 2\n1 2\n", "7 2\n1 2\n"}},
           {"FLOATP(0, 0.3, 1, 2, x) NEWLINE ASSERT(x * 3 != 0.3)",
            "0.30\n",
            {"0.31\n", "0.300\n", "0\n", "0.1\n"}},
           {"REGEX(\"AC|ACK\", s) IF(s == \"ACK\") SPACE REGEX(\"[a-z&[]+\") ELSE STRING(\"!\") "
            "END NEWLINE",
            "ACK a&[\n",
            {"AC a\n", "ACK A\n"}},
           {"SET(sum = 0) WHILE(!ISEOF) INT(1,9,x) SET(sum = sum + x) NEWLINE END ASSERT(sum % 5 "
            "== 0) # done",
            "2\n3\n",
            {"2\n2\n"}}}) {
    const Script parsed = parse_script(script);
    EXPECT_EQ(complaint_on(parsed, valid), std::nullopt) << script;
    for (const std::string& text : invalid)
      EXPECT_TRUE(complaint_on(parsed, text)) << script << "\n" << text;
  }
}

TEST(Checktestdata, RefusesABadScript) {
  for (const std::string& script :
       Words{"INT(1)", "REP(3) SPACE", "NEWLINE x", "ASSERT(" + std::string(5000, '(')})
    EXPECT_THROW(parse_script(script), ScriptError) << script;
  for (const char* script : {"INT(1, n)", "ASSERT(1 / 0 == 1)", "ASSERT(9^9^9 > 1)"})
    EXPECT_THROW(complaint_on(parse_script(script), "1"), ScriptError) << script;
}

TEST(Checktestdata, IsAShortFormUnlessItsLinesDependOnTests) {
  const grammar::ShortForm form = short_form_of(
      parse_script("INT(1,5,t) NEWLINE SET(s = 0) REP(t) INT(1,9,n) NEWLINE SET(s = s + n) REP(n, "
                   "SPACE) INT(0,n-1) END NEWLINE END ASSERT(s <= 20)"));
  EXPECT_EQ(form.layout,
            (Words{"t", "case_1", ":", "case_t", "", "each case is:", "n", "x_1 ... x_n"}));
  EXPECT_EQ(form.rules,
            (Words{"1 <= t <= 5", "1 <= n <= 9", "0 <= x_i <= n - 1", "total(n) <= 20"}));
  EXPECT_EQ(short_form_of(parse_script("INT(1,2,k) IF(k == 1) SPACE INT(1,9) END NEWLINE")).layout,
            Words{});
}

TEST(Checktestdata, MakesInputsForLinesThatDependOnTests) {
  const checktestdata::Script script = checktestdata::parse_script(R"ctd(
      INT(1, 1000, n) NEWLINE
      REP(n) REGEX("add|(drop|cut)[a-c]{1,2}", kind)
        IF(kind == "add") SPACE FLOATP(0, 1, 1, 2) END NEWLINE END
      WHILE(!ISEOF) INT(-5, 5, x) ASSERT(x != 0) NEWLINE END)ctd");
  Random random(1);
  std::string all;
  for (int i = 0; i < 30; ++i) {
    const std::string text = checktestdata::generate(script, 3, random).value();
    EXPECT_EQ(checktestdata::complaint_on(script, text), std::nullopt);
    all += text;
  }
  for (const char* part : {"add 0.", "dropb", "cutc", "\n-"})
    EXPECT_NE(all.find(part), std::string::npos) << part;
}

}  // namespace
}  // namespace crosscheck::checktestdata
