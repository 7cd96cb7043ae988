package dev.dynaloom.acceptance.report;

import static dev.dynaloom.acceptance.report.Outputs.branch;
import static dev.dynaloom.acceptance.report.Outputs.volume;

import dev.dynaloom.acceptance.report.Reported.Book;
import dev.dynaloom.acceptance.report.Reported.Desk;
import dev.dynaloom.acceptance.report.Reported.Loan;
import dev.dynaloom.acceptance.report.Reported.Note;
import dev.dynaloom.acceptance.report.Reported.Pal;
import dev.dynaloom.acceptance.report.Reported.Reader;
import dev.dynaloom.acceptance.report.Reported.Rule;
import dev.dynaloom.acceptance.report.Reported.Visit;
import dev.dynaloom.acceptance.report.Reported.Wish;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Ways to call each operation on the sample table. The first is the one that the report estimates;
 * the others reach the operation's other requests.
 */
final class Calls {
  private static final ReaderKey ADA = ReaderKey.of(1);
  private static final BookKey LENT = BookKey.of("007");
  private static final RuleKey QUIET = RuleKey.of("quiet");
  private static final NoteKey NOTE = NoteKey.of(1, -1);
  private static final Reader DEE = new Reader(4, "Dee", "dee@example.com");
  private static final Book NEW_BOOK = new Book("009", "Dune", "Herbert", "B");
  private static final Loan NEW_LOAN = new Loan(2, "008", Outputs.DUE, "");

  static final Map<String, List<Consumer<ReportedTable>>> ALL = new LinkedHashMap<>();

