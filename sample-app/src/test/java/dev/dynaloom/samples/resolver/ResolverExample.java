package dev.dynaloom.samples.resolver;

import static dev.dynaloom.samples.resolver.Assignment.Status.PENDING;

import dev.dynaloom.samples.demo.Example;
import dev.dynaloom.samples.demo.Question;
import dev.dynaloom.samples.demo.Stage;
import java.util.List;

/** Three groups, two contacts and three items. */
public final class ResolverExample implements Example {
  final ResolverTable db;
  final Desk desk;

  public ResolverExample(Stage stage) {
    db = ResolverTable.on(stage.client(), stage.tableName());
    db.createTable();
    db.group()
        .putAll(
            List.of(
                new Group("net", "Networks"),
                new Group("ops", "Operations"),
                new Group("sec", "Security")));
    db.contact()
        .putAll(
            List.of(new Contact("ada", "ada@example.com"), new Contact("bob", "bob@example.com")));
    db.configItem()
        .putAll(
            List.of(
                new ConfigItem("dns", "Name servers", 0),
                new ConfigItem("mail", "Mail relay", 0),
                new ConfigItem("vpn", "Remote access", 0)));

    desk = new Desk(db);
    desk.assign(List.of("dns", "vpn"), List.of("net", "ops"));
    desk.enrol("ada", List.of("net", "ops"));
    desk.enrol("bob", List.of("net"));
  }

  @Override
  public List<Question> questions() {
    Membership adaInNet = new Membership("net", "ada", "ada@example.com");
    Assignment dnsInNet = new Assignment("net", "dns", PENDING);
    return List.of(
        Question.list(
            "A group's contacts",
            db.membership().from(GroupKey.of("net")),
            List.of(adaInNet, new Membership("net", "bob", "bob@example.com"))),
        Question.list(
            "A group's items",
            db.assignment().from(GroupKey.of("net")),
            List.of(dnsInNet, new Assignment("net", "vpn", PENDING))),
        Question.list(
            "A contact's groups",
            db.membership().to(ContactKey.of("ada")),
            List.of(adaInNet, new Membership("ops", "ada", "ada@example.com"))),
        Question.list(
            "An item's groups",
            db.assignment().to(ConfigItemKey.of("dns")),
            List.of(dnsInNet, new Assignment("ops", "dns", PENDING))));
  }
}
