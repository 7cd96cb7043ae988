package dev.dynaloom.processor.internal.model;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/** Says how the records in a type are nested. */
public final class Nesting {
  private final TableModel model;
  private final Set<ClassRef> seen = new HashSet<>();

  public Nesting(TableModel model) {
    this.model = model;
  }

  /** Whether it has a list whose elements hold records, and are not one plain record each. */
  public boolean hasDeepList(FieldType type) {
    if (type.stored() instanceof FieldType.ListOf list) {
      return list.element().stored() instanceof FieldType.Nested element
          ? fieldTypes(element.javaClass()).anyMatch(Nesting::holdsRecords)
          : holdsRecords(list.element());
    }
    if (type.stored() instanceof FieldType.MapOf map) {
      return hasDeepList(map.value());
    }
    return recordsAt(type).filter(seen::add).flatMap(this::fieldTypes).anyMatch(this::hasDeepList);
  }

  private static boolean holdsRecords(FieldType type) {
    if (type.stored() instanceof FieldType.ListOf list) {
      return holdsRecords(list.element());
    }
    return type.stored() instanceof FieldType.MapOf map
        ? holdsRecords(map.value())
        : recordsAt(type).findAny().isPresent();
  }

  private static Stream<ClassRef> recordsAt(FieldType type) {
    if (type.stored() instanceof FieldType.Sealed sealed) {
      return sealed.variants().stream().map(FieldType.Variant::javaClass);
    }
    return type.stored() instanceof FieldType.Nested nested
        ? Stream.of(nested.javaClass())
        : Stream.of();
  }

  private Stream<FieldType> fieldTypes(ClassRef record) {
    return model.structure(record).fields().stream().map(Field::type);
  }
}
