package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.internal.schema.Binding;
import java.util.Objects;

/** Makes the findings about stored rows. */
public final class Findings {
  private Findings() {}

  public static Finding at(Binding binding, RowKey key, Finding.Kind kind, String message) {
    return new Finding(
        kind,
        binding.type().name(),
        key.partition(),
        Objects.requireNonNullElse(key.sort(), ""),
        message);
  }
}
