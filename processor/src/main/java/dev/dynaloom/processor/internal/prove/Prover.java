package dev.dynaloom.processor.internal.prove;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.CollectionPattern;
import dev.dynaloom.processor.internal.model.Part;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.Access;
import dev.dynaloom.processor.internal.plan.Plan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Checks a plan's keys without trusting the planner: primary keys are {@link Distinctness
 * distinct}, queries are {@link Exactness exact}, and {@link Ordering orders} hold.
 */
public final class Prover {
  private final Layout layout;

  private final Map<String, Kind> kinds = new LinkedHashMap<>();
  private final Map<String, PatternLayout> patterns = new HashMap<>();
  private final Map<String, CollectionPattern> collections = new HashMap<>();
  private final Map<IndexLayout, Occupants> occupants = new HashMap<>();
  private final Alternatives alternatives;
  private final Exactness exactness;
  private final Ordering ordering;
  private final Isolation isolation;
  private final SharedKeys shared;
  private final Set<String> doubted;

  private Prover(TableModel model, Layout layout, Diagnostics diagnostics) {
    this.layout = layout;

    alternatives = new Alternatives(layout, diagnostics);
    List<Kind> rows = Kind.all(model, layout);
    List<Kind> all = alternatives.addedTo(rows);
    all.forEach(kind -> kinds.put(kind.name(), kind));
    layout.allPatterns().forEach(pattern -> patterns.put(pattern.name(), pattern));
    model.collections().forEach(collection -> collections.put(collection.name(), collection));
    layout.places().forEach(index -> occupants.put(index, new Occupants(all, index)));
    Languages languages = languagesOf(layout);
    Boundaries boundaries = new Boundaries(languages);

    ordering = new Ordering(boundaries, model.schema().enhancedClient(), diagnostics);
    shared = new SharedKeys(model, layout, diagnostics);
    doubted =
        new Distinctness(layout.primary(), languages, boundaries, shared, diagnostics)
            .prove(rows, Objects.requireNonNull(occupants.get(layout.primary())));
    exactness = new Exactness(kinds, doubted, languages, boundaries, diagnostics);
    isolation = new Isolation(model, layout, languages, boundaries, diagnostics);
    isolation.provePrefixes(all);
    model
        .items()
        .forEach(item -> new KeptTimes(item, layout.type(item.typeName()), diagnostics).prove());
  }

  /** Reports each fault, and returns the plan with what holds written into its accesses. */
  public static Plan prove(TableModel model, Plan plan, Diagnostics diagnostics) {
    Prover prover = new Prover(model, plan.layout(), diagnostics);
    return plan.withAccesses(
        plan.accesses().stream().map(a -> a.withProved(prover.prove(a))).toList());
  }

  /**
   * Two types whose keys in the table can meet, and whether declaring them overlapping would do.
   */
  public record Collision(String first, String second, boolean canBeDeclared) {}

  /** Lists them for a tool that writes models, whether or not they are declared. */
  public static List<Collision> collisions(TableModel model, Layout layout) {
    List<Kind> kinds = Kind.all(model, layout).stream().filter(Kind::handMade).toList();
    SharedKeys shared = new SharedKeys(model, layout, new Diagnostics());
    Overlaps overlaps = new Overlaps(languagesOf(layout));
    List<Collision> found = new ArrayList<>();
    for (int i = 0; i < kinds.size(); i++) {
      Kind first = kinds.get(i);
      for (Kind second : kinds.subList(i + 1, kinds.size())) {
        if (overlaps
            .between(
                first.keysIn(layout.primary()).orElseThrow(),
                second.keysIn(layout.primary()).orElseThrow())
            .isPresent()) {
          found.add(
              new Collision(first.name(), second.name(), shared.canBeToldApart(first, second)));
        }
      }
    }
    return found;
  }

  private static Languages languagesOf(Layout layout) {
    return new Languages(
        layout.types().stream()
            .anyMatch(type -> !type.having(TypeLayout.Trait.ISO_TIME).isEmpty()));
  }

