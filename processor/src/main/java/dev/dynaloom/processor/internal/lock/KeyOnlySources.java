package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.internal.rows.CutTimes;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The index keys of a locked type that hold one of its key-only fields. */
public record KeyOnlySources(Lock.Type type, String attribute) {
  private static final Pattern AND_OUTSIDE_QUOTES =
      Pattern.compile(" and (?=(?:[^']*+'[^']*+')*+[^']*+$)");

  /**
   * The indexes whose keys some writer may not know, the oldest first: the derived ones, and those
   * that were added beside a key that every row has.
   */
  public List<String> echoes() {
    int known =
        all()
            .filter(keys -> keys.handMade() && optionalInputs(keys).isEmpty())
            .mapToInt(Lock.Keys::since)
            .min()
            .orElse(Integer.MAX_VALUE);
    return all()
        .filter(keys -> !keys.handMade() || keys.since() > known)
        .sorted(Comparator.comparingInt(Lock.Keys::since))
        .map(keys -> Objects.requireNonNull(keys.index()))
        .distinct()
        .toList();
  }

  /**
   * Whether stored rows are read as they were: some hand-made index still holds the field, and none
   * holds it in another way.
   */
  boolean readsAs(KeyOnlySources earlier) {
    Map<String, List<List<KeyPart>>> was = earlier.handMade();
    Map<String, List<List<KeyPart>>> is = handMade();
    was.keySet().retainAll(is.keySet());
    return !was.isEmpty() && is.entrySet().containsAll(was.entrySet());
  }

  /**
   * Whether the keys that go, or begin to leave, hold no more of it than those that stay.
   *
   * @param onceBackfilled whether to count new keys, which can be filled from a leaving one
   */
  boolean holdsAsMuchAs(KeyOnlySources earlier, boolean onceBackfilled) {
    for (Lock.Keys old : earlier.lasting().toList()) {
      boolean countsNew = onceBackfilled && Likeness.keeps(type.main(), old);
      List<Placement> staying =
          lasting()
              .filter(keys -> (countsNew || earlier.has(keys)) && isWrittenWith(keys, old))
              .map(Lock.Keys::placement)
              .toList();
      List<Placement> both = Stream.concat(staying.stream(), Stream.of(old.placement())).toList();
      if (staying.isEmpty()
          || !Objects.equals(
              CutTimes.ofASample(attribute, staying), CutTimes.ofASample(attribute, both))) {
        return false;
      }
    }
    return true;
  }

  private Stream<Lock.Keys> all() {
    return type.main().indexes().stream()
        .filter(keys -> keys.placement().inputs().contains(attribute));
  }

  private Stream<Lock.Keys> lasting() {
    return all().filter(keys -> !keys.leaving());
  }

  private boolean has(Lock.Keys later) {
    return later.handMade()
        ? handMade().containsKey(later.index())
        : Likeness.find(type.main(), later).isPresent();
  }

  /** Whether every row that has the other keys has these too. */
  private boolean isWrittenWith(Lock.Keys keys, Lock.Keys other) {
    Set<String> given = clauses(other.when());
    other.placement().inputs().forEach(input -> given.add(new When.Present(input).toString()));
    Set<String> needed = clauses(keys.when());
    optionalInputs(keys).forEach(input -> needed.add(new When.Present(input).toString()));
    return given.containsAll(needed);
  }

  private List<String> optionalInputs(Lock.Keys keys) {
    return keys.placement().inputs().stream()
        .filter(
            input -> {
              Lock.Attribute field = type.attributes().get(StoredShape.step(input));
              return !input.equals(attribute) && (field == null || field.optional());
            })
        .toList();
  }

  /** What must all hold. A condition with alternatives counts as one. */
  private static Set<String> clauses(String when) {
    Set<String> clauses =
        new HashSet<>(
            when.contains(" or ") ? List.of(when) : List.of(AND_OUTSIDE_QUOTES.split(when, -1)));
    clauses.remove(When.ALWAYS.toString());
    return clauses;
  }

  /** By index, its templates, with those that lack the attribute left empty. */
  private Map<String, List<List<KeyPart>>> handMade() {
    Map<String, List<List<KeyPart>>> sources = new HashMap<>();
    all()
        .filter(Lock.Keys::handMade)
        .forEach(
            keys ->
                sources.put(
                    Objects.requireNonNull(keys.index()),
                    keys.placement().templates().stream()
                        .map(
                            template ->
                                template.inputs().contains(attribute)
                                    ? Likeness.plain(template)
                                    : List.<KeyPart>of())
                        .toList()));
    return sources;
  }
}