  static {
    add("Reader.get", db -> db.reader().get(ADA));
    add("Reader.getAll", db -> db.reader().getAll(List.of(ADA)));
    add("Reader.getByEmail", db -> db.reader().getByEmail("ada@example.com"));
    add("Reader.withEdges", db -> db.reader().withEdges(ADA).get());
    add("Reader.edgeCounts", db -> db.reader().edgeCounts(ADA));
    add("Book.byAuthor", db -> db.book().byAuthor("no").list());
    add("Book.byShelf", db -> db.book().byShelf("A").list());
    add("Note.all", db -> db.note().all().list());
    add("Rule.history", db -> db.rule().history(QUIET).list());
    add("Rule.history", db -> db.rule().newest(QUIET));
    add("Rule.version", db -> db.rule().version(QUIET, 1));
    add("Visit.perRoom", db -> db.visit().perRoom("Hall"));
    add("Visit.busiest", db -> db.visit().busiest().list());
    add("table.predicates", ReportedTable::predicates);
    add("Wish.to", db -> db.wish().to(LENT).list());

    add("Reader.create", db -> db.reader().create(DEE));
    add("Reader.put", db -> db.reader().put(new Reader(1, "Ann", "ann@example.com")));
    add("Reader.put", db -> db.reader().put(DEE));
    add(
        "Reader.update",
        db -> db.reader().update(ADA, r -> r.name("Ann").email("ann@example.com")));
    add("Reader.delete", db -> db.reader().delete(ReaderKey.of(3)));
    add("Reader.check", db -> db.transaction(tx -> tx.reader().check(ADA, r -> r.exists())));
    add("Reader.deleteWithEdges", db -> db.reader().deleteWithEdges(ADA));
    add("Book.create", db -> db.book().create(NEW_BOOK));
    add("Book.put", db -> db.book().put(new Book("007", "T", "A", "S")));
    add("Book.put", db -> db.book().put(NEW_BOOK));
    add("Book.update", db -> db.book().update(LENT, b -> b.title("T").author("A").shelf("S")));
    add("Book.updateInSteps", db -> db.book().updateInSteps(LENT, b -> b.title("T").shelf("S")));
    add("Book.delete", db -> db.book().delete(BookKey.of("008")));
    add("Note.create", db -> db.note().create(new Note(1, 2, "new")));
    add("Note.put", db -> db.note().put(new Note(1, -1, "changed")));
    add("Note.put", db -> db.note().put(new Note(1, 2, "new")));
    add("Note.update", db -> db.note().update(NOTE, n -> n.text("changed")));
    add("Note.delete", db -> db.note().delete(NOTE));
    add("Note.check", db -> db.transaction(tx -> tx.note().check(NOTE, n -> n.exists())));
    add("Note.check", db -> db.transaction(tx -> tx.note().check(NOTE, n -> n.text().eq(""))));
    add("Rule.create", db -> db.rule().create(new Rule("food", 0, "None")));
    add("Rule.put", db -> db.rule().put(new Rule("quiet", 1, "Whisper")));
    add("Rule.put", db -> db.rule().put(new Rule("food", 0, "None")));
    add("Rule.update", db -> db.rule().update(QUIET, r -> r.text("Whisper")));
    add("Rule.delete", db -> db.rule().delete(QUIET));
    add("Rule.delete", db -> db.rule().delete(RuleKey.of("none")));
    add("Rule.drafts", db -> db.rule().updateDraft(QUIET, r -> r.text("Whisper")));
    add("Rule.drafts", db -> db.rule().commitDraft(QUIET));
    add("Rule.drafts", db -> db.rule().putDraft(new Rule("food", 0, "None")));
    add("Rule.drafts", db -> db.rule().commitDraft(RuleKey.of("food")));
    add(
        "Visit.create",
        db -> db.visit().create(new Visit(3, "Hall", 1, Instant.EPOCH.plusSeconds(1))));
    add("Visit.create", db -> db.visit().create(new Visit(3, "Hall", 2, Outputs.LATE)));
    add("Loan.link", db -> db.loan().link(NEW_LOAN));
    add("Loan.put", db -> db.loan().put(new Loan(1, "007", LocalDate.EPOCH, "")));
    add("Loan.put", db -> db.loan().put(NEW_LOAN));
    add("Loan.update", db -> db.loan().update(LoanKey.of(1, "007"), l -> l.due(LocalDate.EPOCH)));
    add("Loan.update", db -> db.loan().update(LoanKey.of(2, "010"), l -> l.due(LocalDate.EPOCH)));
    add("Loan.unlink", db -> db.loan().unlink(LoanKey.of(1, "007")));
    add("Loan.unlink", db -> db.loan().unlink(LoanKey.of(1, "007")));
    add(
        "Loan.unlink",
        db -> db.loan().unlinkAll(List.of(LoanKey.of(3, "007"), LoanKey.of(3, "010"))));
    add("Pal.link", db -> db.pal().link(new Pal(1, 3, 1)));
    add("Pal.put", db -> db.pal().put(new Pal(1, 2, 9)));
    add("Pal.put", db -> db.pal().putAll(List.of(new Pal(1, 3, 1), new Pal(2, 3, 1))));
    add("Pal.update", db -> db.pal().update(PalKey.of(1, 2), p -> p.closeness(9)));
    add("Pal.unlink", db -> db.pal().unlink(PalKey.of(1, 2)));
    add("Pal.unlink", db -> db.pal().unlink(PalKey.of(1, 2)));
    add("Pal.unlink", db -> db.pal().unlinkAll(List.of(PalKey.of(1, 5), PalKey.of(2, 3))));
    add("Pal.check", db -> db.transaction(tx -> tx.pal().check(PalKey.of(1, 2), p -> p.exists())));
    add("Pal.check", db -> db.transaction(tx -> tx.pal().check(PalKey.of(2, 1), p -> p.exists())));
    add("Note.upsert", db -> db.note().upsert(new Note(1, -1, ""), n -> n.text("changed")));
    add("Note.upsert", db -> db.note().upsert(new Note(1, 2, ""), n -> n.text("new")));
    add("Note.getAndDelete", db -> db.note().getAndDelete(NOTE));
    add("Book.putIf", db -> db.book().putIf(new Book("007", "T", "A", "S"), b -> b.exists()));
    add("Book.putIf", db -> db.book().putIf(NEW_BOOK, b -> b.exists().negate()));
    add(
        "Loan.upsert",
        db -> db.loan().upsert(new Loan(1, "007", Outputs.DUE, ""), l -> l.due(LocalDate.EPOCH)));
    add("Loan.upsert", db -> db.loan().upsert(NEW_LOAN, l -> l.due(LocalDate.EPOCH)));
    add(
        "Loan.upsert",
        db -> db.loan().upsert(new Loan(2, "010", Outputs.DUE, ""), l -> l.due(LocalDate.EPOCH)));
    add("Pal.getAndDelete", db -> db.pal().getAndDelete(PalKey.of(1, 2)));
    add("Wish.link", db -> db.wish().link(new Wish(1, "008")));
    add("Wish.unlink", db -> db.wish().unlink(WishKey.of(2, "007")));
    add("table.transaction", Calls::swapEmails);
    add("table.transaction", Calls::swapEmails);
    add("table.transaction", db -> db.reader().update(ADA, r -> r.email("ann@example.com")));
    add("table.transaction", Calls::deleteAnAbsentNote);
  }

