package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.runtime.AlreadyExistsException;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.schema.Binding;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * One value of a load.
 *
 * @param source the caller's object
 * @param attributes as its main row would hold them
 */
public record LoadedValue(
    Object source, Binding binding, RowKey key, Map<String, AttributeValue> attributes) {
  public static LoadedValue of(
      Object source, Binding binding, Map<String, AttributeValue> attributes) {
    ValueWrite write = ValueWrite.of(binding, attributes);
    return new LoadedValue(source, binding, write.key(), write.id());
  }

  /** Whether the row holds this value, as an earlier load would have left it. */
  boolean isHeldBy(Map<String, AttributeValue> row) {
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
    type.references()
        .forEach(end -> end.copies().forEach(copy -> compared.remove(copy.attribute())));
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
    return compared.stream()
        .allMatch(name -> Comparisons.same(stored.get(name), attributes.get(name)));
  }

  AlreadyExistsException refusal(String remedy) {
    return new AlreadyExistsException(
        binding.mapping().readKey(attributes),
        binding.describe(attributes) + " already exists with another value. " + remedy);
  }
}
