package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.model.Structure;
import dev.dynaloom.processor.internal.model.Upgrade;
import dev.dynaloom.processor.internal.model.Versioning;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** The class that turns one entity or edge, and its key, into attributes and back. */
record MappingEmitter(Context context, ItemType item) {
  /** The mapping's static method that reads a projection. */
  static String reader(String projection) {
    return projection + "Result";
  }

  TypeSpec emit() {
    Names names = context.names();
    ClassName name = names.mapping(item);
    StructureCode code = new StructureCode(context, item.structure());
    TypeSpec.Builder mapping =
        TypeSpec.classBuilder(name)
            .addJavadoc(
                Javadoc.of(
                    "Turns " + Javadoc.code(item.javaClass()) + " into attributes and back."))
            .addModifiers(Modifier.FINAL)
            .superclass(names.applied(Types.internal("codec", "ItemMapping"), item))
            .addFields(code.constants(item.ttl(), Modifier.STATIC, Modifier.FINAL))
            .addField(
                FieldSpec.builder(name, Names.INSTANCE, Modifier.STATIC, Modifier.FINAL)
                    .initializer("new $T()", name)
                    .build())
            .addMethod(constructor(code))
            .addMethod(code.write(filledLater()))
            .addMethod(code.read(Modifier.PUBLIC))
            .addMethods(code.leavesAbsent())
            .addMethod(writeKey(code))
            .addMethod(readKey(code))
            .addMethod(
                Code.override("update", Modifier.PROTECTED, names.changes(item))
                    .addParameter(Types.FIELD_CHANGES, "changes")
                    .addStatement("return new $T(changes)", names.changes(item))
                    .build())
            .addMethod(
                Code.override("conditions", Modifier.PUBLIC, names.conditions(item))
                    .addStatement("return new $T()", names.conditions(item))
                    .build())
            .addMethods(projections(code))
            .addMethods(
                RoleView.of(item).stream()
                    .map(view -> new ViewEmitter(context, view).factory(code))
                    .toList());
    if (!item.structure().keyViews().isEmpty()) {
      mapping.addMethod(
          Code.override("hasKeyViews", Modifier.PUBLIC, TypeName.BOOLEAN)
              .addStatement("return true")
              .build());
    }
    if (!item.versioning().equals(Versioning.FROM_ONE)) {
      ClassName numbers = Types.internal("schema", "VersionNumbers");
      mapping.addMethod(
          Code.override("versions", Modifier.PUBLIC, numbers)
              .addStatement(
                  "return new $T($LL, $LL)",
                  numbers,
                  item.versioning().start(),
                  item.versioning().step())
              .build());
    }
    if (!item.upgrades().isEmpty()) {
      addUpgrades(mapping);
    }
    return mapping.build();
  }

  /**
   * The records' codecs are the mapping's own, since types that share an upgrade may store it
   * apart.
   */
  private void addUpgrades(TypeSpec.Builder mapping) {
    NameAllocator taken = context.allocator();
    List<CodeBlock> upgrades = new ArrayList<>();
    for (Upgrade upgrade : item.upgrades()) {
      List<CodeBlock> arguments =
          new ArrayList<>(List.of(Code.create(Types.of(upgrade.converter()))));
      for (Structure form : List.of(upgrade.now(), upgrade.before())) {
        ClassName codec =
            context
                .names()
                .mapping(item)
                .nestedClass(
                    taken.newName(String.join("", form.javaClass().simpleNames()) + "Form"));
        Field ttl = item.ttl() == null ? null : form.field(item.ttl().name()).orElse(null);
        mapping.addType(new CodecsEmitter(context).codec(codec, form, ttl));
        arguments.add(CodeBlock.of("$T.$L", codec, Names.INSTANCE));
      }
      upgrades.add(
          CodeBlock.of(
              "new $T<>$L", Types.internal("codec", "UpgradeCodec"), Code.arguments(arguments)));
    }
    mapping.addMethod(
        Code.override(
                "upgrades",
                Modifier.PUBLIC,
                Types.generic(List.class, Types.internal("schema", "UpgradeMapping")))
            .addCode(Code.returning(Code.list(upgrades, upgrade -> upgrade)))
            .build());
  }

  private Set<Field> filledLater() {
    Set<Field> fields = new HashSet<>(item.copies());
    fields.addAll(item.timestamps());
    item.totals().forEach(total -> fields.add(total.field()));
    return fields;
  }

  private MethodSpec constructor(StructureCode code) {
    List<CodeBlock> arguments =
        List.of(
            Code.string(item.typeName()),
            CodeBlock.of("$T.class", Types.of(item)),
            CodeBlock.of("$T.class", context.names().key(item)),
            code.list(item.ids()),
            code.list(item.fields()));
    return Code.privateConstructor().toBuilder()
        .addCode("super$L;\n", Code.arguments(arguments))
        .build();
  }

  private MethodSpec writeKey(StructureCode code) {
    MethodSpec.Builder method =
        Code.override("writeKey", Modifier.PROTECTED, TypeName.VOID)
            .addParameter(context.names().key(item), "key")
            .addParameter(Types.ATTRIBUTE_MAP, "item");
    item.ids()
        .forEach(
            id -> method.addStatement("$L.write(item, key.$L())", code.constant(id), id.name()));
    return method.build();
  }

  private MethodSpec readKey(StructureCode code) {
    ClassName key = context.names().key(item);
    List<CodeBlock> ids =
        item.ids().stream().map(id -> CodeBlock.of("$L.read(item)", code.constant(id))).toList();
    return Code.override("readKey", Modifier.PUBLIC, key)
        .addParameter(Types.ITEM, "item")
        .addCode(Code.returning(Code.create(key, ids)))
        .build();
  }

  private List<MethodSpec> projections(StructureCode code) {
    List<MethodSpec> readers = new ArrayList<>();
    for (QueryPattern pattern : item.patterns()) {
      Structure returns = pattern.returns();
      if (returns != null) {
        readers.add(
            MethodSpec.methodBuilder(reader(pattern.name()))
                .addModifiers(Modifier.STATIC)
                .returns(Types.of(returns.javaClass()))
                .addParameter(Types.ITEM, "item")
                .addCode(code.readInto(returns))
                .build());
      }
    }
    return readers;
  }
}
