package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.naming.JavaText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Small pieces of Java that several emitters write. */
final class Code {
  /** Arguments that are longer than this together go on a line each. */
  private static final int SHORT_ARGUMENTS = 64;

  private static final Pattern PACKAGE =
      Pattern.compile("\\b(?:[a-z][a-z0-9_]*+\\.){2,}+(?=[A-Z])");

  private Code() {}

  /** A parenthesised list of arguments. */
  static CodeBlock arguments(List<CodeBlock> arguments) {
    CodeBlock joined = CodeBlock.join(arguments, ", ");
    return isShort(arguments)
        ? CodeBlock.of("($L)", joined)
        : CodeBlock.of("($>$>\n$L$<$<)", CodeBlock.join(arguments, ",\n"));
  }

  static CodeBlock call(TypeName type, String method, CodeBlock... arguments) {
    return call(type, method, List.of(arguments));
  }

  static CodeBlock call(TypeName type, String method, List<CodeBlock> arguments) {
    return CodeBlock.of("$T.$L$L", type, method, arguments(arguments));
  }

  static CodeBlock create(TypeName type, CodeBlock... arguments) {
    return create(type, List.of(arguments));
  }

  static CodeBlock create(TypeName type, List<CodeBlock> arguments) {
    return CodeBlock.of("new $T$L", type, arguments(arguments));
  }

  /** Adds a call to a chain, on a line of its own. */
  static CodeBlock chain(CodeBlock target, String method, CodeBlock... arguments) {
    return CodeBlock.of("$L$>$>\n.$L$L$<$<", target, method, arguments(List.of(arguments)));
  }

  static <T> CodeBlock list(List<T> elements, Function<T, CodeBlock> code) {
    return call(ClassName.get(List.class), "of", elements.stream().map(code).toList());
  }

  /** Short strings fill their lines, rather than take one each. */
  static CodeBlock strings(List<String> texts) {
    return CodeBlock.of(
        "$T.of($L)", List.class, CodeBlock.join(texts.stream().map(Code::string).toList(), ",$W"));
  }

  static CodeBlock string(@Nullable String text) {
    return literal(text == null ? "null" : JavaText.literal(text));
  }

  static CodeBlock literal(Object value) {
    return CodeBlock.of("$L", value);
  }

  static CodeBlock constant(Enum<?> value) {
    return CodeBlock.of("$T.$L", value.getDeclaringClass(), value.name());
  }

  /** Reads a field from the value that the variable holds. */
  static CodeBlock get(String variable, Field field) {
    Field.Access getter = field.getter();
    String holder = variable;
    List<String> missing = new ArrayList<>();
    for (String outer : getter.through()) {
      holder += "." + outer + "()";
      missing.add(holder + " == null");
    }
    return CodeBlock.of(
        "$L$L.$L$L$L",
        missing.isEmpty() ? "" : String.join(" || ", missing) + " ? null : ",
        holder,
        getter.name(),
        getter.method() ? "()" : "",
        getter.wrapsNull() ? ".orElse(null)" : "");
  }

  /** Not a JavaPoet statement, which would indent arguments on further lines twice. */
  static CodeBlock returning(CodeBlock value) {
    return CodeBlock.of("return $L;\n", value);
  }

  static MethodSpec.Builder override(String name, Modifier visibility, TypeName returns) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(visibility)
        .returns(returns);
  }

  /** The factory that makes a result's record from what the runtime read. */
  static MethodSpec assemble(ClassName result, ClassName read, String name, List<CodeBlock> parts) {
    return MethodSpec.methodBuilder("assemble")
        .addModifiers(Modifier.STATIC)
        .returns(result)
        .addParameter(read, name)
        .addCode(returning(create(result, parts)))
        .build();
  }

  static MethodSpec privateConstructor() {
    return MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build();
  }

  /** A variable's name for a value of the type. */
  static String variable(String typeName) {
    int first = typeName.codePointAt(0);
    String name =
        Character.toString(Character.toLowerCase(first))
            + typeName.substring(Character.charCount(first));
    return NameAllocator.toJavaIdentifier(SourceVersion.isKeyword(name) ? name + "_" : name);
  }

  /** {@code placedAt} gives {@code PLACED_AT}. */
  static String constantCase(String name) {
    StringBuilder words = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      if (i > 0
          && Character.isUpperCase(name.charAt(i))
          && Character.isLowerCase(name.charAt(i - 1))) {
        words.append('_');
      }
      words.append(name.charAt(i));
    }
    return words.toString().toUpperCase(Locale.ROOT);
  }

  private static boolean isShort(List<CodeBlock> arguments) {
    int length = 0;
    for (CodeBlock argument : arguments) {
      // Outside a file, JavaPoet writes each type with its package.
      String text = PACKAGE.matcher(argument.toString()).replaceAll("");
      length += text.length() + ", ".length();
      if (length > SHORT_ARGUMENTS || text.contains("\n")) {
        return false;
      }
    }
    return true;
  }
}
