package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;

/** Warns of an entity or edge that stands beside a root, but that no root lists. */
public final class Unlisted {
  private Unlisted() {}

  /**
   * Only classes in the same round as the root are judged: an IDE may compile a member without the
   * root that lists it.
   *
   * @param marked the round's classes that are annotated as a table, an entity or an edge
   */
  public static void report(
      TypeElement root,
      Collection<TypeElement> marked,
      ProcessingEnvironment environment,
      Locations locations,
      Diagnostics diagnostics) {
    ReadContext context = ReadContext.of(root, environment, locations, diagnostics);
    Set<TypeElement> listed = new HashSet<>();
    for (TypeElement type : marked) {
      Mirror table = Mirror.find(type, "Table").orElse(null);
      if (table != null && table.unresolved().isPresent()) {
        return;
      }
      if (table != null) {
        Stream.of("entities", "edges")
            .flatMap(list -> table.types(list).stream())
            .forEach(named -> Classes.element(named).ifPresent(listed::add));
      }
    }
    for (TypeElement type : marked) {
      if (!listed.contains(type) && context.inRootPackage(type)) {
        if (Mirror.find(type, "Entity").isPresent()) {
          context.report(
              ReadProblem.UNLISTED,
              context.locate(type, "Entity"),
              type.getSimpleName(),
              "entities");
        } else if (Mirror.find(type, "Edge").isPresent()) {
          context.report(
              ReadProblem.UNLISTED, context.locate(type, "Edge"), type.getSimpleName(), "edges");
        }
      }
    }
  }
}
