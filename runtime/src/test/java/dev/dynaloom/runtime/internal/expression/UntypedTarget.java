package dev.dynaloom.runtime.internal.expression;

import java.util.List;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A place that has no default and holds no records. */
record UntypedTarget(@Override Path path, @Override int required) implements NestedChange.Target {
  @Override
  public @Nullable AttributeValue fallback() {
    return null;
  }

  @Override
  public boolean holdsRecords() {
    return false;
  }

  @Override
  public AttributeValue reread(AttributeValue stored) {
    return stored;
  }

  @Override
  public AttributeValue keepUnknown(AttributeValue stored, AttributeValue fresh) {
    return fresh;
  }

  @Override
  public List<Expr> noUnknownUnder(AttributeValue fresh) {
    return List.of();
  }
}
