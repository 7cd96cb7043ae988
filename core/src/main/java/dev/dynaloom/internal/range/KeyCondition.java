package dev.dynaloom.internal.range;

import dev.dynaloom.internal.key.Values;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The keys that one request reads.
 *
 * @param terms the partition attributes, then the sort attributes as far as they are tested
 * @param trim null where the terms are exact. A hand-made key or a {@code prefix} may not tell
 *     which side of a bound a row is on; the terms then take in a little more, and this tells which
 *     rows belong
 * @param judged the tests of whole values that are part of {@code trim}, as text
 */
public record KeyCondition(
    List<Term> terms, @Nullable Predicate<Values> trim, List<String> judged) {
  public KeyCondition {
    terms = List.copyOf(terms);
    judged = List.copyOf(judged);
  }

  public KeyCondition(List<Term> terms, @Nullable Predicate<Values> trim) {
    this(terms, trim, List.of());
  }

  /** Whether no row can match, so that nothing should be sent. */
  public boolean isImpossible() {
    for (Term term : terms) {
      if (term.isImpossible()) {
        return true;
      }
    }
    return false;
  }

  /** Whether DynamoDB would read the row, which is given with its key attributes. */
  public boolean reads(Values row) {
    for (Term term : terms) {
      String key = row.text(term.attribute().name());
      if (key == null || !term.accepts(key)) {
        return false;
      }
    }
    return true;
  }

  /** Whether the row is read and is in the range. */
  public boolean matches(Values row) {
    return reads(row) && (trim == null || trim.test(row));
  }

  /** As in {@code PK = "User#1" AND begins_with(SK, "Order#")}. */
  @Override
  public String toString() {
    String sent = terms.stream().map(Term::toString).collect(Collectors.joining(" AND "));
    return judged.isEmpty()
        ? sent
        : (sent.isEmpty() ? "" : sent + ", ") + "keeping " + String.join(" AND ", judged);
  }
}
