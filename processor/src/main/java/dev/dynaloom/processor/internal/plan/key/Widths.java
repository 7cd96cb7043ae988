package dev.dynaloom.processor.internal.plan.key;

import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.model.TableSchema;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What needs ask an index to project, and whether one would pay for another's attributes. */
public record Widths(TableModel model) {
  public static final int MAX_PER_INDEX = 20;
  public static final int MAX_PER_TABLE = 100;

  /** What a row must hold for the need to recognise it, hide it once expired, and read it. */
  public Set<String> attributes(Need need) {
    Set<String> attributes = need.reads();
    TableSchema schema = model.schema();
    if (schema.typeAttribute() != null) {
      attributes.add(schema.typeAttribute());
    }
    if (need.item.fields().stream().anyMatch(Field::keyOnly)) {
      need.item.templates().forEach(template -> attributes.add(template.attribute()));
    }
    return attributes;
  }

  /** What an index for these needs names in its projection, sorted. */
  public Set<String> projected(Collection<Need> needs) {
    Set<String> projected = new TreeSet<>();
    needs.forEach(need -> projected.addAll(attributes(need)));
    model.schema().primaryKey().forEach(projected::remove);
    return projected;
  }

  /** Whether an index for this need alone would project less than whole items. */
  public boolean canBeNarrow(Need need) {
    return need.isNarrow() && projected(List.of(need)).size() <= MAX_PER_INDEX;
  }

  /** The fields of their type that needs do not read. An index projects by name, for all types. */
  public List<Field> unread(List<Need> needs) {
    Set<String> read = projected(needs);
    return needs.get(0).item.fields().stream()
        .filter(field -> !field.keyOnly() && !read.contains(field.attribute()))
        .toList();
  }

  /** Whether one entry for both costs less than one each: neither adds what could be long. */
  public boolean areAlike(Need left, Need right) {
    return !addsLongField(left, right) && !addsLongField(right, left);
  }

  private boolean addsLongField(Need wider, Need other) {
    Set<String> read = attributes(wider);
    return unread(List.of(other)).stream()
        .anyMatch(field -> read.contains(field.attribute()) && canBeLong(field));
  }

  private static boolean canBeLong(Field field) {
    FieldType stored = field.type().stored();
    return stored instanceof FieldType.ScalarOf of
        ? of.scalar().canBeLong()
        : !(stored instanceof FieldType.EnumOf);
  }
}
