package dev.dynaloom.tools.internal.export;

import static dev.dynaloom.tools.internal.value.JsonText.object;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.diagnostic.Spelling;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.tools.internal.cost.WorkloadChecks;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import dev.dynaloom.tools.internal.workload.Workload;
import dev.dynaloom.tools.internal.workload.WorkloadProblem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the IAM policies of each role, which allow what its operations send and no more. */
public final class Policies {
  private static final String NAMED = "SPECIFIC_ATTRIBUTES";
  private static final String PROJECTED = "ALL_PROJECTED_ATTRIBUTES";

  private final DesignUnderLoad design;
  private final Workload.Role role;
  private final Secrets secrets;
  private final Diagnostics diagnostics;

  /** The prefixes that each action may name in each scope. */
  private final Map<Scope, Map<String, Set<String>>> allowed = new LinkedHashMap<>();

  /**
   * What a statement's actions have in common, apart from keys.
   *
   * @param attributes the only ones that may be asked for; null for any
   * @param select the values that {@code Select} may then have
   */
  private record Scope(String resource, @Nullable List<String> attributes, Object select) {}

  private Policies(DesignUnderLoad design, Workload.Role role, Diagnostics diagnostics) {
    this.design = design;
    this.role = role;
    this.secrets = new Secrets(design, role.name());
    this.diagnostics = diagnostics;
  }

  /** Reports the roles that no policy can express. */
  public static void check(DesignUnderLoad design, Diagnostics diagnostics) {
    design.workload().roles().forEach(role -> statementsOf(design, role, diagnostics));
    checkRoleNames(design, diagnostics);
  }

  /**
   * Returns each policy by its file's name. A role that needs several has no {@code
   * iam-<role>.json}, so that a script which attaches that file alone fails, and does not deploy a
   * part.
   */
  static Map<String, String> files(DesignUnderLoad design, Diagnostics diagnostics) {
    Map<String, String> files = new LinkedHashMap<>();
    for (Workload.Role role : design.workload().roles()) {
      var policies = PolicyDocuments.pack(statementsOf(design, role, diagnostics));
      for (int i = 0; i < policies.size(); i++) {
        // No role's name has a plus sign.
        String part = policies.size() == 1 ? "" : "+" + (i + 1) + "of" + policies.size();
        String name = "iam-" + role.name() + part + ".json";
        files.put(name, PolicyDocuments.write(policies.get(i)));
        int size = PolicyDocuments.size(policies.get(i));
        if (size > PolicyDocuments.MAX_CHARACTERS) {
          diagnostics.report(WorkloadProblem.LARGE_POLICY, design.model().location(), name, size);
        }
      }
    }
    return files;
  }

  private static List<Map<String, Object>> statementsOf(
      DesignUnderLoad design, Workload.Role role, Diagnostics diagnostics) {
    Policies policies = new Policies(design, role, diagnostics);
    if (role.tenant()) {
      Crossing.check(design, role, diagnostics);
    }
    role.operations().forEach(policies::allow);
    return policies.statements();
  }

  private static void checkRoleNames(DesignUnderLoad design, Diagnostics diagnostics) {
    List<String> roles = design.workload().roles().stream().map(Workload.Role::name).toList();
    for (ItemType item : design.model().items()) {
      for (Field field : item.fields()) {
        for (String role : field.restrictedTo()) {
          if (!roles.isEmpty() && !roles.contains(role)) {
            diagnostics.report(
                WorkloadProblem.UNKNOWN_ROLE,
                field.location(),
                item.typeName() + "." + field.name(),
                role,
                Spelling.hint(role, roles));
          }
        }
      }
    }
  }

  private void allow(ApiOperation operation) {
    for (Grant grant : Needs.of(design, operation, role)) {
      Set<String> hidden = secrets.within(grant);
      List<String> attributes = null;
      if (grant.returnsRows() && !hidden.isEmpty()) {
        if (!grant.essential()) {
          continue;
        }
        attributes = secrets.askedFor(operation);
        if (attributes == null || !Collections.disjoint(attributes, hidden)) {
          diagnostics.report(
              WorkloadProblem.ROLE_READS_RESTRICTED,
              role.location(),
              role.name(),
              String.join(", ", hidden),
              operation.name());
          return;
        }
      }
      allowed
          .computeIfAbsent(scope(grant, attributes), s -> new TreeMap<>())
          .computeIfAbsent(grant.action(), action -> new TreeSet<>())
          .add(isConfined(grant) ? grant.prefix() : "");
    }
    Set<String> tested = secrets.testedBy(operation);
    if (!tested.isEmpty()) {
      diagnostics.report(
          WorkloadProblem.ROLE_FILTERS_BY_RESTRICTED,
          WorkloadChecks.at(role.location(), operation.location()),
          role.name(),
          String.join(", ", tested),
          operation.name());
    }
  }

