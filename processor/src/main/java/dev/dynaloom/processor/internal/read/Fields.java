package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.diagnostic.Spelling;
import dev.dynaloom.processor.internal.model.ClassRef;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.Part;
import dev.dynaloom.processor.internal.model.Structure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/**
 * The fields of one class, for annotations to refer to. A field that could not be read is still
 * known by name, so that each mention of it does not bring a second error.
 */
record Fields(
    TypeElement type, Structure structure, List<Property> properties, ReadContext context) {
  private static final Pattern BUCKET = Pattern.compile("(\\w+)\\s*\\(([^()]*)\\)");

  ClassRef javaClass() {
    return structure.javaClass();
  }

  List<Property> annotated(String annotation) {
    return properties.stream().filter(property -> property.has(annotation)).toList();
  }

  /** Empty if the property could not be read. */
  Optional<Field> of(Property property) {
    return structure.field(property.name());
  }

  Location locate(Property property) {
    return context.locate(property, type);
  }

  /** Looks a name up, and reports one that is unknown. */
  Optional<Field> find(String name, Location mention) {
    Optional<Field> field = structure.field(name);
    if (field.isEmpty()) {
      List<String> names = properties.stream().map(Property::name).toList();
      if (!names.contains(name)) {
        context.report(
            ReadProblem.UNKNOWN_FIELD, mention, javaClass(), name, Spelling.hint(name, names));
      }
    }
    return field;
  }

  /** Empty unless all are found. */
  Optional<List<Field>> findAll(List<String> names, Location mention) {
    return all(names, name -> find(name, mention));
  }

  /** Reads the entries of a {@code by} or {@code sortBy}. Empty unless all can be read. */
  Optional<List<Part>> parts(List<String> texts, Location mention) {
    return all(texts, text -> part(text.strip(), mention));
  }

  /** Applies {@code read} to every input, also after a failure, and gives all results or none. */
  static <A, B> Optional<List<B>> all(List<A> inputs, Function<A, Optional<B>> read) {
    List<B> results = new ArrayList<>();
    inputs.forEach(input -> read.apply(input).ifPresent(results::add));
    return results.size() == inputs.size() ? Optional.of(results) : Optional.empty();
  }

  private Optional<Part> part(String text, Location mention) {
    if (SourceVersion.isIdentifier(text)) {
      return find(text, mention).map(Part::of);
    }
    Matcher call = BUCKET.matcher(text);
    if (!call.matches()) {
      context.report(ReadProblem.BAD_PART, mention, text, advice(text));
      return Optional.empty();
    }
    Map<String, Part.Bucket> buckets = new HashMap<>();
    Arrays.stream(Part.Bucket.values())
        .forEach(each -> buckets.put(each.name().toLowerCase(Locale.ROOT), each));
    Part.Bucket bucket = buckets.get(call.group(1));
    if (bucket == null) {
      context.report(
          ReadProblem.BAD_PART, mention, text, Spelling.hint(call.group(1), buckets.keySet()));
      return Optional.empty();
    }
    return find(call.group(2).strip(), mention).map(field -> new Part(field, bucket));
  }

  private static String advice(String text) {
    if (text.contains(",")) {
      return " Give several parts as an array: {\"a\", \"b\"}.";
    }
    if (text.contains(".")) {
      return " A field of a nested type cannot be in a key: move it up to the entity.";
    }
    boolean direction =
        text.startsWith("-") || text.toLowerCase(Locale.ROOT).matches(".*\\s(asc|desc)\\w*");
    return direction ? " The direction is chosen by each query, with descending()." : "";
  }
}
