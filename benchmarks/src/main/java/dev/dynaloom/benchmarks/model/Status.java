package dev.dynaloom.benchmarks.model;

public enum Status {
  OPEN,
  SHIPPED
}
