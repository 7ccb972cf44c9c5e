/* Linked into C and C++ generators. crosscheck/draws/script.hpp says what a script asks for. */
#include "draws.h"

#include <fcntl.h>
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "callers.h"

enum {
  most_sites = 4096,
  remembered = 32,
  most_memos = 1 << 21,
  most_waiting = 2048,
  too_many_draws = 97
};

typedef __int128 Wide;

/* The draws that one place in the generator makes. */
typedef struct {
  long long name, cap, zero, top, made;
  /* Both point into the script. */
  const char* moves;
  char* tape;
  long long recent[remembered];
} Site;

static Site sites[most_sites], otherwise;
static int site_count, log_file = -1;
static long long draws_left, patience, last_value;
static uint64_t state, device_draws;

static Wide least(Wide a, Wide b) { return a < b ? a : b; }
static Wide most(Wide a, Wide b) { return a > b ? a : b; }

/* SplitMix64. */
static uint64_t scrambled(uint64_t bits) {
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return bits ^ bits >> 31;
}

static Wide below(Wide count) {
  return (Wide)((unsigned __int128)scrambled(state += 0x9e3779b97f4a7c15) * count >> 64);
}

static char* read_rule(char* at, Site* site) {
  site->name = strtoll(at, &at, 10);
  site->moves = at + 1;
  at = strchr(at + 1, ' ');
  *at = '\0';
  site->cap = strtoll(at + 1, &at, 10);
  site->zero = strtoll(at, &at, 10);
  site->top = strtoll(at, &site->tape, 10);
  return strchr(site->tape, '\n') + 1;
}

/* After the fork server, and before the generator's own initializers. As there, the system calls
   are direct, since the generator may have globals of their names. */
__attribute__((constructor(102))) static void read_script(void) {
  const long file = syscall(SYS_openat, AT_FDCWD, ".script", O_RDONLY);
  if (file < 0) return;
  const long size = syscall(SYS_lseek, file, 0, SEEK_END);
  static char* script;
  char* at = script = size > 0 ? calloc(size + 1, 1) : NULL;
  if (script == NULL || syscall(SYS_pread64, file, script, size, 0) != size) abort();
  state = strtoll(at, &at, 10);
  draws_left = strtoll(at, &at, 10);
  patience = strtoll(at, &at, 10);
  if (strtoll(at, &at, 10)) log_file = (int)syscall(SYS_openat, AT_FDCWD, ".draws", O_WRONLY);
  at = read_rule(at, &otherwise);
  while (*at != '\0' && site_count < most_sites) at = read_rule(at, &sites[site_count++]);
}

int crosscheck_is_steered(void) { return otherwise.moves != NULL; }

static Site* site_named(long long name) {
  for (int i = 0; i < site_count; ++i) {
    if (sites[i].name == name) return &sites[i];
  }
  if (site_count == most_sites) return &otherwise;
  sites[site_count] = otherwise;
  sites[site_count].name = name;
  return &sites[site_count++];
}

static Wide rounded_down(Wide value, Wide step) { return value / step - (value % step < 0); }

static Wide near_an_end(const Site* site, char move, Wide first, Wide last, Wide overdue) {
  int width = 0;
  while ((last - first + 1) >> width != 0) ++width;
  const Wide wanted = move == 'm' ? (Wide)1 << below(width) : site->cap;
  const Wide cap = ((wanted + 1) << least(overdue / 2, 60)) - 1;
  if (move == 'l') {
    /* All 64 bits make an unsigned number. */
    if (first == INT64_MIN && last == INT64_MAX) first = 0;
    last = least(last, first + cap);
  } else if (move == 'h') {
    last = most(first, least(last, site->top));
    first = most(first, last - cap);
  } else {
    const Wide zero = most(first, least(last, site->zero));
    first = most(first, move == 's' ? zero : zero - cap);
    last = least(last, zero + cap);
  }
  return first + below(last - first + 1);
}

