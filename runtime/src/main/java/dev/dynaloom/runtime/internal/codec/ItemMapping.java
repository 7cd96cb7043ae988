package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.internal.expression.Changes;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.Path;
import dev.dynaloom.runtime.internal.schema.Mapping;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The part of a {@link Mapping} that is the same for all types. */
public abstract class ItemMapping<T, K extends ItemKey<T>, U, C> implements Mapping<T, K, U, C> {
  private final String type;
  private final Class<T> javaType;
  private final Class<K> keyType;
  private final List<StoredField<?>> ids;
  private final List<StoredField<?>> fields;
  private final List<StoredField<?>> withRecords = new ArrayList<>();
  private final Map<String, AttributeValue.Type> usualTypes = new HashMap<>();
  private final Map<String, AttributeValue> defaults;

  /** Takes all of the type's fields, and those of them that are its id. */
  protected ItemMapping(
      String type,
      Class<T> javaType,
      Class<K> keyType,
      List<StoredField<?>> ids,
      List<StoredField<?>> fields) {
    this.type = type;
    this.javaType = javaType;
    this.keyType = keyType;
    this.ids = ids;
    this.fields = fields;
    for (StoredField<?> field : fields) {
      if (field.codec().holdsRecords()) {
        withRecords.add(field);
      }
      AttributeValue.Type usual = field.codec().usualType();
      if (usual != null) {
        usualTypes.put(field.attribute(), usual);
      }
    }
    this.defaults = StoredField.defaults(fields);
  }

  protected abstract void write(T value, AttributeMap item);

  @Override
  public final Map<String, AttributeValue> write(T value) {
    Objects.requireNonNull(value, type);
    AttributeMap item = new AttributeMap(fields.size(), 0);
    try {
      Subclasses.requireNothingLost(javaType, value);
      write(value, item);
    } catch (CodecException e) {
      throw CodecException.within(javaType.getSimpleName(), e);
    }
    return item;
  }

  protected abstract void writeKey(K key, AttributeMap item);

  @Override
  public final Map<String, AttributeValue> writeKey(K key) {
    AttributeMap item = new AttributeMap(ids.size(), 0);
    try {
      writeKey(key, item);
    } catch (CodecException e) {
      throw CodecException.within(keyType.getSimpleName(), e);
    }
    return item;
  }

  protected abstract U update(FieldChanges changes);

  @Override
  public final U update(Changes changes) {
    return update(new FieldChanges(changes, null));
  }

  @Override
  public final String fieldName(String attribute) {
    return field(attribute).name();
  }

  @Override
  public final Expr asRead(Expr.Leaf test) {
    ReadTests tests = new ReadTests(field(test.path().attribute()).codec(), test.path());
    return test instanceof Expr.Compare equality
        ? tests.anyOf(test, List.of(equality.value()))
        : tests.ofTime((Expr.StartsWith) test);
  }

  @Override
  public final Map<String, AttributeValue.Type> usualTypes() {
    return usualTypes;
  }

  @Override
  public final AttributeValue inUsualType(String attribute, AttributeValue stored) {
    AttributeValue.Type usual = usualTypes.get(attribute);
    return usual == null || stored.type() == usual || stored.type() == AttributeValue.Type.NUL
        ? stored
        : reread(attribute, stored);
  }

  @Override
  public final AttributeValue reread(String attribute, AttributeValue stored) {
    return field(attribute).codec().reread(stored);
  }

  private StoredField<?> field(String attribute) {
    return fields.stream()
        .filter(field -> field.attribute().equals(attribute))
        .findFirst()
        .orElseThrow();
  }

  @Override
  public final Map<String, AttributeValue> keepUnknown(
      Map<String, AttributeValue> stored, Map<String, AttributeValue> fresh) {
    return StoredField.keepUnknown(fields, stored, fresh);
  }

  @Override
  public final List<Expr> noUnknownUnder(Map<String, AttributeValue> assigned) {
    List<Expr> conditions = new ArrayList<>();
    for (StoredField<?> field : withRecords) {
      AttributeValue fresh = assigned.get(field.attribute());
      if (fresh != null) {
        field.codec().requireNoUnknown(Path.of(field.attribute()), fresh, conditions);
      }
    }
    return conditions;
  }

  public final List<StoredField<?>> fields() {
    return fields;
  }

  @Override
  public final AttributeType[] idTypes() {
    return ids.stream().map(id -> id.codec().scalarType()).toArray(AttributeType[]::new);
  }

  @Override
  public final boolean isEmptyWhenAbsent(String attribute) {
    return fields.stream()
        .anyMatch(field -> field.emptyIsAbsent() && field.attribute().equals(attribute));
  }

  /** Whether a read leaves the property of an absent attribute as it is in a new bean. */
  protected boolean leavesAbsent() {
    return false;
  }

  @Override
  public final Map<String, AttributeValue> withoutInitialValues(
      Map<String, AttributeValue> stored, Map<String, AttributeValue> again) {
    return new UnsetProperties(fields, leavesAbsent(), item -> write(read(item)))
        .removedFrom(again, stored);
  }

  @Override
  public final String type() {
    return type;
  }

  @Override
  public final Class<T> javaType() {
    return javaType;
  }

  @Override
  public final Class<K> keyType() {
    return keyType;
  }

  @Override
  public final Map<String, AttributeValue> defaults() {
    return defaults;
  }
}
