// Linked into a traced validator. It follows the plan of protocol.h.
#include <fcntl.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

#include <array>
#include <charconv>
#include <csignal>
#include <cstring>
#include <fstream>
#include <map>
#include <set>

#include "../callers.h"
#include "field.h"

namespace crosscheck_reading {
namespace {

// A validator may have a global called write, so the system calls are direct.
void put(long file, const void* start, std::size_t size) {
  const auto* bytes = static_cast<const char*>(start);
  for (long done = 0; size > 0 && (done = syscall(SYS_write, file, bytes, size)) > 0; size -= done)
    bytes += done;
}

// The name of the site that called the function in which this stands.
#define CALLER static_cast<std::uint32_t>(scrambled(name_of_caller(__builtin_frame_address(0), 12)))

class Writer final : public crosscheck_testlib::Author {
 public:
  void begin(std::string& text, const std::size_t& at) override {
    text_ = &text;
    at_ = &at;
    read_plan();
    if (plan_.only_listens) return;
    text.clear();
    if (plan_.most_microseconds == 0) return;
    const itimerval limit{{},
                          {plan_.most_microseconds / 1000000, plan_.most_microseconds % 1000000}};
    setitimer(ITIMER_PROF, &limit, nullptr);
  }

  void whole(long long low, long long high) override {
    Field& field = field_of(CALLER, Kind::whole);
    const Range range{low, std::max(low, high)};
    const Wide value = plan_.only_listens ? std::strtoll(text_->c_str() + *at_, nullptr, 10)
                                          : field.whole(range, context_);
    if (!plan_.only_listens) append(static_cast<long long>(value));
    context_.last_read = value;
    if (field.is_size) {
      context_.size_before = std::exchange(context_.size, value);
      field.era = ++context_.era;
      if (context_.edges && !context_.edges->is_half_read()) context_.edges.reset();
    }
    finish_read(field, range, value, 1, Span::word);
  }

  void real(double low, double high, int least_digits, int most_digits) override {
    Field& field = field_of(CALLER, Kind::real);
    if (!plan_.only_listens) *text_ += field.real(low, high, least_digits, most_digits, context_);
    finish_read(field, {0, 0}, 0, 1, Span::word);
  }

  void letters(Span span, const pattern* shape) override {
    Field& field = field_of(CALLER, Kind::word);
    const Range lengths = !plan_.only_listens ? field.word(*text_, span, shape, literals_, context_)
                          : shape != nullptr  ? lengths_of(shape->root())
                                              : Range{0, most_letters};
    const auto length = static_cast<Wide>(end_of(span) - *at_);
    finish_read(field, lengths, length, std::max<Wide>(length, 1), span);
  }

  void named(const std::string& name, int source_line) override {
    if (unnamed_ == nullptr) return;
    name.copy(unnamed_->label.data(), unnamed_->label.size() - 1);
    unnamed_->source_line = source_line;
    unnamed_ = nullptr;
  }

  void exactly(char letter) override {
    if (!plan_.only_listens && *at_ == text_->size()) *text_ += letter;
  }

  void list(int size) override { list_size_ = size; }

  bool goes_on(bool is_line) override {
    if (plan_.only_listens || *at_ < text_->size()) return false;
    if (plan_.reads > 0) return is_line ? !is_at_end_of_line_ : taped_left_ > 0;
    const Wide cap = order_.empty() ? 0 : order_.front()->number.rule.cap;
    return order_.empty() || context_.rng.below(std::min<Wide>(cap, 1000) + 2) > 0;
  }

  bool forgives() override {
    if (plan_.ends_when_stalled && outcome_.failures == 0) {
      const itimerval often{{0, 20'000}, {0, 20'000}};
      setitimer(ITIMER_VIRTUAL, &often, nullptr);
    }
    note_failure(CALLER);
    return plan_.forgives;
  }

  void end_if_stalled() {
    if (std::exchange(values_left_before_, plan_.most_values) == plan_.most_values)
      end(End::too_long);
  }

  void reject() override { end(End::rejected); }

  [[noreturn]] void end(End how) {
    if (how != End::accepted && outcome_.failures == 0) note_failure(0);
    outcome_.end = how == End::accepted && outcome_.failures > 0 ? End::rejected : how;
    outcome_.sites = order_.size();
    outcome_.reads = reads_.size();
    const long file = syscall(SYS_openat, AT_FDCWD, ".reads", O_WRONLY);
    put(file, &outcome_, sizeof outcome_);
    for (Field* field : order_) {
      field->site.numbers = field->number.use;
      field->site.letters = field->letter.use;
      put(file, &field->site, sizeof(Site));
    }
    put(file, reads_.data(), reads_.size() * sizeof(Read));
    // Whatever the validator printed is no part of the input.
    syscall(SYS_ftruncate, 1, 0);
    if (text_ != nullptr && !plan_.only_listens && how != End::too_long)
      put(1, text_->data(), text_->size());
    _exit(0);
  }

 private:
  void append(long long value) {
    std::array<char, 20> digits{};
    text_->append(digits.begin(),
                  std::to_chars(digits.begin(), digits.end(), value).ptr - digits.begin());
  }