  private List<String> prove(Access access) {
    if (!access.kind().hasPattern()) {
      if (doubted.contains(access.row())) {
        return List.of();
      }
      return List.of(
          "Distinct values give distinct keys.",
          access.kind() == Access.Kind.UNIQUE
              ? "No row outside the guard's namespace can have its key."
              : shared
                  .guarantee(access.row())
                  .orElse("No row of another kind can have the same key."));
    }
    PatternLayout pattern =
        alternatives.resolve(access, Objects.requireNonNull(patterns.get(access.name())));
    if (pattern.operation() == PatternLayout.Operation.SCAN) {
      return List.of();
    }
    shared.requireKindsShow(access, pattern);
    PatternLayout passedOver = access.passedOver();
    if (passedOver != null) {
      ordering.isInPlace(
          claim(access, passedOver, 0, passedOver.by(), passedOver.sortBy()),
          ProofProblem.PASSED_OVER);
    }
    IndexLayout index = layout.index(pattern.index());
    List<String> proved =
        new ArrayList<>(
            exactness.prove(access, pattern, index, Objects.requireNonNull(occupants.get(index))));
    proved.addAll(isolation.prove(access, pattern, kindsOf(pattern)));
    pattern.standIns().forEach(standIn -> proveStandIn(access, standIn));
    for (Ordering.Claim claim : claims(access, pattern)) {
      if (ordering.prove(claim) && !claim.sortBy().isEmpty()) {
        String rows = pattern.kinds().size() == 1 ? "Key order" : "Within its member, key order";
        proved.add(
            rows
                + " is the order of "
                + String.join(", then ", claim.sortBy())
                + ordering.reservation(claim)
                + ".");
      }
    }
    return proved;
  }

  /** A stand-in may read rows of other kinds, which it skips, but must miss none of its own. */
  private void proveStandIn(Access access, PatternLayout declared) {
    PatternLayout standIn = alternatives.resolve(access, declared);
    IndexLayout index = layout.index(standIn.index());
    exactness.prove(access, standIn, index, new Occupants(List.of(), index));
    isolation.prove(access, standIn, kindsOf(standIn));
    claims(access, standIn).forEach(ordering::prove);
  }

  private List<Kind> kindsOf(PatternLayout pattern) {
    return pattern.kinds().stream().map(name -> Objects.requireNonNull(kinds.get(name))).toList();
  }

  private List<Ordering.Claim> claims(Access access, PatternLayout pattern) {
    if (access.kind() != Access.Kind.COLLECTION) {
      return List.of(claim(access, pattern, 0, pattern.by(), pattern.sortBy()));
    }
    List<CollectionPattern.Member> members =
        Objects.requireNonNull(collections.get(access.name())).members().stream()
            .map(member -> pattern.isBackwards() ? member.reversed() : member)
            .toList();
    return IntStream.range(0, members.size())
        .mapToObj(
            i ->
                claim(
                    access, pattern, i, names(members.get(i).by()), names(members.get(i).sortBy())))
        .toList();
  }

  private Ordering.Claim claim(
      Access access, PatternLayout pattern, int member, List<String> by, List<String> sortBy) {
    IndexLayout index = layout.index(pattern.index());
    Kind kind = Objects.requireNonNull(kinds.get(pattern.kinds().get(member)));
    return new Ordering.Claim(
        access,
        index,
        kind.keysIn(index).orElseThrow(),
        layout.type(kind.ownerOrName()).main().key().templates().stream()
            .flatMap(template -> template.fields().stream())
            .toList(),
        carried(kind, index),
        Stream.concat(pattern.partition().stream(), pattern.sort().stream())
            .mapToInt(template -> template.fields().size())
            .sum(),
        by,
        sortBy);
  }

  private List<KeyPart.Field> carried(Kind kind, IndexLayout index) {
    List<KeyPart.Field> fields = new ArrayList<>();
    for (Placement keys : layout.type(kind.ownerOrName()).main().placements()) {
      List<TypedAttribute> attributes = layout.index(keys.index()).keys();
      for (int i = 0; i < attributes.size(); i++) {
        if (keys.index() == null || index.holds(attributes.get(i).name())) {
          fields.addAll(keys.templates().get(i).fields());
        }
      }
    }
    return fields;
  }

  private static List<String> names(List<Part> parts) {
    return parts.stream().map(Part::storedName).toList();
  }
}
