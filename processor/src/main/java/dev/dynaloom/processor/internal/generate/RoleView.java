package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Structure;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one role may read of a type with {@code @Restricted} fields.
 *
 * @param role null for a reader that no field names
 */
record RoleView(ItemType item, @Nullable String role) {
  /** None if the type restricts nothing. */
  static List<RoleView> of(ItemType item) {
    List<String> roles =
        item.fields().stream()
            .flatMap(field -> field.restrictedTo().stream())
            .distinct()
            .sorted()
            .toList();
    return roles.isEmpty()
        ? List.of()
        : Stream.concat(
                Stream.of(new RoleView(item, null)),
                roles.stream().map(role -> new RoleView(item, role)))
            .toList();
  }

  /** The store's method: {@code unrestricted}, or {@code asNightClerk} for {@code night-clerk}. */
  String method() {
    return role == null ? "unrestricted" : "as" + GeneratedNames.joinedWords(role);
  }

  String interfaceName() {
    return GeneratedNames.capitalised(method()) + "View";
  }

  List<Field> fields() {
    return item.fields().stream().filter(this::shows).toList();
  }

  /** Whether the role reads the type itself, so that no record is generated for it. */
  boolean showsAll() {
    return item.fields().stream().allMatch(this::shows);
  }

  /** Whether the role may read all that a projection holds. */
  boolean showsAll(Structure projection) {
    return projection.fields().stream()
        .allMatch(field -> shows(item.structure().field(field.name()).orElseThrow()));
  }

  ClassName result(Names names) {
    return showsAll() ? Types.of(item) : names.ofItem(item, GeneratedNames.capitalised(method()));
  }

  private boolean shows(Field field) {
    return field.restrictedTo().isEmpty() || (role != null && field.restrictedTo().contains(role));
  }
}
