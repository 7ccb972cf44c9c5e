// The readers `inf`, `ouf` and `ans`. A validator's is strict: it skips no blank by itself.
#pragma once

#include <cstring>

#include "numbers.h"
#include "pattern.h"

static TTestlibMode testlibMode = _unknown;

namespace crosscheck_testlib {

// Ends the program, unless it accepts an output of which some is still unread.
[[noreturn]] inline void give_verdict(TResult result, const std::string& message);

}  // namespace crosscheck_testlib

class InStream {
  using Name = const std::string&;
  using Span = crosscheck_testlib::Author::Span;
  template <typename Bound>
  using Unsigned = typename std::enable_if<std::is_same<Bound, unsigned long long>::value>::type;

 public:
  InStream() = default;
  InStream(const InStream& model, std::string text)
      : name("a part of " + model.name),
        mode(model.mode),
        strict(model.strict),
        text_(std::move(text)) {}
  InStream(const InStream&) = delete;
  InStream& operator=(const InStream&) = delete;

  std::string name;
  TMode mode = _input;
  bool strict = false;
  std::size_t maxFileSize = 128 << 20, maxTokenLength = 32 << 20, maxMessageLength = 32000;

  void init(const std::string& path, TMode role) {
    name = path;
    mode = role;
    reset();
    if (text_.size() > maxFileSize) quit(_pe, "the file is too large");
  }

  // What the other side of a dialogue writes is read as it is needed.
  void init(std::FILE* file, TMode role) {
    name = role == _input ? "the input" : "the program's output";
    mode = role;
    if (testlibMode == _interactor)
      live_ = file;
    else
      load(file);
  }

  void reset() {
    close();
    std::FILE* file = std::fopen(name.c_str(), "rb");
    if (file == nullptr && mode != _input) quit(_pe, "the file cannot be read");
    if (file == nullptr) return;
    load(file);
    std::fclose(file);
  }

  void close() {
    text_.clear();
    at_ = 0;
  }

  void skipBom() {
    if (text_.compare(at_, 3, "\xef\xbb\xbf") == 0) at_ += 3;
  }

  void share_with(crosscheck_testlib::Author* author) {
    author_ = author;
    if (author != nullptr) author->begin(text_, at_);
  }

  bool has_read_eof() const { return has_read_eof_; }

  // What is wrong in one of the jury's files is never the contestant's fault.
  [[noreturn]] void quit(TResult result, const std::string& message) const {
    const auto line = std::count(text_.data(), text_.data() + at_, LF) + 1;
    crosscheck_testlib::give_verdict(mode == _output ? result : _fail,
                                     message + " (line " + toString(line) + " of " + name + ")");
  }

