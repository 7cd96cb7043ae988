package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeSpec;
import dev.dynaloom.processor.internal.model.ClassRef;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.model.Structure;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** The reads that ask only for what one role may see, and the record that they return. */
record ViewEmitter(Context context, RoleView view) {
  private static final ClassName VIEW = Types.internal("view", "View");

  /** Empty if the role may read the whole type. */
  Optional<TypeSpec> result() {
    if (view.showsAll()) {
      return Optional.empty();
    }
    MethodSpec.Builder constructor = MethodSpec.constructorBuilder();
    for (Field field : view.fields()) {
      ParameterSpec.Builder component = ParameterSpec.builder(Types.declared(field), field.name());
      if (field.presence() == Field.Presence.NULLABLE) {
        component.addAnnotation(dev.dynaloom.Nullable.class);
      }
      constructor.addParameter(component.build());
    }
    return Optional.of(
        TypeSpec.recordBuilder(resultType())
            .addJavadoc(
                Javadoc.of(
                    "The fields of "
                        + Javadoc.code(item().javaClass())
                        + " that "
                        + reader()
                        + " may read."))
            .addModifiers(Names.visibility(item()))
            .recordConstructor(constructor.build())
            .build());
  }

  /** The mapping's method that makes the runtime's {@code View}. */
  MethodSpec factory(StructureCode code) {
    ClassName result = resultType();
    ClassRef record = new ClassRef(result.packageName(), result.simpleNames(), true);
    Structure target =
        view.showsAll()
            ? item().structure()
            : new Structure(record, view.fields(), view.fields(), item().location());
    CodeBlock attributes =
        Code.strings(
            view.fields().stream()
                .filter(field -> !field.keyOnly())
                .map(Field::attribute)
                .toList());
    CodeBlock reader =
        view.showsAll()
            ? CodeBlock.of("$L::read", Names.INSTANCE)
            : CodeBlock.of("item -> {\n$>$L$<}", code.readInto(target));
    return MethodSpec.methodBuilder(factoryName())
        .addModifiers(Modifier.STATIC)
        .returns(Types.generic(VIEW, result))
        .addCode(
            Code.returning(
                CodeBlock.of("new $T<>$L", VIEW, Code.arguments(List.of(attributes, reader)))))
        .build();
  }

  void addTo(InterfaceAndImpl store, Queries whole) {
    ClassName contract = whole.contract().nestedClass(view.interfaceName());
    ClassName implementation = whole.implementation().nestedClass(view.interfaceName() + "Impl");
    CodeBlock javadoc =
        Javadoc.of(
            "Reads that ask only for the attributes that " + reader() + " may read.",
            "They cost as much as reading the whole item.");
    store.add(
        new ApiMethod(
            view.method(),
            javadoc,
            List.of(),
            contract,
            Code.returning(CodeBlock.of("new $T(session(), loop())", implementation))));

    InterfaceAndImpl members =
        new InterfaceAndImpl(
            contract(contract, whole.flavor()).addJavadoc(javadoc),
            implementation(implementation, whole.flavor()).addSuperinterface(contract));
    Queries queries = new Queries(context, item(), whole.flavor(), contract, implementation);
    Reading narrowed =
        new Reading(
            resultType(),
            spec -> CodeBlock.of("$L.narrow$L", viewCode(), Code.arguments(List.of(spec))));
    if (item().edge() != null) {
      new ListingEmitter(queries, item().edge(), narrowed).addTo(members);
    }
    for (QueryPattern pattern : item().patterns()) {
      if (pattern.returns() == null) {
        new PatternEmitter(queries, pattern, narrowed).addTo(members);
      } else if (view.showsAll(pattern.returns())) {
        PatternEmitter.of(queries, pattern).addTo(members);
      }
    }
    store.nest(members);
  }

  private TypeSpec.Builder contract(ClassName name, Flavor flavor) {
    return TypeSpec.interfaceBuilder(name)
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
        .addSuperinterface(
            Types.generic(flavor.runtime("ItemReader"), resultType(), context.names().key(item())));
  }

  private TypeSpec.Builder implementation(ClassName name, Flavor flavor) {
    return TypeSpec.classBuilder(name)
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
        .superclass(
            Types.generic(
                flavor.internal("view", "View"),
                resultType(),
                Types.of(item()),
                context.names().key(item())))
        .addMethod(
            flavor
                .constructor()
                .addStatement(
                    "super(session, loop, $L, $L)",
                    context.names().mappingInstance(item()),
                    viewCode())
                .build());
  }

  private CodeBlock viewCode() {
    return CodeBlock.of("$T.$L()", context.names().mapping(item()), factoryName());
  }

  private String factoryName() {
    return view.method() + "View";
  }

  private String reader() {
    return view.role() == null ? "every role" : "the role " + Javadoc.code(view.role());
  }

  private ClassName resultType() {
    return view.result(context.names());
  }

  private ItemType item() {
    return view.item();
  }
}
