#include <map>
#include <mutex>
#include <set>

#include "crosscheck/format/input_format.hpp"
#include "crosscheck/text/tokens.hpp"
#include "crosscheck/traced/trace.hpp"

namespace crosscheck {
namespace {

// One read's value, and then the text up to the next read. That goes to the last field, which no
// site reads.
void add_read(std::string_view value, std::string_view after, std::uint16_t index,
              InputFormat& format, ParsedInput& input) {
  Cells& cells = input.cells;
  const Field& field = format.fields[index];
  const std::optional<Decimal> number = field.is_word ? std::nullopt : decimal_in(value);
  if (number)
    cells.push_back({number->value, index, Gap::none, static_cast<std::uint8_t>(number->digits),
                     false, false, field.is_frozen});
  Records letters{std::nullopt, 1, 0, {static_cast<Place>(cells.size())}};
  for (const unsigned char letter : number ? "" : value) {
    cells.push_back({letter, index, Gap::none, 0, true, false, !field.is_word});
    letters.bounds.push_back(cells.size());
  }
  if (field.is_word && value.size() > 1) input.lists.push_back(std::move(letters));
  if (!value.empty() && (after == " " || after == "\n")) {
    cells.back().gap = after == " " ? Gap::space : Gap::line;
    return;
  }
  for (const unsigned char letter : after)
    cells.push_back({letter, static_cast<std::uint16_t>(format.fields.size() - 1), Gap::none, 0,
                     true, false, true});
}

bool begins_read(const Cells& cells, Place place, const InputFormat& format) {
  const Field& field = format.fields[cells[place].field];
  return place == 0 || cells[place - 1].gap != Gap::none ||
         cells[place - 1].field != cells[place].field || (field.is_word && field.high == 1);
}

// A record begins at each read of the first governed site, until the count's own site comes again.
void add_lists(Place count, const std::set<std::uint32_t>& governed, const InputFormat& format,
               ParsedInput& input) {
  const Cells& cells = input.cells;
  const std::int64_t items = cells[count].value;
  Place end = count + 1;
  while (end < cells.size() && cells[end].field != cells[count].field) ++end;
  const auto is_governed = [&](Place place) {
    return governed.contains(format.fields[cells[place].field].site);
  };
  for (Place at = count + 1; at < end; ++at) {
    if (!is_governed(at)) continue;
    Records list{count};
    std::set<std::uint16_t> members;
    for (Place place = at; place < end; ++place) {
      if (cells[place].field == cells[at].field && begins_read(cells, place, format))
        list.bounds.push_back(place);
    }
    if (list.bounds.empty()) continue;
    for (; at < list.bounds.back(); ++at) members.insert(cells[at].field);
    while (at + 1 < end &&
           (members.empty() ? is_governed(at + 1) : members.contains(cells[at + 1].field)))
      ++at;
    const auto records = std::ssize(list.bounds);
    list.bounds.push_back(at + 1);
    list.offset = records == items - 1 ? -1 : 0;
    list.factor = static_cast<int>((records - list.offset) / items);
    if (list.factor * items + list.offset != records) continue;
    input.cells[count].is_count = true;
    input.lists.push_back(std::move(list));
  }
}

// The format that a traced validator shows as it reads: each site is a field. The validator repairs
// an edit too. It reads the values again, each at its own site, so it drops what a smaller count
// leaves over, makes up what a larger one lacks, and brings every number into its range.
class TracedParser final : public Parser {
 public:
  explicit TracedParser(RunTraced trace) : trace_(std::move(trace)) {}

