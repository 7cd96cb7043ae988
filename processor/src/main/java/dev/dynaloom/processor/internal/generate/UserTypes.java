package dev.dynaloom.processor.internal.generate;

import dev.dynaloom.processor.internal.model.ClassRef;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.JavaType;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.model.Structure;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.model.Upgrade;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the classes that a model mentions. */
final class UserTypes {
  private final Set<ClassRef> found = new LinkedHashSet<>();

  private final Set<FieldType.Sealed> sealed = new LinkedHashSet<>();

  private UserTypes() {}

  static UserTypes of(TableModel model) {
    UserTypes types = new UserTypes();
    types.found.add(model.root());
    for (ItemType item : model.items()) {
      types.add(item.structure());
      item.patterns().stream()
          .filter(pattern -> !item.isImplied(pattern))
          .map(QueryPattern::returns)
          .filter(Objects::nonNull)
          .forEach(types::add);
      for (Upgrade upgrade : item.upgrades()) {
        types.found.add(upgrade.converter());
        types.add(upgrade.now());
        types.add(upgrade.before());
      }
    }
    model.structures().forEach(types::add);
    return types;
  }

  Set<ClassRef> classes() {
    return found;
  }

  Set<FieldType.Sealed> sealed() {
    return sealed;
  }

  /** The simple names of the top-level classes among them that are in the root's package. */
  static Set<String> inPackage(TableModel model) {
    return of(model).classes().stream()
        .filter(type -> type.packageName().equals(model.root().packageName()))
        .map(type -> type.simpleNames().get(0))
        .collect(Collectors.toSet());
  }

  private void add(Structure structure) {
    found.add(structure.javaClass());
    found.addAll(structure.construction().classes());
    structure.readFields().forEach(field -> add(field.type()));
  }

  private void add(FieldType type) {
    add(type.javaType());
    if (type instanceof FieldType.ListOf list) {
      add(list.element());
    } else if (type instanceof FieldType.SetOf set) {
      add(set.element());
    } else if (type instanceof FieldType.MapOf map) {
      add(map.key());
      add(map.value());
    } else if (type instanceof FieldType.Sealed parent) {
      sealed.add(parent);
    } else if (type instanceof FieldType.Wrapper wrapper) {
      add(wrapper.inner());
    } else if (type instanceof FieldType.Converted converted) {
      found.add(converted.converter());
      add(converted.inner());
    } else if (type instanceof FieldType.Adapted adapted) {
      Optional.ofNullable(adapted.converter()).ifPresent(found::add);
      add(adapted.inner());
    }
  }

  private void add(JavaType type) {
    if (type instanceof JavaType.Array array) {
      add(array.component());
    } else if (type instanceof JavaType.Declared declared) {
      found.add(declared.javaClass());
      declared.arguments().forEach(this::add);
    }
  }
}
