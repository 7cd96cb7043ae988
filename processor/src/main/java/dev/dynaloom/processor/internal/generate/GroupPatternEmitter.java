package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeSpec;
import dev.dynaloom.internal.key.Transform;
import dev.dynaloom.processor.internal.model.AggregateRule;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Part;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.model.Scalar;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import java.util.ArrayList;
import java.util.List;

/** A pattern over an aggregate: the record of one group, and the store's method that finds them. */
record GroupPatternEmitter(
    Context context, ItemType item, AggregateRule rule, QueryPattern pattern) {
  static final String FIGURES = "figures";
  private static final ClassName PARTS = Types.internal("aggregate", "GroupParts");

  static List<GroupPatternEmitter> of(Context context, ItemType item) {
    return item.aggregates().stream()
        .flatMap(
            rule ->
                rule.patterns().stream()
                    .map(pattern -> new GroupPatternEmitter(context, item, rule, pattern)))
        .toList();
  }

  static ClassName resultName(Names names, ItemType item, QueryPattern pattern) {
    return names.ofItem(item, GeneratedNames.capitalised(pattern.name()));
  }

  void addTo(InterfaceAndImpl store, Queries queries) {
    ClassName result = resultName(context.names(), item, pattern);
    CodeBlock reader =
        Code.call(
            PARTS,
            "reader",
            Code.literal("session()"),
            Code.string(context.plan().aggregate(item, rule).name()),
            CodeBlock.of("$T::assemble", result));
    PatternEmitter emitter =
        new PatternEmitter(queries.ofGroups(), pattern, new Reading(result, spec -> spec));
    emitter.addTo(
        store,
        emitter.summary("the groups of " + Javadoc.code(rule.name()))
            + " They are as far as the stream's consumer has come.",
        by -> {
          List<CodeBlock> arguments =
              new ArrayList<>(
                  List.of(
                      Code.literal("session()"),
                      Code.string(context.plan().pattern(item, pattern).name()),
                      reader));
          arguments.addAll(by);
          return Code.call(Queries.SPEC, "groups", arguments);
        });
  }

  TypeSpec result() {
    ClassName name = resultName(context.names(), item, pattern);
    ClassName figures = AggregateEmitter.resultName(context.names(), item, rule);
    MethodSpec.Builder constructor = MethodSpec.constructorBuilder();
    List<CodeBlock> values = new ArrayList<>();
    for (Part part : rule.by()) {
      constructor.addParameter(
          ParameterSpec.builder(new Argument(item, part).type(), Argument.name(part))
              .addJavadoc("the group's $L\n", Javadoc.code(part))
              .build());
      values.add(value(part));
    }
    constructor.addParameter(
        ParameterSpec.builder(figures, FIGURES).addJavadoc("its count and sums\n").build());
    values.add(CodeBlock.of("$T.assemble(group.figures())", figures));
    return TypeSpec.recordBuilder(name)
        .addJavadoc(
            Javadoc.of(
                "One group of "
                    + Javadoc.code(item.javaClass())
                    + ", as "
                    + Javadoc.code(pattern.name())
                    + " finds it."))
        .addModifiers(Names.visibility(item))
        .recordConstructor(constructor.build())
        .addMethod(Code.assemble(name, PARTS, "group", values))
        .build();
  }

  private CodeBlock value(Part part) {
    CodeBlock field = context.field(item, part.field());
    Transform bucket = part.bucket();
    if (bucket == null) {
      return CodeBlock.of(
          "group.value($L, $L)", field, Code.constant(item.attributeTypeOf(part.field())));
    }
    String ofHour =
        part.field().type().storesScalar(Scalar.INSTANT::equals) ? "OfInstant" : "OfDateTime";
    return CodeBlock.of(
        "group.$L($L)", bucket.label() + (bucket == Transform.HOUR ? ofHour : ""), field);
  }
}
