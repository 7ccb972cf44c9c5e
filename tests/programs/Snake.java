import java.io.*;
import java.util.*;

public class Main {
  static final String FAULT = "none";
  static List<long[]> corners = new ArrayList<>(List.of(new long[2]));
  static long clock;

  static long solve(BufferedReader in) throws IOException {
    int limit = Integer.parseInt(in.readLine()), turns = Integer.parseInt(in.readLine());
    if (FAULT.equals("whole-board")) clock = (new boolean[2 * limit + 1][2 * limit + 1])[0][0] ? 1 : 0;
    long dx = 1, dy = 0;
    for (int i = 0; ; i++) {
      long[] head = corners.get(i);
      String[] line = (i < turns ? in.readLine() : FAULT.equals("full-width-run") ? "200000000 L" : "200000001 L").split(" ");
      long steps = Long.parseLong(line[0]), wall = limit + 1 - head[0] * dx - head[1] * dy, fatal = wall;
      for (int j = 1; j < i && !(FAULT.equals("final-run-hits-body") && i == turns); j++) {
        long[] u = corners.get(j - 1), v = corners.get(j);
        long a = (u[0] - head[0]) * dx + (u[1] - head[1]) * dy, b = (v[0] - head[0]) * dx + (v[1] - head[1]) * dy;
        long p = (u[0] - head[0]) * dy + (u[1] - head[1]) * dx, q = (v[0] - head[0]) * dy + (v[1] - head[1]) * dx;
        long near = Math.min(a, b);
        if (p * q > 0 || near < 1 || near > steps) continue;
        if (FAULT.equals("head-on-at-origin") && a != b) continue;
        if (FAULT.equals("one-cell-moves") && Math.abs(p - q) == 1) continue;
        if (FAULT.equals("body-on-border") && steps >= wall && near == wall - 1) continue;
        fatal = Math.min(fatal, FAULT.equals("collinear-wrong-end") ? a : near);
        if (FAULT.equals("nearest-hit") || FAULT.equals("collinear-wrong-end")) break;
      }
      clock += Math.min(fatal, steps);
      if (FAULT.equals("exit-on-turn-cell") && wall == steps && i < turns) clock++;
      if (FAULT.equals("no-turns") && turns == 0) return 0;
      if (fatal <= steps || i == turns) return FAULT.equals("beyond-32-bits") ? (int) clock : clock;
      corners.add(new long[] {head[0] + dx * steps, head[1] + dy * steps});
      long sign = line[1].equals("L") ? 1 : -1, old = dx;
      dx = -sign * dy;
      dy = sign * old;
    }
  }

  public static void main(String[] args) throws Exception {
    System.out.println(solve(new BufferedReader(new InputStreamReader(System.in))));
  }
}
