package dev.dynaloom.cli.internal.app;

import com.google.gson.JsonObject;
import dev.dynaloom.cli.internal.json.PlainJson;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.processor.internal.diagnostic.Spelling;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.codec.ItemMapping;
import dev.dynaloom.runtime.internal.codec.StoredField;
import dev.dynaloom.runtime.internal.read.ValueReads;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Mapping;
import dev.dynaloom.runtime.internal.schema.Schema;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.schema.TypedBinding;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * An entity or edge, whose values pass through the application's own mapping in both directions.
 * What comes out is each field's stored form, so no list of Java types is needed here.
 */
public record ValueType(Binding binding) {
  public String name() {
    return binding.type().name();
  }

  public TypeLayout layout() {
    return binding.type();
  }

  String className() {
    return binding.mapping().javaType().getSimpleName();
  }

  /** In the order of their declaration. */
  public List<StoredField<?>> fields() {
    return ((ItemMapping<?, ?, ?, ?>) binding.mapping()).fields();
  }

  public Optional<StoredField<?>> field(String attribute) {
    return fields().stream().filter(field -> field.attribute().equals(attribute)).findFirst();
  }

  /**
   * The value in a whole row, as the application reads it. Empty if it has expired, or is of
   * another type.
   */
  public Optional<Map<String, AttributeValue>> inRow(
      Session session, Map<String, AttributeValue> row) {
    return readsOf(session, (TypedBinding<?, ?, ?, ?>) binding)
        .valueOf(row)
        .map(this::attributesOf);
  }

  /** The stored form of one of the application's objects. */
  public Map<String, AttributeValue> attributesOf(Object value) {
    return write(binding.mapping(), value);
  }

  /** What {@link #inRow} gives, less the initial values of beans, which the row does not hold. */
  public Optional<Map<String, AttributeValue>> storedIn(
      Session session, Map<String, AttributeValue> row) {
    return inRow(session, row)
        .map(value -> binding.mapping().withoutInitialValues(binding.complete(row), value));
  }

  /** The stored form of the value that these attributes are read as. */
  public Map<String, AttributeValue> rewritten(Map<String, AttributeValue> attributes) {
    return binding
        .mapping()
        .withoutInitialValues(attributes, attributesOf(binding.mapping().read(attributes)));
  }

  /** The keys of the values that one refers to. */
  public Map<Reference, RowKey> nodesOf(Schema schema, Map<String, AttributeValue> attributes) {
    Map<Reference, RowKey> nodes = new LinkedHashMap<>();
    for (Reference reference : layout().references()) {
      if (reference.isSetIn(SdkForm.INSTANCE.values(attributes))) {
        nodes.put(reference, schema.nodeKey(reference, attributes));
      }
    }
    return nodes;
  }

  /**
   * Undoes the naming of {@link #json}. A stored name will do too, so that a dump outlives the
   * renaming of a field.
   */
  public Map<String, AttributeValue> byAttribute(Map<String, AttributeValue> byName) {
    boolean hasDistinctNames = hasDistinctNames();
    Map<String, AttributeValue> attributes = new HashMap<>();
    byName.forEach(
        (name, value) -> {
          StoredField<?> field =
              fields().stream()
                  .filter(each -> hasDistinctNames && each.name().equals(name))
                  .findFirst()
                  .or(() -> field(name))
                  .orElseThrow(
                      () ->
                          new IllegalArgumentException(
                              name
                                  + ": "
                                  + name()
                                  + " has no such field."
                                  + Spelling.hint(
                                      name, fields().stream().map(StoredField::name).toList())));
          if (attributes.put(field.attribute(), value) != null) {
            throw new IllegalArgumentException(
                field.name() + ": it is given twice, once as " + field.attribute());
          }
        });
    return attributes;
  }

  /** A message that begins with the path of an attribute, with the field's name in its place. */
  public String withFieldName(String message) {
    for (StoredField<?> field : fields()) {
      if (Stream.of(":", ".", "[").anyMatch(next -> message.startsWith(field.attribute() + next))) {
        return field.name() + message.substring(field.attribute().length());
      }
    }
    return message;
  }

  /** A set is a plain array wherever its field would make that a set again. */
  public JsonObject json(Map<String, AttributeValue> attributes) {
    boolean hasDistinctNames = hasDistinctNames();
    Map<String, AttributeValue> shown = new LinkedHashMap<>();
    for (StoredField<?> field : fields()) {
      AttributeValue stored = attributes.get(field.attribute());
      if (stored != null) {
        AttributeValue plain = withoutSets(stored);
        shown.put(
            hasDistinctNames ? field.name() : field.attribute(),
            plain.equals(stored) || readsAs(field, plain, stored) ? plain : stored);
      }
    }
    return PlainJson.of(shown);
  }

  /** Two beans that are flattened into one row may each have a field of some name. */
  private boolean hasDistinctNames() {
    return fields().stream().map(StoredField::name).distinct().count() == fields().size();
  }

  private static <V> boolean readsAs(
      StoredField<V> field, AttributeValue plain, AttributeValue stored) {
    try {
      return Comparisons.same(field.encode(field.decode(plain)), stored);
    } catch (RuntimeException needsASet) {
      return false;
    }
  }

  private static AttributeValue withoutSets(AttributeValue value) {
    return switch (value.type()) {
      case L, SS, NS, BS ->
          AttributeValues.list(
              AttributeValues.elements(value).stream().map(ValueType::withoutSets).toList());
      case M -> {
        Map<String, AttributeValue> entries = new LinkedHashMap<>(value.m());
        entries.replaceAll((name, entry) -> withoutSets(entry));
        yield AttributeValues.map(entries);
      }
      default -> value;
    };
  }

  private static <T, K extends ItemKey<T>> ValueReads<T, K> readsOf(
      Session session, TypedBinding<T, K, ?, ?> typed) {
    return ValueReads.of(session, typed);
  }

  private static <T> Map<String, AttributeValue> write(Mapping<T, ?, ?, ?> mapping, Object value) {
    return mapping.write(mapping.javaType().cast(value));
  }
}
