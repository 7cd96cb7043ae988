package dev.dynaloom.processor.internal.plan.match;

import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.lock.Lock;
import dev.dynaloom.processor.internal.plan.LayoutNames;
import dev.dynaloom.processor.internal.plan.PlanProblem;
import dev.dynaloom.processor.internal.plan.draft.CollectionDraft;
import dev.dynaloom.processor.internal.plan.draft.CollectionDraft.Match;
import dev.dynaloom.processor.internal.plan.draft.NodePartition;
import dev.dynaloom.processor.internal.plan.draft.Sides;
import dev.dynaloom.processor.internal.plan.draft.TypeDraft;
import dev.dynaloom.processor.internal.plan.key.Indexes;
import dev.dynaloom.processor.internal.plan.key.Key;
import dev.dynaloom.processor.internal.plan.key.KeyFields;
import dev.dynaloom.processor.internal.plan.key.KeySuitability;
import dev.dynaloom.processor.internal.plan.key.KeyTemplates;
import dev.dynaloom.processor.internal.plan.key.Need;
import dev.dynaloom.processor.internal.plan.key.Slot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Serves what it can with the keys that exist: hand-made ones, edges' rows, and locked ones. */
public final class Matching {
  private final Indexes indexes;
  private final @Nullable Lock lock;
  private final Diagnostics diagnostics;
  private final Map<Key.Partition, List<Key>> occupants = new HashMap<>();

  /** The partitions that some query reads whole, so that no other type may move in. */
  private final Set<Key.Partition> readWhole = new HashSet<>();

  public Matching(Indexes indexes, @Nullable Lock lock, Diagnostics diagnostics) {
    this.indexes = indexes;
    this.lock = lock;
    this.diagnostics = diagnostics;
  }

  public void match(
      Collection<TypeDraft> drafts,
      List<CollectionDraft> collections,
      Collection<NodePartition> nodes) {
    if (lock != null) {
      new OwnIndexes(indexes, lock, drafts).claim();
    }
    for (TypeDraft draft : drafts) {
      draft.keys.forEach(
          k -> occupants.computeIfAbsent(k.partition(), p -> new ArrayList<>()).add(k));
      draft.needs.stream()
          .filter(need -> !need.isMembership() && !indexes.givesOwnIndex(need))
          .forEach(need -> match(draft, need));
    }
    nodes.forEach(node -> readWhole.add(node.main().partition()));
    collections.forEach(this::match);
    collections.stream().filter(collection -> !collection.isServed()).forEach(this::findAnchors);
  }

  private void match(TypeDraft draft, Need need) {
    List<Key> candidates = candidates(draft, need);
    String named = need.options.index();
    Optional<Key> serving = serving(draft, need);
    if (serving.isPresent()) {
      draft.served.put(need, serving.get());
      return;
    }
    Optional<Key> misordered =
        candidates.stream()
            .filter(k -> k.handMade() && KeySuitability.obstacle(k, need, indexes).isEmpty())
            .findFirst();
    if (named == null) {
      misordered.ifPresent(key -> draft.passedOver.put(need, key));
    } else if (misordered.isPresent()) {
      // The prover refuses this, with two keys that are out of order.
      draft.served.put(need, misordered.get());
    } else {
      reportNamed(need, named, candidates);
    }
  }

  private void match(CollectionDraft collection) {
    CollectionDraft.Member first = collection.members.get(0);
    List<Match> complete = new ArrayList<>();
    for (Key key : candidates(first.draft(), first.need())) {
      for (boolean backwards : collection.isReversible() ? List.of(true, false) : List.of(false)) {
        Map<Need, Key> keys = keysBeside(collection, first.need(backwards), key, backwards);
        if (keys.size() == collection.members.size()
            && bindsAll(keys)
            && (!backwards || liesBeforeParent(collection, keys))) {
          complete.add(new Match(keys, backwards));
        }
      }
    }
    collection.matches.addAll(complete);
    // Hand-made keys cannot be improved on, so they serve even if they read more than they return.
    Optional<Match> chosen =
        complete.stream()
            .filter(this::holdsOnly)
            .findFirst()
            .or(
                () ->
                    complete.stream()
                        .filter(match -> match.keys().values().stream().allMatch(Key::handMade))
                        .findFirst());
    String named = collection.declared.index();
    if (chosen.isPresent()) {
      serve(collection, chosen.get());
    } else if (named != null) {
      CollectionDraft.Member culprit =
          collection.members.stream()
              .filter(m -> serving(m.draft(), m.need()).isEmpty())
              .findFirst()
              .orElse(first);
      reportNamed(culprit.need(), named, candidates(culprit.draft(), culprit.need()));
    }
  }

  private void serve(CollectionDraft collection, Match match) {
    if (match.backwards()) {
      collection.turnRound();
    }
    collection.members.forEach(
        m -> m.draft().served.put(m.need(), Objects.requireNonNull(match.keys().get(m.need()))));
    if (CollectionDraft.prefix(match.keys()).isEmpty()) {
      readWhole.add(match.partition());
    }
  }

