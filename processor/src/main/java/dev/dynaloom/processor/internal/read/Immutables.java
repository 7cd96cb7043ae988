package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.ClassRef;
import dev.dynaloom.processor.internal.model.Construction;
import dev.dynaloom.processor.internal.model.Construction.Setter;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * The builder that the Immutables library promises for a type. Like {@link Lombok}'s members it is
 * derived here, since that processor may run after us, or not at all.
 *
 * @param style the {@code @Value.Style} that applies, or one with all its defaults
 */
record Immutables(TypeElement type, Mirror style, ReadContext context) {
  private static final String VALUE = "org.immutables.value.Value.";

  /** Whether a method with a body is an attribute all the same. */
  static boolean isOptional(ExecutableElement method) {
    return Mirror.findQualified(method, VALUE + "Default").isPresent();
  }

  static Optional<Maker> builder(TypeElement type, ReadContext context) {
    TypeElement styles = context.elements().getTypeElement(VALUE + "Style");
    if (styles == null
        || Mirror.findQualified(type, VALUE + "Immutable")
            .filter(options -> options.flag("builder"))
            .isEmpty()) {
      return Optional.empty();
    }
    Mirror style = style(type, context).orElse(Mirror.of(styles, Map.of()));
    Immutables immutables = new Immutables(type, style, context);
    return immutables
        .start()
        .filter(start -> !style.flag("stagedBuilder"))
        .map(start -> new Maker(start, List.of(), style.string("build"), immutables::setter));
  }

  /** The nearest one: on the type, a class around it, its package or a package above. */
  private static Optional<Mirror> style(TypeElement type, ReadContext context) {
    List<Element> places = new ArrayList<>();
    for (Element each = type; each instanceof TypeElement; each = each.getEnclosingElement()) {
      places.add(each);
    }
    String name = Classes.ref(type).packageName();
    for (; !name.isEmpty(); name = name.substring(0, Math.max(0, name.lastIndexOf('.')))) {
      Optional.ofNullable(context.elements().getPackageElement(name)).ifPresent(places::add);
    }
    return places.stream()
        .flatMap(
            place -> Stream.concat(Stream.of(place), Mirror.on(place).stream().map(Mirror::type)))
        .flatMap(place -> Mirror.findQualified(place, VALUE + "Style").stream())
        .findFirst();
  }

  private Optional<Construction.Start> start() {
    for (TypeElement nested : ElementFilter.typesIn(type.getEnclosedElements())) {
      if (nested.getSimpleName().contentEquals(style.string("typeInnerBuilder"))
          && Classes.whyNotInstantiable(nested, context).isEmpty()
          && !Classes.is(nested.getSuperclass(), Object.class)) {
        return Optional.of(new Construction.Start(Classes.ref(nested), null));
      }
    }
    String visibility = style.constant("visibility");
    if (visibility.equals("PRIVATE")
        || (visibility.equals("PACKAGE") && !context.inRootPackage(type))) {
      return Optional.empty();
    }
    List<String> names = new ArrayList<>();
    if (type.getEnclosingElement() instanceof TypeElement outer
        && Mirror.findQualified(outer, VALUE + "Enclosing").isPresent()) {
      names.add(fill("typeImmutableEnclosing", bareName(outer)));
      names.add(fill("typeImmutableNested", bareName(type)));
    } else {
      names.add(fill("typeImmutable", bareName(type)));
    }
    boolean byConstructor = style.string("builder").equals("new");
    if (byConstructor) {
      names.add(style.string("typeBuilder").replace("*", ""));
    }
    String packageName =
        style.string("packageGenerated").replace("*", Classes.ref(type).packageName());
    return Optional.of(
        new Construction.Start(
            new ClassRef(packageName, names, true),
            byConstructor ? null : style.string("builder")));
  }

  private Optional<Setter> setter(Property property) {
    boolean attribute =
        property.carriers().stream()
            .anyMatch(
                carrier ->
                    carrier instanceof ExecutableElement method
                        && (method.getModifiers().contains(Modifier.ABSTRACT)
                            || isOptional(method)));
    String getter = property.getter().name();
    String name =
        match("get", getter)
            .map(BeanNames::lowerFirst)
            .filter(found -> !SourceVersion.isKeyword(found))
            .orElse(getter);
    return attribute
        ? Optional.of(new Setter(fill(setterOption(property), name), Setter.Kind.CHAINED))
        : Optional.empty();
  }

  /** A strict builder cannot replace a collection. */
  private String setterOption(Property property) {
    if (style.flag("strictBuilder") && property.presence() == Field.Presence.REQUIRED) {
      if (Classes.is(property.type(), Map.class)) {
        return "putAll";
      }
      if (context.isSubtype(property.type(), Collection.class)) {
        return "addAll";
      }
    }
    return "init";
  }

  private String bareName(TypeElement named) {
    String name = named.getSimpleName().toString();
    return match("typeAbstract", name).orElse(name);
  }

  /** What the star stands for, in the first of an option's patterns that fits the name. */
  private Optional<String> match(String option, String name) {
    for (String pattern : style.strings(option)) {
      int star = pattern.indexOf('*');
      int end = name.length() - (pattern.length() - star - 1);
      if (star >= 0
          && end > star
          && name.startsWith(pattern.substring(0, star))
          && name.endsWith(pattern.substring(star + 1))
          && (star == 0 || Character.isUpperCase(name.charAt(star)))) {
        return Optional.of(name.substring(star, end));
      }
    }
    return Optional.empty();
  }

  private String fill(String option, String name) {
    String pattern = style.string(option);
    return pattern.replace("*", pattern.startsWith("*") ? name : GeneratedNames.capitalised(name));
  }
}
