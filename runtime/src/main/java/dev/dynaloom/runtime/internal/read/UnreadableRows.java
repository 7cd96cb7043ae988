package dev.dynaloom.runtime.internal.read;

import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** What one read does about a row that gives no value: it fails, or skips the row and says so. */
public final class UnreadableRows {
  /** For every read that a write depends on, as a row that it missed would be left behind. */
  public static final UnreadableRows FAIL = new UnreadableRows(null);

  private final @Nullable BiConsumer<Map<String, AttributeValue>, RuntimeException> skipping;

  private UnreadableRows(
      @Nullable BiConsumer<Map<String, AttributeValue>, RuntimeException> skipping) {
    this.skipping = skipping;
  }

  /** For a read of many values, which go to the caller and nowhere else. */
  public static UnreadableRows forCaller(Session session) {
    Consumer<UnreadableItemException> handler = session.options().unreadableHandler().orElse(null);
    return handler == null
        ? FAIL
        : new UnreadableRows((row, failure) -> handler.accept(named(session, row, failure)));
  }

  /** Skips the same rows without a word, for a pass that only finds a place. */
  public UnreadableRows silently() {
    return areSkipped() ? new UnreadableRows((row, failure) -> {}) : this;
  }

  public boolean areSkipped() {
    return skipping != null;
  }

  /** Returns null for a row that is skipped. The reader must depend on nothing but the row. */
  public <R> @Nullable R read(
      Map<String, AttributeValue> row,
      Function<Map<String, AttributeValue>, ? extends @Nullable R> reader) {
    if (skipping == null) {
      return reader.apply(row);
    }
    try {
      return reader.apply(row);
    } catch (RuntimeException failure) {
      skipping.accept(row, failure);
      return null;
    }
  }

  private static UnreadableItemException named(
      Session session, Map<String, AttributeValue> row, RuntimeException failure) {
    return failure instanceof UnreadableItemException named
        ? named
        : new UnreadableItemException(
            "Cannot read the row at " + session.schema().keyOf(row) + ": " + failure.getMessage(),
            failure);
  }
}
