package dev.dynaloom.tools.internal.value;

import dev.dynaloom.internal.key.Text;
import dev.dynaloom.internal.layout.AttributeForm;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.rows.ItemSize;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** An attribute value. */
public sealed interface Value {
  AttributeForm<Value> FORM = new ValueForm();

  static Value string(String text) {
    return new Simple(AttributeType.S, text);
  }

  static Value number(long number) {
    return new Simple(AttributeType.N, Long.toString(number));
  }

  /** The bytes that it counts for. */
  int size();

  /** The value for a person to read. */
  String display();

  /** A string, number, boolean or binary, whose text is as {@code Values} defines it. */
  record Simple(AttributeType type, String text) implements Value {
    @Override
    public int size() {
      return switch (type) {
        case S -> Text.bytes(text);
        case N -> ItemSize.ofNumber(text);
        case B -> text.length() / 2;
        case BOOL -> ItemSize.FLAG;
      };
    }

    @Override
    public String display() {
      return type == AttributeType.B ? "0x" + text : text;
    }
  }

  /** A list. */
  record ListOf(List<Value> elements) implements Value {
    @Override
    public int size() {
      return ItemSize.DOCUMENT
          + elements.stream().mapToInt(element -> ItemSize.ELEMENT + element.size()).sum();
    }

    @Override
    public String display() {
      return elements.stream().map(Value::display).collect(Collectors.joining(", ", "[", "]"));
    }
  }

  /** A set of scalars of one type. It is never empty. */
  record SetOf(List<Simple> members) implements Value {
    @Override
    public int size() {
      return members.stream().mapToInt(Value::size).sum();
    }

    @Override
    public String display() {
      return members.stream().map(Value::display).collect(Collectors.joining(", ", "{", "}"));
    }
  }

  /** A map. */
  record MapOf(Map<String, Value> entries) implements Value {
    @Override
    public int size() {
      return ItemSize.DOCUMENT + ItemSize.ELEMENT * entries.size() + ItemSize.of(entries, FORM);
    }

    @Override
    public String display() {
      return entries.entrySet().stream()
          .map(entry -> entry.getKey() + ": " + entry.getValue().display())
          .collect(Collectors.joining(", ", "{", "}"));
    }
  }

  /** Stands for a value in an estimate, and counts for the size that the workload gives it. */
  record Sized(Value shape, @Override int size) implements Value {
    @Override
    public String display() {
      return shape.display();
    }
  }
}
