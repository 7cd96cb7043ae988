package dev.dynaloom.internal.rows;

import dev.dynaloom.internal.key.Formats;
import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyReader;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.ScalarType;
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
    String kept = readBack(parts, attribute, given);
    return kept == null || typeOf(parts).compare(given, kept) == 0 ? null : kept;
  }

  /**
   * What an item with these keys keeps of a time that has every digit. Null if it cannot be read
   * back, or if they hold no time under that name.
   */
  public static @Nullable String ofASample(String attribute, List<Placement> keys) {
    List<KeyTemplate> parts = partsOf(attribute, keys);
    return parts.isEmpty() || !typeOf(parts).isTime()
        ? null
        : readBack(parts, attribute, Formats.sample(typeOf(parts)));
  }

  /** Null also if the time that is read has other keys, since a read ignores a week or weekday. */
  private static @Nullable String readBack(List<KeyTemplate> parts, String attribute, String time) {
    try {
      KeyReader reader = new KeyReader();
      parts.forEach(part -> reader.add(part, render(part, attribute, time)));
      String kept = reader.values().get(attribute);
      return kept != null
              && parts.stream()
                  .filter(CutTimes::isFormatted)
                  .allMatch(
                      part -> render(part, attribute, kept).equals(render(part, attribute, time)))
          ? kept
          : null;
    } catch (KeyException reportedWithTheRowsKeys) {
      return null;
    }
  }

  private static String render(KeyTemplate part, String attribute, String time) {
    return Objects.requireNonNull(part.render(name -> name.equals(attribute) ? time : null));
  }

  private static ScalarType typeOf(List<KeyTemplate> parts) {
    return parts.get(0).fields().get(0).type();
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
