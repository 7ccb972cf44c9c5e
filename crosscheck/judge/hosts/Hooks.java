package crosscheck;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Builder passes a program's literal file names through here. */
public final class Hooks {
  private Hooks() {}

  /** A local input file stands for stdin, and a local output file for stdout. */
  public static String local(String path) {
    if (path.startsWith("/dev/") || path.startsWith("/proc/")) {
      return path;
    }
    try {
      new File(".opened-a-local-file").createNewFile();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    boolean isOutput = path.matches("(?i).*(output[^/\\\\]*|\\bout(\\.txt)?)");
    return isOutput ? "/proc/self/fd/1" : "/proc/self/fd/0";
  }
}
