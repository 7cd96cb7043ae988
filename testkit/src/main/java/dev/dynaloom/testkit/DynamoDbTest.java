package dev.dynaloom.testkit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Lets the methods of a test class take a {@link TestTable} parameter.
 *
 * <p>A test shares its table with its {@code @BeforeEach} and {@code @AfterEach} methods. {@code
 * BeforeAll} and {@code AfterAll} methods share another, which lasts as long as the class.
 */
@Documented
@Inherited
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@ExtendWith(TestTableResolver.class)
public @interface DynamoDbTest {}
