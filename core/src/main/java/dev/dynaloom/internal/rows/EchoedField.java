package dev.dynaloom.internal.rows;

import dev.dynaloom.internal.key.Encoding;
import dev.dynaloom.internal.key.KeyReader;
import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a key-only field from a main row, trusting the keys that every writer knows. An echo can
 * only add to a time what their formats leave out.
 */
record EchoedField(Layout layout, RowLayout main, TypeLayout.Echoes echoes) {

  @Nullable String in(Values row) {
    String attribute = echoes.attribute();
    List<Placement> trusted = new ArrayList<>(main.indexes());
    trusted.removeIf(keys -> echoes.indexes().contains(keys.index()));
    // Only a part of a row can lack those keys and still have the field.
    boolean mayBePart = row.text(Bookkeeping.REV) == null;
    for (String index : echoes.indexes()) {
      for (Placement echo : main.indexes()) {
        if (index.equals(echo.index())
            && (read(trusted, row).has(attribute) || (mayBePart && isHandMade(echo)))) {
          trusted.add(echo);
          if (!read(trusted, row).agreesOn(attribute)) {
            trusted.remove(echo);
          }
        }
      }
    }
    return read(trusted, row).values().get(attribute);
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
