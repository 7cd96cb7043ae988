package dev.dynaloom.builds;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A Markdown page, which can say where it has gone stale. */
record Page(Path root, Path file) {
  private static final Pattern BLOCK =
      Pattern.compile(
          "(?ms)(?:^ *<!-- from: (\\S+) -->\\s*\\n)?^ *```(\\w*)[^\\n]*\\n(.*?)^ *```$");
  private static final Pattern LINK =
      Pattern.compile("]\\(([^)\\s]+)[^)]*\\)|(?:src|href)=\"([^\"]+)\"");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)$");
  private static final Pattern COMPILED =
      Pattern.compile("[a-z-]+/src/(main/java|test/java|it)/.*\\.java");

  List<String> faultsInCode() {
    List<String> faults = new ArrayList<>();
    for (MatchResult block : BLOCK.matcher(Checkout.read(file)).results().toList()) {
      String source = block.group(1);
      String start =
          "The block that starts with `"
              + block.group(3).strip().lines().findFirst().orElse("")
              + "`";
      if (block.group(2).equals("java")
          && (source == null || !COMPILED.matcher(source).matches())) {
        faults.add(start + " needs <!-- from: a compiled source file --> above it");
      } else if (source != null && !Files.isRegularFile(root.resolve(source))) {
        faults.add(start + " is from " + source + ", which does not exist");
      } else if (source != null
          && !unindented(Checkout.read(root.resolve(source)))
              .contains(unindented(block.group(3)))) {
        faults.add(start + " is not in " + source);
      }
    }
    return faults;
  }

  List<String> brokenLinks() {
    List<String> broken = new ArrayList<>();
    Matcher links = LINK.matcher(prose().replaceAll("`[^`\n]*`", ""));
    while (links.find()) {
      URI link = URI.create(links.group(1) != null ? links.group(1) : links.group(2));
      if (!link.isAbsolute() && !resolves(link)) {
        broken.add(link.toString());
      }
    }
    return broken;
  }

  private boolean resolves(URI link) {
    Path target = link.getPath().isEmpty() ? file : file.resolveSibling(link.getPath());
    boolean toHeading = link.getFragment() != null && target.toString().endsWith(".md");
    return Files.exists(target)
        && (!toHeading || new Page(root, target).anchors().contains(link.getFragment()));
  }

  /** The headings' anchors, as GitHub derives them. */
  private List<String> anchors() {
    return HEADING
        .matcher(prose())
        .results()
        .map(
            heading ->
                heading
                    .group(1)
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\p{N} _-]", "")
                    .replace(' ', '-'))
        .toList();
  }

  private String prose() {
    return BLOCK.matcher(Checkout.read(file)).replaceAll("");
  }

  private static String unindented(String code) {
    // The projects that the real builds copy have a placeholder for our version.
    return code.replace("@version@", Checkout.VERSION)
        .strip()
        .lines()
        .map(String::strip)
        .collect(Collectors.joining("\n"));
  }
}
