package dev.dynaloom.tools.internal.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds one block of Terraform's language, laid out as {@code terraform fmt} would. */
final class Hcl {
  private final String header;
  private final Map<String, String> arguments = new LinkedHashMap<>();
  private final List<Hcl> blocks = new ArrayList<>();

  Hcl(String type, String... labels) {
    this.header =
        Stream.concat(Stream.of(type), Arrays.stream(labels).map(Hcl::quote))
            .collect(Collectors.joining(" "));
  }

  Hcl text(String name, String text) {
    return expression(name, quote(text));
  }

  Hcl texts(String name, List<String> texts) {
    return expression(
        name, texts.stream().map(Hcl::quote).collect(Collectors.joining(", ", "[", "]")));
  }

  /** A number, a boolean or code of ours; never a user's text. */
  Hcl expression(String name, Object code) {
    arguments.put(name, code.toString());
    return this;
  }

  Hcl block(Hcl block) {
    blocks.add(block);
    return this;
  }

  @Override
  public String toString() {
    int width = arguments.keySet().stream().mapToInt(String::length).max().orElse(0);
    StringBuilder body = new StringBuilder();
    arguments.forEach(
        (name, code) ->
            body.append(name + " ".repeat(width - name.length()) + " = " + code + "\n"));
    blocks.forEach(block -> body.append(body.isEmpty() ? "" : "\n").append(block));
    return header + " {\n" + body.toString().replaceAll("(?md)^(?=.)", "  ") + "}\n";
  }

  private static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '"' || c == '\\') {
        quoted.append('\\').append(c);
      } else if (c < ' ' || ((c == '$' || c == '%') && text.startsWith("{", i + 1))) {
        // Doubling the sign is the usual escape, but it goes wrong after another such sign.
        quoted.append("\\u").append(HexFormat.of().toHexDigits(c));
      } else {
        quoted.append(c);
      }
    }
    return quoted.append('"').toString();
  }
}
