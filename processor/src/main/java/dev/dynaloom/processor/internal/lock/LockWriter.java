package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.internal.layout.When;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Writes a lock as YAML, one fact to a line, leaving out what has its usual value. */
public final class LockWriter {
  static final String SHARD_HASH = "crc32";

  private static final String HEADER =
      """
      # Written by Dynaloom. Commit this file, and do not edit it.
      # It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
      """;

  private LockWriter() {}

  public static String write(Lock lock) {
    Mapping root =
        new Mapping()
            .put("format", number(Lock.FORMAT))
            .text("table", lock.table())
            .text("separator", String.valueOf(lock.separator()))
            .text("shardHash", SHARD_HASH)
            .put("keys", index(lock.primary()))
            .text("typeAttribute", lock.typeAttribute())
            .text("ttlAttribute", lock.ttlAttribute())
            .flag("stream", lock.stream())
            .flag("enhancedClient", lock.enhancedClient())
            .list("predicates", lock.predicates())
            .map("indexes", byName(lock.indexes(), IndexLayout::name), LockWriter::index)
            .map("droppedIndexes", byName(lock.dropped(), IndexLayout::name), LockWriter::index)
            .map(
                "droppedTypes",
                lock.droppedTypes(),
                revision -> new Mapping().put("revision", number(revision)).build(FlowStyle.FLOW))
            .put("types", mapping(lock.types(), LockWriter::type))
            .list("moving", lock.moving())
            // Always there and always last, so that a file that was cut short is noticed.
            .put("patterns", mapping(lock.patterns(), LockWriter::text));
    return HEADER + yaml(root.build(FlowStyle.BLOCK));
  }

  private static String yaml(Node node) {
    DumperOptions options = new DumperOptions();
    options.setSplitLines(false);
    options.setWidth(Integer.MAX_VALUE);
    options.setLineBreak(DumperOptions.LineBreak.UNIX);
    StringWriter text = new StringWriter();
    new Yaml(options).serialize(node, text);
    return text.toString();
  }

  private static Node index(IndexLayout index) {
    Mapping node =
        new Mapping()
            .flag("local", index.kind() == IndexLayout.Kind.LOCAL)
            .oneOrMore("partition", names(index.partition().stream()))
            .oneOrMore("sort", names(index.sort().stream()))
            .list(
                "numeric",
                names(index.keys().stream().filter(key -> key.type() == AttributeType.N)))
            .list(
                "binary",
                names(index.keys().stream().filter(key -> key.type() == AttributeType.B)));
    if (index.projection() != IndexLayout.Projection.ALL) {
      node.put("projects", sequence(index.included()));
    }
    return node.build(FlowStyle.FLOW);
  }

  private static Node type(Lock.Type type) {
    Mapping node = new Mapping().put("revision", number(type.stamp().revision()));
    node.list("fingerprints", type.stamp().fingerprints());
    if (type.stamp().revision() > 1 && type.stamp().fingerprints().isEmpty()) {
      // As release 0.1.0 wrote it, so that a lock changes only with its model.
      node.text("fingerprint", checksum(revised(type)));
    }
    if (type.stamp().floor() > 1) {
      node.put("floor", number(type.stamp().floor()));
    }
    node.list("id", type.id())
        .text("tenant", type.tenant())
        .text("version", type.version())
        .text("ttl", type.ttl());
    if (type.edge() != null) {
      node.put("edge", edge(type.edge()));
    }
    return node.map("parents", type.parents(), LockWriter::parent)
        .list("eventual", type.copying().eventual())
        .list("switched", type.copying().switched())
        .map("attributes", type.attributes(), LockWriter::attribute)
        .list("droppedAttributes", type.droppedAttributes())
        .map("rows", type.rows(), LockWriter::row)
        .map("aggregates", type.aggregates(), LockWriter::aggregate)
        .map("groupings", type.groupings(), LockWriter::grouping)
        .list("retired", type.retired())
        .map("upgrades", upgrades(type), LockWriter::upgrade)
        .map("storedNames", type.upgrades().storedNames(), LockWriter::text)
        .revision("oldestReadable", type.upgrades().oldestReadable())
        .list("superseded", type.upgrades().superseded())
        .build(FlowStyle.BLOCK);
  }

