package dev.dynaloom.processor.internal.read;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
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
}
