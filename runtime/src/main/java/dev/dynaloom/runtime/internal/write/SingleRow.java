package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** Writes bookkeeping to one row, with the retries that any write has. */
public final class SingleRow {
  private SingleRow() {}

  /** Returns false if the write's conditions did not hold. */
  public static Op<Boolean> write(
      Session session, String name, RowKey key, Consumer<RowWrite> write) {
    AtomicBoolean refused = new AtomicBoolean();
    return new Commit(session, name)
        .add(
            (known, writes) -> {
              // Nothing is read first, so only a refusal makes the row known.
              refused.set(known.has(key));
              if (!refused.get()) {
                write.accept(writes.row(key, key::toString));
              }
            })
        .run()
        .map(done -> !refused.get());
  }
}
