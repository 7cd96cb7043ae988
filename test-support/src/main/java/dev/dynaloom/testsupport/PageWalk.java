package dev.dynaloom.testsupport;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Pages through a blocking query to and fro, as a reader of a list does, and checks every page. */
public final class PageWalk {
  private static final int RANDOM_STEPS = 6;

  private final Object query;
  private final List<?> expected;
  private final Random random;
  private final boolean budgeted;
  private final StringBuilder story;
  private @Nullable String cursor;
  private int position;

  private PageWalk(Object query, List<?> expected, Random random, boolean budgeted, String name) {
    this.query = query;
    this.expected = expected;
    this.random = random;
    this.budgeted = budgeted;
    this.story = new StringBuilder(name);
  }

  /** Goes through all the results in each direction, and then turns at random. */
  public static void check(Object query, List<?> expected, Random random, String name) {
    new PageWalk(query, expected, random, false, name).run();
  }

  /** The same for a query whose read budget may end a page early. */
  public static void checkBudgeted(Object query, List<?> expected, Random random, String name) {
    new PageWalk(query, expected, random, true, name).run();
  }

  private void run() {
    walkToTheEnd(true);
    walkToTheEnd(false);
    for (int step = 0; step < RANDOM_STEPS; step++) {
      step(random.nextBoolean());
    }
  }

  private void walkToTheEnd(boolean forwards) {
    int pages = 0;
    do {
      assertTrue(pages++ < 1000, () -> story + " does not end");
      step(forwards);
    } while (cursor != null);
  }

  private void step(boolean forwards) {
    if (cursor == null) {
      position = forwards ? 0 : expected.size();
    }
    int size = 1 + random.nextInt(2 + expected.size() / 2);
    story
        .append(forwards ? ", page(" : ", pageBefore(")
        .append(size)
        .append(") at ")
        .append(position);
    Object page = Calls.page(query, forwards ? "page" : "pageBefore", size, cursor);
    List<?> items = (List<?>) Calls.get(page, "items");
    int ahead = forwards ? expected.size() - position : position;
    int length = Math.min(budgeted ? Math.min(size, items.size()) : size, ahead);
    int start = forwards ? position : position - length;
    assertEquals(expected.subList(start, start + length), items, story::toString);
    cursor = Calls.cursorOf(page);
    assertTrue(cursor != null || length == ahead, () -> story + " ends early");
    position += forwards ? length : -length;
  }
}
