package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.request.Attempts;
import dev.dynaloom.runtime.internal.schema.Session;

/** Bounds the rounds in a row that get nowhere because a listing lacks edges that a node counts. */
final class IdleRounds {
  private final Session session;
  private final String name;
  private final ValueWrite node;
  private Attempts attempts;

  IdleRounds(Session session, String name, ValueWrite node) {
    this.session = session;
    this.name = name;
    this.node = node;
    this.attempts = new Attempts(session.requests(), name);
  }

  /** Waits after a round without progress, or gives up on finding what is {@code missing}. */
  Op<Op.Nothing> after(boolean progress, String missing) {
    if (progress) {
      attempts = new Attempts(session.requests(), name);
      return Op.NOTHING;
    }
    if (!attempts.mayRetry()) {
      throw new DynaloomException(
          "%s counts %s that cannot be found. An index may be lagging: call %s again. If that does not help, run repair()"
              .formatted(node.describe(), missing, name));
    }
    return attempts.backOff();
  }
}