  private static Map<String, LockedUpgrades.Open> upgrades(Lock.Type type) {
    return byName(type.upgrades().open(), LockedUpgrades.Open::digest);
  }

  private static Node upgrade(LockedUpgrades.Open upgrade) {
    return new Mapping()
        .list("results", upgrade.results())
        .list("sources", upgrade.sources())
        .list("inputs", upgrade.inputs())
        .revision("since", upgrade.since())
        .build(FlowStyle.BLOCK);
  }

  /**
   * Tells two layouts of one revision apart: in a merge, where they conflict, and in a table, where
   * the backfill of one must not pass for the other's.
   */
  static String fingerprint(Lock.Type type) {
    return checksum(
        revised(type)
            .list("id", type.id())
            .list("eventual", type.copying().eventual())
            .map("attributes", type.attributes(), LockWriter::attribute)
            .map("upgrades", upgrades(type), LockWriter::upgrade));
  }

  /** Four hex digits, since every row stores them in a name. */
  static String fingerprint(Lock.Type type, LockedUpgrades.Open upgrade) {
    SortedMap<String, Lock.Attribute> results = new TreeMap<>(type.attributes());
    results
        .keySet()
        .removeIf(
            path ->
                upgrade.results().stream().noneMatch(name -> StoredShape.belongsTo(path, name)));
    String checksum =
        checksum(
            new Mapping()
                .list("before", upgrade.layout().before())
                .map("results", results, LockWriter::attribute));
    return checksum.substring(checksum.length() - 4);
  }

  private static Mapping revised(Lock.Type type) {
    Mapping revised =
        new Mapping()
            .text("version", type.version())
            .text("ttl", type.ttl())
            .map("rows", type.rows(), LockWriter::row)
            .map("aggregates", type.aggregates(), LockWriter::aggregate);
    if (type.edge() != null) {
      revised.put("edge", edge(type.edge()));
    }
    return revised.map("parents", type.parents(), LockWriter::parent);
  }

  private static String checksum(Mapping facts) {
    CRC32 sum = new CRC32();
    sum.update(yaml(facts.build(FlowStyle.BLOCK)).getBytes(StandardCharsets.UTF_8));
    return String.format(Locale.ROOT, "f%08x", sum.getValue());
  }

  private static Node edge(Lock.Edge edge) {
    return new Mapping()
        .list("nodes", edge.nodes())
        .flag("symmetric", edge.symmetric())
        .flag("enforced", edge.enforced())
        .revision("countedSince", edge.countedSince())
        .map(
            "copies",
            edge.copies(),
            copy ->
                new Mapping()
                    .text("end", label(copy.side()))
                    .text("source", copy.source())
                    .build(FlowStyle.FLOW))
        .build(FlowStyle.BLOCK);
  }

  private static Node parent(Lock.Parent parent) {
    return new Mapping()
        .text("node", parent.node())
        .list("attributes", parent.attributes())
        .revision("countedSince", parent.since().counted())
        .revision("parentFloor", parent.since().floor())
        .map(
            "copies",
            parent.copies(),
            source -> new Mapping().text("source", source).build(FlowStyle.FLOW))
        .map(
            "totals",
            parent.totals(),
            total ->
                new Mapping()
                    .text("sum", total.summed())
                    .condition(total.when())
                    .revision("begunIn", total.begunIn())
                    .revision("addedSince", total.addedSince())
                    .build(FlowStyle.FLOW))
        .build(FlowStyle.BLOCK);
  }

  private static Node attribute(Lock.Attribute attribute) {
    return new Mapping()
        .text("type", attribute.type())
        .flag("optional", attribute.optional())
        .text("default", attribute.defaultValue())
        .list("constants", attribute.constants())
        .build(FlowStyle.FLOW);
  }

  private static Node row(Lock.Row row) {
    return keys(new Mapping().text("role", label(row.role())), row.key())
        .list("only", row.only())
        .map(
            "indexes",
            numbered(row.indexes()),
            keys -> keys(new Mapping(), keys).build(FlowStyle.BLOCK))
        .build(FlowStyle.BLOCK);
  }

  private static Node aggregate(Lock.Aggregate aggregate) {
    return keys(new Mapping(), aggregate.key())
        .list("summed", aggregate.summed())
        .list("extremes", aggregate.extremes())
        .map(
            "indexes",
            numbered(aggregate.indexes()),
            keys -> keys(new Mapping(), keys).build(FlowStyle.BLOCK))
        .build(FlowStyle.BLOCK);
  }

