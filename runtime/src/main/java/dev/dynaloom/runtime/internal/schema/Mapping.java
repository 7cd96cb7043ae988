package dev.dynaloom.runtime.internal.schema;

import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.internal.expression.Changes;
import dev.dynaloom.runtime.internal.expression.Expr;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * What generated code knows about one entity or edge. It deals in the value's own attributes alone:
 * keys and bookkeeping come from the layout.
 *
 * @param <T> the entity or edge
 * @param <K> its key
 * @param <U> its changes
 * @param <C> its conditions
 */
public interface Mapping<T, K extends ItemKey<T>, U, C> {
  /** The {@link TypeLayout#name}. */
  String type();

  Class<T> javaType();

  Class<K> keyType();

  /**
   * Returns the value's attributes, leaving out absent ones. The runtime does not change the map.
   */
  Map<String, AttributeValue> write(T value);

  /**
   * Reads a value, ignoring attributes that it does not know. What it throws should name the
   * attribute and what was expected; the runtime adds the type and the row's key.
   */
  T read(Map<String, AttributeValue> item);

  /** Returns the attributes of the {@link TypeLayout#id}. */
  Map<String, AttributeValue> writeKey(K key);

  K readKey(Map<String, AttributeValue> item);

  /** The id attributes as this code would write them. */
  default Map<String, AttributeValue> idOf(Map<String, AttributeValue> item) {
    return writeKey(readKey(item));
  }

  /** How each attribute of the id is stored. */
  AttributeType[] idTypes();

  /** Whether the attribute holds a required set, which is stored as nothing when it is empty. */
  boolean isEmptyWhenAbsent(String attribute);

  /**
   * Takes the attributes of a value that was read from {@code stored}, and leaves out what its
   * beans have filled in by themselves.
   */
  Map<String, AttributeValue> withoutInitialValues(
      Map<String, AttributeValue> stored, Map<String, AttributeValue> again);

  /** The Java name of the field that is stored as this attribute. */
  String fieldName(String attribute);

  /**
   * Returns a new map of the fresh attributes with all that is stored and is no field, at the top
   * and in nested records. Newer code or another program wrote that.
   */
  Map<String, AttributeValue> keepUnknown(
      Map<String, AttributeValue> stored, Map<String, AttributeValue> fresh);

  /** Conditions under which assigning these attributes erases no unknown entry of a record. */
  List<Expr> noUnknownUnder(Map<String, AttributeValue> assigned);

  /**
   * Turns a test that an attribute equals a value, or that a time begins with some text, into the
   * same test of what a read gives.
   */
  default Expr asRead(Expr.Leaf test) {
    return test;
  }

  /** The type that each attribute is written with, for those that are read from others too. */
  default Map<String, AttributeValue.Type> usualTypes() {
    return Map.of();
  }

  /** The stored form of what an attribute's value is read as; itself if it cannot be read. */
  AttributeValue reread(String attribute, AttributeValue stored);

  /** What an attribute's stored value is read as, with the type that it would be written with. */
  default AttributeValue inUsualType(String attribute, AttributeValue stored) {
    return stored;
  }

  U update(Changes changes);

  C conditions();

  /** The attributes that {@link #read} assumes where a row lacks them. */
  default Map<String, AttributeValue> defaults() {
    return Map.of();
  }

  /** One for each of {@link TypeLayout#upgrades}, in their order. */
  default List<UpgradeMapping> upgrades() {
    return List.of();
  }

  /** Whether a value has properties that {@link KeyViews} fills in. */
  default boolean hasKeyViews() {
    return false;
  }

  default VersionNumbers versions() {
    return VersionNumbers.FROM_ONE;
  }
}
