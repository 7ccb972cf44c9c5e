#include "crosscheck/statement/notation.hpp"

#include "crosscheck/text/encoding.hpp"
#include "crosscheck/text/pattern.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck::statement {
namespace {

std::string with_backticks(const std::string& text) {
  return rewritten(
      text,
      {{R"(\\verb([^\w\s{])(.{1,60}?)\1)", "\x01$2\x01"},
       {R"(\\(?:texttt|mathtt|t|verb)\{((?:\\.|[^{}\\\n]){1,60})\}|\{\\tt\s+((?:\\.|[^{}\\\n]){1,60})\})",
        "\x01$1$2\x01"},
       {R"(\x01[`'"]{1,2}([^\x01]{1,60}?)['"]{1,2}\x01)", "\x01$1\x01"},
       {R"([`'"‘“«]{1,2}\$*\x01([^\x01]{1,60})\x01\$*['"’”»]{1,2})", "\x01$1\x01"},
       {R"(['"‘“«]`([^`\n]{1,60})`['"’”»])", "`$1`"},
       {R"((?<![^\s(,-])``([^`'\n]{1,60})''|(?<![^\s(,-])`([^`'\s]{1,20})'(?![^\s`]{0,20}`(?!\S{1,20}')))",
        "\x01$1$2\x01"},
       {R"((?<![^\s(,=\[{-])(?:'([^'\s]{1,20})'|"([^"\n]{1,60})["]|‘([^’\n]{1,20})’|“([^”\n]{1,60})”)(?![\w`]))",
        "\x01$1$2$3$4\x01"},
       {R"((?<=\bis |, |\bor |\band |\beither )([.#*@A-Z])(?= \((?:an? |the )?[a-z]{3}[a-z ]{0,20}\)(?:,| or|\.))(?<=character.{0,150}))",
        "`$1`"},
       {R"(\x01)", "`"}});
}

std::string plain_signs(const std::string& text) {
  const std::string small =
      rewritten(text, {{"([⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ]+)", "^{$1}"}, {"([₀-₉ᵢⱼₙₘₖ₊₋]+)", "_{$1}"}});
  return rewritten(
      in_plain_letters(small),
      {{R"(\\\\(?=[a-zA-Z])|\\\\(?=[,_]))", "\\"},
       {R"(\\([_*#%&<>\[\]+.-]))", "$1"},
       {R"((\\[A-Za-z]+)\$)", "$1 "},
       {R"(\$+|\\[()]|\*\*|\\(?:left|right|[bB]igg?[lr]?|displaystyle|rm|it|bf|em|limits)\b|[\u2061-\u2064])",
        ""},
       {R"((?<=\d)(?:\\[,;: ]|\{,\}|~| \\ |\\thinspace ?)(?=\d{3}(?!\d)))", ""},
       {R"(\\[hv]space\*?\{[^{}]{0,20}\}|\\\\|\\[,;:! ]|\\q?quad\b|~|\t)", " "},
       {R"(\\(?:text\w{0,2}|math\w{2,4}|operatorname|emph|mbox|underline|boldsymbol)\s*\{([^{}]{0,200})\})",
        "$1"},
       {R"(\\(?:not\s*=|neq?(?![a-z]))|≠|=\u0338|<>)", " != "},
       {R"(\\le(?:q|qq|qslant)?(?![a-z])|[≤≦⩽]|=<)", " <= "},
       {R"(\\ge(?:q|qq|qslant)?(?![a-z])|[≥≧⩾])", " >= "},
       {R"(\\lt(?![a-z]))", " < "},
       {R"(\\gt(?![a-z]))", " > "},
       {R"(\\vdots|⋮)", ":"},
       {R"(\\[lc]?dots[bc]?(?![a-z])|\\ddots|⋯|[・·⋅]{3}|(?<![ (]\d)\.{2,}+|\.{3,}+|\. \. \.)",
        "..."},
       {R"(\\(?:times|cdot|ast)(?![a-z])|[×·⋅∗]|(?<=\d) ?x ?(?=10\^))", " * "},
       {R"((?<=\b[A-Za-z] ?|[{^(] ?)[—–](?= ?\d))", "-"},
       {R"([—–]|---?)", " -- "},
       {"−", "-"},
       {R"(\\[lr]?vert(?![a-z])|\\mid\b|\\\||∣)", "|"},
       {R"(\\([{}]))", "$1"},
       {R"(\\in\b|∈)", " in "},
       {R"(\\ell(?![a-z])|ℓ)", "l"},
       {R"(\^\{(-?\d+|\w)\})", "^$1"},
       {R"(_\{(\w)\})", "_$1"},
       {R"((?<=[A-Za-z])\^(\d)_(\w))", "_$2^$1"},
       {R"(\\[dt]?frac\s*\{((?:[^{}]|\{[^{}]{0,30}\}){1,60})\}\s*\{([^{}]{1,30})\})", "($1)/($2)"},
       {R"((?<![\w)])\((\w+(?: ?\([^()]{1,20}\))?)\)/)", "$1/"},
       {R"(/\((\w+)\))", "/$1"},
       {R"(\\binom\s*\{(\w)\}\{2\}|\{(\w) \\choose 2\})", "$1$2($1$2-1)/2"},
       {R"(\\lfloor|⌊)", "floor("},
       {R"(\\rfloor|⌋)", ")"},
       {R"((?:\\sum|[Σ∑])(?:\\limits)?(?:_\{[^{}]{0,20}\}|_\w)?(?:\^\{[^{}]{0,20}\}|\^\w)? *(\|?\w+?(?:_\{[^{}]{0,20}\}|_\w)?\|?)(?!\w))",
        "sum($1)"},
       {R"(\\b?(min|max|gcd|mod)(?![a-z]) ?)", " $1 "},
       {R"(\b(min|max|gcd) *\{([^{}]{1,60})\})", "$1($2)"},
       {R"(\b(min|max|gcd) +\()", "$1("},
       {R"((?<![\w{,.^])(\d{1,3})((?:,\d{3})+|(?: 000)+)(?![\d}]))", "$1\x02$2\x02"},
       {R"((?<=\d|\x02)[, ](?=\d{3}(?:[, ]\d{3}){0,9}\x02))", ""},
       {R"(\x02)", ""},
       {R"(\b([A-Za-z]) \((?=\1 ?[-+] ?1\)))", "$1("},
       {R"(\b([A-Za-z])\[(\w{1,3})\]\[(\w{1,3})\])", "$1_{$2,$3}"},
       {R"(\b([A-Za-z])\[([\w+-]{1,5})\])", "$1_{$2}"},
       {"  +", " "},
       {R"((?<== [A-Z]) (?=[A-Z]\b(?!_)))", " * "}});
}

}  // namespace

std::string in_plain_notation(const std::string& text) {
  // KaTeX puts each subscript and power on a line of its own.
  const std::string joined_up = with_backticks(
      rewritten(text, {{R"((?<=[A-Za-z]) \n([^\n]{1,20})\n \n )", "_{$1}"},
                       {R"((?<=[\w)]) \n([\w−+-]{1,6})\n (?=[ \n,.)]|$))", "^{$1}"}}));
  return rewritten(joined_up, R"(`([^`\n]{1,60})`|[^`]+|`)", [](const Match& part) {
    if (part[1].empty()) return plain_signs(part[0]);
    // A formula may be marked as code too.
    if (first_match(part[1], R"(\w ?(?:[≤≥]|<=?|\\le)|\$|\\ )")) {
      const std::string formula = plain_signs(part[1]);
      return contains(formula, '<') || contains(formula, '>') ? formula : "`" + formula + "`";
    }
    return "`" + rewritten(part[1], R"(\\([^\w\s]|_))", "$1") + "`";
  });
}

std::string with_subscripts(const std::string& text) {
  std::string plain = text;
  if (first_match(plain, R"((?<![\w-])(-?\d+ <= [^()\n]{3,60}?)\1(?!\d))")) {
    plain = rewritten(plain,
                      {{R"((?<![\w-])([^()\n]{1,30} (?:<=|!=|>=) [^()\n]{1,60}?)\1(?!\d))", "$1"},
                       {R"(\b(\w1,[^ ]{1,20}\.\.\.,\w{2})\1)", "$1"},
                       {R"(\b([A-Za-z][ij]?|[A-Za-z]-1)\1\b)", "$1"}});
  }
  plain = rewritten(
      plain,
      {{R"(\b([A-Za-z])([01])(,? ?(?:\1\d,? ?)*\.\.\.,? ?)\1 ?(\d?[A-Za-z](?:[-+]\d)?)\b)",
        "$1_$2$3$1_{$4}"},
       {R"((?<![\w`'{\\-])(?!hi\b|Hi\b)([A-Za-z])(i,j|ij)(?![\w`']))", "$1_{i,j}"},
       {R"((?<![\w`'{\\])(?!hi\b(?! [<>=])|Hi\b(?! [<>=]))([A-Za-z])([ij]|\d)(?![\w`']))", "$1_$2"},
       {R"(_\{(\w)\})", "_$1"}});
  return plain;
}

Words sentences_in(const std::string& text, bool has_line_items) {
  std::string items = rewritten(text, R"((?m)^ *(?:[-*+•] |\d\. )+)", "\n\x03");
  // In a list with bullets, a line without one goes on with its item.
  if (has_line_items && !contains(items, '\x03'))
    items = rewritten(items, R"((?<![,=<>+*(-] ?|\b(?:and|or|of|the|is|are) ?)\n(?! *[<>=,)*.]))",
                      "\n\n");
  items = rewritten(items,
                    {{R"(\x03)", ""},
                     {R"((?<!\n) *\n *(?![\n ]))", " "},
                     {" +([,.)](?!\\.))", "$1"},
                     {R"(\( +)", "("},
                     {R"((?<!\.\.|\bi\.e|\be\.g|\bresp|`)\.(\)?) +(?=[A-Z(\d|]|[a-z]_))", ".$1\n"},
                     {R"((?<=`)\. +(?=[A-Z]))", ".\n"}});
  Words sentences;
  for (const std::string& line : split(items)) {
    if (first_match(line, R"(\w)")) sentences.emplace_back(trimmed(line));
  }
  return sentences;
}

}  // namespace crosscheck::statement
