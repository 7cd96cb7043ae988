package dev.dynaloom.tools.internal.workload;

import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.diagnostic.Problem;
import dev.dynaloom.processor.internal.model.Location;
import java.io.StringReader;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.SequenceNode;

/**
 * A YAML file as a tree of text. No object is ever constructed from it, and YAML's guesses at types
 * are ignored, so {@code no} and {@code 007} mean what their place in the file calls for.
 */
final class YamlFile {
  private static final int MAX_CHARACTERS = 1_000_000;
  private static final int MAX_DEPTH = 40;
  private static final int MAX_ALIASES = 50;
  private static final int MAX_NODES = 200_000;

  /** In the indentation or after a key, as in text copied from a web page. */
  private static final String NO_BREAK_SPACE = "[ -]*(\\S+:)?\\xA0.*";

  private final String path;
  private final Diagnostics diagnostics;
  private int nodes;

  YamlFile(String path, Diagnostics diagnostics) {
    this.path = path;
    this.diagnostics = diagnostics;
  }

  /** Returns the root, which is absent if the file is empty or cannot be read. */
  Setting load(String text) {
    Node root = null;
    try {
      root = compose(text);
    } catch (MarkedYAMLException e) {
      int odd = text.lines().map(line -> line.matches(NO_BREAK_SPACE)).toList().indexOf(true);
      if (odd >= 0) {
        unreadable(odd + 1, "this line has a no-break space where YAML needs a plain one");
      } else {
        unreadable(e.getProblemMark() == null ? 0 : e.getProblemMark().getLine() + 1, explain(e));
      }
    } catch (YAMLException e) {
      unreadable(0, String.valueOf(e.getMessage()));
    }
    return new Setting(this, "", root, 0);
  }

  void report(Problem problem, int line, Object... arguments) {
    diagnostics.report(problem, at(line), arguments);
  }

  Location at(int line) {
    return Location.inFile(path, line);
  }

  private @Nullable Node compose(String text) {
    if (text.length() > MAX_CHARACTERS) {
      throw new YAMLException("it has more than 1,000,000 characters");
    }
    if (text.indexOf('\0') >= 0) {
      throw new YAMLException("it is not UTF-8. Save it in that encoding");
    }
    LoaderOptions options = new LoaderOptions();
    options.setNestingDepthLimit(MAX_DEPTH);
    options.setMaxAliasesForCollections(MAX_ALIASES);
    Node root = new Yaml(options).compose(new StringReader(text));
    if (root != null) {
      measure(root, 0);
    }
    return root;
  }

  /** A few aliases can stand for a vast tree, or an endless one. */
  private void measure(Node node, int depth) {
    if (++nodes > MAX_NODES || depth > MAX_DEPTH) {
      throw new YAMLException(
          "with its aliases expanded it has more than 200,000 values or 40 levels");
    }
    if (node instanceof SequenceNode list) {
      list.getValue().forEach(element -> measure(element, depth + 1));
    } else if (node instanceof MappingNode map) {
      map.getValue().forEach(entry -> measure(entry.getValueNode(), depth + 1));
    }
  }

  private static String explain(MarkedYAMLException e) {
    String problem = String.valueOf(e.getProblem());
    if (problem.contains("\\t(TAB)")) {
      return "YAML is indented with spaces, and this line has a tab";
    }
    Mark start = e.getContextMark();
    return e.getContext() == null || start == null
        ? problem
        : problem + " (" + e.getContext() + " that starts on line " + (start.getLine() + 1) + ")";
  }

  private void unreadable(int line, String cause) {
    report(WorkloadProblem.UNREADABLE, line, cause.endsWith(".") ? cause : cause + ".");
  }
}
