package dev.dynaloom.acceptance.beans;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.beans.Kennel.Collar;
import dev.dynaloom.acceptance.beans.Kennel.Dog;
import dev.dynaloom.acceptance.beans.Kennel.Named;
import dev.dynaloom.acceptance.beans.Kennel.Playdate;
import dev.dynaloom.testkit.DynamoDbTest;
import dev.dynaloom.testkit.TestTable;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@DynamoDbTest
class FactoriesAndBuildersTest {
  private KennelTable db;

  @BeforeEach
  void open(TestTable table) {
    db = KennelTable.on(table.client(), table.name());
    db.createTable();
    db.dog().create(Dog.of("rex", Optional.of(Collar.of(4))));
    db.dog().create(Dog.of("fly", Optional.empty()));
  }

  @Test
  void factoriesMakeAnAbstractEntityAndAnInterfaceInIt() {
    assertThat(db.dog().get(DogKey.of("rex")).flatMap(Dog::collar).map(Collar::getSize))
        .contains(4);
    assertThat(db.dog().get(DogKey.of("fly")).orElseThrow().collar()).isEmpty();
  }

  @Test
  void aBuilderMakesAnEdgeAndIsNotGivenWhatIsAbsent() {
    Playdate inPark = Playdate.hostedBy("rex").withGuest("fly").withPark("Hyde").finish();
    Playdate atHome = Playdate.hostedBy("fly").withGuest("rex").finish();

    for (Playdate date : List.of(inPark, atHome)) {
      db.playdate().link(date);
      assertThat(db.playdate().get(PlaydateKey.of(date)).orElseThrow())
          .usingRecursiveComparison()
          .isEqualTo(date);
    }
  }

  @Test
  void aSubclassWithAFieldOfItsOwnIsRefused() {
    class Champion extends Named {
      @SuppressWarnings("UnusedVariable") // Only its being there matters.
      final int cups = 3;

      Champion() {
        super("max", null);
      }
    }

    assertThatThrownBy(() -> db.dog().create(new Champion()))
        .hasMessageContaining("field cups would be lost");
  }
}
