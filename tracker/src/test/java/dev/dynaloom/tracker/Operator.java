package dev.dynaloom.tracker;

import java.net.URI;
import java.util.concurrent.atomic.AtomicInteger;

/** Sets up organisations and members through {@code /admin}. */
record Operator(Client client) {
  private static final AtomicInteger ORGS = new AtomicInteger();

  Operator(URI server) {
    this(new Client(server, LocalTracker.OPERATOR_KEY));
  }

  /** Creates the users {@code ada} and {@code bob}. */
  Operator withUsers() {
    client.create("/admin/users", "{'login':'ada','name':'Ada Lovelace'}");
    client.create("/admin/users", "{'login':'bob','name':'Bob Kahn'}");
    return this;
  }

  String newOrg() {
    String org = "org-" + ORGS.incrementAndGet();
    client.create("/admin/orgs", "{'org':'" + org + "','name':'Acme'}");
    return org;
  }

  /** Adds the user to the organisation, and returns a client with a new key of theirs. */
  Client join(String org, String login) {
    String member = "/admin/orgs/" + org + "/members/" + login;
    client.send("PUT", member, "").expect(200);
    return client.withKey(client.create(member + "/keys", "").get("secret").asString());
  }

  /** Lets {@code ada} join, and create the project {@code web}. */
  Client startProject(String org) {
    Client ada = join(org, "ada");
    ada.create("/projects", "{'code':'web','name':'Website'}");
    return ada;
  }
}
