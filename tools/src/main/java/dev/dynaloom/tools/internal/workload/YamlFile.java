package dev.dynaloom.tools.internal.workload;

import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.diagnostic.Problem;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.yaml.UnreadableYaml;
import dev.dynaloom.processor.internal.yaml.YamlNode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A workload file: its limits, and where its mistakes are reported. */
final class YamlFile {
  private static final int MAX_CHARACTERS = 1_000_000;
  private static final int MAX_DEPTH = 40;
  private static final int MAX_ALIASES = 50;
  private static final int MAX_NODES = 200_000;

  /** In the indentation or after a key, as in text copied from a web page. */
  private static final String NO_BREAK_SPACE = "[ -]*+(\\S+:)?\\xA0.*";

  private final String path;
  private final Diagnostics diagnostics;
  private int nodes;

  YamlFile(String path, Diagnostics diagnostics) {
    this.path = path;
    this.diagnostics = diagnostics;
  }

  /** Returns the root, which is absent if the file is empty or cannot be read. */
  Setting load(String text) {
    return new Setting(this, "", parse(text), 0);
  }

  void report(Problem problem, int line, Object... arguments) {
    diagnostics.report(problem, at(line), arguments);
  }

  Location at(int line) {
    return Location.inFile(path, line);
  }

  private @Nullable YamlNode parse(String text) {
    if (text.length() > MAX_CHARACTERS) {
      return unreadable(0, "it has more than 1,000,000 characters");
    }
    if (text.indexOf('\0') >= 0) {
      return unreadable(0, "it is not UTF-8. Save it in that encoding");
    }
    try {
      YamlNode root = YamlNode.parse(text, MAX_DEPTH, MAX_ALIASES);
      return root == null || fits(root, 0)
          ? root
          : unreadable(0, "with its aliases expanded it has more than 200,000 values or 40 levels");
    } catch (UnreadableYaml e) {
      int odd = text.lines().map(line -> line.matches(NO_BREAK_SPACE)).toList().indexOf(true);
      return odd >= 0 && e.kind == UnreadableYaml.Kind.SYNTAX
          ? unreadable(odd + 1, "this line has a no-break space where YAML needs a plain one")
          : unreadable(e.line, explain(e));
    }
  }

  /** A few aliases can stand for a vast tree, or an endless one. */
  private boolean fits(YamlNode node, int depth) {
    List<Map.Entry<YamlNode, YamlNode>> entries = node.entries();
    List<YamlNode> inside =
        entries == null ? node.elements() : entries.stream().map(Map.Entry::getValue).toList();
    return ++nodes <= MAX_NODES
        && depth <= MAX_DEPTH
        && (inside == null || inside.stream().allMatch(each -> fits(each, depth + 1)));
  }

  private static String explain(UnreadableYaml e) {
    String problem = String.valueOf(e.getMessage());
    if (problem.contains("\\t(TAB)")) {
      return "YAML is indented with spaces, and this line has a tab";
    }
    return e.context == null || e.contextLine == 0
        ? problem
        : problem + " (" + e.context + " that starts on line " + e.contextLine + ")";
  }

  private @Nullable YamlNode unreadable(int line, String cause) {
    report(WorkloadProblem.UNREADABLE, line, cause.endsWith(".") ? cause : cause + ".");
    return null;
  }
}
