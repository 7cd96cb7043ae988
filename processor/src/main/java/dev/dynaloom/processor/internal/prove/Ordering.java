package dev.dynaloom.processor.internal.prove;

import dev.dynaloom.internal.key.Encoding;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.key.Text;
import dev.dynaloom.internal.key.Times;
import dev.dynaloom.internal.key.Transform;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.plan.Access;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Proves that a query's rows come in the declared order. That takes three things of each part: it
 * is next in the sort key, its texts sort as its values, and what follows it cannot upset that.
 */
final class Ordering {
  private final Boundaries boundaries;
  private final boolean enhancedClient;
  private final Diagnostics diagnostics;
  private final Map<KeyPart.Field, Optional<Step>> inversions = new HashMap<>();

  /** One field of the sort key. */
  private record Spot(PossibleKeys shape, int position, boolean numeric) {
    KeyPart.Field field() {
      return (KeyPart.Field) shape.template().parts().get(position);
    }

    String keyWith(String text) {
      return Samples.key(shape, Map.of(position, text), false);
    }
  }

  /** Two values in the declared order, with their texts in a key. */
  private record Step(String low, String high, String lowText, String highText) {}

  /**
   * A declared order.
   *
   * @param keys the keys of the rows that it is about
   * @param id the fields of their type's key in the table
   * @param carried the fields of all the keys that the index holds of a row
   * @param inQuery how many fields the query's own key has. A collection's ends where its members'
   *     keys part
   */
  record Claim(
      Access access,
      IndexLayout index,
      List<PossibleKeys> keys,
      List<KeyPart.Field> id,
      List<KeyPart.Field> carried,
      int inQuery,
      List<String> by,
      List<String> sortBy) {}

  Ordering(Boundaries boundaries, boolean enhancedClient, Diagnostics diagnostics) {
    this.enhancedClient = enhancedClient;
    this.boundaries = boundaries;
    this.diagnostics = diagnostics;
  }

  /** Returns whether the order holds, and reports it if not. */
  boolean prove(Claim claim) {
    List<Spot> all = spots(claim, 0);
    List<Spot> unbound = unbound(claim);
    int bound = Math.min(all.size() - unbound.size(), claim.inQuery());
    boolean holds = true;
    for (int i = 0; i < all.size(); i++) {
      String name = all.get(i).field().name();
      if (claim.by().contains(name) || claim.sortBy().contains(name)) {
        holds = holds && isPrecise(claim, all.get(i), all.subList(0, Math.max(bound, i + 1)));
      }
    }
    if (!isInPlace(claim, ProofProblem.WRONG_ORDER)) {
      return false;
    }
    for (Spot spot : unbound.subList(0, claim.sortBy().size())) {
      Optional<String> unit = shortenedUnit(spot);
      unit.ifPresent(
          within ->
              diagnostics.report(
                  ProofProblem.SHORTENED_TIME,
                  claim.access().location(),
                  claim.access().name(),
                  spot.field().name(),
                  within));
      holds &= spot.numeric() || unit.isPresent() || keepsOrder(claim, spot);
    }
    return holds;
  }

  /**
   * Returns whether the declared parts come next in the sort key, and reports the problem if not.
   */
  boolean isInPlace(Claim claim, ProofProblem problem) {
    List<Spot> spots = unbound(claim);
    for (int i = 0; i < claim.sortBy().size(); i++) {
      String wanted = claim.sortBy().get(i);
      if (i == spots.size() || !spots.get(i).field().name().equals(wanted)) {
        diagnostics.report(
            problem,
            claim.access().location(),
            claim.access().name(),
            wanted,
            Objects.requireNonNullElse(claim.index().name(), "the table"),
            explain(spots.subList(i, spots.size()), wanted, claim));
        return false;
      }
    }
    return true;
  }

  /** For an order that holds: how far it does, as the end of a sentence. Empty if it is exact. */
  String reservation(Claim claim) {
    return unbound(claim).stream()
        .limit(claim.sortBy().size())
        .map(this::shortenedUnit)
        .flatMap(Optional::stream)
        .findFirst()
        .map(unit -> ", to the " + unit)
        .orElse("");
  }