  private static Node grouping(Groupings.Grouping grouping) {
    return new Mapping()
        .text("partition", grouping.partition())
        .list("extremes", grouping.extremes())
        .condition(grouping.when())
        .build(FlowStyle.BLOCK);
  }

  private static Mapping keys(Mapping node, Lock.Keys keys) {
    return node.oneOrMore(
            "partition", keys.partition().stream().map(KeyTemplate::toString).toList())
        .oneOrMore("sort", keys.sort().stream().map(KeyTemplate::toString).toList())
        .condition(keys.when())
        .flag("handMade", keys.handMade())
        .revision("since", keys.since())
        .flag("leaving", keys.leaving())
        .map(
            "held",
            keys.heldSince(),
            since -> new Mapping().put("since", number(since)).build(FlowStyle.FLOW));
  }

  /** A row's further keys in one index are {@code GSI1 (2)} and so on. */
  private static Map<String, Lock.Keys> numbered(List<Lock.Keys> placements) {
    Map<String, Lock.Keys> named = new LinkedHashMap<>();
    for (Lock.Keys keys : placements) {
      String name = Objects.requireNonNull(keys.index());
      for (int number = 2; named.containsKey(name); number++) {
        name = keys.index() + " (" + number + ")";
      }
      named.put(name, keys);
    }
    return named;
  }

  private static <T> Map<String, T> byName(List<T> values, Function<T, @Nullable String> name) {
    Map<String, T> byName = new LinkedHashMap<>();
    values.forEach(value -> byName.put(Objects.requireNonNull(name.apply(value)), value));
    return byName;
  }

  private static List<String> names(Stream<TypedAttribute> attributes) {
    return attributes.map(TypedAttribute::name).toList();
  }

  private static String label(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  private static <T> Node mapping(Map<String, T> values, Function<T, Node> write) {
    Mapping node = new Mapping();
    values.forEach((name, value) -> node.put(name, write.apply(value)));
    return node.build(FlowStyle.BLOCK);
  }

  private static Node sequence(List<String> texts) {
    return new SequenceNode(Tag.SEQ, texts.stream().map(LockWriter::text).toList(), FlowStyle.FLOW);
  }

  /** Anything that a change of line endings could alter is written as an escape. */
  private static Node text(String text) {
    boolean plain =
        text.chars().noneMatch(c -> Character.isISOControl(c) || c == 0x2028 || c == 0x2029);
    return new ScalarNode(
        Tag.STR, text, null, null, plain ? ScalarStyle.PLAIN : ScalarStyle.DOUBLE_QUOTED);
  }

  private static Node number(int number) {
    return new ScalarNode(Tag.INT, Integer.toString(number), null, null, ScalarStyle.PLAIN);
  }

  /** Builds a mapping without its null, false, zero and empty entries. */
  private static final class Mapping {
    private final List<NodeTuple> entries = new ArrayList<>();

    Mapping put(String key, Node value) {
      entries.add(new NodeTuple(LockWriter.text(key), value));
      return this;
    }

    Mapping text(String key, @Nullable String value) {
      return value == null ? this : put(key, LockWriter.text(value));
    }

    Mapping condition(String when) {
      return text("when", when.equals(When.ALWAYS.toString()) ? null : when);
    }

    Mapping flag(String key, boolean value) {
      return value
          ? put(key, new ScalarNode(Tag.BOOL, "true", null, null, ScalarStyle.PLAIN))
          : this;
    }

    Mapping revision(String key, int value) {
      return value == 0 ? this : put(key, number(value));
    }

    Mapping list(String key, List<String> values) {
      return values.isEmpty() ? this : put(key, sequence(values));
    }

    Mapping oneOrMore(String key, List<String> values) {
      return values.size() == 1 ? text(key, values.get(0)) : list(key, values);
    }

    <T> Mapping map(String key, Map<String, T> values, Function<T, Node> write) {
      return values.isEmpty() ? this : put(key, mapping(values, write));
    }

    Node build(FlowStyle style) {
      return new MappingNode(Tag.MAP, entries, style);
    }
  }
}
