package dev.dynaloom;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Changes stored fields of an entity or edge while older code still uses the table. An upgrade is a
 * {@link Converter} between two records, which name the fields as they are now and as they were
 * stored.
 *
 * <pre>{@code
 * final class SplitName implements Converter<SplitName.Now, SplitName.Before> {
 *   record Now(String first, String last) {}
 *   record Before(String name) {}
 *   // toStored and fromStored
 * }
 * }</pre>
 *
 * <p>A component that both records have, with one type, is only an input. Every write stores both
 * forms, until you remove the annotation and run the {@code finish} goal.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface UpgradedBy {
  /** The upgrades. They may share inputs, and no other field. */
  Class<? extends Converter<?, ?>>[] value();
}
