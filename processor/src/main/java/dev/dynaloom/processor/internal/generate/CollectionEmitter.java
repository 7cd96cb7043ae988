package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.processor.internal.model.CollectionPattern;
import dev.dynaloom.processor.internal.model.EdgeShape;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** The queries that return several types, and the records that hold their results. */
record CollectionEmitter(Context context) {
  private static final ClassName SELECTION = Types.internal("query", "Selection");
  private static final Pattern BUCKET = Pattern.compile("(\\w+)\\s*\\(\\s*(.*?)\\s*\\)");

  /**
   * One component of a result.
   *
   * @param kind the kind of row that fills it, or null for all of the item's
   */
  private record Component(
      String name, ItemType item, boolean single, @Nullable String kind, String description) {}

  /** An edge's component in a node's result. Only a directed edge within one type needs two. */
  static String component(ItemType item, EdgeShape.Role end) {
    EdgeShape edge = Objects.requireNonNull(item.edge());
    boolean bothWays = edge.from().node().equals(edge.to().node()) && !edge.symmetric();
    return item.accessor() + (bothWays ? GeneratedNames.capitalised(end.label()) : "");
  }

  List<TypeSpec> results() {
    List<TypeSpec> results = new ArrayList<>();
    for (CollectionPattern collection : context.model().collections()) {
      results.add(
          result(
              context.names().collection(collection),
              "The items of one " + Javadoc.code(collection.name()) + " collection.",
              components(collection)));
    }
    for (ItemType node : context.model().entities()) {
      context
          .plan()
          .withEdges(node)
          .ifPresent(
              pattern ->
                  results.add(
                      result(
                          context.names().withEdges(node),
                          "One "
                              + Javadoc.code(node.javaClass())
                              + " and the links that are stored with it.",
                          components(node, pattern))));
    }
    return results;
  }

  /** The table's method for a collection. */
  ApiMethod query(CollectionPattern collection, Flavor flavor) {
    PatternLayout pattern = context.plan().collection(collection);
    CollectionPattern.Member first = collection.members().get(0);
    Argument.Bound by =
        Argument.bind(
            context,
            context.model().item(first.item()),
            first.by(),
            collection.by().stream().map(CollectionEmitter::parameterName).toList());
    List<CodeBlock> arguments =
        new ArrayList<>(List.of(Code.literal("this.session"), Code.string(pattern.name())));
    arguments.addAll(by.values());
    ClassName result = context.names().collection(collection);
    String summary =
        "Reads "
            + Javadoc.codes(
                collection.members().stream().map(CollectionPattern.Member::name).toList())
            + " together.";
    return new ApiMethod(
        collection.name(),
        javadoc(summary, pattern),
        by.parameters(),
        type(pattern, flavor, result),
        body(flavor, "this.loop", Code.call(SELECTION, "of", arguments), result));
  }

  /** The store's method for a node with its edges. */
  ApiMethod withEdges(ItemType node, PatternLayout pattern, Flavor flavor) {
    ClassName result = context.names().withEdges(node);
    return new ApiMethod(
        "withEdges",
        javadoc(
            "Reads the node together with the links that start there, and mirrored ones that end there.",
            pattern),
        List.of(ParameterSpec.builder(context.names().key(node), "key").build()),
        type(pattern, flavor, result),
        body(
            flavor,
            "loop()",
            CodeBlock.of("$T.at(session(), $L, key)", SELECTION, Code.string(pattern.name())),
            result));
  }

  private static String parameterName(String part) {
    Matcher bucket = BUCKET.matcher(part.strip());
    return bucket.matches()
        ? bucket.group(2) + GeneratedNames.capitalised(bucket.group(1))
        : NameAllocator.toJavaIdentifier(part.isBlank() ? "by" : part.strip());
  }

  private CodeBlock javadoc(String summary, PatternLayout pattern) {
    return Javadoc.of(summary, Costs.of(context.plan().layout(), pattern));
  }

