package dev.dynaloom.testsupport;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Pages through a blocking collection query, and checks that the pages add up to the whole. */
public final class CollectionWalk {
  private CollectionWalk() {}

  /**
   * Every page but the last must be full, and only the first has the {@code Optional} members.
   *
   * @param whole the result that {@code get()} should give
   */
  public static void check(Object query, Object whole, int size, String name) {
    Map<String, List<Object>> unseen = new HashMap<>();
    String cursor = null;
    do {
      Object page = Calls.page(query, "page", size, cursor);
      int ahead = 0;
      int taken = 0;
      for (RecordComponent component : whole.getClass().getRecordComponents()) {
        String member = component.getName();
        String story = name + "." + member + " in pages of " + size;
        Object expected = Calls.get(whole, member);
        Object part = Calls.get(Calls.get(page, "value"), member);
        if (part instanceof List<?> items) {
          List<Object> rest =
              unseen.computeIfAbsent(member, first -> new ArrayList<>((List<?>) expected));
          ahead += rest.size();
          taken += items.size();
          List<Object> next = rest.subList(0, Math.min(items.size(), rest.size()));
          assertEquals(next, items, story);
          next.clear();
        } else {
          assertEquals(cursor == null ? expected : Optional.empty(), part, story);
        }
      }
      cursor = Calls.cursorOf(page);
      assertEquals(Math.min(size, ahead), taken, "the size of a page of " + name);
      assertTrue(cursor == null ? taken == ahead : taken == size, "the cursor of " + name);
    } while (cursor != null);
  }
}