  void read_plan() {
    std::ifstream file(".plan", std::ios::binary);
    const auto take = [&](auto& value) {
      file.read(reinterpret_cast<char*>(&value), sizeof value);
    };
    take(plan_);
    context_.rng = Rng(plan_.seed);
    for (std::uint32_t i = 0; i < plan_.styles; ++i) {
      SiteRules style;
      take(style);
      Field& field = fields_[style.site];
      field.is_size = style.is_size;
      field.number.rule = style.number;
      field.letter.rule = style.letter;
      field.letter.is_of_letters = true;
      if (style.number.kind == ConstraintKind::known) field.lender = &fields_[style.number.other];
      for (Sequence* sequence : {&field.number, &field.letter}) {
        if (sequence->rule.other != 0) sequence->other = &fields_[sequence->rule.other].number;
      }
    }
    if (plan_.reads > 0) given_ = *text_;
    for (taped_left_ = 0; taped_left_ < plan_.reads; ++taped_left_) {
      Read read{};
      take(read);
      fields_[read.site].tape.emplace_back(given_.data() + read.begin, read.end - read.begin);
    }
    for (std::uint32_t i = 0; i < plan_.fills; ++i) {
      SiteFills sizes{};
      take(sizes);
      Field& field = fields_[sizes.site];
      for (auto [fill, size] : {std::pair{&field.number.cursor.fill, sizes.numbers},
                                {&field.letter.cursor.fill, sizes.letters}}) {
        fill->resize(size);
        file.read(reinterpret_cast<char*>(fill->data()), size * sizeof(FillValue));
      }
    }
    for (std::string word; std::getline(file, word);) {
      if (word.find_first_not_of("0123456789") == std::string::npos && word.size() < 19)
        context_.literals.push_back(std::atoll(word.c_str()));
      literals_.push_back(std::move(word));
    }
  }

  Field& field_of(std::uint32_t name, Kind kind) {
    Field& field = fields_[name];
    unnamed_ = field.site.reads == 0 ? &field.site : nullptr;
    if (field.site.reads++ == 0) {
      const auto at = text_->begin() + static_cast<std::ptrdiff_t>(*at_);
      const auto start = std::find(std::make_reverse_iterator(at), text_->rend(), '\n').base();
      field.site.line = 1 + std::count(text_->begin(), start, '\n');
      field.site.word = 1 + std::count(start, at, ' ');
      field.site.name = name;
      field.site.kind = kind;
      order_.push_back(&field);
    }
    // A short list is more likely one record than a whole sequence.
    const bool is_own_list = list_size_ > 3 || (list_size_ > 0 && list_size_ == context_.size);
    if (is_own_list && field.number.is_bound_to_its_list()) {
      field.number.begin_list(list_size_);
      ++field.number.use.lists;
    } else if (field.era != context_.era && !field.is_size) {
      field.begin_lists(is_own_list ? list_size_ : 0);
    }
    list_size_ = 0;
    field.era = context_.era;
    if (!field.tape.empty()) {
      --taped_left_;
      is_at_end_of_line_ = field.tape.front().data()[field.tape.front().size()] == '\n';
    }
    return field;
  }

  std::size_t end_of(Span span) const {
    if (span == Span::letter) return std::min(*at_ + 1, text_->size());
    const std::size_t end = text_->find_first_of(span == Span::line ? "\n" : " \n", *at_);
    return std::min(end, text_->size());
  }

  void finish_read(Field& field, Range range, Wide value, Wide values, Span span) {
    field.note(range, value, values);
    last_site_ = field.site.name;
    if (plan_.keeps_reads) {
      reads_.push_back(
          {last_site_, static_cast<std::uint32_t>(*at_), static_cast<std::uint32_t>(end_of(span))});
    }
    if ((plan_.most_values -= static_cast<std::int64_t>(values)) < 0) end(End::too_long);
  }

  // It may run in a signal handler, and then has no rule to remember.
  void note_failure(std::uint32_t rule) {
    if (outcome_.failures++ == 0) outcome_.suspect = last_site_;
    if (rule == 0 || broken_.insert(rule).second) ++outcome_.broken_rules;
  }

  Plan plan_;
  Outcome outcome_;
  Context context_;
  std::string* text_ = nullptr;
  const std::size_t* at_ = nullptr;
  std::string given_;
  std::vector<std::string> literals_;
  std::unordered_map<std::uint32_t, Field> fields_;
  std::vector<Field*> order_;
  std::vector<Read> reads_;
  std::set<std::uint32_t> broken_;
  Site* unnamed_ = nullptr;
  std::uint32_t last_site_ = 0;
  std::uint32_t taped_left_ = 0;
  bool is_at_end_of_line_ = false;
  int list_size_ = 0;
  std::int64_t values_left_before_ = -1;
};

// Never destroyed, since it has the last word.
Writer* writer = nullptr;

// After the fork server, and before the validator's own initializers.
__attribute__((constructor(102))) void install() {
  crosscheck_testlib::author() = writer = new Writer;
  // A validator that was forgiven goes on with values that it never expected.
  for (const int signal : {SIGSEGV, SIGABRT, SIGFPE, SIGBUS})
    std::signal(signal, [](int) { writer->end(End::rejected); });
  std::signal(SIGPROF, [](int) { writer->end(End::too_long); });
  std::signal(SIGVTALRM, [](int) { writer->end_if_stalled(); });
}

}  // namespace
}  // namespace crosscheck_reading

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names for --wrap.
extern "C" int __real_main(int argc, char** argv, char** environment);

extern "C" [[noreturn]] void __wrap_exit(int code) {
  using crosscheck_reading::End;
  // A Kattis validator accepts with 42.
  crosscheck_reading::writer->end(code == 0 || code == 42 ? End::accepted : End::rejected);
}

extern "C" int __wrap_main(int argc, char** argv, char** environment) {
  __wrap_exit(__real_main(argc, argv, environment));
}
// NOLINTEND(bugprone-reserved-identifier)
