package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.Transform;
import dev.dynaloom.internal.layout.When;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Pinned keys as a message shows them. */
final class KeyText {
  private KeyText() {}

  /** Keys that only patterns need, with their place. */
  static String describe(Lock.Keys keys) {
    return (keys.index() == null ? "lookup rows, " : "keys in " + keys.index() + ", ")
        + display(keys);
  }

  static String display(Lock.Keys keys) {
    boolean always = keys.when().equals(When.ALWAYS.toString());
    return join(keys, KeyText::display) + (always ? "" : " where " + keys.when());
  }

  /** A fold, a shard count, a format or an order is all that tells some keys apart. */
  private static String display(KeyTemplate template) {
    boolean plain =
        template.parts().stream().noneMatch(KeyPart.Shard.class::isInstance)
            && template.fields().stream()
                .allMatch(
                    f ->
                        f.format() == null
                            && f.transform() != Transform.FOLD
                            && !f.modifiers().isOrdinal());
    return plain ? template.display() : template.toString();
  }

  static String exact(Lock.Keys keys) {
    return join(keys, KeyTemplate::toString);
  }

  private static String join(Lock.Keys keys, Function<KeyTemplate, String> text) {
    return keys.placement().templates().stream().map(text).collect(Collectors.joining(" / "));
  }
}
