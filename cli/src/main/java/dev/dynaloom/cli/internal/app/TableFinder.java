package dev.dynaloom.cli.internal.app;

import dev.dynaloom.cli.internal.shell.CommandFailure;
import dev.dynaloom.processor.internal.naming.GeneratedNames.Suffix;
import dev.dynaloom.runtime.internal.schema.Schema;
import io.github.classgraph.ClassGraph;
import io.github.classgraph.ScanResult;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/**
 * Finds the tables by the names of their generated classes. That asks nothing of the application's
 * build: an index would have to be written by every build tool, and merged into every fat jar.
 */
public final class TableFinder {
  private static final String CLASS = ".class";

  private TableFinder() {}

  /** Returns the schema of each table, by the qualified name of its {@code @Table} interface. */
  public static SortedMap<String, Schema> find(ClassLoader application) {
    ClassLoader classes = new OpenedModules(application);
    SortedMap<String, Schema> schemas = new TreeMap<>();
    for (String root : roots(application)) {
      try {
        requireThisRelease(Class.forName(Suffix.TABLE.after(root), false, classes));
        Field schema =
            Class.forName(Suffix.LAYOUT.after(root), false, classes).getDeclaredField("SCHEMA");
        schema.setAccessible(true);
        schemas.put(root, (Schema) Objects.requireNonNull(schema.get(null)));
      } catch (ReflectiveOperationException | LinkageError e) {
        Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
        throw new CommandFailure(
            "Cannot load the table of "
                + root
                + ": "
                + (e instanceof InvocationTargetException && cause instanceof IllegalStateException
                    ? cause.getMessage()
                    : cause
                        + ". Build the application again, and put all that it needs on the class path."),
            e);
      }
    }
    return schemas;
  }

  private static List<String> roots(ClassLoader application) {
    String marker = Suffix.ASYNC_TABLE_IMPL.after("") + CLASS;
    try (ScanResult scan =
        new ClassGraph()
            .addClassLoader(application)
            .rejectPaths("software/amazon", "io/netty", "org/eclipse")
            .scan(1)) {
      Set<String> files = new HashSet<>(scan.getAllResources().getPaths());
      return files.stream()
          .filter(file -> file.endsWith(marker))
          .map(file -> file.substring(0, file.length() - marker.length()))
          .filter(
              stem ->
                  files.contains(Suffix.LAYOUT.after(stem) + CLASS)
                      && files.contains(Suffix.TRANSACTION_IMPL.after(stem) + CLASS))
          .map(stem -> stem.replace('/', '.'))
          .toList();
    }
  }

  /** Opening a table compares the versions of its code and of the runtime, and sends nothing. */
  private static void requireThisRelease(Class<?> table) throws ReflectiveOperationException {

    Method on = table.getDeclaredMethod("on", DynamoDbClient.class);
    on.setAccessible(true);
    on.invoke(null, unusedClient());
  }

  /** For what wants a client and sends nothing, and so should need no region or credentials. */
  public static DynamoDbClient unusedClient() {
    return new DynamoDbClient() {
      @Override
      public String serviceName() {
        return SERVICE_NAME;
      }

      @Override
      public void close() {}
    };
  }
}
