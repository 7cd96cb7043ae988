package dev.dynaloom.acceptance.mixed;

import dev.dynaloom.runtime.DynaloomException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What one seed did, in order, and how often each kind of thing happened over all seeds. */
final class Journal {
  private final List<String> lines = new ArrayList<>();
  private final List<String> refusedCalls = new ArrayList<>();
  private final Map<String, Integer> tally;

  Journal(Map<String, Integer> tally) {
    this.tally = tally;
  }

  void note(String line) {
    lines.add(line);
  }

  void count(String event) {
    tally.merge(event, 1, Integer::sum);
  }

  void record(String event) {
    note(event);
    count(event);
  }

  void refused(String call, DynaloomException refusal) {
    record("  " + refusal.getClass().getSimpleName());
    refusedCalls.add(call);
  }

  List<String> refusedCalls() {
    return refusedCalls;
  }

  @Override
  public String toString() {
    return String.join("\n", lines);
  }
}
