#include "crosscheck/format/inferred/outline.hpp"

namespace crosscheck {
namespace {

class Walk {
 public:
  Walk(const Outline& outline, const Lines& lines, const LineVisitor& visit)
      : outline_(outline),
        lines_(lines),
        visit_(visit),
        end_(lines.size() - (outline.has_end_mark && lines.size() > 0 ? 1 : 0)),
        last_line_(outline.parts.size()) {}

  bool run() {
    if (!parts(0, outline_.first_of_case)) return false;
    const bool is_open = outline_.cases.kind == Extent::Kind::open;
    const std::int64_t cases = amount(outline_.cases, 0);
    for (std::int64_t done = 0; is_open ? at_ < end_ : done < cases; ++done) {
      const std::size_t before = at_;
      if (!parts(outline_.first_of_case, outline_.parts.size()) || at_ == before) return false;
    }
    if (at_ != end_) return false;
    return end_ == lines_.size() || !visit_ || visit_(at_, outline_.parts.size(), 0);
  }

 private:
  // Negative if it is no amount.
  std::int64_t amount(const Extent& extent, std::size_t if_open) const {
    if (extent.is_fixed()) return extent.offset;
    if (!extent.is_counted()) return static_cast<std::int64_t>(if_open);
    const std::int64_t count = whole_in(last_line_[extent.part][extent.field]).value_or(-1);
    return count < 0 || count > INT32_MAX ? -1 : count * extent.factor + extent.offset;
  }

  bool parts(std::size_t first, std::size_t end) {
    for (std::size_t index = first; index < end; ++index) {
      const Part& part = outline_.parts[index];
      // An empty row leaves no line.
      if (part.fields == 0 && part.row.is_counted() && amount(part.row, 0) == 0) continue;
      const std::int64_t count = amount(part.lines, end_ - at_);
      if (count < 0 || at_ + count > end_) return false;
      for (std::int64_t place = 0; place < count; ++place, ++at_) {
        if (!fits(index) || (visit_ && !visit_(at_, index, place))) return false;
      }
    }
    return true;
  }

  bool fits(std::size_t index) {
    const Part& part = outline_.parts[index];
    const Line line = last_line_[index] = lines_[at_];
    if (part.has_kinds) return true;
    if (line.size() < part.fields) return false;
    const std::size_t rest = line.size() - part.fields;
    return amount(part.row, rest) == static_cast<std::int64_t>(rest);
  }

  const Outline& outline_;
  const Lines& lines_;
  const LineVisitor& visit_;
  std::size_t at_ = 0;
  std::size_t end_;
  std::vector<Line> last_line_;
};

}  // namespace

bool walk(const Outline& outline, const Lines& lines, const LineVisitor& visit) {
  return Walk(outline, lines, visit).run();
}

}  // namespace crosscheck