  private static boolean liesBeforeParent(CollectionDraft collection, Map<Need, Key> keys) {
    return collection.members.stream()
        .allMatch(
            member -> {
              Key key = Objects.requireNonNull(keys.get(member.need(true)));
              return !key.handMade() && Sides.isBefore(key) != member.single();
            });
  }

  private void findAnchors(CollectionDraft collection) {
    for (CollectionDraft.Member member : collection.members) {
      for (Key key : member.draft().keys) {
        if (key.handMade()
            || isReserved(key)
            || key.role() == RowLayout.Role.LOOKUP
            || readWhole.contains(key.partition())) {
          continue;
        }
        Map<Need, Key> keys = keysBeside(collection, member.need(), key, false);
        if (!keys.isEmpty()
            && KeySuitability.fillsPartition(key, member.need())
            && keys.values().containsAll(occupants.getOrDefault(key.partition(), List.of()))) {
          String index = key.index();
          collection.anchors.putIfAbsent(
              index == null ? Slot.TABLE : new Slot(Slot.Kind.GLOBAL, index), keys);
        }
      }
    }
  }

  /** Each member's key in the same partition as {@code key}; none if that one does not serve. */
  private Map<Need, Key> keysBeside(
      CollectionDraft collection, Need owner, Key key, boolean backwards) {
    Map<Need, Key> keys = new LinkedHashMap<>();
    if (!KeySuitability.serves(key, owner, indexes)) {
      return keys;
    }
    for (CollectionDraft.Member member : collection.members) {
      Need need = member.need(backwards);
      List<KeyTemplate> wanted = KeyTemplates.translate(key.placement().partition(), owner, need);
      member.draft().keys.stream()
          .filter(other -> Objects.equals(other.index(), key.index()))
          .filter(other -> other.placement().partition().equals(wanted))
          .filter(other -> KeySuitability.serves(other, need, indexes))
          .findFirst()
          .ifPresent(other -> keys.put(need, other));
    }
    return keys;
  }

  /** Whether every part of {@code by} is in the partition key or in the shared prefix. */
  private static boolean bindsAll(Map<Need, Key> keys) {
    Map.Entry<Need, Key> first = keys.entrySet().iterator().next();
    Set<String> bound = new HashSet<>(KeyFields.names(first.getValue().partitionFields()));
    CollectionDraft.prefix(keys).forEach(prefix -> bound.addAll(KeyFields.names(prefix.fields())));
    return bound.containsAll(first.getKey().bound());
  }

  private boolean holdsOnly(Match match) {
    List<Key> all = occupants.getOrDefault(match.partition(), List.of());
    String prefix = Placement.lead(CollectionDraft.prefix(match.keys()));
    PatternLayout.Span span = Sides.span(match.keys(), match.backwards(), all);
    return all.stream()
        .filter(other -> !match.keys().containsValue(other))
        .allMatch(
            other ->
                span == null
                    ? !KeyTemplates.overlap(prefix, other.lead())
                    : !span.meets(other.lead()));
  }

  private boolean isReserved(Key key) {
    return key.isOptional() && key.index() != null && !indexes.isOpen(key.index());
  }

  /**
   * The keys to try, those in the place that the lock gives the pattern first. The lock does not
   * tell a lookup row from the table's own keys, so one that was made for this need goes before
   * them.
   */
  private List<Key> candidates(TypeDraft draft, Need need) {
    String named = need.options.index();
    String locked = lock == null ? null : lock.patterns().get(need.name());
    return draft.keys.stream()
        .filter(key -> !isReserved(key) && (named == null || named.equals(key.index())))
        .sorted(
            Comparator.comparing(
                    (Key key) ->
                        !Objects.requireNonNullElse(key.index(), Lock.TABLE).equals(locked))
                .thenComparing(draft::wasLeaving)
                .thenComparing(
                    key -> !key.kind().equals(LayoutNames.lookup(draft.item, need.label))))
        .toList();
  }

  private Optional<Key> serving(TypeDraft draft, Need need) {
    return candidates(draft, need).stream()
        .filter(key -> KeySuitability.serves(key, need, indexes))
        .findFirst();
  }

  private void reportNamed(Need need, String index, List<Key> candidates) {
    String reason =
        candidates.isEmpty()
            ? need.item.typeName() + " has no keys there"
            : KeySuitability.obstacle(candidates.get(0), need, indexes)
                .orElse(
                    KeySuitability.sorts(candidates.get(0), need)
                        ? "the members' partition keys there differ"
                        : "it does not sort " + need.item.typeName() + " as declared");
    diagnostics.report(PlanProblem.INDEX_CANNOT_SERVE, need.location, index, need.name(), reason);
  }
}
