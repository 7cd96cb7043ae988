package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.processor.internal.model.ItemType;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/**
 * The types of the queries that one store offers.
 *
 * @param contract the store's interface
 * @param implementation the class that implements it
 */
record Queries(
    Context context,
    ItemType item,
    Flavor flavor,
    ClassName contract,
    ClassName implementation,
    TypeName conditions) {
  static final ClassName SPEC = Types.internal("query", "QuerySpec");

  Queries(
      Context context, ItemType item, Flavor flavor, ClassName contract, ClassName implementation) {
    this(context, item, flavor, contract, implementation, context.names().conditions(item));
  }

  /** Groups have no conditions, so that no filter on them can be written. */
  Queries ofGroups() {
    return new Queries(context, item, flavor, contract, implementation, ClassName.get(Void.class));
  }

  /** What a query is once no step is left. */
  TypeName finished(PatternLayout pattern, TypeName result) {
    String name;
    if (pattern.operation() == PatternLayout.Operation.SCAN) {
      name = "ScanQuery";
    } else {
      name = Costs.isConsistent(context.plan().layout(), pattern) ? "ConsistentQuery" : "Query";
    }
    return Types.generic(flavor.runtime(name), result, conditions);
  }

  /** Makes the {@link #finished} query. */
  CodeBlock finish(PatternLayout pattern, String loop, CodeBlock spec) {
    String name = pattern.operation() == PatternLayout.Operation.SCAN ? "Scan" : "Query";
    return CodeBlock.of(
        "new $T<>$L", flavor.query(name), Code.arguments(List.of(Code.literal(loop), spec)));
  }

  /** An interface that is a query, and can also be narrowed by further steps. */
  TypeSpec.Builder step(ClassName name, PatternLayout pattern, TypeName result, String javadoc) {
    return TypeSpec.interfaceBuilder(name)
        .addJavadoc(Javadoc.of(javadoc))
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
        .addSuperinterface(finished(pattern, result));
  }

  /** The one class that implements all the steps of a pattern. */
  TypeSpec.Builder steps(ClassName name, TypeName result) {

    return TypeSpec.classBuilder(name)
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
        .superclass(Types.generic(flavor.query("Query"), result, conditions))
        .addMethod(
            MethodSpec.constructorBuilder()
                .addParameter(flavor.loop(), "loop")
                .addParameter(Types.generic(SPEC, result, conditions), "spec")
                .addStatement("super(loop, spec)")
                .build());
  }

  /** Calls a factory of {@code QuerySpec} for the pattern. */
  CodeBlock spec(String factory, PatternLayout pattern, List<CodeBlock> values) {
    List<CodeBlock> arguments =
        new ArrayList<>(
            List.of(
                Code.literal("session()"),
                context.names().mappingInstance(item),
                Code.string(pattern.name())));
    arguments.addAll(values);
    return Code.call(SPEC, factory, arguments);
  }

  CodeBlock javadoc(String summary, PatternLayout pattern) {
    return Javadoc.of(summary, Costs.of(context.plan().layout(), pattern));
  }
}
