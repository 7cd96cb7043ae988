package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.internal.layout.When;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** The code that makes a layout's indexes, placements and conditions. */
record KeyCode(char separator) {
  /** The method that the code for a placement calls. */
  MethodSpec parser() {
    return MethodSpec.methodBuilder("key")
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
        .returns(KeyTemplate.class)
        .addParameter(String.class, "template")
        .addStatement("return $T.parse('$L', template)", KeyTemplate.class, separator)
        .build();
  }

  CodeBlock placement(Placement placement) {
    ClassName type = ClassName.get(Placement.class);
    CodeBlock index = Code.string(placement.index());
    if (placement.partition().size() != 1 || placement.sort().size() != 1) {
      return Code.create(
          type,
          index,
          Code.list(placement.partition(), KeyCode::template),
          Code.list(placement.sort(), KeyCode::template),
          when(placement.when()));
    }
    CodeBlock partition = template(placement.partition().get(0));
    CodeBlock sort = template(placement.sort().get(0));
    CodeBlock code =
        placement.index() == null
            ? Code.call(type, "inTable", partition, sort)
            : Code.call(type, "inIndex", index, partition, sort);
    return placement.when().equals(When.ALWAYS)
        ? code
        : Code.chain(code, "onlyWhen", when(placement.when()));
  }

  static CodeBlock index(IndexLayout index) {
    ClassName type = ClassName.get(IndexLayout.class);
    List<TypedAttribute> keys = index.keys();
    if (index.partition().size() != 1
        || index.sort().size() != 1
        || keys.stream().anyMatch(key -> key.type() != AttributeType.S)) {
      return Code.create(
          type,
          Code.string(index.name()),
          Code.constant(index.kind()),
          Code.list(index.partition(), KeyCode::attribute),
          Code.list(index.sort(), KeyCode::attribute),
          Code.constant(index.projection()),
          Code.strings(index.included()));
    }
    List<CodeBlock> arguments =
        Stream.concat(Stream.ofNullable(index.name()), keys.stream().map(TypedAttribute::name))
            .map(Code::string)
            .toList();
    CodeBlock code = Code.call(type, index.kind().name().toLowerCase(Locale.ROOT), arguments);
    return index.projection() == IndexLayout.Projection.ALL
        ? code
        : Code.chain(code, "including", Code.strings(index.included()));
  }

  static CodeBlock attribute(TypedAttribute attribute) {
    return Code.create(
        ClassName.get(TypedAttribute.class),
        Code.string(attribute.name()),
        Code.constant(attribute.type()));
  }

  static CodeBlock when(When when) {
    ClassName type = ClassName.get(when.getClass());
    if (when.equals(When.ALWAYS)) {
      return CodeBlock.of("$T.ALWAYS", When.class);
    }
    if (when instanceof When.Compare compare) {
      return Code.create(
          type,
          Code.string(compare.attribute()),
          Code.constant(compare.type()),
          Code.constant(compare.operator()),
          Code.string(compare.constant()));
    }
    if (when instanceof When.Present present) {
      return Code.create(type, Code.string(present.attribute()));
    }
    if (when instanceof When.Not not) {
      return Code.create(type, when(not.operand()));
    }
    List<When> operands =
        when instanceof When.All all ? all.operands() : ((When.Any) when).operands();
    return Code.create(type, Code.list(operands, KeyCode::when));
  }

  private static CodeBlock template(KeyTemplate template) {
    return CodeBlock.of("key($L)", Code.string(template.toString()));
  }
}
