package dev.dynaloom.processor.internal.plan.draft;

import dev.dynaloom.internal.key.Text;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.processor.internal.plan.key.Key;
import dev.dynaloom.processor.internal.plan.key.Need;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The two sides of a parent in its partition. A label that is made of the parent's, a mark and its
 * own sorts next to the parent, whatever the two are called: {@code Order!Payment#}, {@code
 * Order#}, {@code Order.Line#}.
 */
public final class Sides {
  /** Sorts before either separator, and is escaped in any other label. */
  public static final String BEFORE = "!";

  /** Sorts after either separator. */
  public static final String AFTER = ".";

  private Sides() {}

  /** Whether the key was made for a collection that is read backwards. */
  public static boolean isBefore(Key key) {
    return !key.handMade() && key.lead().contains(BEFORE);
  }

  /**
   * The stretch that a collection must keep to, or null if the prefix of its keys will do.
   *
   * @param occupants all the keys in its partition
   */
  public static PatternLayout.@Nullable Span span(
      Map<Need, Key> keys, boolean backwards, Collection<Key> occupants) {
    String prefix = Placement.lead(CollectionDraft.prefix(keys));
    boolean flanked =
        keys.values().stream().noneMatch(key -> key.handMade() || isBefore(key))
            && occupants.stream()
                .anyMatch(other -> isBefore(other) && other.lead().startsWith(prefix));
    if (!backwards && !flanked) {
      return null;
    }
    List<String> leads = keys.values().stream().map(Key::lead).sorted(Text::compare).toList();
    String last = leads.get(leads.size() - 1);
    // It ends in the separator, so the next character is past every key that begins with it.
    int end = last.length() - 1;
    return new PatternLayout.Span(
        leads.get(0), last.substring(0, end) + (char) (last.charAt(end) + 1), backwards);
  }
}
