package dev.dynaloom.internal.rows;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyReader;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.TypeLayout;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A time that only keys hold keeps no more than their formats write. */
public final class CutTimes {
  private CutTimes() {}

  public static boolean arePossibleIn(TypeLayout type) {
    return type.main().indexes().stream()
        .flatMap(placement -> placement.templates().stream())
        .flatMap(template -> template.fields().stream())
        .filter(field -> field.timePattern() != null && !type.id().contains(field.attribute()))
        .anyMatch(
            field ->
                type.keyOnly().stream().anyMatch(each -> each.name().equals(field.attribute())));
  }

  /** What a read will give for a key-only attribute; null if that is the value's own, or unsure. */
  public static @Nullable String of(TypeLayout type, String attribute, Values value) {
    List<KeyTemplate> templates =
        type.main().placements().stream()
            .flatMap(placement -> placement.templates().stream())
            .filter(template -> template.inputs().contains(attribute))
            .toList();
    List<KeyPart.Field> parts =
        templates.stream()
            .flatMap(template -> template.fields().stream())
            .filter(field -> field.attribute().equals(attribute))
            .toList();
    String given = value.text(attribute);
    if (given == null || parts.stream().anyMatch(field -> field.timePattern() == null)) {
      return null;
    }
    String kept = readBack(templates, attribute, value);
    if (kept == null || parts.get(0).type().compare(given, kept) == 0) {
      return null;
    }
    // A read ignores a week or a weekday, which must not move the row.
    Values cut = name -> name.equals(attribute) ? kept : value.text(name);
    return templates.stream().allMatch(each -> Objects.equals(each.render(cut), each.render(value)))
        ? kept
        : null;
  }

  private static @Nullable String readBack(
      List<KeyTemplate> templates, String attribute, Values value) {
    KeyReader reader = new KeyReader();
    try {
      for (KeyTemplate template : templates) {
        String key = template.render(value);
        if (key == null || !reader.add(template, key)) {
          return null;
        }
      }
    } catch (KeyException reportedWithTheRowsKeys) {
      return null;
    }
    return reader.values().get(attribute);
  }
}
