package dev.dynaloom;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The field that says which tenant an entity or edge belongs to. It leads the id, every {@code by}
 * and every unique scope of its type, without being named there. An edge has one such field for all
 * its ends, so it cannot join two tenants.
 *
 * <pre>{@code
 * record Issue(@TenantField String org, @Id UUID id, String title) {}
 * }</pre>
 *
 * <p>An entity with this field and no {@link Id} is the tenant's own row. A type without it is
 * shared by all tenants.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD, ElementType.RECORD_COMPONENT})
public @interface TenantField {}
