package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.key.Text;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.SystemRow;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Digests;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.schema.Schema;
import dev.dynaloom.runtime.internal.schema.Session;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A row that says that a transaction with some token has been applied. DynamoDB's own token cannot
 * serve: it needs the very same request, and ours depends on what is stored when it is planned.
 */
public final class IdempotencyMark implements RowEdit {
  private static final String EXPIRES = "_expires";
  private static final String DIGEST = "_digest";
  private static final Duration LIFE = Duration.ofHours(24);
  private static final int MAX_TOKEN_BYTES = 512;
  private static final int DIGEST_BYTES = 16;

  private final Session session;
  private final String token;
  private final RowKey key;
  private final AttributeValue digest;
  private @Nullable Runnable onOwnMark;
  private @Nullable AttributeValue signature;

  IdempotencyMark(Session session, String token, String contents) {
    if (token.isEmpty() || Text.bytes(token) > MAX_TOKEN_BYTES || !Text.isWellFormed(token)) {
      throw new IllegalArgumentException(
          "An idempotency token is 1 to " + MAX_TOKEN_BYTES + " bytes of well-formed text");
    }
    this.session = session;
    this.token = token;
    this.key = session.schema().tenants().keyOf(SystemRow.TOKEN, token, session.guard().prefix());
    this.digest = AttributeValues.string(digest(contents));
  }

  /** Holds for a mark that has served its time. */
  public static Expr lapsed(Session session) {
    return Expr.compare(
        EXPIRES, When.Operator.LE, AttributeValues.number(session.now().getEpochSecond()));
  }

  public static boolean isMark(Schema schema, Map<String, AttributeValue> row) {
    return row.containsKey(DIGEST)
        && SystemRow.TOKEN.mayHave(schema.layout().primary(), schema.keyOf(row));
  }

  /** Lets the call tell its own mark from an earlier call's, if it loses every answer. */
  void sign(Runnable onOwnMark) {
    this.onOwnMark = onOwnMark;
  }

  /** A repeat may fail for any reason, as the first changed the table; so each failure looks. */
  Op<Op.Nothing> forgivingARepeat(String name, Op<Op.Nothing> commit) {
    return commit.recover(
        failure -> {
          if (!(failure instanceof DynaloomException
              || failure instanceof IllegalArgumentException)) {
            throw failure;
          }
          return RowReads.one(session, name, key, true)
              .then(
                  mark -> {
                    if (mark.isEmpty() || lapsed(session).test(mark.get())) {
                      throw failure;
                    }
                    if (!digest.equals(mark.get().get(DIGEST))) {
                      throw new IllegalArgumentException(
                          "The idempotency token \""
                              + token
                              + "\" was used for a transaction with other actions");
                    }
                    if (onOwnMark != null
                        && signature != null
                        && signature.equals(mark.get().get(Bookkeeping.REV))) {
                      onOwnMark.run();
                    }
                    return Op.NOTHING;
                  },
                  unread -> {
                    failure.addSuppressed(unread);
                    throw failure;
                  });
        });
  }

  @Override
  public void plan(KnownRows known, WriteSet writes) {
    Expr unused = Expr.lacks(EXPIRES).or(lapsed(session));
    Map<String, AttributeValue> stored = known.get(key);
    if (stored != null && !unused.test(stored)) {
      throw new DynaloomException("The idempotency token \"" + token + "\" has been used");
    }
    AttributeValue expires = AttributeValues.number(session.now().plus(LIFE).getEpochSecond());
    Map<String, AttributeValue> row = session.schema().internalRow(SystemRow.TOKEN.kind(), key);
    row.put(EXPIRES, expires);
    row.put(DIGEST, digest);
    if (onOwnMark != null) {
      signature = AttributeValues.string(writes.rev());
      row.put(Bookkeeping.REV, signature);
    }
    if (session.layout().ttlAttribute() != null) {
      row.put(session.layout().ttlAttribute(), expires);
    }
    writes.row(key, () -> "the idempotency token").put(row).require(unused);
  }

  private static String digest(String contents) {
    byte[] hash = Digests.sha256().digest(contents.getBytes(StandardCharsets.UTF_8));
    return Base64.getUrlEncoder()
        .withoutPadding()
        .encodeToString(Arrays.copyOf(hash, DIGEST_BYTES));
  }
}
