package dev.dynaloom.processor.internal.plan.key;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Operations on key templates that only the planner needs. */
public final class KeyTemplates {
  private KeyTemplates() {}

  /** Gives each field the attribute that {@code attributeOf} finds for its name. */
  static List<KeyTemplate> rename(List<KeyTemplate> templates, UnaryOperator<String> attributeOf) {
    return KeyTemplate.map(
        templates,
        part ->
            part instanceof KeyPart.Field f ? f.withAttribute(attributeOf.apply(f.name())) : part);
  }

  /** Puts the parts of one member of a collection in the place of another's. */
  public static List<KeyTemplate> translate(List<KeyTemplate> templates, Need from, Need to) {
    List<String> names = KeyFields.names(from.by);
    return rename(
        templates, name -> names.contains(name) ? to.by.get(names.indexOf(name)).attribute() : "");
  }

  /** The fixed text that a template begins with. */
  public static String lead(KeyTemplate template) {
    return !template.parts().isEmpty() && template.parts().get(0) instanceof KeyPart.Literal first
        ? first.text()
        : "";
  }

  /** Whether a key can begin with both texts. */
  public static boolean overlap(String left, String right) {
    return left.startsWith(right) || right.startsWith(left);
  }

  /**
   * The longest beginning that all the templates share and that ends in fixed text.
   *
   * @param bound the names of the fields that it may hold
   * @param wholeLabels whether it must end with the separator
   */
  public static KeyTemplate sharedPrefix(
      List<KeyTemplate> templates, Set<String> bound, boolean wholeLabels) {
    char separator = templates.get(0).separator();
    List<List<KeyPart>> pieces = templates.stream().map(KeyTemplates::pieces).toList();
    List<KeyPart> first = pieces.get(0);
    int end = 0;
    for (int i = 0; i < first.size() && agreeAt(pieces, i); i++) {
      if (first.get(i) instanceof KeyPart.Literal literal) {
        end = !wholeLabels || literal.text().charAt(0) == separator ? i + 1 : end;
      } else if (!(first.get(i) instanceof KeyPart.Field field && bound.contains(field.name()))) {
        break;
      }
    }
    return new KeyTemplate(separator, first.subList(0, end));
  }

  public static String display(List<KeyTemplate> templates) {
    return templates.stream().map(KeyTemplate::display).collect(Collectors.joining(", "));
  }

  private static boolean agreeAt(List<List<KeyPart>> pieces, int position) {
    KeyPart expected = pieces.get(0).get(position);
    return pieces.stream().allMatch(p -> position < p.size() && p.get(position).equals(expected));
  }

  /** The parts, with each character of fixed text on its own. */
  private static List<KeyPart> pieces(KeyTemplate template) {
    List<KeyPart> pieces = new ArrayList<>();
    for (KeyPart part : template.parts()) {
      if (part instanceof KeyPart.Literal literal) {
        literal
            .text()
            .codePoints()
            .forEach(c -> pieces.add(new KeyPart.Literal(Character.toString(c))));
      } else {
        pieces.add(part);
      }
    }
    return pieces;
  }
}
