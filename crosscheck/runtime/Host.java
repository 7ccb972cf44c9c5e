package crosscheck;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** One JVM for many tests, each with a new class loader and so new static fields. */
public final class Host {
  // The C library reuses a stack of this size. A deeper program gets a process for each test.
  private static final long STACK_BYTES = 16L << 20;
  private static final Map<String, byte[]> CLASSES = new HashMap<>();
  private static final Queue<Closeable> OPENED = new ConcurrentLinkedQueue<>();
  private static volatile int exitCode;
  private static volatile boolean exited;

  private Host() {}

  private static final class Exit extends Error {
    private static final long serialVersionUID = 1;

    Exit() {
      super(null, null, false, false);
    }
  }

  private static final class Loader extends ClassLoader {
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      byte[] code = CLASSES.get(name);
      if (code == null) {
        return super.loadClass(name, resolve);
      }
      synchronized (this) {
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, code, 0, code.length);
      }
    }
  }

  private static final ThreadGroup THREADS =
      new ThreadGroup("main") {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {}
      };

  /** Stands for System.exit. Nothing that the program prints while it unwinds gets out. */
  public static void exit(int code) {
    if (!exited) {
      exitCode = code;
      exited = true;
      closeStreams();
    }
    throw new Exit();
  }

  /** Ends the test, whether or not this is a warm host. */
  public static void end(int code) {
    if (!CLASSES.isEmpty()) {
      exit(code);
    }
    Runtime.getRuntime().halt(code);
  }

  /** A warm host must not run out of descriptors. */
  public static <T extends Closeable> T closedAfterTest(T stream) {
    OPENED.add(stream);
    return stream;
  }

  /** Stands for FileDescriptor.in. Each is opened anew, so that the program may close it. */
  public static FileDescriptor in() {
    try {
      return closedAfterTest(new FileInputStream("/proc/self/fd/0")).getFD();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  /** Stands for FileDescriptor.out. */
  public static FileDescriptor out() {
    try {
      return closedAfterTest(new FileOutputStream("/proc/self/fd/1", true)).getFD();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private static void closeStreams() {
    for (Closeable stream; (stream = OPENED.poll()) != null; ) {
      try {
        stream.close();
      } catch (IOException error) {
        throw new UncheckedIOException(error);
      }
    }
  }

  private static void runMain(String mainClass, String[] arguments) {
    try {
      Method main = Class.forName(mainClass, true, new Loader()).getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) arguments.clone());
    } catch (ReflectiveOperationException | Error error) {
      if (!exited) {
        exitCode = 1;
        (error instanceof InvocationTargetException ? error.getCause() : error).printStackTrace();
      }
    }
  }

  private static Thread anyWorker() {
    Thread[] threads = new Thread[THREADS.activeCount() + 8];
    for (int i = THREADS.enumerate(threads) - 1; i >= 0; i--) {
      if (!threads[i].isDaemon() && threads[i].isAlive()) {
        return threads[i];
      }
    }
    return null;
  }

  private static void runTest(String mainClass, String[] arguments, PrintStream errors)
      throws InterruptedException {
    exitCode = 0;
    exited = false;
    System.setIn(new BufferedInputStream(new FileInputStream(in())));
    System.setOut(new PrintStream(new BufferedOutputStream(new FileOutputStream(out())), true));
    System.setErr(errors);
    Thread worker = new Thread(THREADS, () -> runMain(mainClass, arguments), "main", STACK_BYTES);
    worker.start();
    for (; worker != null; worker = anyWorker()) {
      worker.join(200);
      // A thread that outlives System.exit cannot be stopped, so this host is of no more use.
      if (exited && worker.isAlive()) {
        Runtime.getRuntime().halt(1);
      }
    }
    closeStreams();
  }

  /** Serves the main class of a jar, with the arguments that follow. host.hpp has the protocol. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    String mainClass;
    try (JarFile jar = new JarFile(arguments[0])) {
      mainClass = jar.getManifest().getMainAttributes().getValue("Main-Class");
      for (JarEntry entry : Collections.list(jar.entries())) {
        String name = entry.getName();
        if (name.endsWith(".class") && !name.startsWith("crosscheck/Ho")) {
          String binaryName = name.substring(0, name.lastIndexOf('.')).replace('/', '.');
          CLASSES.put(binaryName, jar.getInputStream(entry).readAllBytes());
        }
      }
    }
    PrintStream errors = System.err;
    try (InputStream requests = new FileInputStream("/proc/self/fd/3");
        OutputStream replies = new FileOutputStream("/proc/self/fd/4")) {
      replies.write("ready\n".getBytes());
      byte[] request = new byte[4096];
      for (int length; (length = requests.read(request)) > 0; ) {
        String[] words = new String(request, 0, length - 1).split("\0", -1);
        String[] rest = Arrays.copyOfRange(arguments, 1, arguments.length + words.length - 1);
        System.arraycopy(words, 1, rest, arguments.length - 1, words.length - 1);
        if (!words[0].isEmpty()) {
          rest[rest.length - 1] = words[0];
        }
        runTest(mainClass, rest, errors);
        replies.write((((exitCode & 0xff) << 8) + " 0 0\n").getBytes());
      }
    }
  }
}
