package dev.dynaloom.runtime.internal.aggregate;

import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.runtime.RebuildResult;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.runtime.internal.job.Job;
import dev.dynaloom.runtime.internal.job.SavedPlaces;
import dev.dynaloom.runtime.internal.job.SharedScan;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.List;
import java.util.function.Predicate;

/**
 * Brings aggregates in line with the table: first each receipt with its item, then each group with
 * the total of its receipts. A record that arrives later moves a receipt to its own new value, so
 * the figures are right again once the consumer has caught up.
 */
public final class Rebuild {
  static final String NAME = "rebuildAggregates";

  private final Job job;
  private final ReceiptCheck receipts;
  private final GroupCheck groups;

  private Rebuild(Job job) {
    this.job = job;
    this.receipts = ReceiptCheck.ofAll(job.session(), job::takes);
    this.groups = new GroupCheck(job, job::takes);
  }

  public static Op<RebuildResult> run(Session session, TableJobOptions options) {
    if (options.workers() > 1 && options.savedPlace().isEmpty()) {
      throw new IllegalArgumentException(
          "The workers of a rebuild need withSavedPlace(name), with a new name for each rebuild. Otherwise they could take the shares of an abandoned one as done");
    }
    Job job = new Job(session, NAME, options);
    Rebuild rebuild = new Rebuild(job);
    return (aggregatesOver(session, job::takes).isEmpty() ? Op.NOTHING : rebuild.runShare())
        .map(done -> rebuild.result());
  }

  static List<AggregateLayout> aggregatesOver(Session session, Predicate<String> types) {
    return session.layout().aggregates().stream()
        .filter(aggregate -> types.test(aggregate.source()))
        .toList();
  }

  private Op<Op.Nothing> runShare() {
    boolean isAlone = job.options().workers() == 1;
    SharedScan share = new SharedScan(job, SavedPlaces.ifNamed(job));
    job.begin("Count the items");
    return share
        .run(
            1,
            page -> {
              long before = receipts.corrected();
              return receipts
                  .check(page.rows())
                  .map(
                      done -> {
                        job.countChanged(receipts.corrected() - before);
                        return true;
                      });
            })
        .then(done -> isAlone ? Op.done(false) : share.overall().map(SharedScan.Overall::isRunning))
        .then(
            othersRun -> {
              if (othersRun) {
                return Op.NOTHING;
              }
              job.begin("Add up the groups");
              return groups.run().then(done -> share.clearAll());
            });
  }

  private RebuildResult result() {
    return new RebuildResult(receipts.corrected(), groups.corrected(), groups.unchecked());
  }
}