  /**
   * The Enhanced Client leaves out a fraction or seconds that are 0. The shorter text sorts last if
   * the character after it is above the point or the colon that it lacks.
   */
  private Optional<String> shortenedUnit(Spot spot) {
    ScalarType type = spot.field().type();
    if (!enhancedClient
        || !spot.field().isTimeAsStored()
        || type == ScalarType.DATE
        || type == ScalarType.YEAR_MONTH) {
      return Optional.empty();
    }
    if (type == ScalarType.INSTANT) {
      return Optional.of("second");
    }
    if (spot.position() + 1 == spot.shape().length()) {
      return Optional.empty();
    }
    String next = spot.shape().literalAt(spot.position() + 1);
    char after = next.isEmpty() ? Character.MAX_VALUE : next.charAt(0);
    return after < '.' ? Optional.empty() : Optional.of(after < ':' ? "second" : "minute");
  }

  private static String explain(List<Spot> rest, String wanted, Claim claim) {
    if (claim.index().sort().isEmpty()) {
      return "there is no sort key, so the order is not defined";
    }
    if (rest.isEmpty()) {
      String key = Samples.key(claim.keys().get(claim.keys().size() - 1), Map.of(), false);
      return "the sort key lacks it: rows with any " + wanted + " can have the key \"" + key + "\"";
    }
    Spot ruling = rest.get(0);
    PossibleKeys shape = ruling.shape();
    Map<Integer, String> first = new HashMap<>();
    Map<Integer, String> second =
        new HashMap<>(Map.of(ruling.position(), Samples.extreme(shape, ruling.field(), true)));
    rest.stream()
        .filter(spot -> spot.shape().equals(shape) && spot.field().name().equals(wanted))
        .forEach(spot -> first.put(spot.position(), Samples.extreme(shape, spot.field(), true)));
    return "the sort key "
        + shape.display()
        + " has "
        + ruling.field().name()
        + " in that place: \""
        + Samples.key(shape, first, false)
        + "\" comes before \""
        + Samples.key(shape, second, false)
        + "\", whatever their "
        + wanted;
  }

  private boolean keepsOrder(Claim claim, Spot spot) {
    KeyPart.Field field = spot.field();
    Optional<Step> inversion =
        field.encoding() == Encoding.RAW
            ? firstInversion(claim, spot)
            : inversions.computeIfAbsent(field, unused -> firstInversion(claim, spot));
    if (inversion.isPresent()) {
      Step step = inversion.get();
      String remedy =
          switch (field.type()) {
            case INT, LONG -> "Pad the number, as in {" + field.attribute() + ":000000}";
            case DECIMAL -> "A decimal sorts by value only as a key of its own, in numericKeys";
            case TEXT -> "If the lock was edited, restore it";
            default -> "Use a format of fixed width that runs from the year down";
          };
      reportOrder(claim, spot, step.highText(), step.lowText(), remedy);
      return false;
    }
    Optional<Boundaries.Pair> undercut = boundaries.undercut(spot.shape(), spot.position());
    undercut.ifPresent(
        pair ->
            reportOrder(
                claim,
                spot,
                pair.longer(),
                pair.shorter(),
                "Only a value that begins another is affected"));
    return undercut.isEmpty();
  }

  /** Times are compared only within the buckets that come earlier in the key. */
  private static Optional<Step> firstInversion(Claim claim, Spot spot) {
    List<KeyPart.Field> buckets =
        spots(claim, 0).stream()
            .takeWhile(earlier -> !earlier.equals(spot))
            .map(Spot::field)
            .filter(field -> field.transform().isBucket())
            .filter(field -> field.attribute().equals(spot.field().attribute()))
            .toList();
    return steps(spot)
        .filter(step -> texts(buckets, step.low()).equals(texts(buckets, step.high())))
        .filter(step -> Text.compare(step.lowText(), step.highText()) > 0)
        .findFirst();
  }

