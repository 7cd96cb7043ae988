package dev.dynaloom.processor.internal.yaml;

import dev.dynaloom.processor.internal.yaml.UnreadableYaml.Kind;
import java.io.StringReader;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.reader.ReaderException;

/**
 * A map, a list or a single value of a YAML file. No tag creates an object, and YAML's guesses at
 * types are ignored, so {@code no} and {@code 007} stay the text that was written.
 */
public final class YamlNode {
  private final Node node;

  private YamlNode(Node node) {
    this.node = node;
  }

  /** Returns the root, or null if the text has none. Only aliases of lists and maps are counted. */
  public static @Nullable YamlNode parse(String text, int maxDepth, int maxAliases)
      throws UnreadableYaml {
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Integer.MAX_VALUE);
    options.setNestingDepthLimit(maxDepth);
    options.setMaxAliasesForCollections(maxAliases);
    try {
      Node root = new Yaml(options).compose(new StringReader(text));
      return root == null ? null : new YamlNode(root);
    } catch (MarkedYAMLException e) {
      throw new UnreadableYaml(
          Kind.SYNTAX,
          String.valueOf(e.getProblem()),
          lineOf(e.getProblemMark()),
          e.getContext(),
          lineOf(e.getContextMark()));
    } catch (ReaderException e) {
      String character = String.format(Locale.ROOT, "U+%04X", e.getCodePoint());
      throw new UnreadableYaml(Kind.CHARACTER, String.valueOf(e.getMessage()), 0, character, 0);
    } catch (YAMLException e) {
      throw new UnreadableYaml(Kind.NESTING, String.valueOf(e.getMessage()), 0, null, 0);
    }
  }

  public int line() {
    return lineOf(node.getStartMark());
  }

  /** The text of a single value, or else null. */
  public @Nullable String text() {
    return node instanceof ScalarNode scalar ? scalar.getValue() : null;
  }

  /** The elements of a list, or else null. */
  public @Nullable List<YamlNode> elements() {
    return node instanceof SequenceNode list
        ? list.getValue().stream().map(YamlNode::new).toList()
        : null;
  }

  /** The entries of a map, repeated keys included, or else null. */
  public @Nullable List<Map.Entry<YamlNode, YamlNode>> entries() {
    return node instanceof MappingNode map
        ? map.getValue().stream()
            .map(
                each ->
                    Map.entry(new YamlNode(each.getKeyNode()), new YamlNode(each.getValueNode())))
            .toList()
        : null;
  }

  /** Whether it is left empty, or is an unquoted {@code null} or {@code ~}. */
  public boolean isNull() {
    return node.getTag().equals(Tag.NULL);
  }

  /** Whether it is the key {@code <<}. */
  public boolean isMerge() {
    return node.getTag().equals(Tag.MERGE);
  }

  private static int lineOf(@Nullable Mark mark) {
    return mark == null ? 0 : mark.getLine() + 1;
  }
}
