#include <gtest/gtest.h>

#include "crosscheck/report/markup.hpp"
#include "crosscheck/system/clock.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/process.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

TEST(Text, Durations) {
  EXPECT_EQ(parse_duration("90s"), 90);
  EXPECT_EQ(parse_duration("1h30m"), 5400);
  EXPECT_EQ(parse_duration("1.5"), 1.5);
  for (const char* bad : {"", "0s", "-5s", "5x", "s", "nan", "inf", "1e9", "5 s", "9999d"}) {
    EXPECT_THROW(parse_duration(bad), UsageError) << bad;
  }
}

TEST(Text, StaysTextInAShell) {
  const std::string awkward = "a b'c\"$(d)`e`\\ 뱀*\n";
  EXPECT_EQ(run_command({{"sh", "-c", shell_words({"printf", "%s", awkward})}}).output, awkward);
}

TEST(Text, StaysTextOnAPageAndATerminal) {
  EXPECT_EQ(escaped("<a b=\"&\">"), "&lt;a b=&quot;&amp;&quot;&gt;");
  EXPECT_EQ(printable("뱀\033[2J\xff\n"), "뱀\\x1b[2J\\xff\n");
}

}  // namespace
}  // namespace crosscheck
