#include "crosscheck/statement/wording.hpp"

#include "crosscheck/text/lists.hpp"
#include "crosscheck/text/pattern.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck::statement {
namespace {

// A subscript.
const std::string sub = R"(_(?:\{(?:[^{}]|\{[^{}]*\})*\}|\d+|\w))";

// "A_{i,j}" if the subscript has two parts, and otherwise "A_i".
std::string each_of(const std::string& name, const std::string& subscript) {
  return name + (first_match(subscript, R"(,|^_\{[ij\d][\dA-Za-z]\})") ? "_{i,j}" : "_i");
}

std::string without_lists(std::string text) {
  const auto run = [](const std::string& sign) {
    return R"((\|?)([A-Za-z]+)()" + sub + R"()\|?(?: ?)" + sign + R"( ?\|?\2)" + sub +
           R"(\|?)* ?)" + sign + R"( ?\.\.\. ?)" + sign + R"((?: ?\|?\2)" + sub + R"(\|? ?)" +
           sign + R"()* ?\|?\2)" + sub + R"(\|?)";
  };
  text = rewritten(text, run(R"(\+)"), [](const Match& one) {
    return "sum(" + one[1] + each_of(one[2], one[3]) + one[1] + ")";
  });
  std::string orders;
  for (const std::string sign : {"<=", "<", ">=", ">"}) {
    text = rewritten(text, run(sign), [&](const Match& one) {
      const std::string each = each_of(one[2], one[3]);
      orders += fmt::format("; {} {} {}{}", each, sign, one[2],
                            each.ends_with('}') ? "_{i,j+1}" : "_{i+1}");
      return each;
    });
  }
  text = rewritten(
      text, R"((\(([A-Za-z]+)_1, ?([A-Za-z]+)_1\)), ?(?:\([^()]*\), ?)*\.\.\.,? ?\([^()]*\))",
      "($2_i, $3_i)");
  return rewritten(with_lists_as(text, "$1_i"), R"([({]([A-Za-z]+_i)[)}](?= (?:is|are) ))", "$1") +
         orders;
}

// A rule is taken to hold for every index, which at worst makes it stricter.
std::string without_quantifiers(const std::string& text, const std::string& name) {
  std::string indices;
  for (const char letter : {'i', 'j', 'k'}) {
    if (!whole_match(std::string(1, letter), name)) indices += letter;
  }
  if (indices.empty()) return text;
  const std::string index = "[" + indices + "](?![\\w'])";
  const std::string several = index + "(?: ?(?:,|<=?|and) ?" + index + ")*";
  const std::string end = R"([\w|]+(?:_\{\w+\})?(?: ?[-+*] ?\w+)*)";
  const std::string range = R"((?:(?<![\w.^])\d ?<=? ?)" + several + " ?<=? ?" + end +
                            "|(?<![\\w{,])" + index + R"( ?= ?\d, ?(?:\d, ?)*\.\.\.,? ?)" + end +
                            ")";
  const std::string result =
      rewritten(text,
                R"((?:\b[Ff]or (?:all|each|every|any)? ?(?:integers? )?(?:)" + several +
                    R"( (?:such that|with) )?)?)" + range +
                    R"(,?|\b[Ff]or (?:all|each|every|any) )" + several + "(?! ?!=),?",
                " ");
  return rewritten(result, {{R"(\([ ,]*\))", " "}, {"  +", " "}});
}

}  // namespace

std::string with_lists_as(const std::string& text, const std::string& replacement) {
  const std::string list = R"(\b([A-Za-z]+)()" + sub + R"()(?: ?,? ?\1)" + sub +
                           R"()* ?,? ?\.\.\. ?,? ?(?:\1)" + sub + R"( ?, ?)*\1()" + sub + ")";
  return rewritten(text, list, [&](Match match) {
    const bool is_table = each_of("", match[2]) != "_i";
    for (const int end : {2, 3})
      match.groups[end] = rewritten(match[end], {{R"(^_\{(.*)\}$|^_(.*))", "$1$2"},
                                                 {is_table ? R"(^[^,]*,|^\w(?!.*,))" : "^$", ""},
                                                 {" ", ""}});
    const std::string filled = filled_in(replacement, match);
    return is_table && filled.ends_with("_i") ? match[1] + "_{i,j}" : filled;
  });
}

