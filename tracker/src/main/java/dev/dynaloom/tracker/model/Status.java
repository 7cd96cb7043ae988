package dev.dynaloom.tracker.model;

public enum Status {
  TODO,
  DOING,
  DONE
}
