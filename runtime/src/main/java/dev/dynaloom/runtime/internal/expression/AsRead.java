package dev.dynaloom.runtime.internal.expression;

import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A test of a place as a read gives it. DynamoDB compares what is stored, which may be another
 * spelling of the same value, or a record with unknown entries and without its defaults.
 *
 * @param asStored the same test of the stored value, which is what cursors and tokens are bound to
 * @param judge tests what is stored there, which is null for nothing
 * @param enough makes the {@link #sufficient} condition
 * @param needed makes the {@link #necessary} condition
 */
public record AsRead(
    @Override Path path,
    Expr asStored,
    Predicate<@Nullable AttributeValue> judge,
    Supplier<Expr> enough,
    Supplier<Expr> needed)
    implements Expr.Leaf {
  /**
   * For a test that holds of the value wherever it holds of what is stored.
   *
   * @param reread gives the stored form of what is read from a stored value
   */
  public AsRead(Expr.Leaf asStored, UnaryOperator<AttributeValue> reread, Supplier<Expr> needed) {
    this(
        asStored.path(),
        asStored,
        stored ->
            asStored.holds(stored) || (stored != null && asStored.holds(reread.apply(stored))),
        () -> asStored,
        needed);
  }

  /** For a test that DynamoDB can judge, but not in the words that cursors are bound to. */
  public static AsRead reworded(
      Path path, Expr asStored, Predicate<@Nullable AttributeValue> judge, Expr exact) {
    return new AsRead(path, asStored, judge, () -> exact, () -> exact);
  }

  @Override
  public boolean holds(@Nullable AttributeValue stored) {
    return judge.test(stored);
  }

  @Override
  public String render(Placeholders placeholders) {
    String text = asStored.render(placeholders);
    return asStored instanceof Junction ? "(" + text + ")" : text;
  }

  @Override
  public Expr sufficient() {
    return enough.get();
  }

  @Override
  public Expr necessary() {
    return needed.get();
  }
}
