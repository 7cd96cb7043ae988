package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.processor.internal.model.Part;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.model.Structure;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import java.util.List;
import java.util.function.Function;

/**
 * A store's method for one access pattern. It returns an interface that offers only the next part
 * of the sort key, so that a question that the keys cannot answer does not compile.
 */
record PatternEmitter(Queries queries, QueryPattern pattern, Reading reading) {

  /** The pattern as it was declared: it returns the item, or its own projection. */
  static PatternEmitter of(Queries queries, QueryPattern pattern) {
    Structure returns = pattern.returns();
    if (returns == null) {
      return new PatternEmitter(queries, pattern, Reading.whole(queries.item()));
    }
    CodeBlock reader =
        CodeBlock.of(
            "$T::$L",
            queries.context().names().mapping(queries.item()),
            MappingEmitter.reader(pattern.name()));
    return new PatternEmitter(
        queries,
        pattern,
        new Reading(Types.of(returns.javaClass()), spec -> Code.chain(spec, "returning", reader)));
  }

  /** The interface that offers this part. */
  static String stepName(QueryPattern pattern, Part part) {
    return GeneratedNames.capitalised(pattern.name())
        + GeneratedNames.capitalised(Argument.name(part))
        + "Step";
  }

  static String stepsName(String method) {
    return GeneratedNames.capitalised(method) + "Steps";
  }

  void addTo(InterfaceAndImpl store) {
    addTo(
        store,
        summary("each " + Javadoc.code(queries.item().javaClass())),
        by -> reading.adapter().apply(queries.spec("of", layout(), by)));
  }

  /** Takes the code that makes the query's spec from its arguments. */
  void addTo(InterfaceAndImpl store, String summary, Function<List<CodeBlock>, CodeBlock> specOf) {
    Argument.Bound by = Argument.bind(queries.context(), queries.item(), pattern.by());
    CodeBlock spec = specOf.apply(by.values());
    store.add(
        new ApiMethod(
            pattern.name(),
            queries.javadoc(summary, layout()),
            by.parameters(),
            typeAt(0),
            Code.returning(queryAt(0, "loop()", spec))));
    if (pattern.sortBy().isEmpty()) {
      return;
    }
    TypeSpec.Builder steps = queries.steps(steps(), reading.result());
    for (int i = 0; i < pattern.sortBy().size(); i++) {
      Part part = pattern.sortBy().get(i);
      TypeSpec.Builder step =
          queries.step(
              step(i),
              layout(),
              reading.result(),
              "The query "
                  + Javadoc.code(pattern.name())
                  + ", which can be narrowed by "
                  + Javadoc.code(part)
                  + ".");
      for (ApiMethod operation : List.of(equalTo(i), within(i))) {
        step.addMethod(operation.declaration());
        steps.addMethod(operation.implementation());
      }
      steps.addSuperinterface(step(i));
      store.nestInContract(step.build());
    }
    store.nestInImplementation(steps.build());
  }

  private ApiMethod equalTo(int position) {
    Argument argument = new Argument(queries.item(), pattern.sortBy().get(position));
    CodeBlock spec = CodeBlock.of("spec.equalTo($L)", argument.encode(queries.context(), "value"));
    return new ApiMethod(
        Argument.name(argument.part()),
        Javadoc.of(
            "Narrows the key condition to one value of " + Javadoc.code(argument.part()) + "."),
        List.of(ParameterSpec.builder(argument.type(), "value").build()),
        typeAt(position + 1),
        Code.returning(queryAt(position + 1, "loop", spec)));
  }

  private ApiMethod within(int position) {
    Argument argument = new Argument(queries.item(), pattern.sortBy().get(position));
    CodeBlock spec = CodeBlock.of("spec.within(range, $L)", argument.encoder(queries.context()));
    return new ApiMethod(
        Argument.name(argument.part()),
        Javadoc.of(
            "Narrows the key condition to a range of " + Javadoc.code(argument.part()) + "."),
        List.of(
            ParameterSpec.builder(
                    Types.generic(Types.runtime("KeyRange"), argument.type()), "range")
                .build()),
        queries.finished(layout(), reading.result()),
        Code.returning(queries.finish(layout(), "loop", spec)));
  }

  /** The type of the query once this many parts of the sort key are fixed. */
  private TypeName typeAt(int fixed) {
    return fixed < pattern.sortBy().size()
        ? step(fixed)
        : queries.finished(layout(), reading.result());
  }

  private CodeBlock queryAt(int fixed, String loop, CodeBlock spec) {
    return fixed < pattern.sortBy().size()
        ? Code.create(steps(), Code.literal(loop), spec)
        : queries.finish(layout(), loop, spec);
  }

  private ClassName step(int position) {
    return queries.contract().nestedClass(stepName(pattern, pattern.sortBy().get(position)));
  }

  private ClassName steps() {
    return queries.implementation().nestedClass(stepsName(pattern.name()));
  }

  private PatternLayout layout() {
    return queries.context().plan().pattern(queries.item(), pattern);
  }

  String summary(String what) {
    return "Finds "
        + what
        + (pattern.by().isEmpty() ? "" : " with this " + Javadoc.codes(pattern.by()))
        + (pattern.when() == null ? "" : " for which " + Javadoc.code(pattern.when()))
        + (pattern.sortBy().isEmpty() ? "" : ", in order of " + Javadoc.codes(pattern.sortBy()))
        + ".";
  }
}
