package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.processor.internal.model.AggregateRule;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An aggregate's record of figures, and the store's method that reads it. */
record AggregateEmitter(Context context, ItemType item, AggregateRule rule) {
  private static final ClassName FIGURES = Types.internal("aggregate", "Figures");
  private static final ClassName DECIMAL = ClassName.get(BigDecimal.class);

  private record Component(String name, TypeName type, String description, CodeBlock value) {}

  static ClassName resultName(Names names, ItemType item, AggregateRule rule) {
    return names.ofItem(item, GeneratedNames.capitalised(rule.name()));
  }

  ApiMethod get(Flavor flavor) {
    AggregateLayout layout = context.plan().aggregate(item, rule);
    Argument.Bound by = Argument.bind(context, item, rule.by());
    ClassName result = resultName(context.names(), item, rule);
    CodeBlock read =
        Code.call(
            FIGURES,
            "get",
            Code.literal("session()"),
            Code.string(item.typeName() + "." + rule.name()),
            Code.string(layout.name()),
            by.asMap(rule.by()),
            CodeBlock.of("$T::assemble", result));
    return new ApiMethod(
        rule.name(),
        Javadoc.of(
            "Reads the figures of one group, as far as the stream's consumer has come; empty if it has no items"
                + (rule.when() == null ? "." : " where " + Javadoc.code(rule.when()) + "."),
            "Reads the table at " + Costs.keys(layout.key()) + ": one get."),
        by.parameters(),
        flavor.result(Types.generic(Optional.class, result)),
        Code.returning(CodeBlock.of("loop().run($L)", read)));
  }

  TypeSpec result() {
    ClassName name = resultName(context.names(), item, rule);
    List<Component> components = components();
    MethodSpec.Builder constructor = MethodSpec.constructorBuilder();
    for (Component component : components) {
      constructor.addParameter(
          ParameterSpec.builder(component.type(), component.name())
              .addJavadoc("$L\n", component.description())
              .build());
    }
    return TypeSpec.recordBuilder(name)
        .addJavadoc(
            Javadoc.of("The figures of one group of " + Javadoc.code(item.javaClass()) + "."))
        .addModifiers(Names.visibility(item))
        .recordConstructor(constructor.build())
        .addMethod(
            Code.assemble(
                name, FIGURES, "figures", components.stream().map(Component::value).toList()))
        .build();
  }

  private List<Component> components() {
    List<Component> components = new ArrayList<>();
    components.add(
        new Component(
            "count", TypeName.LONG, "the number of items", Code.literal("figures.count()")));
    for (Field field : rule.sum()) {
      components.add(
          new Component(
              field.name() + "Sum",
              DECIMAL,
              "the exact sum of " + Javadoc.code(field),
              CodeBlock.of("figures.sum($L)", context.field(item, field))));
      components.add(ofPresentValues(field, "average", DECIMAL, "the mean"));
    }
    rule.min()
        .forEach(
            field -> components.add(ofPresentValues(field, "min", Types.of(field), "the least")));
    rule.max()
        .forEach(
            field ->
                components.add(ofPresentValues(field, "max", Types.of(field), "the greatest")));
    return components;
  }

  /** A figure that does not exist if no item of the group has the field. */
  private Component ofPresentValues(Field field, String figure, TypeName type, String what) {
    CodeBlock value = CodeBlock.of("figures.$L($L)", figure, context.field(item, field));
    return new Component(
        field.name() + GeneratedNames.capitalised(figure),
        field.required() ? type : Types.generic(Optional.class, type),
        what + " " + Javadoc.code(field) + (field.required() ? "" : " of the items that have one"),
        field.required() ? CodeBlock.of("$L.orElseThrow($T::notKept)", value, FIGURES) : value);
  }
}
