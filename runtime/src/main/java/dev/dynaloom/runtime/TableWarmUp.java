package dev.dynaloom.runtime;

/**
 * Moves the cost of a process's first calls to its start. A generated table extends this, unless
 * one of its types or collections has such a name.
 */
public interface TableWarmUp {
  /**
   * Loads and runs the code that requests need, against a client of its own that answers from
   * memory. It sends nothing over the network, and uses neither the table's client nor its
   * listener. It blocks, also on an asynchronous table.
   */
  void warmUp();
}
