// The readers `inf`, `ouf` and `ans`. A validator's is strict: it skips no blank by itself.
#pragma once

#include <cerrno>
#include <iterator>

#include "pattern.h"

class InStream {
  using Name = const std::string&;
  using Span = crosscheck_testlib::Author::Span;

 public:
  enum class Owner : bool { jury, contestant };

  explicit InStream(Owner owner) : owner_(owner) {}

  void open(std::istream& from, const std::string& name) {
    std::ostringstream all;
    all << from.rdbuf();
    text_ = all.str();
    name_ = name;
    if (owner_ == Owner::contestant && text_.compare(0, 3, "\xef\xbb\xbf") == 0) at_ = 3;
  }

  // The other side of a dialogue has not written all of it yet.
  void follow(std::FILE* live, const std::string& name) {
    live_ = live;
    name_ = name;
  }

  void share_with(crosscheck_testlib::Author* author) {
    author_ = author;
    if (author != nullptr) author->begin(text_, at_);
  }

  bool strict = false;
  // Programs may set these, but the harness has its own limits.
  std::size_t maxFileSize = 0, maxTokenLength = 0, maxMessageLength = 0;

  // What is wrong in one of the jury's files is never the contestant's fault.
  [[noreturn]] void quit(TResult result, const std::string& message) const {
    const auto line = std::count(text_.data(), text_.data() + at_, LF) + 1;
    crosscheck_testlib::finish(owner_ == Owner::jury ? _fail : result,
                               message + " (line " + toString(line) + " of " + name_ + ")");
  }
  template <typename... Values>
  [[noreturn]] void quitf(TResult result, const char* text, Values... values) const {
    quit(result, format(text, values...));
  }
  template <typename... Values>
  void quitif(bool condition, TResult result, const char* text, Values... values) const {
    if (condition) quitf(result, text, values...);
  }
  template <typename... Values>
  void ensuref(bool condition, const char* text, Values... values) const {
    quitif(!condition && !crosscheck_testlib::is_forgiven(), _wa, text, values...);
  }

  // These only label testlib's own messages.
  void setTestCase(int /*number*/) {}
  void unsetTestCase() {}

  bool eof() const { return is_used_up() && (author_ == nullptr || !author_->goes_on(false)); }
  char curChar() const {
    if (author_ != nullptr && is_used_up()) author_->letters(Span::letter, nullptr);
    return ahead();
  }
  char nextChar() {
    if (author_ != nullptr && is_used_up()) author_->letters(Span::letter, nullptr);
    return is_used_up() ? EOFC : text_[at_++];
  }
  char readChar() { return nextChar(); }
  void skipChar() { nextChar(); }
  void unreadChar(char letter) {
    if (at_ > 0 && letter != EOFC) text_[--at_] = letter;
  }
  char readChar(char wanted) {
    if (author_ != nullptr) author_->exactly(wanted);
    if (!take(wanted)) expected(shown(std::string(1, wanted)));
    return wanted;
  }
  char readSpace() { return readChar(SPACE); }

  void skipBlanks() {
    while (isBlanks(ahead())) ++at_;
  }
  bool seekEof() {
    skipBlanks();
    return eof();
  }
  // It moves past the end of the line, if that is next.
  bool eoln() {
    if (author_ != nullptr && !author_->goes_on(true)) author_->exactly(LF);
    if (strict) return take(LF);
    const bool had_return = take(CR);
    return take(LF) || had_return || is_used_up();
  }
  bool seekEoln() {
    while (take(SPACE) || take(TAB)) {
    }
    return eoln();
  }
  void readEoln() {
    if (author_ != nullptr) author_->exactly(LF);
    if (!eoln()) expected("the end of the line");
  }
  void readEof() const {
    if (!is_used_up()) expected("the end of the file");
  }
  void nextLine() { readLine(); }

  std::string readToken() { return word(nullptr); }
  std::string readLine() { return line(nullptr); }
  std::string readToken(const pattern& shape, Name name = "") {
    return matching(word(&shape), shape, name);
  }
  std::string readLine(const pattern& shape, Name name = "") {
    return matching(line(&shape), shape, name);
  }