  private TypeName type(PatternLayout pattern, Flavor flavor, ClassName result) {
    boolean consistent = Costs.isConsistent(context.plan().layout(), pattern);
    return Types.generic(
        flavor.runtime(consistent ? "ConsistentCollectionQuery" : "CollectionQuery"), result);
  }

  private static CodeBlock body(Flavor flavor, String loop, CodeBlock selection, ClassName result) {
    List<CodeBlock> arguments =
        List.of(Code.literal(loop), selection, CodeBlock.of("$T::assemble", result));
    return Code.returning(
        CodeBlock.of("new $T<>$L", flavor.query("Collection"), Code.arguments(arguments)));
  }

  private List<Component> components(CollectionPattern collection) {
    List<Component> components = new ArrayList<>();
    for (CollectionPattern.Member member : collection.members()) {
      String description =
          (member.single() ? "the one " : "each ")
              + Javadoc.code(member.item())
              + (member.when() == null ? "" : " for which " + Javadoc.code(member.when()))
              + (member.sortBy().isEmpty()
                  ? ""
                  : ", in order of " + Javadoc.codes(member.sortBy()));
      components.add(
          new Component(
              member.name(),
              context.model().item(member.item()),
              member.single(),
              null,
              description));
    }
    // A parent reads best before its children.
    components.sort(Comparator.comparing(component -> !component.single()));
    return components;
  }

  private List<Component> components(ItemType node, PatternLayout pattern) {
    List<Component> components = new ArrayList<>();
    components.add(new Component(node.accessor(), node, true, null, "the node, if it exists"));
    for (ItemType edge : context.model().edges()) {
      for (RowLayout row : context.plan().type(edge).rows()) {
        if (pattern.kinds().contains(row.kind())) {
          boolean outgoing = row.role() == RowLayout.Role.MAIN;
          String description =
              "each "
                  + Javadoc.code(edge.javaClass())
                  + " that "
                  + (outgoing ? "starts" : "ends")
                  + " at the node";
          components.add(
              new Component(
                  component(edge, outgoing ? EdgeShape.Role.FROM : EdgeShape.Role.TO),
                  edge,
                  false,
                  row.kind(),
                  description));
        }
      }
    }
    return components;
  }

  private TypeSpec result(ClassName name, String summary, List<Component> components) {
    CodeBlock.Builder javadoc = Javadoc.of(summary).toBuilder().add("\n");
    MethodSpec.Builder constructor =
        MethodSpec.compactConstructorBuilder().addModifiers(Modifier.PUBLIC);
    List<CodeBlock> arguments = new ArrayList<>();
    for (Component component : components) {
      TypeName type =
          Types.generic(
              component.single() ? Optional.class : List.class, Types.of(component.item()));
      constructor.addParameter(type, component.name());
      javadoc.add("@param $L $L\n", component.name(), component.description());
      if (!component.single()) {
        constructor.addStatement("$1L = $2T.copyOf($1L)", component.name(), List.class);
      }
      CodeBlock kind =
          component.kind() == null
              ? CodeBlock.of("")
              : CodeBlock.of(", $L", Code.string(component.kind()));
      arguments.add(
          CodeBlock.of(
              "rows$L.$L($L$L)",
              component.kind() == null && isShared(component, components)
                  ? CodeBlock.of(".of($L)", Code.string(component.name()))
                  : CodeBlock.of(""),
              component.single() ? "one" : "all",
              context.names().mappingInstance(component.item()),
              kind));
    }
    return TypeSpec.recordBuilder(name)
        .addJavadoc(javadoc.build())
        .addModifiers(Names.visibility(components.stream().map(Component::item).toList()))
        .recordConstructor(constructor.build())
        .addMethod(
            Code.assemble(name, Types.internal("query", "CollectionRows"), "rows", arguments))
        .build();
  }

  private static boolean isShared(Component component, List<Component> components) {
    return components.stream().filter(other -> other.item().equals(component.item())).count() > 1;
  }
}
