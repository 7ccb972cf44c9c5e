"""Takes over the draws of the `random` module. crosscheck/draws/script.hpp says what a script asks for."""

from __future__ import annotations

import _random
import math
import os
import random
import struct
import sys

TYPE_CHECKING = False  # Importing typing would slow every start.
if TYPE_CHECKING:
    from typing import Any, MutableSequence, Sequence

SCRIPT, LOG = (os.open(name, os.O_RDWR | os.O_APPEND) for name in (".script", ".draws"))
TOO_MANY_DRAWS = 97
LEAST, WIDEST = -(1 << 62), 1 << 62
# A fraction has bits enough to choose among fewer values than this.
FINE = (1 << 40) - 1
MOST_MEMOS = 1 << 21
packed = struct.Struct("5q").pack
source = _random.Random()
fraction, bits = source.random, source.getrandbits
SystemRandom, frame_at = random.SystemRandom, sys._getframe
real_bits = _random.Random.getrandbits
original: dict[str, Any] = dict(vars(random.Random))


def below(count: int) -> int:
    return int(fraction() * count) if count <= FINE else bits(128) % count


class Site:
    """The draws that one place in the generator makes."""

    def __init__(self, moves: str, cap: str, zero: str, top: str, *tape: str) -> None:
        self.moves, self.cap, self.zero, self.top = moves, int(cap), int(zero), int(top)
        self.tape = [int(value) for value in reversed(tape)]
        self.made: list[int] = []

    def move(self, low: int, high: int, unit: int) -> int:
        """It runs for nearly every draw, so it does without `min`, `max` and other calls where it can."""
        move, made = self.moves[int(fraction() * len(self.moves))], self.made
        overdue = len(made) - run.patience
        if overdue <= 0 and (unit == 1 if move == "n" else move == "r" and made):
            value = run.last + int(fraction() * 3) - 1 if move == "n" else made[int(fraction() * len(made))]
            if low <= value <= high:
                return value
        step, first, last = 1, low, high
        if unit != 1:
            step = unit // (1, 1, 10, 100)[below(4)]
            first, last = -(-low // step), high // step
        if move in "urn" or first > last:
            return low + below(high - low + 1)
        cap = 1 << below((last - first + 1).bit_length()) if move == "m" else self.cap
        if overdue > 1:
            cap = (cap + 1 << min(overdue // 2, 64)) - 1
        middle = first if move == "l" else self.top if move == "h" else self.zero
        middle = first if middle < first else last if middle > last else middle
        least = middle if move in "ls" else middle - cap
        most = middle if move == "h" else middle + cap
        first = least if least > first else first
        return (first + below((most if most < last else last) - first + 1)) * step


class Run:
    def __init__(self, script: str) -> None:
        head, otherwise, *rules = (line.split() for line in script.splitlines())
        seed, self.draws_left, self.patience, self.keeps_log = map(int, head)
        self.otherwise = otherwise[1:]
        self.sites = {int(rule[0]): Site(*rule[1:]) for rule in rules}
        self.last = 0
        # What was drawn from a source in one state, as the distance from the lowest value.
        self.memos: dict[int, int] = {}
        # Then it does not matter where a draw is made, and to find that out is most of the cost.
        self.is_free = self.otherwise[0] == "u" and not rules and not self.keeps_log
        source.seed(seed)


run: Run


def begin() -> None:
    global run
    run = Run(os.pread(SCRIPT, os.fstat(SCRIPT).st_size, 0).decode())


def pick(self: Any, low: int, high: int, unit: int = 1, skipped: int = 0) -> int:
    """The source's own next number names its state. Two in one state give the same draw.

    The site is known by the calls that lead here, but for the `skipped` last ones.
    """
    if low < LEAST or high > WIDEST:
        rest = max(0, (high - low).bit_length() - 60)
        value = low + (pick(self, 0, high - low >> rest) << rest)
        return value + pick(self, 0, min(high - value, (1 << rest) - 1)) if rest else value
    now, span = run, high - low
    memos, key = now.memos, -1 if isinstance(self, SystemRandom) else real_bits(self, 60) + span
    is_new = key not in memos
    if not (is_new and now.is_free):
        now.draws_left -= 1
        if now.draws_left < 0:
            os._exit(TOO_MANY_DRAWS)
    if not is_new:
        return low + memos[key]
    if now.is_free:
        value = low + (int(fraction() * (span + 1)) if span < FINE else below(span + 1))
    else:
        frame: Any = frame_at(1 + skipped)
        code, calls_left = frame.f_code, 5 - skipped
        name = code.co_firstlineno * 8191 + frame.f_lasti
        while calls_left and code.co_name != "<module>" and (frame := frame.f_back):
            code, calls_left = frame.f_code, calls_left - 1
            name = (name * 1000003 + code.co_firstlineno * 8191 + frame.f_lasti) % WIDEST
        site = now.sites.get(name) or now.sites.setdefault(name, Site(*now.otherwise))
        if site.tape:
            value = max(low, min(high, site.tape.pop()))
        elif site.moves == "u":
            value = low + below(span + 1)
        else:
            value = site.move(low, high, unit)
            site.made.append(value)
        now.last = value
        if now.keeps_log:
            os.write(LOG, packed(name, low, high, unit, value))
    if key >= 0 and len(memos) < MOST_MEMOS:
        memos[key] = value - low
    return value


def uniform(self: Any, a: float, b: float) -> float:
    """A real number is a whole number of its fifteenth digits, so that it can shrink to 0.5.

    A real source never hits the lowest value, or 0, so the next number stands for those.
    """
    low, high = sorted((a, b))
    size = max(abs(low), abs(high))
    if not (1e-290 < size < 1e290 and high - low > size * 1e-9):
        return a + (b - a) * unit_interval(self)
    digits = 15 - math.ceil(math.log10(size))
    unit: int = 10 ** max(3, digits + min(0, math.floor(math.log10((high - low) / 4))))
    scale = 10**digits
    whole = pick(self, math.ceil(low * scale), math.ceil(high * scale) - 1, unit)
    while whole == 0 or whole / scale <= low:
        whole += 1
    return float(min(high, whole / scale))


def unit_interval(self: Any) -> float:
    value: float = max(1, pick(self, 0, 10**15 - 1, 10**14)) / 10**15
    # The module's own distributions have long tails, whose far ends no real run reaches.
    return min(max(value, 1e-6), 1 - 1e-6) if sys._getframe(1).f_globals is vars(random) else value


def randint(self: Any, a: Any, b: Any) -> Any:
    return pick(self, a, b, 1, 1) if type(a) is type(b) is int and a <= b else original["randint"](self, a, b)


def randrange(self: Any, start: Any, stop: Any = None, step: Any = 1) -> Any:
    if type(start) is type(stop) is int and step == 1 and start < stop:
        return pick(self, start, stop - 1, 1, 1)
    return original["randrange"](self, start, stop, step)


def choices(self: Any, population: Sequence[Any], weights: Any = None, *, cum_weights: Any = None, k: int = 1) -> Any:
    if weights is None and cum_weights is None and len(population) > 0:
        return [population[pick(self, 0, len(population) - 1)] for _ in range(k)]
    return original["choices"](self, population, weights, cum_weights=cum_weights, k=k)


def shuffle(self: Any, x: MutableSequence[Any], random: Any = None) -> None:
    """By sorting, so that to drop one draw leaves the other items in their order."""
    keys = [pick(self, 0, 1 << 30) for _ in range(len(x))]
    items = list(x)
    for place, index in enumerate(sorted(range(len(x)), key=keys.__getitem__)):
        x[place] = items[index]


def sample(self: Any, population: Any, k: int, **options: Any) -> Any:
    if options or not isinstance(population, (list, tuple, str, range)) or not 0 <= k <= len(population):
        return original["sample"](self, population, k, **options)
    if k == len(population):
        items = list(population)
        shuffle(self, items)
        return items
    moved: dict[int, int] = {}
    for place in range(k):
        other = pick(self, place, len(population) - 1)
        moved[other], moved[place] = moved.get(place, place), moved.get(other, other)
    return [population[moved[place]] for place in range(k)]


def take_over() -> None:
    methods = {"random": unit_interval,
               "getrandbits": lambda self, k: pick(self, 0, (1 << k) - 1),
               "_randbelow": lambda self, n: pick(self, 0, max(n - 1, 0)),
               # It would keep its second value for the next run.
               "gauss": original["normalvariate"],
               **{method.__name__: method for method in (uniform, randint, randrange, choices, shuffle, sample)}}
    for name, method in methods.items():
        for kind in (random.Random, random.SystemRandom):
            setattr(kind, name, method)
        setattr(random, name, getattr(vars(random)["_inst"], name))


take_over()