std::string in_usual_words(const std::string& sentence, const std::string& name) {
  std::string text = rewritten(
      sentence, R"(^(?:[A-Z](?=[a-z]+\b)|A(?= (?!is|and|are|has|cons|cont|does|den)[a-z]{3})))",
      [](const Match& first) { return in_lower_case(first[0]); });
  text = rewritten(
      without_quantifiers(without_lists(text), name),
      {{R"((?i)\((?:added|fixed|updated|modified|corrected)[^()]*\)|\((?:that is|i\.e\.|in other words)[^()]*\)|\( ?= ?[^()]*\))",
        ""},
       {R"(^[^<>=]*, (?:i\.e\.|that is),? (?=[^ ]+ !?[<>=]))", ""},
       {R"([(,] ?(?:where |here,? )?(\|\w+\||min\([^()]*\)) (?:denotes|is|represents) the (?:length|smaller) of [^()]*\)?)",
        ""},
       {R"(\b(?:it(?: is|'s) (?:also )?guaranteed|(?:you|we) (?:may|can) (?:also |safely )?(?:assume|guarantee)|it holds|note|additional constraint on the input:?)(?: that)?,?)",
        ""},
       {R"(\b(?:the input (?:satisfies|is such that)|(?:is|are) guaranteed to(?= be))\b)", ""},
       {R"(,? ?\(?\b(?:both )?inclusive(?:ly)?\b\)?)", ""},
       {R"(\b(?:not necessarily|possibly) (?:\w+(?: or \w+)?)|\b(?:may|might|can|could) (?:also )?(?:be (?!at |reach|no|only|up to|assum)|contain (?!only|at |up to)|have (?!only|at |up to)|coincide|repeat|appear (?:multiple|several|more))(?:(?! and | but )[^.;,()<>=\d])*)",
        ""},
       {R"(`(\w)-(\w)`)", "`$1`-`$2`"},
       {R"((?<=`) \((?:an? |the )?[a-z]+(?: [a-z]+){0,2}\))", ""},
       {R"(\bexactly one `?([^\s`])`? and (?:exactly )?one `?([^\s`])`?(?!\w))",
        "exactly one `$1` and exactly one `$2`"},
       {R"((?i)\bmay not be (?:simple|connected)[^.;]*)", ""},
       {R"(\b(?:does not|doesn't|do not|don't|will not|won't|never) exceeds?)", "is at most"},
       {R"(\bnot exceeding|\b(?:no|not) (?:more|greater|larger|longer) than|\bless than or equal to)",
        "at most"},
       {R"(\b(?:no|not) (?:less|smaller|fewer) than|\bgreater than or equal to)", "at least"},
       {R"((?<=\d) ?-- ?(?=\d))", " to "}});
  // "`.` represents land, and `#` represents water" is an alphabet.
  const std::vector<Match> letters =
      all_matches(text, "(`[^`]`) (?:represents?|denotes?|means|indicates?|stands for|marks?)\\b");
  if (letters.size() > 1 && !may_hide_a_rule(rewritten(text, "`[^`]`", "")))
    text = "consists of" + sum_of(letters, [](const Match& one) { return " " + one[1]; });
  const std::string names = "(" + name + ")";
  const std::string cases =
      R"( (?:over|across|in|for|among|of) all (?:the )?(?:\w )?(?:test ?cases|tests|cases|queries)(?: in (?:a|one|the) (?:single )?(?:input|test)(?: file)?)?)";
  text =
      rewritten(text, "\\bthe lengths? of (?:the |each )?(?:strings? )?" + names + " and " + names,
                "|$1|, |$2|");
  text = rewritten(
      text,
      "\\bthe (?:total|sum of (?:the )?) ?lengths? of (?:all )?(?:the )?(?:strings? )?" + names,
      "the sum of |$1|");
  text = rewritten(text,
                   "\\b(?:the )?lengths? of (?:the |each )?(?:strings? )?" + names +
                       "(?= (?:is|are|at|over|in) )",
                   "|$1|");
  const std::string term = R"((\|?)" + name + R"(\|?(?: ?[*+^] ?(?:\d|)" + name + "))?)";
  const std::string sum_of =
      R"(\b(?:the )?(?:total )?sums? of (?:all )?(?:the )?(?:values? (?:of )?)?)";
  text = rewritten(text, sum_of + term + " and (?:" + sum_of + ")?" + term + cases,
                   "total($1), total($2)");
  text = rewritten(text, "(?:" + sum_of + term + "|sum\\(" + term + "\\))" + cases, "total($1$2)");
  return rewritten(text, sum_of + term + "(?= (?:is|at) )", "sum($1)");
}

