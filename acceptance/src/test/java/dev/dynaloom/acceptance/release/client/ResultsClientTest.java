// A fixture of release 0.1.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release.client;

import static dev.dynaloom.acceptance.release.Cast.ADA;
import static dev.dynaloom.acceptance.release.Cast.BILL;
import static dev.dynaloom.acceptance.release.Cast.GIFT;
import static dev.dynaloom.acceptance.release.Cast.GIG;
import static dev.dynaloom.acceptance.release.Cast.OWLS;
import static dev.dynaloom.acceptance.release.Cast.TENT;
import static dev.dynaloom.acceptance.release.Cast.TIP;
import static dev.dynaloom.acceptance.release.Cast.order;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.release.BandsWithEdges;
import dev.dynaloom.acceptance.release.Festival.Follow;
import dev.dynaloom.acceptance.release.Inbox;
import dev.dynaloom.acceptance.release.OrderDetails;
import dev.dynaloom.acceptance.release.OrderPerCustomer;
import dev.dynaloom.acceptance.release.PersonUnrestricted;
import dev.dynaloom.acceptance.release.PersonWithEdges;
import dev.dynaloom.acceptance.release.ReadingHourly;
import dev.dynaloom.acceptance.release.ReadingYearly;
import dev.dynaloom.acceptance.release.StageWithEdges;
import dev.dynaloom.acceptance.release.WorkOf;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Makes and reads each generated result, as a unit test with a mocked table would. */
class ResultsClientTest {
  @Test
  void collections() {
    Inbox inbox = new Inbox(Optional.of(ADA), List.of(order(1, 1)));
    assertThat(new Inbox(inbox.person(), inbox.open())).isEqualTo(inbox);
    OrderDetails details = new OrderDetails(Optional.of(order(1, 1)), List.of());
    assertThat(new OrderDetails(details.order(), details.lines())).isEqualTo(details);
    assertThat(new WorkOf(List.of(BILL)).bills()).containsExactly(BILL);
  }

  @Test
  void nodesWithEdges() {
    PersonWithEdges ada =
        new PersonWithEdges(
            Optional.of(ADA),
            List.of(),
            List.of(new Follow(1, 2)),
            List.of(new Follow(2, 1)),
            List.of(),
            List.of(GIFT),
            List.of(),
            List.of());
    assertThat(
            new PersonWithEdges(
                ada.person(),
                ada.fan(),
                ada.followFrom(),
                ada.followTo(),
                ada.friend(),
                ada.gift(),
                ada.glance(),
                ada.meeting()))
        .isEqualTo(ada);
    BandsWithEdges owls = new BandsWithEdges(Optional.of(OWLS), List.of(GIG), List.of(), List.of());
    assertThat(new BandsWithEdges(owls.bands(), owls.gigs(), owls.fan(), owls.tip()))
        .isEqualTo(owls);
    StageWithEdges tent = new StageWithEdges(Optional.of(TENT), List.of(TIP));
    assertThat(new StageWithEdges(tent.stage(), tent.tip())).isEqualTo(tent);
  }

  @Test
  void aggregates() {
    OrderPerCustomer sums = new OrderPerCustomer(10, BigDecimal.TEN, BigDecimal.ONE);
    assertThat(new OrderPerCustomer(sums.count(), sums.totalSum(), sums.totalAverage()))
        .isEqualTo(sums);
    ReadingHourly hour = new ReadingHourly(10, BigDecimal.TEN, BigDecimal.ONE, 0, 2);
    assertThat(
            new ReadingHourly(
                hour.count(),
                hour.decibelsSum(),
                hour.decibelsAverage(),
                hour.decibelsMin(),
                hour.decibelsMax()))
        .isEqualTo(hour);
    assertThat(new ReadingYearly(2).count()).isEqualTo(2);
  }

  @Test
  void views() {
    PersonUnrestricted seen = new PersonUnrestricted(1, "n", "e", 2, Set.of(), List.of());
    assertThat(
            new PersonUnrestricted(
                seen.id(), seen.name(), seen.email(), seen.points(), seen.skills(), seen.notes()))
        .isEqualTo(seen);
  }
}
