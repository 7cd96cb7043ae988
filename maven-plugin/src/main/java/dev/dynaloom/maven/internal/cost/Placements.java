package dev.dynaloom.maven.internal.cost;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.When;
import java.util.ArrayList;
import java.util.List;

/** Restates keys in another type's attributes, whose statistics then say how busy they are. */
final class Placements {
  private Placements() {}

  /** The partition key in the table, with each of {@code from} replaced by its partner. */
  static Placement renamed(Placement keys, List<String> from, List<String> to) {
    KeyTemplate key = keys.partition().get(0);
    List<KeyPart> parts = new ArrayList<>();
    for (KeyPart part : key.parts()) {
      parts.add(
          part instanceof KeyPart.Field field && from.contains(field.attribute())
              ? new KeyPart.Field(
                  to.get(from.indexOf(field.attribute())),
                  field.type(),
                  field.encoding(),
                  field.transform(),
                  field.format())
              : part);
    }
    return new Placement(
        null, List.of(new KeyTemplate(key.separator(), parts)), List.of(), When.ALWAYS);
  }
}
