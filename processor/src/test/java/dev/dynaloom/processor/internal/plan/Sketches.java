package dev.dynaloom.processor.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.processor.Models;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.Sketch.Ask;
import dev.dynaloom.processor.internal.plan.Sketch.Column;
import dev.dynaloom.processor.internal.plan.Sketch.Group;
import dev.dynaloom.processor.internal.plan.Sketch.Item;
import dev.dynaloom.processor.internal.plan.Sketch.Link;
import dev.dynaloom.processor.internal.plan.Sketch.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes random valid models. All types draw on four fields, so that patterns often overlap. */
final class Sketches {
  private static final List<String> FIELDS = List.of("a", "b", "c", "d");
  private static final List<String> TYPE_NAMES = List.of("Task", "TaskList", "Item", "Note");
  private static final List<String> JAVA_TYPES =
      List.of(
          "String",
          "String",
          "long",
          "int",
          "BigDecimal",
          "UUID",
          "Instant",
          "Instant",
          "LocalDate",
          "LocalTime",
          "State",
          "boolean");
  private static final List<String> CONDITIONS =
      List.of("state = OPEN", "state in (OPEN, HELD)", "state != OPEN");

  private final Random random;
  private final boolean rich;
  private final Map<String, String> javaTypes = new HashMap<>();

  private Sketches(long seed, boolean rich) {
    // Neighbouring seeds give Random nearly the same first numbers.
    this.random = new Random(seed * 0x9E3779B97F4A7C15L);
    this.rich = rich;
    FIELDS.forEach(field -> javaTypes.put(field, rich ? pick(JAVA_TYPES) : "long"));
    javaTypes.put(Sketch.TAGS, pick(List.of("String", "String", "Instant", "BigDecimal", "UUID")));
  }

  /** Entities, patterns and collections alone: few enough choices to try them all. */
  static Sketch small(long seed) {
    return new Sketches(seed, false).model("small" + seed);
  }

  /**
   * Also edges, all kinds of key field and part, shards, local indexes, projections and tenants.
   */
  static Sketch rich(long seed) {
    Sketches maker = new Sketches(seed, true);
    Sketch sketch = maker.model("rich" + seed);
    return seed % 3 == 2 ? Variations.withTenants(sketch, maker.random) : sketch;
  }

  /** Reads many models in one run of the compiler, in the order given. */
  static List<TableModel> read(List<Sketch> sketches, Function<Sketch, String> source) {
    Diagnostics diagnostics = new Diagnostics();
    Map<String, TableModel> models = new HashMap<>();
    Models.read(diagnostics, sketches.stream().map(source).toArray(String[]::new))
        .forEach(m -> models.put(m.name(), m));
    assertThat(diagnostics.all()).isEmpty();
    return sketches.stream().map(sketch -> models.get(sketch.name())).toList();
  }

  private Sketch model(String name) {
    List<Item> entities =
        TYPE_NAMES.subList(0, 2 + random.nextInt(rich ? 3 : 2)).stream().map(this::entity).toList();
    List<Item> types = new ArrayList<>(entities);
    for (int i = rich ? random.nextInt(3) : 0; i > 0; i--) {
      types.add(edge("Link" + i, entities, i == 1));
    }
    Set<String> nodes =
        types.stream()
            .filter(t -> t.link() != null)
            .flatMap(t -> t.link().nodes().stream())
            .collect(Collectors.toSet());
    types.replaceAll(type -> type.withPatterns(patterns(type, nodes.contains(type.name()))));
    List<Group> groups = new ArrayList<>();
    for (int i = random.nextInt(4); i > 0; i--) {
      collection("group" + i, types, groups).ifPresent(groups::add);
    }
    return new Sketch(
        name, random.nextBoolean() ? '#' : '-', random.nextInt(3) == 0, types, groups);
  }

