package crosscheck;

import java.io.RandomAccessFile;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.channels.FileChannel;
import java.util.jar.JarFile;

/**
 * Runs the jar that its argument names, and samples which of its lines is running. It keeps the
 * counts in the file .report, in the format that line_times.py describes.
 */
public final class LineTimes {
  private static final int BEGAN = 2;
  private static final int LINES = 3;
  private static final int MOST_LINES = 20_000;

  private LineTimes() {}

  /** The innermost call that is the program's own, or 0. */
  private static int lineIn(StackTraceElement[] calls) {
    for (StackTraceElement call : calls) {
      if ("app".equals(call.getClassLoaderName()) && !call.getClassName().startsWith("crosscheck."))
        return Math.max(call.getLineNumber(), 0) % MOST_LINES;
    }
    return 0;
  }

  private static void sample(DoubleBuffer report) {
    while (true) {
      Thread.getAllStackTraces().forEach((thread, calls) -> {
        int line = thread.getState() == Thread.State.RUNNABLE ? lineIn(calls) : 0;
        if (line > 0) report.put(LINES + line, report.get(LINES + line) + 1);
      });
      java.util.concurrent.locks.LockSupport.parkNanos(2_000_000);
    }
  }

  public static void main(String[] arguments) throws Exception {
    DoubleBuffer report;
    String main;
    try (RandomAccessFile file = new RandomAccessFile(".report", "rw"); JarFile jar = new JarFile(arguments[0])) {
      report = file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, 8L * (LINES + MOST_LINES))
          .order(ByteOrder.nativeOrder()).asDoubleBuffer();
      main = jar.getManifest().getMainAttributes().getValue("Main-Class");
    }
    // Samples leave no time to account for when the program is killed.
    report.put(BEGAN, Double.MAX_VALUE);
    Thread sampler = new Thread(() -> sample(report));
    sampler.setDaemon(true);
    sampler.start();
    java.lang.reflect.Method start = ClassLoader.getSystemClassLoader().loadClass(main).getMethod("main", String[].class);
    start.setAccessible(true);
    start.invoke(null, (Object) new String[0]);
  }
}
