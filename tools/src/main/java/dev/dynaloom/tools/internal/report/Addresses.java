package dev.dynaloom.tools.internal.report;

import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where the page shows each operation. Addresses are made of names, so that a link outlives other
 * changes to the model.
 */
final class Addresses {
  /** A collection's name has no dot, and is told from a word of the sentence by a capital. */
  private static final Pattern NAME =
      Pattern.compile("(?U)\\b(?:\\w+\\.\\w+|\\p{Lower}+\\p{Upper}\\w*)");

  private final Map<String, String> byName = new HashMap<>();

  Addresses(DesignUnderLoad design) {
    for (ApiOperation operation : design.operations()) {
      if (design.workload().isEstimated(operation)) {
        byName.put(operation.name(), addressOf(operation));
      }
    }
  }

  Prose of(String name) {
    return listed(List.of(name));
  }

  Prose listed(List<String> names) {
    List<Prose.Phrase> phrases = new ArrayList<>();
    for (String name : names) {
      if (!phrases.isEmpty()) {
        phrases.add(new Prose.Phrase(", ", null));
      }
      phrases.add(new Prose.Phrase(name, byName.get(name)));
    }
    return new Prose(phrases);
  }

  Prose within(String sentences) {
    List<Prose.Phrase> phrases = new ArrayList<>();
    int done = 0;
    for (Matcher name = NAME.matcher(sentences); name.find(); ) {
      String address = byName.get(name.group());
      if (address != null) {
        phrases.add(new Prose.Phrase(sentences.substring(done, name.start()), null));
        phrases.add(new Prose.Phrase(name.group(), address));
        done = name.end();
      }
    }
    phrases.add(new Prose.Phrase(sentences.substring(done), null));
    return new Prose(phrases);
  }

  /** A read that is no access pattern, such as {@code getAll}, leads to its type. */
  private static String addressOf(ApiOperation operation) {
    if (operation.access() != null) {
      return "pattern/" + operation.name();
    }
    return operation.kind().isRead() ? "type/" + operation.type() : "write/" + operation.name();
  }
}