  long long readLong(long long low = LLONG_MIN, long long high = LLONG_MAX, Name name = "") {
    if (author_ != nullptr) author_->whole(low, high);
    long long value = 0;
    if (takes_plain_number(low, high, value)) return value;
    return whole(low, high, name, std::strtoll);
  }
  unsigned long long readUnsignedLong(unsigned long long low = 0,
                                      unsigned long long high = ULLONG_MAX, Name name = "") {
    const unsigned long long most = LLONG_MAX;
    if (author_ != nullptr) author_->whole(std::min(low, most), std::min(high, most));
    return whole(low, high, name, std::strtoull);
  }
  int readInt(int low = INT_MIN, int high = INT_MAX, Name name = "") {
    return static_cast<int>(readLong(low, high, name));
  }
  double readDouble(double low = -HUGE_VAL, double high = HUGE_VAL, Name name = "") {
    if (author_ != nullptr) author_->real(low, high, 0, 6);
    return real(token(), low, high, name);
  }
  double readStrictDouble(double low, double high, int least_digits, int most_digits,
                          Name name = "") {
    const std::string fraction =
        format(".[0-9]{%d,%d}", std::max(least_digits, 1), std::max(most_digits, 1));
    const std::string ending = most_digits == 0    ? ""
                               : least_digits == 0 ? "(" + fraction + ")?"
                                                   : fraction;
    if (author_ != nullptr) author_->real(low, high, least_digits, most_digits);
    const std::string digits = matching(token(), "-?(0|[1-9][0-9]*)" + ending, name);
    const double value = real(digits, low, high, name);
    if (value == 0 && digits[0] == '-') quit(_pe, "zero has no sign");
    return value;
  }

  std::vector<int> readInts(int size, int low = INT_MIN, int high = INT_MAX, Name name = "",
                            int /*base*/ = 1) {
    return several(size, [&] { return readInt(low, high, name); });
  }
  std::vector<long long> readLongs(int size, long long low = LLONG_MIN, long long high = LLONG_MAX,
                                   Name name = "", int /*base*/ = 1) {
    return several(size, [&] { return readLong(low, high, name); });
  }
  std::vector<unsigned long long> readUnsignedLongs(int size, unsigned long long low = 0,
                                                    unsigned long long high = ULLONG_MAX,
                                                    Name name = "", int /*base*/ = 1) {
    return several(size, [&] { return readUnsignedLong(low, high, name); });
  }
  std::vector<double> readDoubles(int size, double low = -HUGE_VAL, double high = HUGE_VAL,
                                  Name name = "", int /*base*/ = 1) {
    return several(size, [&] { return readDouble(low, high, name); });
  }
  std::vector<double> readStrictDoubles(int size, double low, double high, int least_digits,
                                        int most_digits, Name name = "", int /*base*/ = 1) {
    return several(size,
                   [&] { return readStrictDouble(low, high, least_digits, most_digits, name); });
  }
  std::vector<std::string> readTokens(int size) {
    return several(size, [&] { return readToken(); });
  }
  std::vector<std::string> readTokens(int size, const pattern& shape, Name name = "",
                                      int /*base*/ = 1) {
    return several(size, [&] { return readToken(shape, name); });
  }
  std::vector<std::string> readLines(int size) {
    return several(size, [&] { return readLine(); }, false);
  }
  std::vector<std::string> readLines(int size, const pattern& shape, Name name = "",
                                     int /*base*/ = 1) {
    return several(size, [&] { return readLine(shape, name); }, false);
  }

#define CROSSCHECK_ALSO_CALLED(alias, method)                                         \
  template <typename... Arguments>                                                    \
  auto alias(const Arguments&... arguments) -> decltype(this->method(arguments...)) { \
    return method(arguments...);                                                      \
  }
#define CROSSCHECK_READS_INTO(alias, method)                       \
  template <typename... Arguments>                                 \
  void alias(std::string& target, const Arguments&... arguments) { \
    target = method(arguments...);                                 \
  }
  CROSSCHECK_ALSO_CALLED(readInteger, readInt)
  CROSSCHECK_ALSO_CALLED(readIntegers, readInts)
  CROSSCHECK_ALSO_CALLED(readReal, readDouble)
  CROSSCHECK_ALSO_CALLED(readReals, readDoubles)
  CROSSCHECK_ALSO_CALLED(readStrictReal, readStrictDouble)
  CROSSCHECK_ALSO_CALLED(readStrictReals, readStrictDoubles)
  CROSSCHECK_ALSO_CALLED(readWord, readToken)
  CROSSCHECK_ALSO_CALLED(readWords, readTokens)
  CROSSCHECK_ALSO_CALLED(readString, readLine)
  CROSSCHECK_ALSO_CALLED(readStrings, readLines)
  CROSSCHECK_READS_INTO(readTokenTo, readToken)
  CROSSCHECK_READS_INTO(readWordTo, readToken)
  CROSSCHECK_READS_INTO(readLineTo, readLine)
  CROSSCHECK_READS_INTO(readStringTo, readLine)

