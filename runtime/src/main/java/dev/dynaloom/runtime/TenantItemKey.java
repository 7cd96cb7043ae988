package dev.dynaloom.runtime;

/**
 * The key of a value that belongs to a tenant.
 *
 * @param <T> the type of value that it identifies
 */
public interface TenantItemKey<T> extends ItemKey<T> {
  /** The tenant's id, as the text that its field stores. */
  String storedTenant();
}