  static {
    BranchKey york = BranchKey.of(1);
    VolumeKey first = VolumeKey.of(1);
    add("Branch.largest", db -> db.branch().largest("Hull").list());
    add("Branch.create", db -> db.branch().create(branch(4, "Bath", "444")));
    add("Branch.put", db -> db.branch().put(branch(1, "York", "999")));
    add("Branch.put", db -> db.branch().put(branch(4, "Bath", "444")));
    add("Branch.update", db -> db.branch().update(york, b -> b.city("Bath")));
    add("Branch.update", db -> db.branch().update(york, b -> b.phone("999")));
    add("Branch.updateInSteps", db -> db.branch().updateInSteps(york, b -> b.city("Bath")));
    add("Branch.updateInSteps", db -> db.branch().updateInSteps(york, b -> b.phone("999")));
    add("Branch.delete", db -> db.branch().delete(BranchKey.of(3)));
    add("Donor.update", db -> db.donor().update(DonorKey.of(1), d -> d.name("Faye")));
    add("Donor.deleteWithEdges", db -> db.donor().deleteWithEdges(DonorKey.of(2)));
    add("Volume.create", db -> db.volume().create(volume(9, 2, 2L, 5)));
    add("Volume.create", db -> db.volume().create(volume(8, 2, null, 5)));
    add("Volume.put", db -> db.volume().put(volume(1, 1, 1L, 11)));
    add("Volume.put", db -> db.volume().put(volume(1, 2, null, 11)));
    add("Volume.put", db -> db.volume().put(volume(2, 1, 1L, 25)));
    add(
        "Volume.put",
        db -> db.volume().putAll(List.of(volume(8, 2, null, 5), volume(9, 2, 2L, 5))));
    add(
        "Volume.update",
        db -> db.volume().update(first, v -> v.branchId(2).donorId(2L).price(11).state("worn")));
    add("Volume.update", db -> db.volume().update(first, v -> v.lost(true)));
    add("Volume.update", db -> db.volume().update(VolumeKey.of(2), v -> v.state("worn")));
    add("Volume.upsert", db -> db.volume().upsert(volume(1, 1, 1L, 10), v -> v.state("worn")));
    add("Volume.upsert", db -> db.volume().upsert(volume(9, 2, 2L, 5), v -> v.state("worn")));
    add("Volume.upsert", db -> db.volume().upsert(volume(2, 1, 1L, 25), v -> v.branchId(2)));
    add("Volume.delete", db -> db.volume().delete(first));
    add("Volume.delete", db -> db.volume().deleteAll(List.of(first, VolumeKey.of(2))));
    add("Desk.create", db -> db.desk().create(new Desk(1, 1, "Loans")));
    add("Desk.update", db -> db.desk().update(DeskKey.of(2, 1), d -> d.label("Loans")));
    add("Desk.update", db -> db.desk().update(DeskKey.of(1, 5), d -> d.label("Loans")));
    add("Desk.delete", db -> db.desk().delete(DeskKey.of(2, 1)));
    add("Desk.delete", db -> db.desk().deleteAll(List.of(DeskKey.of(2, 1), DeskKey.of(2, 2))));
  }

  private Calls() {}

  private static void swapEmails(ReportedTable db) {
    db.transaction(
        "token",
        tx -> {
          tx.reader().update(ADA, r -> r.email("ben@example.com"));
          tx.reader().update(ReaderKey.of(2), r -> r.email("ada@example.com"));
        });
  }

  private static void deleteAnAbsentNote(ReportedTable db) {
    db.transaction(
        tx -> {
          tx.note().delete(NoteKey.of(9, 9));
          tx.reader().update(ADA, r -> r.name("Ann"));
        });
  }

  private static void add(String operation, Consumer<ReportedTable> call) {
    ALL.computeIfAbsent(operation, name -> new ArrayList<>()).add(call);
  }
}
