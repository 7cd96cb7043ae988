package dev.dynaloom.cli.internal.command;

import dev.dynaloom.cli.internal.shell.CommandFailure;
import dev.dynaloom.cli.internal.shell.ExitStatus;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.runtime.Explanation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "query", description = "Run an access pattern, a listing or a collection.")
final class QueryCommand implements Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "PATTERN",
      description = "Its name in the report, such as Order.byCustomer.")
  String patternName = "";

  @Parameters(
      index = "1..*",
      paramLabel = "VALUE",
      description = "One for each part of 'by', and then for any first parts of 'sortBy'.")
  List<String> words = new ArrayList<>();

  @Option(names = "--limit", paramLabel = "N", description = "Stop after so many results.")
  @Nullable Integer limit;

  @Option(names = "--descending", description = "Reverse the order.")
  boolean descending;

  @Option(
      names = "--from",
      paramLabel = "VALUE",
      description = "The lowest value of the next part of 'sortBy'.")
  @Nullable String from;

  @Option(names = "--to", paramLabel = "VALUE", description = "Its highest value.")
  @Nullable String to;

  @Option(names = "--explain", description = "Show the requests, and do not send them.")
  boolean explains;

  @Override
  public ExitStatus run(Invocation invocation) {
    if (limit != null && limit < 1) {
      throw new CommandFailure("--limit must be at least 1, not " + limit + ".");
    }
    ChosenTable table = invocation.table(names -> names.findPattern(patternName).isPresent());
    PatternLayout pattern = table.names().pattern(patternName);
    PatternQuery query = new PatternQuery(table, pattern);
    if (descending && !query.isOrdered()) {
      throw new CommandFailure(pattern.name() + " has no order that --descending could reverse.");
    }
    PatternQuery.Asked asked = new PatternQuery.Asked(words, from, to, limit, descending);
    if (explains) {
      Explanation explanation = query.explain(asked);
      return RequestOutput.print(
          table, explanation.toString(), explanation.operation(), explanation.requests());
    }
    ValuesOutput output = new ValuesOutput(invocation);
    query.run(asked, output::add);
    output.end();
    return ExitStatus.CLEAN;
  }
}
