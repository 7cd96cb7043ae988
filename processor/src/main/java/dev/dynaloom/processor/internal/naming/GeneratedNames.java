package dev.dynaloom.processor.internal.naming;

import dev.dynaloom.processor.internal.model.UniqueRule;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** How the names of generated classes and methods are made from the model's. */
public final class GeneratedNames {
  /** The class in which the runtime states its version. */
  public static final String RUNTIME_VERSION = "dev.dynaloom.runtime.internal.RuntimeVersion";

  /** What a generated class adds to the name of its table's root, or of its entity or edge. */
  public enum Suffix {
    TABLE,
    ASYNC_TABLE,
    TABLE_IMPL,
    ASYNC_TABLE_IMPL,
    TRANSACTION,
    TRANSACTION_IMPL,
    LAYOUT,
    CODECS,
    KEY,
    STORE,
    ASYNC_STORE,
    CHANGES,
    CONDITIONS,
    MAPPING,
    WITH_EDGES;

    public String after(String stem) {
      return stem + joinedWords(name().toLowerCase(Locale.ROOT));
    }
  }

  private GeneratedNames() {}

  public static String getBy(UniqueRule rule) {
    return "getBy" + capitalised(rule.field().name());
  }

  public static String capitalised(String name) {
    int first = name.codePointAt(0);
    return Character.toString(Character.toUpperCase(first))
        + name.substring(Character.charCount(first));
  }

  /** {@code Order.by-day} gives {@code OrderByDay}. */
  public static String joinedWords(String text) {
    return Arrays.stream(text.split("[^\\p{L}\\p{Nd}]+", -1))
        .filter(word -> !word.isEmpty())
        .map(GeneratedNames::capitalised)
        .collect(Collectors.joining());
  }
}
