package dev.dynaloom.processor.internal.yaml;

import dev.dynaloom.processor.internal.yaml.UnreadableYaml.Kind;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/**
 * A map, a list or a single value of a YAML file. No tag creates an object, and YAML's guesses at
 * types are ignored, so {@code no} and {@code 007} stay the text that was written.
 */
public final class YamlNode {
  /** The scanner's time grows with the square of a line's length. */
  private static final int MAX_LINE = 1_000_000;

  /** A node takes some 200 bytes, so these fit a small heap. */
  private static final int MAX_NODES = 500_000;

  private final Node node;

  private YamlNode(Node node) {
    this.node = node;
  }

  /** Returns the root, or null if the text has none. Only aliases of lists and maps are counted. */
  public static @Nullable YamlNode parse(String text, int maxDepth, int maxAliases)
      throws UnreadableYaml {
    int line = 0;
    for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
      line++;
      if (lines.next().length() > MAX_LINE) {
        throw new UnreadableYaml(
            Kind.SIZE, "this line has more than 1,000,000 characters", line, null, 0);
      }
    }
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Integer.MAX_VALUE);
    options.setNestingDepthLimit(maxDepth);
    options.setMaxAliasesForCollections(maxAliases);
    CountingParser parser = new CountingParser(text, options);
    try {
      Node root = new Composer(parser, new Resolver(), options).getSingleNode();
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
      throw new UnreadableYaml(
          parser.nodes > MAX_NODES ? Kind.SIZE : Kind.NESTING,
          String.valueOf(e.getMessage()),
          0,
          null,
          0);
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

  /** Stops before the tree is too large to hold. */
  private static final class CountingParser extends ParserImpl {
    int nodes;

    CountingParser(String text, LoaderOptions options) {
      super(new StreamReader(text), options);
    }

    @Override
    public Event getEvent() {
      Event event = super.getEvent();
      if (event instanceof NodeEvent && ++nodes > MAX_NODES) {
        throw new YAMLException("it has more than 500,000 keys and values");
      }
      return event;
    }
  }
}
