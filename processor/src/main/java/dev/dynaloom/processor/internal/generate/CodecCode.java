package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.key.TextStyle;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.processor.internal.model.Adapter;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.Scalar;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The expressions for the codecs of one field.
 *
 * @param ttl whether the field is the expiry
 */
record CodecCode(Context context, Field field, boolean ttl) {
  private static final ClassName ADAPTERS = Types.internal("codec", "Adapters");
  private static final ClassName ENHANCED = Types.internal("codec", "EnhancedCodecs");

  /** Beside numbers and times, the scalars that the Enhanced Client reads from more forms. */
  private static final Set<Scalar> READ_LENIENTLY =
      EnumSet.of(Scalar.STRING, Scalar.BOOLEAN, Scalar.UUID);

  CodeBlock of(FieldType type) {
    if (type instanceof FieldType.ScalarOf scalar) {
      return scalar(scalar);
    }
    if (type instanceof FieldType.EnumOf constants) {
      return enumeration(constants);
    }
    if (type instanceof FieldType.ListOf list) {
      return Code.call(
          context.model().schema().enhancedClient() ? ENHANCED : Types.CODECS,
          "listOf",
          element(list.element(), list.holdsNull()));
    }
    if (type instanceof FieldType.SetOf set) {
      return Code.call(Types.CODECS, "setOf", of(set.element()));
    }
    if (type instanceof FieldType.MapOf map) {
      return Code.call(Types.CODECS, "mapOf", of(map.key()), element(map.value(), map.holdsNull()));
    }
    if (type instanceof FieldType.Wrapper wrapper) {
      return wrapper(wrapper, of(wrapper.inner()));
    }
    if (type instanceof FieldType.Converted converted) {
      return Code.call(
          Types.CODECS,
          "converted",
          of(converted.inner()),
          Code.create(Types.of(converted.converter())));
    }
    if (type instanceof FieldType.Adapted adapted) {
      return adapted(adapted);
    }
    if (type instanceof FieldType.Nested nested) {
      CodeBlock codec = context.codecInstance(nested.javaClass());
      return nested.padded() ? Code.call(ENHANCED, "padded", codec) : codec;
    }
    return CodeBlock.of(
        "$T.$L()", context.names().codecs(), context.sealedCodec((FieldType.Sealed) type));
  }

  private CodeBlock element(FieldType type, boolean orNull) {
    return orNull ? Code.call(Types.CODECS, "orNull", of(type)) : of(type);
  }

  private CodeBlock scalar(FieldType.ScalarOf type) {
    Scalar scalar = type.scalar();
    if (ttl) {
      return CodeBlock.of("$T.EPOCH_SECONDS", Types.CODECS);
    }
    if (scalar.isOpen() || type.style() == TextStyle.MILLIS) {
      return CodeBlock.of("$T.$L", ADAPTERS, scalar.isOpen() ? scalar : type.style());
    }
    boolean enhanced =
        type.style() == TextStyle.ENHANCED
            && (scalar.isNumber() || type.isIsoTime() || READ_LENIENTLY.contains(scalar));
    return CodeBlock.of(
        "$T.$L$L",
        enhanced ? ENHANCED : Types.CODECS,
        scalar,
        field.numberAsString() && scalar.isNumber() ? ".asString()" : "");
  }

  private CodeBlock adapted(FieldType.Adapted type) {
    Adapter adapter = type.adapter();
    List<CodeBlock> arguments =
        switch (adapter) {
          case ENUM_OF -> List.of(CodeBlock.of("$T.values()", Types.of(type.javaType())));
          case CONVERTED_BY ->
              foreignConverter(Types.of(Objects.requireNonNull(type.converter())), type.keyType());
          default -> List.of(of(type.inner()));
        };
    String method =
        Pattern.compile("_(.)")
            .matcher(adapter.name().toLowerCase(Locale.ROOT))
            .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT));
    return Code.call(adapter.isEnhanced() ? ENHANCED : ADAPTERS, method, arguments);
  }

  private static List<CodeBlock> foreignConverter(
      ClassName converter, Optional<ScalarType> keyType) {
    return List.of(
        Code.create(converter),
        CodeBlock.of("$T::transformFrom", converter),
        CodeBlock.of("$T::transformTo", converter),
        keyType
            .map(type -> CodeBlock.of("$T.$L", AttributeType.class, AttributeType.of(type)))
            .orElse(CodeBlock.of("null")));
  }

  private static CodeBlock enumeration(FieldType.EnumOf constants) {
    List<CodeBlock> arguments = new ArrayList<>();
    arguments.add(CodeBlock.of("$T.values()", Types.of(constants.javaClass())));
    List<String> renamed =
        constants.javaNames().stream()
            .filter(name -> !constants.storedName(name).orElseThrow().equals(name))
            .toList();
    for (String name : renamed) {
      arguments.add(
          Code.call(
              ClassName.get(Map.class),
              "entry",
              Code.string(name),
              Code.string(constants.storedName(name).orElseThrow())));
    }
    return Code.call(Types.CODECS, "enumOf", arguments);
  }

  private static CodeBlock wrapper(FieldType.Wrapper wrapper, CodeBlock component) {
    ClassName type = Types.of(wrapper.javaClass());
    return Code.call(
        Types.CODECS,
        "wrapper",
        CodeBlock.of("$T.class", type),
        component,
        CodeBlock.of("$T::new", type),
        // A method reference would be ambiguous beside a static method of that name.
        CodeBlock.of("wrapper -> wrapper.$L()", wrapper.component()));
  }
}
