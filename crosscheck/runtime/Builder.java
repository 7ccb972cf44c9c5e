import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles a program into fresh.jar, for an ordinary process, and warm.jar, for Host. It works in
 * memory, so a class need not be named after its file, nor have a name that the locale can spell.
 */
public final class Builder {
  private static final int COMPILE_ERROR = 65;
  private static final String STEERED = "crosscheck.SteeredRandom";
  private static final String LITERAL = "(\"(?:[^\"\\\\\\n]|\\\\.)*\")";
  private static final String NAMES = "(?:new\\s+[\\w.]*\\bFile|Paths\\s*\\.\\s*get|Path\\s*\\.\\s*of)";
  private static final String READS = "File(?:InputStream|Reader)";
  private static final String WRITES =
      "(?:File(?:OutputStream|Writer)|Print(?:Stream|Writer)"
          + "|Files\\s*\\.\\s*(?:write\\w*|newBufferedWriter|newOutputStream|create\\w+))";

  private final Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();
  private final StringWriter messages = new StringWriter();

  // Those of its classes that the file itself declares.
  private final Set<String> ownClasses = new HashSet<>();

  private final List<String> companions;
  // What is done to each of the user's sources.
  private final UnaryOperator<String> rewrite;

  private Builder(List<String> companions, UnaryOperator<String> rewrite) {
    this.companions = companions;
    this.rewrite = rewrite;
  }

  private static String withFileHooks(String text) {
    String reading = hooked(text, READS, "read");
    String writing = hooked(reading, WRITES + "(?:\\s*\\(\\s*[\\w.]*?" + NAMES + ")?", "written");
    return hooked(writing, NAMES, "named");
  }

  private static String withOurDraws(String text) {
    return text.replaceAll("\\bnew\\s+(java\\.util\\.)?Random\\s*\\(", "new " + STEERED + "(")
        .replaceAll("\\b(java\\.[a-z.]+)?(ThreadLocal|Splittable|Secure)Random\\b", STEERED)
        .replaceAll("\\b(java\\.lang\\.)?Math\\s*\\.\\s*random\\s*\\(", STEERED + ".current().nextDouble(")
        .replaceAll("\\b(java\\.util\\.)?Collections\\s*\\.\\s*shuffle\\s*\\(", STEERED + ".shuffle(");
  }

  private static String forWarmHost(String text) {
    return text.replaceAll("\\b(java\\.lang\\.)?System\\s*\\.\\s*exit\\s*\\(", "crosscheck.Host.exit(")
        .replaceAll("\\b(java\\.io\\.)?FileDescriptor\\.(in|out)\\b", "crosscheck.Host.$2()");
  }

  /** Passes each literal that is the first argument of such a call through a method of Hooks. */
  private static String hooked(String text, String call, String hook) {
    return text.replaceAll(
        "(\\b" + call + "\\s*\\(\\s*)" + LITERAL, "$1crosscheck.Hooks." + hook + "($2)");
  }

