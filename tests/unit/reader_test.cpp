#include <gtest/gtest.h>

#include "crosscheck/text/encoding.hpp"
#include "tests/unit/problems.hpp"

namespace crosscheck {
namespace {

std::string reread(const std::string& name, const std::string& bytes) {
  const Problem& problem = problem_called(name);
  try {
    return problem.write(problem.parse(bytes, "f"));
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string widened(const std::string& mark, const std::string& text, bool big_endian) {
  std::string bytes = mark;
  for (const char letter : text)
    bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
  return bytes;
}

TEST(Reader, TakesInputAsPeopleSaveIt) {
  const std::string clean = "3\n2\n2 L\n10 R\n";
  const std::vector<std::string> forms{"3\r\n2\r\n2 L\r\n10 R\r\n",
                                       "3\r2\r2 L\r10 R",
                                       "\ufeff" + clean,
                                       "3\t2\t2\tL\t10\tR",
                                       "\n\n3\n\n2\n  2 L  \n\n10 R\n\n",
                                       "3 2 2 l 10 r",
                                       "3\n2\n2\u00a0L\n10\u3000R\u200b\n",
                                       "3\n2\n2\xa0L\n10 R\n",
                                       widened("\xff\xfe", clean, false),
                                       widened("\xfe\xff", clean, true),
                                       widened("", clean, false)};
  for (const std::string& form : forms) EXPECT_EQ(reread("snake", form), clean);
}

TEST(Reader, NamesTheLineFieldValueAndRule) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "f: line 1: the input is empty: L is missing"},
      {"0\n0\n", "f: line 1: L is 0, but it must be from 1 to 100000000"},
      {"3\r\n1\r\n-2 L\r\n", "f: line 3: t is -2, but it must be from 1 to 200000000"},
      {"3\n1\n200000001 L\n", "f: line 3: t is 200000001, but it must be from 1 to 200000000"},
      {"18446744073709551617\n0\n",
       "f: line 1: L is 18446744073709551617, but it must be from 1 to 100000000"},
      {"Sample 1\n3\n0\n",
       "f: line 1: L is 'Sample', but it must be a whole number from 1 to 100000000"},
      {"1,000\n0\n", "f: line 1: L is '1,000', but it must be a whole number from 1 to 100000000"},
      {"3\n1\n2 Left\n", "f: line 3: dir is 'Left', but it must be L or R"},
      {"3\n1\n2 \033[m\n", "f: line 3: dir is '\\x1b[m', but it must be L or R"},
      {"3\n0\n\n7\n", "f: line 4: extra token '7' after the end of the input (N is 0)"},
      {"3\n2\n1 L\n",
       "f: line 3: the input ends too soon: t is missing from record 2 (N is 2, so there are too "
       "few lines or values)"}};
  for (const auto& [text, message] : cases) EXPECT_EQ(reread("snake", text), message);
}

TEST(Reader, NamesBothLinesOfARepeat) {
  EXPECT_EQ(reread("fishing", "3 3 3\n1 1 0 1 5\n2 2 0 1 6\n\n3 3 0 1 5\n"),
            "f: line 5: z is 5, as on line 2, but no two sharks may have the same size");
  EXPECT_EQ(reread("fishing", "3 3 3\n1 1 0 1 5\n2 2 0 1 6\n2 2 0 1 7\n"),
            "f: line 4: r c is 2 2, as on line 3, but no two sharks may start on the same cell");
}

TEST(Reader, ReadsWordsAndTheWidestNumbers) {
  const std::string text = "abca\n2 -9223372036854775808 9223372036854775807\n1 2\n";
  EXPECT_EQ(reread("lookup", text), text);
  EXPECT_EQ(reread("lookup", "abd 1 0 0"),
            "f: line 1: word is 'abd', but it may hold only these letters: abc");
}

TEST(Encoding, ReadsSourcesInCp949) {
  EXPECT_EQ(decode_source("// \xb9\xec\n"), "// 뱀\n");
  EXPECT_EQ(decode_source("\ufeff// 뱀\n"), "// 뱀\n");
  EXPECT_EQ(decode_source("puts(\"\x8c\x63\");"), "puts(\"똠\");");
}

TEST(Encoding, OneLetterInMuchEnglishIsStillUtf8) {
  const std::string text =
      "// This is the sum of all the numbers in the list, as it is in the café.\n";
  EXPECT_EQ(decode_source(text), text);
}

TEST(Encoding, WideFormsNeedNoMark) {
  using namespace std::string_literals;
  EXPECT_EQ(decode_input("1\0 \0002\0"s), "1 2");
  EXPECT_EQ(decode_input("\0001\0 \0002"s), "1 2");
  EXPECT_EQ(without_wide_encoding("\xff\xfe\0\0001\0\0\0"s), "1");
  EXPECT_EQ(without_wide_encoding("caf\xe9\n"), "caf\xe9\n");
}

}  // namespace
}  // namespace crosscheck