  private Item entity(String name) {
    List<String> ids = some(FIELDS.subList(0, 3), 1 + random.nextInt(3));
    List<Column> columns = new ArrayList<>();
    for (String field : FIELDS) {
      String type = javaTypes.get(field);
      boolean nullable = !ids.contains(field) && Character.isUpperCase(type.charAt(0)) && chance(3);
      columns.add(new Column(field, type, nullable, ids.contains(field) ? "@Id" : ""));
    }
    if (rich && chance(3)) {
      columns.add(new Column(Sketch.TAGS, "Set<" + javaTypes.get(Sketch.TAGS) + ">", false, ""));
    }
    return new Item(
        name, withCommon(columns), FIELDS.stream().filter(ids::contains).toList(), null, List.of());
  }

  /** The from end has its node's field names, so that the edge can join the node's collections. */
  private Item edge(String name, List<Item> entities, boolean mayLackPredicate) {
    List<Item> nodes = new ArrayList<>(List.of(pick(entities), pick(entities)));
    if (chance(4)) {
      nodes.add(pick(entities));
    }
    List<Column> columns = new ArrayList<>();
    for (int end = 0; end < nodes.size(); end++) {
      String role = List.of("From", "To", "Via").get(end);
      for (String id : nodes.get(end).ids()) {
        String field = end == 0 ? id : role.toLowerCase(Locale.ROOT) + id.toUpperCase(Locale.ROOT);
        columns.add(
            new Column(
                field,
                javaTypes.get(id),
                false,
                "@%s(value = %s.class, id = \"%s\")".formatted(role, nodes.get(end).name(), id)));
      }
    }
    List<String> ids = columns.stream().map(Column::name).toList();
    columns.add(new Column("d", javaTypes.get("d"), false, ""));
    boolean mirrored = random.nextBoolean();
    boolean loop = nodes.get(0).equals(nodes.get(1));
    boolean predicate = loop || !mayLackPredicate || random.nextBoolean();
    boolean inverse = mirrored && predicate && random.nextBoolean();
    String options =
        "mirrored = "
            + mirrored
            + ", enforced = "
            + random.nextBoolean()
            + (predicate ? ", predicate = \"P" + name + "\"" : "")
            + (inverse ? ", inverse = \"P" + name + "By\"" : "");
    Link link =
        new Link(options, nodes.stream().map(Item::name).toList(), mirrored && loop && !inverse);
    return new Item(name, withCommon(columns), ids, link, List.of());
  }

  private List<Ask> patterns(Item type, boolean isNode) {
    List<Ask> patterns = new ArrayList<>();
    for (int i = random.nextInt(type.link() == null ? 5 : 3); i > 0; i--) {
      List<String> fields =
          some(
              chance(3) && !isSymmetric(type) ? type.ids() : keyFields(type),
              1 + random.nextInt(3));
      int split = chance(8) ? 0 : 1 + random.nextInt(fields.size());
      List<Term> by = terms(fields.subList(0, split));
      List<String> rest = new ArrayList<>(fields.subList(split, fields.size()));
      by.stream()
          .filter(term -> term.view() != null && term.prefix() == 0 && random.nextBoolean())
          .forEach(term -> rest.add(0, term.field()));
      List<Term> sortBy =
          rest.stream()
              .map(
                  f -> by.stream().anyMatch(t -> t.field().equals(f)) ? new Term(f, null) : term(f))
              .map(this::sorted)
              .toList();
      Set<String> options = new HashSet<>();
      if (rich
          && !isNode
          && type.link() == null
          && by.contains(new Term(type.ids().get(0), null))
          && chance(4)) {
        options.add("local = true");
      } else if (rich && chance(6)) {
        options.add("shards = " + (2 + random.nextInt(2)));
      }
      if (chance(7)) {
        options.add("consistent = true");
      }
      if (rich && chance(5)) {
        options.add("returns");
      }
      patterns.add(new Ask("find" + i, by, sortBy, when(type, sortBy), options));
    }
    if (type.columns().stream().anyMatch(column -> column.name().equals(Sketch.TAGS))) {
      patterns.add(byEachTag(type));
    }
    return patterns;
  }

