package dev.dynaloom.acceptance.release.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.runtime.AuditReport;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.MigrationResult;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What audits and migrations say of findings, beyond the first release. */
class FindingCountsClientTest {
  @Test
  void countsAreTheSizesOfListsThatAreWhole() {
    List<Finding> findings =
        Stream.of(
                Finding.Kind.OUTDATED_VALUE,
                Finding.Kind.NOT_AGGREGATED,
                Finding.Kind.NEVER_REMOVED)
            .map(kind -> new Finding(kind, "t", "pk", "sk", "m"))
            .toList();
    AuditReport report = new AuditReport(9, findings, findings.subList(0, 1));

    assertThat(report.findingCount()).isEqualTo(3);
    assertThat(report.mendedCount()).isOne();
    assertThat(
            new MigrationResult(MigrationResult.Status.UNRESOLVED, 9, 0, findings)
                .unresolvedCount())
        .isEqualTo(3);
  }
}
