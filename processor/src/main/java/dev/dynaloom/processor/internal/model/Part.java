package dev.dynaloom.processor.internal.model;

import dev.dynaloom.internal.key.Transform;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A field as it takes part in a key, such as {@code prefix(ignoreCase(title), 64)}.
 *
 * @param field under {@code each}, it has the type of the set's members
 * @param calls the functions around the field, the innermost first, and at most one of each layer
 */
public record Part(Field field, List<Call> calls) {
  /** What a function does. Functions nest in this order, the first innermost. */
  public enum Layer {
    /** It stands for one member of a set, which the functions around it then see. */
    MEMBER,
    /** It makes several values count as one, in arguments as in keys. */
    VALUE,
    /** It changes how a key holds the value, but not which values a query means. */
    FORM,
    /** It turns the order round. */
    DIRECTION
  }

  /** What can be written around a field. Time buckets are in UTC. */
  public enum Function {
    EACH("each", Layer.MEMBER),
    HOUR(Transform.HOUR),
    DAY(Transform.DAY),
    WEEK(Transform.WEEK),
    MONTH(Transform.MONTH),
    QUARTER(Transform.QUARTER),
    YEAR(Transform.YEAR),
    IGNORE_CASE(Transform.IGNORE_CASE),
    ORDINAL("ordinal", Layer.FORM),
    PREFIX("prefix", Layer.FORM),
    DESC("desc", Layer.DIRECTION);

    public final String label;
    public final Layer layer;
    private final Transform transform;

    Function(Transform transform) {
      this.label = transform.label();
      this.layer = Layer.VALUE;
      this.transform = transform;
    }

    Function(String label, Layer layer) {
      this.label = label;
      this.layer = layer;
      this.transform = Transform.NONE;
    }
  }

  /**
   * One function around a field.
   *
   * @param length that of a {@link Function#PREFIX}, else 0
   */
  public record Call(Function function, int length) {}

  public Part {
    calls = List.copyOf(calls);
  }

  public static Part of(Field field) {
    return new Part(field, List.of());
  }

  public boolean has(Function function) {
    return call(function).isPresent();
  }

  /** The number of code points that a key keeps, or 0 for all. */
  public int prefix() {
    return call(Function.PREFIX).map(Call::length).orElse(0);
  }

  /** Its function of the {@link Layer#VALUE} layer, as a key applies it. */
  public Transform transform() {
    return calls.stream()
        .map(call -> call.function().transform)
        .filter(transform -> transform != Transform.NONE)
        .findFirst()
        .orElse(Transform.NONE);
  }

  /** Its time bucket, if it is one. */
  public @Nullable Transform bucket() {
    return transform().isBucket() ? transform() : null;
  }

  /** What an argument for it fixes: the part without the functions that only shape its key. */
  public Part asked() {
    return new Part(
        field,
        calls.stream().filter(call -> call.function().layer.compareTo(Layer.FORM) < 0).toList());
  }

  /** The part as a user writes it: {@code status} or {@code day(placedAt)}. */
  @Override
  public String toString() {
    return around(field.name());
  }

  /** The part as a layout names it, by its attribute. */
  public String storedName() {
    return around(field.attribute());
  }

  private Optional<Call> call(Function function) {
    return calls.stream().filter(call -> call.function() == function).findFirst();
  }

  private String around(String name) {
    String text = name;
    for (Call call : calls) {
      String length = call.function() == Function.PREFIX ? ", " + call.length() : "";
      text = call.function().label + "(" + text + length + ")";
    }
    return text;
  }
}
