package dev.dynaloom.internal.rows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.internal.key.KeyException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnedRowsTest {
  @ParameterizedTest(name = "{0} {1}")
  @CsvSource({
    "Score,  id=1,           Score#1 / Score",
    "User,   id=1,           User#1 / User",
    "User,   id=1 email=a,   User#1 / User; _unique#a / _unique",
    "Page,   id=1 slug=s,    Page#1 / Page; _lookup#s / 1",
    "Post,   id=1,           Post#1 / Post",
    "Post,   id=1 tags=a/B/b, Post#1 / Post; _lookup#a / 1; _lookup#b / 1",
    "Friend, a=2 b=1,        User#1 / Friend#2; User#2 / Friend#1",
    "Friend, a=1 b=1,        User#1 / Friend#1"
  })
  void ownsTheseRowsWithTheMainOneFirst(String type, String value, String keys) {
    assertThat(rows(type, value))
        .map(row -> row.key().toString())
        .containsExactly(keys.split("; "));
  }

  @ParameterizedTest(name = "row {2} of {0} {1} has {3} = {4}")
  @CsvSource({
    "Score,  id=1 game=go points=7,   0, GSI1PK,  Game#go",
    "Score,  id=1 game=go GSI1PK=old, 0, GSI1PK,",
    "Score,  id=1 newer=x,            0, newer,   x",
    "Score,  id=1 _layout=9,          0, _layout, 1",
    "User,   id=1,                    0, _copy,   rev",
    "User,   id=1 _copy=earlier,      0, _copy,   earlier",
    "User,   id=1 email=a,            0, _own,    '[_unique#a, _unique]'",
    "User,   id=1 _own=stale,         0, _own,",
    "User,   id=1 email=a,            1, _owner,  '[User#1, User]'",
    "User,   id=1 email=a name=n,     1, name,",
    "Page,   id=1 slug=s body=b,      1, body,",
    "Page,   id=1 slug=s gone=g,      1, gone,",
    "Page,   id=1 slug=s,             1, _type,   Page.bySlug",
    "Friend, a=1 b=2 aName=x bName=y, 1, aName,   y",
    "Friend, a=1 b=2 newer=x,         1, newer,   x",
    "Friend, a=1 b=2 _ttl=9,          1, _ttl,    9",
    "Friend, a=1 b=2 GSI7PK=x,        1, GSI7PK,",
    "Friend, a=1 b=2,                 1, _rev,"
  })
  void givesEachRowItsAttributes(
      String type, String value, int row, String attribute, String expected) {
    assertThat(rows(type, value).get(row).item().get(attribute)).isEqualTo(expected);
  }

  @Test
  void refusesAKeyThatIsTooLong() {
    assertThatThrownBy(() -> rows("User", "id=1 email=" + "x".repeat(2041)))
        .isInstanceOf(KeyException.TooLong.class);
    assertThat(rows("User", "id=1 email=" + "x".repeat(2040))).hasSize(2);
  }

  private static List<Row<String>> rows(String type, String attributes) {
    Map<String, String> value = new HashMap<>();
    for (String attribute : attributes.split(" ", -1)) {
      value.put(attribute.split("=", -1)[0], attribute.split("=", -1)[1]);
    }
    return new OwnedRows<>(Layouts.TABLE, Layouts.TABLE.type(type), Layouts.TEXT).of(value, "rev");
  }
}
