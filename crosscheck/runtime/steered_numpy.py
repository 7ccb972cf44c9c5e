"""Takes over NumPy's common calls, by way of steered_random. The others draw as the script's seed says."""

from __future__ import annotations

import random

TYPE_CHECKING = False  # Importing typing would slow every start.
if TYPE_CHECKING:
    from typing import Any, Callable

# NumPy seeds itself from `random` as it is imported, and there is no script to follow yet.
numpy: Any = __import__("numpy.random")
import steered_random

real_default_rng, RealState = numpy.random.default_rng, numpy.random.RandomState
# One draw at a time would be too slow for more.
MOST_STEERED = 300_000


def is_huge(size: Any) -> bool:
    return size is not None and bool(numpy.prod(size, dtype=float) > MOST_STEERED)


def filled(draw: Callable[..., Any], size: Any, dtype: Any, *bounds: Any) -> Any:
    shape = numpy.broadcast(0, *bounds).shape if size is None else size
    columns = [numpy.broadcast_to(bound, shape).ravel().tolist() for bound in bounds]
    values = numpy.array(list(map(draw, *columns)), dtype).reshape(shape)
    return values.item() if size is None and values.ndim == 0 else values


class Source:
    """Stands for a Generator or a RandomState. Two with one seed give the same numbers."""

    def __init__(self, make: Callable[[Any], Any], seed: Any) -> None:
        self.make = make
        self.seed(seed)

    def seed(self, seed: Any = None) -> None:
        self.real = self.make(steered_random.bits(32) if seed is None else seed)
        self.own = random.Random(self.real.bytes(8))

    def __getattr__(self, name: str) -> Any:
        return getattr(self.real, name)

    def integers(self, low: Any, high: Any = None, size: Any = None, dtype: Any = int, endpoint: bool = False) -> Any:
        if high is None:
            low, high = 0, low
        if is_huge(size):
            return real_default_rng(list(self.real.bytes(8))).integers(low, high, size, dtype, endpoint)
        return filled(lambda a, b: self.own.randint(int(a), int(b) - (not endpoint)), size, dtype, low, high)

    randint = integers

    def uniform(self, low: Any = 0.0, high: Any = 1.0, size: Any = None) -> Any:
        return self.real.uniform(low, high, size) if is_huge(size) else filled(self.own.uniform, size, float, low, high)

    def random_sample(self, size: Any = None, dtype: Any = None) -> Any:
        return self.uniform(size=size)

    def rand(self, *shape: int) -> Any:
        return self.uniform(size=shape or None)

    def choice(self, a: Any, size: Any = None, replace: bool = True, p: Any = None, **more: Any) -> Any:
        if more or p is not None or is_huge(size):
            return self.real.choice(a, size, replace, p, **more)
        count = len(a) if numpy.ndim(a) else int(a)
        if replace or size is None:
            places = self.integers(count, size=size)
        else:
            places = numpy.array(self.own.sample(range(count), int(numpy.prod(size))), int).reshape(size)
        return numpy.asarray(a)[places] if numpy.ndim(a) else places

    def shuffle(self, x: Any, **more: Any) -> None:
        if more or is_huge(len(x)):
            self.real.shuffle(x, **more)
        elif isinstance(x, numpy.ndarray):
            x[:] = x[self.own.sample(range(len(x)), len(x))]
        else:
            self.own.shuffle(x)

    def permutation(self, x: Any, **more: Any) -> Any:
        items = numpy.array(x) if numpy.ndim(x) else numpy.arange(x)
        self.shuffle(items, **more)
        return items

    random = random_sample


def default_rng(seed: Any = None) -> Any:
    return seed if isinstance(seed, Source) else Source(real_default_rng, seed)


def seeded_global(seed: Any) -> Any:
    real_seed(seed)
    return numpy.random.mtrand._rand


real_seed = numpy.random.seed
shared = Source(seeded_global, 0)


def begin() -> None:
    steered_random.begin()
    shared.seed()


for name in "seed randint uniform random random_sample rand choice shuffle permutation".split():
    setattr(numpy.random, name, getattr(shared, name))
numpy.random.default_rng = default_rng
numpy.random.RandomState = lambda seed=None: Source(RealState, seed)
