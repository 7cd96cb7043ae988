package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.Stamp;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.Location;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads what {@link LockWriter} wrote, and refuses whatever the planner could not rely on. */
public final class LockReader {
  private static final Pattern CONFLICT = Pattern.compile("(?<![^\\r\\n])(?:<{7}|={7}|>{7})");

  private static final Reference.Side[] ENDS = {
    Reference.Side.FROM, Reference.Side.TO, Reference.Side.VIA
  };

  private final char separator;
  private final IndexLayout primary;
  private final Map<String, IndexLayout> indexes;

  private LockReader(Section root) {
    String text = root.text("separator");
    if (!text.equals("#") && !text.equals("-")) {
      throw root.damage("separator", "the separator must be '#' or '-'");
    }
    if (!root.text("shardHash").equals(LockWriter.SHARD_HASH)) {
      throw root.damage("shardHash", "the shard hash must be " + LockWriter.SHARD_HASH);
    }
    separator = text.charAt(0);
    primary = root.section("keys").read(section -> index(null, section));
    indexes = root.each("indexes", LockReader::index);
  }

  /** Returns nothing if the lock cannot be used, and has then reported why. */
  public static Optional<Lock> read(String path, String text, Diagnostics diagnostics) {
    int conflict = conflictLine(text);
    if (conflict > 0) {
      diagnostics.report(LockProblem.MERGE_CONFLICT, Location.inFile(path, conflict));
      return Optional.empty();
    }
    try {
      Section root = Section.parse(text);
      int format = root.number("format");
      if (format > Lock.FORMAT) {
        diagnostics.report(LockProblem.NEWER_FORMAT, Location.inFile(path, 0), format, Lock.FORMAT);
        return Optional.empty();
      }
      if (format < 1) {
        throw root.damage("format", "there is no format " + format);
      }
      return Optional.of(root.read(new LockReader(root)::lock));
    } catch (DamagedLock damage) {
      diagnostics.report(
          LockProblem.DAMAGED,
          Location.inFile(path, damage.line),
          Objects.requireNonNull(damage.getMessage()));
      return Optional.empty();
    }
  }

  private static int conflictLine(String text) {
    Matcher marker = CONFLICT.matcher(text);
    return marker.find() ? (int) text.substring(0, marker.end()).lines().count() : 0;
  }

  private Lock lock(Section root) {
    if (!root.has("types") || !root.has("patterns")) {
      throw new DamagedLock(0, "it lacks 'types' or 'patterns', so it may have been cut short");
    }

    return new Lock(
        root.text("table"),
        separator,
        primary,
        root.optionalText("typeAttribute"),
        root.optionalText("ttlAttribute"),
        root.flag("stream"),
        root.flag("enhancedClient"),
        List.copyOf(indexes.values()),
        List.copyOf(root.each("droppedIndexes", LockReader::index).values()),
        root.list("predicates"),
        new TreeMap<>(root.each("types", this::type)),
        new TreeMap<>(root.each("droppedTypes", (name, type) -> type.number("revision"))),
        root.list("moving"),
        root.texts("patterns"));
  }

  private static IndexLayout index(@Nullable String name, Section section) {
    Map<String, AttributeType> types = new HashMap<>();
    section.list("numeric").forEach(key -> types.put(key, AttributeType.N));
    section.list("binary").forEach(key -> types.put(key, AttributeType.B));
    Function<String, List<TypedAttribute>> keys =
        role ->
            section.list(role).stream()
                .map(key -> new TypedAttribute(key, types.getOrDefault(key, AttributeType.S)))
                .toList();
    IndexLayout.Kind kind =
        section.flag("local") ? IndexLayout.Kind.LOCAL : IndexLayout.Kind.GLOBAL;
    IndexLayout index =
        new IndexLayout(
            name,
            name == null ? IndexLayout.Kind.TABLE : kind,
            keys.apply("partition"),
            keys.apply("sort"),
            IndexLayout.Projection.ALL,
            List.of());
    if (index.partition().isEmpty()) {
      throw section.damage("partition", "'partition' is missing");
    }
    return section.has("projects") ? index.including(section.list("projects")) : index;
  }

  private Lock.Type type(String name, Section section) {
    Stamp stamp =
        new Stamp(
            section.number("revision"),
            section.has("floor") ? section.number("floor") : 1,
            section.list("fingerprints"));
    if (stamp.floor() < 1 || stamp.floor() > stamp.revision()) {
      throw section.damage("revision", "the floor of " + name + " must be from 1 to its revision");
    }
    if (stamp.fingerprints().size() >= stamp.revision()
        || !stamp.fingerprints().stream().allMatch(text -> text.matches("f[0-9a-f]{8}"))) {
      throw section.damage("fingerprints", "these cannot be the fingerprints of " + name);
    }
    section.ignore("fingerprint");
    Map<String, Lock.Row> rows = section.each("rows", (kind, row) -> row(row, stamp));
    List<String> mains =
        rows.entrySet().stream()
            .filter(r -> r.getValue().role() == RowLayout.Role.MAIN)
            .map(Map.Entry::getKey)
            .toList();
    if (!mains.equals(List.of(name))) {
      throw section.damage("rows", name + " must have one main row, under its own name");
    }
    Lock.Type type =
        new Lock.Type(
            stamp,
            section.list("id"),
            section.optionalText("version"),
            section.optionalText("ttl"),
            section.optionalText("tenant"),
            section.has("edge") ? section.section("edge").read(LockReader::edge) : null,
            new TreeMap<>(section.each("parents", (field, parent) -> parent(parent))),
            new Lock.Copying(section.list("eventual"), section.list("switched")),
            new TreeMap<>(section.each("attributes", (path, attribute) -> attribute(attribute))),
            section.list("droppedAttributes"),
            new TreeMap<>(rows),
            new TreeMap<>(
                section.each(
                    "aggregates",
                    (kind, a) ->
                        new Lock.Aggregate(
                            keys(a, primary, stamp),
                            a.list("summed"),
                            a.list("extremes"),
                            inIndexes(a, stamp)))),
            new TreeMap<>(section.each("groupings", (kind, grouping) -> grouping(grouping))),
            section.list("retired"),
            upgrades(section, stamp));
    if (rows.values().stream()
        .anyMatch(row -> row.key().leaving() && row.role() != RowLayout.Role.LOOKUP)) {
      throw section.damage("rows", "only keys in an index and lookup rows can be leaving");
    }
    Lock.Keys key = type.main().key();
    if (type.id().isEmpty()
        || (!key.handMade() && !key.placement().inputs().equals(Set.copyOf(type.id())))) {
      throw section.damage("id", "the key of " + name + " is not made of its id");
    }
    return type;
  }

