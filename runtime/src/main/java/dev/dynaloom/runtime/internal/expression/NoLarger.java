package dev.dynaloom.runtime.internal.expression;

import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Holds unless there is a value of that type and of more than that size. A put has one for each
 * nested record, so it is a test of its own rather than a junction of two.
 */
record NoLarger(@Override Path path, AttributeValue.Type type, int size) implements Expr.Leaf {
  @Override
  public boolean holds(@Nullable AttributeValue stored) {
    return stored == null || stored.type() != type || !new Exceeds(path, size).holds(stored);
  }

  @Override
  public String render(Placeholders placeholders) {
    String place = path.render(placeholders);
    return "NOT (attribute_type("
        + place
        + ", "
        + placeholders.text(type.name())
        + ") AND size("
        + place
        + ") > "
        + placeholders.number(size)
        + ")";
  }
}
