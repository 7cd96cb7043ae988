package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.internal.layout.RowKey;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Sums the differences between counted edges and stored counts, in bounded memory. Up to a limit it
 * keeps each counter that does not balance. Beyond it, nodes share a fixed number of sums, to which
 * each counter adds with a 61-bit weight of its own, so that two errors do not cancel out.
 */
final class CounterBalances {
  private static final int SUMS = 1 << 20;

  /**
   * A prime, so that a decimal fraction has a remainder too, and remainders add as their numbers
   * do.
   */
  private static final long MODULUS = (1L << 61) - 1;

  /** No number that DynamoDB stores has more decimal places. */
  private static final int PLACES = 168;

  private final int limit;
  private final Map<EdgeTally.Counter, BigDecimal> named = new HashMap<>();
  private long @Nullable [] sums;

  CounterBalances(int limit) {
    this.limit = limit;
  }

  void adjust(EdgeTally.Counter counter, long delta) {
    adjust(counter, BigDecimal.valueOf(delta));
  }

  synchronized void adjust(EdgeTally.Counter counter, BigDecimal delta) {
    if (delta.signum() == 0) {
      return;
    }
    if (sums != null) {
      int slot = slot(counter.node());
      sums[slot] = (sums[slot] + weighted(counter, delta)) % MODULUS;
      return;
    }
    named.merge(
        counter, delta, (left, right) -> left.add(right).signum() == 0 ? null : left.add(right));
    if (named.size() > limit) {
      sums = new long[SUMS];
      named.forEach(this::adjust);
      named.clear();
    }
  }

  synchronized boolean isEmpty() {
    return sums == null && named.isEmpty();
  }

  /** Returns null if there are some, and their names were not kept. */
  synchronized @Nullable Set<RowKey> unbalancedNodes() {
    if (sums != null && Arrays.stream(sums).anyMatch(sum -> sum != 0)) {
      return null;
    }
    Set<RowKey> nodes = new TreeSet<>();
    named.keySet().forEach(counter -> nodes.add(counter.node()));
    return nodes;
  }

  /** Where names were not kept: true for each node that does not balance, and for a few that do. */
  synchronized boolean mayBeUnbalanced(RowKey node) {
    return Objects.requireNonNull(sums)[slot(node)] != 0;
  }

  private static int slot(RowKey node) {
    return Math.floorMod(hash(node.texts().toString()), SUMS);
  }

  private static long weighted(EdgeTally.Counter counter, BigDecimal delta) {
    long weight =
        1 + Math.floorMod(hash(counter.node().texts() + counter.attribute()), MODULUS - 1);
    return delta
        .movePointRight(PLACES)
        .toBigInteger()
        .multiply(BigInteger.valueOf(weight))
        .mod(BigInteger.valueOf(MODULUS))
        .longValue();
  }

  private static long hash(String text) {
    return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)).getLeastSignificantBits();
  }
}
