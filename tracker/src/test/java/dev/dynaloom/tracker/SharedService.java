package dev.dynaloom.tracker;

import dev.dynaloom.testkit.TestTable;

/** One running service for the API's tests, in which each test has organisations of its own. */
final class SharedService {
  static final TestTable TABLE = LocalTracker.newTable();
  static final Operator OPERATOR = new Operator(LocalTracker.start(TABLE, 0)).withUsers();

  private SharedService() {}
}
