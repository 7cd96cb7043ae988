package dev.dynaloom.acceptance.writes;

public enum Status {
  OPEN,
  CLOSED
}
