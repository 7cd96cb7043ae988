package dev.dynaloom.processor.internal.plan;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A model as plain values, from which tests make source and work out answers of their own. */
record Sketch(
    String name,
    char separator,
    boolean enhancedClient,
    List<Item> types,
    List<Group> collections) {

  /** The one field that is a set, of which a term means each member. */
  static final String TAGS = "tags";

  /** The tenant field, which leads a {@code by} here and is not written in the source. */
  static final String TENANT = "org";

  record Column(String name, String javaType, boolean nullable, String annotation) {}

  /**
   * A field with the functions around it.
   *
   * @param view a bucket such as {@code day}, or {@code ignoreCase}, or null
   * @param prefix 0 for none
   */
  record Term(String field, String view, boolean ordinal, int prefix, boolean desc) {
    Term(String field, String view) {
      this(field, view, false, 0, false);
    }

    boolean isBucket() {
      return view != null && !view.equals("ignoreCase");
    }

    List<String> functions() {
      return Stream.of(
              field.equals(TAGS) ? "each" : null,
              view,
              ordinal ? "ordinal" : null,
              prefix > 0 ? "prefix" : null,
              desc ? "desc" : null)
          .filter(Objects::nonNull)
          .toList();
    }

    @Override
    public String toString() {
      String text = field;
      for (String function : functions()) {
        text = function + "(" + text + (function.equals("prefix") ? ", " + prefix : "") + ")";
      }
      return text;
    }
  }

  /** A pattern, or one type's part in a collection. */
  record Ask(
      String name, List<Term> by, List<Term> sortBy, List<String> when, Set<String> options) {
    boolean consistent() {
      return options.contains("consistent = true");
    }
  }

  /** An edge's options, with the types of its from, to and via nodes. */
  record Link(String options, List<String> nodes, boolean symmetric) {}

  record Item(String name, List<Column> columns, List<String> ids, Link link, List<Ask> patterns) {
    Column column(String field) {
      return columns.stream()
          .filter(column -> column.name().equals(field))
          .findFirst()
          .orElseThrow();
    }

    boolean hasTenant() {
      return ids.contains(TENANT);
    }

    Item withPatterns(List<Ask> others) {
      return new Item(name, columns, ids, link, others);
    }
  }

  record Group(String name, boolean consistent, Map<String, Ask> members) {
    List<Term> by() {
      return members.values().iterator().next().by();
    }
  }

  Item type(String wanted) {
    return types.stream().filter(type -> type.name().equals(wanted)).findFirst().orElseThrow();
  }

  /** An earlier version of the model, which lacks some of its patterns, collections and types. */
  Sketch earlier(Random random) {
    Set<String> needed = new HashSet<>(Set.of(types.get(0).name()));
    List<Item> kept = new ArrayList<>();
    for (int i = types.size() - 1; i >= 0; i--) {
      Item type = types.get(i);
      if (needed.contains(type.name()) || random.nextInt(4) > 0) {
        needed.add(type.name());
        needed.addAll(type.link() == null ? List.of() : type.link().nodes());
        // A local index cannot be added later.
        kept.add(
            0,
            type.withPatterns(
                type.patterns().stream()
                    .filter(p -> p.options().contains("local = true") || random.nextBoolean())
                    .toList()));
      }
    }
    List<Group> groups = new ArrayList<>();
    for (Group group : collections) {
      Map<String, Ask> members = new LinkedHashMap<>(group.members());
      members.keySet().retainAll(needed);
      if (!members.isEmpty() && random.nextInt(3) > 0) {
        groups.add(new Group(group.name(), group.consistent(), members));
      }
    }
    return new Sketch(name, separator, enhancedClient, kept, groups);
  }

  String source() {
    return source(null);
  }

  /** The model as Java, with its declarations shuffled if {@code random} is given. */
  String source(Random random) {
    StringBuilder text = new StringBuilder("package " + name + ";\n");
    text.append(
        "import dev.dynaloom.*; import java.math.*; import java.time.*; import java.util.*;\n");
    text.append(
        "@Table(name = \"%s\", separator = '%s', enhancedClient = %b, entities = {%s}, edges = {%s})\n"
            .formatted(
                name, separator, enhancedClient, classes(false, random), classes(true, random)));
    for (Group group : shuffled(collections, random)) {
      String members =
          shuffled(group.members().entrySet(), random).stream()
              .map(
                  m ->
                      "@Member(value = %s.class, sortBy = {%s}, when = \"%s\")"
                          .formatted(m.getKey(), quoted(m.getValue().sortBy()), when(m.getValue())))
              .collect(Collectors.joining(", "));
      text.append(
          "@ItemCollection(name = \"%s\", by = {%s}, consistent = %s, members = {%s})\n"
              .formatted(group.name(), quoted(group.by()), group.consistent(), members));
    }
    text.append("@Suppress(\"DL207\") interface Root {}\nenum State { OPEN, HELD, OPEN_AGAIN }\n");
    shuffled(types, random).forEach(type -> append(text, type, random));
    return text.toString();
  }

  private static void append(StringBuilder text, Item type, Random random) {
    text.append(type.link() == null ? "@Entity\n" : "@Edge(" + type.link().options() + ")\n");
    for (Ask ask : shuffled(type.patterns(), random)) {
      String options =
          ask.options().stream()
              .sorted()
              .map(
                  option ->
                      ", "
                          + (option.equals("returns")
                              ? "returns = " + type.name() + "Brief.class"
                              : option))
              .collect(Collectors.joining());
      text.append(
          "@AccessPattern(name = \"%s\", by = {%s}, sortBy = {%s}, when = \"%s\"%s)\n"
              .formatted(ask.name(), quoted(ask.by()), quoted(ask.sortBy()), when(ask), options));
    }
    String components =
        type.columns().stream()
            .map(
                c ->
                    c.annotation()
                        + (c.nullable() ? " @Nullable " : " ")
                        + c.javaType()
                        + " "
                        + c.name())
            .collect(Collectors.joining(", "));
    text.append(
        "record %s(%s) {}\nrecord %1$sBrief(int serial, State state) {}\n"
            .formatted(type.name(), components));
  }

  private String classes(boolean edges, Random random) {
    return shuffled(types, random).stream()
        .filter(type -> (type.link() != null) == edges)
        .map(type -> type.name() + ".class")
        .collect(Collectors.joining(", "));
  }

  private static String when(Ask ask) {
    return String.join(" and ", ask.when());
  }

  private static String quoted(List<Term> terms) {
    return terms.stream()
        .filter(term -> !term.field().equals(TENANT))
        .map(term -> "\"" + term + "\"")
        .collect(Collectors.joining(", "));
  }

  private static <T> List<T> shuffled(Collection<T> values, Random random) {
    List<T> copy = new ArrayList<>(values);
    if (random != null) {
      Collections.shuffle(copy, random);
    }
    return copy;
  }
}