  private static JavaFileObject source(Path file, String text) {
    return new SimpleJavaFileObject(file.toUri(), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreErrors) {
        return text;
      }

      @Override
      public String getName() {
        return file.getFileName().toString();
      }

      @Override
      public boolean isNameCompatible(String name, Kind kind) {
        return !name.endsWith("-info");
      }
    };
  }

  private boolean compile(Path file, Path ours) throws IOException {
    JavaFileObject own = source(file, rewrite.apply(Files.readString(file)));
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    JavaFileManager files =
        new ForwardingJavaFileManager<>(compiler.getStandardFileManager(null, null, null)) {
          @Override
          public JavaFileObject getJavaFileForOutput(
              Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            if (sibling.toUri().equals(own.toUri())) {
              ownClasses.add(name);
            }
            return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
              @Override
              public OutputStream openOutputStream() {
                return classes.computeIfAbsent(name, key -> new ByteArrayOutputStream());
              }
            };
          }
        };
    List<JavaFileObject> sources = new ArrayList<>(List.of(own));
    for (String name : List.of("Host.java", "Hooks.java", "Draws.java", "SteeredRandom.java")) {
      if (Files.exists(ours.resolve(name))) {
        sources.add(source(ours.resolve(name), Files.readString(ours.resolve(name))));
      }
    }
    for (String other : companions) {
      sources.add(source(Path.of(other), rewrite.apply(Files.readString(Path.of(other)))));
    }
    // Joining strings by invokedynamic would be set up again for every class loader.
    List<String> options =
        List.of("-proc:none", "-nowarn", "-cp", ours.toString(), "-XDstringConcat=inline");
    return compiler.getTask(messages, files, null, options, null, sources).call();
  }

  /**
   * Of the classes with a main method, the file's own before others: Main, or else a public one, or
   * else the first.
   */
  private String mainClass() throws ClassNotFoundException {
    ClassLoader loader =
        new ClassLoader(ClassLoader.getPlatformClassLoader()) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (!classes.containsKey(name)) {
              throw new ClassNotFoundException(name);
            }
            byte[] code = classes.get(name).toByteArray();
            return defineClass(name, code, 0, code.length);
          }
        };
    String best = null;
    int bestRank = -1;
    for (String name : classes.keySet()) {
      Class<?> type = loader.loadClass(name);
      int rank = name.matches("(.*\\.)?Main") ? 2 : Modifier.isPublic(type.getModifiers()) ? 1 : 0;
      rank += ownClasses.contains(name) ? 3 : 0;
      if (rank > bestRank && !name.equals("crosscheck.Host") && hasMain(type)) {
        best = name;
        bestRank = rank;
      }
    }
    return best;
  }

  private static boolean hasMain(Class<?> type) {
    try {
      return Modifier.isStatic(type.getMethod("main", String[].class).getModifiers());
    } catch (NoSuchMethodException absent) {
      return false;
    }
  }

  private void writeJar(Path jar, String mainClass) throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, mainClass);
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest)) {
      for (Map.Entry<String, ByteArrayOutputStream> entry : classes.entrySet()) {
        out.putNextEntry(new JarEntry(entry.getKey().replace('.', '/') + ".class"));
        entry.getValue().writeTo(out);
      }
    }
  }

  /**
   * Takes the source, the folder that holds Host.java and gets the jars, and any further sources.
   * Prints the main class. If Draws.java is in that folder too, the program's draws are taken over.
   */
  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    Path file = Path.of(arguments[0]);
    Path ours = Path.of(arguments[1]);
    List<String> companions = List.of(arguments).subList(2, arguments.length);
    Builder fresh = new Builder(companions, text -> withOurDraws(withFileHooks(text)));
    boolean compiled = Files.exists(ours.resolve("Draws.java")) && fresh.compile(file, ours);
    // A generator may have a class Random of its own, or use a call that ours lacks.
    if (!compiled) {
      fresh = new Builder(companions, Builder::withFileHooks);
      compiled = fresh.compile(file, ours);
    }
    String mainClass = compiled ? fresh.mainClass() : null;
    if (mainClass == null) {
      String why = compiled ? "no class has public static void main(String[])" : "" + fresh.messages;
      System.out.write(why.getBytes(StandardCharsets.UTF_8));
      System.out.flush();
      System.exit(COMPILE_ERROR);
    }
    fresh.writeJar(ours.resolve("fresh.jar"), mainClass);

    UnaryOperator<String> rewrite = fresh.rewrite;
    Builder warm = new Builder(companions, text -> forWarmHost(rewrite.apply(text)));
    String text = Files.readString(file);
    boolean differs = !forWarmHost(text).equals(text) && warm.compile(file, ours);
    (differs ? warm : fresh).writeJar(ours.resolve("warm.jar"), mainClass);
    System.out.write(mainClass.getBytes(StandardCharsets.UTF_8));
    System.out.flush();
  }
}
