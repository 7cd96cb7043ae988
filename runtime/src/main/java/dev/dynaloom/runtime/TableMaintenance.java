package dev.dynaloom.runtime;

import java.util.stream.Stream;

/**
 * The calls that pass over {@code @AppendOnly} and {@code @History}. A generated table extends
 * this, unless one of its types or collections has such a name: cast it then.
 */
public interface TableMaintenance {
  /**
   * Stores any number of entities and edges in bounded memory, at a set rate. They keep their
   * versions and times; copies and totals are worked out anew. A value must come after those that
   * it refers to. The call can be repeated after any failure, and does not close the stream.
   */
  TableLoadResult load(Stream<?> values, TableLoadOptions options);

  /**
   * Deletes a value with its enforced links, and then its history and draft. It can be repeated,
   * also for a value that is gone.
   *
   * @throws HasEdgesException if the value has children, or enforced links that cannot be listed
   * @throws ConditionFailedException if it was created again before its history had gone
   */
  void purge(ItemKey<?> key);
}
