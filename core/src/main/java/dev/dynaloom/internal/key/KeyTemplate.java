package dev.dynaloom.internal.key;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The shape of one key attribute. Its text, which {@link #parse} reads and {@link #toString}
 * writes, looks like {@code Order#{day(at):instant:sorted}#{id:long}}; see {@link TemplateText}.
 *
 * <p>Adjacent literals are joined, so templates that give the same keys are equal.
 */
public record KeyTemplate(char separator, List<KeyPart> parts) {

  public KeyTemplate {
    parts = joinLiterals(parts);
  }

  public static KeyTemplate parse(char separator, String text) {
    return new KeyTemplate(separator, TemplateText.parse(text));
  }

  public static List<KeyTemplate> map(List<KeyTemplate> templates, UnaryOperator<KeyPart> change) {
    return templates.stream()
        .map(t -> new KeyTemplate(t.separator, t.parts.stream().map(change).toList()))
        .toList();
  }

  /** The number of shards that a partition key of these templates has. */
  public static int shardsOf(List<KeyTemplate> partition) {
    for (KeyTemplate template : partition) {
      for (KeyPart part : template.parts) {
        if (part instanceof KeyPart.Shard shard) {
          return shard.count();
        }
      }
    }
    return 1;
  }

  /** Whether it begins as the derived partition keys of a tenant do: label, field and separator. */
  public boolean hasTenantLabel() {
    return parts.size() > 2
        && parts.get(0) instanceof KeyPart.Literal label
        && label.text().length() == KeyBuilder.TENANT.length() + 1
        && label.text().startsWith(KeyBuilder.TENANT)
        && isEndedField(1);
  }

  /** Whether there is a field at this position, and the separator after it. */
  public boolean isEndedField(int position) {
    return position + 1 < parts.size()
        && parts.get(position) instanceof KeyPart.Field
        && parts.get(position + 1) instanceof KeyPart.Literal next
        && next.text().charAt(0) == separator;
  }

  /**
   * The fixed text that it begins with. A tenant's prefix, which all of its keys have, is left out.
   */
  public String label() {
    boolean prefixed = hasTenantLabel();
    return !parts.isEmpty() && parts.get(prefixed ? 2 : 0) instanceof KeyPart.Literal first
        ? first.text().substring(prefixed ? 1 : 0)
        : "";
  }

  /** The fields whose values appear in the key, in order. */
  public List<KeyPart.Field> fields() {
    List<KeyPart.Field> fields = new ArrayList<>();
    for (KeyPart part : parts) {
      if (part instanceof KeyPart.Field field) {
        fields.add(field);
      }
    }
    return fields;
  }

  /** The attributes on which the key depends. */
  public Set<String> inputs() {
    Set<String> inputs = new LinkedHashSet<>();
    for (KeyPart part : parts) {
      if (part instanceof KeyPart.Field field) {
        inputs.add(field.attribute());
      } else if (part instanceof KeyPart.Shard shard) {
        shard.inputs().forEach(input -> inputs.add(input.attribute()));
      }
    }
    return inputs;
  }

  /**
   * Returns the key, or null if an input is absent.
   *
   * @throws KeyException if a value cannot be in a key, or would make a hand-made one ambiguous
   */
  public @Nullable String render(Values values) {
    if (parts.size() == 2 && parts.get(0) instanceof KeyPart.Literal prefix) {
      // Most keys are a prefix and an id, which need no builder.
      String id = renderPart(1, values);
      return id == null ? null : prefix.text().concat(id);
    }
    StringBuilder key = new StringBuilder(80);
    return renderPrefix(values, key) == parts.size() ? key.toString() : null;
  }

  /** Appends the key up to its first absent input, and returns the number of parts appended. */
  public int renderPrefix(Values values, StringBuilder key) {
    for (int i = 0; i < parts.size(); i++) {
      String text = renderPart(i, values);
      if (text == null) {
        return i;
      }
      key.append(text);
    }
    return parts.size();
  }

  /**
   * The characters that the hand-made text field at this position refuses: the one that ends it,
   * and the separator. A field that is the whole key refuses none. None may be empty.
   */
  public String forbiddenAt(int position) {
    if (parts.size() == 1) {
      return "";
    }
    if (position + 1 < parts.size()
        && parts.get(position + 1) instanceof KeyPart.Literal next
        && next.text().charAt(0) != separator) {
      return "" + separator + next.text().charAt(0);
    }
    return String.valueOf(separator);
  }

  /** Returns the text of each field by its name, or null if this template does not give the key. */
  public @Nullable Map<String, String> match(String key) {
    KeyReader reader = new KeyReader();
    return reader.add(this, key) ? reader.agreedValues() : null;
  }

  /** The template as people write it: {@code Order#{day(at)}#{id}}. */
  public String display() {
    StringBuilder text = new StringBuilder();
    for (KeyPart part : parts) {
      if (part instanceof KeyPart.Literal literal) {
        text.append(literal.text());
      } else {
        text.append('{')
            .append(part instanceof KeyPart.Field field ? field.name() : "shard")
            .append('}');
      }
    }
    return text.toString();
  }

  @Override
  public String toString() {
    return TemplateText.write(parts);
  }

  private @Nullable String renderPart(int position, Values values) {
    KeyPart part = parts.get(position);
    if (part instanceof KeyPart.Literal literal) {
      return literal.text();
    }
    if (part instanceof KeyPart.Field field) {
      String text = field.encode(values, separator);
      if (text != null && field.encoding() == Encoding.RAW && field.type() == ScalarType.TEXT) {
        requireUnambiguous(position, field, text);
      } else if (text != null && position == 1 && hasTenantLabel()) {
        requireNameable(field, text);
      }
      return text;
    }
    return ((KeyPart.Shard) part).encode(values);
  }

  /** A policy compares keys with the tenant's id as it is. */
  private void requireNameable(KeyPart.Field tenant, String text) {
    if (text.isEmpty()) {
      throw new KeyException("The tenant id " + tenant.attribute() + " is empty");
    }
    if (tenant.isEscaped() && text.indexOf(Text.escapeFor(separator)) >= 0) {
      throw new KeyException(
          "The tenant id \""
              + Text.abbreviate(Text.unescape(text, separator), 80)
              + "\" has a character that keys escape, so no IAM policy could name it");
    }
  }

  private void requireUnambiguous(int position, KeyPart.Field field, String text) {
    if (text.isEmpty()) {
      throw new KeyException(
          field.attribute() + " is empty, which the key " + display() + " cannot hold");
    }
    String forbidden = forbiddenAt(position);
    for (int i = 0; i < forbidden.length(); i++) {
      if (text.indexOf(forbidden.charAt(i)) >= 0) {
        throw new KeyException(
            field.attribute()
                + " \""
                + text
                + "\" contains '"
                + forbidden.charAt(i)
                + "', which would make the key "
                + display()
                + " ambiguous");
      }
    }
  }

  private static List<KeyPart> joinLiterals(List<KeyPart> parts) {
    List<KeyPart> joined = new ArrayList<>();
    for (KeyPart part : parts) {
      int last = joined.size() - 1;
      if (!(part instanceof KeyPart.Literal literal)) {
        joined.add(part);
      } else if (last >= 0 && joined.get(last) instanceof KeyPart.Literal previous) {
        joined.set(last, new KeyPart.Literal(previous.text() + literal.text()));
      } else if (!literal.text().isEmpty()) {
        joined.add(part);
      }
    }
    return List.copyOf(joined);
  }
}
