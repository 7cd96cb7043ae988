package dev.dynaloom.tools.internal.workload;

import dev.dynaloom.tools.internal.operation.ApiOperation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Reads the roles of a workload file. Each is a list of operations, or a map that holds one. */
record RoleReader(Map<String, ApiOperation> operations, boolean hasTenants) {
  private static final String ROLE_NAME = "[A-Za-z0-9][A-Za-z0-9_.-]{0,63}";
  private static final int MAX_ROLES = 1000;

  List<Workload.Role> read(Setting setting) {
    Map<String, Setting> given = setting.entries();
    if (given.size() > MAX_ROLES) {
      setting.report(WorkloadProblem.TOO_MANY, MAX_ROLES, "roles");
      return List.of();
    }
    List<Workload.Role> roles = new ArrayList<>();
    for (Map.Entry<String, Setting> role : given.entrySet()) {
      String name = role.getKey();
      // The name becomes part of a file's, and some file systems ignore case.
      if (!name.matches(ROLE_NAME)
          || roles.stream().anyMatch(other -> other.name().equalsIgnoreCase(name))) {
        role.getValue()
            .report(
                WorkloadProblem.BAD_VALUE,
                "A role's name",
                "up to 64 letters, digits, '_', '.' and '-', and differ from others in more than case",
                "'" + name + "'");
      }
      roles.add(role(name, role.getValue()));
    }
    return roles;
  }

  private Workload.Role role(String name, Setting role) {
    Setting list = role;
    boolean tenant = false;
    if (role.isMap()) {
      Function<String, Setting> keys = role.keys("tenant", "operations");
      list = keys.apply("operations");
      tenant = keys.apply("tenant").flag(false);
      if (tenant && !hasTenants) {
        keys.apply("tenant").refuse("false, as no type has a @TenantField");
      }
    }
    if (list.elements().isEmpty()) {
      list.refuse("a list of at least one operation");
    }
    List<ApiOperation> allowed =
        list.elements().stream()
            .map(each -> each.name("operation", operations.keySet()))
            .filter(Objects::nonNull)
            .distinct()
            .map(operations::get)
            .toList();
    return new Workload.Role(name, allowed, tenant, role.location());
  }
}
