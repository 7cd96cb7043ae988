package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeSpec;
import dev.dynaloom.processor.internal.model.Structure;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** The codecs of the records and classes that are nested in a table's items. */
record CodecsEmitter(Context context) {
  TypeSpec emit() {
    TypeSpec.Builder holder =
        TypeSpec.classBuilder(context.names().codecs())
            .addJavadoc(Javadoc.of("Stores the types that are nested in the table's items."))
            .addModifiers(Modifier.FINAL)
            .addMethod(Code.privateConstructor());
    context.model().structures().forEach(structure -> holder.addType(codec(structure)));
    return holder.build();
  }

  private TypeSpec codec(Structure structure) {
    ClassName name = context.codec(structure.javaClass());
    StructureCode code = new StructureCode(context, structure);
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
        .addFields(code.constants(null, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL))
        .addMethod(
            Code.privateConstructor().toBuilder()
                .addStatement("super($L)", structure.fields().size())
                .build())
        .addMethod(code.write(Set.of()))
        .addMethod(code.read(Modifier.PROTECTED))
        .build();
  }
}
