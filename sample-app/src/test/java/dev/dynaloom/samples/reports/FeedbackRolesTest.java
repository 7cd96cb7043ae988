package dev.dynaloom.samples.reports;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import dev.dynaloom.samples.feedback.FeedbackTable;
import dev.dynaloom.samples.feedback.Rating;
import dev.dynaloom.samples.feedback.RatingKey;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.IamPolicy;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The exported policies of the feedback example fit what each role sends. */
@EngineTest
class FeedbackRolesTest {
  private static final Rating RATING =
      new Rating(new UUID(0, 1), "sam", Instant.EPOCH, 5, "Kind", "Ada", "ada@example.com");
  private static final RatingKey KEY = RatingKey.of(RATING);

  private Sandbox sandbox;
  private FeedbackTable db;

  @BeforeEach
  void storeARating(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = FeedbackTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    sandbox.forgetRequests();
    db.rating().create(RATING);
  }

  @Test
  void submit() throws IOException {
    assertFits("submit");
  }

  @Test
  void clerk() throws IOException {
    sandbox.forgetRequests();

    assertThat(db.rating().unrestricted().get(KEY)).isPresent();
    assertThat(db.rating().unrestricted().byStaff("sam").list()).hasSize(1);

    assertFits("clerk");
  }

  @Test
  void manager() throws IOException {
    sandbox.forgetRequests();

    assertThat(db.rating().get(KEY)).contains(RATING);
    assertThat(db.rating().byStaff("sam").list()).containsExactly(RATING);
    db.rating().delete(KEY);

    assertFits("manager");
  }

  @Test
  void aClerkMayNotReadWholeRatings() throws IOException {
    sandbox.forgetRequests();

    db.rating().get(KEY);
    db.rating().byStaff("sam").list();

    assertThat(policy("clerk").denied(sandbox.requests())).hasSize(2);
  }

  private void assertFits(String role) throws IOException {
    assertThat(policy(role).denied(sandbox.requests())).isEmpty();
    assertThat(policy(role).unused(sandbox.requests())).isEmpty();
  }

  private static IamPolicy policy(String role) throws IOException {
    String json = Example.named("feedback").read("iam-" + role + ".json");
    return new IamPolicy(new Gson().fromJson(json, Map.class));
  }
}
