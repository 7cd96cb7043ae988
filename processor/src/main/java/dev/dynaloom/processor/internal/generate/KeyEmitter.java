package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.dynaloom.processor.internal.model.EdgeShape;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Scalar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import javax.lang.model.element.Modifier;

/** The record that identifies one entity or edge. */
record KeyEmitter(Context context, ItemType item) {
  static final String STORED_TENANT = "storedTenant";

  private static final ClassName STRING = ClassName.get(String.class);

  TypeSpec emit() {
    List<ParameterSpec> ids =
        item.ids().stream()
            .map(id -> ParameterSpec.builder(Types.of(id), id.name()).build())
            .toList();
    TypeSpec.Builder key =
        TypeSpec.recordBuilder(name())
            .addJavadoc(
                Javadoc.of(
                    "Identifies one "
                        + Javadoc.code(item.javaClass())
                        + ", which is stored at "
                        + Costs.keys(context.plan().type(item).main().key())
                        + "."))
            .addModifiers(Names.visibility(item))
            .addSuperinterface(
                Types.generic(
                    Types.runtime(item.tenant() == null ? "ItemKey" : "TenantItemKey"),
                    Types.of(item)))
            .recordConstructor(constructor(ids))
            .addMethod(
                factory("of", "Returns the key with this id.")
                    .addParameters(ids)
                    .addCode(create(id -> Code.literal(id.name())))
                    .build())
            .addMethod(
                factory("of", "Returns the key of the value.")
                    .addParameter(Types.of(item), "value")
                    .addCode(create(id -> Code.get("value", id)))
                    .build());
    if (item.edge() != null) {
      key.addMethod(ofEnds(item.edge()));
    }
    key.addMethod(parse())
        .addMethod(
            Code.override("partitionKey", Modifier.PUBLIC, STRING)
                .addStatement(
                    "return $T.partitionKey($L, this)", storedKeys(), context.names().schema())
                .build())
        .addMethod(
            Code.override("sortKey", Modifier.PUBLIC, STRING)
                .addStatement("return $T.sortKey($L, this)", storedKeys(), context.names().schema())
                .build());
    Field tenant = item.tenant();
    if (tenant != null) {
      key.addMethod(
          Code.override(STORED_TENANT, Modifier.PUBLIC, STRING)
              .addStatement(
                  "return $T.text($L, this.$L)",
                  storedKeys(),
                  context.field(item, tenant),
                  tenant.name())
              .build());
    }
    if (item.ids().stream()
        .anyMatch(
            id ->
                id.type() instanceof FieldType.Adapted
                    || id.type().storesScalar(Scalar.BYTES::equals))) {
      key.addMethods(equalityByContent());
    }
    return key.build();
  }

  private ClassName name() {
    return context.names().key(item);
  }

  private static ClassName storedKeys() {
    return Types.internal("codec", "StoredKeys");
  }

  private MethodSpec constructor(List<ParameterSpec> ids) {
    MethodSpec.Builder constructor =
        MethodSpec.compactConstructorBuilder().addModifiers(Modifier.PUBLIC).addParameters(ids);
    for (ParameterSpec id : ids) {
      if (!id.type().isPrimitive()) {
        constructor.addStatement(
            "$T.requireNonNull($N, $L)", Objects.class, id, Code.string(id.name()));
      }
    }
    return constructor.build();
  }

  private MethodSpec.Builder factory(String method, String... javadoc) {
    return MethodSpec.methodBuilder(method)
        .addJavadoc(Javadoc.of(javadoc))
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
        .returns(name());
  }

  private CodeBlock create(Function<Field, CodeBlock> id) {
    return Code.returning(Code.create(name(), item.ids().stream().map(id).toList()));
  }

  private MethodSpec ofEnds(EdgeShape edge) {
    MethodSpec.Builder method = factory("of", "Returns the key of the link between these nodes.");
    Field tenant = item.tenant();
    Map<Field, List<CodeBlock>> given = new HashMap<>();
    if (tenant != null && edge.ends().stream().noneMatch(end -> end.fields().contains(tenant))) {
      method.addParameter(Types.of(tenant), "tenant");
      given.put(tenant, List.of(Code.literal("tenant")));
    }
    for (EdgeShape.End end : edge.ends()) {
      ItemType node = context.model().item(end.node());
      String parameter = end.role().label();
      method.addParameter(context.names().key(node), parameter);
      for (int i = 0; i < end.fields().size(); i++) {
        given
            .computeIfAbsent(end.fields().get(i), field -> new ArrayList<>())
            .add(CodeBlock.of("$L.$L()", parameter, node.ids().get(i).name()));
      }
    }
    if (given.getOrDefault(tenant, List.of()).size() > 1) {
      method.addJavadoc("\n@throws IllegalArgumentException if they belong to different tenants\n");
    }
    return method.addCode(create(id -> agreed(id, Objects.requireNonNull(given.get(id))))).build();
  }

  /** Several ends can give the tenant. */
  private CodeBlock agreed(Field id, List<CodeBlock> values) {
    return values.stream()
        .reduce(
            (one, other) ->
                Code.call(storedKeys(), "sameTenant", context.field(item, id), one, other))
        .orElseThrow();
  }

  private MethodSpec parse() {
    return factory(
            "parse",
            "Reads a key back from {@link #partitionKey} and {@link #sortKey}.",
            "@throws IllegalArgumentException if they are not the keys of such a row")
        .addParameter(STRING, "partitionKey")
        .addParameter(STRING, "sortKey")
        .addStatement(
            "return $T.parse($L, $L,$WpartitionKey, sortKey)",
            storedKeys(),
            context.names().schema(),
            context.names().mappingInstance(item))
        .build();
  }

  /**
   * A record compares arrays by identity, also where a wrapper holds them, and a URL by its
   * address.
   */
  private List<MethodSpec> equalityByContent() {
    CodeBlock schema = context.names().schema();
    return List.of(
        Code.override("equals", Modifier.PUBLIC, TypeName.BOOLEAN)
            .addParameter(Object.class, "other")
            .addStatement(
                "return other instanceof $T key$W&& $T.id($L, this).equals($T.id($L, key))",
                name(),
                storedKeys(),
                schema,
                storedKeys(),
                schema)
            .build(),
        Code.override("hashCode", Modifier.PUBLIC, TypeName.INT)
            .addStatement("return $T.id($L, this).hashCode()", storedKeys(), schema)
            .build(),
        Code.override("toString", Modifier.PUBLIC, STRING)
            .addStatement("return $T.describe($L, this)", storedKeys(), schema)
            .build());
  }
}
