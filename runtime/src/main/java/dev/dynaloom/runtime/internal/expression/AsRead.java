package dev.dynaloom.runtime.internal.expression;

import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A test of whole records as a read gives them: without unknown entries, and with defaults.
 * DynamoDB compares what is stored, so it cannot judge this.
 *
 * @param asStored the same test of the stored value, which is what cursors and tokens are bound to
 * @param reread gives the stored form of what is read from a stored value
 * @param likeness makes the {@link #necessary} condition
 */
public record AsRead(
    Expr.Leaf asStored, UnaryOperator<AttributeValue> reread, Supplier<Expr> likeness)
    implements Expr.Leaf {
  @Override
  public Path path() {
    return asStored.path();
  }

  @Override
  public boolean holds(@Nullable AttributeValue stored) {
    return asStored.holds(stored) || (stored != null && asStored.holds(reread.apply(stored)));
  }

  @Override
  public String render(Placeholders placeholders) {
    return asStored.render(placeholders);
  }

  @Override
  public Expr sufficient() {
    return asStored;
  }

  @Override
  public Expr necessary() {
    return likeness.get();
  }
}
