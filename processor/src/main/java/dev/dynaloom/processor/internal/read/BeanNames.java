package dev.dynaloom.processor.internal.read;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/**
 * The names that a field's getter and setter may have. The first of each is the one Lombok gives.
 */
record BeanNames(List<String> getters, List<String> setters) {
  private static final Pattern STARTS_WITH_IS = Pattern.compile("is\\P{Ll}.*");

  static BeanNames of(VariableElement field) {
    String name = field.getSimpleName().toString();
    String capital = Character.toUpperCase(name.charAt(0)) + name.substring(1);
    List<String> getters = new ArrayList<>();
    List<String> setters = new ArrayList<>();
    if (field.asType().getKind() == TypeKind.BOOLEAN) {
      String stem = STARTS_WITH_IS.matcher(name).matches() ? name.substring(2) : capital;
      getters.add("is" + stem);
      setters.add("set" + stem);
    }
    // JavaBeans leaves a name such as eMail as it is: geteMail.
    getters.addAll(List.of("get" + capital, "is" + capital, "get" + name, name));
    setters.addAll(List.of("set" + capital, "set" + name, name));
    return new BeanNames(getters, setters);
  }

  /**
   * {@code getName()} and a boolean's {@code isName()} give name; any other getter its own name.
   */
  static String ofGetter(Accessor getter) {
    String stem = stem(getter);
    return stem.equals(getter.name()) ? stem : decapitalized(stem);
  }

  /** A getter's name without a prefix that a capital follows. */
  static String stem(Accessor getter) {
    boolean yesOrNo =
        getter.result().getKind() == TypeKind.BOOLEAN || Classes.is(getter.result(), Boolean.class);
    return getter.name().replaceFirst(yesOrNo ? "^(get|is)(?=\\p{Lu})" : "^get(?=\\p{Lu})", "");
  }

  /** As JavaBeans has it: Name gives name, but URL stays. */
  static String decapitalized(String stem) {
    return stem.length() > 1
            && Character.isUpperCase(stem.charAt(0))
            && Character.isUpperCase(stem.charAt(1))
        ? stem
        : lowerFirst(stem);
  }

  static String lowerFirst(String stem) {
    return Character.toLowerCase(stem.charAt(0)) + stem.substring(1);
  }

  /** A property can be called default or 2fa, which a variable cannot. */
  static String identifier(String name) {
    if (SourceVersion.isKeyword(name)) {
      return name + "_";
    }
    return SourceVersion.isIdentifier(name) ? name : "_" + name;
  }
}
