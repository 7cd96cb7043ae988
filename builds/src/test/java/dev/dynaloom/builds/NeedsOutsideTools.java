package dev.dynaloom.builds;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Marks the builds that {@code .ci/run} switches on. */
@Retention(RetentionPolicy.RUNTIME)
@EnabledIfSystemProperty(named = "dynaloom.outsideTools", matches = "true")
@interface NeedsOutsideTools {}
