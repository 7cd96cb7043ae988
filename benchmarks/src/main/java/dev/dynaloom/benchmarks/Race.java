package dev.dynaloom.benchmarks;

import com.sun.management.ThreadMXBean;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Runs contenders in turn, many times over, and measures each turn in this thread's CPU time. What
 * else the machine does then slows them alike, so their ratios hold where separate runs would not.
 */
final class Race {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final long TURN_NANOS = 20_000_000;

  /** The compiler has settled once it works for less than this share of a pass. */
  private static final double SETTLED = 0.01;

  /** Keeps results alive, so that the compiler cannot drop the work. */
  @SuppressWarnings("UnusedVariable")
  private static volatile @Nullable Object sink;

  private final Map<String, IntFunction<Object>> contenders = new LinkedHashMap<>();

  private final int warmUpRounds;
  private final int measuredRounds;

  Race() {
    this(200, 100);
  }

  Race(int warmUpRounds, int measuredRounds) {
    this.warmUpRounds = warmUpRounds;
    this.measuredRounds = measuredRounds;
  }

  /** One contender's nanoseconds and allocated bytes for each call, by round. */
  record Result(Samples nanos, Samples bytes) {}

  /** The work takes a number that changes with each call. */
  Race enter(String name, IntFunction<Object> work) {
    contenders.put(name, work);
    return this;
  }

  Map<String, Result> run() {
    Map<String, Result> results = Map.of();
    for (int rounds : List.of(warmUpRounds, measuredRounds)) {
      results = new LinkedHashMap<>();
      List<String> order = new ArrayList<>(contenders.keySet());
      for (int round = 0; round < rounds; round++) {
        Collections.rotate(order, 1);
        for (String name : order) {
          turn(
              Objects.requireNonNull(contenders.get(name)),
              results.computeIfAbsent(name, first -> new Result(new Samples(), new Samples())));
        }
      }
    }
    return results;
  }

  /**
   * Repeats the pass until the compiler has been all but idle for so many in a row. A fixed number
   * of rounds may end while code that only one contender runs still waits to be compiled.
   */
  static void settle(int quietPasses, int mostPasses, Runnable pass) {
    int quiet = 0;
    CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    for (int i = 0; i < mostPasses; i++) {
      long compiled = compiler.getTotalCompilationTime();
      long start = System.nanoTime();
      pass.run();
      double compiling = (compiler.getTotalCompilationTime() - compiled) * 1e6;
      quiet = compiling < SETTLED * (double) (System.nanoTime() - start) ? quiet + 1 : 0;
      if (quiet == quietPasses) {
        return;
      }
    }
    System.out.println("\nThe compiler has not settled, so the next figures are doubtful.");
  }

  static long allocatedBytes() {
    return THREADS.getCurrentThreadAllocatedBytes();
  }

  static long cpuNanos() {
    return THREADS.getCurrentThreadCpuTime();
  }

  static void repeat(IntFunction<Object> work, int calls) {
    for (int i = 0; i < calls; i++) {
      sink = work.apply(i);
    }
  }

  private static void turn(IntFunction<Object> work, Result result) {
    int calls =
        result.nanos().isEmpty() ? 10 : (int) Math.max(1, TURN_NANOS / result.nanos().last());
    long bytes = allocatedBytes();
    long start = cpuNanos();
    repeat(work, calls);
    result.nanos().add((double) (cpuNanos() - start) / calls);
    result.bytes().add((double) (allocatedBytes() - bytes) / calls);
  }
}
