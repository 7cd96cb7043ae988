package dev.dynaloom.runtime.internal.erase;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.runtime.ConditionFailedException;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.query.LatestVersions;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.write.Commit;
import dev.dynaloom.runtime.internal.write.NodeWork;
import dev.dynaloom.runtime.internal.write.RowEdit;
import dev.dynaloom.runtime.internal.write.Step;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Deletes one value with its links, and then its history. Each part can be repeated. */
public record Purge(Session session, Binding binding, Map<String, AttributeValue> id) {
  /** With the check of the value, one transaction. */
  private static final int VERSIONS_AT_ONCE = 99;

  public Op<Op.Nothing> run() {
    session.guard().requireOpen(name());
    Op<Op.Nothing> deletion =
        binding.counters().isEmpty()
            ? new Commit(session, name()).add(binding, Step.of(Write.Kind.DELETE, id)).run()
            : new NodeWork(session, binding, id, name()).purging().deleteWithEdges();
    return binding.type().keepsHistory() ? deletion.then(deleted -> removeHistory()) : deletion;
  }

  /**
   * The oldest go first, so that the newest entry of what an interruption leaves still says
   * "deleted".
   */
  private Op<Op.Nothing> removeHistory() {
    return LatestVersions.first(session, binding.type(), id, VERSIONS_AT_ONCE)
        .map(rows -> rows.stream().map(session.schema()::keyOf).toList())
        .then(
            keys ->
                keys.isEmpty()
                    ? Op.NOTHING
                    : new Commit(session, name())
                        .add(removalOf(keys))
                        .run()
                        .then(removed -> removeHistory()));
  }

  private RowEdit removalOf(List<RowKey> versions) {
    RowKey main = binding.rowKeyOf(id);
    return (known, writes) -> {
      if (known.get(main) != null) {
        throw new ConditionFailedException(
            binding.mapping().readKey(id),
            binding.describe(id)
                + " was created again during its purge, so the rest of its history stays. Stop its writers, and purge it again");
      }
      writes.row(main, () -> binding.describe(id)).requireUnchanged(session.schema(), null);
      versions.forEach(key -> writes.row(key, key::toString).delete());
    };
  }

  private String name() {
    return binding.type().name() + ".purge";
  }
}
