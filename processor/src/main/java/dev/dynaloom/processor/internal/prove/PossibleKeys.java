package dev.dynaloom.processor.internal.prove;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import java.util.List;
import java.util.Map;

/**
 * What one key attribute can hold: a template's keys, or all that begins with their first parts.
 *
 * @param length how many of the template's parts count
 * @param open whether anything may follow those
 * @param constants the values of the attributes that are enums, as they are declared
 */
record PossibleKeys(
    KeyTemplate template, int length, boolean open, Map<String, List<String>> constants) {

  static PossibleKeys whole(KeyTemplate template, Map<String, List<String>> constants) {
    return new PossibleKeys(template, template.parts().size(), false, constants);
  }

  static PossibleKeys literal(char separator, String text) {
    return whole(new KeyTemplate(separator, List.of(new KeyPart.Literal(text))), Map.of());
  }

  static PossibleKeys anything(char separator) {
    return new PossibleKeys(new KeyTemplate(separator, List.of()), 0, true, Map.of());
  }

  List<String> constantsOf(KeyPart.Field field) {
    return constants.getOrDefault(field.attribute(), List.of());
  }

  /** The fixed text that every key begins with. */
  String lead() {
    return literalAt(0);
  }

  /** The text of the part at that position, if it is fixed. */
  String literalAt(int position) {
    return position < length && template.parts().get(position) instanceof KeyPart.Literal literal
        ? literal.text()
        : "";
  }

  /** Whether the two languages are disjoint on the face of it, so that no automaton is needed. */
  boolean beginsOtherwiseThan(PossibleKeys other) {
    // A tenant's id holds no separator, so what follows it begins at one place in both.
    boolean prefixed =
        length > 2
            && other.length > 2
            && template.hasTenantLabel()
            && other.template.hasTenantLabel();
    String ours = prefixed ? literalAt(2) : lead();
    String theirs = prefixed ? other.literalAt(2) : other.lead();
    return !ours.startsWith(theirs) && !theirs.startsWith(ours);
  }

  /** The fields of a key of this shape by name, as far as the key is whole. */
  Map<String, String> valuesIn(String key) {
    Map<String, String> values = open ? null : template.match(key);
    return values == null ? Map.of() : values;
  }

  String display() {
    return new KeyTemplate(template.separator(), template.parts().subList(0, length)).display()
        + (open ? "…" : "");
  }
}
