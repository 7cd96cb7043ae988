package dev.dynaloom.acceptance.mixed;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Every question about the live values of a type. A new kind of read is one more method. */
final class Questions {
  private final Model model;
  private final Type type;
  private final Reference reference;

  Questions(Model model, Type type, Reference reference) {
    this.model = model;
    this.type = type;
    this.reference = reference;
  }

  List<Question> all() {
    return Stream.of(values(), patterns(), unique(), listings(), counts())
        .flatMap(Function.identity())
        .toList();
  }

  private Stream<Question> values() {
    return Stream.of(
        finding(
            "main rows",
            "getAll",
            value -> true,
            release -> {
              List<Object> keys = Key.all(type).stream().map(release::javaKey).toList();
              return ((Map<?, ?>) release.call(type.name, "getAll", keys)).values();
            }));
  }

  private Stream<Question> patterns() {
    return type.patterns.stream()
        .flatMap(
            pattern ->
                Stream.concat(
                    type.field(pattern.by().field()).shape().arguments().stream()
                        .map(argument -> query(pattern, argument, null)),
                    filtered(pattern)));
  }

  /** Asks for the first value that the pattern finds, by each field that upgrades concern. */
  private Stream<Question> filtered(Pattern pattern) {
    for (Object argument : type.field(pattern.by().field()).shape().arguments()) {
      Map<String, Object> value =
          live().filter(each -> pattern.finds(each, argument)).findFirst().orElse(null);
      if (value != null) {
        return type.changing().stream()
            .filter(field -> pattern.gives(field.name()) && value.containsKey(field.name()))
            .map(field -> query(pattern, argument, new Equals(field, value.get(field.name()))));
      }
    }
    return Stream.empty();
  }

  private Question query(Pattern pattern, Object argument, Equals filter) {
    Shape by = type.field(pattern.by().field()).shape();
    Stream<Map<String, Object>> expected =
        live()
            .filter(value -> pattern.finds(value, argument))
            .filter(
                value -> filter == null || filter.value().equals(value.get(filter.field().name())))
            .map(value -> narrowed(value, pattern));
    return question(
        pattern.basisIn(type),
        pattern.name() + "(" + argument + ")" + (filter == null ? "" : " with " + filter),
        expected,
        release -> {
          Object java = by instanceof Choice ? by.toJava(argument, release.build()) : argument;
          Object query = release.call(type.name, pattern.name(), java);
          List<?> found =
              filter == null
                  ? inPages(query)
                  : (List<?>)
                      Reflect.call(Reflect.call(query, "filter", filter.lambda(release)), "list");
          Part sortBy = pattern.sortBy();
          assertThat(
                  found.stream()
                      .map(each -> sortBy.rank(Reflect.call(each, sortBy.field())))
                      .toList())
              .isSorted();
          return found;
        });
  }

  private static Map<String, Object> narrowed(Map<String, Object> value, Pattern pattern) {
    value.keySet().removeIf(field -> !pattern.gives(field));
    return value;
  }

  private static List<?> inPages(Object query) {
    List<Object> found = new ArrayList<>();
    Object cursor = null;
    do {
      Object page = Reflect.call(query, "page", 2, cursor);
      found.addAll((List<?>) Reflect.call(page, "items"));
      cursor = ((Optional<?>) Reflect.call(page, "cursor")).orElse(null);
    } while (cursor != null);
    return found;
  }

  private Stream<Question> unique() {
    return Scalar.ADDRESSES.stream()
        .filter(any -> type.has(Field.Role.UNIQUE))
        .map(
            email ->
                finding(
                    "guards",
                    "getByEmail(" + email + ")",
                    value -> email.equals(type.claim(value)),
                    release -> release.call(type.name, "getByEmail", email)));
  }

  private Stream<Question> listings() {
    return type.ends.stream().flatMap(end -> nodesAt(end).map(node -> listing(end, node)));
  }

  private Question listing(Type.End end, Key node) {
    Long id = node.id().get(0);
    boolean mirrors = end.listing().equals("to") && type.has(Type.Trait.MIRRORED);
    return finding(
        mirrors ? "mirrors" : end.listing(),
        end.listing() + "(" + id + ")",
        value -> id.equals(value.get(end.field())),
        release -> list(release, end.listing(), release.javaKey(node)));
  }

  private Stream<Question> counts() {
    return type.ends.stream()
        .filter(any -> type.has(Type.Trait.ENFORCED))
        .flatMap(
            end ->
                nodesAt(end)
                    .filter(node -> reference.live(node) != null)
                    .map(node -> count(end, node)));
  }

  /** The total includes children, also those that only newer code knows and has counted. */
  private Question count(Type.End end, Key node) {
    List<Type> children =
        reference.types().stream().filter(other -> node.type().equals(other.parent)).toList();
    boolean allAreCounted =
        children.stream()
            .allMatch(child -> reference.writersAgree(child.name, its -> its.parent != null));
    long links = reference.linksAt(node, type).size();
    long total =
        links
            + children.stream()
                .mapToLong(child -> reference.childrenOf(node.id().get(0), child.name).size())
                .sum();
    return new Question(
        "counts of "
            + node.type()
            + model.childrenOf(model.type(node.type())).stream().map(child -> child.name).toList(),
        "edgeCounts(" + node + ")",
        release -> {
          Object counts = release.call(node.type(), "edgeCounts", release.javaKey(node));
          return List.of(
              Reflect.call(counts, end.listing(), release.build().load(type.name)),
              allAreCounted ? Reflect.call(counts, "total") : "any total");
        },
        List.of(links, allAreCounted ? total : "any total"));
  }

  private Stream<Key> nodesAt(Type.End end) {
    return Key.all(type).stream().map(link -> link.node(type, end)).distinct();
  }

  private Object list(Release release, String query, Object argument) {
    return Reflect.call(release.call(type.name, query, argument), "list");
  }

  private Question finding(
      String basis,
      String text,
      Predicate<Map<String, Object>> test,
      Function<Release, Object> read) {
    return question(basis, text, live().filter(test), read);
  }

  private Stream<Map<String, Object>> live() {
    return reference.liveKeys(type).stream().map(key -> reference.view(type, reference.live(key)));
  }

  private Question question(
      String basis,
      String text,
      Stream<Map<String, Object>> expected,
      Function<Release, Object> read) {
    return new Question(
        basis,
        text,
        release -> comparable(((List<?>) Reflect.plain(read.apply(release))).stream()),
        comparable(expected));
  }

  private List<Map<String, Object>> comparable(Stream<?> values) {
    return values
        .map(value -> reference.withoutStale(type, value))
        .sorted(Comparator.comparing(value -> Key.of(type, value).toString()))
        .toList();
  }
}
