package dev.dynaloom.tools.internal.compare;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import dev.dynaloom.tools.internal.build.BuildFailure;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A value in a base report. Taking it for what it is not fails the build, and names its place.
 *
 * @param place such as {@code patterns[2].name}
 */
record ReportValue(Path file, String place, JsonElement json) {
  private static final Gson STRICT = new GsonBuilder().setStrictness(Strictness.STRICT).create();

  static ReportValue parse(Path file, String text) {
    if (text.isBlank()) {
      throw BaseReport.refusal(file, "it is empty");
    }
    try {
      return new ReportValue(file, "", STRICT.fromJson(text, JsonElement.class));
    } catch (JsonParseException e) {
      throw BaseReport.refusal(
          file,
          text.stripLeading().startsWith("{")
              ? "its JSON is damaged or cut short. Make it again"
              : "it is not JSON. Name the report.json, and not the page or the Markdown");
    }
  }

  boolean has(String name) {
    return json.isJsonObject() && json.getAsJsonObject().has(name);
  }

  ReportValue get(String name) {
    if (!has(name)) {
      throw damaged("an object with '" + name + "'");
    }
    return new ReportValue(
        file, place.isEmpty() ? name : place + "." + name, json.getAsJsonObject().get(name));
  }

  List<ReportValue> elements() {
    if (!json.isJsonArray()) {
      throw damaged("a list");
    }
    List<JsonElement> elements = json.getAsJsonArray().asList();
    return IntStream.range(0, elements.size())
        .mapToObj(i -> new ReportValue(file, place + "[" + i + "]", elements.get(i)))
        .toList();
  }

  boolean isNull() {
    return json.isJsonNull();
  }

  String text() {
    if (json instanceof JsonPrimitive primitive && primitive.isString()) {
      return primitive.getAsString();
    }
    throw damaged("text");
  }

  @Nullable String textOrNull() {
    return isNull() ? null : text();
  }

  List<String> texts() {
    return elements().stream().map(ReportValue::text).toList();
  }

  double amount() {
    if (json instanceof JsonPrimitive primitive
        && primitive.isNumber()
        && primitive.getAsDouble() >= 0
        && Double.isFinite(primitive.getAsDouble())) {
      return primitive.getAsDouble();
    }
    throw damaged("a number from 0");
  }

  BuildFailure damaged(String expected) {
    return BaseReport.refusal(
        file,
        "it is damaged, as "
            + (place.isEmpty() ? "it" : place)
            + " is not "
            + expected
            + ". Make it again");
  }
}
