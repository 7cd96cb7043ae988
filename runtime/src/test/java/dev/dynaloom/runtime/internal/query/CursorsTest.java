package dev.dynaloom.runtime.internal.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.runtime.InvalidCursorException;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class CursorsTest {
  private static final Session SESSION = Fixture.session();

  @Test
  void holdsEachLanesPlace() {
    Cursors cursors = cursors("sharded", "a");
    Cursors.Position position =
        new Cursors.Position(
            7, List.of(Lane.Place.END, after("T#1#a", "T#é😀#"), Lane.Place.START));

    String cursor = cursors.write(position);

    assertThat(cursor).matches("[A-Za-z0-9_-]+");
    assertThat(cursors("sharded", "a").read(cursor)).isEqualTo(position);
  }

  /** Users keep cursors in links, so this text must stay readable. */
  @Test
  void readsACursorThatAnotherJvmWrote() {
    Cursors.Position position = new Cursors.Position(3, List.of(after("T#a", "T#m#")));

    assertThat(cursors("plain", "a").write(position))
        .isEqualTo("AQAAAAMBAARUI20jAANUIzEAA1QjMY2aIuLnY3PD");
    assertThat(cursors("plain", "a").read("AQAAAAMBAARUI20jAANUIzEAA1QjMY2aIuLnY3PD"))
        .isEqualTo(position);
  }

  @Test
  void refusesAForgedKeyOutsideTheRange() {
    Cursors cursors = cursors("plain", "a");
    String forged = cursors.write(new Cursors.Position(0, List.of(after("T#a", "Secret#1"))));

    assertThatThrownBy(() -> cursors.read(forged))
        .isInstanceOf(InvalidCursorException.class)
        .hasMessage("The cursor given to plain points outside the query's range");
  }

  @Test
  void takesThePartitionFromTheQueryAlone() {
    Cursors cursors = cursors("plain", "a");
    String forged = cursors.write(new Cursors.Position(0, List.of(after("T#b", "T#m#"))));

    assertThat(cursors.read(forged).places()).containsExactly(after("T#a", "T#m#"));
  }

  @Property(seed = "1", tries = 500)
  void refusesAnyText(@ForAll String text) {
    assertThatThrownBy(() -> cursors("plain", "a").read(text))
        .isInstanceOf(InvalidCursorException.class);
  }

  @Test
  void refusesEveryChangedOrMissingCharacter() {
    Cursors cursors = cursors("plain", "a");
    String cursor = cursors.write(new Cursors.Position(3, List.of(after("T#a", "T#m#"))));
    for (int i = 0; i < cursor.length(); i++) {
      String cut = cursor.substring(0, i);
      String changed = cut + (cursor.charAt(i) == 'A' ? 'B' : 'A') + cursor.substring(i + 1);

      assertThatThrownBy(() -> cursors.read(cut)).isInstanceOf(InvalidCursorException.class);
      assertThatThrownBy(() -> cursors.read(changed)).isInstanceOf(InvalidCursorException.class);
    }
  }

  @Test
  void mutantsWithAValidDigestAreRefusedOrStayInTheQuery() {
    Random random = new Random(22);
    int accepted = 0;
    for (int round = 0; round < 4000; round++) {
      boolean sharded = round % 2 == 0;
      Source source = source(sharded ? "sharded" : "plain", "a");
      Cursors cursors = new Cursors(source);
      List<Lane.Place> places = Collections.nCopies(source.lanes(), after("T#a", "T#m#"));
      byte[] bytes = Base64.getUrlDecoder().decode(cursors.write(new Cursors.Position(1, places)));
      byte[] content =
          Arrays.copyOfRange(
              bytes, 1, bytes.length - 8 + random.nextInt(5) / 4 * random.nextInt(-3, 4));
      content[random.nextInt(content.length)] = (byte) random.nextInt();
      Cursors.Position read;
      try {
        read = cursors.read(new Envelope(source).wrap(content));
      } catch (InvalidCursorException refused) {
        continue;
      }
      accepted++;
      for (int lane = 0; lane < source.lanes(); lane++) {
        Map<String, AttributeValue> key = read.places().get(lane).key();
        assertThat(key == null || source.conditions().get(lane).reads(SdkForm.INSTANCE.values(key)))
            .isTrue();
      }
    }
    assertThat(accepted).isBetween(100, 3000);
  }

  private static Lane.Place after(String partition, String sort) {
    Map<String, AttributeValue> key = new HashMap<>();
    Map.of("GPK", partition, "GSK", sort, "PK", "T#1", "SK", "T#1")
        .forEach((name, text) -> key.put(name, AttributeValue.fromS(text)));
    return Lane.Place.after(key);
  }

  private static Cursors cursors(String pattern, String group) {
    return new Cursors(source(pattern, group));
  }

  private static Source source(String pattern, String group) {
    return new Source(Selection.of(SESSION, pattern, AttributeValue.fromS(group)), false);
  }
}
