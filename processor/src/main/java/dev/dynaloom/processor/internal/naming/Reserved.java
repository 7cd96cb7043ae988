package dev.dynaloom.processor.internal.naming;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The methods that generated types have before a model adds any, each as {@code name/arity}. A test
 * holds these lists to the runtime's classes.
 */
public final class Reserved {
  public static final Set<String> OBJECT =
      of(
          Set.of(),
          "clone/0 equals/1 finalize/0 getClass/0 hashCode/0 notify/0 notifyAll/0 toString/0 wait/0 wait/1 wait/2");

  public static final Set<String> TABLE =
      of(
          OBJECT,
          "on/1 on/2 as/2 tableName/0 createTable/0 transaction/1 transaction/2 snapshot/1",
          "audit/0 repair/0 verify/0 migrate/0 changeConsumer/0 traverse/1");

  public static final Set<String> STORE =
      of(
          OBJECT,
          "get/1 getConsistent/1 getAll/1 getBy/3 create/1 put/1 putAll/1 update/2 update/3 delete/1 delete/2 deleteAll/1",
          "link/1 unlink/1 unlink/2 unlinkAll/1 edgeCounts/1 deleteWithEdges/1 updateInSteps/2 withEdges/1",
          "version/2 newest/1 putDraft/1 updateDraft/2 commitDraft/1 discardDraft/1 session/0 loop/0 binding/0");

  public static final Set<String> QUERY =
      of(
          OBJECT,
          "descending/0 limit/1 filter/1 readBudget/1 allowIncomplete/0 consistent/0",
          "list/0 stream/0 publisher/0 first/0 count/0 page/2 pageBefore/2 explain/0");

  public static final Set<String> KEY = of(OBJECT, "partitionKey/0 sortKey/0");

  public static final Set<String> CONDITIONS = of(OBJECT, "exists/0");

  public static final Set<String> NESTED_CONDITIONS =
      of(OBJECT, "eq/1 ne/1 in/1 isPresent/0 isAbsent/0 at/1");

  /**
   * What only the implementations of tables and stores inherit. A model may use these names: its
   * methods take other types, and the interfaces then show only those.
   */
  public static final Set<String> YIELDING =
      of(
          Set.of(),
          "upsert/2 putIf/2 getAndDelete/1 actionsIn/1 load/2 purge/1 erase/2",
          "auditWith/1 repairWith/1");

  private Reserved() {}

  /** Whether one of the methods has this name, in whatever case and with whatever arity. */
  public static boolean hasName(Set<String> methods, String name) {
    return methods.stream().anyMatch(method -> method.split("/", -1)[0].equalsIgnoreCase(name));
  }

  private static Set<String> of(Set<String> inherited, String... lines) {
    return Stream.concat(
            inherited.stream(),
            Arrays.stream(lines).flatMap(line -> Arrays.stream(line.split(" ", -1))))
        .collect(Collectors.toUnmodifiableSet());
  }
}
