package dev.dynaloom.internal.rows;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyReader;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A time that only keys hold keeps no more than their formats write. */
public final class CutTimes {
  private final List<Placement> indexes;
  private final List<TypedAttribute> fields = new ArrayList<>();

  public CutTimes(TypeLayout type) {
    this.indexes = type.main().indexes();
    for (TypedAttribute field : type.keyOnly()) {
      // An id that its key would cut is refused.
      if (!type.id().contains(field.name())
          && partsOf(field.name(), indexes).stream().anyMatch(CutTimes::isFormatted)) {
        fields.add(field);
      }
    }
  }

  /** The fields that can be cut. */
  public List<TypedAttribute> fields() {
    return Collections.unmodifiableList(fields);
  }

  /**
   * What a read will give for one of them; null if the value is to stay as it is.
   *
   * @param pending attributes that are still to be filled. A key that needs one counts as written
   */
  public @Nullable String kept(String attribute, Values value, Set<String> pending) {
    String given = value.text(attribute);
    if (given == null) {
      return null;
    }
    List<KeyTemplate> parts =
        partsOf(attribute, indexes.stream().filter(at -> isWritten(at, value, pending)).toList());
    try {
      KeyReader reader = new KeyReader();
      parts.forEach(part -> reader.add(part, Objects.requireNonNull(part.render(value))));
      String kept = reader.values().get(attribute);
      if (kept == null || parts.get(0).fields().get(0).type().compare(given, kept) == 0) {
        return null;
      }
      // A read ignores a week or a weekday, which must not move the row.
      Values cut = name -> name.equals(attribute) ? kept : null;
      return parts.stream()
              .filter(CutTimes::isFormatted)
              .allMatch(part -> Objects.equals(part.render(cut), part.render(value)))
          ? kept
          : null;
    } catch (KeyException reportedWithTheRowsKeys) {
      return null;
    }
  }

  private static boolean isWritten(Placement placement, Values value, Set<String> pending) {
    return (placement.when().holds(value)
            || !Collections.disjoint(placement.when().inputs(), pending))
        && placement.templates().stream()
            .flatMap(template -> template.inputs().stream())
            .allMatch(input -> pending.contains(input) || value.text(input) != null);
  }

  /** Each place where the keys hold the attribute, as a template of its own. */
  private static List<KeyTemplate> partsOf(String attribute, List<Placement> placements) {
    List<KeyTemplate> parts = new ArrayList<>();
    for (Placement placement : placements) {
      for (KeyTemplate template : placement.templates()) {
        for (KeyPart.Field field : template.fields()) {
          if (field.attribute().equals(attribute)) {
            parts.add(new KeyTemplate(template.separator(), List.of(field)));
          }
        }
      }
    }
    return parts;
  }

  private static boolean isFormatted(KeyTemplate part) {
    return part.fields().get(0).timePattern() != null;
  }
}
