package dev.dynaloom.tools.internal.cost;

import dev.dynaloom.internal.key.Encoding;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.Modifiers;
import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.When;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Restates keys for the sake of estimates. */
final class Placements {
  private Placements() {}

  /** The keys in another type's attributes, whose statistics then say how busy they are. */
  static Placement renamed(Placement keys, List<String> from, List<String> to) {
    return withFields(
        keys,
        field ->
            from.contains(field.attribute())
                ? field.withAttribute(to.get(from.indexOf(field.attribute())))
                : field);
  }

  /** Without a condition, and with text escaped where a hand-made key might refuse it. */
  static Placement takingAnyValue(Placement keys) {
    return withFields(
        keys,
        field ->
            field.type() == ScalarType.TEXT && field.modifiers().equals(Modifiers.NONE)
                ? new KeyPart.Field(field.attribute(), field.type(), Encoding.NATURAL)
                : field);
  }

  /** The keys' text, with a star for each part that varies. */
  static String shape(List<KeyTemplate> keys) {
    return keys.stream()
        .flatMap(template -> template.parts().stream())
        .map(part -> part instanceof KeyPart.Literal literal ? literal.text() : "*")
        .collect(Collectors.joining());
  }

  private static Placement withFields(Placement keys, UnaryOperator<KeyPart.Field> change) {
    UnaryOperator<KeyTemplate> restate =
        key ->
            new KeyTemplate(
                key.separator(),
                key.parts().stream()
                    .map(part -> part instanceof KeyPart.Field field ? change.apply(field) : part)
                    .toList());
    return new Placement(
        keys.index(),
        keys.partition().stream().map(restate).toList(),
        keys.sort().stream().map(restate).toList(),
        When.ALWAYS);
  }
}
