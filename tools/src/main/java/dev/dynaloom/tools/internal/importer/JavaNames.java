package dev.dynaloom.tools.internal.importer;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.SourceVersion;

/** Hands out Java names for free text, each one only once. */
final class JavaNames {
  /** What imported or generated code refers to by its simple name, or uses as a method's. */
  private static final Set<String> RESERVED =
      Set.of(
          ("accesspattern attribute entity id index keys nullable table string object long boolean"
                  + " list set map record bigdecimal uuid instant localdate transaction snapshot"
                  + " verify migrate audit repair changeconsumer tablename createtable")
              .split(" ", -1));

  /** The methods of objects, keys, conditions and queries that a component's would clash with. */
  private static final Set<String> METHODS =
      Set.of(
          ("clone equals finalize getClass hashCode notify notifyAll toString wait partitionKey"
                  + " sortKey exists limit filter readBudget")
              .split(" ", -1));

  private static final List<String> GENERATED_SUFFIXES =
      List.of(
          "", "key", "store", "changes", "conditions", "mapping", "table", "transaction", "layout");

  private final Set<String> taken = new HashSet<>();

  String type(String text) {
    String name = capitalised(camel(text, "item"));
    String lower = name.toLowerCase(Locale.ROOT);
    return claim(
        RESERVED.contains(lower) || SourceVersion.isKeyword(lower) ? name + "Item" : name,
        GENERATED_SUFFIXES);
  }

  String member(String text) {
    String name = camel(text, "value");
    boolean reserved = SourceVersion.isKeyword(name) || METHODS.contains(name);
    return claim(reserved ? name + "Value" : name, List.of(""));
  }

  static String capitalised(String name) {
    return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
  }

  /** Case is ignored, since file systems may do so. */
  private String claim(String wanted, List<String> suffixes) {
    for (int number = 1; ; number++) {
      String name = number == 1 ? wanted : wanted + number;
      List<String> needed = suffixes.stream().map(name.toLowerCase(Locale.ROOT)::concat).toList();
      if (Collections.disjoint(taken, needed)) {
        taken.addAll(needed);
        return name;
      }
    }
  }

  /** {@code DeviceID} gives {@code deviceId}, and {@code ZIP code} gives {@code zipCode}. */
  static String camel(String text, String fallback) {
    StringBuilder name = new StringBuilder();
    for (String word : text.split("[^A-Za-z0-9]+|(?<=[a-z0-9])(?=[A-Z])", -1)) {
      if (!word.isEmpty()) {
        String lower = word.toLowerCase(Locale.ROOT);
        name.append(name.isEmpty() ? lower : capitalised(lower));
      }
    }
    return name.isEmpty() || Character.isDigit(name.charAt(0)) ? fallback + name : name.toString();
  }
}
