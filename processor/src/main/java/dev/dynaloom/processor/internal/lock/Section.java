package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.processor.internal.diagnostic.Spelling;
import java.io.StringReader;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.reader.ReaderException;

/**
 * One YAML mapping of a lock, read strictly. Only the syntax tree is built, so no tag creates an
 * object and every scalar stays the text that was written.
 */
final class Section {
  private static final int MAX_DEPTH = 20;

  private final Node node;
  private final Map<String, NodeTuple> entries = new LinkedHashMap<>();
  private final Set<String> asked = new HashSet<>();

  private Section(Node node) {
    this.node = node;
    if (!(node instanceof MappingNode mapping)) {
      throw damage(node, "expected lines of the form 'name: value'");
    }
    for (NodeTuple entry : mapping.getValue()) {
      String key = scalar(entry.getKeyNode());
      if (entries.put(key, entry) != null) {
        throw damage(entry.getKeyNode(), "'" + key + "' is there twice");
      }
    }
  }

  static Section parse(String text) {
    if (text.length() > LockFile.MAX_LENGTH) {
      throw new DamagedLock(0, "it is longer than " + LockFile.MAX_LENGTH + " characters");
    }
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(LockFile.MAX_LENGTH);
    options.setNestingDepthLimit(MAX_DEPTH);
    options.setMaxAliasesForCollections(0);
    Node root;
    try {
      root = new Yaml(options).compose(new StringReader(text));
    } catch (MarkedYAMLException e) {
      int line = e.getProblemMark() == null ? 0 : e.getProblemMark().getLine() + 1;
      throw new DamagedLock(
          line,
          "it is not valid YAML ("
              + (e.getContext() == null ? "" : e.getContext() + ": ")
              + e.getProblem()
              + ")");
    } catch (ReaderException e) {
      throw new DamagedLock(
          0,
          String.format(
              Locale.ROOT,
              "it has the character U+%04X, so it is not UTF-8 text",
              e.getCodePoint()));
    } catch (YAMLException e) {
      throw new DamagedLock(
          0, "it exceeds a limit: a lock has no aliases, and nests at most " + MAX_DEPTH + " deep");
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
            throw damage(entry.getKeyNode(), "'" + key + "' is unknown" + hint);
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
    return get(key) instanceof SequenceNode sequence
        ? sequence.getValue().stream().map(Section::scalar).toList()
        : List.of(text(key));
  }

  Section section(String key) {
    return new Section(get(key));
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
    NodeTuple entry = entries.get(key);
    return damage(entry == null ? node : entry.getKeyNode(), reason);
  }

  private Node get(String key) {
    NodeTuple entry = has(key) ? entries.get(key) : null;
    if (entry == null) {
      throw damage(node, "'" + key + "' is missing");
    }
    return entry.getValueNode();
  }

  private static String scalar(Node node) {
    if (node instanceof ScalarNode scalar && !(scalar.isPlain() && scalar.getValue().isEmpty())) {
      return scalar.getValue();
    }
    throw damage(node, "expected a single value");
  }

  private static DamagedLock damage(Node node, String reason) {
    return new DamagedLock(node.getStartMark().getLine() + 1, reason);
  }
}
