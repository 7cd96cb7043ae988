package dev.dynaloom.tools.internal.compare;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import dev.dynaloom.processor.internal.lock.LockSpan;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.workload.WorkloadProblem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Says what an alternative gains and gives up besides money, from how the two plans differ. */
record TradeOffs(Redeclaration change, Trial now, Trial then) {

  List<String> sentences() {
    List<String> all = new ArrayList<>();
    addReads(all);
    addResults(all);
    addWrites(all);
    if (then.needsBackfillBeyond(now)) {
      all.add(LockSpan.meanwhile(then.pattern(change)));
    }
    then.findingsBeyond(now)
        .forEach(
            finding ->
                all.add("It brings the warning " + finding.code() + ": " + finding.message()));
    now.findingsBeyond(then).stream()
        .map(Diagnostic::code)
        .filter(TradeOffs::isOfTheWorkload)
        .distinct()
        .forEach(code -> all.add("It ends a warning " + code + "."));
    return all;
  }

  private void addReads(List<String> all) {
    if (change.was().scan()) {
      all.add("A call reads only its own rows, and no longer the whole table.");
    }
    if (lags(then) && !lags(now)) {
      all.add("Reads lag behind writes, and consistent() is gone.");
    } else if (lags(now) && !lags(then)) {
      all.add("Reads can be strongly consistent.");
    }
    if (change.pattern().ownIndex()) {
      all.add("No other pattern shares its index, which is one of the 20 that a table may have.");
    }
  }

  private void addResults(List<String> all) {
    List<Field> dropped = new ArrayList<>(Redeclaration.returned(change.item(), change.was()));
    dropped.removeAll(Redeclaration.returned(change.item(), change.pattern()));
    if (!dropped.isEmpty()) {
      all.add(
          "Results lack "
              + dropped.stream().map(Field::name).collect(Collectors.joining(", "))
              + ". A caller who needs more takes a get for each, which this price leaves out.");
    }
  }

  private void addWrites(List<String> all) {
    if (change.kind() == Alternative.Kind.LOOKUP_ROW) {
      all.add(
          "Each "
              + change.item().typeName()
              + " gets a copy in the table. Writes keep it in a transaction, so they are slower and can conflict, and updates read first.");
    } else if (readsLookupRows(now.design(), now.pattern(change))) {
      all.add("Writes no longer keep a lookup row for its sake.");
    }
  }

  static boolean readsLookupRows(DesignUnderLoad design, PatternLayout pattern) {
    String kind = pattern.kinds().get(0);
    return design.layout().ownerOf(kind).row(kind).role() == RowLayout.Role.LOOKUP;
  }

  /** A trial does not read the sources again, so it lacks the warnings that only reading gives. */
  private static boolean isOfTheWorkload(String code) {
    return Arrays.stream(WorkloadProblem.values()).anyMatch(problem -> problem.code().equals(code));
  }

  private boolean lags(Trial trial) {
    return trial.design().layout().index(trial.pattern(change).index()).kind()
        == IndexLayout.Kind.GLOBAL;
  }
}
