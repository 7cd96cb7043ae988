package dev.dynaloom.tools.internal.importer;

import static dev.dynaloom.processor.internal.naming.GeneratedNames.capitalised;

import dev.dynaloom.processor.internal.naming.GeneratedNames.Suffix;
import dev.dynaloom.processor.internal.naming.Reserved;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Hands out Java names for free text, each one only once. */
final class JavaNames {
  /** What imported or generated code refers to by its simple name. */
  private static final Set<String> CLASSES =
      Set.of(
          ("accesspattern attribute entity id index keys nullable suppress table string object long boolean"
                  + " list set map record bigdecimal uuid instant localdate")
              .split(" ", -1));

  private final Set<String> taken = new HashSet<>();

  String type(String text) {
    return spelledType(capitalised(camel(text, "item")));
  }

  /** The same for a name that is spelled as a class's already. */
  String spelledType(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    boolean reserved =
        CLASSES.contains(lower)
            || SourceVersion.isKeyword(lower)
            || Reserved.hasName(Reserved.TABLE, name);
    return claim(reserved ? name + "Item" : name, List.of(Suffix.values()));
  }

  String member(String text) {
    String name = camel(text, "value");
    boolean reserved =
        SourceVersion.isKeyword(name)
            || Reserved.hasName(Reserved.KEY, name)
            || Reserved.hasName(Reserved.CONDITIONS, name)
            || Reserved.QUERY.contains(name + "/1");
    return claim(reserved ? name + "Value" : name, List.of());
  }

  /** Lets a member's name be handed out again. */
  void release(String member) {
    taken.remove(member.toLowerCase(Locale.ROOT));
  }

  /** Case is ignored, since file systems may do so. */
  private String claim(String wanted, List<Suffix> suffixes) {
    for (int number = 1; ; number++) {
      String name = number == 1 ? wanted : wanted + number;
      List<String> needed =
          Stream.concat(Stream.of(name), suffixes.stream().map(suffix -> suffix.after(name)))
              .map(each -> each.toLowerCase(Locale.ROOT))
              .toList();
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
