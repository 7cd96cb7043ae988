package dev.dynaloom.samples.resolver;

import static dev.dynaloom.samples.resolver.Assignment.Status.CANCELLED;
import static dev.dynaloom.samples.resolver.Assignment.Status.IN_PROGRESS;
import static dev.dynaloom.samples.resolver.Assignment.Status.PENDING;

import java.util.List;

/** The writes of a help desk. Each is one transaction. */
public final class Desk {
  private final ResolverTable db;

  public Desk(ResolverTable db) {
    this.db = db;
  }

  /** Gives each of the items to each of the groups. */
  public void assign(List<String> itemIds, List<String> groupIds) {
    db.transaction(
        tx -> {
          for (String itemId : itemIds) {
            groupIds.forEach(
                groupId -> tx.assignment().link(new Assignment(groupId, itemId, PENDING)));
            tx.configItem()
                .update(ConfigItemKey.of(itemId), item -> item.addGroups(groupIds.size()));
          }
        });
  }

  /** Adds the contact to each of the groups. */
  public void enrol(String contactId, List<String> groupIds) {
    db.transaction(
        tx -> groupIds.forEach(groupId -> tx.membership().link(Membership.of(groupId, contactId))));
  }

  /**
   * Cancels the item in all its groups.
   *
   * @throws dev.dynaloom.runtime.ConditionFailedException if it is in progress in any of them, or
   *     has just been given to another
   */
  public void cancel(String itemId) {
    ConfigItemKey item = ConfigItemKey.of(itemId);
    List<Assignment> assignments = db.assignment().to(item).list();
    db.transaction(
        tx -> {
          // The index may lag, so the item's own count confirms that the list is whole.
          tx.configItem().check(item, c -> c.groups().eq(assignments.size()));
          for (Assignment assignment : assignments) {
            tx.assignment()
                .update(
                    AssignmentKey.of(assignment),
                    a -> a.status(CANCELLED),
                    c -> c.status().ne(IN_PROGRESS));
          }
        });
  }

  /** Changes the contact's email, and with it every group's copy. */
  public void changeEmail(String contactId, String email) {
    db.contact().update(ContactKey.of(contactId), contact -> contact.email(email));
  }
}