static Wide by_a_move(const Site* site, Wide low, Wide high, Wide unit) {
  const char move = site->moves[below((Wide)strlen(site->moves))];
  const Wide overdue = most(0, site->made - patience);
  if (overdue == 0 && (move == 'n' ? unit == 1 : move == 'r' && site->made > 0)) {
    const Wide value = move == 'n' ? last_value + below(3) - 1
                                   : site->recent[below(least(site->made, remembered))];
    if (low <= value && value <= high) return value;
  }
  static const int finer[] = {1, 1, 10, 100};
  const Wide step = unit == 1 ? 1 : unit / finer[below(4)];
  const Wide first = -rounded_down(-low, step);
  const Wide last = rounded_down(high, step);
  if (strchr("urn", move) != NULL || first > last) return low + below(high - low + 1);
  return near_an_end(site, move, first, last, overdue) * step;
}

/* What was drawn from a source in one state, as the distance from the lowest value. */
typedef struct {
  uint64_t key, offset;
} Memo;

static Memo* slot_in(Memo* table, size_t slots, uint64_t key) {
  size_t at = key & (slots - 1);
  while (table[at].key != 0 && table[at].key != key) at = (at + 1) & (slots - 1);
  return &table[at];
}

/* The key's memo, or an empty one for it. Null if there is no more room. */
static Memo* memo_for(uint64_t key) {
  static Memo* table;
  static size_t slots, used;
  if (2 * used >= slots && used < most_memos) {
    const size_t more = slots == 0 ? 256 : 4 * slots;
    Memo* larger = calloc(more, sizeof *larger);
    if (larger == NULL) abort();
    for (size_t i = 0; i < slots; ++i) {
      if (table[i].key != 0) *slot_in(larger, more, table[i].key) = table[i];
    }
    free(table);
    table = larger;
    slots = more;
  }
  Memo* memo = slot_in(table, slots, key);
  return memo->key != 0 || ++used <= most_memos ? memo : NULL;
}

/* A seed sets a source's first bytes, and a large one keeps its position in its last. The real
   algorithm is not run, so the first bytes are free to count the draws. */
static uint64_t take_key(void* source, size_t bytes) {
  uint64_t first = 0;
  uint64_t last = 0;
  const size_t counted = bytes < sizeof first ? bytes : sizeof first;
  memcpy(&first, source, counted);
  if (bytes >= 2 * sizeof last) memcpy(&last, (char*)source + bytes - sizeof last, sizeof last);
  const uint64_t next = first * 6364136223846793005 + 1442695040888963407;
  memcpy(source, &next, counted);
  return scrambled(first + scrambled(last + bytes + (device_draws << 16)));
}

typedef struct {
  long long site, low, high, unit, value;
} Record;

static Record waiting[most_waiting];
static size_t waiting_count;

__attribute__((destructor(101))) static void write_log(void) {
  if (waiting_count > 0) syscall(SYS_write, log_file, waiting, waiting_count * sizeof *waiting);
  waiting_count = 0;
}

/* A short log is written at once, since a generator that leaves by _exit runs no destructor. */
static void add_to_log(Record record) {
  static long logged;
  waiting[waiting_count++] = record;
  if (++logged < most_waiting || waiting_count == most_waiting) write_log();
}

__attribute__((noinline)) static long long draw(void* source, size_t bytes, long long low,
                                                long long high, long long unit) {
  if (--draws_left < 0) _exit(too_many_draws);
  const uint64_t span = (uint64_t)high - (uint64_t)low;
  const uint64_t key = source != NULL ? scrambled(take_key(source, bytes) + span) | 1ULL << 63 : 0;
  Memo* memo = key != 0 ? memo_for(key) : NULL;
  if (memo != NULL && memo->key != 0) return (long long)((Wide)low + memo->offset);

  Site* site = site_named(name_of_caller(__builtin_frame_address(0), 6));
  if (*site->tape == ' ') {
    last_value = (long long)most(low, least(high, strtoll(site->tape, &site->tape, 10)));
  } else {
    last_value = (long long)by_a_move(site, low, high, unit);
    site->recent[site->made++ % remembered] = last_value;
  }
  if (log_file >= 0) add_to_log((Record){site->name, low, high, unit, last_value});
  if (memo != NULL) *memo = (Memo){key, (uint64_t)last_value - (uint64_t)low};
  return last_value;
}