 private:
  static std::string shown(const std::string& text) {
    return text == " "    ? "a space"
           : text == "\n" ? "the end of the line"
                          : "'" + compress(text) + "'";
  }
  static std::string called(Name name, const std::string& token) {
    return (name.empty() ? "" : name + " = ") + compress(token);
  }

  [[noreturn]] void expected(const std::string& wanted) const {
    quit(_pe, "expected " + wanted + ", found " +
                  (is_used_up() ? "the end of the file" : shown(std::string(1, ahead()))));
  }

  bool is_used_up() const {
    const int next = live_ != nullptr && at_ >= text_.size() ? std::getc(live_) : EOF;
    if (next != EOF) text_ += static_cast<char>(next);
    return at_ >= text_.size();
  }
  char ahead() const { return is_used_up() ? EOFC : text_[at_]; }

  std::string token() {
    if (!strict) skipBlanks();
    const std::size_t start = at_;
    while (!is_used_up() && !isBlanks(text_[at_])) ++at_;
    if (at_ == start) expected("a word or a number");
    return text_.substr(start, at_ - start);
  }
  std::string word(const pattern* shape) {
    if (author_ != nullptr) author_->letters(Span::word, shape);
    return token();
  }
  std::string line(const pattern* shape) {
    if (author_ != nullptr) author_->letters(Span::line, shape);
    const std::size_t start = at_;
    while (!is_used_up() && text_[at_] != LF && text_.compare(at_, 2, "\r\n") != 0) ++at_;
    std::string text = text_.substr(start, at_ - start);
    readEoln();
    return text;
  }

  bool take(char letter) {
    if (is_used_up() || text_[at_] != letter) return false;
    ++at_;
    return true;
  }

  std::string matching(const std::string& text, const pattern& shape, Name name) const {
    if (!shape.matches(text))
      quit(_wa, called(name, shown(text)) + " does not match " + shape.src());
    return text;
  }

  template <typename Value>
  Value within(Value value, const std::string& token, Value low, Value high, Name name) const {
    if (value < low || value > high)
      quit(_wa,
           called(name, token) + " is not between " + toString(low) + " and " + toString(high));
    return value;
  }

  // Nearly all numbers are short, well written and within their bounds. This reads those quickly.
  bool takes_plain_number(long long low, long long high, long long& value) {
    const char* const start = text_.c_str() + at_;
    const char* const first = *start == '-' ? start + 1 : start;
    const char* end = first;
    for (; *end >= '0' && *end <= '9' && end - first < 18; ++end) value = value * 10 + (*end - '0');
    if (first != start) value = -value;
    const bool is_plain = end != first && (*first != '0' || end == start + 1);
    const bool has_ended =
        *end == '\0' ? live_ == nullptr && end == text_.c_str() + text_.size() : isBlanks(*end);
    if (!is_plain || !has_ended || value < low || value > high) return false;
    at_ += end - start;
    return true;
  }

  // Only one way to write a number is right: no plus sign, no leading zero, and no -0.
  template <typename Value, typename Convert>
  Value whole(Value low, Value high, Name name, Convert convert) {
    const std::string digits = token();
    const Value value = convert(digits.c_str(), nullptr, 10);
    if (std::to_string(value) != digits)
      quit(_pe, "expected a whole number, found " + shown(digits));
    return within(value, digits, low, high, name);
  }

  double real(const std::string& token, double low, double high, Name name) const {
    char* end = nullptr;
    const double value = std::strtod(token.c_str(), &end);
    if (*end != '\0' || token.find_first_not_of("0123456789+-.eE") != std::string::npos ||
        !std::isfinite(value))
      quit(_pe, "expected a number, found " + shown(token));
    return within(value, token, low, high, name);
  }

  template <typename Read>
  auto several(int size, Read read, bool is_one_line = true) -> std::vector<decltype(read())> {
    if (size < 0) crosscheck_testlib::finish(_fail, "cannot read a negative number of values");
    if (author_ != nullptr) author_->list(size);
    std::vector<decltype(read())> values;
    for (int i = 0; i < size; ++i) {
      if (strict && is_one_line && i > 0) readSpace();
      values.push_back(read());
    }
    return values;
  }

  Owner owner_;
  std::string name_;
  mutable std::string text_;
  std::FILE* live_ = nullptr;
  crosscheck_testlib::Author* author_ = nullptr;
  std::size_t at_ = 0;
};
