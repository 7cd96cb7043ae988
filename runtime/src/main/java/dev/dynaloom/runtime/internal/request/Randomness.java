package dev.dynaloom.runtime.internal.request;

import java.security.SecureRandom;
import java.util.random.RandomGenerator;

/**
 * The source of what must differ between processes. Lambda SnapStart clones a running JVM, and with
 * it every generator that is seeded once. The default {@link SecureRandom}, which {@code
 * UUID.randomUUID()} also uses, goes on drawing from the kernel, which each clone seeds anew.
 */
public final class Randomness {
  public static final RandomGenerator SOURCE = new SecureRandom();

  private Randomness() {}
}
