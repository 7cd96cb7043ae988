package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.Structure;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** The codecs of the records and classes that are nested in a table's items. */
record CodecsEmitter(Context context) {
  TypeSpec emit() {
    TypeSpec.Builder holder =
        TypeSpec.classBuilder(context.names().codecs())
            .addJavadoc(Javadoc.of("Stores the types that are nested in the table's items."))
            .addModifiers(Modifier.FINAL)
            .addMethod(Code.privateConstructor());
    context
        .model()
        .structures()
        .forEach(
            structure ->
                holder.addType(codec(context.codec(structure.javaClass()), structure, null)));
    context.sealedTypes().forEach(type -> holder.addMethod(codec(type)));
    return holder.build();
  }

  /** A method, since a constant would still be null when one of its own variants asks for it. */
  private MethodSpec codec(FieldType.Sealed sealed) {
    ClassName type = Types.of(sealed.javaClass());
    CodeBlock code = CodeBlock.of("$T.sealed($T.class)", Types.CODECS, type);
    for (FieldType.Variant variant : sealed.variants()) {
      code =
          Code.chain(
              code,
              "or",
              Code.string(variant.tag()),
              CodeBlock.of("$T.class", Types.of(variant.javaClass())),
              context.codecInstance(variant.javaClass()));
    }
    return MethodSpec.methodBuilder(context.sealedCodec(sealed))
        .addModifiers(Modifier.STATIC)
        .returns(Types.generic(Types.internal("codec", "Codec"), type))
        .addCode(Code.returning(code))
        .build();
  }

  /** The class that stores a structure, one of whose fields may be the expiry. */
  TypeSpec codec(ClassName name, Structure structure, @Nullable Field ttl) {
    StructureCode code = new StructureCode(context, structure);
    TypeName fieldList =
        Types.generic(
            List.class,
            Types.generic(Types.STORED_FIELD, WildcardTypeName.subtypeOf(Object.class)));
    return TypeSpec.classBuilder(name)
        .addModifiers(Modifier.STATIC, Modifier.FINAL)
        .superclass(
            Types.generic(
                Types.internal("codec", "StructureCodec"), Types.of(structure.javaClass())))
        // The instance comes first, so that the fields of a recursive type find it.
        .addField(
            FieldSpec.builder(name, Names.INSTANCE, Modifier.STATIC, Modifier.FINAL)
                .initializer("new $T()", name)
                .build())
        .addFields(code.constants(ttl, Modifier.STATIC, Modifier.FINAL))
        .addField(
            FieldSpec.builder(
                    fieldList, code.listName(), Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .initializer(code.list(structure.fields()))
                .build())
        .addMethod(
            Code.privateConstructor().toBuilder()
                .addStatement("super($T.class)", Types.of(structure.javaClass()))
                .build())
        .addMethod(
            Code.override("fields", Modifier.PROTECTED, fieldList)
                .addStatement("return $L", code.listName())
                .build())
        .addMethod(code.write(Set.of()))
        .addMethod(code.read(Modifier.PROTECTED))
        .addMethods(code.leavesAbsent())
        .build();
  }
}
