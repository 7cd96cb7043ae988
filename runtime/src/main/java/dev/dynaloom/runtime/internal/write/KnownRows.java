package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The rows that one commit has seen, and those that it has seen to be absent. */
public final class KnownRows {
  private final Session session;
  private final String name;
  private final Map<RowKey, Optional<Map<String, AttributeValue>>> rows = new HashMap<>();
  private final Set<RowKey> outdated = new HashSet<>();

  KnownRows(Session session, String name) {
    this.session = session;
    this.name = name;
  }

  public boolean has(RowKey key) {
    return rows.containsKey(key);
  }

  /** Returns null for a row that is absent, or has not been seen. */
  public @Nullable Map<String, AttributeValue> get(RowKey key) {
    return rows.getOrDefault(key, Optional.empty()).orElse(null);
  }

  /** Whether {@link #load} would have nothing to read. */
  boolean hasAll(Collection<RowKey> keys) {
    return outdated.isEmpty() && rows.keySet().containsAll(keys);
  }

  /** Reads those of the rows that have not been seen, and any that are outdated. */
  Op<Op.Nothing> load(Collection<RowKey> keys) {

    Set<RowKey> wanted = new LinkedHashSet<>(keys);
    wanted.addAll(outdated);
    wanted.removeAll(rows.keySet());
    outdated.clear();
    return RowReads.consistent(session, name, wanted)
        .then(
            found -> {
              wanted.forEach(key -> rows.put(key, Optional.ofNullable(found.get(key))));
              return Op.NOTHING;
            });
  }

  /** Takes a row whose condition failed, and returns whether it had not been seen before. */
  boolean learn(RowKey key, Optional<Map<String, AttributeValue>> row) {
    boolean isNew = !has(key);
    rows.put(key, row);
    return isNew;
  }

  /** Unlike an outdated row, it is read again only if a write asks for it. */
  void forget(RowKey key) {
    rows.remove(key);
  }

  void outdate() {
    outdated.addAll(rows.keySet());
    rows.clear();
  }
}