  private Ask byEachTag(Item type) {
    List<String> fields = some(keyFields(type), random.nextInt(3));
    int split = random.nextInt(fields.size() + 1);
    List<Term> by = new ArrayList<>(terms(fields.subList(0, split)));
    by.add(random.nextInt(split + 1), new Term(Sketch.TAGS, term(Sketch.TAGS).view()));
    List<Term> sortBy =
        terms(fields.subList(split, fields.size())).stream().map(this::sorted).toList();
    Set<String> options =
        new HashSet<>(some(List.of("consistent = true", "shards = 2"), random.nextInt(3)));
    options.add("returns");
    return new Ask("tagged", by, sortBy, when(type, sortBy), options);
  }

  private Optional<Group> collection(String name, List<Item> types, List<Group> earlier) {
    List<Term> by =
        !earlier.isEmpty() && random.nextBoolean()
            ? earlier.get(0).by()
            : terms(some(FIELDS.subList(0, 3), chance(4) ? 2 : 1));
    List<String> bound = by.stream().map(Term::field).toList();
    List<Item> able = types.stream().filter(type -> keyFields(type).containsAll(bound)).toList();
    Map<String, Ask> members = new LinkedHashMap<>();
    for (Item type : some(able, 1 + random.nextInt(3))) {
      List<String> free = keyFields(type).stream().filter(field -> !bound.contains(field)).toList();
      List<Term> sortBy =
          chance(3) ? terms(some(free, 1)).stream().map(this::sorted).toList() : List.of();
      members.put(type.name(), new Ask(name, by, sortBy, when(type, sortBy), Set.of()));
    }
    return members.isEmpty() ? Optional.empty() : Optional.of(new Group(name, chance(7), members));
  }

  private List<String> when(Item type, List<Term> sortBy) {
    List<String> clauses = new ArrayList<>();
    sortBy.stream()
        .filter(term -> type.column(term.field()).nullable())
        .forEach(term -> clauses.add(term.field() + " is present"));
    if (chance(7)) {
      clauses.add(pick(CONDITIONS));
    }
    return clauses;
  }

  private static List<String> keyFields(Item type) {
    return isSymmetric(type)
        ? List.of("d")
        : type.columns().stream()
            .map(Column::name)
            .filter(name -> !List.of("state", "serial", Sketch.TAGS).contains(name))
            .toList();
  }

  private static boolean isSymmetric(Item type) {
    return type.link() != null && type.link().symmetric();
  }

  private static List<Column> withCommon(List<Column> columns) {
    return Stream.concat(
            columns.stream(),
            Stream.of(
                new Column("state", "State", false, ""), new Column("serial", "int", false, "")))
        .toList();
  }

  private List<Term> terms(List<String> fields) {
    return fields.stream().map(this::term).toList();
  }

  private Term term(String field) {
    List<String> views =
        switch (javaTypes.getOrDefault(field, "")) {
          case "Instant" -> List.of("day", "hour", "week", "quarter");
          case "LocalDate" -> List.of("week", "quarter");
          case "String" -> List.of("ignoreCase");
          default -> List.of();
        };
    String view = !views.isEmpty() && chance(2) ? pick(views) : null;
    int prefix = "String".equals(javaTypes.get(field)) && chance(3) ? 1 + random.nextInt(4) : 0;
    return new Term(field, view, false, prefix, false);
  }

  /** The term, perhaps with the functions that only an order can have. */
  private Term sorted(Term term) {
    String type = javaTypes.getOrDefault(term.field(), "");
    boolean ordinal = type.equals("State") && !chance(4);
    boolean reversible = ordinal || !List.of("", "String", "State", "UUID").contains(type);
    return new Term(
        term.field(), term.view(), ordinal, term.prefix(), rich && reversible && chance(2));
  }

  private <T> List<T> some(List<T> values, int count) {
    List<T> copy = new ArrayList<>(values);
    Collections.shuffle(copy, random);
    return copy.subList(0, Math.min(count, copy.size()));
  }

  private <T> T pick(List<T> values) {
    return values.get(random.nextInt(values.size()));
  }

  private boolean chance(int oneIn) {
    return random.nextInt(oneIn) == 0;
  }
}
