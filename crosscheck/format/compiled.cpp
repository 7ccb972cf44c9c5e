#include "crosscheck/format/compiled.hpp"

#include "crosscheck/system/errors.hpp"
#include "crosscheck/text/encoding.hpp"

namespace crosscheck {
namespace {

class Recorder final : public ReadListener {
 public:
  void hear(const Token& token) override {
    const auto index =
        static_cast<std::uint16_t>(std::ranges::find(names_, token.field) - names_.begin());
    if (index == names_.size()) add_field(token);
    Field& field = format_.fields[index];
    Cells& cells = input_.cells;
    field.is_single = field.is_single && field.seen++ == 0;
    field.is_row |= !cells.empty() && cells.back().field == index && cells.back().gap == Gap::space;
    field.low = std::min(field.low, token.low);
    field.high = std::max(field.high, token.high);
    if (token.letters.empty()) cells.push_back({token.value, index, Gap::none});
    if (token.is_word) input_.lists.push_back({std::nullopt, 1, 0, {heard()}});
    for (const unsigned char letter : token.letters) {
      cells.push_back({letter, index, Gap::none, 0, true});
      if (token.is_word) input_.lists.back().bounds.push_back(heard());
    }
    cells.back().gap = token.ends_line ? Gap::line : Gap::space;
  }

  Place heard() const override { return input_.cells.size(); }

  void hear_list(Place count, const std::vector<Place>& bounds) override {
    input_.cells[count].is_count = format_.fields[input_.cells[count].field].is_count = true;
    input_.lists.push_back({count, 1, 0, bounds});
    input_.lists.back().bounds.push_back(heard());
    for (Place place = bounds.empty() ? heard() : bounds.front(); place < heard(); ++place)
      format_.fields[input_.cells[place].field].is_single = false;
  }

  ParsedInput finish() {
    format_.find_places(input_.cells);
    return {std::make_shared<InputFormat>(std::move(format_)),
            std::move(input_.cells),
            std::move(input_.lists),
            {0}};
  }

 private:
  void add_field(const Token& token) {
    names_.emplace_back(token.field);
    Field& field = format_.fields.emplace_back(
        Field{.is_single = true, .is_word = !token.letters.empty(), .least_digits = 0});
    for (const unsigned char letter : token.alphabet) field.symbols.push_back(letter);
    std::ranges::sort(field.symbols);
  }

  std::vector<std::string> names_;
  InputFormat format_;
  ParsedInput input_;
};

}  // namespace

std::optional<std::string> CompiledParser::read(const std::string& text,
                                                ReadListener& listener) const try {
  Reader reader(text, "");
  reader.repair_for(listener);
  return rewrite_(reader);
} catch (const InputError&) {
  return std::nullopt;
}

std::optional<ParsedInput> CompiledParser::parse(std::string_view text) const {
  Recorder recorder;
  return read(std::string(text), recorder) ? std::optional(recorder.finish()) : std::nullopt;
}

std::optional<std::string> CompiledParser::repair(const std::string& text) const {
  ReadListener nobody;
  return read(text, nobody);
}

std::string CompiledParser::tidy(std::string bytes, std::string_view file) const {
  const std::string text = decode_input(std::move(bytes));
  Reader reader(text, file);
  std::string tidied = rewrite_(reader);
  reader.finish();
  return tidied;
}

std::string CompiledParser::complaint(const std::string& bytes, std::string_view file) const try {
  tidy(bytes, file);
  return "";
} catch (const InputError& error) {
  return error.what();
}

}  // namespace crosscheck
