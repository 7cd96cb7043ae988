package dev.dynaloom.acceptance.views;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.views.Clinic.Doctor;
import dev.dynaloom.acceptance.views.Clinic.Patient;
import dev.dynaloom.acceptance.views.Clinic.Treats;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.KeysAndAttributes;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;

@EngineTest
class ViewsTest {
  private static final Patient PATIENT = new Patient(1, "North", 4, "555", Optional.of("flu"));
  private static final PatientKey KEY = PatientKey.of(PATIENT);
  private static final PatientUnrestricted OPEN = new PatientUnrestricted(1, "North", 4);

  private Sandbox sandbox;
  private ClinicTable db;

  @BeforeEach
  void storeAPatient(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = ClinicTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    db.patient().create(PATIENT);
    db.doctor().create(new Doctor(7));
    db.treats().link(new Treats(7, 1, "rest"));
    sandbox.forgetRequests();
  }

  @Test
  void eachRoleGetsWhatItMayRead() {
    assertThat(db.patient().unrestricted().get(KEY)).contains(OPEN);
    assertThat(db.patient().asFrontDesk().getConsistent(KEY))
        .contains(new PatientAsFrontDesk(1, "North", 4, "555"));
    assertThat(db.patient().asNurse().get(KEY)).contains(PATIENT);

    assertThat(sandbox.requests(GetItemRequest.class))
        .extracting(
            request ->
                request.expressionAttributeNames().values().stream()
                    .filter(Set.of("phone", "diagnosis")::contains)
                    .sorted()
                    .toList())
        .containsExactly(List.of(), List.of("phone"), List.of("diagnosis", "phone"));
    assertThat(sandbox.requests(GetItemRequest.class))
        .allSatisfy(request -> assertThat(request.projectionExpression()).isNotEmpty());
  }

  @Test
  void batchesQueriesAndListingsAskForNoHiddenAttribute() {
    assertThat(db.patient().unrestricted().getAll(List.of(KEY, PatientKey.of(2))))
        .isEqualTo(Map.of(KEY, OPEN));
    assertThat(db.patient().unrestricted().byWard("North").bed(KeyRange.atLeast(4)).list())
        .containsExactly(OPEN);
    assertThat(db.treats().unrestricted().to(KEY).list())
        .containsExactly(new TreatsUnrestricted(7, 1));

    KeysAndAttributes batch =
        sandbox.requests(BatchGetItemRequest.class).get(0).requestItems().get(sandbox.name());
    assertThat(batch.expressionAttributeNames().values())
        .contains("ward")
        .doesNotContain("phone", "diagnosis");
    assertThat(sandbox.requests(QueryRequest.class))
        .hasSize(2)
        .allSatisfy(
            query -> {
              assertThat(query.projectionExpression()).isNotEmpty();
              assertThat(query.expressionAttributeNames().values())
                  .doesNotContain("phone", "diagnosis", "notes");
            });
  }

  @Test
  void theAsynchronousTableOffersTheSame() {
    PatientAsyncStore.UnrestrictedView patients =
        ClinicAsyncTable.on(sandbox.asyncClient(), sandbox.name()).patient().unrestricted();

    assertThat(patients.get(KEY).join()).contains(OPEN);
    assertThat(patients.getAll(List.of(KEY)).join()).isEqualTo(Map.of(KEY, OPEN));
    assertThat(patients.byWard("North").list().join()).containsExactly(OPEN);
  }
}
