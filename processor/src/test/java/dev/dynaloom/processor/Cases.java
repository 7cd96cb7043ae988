package dev.dynaloom.processor;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;

/** Reads models from a resource in which a line {@code === name} starts each one. */
final class Cases {
  private static final Pattern MEMBER =
      Pattern.compile("@(Entity|Edge)\\b.*?\\b(?:record|class) ([^\\s(]+)", Pattern.DOTALL);

  private Cases() {}

  /** Each case as its name and its source. */
  static Stream<Arguments> in(String resource) {
    try (InputStream in = Cases.class.getResourceAsStream(resource)) {
      return Arrays.stream(new String(in.readAllBytes(), StandardCharsets.UTF_8).split("(?m)^=== "))
          .skip(1)
          .map(section -> section.split("\n", 2))
          .map(parts -> Arguments.of(parts[0], withRoot(parts[1])));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Adds a root that lists every entity and edge, unless the source has its own. */
  static String withRoot(String source) {
    if (source.contains("@Table(") || source.contains("dynaloom.Table(")) {
      return source;
    }
    Map<String, String> lists =
        MEMBER
            .matcher(source.replaceAll("//!.*", ""))
            .results()
            .collect(
                Collectors.groupingBy(
                    match -> match.group(1),
                    Collectors.mapping(
                        match -> match.group(2) + ".class", Collectors.joining(", "))));
    return source
        + "@Table(name = \"abc\", entities = {%s}, edges = {%s}) interface Root {}\n"
            .formatted(lists.get("Entity"), lists.getOrDefault("Edge", ""));
  }
}
