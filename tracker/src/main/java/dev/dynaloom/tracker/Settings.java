package dev.dynaloom.tracker;

import jakarta.validation.constraints.NotBlank;
import java.net.URI;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.validation.annotation.Validated;

/**
 * The properties under {@code tracker}. The secrets have no defaults, so that no deployment starts
 * with a known one.
 *
 * @param table the table's name in DynamoDB
 * @param operatorKey the bearer token for {@code /admin}
 * @param cursorKey 16 or more random bytes in base 64, the same on every server
 * @param localEngine the address of a local engine to use in place of AWS
 */
@Validated
@ConfigurationProperties("tracker")
public record Settings(
    @NotBlank String table,
    @NotBlank String operatorKey,
    @NotBlank String cursorKey,
    @Nullable URI localEngine) {}
