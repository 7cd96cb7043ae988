package dev.dynaloom.tracker;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;

/** Applies a unified diff, finding each hunk by its text, so that the test needs no git. */
final class Patch {
  private Patch() {}

  /** Changes the files, which are texts by their paths. */
  static void apply(String diff, Map<String, String> files) {
    List<String> sections = splitAt("diff --git ", diff);
    for (String section : sections.subList(1, sections.size())) {
      List<String> parts = splitAt("@@ .*\n", section);
      String header = parts.get(0);
      String path = header.substring("a/".length(), header.indexOf(' '));
      if (header.contains("+++ /dev/null")) {
        files.remove(path);
        continue;
      }
      for (String hunk : parts.subList(1, parts.size())) {
        files.put(path, applyHunk(hunk, files.getOrDefault(path, "")));
      }
    }
  }

  private static String applyHunk(String hunk, String text) {
    if (text.isEmpty()) {
      return without("-", hunk);
    }
    assertThat(text).as("The file to patch").containsOnlyOnce(without("+", hunk));
    return text.replace(without("+", hunk), without("-", hunk));
  }

  private static String without(String mark, String hunk) {
    return hunk.lines()
        .filter(line -> !line.startsWith(mark))
        .map(line -> line.replaceFirst("^.", "") + "\n")
        .collect(joining());
  }

  private static List<String> splitAt(String lineStart, String text) {
    return List.of(text.split("(?m)^" + lineStart, -1));
  }
}
