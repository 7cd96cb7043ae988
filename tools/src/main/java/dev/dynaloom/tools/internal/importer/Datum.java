package dev.dynaloom.tools.internal.importer;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * An attribute value as a row stores it, NULL included.
 *
 * @param type DynamoDB's name for it: S, N, L, SS and so on
 * @param text a scalar's; bytes are in base 64
 */
record Datum(String type, String text, List<Datum> elements, Map<String, Datum> entries) {
  static final Datum NULL = scalar("NULL", "");

  static Datum scalar(String type, String text) {
    return new Datum(type, text, List.of(), Map.of());
  }

  static Datum collection(String type, List<Datum> elements) {
    return new Datum(type, "", elements, Map.of());
  }

  static Datum map(Map<String, Datum> entries) {
    return new Datum("M", "", List.of(), entries);
  }

  boolean isNull() {
    return type.equals("NULL");
  }

  /** This value and all inside it. */
  Stream<Datum> andParts() {
    List<Datum> all = new ArrayList<>(List.of(this));
    for (int i = 0; i < all.size(); i++) {
      all.addAll(all.get(i).elements);
      all.addAll(all.get(i).entries.values());
    }
    return all.stream();
  }

  /** In classes of the JDK alone, so that it can cross into another class loader. */
  Map.Entry<String, Object> portable() {
    Map<String, Object> inside = new LinkedHashMap<>();
    entries.forEach((name, value) -> inside.put(name, value.portable()));
    return Map.entry(
        type,
        switch (type) {
          case "M" -> inside;
          case "L", "SS", "NS", "BS" -> elements.stream().map(Datum::portable).toList();
          default -> text;
        });
  }
}
