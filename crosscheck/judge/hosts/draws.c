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

enum { most_sites = 4096, remembered = 32, too_many_draws = 97 };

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
static uint64_t state;

static Wide least(Wide a, Wide b) { return a < b ? a : b; }
static Wide most(Wide a, Wide b) { return a > b ? a : b; }

/* SplitMix64. */
static Wide below(Wide count) {
  uint64_t bits = state += 0x9e3779b97f4a7c15;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return (Wide)((unsigned __int128)(bits ^ bits >> 31) * count >> 64);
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
    if (first == INT64_MIN) first = 0;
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

__attribute__((noinline)) long long crosscheck_draw(long long low, long long high, long long unit) {
  if (--draws_left < 0) _exit(too_many_draws);
  Site* site = site_named(name_of_caller(__builtin_frame_address(0), 6));
  if (*site->tape == ' ') {
    last_value = (long long)most(low, least(high, strtoll(site->tape, &site->tape, 10)));
  } else {
    last_value = (long long)by_a_move(site, low, high, unit);
    site->recent[site->made++ % remembered] = last_value;
  }
  const long long record[] = {site->name, low, high, unit, last_value};
  if (log_file >= 0) syscall(SYS_write, log_file, record, sizeof record);
  return last_value;
}

/* A real number is a whole number of its fifteenth digits, so that it can shrink to 0.5. */
double crosscheck_draw_real(double low, double high) {
  const double size = fmax(fabs(low), fabs(high));
  if (!(1e-290 < size && size < 1e290 && high - low > size * 1e-9))
    return low +
           (high - low) * (double)crosscheck_draw(0, (long long)1e15 - 1, (long long)1e14) / 1e15;
  const double digits = 15 - ceil(log10(size));
  const double unit = pow(10, fmax(3, digits + fmin(0, floor(log10((high - low) / 4)))));
  const double scale = pow(10, digits);
  const long long whole =
      crosscheck_draw(llround(ceil(low * scale)), llround(ceil(high * scale)) - 1, llround(unit));
  return fmax(low, fmin(high, (double)whole / scale));
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's names for --wrap. */
int __real_rand(void);
long __real_random(void);
long __real_lrand48(void);
double __real_drand48(void);
int __real_rand_r(unsigned* seed);

int __wrap_rand(void) {
  return crosscheck_is_steered() ? (int)crosscheck_draw(0, RAND_MAX, 1) : __real_rand();
}
long __wrap_random(void) {
  return crosscheck_is_steered() ? crosscheck_draw(0, INT32_MAX, 1) : __real_random();
}
long __wrap_lrand48(void) { return crosscheck_is_steered() ? __wrap_random() : __real_lrand48(); }
double __wrap_drand48(void) {
  return crosscheck_is_steered() ? crosscheck_draw_real(0, 1) : __real_drand48();
}
int __wrap_rand_r(unsigned* seed) {
  return crosscheck_is_steered() ? __wrap_rand() : __real_rand_r(seed);
}
/* NOLINTEND(bugprone-reserved-identifier) */
