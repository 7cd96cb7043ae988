package dev.dynaloom.cli.internal.command;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/**
 * The options that stand before or after any command's name, so that a wrapper script can give
 * them.
 */
final class SharedOptions {
  @Option(
      names = "--table",
      scope = ScopeType.INHERIT,
      order = 100,
      paramLabel = "NAME",
      description = "The table's name in DynamoDB. Default: the model's.")
  @Nullable String table;

  @Option(
      names = "--model",
      scope = ScopeType.INHERIT,
      order = 101,
      paramLabel = "NAME",
      description = "Which of several @Table models: its name, or its interface's.")
  @Nullable String model;

  @Option(
      names = "--endpoint",
      scope = ScopeType.INHERIT,
      order = 102,
      paramLabel = "URL",
      description = "Where DynamoDB is. Default: the SDK's settings.")
  @Nullable String endpoint;

  @Option(
      names = "--region",
      scope = ScopeType.INHERIT,
      order = 103,
      paramLabel = "REGION",
      description = "Default: the SDK's settings.")
  @Nullable String region;

  @Option(
      names = "--profile",
      scope = ScopeType.INHERIT,
      order = 104,
      paramLabel = "NAME",
      description = "The AWS profile. Default: the SDK's settings.")
  @Nullable String profile;

  @Option(
      names = {"-y", "--yes"},
      scope = ScopeType.INHERIT,
      order = 105,
      description = "Write to the table without asking.")
  boolean yes;

  @Option(
      names = "--json",
      scope = ScopeType.INHERIT,
      order = 106,
      description = "Print the result as JSON.")
  boolean json;

  @Option(
      names = "--verbose",
      scope = ScopeType.INHERIT,
      order = 107,
      description = "Show libraries' logs, and where a failure came from.")
  boolean verbose;
}