  /**
   * Whether the parts of the key that are {@code deciding} tell the spot's times apart. They may
   * drop fractions of a second. An id that is finer than the table's key is refused when written.
   */
  private boolean isPrecise(Claim claim, Spot spot, List<Spot> deciding) {
    KeyPart.Field field = spot.field();
    Transform bucket = field.transform();
    // A pattern, unlike a collection, tests a bucket against all that its index has of the time.
    boolean isTested = bucket.isBucket() && claim.access().kind() != Access.Kind.COLLECTION;
    if (field.timePattern() == null
        || (bucket.isBucket() && !claim.by().contains(field.name()))
        || (isTested && claim.index().holds(field.attribute()))) {
      return true;
    }
    UnaryOperator<String> asAsked = bucket.isBucket() ? bucket::apply : Times::withoutFraction;
    List<KeyPart.Field> asked =
        piecesOf(field, isTested ? claim.carried().stream() : deciding.stream().map(Spot::field));
    List<KeyPart.Field> id = piecesOf(field, claim.id().stream());
    Map<List<String>, String> firsts = new HashMap<>();
    for (String time : Samples.ladders(field, List.of()).get(0)) {
      String first = firsts.putIfAbsent(texts(asked, time), time);
      if (first != null
          && !asAsked.apply(first).equals(asAsked.apply(time))
          && (id.isEmpty() || !texts(id, first).equals(texts(id, time)))) {
        diagnostics.report(
            ProofProblem.COARSE_KEY,
            claim.access().location(),
            claim.access().name(),
            field.name(),
            first,
            time,
            spot.keyWith(texts(List.of(field), time).get(0)));
        return false;
      }
    }
    return true;
  }

  private static List<KeyPart.Field> piecesOf(KeyPart.Field time, Stream<KeyPart.Field> fields) {
    return fields.filter(field -> field.attribute().equals(time.attribute())).toList();
  }

  /** No time is escaped, so any separator will do. */
  private static List<String> texts(List<KeyPart.Field> pieces, String time) {
    return pieces.stream().map(piece -> piece.encode(time, '#')).toList();
  }

  private static Stream<Step> steps(Spot spot) {
    KeyPart.Field field = spot.field();
    char separator = spot.shape().template().separator();
    List<Step> steps = new ArrayList<>();
    for (List<String> ladder : Samples.ladders(field, spot.shape().constantsOf(field))) {
      for (int i = 1; i < ladder.size(); i++) {
        Optional<String> low = Samples.encode(field, ladder.get(i - 1), separator);
        Optional<String> high = Samples.encode(field, ladder.get(i), separator);
        if (low.isPresent() && high.isPresent()) {
          steps.add(
              field.modifiers().descending()
                  ? new Step(ladder.get(i), ladder.get(i - 1), high.get(), low.get())
                  : new Step(ladder.get(i - 1), ladder.get(i), low.get(), high.get()));
        }
      }
    }
    return steps.stream();
  }

  private void reportOrder(Claim claim, Spot spot, String early, String late, String remedy) {
    diagnostics.report(
        ProofProblem.TEXT_ORDER,
        claim.access().location(),
        claim.access().name(),
        spot.field().name(),
        spot.shape().display(),
        spot.keyWith(early),
        spot.keyWith(late),
        remedy);
  }

  private static List<Spot> unbound(Claim claim) {
    return spots(claim, claim.index().partition().size()).stream()
        .dropWhile(spot -> claim.by().contains(spot.field().name()))
        .toList();
  }

  private static List<Spot> spots(Claim claim, int firstAttribute) {
    List<TypedAttribute> attributes = claim.index().keys();
    List<Spot> spots = new ArrayList<>();
    for (int a = firstAttribute; a < attributes.size(); a++) {
      PossibleKeys shape = claim.keys().get(a);
      for (int i = 0; i < shape.length(); i++) {
        if (shape.template().parts().get(i) instanceof KeyPart.Field) {
          spots.add(new Spot(shape, i, attributes.get(a).type() == AttributeType.N));
        }
      }
    }
    return spots;
  }
}