  private static LockedUpgrades upgrades(Section type, Stamp stamp) {
    Map<String, LockedUpgrades.Open> open =
        type.each(
            "upgrades",
            (digest, upgrade) ->
                new LockedUpgrades.Open(
                    upgrade.list("results"),
                    upgrade.list("sources"),
                    upgrade.list("inputs"),
                    digest,
                    revision(upgrade, "since", stamp)));
    if (open.values().stream().anyMatch(upgrade -> upgrade.since() == 0)) {
      throw type.damage("upgrades", "an upgrade lacks 'since'");
    }
    return new LockedUpgrades(
        List.copyOf(open.values()),
        type.texts("storedNames"),
        revision(type, "oldestReadable", stamp),
        type.list("superseded"));
  }

  private static int revision(Section section, String key, Stamp stamp) {
    int revision = section.has(key) ? section.number(key) : 0;
    if (revision > stamp.revision()) {
      throw section.damage(key, "'" + key + "' is later than the type's revision");
    }
    return revision;
  }

  private static Lock.Edge edge(Section section) {
    List<String> nodes = section.list("nodes");
    Map<String, Lock.Copy> copies =
        section.each(
            "copies", (name, c) -> new Lock.Copy(c.constant("end", ENDS), c.text("source")));
    boolean copiesVia =
        copies.values().stream().anyMatch(copy -> copy.side() == Reference.Side.VIA);
    if (nodes.size() < (copiesVia ? 3 : 2)) {
      throw section.damage("nodes", "an end of this edge has no node");
    }
    return new Lock.Edge(
        nodes,
        section.flag("symmetric"),
        section.flag("enforced"),
        revision(section, "countedSince"),
        new TreeMap<>(copies));
  }

  private static Lock.Parent parent(Section section) {
    Map<String, Lock.Total> totals =
        section.each(
            "totals",
            (name, total) ->
                new Lock.Total(
                    total.optionalText("sum"),
                    Objects.requireNonNullElse(total.optionalText("when"), When.ALWAYS.toString()),
                    revision(total, "begunIn"),
                    revision(total, "addedSince")));
    return new Lock.Parent(
        section.text("node"),
        section.list("attributes"),
        new TreeMap<>(section.each("copies", (name, copy) -> copy.text("source"))),
        new TreeMap<>(totals),
        new Reference.Since(revision(section, "countedSince"), revision(section, "parentFloor")));
  }

  private static int revision(Section section, String key) {
    return section.has(key) ? section.number(key) : 0;
  }

  private static Groupings.Grouping grouping(Section section) {
    return new Groupings.Grouping(
        section.text("partition"),
        section.list("extremes"),
        Objects.requireNonNullElse(section.optionalText("when"), When.ALWAYS.toString()));
  }

  private static Lock.Attribute attribute(Section section) {
    return new Lock.Attribute(
        section.text("type"),
        section.flag("optional"),
        section.optionalText("default"),
        section.list("constants"));
  }

  private List<Lock.Keys> inIndexes(Section section, Stamp stamp) {
    Map<String, Lock.Keys> placements =
        section.each(
            "indexes",
            (name, keys) -> {
              IndexLayout index = indexes.get(name.replaceFirst(" \\([0-9]+\\)$", ""));
              if (index == null) {
                throw section.damage(
                    "indexes", "index " + name + " is not listed under 'indexes' at the top");
              }
              return keys(keys, index, stamp);
            });
    return List.copyOf(placements.values());
  }

  private Lock.Row row(Section section, Stamp stamp) {
    List<Lock.Keys> placements = inIndexes(section, stamp);
    return new Lock.Row(
        section.constant("role", RowLayout.Role.values()),
        keys(section, primary, stamp),
        placements,
        section.list("only"));
  }

  private Lock.Keys keys(Section section, IndexLayout index, Stamp stamp) {
    int since = revision(section, "since", stamp);
    return new Lock.Keys(
        index.name(),
        templates(section, "partition", index.partition().size()),
        templates(section, "sort", index.sort().size()),
        Objects.requireNonNullElse(section.optionalText("when"), When.ALWAYS.toString()),
        section.flag("handMade"),
        since,
        section.flag("leaving"),
        new TreeMap<>(section.each("held", (attribute, held) -> revision(held, "since", stamp))));
  }

  private List<KeyTemplate> templates(Section section, String key, int count) {
    List<String> texts = section.list(key);
    if (texts.size() != count || texts.contains("")) {
      throw section.damage(
          key, "'" + key + "' must have " + count + (count == 1 ? " template" : " templates"));
    }
    try {
      return texts.stream().map(text -> KeyTemplate.parse(separator, text)).toList();
    } catch (KeyException e) {
      throw section.damage(key, Objects.requireNonNull(e.getMessage()));
    }
  }
}
