#include "crosscheck/statement/phrase_table.hpp"

namespace crosscheck::statement {

// A regular expression reads best on one line.
// clang-format off
#define OTHER_INDEX R"((?:\b(?:if|when|for(?: all| any| each)?) )?\(?i ?(?:!=|<) ?j\)?,?(?: then)?(?: either)? )"
#define EDGE R"((?:edges?|roads?|bridges?|connections?|flights?|links?))"
#define PLACE R"((?:vert(?:ex|ices)|nodes?|cit(?:y|ies)|towns?|islands?|rooms?|stations?|computers?|intersections?))"

const std::vector<Phrase>& formula_phrases() {
  static const std::vector<Phrase> phrases{
      {"!=", R"(\((\w+)_i, ?(\w+)_i\) ?!= ?\(\2_j, ?\1_j\))", "{$1_i, $2_i} are distinct"},
      {"!=", R"(\{(\w+)_i, ?(\w+)_i\} ?!= ?\{\1_j, ?\2_j\})", "{$1_i, $2_i} are distinct"},
      {"!=", R"((\((\w+)_i(?:, ?\w+_i)+\)) ?!= ?\(\2_j(?:, ?\w+_j)+\))", "$1 are distinct"},
      {"!=", R"(\b(\w+)_i ?!= ?\1_j,? or (\w+)_i ?!= ?\2_j\b)", "($1_i, $2_i) are distinct"},
      {"!=", R"(\b(\w+)_i ?!= ?\1_j\b)", "$1_i are distinct"},
      {"!=", R"(\b(\w+)_\{i, ?j\} ?!= ?\1_\{(?!i)\w'?, ?\w'?\} ?\(\(i, ?j\) ?!= ?\([^()]*\)\))", "$1_{i,j} are distinct"},
      {"!=", R"(\(([\w{}]+), ?([\w{}]+)\) ?!= ?\(([\w{}]+), ?([\w{}]+)\))", "$1 != $3 or $2 != $4"},
      {"!=", R"(at least one of (NAME != NAME) and (NAME != NAME) holds)", "$1 or $2"},
      {"!=", R"((?:if|when) i != j,? (?:then )?(\S+ <=? (\w+_\{i, ?j\})) = (\w+_\{j, ?i\})( <=? TERM))", "0 <= $2$4;i = j or $1$4;$2 = $3"},
      {"!=", R"((TERM <=? (\w+_\{i, ?j\} <=? TERM)) ?\(i != j\))", "0 <= $2;i = j or $1"},
      {"=", R"((\w+)_\{i, ?j\} ?= ?(\d+) ?\(i ?= ?j\))", "$1_{i,i} = $2"},
      {"[<=] ?j", OTHER_INDEX R"((?=[\s,.]*(?:and[\s,.]*)?$)|(?<=   )[ ,]*(?:for (?:all |any )?|if )?\(?i ?(?:!=|<) ?j\)?)", ""},
      {"=", R"((NAME) ?= ?(`[^`]+`|-?\d+) or \1 ?= ?(`[^`]+`|-?\d+)(?! or))", "$1 is one of $2, $3"},
      {"=", R"((?<![<>!=] )(NAME) ?= ?((?:(?:`[^`]+`|-?\d+), ?)*(?:`[^`]+`|-?\d+))(?:,? or |, ?)(`[^`]+`|-?\d+)(?! ?[<>=\d]|\.\d))", "$1 is one of $2, $3"},
      {" in ", R"((NAME) in \{ ?((?:`[^`]+`|-?\d+)(?:, ?(?:`[^`]+`|-?\d+))*) ?\})", "$1 is one of $2"},
      {" in ", R"((NAME) in \[(TERM), ?(TERM)\])", "$2 <= $1 <= $3"},
      {"coprime|relatively", R"((NAME) and (NAME) are (?:coprime|relatively prime))", "gcd($1, $2) = 1"},
      {"length", R"((NAME) and (NAME) (?:have|are of) (?:equal|the same) lengths?)", "|$1| = |$2|"},
      {"permutation", R"((NAME) (?:is|are|forms?) (?:a )?permutations? of (?:the )?(?:set |sequence |integers |numbers )?(?:from )?[({]?(\d)(?:, ?\d)*(?:,? ?\.\.\.,? ?| to | through )(TERM)[)}]?(?<!and .{1,60}))", "$2 <= $1 <= $3;$1 are distinct"}};
  return phrases;
}

const std::vector<Phrase>& word_phrases() {
  using enum About;
  static const std::vector<Phrase> phrases{
      // Graphs.
      {"tree", R"(\b(?:(?:is|forms?|makes?|describes?|represents?|defines?) (?:indeed |always )?an? (?:valid |undirected |connected )*tree|edges? of (?:the|a) tree)\b(?! with the| such))", "({from}, {to}) form a tree on {vertices}"},
      {"forest", R"(\b(?:is|forms?) a forest\b)", "({from}, {to}) form a forest on {vertices}"},
      {"acyclic|DAG|cycles", R"(\b(?:is (?:a )?(?:directed )?acyclic(?: graph)?|is a DAG|(?:has|contains) no directed cycles|does not contain (?:any )?directed cycles)\b)", "({from}, {to}) form a DAG on {vertices}"},
      {"connected", R"((?<=\b(?:is|and) {1,3})(?:weakly )?connected\b(?! (?:to|by|with|directly|via)))", "({from}, {to}) form a connected graph on {vertices}"},
      {"reach|travel|get|path|route", R"(\b(?:(?:every|any|each) )" PLACE R"( (?:can be reached|is reachable) from (?:every|any|each)(?: other)?(?: )" PLACE R"()?|(?:(?:one|you) can|it is possible to) (?:travel|get|go|reach) (?:between (?:any|every) (?:two|pair of) )" PLACE "|(?:from )?(?:any|every) " PLACE " (?:to|from) (?:any|every) other(?: " PLACE ")?)|there is a (?:path|route) between (?:any|every) (?:two|pair of) " PLACE R"()(?: (?:by|using|via|through)(?: \w+){1,3})?)", "({from}, {to}) form a connected graph on {vertices}"},
      {"reach", R"(\b(?:it is (?:always )?possible to|one can|you can) reach (?:)" PLACE R"( )?(TERM) from (?:)" PLACE R"( )?(TERM))", "({from}, {to}) hold a path from $2 to $1"},
      {"reach", R"(\b(?:)" PLACE R"( )?(TERM) (?:is reachable|can be reached) from (?:)" PLACE R"( )?(TERM))", "({from}, {to}) hold a path from $2 to $1"},
      {"from", R"(\b(?:there (?:is|exists) (?:always )?(?:a|at least one) (?:path|route|way)|(?:it is (?:always )?possible to|one can|you can) (?:get|travel|go|traverse)) from (?:)" PLACE R"( )?(TERM) to (?:)" PLACE R"( )?(TERM))", "({from}, {to}) hold a path from $1 to $2"},
      {"simple", R"((?<=\b(?:is|and) {1,3})simple\b(?! polygon))", "{from} != {to};{{from}, {to}} are distinct"},
      {"loop", R"(\b(?:there (?:are|is) |(?:has|have|contains?) |does(?: not|n't) (?:have|contain) (?:any )?)?(?:no |neither |without )?(?:(?:self[- ]?)?loops,? (?:n?or|and)(?: no)? (?:multiple|parallel|multi-?|duplicate) ?edges|(?:multiple|parallel|multi-?|duplicate) ?edges,? (?:n?or|and)(?: no)? (?:self[- ]?)?loops)(?<=\b(?:no|not|neither|without|doesn't) .{1,70}))", "{from} != {to};{{from}, {to}} are distinct"},
      {"loop|itself", R"(\b(?:there (?:are|is) no|(?:has|contains) no|does(?: not|n't) (?:have|contain)(?: any)?) (?:self[- ]?)?loops|\bno )" EDGE " connects (?:an? )?" PLACE " (?:to|with) itself", "{from} != {to}"},
      {"edge|road|pair|between", R"(\b(?:there (?:are|is) no|(?:has|contains) no|does(?: not|n't) (?:have|contain)(?: any)?) (?:multiple|parallel|multi-?|duplicate) ?edges|\bno two )" EDGE " connect the same (?:pair of|two) " PLACE "|there is at most one " EDGE " between (?:any|each|every) (?:two|pair of) " PLACE, "{{from}, {to}} are distinct"},
      {"two different|two distinct", R"(\b(?:every|each) )" EDGE " (?:is between|connects) two (?:different|distinct) " PLACE, "{from} != {to}"},
      {"point|coordinates|position|location", R"(\bno two (?:given )?\w+ (?:coincide|(?:are|have|share|lie) (?:at |in )?the same (?:coordinates|position|location|point|place))|\b(?:all )?(?:the )?(?:given )?points (?:are (?:all |pairwise )?(?:distinct|different)|have distinct coordinates))", "(POINTS) are distinct"},
      {"at least one", R"(\bthere (?:is|will be) at least one (?:query|operation) of (?:the )?(?:type )?(first|second|third|\d)(?: type)?)", "query $1 occurs"},
      // Words.
      {"non-?empty", R"(\bnon-?empty\b(?= (?:\w+ )?(?:string|word)))", "1 <= |@|", words, true},
      {"length", R"(\b(?:of |with |has |have |whose )?(?:a )?lengths? (?:of |is |are )?(?:between|from) (TERM) (?:and|to|through) (TERM))", "@ is a string;$1 <= |@| <= $2", words},
      {"length", R"(\b(?:of|with|has|have|whose|its) (?:a )?lengths? (?:of |is )?(?:at most|up to) (TERM))", "@ is a string;|@| <= $1", words},
      {"length", R"(\b(?:of|with|has|have) (?:a )?lengths? (?:of )?(?:exactly )?(TERM))", "@ is a string;|@| = $1", words},
      {"character|letter|digits", R"(\b(?:between|from|at least) (TERM) (?:and|to|and at most) (TERM) (?=(?:[\w-]+ ){0,3}(?:characters|letters))(?:characters(?: long)?\b(?! [(`]))?)", "@ is a string;$1 <= |@| <= $2", words},
      {"character|letter", R"(\b(?:at most|up to) (TERM) (?=(?:[\w-]+ ){0,3}(?:characters|letters))(?:characters(?: long)?\b(?! [(`]))?)", "@ is a string;|@| <= $1", words},
      {"character|letter", R"((?<=\b(?:is|of|contains|has) )(?:exactly )?(TERM) (?!kinds)(?=(?:[\w-]+ ){0,2}(?:characters|letters))(?!characters NAME)(?:characters(?: long)?\b(?! [(`]))?(?<!the .{1,8}))", "@ is a string;|@| = $1", words},
      {"binary", R"(\bbinary (?=string))", "@ consists of [01]", words, true},
      {"exactly one|at least one", R"(\b(?:there is |contains |has )?(?:exactly one|only one) (?:character |cell |occurrence of )?(`[^`]`)(?: (?:among|in))?)", "@ has exactly one $1", words, true},
      {"at least one", R"(\b(?:there is |contains |has )at least one (?:character |cell |occurrence of )?(`[^`]`)(?: (?:among|in))?)", "@ has at least one $1", words, true},
      {"character|letter", R"((?:(?<=\b(?:character|letter|characters|letters) .{0,60})\b(?:is|are) (?:one of )?)(LETTERS))", "@ consists of LETTERS", words},
      {"`| or ", R"(\b(?:is|are|equals?) (?:either |one of (?:the following(?: \w+)?:? )?)?((?:(?:`[^`]+`|-?\d+)(?:, ?| ))+(?:or|and) (?:`[^`]+`|-?\d+))(?! ?[-+*^\w]))", "@ is one of CHOICES"},
      {"consist|compos|contain|made|formed|compris|string|word|over", R"(\b(?:(?:consist(?:s|ing)?|composed|made(?: up)?|formed) (?:only |solely |entirely )?(?:of|from)|contain(?:s|ing)?|compris(?:es|ing)|(?<=\b(?:string|word)s? .{0,30})(?:of|over|with)) +(LETTERS))", "@ consists of LETTERS", words},
      {"case|letter", R"(\b(?:is|are) (?=(?:an? )?(?:lower|upper))(LETTERS)(?<=letter ?|letter \(.{1,20}))", "@ consists of LETTERS;|@| = 1", words},
      {"case|letter|characters", R"((?<![`\w])(?=(?:lower|upper|small|capital|letters [`A-Za]|characters [`A-Za(]))(LETTERS))", "@ consists of LETTERS", words, true},
      {"string|word", R"(\b(?:is an?|are(?: all)?) +strings?\b)", "@ is a string", words},
      // Numbers.
      {"digit|decimal", R"(\b(?:(?:is |are )?given )?(?:(?:with|has|have|having) )?(?:at most|up to) (TERM) (?:decimals|decimal (?:places|digits)|digits? (?:after|following) the (?:decimal )?point))", "@ has up to $1 decimals"},
      {"digit|decimal", R"(\b(?:(?:is |are )?given )?(?:with|has|have|having) (?:exactly )?(TERM) (?:decimals|decimal (?:places|digits)|digits? (?:after|following) the (?:decimal )?point))", "@ has $1 decimals"},
      {"real|float|decimal", R"(\b(?:real|floating[- ]point|decimal)(?= numbers?| values?))", ""},
      {"leading|begins", R"(\b(?:without|with no|(?:has|have|contains?) no|do(?:es)? not (?:have|contain)) leading zero(?:e?s)?|\bneither NAME nor NAME begins with a `0`)", ""},
      {"permutation", R"(\b(?:is |are |forms? )?(?:a )?permutations? of (?:the )?(?:set |sequence |integers |numbers )?(?:from )?[({]?(\d)(?:, ?\d)*(?:,? ?\.\.\.,? ?| to | through )(TERM)[)}]?)", "$1 <= @ <= $2;@ are distinct", lists},
      {"permutation", R"(\b(?:is |forms? )?(?:a|the) permutation\b(?! of)|\b(?:elements of )?the permutation\b)", "1 <= @ <= COUNT;@ are distinct", lists, true},
      {"absolute", R"(\b(?:(?:is|are|with) )?at most (TERM) (?:in|by) absolute value|\b(?:of|with|ha(?:s|ve)) (?:an )?absolute values? (?:of )?(?:at most|bounded by) (TERM))", "|@| <= $1$2"},
      {"between|from|range", R"((?<=\b(?:is|are|lies?|be|integers?|numbers?|values?|each|all|both)\b[^a-z]{0,30}|^ {0,9})(?:between|(?:ranging )?from|in the range(?: from| of)?) \[?(?=-?\d)(TERM)(?: and | to | through |, ?)(TERM)\]?)", "$1 <= @ <= $2"},
      {"at most|up to", R"((?<=(?:\b(?:is|are|be|integers?|and|each|both)\b|[)|,])[^a-z]{0,30})(?:at most|up to) (TERM)(?! [a-z]+s\b| \w+ [a-z]+s\b))", "@ <= $1"},
      {"at least", R"((?<=\b(?:is|are|be|integers?|and)\b[^a-z]{0,30})at least (TERM)(?! [a-z]+s\b| \w+ [a-z]+s\b))", "$1 <= @"},
      {"than", R"(\b(?:is|are) (?:strictly )?(?:less|smaller) than (TERM))", "@ < $1"},
      {"than", R"(\b(?:is|are) (?:strictly )?(?:greater|larger) than (TERM))", "@ > $1"},
      {"multiple|divisible", R"(\b(?:is|are) (?:an? )?(?:multiples? of|divisible by) (TERM))", "(@) mod ($1) = 0"},
      {"even", R"((?<=\b(?:is|are|an) )even\b(?! string))", "@ mod 2 = 0", numbers, true},
      {"odd", R"((?<=\b(?:is|are|an) )odd\b)", "@ mod 2 = 1", numbers, true},
      {"prime", R"((?<=\b(?:is|are|a|all) )primes?\b)", "@ is prime", numbers, true},
      {"negative", R"(\bnon-? ?negative\b)", "0 <= @", numbers, true},
      {"positive", R"(\bpositive\b(?! or))", "0 < @", numbers, true},
      {"zero", R"(\bnon-?zero\b)", "@ != 0", numbers, true},
      {"(?:is|are) ", R"(\b(?:is|are) (?:both |equal to )(TERM)|(?<=[|)}\d] )(?:is|are) (`[^`]+`|TERM)(?=[ .;]*$))", "@ = $1$2"},
      // Lists.
      {"creasing|scending", R"(\b(?:(?:sorted|given|listed) )?(?:in )?(?:non-?decreasing)(?: order)?)", "@ <= @+", lists},
      {"creasing|scending", R"(\b(?:(?:sorted|given|listed) )?(?:in )?(?:non-?increasing)(?: order)?)", "@ >= @+", lists},
      {"creasing|scending", R"(\b(?:(?:sorted|given|listed) )?(?:in )?(?:strictly increasing|strictly ascending|increasing)(?: order)?(?! order| of| by))", "@ < @+", lists},
      {"creasing|scending", R"(\b(?:(?:sorted|given|listed) )?(?:in )?(?:strictly decreasing|decreasing)(?: order)?(?! order| of| by))", "@ > @+", lists},
      {"scending", R"(\b(?:(?:sorted|given|listed) )?in ascending order(?! of| by))", "@ <= @+", lists},
      {"scending", R"(\b(?:(?:sorted|given|listed) )?in descending order(?! of| by))", "@ >= @+", lists},
      {"distinct|different|unique|repetition|duplicates", R"((?<=\b(?:are|be|all|and|pairwise|mutually) )(?:distinct|different|unique)\b(?! from [^e])(?: from each other)?|\b(?:pairwise )?(?:distinct|different|unique)(?= +(?:[\w-]+ +)?(?:integers|numbers|strings|words))(?<!number of .{1,20})|\bwith(?: no|out) (?:repetitions?|duplicates))", "@ are distinct", lists, true},
      {"pair|edge", R"((?i)\bno (?:pair|edge)(?: of \w+)? (?:will |can )?(?:occurs?|appears?|is (?:given|listed)|be (?:given|listed)) (?:twice|more than once)(?! as)|\b(?:each|every) (?:pair|edge)(?: of \w+)? (?:will )?(?:occurs?|appears?|is (?:given|listed)) at most once)", "(POINTS) are distinct"},
      {"more than once", R"(\bno pair appears more than once as(?= \())", "@ are distinct", lists, true}};
  return phrases;
}
// clang-format on

#undef OTHER_INDEX
#undef EDGE
#undef PLACE

}  // namespace crosscheck::statement
