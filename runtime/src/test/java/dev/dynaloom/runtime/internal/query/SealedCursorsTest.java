package dev.dynaloom.runtime.internal.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.internal.range.Range;
import dev.dynaloom.runtime.InvalidCursorException;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.runtime.internal.schema.Session;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class SealedCursorsTest {
  private static final byte[] OLD =
      "an old key of 32 bytes, not safe".getBytes(StandardCharsets.UTF_8);
  private static final byte[] NEW =
      "a new key of 32 bytes, no better".getBytes(StandardCharsets.UTF_8);
  private static final TableOptions KEYED = TableOptions.defaults().withCursorKey(OLD);
  private static final Cursors.Position POSITION =
      new Cursors.Position(3, List.of(after("secret")));

  @Test
  void showsNeitherItsKeysNorThatItWasSeenBefore() {
    String cursor = plain(KEYED).write(POSITION);

    assertThat(cursor).matches("[A-Za-z0-9_-]+").isNotEqualTo(plain(KEYED).write(POSITION));
    assertThat(new String(Base64.getUrlDecoder().decode(cursor), StandardCharsets.ISO_8859_1))
        .doesNotContain("secret");
    assertThat(plain(KEYED).read(cursor)).isEqualTo(POSITION);
  }

  @Test
  void hasOneLengthForUsualKeysAndHoldsTheLongest() {
    Cursors sharded = cursors(selection(KEYED, "sharded", "a"));
    Cursors.Position longest = new Cursors.Position(0, List.of(after("x".repeat(1000))));

    assertThat(
            Stream.of("", "x".repeat(200))
                .map(name -> new Cursors.Position(0, List.of(after(name))))
                .map(plain(KEYED)::write))
        .allSatisfy(cursor -> assertThat(cursor).hasSize(386));
    assertThat(
            Stream.of(Lane.Place.START, Lane.Place.END, after("x"), after("x".repeat(150)))
                .map(
                    place ->
                        sharded
                            .write(new Cursors.Position(0, Collections.nCopies(3, place)))
                            .length())
                .distinct())
        .hasSize(1);
    assertThat(plain(KEYED).read(plain(KEYED).write(longest))).isEqualTo(longest);
  }

  @Test
  void survivesAChangeOfKeyUntilTheOldOneIsDropped() {
    Cursors both = plain(KEYED.withCursorKey(NEW, OLD));
    Cursors onlyNew = plain(KEYED.withCursorKey(NEW));
    String old = plain(KEYED).write(POSITION);

    assertThat(both.read(old)).isEqualTo(POSITION);
    assertThat(onlyNew.read(both.write(POSITION))).isEqualTo(POSITION);
    assertThatThrownBy(() -> onlyNew.read(old))
        .isInstanceOf(InvalidCursorException.class)
        .hasMessageContaining("sealed with a key that the table lacks");
  }

  @Test
  void sealedAndUnsealedDoNotMix() {
    Cursors unsealed = plain(TableOptions.defaults());

    assertThatThrownBy(() -> plain(KEYED).read(unsealed.write(POSITION)))
        .hasMessage("The cursor given to plain is not sealed, although the table has a cursor key");
    assertThatThrownBy(() -> unsealed.read(plain(KEYED).write(POSITION)))
        .hasMessageContaining("the table has no cursor key");
  }

  @Test
  void fitsNoOtherQueryOrTable() {
    Selection own = selection(KEYED, "plain", "a");
    String cursor = cursors(own).write(POSITION);

    for (Selection other :
        List.of(
            selection(KEYED, "plain", "b"),
            selection(KEYED, "sharded", "a"),
            selection(KEYED.withTableName("another"), "plain", "a"),
            own.with(QueryOptions::withDescending),
            own.within(Range.of(Range.Kind.AT_LEAST, "a")))) {
      assertThatThrownBy(() -> cursors(other).read(cursor))
          .isInstanceOf(InvalidCursorException.class);
    }
  }

  @Test
  void refusesEveryChangedMissingOrAddedCharacter() {
    Cursors cursors = plain(KEYED);
    String cursor = cursors.write(POSITION);
    for (int i = 0; i < cursor.length(); i++) {
      String cut = cursor.substring(0, i);
      String changed = cut + (cursor.charAt(i) == 'A' ? 'B' : 'A') + cursor.substring(i + 1);

      for (String wrong : List.of(cut, changed, cursor + "=".repeat(i % 2 + 1))) {
        assertThatThrownBy(() -> cursors.read(wrong)).isInstanceOf(InvalidCursorException.class);
      }
    }
  }

  @Property(seed = "1", tries = 200)
  void refusesAnyText(@ForAll String text) {
    assertThatThrownBy(() -> plain(KEYED).read(text)).isInstanceOf(InvalidCursorException.class);
  }

  @Test
  void clonesThatDrawTheSameBytesUseDifferentSalts() {
    assertThat(List.of(salt(1, 1), salt(1, 2), salt(2, 1))).doesNotHaveDuplicates();
    assertThat(salt(1, 1)).isEqualTo(salt(1, 1));
  }

  /** Links outlive a deploy, so this text must stay readable. */
  @Test
  void readsACursorThatAnotherJvmSealed() {
    String cursor =
        "AoDQRFm-QMuigLh5-XEsfE03JhOBvAsKbxpXLdbgTfGbBwKrcAI4AvLOhN93mJYKJ1oP7OQUrd8Axp"
            + "_yvcAuPWPbi0i9Oz5StQ2QBLSRdkt3Gv4GZ0k5mi-h93siNqnVoUHLufpFH8-IbMyZKzF_Cl44OL2k"
            + "WyMi2FZn3IfLCkAPqPDSahP0fQaLpQPeIcO-GlbH_fhHhASAQuA71mqNbAjgb_0q1FrF9MCqYvMsMx"
            + "2IPMt-_PgtkeP5b-7bh1OzHY1tmRFd5VXs8sfRvOZHj67mNcT5I8RrGW2tvUbUVsb-g50UZykvaKfS"
            + "YtCh0JZnR7_Xf48t5l_xkpJ4qZNJJWr78sfbvgWr3eJAJACMKwnCBbfLqGzfVdI_lOE3U1Ndpw";

    assertThat(plain(KEYED).read(cursor)).isEqualTo(POSITION);
  }

  private static String salt(int query, int body) {
    Seal seal = new Seal(List.of(OLD), new byte[] {(byte) query}, new Random(0));
    return Arrays.toString(Arrays.copyOf(seal.close(new byte[] {(byte) body}, 8), 16));
  }

  private static Lane.Place after(String name) {
    AttributeValue id = AttributeValue.fromS("T#1");
    return Lane.Place.after(
        Map.of(
            "GPK",
            AttributeValue.fromS("T#a"),
            "GSK",
            AttributeValue.fromS("T#" + name + "#"),
            "PK",
            id,
            "SK",
            id));
  }

  private static Cursors plain(TableOptions options) {
    return cursors(selection(options, "plain", "a"));
  }

  private static Cursors cursors(Selection selection) {
    return new Cursors(new Source(selection, false));
  }

  private static Selection selection(TableOptions options, String pattern, String group) {
    return Selection.of(
        Session.of(Fixture.session().schema(), options), pattern, AttributeValue.fromS(group));
  }
}
