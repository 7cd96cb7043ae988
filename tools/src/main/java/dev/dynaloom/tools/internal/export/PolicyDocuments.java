package dev.dynaloom.tools.internal.export;

import static dev.dynaloom.tools.internal.value.JsonText.object;

import dev.dynaloom.tools.internal.value.JsonText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Packs a role's statements into as few policies as IAM's size limit lets it find. */
final class PolicyDocuments {
  /** Of a managed policy, without white space. */
  static final int MAX_CHARACTERS = 6144;

  private PolicyDocuments() {}

  /** A statement that is too large by itself gets a policy of its own. */
  static List<List<Map<String, Object>>> pack(List<Map<String, Object>> statements) {
    if (size(statements) <= MAX_CHARACTERS) {
      return List.of(statements);
    }
    List<List<Map<String, Object>>> policies = new ArrayList<>();
    statements.stream()
        .sorted(Comparator.comparingInt(statement -> -size(List.of(statement))))
        .forEach(statement -> addToFirstWithRoom(statement, policies));
    return policies;
  }

  static int size(List<Map<String, Object>> statements) {
    return JsonText.compact(document(statements)).length();
  }

  static String write(List<Map<String, Object>> statements) {
    return JsonText.write(document(statements));
  }

  private static void addToFirstWithRoom(
      Map<String, Object> statement, List<List<Map<String, Object>>> policies) {
    for (List<Map<String, Object>> policy : policies) {
      policy.add(statement);
      if (size(policy) <= MAX_CHARACTERS) {
        return;
      }
      policy.remove(policy.size() - 1);
    }
    policies.add(new ArrayList<>(List.of(statement)));
  }

  private static Map<String, Object> document(List<Map<String, Object>> statements) {
    return object("Version", "2012-10-17", "Statement", statements);
  }
}
