package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.Versioning;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/** Finds the Enhanced Client's annotations. They are known by name, so that we need not have it. */
final class Enhanced {
  static final String BEAN = "DynamoDbBean";
  static final String IMMUTABLE = "DynamoDbImmutable";
  static final String ATTRIBUTE = "DynamoDbAttribute";
  static final String IGNORE = "DynamoDbIgnore";
  static final String FLATTEN = "DynamoDbFlatten";
  static final String PARTITION_KEY = "DynamoDbPartitionKey";
  static final String SORT_KEY = "DynamoDbSortKey";
  static final String INDEX_PARTITION_KEY = "DynamoDbSecondaryPartitionKey";
  static final String INDEX_SORT_KEY = "DynamoDbSecondarySortKey";
  static final String VERSION = "DynamoDbVersionAttribute";

  private static final String PACKAGE = "software.amazon.awssdk.enhanced.dynamodb.";
  private static final String TAG = PACKAGE + "mapper.annotations.BeanTableSchemaAttributeTag";

  private Enhanced() {}

  /** Whether the class is read by the Enhanced Client's rules. */
  static boolean reads(TypeElement type, ReadContext context) {
    return marker(type).isPresent() && context.enhancedClient();
  }

  /** The class's {@code @DynamoDbImmutable} or {@code @DynamoDbBean}. Neither is inherited. */
  static Optional<Mirror> marker(TypeElement type) {
    List<Mirror> all = Mirror.on(type);
    return Stream.of(IMMUTABLE, BEAN).flatMap(name -> named(all, name).stream()).findFirst();
  }

  /** Its own among the annotations, with each repeat, and those that users made for extensions. */
  static List<Mirror> among(List<Mirror> annotations) {
    return annotations.stream()
        .filter(each -> isOwn(each) || Mirror.findQualified(each.type(), TAG).isPresent())
        .flatMap(
            each ->
                isOwn(each) && !each.annotations("value").isEmpty()
                    ? each.annotations("value").stream()
                    : Stream.of(each))
        .toList();
  }

  static List<Mirror> named(List<Mirror> annotations, String simpleName) {
    return among(annotations).stream()
        .filter(each -> isOwn(each) && each.name().equals(simpleName))
        .toList();
  }

  static boolean isOwn(Mirror annotation) {
    return annotation.type().getQualifiedName().toString().startsWith(PACKAGE);
  }

  /** Whether they keep a method from being part of a property. */
  static boolean ignores(List<Mirror> annotations) {
    return !named(annotations, IGNORE).isEmpty()
        || annotations.stream()
            .anyMatch(each -> each.type().getQualifiedName().contentEquals("java.beans.Transient"));
  }

  static Versioning versioning(Property version) {
    // Releases of the library before these options have neither.
    return version
        .enhanced(VERSION)
        .map(
            found ->
                new Versioning(
                    found.longNumber("startAt"),
                    found.isGiven("incrementBy") ? found.longNumber("incrementBy") : 1))
        .orElse(Versioning.FROM_ONE);
  }
}
