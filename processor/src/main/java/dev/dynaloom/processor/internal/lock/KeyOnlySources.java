package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.internal.rows.CutTimes;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The index keys of a locked type that hold one of its key-only fields. */
public record KeyOnlySources(Lock.Type type, String attribute) {
  private static final Pattern AND_OUTSIDE_QUOTES =
      Pattern.compile(" and (?=(?:[^']*+'[^']*+')*+[^']*+$)");

  /** Whether keys that the earlier type lacks hold more of it than the base's hand-made ones. */
  boolean refines(KeyOnlySources base, Lock.Type earlier) {
    return all()
        .filter(keys -> Likeness.find(earlier.main(), keys).isEmpty())
        .anyMatch(keys -> !base.holdsAllOf(keys, Lock.Keys::handMade));
  }

  /** The key attributes whose hand-made templates hold it. */
  Stream<String> keyAttributes(Lock lock) {
    return handMade().flatMap(keys -> attributesWithIt(keys, lock));
  }

  private Stream<String> attributesWithIt(Lock.Keys keys, Lock lock) {
    List<KeyTemplate> templates = keys.placement().templates();
    return lock.indexes().stream()
        .filter(index -> Objects.equals(index.name(), keys.index()))
        .flatMap(
            index ->
                IntStream.range(0, templates.size())
                    .filter(i -> templates.get(i).inputs().contains(attribute))
                    .mapToObj(i -> index.keys().get(i).name()));
  }

  /** Keys that change only beside it have held it for as long as the old ones. */
  Lock.Keys passAgeTo(Lock.Keys later) {
    return handMade()
        .filter(keys -> holdAlike(keys, later) && isWrittenWith(keys, later))
        .filter(keys -> sinceOf(keys) < later.since())
        .findFirst()
        .map(keys -> later.holding(attribute, sinceOf(keys)))
        .orElse(later);
  }

  /** Some writer may not know the derived keys, nor any but the oldest of the hand-made ones. */
  public TypeLayout.Echoes echoes() {
    int oldest = handMade().mapToInt(this::sinceOf).min().orElse(0);
    List<TypeLayout.Echo> indexes =
        all()
            .filter(keys -> !keys.handMade() || sinceOf(keys) > oldest)
            .sorted(
                Comparator.comparing((Lock.Keys keys) -> !keys.handMade())
                    .thenComparingInt(this::sinceOf))
            .map(keys -> new TypeLayout.Echo(Objects.requireNonNull(keys.index()), sinceOf(keys)))
            .toList();
    return new TypeLayout.Echoes(attribute, oldest, indexes);
  }

  /**
   * Whether stored rows are read as they were: some hand-made index still holds the field, and none
   * holds it in another way.
   */
  boolean readsAs(KeyOnlySources earlier) {
    List<Lock.Keys> staying = earlier.handMade().filter(old -> inIndexOf(old).isPresent()).toList();
    return !staying.isEmpty()
        && staying.stream().allMatch(old -> holdAlike(old, inIndexOf(old).orElseThrow()));
  }

  /**
   * Whether the keys that go, or begin to leave, hold no more of it than those that stay will, once
   * they are backfilled. New keys can be filled only from a leaving one.
   */
  boolean canHoldAsMuchAs(KeyOnlySources earlier) {
    return earlier
        .lasting()
        .allMatch(
            old ->
                holdsAllOf(
                    old, keys -> Likeness.keeps(type.main(), old) || earlier.writes(keys, old)));
  }

  /** Whether that is so without a backfill. The lock cannot know which ones a table has had. */
  boolean surelyHoldsAsMuchAs(KeyOnlySources earlier) {
    return earlier
        .all()
        .filter(old -> !old.leaving() || !Likeness.keeps(type.main(), old))
        .allMatch(old -> holdsAllOf(old, keys -> sinceOf(keys) <= sinceOf(old)));
  }

  /** Derived keys can only add to what hand-made ones hold. */
  private boolean holdsAllOf(Lock.Keys old, Predicate<Lock.Keys> isFilled) {
    List<Lock.Keys> staying =
        lasting().filter(keys -> isFilled.test(keys) && isWrittenWith(keys, old)).toList();
    return staying.stream().anyMatch(Lock.Keys::handMade)
        && Objects.equals(
            sampleIn(staying.stream()), sampleIn(Stream.concat(staying.stream(), Stream.of(old))));
  }

  private @Nullable String sampleIn(Stream<Lock.Keys> keys) {
    return CutTimes.ofASample(attribute, keys.map(Lock.Keys::placement).toList());
  }

  private Stream<Lock.Keys> all() {
    return type.main().indexes().stream()
        .filter(keys -> keys.placement().inputs().contains(attribute));
  }

  private Stream<Lock.Keys> lasting() {
    return all().filter(keys -> !keys.leaving());
  }

  private Stream<Lock.Keys> handMade() {
    return all().filter(Lock.Keys::handMade);
  }

  private Optional<Lock.Keys> inIndexOf(Lock.Keys other) {
    return handMade().filter(keys -> Objects.equals(keys.index(), other.index())).findFirst();
  }

  private int sinceOf(Lock.Keys keys) {
    return keys.since(attribute);
  }

  /** Whether it has the like of a later type's keys in every row that has the other keys. */
  private boolean writes(Lock.Keys later, Lock.Keys other) {
    return (later.handMade() ? inIndexOf(later) : Likeness.find(type.main(), later))
        .filter(own -> isWrittenWith(own, other))
        .isPresent();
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

  /** Whether both are hand-made in one index, and differ only in templates that lack it. */
  private boolean holdAlike(Lock.Keys earlier, Lock.Keys later) {
    return later.handMade()
        && Objects.equals(earlier.index(), later.index())
        && templatesWithIt(earlier).equals(templatesWithIt(later));
  }

  private List<List<KeyPart>> templatesWithIt(Lock.Keys keys) {
    return keys.placement().templates().stream()
        .map(
            template ->
                template.inputs().contains(attribute)
                    ? Likeness.plain(template)
                    : List.<KeyPart>of())
        .toList();
  }
}
