package dev.dynaloom.runtime;

/**
 * Moves the cost of a process's first calls to its start. A generated table extends this, unless
 * one of its types or collections has such a name.
 */
public interface TableWarmUp {
  /**
   * Loads and runs the code that requests need, against a client of its own that answers from
   * memory. It sends nothing over the network or through the table's client, and the listener hears
   * nothing. It blocks, also on an asynchronous table.
   */
  void warmUp();
}
