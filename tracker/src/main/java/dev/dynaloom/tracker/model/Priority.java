package dev.dynaloom.tracker.model;

/** The board lists issues in this order. */
public enum Priority {
  URGENT,
  HIGH,
  NORMAL,
  LOW
}
