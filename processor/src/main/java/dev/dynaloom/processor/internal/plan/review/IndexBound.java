package dev.dynaloom.processor.internal.plan.review;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.processor.internal.lock.LeavingKeys;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.IndexCount;
import dev.dynaloom.processor.internal.plan.derive.KeyDesign;
import dev.dynaloom.processor.internal.plan.key.Need;
import dev.dynaloom.processor.internal.plan.search.Search;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Explains how a plan's global indexes compare with the fewest possible. */
public final class IndexBound {
  private final Search.Bound search;
  private final boolean cutShort;
  private final boolean ranks;
  private final int used;
  private final int declared;
  private final int owned;
  private final int forGroups;
  private final int bound;
  private final int planned;
  private final int passing;

  private IndexBound(
      Layout layout, List<LeavingKeys> leaving, KeyDesign unlocked, boolean cutShort) {
    TableModel model = unlocked.model();
    List<Need> needs = unlocked.drafts().stream().flatMap(draft -> draft.needs.stream()).toList();
    this.search = unlocked.search().bound();
    this.cutShort = cutShort;
    this.ranks = needs.stream().anyMatch(need -> need.isRanking);
    this.used =
        (int) layout.indexes().stream().filter(i -> i.kind() == IndexLayout.Kind.GLOBAL).count();
    this.declared = (int) model.schema().indexes().stream().filter(i -> !i.local()).count();
    this.owned = (int) needs.stream().filter(unlocked.indexes()::givesOwnIndex).count();
    this.forGroups = forGroupsAlone(layout, model);
    this.bound = Math.max(declared + search.extra() + owned, mostForOneAggregate(layout));
    this.planned = unlocked.search().indexes() + forGroups;
    this.passing = (int) leavingIndexes(layout, leaving, model).count();
  }

  /**
   * Counts a layout's indexes.
   *
   * @param unlocked the design that the model would get if it had no lock
   */
  public static IndexCount of(
      Layout layout, List<LeavingKeys> leaving, KeyDesign unlocked, boolean cutShort) {
    return new IndexBound(layout, leaving, unlocked, cutShort).count();
  }

  private IndexCount count() {
    StringJoiner text = new StringJoiner(" ");
    explainBound(text);
    explainExcess(text);
    return new IndexCount(
        used, Math.min(bound, used), planned, search.forcedBy(), cutShort, text.toString());
  }

  /** What no plan can do without. */
  private void explainBound(StringJoiner text) {
    if (declared > 0) {
      text.add("The table declares " + indexes(declared) + ".");
    }
    if (search.forcedBy() != null) {
      String count = declared == 0 ? indexes(search.extra()) : search.extra() + " more";
      text.add(
          search.forcedByType()
              ? "It takes at least "
                  + count
                  + ", as "
                  + search.forcedBy()
                  + " has patterns that can use neither the table nor each other's keys."
              : search.forcedBy()
                  + " and the collections that it shares members with need "
                  + count
                  + ", as all members of one must meet in the same index.");
    } else if (used == 0) {
      text.add("No pattern needs a global index.");
    }
    if (owned > 0) {
      text.add(
          "Patterns with ownIndex "
              + (ranks ? "or sorted by a total " : "")
              + "take "
              + indexes(owned)
              + ".");
    }
    if (forGroups > 0) {
      text.add("Patterns over aggregates take " + indexes(forGroups) + ".");
    }
  }

  /** Why the plan has, or may have, more than that. */
  private void explainExcess(StringJoiner text) {
    if (cutShort) {
      text.add(
          "The search ran out of steps, so a plan with fewer "
              + (used > bound ? "indexes or " : "")
              + "writes may exist.");
    } else {
      if (planned > bound) {
        text.add(
            "The lowest bill takes "
                + indexes(planned)
                + ", as DynamoDB charges for entries and their size, and an index has no fee.");
      }
      int staying = used - passing;
      if (staying != planned && Math.max(staying, planned) > bound) {
        text.add(
            "The lock keeps stored keys where they are, which takes " + indexes(staying) + ".");
      }
    }
    if (passing > 0) {
      text.add("Leaving keys take " + passing + " more, until the change is finished.");
    }
  }

  /** The global indexes that the table can do without once the leaving keys are gone. */
  static Stream<String> leavingIndexes(Layout layout, List<LeavingKeys> leaving, TableModel model) {
    return leaving.stream()
        .flatMap(each -> Stream.ofNullable(each.keys().index()))
        .distinct()
        .filter(
            name ->
                layout.index(name).kind() == IndexLayout.Kind.GLOBAL
                    && model.schema().index(name).isEmpty())
        .filter(
            name ->
                layout.allPatterns().stream().noneMatch(pattern -> name.equals(pattern.index())));
  }

  private static int mostForOneAggregate(Layout layout) {
    return layout.aggregates().stream()
        .mapToInt(each -> (int) indexesOf(each.patterns()).count())
        .max()
        .orElse(0);
  }

  private static int forGroupsAlone(Layout layout, TableModel model) {
    List<String> others = indexesOf(layout.patterns()).toList();
    return (int)
        indexesOf(layout.allPatterns())
            .filter(name -> !others.contains(name) && model.schema().index(name).isEmpty())
            .count();
  }

  private static Stream<String> indexesOf(List<PatternLayout> patterns) {
    return patterns.stream().flatMap(pattern -> Stream.ofNullable(pattern.index())).distinct();
  }

  private static String indexes(int count) {
    return count + (count == 1 ? " global index" : " global indexes");
  }
}
