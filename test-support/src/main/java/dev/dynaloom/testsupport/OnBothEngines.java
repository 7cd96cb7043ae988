package dev.dynaloom.testsupport;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.TestTemplate;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Stands in place of {@code @Test} on a test that needs no transaction, stream or TTL, and runs it
 * once per enabled {@link Engine}.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@TestTemplate
@ExtendWith({EngineInvocations.class, SandboxResolver.class})
public @interface OnBothEngines {}
