#include "crosscheck/report/markup.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "crosscheck/system/embedded.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {

std::string escaped(std::string_view text) {
  std::string html = printable(text);
  for (const auto& [sign, name] :
       {std::pair{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}})
    html = replaced(html, sign, name);
  return html;
}

std::string element(std::string_view tag, std::string_view text) {
  return fmt::format("<{0}>{1}</{0}>\n", tag, escaped(text));
}

std::string paragraphs(const Words& texts) {
  return sum_of(texts, [](const std::string& text) { return element("p", text); });
}

std::string verdict_paragraph(bool is_good, std::string_view text) {
  return fmt::format("<p class=\"verdict {}\">{}</p>\n", is_good ? "good" : "bad", escaped(text));
}

std::string html_table(const Rows& rows, std::size_t text_columns) {
  std::string html = "<div class=\"scroll\"><table>\n";
  for (const auto& row : rows) {
    html += "<tr>";
    for (std::size_t i = 0; i < row.size(); ++i) {
      html += fmt::format("<{0}{1}>{2}</{0}>", &row == rows.data() ? "th" : "td",
                          i < text_columns ? "" : " class=\"number\"", escaped(row[i]));
    }
    html += "</tr>\n";
  }
  return html + "</table></div>\n";
}

std::string story_figure(const Story& story) {
  if (story.captions.empty()) return element("pre", story.text);
  std::string captions;
  for (const std::string& caption : story.captions) captions += element("li", caption);
  return fmt::format(R"(<figure class="story">
<label>Step <input type="range" min="0" max="{0}" value="{1}"> <output></output></label>
<figcaption aria-live="polite">{2}</figcaption>
{3}
<ol hidden>{4}</ol>
</figure>
)",
                     story.captions.size() - 1, story.opening_step,
                     escaped(story.captions[story.opening_step]), story.svg, captions);
}

std::string page(std::string_view title, const Opening& opening, std::string_view html) {
  const auto listed = [](Words items) {
    constexpr std::size_t most = 12;
    if (items.size() > most) {
      items[most - 1] = fmt::format("and {} more", items.size() - most + 1);
      items.resize(most);
    }
    return fmt::to_string(fmt::join(items, "; "));
  };
  const Words seeds =
      mapped(opening.seeds, [](std::uint64_t seed) { return fmt::format("--seed {}", seed); });
  const std::string start =
      verdict_paragraph(opening.is_good, opening.verdict) +
      paragraphs(
          {"Ran: " + listed(opening.ran) + ".",
           seeds.empty() ? "Seed: none, since the inputs are fixed."
                         : "Seed: " + listed(seeds) + ".",
           "crosscheck's own build: " + listed(mapped(opening.builds, &Provenance::text)) + "."});
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}</title>
<style>
{1}</style>
</head>
<body>
<h1>{0}</h1>
{2}<script>
{3}</script>
</body>
</html>
)",
                     escaped(title), embedded_files().at("report/style.css"),
                     start + std::string(html), embedded_files().at("report/story.js"));
}

}  // namespace crosscheck
