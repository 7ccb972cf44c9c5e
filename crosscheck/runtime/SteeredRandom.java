package crosscheck;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** In a generator, Builder puts this in the place of each of the library's random sources. */
public class SteeredRandom extends Random {
  private static final long serialVersionUID = 1;
  // Each test has a class loader of its own, and so reads its script anew.
  private static final Draws DRAWS = new Draws();
  private static final SteeredRandom SHARED = new SteeredRandom();

  public SteeredRandom() {}

  public SteeredRandom(long seed) {
    super(seed);
  }

  /** Stands for ThreadLocalRandom.current(), and serves Math.random(). */
  public static SteeredRandom current() {
    return SHARED;
  }

  public static void shuffle(List<?> items) {
    shuffle(items, SHARED);
  }

  /** By sorting, so that to drop one draw leaves the other items in their order. */
  public static <T> void shuffle(List<T> items, Random source) {
    List<Map.Entry<Integer, Integer>> order = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      order.add(Map.entry(source.nextInt((1 << 30) + 1), i));
    }
    order.sort(Comparator.comparing(Map.Entry::getKey));
    List<T> before = new ArrayList<>(items);
    for (int i = 0; i < items.size(); i++) {
      items.set(i, before.get(order.get(i).getValue()));
    }
  }

  /** The source's own next number names its state. */
  private long draw(long low, long high, long unit) {
    return DRAWS.draw(((long) super.next(32) << 32) + super.next(32), low, high, unit);
  }

  @Override
  protected int next(int bits) {
    return (int) draw(0, (1L << bits) - 1, 1);
  }

  @Override
  public long nextLong() {
    return draw(Long.MIN_VALUE + 1, Long.MAX_VALUE, 1);
  }

  @Override
  public int nextInt() {
    return (int) draw(Integer.MIN_VALUE + 1, Integer.MAX_VALUE, 1);
  }

  @Override
  public int nextInt(int bound) {
    return nextInt(0, bound);
  }

  // Before Java 17, only ThreadLocalRandom has the five with no @Override.
  public int nextInt(int origin, int bound) {
    return (int) nextLong(origin, bound);
  }

  public long nextLong(long bound) {
    return nextLong(0, bound);
  }

  public long nextLong(long origin, long bound) {
    if (origin >= bound) {
      throw new IllegalArgumentException("bound must be greater than origin");
    }
    return draw(origin, bound - 1, 1);
  }

  public double nextDouble(double bound) {
    return nextDouble(0, bound);
  }

  public double nextDouble(double origin, double bound) {
    return Math.min(Math.nextDown(bound), origin + (bound - origin) * nextDouble());
  }

  /** A whole number of its fifteenth digits, so that it can shrink to 0.5. It is never 0. */
  @Override
  public double nextDouble() {
    return Math.max(1, draw(0, 999_999_999_999_999L, 100_000_000_000_000L)) / 1e15;
  }

  @Override
  public float nextFloat() {
    return Math.min(Math.nextDown(1f), (float) nextDouble());
  }

  @Override
  public IntStream ints(long count, int origin, int bound) {
    return ints(origin, bound).limit(count);
  }

  @Override
  public IntStream ints(int origin, int bound) {
    return IntStream.generate(() -> nextInt(origin, bound));
  }

  @Override
  public LongStream longs(long count, long origin, long bound) {
    return LongStream.generate(() -> nextLong(origin, bound)).limit(count);
  }
}
