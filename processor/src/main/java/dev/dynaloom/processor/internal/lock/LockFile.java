package dev.dynaloom.processor.internal.lock;

import org.jspecify.annotations.Nullable;

/**
 * A table's lock file as it was found.
 *
 * @param path how messages name it
 * @param text null if there is no such file
 */
public record LockFile(String path, @Nullable String text) {
  /** The largest lock that is read, in characters. */
  public static final int MAX_LENGTH = 16 * 1024 * 1024;

  /** The file's name in the model's folder. */
  public static String nameFor(String table) {
    return table + ".lock.yaml";
  }

  public static LockFile absent(String table) {
    return new LockFile(nameFor(table), null);
  }
}
