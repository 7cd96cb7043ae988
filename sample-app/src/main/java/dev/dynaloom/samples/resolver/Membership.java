package dev.dynaloom.samples.resolver;

import dev.dynaloom.Copy;
import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;

/** Makes a contact one of a group's. */
@Edge
public record Membership(
    @From(Group.class) String groupId,
    @To(Contact.class) String contactId,
    @Copy(via = "contactId") String email) {
  /** A new membership, whose email {@code link} fills in. */
  public static Membership of(String groupId, String contactId) {
    return new Membership(groupId, contactId, "");
  }
}
