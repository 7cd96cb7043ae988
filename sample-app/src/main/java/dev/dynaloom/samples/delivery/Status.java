package dev.dynaloom.samples.delivery;

/** How far an order, or one of its items, has come. */
public enum Status {
  PLACED,
  ACCEPTED,
  ON_ITS_WAY,
  DELIVERED
}
