package dev.dynaloom.acceptance.mixed;

import dev.dynaloom.runtime.ChangeConsumer;
import dev.dynaloom.runtime.ChangePoller;
import dev.dynaloom.runtime.TableDifference;
import dev.dynaloom.testsupport.Sandbox;

/** The consumer of the table's stream, which brings eventual copies up to date. */
final class StreamWorker {
  private static final int MOST_POLLS = 6;

  private final Sandbox sandbox;
  private final Reference reference;
  private final Journal journal;
  private Build build;
  private ChangePoller poller;

  StreamWorker(Sandbox sandbox, Reference reference, Journal journal) {
    this.sandbox = sandbox;
    this.reference = reference;
    this.journal = journal;
  }

  /** Runs this release's consumer until it is idle, if it has one and the stream is on. */
  void catchUp(Release release) {
    if (!release.model().hasEventualCopy()
        || release.verify().stream()
            .anyMatch(difference -> difference.kind() == TableDifference.Kind.STREAM_OFF)) {
      return;
    }
    if (!release.build().equals(build)) {
      build = release.build();
      Release worker = Release.open(build, sandbox, new Wire(), reference.clock(), false);
      poller =
          ((ChangeConsumer) Reflect.call(worker.table(), "changeConsumer"))
              .poller(sandbox.streamsClient(), "copies");
    }
    journal.record("the consumer runs");
    // Each batch's own record wakes it again.
    poller.poll();
    for (int polls = 1; polls < MOST_POLLS && countsStaleCopies(); polls++) {
      poller.poll();
    }
    reference.mayBeRewrittenBy(release.model());
    reference.consumerIsIdle = true;
  }

  private boolean countsStaleCopies() {
    return sandbox.rows().stream()
        .flatMap(row -> row.entrySet().stream())
        .anyMatch(
            attribute ->
                attribute.getKey().startsWith("_stale") && !"0".equals(attribute.getValue().n()));
  }
}
