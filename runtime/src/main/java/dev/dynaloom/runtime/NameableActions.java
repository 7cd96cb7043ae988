package dev.dynaloom.runtime;

/**
 * Lets a transaction say what it is for. A generated transaction extends this, unless one of its
 * types is called {@code Named}.
 */
public interface NameableActions {
  /**
   * Gives all the transaction's requests this {@link RequestEvent#name}, in place of {@code
   * transaction}. It is not stored, and is no part of what an idempotency token stands for.
   *
   * @throws IllegalArgumentException if it is blank
   */
  void named(String name);
}
