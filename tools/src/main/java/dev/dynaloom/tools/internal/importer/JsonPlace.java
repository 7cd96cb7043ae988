package dev.dynaloom.tools.internal.importer;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import dev.dynaloom.tools.internal.build.BuildFailure;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** A part of a JSON document that knows its path, so that a complaint can name it. */
record JsonPlace(String file, String path, JsonElement json) {

  boolean isAbsent() {
    return json.isJsonNull();
  }

  JsonPlace get(String name) {
    JsonElement child = isAbsent() ? null : object().get(name);
    return new JsonPlace(
        file, path.isEmpty() ? name : path + "." + name, child == null ? JsonNull.INSTANCE : child);
  }

  Set<String> names() {
    return object().keySet();
  }

  /** A list's elements; any other value counts as a list of one, and none as an empty list. */
  List<JsonPlace> elements() {
    if (json instanceof JsonArray array) {
      return IntStream.range(0, array.size())
          .mapToObj(i -> new JsonPlace(file, path + "[" + i + "]", array.get(i)))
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
    return ImportProblem.NOT_A_MODEL.in(file, (path.isEmpty() ? "it" : path) + " " + complaint);
  }

  private JsonObject object() {
    if (json instanceof JsonObject object) {
      return object;
    }
    throw refuse("should be an object");
  }
}
