package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.RowKey;
import java.util.List;

/** A commit's work on rows other than through a value, such as a draft or an orphaned guard. */
public interface RowEdit {
  /** The rows to read first. */
  default List<RowKey> reads() {
    return List.of();
  }

  /** Adds its writes, with the conditions that they rest on. It is called for each attempt. */
  void plan(KnownRows known, WriteSet writes);

  /** An edit that needs these rows read first. */
  static RowEdit reading(List<RowKey> keys, RowEdit edit) {
    return new RowEdit() {
      @Override
      public List<RowKey> reads() {
        return keys;
      }

      @Override
      public void plan(KnownRows known, WriteSet writes) {
        edit.plan(known, writes);
      }
    };
  }
}
