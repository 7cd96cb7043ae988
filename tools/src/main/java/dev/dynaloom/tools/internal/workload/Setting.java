package dev.dynaloom.tools.internal.workload;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.processor.internal.diagnostic.Problem;
import dev.dynaloom.processor.internal.diagnostic.Spelling;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.yaml.YamlNode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One place in a YAML file, which may be empty. Reading it as the wrong kind of value reports that
 * and gives null or nothing, so that one run finds every mistake.
 */
final class Setting {
  private final YamlFile file;
  private final String path;
  private final @Nullable YamlNode node;
  private final int line;

  /** The key is there with nothing after it, which a written {@code null} is not. */
  private final boolean blank;

  Setting(YamlFile file, String path, @Nullable YamlNode node, int line) {
    this.file = file;
    this.path = path;
    this.blank = node != null && node.isNull() && "".equals(node.text());
    this.node = node == null || node.isNull() ? null : node;
    this.line = line == 0 && node != null ? node.line() : line;
  }

  boolean isAbsent() {
    return node == null;
  }

  boolean isMap() {
    return node != null && node.entries() != null;
  }

  Location location() {
    return file.at(line);
  }

  /** The entries whose keys are among {@code known}; {@code noun} says what such a key is. */
  Map<String, Setting> entries(String noun, Collection<String> known) {
    Map<String, Setting> entries = entries();
    entries.entrySet().removeIf(entry -> !entry.getValue().isKnown(noun, entry.getKey(), known));
    return entries;
  }

  /** Looks up the keys of a map that may have no others than {@code known}. */
  Function<String, Setting> keys(String... known) {
    Map<String, Setting> entries = entries("key", List.of(known));
    return key -> entries.getOrDefault(key, new Setting(file, child(key), null, line));
  }

  Map<String, Setting> entries() {
    Map<String, Setting> entries = new LinkedHashMap<>();
    List<Map.Entry<YamlNode, YamlNode>> map = node == null ? null : node.entries();
    if (map == null) {
      refuseIfPresent("a map of 'key: value' entries");
      return entries;
    }
    List<Setting> merged = new ArrayList<>();
    for (Map.Entry<YamlNode, YamlNode> entry : map) {
      YamlNode key = entry.getKey();
      String name = key.text();
      if (key.isMerge()) {
        merged.addAll(new Setting(file, path, entry.getValue(), key.line()).elements());
      } else if (name != null) {
        add(name, key.line(), entry.getValue(), entries);
      } else {
        new Setting(file, child("a key"), key, 0).refuse("a name");
      }
    }
    merged.forEach(source -> source.entries().forEach(entries::putIfAbsent));
    return entries;
  }

  /** A list's elements. Any other value is taken as a list of one. */
  List<Setting> elements() {
    List<YamlNode> list = node == null ? null : node.elements();
    if (list != null) {
      return list.stream().map(each -> new Setting(file, path, each, 0)).toList();
    }
    return node == null ? List.of() : List.of(this);
  }

  @Nullable String text() {
    return read("a single value", Function.identity());
  }

  /** The text, if it is one of {@code known}. */
  @Nullable String name(String noun, Collection<String> known) {
    String text = text();
    return text != null && isKnown(noun, text, known) ? text : null;
  }

  /** Parses the text; the parser throws {@link IllegalArgumentException} to refuse it. */
  <T> @Nullable T read(String expected, Function<String, T> parser) {
    String text = node == null ? null : node.text();
    if (text == null) {
      warnIfBlank();
      refuseIfPresent(expected);
      return null;
    }
    try {
      return parser.apply(text);
    } catch (IllegalArgumentException e) {
      refuse(expected);
      return null;
    }
  }

  @Nullable Double amount(Quantity quantity) {
    Double amount = read(quantity.description(), quantity::parse);
    if (amount != null) {
      warnIfGrouped(quantity);
    }
    return amount;
  }

  double amount(Quantity quantity, double otherwise) {
    return requireNonNullElse(amount(quantity), otherwise);
  }

  boolean flag(boolean otherwise) {
    return requireNonNullElse(read("true or false", Setting::parseFlag), otherwise);
  }

  /** For a key that is of no use without a value. An empty section is sound. */
  void warnIfBlank() {
    if (blank) {
      report(WorkloadProblem.BLANK, path);
    }
  }

  void warnIfGrouped(Quantity quantity) {
    String text = requireNonNull(text());
    if (!quantity.looksGrouped(text)) {
      return;
    }
    String number = text.replaceAll("[^0-9.]", "");
    report(
        WorkloadProblem.GROUPED,
        path,
        text,
        new BigDecimal(number).stripTrailingZeros().toPlainString(),
        number.replace('.', '_'));
  }

  void refuse(String expected) {
    String found =
        node == null
            ? "empty"
            : node.text() != null ? "'" + node.text() + "'" : isMap() ? "a map" : "a list";
    report(WorkloadProblem.BAD_VALUE, path.isEmpty() ? "The file" : path, expected, found);
  }

  void report(Problem problem, Object... arguments) {
    file.report(problem, line, arguments);
  }

  static boolean parseFlag(String text) {
    return switch (text.strip().toLowerCase(Locale.ROOT)) {
      case "true", "yes", "on" -> true;
      case "false", "no", "off" -> false;
      default -> throw new IllegalArgumentException(text);
    };
  }

  private void add(String key, int keyLine, YamlNode value, Map<String, Setting> entries) {
    Setting first = entries.putIfAbsent(key, new Setting(file, child(key), value, keyLine));
    if (first != null) {
      file.report(
          WorkloadProblem.REPEATED_KEY,
          keyLine,
          key,
          path.isEmpty() ? "" : " under " + path,
          first.line);
    }
  }

  private boolean isKnown(String noun, String name, Collection<String> known) {
    if (known.contains(name)) {
      return true;
    }
    String parent =
        path.endsWith("/" + name)
            ? path.substring(0, path.length() - name.length() - 1)
            : path.equals(name) ? "" : path;
    // In {count: 1,000} the comma ends the entry, and the digits after it become a key.
    String hint =
        name.matches("[0-9]{3}\\b.*")
            ? " Inside braces a comma ends a value, so write thousands as 1_000."
            : Spelling.hint(name, known);
    report(
        WorkloadProblem.UNKNOWN_NAME, noun, name, parent.isEmpty() ? "" : " under " + parent, hint);
    return false;
  }

  private void refuseIfPresent(String expected) {
    if (node != null) {
      refuse(expected);
    }
  }

  private String child(String key) {
    return path.isEmpty() ? key : path + "/" + key;
  }
}
