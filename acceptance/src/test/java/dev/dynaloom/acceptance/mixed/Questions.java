package dev.dynaloom.acceptance.mixed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.runtime.EdgeCounts;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Every question about the live values of a type. A new kind of read is one more method. */
final class Questions {
  private final Type type;
  private final Reference reference;

  Questions(Type type, Reference reference) {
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
        .flatMap(pattern -> Scalar.WORDS.stream().map(word -> query(pattern, word)));
  }

  private Question query(Pattern pattern, String word) {
    return finding(
        pattern.basisIn(type),
        pattern.name() + "(" + word + ")",
        value -> pattern.finds(value, word),
        release -> {
          List<?> found = (List<?>) list(release, pattern.name(), word);
          assertThat(
                  found.stream()
                      .map(
                          each ->
                              pattern.sortBy().rank(Reflect.call(each, pattern.sortBy().field())))
                      .toList())
              .isSorted();
          return found;
        });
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
    if (!type.has(Type.Trait.ENFORCED)) {
      return Stream.empty();
    }
    return type.ends.stream()
        .flatMap(this::nodesAt)
        .filter(node -> reference.live(node) != null)
        .map(
            node ->
                new Question(
                    "counts",
                    "edgeCounts(" + node + ")",
                    release ->
                        ((EdgeCounts)
                                release.call(node.type(), "edgeCounts", release.javaKey(node)))
                            .total(),
                    (long) reference.linksAt(node, type).size()));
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
    Stream<Map<String, Object>> expected =
        reference.liveKeys(type).stream()
            .map(key -> reference.view(type, reference.live(key)))
            .filter(test);
    return new Question(
        basis,
        text,
        release -> comparable(((List<?>) Reflect.plain(read.apply(release))).stream()),
        comparable(expected));
  }

  private List<Map<String, Object>> comparable(Stream<?> values) {
    return values
        .map(value -> reference.withoutUnkeptCopies(type, value))
        .sorted(Comparator.comparing(value -> Key.of(type, value).toString()))
        .toList();
  }
}
