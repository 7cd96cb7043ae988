package dev.dynaloom.tools.internal.importer;

import static dev.dynaloom.tools.internal.importer.Tables.drafted;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InferenceTest {
  @Test
  void aTypeAttributeTellsApartRowsWhoseKeysLookAlike() {
    assertThat(
            drafted(
                """
 PK=P1 SK=A type=patient
 PK=D1 SK=A type=doctor
 PK=P1 SK=2020-01-01#V1 type=visit GSI1PK=D1 GSI1SK=2020-01-01"""))
        .contains(
            "typeAttribute = \"type\"",
            "record Patient(",
            "record Doctor(",
            "partition = \"{doctorId}\", sort = \"{date}\"",
            "Patient: SK's 'A' is taken as fixed text, on the strength of 1 row");
  }

  @Test
  void oneStampedRowDoesNotMakeAnotherProgramsRowsOurCopies() {
    assertThat(
            drafted(
                "PK=USER#1 SK=A _type=User _layout=1\nPK=USER#2 SK=A _type=User\nPK=ORDER#1 SK=A _type=Order"))
        .contains("record User(", "record Order(")
        .doesNotContain("Dynaloom made these rows");
  }

  @Test
  void ourSymmetricMirrorIsKnownUnderAnyNameOfTheSortKey() {
    String table =
        Tables.table(
            "Things",
            """
            PK=User#1 SK=Pred#Married#User#2 _type=Marriage _layout=1
            PK=User#2 SK=Pred#Married#User#1 _type=Marriage
            """);

    assertThat(drafted(Tables.model(table.replace("\"SK\"", "\"sk\""))))
        .contains("Dynaloom made these rows");
  }

  @Test
  void aListWhoseRecordsWouldLoseAnEntryHoldsRawValues() {
    String row =
        "{\"PK\": {\"S\": \"A#1\"}, \"SK\": {\"S\": \"A\"}, \"lines\": {\"L\": [{\"M\": {\"sku\": {\"S\": \"a\"}, \"__typename\": {\"S\": \"Line\"}}}]}}";

    assertThat(
            drafted(
                Tables.model(
                    Tables.table("Things", "")
                        .replace("\"TableData\": [", "\"TableData\": [" + row))))
        .contains("List<AttributeValue> lines", "each is a raw AttributeValue")
        .doesNotContain("leaves out");
  }

  @Test
  void aTypeThatOnlyVariesIsAField() {
    assertThat(drafted("PK=PAY#1 SK=META type=card\nPK=PAY#2 SK=META type=cash"))
        .contains("typeAttribute = \"\"", "String type)", "type is taken as a plain field");
  }

  @Test
  void aConstantKeyStaysConstant() {
    assertThat(drafted("PK=C1 SK=A#A type=customer\nPK=C1 SK=A#2020-01-01 type=address"))
        .contains("sort = \"A#A\"", "sort = \"A#{date}\"");
    assertThat(drafted("PK=USER#ada SK=USER#METADATA"))
        .contains("partition = \"USER#{userId}\", sort = \"USER#METADATA\"");
  }

  @Test
  void aValueThatIsAWordStaysAValue() {
    assertThat(drafted("PK=ORG#acme#USER#ada SK=A"))
        .contains("partition = \"ORG#{orgId}#USER#{userId}\"");
    assertThat(drafted("PK=U#1 SK=red n=1\nPK=U#1 SK=green n=1\nPK=U#1 SK=blue n=1"))
        .contains("entities = ThingsItem.class", "sort = \"{skValue}\"");
    assertThat(
            drafted(
                "PK=U#1 SK=ACTIVE#1 type=a\nPK=U#1 SK=ACTIVE#2 type=a\nPK=U#1 SK=INACTIVE#3 type=a"))
        .contains("sort = \"{state}#{aId}\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"USR#3", "USER3", "user#3", "UESR#3"})
  void oneMistypedKeyDoesNotBendTheTemplate(String key) {
    String rows = "PK=USER#1 SK=A n=x%1$s\nPK=USER#2 SK=A n=x%1$s\nPK=" + key + " SK=A n=x%1$s";

    assertThat(List.of(drafted(rows.formatted("")), drafted(rows.formatted(" type=user"))))
        .allSatisfy(
            model ->
                assertThat(model)
                    .containsOnlyOnce("@Keys(")
                    .contains("partition = \"USER#{userId}\""));
  }

  @Test
  void equalValuesAreToldApartByTheirPrefixes() {
    assertThat(drafted("PK=C#1P#1 SK=A quantity=1 productId=1 customerId=1"))
        .contains("partition = \"C#{customerId}P#{productId}\"");
    assertThat(drafted("PK=C#1 SK=P#1 quantity=1"))
        .contains(
            "partition = \"C#{cId}\", sort = \"P#{pId}\"",
            "equals quantity, which is taken as chance");
  }

  @Test
  void aTimeStaysWhole() {
    assertThat(drafted("PK=U#1 SK=LOG#2024-03-10T10:00:28Z#7")).contains("LOG#{time}#{logId}");
    assertThat(drafted("PK=U:1 SK=LOG:2024-03-10T10:00:28Z:7"))
        .contains("sort = \"{skValue}\"", "contains its separator");
  }

  @Test
  void namesAChoiceThatTheRowsDoNotDecide() {
    assertThat(drafted("PK=T#abc SK=A from=abc to=abc"))
        .contains("PK's 'abc' is taken as to, but the rows would also allow from");
  }

  @Test
  void namesTheRowsThatContradictTheirKeys() {
    assertThat(
            drafted(
                "PK=C#1 SK=OPEN#2020-01-01 status=OPEN\nPK=C#2 SK=SAVED#2020-01-02 status=SAVED\nPK=C#3 SK=SENT#2020-01-03 status=OPEN"))
        .contains(
            "entities = ThingsItem.class",
            "looks like the attribute status, but in 1 row of 3 the key contradicts it: C#3 / SENT#2020-01-03");
  }

  @Test
  void aSparseIndexFollowsAFieldOrIsKeptAsItIs() {
    String inside = "PK=T#1 SK=A team=red GSI1PK=TEAM#red GSI1SK=T#1\n";

    assertThat(drafted(inside + "PK=T#2 SK=A")).contains("partition = \"TEAM#{team}\"");
    assertThat(drafted(inside + "PK=T#2 SK=A team=blue"))
        .contains("partition = \"{gsi1Pk}\"", "although they could be: T#2 / A");
  }

  @Test
  void findsAHyphenAsSeparatorBesideFixedSortKeys() {
    assertThat(drafted("PK=USER-1 SK=METADATA\nPK=TEAM-1 SK=METADATA"))
        .contains("separator = '-'", "\"USER-{userId}\"", "\"TEAM-{teamId}\"");
  }

  @Test
  void aLargeTableIsSampledWithItsRareRows() {
    Stream<String> rows =
        IntStream.range(0, 9_000)
            .mapToObj(
                i ->
                    Tables.item(
                        switch (i) {
                          case 7_001 -> "PK=TEAM#1 SK=A";
                          case 8_001 -> "PK=USER#8001 SK=A";
                          default -> "PK=USER#" + i + " SK=A name=n" + i;
                        }));
    ImportSource source = ImportSource.sample(Tables.PLAIN, rows);

    assertThat(SampledTable.of(source.tables().get(0)).rows()).hasSizeBetween(2_000, 2_003);
    assertThat(drafted(source)).contains("TEAM#{teamId}", "@Nullable String name");
  }
}
