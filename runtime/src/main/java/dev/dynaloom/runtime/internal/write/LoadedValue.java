package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.runtime.AlreadyExistsException;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.schema.Binding;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * One value of a load.
 *
 * @param source the caller's object
 * @param attributes as its main row would hold them
 * @param others those that are stored in one step with it, since they refer to each other in a
 *     circle
 * @param halves set if the circle is too large for that, so that the value is loaded twice
 */
public record LoadedValue(
    Object source,
    Binding binding,
    RowKey key,
    Map<String, AttributeValue> attributes,
    List<LoadedValue> others,
    @Nullable Halves halves) {
  /**
   * A value that is stored without some references, and again once their targets are there.
   *
   * @param other the attributes of the other half
   */
  public record Halves(boolean isSecond, Map<String, AttributeValue> other) {}

  public static LoadedValue of(
      Object source, Binding binding, Map<String, AttributeValue> attributes) {
    ValueWrite write = ValueWrite.of(binding, attributes);
    return new LoadedValue(source, binding, write.key(), write.id(), List.of(), null);
  }

  public LoadedValue with(List<LoadedValue> others) {
    return new LoadedValue(source, binding, key, attributes, List.copyOf(others), halves);
  }

  /** This value's first half, which has these attributes, and then its second. */
  public List<LoadedValue> halved(Map<String, AttributeValue> first) {
    return List.of(
        new LoadedValue(source, binding, key, first, others, new Halves(false, attributes)),
        new LoadedValue(source, binding, key, attributes, others, new Halves(true, first)));
  }

  boolean isSecondHalf() {
    return halves != null && halves.isSecond();
  }

  /** Whether the row has this value as a whole load, or this step of it, would have left it. */
  boolean isDoneIn(Map<String, AttributeValue> row) {
    if (halves == null || halves.isSecond()) {
      return isHeldBy(row);
    }
    return isExactlyIn(row) || of(source, binding, halves.other()).isHeldBy(row);
  }

  /** A later version without the references is no half: someone has removed them. */
  boolean completes(Map<String, AttributeValue> row) {
    return halves != null
        && halves.isSecond()
        && of(source, binding, halves.other()).isExactlyIn(row);
  }

  private boolean isExactlyIn(Map<String, AttributeValue> row) {
    String version = binding.type().version();
    return isHeldBy(row)
        && (version == null || Comparisons.same(row.get(version), attributes.get(version)));
  }

  /** This value and the others. */
  public List<LoadedValue> circle() {
    return Stream.concat(Stream.of(this), others.stream()).toList();
  }

  /** Whether the row holds this value, as an earlier load would have left it. */
  private boolean isHeldBy(Map<String, AttributeValue> row) {
    TypeLayout type = binding.type();
    Map<String, AttributeValue> stored;
    try {
      stored = binding.writtenAgain(binding.complete(row));
    } catch (UnreadableItemException e) {
      return false;
    }
    Set<String> compared = new HashSet<>(type.attributes());
    binding.upgrades().oldAttributes().forEach(compared::remove);
    type.having(TypeLayout.Trait.TOTAL).forEach(compared::remove);
    compared.removeAll(binding.copies());
    Stream.concat(
            type.having(TypeLayout.Trait.CREATED_AT).stream(),
            type.having(TypeLayout.Trait.UPDATED_AT).stream())
        .filter(time -> Timestamps.isUnset(attributes.get(time)))
        .forEach(compared::remove);
    String version = type.version();
    if (version != null
        && AttributeValues.count(stored, version) >= AttributeValues.count(attributes, version)) {
      compared.remove(version);
    }
    Map<String, AttributeValue> given = new HashMap<>(attributes);
    binding.copies().forEach(copy -> given.compute(copy, (name, ignored) -> stored.get(copy)));
    given.putAll(binding.cutTimes(given, Set.of()));
    return compared.stream().allMatch(name -> Comparisons.same(stored.get(name), given.get(name)));
  }

  AlreadyExistsException refusal(String remedy) {
    return new AlreadyExistsException(
        binding.mapping().readKey(attributes),
        binding.describe(attributes) + " already exists with another value. " + remedy);
  }
}
