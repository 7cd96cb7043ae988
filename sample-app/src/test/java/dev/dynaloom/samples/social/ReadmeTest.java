package dev.dynaloom.samples.social;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.samples.social.Social.Marriage;
import dev.dynaloom.samples.social.Social.Order;
import dev.dynaloom.samples.social.Social.User;
import dev.dynaloom.testkit.DynamoDbTest;
import dev.dynaloom.testkit.TestTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

@DynamoDbTest
class ReadmeTest {

  @Test
  void storesTheRowsThatTheReadmeShows(TestTable table) throws IOException {
    DynamoDbClient client = table.client();
    LocalDate may20 = LocalDate.of(1999, 5, 20);

    SocialTable db = SocialTable.on(client, table.name());
    db.createTable();
    db.user().create(new User(1, "Ross", "ross@example.com"));
    db.user().create(new User(2, "Rachel", "rachel@example.com"));
    db.marriage().link(new Marriage(1, 2)); // both rows, in one transaction
    db.order().create(new Order("A7", 1, may20));
    List<Marriage> spouses = db.marriage().from(UserKey.of(2)).list();
    List<Order> recent = db.order().byCustomer(1).day(KeyRange.atLeast(may20)).list();

    assertThat(spouses).containsExactly(new Marriage(2, 1));
    assertThat(recent).containsExactly(new Order("A7", 1, may20));
    String readme = Files.readString(Path.of(System.getProperty("dynaloom.checkout"), "README.md"));
    assertThat(table.rows())
        .hasSize(7)
        .allSatisfy(row -> assertThat(readme).contains(asTableRow(row)));
  }

  private static String asTableRow(Map<String, AttributeValue> row) {
    return Stream.of("PK", "SK", "GSI1PK", "GSI1SK")
        .filter(row::containsKey)
        .map(name -> "`" + row.get(name).s() + "`")
        .collect(Collectors.joining(" | ", "| ", " |"));
  }
}
