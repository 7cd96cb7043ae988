package dev.dynaloom.maven;

import dev.dynaloom.processor.internal.diagnostic.Remedies;
import dev.dynaloom.tools.internal.workflow.Host;
import org.apache.maven.plugin.logging.Log;

/** Maven's log, and its words for what a message may advise. */
final class MavenHost {
  private MavenHost() {}

  static Host of(Log log) {
    return new Host(
        log::info,
        log::warn,
        new Remedies(
            "run 'mvn generate-sources'", "run 'mvn dynaloom:lock'", "run 'mvn dynaloom:finish'"),
        "set dynaloom.skip in this module");
  }
}
