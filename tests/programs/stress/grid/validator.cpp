#include "testlib.h"
int main(int argc, char* argv[]) {
  registerValidation(argc, argv);
  int rows = inf.readInt(1, 120, "rows");
  inf.readSpace();
  int columns = inf.readInt(1, 120, "columns");
  inf.readEoln();
  while (rows--)
    ensuref((int)inf.readLine("[#.]+", "row").size() == columns, "the length of a row");
  inf.readEof();
}
