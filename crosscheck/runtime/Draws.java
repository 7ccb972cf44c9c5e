package crosscheck;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** One run's draws. crosscheck/draws/script.hpp says what a script asks for. */
final class Draws {
  private static final int TOO_MANY_DRAWS = 97;
  private static final int MOST_MEMOS = 1 << 21;

  private final SplittableRandom source;
  private final long patience;
  private final OutputStream log;
  private final String[] otherwise;
  private final Map<Long, Site> sites = new HashMap<>();
  // What was drawn from a source in one state, as the distance from the lowest value.
  private final Map<Long, Long> memos = new HashMap<>();
  // Then it does not matter where a draw is made, and to find that out is most of the cost.
  private final boolean isFree;
  private long drawsLeft;
  private long last;

  Draws() {
    try {
      List<String> lines = Files.readAllLines(Path.of(".script"));
      String[] head = lines.get(0).split(" ");
      source = new SplittableRandom(Long.parseLong(head[0]));
      drawsLeft = Long.parseLong(head[1]);
      patience = Long.parseLong(head[2]);
      log = head[3].equals("1") ? Host.closedAfterTest(new FileOutputStream(".draws", true)) : null;
      otherwise = lines.get(1).split(" ");
      for (String line : lines.subList(2, lines.size())) {
        String[] rule = line.split(" ");
        sites.put(Long.parseLong(rule[0]), new Site(rule));
      }
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    isFree = otherwise[1].equals("u") && sites.isEmpty() && log == null;
  }

  /** The draws that one place in the generator makes. */
  private final class Site {
    private final String[] rule;
    private final List<Long> made = new ArrayList<>();
    private int nextOnTape = 5;

    Site(String[] rule) {
      this.rule = rule;
    }

    long next(long low, long high, long unit) {
      if (nextOnTape < rule.length) {
        return Math.max(low, Math.min(high, Long.parseLong(rule[nextOnTape++])));
      }
      long value = move(rule[1].charAt(source.nextInt(rule[1].length())), low, high, unit);
      made.add(value);
      return value;
    }

    private long move(char move, long low, long high, long unit) {
      long overdue = Math.max(0, made.size() - patience);
      if (overdue == 0 && (move == 'n' ? unit == 1 : move == 'r' && !made.isEmpty())) {
        long value = move == 'n' ? last + between(-1, 1) : made.get(source.nextInt(made.size()));
        if (low <= value && value <= high) {
          return value;
        }
      }
      long step = unit == 1 ? 1 : unit / new int[] {1, 1, 10, 100}[source.nextInt(4)];
      long first = -Math.floorDiv(-low, step);
      long end = Math.floorDiv(high, step);
      return "urn".indexOf(move) >= 0 || first > end
          ? between(low, high)
          : nearAnEnd(move, first, end, overdue) * step;
    }

    private long nearAnEnd(char move, long first, long end, long overdue) {
      int width = Math.min(63, 64 - Long.numberOfLeadingZeros(end - first + 1));
      long wanted = move == 'm' ? 1L << source.nextInt(width) : Long.parseLong(rule[2]);
      long cap = (long) (Math.scalb(wanted + 1.0, (int) Math.min(overdue / 2, 64)) - 1);
      long around =
          move == 'l'
              ? first
              : Math.max(first, Math.min(end, Long.parseLong(rule[move == 'h' ? 4 : 3])));
      return between(
          move == 's' ? around : around - distance(first, around, cap),
          move == 'h' ? around : around + distance(around, end, cap));
    }
  }

  private static long distance(long from, long to, long most) {
    return Long.compareUnsigned(to - from, most) < 0 ? to - from : most;
  }

  private long between(long low, long high) {
    return low + (high - low == -1 ? source.nextLong() : Long.remainderUnsigned(source.nextLong(), high - low + 1));
  }

  /** A hash of the generator's own last few calls, which is the same in a warm host. */
  private static long nameOfCaller() {
    long name =
        StackWalker.getInstance()
            .walk(
                frames ->
                    frames
                        .filter(frame -> isUsers(frame.getClassName()))
                        .limit(6)
                        .mapToLong(frame -> frame.getLineNumber() * 65537L + frame.getByteCodeIndex())
                        .reduce(0, (sum, place) -> sum * 1000003 + place));
    return name & Long.MAX_VALUE;
  }

  private static boolean isUsers(String name) {
    return !name.startsWith("crosscheck.") && !name.startsWith("java.") && !name.startsWith("jdk.");
  }

  /** Both ends are included. Two sources in one state give the same number. */
  synchronized long draw(long state, long low, long high, long unit) {
    if (--drawsLeft < 0) {
      Host.end(TOO_MANY_DRAWS);
    }
    Long known = memos.get(state + high - low);
    if (known != null) {
      return low + known;
    }
    last = isFree ? between(low, high) : bySite(low, high, unit);
    if (memos.size() < MOST_MEMOS) {
      memos.put(state + high - low, last - low);
    }
    return last;
  }

  private long bySite(long low, long high, long unit) {
    long name = nameOfCaller();
    long value = sites.computeIfAbsent(name, key -> new Site(otherwise)).next(low, high, unit);
    if (log != null) {
      ByteBuffer record = ByteBuffer.allocate(5 * Long.BYTES).order(ByteOrder.nativeOrder());
      try {
        log.write(record.putLong(name).putLong(low).putLong(high).putLong(unit).putLong(value).array());
      } catch (IOException error) {
        throw new UncheckedIOException(error);
      }
    }
    return value;
  }
}