  std::optional<ParsedInput> parse(std::string_view text) const override {
    const TraceResult whole = trace_({{.only_listens = true, .keeps_reads = true}, {}, {}, text});
    const std::vector<reading::Read>& reads = whole.reads;
    if (!whole.is_valid() || reads.empty()) return std::nullopt;
    const auto format = std::make_shared<InputFormat>();
    ParsedInput input{format, {}, {}, {0}};
    // A validator does not tell the range of a real number.
    for (const reading::Site& site : whole.sites) {
      format->fields.push_back(
          {.is_single = site.reads == 1,
           .is_word = site.kind == reading::Kind::word,
           .is_frozen = site.kind == reading::Kind::real,
           .low = site.low,
           .high = site.kind == reading::Kind::word ? site.greatest : site.high,
           .site = site.name});
    }
    format->fields.push_back({.is_word = true, .is_frozen = true});
    add_read("", text.substr(0, reads.front().begin), 0, *format, input);
    for (std::size_t i = 0; i < reads.size(); ++i) {
      const auto [site, begin, end] = reads[i];
      const std::size_t next = i + 1 < reads.size() ? reads[i + 1].begin : text.size();
      add_read(text.substr(begin, end - begin), text.substr(end, next - end),
               whole.site(site) - whole.sites.data(), *format, input);
    }
    InputFormat seen{std::vector<Field>(format->fields.size())};
    seen.measure(input.cells);
    for (Place place = 0; place < input.cells.size(); ++place) {
      const Cell cell = input.cells[place];
      Field& field = format->fields[cell.field];
      if (field.is_word && field.symbols.empty()) field.symbols = seen.fields[cell.field].symbols;
      const bool may_count = !cell.is_letter && !cell.is_frozen &&
                             cell.value > std::max<std::int64_t>(field.low, 0) &&
                             cell.value <= std::ssize(input.cells);
      const auto governed =
          may_count ? governed_by(place, *format, input.cells, whole) : std::set<std::uint32_t>{};
      if (!governed.empty()) add_lists(place, governed, *format, input);
      field.is_count |= input.cells[place].is_count;
    }
    format->find_places(input.cells);
    return input;
  }

  std::optional<std::string> repair(const InputFormat& format, const Cells& cells) const override {
    TraceResult result = replay(format, cells, false);
    return result.is_valid() ? std::optional(std::move(result.text)) : std::nullopt;
  }

 private:
  TraceResult replay(const InputFormat& format, const Cells& cells, bool forgives) const {
    const auto values = std::ssize(cells);
    TraceRequest request{{.most_values = 4 * values + 1000,
                          .most_microseconds = 200'000 + 10 * values,
                          .forgives = forgives}};
    std::string text;
    for (Place place = 0; place < cells.size(); ++place) {
      const Cell& cell = cells[place];
      const auto begin = static_cast<std::uint32_t>(text.size());
      text += text_of({cell});
      if (cell.field + 1U == format.fields.size()) continue;
      if (begins_read(cells, place, format))
        request.reads.push_back({format.fields[cell.field].site, begin, 0});
      request.reads.back().end = text.size() - (cell.gap == Gap::none ? 0 : 1);
    }
    request.text = text;
    return trace_(request);
  }

  // The sites that are read less often when this cell is lowered. Each site is tried once.
  std::set<std::uint32_t> governed_by(Place count, const InputFormat& format, const Cells& cells,
                                      const TraceResult& whole) const {
    const std::uint32_t own = format.fields[cells[count].field].site;
    const std::scoped_lock lock(mutex_);
    if (governed_.contains(own)) return governed_[own];
    Cells lowered = cells;
    --lowered[count].value;
    const TraceResult fewer = replay(format, lowered, true);
    for (const reading::Site& site : whole.sites) {
      const reading::Site* after = fewer.site(site.name);
      if (site.name != own && (after == nullptr || after->reads < site.reads))
        governed_[own].insert(site.name);
    }
    return governed_[own];
  }

  RunTraced trace_;
  mutable std::mutex mutex_;
  mutable std::map<std::uint32_t, std::set<std::uint32_t>> governed_;
};

}  // namespace

std::shared_ptr<const Parser> traced_parser(RunTraced trace) {
  return std::make_shared<TracedParser>(std::move(trace));
}

}  // namespace crosscheck
