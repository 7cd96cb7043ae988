package dev.dynaloom.tools.internal.report;

import dev.dynaloom.tools.internal.cost.CallCost;
import dev.dynaloom.tools.internal.cost.Touch;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Explains the words in the steps of writes. */
public final class Glossary {
  /** A word and a sentence or two. */
  public record Meaning(String term, String meaning) {}

  private static final List<Map.Entry<Predicate<Touch>, Meaning>> ALL =
      List.of(
          term(
              Touch::isCounter,
              "counter",
              "How many links or children refer to a value, kept in that value's own row so that it cannot be deleted from under them. Changing it costs a write of the whole row."),
          term(
              Touch::isTotal,
              "total",
              "A count or sum over a parent's children, kept in the parent's row."),
          term(
              touch -> touch.action() == Touch.Action.CHECK,
              "check",
              "A condition that a row is still as it was read. It costs as much as writing the row."),
          term(
              Touch::isCopy,
              "copy",
              "A field that links or children repeat, and that is rewritten in each of them when it changes."),
          term(
              Touch::isBacklog,
              "backlog",
              "How many copies are still out of date, kept in the row that they copy."),
          row("mirror", "A link stored again, so that it can be read from another of its ends."),
          row("guard", "Claims one unique value. A second claim fails."),
          row("lookup", "A copy under a pattern's keys, which can be read consistently."),
          row("history", "One version of a value."),
          term(
              Touch::isFromTheStream,
              "from the stream",
              "Done afterwards by the stream's consumer. A receipt records what an item has added to running totals, so that it counts once."),
          term(
              touch -> touch.isWrite() && touch.index() != null,
              "entry",
              "A row as an index holds it. It moves if its key there changes, which costs two writes, and is rewritten if anything else in it does."));

  private Glossary() {}

  /** The words that these writes use. */
  static List<Meaning> of(List<CallCost> writes) {
    return ALL.stream()
        .filter(
            term ->
                writes.stream().flatMap(write -> write.touches().stream()).anyMatch(term.getKey()))
        .map(Map.Entry::getValue)
        .toList();
  }

  private static Map.Entry<Predicate<Touch>, Meaning> row(String role, String meaning) {
    return term(touch -> touch.what().equals(role + " row"), role + " row", meaning);
  }

  private static Map.Entry<Predicate<Touch>, Meaning> term(
      Predicate<Touch> occurs, String term, String meaning) {
    return Map.entry(occurs, new Meaning(term, meaning));
  }
}
