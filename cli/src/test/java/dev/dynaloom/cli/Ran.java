package dev.dynaloom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;

/** How a command ended. */
record Ran(int status, String out, String err) {
  /** Asserts the status, and that there is no stack trace. */
  Ran exits(int expected) {
    assertThat(status).as(out + err).isEqualTo(expected);
    assertThat(out + err).doesNotContainPattern("\\sat [\\w.$]+\\(");
    return this;
  }

  String clean() {
    return exits(0).out;
  }

  String findings() {
    return exits(2).out;
  }

  String fails() {
    return exits(1).err;
  }

  JsonObject json() {
    assertThat(out).hasLineCount(1);
    return JsonParser.parseString(out).getAsJsonObject();
  }

  /** One field of each line's value. */
  List<String> column(String field) {
    return clean()
        .lines()
        .map(
            line ->
                JsonParser.parseString(line)
                    .getAsJsonObject()
                    .getAsJsonObject("value")
                    .get(field)
                    .getAsString())
        .toList();
  }
}