bool is_only_filler(const std::string& rest, const std::string& name) {
  const std::string filler =
      R"((?i:number of \w+|all|each|every|the|an?|of|in|is|are|be|and|input|inputs|given|values?|numbers?|integers?|integral|satisf\w+|such|that|also|)"
      R"(holds?|here|where|has|have|it|its|them|they|these|following|constraints?|conditions?|strings?|sequences?|array|coordinates?|characters?|)"
      R"(letters?|graph|edges|as|with|verify|verifies|only|both|for|this|which|first|second|third|types?|range|pairwise|pairs?|elements?|then|test|cases?|set|to|quer(?:y|ies)|(?-i:[GT])))";
  return !first_match(
      rewritten(rest, "\\b" + filler + R"(\b|\|?)" + name + R"(\|?|\b(?:sum|total)(?=\())", ""),
      R"([\w<>=`\x{80}-\x{10ffff}])");
}

bool may_hide_a_rule(const std::string& rest) {
  const std::string plain = rewritten(
      rest,
      {{R"((?i)\b(?:only|single) (?:input )?line|\bline \d|\d(?:st|nd|rd|th)\b|\b(?:numbered|indexed|labell?ed)\b[^.;]*|\b[01]-(?:indexed|based))",
        ""},
       {R"((?:\bexactly )?(?:[\w()]+ ?[-+*] ?)?\w+\)? (?:[a-z-]+ ){0,3}(?:lines|rows|integers?|numbers?|characters|strings?|edges|words)\b)",
        ""},
       {R"(_\{[^{}]*\}|_\w+|\bin (?:this|that|the given) order|\bthe (?:maximum|minimum) (?:number|\w+ of)|\bexactly one space)",
        ""}});
  return static_cast<bool>(first_match(
      plain,
      R"((?i)[\d<>=`]|\b(?:distinct|different|unique\w*|sorted|order(?:ed)?|\w*creasing|\w*scending|no|none|not|never|neither|nor|cannot|most|least|exactly|)"
      R"(guarantee\w*|assum\w+|always|exceed\w*|only|possible|reachable|prime|even|odd|positive|negative|nonnegative|multiple of|divisible|valid|)"
      R"(must|permutation|convex|simple|clockwise|counter-?clockwise|coprime|palindrom\w+|balanced|regular|less|greater|smaller|larger|up to|twice|once|)"
      R"(same|equal|exists?|lowercase|uppercase|real|decimals?|connected (?:graph|undirected)|acyclic|without|except|unless|either)\b|n't\b)"));
}

bool has_a_condition(const std::string& rest) {
  return static_cast<bool>(first_match(
      rest,
      R"((?i)\b(?:if|when|unless|not|no|or|either|otherwise|except|some|exists?|one of|points|worth|subtasks?|group)\b|%)"));
}

bool is_explanation(const std::string& sentence) {
  return static_cast<bool>(first_match(
      sentence,
      R"((?i)\b(?:denot|represent|mean(?:s|ing)|describ|descriptions?|indicat|correspond|numbered|follow|separated|specif|stands? for|standard input)"
      R"(|(?:is|are) the\b|(?:multiple|several) test|(?:consists? of|there (?:are|is)|comprises|contains) \w+ lines?|bidirectional|two-way|one-way|undirected))"));
}

}  // namespace crosscheck::statement
