package dev.dynaloom.internal.layout;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.Values;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A row's keys in the table or in one index: a template for each key attribute of that {@link
 * IndexLayout}. A local index repeats the row's partition template. The row is there only if {@code
 * when} holds and every input is present.
 *
 * @param index null for the table
 */
public record Placement(
    @Nullable String index, List<KeyTemplate> partition, List<KeyTemplate> sort, When when) {

  public Placement {
    partition = List.copyOf(partition);
    sort = List.copyOf(sort);
  }

  public static Placement inTable(KeyTemplate partition, KeyTemplate sort) {
    return new Placement(null, List.of(partition), List.of(sort), When.ALWAYS);
  }

  public static Placement inIndex(String index, KeyTemplate partition, KeyTemplate sort) {
    return new Placement(index, List.of(partition), List.of(sort), When.ALWAYS);
  }

  /** The fixed text that the first of the templates begins with; empty if there is none. */
  public static String lead(List<KeyTemplate> templates) {
    List<KeyPart> parts = templates.isEmpty() ? List.of() : templates.get(0).parts();
    return !parts.isEmpty() && parts.get(0) instanceof KeyPart.Literal first ? first.text() : "";
  }

  public Placement onlyWhen(When condition) {
    return new Placement(index, partition, sort, condition);
  }

  /** The same keys for a reader, who names them and has no value to test. */
  public Placement unconditional() {
    return onlyWhen(When.ALWAYS);
  }

  /** The part that gives a row for each member of a set, if there is one. */
  public KeyPart.@Nullable Field each() {
    return templates().stream()
        .flatMap(template -> template.fields().stream())
        .filter(field -> field.modifiers().each())
        .findFirst()
        .orElse(null);
  }

  /** The number of partitions that one value of its parts is spread over. */
  public int shards() {
    return KeyTemplate.shardsOf(partition);
  }

  /** The templates in the order of {@link IndexLayout#keys}. */
  public List<KeyTemplate> templates() {
    List<KeyTemplate> templates = new ArrayList<>(partition);
    templates.addAll(sort);
    return templates;
  }

  /** The attributes that decide whether the row is here, and under which keys. */
  public Set<String> inputs() {
    Set<String> inputs = new LinkedHashSet<>();
    templates().forEach(template -> inputs.addAll(template.inputs()));
    inputs.addAll(when.inputs());
    return inputs;
  }

  /** Returns the keys in the order of {@link IndexLayout#keys}, or null if the row is not here. */
  public @Nullable List<String> render(Values values) {
    if (!when.holds(values)) {
      return null;
    }
    if (partition.size() == 1 && sort.size() == 1) {
      String partitionKey = partition.get(0).render(values);
      String sortKey = partitionKey == null ? null : sort.get(0).render(values);
      return partitionKey == null || sortKey == null ? null : List.of(partitionKey, sortKey);
    }
    List<String> keys = new ArrayList<>();
    for (KeyTemplate template : templates()) {
      String key = template.render(values);
      if (key == null) {
        return null;
      }
      keys.add(key);
    }
    return keys;
  }
}
