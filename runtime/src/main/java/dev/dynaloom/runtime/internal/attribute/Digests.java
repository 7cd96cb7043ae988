package dev.dynaloom.runtime.internal.attribute;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** Hashes for keys and checksums. */
public final class Digests {
  private Digests() {}

  public static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every JVM has SHA-256", e);
    }
  }
}
