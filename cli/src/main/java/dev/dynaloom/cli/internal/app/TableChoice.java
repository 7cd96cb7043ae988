package dev.dynaloom.cli.internal.app;

import dev.dynaloom.cli.internal.shell.CommandFailure;
import dev.dynaloom.runtime.internal.schema.Schema;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Picks one of the application's tables.
 *
 * @param model its name in the model, or its interface's
 * @param table its name in DynamoDB, which may also be the model's
 */
public record TableChoice(@Nullable String model, @Nullable String table) {

  /** Where the options leave several, it takes the one table that fits the command's arguments. */
  public Schema among(SortedMap<String, Schema> schemas, Predicate<Schema> fits) {
    if (schemas.isEmpty()) {
      throw new CommandFailure(
          "No table was found. Put the application's compiled classes on the class path, with those that Dynaloom generated.");
    }
    List<String> left = List.copyOf(schemas.keySet());
    if (model != null) {
      left =
          left.stream()
              .filter(
                  root ->
                      root.equals(model)
                          || root.endsWith("." + model)
                          || nameOf(schemas, root).equals(model))
              .toList();
      if (left.isEmpty()) {
        throw new CommandFailure(
            "There is no model '"
                + model
                + "'. The application has "
                + describe(schemas, schemas.keySet())
                + ".");
      }
    }
    left = narrowed(left, root -> nameOf(schemas, root).equals(table));
    left = narrowed(left, root -> fits.test(Objects.requireNonNull(schemas.get(root))));
    if (left.size() > 1) {
      throw new CommandFailure(
          "The application has several tables. Choose one with --model: "
              + describe(schemas, left)
              + ".");
    }
    return Objects.requireNonNull(schemas.get(left.get(0)));
  }

  private static List<String> narrowed(List<String> roots, Predicate<String> test) {
    return roots.stream().anyMatch(test) ? roots.stream().filter(test).toList() : roots;
  }

  private static String nameOf(Map<String, Schema> schemas, String root) {
    return Objects.requireNonNull(schemas.get(root)).layout().table();
  }

  private static String describe(Map<String, Schema> schemas, Collection<String> roots) {
    return roots.stream()
        .map(root -> nameOf(schemas, root) + " (" + root + ")")
        .collect(Collectors.joining(", "));
  }
}
