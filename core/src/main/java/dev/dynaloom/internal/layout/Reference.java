package dev.dynaloom.internal.layout;

import dev.dynaloom.internal.key.Numbers;
import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.key.Values;
import java.math.BigDecimal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How the values of one type refer to a node: by an end of an edge, or by a field that names their
 * parent.
 *
 * @param node the node's type
 * @param attributes those of the referring value that hold the node's id, in the order of that id
 * @param counter the node's attribute that counts these values, or null if the reference is not
 *     enforced. It begins with {@code _edges.}, and both ends of a symmetric edge share one
 * @param listing the pattern that lists these values, binding {@code attributes}; null if there is
 *     none, and at the to end of a symmetric edge, which the from end's covers
 * @param olderListings keys that list these values, in any order, until the listing's are complete
 * @param eventual whether the stream's consumer brings the copies up to date
 * @param totals the node's attributes that these values add to
 */
public record Reference(
    Side side,
    String node,
    List<String> attributes,
    @Nullable String counter,
    @Nullable String listing,
    List<PatternLayout> olderListings,
    List<Copy> copies,
    boolean eventual,
    List<Total> totals,
    Since since) {

  /** The part that the node plays. */
  public enum Side {
    FROM,
    TO,
    VIA,
    /** It is no end, so the reference can be absent and can change. */
    PARENT
  }

  /** An attribute that repeats the node's attribute {@code source}. */
  public record Copy(String attribute, String source) {}

  /**
   * An attribute of the node that sums the values which meet a condition.
   *
   * @param summed their attribute, or null if each counts as 1
   * @param bounded whether the sum must fit a {@code long}
   * @param begunIn the node's revision that made the attribute a total, or 0
   * @param addedSince the revision of the referring type from which its values add this, or 0
   */
  public record Total(
      String attribute,
      @Nullable String summed,
      When when,
      boolean bounded,
      int begunIn,
      int addedSince) {
    /** Its name in a child's receipt, where an earlier total of the attribute may have left one. */
    public String entry() {
      return begunIn == 0 ? attribute : attribute + "@" + begunIn;
    }

    public Total dated(int begunIn, int addedSince) {
      return new Total(attribute, summed, when, bounded, begunIn, addedSince);
    }
  }

  /**
   * The revisions at which stored rows fell behind the reference; 0 for never.
   *
   * @param counted that of the referring type which made it enforced. A value with an older stamp
   *     is not in the node's count
   * @param floor that of a parent's type which last gained such a copy or total
   */
  public record Since(int counted, int floor) {
    public static final Since ALWAYS = new Since(0, 0);
  }

  public Reference {
    attributes = List.copyOf(attributes);
    olderListings = List.copyOf(olderListings);
    copies = List.copyOf(copies);
    totals = List.copyOf(totals);
  }

  public Reference(
      Side side,
      String node,
      List<String> attributes,
      @Nullable String counter,
      @Nullable String listing,
      List<Copy> copies,
      int countedSince) {
    this(
        side,
        node,
        attributes,
        counter,
        listing,
        List.of(),
        copies,
        false,
        List.of(),
        new Since(countedSince, 0));
  }

  public Reference asEventual() {
    return new Reference(
        side, node, attributes, counter, listing, olderListings, copies, true, totals, since);
  }

  public Reference withOlderListings(List<PatternLayout> olderListings) {
    return new Reference(
        side, node, attributes, counter, listing, olderListings, copies, eventual, totals, since);
  }

  /** The pattern that lists these values, with all that may stand in for it. There must be one. */
  public PatternLayout listingIn(Layout layout) {
    PatternLayout pattern = layout.pattern(Objects.requireNonNull(listing));
    return olderListings.isEmpty() ? pattern : pattern.withStandIns(olderListings);
  }

  public Reference withTotals(List<Total> totals) {
    return new Reference(
        side, node, attributes, counter, listing, olderListings, copies, eventual, totals, since);
  }

  public Reference withSince(Since since) {
    return new Reference(
        side, node, attributes, counter, listing, olderListings, copies, eventual, totals, since);
  }

  public int countedSince() {
    return since.counted();
  }

  /**
   * The revision to which the referring type must be backfilled for the count and totals to be
   * whole.
   */
  public int completeSince() {
    return totals.stream().mapToInt(Total::addedSince).reduce(since.counted(), Math::max);
  }

  public boolean isEnd() {
    return side != Side.PARENT;
  }

  public boolean isCounted() {
    return counter != null;
  }

  public boolean hasCopies() {
    return !copies.isEmpty();
  }

  /** The attribute that a reference to a parent is declared on, and named after. */
  public String field() {
    return attributes.get(attributes.size() - 1);
  }

  /** The node's attributes that are copied. */
  public List<String> sources() {
    return copies.stream().map(Copy::source).toList();
  }

  /** Whether a value with these attributes names a node. */
  public boolean isSetIn(Values value) {
    return attributes.stream().allMatch(attribute -> value.text(attribute) != null);
  }

  /** The attributes that decide which node a value counts at, and for how much. */
  public Set<String> inputs() {
    Set<String> inputs = new LinkedHashSet<>(attributes);
    for (Total total : totals) {
      inputs.addAll(total.when().inputs());
      Optional.ofNullable(total.summed()).ifPresent(inputs::add);
    }
    return inputs;
  }

  /**
   * What a value adds to each total, by the total's attribute; nothing for zero.
   *
   * @throws KeyException if a summed attribute holds no number
   */
  public Map<String, BigDecimal> amountsOf(Values value) {
    Map<String, BigDecimal> amounts = new TreeMap<>();
    for (Total total : totals) {
      String text = total.summed() == null ? "1" : value.text(total.summed());
      if (text != null && total.when().holds(value)) {
        amounts.put(
            total.attribute(),
            Numbers.storable(new BigDecimal(ScalarType.DECIMAL.canonical(text))));
      }
    }
    amounts.values().removeIf(amount -> amount.signum() == 0);
    return amounts;
  }
}
