package dev.dynaloom.tools.internal.importer;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import dev.dynaloom.tools.internal.build.BuildFailure;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** A part of a JSON document that knows its path, so that a complaint can name it. */
record JsonPlace(Origin origin, String path, JsonElement json) {
  private static final Gson GSON = new GsonBuilder().setStrictness(Strictness.STRICT).create();

  /**
   * Where a document is from.
   *
   * @param line its line, if it is one of many in the file; else 0
   * @param problem what to report if it is JSON of another form than expected
   */
  record Origin(String file, int line, ImportProblem problem) {}

  static JsonPlace parse(Origin origin, String text) {
    if (text.isBlank()) {
      throw ImportProblem.NOT_JSON.in(origin.file(), origin.line(), "the file is empty");
    }
    try {
      return new JsonPlace(origin, "", GSON.fromJson(text, JsonElement.class));
    } catch (JsonParseException e) {
      JsonSyntax.Mistake mistake = JsonSyntax.firstMistake(text).orElse(null);
      if (mistake == null) {
        // A limit of the parser, such as that on nesting.
        String cause = String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage());
        throw ImportProblem.NOT_JSON.in(
            origin.file(), origin.line(), cause.replaceFirst("(?s) path .*", ""));
      }
      int line = Math.max(origin.line(), mistake.line());
      throw ImportProblem.NOT_JSON.in(
          origin.file(),
          line,
          "%s (line %d, column %d)".formatted(mistake.cause(), line, mistake.column()));
    }
  }

  boolean isAbsent() {
    return json.isJsonNull();
  }

  JsonPlace get(String name) {
    JsonElement child = isAbsent() ? null : object().get(name);
    return new JsonPlace(
        origin,
        path.isEmpty() ? name : path + "." + name,
        child == null ? JsonNull.INSTANCE : child);
  }

  Set<String> names() {
    return object().keySet();
  }

  /** A list's elements; any other value counts as a list of one, and none as an empty list. */
  List<JsonPlace> elements() {
    if (json instanceof JsonArray array) {
      return IntStream.range(0, array.size())
          .mapToObj(i -> new JsonPlace(origin, path + "[" + i + "]", array.get(i)))
          .toList();
    }
    return isAbsent() ? List.of() : List.of(this);
  }

  String text() {
    if (!json.isJsonPrimitive()) {
      throw refuse(isAbsent() ? "is missing" : "should be a string");
    }
    return json.getAsString();
  }

  String textOr(String otherwise) {
    return isAbsent() ? otherwise : text();
  }

  BuildFailure refuse(String complaint) {
    return origin
        .problem()
        .in(origin.file(), origin.line(), (path.isEmpty() ? "it" : path) + " " + complaint);
  }

  private JsonObject object() {
    if (json instanceof JsonObject object) {
      return object;
    }
    throw refuse("should be an object");
  }
}
