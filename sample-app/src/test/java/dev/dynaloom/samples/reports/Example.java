package dev.dynaloom.samples.reports;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.dynaloom.runtime.DynaloomTable;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** What the plugin wrote for one worked example. */
record Example(Path folder) {
  private static final Path ALL = Path.of("target/dynaloom");

  static List<Example> all() throws IOException {
    try (Stream<Path> folders = Files.list(ALL)) {
      return folders.sorted().map(Example::new).toList();
    }
  }

  static Example named(String table) {
    return new Example(ALL.resolve(table));
  }

  String read(String file) throws IOException {
    return Files.readString(folder.resolve(file));
  }

  JsonObject report() throws IOException {
    return JsonParser.parseString(read("report.json")).getAsJsonObject();
  }

  Class<?> tableClass() throws IOException, ClassNotFoundException {
    return Class.forName(report().get("root").getAsString() + "Table");
  }

  DynaloomTable<?> open(Sandbox sandbox) throws IOException, ReflectiveOperationException {
    Method on = tableClass().getMethod("on", DynamoDbClient.class, String.class);
    // A table of package-private records is package-private too.
    on.setAccessible(true);
    return (DynaloomTable<?>) on.invoke(null, sandbox.rawClient(), sandbox.name());
  }

  @Override
  public String toString() {
    return folder.getFileName().toString();
  }
}
