package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.rows.RowKey;
import dev.dynaloom.runtime.BatchException;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.OutcomeUnknownException;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Ends;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes any number of values of one type. BatchWriteItem is not used: it takes no conditions and
 * replaces whole rows, so it would lose edge counts and pass over guards, at no lower price.
 */
public final class BulkWrite {
  /** Links often share a node, and transactions on one item conflict. */
  private static final int LINK_PARALLELISM = 2;

  private final Session session;
  private final Binding<?, ?, ?, ?> binding;
  private final String name;
  private final Map<ItemKey<?>, RuntimeException> failures =
      Collections.synchronizedMap(new LinkedHashMap<>());

  public BulkWrite(Session session, Binding<?, ?, ?, ?> binding, String name) {
    this.session = session;
    this.binding = binding;
    this.name = name;
  }

  public Op<Op.Nothing> run(List<Step> steps) {
    Map<RowKey, ValueWrite> distinct = new LinkedHashMap<>();
    for (Step step : steps) {
      ValueWrite write = ValueWrite.of(binding, step.attributes()).with(step);
      distinct.put(write.key(), write);
    }
    // Enforced links are transactions anyway, and together they update a shared node only once.
    boolean enforced = Ends.of(binding.type()).stream().anyMatch(end -> end.counter() != null);
    int parallelism =
        Math.min(session.options().parallelism(), enforced ? LINK_PARALLELISM : Integer.MAX_VALUE);
    List<List<ValueWrite>> chunks =
        RowReads.chunks(
            List.copyOf(distinct.values()), enforced ? valuesPerTransaction(binding) : 1);
    return Op.each(chunks, parallelism, this::commit)
        .then(
            done -> {
              if (!failures.isEmpty()) {
                throw new BatchException(failures);
              }
              return Op.NOTHING;
            });
  }

  /** How many values fit one transaction if each moves all its rows and has nodes of its own. */
  static int valuesPerTransaction(Binding<?, ?, ?, ?> binding) {
    return Math.max(
        1,
        WriteSet.MAX_ACTIONS / (2 * binding.type().rows().size() + Ends.of(binding.type()).size()));
  }

  private Op<Op.Nothing> commit(List<ValueWrite> chunk) {
    Commit commit = new Commit(session, name);
    chunk.forEach(commit::add);
    return commit
        .run()
        .recover(
            failure -> {
              if (chunk.size() > 1
                  && (failure instanceof DynaloomException || failure instanceof KeyException)
                  && !(failure instanceof OutcomeUnknownException)) {
                // One value's fault must not keep the others out.
                return Op.<ValueWrite, Op.Nothing>each(chunk, 1, write -> commit(List.of(write)))
                    .discard();
              }
              chunk.forEach(write -> failures.put(write.itemKey(), failure));
              return Op.NOTHING;
            });
  }
}
