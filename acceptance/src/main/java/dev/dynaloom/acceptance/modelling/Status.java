package dev.dynaloom.acceptance.modelling;

enum Status {
  OPEN,
  WAITING,
  CLOSED
}