  /**
   * The guide does not promise the condition on a global index, so only a tenant's role rests on
   * it.
   */
  private boolean isConfined(Grant grant) {
    return role.tenant() || design.layout().index(grant.index()).kind() != IndexLayout.Kind.GLOBAL;
  }

  /** Keeps a query of a local index from fetching what the index hides by not projecting it. */
  private Scope scope(Grant grant, @Nullable List<String> attributes) {
    if (secrets.fetchedThrough(grant).isEmpty()) {
      return new Scope(grant.resource(), attributes, NAMED);
    }
    IndexLayout index = design.layout().index(grant.index());
    Set<String> projected = new TreeSet<>(index.included());
    Stream.concat(design.layout().primary().keys().stream(), index.keys().stream())
        .forEach(key -> projected.add(key.name()));
    return attributes == null
        ? new Scope(grant.resource(), List.copyOf(projected), List.of(PROJECTED, NAMED))
        : new Scope(
            grant.resource(), attributes.stream().filter(projected::contains).toList(), NAMED);
  }

  private List<Map<String, Object>> statements() {
    List<Map<String, Object>> statements = new ArrayList<>();
    allowed.forEach(
        (scope, actions) -> {
          Map<Set<String>, List<String>> byPrefixes = new LinkedHashMap<>();
          actions.forEach(
              (action, prefixes) ->
                  byPrefixes
                      .computeIfAbsent(
                          prefixes.contains("") ? Set.of() : prefixes, p -> new ArrayList<>())
                      .add("dynamodb:" + action));
          byPrefixes.forEach(
              (prefixes, names) -> statements.add(statement(scope, names, prefixes)));
        });
    return statements;
  }

  private Map<String, Object> statement(Scope scope, List<String> actions, Set<String> prefixes) {
    Map<String, Object> conditions = new LinkedHashMap<>();
    if (!prefixes.isEmpty()) {
      List<String> keys = prefixes.stream().map(this::leadingKey).toList();
      conditions.put("ForAllValues:StringLike", object("dynamodb:LeadingKeys", keys));
      if (role.tenant()) {
        // Otherwise a request for which IAM has no keys would pass.
        conditions.put("Null", object("dynamodb:LeadingKeys", "false"));
      }
    }
    if (scope.attributes() != null) {
      List<String> names = scope.attributes().stream().map(name -> escape(name, "[$]")).toList();
      conditions.put("ForAllValues:StringEquals", object("dynamodb:Attributes", names));
      conditions.put("StringEqualsIfExists", object("dynamodb:Select", scope.select()));
    }
    // No test of dynamodb:ReturnValues: IAM applies it also to the row that every write asks for
    // in case its condition fails.
    return object(
        "Effect",
        "Allow",
        "Action",
        actions,
        "Resource",
        tableArn() + scope.resource(),
        "Condition",
        conditions.isEmpty() ? null : conditions);
  }

  private String leadingKey(String prefix) {
    String tenant =
        role.tenant() ? "${aws:PrincipalTag/" + design.workload().tenants().tag() + "}" : "*";
    // In a derived key, a label that no separator follows is the last part.
    boolean isWhole =
        prefix.indexOf(Grant.TENANT) > 0
            && prefix.charAt(prefix.length() - 1) != design.model().separator()
            && !prefix.endsWith("#");
    return escape(prefix, "[*?$]").replace(Grant.TENANT, tenant) + (isWhole ? "" : "*");
  }

  private String tableArn() {
    Workload.Deployment at = design.workload().deployment();
    String partition =
        at.region().startsWith("cn-")
            ? "aws-cn"
            : at.region().startsWith("us-gov-") ? "aws-us-gov" : "aws";
    return "arn:%s:dynamodb:%s:%s:table/%s"
        .formatted(partition, at.region(), at.account(), design.layout().table());
  }

  /** IAM would take these characters for wildcards or the start of a variable. */
  private static String escape(String text, String special) {
    return text.replaceAll(special, "\\${$0}");
  }
}
