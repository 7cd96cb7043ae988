package dev.dynaloom.internal.rows;

import dev.dynaloom.internal.key.Encoding;
import dev.dynaloom.internal.key.KeyReader;
import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.Stamp;
import dev.dynaloom.internal.layout.TypeLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads a key-only field from a main row, trusting the keys that every writer knows. An echo can
 * only add to a time what their formats leave out, or stand in where the row has none of them.
 */
record EchoedField(Layout layout, TypeLayout type, TypeLayout.Echoes echoes) {
  private static final int NONE = -1;

  /**
   * Returns null if the row lacks the field.
   *
   * @param inKeys the fields that any of the row's keys hold
   */
  @Nullable String in(Values row, Set<String> inKeys) {
    String attribute = echoes.attribute();
    List<Placement> trusted = new ArrayList<>(type.main().indexes());
    trusted.removeIf(keys -> !keys.inputs().contains(attribute));
    echoes.indexes().forEach(echo -> trusted.removeAll(keysIn(echo)));
    int newestStandIn =
        read(trusted, row).has(attribute) ? NONE : newestStandIn(trusted, row, inKeys);
    for (TypeLayout.Echo echo : echoes.indexes()) {
      for (Placement keys : keysIn(echo)) {
        if (read(trusted, row).has(attribute)
            || (isHandMade(keys) && echo.since() <= newestStandIn)) {
          trusted.add(keys);
          if (!read(trusted, row).agreesOn(attribute)) {
            trusted.remove(keys);
          }
        }
      }
    }
    return read(trusted, row).values().get(attribute);
  }

  /** The last revision whose echoes can be believed in a row that lacks the sources. */
  private int newestStandIn(List<Placement> sources, Values row, Set<String> inKeys) {
    String stamp = row.text(Bookkeeping.LAYOUT);
    Stamp writer = stamp == null || row.text(Bookkeeping.REV) == null ? null : Stamp.parse(stamp);
    if (writer == null
        || writer.revision() < echoes.sourcesSince()
        || writer.revision() > type.stamp().revision()) {
      // It is a part of a row, or its writer may not know the sources.
      return Integer.MAX_VALUE;
    }
    boolean wasRemoved =
        sources.stream()
            .anyMatch(
                keys ->
                    keys.inputs().stream()
                        .allMatch(input -> inKeys.contains(input) || row.text(input) != null));
    return wasRemoved ? NONE : writer.revision();
  }

  private List<Placement> keysIn(TypeLayout.Echo echo) {
    return type.main().indexes().stream()
        .filter(keys -> echo.index().equals(keys.index()))
        .toList();
  }

  private KeyReader read(List<Placement> placements, Values row) {
    return StoredRows.readerOf(layout, placements, row);
  }

  private static boolean isHandMade(Placement keys) {
    return keys.templates().stream()
        .flatMap(template -> template.fields().stream())
        .anyMatch(field -> field.encoding() == Encoding.RAW);
  }
}
