package dev.dynaloom.internal.key;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** The promises of derived keys, for every key type under both separators. */
@PropertyDefaults(tries = 5000)
class DerivedKeyPropertiesTest {

  @Provide
  Arbitrary<Scalars.Pair> pairs() {
    return Scalars.pairs();
  }

  @Provide
  Arbitrary<String> texts() {
    return Scalars.texts();
  }

  @Provide
  Arbitrary<Character> separators() {
    return Arbitraries.of('#', '-');
  }

  @Property(seed = "1")
  void distinctValuesGiveDistinctKeys(
      @ForAll("pairs") Scalars.Pair pair,
      @ForAll("texts") String leftTail,
      @ForAll("texts") String rightTail,
      @ForAll("separators") char separator,
      @ForAll boolean sorted) {
    KeyTemplate template = template(pair.type(), separator, sorted);

    boolean sameKey =
        key(template, pair.left(), leftTail).equals(key(template, pair.right(), rightTail));

    assertThat(sameKey).isEqualTo(pair.order() == 0 && leftTail.equals(rightTail));
  }

  @Property(seed = "2")
  void keysParseBack(
      @ForAll("pairs") Scalars.Pair pair,
      @ForAll("texts") String tail,
      @ForAll("separators") char separator,
      @ForAll boolean sorted) {
    KeyTemplate template = template(pair.type(), separator, sorted);

    assertThat(template.match(key(template, pair.left(), tail)))
        .isEqualTo(Map.of("head", pair.type().canonical(pair.left()), "tail", tail));
  }

  @Property(seed = "3")
  void aPrefixMatchesOnlyItsOwnValue(
      @ForAll("pairs") Scalars.Pair pair,
      @ForAll("texts") String tail,
      @ForAll("separators") char separator,
      @ForAll boolean sorted) {
    KeyTemplate template = template(pair.type(), separator, sorted);
    StringBuilder prefix = new StringBuilder();
    template.renderPrefix(Map.of("head", pair.left())::get, prefix);

    assertThat(key(template, pair.right(), tail).startsWith(prefix.toString()))
        .isEqualTo(pair.order() == 0);
  }

  @Property(seed = "4")
  void keyOrderIsValueOrderWhateverFollows(
      @ForAll("pairs") Scalars.Pair pair,
      @ForAll("texts") String leftTail,
      @ForAll("texts") String rightTail,
      @ForAll("separators") char separator) {
    KeyTemplate template = template(pair.type(), separator, true);
    int expected = pair.order() != 0 ? pair.order() : byteOrder(leftTail, rightTail);

    assertThat(
            byteOrder(key(template, pair.left(), leftTail), key(template, pair.right(), rightTail)))
        .isEqualTo(expected);
    assertThat(Integer.signum(pair.type().compare(pair.left(), pair.right())))
        .isEqualTo(pair.order());
  }

  @Property(seed = "5")
  void aDamagedKeyIsRefusedOrIsExactlyAnotherValues(
      @ForAll("pairs") Scalars.Pair pair,
      @ForAll("texts") String noise,
      @ForAll int position,
      @ForAll("separators") char separator,
      @ForAll boolean sorted) {
    KeyTemplate template = template(pair.type(), separator, sorted);
    String key = key(template, pair.left(), "x");
    int at = Math.floorMod(position, key.length());
    String damaged = key.substring(0, at) + noise + key.substring(at + 1);

    Map<String, String> parsed = template.match(damaged);

    assertThat(parsed == null ? damaged : template.render(parsed::get)).isEqualTo(damaged);
  }

  private static KeyTemplate template(ScalarType type, char separator, boolean sorted) {
    String text = "T_{head:" + type.label() + (sorted ? ":sorted" : "") + "}_{tail:text:sorted}_";
    return KeyTemplate.parse(
        separator, text.replace("}_", "}" + separator).replace("T_", "T" + separator));
  }

  private static String key(KeyTemplate template, String head, String tail) {
    return template.render(Map.of("head", head, "tail", tail)::get);
  }

  private static int byteOrder(String left, String right) {
    return Integer.signum(
        Arrays.compareUnsigned(
            left.getBytes(StandardCharsets.UTF_8), right.getBytes(StandardCharsets.UTF_8)));
  }
}
