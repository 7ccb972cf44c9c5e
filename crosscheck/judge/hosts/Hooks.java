package crosscheck;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Builder passes a program's literal file names through here. A local input file stands for stdin,
 * and a local output file for stdout. Any other file is the program's own.
 */
public final class Hooks {
  private static final String STDIN = "/proc/self/fd/0";

  private Hooks() {}

  private static String instead(String stream) {
    try {
      new File(".opened-a-local-file").createNewFile();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    return stream;
  }

  private static boolean isReal(String path) {
    return path.startsWith("/dev/") || path.startsWith("/proc/") || new File(path).exists();
  }

  private static boolean isNamedLikeOutput(String path) {
    return path.replaceAll(".*[/\\\\]", "").matches("(?i).*(output|(?<![a-z])out(?![a-z])).*");
  }

  /** For a file that is opened to be read. */
  public static String read(String path) {
    return isReal(path) ? path : instead(STDIN);
  }

  /** For a file that is opened to be written. */
  public static String written(String path) {
    return !isReal(path) && isNamedLikeOutput(path) ? instead("/proc/self/fd/1") : path;
  }

  /** For a File or a Path, which may be either. It gets a copy of stdin, which it may overwrite. */
  public static String named(String path) {
    if (isReal(path) || isNamedLikeOutput(path)) {
      return written(path);
    }
    String copy = path.matches("[\\w.-]+") ? path : "local-" + path.hashCode();
    try {
      if (!isReal(copy)) {
        Files.write(Path.of(copy), Files.readAllBytes(Path.of(STDIN)));
      }
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    return instead(copy);
  }
}
