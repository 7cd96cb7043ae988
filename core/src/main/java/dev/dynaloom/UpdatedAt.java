package dev.dynaloom;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * When the value was last created, put or updated, by the table's clock: an {@code Instant}, or a
 * {@code long} of epoch milliseconds. Pass null or 0; a write returns the real time. A backfill, a
 * repair, a copy and a link leave it alone.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD, ElementType.RECORD_COMPONENT})
public @interface UpdatedAt {}
