package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Part;
import java.util.List;
import java.util.Objects;

/** The methods of a table with tenants. They take the tenant field of any of its types. */
record TenantEmitter(Context context, Flavor flavor, ItemType item) {
  static final String FOR_TENANT = "forTenant";
  static final String ERASE_TENANT = "eraseTenant";

  private static final ClassName OPTIONS = Types.runtime("TableJobOptions");

  void addTo(InterfaceAndImpl table) {
    Argument.Bound tenant =
        Argument.bind(
            context,
            item,
            List.of(Part.of(Objects.requireNonNull(item.tenant()))),
            List.of("tenant"));
    CodeBlock stored = tenant.values().get(0);
    table.add(
        new ApiMethod(
            FOR_TENANT,
            Javadoc.of(
                "Returns this table, confined to one tenant and to what all tenants share.",
                "It refuses another tenant's keys, values and queries, reads across tenants, and administration, before any request is sent."),
            tenant.parameters(),
            context.names().table(flavor),
            Code.returning(
                Code.create(
                    context.names().tableImpl(flavor),
                    CodeBlock.of("session.forTenant($L)", stored),
                    Code.literal("loop")))));
    table.add(
        erase(
            Javadoc.of(
                "Removes every row of a tenant, history included, and returns how many there were.",
                "It scans the table, and can be repeated. The tenant's writers must have stopped."),
            tenant.parameters(),
            CodeBlock.of("$L(tenant, $T.defaults())", ERASE_TENANT, OPTIONS)));
    table.add(
        erase(
            Javadoc.of(
                "Removes every row of a tenant, at the rate and with the workers of the options."),
            List.of(tenant.parameters().get(0), ParameterSpec.builder(OPTIONS, "options").build()),
            CodeBlock.of("erase($L, options)", stored)));
  }

  private ApiMethod erase(CodeBlock javadoc, List<ParameterSpec> parameters, CodeBlock call) {
    TypeName rows = flavor == Flavor.BLOCKING ? TypeName.LONG : flavor.result(TypeName.LONG.box());
    return new ApiMethod(ERASE_TENANT, javadoc, parameters, rows, Code.returning(call));
  }
}
