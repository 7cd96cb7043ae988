package dev.dynaloom;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Items of this entity or edge are created and may expire, but are never changed or deleted: the
 * generated store has no way to. An {@link Aggregate} can keep an exact minimum or maximum only of
 * such a type.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface AppendOnly {}
