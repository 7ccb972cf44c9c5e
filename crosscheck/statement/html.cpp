#include "crosscheck/statement/html.hpp"

#include <libxml/HTMLparser.h>

#include <memory>

#include "crosscheck/system/errors.hpp"
#include "crosscheck/text/lists.hpp"
#include "crosscheck/text/pattern.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck::statement {
namespace {

constexpr int deepest_tag = 200;

std::string as_string(const xmlChar* text) {
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

std::string attribute_of(const xmlNode& node, std::string_view name) {
  for (const xmlAttr* one = node.properties; one != nullptr; one = one->next) {
    if (as_string(one->name) == name && one->children != nullptr)
      return as_string(one->children->content);
  }
  return "";
}

bool is_among(const std::string& word, std::string_view list) {
  return !word.empty() && mentions(list, {" " + word + " "});
}

// A layout may be given so, outside any block.
bool has_formulas_by_line(const std::string& text) { return mentions(text, {"$\n$"}); }

class PageText {
 public:
  std::string of(const xmlNode* first) {
    add_all(first, 0);
    return std::move(text_);
  }

 private:
  // A formula is drawn once for the eye, and kept once as LaTeX.
  static bool is_unseen(const xmlNode& node, const std::string& tag) {
    const std::string classes = " " + attribute_of(node, "class") + " ";
    if (tag == "script") return !attribute_of(node, "type").starts_with("math/tex");
    return is_among(tag, " head style s del strike button select nav noscript svg ") ||
           mentions(classes, {" lang-ja ", " katex-html ", " MathJax", " btn-copy ",
                              " input-output-copier ", " tex-font-style-striked "});
  }

  static const xmlNode* latex_in(const xmlNode* node, int depth) {
    for (; node != nullptr && depth < 4; node = node->next) {
      if (as_string(node->name) == "annotation") return node;
      if (const xmlNode* found = latex_in(node->children, depth + 1)) return found;
    }
    return nullptr;
  }

  void end_line() {
    if (!text_.ends_with('\n')) text_ += '\n';
  }

  void add_all(const xmlNode* node, int depth) {
    if (depth > deepest_tag) throw UsageError("its tags are nested more than {} deep", deepest_tag);
    for (; node != nullptr; node = node->next) {
      if (node->type == XML_ELEMENT_NODE) add_element(*node, depth);
      if (node->type != XML_TEXT_NODE && node->type != XML_CDATA_SECTION_NODE) continue;
      const std::string own = as_string(node->content);
      text_ += in_block_ || has_formulas_by_line(own) ? own : replaced(own, "\n", " ");
    }
  }

  void add_element(const xmlNode& node, int depth) {
    const std::string tag = as_string(node.name);
    if (is_unseen(node, tag)) return;
    const xmlNode* latex = tag == "math" ? latex_in(node.children, 0) : nullptr;
    const auto add_within = [&](std::string_view before, std::string_view after) {
      text_ += before;
      add_all((latex != nullptr ? *latex : node).children, depth + 1);
      text_ += after;
    };
    const bool is_line =
        is_among(tag, " p div ul ol li tr td th section blockquote h1 h2 h3 h4 h5 h6 dt dd ");
    if (tag == "br") {
      text_ += in_block_ ? "\n" : "\n\n";
    } else if (tag == "pre" && !in_block_) {
      in_block_ = true;
      add_within("\n```\n", "");
      end_line();
      text_ += "```\n";
      in_block_ = false;
    } else if (tag == "sub" || tag == "sup") {
      add_within(tag == "sub" ? "_{" : "^{", "}");
    } else if (tag == "var") {
      add_within("$", "$");
    } else if (in_block_) {
      add_within("", "");
      if (is_line) end_line();
    } else if (is_among(tag, " code tt kbd samp ") ||
               mentions(attribute_of(node, "class"), {"style-tt", "ttfamily"})) {
      add_within("`", "`");
    } else {
      const std::string gap = is_line ? "\n\n" : "";
      add_within(tag == "li" ? gap + "- " : gap, gap);
    }
  }

  std::string text_;
  bool in_block_ = false;
};

}  // namespace

bool is_html(std::string_view text) {
  return static_cast<bool>(first_match(text, "(?i)</(p|div|pre|h[1-6]|body|span|li|section)>"));
}

std::string html_as_text(const std::string& page) {
  // People leave the < of a formula as it is.
  const std::string escaped =
      rewritten(page, R"(<(?![A-Za-z][\w:-]*(?:\s*/?>|\s+[\w:-]+\s*(?:=|>|\s\w))|[/!?]))", "&lt;");
  const std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)> document(
      htmlReadMemory(escaped.data(), static_cast<int>(escaped.size()), nullptr, "UTF-8",
                     HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                         HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC),
      xmlFreeDoc);
  return document ? PageText().of(document->children) : "";
}

}  // namespace crosscheck::statement