  [[noreturn]] void quits(TResult result, const std::string& message) const {
    quit(result, message);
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

  // NOLINTNEXTLINE(bugprone-reserved-identifier): what `ensure` stands for in testlib.
  void __testlib_ensure(bool condition, const std::string& message) const {
    ensuref(condition, "%s", message.c_str());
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
    return is_used_up() ? static_cast<char>(EOFC) : text_[at_++];
  }
  char readChar() { return nextChar(); }
  void skipChar() { nextChar(); }
  void unreadChar(char letter) {
    if (at_ > 0 && letter != static_cast<char>(EOFC)) text_[--at_] = letter;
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
    if (!take(CR)) return take(LF) || is_used_up();
    if (take(LF)) return true;
    --at_;
    return false;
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
  void readEof() {
    if (!is_used_up()) expected("the end of the file");
    has_read_eof_ = true;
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

  long long readLong() { return whole(LLONG_MIN, LLONG_MAX, "", false, 0); }
  int readInt() { return readInt(INT_MIN, INT_MAX, "", 0); }
  unsigned long long readUnsignedLong() { return readUnsignedLong(0, ULLONG_MAX, "", 0); }
  double readDouble() { return readDouble(-HUGE_VAL, HUGE_VAL, "", 0); }

  int readInt(int low, int high, Name name = "", int source_line = __builtin_LINE()) {
    return static_cast<int>(whole(low, high, name, true, source_line));
  }

  long long readLong(long long low, long long high, Name name = "",
                     int source_line = __builtin_LINE()) {
    return whole(low, high, name, false, source_line);
  }

  template <typename Bound, typename = Unsigned<Bound>>
  unsigned long long readLong(Bound low, Bound high, Name name = "",
                              int source_line = __builtin_LINE()) {
    return readUnsignedLong(low, high, name, source_line);
  }

  unsigned long long readUnsignedLong(unsigned long long low, unsigned long long high,
                                      Name name = "", int source_line = __builtin_LINE()) {
    const unsigned long long most = LLONG_MAX;
    if (author_ != nullptr) author_->whole(std::min(low, most), std::min(high, most));
    if (author_ != nullptr) author_->named(name, source_line);
    const std::string digits = token();
    return within(stringToUnsignedLongLong(*this, digits), digits, low, high, name);
  }

  double readDouble(double low, double high, Name name = "", int source_line = __builtin_LINE()) {
    if (author_ != nullptr) author_->real(low, high, 0, 6);
    if (author_ != nullptr) author_->named(name, source_line);
    const std::string digits = token();
    return within(stringToDouble(*this, digits), digits, low, high, name);
  }

  double readStrictDouble(double low, double high, int least_digits, int most_digits,
                          Name name = "") {
    if (author_ != nullptr) author_->real(low, high, least_digits, most_digits);
    if (author_ != nullptr) author_->named(name, 0);
    const std::string digits = token();
    return within(stringToStrictDouble(*this, digits, least_digits, most_digits), digits, low, high,
                  name);
  }

  // `base` is the number by which testlib's messages call the first value.
#define CROSSCHECK_LIST(Value, list, one)                                                    \
  std::vector<Value> list(int size, int /*base*/ = 1) {                                      \
    return several(size, [&] { return one(); });                                             \
  }                                                                                          \
  std::vector<Value> list(int size, Value low, Value high, Name name = "", int /*base*/ = 1, \
                          int source_line = __builtin_LINE()) {                              \
    return several(size, [&] { return one(low, high, name, source_line); });                 \
  }

  CROSSCHECK_LIST(int, readInts, readInt)
  CROSSCHECK_LIST(long long, readLongs, readLong)
  CROSSCHECK_LIST(unsigned long long, readUnsignedLongs, readUnsignedLong)
  CROSSCHECK_LIST(double, readDoubles, readDouble)

  std::vector<double> readStrictDoubles(int size, double low, double high, int least_digits,
                                        int most_digits, Name name = "", int /*base*/ = 1) {
    return several(size,
                   [&] { return readStrictDouble(low, high, least_digits, most_digits, name); });
  }

  std::vector<std::string> readTokens(int size, int /*base*/ = 1) {
    return several(size, [&] { return readToken(); });
  }

  std::vector<std::string> readTokens(int size, const pattern& shape, Name name = "",
                                      int /*base*/ = 1) {
    return several(size, [&] { return readToken(shape, name); });
  }

  std::vector<std::string> readLines(int size, int /*base*/ = 1) {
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

  void load(std::FILE* file) {
    char block[1 << 14];
    for (std::size_t size = 0; (size = std::fread(block, 1, sizeof block, file)) > 0;)
      text_.append(block, size);
  }

  bool is_used_up() const {
    const int next = live_ != nullptr && at_ >= text_.size() ? std::getc(live_) : EOF;
    if (next != EOF) text_ += static_cast<char>(next);
    return at_ >= text_.size();
  }
  char ahead() const { return is_used_up() ? static_cast<char>(EOFC) : text_[at_]; }

  std::string token() {
    if (!strict) skipBlanks();
    const std::size_t start = at_;
    while (!is_used_up() && !isBlanks(text_[at_])) ++at_;
    if (at_ == start && is_used_up()) quit(_unexpected_eof, "the file ends too early");
    if (at_ == start) expected("a word or a number");
    if (at_ - start > maxTokenLength) quit(_pe, "a word is too long");
    return text_.substr(start, at_ - start);
  }
  std::string word(const pattern* shape) {
    if (author_ != nullptr) author_->letters(Span::word, shape);
    return token();
  }
  std::string line(const pattern* shape) {
    if (author_ != nullptr) author_->letters(Span::line, shape);
    std::string text;
    while (!is_used_up() && text_[at_] != LF) {
      // testlib drops a return that no line feed follows.
      if (take(CR) && ahead() == LF) {
        --at_;
        break;
      }
      text += is_used_up() ? ahead() : text_[at_++];
    }
    readEoln();
    return text;
  }

  bool take(char letter) {
    if (is_used_up() || text_[at_] != letter) return false;
    ++at_;
    return true;
  }

  std::string matching(const std::string& text, const pattern& shape, Name name) const {
    if (author_ != nullptr) author_->named(name, 0);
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

  long long whole(long long low, long long high, Name name, bool is_int, int source_line) {
    if (author_ != nullptr) {
      author_->whole(low, high);
      author_->named(name, source_line);
    }
    long long value = 0;
    if (!strict) skipBlanks();
    if (takes_plain_number(low, high, value)) return value;
    const std::string digits = token();
    value = stringToLongLong(*this, digits);
    if (is_int && value != static_cast<int>(value)) quit(_pe, shown(digits) + " is no int");
    return within(value, digits, low, high, name);
  }

  template <typename Read>
  auto several(int size, Read read, bool is_one_line = true) -> std::vector<decltype(read())> {
    crosscheck_testlib::require(0 <= size && size <= 100000000, "cannot read so many values");
    if (author_ != nullptr) author_->list(size);
    std::vector<decltype(read())> values;
    for (int i = 0; i < size; ++i) {
      if (strict && is_one_line && i > 0) readSpace();
      values.push_back(read());
    }
    return values;
  }

  mutable std::string text_;
  std::FILE* live_ = nullptr;
  crosscheck_testlib::Author* author_ = nullptr;
  std::size_t at_ = 0;
  bool has_read_eof_ = false;
};
