package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.rows.RowKey;
import java.util.List;

/** A commit's work on rows other than through a value, such as a draft or an orphaned guard. */
public interface RowEdit {
  /** The rows to read first. */
  default List<RowKey> reads() {
    return List.of();
  }

  /** Adds its writes, with the conditions that they rest on. It is called for each attempt. */
  void plan(KnownRows known, WriteSet writes);
}
