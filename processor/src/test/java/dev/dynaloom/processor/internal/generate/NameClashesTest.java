package dev.dynaloom.processor.internal.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.processor.Models;
import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.naming.Reserved;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.internal.codec.PlaceOperand;
import dev.dynaloom.runtime.internal.query.BlockingQuery;
import dev.dynaloom.runtime.internal.query.FutureQuery;
import dev.dynaloom.runtime.internal.store.AsyncStore;
import dev.dynaloom.runtime.internal.store.AsyncTable;
import dev.dynaloom.runtime.internal.store.BlockingStore;
import dev.dynaloom.runtime.internal.store.BlockingTable;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameClashesTest {
  private static final String ROOT =
      "@Table(name = \"abc\", entities = {A.class}) interface Root {} ";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      @Entity record A(@Id int id, AStore s) {} record AStore(int x) {} | DL180 | AStore would be generated for test.A, but another class of the package has that name. Rename it with @Entity(accessor)
      @Entity record A(@Id Akey id) {} record Akey(int x) {} | DL180 | Rename it with @Entity(keyClass)
      @Entity(keyClass = "RootTable") record A(@Id int id) {} | DL180 | the class that is generated for table 'abc'
      @Entity @AccessPattern(name = "by", by = "id", sortBy = "x") record A(@Id int id, ByXStep x) {} enum ByXStep { A } | DL180 | Rename the pattern
      @Entity(accessor = "createTable") record A(@Id int id) {} | DL181 | RootTable would get the method createTable
      @Entity record A(@Id String sortKey) {} | DL181 | AKey would get the method sortKey for field 'sortKey'
      @Entity record A(@Id String Objects) {} | DL181 | a class that it uses
      @Entity record A(@Id int id, boolean exists) {} | DL181 | AConditions would get the method exists
      @Entity record A(@Id int id, int likes, int addLikes) {} | DL181 | the method for field 'likes' has that name
      @Entity @AccessPattern(name = "put", by = "x") record A(@Id int id, int x) {} | DL181 | AStore would get the method put for pattern 'put'
      @Entity @AccessPattern(name = "getByX", by = "y") record A(@Id int id, @Unique int x, int y) {} | DL181 | the method for field 'x'
      @Entity @AccessPattern(name = "p", by = "id", sortBy = "limit") record A(@Id int id, int limit) {} | DL181 | The query 'p' would get the method limit
      """)
  void namesTheClashAndTheRemedy(String declarations, String code, String message) {
    assertThat(check(ROOT + declarations, Set.of()))
        .singleElement()
        .satisfies(
            found -> {
              assertThat(found.code()).isEqualTo(code);
              assertThat(found.message()).contains(message);
              assertThat(found.location().line()).isEqualTo(1);
            });
  }

  @Test
  void seesClassesOfThePackageThatTheModelDoesNotMention() {
    assertThat(check(ROOT + "@Entity record A(@Id int id) {}", Set.of("AChanges")))
        .extracting(Diagnostic::code)
        .containsExactly("DL180");
  }

  @Test
  void refusesANodeWithMoreEdgesThanARecordHasComponents() {
    List<String> edges = IntStream.range(0, 127).mapToObj(i -> "E" + i).toList();
    String model =
        edges.stream()
                .map(edge -> edge + ".class")
                .collect(
                    Collectors.joining(
                        ", ",
                        "@Table(name = \"abc\", entities = A.class, edges = {",
                        "}) interface Root {}"))
            + "@Entity record A(@Id int id) {}"
            + edges.stream()
                .map(
                    edge ->
                        "@Edge(predicate = \"#\", inverse = \"By#\", mirrored = true) record #(@From(A.class) int a, @To(A.class) int b) {}"
                            .replace("#", edge))
                .collect(Collectors.joining());

    assertThat(check(model, Set.of())).extracting(Diagnostic::code).containsExactly("DL182");
  }

  @Test
  void refusesAViewWithMoreFieldsThanARecordHolds() {
    String fields =
        IntStream.range(0, 127).mapToObj(i -> "long f" + i + ";").collect(Collectors.joining());
    String model =
        ROOT + "@Entity class A { @Id int id; @Restricted(to = \"x\") int hidden; " + fields + "}";

    assertThat(check(model, Set.of())).extracting(Diagnostic::code).containsExactly("DL182");
  }

  @Test
  void reservesEveryMethodThatGeneratedClassesInherit() {
    assertThat(Reserved.TABLE).containsAll(methodsOf(BlockingTable.class, AsyncTable.class));
    assertThat(Reserved.STORE).containsAll(methodsOf(BlockingStore.class, AsyncStore.class));
    assertThat(Reserved.QUERY).containsAll(methodsOf(BlockingQuery.class, FutureQuery.class));
    assertThat(Reserved.NESTED_CONDITIONS).containsAll(methodsOf(PlaceOperand.class));
    assertThat(Reserved.KEY).containsAll(methodsOf(ItemKey.class));
  }

  private static Set<String> methodsOf(Class<?>... types) {
    return Stream.of(types)
        .flatMap(type -> Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass))
        .flatMap(
            type ->
                Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getDeclaredMethods())))
        .filter(
            method ->
                Modifier.isPublic(method.getModifiers())
                    || Modifier.isProtected(method.getModifiers()))
        .map(method -> method.getName() + "/" + method.getParameterCount())
        .filter(method -> !Reserved.YIELDING.contains(method))
        .collect(Collectors.toSet());
  }

  private static List<Diagnostic> check(String source, Set<String> neighbours) {
    Diagnostics diagnostics = new Diagnostics();
    NameClashes.check(Models.read(source), neighbours, diagnostics);
    return diagnostics.all();
  }
}
