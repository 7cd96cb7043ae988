package dev.dynaloom.internal.key;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.YearMonth;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.UUID;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Awkward values of every key type, each with the Java value that defines its order. */
final class Scalars {
  private Scalars() {}

  record Pair(ScalarType type, String left, String right, int order) {}

  static Arbitrary<Pair> pairs() {
    return Arbitraries.oneOf(
        pairsOf(
            ScalarType.TEXT,
            texts(),
            text -> text,
            Comparator.comparing(
                text -> text.getBytes(StandardCharsets.UTF_8), Arrays::compareUnsigned)),
        pairsOf(ScalarType.BOOLEAN, Arbitraries.of(true, false), String::valueOf),
        pairsOf(ScalarType.INT, Arbitraries.integers(), String::valueOf),
        pairsOf(ScalarType.LONG, Arbitraries.longs(), String::valueOf),
        pairsOf(ScalarType.DECIMAL, decimals(), BigDecimal::toString),
        pairsOf(
            ScalarType.UUID,
            Combinators.combine(Arbitraries.longs(), Arbitraries.longs()).as(UUID::new),
            UUID::toString,
            Comparator.comparing(UUID::toString)),
        pairsOf(
            ScalarType.BINARY,
            Arbitraries.bytes().array(byte[].class).ofMaxSize(3),
            HexFormat.of()::formatHex,
            Arrays::compareUnsigned),
        pairsOf(ScalarType.INSTANT, instants(), Times::format),
        pairsOf(ScalarType.DATE, dates(), Times::format),
        pairsOf(ScalarType.TIME, times(), Times::format),
        pairsOf(ScalarType.DATE_TIME, dateTimes(), Times::format),
        pairsOf(ScalarType.YEAR_MONTH, dates().<YearMonth>map(YearMonth::from), Times::format));
  }

  static Arbitrary<String> texts() {
    return Arbitraries.of(
            "a", "A", "b", "1", "0", " ", "#", "$", "%", "-", ".", "/", "23", "2D", "\0", "é",
            "\uFFFD", "😀")
        .list()
        .ofMaxSize(4)
        .map(parts -> String.join("", parts));
  }

  static Arbitrary<Instant> instants() {
    Arbitrary<Long> seconds =
        Arbitraries.oneOf(
            Arbitraries.longs().between(Instant.MIN.getEpochSecond(), Instant.MAX.getEpochSecond()),
            Arbitraries.longs().between(-70_000_000_000L, 260_000_000_000L),
            Arbitraries.longs().between(1_600_000_000L, 1_600_000_002L));
    return Combinators.combine(seconds, Arbitraries.longs().between(0, 999_999_999))
        .as(Instant::ofEpochSecond);
  }

  private static Arbitrary<LocalDate> dates() {
    return Arbitraries.oneOf(
            Arbitraries.longs().between(LocalDate.MIN.toEpochDay(), LocalDate.MAX.toEpochDay()),
            Arbitraries.longs().between(-800_000, 3_000_000))
        .map(LocalDate::ofEpochDay);
  }

  private static Arbitrary<LocalDateTime> dateTimes() {
    return Combinators.combine(dates(), times()).as(LocalDateTime::of);
  }

  private static Arbitrary<LocalTime> times() {
    return Arbitraries.longs().between(0, LocalTime.MAX.toNanoOfDay()).map(LocalTime::ofNanoOfDay);
  }

  private static Arbitrary<BigDecimal> decimals() {
    BigInteger widest = BigInteger.TEN.pow(38).subtract(BigInteger.ONE);
    Arbitrary<BigInteger> digits =
        Arbitraries.oneOf(
            Arbitraries.bigIntegers().between(widest.negate(), widest),
            Arbitraries.integers().between(-120, 120).map(BigInteger::valueOf));
    return Combinators.combine(
            digits,
            Arbitraries.oneOf(
                Arbitraries.integers().between(-88, 130), Arbitraries.integers().between(0, 2)))
        .as(BigDecimal::new);
  }

  private static <T extends Comparable<? super T>> Arbitrary<Pair> pairsOf(
      ScalarType type, Arbitrary<T> values, Function<T, String> text) {
    return pairsOf(type, values, text, Comparator.naturalOrder());
  }

  private static <T> Arbitrary<Pair> pairsOf(
      ScalarType type, Arbitrary<T> values, Function<T, String> text, Comparator<T> order) {
    return Combinators.combine(values, values)
        .as(
            (left, right) ->
                new Pair(
                    type,
                    text.apply(left),
                    text.apply(right),
                    Integer.signum(order.compare(left, right))));
  }
}
