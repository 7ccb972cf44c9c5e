/** Put into a Java program with all its mutants. mutation/schemata.hpp describes the file. */
final class CrosscheckMutants {
  private static final java.nio.LongBuffer STATE = mapped();

  private CrosscheckMutants() {}

  private static java.nio.LongBuffer mapped() {
    try (java.io.RandomAccessFile file = new java.io.RandomAccessFile(".mutants", "rw")) {
      return file.getChannel()
          .map(java.nio.channels.FileChannel.MapMode.READ_WRITE, 0, file.length())
          .order(java.nio.ByteOrder.nativeOrder())
          .asLongBuffer();
    } catch (java.io.IOException error) {
      throw new java.io.UncheckedIOException(error);
    }
  }

  static long pick(int site) {
    return STATE.get(2 * site + 1);
  }

  static boolean at(int site) {
    long steps = STATE.get(0) - 1;
    STATE.put(0, steps);
    if (steps < 0) {
      System.exit(1);
    }
    STATE.put(2 * site + 2, STATE.get(2 * site + 2) + 1);
    return pick(site) != 0;
  }
}
