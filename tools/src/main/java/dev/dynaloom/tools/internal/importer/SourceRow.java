package dev.dynaloom.tools.internal.importer;

import dev.dynaloom.internal.key.Text;
import dev.dynaloom.internal.layout.IndexLayout;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A row to import. Two are never equal, so that each is a cheap key of a map. */
final class SourceRow {
  private final IndexLayout primary;
  private final String place;
  private final String facet;
  private final Map<String, Datum> item;

  /** The place is where a person finds it, and the facet is the one that lists it or else empty. */
  SourceRow(IndexLayout primary, String place, String facet, Map<String, Datum> item) {
    this.primary = primary;
    this.place = place;
    this.facet = facet;
    this.item = item;
  }

  String place() {
    return place;
  }

  String facet() {
    return facet;
  }

  Map<String, Datum> item() {
    return item;
  }

  /** The text of a string, number or binary, which is all that a key can hold. */
  @Nullable String text(String attribute) {
    Datum value = item.get(attribute);
    return value != null && value.type().length() == 1 && "SNB".contains(value.type())
        ? value.text()
        : null;
  }

  boolean isIn(IndexLayout index) {
    return index.keys().stream().allMatch(key -> text(key.name()) != null);
  }

  SourceRow without(Predicate<String> unwanted) {
    Map<String, Datum> rest = new LinkedHashMap<>(item);
    rest.keySet().removeIf(unwanted);
    return new SourceRow(primary, place, facet, rest);
  }

  /** Its primary key. */
  @Override
  public String toString() {
    return primary.keys().stream()
        .map(key -> Text.abbreviate(Objects.requireNonNullElse(text(key.name()), "?"), 80))
        .collect(Collectors.joining(" / "));
  }
}
