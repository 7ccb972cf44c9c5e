package crosscheck;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Builder passes a program's literal file names through here. A local file that cannot be opened is
 * noted, and gets a stand-in if that is wanted. local_files.hpp has the rule.
 */
public final class Hooks {
  private static final String STDIN = "/proc/self/fd/0";

  private Hooks() {}

  /** Whether it gets a stand-in. */
  private static boolean miss(String mark, String kind) {
    try {
      new File(mark).createNewFile();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    return System.getenv().getOrDefault("CROSSCHECK_STAND_INS", "").contains(kind);
  }

  private static boolean isReal(String path) {
    return path.startsWith("/dev/") || path.startsWith("/proc/") || new File(path).exists();
  }

  private static boolean isNamedLikeOutput(String path) {
    return path.replaceAll(".*[/\\\\]", "").matches("(?i).*(output|(?<![a-z])out(?![a-z])).*");
  }

  /** For a file that is opened to be read. */
  public static String read(String path) {
    return !isReal(path) && miss(".missed-input", "r") ? STDIN : path;
  }

  /** For a file that is opened to be written. */
  public static String written(String path) {
    File file = new File(path).getAbsoluteFile();
    boolean isMissed = !isReal(path) && file.getParentFile() != null && !file.getParentFile().canWrite();
    return isMissed && miss(".missed-output", "w") ? file.getName() : path;
  }

  /** For a File or a Path, which may be either. It gets a copy of stdin, which it may overwrite. */
  public static String named(String path) {
    if (isReal(path) || isNamedLikeOutput(path)) {
      return written(path);
    }
    if (!miss(".missed-input", "r")) {
      return path;
    }
    String copy = path.matches("[\\w.-]+") ? path : "local-" + path.hashCode();
    try {
      if (!isReal(copy)) {
        Files.write(Path.of(copy), Files.readAllBytes(Path.of(STDIN)));
      }
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    return copy;
  }
}
