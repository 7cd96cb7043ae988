package dev.dynaloom.benchmarks.peers;

import dev.dynaloom.benchmarks.model.Status;
import dev.dynaloom.runtime.internal.write.WriteSet;

/** Dynaloom's keys and bookkeeping by plain concatenation, with no escaping or checks. */
public final class HandKeys {
  private HandKeys() {}

  public static String order(String orderId) {
    return "Order#" + orderId;
  }

  public static String customer(long customerId) {
    return "Order#byCustomer#" + customerId;
  }

  static String placed(Status status, String placedAt, String orderId) {
    return "Order#" + status.name() + "#" + placedAt + "#" + orderId;
  }

  static String rev() {
    return WriteSet.newRev();
  }
}