long long crosscheck_draw(void* source, size_t bytes, long long low, long long high) {
  return draw(source, bytes, low, high, 1);
}

/* All 64 bits are drawn as the signed number that has them, which keeps the small ones small. */
unsigned long long crosscheck_draw_unsigned(void* source, size_t bytes, unsigned long long low,
                                            unsigned long long high) {
  if (high <= INT64_MAX) return draw(source, bytes, (long long)low, (long long)high, 1);
  if (high - low <= INT64_MAX) return low + draw(source, bytes, 0, (long long)(high - low), 1);
  for (;;) {
    const unsigned long long offset = draw(source, bytes, INT64_MIN, INT64_MAX, 1);
    if (offset <= high - low) return low + offset;
  }
}

/* A real number is a whole number of its fifteenth digits, so that it can shrink to 0.5. A real
   source never hits the lowest value, or 0, so the next number stands for those. */
double crosscheck_draw_real(void* source, size_t bytes, double low, double high) {
  const double size = fmax(fabs(low), fabs(high));
  if (!(1e-290 < size && size < 1e290 && high - low > size * 1e-9))
    return low + (high - low) * crosscheck_draw_real(source, bytes, 0, 1);
  const double digits = 15 - ceil(log10(size));
  const double unit = pow(10, fmax(3, digits + fmin(0, floor(log10((high - low) / 4)))));
  const double scale = pow(10, digits);
  const long long first = llround(ceil(low * scale));
  long long whole = draw(source, bytes, first, llround(ceil(high * scale)) - 1, llround(unit));
  while (whole == 0 || (double)whole / scale <= low) ++whole;
  return fmin(nextafter(high, low), (double)whole / scale);
}

double crosscheck_draw_fraction(void* source, size_t bytes) {
  return fmax(1e-6, fmin(1 - 1e-6, crosscheck_draw_real(source, bytes, 0, 1)));
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's names for --wrap. */
int __real_rand(void);
long __real_random(void);
long __real_lrand48(void);
double __real_drand48(void);
int __real_rand_r(unsigned* seed);

void __real_srand(unsigned seed);
void __real_srandom(unsigned seed);
void __real_srand48(long seed);

/* As in the C library, rand and random are one source, and the functions with 48 another. */
static uint64_t rand_state = 1, rand48_state[2];

void __wrap_srand(unsigned seed) { __real_srand(rand_state = seed); }
void __wrap_srandom(unsigned seed) { __real_srandom(rand_state = seed); }
void __wrap_srand48(long seed) { __real_srand48((long)(rand48_state[0] = seed)); }

int __wrap_rand(void) {
  return crosscheck_is_steered() ? (int)draw(&rand_state, sizeof rand_state, 0, RAND_MAX, 1)
                                 : __real_rand();
}

long __wrap_random(void) { return crosscheck_is_steered() ? __wrap_rand() : __real_random(); }

long __wrap_lrand48(void) {
  return crosscheck_is_steered() ? draw(rand48_state, sizeof rand48_state, 0, INT32_MAX, 1)
                                 : __real_lrand48();
}

double __wrap_drand48(void) {
  return crosscheck_is_steered() ? crosscheck_draw_real(rand48_state, sizeof rand48_state, 0, 1)
                                 : __real_drand48();
}

int __wrap_rand_r(unsigned* seed) {
  return crosscheck_is_steered() ? (int)draw(seed, sizeof *seed, 0, RAND_MAX, 1)
                                 : __real_rand_r(seed);
}

/* What std::random_device calls. Two of its numbers may be steered to be equal, and sources that
   are seeded with them must still differ. So the keys change with each. */
unsigned __wrap__ZNSt13random_device9_M_getvalEv(void) {
  unsigned bits = 0;
  ++device_draws;
  if (crosscheck_is_steered()) return (unsigned)draw(NULL, 0, 0, UINT32_MAX, 1);
  syscall(SYS_getrandom, &bits, sizeof bits, 0);
  return bits;
}
/* NOLINTEND(bugprone-reserved-identifier) */
