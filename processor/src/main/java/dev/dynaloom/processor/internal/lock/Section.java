package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.processor.internal.diagnostic.Spelling;
import dev.dynaloom.processor.internal.yaml.UnreadableYaml;
import dev.dynaloom.processor.internal.yaml.YamlNode;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One mapping of a lock. The first thing that is missing, unknown or repeated ends the reading. */
final class Section {
  private static final int MAX_DEPTH = 20;

  private final YamlNode node;
  private final Map<String, Map.Entry<YamlNode, YamlNode>> entries = new LinkedHashMap<>();
  private final Set<String> asked = new HashSet<>();

  private Section(YamlNode node) {
    this.node = node;
    List<Map.Entry<YamlNode, YamlNode>> mapping = node.entries();
    if (mapping == null) {
      throw damage(node, "expected lines of the form 'name: value'");
    }
    for (Map.Entry<YamlNode, YamlNode> entry : mapping) {
      String key = scalar(entry.getKey());
      if (entries.put(key, entry) != null) {
        throw damage(entry.getKey(), "'" + key + "' is there twice");
      }
    }
  }

  static Section parse(String text) {
    if (text.length() > LockFile.MAX_LENGTH) {
      throw new DamagedLock(0, "it is longer than " + LockFile.MAX_LENGTH + " characters");
    }
    YamlNode root;
    try {
      root = YamlNode.parse(text, MAX_DEPTH, 0);
    } catch (UnreadableYaml e) {
      throw new DamagedLock(
          e.line,
          switch (e.kind) {
            case SYNTAX ->
                "it is not valid YAML ("
                    + (e.context == null ? "" : e.context + ": ")
                    + e.getMessage()
                    + ")";
            case SIZE -> String.valueOf(e.getMessage());
            case CHARACTER -> "it has the character " + e.context + ", so it is not UTF-8 text";
            case NESTING ->
                "it exceeds a limit: a lock has no aliases, and nests at most "
                    + MAX_DEPTH
                    + " deep";
          });
    }
    if (root == null) {
      throw new DamagedLock(0, "it is empty");
    }
    return new Section(root);
  }

  /** Reads this section, and refuses any entry that {@code reader} did not ask for. */
  <T> T read(Function<Section, T> reader) {
    T value = reader.apply(this);
    entries.forEach(
        (key, entry) -> {
          if (!asked.contains(key)) {
            String hint =
                Spelling.nearest(key, asked)
                    .map(near -> " (did you mean '" + near + "'?)")
                    .orElse("");
            throw damage(entry.getKey(), "'" + key + "' is unknown" + hint);
          }
        });
    return value;
  }

  boolean has(String key) {
    asked.add(key);
    return entries.containsKey(key);
  }

  /** Allows an entry that nothing is read from. */
  void ignore(String key) {
    asked.add(key);
  }

  String text(String key) {
    return scalar(get(key));
  }

  @Nullable String optionalText(String key) {
    return has(key) ? text(key) : null;
  }

  int number(String key) {
    String text = text(key);
    if (!text.matches("[0-9]{1,8}")) {
      throw damage(key, "'" + key + "' must be a whole number, and is '" + text + "'");
    }
    return Integer.parseInt(text);
  }

  boolean flag(String key) {
    String text = has(key) ? text(key) : "false";
    if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
      throw damage(key, "'" + key + "' must be true or false, and is '" + text + "'");
    }
    return text.equalsIgnoreCase("true");
  }

  <E extends Enum<E>> E constant(String key, E[] constants) {
    String text = text(key);
    return Stream.of(constants)
        .filter(constant -> constant.name().equalsIgnoreCase(text))
        .findFirst()
        .orElseThrow(() -> damage(key, "'" + text + "' is not a known " + key));
  }

  /** Reads a list, one value, or nothing. */
  List<String> list(String key) {
    if (!has(key)) {
      return List.of();
    }
    List<YamlNode> elements = get(key).elements();
    return elements == null ? List.of(text(key)) : elements.stream().map(Section::scalar).toList();
  }

  Section section(String key) {
    return new Section(get(key));
  }

  /** Reads the lines {@code name: text} under {@code key}, if it is there. */
  SortedMap<String, String> texts(String key) {
    SortedMap<String, String> texts = new TreeMap<>();
    if (has(key)) {
      Section lines = section(key);
      lines.names().forEach(name -> texts.put(name, lines.text(name)));
    }
    return texts;
  }

  /** The names in this section, in the order of the file. */
  Set<String> names() {
    return entries.keySet();
  }

  /** Reads the named sections under {@code key}, if it is there. */
  <T> Map<String, T> each(String key, BiFunction<String, Section, T> reader) {
    Map<String, T> values = new LinkedHashMap<>();
    if (has(key)) {
      Section parent = section(key);
      parent
          .names()
          .forEach(name -> values.put(name, parent.section(name).read(s -> reader.apply(name, s))));
    }
    return values;
  }

  /** Points at an entry, or at this section if it has none of that name. */
  DamagedLock damage(String key, String reason) {
    Map.Entry<YamlNode, YamlNode> entry = entries.get(key);
    return damage(entry == null ? node : entry.getKey(), reason);
  }

  private YamlNode get(String key) {
    Map.Entry<YamlNode, YamlNode> entry = has(key) ? entries.get(key) : null;
    if (entry == null) {
      throw damage(node, "'" + key + "' is missing");
    }
    return entry.getValue();
  }

  private static String scalar(YamlNode node) {
    String text = node.text();
    if (text != null && !(text.isEmpty() && node.isNull())) {
      return text;
    }
    throw damage(node, "expected a single value");
  }

  private static DamagedLock damage(YamlNode node, String reason) {
    return new DamagedLock(node.line(), reason);
  }
}
