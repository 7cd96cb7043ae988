package dev.dynaloom.runtime.internal.store;

import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.op.AsyncLoop;
import dev.dynaloom.runtime.internal.op.BlockingLoop;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.query.BlockingQuery;
import dev.dynaloom.runtime.internal.query.FutureQuery;
import dev.dynaloom.runtime.internal.query.QuerySpec;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.store.Understudy.Prop;
import dev.dynaloom.runtime.internal.store.Understudy.PropKey;
import dev.dynaloom.runtime.internal.write.Transaction;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** Makes one call of each everyday kind, from the store down to the bytes, without a network. */
public final class Rehearsal {
  private static final PropKey KEY = new PropKey("a");
  private static final int CURSOR_KEY_BYTES = 32;

  private final Understudy mapping = new Understudy();
  private final Session session;

  /**
   * Of the real options, only the use of sealed cursors is taken over: their ciphers load slowly.
   */
  private Rehearsal(TableOptions real) {
    TableOptions options =
        real.cursorKeys().isEmpty()
            ? TableOptions.defaults()
            : TableOptions.defaults().withCursorKey(new byte[CURSOR_KEY_BYTES]);
    this.session = Session.of(mapping.schema(), options);
  }

  public static void blocking(DynamoDbClient real, TableOptions options) {
    Rehearsal rehearsal = new Rehearsal(options);
    try (DynamoDbClient client = new CannedClients(Understudy.ANSWER, real).blocking()) {
      BlockingLoop loop = new BlockingLoop(client);
      loop.run(rehearsal.calls(client));
      new BlockingQuery<>(loop, rehearsal.query()).list();
      new BlockingQuery<>(loop, rehearsal.query()).page(1, null);
    }
  }

  public static void async(DynamoDbAsyncClient real, TableOptions options) {
    Rehearsal rehearsal = new Rehearsal(options);
    try (DynamoDbAsyncClient client = new CannedClients(Understudy.ANSWER, real).async()) {
      AsyncLoop loop = new AsyncLoop(client);
      loop.run(rehearsal.calls(client)).join();
      new FutureQuery<>(loop, rehearsal.query()).list().join();
      new FutureQuery<>(loop, rehearsal.query()).page(1, null).join();
    }
  }

  private Op<Op.Nothing> calls(Object client) {
    var store = new StoreOperations<>(session, session.schema().binding(mapping));
    return store
        .reads()
        .get(KEY, false)
        .then(done -> store.reads().getAll(List.of(KEY)))
        .then(done -> store.create(prop("a")))
        .then(done -> store.put(prop("a")))
        .then(done -> store.update(KEY, changes -> changes.add(Understudy.COUNT, 1L)))
        .then(done -> store.delete(KEY))
        .then(
            done ->
                Transaction.run(
                    session,
                    client,
                    null,
                    tx -> {
                      tx.actions(mapping).create(prop("b"));
                      tx.actions(mapping).put(prop("c"));
                    }));
  }

  private QuerySpec<Prop, ?> query() {
    return QuerySpec.of(session, mapping, Understudy.PATTERN, AttributeValues.string(KEY.id()));
  }

  private static Prop prop(String id) {
    return new Prop(id, 1, Instant.EPOCH, List.of(BigDecimal.ONE));
  }
}
